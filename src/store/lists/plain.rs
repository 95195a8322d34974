//! Plain text: a pattern in each row and perhaps a name, as editors and spreadsheets save it.

use super::words::{self, is_a_name, is_valid, looks_like_pattern};
use super::{Entry, List, ListError, cells};
use crate::siteswap::{self, library, link};

/// Beside a column of siteswaps, one of patterns has their names.
const PATTERN_COLUMNS: [&str; 7] = ["siteswap", "siteswaps", "notation", "pattern", "patterns", "muster", "code"];
const NAME_COLUMNS: [&str; 6] = ["name", "title", "titel", "trick", "bezeichnung", "description"];

/// What the head of a table says.
struct Columns {
    separator: char,
    count: usize,
    pattern: Option<usize>,
    name: Option<usize>,
}

impl Columns {
    fn of(row: &str) -> Option<Self> {
        let with = |separator: char, cells: Vec<String>| {
            let place = |names: &[&str]| {
                names.iter().find_map(|name| cells.iter().position(|cell| cell.eq_ignore_ascii_case(name)))
            };
            let (pattern, name) = (place(&PATTERN_COLUMNS), place(&NAME_COLUMNS));
            let is_a_head = pattern.or(name).is_some() && !cells.iter().any(|cell| looks_like_pattern(cell));
            is_a_head.then_some(Self { separator, count: cells.len(), pattern, name })
        };
        let row = Some(row).filter(|row| row.len() <= siteswap::MAX_TEXT)?;
        let ways = cells::SEPARATORS.into_iter().filter_map(|separator| with(separator, cells::split(row, separator)));
        ways.chain(cells::of_table(row).and_then(|cells| with('|', cells))).max_by_key(|columns| columns.count)
    }

    /// None for a row that does not fit.
    fn entry(&self, row: &str) -> Option<(String, String)> {
        let mut cells = cells::of_table(row).unwrap_or_else(|| cells::split(row, self.separator));
        if cells.iter().skip(self.count).any(|cell| !cell.is_empty()) {
            let rest = cells.split_off(self.pattern?.min(cells.len()));
            cells.extend(cells::rejoined(rest, self.separator));
        }
        let cell = |column: Option<usize>| cells.get(column?).filter(|cell| !cell.is_empty()).cloned();
        let pattern = cell(self.pattern).filter(|_| self.count > 1 && cells.len() > 1)?;
        Some((pattern, cell(self.name).or_else(|| name_among(&cells, self.pattern?)).unwrap_or_default()))
    }
}

pub fn read(text: &str) -> Result<List, ListError> {
    let (mut list, mut columns, is_numbered) = (List::default(), None::<Columns>, is_numbered(text));
    for row in cells::rows(text).filter(|row| !row.is_empty() && !row.starts_with("sep=")) {
        let (row, comment) = (cells::unmarked(row), row.strip_prefix('#').or(row.strip_prefix("//")));
        if let Some(head) = Columns::of(&row).filter(|head| comment.is_none() || head.count > 1) {
            columns = Some(head);
        } else if let Some(comment) = comment {
            list.push_heading(comment.trim_start_matches('#'));
        } else if cells::of_table(&row).is_some_and(|cells| cells.is_empty()) {
            continue;
        } else if let Some((pattern, name)) = columns.as_ref().and_then(|columns| columns.entry(&row)) {
            list.push(named(&name, &pattern))?;
        } else {
            let row = if is_numbered { numbered(&row).map_or(&row[..], |(_, rest)| rest) } else { &row };
            add(&mut list, &cells::of_table(row).unwrap_or_else(|| cells::guessed(row)))?;
        }
    }
    Ok(list)
}

/// `Why not, 86277` is the library's pattern for two, and `Mills Mess, 3` has its arms.
fn named(name: &str, pattern: &str) -> Entry {
    let known = library::find(name).filter(|(known, _)| link::split(&known.text).0 == pattern.trim());
    Entry::new(name, known.map_or(pattern, |(known, _)| &known.text))
}

fn add(list: &mut List, cells: &[String]) -> Result<(), ListError> {
    if is_row_of_patterns(cells) {
        return cells.iter().filter(|cell| !cell.is_empty()).try_for_each(|pattern| list.push(Entry::new("", pattern)));
    }
    match entry(cells, list.entries.is_empty()) {
        Some((pattern, name)) => list.push(named(&name, &pattern))?,
        None => list.push_heading(cells.join(" ").trim()),
    }
    Ok(())
}

/// Without comments. A line that is too long for one pattern counts once for each of its cells.
pub fn filled_lines(text: &str) -> usize {
    let lines =
        text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(['#', '/']));
    lines
        .map(|line| if line.len() > siteswap::MAX_TEXT { line.split_terminator([',', ';', '\t']).count() } else { 1 })
        .sum()
}

/// A number in the first cell, and the rest of the row.
fn numbered(row: &str) -> Option<(usize, &str)> {
    let (number, rest) = row.split_once(cells::SEPARATORS)?;
    Some((number.trim().parse().ok()?, rest))
}

/// Whether the first column only counts the rows, which `1,3,Cascade` alone would not show.
fn is_numbered(text: &str) -> bool {
    let rows = Vec::from_iter(cells::rows(text).filter_map(numbered).take(20));
    let counts = rows.iter().enumerate().all(|(index, (number, _))| *number == index + 1);
    rows.len() > 1
        && counts
        && rows.iter().all(|(_, rest)| cells::guessed(rest).iter().any(|cell| looks_like_pattern(cell)))
}

/// `441, 531, 423`. A single digit beside a pattern is more likely its number of balls.
fn is_row_of_patterns(cells: &[String]) -> bool {
    let different: std::collections::BTreeSet<&String> = cells.iter().filter(|cell| !cell.is_empty()).collect();
    let patterns = different.iter().filter(|cell| cell.len() > 1).count();
    patterns > 1 && different.iter().all(|cell| looks_like_pattern(cell) && !cell.contains(' '))
}

/// The pattern and the name in a row's cells. None for a title or a heading.
fn entry(cells: &[String], may_be_title: bool) -> Option<(String, String)> {
    let filled: Vec<&String> = cells.iter().filter(|cell| !cell.is_empty()).collect();
    if let [only] = filled[..] {
        return words::entry(only, may_be_title);
    }
    // A lone digit beside a longer pattern is a count of something.
    let rank = |cell: &String| {
        let (looks_like_one, is_valid) =
            (looks_like_pattern(cell), (!cell.contains(' ') || is_a_name(cell)) && is_valid(cell));
        (looks_like_one, looks_like_one && cell.len() > 1, is_valid)
    };
    let best = (0..cells.len()).rev().max_by_key(|&index| rank(&cells[index]));
    let Some(index) = best.filter(|&index| rank(&cells[index]) != (false, false, false)) else {
        // `531 Tower, high` has a comma, but no columns.
        return words::entry(&cells.join(", "), may_be_title);
    };
    Some((cells[index].clone(), name_among(cells, index).unwrap_or_default()))
}

fn name_among(cells: &[String], pattern: usize) -> Option<String> {
    let mut others = cells.iter().enumerate().filter(|(index, _)| *index != pattern).map(|(_, cell)| cell);
    others.find(|cell| cell.chars().any(|c| !c.is_ascii_digit())).cloned()
}
