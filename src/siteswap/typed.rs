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

/// Text that is safe to show on one line.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        c if steers(c) => '\u{fffd}',
        c => c,
    };
    text.chars().map(shown).collect()
}
