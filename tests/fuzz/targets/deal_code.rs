//! A deal code has one canonical form, and always gives a deal.

#![no_main]

use spider_engine::{DealCode, Game};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(code) = text.parse::<DealCode>() {
        assert_eq!(code.to_string().parse(), Ok(code));
        assert_eq!(Game::new(code.deal()).view().known().count(), 10);
    }
});
