//! Windows gives the main thread an eighth of the stack that Linux and macOS give.

use std::env;

pub fn enlarge() {
    const BYTES: usize = 8 << 20;
    match (
        env::var("CARGO_CFG_TARGET_OS").as_deref(),
        env::var("CARGO_CFG_TARGET_ENV").as_deref(),
    ) {
        (Ok("windows"), Ok("msvc")) => println!("cargo::rustc-link-arg-bins=/STACK:{BYTES}"),
        (Ok("windows"), _) => println!("cargo::rustc-link-arg-bins=-Wl,--stack,{BYTES}"),
        _ => {}
    }
}
