//! How a pattern is juggled, apart from its numbers.

use crate::siteswap::{Arms, HandThrows, PropKind, Variation};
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
    #[serde(default)]
    pub body: Option<super::Body>,
    #[serde(default)]
    pub physics: Physics,
    /// Under a hand siteswap the dwell is `dwell` itself, not all the time that a hand can spare.
    #[serde(default)]
    pub has_fixed_dwell: bool,
}

impl Style {
    /// Its own, or those of a trick.
    pub fn written_hands(&self) -> Option<&super::Hands> {
        match self.variation.arms {
            Arms::Usual => self.hands.as_ref(),
            Arms::Trick(trick) => super::Hands::of_trick(trick),
            Arms::Reverse | Arms::MillsMess => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Physics {
    pub gravity: f64,
    /// The share of its height that a ball keeps in a bounce.
    pub keeps: f64,
}

impl Physics {
    pub const GRAVITIES: RangeInclusive<f64> = 0.0..=100.0;
    pub const KEEPS: RangeInclusive<f64> = 0.01..=1.0;
}

impl Default for Physics {
    fn default() -> Self {
        Self { gravity: super::GRAVITY, keeps: super::Rebound::USUALLY_KEEPS }
    }
}

/// Beats that a prop rests in the hand.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dwell(f64);

impl Dwell {
    /// What looks natural, and is offered.
    pub const RANGE: RangeInclusive<f64> = 0.5..=1.6;

    /// What a pattern's own settings may ask for.
    pub fn written(beats: f64) -> Option<Self> {
        (0.05..=1.95).contains(&beats).then_some(Self(beats))
    }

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

/// Written beats per second of real time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tempo(f64);

impl Tempo {
    /// What a user may ask for. The natural tempo of very high throws can be faster.
    pub const RANGE: RangeInclusive<f64> = 1.5..=12.0;
    const LONGEST_FLIGHT_SECONDS: f64 = 2.6;

    pub fn new(beats_per_second: f64) -> Option<Self> {
        Self::RANGE.contains(&beats_per_second).then_some(Self(beats_per_second))
    }

    /// What a pattern's own settings may ask for.
    pub fn written(beats_per_second: f64) -> Option<Self> {
        (0.2..=50.0).contains(&beats_per_second).then_some(Self(beats_per_second))
    }

    /// The tempo that jugglers choose: faster for higher throws. Clubs and rings need more height to pass each
    /// other, and Mills Mess is kept low.
    pub fn natural(moves: &HandThrows, Style { dwell, variation, .. }: &Style) -> Self {
        let haste = match (variation.props, variation.arms) {
            (PropKind::Balls, Arms::MillsMess) => 1.14,
            (PropKind::Balls, _) => 1.0,
            _ => 0.86,
        };
        // A trick may need more time than the cascade that it is written for.
        let own = if let Arms::Trick(trick) = variation.arms { trick.setting("bps") } else { None };
        let haste = haste * own.and_then(|bps| bps.parse::<f64>().ok()).map_or(1.0, |bps| bps / 2.9);
        let usual = |value: u16| match value {
            ..=3 => 2.9,
            4 => 3.4,
            5 => 4.1,
            6 => 4.25,
            7 | 8 => 5.0,
            9.. => 5.5,
        };
        let tossed = moves.list.iter().filter(|made| !made.held).map(|made| moves.shape(made).value);
        let values = Vec::from_iter(tossed.filter(|&value| value > 2));
        let own = values.iter().max().map_or(haste * usual(3), |&highest| {
            let mean = haste * values.iter().map(|&value| usual(value)).sum::<f64>() / values.len() as f64;
            mean.max((f64::from(highest) - dwell.beats()) / Self::LONGEST_FLIGHT_SECONDS)
        });
        Self(own / moves.written_beat())
    }

    pub fn faster_of(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    pub fn beats_per_second(self) -> f64 {
        self.0
    }
}
