//! Which column of a list holds the patterns: the one that the header names, or the only one that can.

use super::{Column, ListEntry, ListError};
use crate::siteswap::{library, link, typed, words};

/// So many rows from the top show the shape of a list.
pub const SAMPLE: usize = 200;

/// What a title says of its column. Of several columns that could hold patterns, those of the latest role are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColumnRole {
    Props,
    Other,
    Name,
    Unknown,
    /// Beside a column of siteswaps, such a one has their names.
    Pattern,
    Siteswap,
}

/// More words are a sentence.
const MOST_TITLE_WORDS: usize = 5;
const TITLES: [(ColumnRole, &str); 5] = [
    (ColumnRole::Siteswap, "siteswap notation prechac sequence sequenz folge code numbers zahlen"),
    (ColumnRole::Pattern, "pattern muster"),
    (ColumnRole::Name, "name title titel trick bezeichnung description"),
    (ColumnRole::Props, "ball bälle club keulen prop object objekte anzahl"),
    (
        ColumnRole::Other,
        "# nr no id number nummer level stufe difficulty schwierigkeit period periode length länge catches fänge date datum",
    ),
];

impl ColumnRole {
    /// The last word that we know decides, as in "Pattern name". A long one may end a compound, as in "Trickname".
    pub fn of(title: &str) -> Self {
        let title = title.split('(').next().unwrap_or_default().to_lowercase();
        // The column "4 balls" has patterns for four, and does not count balls.
        if title.split(' ').count() > MOST_TITLE_WORDS || title.starts_with(|c: char| c.is_ascii_digit()) {
            return Self::Unknown;
        }
        let role = |word: &str| {
            let fits = |known: &str| {
                [word, word.trim_end_matches('s')]
                    .iter()
                    .any(|own| *own == known || (known.len() > 3 && own.ends_with(known)))
            };
            TITLES.iter().find(|(_, known)| known.split(' ').any(fits)).map(|(role, _)| *role)
        };
        title.rsplit(|c: char| !c.is_alphabetic() && c != '#').find_map(role).unwrap_or(Self::Unknown)
    }
}

/// Whether it is written as a pattern, valid or not. Words, dates and times are not.
pub fn is_notation(text: &str) -> bool {
    let text = words::counted(text).map_or(text, |(_, rest)| rest);
    let has_digits = text.chars().map(typed::plain).any(|c| c.is_ascii_digit());
    let is_a_date = || {
        text.starts_with(|c: char| c.is_ascii_digit())
            && !text.contains(['p', '['])
            && (text.contains([':', '/']) || (text.len() > 7 && text.matches(['-', '.']).count() == 2))
    };
    let starts_with_letters = || text.chars().take_while(|c| c.is_alphabetic()).any(|c| !"abcdefghABDFLR".contains(c));
    link::has_settings(text) || (has_digits && !words::has_word(text) && !is_a_date() && !starts_with_letters())
}

/// Numbers, a name from the library, or a word in small letters that can be juggled.
pub fn is_pattern(text: &str) -> bool {
    let is_siteswap = || text.chars().all(|c| c.is_ascii_lowercase()) && props(text).is_some();
    is_notation(text) || library::find(text).is_some() || is_siteswap()
}

pub fn props(text: &str) -> Option<usize> {
    ListEntry::new("", text).balls
}

/// Whether these are the numbers of the rows, which may begin again under a heading.
pub fn counts_up(cells: &[&str]) -> bool {
    let mut next = 0;
    cells.iter().all(|cell| {
        cell.parse()
            .is_ok_and(|number: usize| number == std::mem::replace(&mut next, number.saturating_add(1)) || number == 1)
    })
}

struct Sampled<'a> {
    index: usize,
    role: ColumnRole,
    /// One for each row that is long enough.
    cells: Vec<&'a str>,
}

