//! The built program, used from the outside. One binary, since each costs a link.

#[cfg(all(feature = "app", target_os = "linux"))]
mod browser;
mod command_line;
#[cfg(all(feature = "app", target_os = "linux"))]
mod desktop;
#[cfg(all(feature = "app", target_os = "linux"))]
mod event;
mod patterns;
#[cfg(feature = "app")]
mod pictures;
#[cfg(all(feature = "dev", target_os = "linux"))]
mod review;
#[cfg(all(feature = "dev", target_os = "linux"))]
mod text;
#[cfg(all(feature = "app", target_os = "linux"))]
mod video;
#[cfg(all(feature = "app", target_os = "linux"))]
mod window;

use std::process::Command;

fn program() -> Command {
    command(env!("CARGO_BIN_EXE_siteswap-rummy"))
}

/// The benchmarks' program, which also makes clips and pictures for the tests.
#[cfg(all(feature = "dev", target_os = "linux"))]
fn bench_program() -> Command {
    command(env!("CARGO_BIN_EXE_siteswap-rummy-bench"))
}

/// With no screen, in English, away from the checkout.
fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    for variable in [
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "WAYLAND_SOCKET",
        "LANGUAGE",
        "LC_ALL",
        "LC_MESSAGES",
    ] {
        command.env_remove(variable);
    }
    command
        .env("LANG", "en_US.UTF-8")
        .env("SITESWAP_RUMMY_DATA", env!("CARGO_TARGET_TMPDIR"))
        .current_dir(std::env::temp_dir());
    command
}

#[derive(Debug)]
struct Ran {
    status: i32,
    out: String,
    errors: String,
}

impl Ran {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let ran = Self {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            errors: text(output.stderr),
        };
        assert!(
            !ran.errors.contains("panicked") && !ran.errors.contains("ERROR"),
            "{ran:?}"
        );
        ran
    }

    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

fn run(arguments: &[&str]) -> Ran {
    Ran::of(program().args(arguments))
}
