//! Settings strings and links, Juggling Lab's and our own. Nothing is ever fetched.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ADDRESS: &str = "https://jugglinglab.org/anim?";
/// Chat programs end a link at a bracket or a final dot, so those are encoded too.
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b',');
/// The most bytes of a pattern with all its settings.
pub const LONGEST: usize = 200_000;
const LONGEST_VALUE: usize = 50_000;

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

    /// For a message.
    pub fn quoted(&self) -> String {
        let text = super::typed::printable(&format!("{}={}", self.name, self.value));
        text.trim_end_matches('=').chars().take(40).collect()
    }
}

/// Juggling Lab's links have their settings after a `?`, and ours after a `#`.
fn query(text: &str) -> Option<&str> {
    let text = text.trim().trim_start_matches('<').trim_end_matches('>');
    let is_juggling_labs = |(address, query): &(&str, &str)| {
        address.contains("/anim") || query.contains("pattern=") || query.contains("jml=")
    };
    let in_query = text.split_once('?').filter(|(address, _)| !address.contains('#'));
    let (address, query) = in_query.filter(is_juggling_labs).or(text.split_once('#')).or(in_query)?;
    let is_address = address.contains("://") || address.contains("/anim") || address.ends_with('/');
    (is_address && (in_query.is_some() || !address.contains('='))).then_some(query)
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
        Some(query) => {
            query.split(';').flat_map(|piece| before_names(piece, '&', "&")).map(|piece| decoded(&piece)).collect()
        }
        None if text.contains('=') => {
            let text = text.replace('\r', "\n");
            text.split(';').flat_map(|piece| before_names(piece, '\n', "")).flat_map(|piece| unglued(&piece)).collect()
        }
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

/// Splits only where a setting's name follows, and otherwise puts `instead`: Juggling Lab leaves an `&` in a title as
/// it is, and deletes line breaks.
fn before_names(text: &str, separator: char, instead: &str) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for piece in text.split(separator) {
        let name = piece.split_once('=').map(|(name, _)| name.trim());
        let is_named =
            name.is_some_and(|name| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'));
        match pieces.last_mut().filter(|_| !is_named) {
            Some(before) => before.extend([instead, piece]),
            None => pieces.push(piece.to_owned()),
        }
    }
    pieces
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
    let runs_to_the_end = |piece: &str| ["title=", "jml="].iter().any(|name| piece.trim_start().starts_with(name));
    while let Some(at) = (pieces.len() < 8 && !runs_to_the_end(piece)).then(|| next_name(piece)).flatten() {
        pieces.push(piece[..at].to_owned());
        piece = &piece[at..];
    }
    pieces.push(piece.to_owned());
    pieces
}

fn encoded(settings: &[Setting]) -> impl Iterator<Item = String> {
    settings.iter().map(|setting| format!("{}={}", setting.name, utf8_percent_encode(&setting.value, ENCODED)))
}

/// A link to Juggling Lab.
pub fn join(pattern: &str, settings: &[Setting]) -> String {
    let all = [&Vec::from_iter((!pattern.is_empty()).then(|| Setting::new("pattern", pattern))), settings].concat();
    format!("{ADDRESS}{}", Vec::from_iter(encoded(&all)).join(";"))
}

/// What follows the `#` of our own links. The pattern needs no name, and may be empty.
pub fn fragment(pattern: &str, settings: &[Setting]) -> String {
    let pattern = Some(utf8_percent_encode(pattern, ENCODED).to_string()).filter(|pattern| !pattern.is_empty());
    Vec::from_iter(pattern.into_iter().chain(encoded(settings))).join(";")
}

/// As it can be typed.
pub fn typed(pattern: &str, settings: &[Setting]) -> String {
    let settings = settings.iter().map(|Setting { name, value }| format!(";{name}={}", value.replace(';', ",")));
    String::from_iter([pattern.to_owned()].into_iter().chain(settings)).trim_start_matches(';').to_owned()
}

/// A pattern's `own` settings, with the `given` ones in the place of any of the same name.
pub fn overruled(mut own: Vec<Setting>, given: Vec<Setting>) -> Vec<Setting> {
    own.retain(|own| given.iter().all(|given| given.name != own.name));
    [own, given].concat()
}

/// A value with each `(text)^3` written out. None if that takes more than [`LONGEST_VALUE`] bytes.
pub fn with_repeats_written_out(value: &str) -> Option<String> {
    let (mut text, mut opened, mut rest) = (String::new(), Vec::new(), value);
    while let Some(next) = rest.chars().next() {
        rest = &rest[next.len_utf8()..];
        let start = if next == ')' { opened.pop() } else { None };
        match (start, rest.trim_start().strip_prefix('^').map(str::trim_start)) {
            (Some(start), Some(count)) => {
                rest = count.trim_start_matches(|c: char| c.is_ascii_digit());
                let (count, inside): (usize, _) =
                    (count[..count.len() - rest.len()].parse().ok()?, text.split_off(start));
                (count.saturating_mul(inside.len()) <= LONGEST_VALUE).then(|| text += &inside[1..].repeat(count))?;
            }
            _ => {
                opened.extend((next == '(').then_some(text.len()));
                text.push(next);
            }
        }
        (text.len() <= LONGEST_VALUE).then_some(())?;
    }
    Some(text)
}