impl Sampled<'_> {
    fn is_mostly(&self, is: impl Fn(&str) -> bool) -> bool {
        let filled = self.cells.iter().filter(|cell| !cell.is_empty());
        2 * filled.clone().filter(|cell| is(cell)).count() > filled.count()
    }

    fn is_mostly_valid(&self) -> bool {
        self.is_mostly(|cell| props(cell).is_some())
    }

    /// Numbers of one or two digits are often siteswaps by chance.
    fn has_a_long_pattern(&self) -> bool {
        self.cells.iter().any(|cell| cell.len() > 2 && props(cell).is_some())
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

    /// Whether each of its cells only repeats the pattern in `other`, or counts its props.
    fn describes(&self, other: &Sampled) -> bool {
        let counts = |own: &str, pattern: &str| {
            props(pattern).map(|props| own.trim_end_matches(['b', 'c', 'r']).parse() == Ok(props))
        };
        let mut answers = self
            .cells
            .iter()
            .zip(&other.cells)
            .filter_map(|(own, pattern)| if own == pattern { Some(true) } else { counts(own, pattern) })
            .peekable();
        answers.peek().is_some() && answers.all(|is_so| is_so)
    }
}

/// The index of the column. `asked` is its number from 1, or its title.
pub fn choose<'a>(
    titles: &[String],
    rows: impl Iterator<Item = &'a [String]>,
    asked: Option<&str>,
) -> Result<usize, ListError> {
    let rows = Vec::from_iter(rows.take(SAMPLE).filter(|cells| cells.iter().any(|cell| is_pattern(cell))));
    let width = rows.iter().map(|cells| cells.len().min(SAMPLE)).max().unwrap_or(0).max(titles.len());
    let title = |index: usize| titles.get(index).map_or("", String::as_str);
    let sampled = |index: usize| Sampled {
        index,
        role: ColumnRole::of(title(index)),
        cells: rows.iter().filter_map(|cells| Some(cells.get(index)?.as_str())).collect(),
    };
    let all = Vec::from_iter((0..width).map(sampled));
    let shown = |columns: &[&Sampled]| {
        Vec::from_iter(columns.iter().map(|own| Column::new(own.index, title(own.index), &own.cells)))
    };
    if let Some(asked) = asked {
        let is_asked =
            |&index: &usize| asked.parse() == Ok(index + 1) || title(index).to_lowercase() == asked.to_lowercase();
        return (0..width).find(is_asked).ok_or_else(|| ListError::NoSuchColumn(shown(&Vec::from_iter(&all))));
    }
    let mut left = Vec::from_iter(all.iter().filter(|own| own.can_hold_patterns(rows.len(), width)));
    let best = left.iter().map(|own| own.role).max().ok_or(ListError::NoPatterns)?;
    left.retain(|own| own.role == best || best == ColumnRole::Unknown);
    // Numbers say more than the names beside them, and patterns more than other numbers.
    if left.iter().any(|own| own.is_mostly(is_notation)) {
        left.retain(|own| own.is_mostly(is_notation));
    }
    if left.iter().any(|own| own.is_mostly_valid() && own.has_a_long_pattern()) {
        left.retain(|own| own.is_mostly_valid());
    }
    let others = left.clone();
    left.retain(|own| {
        !others.iter().any(|other| own.describes(other) && (other.index < own.index || !other.describes(own)))
    });
    let is_sure = |only: &Sampled| match only.role {
        ColumnRole::Pattern | ColumnRole::Siteswap => true,
        _ if !only.is_mostly(is_notation) => true,
        _ if !titles.is_empty() => only.is_mostly_valid() && only.has_a_long_pattern(),
        _ => width == 1 || only.cells.len() < 4 || !only.is_mostly(|cell| props(cell).is_none()),
    };
    match left[..] {
        [only] if is_sure(only) => Ok(only.index),
        [] => Err(ListError::WhichColumn(shown(&others))),
        _ => Err(ListError::WhichColumn(shown(&left))),
    }
}
