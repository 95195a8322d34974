//! What a camera should see of a pattern.

use crate::siteswap::{Hand, Numbers};

/// Lower throws are passed across or held.
pub const LOWEST_SEEN: u16 = 3;

/// The pattern with its 1s and 2s as 0s, in one spelling: equal for patterns that look the same.
pub fn as_seen(pattern: &Numbers) -> Numbers {
    pattern.iter().map(|&value| if value < LOWEST_SEEN { 0 } else { value }).collect::<Numbers>().canonical()
}

/// One beat of a pattern, in one of the two hands.
#[derive(Clone, Copy, Debug)]
pub struct TemplateBeat {
    pub value: u16,
    /// 1 on the right of the picture, and -1 on the left.
    pub side: f64,
    /// How much it speaks against the pattern if this throw is not seen.
    pub miss_cost: f64,
}

impl TemplateBeat {
    pub fn is_seen(&self) -> bool {
        self.value >= LOWEST_SEEN
    }

    /// The juggler faces the camera.
    pub fn hand(&self) -> Hand {
        Hand::Right.swapped_if(self.side >= 0.0)
    }

    pub fn crosses(&self) -> bool {
        self.value % 2 == 1
    }

    pub fn catching_side(&self) -> f64 {
        if self.crosses() { -self.side } else { self.side }
    }
}

/// How a juggler turns numbers into flights.
#[derive(Clone, Copy, Debug)]
pub struct Habit {
    /// Beats that a ball spends in the hand.
    dwell: f64,
    /// Below 1 for those who throw low numbers too high and high ones too low.
    contrast: f64,
}

impl Habit {
    /// The first is the usual one.
    pub const ALL: [Self; 5] = [
        Self { dwell: 1.3, contrast: 0.95 },
        Self { dwell: 0.85, contrast: 1.0 },
        Self { dwell: 1.75, contrast: 1.05 },
        Self { dwell: 1.1, contrast: 0.7 },
        Self { dwell: 1.6, contrast: 0.7 },
    ];

    pub fn air_beats(self, value: u16, template: &Template) -> f64 {
        template.mean_value - self.dwell + self.contrast * (f64::from(value) - template.mean_value)
    }
}

/// A pattern as it goes when one hand begins.
#[derive(Clone, Debug)]
pub struct Template {
    /// An even number of them, after which the hands repeat too.
    pub slots: Vec<TemplateBeat>,
    /// Metres from the juggler to the middle of the flights: not 0 when one hand does most.
    pub middle: f64,
    /// Of the throws that are seen.
    pub mean_value: f64,
    /// All that flies crosses in one direction, as in a shower.
    pub is_one_way: bool,
}

impl Template {
    /// One for an odd period, in which the hands change roles anyway, and else two.
    pub fn both_ways(pattern: &Numbers) -> impl Iterator<Item = Self> {
        let unit = pattern.unit();
        [1.0, -1.0].into_iter().take(2 - unit.len() % 2).map(move |first| Self::new(&unit, first))
    }

    fn new(unit: &Numbers, first: f64) -> Self {
        let slot = |beat: usize| {
            let value = unit[beat % unit.len()];
            // Beside high throws, a 3 hardly leaves the hand.
            let miss_cost = match value {
                // Of two patterns that fit alike, the one with fewer beats to imagine is likelier.
                ..LOWEST_SEEN => 0.15,
                LOWEST_SEEN if unit.highest() > 4 => 1.4,
                _ => 2.4,
            };
            TemplateBeat { value, side: if beat.is_multiple_of(2) { first } else { -first }, miss_cost }
        };
        let slots = Vec::from_iter((0..unit.len() * (1 + unit.len() % 2)).map(slot));
        let seen = || slots.iter().filter(|slot| slot.is_seen());
        let apexes = || seen().map(|slot| slot.catching_side() * if slot.crosses() { 0.04 } else { 0.18 });
        let middle = (apexes().fold(f64::MAX, f64::min) + apexes().fold(f64::MIN, f64::max)) / 2.0;
        let is_one_way = seen().all(|slot| slot.crosses() && Some(slot.side) == seen().next().map(|first| first.side));
        let mean_value = seen().map(|slot| f64::from(slot.value)).sum::<f64>() / seen().count() as f64;
        Self { slots, middle, mean_value, is_one_way }
    }

    pub fn slot(&self, beat: usize) -> &TemplateBeat {
        &self.slots[beat % self.slots.len()]
    }
}

/// The patterns of the same period that look like this one, itself among them.
pub fn twins(pattern: &Numbers, balls: Option<usize>) -> Vec<Numbers> {
    fn fill(row: &mut Vec<u16>, unit: &Numbers, landings: u64, found: &mut Vec<Numbers>) {
        let Some(&own) = unit.get(row.len()) else { return found.push(row.iter().copied().collect()) };
        for value in if own < LOWEST_SEEN { 0..LOWEST_SEEN } else { own..own + 1 } {
            let landing = 1 << ((row.len() + usize::from(value)) % unit.len());
            if landings & landing == 0 {
                row.push(value);
                fill(row, unit, landings | landing, found);
                row.pop();
            }
        }
    }
    let mut found = Vec::new();
    fill(&mut Vec::new(), &pattern.unit(), 0, &mut found);
    let wanted = found.iter().filter(|twin| balls.is_none_or(|balls| twin.balls() == balls));
    Vec::from_iter(wanted.map(Numbers::canonical).collect::<std::collections::BTreeSet<_>>())
}
