//! Cleaning up text as keyboards, phones and word processors produce it, for parsing and display.

use unicode_general_category::{GeneralCategory, get_general_category};

/// The distance from an ASCII character to its full-width form.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// The plain ASCII character that a person meant. One character in, one out, so that error
/// positions still point into the text as it was typed.
pub fn plain(typed: char) -> char {
    match typed {
        '\u{ff01}'..='\u{ff5e}' => char::from((typed as u32 - FULL_WIDTH_OFFSET) as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        '\u{d7}' => 'x',
        '\u{2217}' => '*',
        other if other.is_whitespace() => ' ',
        other => other,
    }
}

/// The [`plain`] characters of a pattern. Quotes round it and the punctuation that ends its
/// sentence become spaces.
pub fn pattern_chars(text: &str) -> Vec<char> {
    let is_quote = |c: char| "\"'`´„“”‚‘’«»‹›".contains(c);
    let mut text = Vec::from_iter(text.chars().map(plain));
    let start = text
        .iter()
        .take_while(|&&c| c == ' ' || is_quote(c))
        .count();
    text[..start].fill(' ');
    // A `!` after a synchronous pair is notation, and not punctuation.
    let is_trailing = |at: usize| {
        is_quote(text[at])
            || " .?。".contains(text[at])
            || (text[at] == '!' && !text[..at].contains(&')'))
    };
    let end = (0..text.len())
        .rfind(|&at| !is_trailing(at))
        .map_or(text.len(), |last| last + 1);
    text[end..].fill(' ');
    text
}

/// Whether a plain character can stand between the numbers of a list.
pub fn is_separator(plain: char) -> bool {
    matches!(plain, ' ' | ',' | '-' | ';')
}

/// Whether a character is whitespace, or a filler that looks like a space.
fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}'
        )
}

/// Whether a character is invisible and adds nothing to a name, such as a soft hyphen.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}'
            ..='\u{2064}' | '\u{feff}'
    )
}

/// Whether a character only means something next to letters, such as an accent or a joiner.
fn is_mark(c: char) -> bool {
    matches!(
        c,
        '\u{300}'..='\u{36f}'
            | '\u{17b4}'
            | '\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200c}'
            | '\u{200d}'
            | '\u{206a}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}

/// A person's name without the characters that cannot be seen. It is empty if nothing else is left.
pub fn name(text: &str) -> String {
    let text: String = printable(text)
        .chars()
        .filter(|&c| !is_invisible(c))
        .collect();
    Vec::from_iter(
        text.split(is_blank)
            .filter(|word| !word.chars().all(is_mark)),
    )
    .join(" ")
}

/// Whether a character can control a terminal, or change the writing direction.
pub fn is_control_or_bidi(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a letter is Hebrew, Arabic or of one of their neighbouring scripts.
fn runs_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// Make a text safe to show on one line, by replacing its control characters.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        c if is_control_or_bidi(c) => '\u{fffd}',
        c => c,
    };
    text.chars().map(shown).collect()
}

/// Prepare a text for egui, so that a name in it stays within its line and keeps the order of its
/// words.
pub fn for_drawing(text: &str) -> String {
    /// No script needs more accents on one letter, and a longer stack reaches into other lines.
    const MAX_ACCENTS: usize = 3;
    /// egui reverses each run of one font separately. This space is in the font of right-to-left
    /// words, and so keeps a name's words in one run and in their order.
    const RIGHT_TO_LEFT_SPACE: char = '\u{2004}';
    let mut shown = String::with_capacity(text.len());
    let mut accents = 0;
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        let is_accent = !letter.is_ascii()
            && matches!(
                get_general_category(letter),
                GeneralCategory::NonspacingMark | GeneralCategory::EnclosingMark
            );
        accents = if is_accent { accents + 1 } else { 0 };
        match letter {
            _ if accents > MAX_ACCENTS => {}
            ' ' if shown.ends_with(runs_right_to_left)
                && letters.peek().copied().is_some_and(runs_right_to_left) =>
            {
                shown.push(RIGHT_TO_LEFT_SPACE)
            }
            _ => shown.push(letter),
        }
    }
    shown
}
