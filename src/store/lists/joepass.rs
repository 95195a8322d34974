//! Reading a file of the program JoePass: one passing pattern, with commands that begin with `#`
//! and comments with `!`.

use super::ListEntry;
use crate::siteswap::link::{self, Setting};

/// JoePass's short commands. The long ones are in camel case, as `#jugglerPosition` is.
const SHORT_COMMANDS: [&str; 6] = ["d", "j", "m", "n", "sx", "mhn"];

/// Parses a JoePass file, and returns `None` for any other text. The commands become settings,
/// which are listed as ignored wherever the pattern is shown.
pub fn read(text: &str) -> Option<ListEntry> {
    let lines = text
        .split(['\n', '\r'])
        .map(str::trim)
        .filter(|line| !line.starts_with('!'));
    if !lines.clone().any(is_command) {
        return None;
    }
    let (commands, throws): (Vec<&str>, Vec<&str>) = lines.partition(|line| line.starts_with('#'));
    let throws = throws
        .iter()
        .map(|line| line.split_once(" !").map_or(*line, |(throws, _)| throws));
    let pattern = Vec::from_iter(throws).join(" ");
    let settings = commands
        .iter()
        .map(|line| line.split_once(char::is_whitespace).unwrap_or((line, "")));
    let settings = Vec::from_iter(settings.map(|(name, value)| Setting::new(name, value)));
    pattern
        .trim_start()
        .starts_with('<')
        .then(|| ListEntry::new("", &link::typed(pattern.trim(), &settings)))
}

fn is_command(line: &str) -> bool {
    let name = line
        .strip_prefix('#')
        .and_then(|rest| rest.split(char::is_whitespace).next())
        .unwrap_or_default();
    SHORT_COMMANDS.contains(&name)
        || (name.starts_with(char::is_lowercase) && name.contains(char::is_uppercase))
}
