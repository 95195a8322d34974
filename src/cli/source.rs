//! Where a command gets its pattern from: typed words, or an entry of a file.

use super::arguments::within;
use super::list;
use crate::patterns;
use crate::platform::launch::Failure;
use crate::siteswap::MAX_JUGGLERS;
use crate::siteswap::link;
use crate::text::{Lang, tr};
use std::path::Path;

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

    /// As [`repertoire::read`] takes it.
    pub fn text(&self, lang: Lang) -> Result<String, Failure> {
        let typed = self.typed();
        let text = if names_a_file(&typed) {
            self.entry_of(Path::new(&typed), lang)?
        } else if self.entry.is_some() || self.column.is_some() {
            let flag = if self.entry.is_some() { "--entry" } else { "--column" };
            return Err(tr!(lang, "error-entry-without-file", flag = flag, file = typed).into());
        } else {
            typed
        };
        let jugglers = self.jugglers.map(|count| within(lang, "--jugglers", count.into(), 2.0..=MAX_JUGGLERS as f64));
        let jugglers = jugglers.transpose()?.map(|count| count as usize);
        Ok(if self.passing || jugglers.is_some() { patterns::for_passers(&text, jugglers) } else { text })
    }

    /// One pattern, written over the list that it comes from, would be all that is left of it.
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
        let mut entries = list::open_at(file, self.column.as_deref(), lang)?.entries;
        let count = entries.len();
        let number = self.entry.or((count == 1).then_some(1)).filter(|number| (1..=count).contains(number));
        let number =
            number.ok_or_else(|| tr!(lang, "error-entry", file = file.display().to_string(), count = count))?;
        let entry = entries.swap_remove(number - 1);
        if let Some(why) = lang.unshowable(&entry).filter(|_| entry.has_another_notation() || entry.text.is_empty()) {
            return Err(why.into());
        }
        Ok(entry.titled())
    }
}

/// A file called 531 does not hide the pattern, and a mistyped `.jml` is no pattern.
fn names_a_file(typed: &str) -> bool {
    let path = Path::new(typed);
    let has_an_ending = path.extension().is_some_and(|own| {
        ["jml", "xml", "txt", "csv", "tsv", "md", "json", "pass"].iter().any(|ending| own.eq_ignore_ascii_case(ending))
    });
    (has_an_ending && !link::has_settings(typed)) || (path.exists() && patterns::read(typed).is_err())
}
