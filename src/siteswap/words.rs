//! Recognising words in the text of a pattern: a count of props, or a name. Every letter is a throw
//! too, so a word must be told from a siteswap by how it looks.

use super::{PropKind, parser, typed};

const PROP_WORDS: [(PropKind, &[&str]); 3] = [
    (PropKind::Balls, &["b", "ball", "balls", "bälle", "baelle"]),
    (PropKind::Clubs, &["c", "club", "clubs", "keule", "keulen"]),
    (PropKind::Rings, &["r", "ring", "rings", "ringe"]),
];

/// The letters of throws that people make, and of their modifiers.
const NOTATION_LETTERS: &str = "abcdefpxABCDEFHLPRTX";

/// A higher number before a pattern is not a count of props, but the pattern's own first throws.
const MAX_PROP_COUNT: usize = 19;

/// The count of props that a juggler writes before a pattern, as in `4b 534` or `3 clubs: 441`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PropCount {
    pub props: usize,
    pub kind: PropKind,
}

/// The kind of props that an English or German word, or its abbreviation, names.
pub fn prop_kind(word: &str) -> Option<PropKind> {
    let word = word.to_lowercase();
    PROP_WORDS
        .iter()
        .find(|(_, words)| words.contains(&word.as_str()))
        .map(|(kind, _)| *kind)
}

/// The count with which `text` begins, and the text after it. `4b` alone is a pattern and not a
/// count.
pub fn counted(text: &str) -> Option<(PropCount, &str)> {
    let is_gap = |c: char| matches!(typed::plain(c), ' ' | '-' | ':');
    let text = text.trim();
    let (digits, after_digits) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let props = digits
        .parse()
        .ok()
        .filter(|props| (1..=MAX_PROP_COUNT).contains(props))?;
    let (word, rest) = after_digits.trim_start_matches(is_gap).split_once(is_gap)?;
    let kind = prop_kind(word)?;
    let rest = rest.trim_start_matches(is_gap);
    // In `9 b 7` the b is a throw.
    if rest.is_empty() || (word.len() == 1 && after_digits.starts_with(is_gap)) {
        return None;
    }
    // A capital B is also a bounce and a capital R a hand, as in `5B 3 1`. They make a count
    // only before a pattern that has so many props.
    if matches!(word, "B" | "R") {
        let is_plain = rest.len() > 1 && !rest.contains(|c: char| c == ' ' || c.is_uppercase());
        let balls = parser::parse(&Vec::from_iter(rest.chars()))
            .ok()
            .and_then(|sequence| sequence.balls());
        if !is_plain || balls != Some(props) {
            return None;
        }
    }
    Some((PropCount { props, kind }, rest))
}

/// Whether the text has a run of letters that can be pronounced, as `441mess` has. The letters of
/// `db97531` and `4xp` cannot be.
pub fn has_word(text: &str) -> bool {
    let is_word = |letters: &str| {
        let letters = || letters.chars().map(typed::plain);
        letters().count() >= 2
            && letters().any(|letter| "aeiouyAEIOUY".contains(letter) || !letter.is_ascii())
            && letters().any(|letter| !NOTATION_LETTERS.contains(letter))
    };
    text.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// Whether the text was meant as a name. A single word that can be juggled, such as `cake`, is a
/// siteswap.
pub fn is_meant_as_a_name(text: &str, can_be_juggled: bool) -> bool {
    /// Fewer letters than this are taken as throws, unless they can be pronounced.
    const MIN_NAME_LETTERS: usize = 3;

    let is_all_letters = |text: &str| text.chars().all(char::is_alphabetic);
    let mut words = text.split_whitespace();
    if can_be_juggled {
        words.clone().count() > 1 && words.any(|word| is_all_letters(word) && has_word(word))
    } else {
        has_word(text)
            || (text.trim().chars().count() >= MIN_NAME_LETTERS && is_all_letters(text.trim()))
    }
}
