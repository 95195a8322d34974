//! Plain text: a pattern on each line and perhaps a name, as editors and spreadsheets save it.
//!
//! Letters are throws too, so every word could be read as a pattern. What counts as one here has
//! a digit or a bracket in it, or stands alone and can be juggled.

use super::{Entry, List, ListError};
use crate::siteswap::{self, Pattern, link, typed};

const COLUMN_NAMES: [&str; 6] = ["pattern", "patterns", "siteswap", "muster", "name", "title"];

pub fn read(text: &str) -> Result<List, ListError> {
    let mut list = List::default();
    let mut pattern_column = None;
    for line in text.split(['\n', '\r']).map(|line| line.trim_matches(|c| typed::plain(c) == ' ' && c != '\t')) {
        let cells = cells(line);
        let is_named = |cell: &String, names: &[&str]| names.contains(&cell.to_lowercase().as_str());
        if cells.iter().all(String::is_empty) || line.starts_with("sep=") {
            continue;
        } else if let Some(comment) = line.strip_prefix('#').or(line.strip_prefix("//")) {
            list.push_heading(comment.trim_start_matches('#'));
        } else if cells.iter().any(|cell| is_named(cell, &COLUMN_NAMES))
            && !cells.iter().any(|cell| looks_like_pattern(cell))
        {
            pattern_column =
                cells.iter().position(|cell| is_named(cell, &COLUMN_NAMES[..4])).filter(|_| cells.len() > 1);
        } else if pattern_column.is_none() && is_row_of_patterns(&cells) {
            cells.iter().filter(|cell| !cell.is_empty()).try_for_each(|pattern| list.push(Entry::new("", pattern)))?;
        } else if let Some((pattern, name)) = entry(&cells, pattern_column, list.entries.is_empty()) {
            list.push(Entry::new(&name, &pattern))?;
        } else {
            list.push_heading(cells.join(" ").trim());
        }
    }
    Ok(list)
}

/// Without comments. A line that is too long for one pattern counts once for each of its cells.
pub fn filled_lines(text: &str) -> usize {
    let lines =
        text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(['#', '/']));
    lines
        .map(|line| if line.len() > siteswap::MAX_TEXT { line.split_terminator([',', ';', '\t']).count() } else { 1 })
        .sum()
}

/// A name may hold any of the separators, so the one that sets a pattern free wins.
fn cells(line: &str) -> Vec<String> {
    let frees_a_pattern =
        |cells: &[String]| cells.iter().any(|cell| looks_like_pattern(cell) && siteswap::read(cell).is_ok());
    let ways = [',', ';', '\t']
        .into_iter()
        .filter(|&separator| separator == ',' || line.contains(separator))
        .map(|separator| split(line, separator));
    ways.max_by_key(|cells| (cells.len() > 1 && frees_a_pattern(cells), cells.len() > 1)).unwrap_or_default()
}

/// Not within quotes, and a comma not within brackets.
fn split(line: &str, separator: char) -> Vec<String> {
    let (mut cells, mut quoted, mut depth) = (vec![String::new()], false, 0);
    let mut characters = line.chars().peekable();
    while let Some(c) = characters.next() {
        let last = cells.len() - 1;
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        match c {
            '"' if quoted && characters.next_if_eq(&'"').is_some() => cells[last].push('"'),
            '"' if quoted || cells[last].trim().is_empty() => quoted = !quoted,
            c if c == separator && !quoted && (depth <= 0 || c != ',') => cells.push(String::new()),
            c => cells[last].push(c),
        }
    }
    rejoin(cells.iter().map(|cell| cell.trim()), separator)
}

/// The separator may also be part of a pattern: `5,3,1`, or `pattern=531;bps=4`.
fn rejoin<'a>(pieces: impl Iterator<Item = &'a str>, separator: char) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    let mut after_throw = false;
    for piece in pieces {
        let first_word = piece.split(' ').next().unwrap_or_default();
        let continues = |before: &String| match separator {
            ';' => piece.contains('=') && (link::has_settings(before) || looks_like_pattern(before)),
            ',' => after_throw && is_one_throw(first_word),
            _ => false,
        };
        match cells.last_mut().filter(|before| continues(before)) {
            Some(before) => before.extend([separator].into_iter().chain(piece.chars())),
            None => cells.push(piece.to_owned()),
        }
        after_throw = is_one_throw(piece);
    }
    cells
}

fn is_one_throw(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0'..=b'9' | b'a' | b'b'] | [b'1', b'0'..=b'9'])
}

