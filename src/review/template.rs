//! Templates: what a camera should see of a pattern, beat by beat.

use crate::siteswap::{Hand, Numbers};
use std::collections::BTreeSet;

/// The lowest throw that a camera sees in the air. Lower ones are passed across or held.
pub const LOWEST_SEEN: u16 = 3;

/// Returns the pattern with its 1s and 2s as 0s, in canonical form. The result is equal for
/// patterns that look the same to a camera.
pub fn as_seen(pattern: &Numbers) -> Numbers {
    pattern
        .iter()
        .map(|&value| if value < LOWEST_SEEN { 0 } else { value })
        .collect::<Numbers>()
        .canonical()
}

/// Tells whether the pattern has such high throws that a 3 beside them hardly leaves the hand.
pub fn has_faint_threes(pattern: &Numbers) -> bool {
    pattern.highest() > 4
}

/// One beat of a pattern, in one of the two hands.
#[derive(Clone, Copy, Debug)]
pub struct TemplateBeat {
    pub value: u16,
    /// The side of the throwing hand: 1 on the right of the picture, and -1 on the left.
    pub side: f64,
    /// How much it speaks against the pattern if this throw is not seen.
    pub miss_cost: f64,
}

impl TemplateBeat {
    /// Tells whether the throw is high enough for a camera to see it.
    pub fn is_seen(&self) -> bool {
        self.value >= LOWEST_SEEN
    }

    /// Returns the throwing hand of a juggler who faces the camera.
    pub fn hand(&self) -> Hand {
        Hand::Right.swapped_if(self.side >= 0.0)
    }

    pub fn crosses(&self) -> bool {
        self.value % 2 == 1
    }

    pub fn catching_side(&self) -> f64 {
        if self.crosses() {
            -self.side
        } else {
            self.side
        }
    }
}

/// How a juggler turns the values of throws into times in the air.
#[derive(Clone, Copy, Debug)]
pub struct ThrowingStyle {
    /// The beats that a ball spends in the hand.
    dwell: f64,
    /// This is below 1 for jugglers who throw low values too high and high ones too low.
    contrast: f64,
}

impl ThrowingStyle {
    /// The styles that are tried. The first is the usual one.
    pub const ALL: [Self; 5] = [
        Self {
            dwell: 1.3,
            contrast: 0.95,
        },
        Self {
            dwell: 0.85,
            contrast: 1.0,
        },
        Self {
            dwell: 1.75,
            contrast: 1.05,
        },
        Self {
            dwell: 1.1,
            contrast: 0.7,
        },
        Self {
            dwell: 1.6,
            contrast: 0.7,
        },
    ];

    /// Returns how many beats a throw of this value spends in the air.
    pub fn air_beats(self, value: u16, template: &Template) -> f64 {
        template.mean_value - self.dwell + self.contrast * (f64::from(value) - template.mean_value)
    }
}

/// The beats of a pattern when a certain hand begins.
#[derive(Clone, Debug)]
pub struct Template {
    /// The number of beats is even, so that the hands repeat along with the values.
    pub beats: Vec<TemplateBeat>,
    /// The metres from the juggler to the middle of the flights. They are not 0 when one hand does
    /// most of the work.
    pub middle: f64,
    /// The mean value of the throws that can be seen.
    pub mean_value: f64,
    /// Whether all throws that can be seen cross in one direction, as in a shower.
    pub is_one_way: bool,
}

impl Template {
    /// Returns a template for each starting hand. One is enough for an odd period, in which the
    /// hands change roles anyway.
    pub fn for_both_hands(pattern: &Numbers) -> impl Iterator<Item = Self> {
        let unit = pattern.unit();
        let first_sides: &'static [f64] = if unit.len().is_multiple_of(2) {
            &[1.0, -1.0]
        } else {
            &[1.0]
        };
        first_sides
            .iter()
            .map(move |&first_side| Self::new(&unit, first_side))
    }

    fn new(unit: &Numbers, first_side: f64) -> Self {
        const MISS_COST: f64 = 2.4;
        const FAINT_THREE_MISS_COST: f64 = 1.4;
        /// Even a beat with nothing to see costs a little: of two patterns that fit equally well,
        /// the one with fewer such beats is likelier.
        const LOW_THROW_MISS_COST: f64 = 0.15;
        /// An apex lies this many metres from the juggler, towards the catching hand.
        const CROSSING_APEX: f64 = 0.04;
        const SAME_HAND_APEX: f64 = 0.18;
        let template_beat = |beat: usize| {
            let value = unit[beat % unit.len()];
            let miss_cost = match value {
                ..LOWEST_SEEN => LOW_THROW_MISS_COST,
                LOWEST_SEEN if has_faint_threes(unit) => FAINT_THREE_MISS_COST,
                _ => MISS_COST,
            };
            TemplateBeat {
                value,
                side: if beat.is_multiple_of(2) {
                    first_side
                } else {
                    -first_side
                },
                miss_cost,
            }
        };
        let length = if unit.len().is_multiple_of(2) {
            unit.len()
        } else {
            2 * unit.len()
        };
        let beats = Vec::from_iter((0..length).map(template_beat));
        let seen = || beats.iter().filter(|beat| beat.is_seen());
        let apexes = || {
            seen().map(|beat| {
                beat.catching_side()
                    * if beat.crosses() {
                        CROSSING_APEX
                    } else {
                        SAME_HAND_APEX
                    }
            })
        };
        let middle = (apexes().fold(f64::MAX, f64::min) + apexes().fold(f64::MIN, f64::max)) / 2.0;
        let first_seen_side = seen().next().map(|beat| beat.side);
        let is_one_way = seen().all(|beat| beat.crosses() && Some(beat.side) == first_seen_side);
        let mean_value =
            seen().map(|beat| f64::from(beat.value)).sum::<f64>() / seen().count() as f64;
        Self {
            beats,
            middle,
            mean_value,
            is_one_way,
        }
    }

    /// Returns what happens on a beat, as the template repeats without end.
    pub fn at(&self, beat: usize) -> &TemplateBeat {
        &self.beats[beat % self.beats.len()]
    }
}

/// Returns the patterns of the same period that look like this one to a camera, itself among them.
/// If `balls` is given, only those with that number of balls are returned.
pub fn twins(pattern: &Numbers, balls: Option<usize>) -> Vec<Numbers> {
    let mut found = Vec::new();
    complete_twins(&mut Vec::new(), &pattern.unit(), 0, &mut found);
    let wanted = found
        .iter()
        .filter(|twin| balls.is_none_or(|balls| twin.balls() == balls));
    Vec::from_iter(wanted.map(Numbers::canonical).collect::<BTreeSet<_>>())
}

/// Completes `prefix` in every valid way that differs from `unit` only in its 0s, 1s and 2s.
/// `landings` has a bit set for each beat on which a throw of `prefix` lands.
fn complete_twins(prefix: &mut Vec<u16>, unit: &Numbers, landings: u64, found: &mut Vec<Numbers>) {
    let Some(&original) = unit.get(prefix.len()) else {
        found.push(prefix.iter().copied().collect());
        return;
    };
    let values = if original < LOWEST_SEEN {
        0..LOWEST_SEEN
    } else {
        original..original + 1
    };
    for value in values {
        let landing = 1 << ((prefix.len() + usize::from(value)) % unit.len());
        if landings & landing == 0 {
            prefix.push(value);
            complete_twins(prefix, unit, landings | landing, found);
            prefix.pop();
        }
    }
}
