//! A link or an address that is accepted means the same once it is written out.

#![no_main]

use spider_protocol::{Invite, ServerUrl};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(server) = text.parse::<ServerUrl>() {
        assert_eq!(server.to_string().parse(), Ok(server));
    }
    if let Ok(invite) = Invite::parse_on(text, &"localhost".parse().unwrap()) {
        assert_eq!(invite.to_string().parse(), Ok(invite));
    }
});
