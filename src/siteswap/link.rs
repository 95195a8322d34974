//! Juggling Lab's settings strings and links. Nothing is ever fetched.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ADDRESS: &str = "https://jugglinglab.org/anim?";
/// Chat programs end a link at a bracket or a final dot, so those are encoded too.
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b',');

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    /// In lower case.
    pub name: String,
    pub value: String,
}

impl Setting {
    pub fn new(name: &str, value: impl ToString) -> Self {
        Self { name: name.trim().to_lowercase(), value: value.to_string().trim().to_owned() }
    }
}

fn query(text: &str) -> Option<&str> {
    let (address, query) = text.trim().trim_start_matches('<').split_once('?')?;
    (address.contains("://") || address.contains("/anim")).then(|| query.trim_end_matches('>'))
}

pub fn has_settings(text: &str) -> bool {
    text.contains('=') || query(text).is_some()
}

/// The pattern's own text, and the settings around it.
pub fn split(text: &str) -> (String, Vec<Setting>) {
    let decoded = |piece: &str| percent_decode_str(&piece.replace('+', " ")).decode_utf8_lossy().into_owned();
    let pieces: Vec<String> = match query(text) {
        // Some programs encode the separators too.
        Some(query) if !query.contains('=') => decoded(query).split(';').map(str::to_owned).collect(),
        Some(query) => query.split([';', '&']).map(decoded).collect(),
        None if text.contains('=') => text.split([';', '\n']).flat_map(unglued).collect(),
        None => return (text.to_owned(), Vec::new()),
    };
    let (mut pattern, mut settings) = (None, Vec::new());
    for piece in
        pieces.iter().map(|piece| piece.trim_start_matches('\u{feff}')).filter(|piece| !piece.trim().is_empty())
    {
        let (name, value) =
            piece.split_once('=').unwrap_or(if pattern.is_none() { ("pattern", piece) } else { (piece, "") });
        match Setting::new(name, value) {
            setting if setting.name == "pattern" && pattern.is_none() => pattern = Some(setting.value),
            setting => settings.push(setting),
        }
    }
    (pattern.unwrap_or_default(), settings)
}

/// Some lists have lost the semicolons, as in `pattern=531dwell=1.0bps=4`. A title runs to the end.
fn unglued(mut piece: &str) -> Vec<String> {
    let mut pieces = Vec::new();
    let next_name = |piece: &str| {
        ["dwell=", "bps=", "hands=", "title="]
            .iter()
            .filter_map(|name| piece.match_indices(name).map(|(at, _)| at).find(|&at| piece[..at].contains('=')))
            .min()
    };
    while let Some(at) = next_name(piece).filter(|_| !piece.trim_start().starts_with("title=")) {
        pieces.push(piece[..at].to_owned());
        piece = &piece[at..];
    }
    pieces.push(piece.to_owned());
    pieces
}

pub fn join(pattern: &str, settings: &[Setting]) -> String {
    let all = [&[Setting::new("pattern", pattern)], settings].concat();
    let pieces = all.iter().map(|setting| format!("{}={}", setting.name, utf8_percent_encode(&setting.value, ENCODED)));
    format!("{ADDRESS}{}", pieces.collect::<Vec<_>>().join(";"))
}
