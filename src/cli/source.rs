//! The arguments from which a command gets its pattern: typed words, or an entry of a file.

use super::arguments::within;
use super::list;
use crate::patterns;
use crate::platform::launch::Failure;
use crate::siteswap::{MAX_JUGGLERS, link};
use crate::text::{Lang, tr};
use std::path::Path;

/// An argument with one of these extensions is taken for a file, even if there is no such file.
const LIST_EXTENSIONS: [&str; 8] = ["jml", "xml", "txt", "csv", "tsv", "md", "json", "pass"];

#[derive(clap::Args)]
pub struct PatternSource {
    #[arg(required = true, value_name = "PATTERN")]
    pattern: Vec<String>,
    #[arg(long, value_name = "N")]
    entry: Option<usize>,
    #[arg(long, value_name = "N|TITLE")]
    column: Option<String>,
    #[arg(long, aliases = ["four-handed", "prechac"])]
    passing: bool,
    #[arg(long, value_name = "N")]
    jugglers: Option<u32>,
}

impl PatternSource {
    pub fn typed(&self) -> String {
        self.pattern.join(" ")
    }

    /// The text of the pattern, in the form that [`patterns::read`] takes.
    pub fn text(&self, lang: Lang) -> Result<String, Failure> {
        let typed = self.typed();
        let text = if names_a_file(&typed) {
            self.entry_of(Path::new(&typed), lang)?
        } else if self.entry.is_some() || self.column.is_some() {
            let flag = if self.entry.is_some() {
                "--entry"
            } else {
                "--column"
            };
            return Err(tr!(lang, "error-entry-without-file", flag = flag, file = typed).into());
        } else {
            typed
        };
        let jugglers = self
            .jugglers
            .map(|count| within(lang, "--jugglers", count.into(), 2.0..=MAX_JUGGLERS as f64));
        let jugglers = jugglers.transpose()?.map(|count| count as usize);
        Ok(if self.passing || jugglers.is_some() {
            patterns::for_passers(&text, jugglers)
        } else {
            text
        })
    }

    /// Fail if `output` is the file that the pattern comes from. Writing one pattern over a list
    /// would destroy the rest of the list.
    pub fn refuse_to_overwrite(&self, output: &Path, lang: Lang) -> Result<(), Failure> {
        let typed = self.typed();
        match (Path::new(&typed).canonicalize(), output.canonicalize()) {
            (Ok(source), Ok(output)) if source == output => {
                Err(tr!(lang, "error-overwrites-source", file = typed).into())
            }
            _ => Ok(()),
        }
    }

    fn entry_of(&self, file: &Path, lang: Lang) -> Result<String, Failure> {
        let mut entries = list::open_column(file, self.column.as_deref(), lang)?.entries;
        let count = entries.len();
        let number = match self.entry {
            Some(number) if (1..=count).contains(&number) => number,
            None if count == 1 => 1,
            _ => {
                return Err(tr!(
                    lang,
                    "error-entry",
                    file = file.display().to_string(),
                    count = count
                )
                .into());
            }
        };
        let entry = entries.swap_remove(number - 1);
        if (entry.has_another_notation() || entry.text.is_empty())
            && let Some(reason) = lang.unshowable(&entry)
        {
            return Err(reason.into());
        }
        Ok(entry.titled())
    }
}

/// Whether the argument is meant as a file. A file called `531` does not hide that pattern, and a
/// mistyped name that ends in `.jml` is not read as a pattern.
fn names_a_file(typed: &str) -> bool {
    let path = Path::new(typed);
    let has_list_extension = path.extension().is_some_and(|extension| {
        LIST_EXTENSIONS
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
    });
    (has_list_extension && !link::has_settings(typed))
        || (path.exists() && patterns::read(typed).is_err())
}
