//! The parsing of the arguments, with help in the user's language.

use super::{Arguments, output};
use crate::text::{Lang, tr};
use clap::{ArgMatches, Command, CommandFactory, FromArgMatches};
use std::process::ExitCode;

/// Parse the program's arguments. After printing an error, the help or the version, this returns
/// the status to exit with.
pub fn parse() -> Result<Arguments, ExitCode> {
    let lang = asked_language().unwrap_or_else(Lang::of_system);
    let matches = command(lang).try_get_matches();
    if matches.as_ref().is_ok_and(has_stray_words) {
        output::warn(&tr!(lang, "error-stray-words"));
        return Err(ExitCode::from(output::ERROR_STATUS));
    }
    matches
        .and_then(|matches| Arguments::from_arg_matches(&matches))
        .map_err(|error| {
            if error.use_stderr() {
                output::warn(&error.render().to_string());
                return ExitCode::from(output::ERROR_STATUS);
            }
            // This is the help or the version, for which a closed pipe does not matter.
            let _ = error.print();
            ExitCode::SUCCESS
        })
}

/// Whether the words of the cards or the pattern are split by a flag. Cards may be several words,
/// so in `judge 531 --guess 5 3 1` the 3 and the 1 would join them.
fn has_stray_words(matches: &ArgMatches) -> bool {
    let Some((_, matches)) = matches.subcommand() else {
        return false;
    };
    let lists = matches
        .ids()
        .filter(|id| ["cards", "pattern"].contains(&id.as_str()));
    let places: Vec<usize> = lists
        .filter_map(|id| matches.indices_of(id.as_str()))
        .flatten()
        .collect();
    places.windows(2).any(|pair| pair[1] != pair[0] + 1)
}

/// Find the value of `--lang` without clap, because the help has to be translated before the
/// arguments are parsed.
fn asked_language() -> Option<Lang> {
    let words: Vec<String> = std::env::args_os()
        .map(|word| word.to_string_lossy().into_owned())
        .collect();
    let mut parts = words.iter().flat_map(|word| word.splitn(2, '='));
    parts.find(|part| *part == "--lang")?;
    Lang::from_tag(parts.next()?)
}

pub fn command(lang: Lang) -> Command {
    translated(Arguments::command(), lang)
}

/// Give a command and its subcommands their help texts. The key of an argument's text is
/// `help-COMMAND-ARGUMENT`, or `help-any-ARGUMENT` if commands share it.
fn translated(command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    // clap keeps headings for the life of the program.
    let heading = |text: String| &*text.leak();
    command
        .about(lang.lookup(&format!("help-{name}")).unwrap_or_default())
        .long_about(None)
        .help_template(format!(
            "{{about}}\n\n{} {{usage}}\n\n{{all-args}}",
            tr!(lang, "usage")
        ))
        .subcommand_help_heading(heading(tr!(lang, "usage-commands")))
        .mut_args(|argument| {
            let id = argument.get_id().as_str().replace('_', "-");
            let text = [&name, "any"]
                .into_iter()
                .find_map(|owner| lang.lookup(&format!("help-{owner}-{id}")));
            let group = if argument.is_positional() {
                tr!(lang, "usage-arguments")
            } else {
                tr!(lang, "usage-options")
            };
            argument
                .help(text.unwrap_or_default())
                .long_help(None)
                .help_heading(heading(group))
        })
        .mut_subcommands(|command| translated(command, lang))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_argument_has_help_in_both_languages() {
        for lang in Lang::ALL {
            let root = command(lang);
            for command in root
                .get_subcommands()
                .chain([&root])
                .filter(|command| !command.is_hide_set())
            {
                assert!(
                    !command.get_about().unwrap().to_string().is_empty(),
                    "{command}"
                );
                for argument in command
                    .get_arguments()
                    .filter(|argument| !argument.is_hide_set())
                {
                    assert!(
                        !argument.get_help().unwrap().to_string().is_empty(),
                        "{command} {}",
                        argument.get_id()
                    );
                }
            }
        }
    }
}
