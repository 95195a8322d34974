//! `list`: the entries of a pattern list.

use super::output::write_json;
use super::{Answer, CommandResult, Output};
use crate::disk;
use crate::patterns;
use crate::platform::launch::Failure;
use crate::scene::Presentation;
use crate::siteswap::typed;
use crate::store;
use crate::store::lists::{self, List, ListEntry, ListError};
use crate::text::{Lang, tr};
use serde_json::json;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct ListCommand {
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[arg(long, value_name = "N|TITLE")]
    column: Option<String>,
}

pub fn open(file: &Path, lang: Lang) -> Result<List, Failure> {
    open_at(file, None, lang)
}

/// `column` is the value of `--column`.
pub fn open_at(file: &Path, column: Option<&str>, lang: Lang) -> Result<List, Failure> {
    let bytes = disk::read_at_most(file, lists::MAX_BYTES).map_err(ListError::from);
    bytes.and_then(|bytes| List::read(&store::decode(&bytes), column)).map_err(|error| {
        let mut message = format!("{}: {}", file.display(), lang.list_error(&error));
        if let ListError::WhichColumn(columns) = &error
            && let Some(first) = columns.first()
        {
            message += &format!("\n{}", tr!(lang, "error-choose-column", number = first.number));
        }
        Failure(message)
    })
}

impl ListCommand {
    /// Entry by entry, so that a long list needs no more memory than reading it did.
    pub fn run(self, out: &Output) -> CommandResult {
        let list = open_at(&self.file, self.column.as_deref(), out.lang)?;
        out.stream(|stream| if out.json { as_json(stream, &list) } else { as_text(stream, &list, out.lang) })?;
        Ok(Answer::Yes)
    }
}

fn ignored_settings(entry: &ListEntry) -> Vec<String> {
    let piece = entry.text.contains('=').then(|| patterns::read(&entry.text).ok()).flatten();
    [piece.map(|piece| Presentation::of(&piece).ignored_names()).unwrap_or_default(), entry.view_settings.clone()]
        .concat()
}

fn as_json(out: &mut dyn Write, list: &List) -> io::Result<()> {
    write!(out, r#"{{"entries":["#)?;
    for (index, entry) in list.entries.iter().enumerate() {
        out.write_all(if index > 0 { b"," } else { b"" })?;
        let entry = json!({
            "name": entry.name,
            "pattern": entry.pattern(),
            "balls": entry.balls,
            "jugglers": entry.balls.map(|_| entry.jugglers),
            "unsupported": Lang::En.unshowable(entry),
            "ignored_settings": ignored_settings(entry),
            "hand_built": entry.is_hand_built(),
            "heading": entry.heading,
            "text": entry.text,
        });
        write_json(out, &entry)?;
    }
    write!(out, r#"],"rest":"#)?;
    write_json(out, &list.heading)?;
    writeln!(out, "}}")
}

fn as_text(out: &mut dyn Write, list: &List, lang: Lang) -> io::Result<()> {
    let width = list.entries.len().to_string().len();
    for (index, entry) in list.entries.iter().enumerate() {
        entry.heading.iter().try_for_each(|heading| writeln!(out, "# {heading}"))?;
        let ignored = Some(ignored_settings(entry).join(", ")).filter(|names| !names.is_empty());
        let about =
            lang.summary(entry).into_iter().chain(ignored.map(|names| tr!(lang, "settings-ignored", settings = names)));
        let line = format!("{:<24} {:<30} {}", entry.pattern(), entry.name, Vec::from_iter(about).join(" · "));
        writeln!(out, "{:>width$}  {}", index + 1, typed::printable(&line))?;
    }
    list.heading.iter().try_for_each(|heading| writeln!(out, "# {heading}"))
}
