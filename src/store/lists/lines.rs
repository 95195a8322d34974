//! A text that is no table. In each line, the first number is of the first column, the second of the second, and so on.

use super::columns::{counts_up, is_notation, is_pattern, props};
use super::plain::Row;
use crate::siteswap::{MAX_TEXT, library, typed, words};

/// A part of so many bytes is no longer looked through for each further word, which would take long in a book.
const LONG_PART: usize = 200;
const YEARS: std::ops::Range<u32> = 1980..2100;
/// A number before one of these, or before a word for props, is no pattern.
const UNITS: &str = "count min mins minutes minuten catches fänge throws würfe rounds runden times";

pub fn read(text: &str) -> Vec<Row> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let numbered = |line| str::split_once(line, is_gap).filter(|(number, _)| bare(number).parse::<u32>().is_ok());
    let numbering = Vec::from_iter(lines.clone().filter_map(numbered).map(|(number, _)| bare(number)));
    let is_numbered = numbering.len() > 1 && counts_up(&numbering);
    let mut rows = Vec::new();
    let mut lines = lines.map(|line| numbered(line).filter(|_| is_numbered).map_or(line, |(_, rest)| rest)).peekable();
    while let Some(line) = lines.next() {
        // `3b` is a siteswap, but above a pattern of three balls it is a heading.
        let is_counted = |next: &&str| row(next).cells.first().and_then(|cell| props(cell)) == line[..1].parse().ok();
        let is_a_heading = is_count(line) && lines.peek().is_some_and(is_counted);
        let mut row = if is_a_heading { Row::heading(line) } else { row(line) };
        // `441, 531, 423` is three entries.
        let is_a_series = row.name.is_empty() && row.cells.iter().filter(|cell| cell.len() > 1).count() > 1;
        if is_a_series && line.contains([',', ';']) && !row.cells.iter().any(|cell| is_count(cell)) {
            rows.extend(row.cells.drain(..).map(|cell| Row { cells: vec![cell], ..Row::default() }));
        } else {
            rows.push(row);
        }
    }
    // Among lines such as `3 531`, the line `4 4` has two columns too.
    let is_two_numbers = |cell: &str| cell.split(' ').count() == 2 && words::counted(cell).is_none();
    let is_a_pair = |row: &Row| row.cells.len() == 1 && is_two_numbers(&row.cells[0]);
    if rows.iter().any(|row| row.cells.len() > 1) && rows.iter().all(|row| row.cells.len() != 1 || is_a_pair(row)) {
        for row in rows.iter_mut().filter(|row| is_a_pair(row)) {
            row.cells = row.cells[0].split(' ').map(str::to_owned).collect();
        }
    }
    rows
}

/// Its cells are what could be patterns in the line.
pub fn row(line: &str) -> Row {
    let line = line.trim();
    // A line such as `version = "3"` is from some program's settings.
    if line.starts_with(['#', '/']) || line.ends_with(':') || line.contains("= \"") {
        return Row::heading(line);
    }
    let parts = parts(line);
    let mut cells = Vec::from_iter(parts.iter().map(|part| bare(part).to_owned()).filter(|part| is_notation(part)));
    // A number after the words belongs to the name, unless it turns out to be the pattern.
    let name = parts.iter().skip_while(|part| !part.contains(char::is_alphabetic) || is_notation(bare(part)));
    let name = Vec::from_iter(name.map(String::as_str)).join(" ");
    let is_whole = library::find(line).is_some() || (cells.is_empty() && is_pattern(line));
    // `4b 534` says that it is the pattern. Before other words, `5b` is a count and no pattern of eight balls.
    if let Some(counted) = cells.iter().find(|cell| words::counted(cell).is_some()) {
        cells = vec![counted.clone()];
    } else if is_whole || (cells.len() == 1 && is_count(&cells[0]) && words::counted(line).is_some()) {
        return Row { cells: vec![line.to_owned()], name: line.to_owned(), in_table: false };
    }
    if cells.is_empty() { Row::heading(line) } else { Row { cells, name, in_table: false } }
}

