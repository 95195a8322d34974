//! A text whose rows all have the same separator: CSV, or a table of Markdown.

use super::columns::{ColumnRole, SAMPLE, is_notation, is_pattern, props};
use super::lines::{self, is_one_throw, is_within_a_pattern};
use super::plain::Row;

/// A header stands within so many rows from the top.
const HEADER_ROWS: usize = 20;

/// The header's titles, if there is one, and the other rows. None if the text is no table.
pub fn read(text: &str) -> Option<(Vec<String>, Vec<Row>)> {
    let mut separators =
        ['\t', '|', ';', ','].into_iter().filter(|&own| text.contains(own) && (own != '|' || text.contains("| ")));
    separators.find_map(|separator| {
        let sample = Vec::from_iter(records(text, separator).take(SAMPLE));
        let header = header(&sample);
        let body = sample[header.map_or(0, |at| at + 1)..].iter().filter(|cells| !cells[0].starts_with(['#', '/']));
        let (split, whole): (Vec<_>, Vec<_>) = body.partition(|cells| cells.len() > 1);
        let unsplit = whole.iter().filter(|cells| cells[0].contains(|c: char| c.is_ascii_digit())).count();
        if split.len() <= unsplit || (header.is_none() && !is_grid(&split)) {
            return None;
        }
        let row = |(index, cells): (usize, Vec<String>)| match cells.len() {
            _ if Some(index) == header && cells.iter().any(|cell| ColumnRole::of(cell) != ColumnRole::Unknown) => None,
            _ if Some(index) <= header || cells[0].starts_with(['#', '/']) => Some(Row::heading(&cells.join(" "))),
            1 => Some(lines::row(&cells[0])),
            _ => Some(Row { cells, name: String::new(), in_table: true }),
        };
        let titles = header.map(|at| sample[at].clone()).unwrap_or_default();
        Some((titles, records(text, separator).enumerate().filter_map(row).collect()))
    })
}

/// The rows that are not blank. A separator within a pattern, as in `(4,4)` and `3;bps=4`, ends no cell.
fn records(text: &str, separator: char) -> impl Iterator<Item = Vec<String>> {
    // A quote that is never closed would swallow all later rows.
    let has_quotes = text.matches('"').count().is_multiple_of(2);
    let gap = separator.to_string();
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator as u8).has_headers(false).flexible(true).quoting(has_quotes);
    let rows = reader.from_reader(text.as_bytes()).into_records().flatten().map(move |record| {
        let mut cells: Vec<String> = Vec::new();
        for piece in &record {
            // Some programs save 531 as 531.0.
            let whole = piece.strip_suffix(".0").filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()));
            let piece = Vec::from_iter(whole.unwrap_or(piece).split_whitespace()).join(" ");
            match cells.last_mut().filter(|before| separator != '\t' && is_within_a_pattern(before, &gap, &piece)) {
                Some(before) => before.extend([gap.as_str(), &piece]),
                None => cells.push(piece),
            }
        }
        cells
    });
    rows.filter(|cells| filled(cells) > 0)
}

fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}

/// The row of words that has the most titles that we know. Below an entry it needs two, and just above the first none.
fn header(rows: &[Vec<String>]) -> Option<usize> {
    let has_numbers = |cells: &Vec<String>| cells.iter().any(|cell| is_notation(cell));
    let first = rows.iter().position(|cells| is_pattern(&cells[0]) || has_numbers(cells)).unwrap_or(usize::MAX);
    let titles = |at: usize| rows[at].iter().filter(|cell| ColumnRole::of(cell) != ColumnRole::Unknown).count();
    let is_header = |&at: &usize| {
        let is_above_its_like = at + 1 == first && rows[at].len() == rows[first].len() && !rows[at][0].starts_with('#');
        filled(&rows[at]) > 1
            && !has_numbers(&rows[at])
            && (is_above_its_like || titles(at) >= if at < first { 1 } else { 2 })
    };
    (0..rows.len().min(HEADER_ROWS)).rev().filter(is_header).max_by_key(|&at| titles(at))
}

/// Without a header, the rows must be alike: equally long, and with a column that has numbers in each.
fn is_grid(rows: &[&Vec<String>]) -> bool {
    let is_an_entry = |cells: &[String]| filled(cells) > 1 && cells.concat().contains(|c: char| c.is_ascii_digit());
    let rows = Vec::from_iter(rows.iter().filter(|cells| is_an_entry(cells)));
    let Some(width) = rows.first().map(|cells| cells.len()) else { return false };
    // Neither `Tower,5,3,1` nor a lone `441, 531` has columns.
    let has_commas_in_a_pattern = |cells: &[String]| {
        let throws = Vec::from_iter(cells.iter().map(String::as_str).filter(|cell| is_one_throw(cell)));
        throws.len() > 2 && props(&throws.join(",")).is_some()
    };
    let is_one_row_of_numbers = rows.len() == 1 && rows[0].iter().all(|cell| is_notation(cell));
    rows.iter().all(|cells| cells.len() == width)
        && (0..width).any(|column| rows.iter().all(|cells| is_notation(&cells[column])))
        && !rows.iter().all(|cells| has_commas_in_a_pattern(cells))
        && !is_one_row_of_numbers
}

/// A row with more cells than the header has commas that lack their quotes: in its pattern, or in words before that.
pub fn fit(cells: &mut Vec<String>, column: usize, width: usize) {
    let length = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    let Some(extra) = length.checked_sub(width).filter(|&extra| extra > 0 && column < width) else { return };
    let all = |start: usize, is: fn(&str) -> bool| cells[start..=start + extra].iter().all(|cell| is(cell));
    let start = if all(column, is_one_throw) {
        Some(column)
    } else {
        (0..column).find(|&start| all(start, |cell| !is_notation(cell)))
    };
    if let Some(start) = start {
        let joined = cells[start..=start + extra].join(", ");
        cells.splice(start..=start + extra, [joined]);
    }
}
