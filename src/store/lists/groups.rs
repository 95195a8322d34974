//! Splitting lines that have several patterns after one label, as in `3 balls: 441, 531` or
//! `Monday: 441 and 534`.

use super::columns::{LONGEST_CHANCE_PATTERN, is_notation, prop_count};
use super::lines::{is_gap, is_one_throw};
use crate::siteswap::words;

const JOINING_WORDS: [&str; 5] = ["and", "und", "&", "+", "/"];

/// Expands a line with several patterns after a label into one line for each. Any other line stays
/// one line.
pub fn expand(line: String) -> String {
    let counted = words::counted(&line);
    let rest = match (counted, line.split_once(": ")) {
        (Some((_, rest)), _) => rest,
        (None, Some((label, rest))) if is_a_label(label) => rest.trim(),
        _ => return line,
    };
    let label = line.trim_end().strip_suffix(rest).unwrap_or_default();
    let items = Vec::from_iter(
        rest.split(is_gap)
            .filter(|word| !word.is_empty() && !JOINING_WORDS.contains(word)),
    );
    let is_plain = |word: &&str| is_notation(word) && word.chars().all(char::is_alphanumeric);
    // In `Tower: 5, 3, 1` the numbers are throws.
    if items.len() < 2 || !items.iter().all(is_plain) || items.iter().all(|word| is_one_throw(word))
    {
        return line;
    }
    let count = counted.map(|(count, _)| count.props);
    // A number of one or two digits may be a record, unless it has as many props as the label says.
    let is_a_pattern = |word: &str| {
        prop_count(word).is_some_and(|props| {
            count.map_or(word.len() > LONGEST_CHANCE_PATTERN, |count| count == props)
        })
    };
    let is_a_typo = |word: &str| word.len() > LONGEST_CHANCE_PATTERN && prop_count(word).is_none();
    let patterns = items.iter().filter(|word| is_a_pattern(word)).count();
    if patterns < 2
        || !items
            .iter()
            .all(|word| is_a_pattern(word) || is_a_typo(word))
    {
        // Without its commas the line is not taken for a table's row, in which the first number
        // would be part of a name.
        return if count.is_none() && !rest.contains('\t') {
            format!("{label}{}", items.join(" "))
        } else {
            line
        };
    }
    if count.is_some() {
        Vec::from_iter(items.iter().map(|pattern| format!("{label}{pattern}"))).join("\n")
    } else {
        format!("{}\n{}", label.trim_end(), items.join("\n"))
    }
}

/// Whether the text is a label: words, or a number of balls. A text with separators is part of a
/// table instead.
fn is_a_label(text: &str) -> bool {
    !text.contains([',', ';', '\t', '|', '"']) && (text.len() == 1 || !is_notation(text))
}
