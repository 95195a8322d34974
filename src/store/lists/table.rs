//! Reading a list whose rows all have the same separator: CSV, or a Markdown table.

use super::columns::{ColumnRole, SAMPLE_ROWS, is_notation, is_pattern, prop_count};
use super::lines::{self, is_one_throw, is_within_a_pattern};
use super::row::ListRow;

/// A header is looked for within this many rows from the top.
const HEADER_ROWS: usize = 20;
/// The separators that a table can have, in the order in which they are tried.
const SEPARATORS: [char; 4] = ['\t', '|', ';', ','];

/// Returns the header's titles, if there is a header, and the other rows. Returns `None` if the
/// text is not a table.
pub fn read(text: &str) -> Option<(Vec<String>, Vec<ListRow>)> {
    let occurs =
        |&separator: &char| text.contains(separator) && (separator != '|' || text.contains("| "));
    SEPARATORS
        .into_iter()
        .filter(occurs)
        .find_map(|separator| read_with(text, separator))
}

/// Reads the text as a table with this separator, unless its first rows do not look like one.
fn read_with(text: &str, separator: char) -> Option<(Vec<String>, Vec<ListRow>)> {
    let is_comment = |cells: &[String]| cells[0].starts_with(['#', '/']);
    let sample = Vec::from_iter(records(text, separator).take(SAMPLE_ROWS));
    let header = find_header(&sample);
    let body = sample[header.map_or(0, |at| at + 1)..]
        .iter()
        .filter(|cells| !is_comment(cells));
    let (split, unsplit): (Vec<_>, Vec<_>) = body.partition(|cells| cells.len() > 1);
    let unsplit_with_digits = unsplit
        .iter()
        .filter(|cells| cells[0].contains(|c: char| c.is_ascii_digit()))
        .count();
    if split.len() <= unsplit_with_digits || (header.is_none() && !is_grid(&split)) {
        return None;
    }
    let mut rows = Vec::new();
    for (index, cells) in records(text, separator).enumerate() {
        // A header without any known title is kept, as a heading.
        if Some(index) == header
            && cells
                .iter()
                .any(|cell| ColumnRole::of(cell) != ColumnRole::Unknown)
        {
            continue;
        }
        let is_above_body = header.is_some_and(|at| index <= at);
        let row = if is_above_body || is_comment(&cells) {
            ListRow::heading(&cells.join(" "))
        } else if cells.len() == 1 {
            lines::read_row(&cells[0])
        } else {
            ListRow {
                cells,
                name: String::new(),
                in_table: true,
            }
        };
        rows.push(row);
    }
    let titles = header.map(|at| sample[at].clone()).unwrap_or_default();
    Some((titles, rows))
}

/// Returns the cells of each row that is not blank. A separator within a pattern, as in `(4,4)` and
/// `3;bps=4`, ends no cell.
fn records(text: &str, separator: char) -> impl Iterator<Item = Vec<String>> {
    // A quote that is never closed would swallow all later rows.
    let has_quotes = text.matches('"').count().is_multiple_of(2);
    let gap = separator.to_string();
    let mut reader = csv::ReaderBuilder::new();
    reader
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .quoting(has_quotes);
    let rows = reader
        .from_reader(text.as_bytes())
        .into_records()
        .flatten()
        .map(move |record| {
            let mut cells: Vec<String> = Vec::new();
            for field in &record {
                // Some programs save 531 as 531.0.
                let whole = field
                    .strip_suffix(".0")
                    .filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()));
                let field = Vec::from_iter(whole.unwrap_or(field).split_whitespace()).join(" ");
                match cells.last_mut() {
                    Some(before)
                        if separator != '\t' && is_within_a_pattern(before, &gap, &field) =>
                    {
                        before.extend([gap.as_str(), &field])
                    }
                    _ => cells.push(field),
                }
            }
            cells
        });
    rows.filter(|cells| count_filled(cells) > 0)
}

fn count_filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}

/// Finds the header: the row of words that has the most known titles. It needs one such title, but
/// two if it is below an entry, and none if it is just above the first entry and equally long.
fn find_header(rows: &[Vec<String>]) -> Option<usize> {
    let has_numbers = |cells: &Vec<String>| cells.iter().any(|cell| is_notation(cell));
    let first_entry = rows
        .iter()
        .position(|cells| is_pattern(&cells[0]) || has_numbers(cells))
        .unwrap_or(usize::MAX);
    let known_titles = |at: usize| {
        rows[at]
            .iter()
            .filter(|cell| ColumnRole::of(cell) != ColumnRole::Unknown)
            .count()
    };
    let is_header = |&at: &usize| {
        let heads_first_entry = at + 1 == first_entry
            && rows[at].len() == rows[first_entry].len()
            && !rows[at][0].starts_with('#');
        let needed_titles = if at < first_entry { 1 } else { 2 };
        count_filled(&rows[at]) > 1
            && !has_numbers(&rows[at])
            && (heads_first_entry || known_titles(at) >= needed_titles)
    };
    // The rows are reversed so that the topmost one wins a tie.
    (0..rows.len().min(HEADER_ROWS))
        .rev()
        .filter(is_header)
        .max_by_key(|&at| known_titles(at))
}

/// Whether rows without a header are alike enough for a table: equally long, and with a column that
/// has numbers in each.
fn is_grid(rows: &[&Vec<String>]) -> bool {
    let is_an_entry = |cells: &[String]| {
        count_filled(cells) > 1 && cells.concat().contains(|c: char| c.is_ascii_digit())
    };
    let rows = Vec::from_iter(rows.iter().filter(|cells| is_an_entry(cells)));
    let Some(width) = rows.first().map(|cells| cells.len()) else {
        return false;
    };
    // Neither `Tower,5,3,1` nor a lone `441, 531` has columns.
    let has_commas_in_a_pattern = |cells: &[String]| {
        let throws = Vec::from_iter(
            cells
                .iter()
                .map(String::as_str)
                .filter(|cell| is_one_throw(cell)),
        );
        throws.len() > 2 && prop_count(&throws.join(",")).is_some()
    };
    let is_one_row_of_numbers = rows.len() == 1 && rows[0].iter().all(|cell| is_notation(cell));
    rows.iter().all(|cells| cells.len() == width)
        && (0..width).any(|column| rows.iter().all(|cells| is_notation(&cells[column])))
        && !rows.iter().all(|cells| has_commas_in_a_pattern(cells))
        && !is_one_row_of_numbers
}

/// Joins cells again in a row that has more than the header's `width`. Such a row has unquoted
/// commas, either in its pattern, which belongs in `column`, or in words before that.
pub fn rejoin_extra_cells(cells: &mut Vec<String>, column: usize, width: usize) {
    let length = cells
        .iter()
        .rposition(|cell| !cell.is_empty())
        .map_or(0, |last| last + 1);
    if length <= width || column >= width {
        return;
    }
    let extra = length - width;
    let all_from = |start: usize, test: fn(&str) -> bool| {
        cells[start..=start + extra].iter().all(|cell| test(cell))
    };
    let start = if all_from(column, is_one_throw) {
        Some(column)
    } else {
        (0..column).find(|&start| all_from(start, |cell| !is_notation(cell)))
    };
    if let Some(start) = start {
        let joined = cells[start..=start + extra].join(", ");
        cells.splice(start..=start + extra, [joined]);
    }
}
