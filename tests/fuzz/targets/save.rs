//! Any file is read as a save, as settings or as a seat, or is found damaged.

#![no_main]

use spider_race::read_every_save;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| read_every_save(bytes));