/// The patterns and the stretches of words in a line.
fn parts(mut line: &str) -> Vec<String> {
    let mut parts: Vec<String> = Vec::new();
    while let Some(start) = line.find(|c| !is_gap(c)) {
        let (gap, rest) = line.split_at(start);
        let (word, rest) = rest.split_at(rest.find(is_gap).unwrap_or(rest.len()));
        match parts.last_mut().filter(|before| !gap.contains('\t') && belong_together(before, gap, word, rest)) {
            Some(before) => before.extend([gap, word]),
            None => parts.push(word.to_owned()),
        }
        line = rest;
    }
    parts
}

/// Whether `word` goes on with the part `before` it. The `rest` of the line follows.
fn belong_together(before: &str, gap: &str, word: &str, rest: &str) -> bool {
    if before.len() > LONG_PART {
        return if gap.contains(';') { word.contains('=') } else { !words::has_word(word) || words::has_word(before) };
    }
    let next = rest.strip_prefix(' ').and_then(|rest| rest.split(is_gap).next()).unwrap_or_default().to_lowercase();
    let is_unit =
        |word: &str| UNITS.split(' ').any(|unit| unit == word) || (word.len() > 1 && words::prop_kind(word).is_some());
    let (last, is_spaced) = (before.rsplit(is_gap).next().unwrap_or_default(), gap.trim().is_empty());
    if is_within_a_pattern(before, gap, word) && (!is_spaced || !words::has_word(word)) {
        true
    } else if before.contains('=') && is_notation(bare(before)) {
        !gap.contains(';') && (before.contains("title=") || !word.starts_with(char::is_alphabetic))
    } else if is_notation(bare(before)) || (is_one_throw(before) && is_one_throw(word)) {
        let goes_on = (is_one_throw(last) && is_one_throw(word) && !gap.contains(';'))
            || (is_spaced && is_notation(bare(word)) && (before.ends_with([']', ')', '>']) || is_count(before)));
        (goes_on && !is_unit(&next)) || (is_spaced && is_unit(bare(word)))
    } else {
        // Words take in the numbers of "Week 2", "Tricks 2024" and "Top 10 tricks", but not that of "Cascade 3".
        let is_small = word.len() == 1 && !is_one_throw(&next) && library::find(&format!("{word} {before}")).is_none();
        let is_year = word.parse().is_ok_and(|year| YEARS.contains(&year));
        // Nor do they take in the pattern of "Monday 645 best 20", which would leave the 20 to pass for it.
        let is_like_a_pattern = word.len() > 2 && (!word.ends_with("00") || props(word).is_some());
        let is_amid_words = words::has_word(&next) && !is_count(word) && !is_like_a_pattern;
        let follows_a_word = is_spaced && last.ends_with(char::is_alphabetic);
        !is_notation(bare(word)) || is_unit(&next) || (follows_a_word && (is_small || is_year || is_amid_words))
    }
}

/// Whether the gap between the two is within brackets, as in `(4,4)`, or before a setting, as in `3;bps=4`.
pub fn is_within_a_pattern(before: &str, gap: &str, after: &str) -> bool {
    if before.len() > MAX_TEXT {
        return gap == ";" && after.contains('=');
    }
    let is_open = before.matches(['(', '[', '{', '<']).count() > before.matches([')', ']', '}', '>']).count();
    let setting = after.split_once('=').map(|(name, _)| name).filter(|name| name.chars().all(char::is_alphabetic));
    let is_a_setting = setting.is_some_and(|name| before.contains('=') || (name != "pattern" && is_pattern(before)));
    (is_open && is_notation(&format!("{before}0"))) || (gap.contains(';') && is_a_setting)
}

/// `5`, `b`, `11`, `3p` or `4.5p`.
pub fn is_one_throw(word: &str) -> bool {
    let is_a_pass = word.starts_with(|c: char| c.is_ascii_digit()) && word.contains('p') && !words::has_word(word);
    is_a_pass || matches!(word.as_bytes(), [b'0'..=b'9' | b'a' | b'b'] | [b'0'..=b'9', b':'] | [b'1', b'0'..=b'9'])
}

/// `4b`.
fn is_count(word: &str) -> bool {
    matches!(word.as_bytes(), [b'1'..=b'9', b'b' | b'c' | b'r' | b'B' | b'C' | b'R'])
}

pub fn is_gap(c: char) -> bool {
    matches!(typed::plain(c), ' ' | ',' | ';')
}

/// Without the marks that set a pattern off from its name.
pub fn bare(text: &str) -> &str {
    let text = text.trim_matches([' ', ':', '-', '–', '=', '|']);
    text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text)
}
