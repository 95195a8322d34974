//! From one piece into another.

use super::{AnyPattern, ParsedPattern};
use crate::siteswap::{self, Journey, Notation, Pattern, link};

#[derive(Clone, Debug, PartialEq)]
pub struct Transition {
    pub journey: Journey,
    /// The round trip, as it can be typed.
    pub text: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TransitionError {
    Invalid,
    /// Only siteswaps have states: both solo, or both shared among the same hands.
    Notation,
    Props([usize; 2]),
}

impl ParsedPattern {
    pub fn transition_to(&self, other: &ParsedPattern) -> Result<Transition, TransitionError> {
        let (from, to) = (self.siteswap()?, other.siteswap()?);
        let hands = |piece: &ParsedPattern| piece.notation.iter().find(|setting| setting.name == "hss").cloned();
        if hands(other).is_some() && hands(other) != hands(self) {
            return Err(TransitionError::Notation);
        }
        let journey = from.journey_to(&to).ok_or(TransitionError::Props([from.balls(), to.balls()]))?;
        let text = journey.round_trip.as_ref().map(|trip| link::typed(&trip.to_string(), &self.notation));
        Ok(Transition { journey, text })
    }

    pub fn has_states(&self) -> bool {
        self.score.solo().is_some() || self.notation.iter().any(|setting| setting.name == "hss")
    }

    fn siteswap(&self) -> Result<Pattern, TransitionError> {
        let sequence = match &self.score {
            AnyPattern::Solo(sequence) => sequence.clone(),
            AnyPattern::Passing(passing) if matches!(passing.notation, Notation::HandSiteswap { .. }) => {
                siteswap::read_alone(&passing.to_string()).map_err(|_| TransitionError::Invalid)?.sequence
            }
            _ => return Err(TransitionError::Notation),
        };
        Pattern::new(sequence).map_err(|_| TransitionError::Invalid)
    }
}
