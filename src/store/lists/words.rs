//! Telling a pattern from its name, in a line without columns.
//!
//! Letters are throws too, so every word could be read as a pattern. What counts as one here has
//! a digit or a bracket in it, or stands alone and can be juggled.

use crate::repertoire;
use crate::siteswap::{library, link, typed};

pub fn is_one_throw(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'0'..=b'9' | b'a' | b'b']
            | [b'1', b'0'..=b'9']
            | [b'0'..=b'9', b'p']
            | [b'0'..=b'9', b'.', b'0'..=b'9', b'p']
    )
}

pub fn is_valid(text: &str) -> bool {
    repertoire::read(text).is_ok_and(|piece| piece.score.props().is_some())
}

pub fn is_a_name(text: &str) -> bool {
    library::find(text).is_some()
}

pub fn looks_like_pattern(text: &str) -> bool {
    let digits = text.chars().map(typed::plain).filter(char::is_ascii_digit).count();
    link::has_settings(text)
        || (digits > 0
            && (text.starts_with(['(', '[', '{', '<'])
                || 2 * digits >= text.chars().filter(|c| c.is_alphanumeric()).count()))
}

/// As in "4 balls", after which the 4 is no throw.
fn counts_props(word: &str) -> bool {
    ["ball", "bäll", "club", "keule", "ring"].iter().any(|prop| word.to_lowercase().starts_with(prop))
}

/// The pattern and its name. None for a title or a heading.
pub fn entry(line: &str, may_be_title: bool) -> Option<(String, String)> {
    if line.contains('=') && !line.contains("://") && !line.contains(" = ") {
        // After the last setting, words are the name; but a title or a list of colours has spaces of its own.
        let (settings, value) = line.rsplit_once('=')?;
        let name = value
            .trim_start()
            .split_once(' ')
            .map(|(_, name)| name)
            .filter(|name| name.starts_with(char::is_alphabetic));
        let name =
            name.filter(|_| !settings.ends_with("title") && !value.contains(['{', '(', '<'])).unwrap_or_default();
        return Some((line[..line.len() - name.len()].to_owned(), name.to_owned()));
    }
    let trimmed = |text: &str| text.trim_matches([' ', ':', '-', '–', '=']).to_owned();
    if let Some((start, end)) =
        line.find('<').zip(line.rfind('>')).filter(|(start, end)| start < end && line.contains('|'))
    {
        if is_valid(line) {
            return Some((line.to_owned(), String::new()));
        }
        let end = end + 1 + usize::from(line[end + 1..].starts_with('*'));
        return Some((line[start..end].to_owned(), trimmed(&[&line[..start], &line[end..]].concat())));
    }
    let words = Vec::from_iter(line.split(|c| typed::plain(c) == ' ').filter(|word| !word.is_empty()));
    let joined = |words: &[&str]| trimmed(&words.join(" "));
    let (&first, &last) = words.first().zip(words.last())?;
    let is_a_year = last.parse().is_ok_and(|year: u32| (1980..2100).contains(&year));

    if line.ends_with(':') {
        None
    } else if is_a_name(line) {
        Some((line.to_owned(), line.to_owned()))
    } else if words
        .get(1)
        .is_some_and(|second| ["count", "min", "minutes", "minuten"].contains(&second.to_lowercase().as_str()))
    {
        // "20 min break".
        None
    } else if looks_like_pattern(first)
        || (is_one_throw(first) && words.get(1).is_some_and(|second| is_one_throw(second)))
    {
        // `5 3 1` and `[53] 22` go on; in `441 3 balls` the name has begun.
        let goes_on = |&at: &usize| {
            let is_part = (is_one_throw(words[at - 1]) && is_one_throw(words[at]))
                || (looks_like_pattern(words[at]) && words[at - 1].ends_with([']', ')', ',']));
            is_part && !words.get(at + 1).is_some_and(|next| counts_props(next)) && !words[at].contains('-')
        };
        let length = 1 + (1..words.len()).take_while(goes_on).count();
        let (pattern, name) = (joined(&words[..length]), joined(&words[length..]));
        // In "4 ball fountain" the digit belongs to the name too; at the top, that is a title.
        let is_counted = counts_props(&name) && is_one_throw(&pattern);
        (!(is_counted && may_be_title)).then(|| (pattern, if is_counted { words.join(" ") } else { name }))
    } else if words.len() > 1
        && ((last.len() == 1 && !is_one_throw(words[words.len() - 2])) || is_a_year)
        && !line.contains(':')
    {
        // "Week 2", "My patterns 2024".
        None
    } else if looks_like_pattern(last) && (line.contains(':') || is_valid(last)) {
        // In `Tower 5 3 1` the pattern has begun earlier.
        let length = words.iter().rev().take_while(|word| is_one_throw(word)).count().max(1);
        Some((joined(&words[words.len() - length..]), joined(&words[..words.len() - length])))
    } else if words.len() == 1 && is_valid(first) && first == first.to_lowercase() {
        Some((first.to_owned(), String::new()))
    } else {
        // Further down, a line with a digit in it was probably meant as a pattern.
        (!may_be_title && line.contains(|c: char| c.is_ascii_digit())).then(|| (line.to_owned(), String::new()))
    }
}
