//! The padding of views and answers. Encryption hides what a message says, but not how long it is.
//! So spaces are added to whatever has a length that depends on a hand or a hidden lay. The page
//! pads its own messages in `channel.js`.

use super::messages::PhoneMessage;
use serde_json::Value;

/// The parts of a player's view that others may not know. The length of the rest follows from the
/// public table.
const SECRET_PARTS: [&str; 3] = ["hand", "faceDown", "builder"];
const SECRET_PARTS_BYTES: usize = 2 << 10;

const VERDICT_BYTES: usize = 4 << 10;
const HINTS_BYTES: usize = 64 << 10;
/// This size holds the animation of any lay of up to 24 cards.
const ANIMATION_BYTES: usize = 256 << 10;
/// This size holds a plain confirmation, and any refusal.
pub const SHORT_ANSWER_BYTES: usize = 512;

/// The spaces that pad `length` bytes to a multiple of `block`.
pub fn spaces(length: usize, block: usize) -> String {
    " ".repeat(length.next_multiple_of(block) - length)
}

/// The padding for a guest's personal view. A view without a seat needs none.
pub fn for_view(personal_view: &Value) -> String {
    let secret_parts = SECRET_PARTS
        .iter()
        .filter_map(|part| personal_view.get(part));
    let secret_bytes = secret_parts.map(|part| part.to_string().len()).sum();
    spaces(secret_bytes, SECRET_PARTS_BYTES)
}

/// The block size to which the answer to this message is padded.
pub fn answer_bytes(message: &PhoneMessage) -> usize {
    match message {
        PhoneMessage::Judge { .. } => VERDICT_BYTES,
        PhoneMessage::Hints { .. } => HINTS_BYTES,
        PhoneMessage::Film(_) => ANIMATION_BYTES,
        _ => SHORT_ANSWER_BYTES,
    }
}
