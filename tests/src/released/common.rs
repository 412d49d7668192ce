use std::{fs, path::PathBuf};

use futures::StreamExt;
use rmpv::Value;
use spider_protocol::{Hello, Name};
use tokio_tungstenite::tungstenite::Message;

use crate::support::{raw::Raw, *};

/// One of version 0.1.0.
pub(crate) fn fixture(name: &str) -> PathBuf {
    fixture_of("0.1.0", name)
}

pub(super) fn fixture_of(release: &str, name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "fixtures", release, name].iter().collect()
}

pub(crate) fn seat(room: &str, digit: &str) -> Hello {
    Hello::new(room.parse().ok(), digit.repeat(32).parse().unwrap(), Name::new("Newcomer"))
}

/// Whether each line is the client's, and its bytes.
pub(super) fn conversation(release: &str) -> Vec<(bool, Vec<u8>)> {
    let line = |line: &str| {
        let (_, hex) = line.rsplit_once(' ').unwrap();
        (line.starts_with("client"), hex::decode(hex).unwrap())
    };
    fs::read_to_string(fixture_of(release, "conversation.txt")).unwrap().lines().map(line).collect()
}

/// Whether a value says all that an old one did. What differs from run to run keeps only its type.
fn covers(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Map(_), Value::Map(fields)) => fields.iter().all(|(key, old)| {
            let key = key.as_str().unwrap();
            let is_a_time =
                key.ends_with("ms") || ["began", "closes", "ended", "last_seen"].contains(&key);
            let varies = is_a_time || ["room", "marks", "message", "text"].contains(&key);
            let is_alike = std::mem::discriminant(&new[key]) == std::mem::discriminant(old);
            if varies { is_alike } else { covers(&new[key], old) }
        }),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| covers(new, old))
        }
        _ => new == old,
    }
}

pub(super) async fn gets_the_same_answers(release: &str) {
    let server = server().await;
    let mut raw = Raw::connect(&server.local_url()).await;
    let value = |bytes: &[u8]| rmpv::decode::read_value(&mut &*bytes).unwrap();
    let mut heard = Vec::new();
    for (from_client, bytes) in conversation(release) {
        if from_client {
            heard.clear();
            raw.send_frame(Message::binary(bytes)).await;
            continue;
        }
        let old = value(&bytes);
        while !heard.iter().any(|new| covers(new, &old)) {
            match tokio::time::timeout(PATIENCE, raw.0.next()).await {
                Ok(Some(Ok(Message::Binary(new)))) => heard.push(value(&new)),
                other => panic!("no {old} among {heard:?}, and then {other:?}"),
            }
        }
    }
}
