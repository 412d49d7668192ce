//! Whatever a server can read from a client, it reads back the same once it is written again.

#![no_main]

use spider_protocol::{ClientMessage, decode, encode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(message) = decode::<ClientMessage>(bytes) {
        assert_eq!(decode(&encode(&message)), Ok(message));
    }
});
