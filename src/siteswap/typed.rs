//! Characters as keyboards, phones and word processors really produce them.

/// The plain ASCII character that a person meant. One character in, one out, so that error
/// positions still point into the text as it was typed.
pub fn plain(typed: char) -> char {
    match typed {
        '\u{ff01}'..='\u{ff5e}' => char::from((typed as u32 - 0xfee0) as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        '\u{d7}' => 'x',
        '\u{2217}' => '*',
        other if other.is_whitespace() => ' ',
        other => other,
    }
}

/// Whether a plain character can stand between the numbers of a list.
pub fn is_separator(plain: char) -> bool {
    matches!(plain, ' ' | ',' | '-' | ';')
}

/// Text that is safe to show on one line: no terminal escapes and no change of writing direction.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        c if c.is_control() => '\u{fffd}',
        c => c,
    };
    text.chars().map(shown).collect()
}
