//! The text of the `edits=` setting, such as `r0:throw:behind-back l1:catch:(30,20,0):+0.2:down`.

use std::fmt;
use std::str::FromStr;

use glam::{DVec2, DVec3};

use super::{Edits, EventEdit, ThrowKind};
use crate::motion::{EventKey, Handling, hands};
use crate::siteswap::{Hand, Holder, MAX_JUGGLERS};

/// No throw or catch is written more than this many beats early or late.
const LONGEST_DELAY: f64 = 100.0;

/// The small letter with which the setting names a juggler.
fn juggler_letter(juggler: usize) -> char {
    char::from(b'a' + juggler as u8)
}

fn juggler_of(letter: &str) -> Option<usize> {
    (0..MAX_JUGGLERS).find(|&juggler| juggler_letter(juggler).to_string() == letter)
}

fn within_brackets(text: &str) -> Option<&str> {
    text.strip_prefix('(')?.strip_suffix(')')
}

/// Parses a hand and a beat: `r0` for the first juggler, and `br0` for the second.
fn key(name: &str, handling: Handling) -> Option<EventKey> {
    let (juggler, beat) = name.split_once(['r', 'l'])?;
    let holder = Holder {
        juggler: if juggler.is_empty() {
            0
        } else {
            juggler_of(juggler)?
        },
        hand: Hand::Right.swapped_if(name.contains('l')),
    };
    Some(EventKey {
        beat: beat.parse().ok()?,
        holder,
        handling,
    })
}

fn event_edit(parts: &[&str], handling: Handling) -> Option<EventEdit> {
    let mut edit = EventEdit::default();
    for &part in parts {
        if let Some(point) = within_brackets(part) {
            edit.at = Some(hands::point(point)?);
        } else if let Ok(beats) = part.parse::<f64>() {
            edit.delay = (beats.abs() <= LONGEST_DELAY).then_some(beats)?;
        } else if part == "down" {
            edit.palm_down = true;
        } else if handling == Handling::Release {
            edit.kind = Some(
                ThrowKind::ALL
                    .into_iter()
                    .find(|kind| kind.code() == part)?,
            );
        } else {
            return None;
        }
    }
    Some(edit)
}

impl Edits {
    fn add_item(&mut self, item: &str) -> Option<()> {
        match Vec::from_iter(item.split(':'))[..] {
            [juggler, "move", by] => {
                let by = DVec2::from(hands::numbers(within_brackets(by)?, [0.0; 2])?);
                if by.abs().max_element() > Self::FURTHEST_MOVE_CM {
                    return None;
                }
                self.set_move(juggler_of(juggler)?, by);
            }
            [name, what @ ("throw" | "catch"), ref parts @ ..] => {
                let handling = if what == "throw" {
                    Handling::Release
                } else {
                    Handling::Catch
                };
                self.set(key(name, handling)?, event_edit(parts, handling)?);
            }
            _ => return None,
        }
        Some(())
    }
}

impl FromStr for Edits {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut edits = Self::default();
        for item in text.to_lowercase().split_whitespace() {
            edits
                .add_item(item)
                .ok_or("not edits such as r0:throw:claw")?;
        }
        Ok(edits)
    }
}

fn event_item(key: &EventKey, edit: &EventEdit) -> String {
    let mut item = String::new();
    if key.holder.juggler > 0 {
        item.push(juggler_letter(key.holder.juggler));
    }
    item.push(if key.holder.hand == Hand::Right {
        'r'
    } else {
        'l'
    });
    let what = if key.handling == Handling::Release {
        "throw"
    } else {
        "catch"
    };
    item += &format!("{}:{what}", key.beat);
    if let Some(kind) = edit.kind {
        item += &format!(":{}", kind.code());
    }
    if let Some(DVec3 { x, y, z }) = edit.at {
        item += &format!(":({x},{y},{z})");
    }
    if edit.delay != 0.0 {
        item += &format!(":{}", edit.delay);
    }
    if edit.palm_down {
        item += ":down";
    }
    item
}

impl fmt::Display for Edits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let events = self.events.iter().map(|(key, edit)| event_item(key, edit));
        let moves = self
            .moves
            .iter()
            .map(|(&juggler, by)| format!("{}:move:({},{})", juggler_letter(juggler), by.x, by.y));
        f.write_str(&Vec::from_iter(events.chain(moves)).join(" "))
    }
}

impl From<Edits> for String {
    fn from(edits: Edits) -> String {
        edits.to_string()
    }
}

impl TryFrom<String> for Edits {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
