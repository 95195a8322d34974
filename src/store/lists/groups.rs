//! Splitting lines that have several patterns after one label, as in `3 balls: 441, 531` or
//! `Monday: 441 and 534`.

use super::columns::{LONGEST_CHANCE_PATTERN, is_notation, prop_count};
use super::lines::{is_gap, is_one_throw};
use crate::siteswap::{library, words};

const JOINING_WORDS: [&str; 5] = ["and", "und", "&", "+", "/"];

/// A line that has several numbers after its label.
struct LabelledLine<'a> {
    label: &'a str,
    items: Vec<&'a str>,
    /// The number of props, if the label says it.
    count: Option<usize>,
    has_tabs: bool,
}

/// Expands each line with several patterns after a label into one line for each. Any other line
/// stays one line.
pub fn expand_all(lines: Vec<String>) -> Vec<String> {
    // The 51 of `Warm-up: 423, 51` is the shower, unless the list shows that it keeps records in
    // such places: by a number of two digits that is no well-known pattern.
    let has_records = lines
        .iter()
        .filter_map(|line| LabelledLine::of(line))
        .filter(|group| group.count.is_none())
        .any(|group| {
            group
                .items
                .iter()
                .any(|item| item.len() == LONGEST_CHANCE_PATTERN && !is_well_known(item))
        });
    let expand = |line: String| {
        LabelledLine::of(&line)
            .and_then(|group| group.lines(has_records))
            .unwrap_or(line)
    };
    lines.into_iter().map(expand).collect()
}

fn is_well_known(pattern: &str) -> bool {
    library::LIBRARY.iter().any(|known| known.text == pattern)
}

impl<'a> LabelledLine<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let counted = words::counted(line);
        let rest = match (counted, line.split_once(": ")) {
            (Some((_, rest)), _) => rest,
            (None, Some((label, rest))) if is_a_label(label) => rest.trim(),
            _ => return None,
        };
        let items = Vec::from_iter(
            rest.split(is_gap)
                .filter(|word| !word.is_empty() && !JOINING_WORDS.contains(word)),
        );
        let is_plain = |word: &&str| is_notation(word) && word.chars().all(char::is_alphanumeric);
        // In `Tower: 5, 3, 1` the numbers are throws.
        if items.len() < 2
            || !items.iter().all(is_plain)
            || items.iter().all(|word| is_one_throw(word))
        {
            return None;
        }
        Some(Self {
            label: line.trim_end().strip_suffix(rest).unwrap_or_default(),
            items,
            count: counted.map(|(count, _)| count.props),
            has_tabs: rest.contains('\t'),
        })
    }

    /// Whether an item is a pattern. A number of one or two digits may be a record or a count
    /// instead, above all after a pattern's name.
    fn is_a_pattern(&self, item: &str, has_records: bool) -> bool {
        let Some(props) = prop_count(item) else {
            return false;
        };
        if let Some(count) = self.count {
            return count == props;
        }
        let may_be_a_count = item.len() == 1 && self.items.len() == 2;
        item.len() > LONGEST_CHANCE_PATTERN
            || (!has_records
                && !may_be_a_count
                && is_well_known(item)
                && library::find(self.label).is_none())
    }

    /// The lines to put in the place of this one, or None if it is to stay as it is.
    fn lines(&self, has_records: bool) -> Option<String> {
        let Self {
            label,
            items,
            count,
            ..
        } = self;
        let is_a_pattern = |item: &str| self.is_a_pattern(item, has_records);
        let is_a_typo =
            |item: &str| item.len() > LONGEST_CHANCE_PATTERN && prop_count(item).is_none();
        let patterns = items.iter().filter(|item| is_a_pattern(item)).count();
        if patterns < 2
            || !items
                .iter()
                .all(|item| is_a_pattern(item) || is_a_typo(item))
        {
            // Without its commas the line is not taken for a table's row, in which the first number
            // would be part of a name.
            return (count.is_none() && !self.has_tabs)
                .then(|| format!("{label}{}", items.join(" ")));
        }
        Some(if count.is_some() {
            Vec::from_iter(items.iter().map(|pattern| format!("{label}{pattern}"))).join("\n")
        } else {
            format!("{}\n{}", label.trim_end(), items.join("\n"))
        })
    }
}

/// Whether the text is a label: words, or a number of balls. A text with separators is part of a
/// table instead.
fn is_a_label(text: &str) -> bool {
    !text.contains([',', ';', '\t', '|', '"']) && (text.len() == 1 || !is_notation(text))
}
