//! Claims: the patterns that somebody says were juggled, read from what they typed.

use crate::rummy::{Level, read_throws};
use crate::siteswap::{Fault, Numbers, Pattern, Sequence, SyntaxError};

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    Vanilla(Numbers),
    /// A pattern that is synchronous or has multiplexes. A camera cannot judge it, but the figure
    /// can show it.
    Other(Sequence),
}

#[derive(Debug)]
pub enum ClaimError {
    Syntax(SyntaxError),
    NoSiteswap(Box<(Sequence, Fault)>),
    /// The period is longer than [`Claim::LONGEST_PERIOD`].
    TooLong,
}

impl Claim {
    pub const LONGEST_PERIOD: usize = 12;

    pub fn read(text: &str) -> Result<Self, ClaimError> {
        // A claim is read like a guess, since people copy the ace's A from the cards.
        let sequence = read_throws(text, Level::default()).map_err(ClaimError::Syntax)?;
        if let Err(fault) = Pattern::new(sequence.clone()) {
            return Err(ClaimError::NoSiteswap((sequence, fault).into()));
        }
        match sequence.numbers() {
            Some(numbers) if numbers.unit().len() > Self::LONGEST_PERIOD => {
                Err(ClaimError::TooLong)
            }
            Some(numbers) => Ok(Self::Vanilla(numbers)),
            None => Ok(Self::Other(sequence)),
        }
    }

    pub fn numbers(&self) -> Option<&Numbers> {
        if let Self::Vanilla(numbers) = self {
            Some(numbers)
        } else {
            None
        }
    }

    pub fn sequence(&self) -> Sequence {
        match self {
            Self::Vanilla(numbers) => numbers.into(),
            Self::Other(sequence) => sequence.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_capital_a_is_the_ace_and_a_small_one_a_throw_of_ten() {
        let read = ["4 4 A", "7,4,A", "44a", "(4,4)"]
            .map(|text| super::Claim::read(text).unwrap().sequence().to_string());
        assert_eq!(read, ["441", "741", "44a", "(4,4)"]);
    }
}
