//! What somebody says was juggled.

use crate::siteswap::{self, Fault, Numbers, Pattern, Sequence, SyntaxError};

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    Vanilla(Numbers),
    /// Synchronous, or with multiplexes. A camera cannot judge it, but the figure can show it.
    Other(Sequence),
}

#[derive(Debug)]
pub enum ClaimError {
    Syntax(SyntaxError),
    NoSiteswap(Box<(Sequence, Fault)>),
    TooLong,
}

impl Claim {
    pub const LONGEST_PERIOD: usize = 12;

    pub fn read(text: &str) -> Result<Self, ClaimError> {
        let sequence = siteswap::read(text).map_err(ClaimError::Syntax)?.sequence;
        if let Err(fault) = Pattern::new(sequence.clone()) {
            return Err(ClaimError::NoSiteswap((sequence, fault).into()));
        }
        match sequence.numbers() {
            Some(numbers) if numbers.unit().len() > Self::LONGEST_PERIOD => Err(ClaimError::TooLong),
            Some(numbers) => Ok(Self::Vanilla(numbers)),
            None => Ok(Self::Other(sequence)),
        }
    }

    pub fn numbers(&self) -> Option<&Numbers> {
        if let Self::Vanilla(numbers) = self { Some(numbers) } else { None }
    }

    pub fn sequence(&self) -> Sequence {
        match self {
            Self::Vanilla(numbers) => numbers.into(),
            Self::Other(sequence) => sequence.clone(),
        }
    }
}
