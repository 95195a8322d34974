//! Characters as keyboards, phones and word processors really produce them.

use unicode_general_category::{GeneralCategory, get_general_category};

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

/// Plain characters, with spaces for the quotes round a pattern and for the end of its sentence.
pub fn unwrapped(text: &str) -> Vec<char> {
    let is_quote = |c: char| "\"'`´„“”‚‘’«»‹›".contains(c);
    let mut text = Vec::from_iter(text.chars().map(plain));
    text.iter_mut().take_while(|c| **c == ' ' || is_quote(**c)).for_each(|c| *c = ' ');
    // A `!` belongs to the pair before it.
    let is_end =
        |at: usize| is_quote(text[at]) || " .?。".contains(text[at]) || (text[at] == '!' && !text[..at].contains(&')'));
    let end = (0..text.len()).rfind(|&at| !is_end(at)).map_or(text.len(), |last| last + 1);
    text[end..].fill(' ');
    text
}

/// Whether a plain character can stand between the numbers of a list.
pub fn is_separator(plain: char) -> bool {
    matches!(plain, ' ' | ',' | '-' | ';')
}

/// A person's name, without what cannot be seen. Empty if nothing else is left.
pub fn name(text: &str) -> String {
    // Fillers that look like a space, and marks that only mean something between letters.
    let is_blank =
        |c: char| c.is_whitespace() || matches!(c, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    let is_noise = |c: &char| {
        matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{feff}')
    };
    let is_mark = |c: char| matches!(c, '\u{300}'..='\u{36f}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}' | '\u{206a}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}');
    let text: String = printable(text).chars().filter(|c| !is_noise(c)).collect();
    Vec::from_iter(text.split(is_blank).filter(|word| !word.chars().all(is_mark))).join(" ")
}

/// Whether it can steer a terminal, or change the writing direction.
pub fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Hebrew, Arabic and their neighbours.
fn runs_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// Text that is safe to show on one line.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        c if steers(c) => '\u{fffd}',
        c => c,
    };
    text.chars().map(shown).collect()
}

/// Text as it must be handed to egui, so that a name in it stays within its line and keeps the order of its words.
pub fn for_drawing(text: &str) -> String {
    /// No script needs more on one letter, and a longer stack reaches into other lines.
    const MOST_ACCENTS: usize = 3;
    /// egui turns round each stretch of one font by itself. This space is in the font of such words, and so keeps a
    /// name's words in one stretch and in their order.
    const RIGHT_TO_LEFT_SPACE: char = '\u{2004}';
    let (mut shown, mut accents) = (String::with_capacity(text.len()), 0);
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        let is_accent = !letter.is_ascii()
            && matches!(get_general_category(letter), GeneralCategory::NonspacingMark | GeneralCategory::EnclosingMark);
        accents = if is_accent { accents + 1 } else { 0 };
        match letter {
            _ if accents > MOST_ACCENTS => {}
            ' ' if shown.ends_with(runs_right_to_left) && letters.peek().copied().is_some_and(runs_right_to_left) => {
                shown.push(RIGHT_TO_LEFT_SPACE)
            }
            _ => shown.push(letter),
        }
    }
    shown
}
