//! Settling a dispute: what is asked, what the answer is, and what a ruling changes.
//!
//! An [`Answer`] is all that a screen or an export shows. Judge works one out from its form. In a
//! game, a [`Contest`] asks for what the game does not know yet, and ends in the answer and its
//! rulings.

mod answer;
mod case;
mod dialogue;
mod form;
mod rulings;
#[cfg(test)]
mod tests;

pub use answer::{Answer, Picture, Row, Tone};
pub use case::{ClipFinding, Contest, Evidence};
pub use dialogue::{Entered, Step};
pub use rulings::RulingChoice;
