//! The rules of Siteswap Rummy. Comments cite them by number, as the players' manual lists them.

mod arrange;
mod card;
mod extension;
mod form;
mod handicap;
mod judge;
mod level;

#[cfg(test)]
pub mod tests;

pub use card::{Card, Cards, CardsError};
pub use extension::MeldBreak;
pub use form::{FormError, LayForm};
pub use handicap::{Handicap, HandicapFault, Unreachable};
pub use judge::{Illegal, Lay, Legal, Throwing};
pub use level::Level;

/// A rule by its number, R1 to R25.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule(pub u8);
