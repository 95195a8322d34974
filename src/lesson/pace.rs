//! The pupil's own tempo.

use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The pupil's own tempo, in hundredths of the usual one for a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "u32", into = "u32")]
pub struct Pace(u32);

impl Pace {
    const RANGE: RangeInclusive<u32> = 60..=170;

    /// The pace that is nearest to this multiple of the usual tempo.
    pub fn of(times: f64) -> Self {
        Self::from((100.0 * times).round() as u32)
    }

    /// The pace as a multiple of the usual tempo.
    pub fn times(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl Default for Pace {
    fn default() -> Self {
        Self(100)
    }
}

impl From<u32> for Pace {
    fn from(hundredths: u32) -> Self {
        Self(hundredths.clamp(*Self::RANGE.start(), *Self::RANGE.end()))
    }
}

impl From<Pace> for u32 {
    fn from(pace: Pace) -> u32 {
        pace.0
    }
}
