//! Encryption hides what a message says, but not how long it is. So spaces are added to whatever has a length that
//! depends on a hand or a hidden lay. The page pads its own messages in `channel.js`.

use super::messages::PhoneMessage;
use serde_json::Value;

/// The parts of a player's view that others may not know. The length of the rest follows from the public table.
const SECRET_PARTS: [&str; 3] = ["hand", "faceDown", "builder"];
const SECRET_PARTS_BYTES: usize = 2 << 10;

const VERDICT_BYTES: usize = 4 << 10;
const HINTS_BYTES: usize = 64 << 10;
/// This holds the film of any lay of up to 24 cards.
const FILM_BYTES: usize = 256 << 10;
/// This holds a plain yes, and any refusal.
pub const SHORT_ANSWER_BYTES: usize = 512;

/// The spaces that fill up `length` bytes to whole blocks.
pub fn fill(length: usize, block: usize) -> String {
    " ".repeat(length.next_multiple_of(block) - length)
}

/// A view without a seat needs no padding.
pub fn for_view(own: &Value) -> String {
    let secret_parts = SECRET_PARTS.iter().filter_map(|part| own.get(part));
    fill(secret_parts.map(|part| part.to_string().len()).sum(), SECRET_PARTS_BYTES)
}

/// The size to which the answer to this message is filled up.
pub fn answer_bytes(message: &PhoneMessage) -> usize {
    match message {
        PhoneMessage::Judge { .. } => VERDICT_BYTES,
        PhoneMessage::Hints {} => HINTS_BYTES,
        PhoneMessage::Film(_) => FILM_BYTES,
        _ => SHORT_ANSWER_BYTES,
    }
}
