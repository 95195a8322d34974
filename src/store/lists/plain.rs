//! A list as editors and spreadsheets save it. Its shape is decided once, and every row is then read in that way.

use super::columns::{self, ColumnRole};
use super::{List, ListEntry, ListError, Unshowable, filled_lines, groups, lines, table};
use crate::patterns::PatternError;
use crate::siteswap::{Problem, library, link, typed, words};

/// A text with more lines than this for each pattern in it is about something else.
const MOST_LINES: usize = 6;
/// The same for entries that are only words or settings.
const MOST_OTHERS: usize = 3;

#[derive(Default)]
pub struct Row {
    /// A heading has none.
    pub cells: Vec<String>,
    /// The words of a heading, or of a line that is not of a table.
    pub name: String,
    pub in_table: bool,
}

impl Row {
    pub fn heading(text: &str) -> Self {
        Self { name: text.trim_start_matches(['#', '/']).to_owned(), ..Self::default() }
    }
}

/// `asked` is the number or the title of the column with the patterns, if the user has said which it is.
pub fn read(text: &str, asked: Option<&str>) -> Result<List, ListError> {
    let lines = text.split(['\n', '\r']).filter(|line| !line.starts_with("sep="));
    let text = Vec::from_iter(lines.map(unmarked).map(groups::spread)).join("\n");
    let (titles, rows) = table::read(&text).unwrap_or_else(|| (Vec::new(), lines::read(&text)));
    let is_table = rows.iter().any(|row| row.in_table);
    let cells = rows.iter().filter(|row| row.in_table == is_table).map(|row| &row.cells[..]);
    let mut column = columns::choose(&titles, cells, asked)?;
    let (mut list, title) = (List::default(), titles.get(column).filter(|title| !title.is_empty()));
    let mut roles = Vec::from_iter(titles.iter().map(|title| ColumnRole::of(title)));
    let is_named = asked.is_some() || roles.get(column) >= Some(&ColumnRole::Pattern);
    // What a heading such as "4 balls" says of the lines under it.
    let mut count = None;
    for Row { cells, name, in_table } in rows {
        if cells.is_empty() {
            count = words::counted(&format!("{name} tricks")).map(|(count, _)| count.props);
            list.push_heading(&name);
        } else if !in_table {
            let pattern = cells.get(if is_table { 0 } else { column }).map_or("", String::as_str);
            let name = name.strip_suffix(pattern).filter(|rest| !rest.is_empty()).unwrap_or(&name);
            let name = lines::bare(name);
            list.push(with_props(name, pattern, count).unwrap_or_else(|| named(name, pattern)))?;
        } else if let Some(at) = cells.iter().position(|cell| Some(cell) == title) {
            // The header stands here again, perhaps in another order.
            (column, roles) = (at, cells.iter().map(|title| ColumnRole::of(title)).collect());
        } else {
            add(&mut list, cells, column, &roles)?;
        }
    }
    if is_a_list(&list, filled_lines(&text), is_named) { Ok(list) } else { Err(ListError::NoPatterns) }
}

/// Prose has commas too, and a few numbers. `is_named` says that the header or the user has named the column.
fn is_a_list(list: &List, lines: usize, is_named: bool) -> bool {
    let (mut patterns, mut others) = (0, 0);
    for entry in &list.entries {
        match entry.why_not() {
            Some(Unshowable::NoPattern) if !is_named => others += 1,
            Some(Unshowable::Refused(PatternError::Unreadable(error)))
                if matches!(error.problem, Problem::UnknownName | Problem::OnlySettings | Problem::Empty) =>
            {
                others += 1
            }
            _ => patterns += 1,
        }
    }
    patterns > 0 && others <= MOST_OTHERS * patterns && lines <= MOST_LINES * (1 + patterns)
}

fn add(list: &mut List, mut cells: Vec<String>, column: usize, roles: &[ColumnRole]) -> Result<(), ListError> {
    table::fit(&mut cells, column, roles.len());
    let cell = |index: usize| cells.get(index).map_or("", String::as_str);
    let titled = |role: ColumnRole| (0..roles.len()).find(|&index| index != column && roles[index] == role).map(cell);
    let mut filled = cells.iter().filter(|cell| !cell.is_empty());
    // Under a header with only two columns, a name that stands alone lacks its pattern. Elsewhere it is a heading.
    if filled.clone().count() == 1 && !columns::is_pattern(cell(column)) && roles.len() != 2 {
        list.push_heading(filled.next().map_or("", String::as_str));
        return Ok(());
    }
    let words =
        filled.find(|own| *own != cell(column) && !columns::is_notation(own) && own.contains(char::is_alphabetic));
    let name =
        titled(ColumnRole::Name).filter(|name| !name.is_empty()).or(words.map(String::as_str)).unwrap_or_default();
    let mut entry = named(name, cell(column));
    let balls = titled(ColumnRole::Props).and_then(|balls| balls.parse::<usize>().ok());
    if let Some(count) = balls.filter(|_| balls != entry.balls) {
        // The column of balls says which cascade is meant, and gives away that a spreadsheet took 033 for 33.
        if library::find(cell(column)).is_some() {
            entry = ListEntry::new(name, &format!("{count}b {}", cell(column)));
        }
        entry = entry.with_its_zero().filter(|whole| whole.balls == balls).unwrap_or(entry);
    }
    list.push(entry)
}

/// The library's pattern of this name for so many props, if it has one: the shower with four is 71.
fn with_props(name: &str, pattern: &str, count: Option<usize>) -> Option<ListEntry> {
    let count = count.filter(|_| !columns::is_notation(pattern) && library::find(pattern).is_some())?;
    Some(ListEntry::new(name, &format!("{count}b {pattern}"))).filter(|entry| entry.balls == Some(count))
}

/// `Why not, 86277` is the library's pattern for two, and `Mills Mess, 3` has its arms.
fn named(name: &str, pattern: &str) -> ListEntry {
    let known = library::find(name).filter(|(known, _)| link::split(&known.text).0 == pattern);
    ListEntry::new(name, known.map_or(pattern, |(known, _)| &known.text))
}

/// Without its bullet, its `1.`, its tick box, and Markdown's marks for code, bold type and the sides of a table.
fn unmarked(line: &str) -> String {
    let is_marker = |word: &str| {
        ["-", "*", "+", "•", "–", "·", "◦", ">"].contains(&word)
            || word.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u32>().is_ok())
    };
    let mut line = line.trim_matches(|c| typed::plain(c) == ' ' && c != '\t');
    if let Some((_, rest)) = line.split_once(|c| typed::plain(c) == ' ').filter(|(marker, _)| is_marker(marker)) {
        line = rest.trim_start();
    }
    line = ["[ ] ", "[x] ", "[X] "].iter().find_map(|tick| line.strip_prefix(tick)).unwrap_or(line);
    if line.starts_with("```") || line.chars().all(|c| "|-:= ".contains(c)) {
        return String::new();
    }
    line = line.strip_prefix('|').map_or(line, |inside| inside.strip_suffix('|').unwrap_or(inside));
    if line.contains(['`', '*', '\\']) {
        line.replace('`', "").replace("**", "").replace("\\|", "|")
    } else {
        line.to_owned()
    }
}
