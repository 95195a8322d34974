//! The `desktop-entry` command, which puts the program into the menu of a Linux desktop.

use super::{CommandResult, Output, YesOrNo};
use crate::disk;
use crate::text::tr;
use std::path::Path;

const ENTRY: &str = include_str!("../../assets/siteswap-rummy.desktop");
const ICON: &str = include_str!("../../assets/icon.svg");

pub fn run(out: &Output) -> CommandResult {
    let lang = out.lang;
    let has_desktop_entries = cfg!(all(unix, not(target_os = "macos")));
    let folders = if has_desktop_entries {
        directories::BaseDirs::new()
    } else {
        None
    };
    // An AppImage runs from a folder that is gone when it ends.
    let program = std::env::var_os("APPIMAGE")
        .map(Into::into)
        .or(std::env::current_exe().ok());
    let (folders, program) = folders
        .zip(program)
        .ok_or_else(|| tr!(lang, "error-no-desktop"))?;
    // The entry gets the full path, as a desktop often does not search the folder that cargo
    // installs to.
    let entry = ENTRY.replace("Exec=siteswap-rummy", &format!("Exec={}", quoted(&program)));
    let files = [
        ("applications/siteswap-rummy.desktop", &*entry),
        ("icons/hicolor/scalable/apps/siteswap-rummy.svg", ICON),
    ];
    let mut written = Vec::new();
    for (name, text) in files {
        let path = folders.data_dir().join(name);
        let file = path.display().to_string();
        disk::write_atomically(&path, text.as_bytes())
            .map_err(|error| tr!(lang, "error-write", file = &file, cause = error.to_string()))?;
        written.push(file);
    }
    let lines = Vec::from_iter(
        written
            .iter()
            .map(|file| tr!(lang, "export-saved", file = file)),
    );
    out.report(&serde_json::json!({ "files": written }), &lines)?;
    Ok(YesOrNo::Yes)
}

/// Quote a path for the `Exec` line. It is escaped as an argument, and then once more as the
/// entry's value.
fn quoted(program: &Path) -> String {
    let escape = |c: char| match c {
        '"' | '`' | '$' => format!(r"\\{c}"),
        '\\' => r"\\\\".to_owned(),
        '%' => "%%".to_owned(),
        '\n' => r"\n".to_owned(),
        c => c.to_string(),
    };
    format!(
        "\"{}\"",
        program
            .to_string_lossy()
            .chars()
            .map(escape)
            .collect::<String>()
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_odd_folder_stays_one_argument() {
        assert_eq!(
            super::quoted("/my $5 games/100%/run".as_ref()),
            r#""/my \\$5 games/100%%/run""#
        );
    }
}