fn is_valid(text: &str) -> bool {
    siteswap::read(text).is_ok_and(|reading| Pattern::new(reading.sequence).is_ok())
}

fn looks_like_pattern(text: &str) -> bool {
    let digits = text.chars().map(typed::plain).filter(char::is_ascii_digit).count();
    link::has_settings(text)
        || (digits > 0
            && (text.starts_with(['(', '[', '{', '<'])
                || 2 * digits >= text.chars().filter(|c| c.is_alphanumeric()).count()))
}

/// `441, 531, 423`. A single digit beside a pattern is more likely its number of balls.
fn is_row_of_patterns(cells: &[String]) -> bool {
    let different: std::collections::BTreeSet<&String> = cells.iter().filter(|cell| !cell.is_empty()).collect();
    different.len() > 1
        && different.iter().all(|cell| cell.len() > 1 && looks_like_pattern(cell) && !cell.contains(' '))
}

/// The pattern and the name in a line's cells. None for a title or a heading.
fn entry(cells: &[String], column: Option<usize>, may_be_title: bool) -> Option<(String, String)> {
    let filled: Vec<&String> = cells.iter().filter(|cell| !cell.is_empty()).collect();
    if let [only] = filled[..] {
        return in_words(only, may_be_title);
    }
    let rank = |cell: &String| (looks_like_pattern(cell), !cell.contains(' ') && is_valid(cell));
    let best = (0..cells.len())
        .rev()
        .max_by_key(|&index| rank(&cells[index]))
        .filter(|&index| rank(&cells[index]) != (false, false));
    let Some(index) = column.filter(|&column| cells.get(column).is_some_and(|cell| !cell.is_empty())).or(best) else {
        // `531 Tower, high` has a comma, but no columns.
        return in_words(&cells.join(", "), may_be_title);
    };
    let name = cells.iter().enumerate().find(|(other, cell)| *other != index && !cell.is_empty());
    Some((cells[index].clone(), name.map(|(_, name)| name.clone()).unwrap_or_default()))
}

fn in_words(line: &str, may_be_title: bool) -> Option<(String, String)> {
    if line.starts_with('<') || (line.contains('=') && !line.contains("://") && !line.contains(" = ")) {
        return Some((line.to_owned(), String::new()));
    }
    let mut words: Vec<&str> = line.split(|c| typed::plain(c) == ' ').filter(|word| !word.is_empty()).collect();
    // A bullet, or the number of a numbered list.
    let is_marker = |word: &str| {
        ["-", "*", "•"].contains(&word)
            || word.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u32>().is_ok())
    };
    words.drain(..usize::from(words.len() > 1 && is_marker(words[0])));
    let trimmed = |words: &[&str]| words.join(" ").trim_matches([' ', ':', '-', '–', '=']).to_owned();
    let (&first, &last) = words.first().zip(words.last())?;

    if line.ends_with(':') {
        None
    } else if looks_like_pattern(first)
        || (is_one_throw(first) && words.get(1).is_some_and(|second| is_one_throw(second)))
    {
        // `5 3 1` and `[53] 22` go on; in `441 3 balls` the name has begun.
        let goes_on = |pair: &[&str]| {
            (is_one_throw(pair[0]) && is_one_throw(pair[1]))
                || (looks_like_pattern(pair[1]) && pair[0].ends_with([']', ')', ',']))
        };
        let length = 1 + words.windows(2).take_while(|pair| goes_on(pair)).count();
        let (pattern, name) = (trimmed(&words[..length]), trimmed(&words[length..]));
        // In "4 ball fountain" the digit belongs to the name too; at the top, that is a title.
        let counts_balls = ["ball", "bäll"].iter().any(|word| name.to_lowercase().starts_with(word));
        (!(counts_balls && may_be_title)).then(|| (pattern, if counts_balls { words.join(" ") } else { name }))
    } else if words.len() > 1 && last.len() == 1 && !line.contains(':') {
        // "Week 2".
        None
    } else if looks_like_pattern(last) && (line.contains(':') || (is_valid(last) && !may_be_title)) {
        Some((last.to_owned(), trimmed(&words[..words.len() - 1])))
    } else if words.len() == 1 && is_valid(first) && first == first.to_lowercase() {
        Some((first.to_owned(), String::new()))
    } else {
        // Further down, a line with a digit in it was probably meant as a pattern.
        (!may_be_title && line.contains(|c: char| c.is_ascii_digit())).then(|| (line.to_owned(), String::new()))
    }
}
