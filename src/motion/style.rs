//! How a pattern is juggled, apart from its numbers.

use crate::siteswap::{Arms, Manner, PropKind, Sequence, Variation};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Style {
    /// Without one, the pattern gets its natural tempo.
    pub tempo: Option<Tempo>,
    pub dwell: Dwell,
    #[serde(default)]
    pub width: Width,
    pub variation: Variation,
    /// Used where the variation leaves the arms as usual.
    pub hands: Option<super::Hands>,
}

/// Beats that a prop rests in the hand.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dwell(f64);

impl Dwell {
    /// Any longer, and a 1 would have to leave before the previous throw.
    pub const RANGE: RangeInclusive<f64> = 0.5..=1.6;

    pub fn new(beats: f64) -> Option<Self> {
        Self::RANGE.contains(&beats).then_some(Self(beats))
    }

    pub fn beats(self) -> f64 {
        self.0
    }
}

impl Default for Dwell {
    fn default() -> Self {
        Self(1.3)
    }
}

/// How far apart the hands work, as a multiple of the usual.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Width(f64);

impl Width {
    /// Any narrower, and the hands meet; any wider, and high throws land out of reach.
    pub const RANGE: RangeInclusive<f64> = 0.6..=1.3;

    pub fn new(times: f64) -> Option<Self> {
        Self::RANGE.contains(&times).then_some(Self(times))
    }

    pub fn times(self) -> f64 {
        self.0
    }
}

impl Default for Width {
    fn default() -> Self {
        Self(1.0)
    }
}

/// Beats per second of real time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tempo(f64);

impl Tempo {
    /// What a user may ask for. The natural tempo of very high throws can be faster.
    pub const RANGE: RangeInclusive<f64> = 1.5..=12.0;
    const LONGEST_FLIGHT_SECONDS: f64 = 2.6;

    pub fn new(beats_per_second: f64) -> Option<Self> {
        Self::RANGE.contains(&beats_per_second).then_some(Self(beats_per_second))
    }

    /// The tempo that jugglers choose: faster for higher throws. Clubs and rings need more height to pass each
    /// other, and Mills Mess is kept low.
    pub fn natural(sequence: &Sequence, Style { dwell, variation, .. }: &Style) -> Self {
        let haste = match (variation.props, variation.arms) {
            (PropKind::Balls, Arms::MillsMess) => 1.14,
            (PropKind::Balls, _) => 1.0,
            _ => 0.86,
        };
        let usual = |value: u16| match value {
            ..=3 => 2.9,
            4 => 3.4,
            5 => 4.1,
            6 => 4.25,
            7 | 8 => 5.0,
            9.. => 5.5,
        };
        let tossed =
            sequence.throws().filter(|throw| throw.value > 2 && (throw.manner != Manner::Held || throw.crosses()));
        let values: Vec<u16> = tossed.map(|throw| throw.value).collect();
        let Some(&highest) = values.iter().max() else { return Self(haste * usual(3)) };
        let mean = haste * values.iter().map(|&value| usual(value)).sum::<f64>() / values.len() as f64;
        Self(mean.max((f64::from(highest) - dwell.beats()) / Self::LONGEST_FLIGHT_SECONDS))
    }

    pub fn faster_of(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    pub fn beats_per_second(self) -> f64 {
        self.0
    }
}
