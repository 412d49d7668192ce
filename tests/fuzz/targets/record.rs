//! Any file is read as game records or as an export, or refused.

#![no_main]

use spider_engine::read_records;
use spider_protocol::Export;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for record in read_records(bytes).unwrap_or_default() {
        let (game, _) = record.replay();
        _ = (game.view().hints(), game.board().to_string());
    }
    if let Ok(export) = Export::read(bytes) {
        assert_eq!(Export::read(export.to_string().as_bytes()), Ok(export));
    }
});
