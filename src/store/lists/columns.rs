//! Deciding which column of a list holds the patterns: the one that the header names, or the only
//! one that can.

use super::{Column, ListEntry, ListError};
use crate::siteswap::{library, link, typed, words};

/// The shape of a list is judged from this many rows at its top.
pub const SAMPLE_ROWS: usize = 200;
/// Columns beyond this many are ignored, unless they have a title.
const MAX_COLUMNS: usize = 200;
/// Numbers with up to this many digits are often siteswaps by chance.
pub const LONGEST_CHANCE_PATTERN: usize = 2;
/// With this many cells or more, a column whose numbers mostly cannot be juggled is in doubt.
const MIN_CELLS_TO_DOUBT: usize = 4;
/// A date with dots or dashes has at least this many characters, as `01.05.24` has.
const SHORTEST_DATE: usize = 8;
/// The letters with which a pattern's notation can begin.
const LEADING_LETTERS: &str = "abcdefghABDFLR";

/// What a title says of its column. Of several columns that could hold patterns, those whose role
/// comes last here are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColumnRole {
    Props,
    Other,
    Name,
    Unknown,
    /// The title says "pattern". Beside a column of siteswaps, such a column holds their names.
    Pattern,
    Siteswap,
}

/// A cell with more words than this is a sentence and not a title.
const MOST_TITLE_WORDS: usize = 5;
/// A known word of at least this many bytes is also found at the end of a compound.
const SHORTEST_COMPOUND_END: usize = 4;
/// The English and German words that give a column each role.
const TITLES: [(ColumnRole, &str); 5] = [
    (
        ColumnRole::Siteswap,
        "siteswap notation prechac sequence sequenz folge code numbers zahlen",
    ),
    (ColumnRole::Pattern, "pattern muster"),
    (
        ColumnRole::Name,
        "name title titel trick bezeichnung description",
    ),
    (
        ColumnRole::Props,
        "ball bälle club keulen prop object objekte anzahl",
    ),
    (
        ColumnRole::Other,
        "# nr no id number nummer level stufe difficulty schwierigkeit period periode length länge catches fänge date datum",
    ),
];

impl ColumnRole {
    /// Finds a title's role. Its last known word decides, as in "Pattern name". A long word may end
    /// a compound, as in "Trickname".
    pub fn of(title: &str) -> Self {
        let title = title.split('(').next().unwrap_or_default().to_lowercase();
        // The column "4 balls" has patterns for four, and does not count balls.
        if title.split(' ').count() > MOST_TITLE_WORDS
            || title.starts_with(|c: char| c.is_ascii_digit())
        {
            return Self::Unknown;
        }
        let role = |word: &str| {
            let fits = |known: &str| {
                [word, word.trim_end_matches('s')].iter().any(|form| {
                    *form == known
                        || (known.len() >= SHORTEST_COMPOUND_END && form.ends_with(known))
                })
            };
            TITLES
                .iter()
                .find(|(_, known)| known.split(' ').any(fits))
                .map(|(role, _)| *role)
        };
        title
            .rsplit(|c: char| !c.is_alphabetic() && c != '#')
            .find_map(role)
            .unwrap_or(Self::Unknown)
    }
}

/// Whether the text is written as a pattern, valid or not. Words, dates and times are not.
pub fn is_notation(text: &str) -> bool {
    let text = words::counted(text).map_or(text, |(_, rest)| rest);
    let has_digits = text.chars().map(typed::plain).any(|c| c.is_ascii_digit());
    let is_a_date = || {
        text.starts_with(|c: char| c.is_ascii_digit())
            && !text.contains(['p', '['])
            && (text.contains([':', '/'])
                || (text.len() >= SHORTEST_DATE && text.matches(['-', '.']).count() == 2))
    };
    let starts_with_other_letters = || {
        text.chars()
            .take_while(|c| c.is_alphabetic())
            .any(|c| !LEADING_LETTERS.contains(c))
    };
    link::has_settings(text)
        || (has_digits && !words::has_word(text) && !is_a_date() && !starts_with_other_letters())
}

/// Whether the text is notation, a name from the library, or a lower-case word that can be juggled.
pub fn is_pattern(text: &str) -> bool {
    let is_siteswap = || text.chars().all(|c| c.is_ascii_lowercase()) && prop_count(text).is_some();
    is_notation(text) || library::find(text).is_some() || is_siteswap()
}

/// Returns the pattern's number of props, or `None` if it cannot be juggled.
pub fn prop_count(text: &str) -> Option<usize> {
    ListEntry::new("", text).balls
}

/// Whether these are the numbers of the rows, which may begin again under a heading.
pub fn counts_up(cells: &[&str]) -> bool {
    let mut expected = 0;
    for cell in cells {
        match cell.parse::<usize>() {
            Ok(number) if number == expected || number == 1 => expected = number.saturating_add(1),
            _ => return false,
        }
    }
    true
}

/// One column of the rows at the top of a list.
struct SampledColumn<'a> {
    index: usize,
    role: ColumnRole,
    /// The column's cell in each row that is long enough to have one.
    cells: Vec<&'a str>,
}

