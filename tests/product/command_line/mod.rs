//! The commands that need no screen. This file has what they all share: language and refusals.

mod judging;
mod simulation;
mod solo_patterns;

use crate::{Ran, program, run};

#[test]
fn the_language_follows_the_system_unless_it_is_given() {
    let in_germany =
        |arguments: &[&str]| Ran::of(program().env("LANG", "de_DE.UTF-8").args(arguments)).out;
    assert!(
        run(&["check", "531", "--lang", "de"])
            .out
            .contains("3 Bälle")
    );
    assert!(run(&["--lang=de", "--help"]).out.contains("Schiedsrichter"));
    assert!(in_germany(&["check", "531", "--lang", "en"]).contains("3 balls"));
    assert_eq!(
        in_germany(&["judge", "543", "--json"]),
        run(&["judge", "543", "--json"]).out
    );
    if cfg!(target_os = "linux") {
        assert!(in_germany(&["check", "531"]).contains("3 Bälle"));
    }
}

#[test]
fn input_that_cannot_be_read_is_refused_with_its_cause() {
    let endless = "3".repeat(5000);
    for (arguments, cause) in [
        (&["judge", "9Q5"][..], "queen"),
        (&["judge", "915", "--flashed", "2"], "at least 3"),
        (&["judge", "915", "--guess", ""], "--guess is empty"),
        (
            &["judge", "915", "--thrown", "(4,4)"],
            "one number per beat",
        ),
        (&["judge", "531", "--guess", "5", "3", "1"], "quotes"),
        (&["replay", "no such game"], "cannot be read"),
        (&["simulate", "--players", "7"], "2 to 6"),
        (&["simulate", "--tournament", "6"], "7 to 64"),
        (&["hint", "555555555"], "only 8"),
        (&["check", "531,7"], "5317"),
        (&["check", ""], "no pattern"),
        (&["check", "5\u{1b}[31m"], "\\u{1b}"),
        (&["check", &endless], "2000 characters"),
        (&["trace", "3", "--fps", "0"], "--fps"),
        (&["trace", "3", "--beats", "NaN"], "--beats"),
        (
            &["trace", "3", "--beats", "99999", "--fps", "9999"],
            "limit",
        ),
        (&["render", "3", "-o", "3.jpg"], ".png, .gif or .mp4"),
        (&["render", "3", "-o", "3.png", "--size", "0x9"], "--size"),
    ] {
        let ran = run(arguments);
        assert!(
            ran.status == 2
                && ran.out.is_empty()
                && ran.errors.contains(cause)
                && !ran.errors.contains('\u{1b}'),
            "{ran:?}"
        );
    }
}

#[test]
fn host_names_a_port_that_is_taken() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let ran = run(&["host", "--bind", "127.0.0.1", "--port", &port]);
    assert!(
        ran.status == 2 && ran.errors.contains(&format!("Port {port} is taken")),
        "{ran:?}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_a_flag_and_the_desktop_entry_starts_this_copy() {
    let script = run(&["completions", "bash"]).out;
    let ask = r#"COMP_WORDS=(siteswap-rummy judge --fl); COMP_CWORD=2; $(complete -p siteswap-rummy | grep -o '_siteswap[^ ]*') siteswap-rummy --fl judge; echo "${COMPREPLY[@]}""#;
    assert_eq!(
        Ran::of(std::process::Command::new("bash").args(["-c", &format!("{script}\n{ask}")])).out,
        "--flashed\n"
    );

    let home = tempfile::tempdir().unwrap();
    assert_eq!(
        Ran::of(
            program()
                .arg("desktop-entry")
                .env("XDG_DATA_HOME", home.path())
        )
        .status,
        0
    );
    let entry =
        std::fs::read_to_string(home.path().join("applications/siteswap-rummy.desktop")).unwrap();
    assert!(
        entry.contains("/siteswap-rummy\" %f")
            && home
                .path()
                .join("icons/hicolor/scalable/apps/siteswap-rummy.svg")
                .exists()
    );
}
