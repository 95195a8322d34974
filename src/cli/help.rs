//! Parsing the arguments, with help in the user's language.

use super::{Arguments, output};
use crate::text::Lang;
use clap::{Command, CommandFactory, FromArgMatches};
use std::process::ExitCode;

pub fn parse() -> Result<Arguments, ExitCode> {
    let matches = translated(Arguments::command(), asked_language().unwrap_or_else(Lang::of_system)).try_get_matches();
    matches.and_then(|matches| Arguments::from_arg_matches(&matches)).map_err(|error| {
        if error.use_stderr() {
            output::warn(&error.render().to_string());
            return ExitCode::from(2);
        }
        // Help and version; a closed pipe does not matter.
        let _ = error.print();
        ExitCode::SUCCESS
    })
}

/// The help has to be translated before the arguments are parsed.
fn asked_language() -> Option<Lang> {
    let words: Vec<String> = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let mut pieces = words.iter().flat_map(|word| word.splitn(2, '='));
    pieces.find(|piece| *piece == "--lang")?;
    Lang::from_tag(pieces.next()?)
}

/// An argument's text is `help-COMMAND-ARGUMENT`, or `help-any-ARGUMENT` if commands share it.
fn translated(command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    command
        .about(lang.lookup(&format!("help-{name}")).unwrap_or_default())
        .long_about(None)
        .mut_args(|argument| {
            let id = argument.get_id().as_str().replace('_', "-");
            let text = [&name, "any"].into_iter().find_map(|owner| lang.lookup(&format!("help-{owner}-{id}")));
            argument.help(text.unwrap_or_default()).long_help(None)
        })
        .mut_subcommands(|command| translated(command, lang))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_argument_has_help_in_both_languages() {
        for lang in Lang::ALL {
            let root = translated(Arguments::command(), lang);
            for command in root.get_subcommands().chain([&root]).filter(|command| !command.is_hide_set()) {
                assert!(!command.get_about().unwrap().to_string().is_empty(), "{command}");
                for argument in command.get_arguments().filter(|argument| !argument.is_hide_set()) {
                    assert!(!argument.get_help().unwrap().to_string().is_empty(), "{command} {}", argument.get_id());
                }
            }
        }
    }
}
