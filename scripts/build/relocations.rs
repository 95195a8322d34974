//! Has the linker pack the program's relocations where the C library can read that. Bevy brings 8
//! MB of them, which even a command that draws nothing would load at its start.

use std::env;
use std::process::Command;

pub fn pack() {
    let is_for_this_system = env::var("HOST") == env::var("TARGET");
    if is_for_this_system && glibc_version().is_some_and(|version| version >= (2, 36)) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}

fn glibc_version() -> Option<(u32, u32)> {
    let answer = Command::new("getconf")
        .arg("GNU_LIBC_VERSION")
        .output()
        .ok()?;
    let (major, minor) = str::from_utf8(&answer.stdout)
        .ok()?
        .trim()
        .strip_prefix("glibc ")?
        .split_once('.')?;
    Some((major.parse().ok()?, minor.parse().ok()?))
}
