//! Reads a list of names and levels, as people paste or save it.

use super::Tournament;
use crate::rummy::Level;
use crate::rummy::game::Player;
use crate::siteswap::typed;

/// No list of 64 players is longer than this.
const MAX_BYTES: usize = 64 << 10;
/// Nobody has flashed more balls than this, so a higher number is no level.
const MOST_BALLS: u32 = 14;
/// The words in the title of a column of names, and in that of the levels.
const NAME_TITLES: &str = "name names namen player players spieler spielerin teilnehmer vorname nachname surname nickname";
const LEVEL_TITLES: &str = "level levels niveau stufe balls bälle flashed flash geflasht";
/// After a number these words mean balls. Before it they are an initial or a nickname.
const UNITS_OR_NAMES: [&str; 2] = ["b", "flash"];

#[derive(Clone, Debug, PartialEq)]
pub struct RosterLine {
    pub name: String,
    pub level: Option<Level>,
}

/// Why a list cannot be read. A string is the line or the name that is at fault.
#[derive(Clone, Debug, PartialEq)]
pub enum RosterError {
    Empty,
    NotText,
    TooLong,
    NoName(String),
    LongName(String),
    NoLevel(String),
    SeveralNumbers(String),
    Twice(String),
}

pub fn read(text: &str) -> Result<Vec<RosterLine>, RosterError> {
    if text.contains('\0') {
        return Err(RosterError::NotText);
    }
    if text.len() > MAX_BYTES {
        return Err(RosterError::TooLong);
    }
    let mut rows = rows(text);
    if let Some(titles) = rows.first().filter(|cells| is_header(cells)).cloned() {
        rows = rows[1..]
            .iter()
            .map(|cells| wanted_cells(&titles, cells))
            .collect();
    }
    rows.retain(|cells| cells.iter().any(|cell| !cell.is_empty()));
    if rows.len() > *Tournament::PLAYERS.end() {
        return Err(RosterError::TooLong);
    }

    let has_numbered_names = has_numbered_names(&rows);
    let mut lines = Vec::<RosterLine>::new();
    for cells in &rows {
        let line = read_row(cells, has_numbered_names)?;
        if lines
            .iter()
            .any(|other| other.name.to_lowercase() == line.name.to_lowercase())
        {
            return Err(RosterError::Twice(line.name));
        }
        lines.push(line);
    }
    if lines.is_empty() {
        Err(RosterError::Empty)
    } else {
        Ok(lines)
    }
}

/// Splits the text into one row of cells for each player.
fn rows(text: &str) -> Vec<Vec<String>> {
    let text = text.trim().replace("\r\n", "\n").replace('\r', "\n");

    let mut rows = Vec::new();
    // Each line is read by itself, so that a stray quotation mark cannot swallow the next.
    // A line that only ends in a colon is a heading.
    for line in text
        .lines()
        .filter(|line| !line.trim_end_matches([' ', '\t', ';', ',']).ends_with(':'))
    {
        let delimiter = [b'\t', b';']
            .into_iter()
            .find(|delimiter| line.as_bytes().contains(delimiter))
            .unwrap_or(b',');
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .delimiter(delimiter)
            .from_reader(line.as_bytes());
        rows.extend(
            reader
                .records()
                .flatten()
                .map(|cells| Vec::from_iter(cells.iter().map(typed::name))),
        );
    }
    rows.retain(|cells| cells.iter().any(|cell| !cell.is_empty()));

    // A single line may list several players, as in "Ann 5, Ben 7" or "Ann, 5, Ben, 7".
    let [cells] = &rows[..] else { return rows };
    let mut players = Vec::<Vec<String>>::new();
    for cell in cells {
        match players.last_mut() {
            Some(player) if number_in(cell).is_some() => player.push(cell.clone()),
            _ => players.push(vec![cell.clone()]),
        }
    }
    players
}

fn has_word(cell: &str, words: &str) -> bool {
    let cell = cell.to_lowercase();
    cell.split(|letter: char| !letter.is_alphabetic())
        .any(|word| words.split(' ').any(|known| known == word))
}

fn is_header(cells: &[String]) -> bool {
    let is_title = |cell: &String| {
        has_word(cell, NAME_TITLES) && !cell.contains(|sign: char| sign.is_ascii_digit())
    };
    cells.iter().any(is_title) && cells.iter().all(|cell| number_in(cell).is_none())
}

/// Keeps the cells whose titles say that they hold a name or a level.
fn wanted_cells(titles: &[String], cells: &[String]) -> Vec<String> {
    if titles.len() == 1 {
        return cells.to_vec();
    }
    let is_wanted = |title: &String| has_word(title, NAME_TITLES) || has_word(title, LEVEL_TITLES);
    titles
        .iter()
        .zip(cells)
        .filter(|(title, _)| is_wanted(title))
        .map(|(_, cell)| cell.clone())
        .collect()
}

