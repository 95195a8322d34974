//! One program for all four readers, as building is slow. `READER` says which.

#![no_main]

use siteswap_rummy::probes;
use std::sync::LazyLock;

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").expect("READER is set"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match READER.as_str() {
        "list" => probes::list(bytes),
        "link" => probes::link(&String::from_utf8_lossy(bytes)),
        _ => probes::pattern(&String::from_utf8_lossy(bytes)),
    };
});
