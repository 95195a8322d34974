//! The text of a routine: `cascade x8, Mills Mess, box`, or the same after `routine=`.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use crate::siteswap::{self, library, typed};

/// The characters that an entry may not have as they are, after `routine=`.
const ESCAPED: &AsciiSet = &CONTROLS
    .add(b'%')
    .add(b';')
    .add(b'=')
    .add(b'&')
    .add(b'#')
    .add(b'?')
    .add(b'/')
    .add(b',')
    .add(b'(')
    .add(b')')
    .add(b'[')
    .add(b']')
    .add(b'<')
    .add(b'>')
    .add(b'{')
    .add(b'}');

/// Where a count could stand on either side, as in `2×441`, a number above this is the pattern.
const MOST_LIKELY_ROUNDS: usize = 30;

/// One entry of a routine, as it is written.
#[derive(Clone, Debug, PartialEq)]
pub struct WrittenEntry {
    /// A pattern or its name, with any settings.
    pub text: String,
    /// Without a number of rounds, the entry gets enough of them to be recognised.
    pub rounds: Option<usize>,
}

impl WrittenEntry {
    /// Reads `441`, `441 x3`, `441×3` or `3x 441`.
    pub fn read(text: &str) -> Self {
        let text = text.trim();
        let after = [" x", " X", "×"]
            .iter()
            .filter_map(|sign| text.rsplit_once(sign));
        let before = ["x ", "X ", "×"]
            .iter()
            .filter_map(|sign| text.split_once(sign));
        let counted = after
            .chain(before.map(|(count, text)| (text, count)))
            .filter_map(|(text, count)| {
                Some(Self {
                    text: text.trim().to_owned(),
                    rounds: Some(count.trim().parse().ok()?),
                })
            });
        let likeliest = counted.min_by_key(|entry| entry.rounds > Some(MOST_LIKELY_ROUNDS));
        likeliest
            .or_else(|| Self::without_a_space(text))
            .unwrap_or(Self {
                text: text.to_owned(),
                rounds: None,
            })
    }

    /// Reads `441x3`, unless that can be juggled as it stands.
    fn without_a_space(text: &str) -> Option<Self> {
        let (pattern, count) = text.rsplit_once('x')?;
        let rounds = count.parse().ok()?;
        let can_be_juggled = |text: &str| {
            siteswap::read(text).is_ok_and(|reading| reading.sequence.balls().is_some())
        };
        (can_be_juggled(pattern) && !can_be_juggled(text)).then(|| Self {
            text: pattern.to_owned(),
            rounds: Some(rounds),
        })
    }

    pub fn is_a_name(&self) -> bool {
        library::find(&self.text).is_some()
    }

    pub fn with_rounds(&self, text: &str) -> String {
        match self.rounds {
            Some(rounds) => format!("{text} x{rounds}"),
            None => text.to_owned(),
        }
    }
}

/// Splits a text at the commas that are in no brackets.
pub fn entries(text: &str) -> Vec<WrittenEntry> {
    let mut depth = 0_i32;
    let pieces = text.split(|c| {
        match typed::plain(c) {
            '(' | '[' | '{' | '<' => depth += 1,
            ')' | ']' | '}' | '>' => depth -= 1,
            _ => {}
        }
        typed::plain(c) == ',' && depth == 0
    });
    pieces
        .filter(|piece| !piece.trim().is_empty())
        .map(WrittenEntry::read)
        .collect()
}

/// Reads the value of `routine=`.
pub fn escaped_entries(value: &str) -> Vec<WrittenEntry> {
    let unescaped = |entry: WrittenEntry| WrittenEntry {
        text: percent_decode_str(&entry.text)
            .decode_utf8_lossy()
            .into_owned(),
        ..entry
    };
    entries(value).into_iter().map(unescaped).collect()
}

/// Writes the value of `routine=`.
pub fn escaped(entries: &[WrittenEntry]) -> String {
    let item = |entry: &WrittenEntry| {
        // An x could be taken for a number of rounds.
        let text = utf8_percent_encode(&entry.text, ESCAPED).to_string();
        let has_a_count = WrittenEntry::read(&text).rounds.is_some();
        entry.with_rounds(&if has_a_count {
            text.replace('x', "%78").replace('X', "%58")
        } else {
            text
        })
    };
    Vec::from_iter(entries.iter().map(item)).join(",")
}
