//! Puts text into the CSV files that the program saves.

use super::Lang;

/// Excel only reads a file as UTF-8 if it begins with this.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];
const TRUTH_VALUES: [&str; 4] = ["true", "false", "wahr", "falsch"];
const MONTHS: &str = "jan feb mar mär mrz apr may mai jun jul aug sep oct okt nov dec dez";

/// Puts an apostrophe before a text that a spreadsheet could take for a formula, a number, a date or a
/// truth value.
pub fn as_text(text: &str) -> String {
    let lower = text.to_lowercase();
    let has_digit = text.contains(|sign: char| sign.is_ascii_digit());
    let is_date = has_digit && MONTHS.split(' ').any(|month| lower.starts_with(month));
    let is_safe = text.starts_with(char::is_alphabetic)
        && !is_date
        && !TRUTH_VALUES.contains(&lower.as_str());
    let mut cell = String::from(if is_safe || text.is_empty() { "" } else { "'" });

    // A spreadsheet that expects the other delimiter begins a new cell there, within our text.
    let mut may_begin_cell = false;
    for sign in text.chars() {
        if may_begin_cell && FORMULA_STARTS.contains(&sign) {
            cell.push('\'');
        }
        may_begin_cell = matches!(sign, ',' | ';') || (may_begin_cell && matches!(sign, ' ' | '"'));
        cell.push(sign);
    }
    cell
}

/// Writes rows with the delimiter that spreadsheets expect in this language.
pub fn csv(lang: Lang, rows: &[Vec<String>]) -> Vec<u8> {
    let delimiter = if lang == Lang::De { b';' } else { b',' };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        // Writing to memory does not fail.
        let _ = writer.write_record(row);
    }
    writer.into_inner().unwrap_or_default()
}
