//! A session takes any run of messages from a server, with input in between.

#![no_main]

use std::time::Duration;

use spider_engine::Move;
use spider_protocol::{Hello, Input, Name, RaceId, Session, Trace};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let token = "00".repeat(16).parse().unwrap();
    let mut session = Session::resume(Duration::ZERO, Hello::new(None, token, Name::new("Ann")));
    session.fetch_export(RaceId(1));
    // MessagePack never uses this byte as a type, so it can part the messages.
    for (message, turn) in bytes.split(|&byte| byte == 0xc1).zip(0..) {
        let now = Duration::from_secs(turn);
        session.handle_message(now, message);
        session.handle_timeout(now);
        let tap = Input::Tap { from: message.len() % 10, count: 1 };
        _ = session.play([Move::Deal.into(), tap, Move::Undo.into()][turn as usize % 3]);
        _ = (session.race_time(now), session.fairness(), Trace::leaders(session.traces()));
        _ = session.table().map(|table| (table.view().hints(), table.view().board().progress()));
    }
});
