//! A text as rows of cells, as spreadsheets, editors and Markdown save them.

use super::words::{is_one_throw, looks_like_pattern};
use crate::repertoire;
use crate::siteswap::{link, typed};

pub const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// A quote that is not closed within so many bytes was only a quote.
const LONGEST_CELL: usize = 2000;

/// The lines, but a line break within a quoted cell does not end its row.
pub fn rows(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (mut at, mut starts_cell) = (0, true);
        while let Some(next) = text[at..].chars().next().filter(|next| !matches!(next, '\n' | '\r')) {
            at += if starts_cell { quoted(&text[at..]).unwrap_or(next.len_utf8()) } else { next.len_utf8() };
            starts_cell = SEPARATORS.contains(&next) || (starts_cell && next == ' ');
        }
        let row = (!text.is_empty()).then(|| text[..at].trim_matches(|c| typed::plain(c) == ' ' && c != '\t'));
        text = text.get(at + 1..).unwrap_or_default();
        row
    })
}

/// The bytes of the quoted cell with which `text` starts.
fn quoted(text: &str) -> Option<usize> {
    let (bytes, mut at) = (text.strip_prefix('"')?.as_bytes(), 0);
    loop {
        at += bytes.get(at..bytes.len().min(LONGEST_CELL))?.iter().position(|&byte| byte == b'"')? + 1;
        if bytes.get(at) != Some(&b'"') {
            let next = bytes[at..].iter().take(40).find(|&&byte| byte != b' ');
            return next.is_none_or(|next| b",;\t\r\n".contains(next)).then_some(at + 1);
        }
        at += 1;
    }
}

/// Without its bullet, its number, its tick box, and Markdown's marks for code and bold type.
pub fn unmarked(row: &str) -> String {
    let is_marker = |word: &str| {
        ["-", "*", "+", "•", "–", "·", "◦", ">"].contains(&word)
            || word.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u32>().is_ok())
    };
    let marked = row.split_once(|c| typed::plain(c) == ' ').filter(|(marker, _)| is_marker(marker));
    let row = marked.map_or(row, |(_, rest)| rest.trim_start());
    let row = ["[ ] ", "[x] ", "[X] "].iter().find_map(|tick| row.strip_prefix(tick)).unwrap_or(row);
    let row = row.replace('`', "");
    if row.matches("**").count() >= 2 { row.replace("**", "") } else { row }
}

/// The cells of a row of a Markdown table; none in the rule under its head.
pub fn of_table(row: &str) -> Option<Vec<String>> {
    let is_passing = row.contains('<') || link::has_settings(row);
    let inside = row.strip_prefix('|').or((row.contains(" | ") && !is_passing).then_some(row))?;
    if row.chars().all(|c| "|-: ".contains(c)) {
        return Some(Vec::new());
    }
    let inside = inside.replace("\\|", "\0");
    Some(split(inside.trim_end_matches('|'), '|').iter().map(|cell| cell.replace('\0', "|")).collect())
}

/// A name may hold any of the separators, so the one that sets a pattern free wins.
pub fn guessed(row: &str) -> Vec<String> {
    let frees_a_pattern =
        |cells: &[String]| cells.iter().any(|cell| looks_like_pattern(cell) && repertoire::read(cell).is_ok());
    let separators = SEPARATORS.into_iter().filter(|&separator| separator == ',' || row.contains(separator));
    let ways = separators.map(|separator| rejoined(split(row, separator), separator));
    ways.max_by_key(|cells| (cells.len() > 1 && frees_a_pattern(cells), cells.len() > 1)).unwrap_or_default()
}

/// Not within quotes, and a comma or a bar not within brackets.
pub fn split(mut row: &str, separator: char) -> Vec<String> {
    let (opening, closing) = if separator == '|' { ("<", ">") } else { ("([{", ")]}") };
    // A name may open a bracket and never close it.
    let has_brackets = row.matches(|c| opening.contains(c)).count() <= row.matches(|c| closing.contains(c)).count();
    let (mut cells, mut depth, mut is_blank) = (vec![String::new()], 0, true);
    while let Some(next) = row.chars().next() {
        let last = cells.len() - 1;
        if let Some(length) = is_blank.then(|| quoted(row)).flatten() {
            cells[last] = row[1..length - 1].replace("\"\"", "\"").replace(['\r', '\n'], " ");
            (row, is_blank) = (&row[length..], false);
            continue;
        }
        depth += i32::from(opening.contains(next)) - i32::from(closing.contains(next));
        let ends = next == separator && (depth <= 0 || !has_brackets || !matches!(next, ',' | '|'));
        if ends {
            cells.push(String::new())
        } else {
            cells[last].push(next)
        }
        (row, is_blank) = (&row[next.len_utf8()..], ends || (is_blank && next == ' '));
    }
    cells
        .iter()
        .map(|cell| Vec::from_iter(cell.split(' ').filter(|word| !word.is_empty())).join(" ").trim().to_owned())
        .collect()
}

/// The separator may also be part of a pattern: `5,3,1`, or `pattern=531;bps=4`.
pub fn rejoined(pieces: Vec<String>, separator: char) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    let (mut after_throw, mut after_pattern) = (false, false);
    for piece in pieces {
        let continues = match separator {
            ';' => {
                piece.contains('=') && (after_pattern || link::split(&piece).0.is_empty() && !piece.contains("jml="))
            }
            ',' => after_throw && is_one_throw(piece.split(' ').next().unwrap_or_default()),
            _ => false,
        };
        (after_throw, after_pattern) =
            (is_one_throw(&piece), looks_like_pattern(&piece) || super::words::is_a_name(&piece));
        match cells.last_mut().filter(|_| continues) {
            Some(before) => before.extend([separator].into_iter().chain(piece.chars())),
            None => cells.push(piece),
        }
    }
    cells
}
