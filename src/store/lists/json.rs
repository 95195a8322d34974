//! JSON, of which only our own file of favourites is a list.

use super::{Favourites, ListError};
use crate::store::{Document, Unparsed};
use serde_json::Value;

/// A field that only one of our other files has, and what the messages call that file.
const OWN_FILES: [(&str, &str); 7] = [
    ("documents", "backup"),
    ("look", "settings"),
    ("format", "game"),
    ("rating", "trainer"),
    ("known", "lessons"),
    ("games", "notes"),
    ("guests", "evening"),
];

/// None if the text is no JSON.
pub fn read(text: &str) -> Option<Result<Favourites, ListError>> {
    let mut text = text.trim_start();
    // JSON that was copied from somewhere may have a comment or Markdown's fence above it.
    while text.starts_with("//") || text.starts_with("```") {
        text = text.split_once('\n')?.1.trim_start();
    }
    let first = serde_json::Deserializer::from_str(text).into_iter::<Value>().next().and_then(Result::ok);
    // Patterns begin with brackets too, as `{49}1` and `[54]24` do, but never have a quote or a comma straight inside.
    let is_json = match &first {
        Some(Value::Array(items)) => {
            !matches!(items[..], [Value::Number(_)]) && serde_json::from_str::<Value>(text).is_ok()
        }
        Some(Value::Object(_)) => true,
        _ => {
            text.starts_with(['{', '['])
                && text.trim_start_matches(|c: char| "{[".contains(c) || c.is_whitespace()).starts_with('"')
        }
    };
    if !is_json {
        return None;
    }
    let has =
        |field: &str| first.as_ref().map_or(text.contains(&format!("\"{field}\"")), |value| value.get(field).is_some());
    if has("version") && has("patterns") {
        return Some(Document::parse(text).map_err(|why| match why {
            Unparsed::Newer => ListError::NewerFavourites,
            Unparsed::Damaged(cause) => ListError::DamagedFavourites(cause),
        }));
    }
    let own = OWN_FILES.iter().find(|(field, _)| has("version") && has(field));
    Some(Err(ListError::Json(own.map_or("other", |(_, file)| file))))
}