/// Reads a cell that holds nothing but a number, as in `5`, `5.0`, `(5)`, `5 balls` or `level 5`.
fn number_in(cell: &str) -> Option<u32> {
    let cell = String::from_iter(cell.chars().map(typed::plain)).to_lowercase();
    let first_word = cell.split_whitespace().next()?;
    if UNITS_OR_NAMES.contains(&first_word.trim_end_matches(':')) {
        return None;
    }
    let is_word = |word: &&str| *word == "b" || has_word(word, LEVEL_TITLES);
    let mut words = cell.split([' ', '(', ')', ':']).filter(|word| {
        !word.is_empty() && (word.contains(|sign: char| sign.is_ascii_digit()) || !is_word(word))
    });
    let (Some(number), None) = (words.next(), words.next()) else {
        return None;
    };
    let digits = number.trim_end_matches(['b', '+', '.', '?']);
    digits
        .strip_suffix(".0")
        .or(digits.strip_suffix(",0"))
        .unwrap_or(digits)
        .parse()
        .ok()
}

/// Splits a text such as `Ann 5` or `Ann - level 5` into the name and the number.
fn split_number(text: &str) -> Option<(&str, u32)> {
    let mut gaps = text
        .match_indices([' ', '(', ':', ','])
        .map(|(index, _)| index);
    let (index, number) =
        gaps.find_map(|index| Some((index, number_in(text[index..].trim_start_matches(','))?)))?;
    Some((
        text[..index].trim_end_matches([' ', '-', '–', '—', ':', ',']),
        number,
    ))
}

/// Takes a bullet or a number such as `1.` off the start of a line.
fn without_bullet(text: &str) -> &str {
    let after_digits = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let bullets: &[&str] = if after_digits.len() < text.len() {
        &[".", ")"]
    } else {
        &["- ", "– ", "* ", "•"]
    };
    bullets
        .iter()
        .find_map(|bullet| after_digits.strip_prefix(bullet))
        .unwrap_or(text)
        .trim_start()
}

/// Takes a remark in brackets off the end of a line, if a level stands before it.
fn without_remark(text: &str) -> &str {
    match text.rsplit_once('(') {
        Some((before, _)) if text.ends_with(')') && split_number(before.trim_end()).is_some() => {
            before.trim_end()
        }
        _ => text,
    }
}

/// Whether the numbers after the names tell players apart, as in "Player 1" and "Player 2".
fn has_numbered_names(rows: &[Vec<String>]) -> bool {
    let single_cells = rows
        .iter()
        .filter(|cells| cells.iter().filter(|cell| !cell.is_empty()).count() == 1);
    let numbered =
        Vec::from_iter(single_cells.filter_map(|cells| split_number(without_bullet(&cells[0]))));
    numbered.len() > 2 && numbered.iter().all(|(name, _)| *name == numbered[0].0)
}

fn read_row(cells: &[String], has_numbered_names: bool) -> Result<RosterLine, RosterError> {
    let whole = || cells.join(", ");
    let mut cells = Vec::from_iter(
        cells
            .iter()
            .filter(|cell| !cell.is_empty() && !cell.contains('@')),
    );
    // A number before the name counts the rows, unless it is the only one.
    let numbers = cells
        .iter()
        .filter(|cell| number_in(cell).is_some())
        .count();
    if numbers > 1 && number_in(cells[0]).is_some() {
        cells.remove(0);
    }
    let (numbers, words): (Vec<&String>, Vec<&String>) = cells
        .into_iter()
        .partition(|cell| number_in(cell).is_some());
    let words = Vec::from_iter(words.into_iter().map(String::as_str)).join(" ");
    let name = without_remark(without_bullet(&words));
    let (name, number) = match (&numbers[..], split_number(name)) {
        ([], Some((name, number))) if !has_numbered_names => (name, Some(number)),
        ([], _) => (name, None),
        ([number], _) => (name, number_in(number)),
        _ => return Err(RosterError::SeveralNumbers(whole())),
    };
    let has_range = |word: &str| {
        word.split_once(['-', '–', '/'])
            .is_some_and(|(from, to)| number_in(from).is_some() && number_in(to).is_some())
    };
    if name.split(' ').any(has_range) {
        return Err(RosterError::NoLevel(whole()));
    }
    if name.is_empty() {
        return Err(RosterError::NoName(whole()));
    }
    if name.chars().count() > Player::LONGEST_NAME {
        return Err(RosterError::LongName(name.to_owned()));
    }
    let level = |balls: u32| {
        Level::new(balls)
            .filter(|_| balls <= MOST_BALLS)
            .ok_or(RosterError::NoLevel(whole()))
    };
    Ok(RosterLine {
        name: name.to_owned(),
        level: number.map(level).transpose()?,
    })
}
