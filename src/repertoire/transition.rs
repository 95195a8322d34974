//! From one piece into another.

use super::{Piece, Score};
use crate::siteswap::{self, Journey, Notation, Pattern, link};

#[derive(Clone, Debug, PartialEq)]
pub struct Transition {
    pub journey: Journey,
    /// The round trip, as it can be typed.
    pub text: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Invalid,
    /// Only siteswaps have states: both solo, or both shared among the same hands.
    Notation,
    Props([usize; 2]),
}

impl Piece {
    pub fn transition_to(&self, other: &Piece) -> Result<Transition, Obstacle> {
        let (from, to) = (self.siteswap()?, other.siteswap()?);
        let hands = |piece: &Piece| piece.notation.iter().find(|setting| setting.name == "hss").cloned();
        if hands(other).is_some() && hands(other) != hands(self) {
            return Err(Obstacle::Notation);
        }
        let journey = from.journey_to(&to).ok_or(Obstacle::Props([from.balls(), to.balls()]))?;
        let text = journey.round_trip.as_ref().map(|trip| link::typed(&trip.to_string(), &self.notation));
        Ok(Transition { journey, text })
    }

    pub fn has_states(&self) -> bool {
        self.score.solo().is_some() || self.notation.iter().any(|setting| setting.name == "hss")
    }

    fn siteswap(&self) -> Result<Pattern, Obstacle> {
        let sequence = match &self.score {
            Score::Solo(sequence) => sequence.clone(),
            Score::Passing(passing) if matches!(passing.notation, Notation::HandSiteswap { .. }) => {
                siteswap::read_alone(&passing.to_string()).map_err(|_| Obstacle::Invalid)?.sequence
            }
            _ => return Err(Obstacle::Notation),
        };
        Pattern::new(sequence).map_err(|_| Obstacle::Invalid)
    }
}
