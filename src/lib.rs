//! Referee for the jugglers' card game Siteswap Rummy, with a figure that juggles every lay.
//!
//! The interface for other programs is the command line and its JSON; see `docs/command-line.md`.

// Without the window, what only the screens use is unused.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

#[cfg(feature = "app")]
mod app;
mod cli;
mod evening;
#[cfg(test)]
mod fuzz;
mod motion;
mod phones;
mod rummy;
mod siteswap;
mod store;
mod text;
mod trainer;
#[cfg(feature = "app")]
mod ui;

/// Runs the program with the arguments of this process.
pub fn run() -> std::process::ExitCode {
    #[cfg(feature = "app")]
    return cli::run(app::draw);
    #[cfg(not(feature = "app"))]
    cli::run(|_, lang| Err(text::tr!(lang, "error-no-app").into()))
}