impl SampledColumn<'_> {
    /// Whether more than half of the filled cells pass the test.
    fn is_mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        let filled = self.cells.iter().filter(|cell| !cell.is_empty());
        2 * filled.clone().filter(|cell| test(cell)).count() > filled.count()
    }

    fn is_mostly_valid(&self) -> bool {
        self.is_mostly(|cell| prop_count(cell).is_some())
    }

    /// Whether a cell holds a valid pattern that is too long to be one by chance.
    fn has_a_long_pattern(&self) -> bool {
        self.cells
            .iter()
            .any(|cell| cell.len() > LONGEST_CHANCE_PATTERN && prop_count(cell).is_some())
    }

    fn can_hold_patterns(&self, rows: usize, width: usize) -> bool {
        match self.role {
            ColumnRole::Props | ColumnRole::Other => false,
            ColumnRole::Siteswap => true,
            ColumnRole::Pattern => !self.is_mostly(|cell| !is_pattern(cell)),
            ColumnRole::Name | ColumnRole::Unknown => {
                let is_common = 2 * self.cells.len() >= rows || self.has_a_long_pattern();
                is_common && self.is_mostly(is_pattern) && !(width > 1 && counts_up(&self.cells))
            }
        }
    }

    /// Whether each cell of this column only repeats the pattern in `other`, or counts its props.
    /// Rows in which `other` has no valid pattern to count are skipped.
    fn describes(&self, other: &SampledColumn) -> bool {
        let mut has_compared = false;
        for (cell, pattern) in self.cells.iter().zip(&other.cells) {
            if cell != pattern {
                let Some(props) = prop_count(pattern) else {
                    continue;
                };
                if cell.trim_end_matches(['b', 'c', 'r']).parse() != Ok(props) {
                    return false;
                }
            }
            has_compared = true;
        }
        has_compared
    }
}

/// Returns the index of the column with the patterns. `asked` is the user's choice, if there is
/// one: a column's number from 1, or its title.
pub fn choose<'a>(
    titles: &[String],
    rows: impl Iterator<Item = &'a [String]>,
    asked: Option<&str>,
) -> Result<usize, ListError> {
    let rows = Vec::from_iter(
        rows.take(SAMPLE_ROWS)
            .filter(|cells| cells.iter().any(|cell| is_pattern(cell))),
    );
    let width = rows
        .iter()
        .map(|cells| cells.len().min(MAX_COLUMNS))
        .max()
        .unwrap_or(0)
        .max(titles.len());
    let title = |index: usize| titles.get(index).map_or("", String::as_str);
    let sampled = |index: usize| SampledColumn {
        index,
        role: ColumnRole::of(title(index)),
        cells: rows
            .iter()
            .filter_map(|cells| Some(cells.get(index)?.as_str()))
            .collect(),
    };
    let all = Vec::from_iter((0..width).map(sampled));
    let shown = |columns: &[&SampledColumn]| {
        Vec::from_iter(
            columns
                .iter()
                .map(|column| Column::new(column.index, title(column.index), &column.cells)),
        )
    };
    if let Some(asked) = asked {
        let is_asked = |&index: &usize| {
            asked.parse() == Ok(index + 1) || title(index).to_lowercase() == asked.to_lowercase()
        };
        return (0..width)
            .find(is_asked)
            .ok_or_else(|| ListError::NoSuchColumn(shown(&Vec::from_iter(&all))));
    }

    let mut candidates = Vec::from_iter(
        all.iter()
            .filter(|column| column.can_hold_patterns(rows.len(), width)),
    );
    let best_role = candidates
        .iter()
        .map(|column| column.role)
        .max()
        .ok_or(ListError::NoPatterns)?;
    if best_role != ColumnRole::Unknown {
        candidates.retain(|column| column.role == best_role);
    }
    // Numbers are preferred to the names beside them, and valid patterns to other numbers.
    if candidates
        .iter()
        .any(|column| column.is_mostly(is_notation))
    {
        candidates.retain(|column| column.is_mostly(is_notation));
    }
    if candidates
        .iter()
        .any(|column| column.is_mostly_valid() && column.has_a_long_pattern())
    {
        candidates.retain(|column| column.is_mostly_valid());
    }
    // A column that only describes another is dropped. Of two that describe each other, the first
    // stays.
    let is_redundant = |column: &SampledColumn| {
        candidates.iter().any(|other| {
            column.describes(other) && (other.index < column.index || !other.describes(column))
        })
    };
    let remaining = Vec::from_iter(
        candidates
            .iter()
            .copied()
            .filter(|column| !is_redundant(column)),
    );
    let is_sure = |only: &SampledColumn| match only.role {
        ColumnRole::Pattern | ColumnRole::Siteswap => true,
        _ if !only.is_mostly(is_notation) => true,
        _ if !titles.is_empty() => only.is_mostly_valid() && only.has_a_long_pattern(),
        _ => {
            width == 1
                || only.cells.len() < MIN_CELLS_TO_DOUBT
                || !only.is_mostly(|cell| prop_count(cell).is_none())
        }
    };
    match remaining[..] {
        [only] if is_sure(only) => Ok(only.index),
        [] => Err(ListError::WhichColumn(shown(&candidates))),
        _ => Err(ListError::WhichColumn(shown(&remaining))),
    }
}
