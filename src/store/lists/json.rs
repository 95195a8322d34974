//! Recognising JSON. The only JSON that counts as a list is our own file of favourites.

use super::{ListError, OwnLists};
use crate::store::{Document, DocumentParseError};
use serde_json::Value;

/// For each of our other files: a field that identifies it, and what the messages call it.
const OWN_FILES: [(&str, &str); 8] = [
    ("documents", "backup"),
    ("look", "settings"),
    ("format", "game"),
    ("rating", "trainer"),
    ("known", "lessons"),
    ("runs", "lessons"),
    ("games", "notes"),
    ("guests", "evening"),
];

/// Parses a file of favourites. Returns an error for any other JSON, and `None` if the text is not
/// JSON.
pub fn read(text: &str) -> Option<Result<OwnLists, ListError>> {
    let mut text = text.trim_start();
    // JSON that was copied from somewhere may have a comment or Markdown's fence above it.
    while text.starts_with("//") || text.starts_with("```") {
        text = text.split_once('\n')?.1.trim_start();
    }
    let first = serde_json::Deserializer::from_str(text)
        .into_iter::<Value>()
        .next()
        .and_then(Result::ok);
    // Patterns begin with brackets too, as `{49}1` and `[54]24` do, but never have a quote or a
    // comma straight inside.
    let is_json = match &first {
        Some(Value::Array(items)) => {
            !matches!(items[..], [Value::Number(_)]) && serde_json::from_str::<Value>(text).is_ok()
        }
        Some(Value::Object(_)) => true,
        _ => {
            text.starts_with(['{', '['])
                && text
                    .trim_start_matches(|c: char| "{[".contains(c) || c.is_whitespace())
                    .starts_with('"')
        }
    };
    if !is_json {
        return None;
    }
    let has = |field: &str| match &first {
        Some(value) => value.get(field).is_some(),
        // Damaged JSON can only be searched as text.
        None => text.contains(&format!("\"{field}\"")),
    };
    if has("version") && (has("patterns") || has("lists")) {
        return Some(Document::parse(text).map_err(|why| match why {
            DocumentParseError::Newer => ListError::NewerFavourites,
            DocumentParseError::Damaged(cause) => ListError::DamagedFavourites(cause),
        }));
    }
    let own_file = OWN_FILES
        .iter()
        .find(|(field, _)| has("version") && has(field));
    Some(Err(ListError::Json(
        own_file.map_or("other", |(_, file)| file),
    )))
}
