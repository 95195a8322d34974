//! Reading a pattern as people type it: capitals, commas, and 10 for `a`.

use super::parser::parse;
use super::{MAX_TEXT, Problem, Sequence, SyntaxError, library, link, typed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub sequence: Sequence,
    /// The text was not taken letter by letter, so the user must be told how it was read.
    pub reinterpreted: bool,
    /// What rode along in a link or a settings string, not yet understood.
    pub settings: Vec<link::Setting>,
}

/// Of the ways to read `text`, the first that can be juggled, or else the first that makes sense.
pub fn read(text: &str) -> Result<Reading, SyntaxError> {
    let (text, settings) = split(text)?;
    read_alone(&text).map(|reading| Reading { settings, ..reading })
}

/// The pattern's own text, which a name stands for, and the settings around it.
pub fn split(text: &str) -> Result<(String, Vec<link::Setting>), SyntaxError> {
    let split = (text.len() <= link::LONGEST).then(|| library::split(text));
    let (text, settings) = split
        .filter(|(text, _)| text.chars().nth(MAX_TEXT).is_none())
        .ok_or(SyntaxError::new(Problem::TextTooLong, MAX_TEXT))?;
    if text.is_empty() && !settings.is_empty() && settings.iter().all(|setting| setting.name != "jml") {
        return Err(SyntaxError::new(Problem::OnlySettings, 0));
    }
    Ok((text, settings))
}

/// A text without settings.
pub fn read_alone(text: &str) -> Result<Reading, SyntaxError> {
    let text = typed::unwrapped(text);
    match parse(&text) {
        Ok(sequence) if sequence.balls().is_some() => {
            return Ok(Reading { sequence, reinterpreted: false, settings: Vec::new() });
        }
        // In small letters, the bounces would pass for throws of 11.
        Err(error) if error.problem == Problem::TooManyBounces => return Err(error),
        _ => {}
    }
    let lower: Vec<char> = text.iter().map(char::to_ascii_lowercase).collect();
    let modifiers_kept: Vec<char> =
        text.iter().map(|&c| if "THBFRL".contains(c) { c } else { c.to_ascii_lowercase() }).collect();
    let mut spellings = vec![(text.clone(), false), (modifiers_kept, true), (lower.clone(), true)];
    let list = as_list(&lower);
    spellings.extend(list.clone().map(|list| {
        let reinterpreted = lower != text || list.contains(&'{');
        (list, reinterpreted)
    }));
    spellings.dedup_by(|later, earlier| later.0 == earlier.0);

    let mut readable = None;
    let mut furthest: Option<(SyntaxError, &[char])> = None;
    for (spelling, reinterpreted) in &spellings {
        match parse(spelling) {
            Ok(sequence) => {
                let valid = sequence.balls().is_some();
                let reading = Reading { sequence, reinterpreted: *reinterpreted, settings: Vec::new() };
                if valid {
                    return Ok(reading);
                }
                // What is wrong with `10 9 7` is told of three throws, and not of four.
                if readable.is_none() || list.as_ref() == Some(spelling) {
                    readable = Some(reading);
                }
            }
            // A list has other positions than the typed text, and can only fail on a limit.
            Err(error) if spelling.len() != text.len() => {
                furthest = Some((SyntaxError::new(error.problem, 0), spelling));
            }
            Err(error) if furthest.as_ref().is_none_or(|(best, _)| error.at > best.at) => {
                furthest = Some((error, spelling));
            }
            Err(_) => {}
        }
    }
    // In `zxv` the x is a throw.
    let with_x_as_a_throw = lower.contains(&'x').then(|| parse(&x_as_a_throw(&lower)).ok()).flatten();
    if let Some(sequence) = with_x_as_a_throw.filter(|sequence| sequence.balls().is_some()) {
        return Ok(Reading { sequence, reinterpreted: true, settings: Vec::new() });
    }
    readable.ok_or_else(|| match furthest {
        Some((error, spelling)) => error.with_mends(spelling),
        None => SyntaxError::new(Problem::Empty, 0),
    })
}

pub(super) fn x_as_a_throw(text: &[char]) -> Vec<char> {
    text.iter().flat_map(|&c| if c == 'x' { vec!['{', '3', '3', '}'] } else { vec![c] }).collect()
}

/// `5,3,1` or `11 9 7 5 3 1` in strict notation. Longer pieces, as in `531,7`, are no list.
fn as_list(text: &[char]) -> Option<Vec<char>> {
    let pieces: Vec<&[char]> = text.split(|&c| typed::is_separator(c)).filter(|piece| !piece.is_empty()).collect();
    let signed = text.iter().find(|&&c| c != ' ') == Some(&'-');
    if pieces.len() < 2 || signed {
        return None;
    }
    let mut list = Vec::new();
    for piece in pieces {
        match *piece {
            [single] if single.is_ascii_alphanumeric() && single != 'x' => list.push(single),
            ['1', units @ '0'..='9'] => list.extend(['{', '1', units, '}']),
            _ => return None,
        }
    }
    Some(list)
}
