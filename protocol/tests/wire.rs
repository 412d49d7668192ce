//! The bytes on the wire. Nothing pinned in `wire.txt` may ever change its meaning.

#![cfg(test)]

use std::fmt::Debug;

use proptest::{prelude::*, test_runner::RngSeed};
use serde::{Serialize, de::DeserializeOwned};
use spider_protocol::*;

/// Pairs of lines: who sends a message and the message as JSON, and then its bytes in hex.
const PINNED: &str = include_str!("wire.txt");

fn pinned() -> impl Iterator<Item = (&'static str, &'static str, Vec<u8>)> {
    let (messages, hexes) = (PINNED.lines().step_by(2), PINNED.lines().skip(1).step_by(2));
    messages.zip(hexes).map(|(message, hex)| {
        let (sender, json) = message.split_once(' ').unwrap();
        (sender, json, hex::decode(hex).unwrap())
    })
}

fn check<M: Message + Serialize + DeserializeOwned + PartialEq + Debug>(json: &str, bytes: &[u8]) {
    let message: M = serde_json::from_str(json).unwrap();
    assert_eq!(serde_json::to_string(&message).unwrap(), json);
    assert_eq!(encode(&message), bytes, "{json}");
    assert_eq!(decode(bytes), Ok(message));
}

#[test]
fn every_message_has_its_pinned_bytes() {
    for (sender, json, bytes) in pinned() {
        match sender {
            "client" => check::<ClientMessage>(json, &bytes),
            _ => check::<ServerMessage>(json, &bytes),
        }
    }
    assert_eq!(pinned().count(), 82);
}

#[test]
fn what_is_not_one_named_map_is_refused() {
    let ping = encode(&ClientMessage::Ping { sent: 1 });
    let deep =
        [&b"\x82\xa4type\xa5start\xa1x"[..], &[0x91; limits::MESSAGE_DEPTH], b"\xc0"].concat();
    for bytes in [
        &b""[..],
        b"\x92\xa4ping\x01",
        b"\x81\xa4type\x01",
        b"\x80",
        &ping[..ping.len() - 1],
        &[&ping[..], b"\0"].concat(),
        &deep,
    ] {
        assert!(
            matches!(decode::<ClientMessage>(bytes), Err(DecodeError::Malformed(_))),
            "{bytes:x?}"
        );
    }
}

#[test]
fn a_later_versions_fields_types_and_codes_are_taken_in_stride() {
    assert_eq!(decode(b"\x82\xa1x\x91\x01\xa4type\xa5start"), Ok(ClientMessage::Start));
    assert_eq!(decode(b"\x82\xa4type\xa5dance\xa5steps\x03"), Ok(ServerMessage::Unknown));
    let error = b"\x82\xa4type\xa5error\xa7problem\x82\xa4code\xa3new\xa7message\xa2No";
    assert_eq!(
        decode(error),
        Ok(ServerMessage::Error { problem: Problem::new(ProblemCode::Other, "No"), request: None })
    );
}

#[test]
fn a_later_versions_role_level_and_undo_rule_have_safe_readings() {
    let (_, json, _) = pinned().find(|(_, json, _)| json.contains(r#""members""#)).unwrap();
    let mut room: serde_json::Value = serde_json::from_str(json).unwrap();
    room["members"][0]["role"] = "referee".into();
    room["members"][0]["level"] = "expert".into();
    room["settings"]["rules"]["undo"] = serde_json::json!({ "kind": "timed", "secs": 5 });
    let Ok(ServerMessage::Room(room)) = decode(&rmp_serde::to_vec_named(&room).unwrap()) else {
        panic!("it is still a room")
    };
    assert_eq!((room.members[0].role, room.members[0].level), (Role::Watcher, None));
    assert_eq!(room.settings.rules.undo, spider_engine::UndoRule::Other);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_message_is_refused_or_reads_back_the_same(index in 0..pinned().count(), at: prop::sample::Index, byte: u8) {
        let (_, _, mut bytes) = pinned().nth(index).unwrap();
        let at = at.index(bytes.len());
        bytes[at] = byte;
        if let Ok(message) = decode::<ClientMessage>(&bytes) {
            prop_assert_eq!(decode(&encode(&message)), Ok(message));
        }
        if let Ok(message) = decode::<ServerMessage>(&bytes) {
            prop_assert_eq!(decode(&encode(&message)), Ok(message));
        }
    }
}
