//! Referee for the jugglers' card game Siteswap Rummy, with a figure that juggles every lay.
//!
//! The interface for other programs is the command line and its JSON; see `docs/command-line.md`.
//!
//! ```no_run,standalone_crate
//! let judged = std::process::Command::new("siteswap-rummy").args(["judge", "915", "--flashed", "4", "--json"]).output()?;
//! let verdict: serde_json::Value = serde_json::from_slice(&judged.stdout)?;
//! assert_eq!(verdict["thrown"], "612");
//! # Ok::<(), std::io::Error>(())
//! ```

// Without the window, what only the screens use is unused; in the browser, what only commands and phones use.
#![cfg_attr(any(not(feature = "app"), target_family = "wasm"), allow(dead_code, unused_imports))]

#[cfg(feature = "app")]
mod app;
#[cfg(not(target_family = "wasm"))]
mod bench;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod evening;
mod figure;
#[cfg(test)]
mod fuzz;
mod lesson;
mod merge;
mod motion;
#[cfg(not(target_family = "wasm"))]
mod phones;
mod platform;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod probes;
mod repertoire;
mod review;
mod rummy;
mod scene;
mod siteswap;
mod sound;
mod store;
mod text;
mod trainer;
#[cfg(feature = "app")]
mod ui;

/// Runs the program with the arguments of this process, on its main thread.
///
/// The status is 0 for yes or done, 1 for a clear no, and 2 for input that cannot be used.
///
/// ```no_run,standalone_crate
/// fn main() -> std::process::ExitCode {
///     siteswap_rummy::run()
/// }
/// ```
#[allow(clippy::needless_doctest_main)]
pub fn run() -> std::process::ExitCode {
    platform::run()
}
