//! Templates: what a camera should see of a pattern, beat by beat.

use crate::review::mean;
use crate::siteswap::{Arms, Hand, Numbers, lcm};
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

/// Tells whether `fuller` is `pattern` with easily missed 3s on some of the beats on which
/// `pattern` shows nothing.
pub fn has_more_threes(fuller: &Numbers, pattern: &Numbers) -> bool {
    let (fuller, pattern) = (as_seen(fuller), as_seen(pattern));
    let beats = lcm(fuller.len(), pattern.len());
    let fits = |rotation: usize| {
        let pairs = fuller
            .iter()
            .cycle()
            .skip(rotation)
            .zip(pattern.iter().cycle());
        pairs.take(beats).all(|(&in_fuller, &in_pattern)| {
            in_fuller == in_pattern || (in_fuller == LOWEST_SEEN && in_pattern == 0)
        })
    };
    fuller != pattern && has_faint_threes(&pattern) && (0..fuller.len()).any(fits)
}

/// Whether the side of the picture tells the hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ArmPaths {
    /// Each hand stays on its own side, whether it throws inside or outside.
    #[default]
    OwnSides,
    /// The hands may be anywhere, as in Mills Mess.
    Crossing,
}

impl From<Arms> for ArmPaths {
    fn from(arms: Arms) -> Self {
        match arms {
            Arms::Usual | Arms::Reverse => Self::OwnSides,
            Arms::MillsMess | Arms::Trick(_) => Self::Crossing,
        }
    }
}

/// One beat of a pattern, in one of the two hands. Times are in beats of the mean length.
#[derive(Clone, Copy, Debug, Default)]
pub struct TemplateBeat {
    pub value: u16,
    /// The side of the throwing hand: 1 on the right of the picture, and -1 on the left.
    pub side: f64,
    /// How much it speaks against the pattern if this throw is not seen.
    pub miss_cost: f64,
    /// The time of the throw since the template's start.
    time: f64,
    /// The time that the ball spends in the air.
    pub air: f64,
    /// The times until the ball is thrown again: at all, and then twice high enough to be seen.
    pub returns: [f64; 3],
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

/// How a juggler turns the numbers of a pattern into times.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ThrowingStyle {
    /// The length of a beat with a 0, 1 or 2, as a share of one with a high throw. Most jugglers
    /// hurry through those, which evens out the rhythm of the high throws.
    low_beat: f64,
    /// The beats that a ball spends in the hand.
    dwell: f64,
    /// A ball that is handed across is held for this many beats longer.
    pass_dwell: f64,
    /// This is below 1 for jugglers who throw low values too high and high ones too low.
    contrast: f64,
}

/// Changes one habit of a style.
type Habit = fn(&mut ThrowingStyle);

impl ThrowingStyle {
    pub const USUAL: Self = Self {
        low_beat: 0.8,
        dwell: 1.35,
        pass_dwell: 0.0,
        contrast: 0.95,
    };

    /// Lists the styles in which a pattern is tried at first.
    pub fn usual_ones(pattern: &Numbers) -> &'static [Self] {
        const STYLES: [ThrowingStyle; 2] = [
            ThrowingStyle::USUAL,
            ThrowingStyle {
                low_beat: 0.35,
                ..ThrowingStyle::USUAL
            },
        ];
        if can_be_evened_out(pattern) {
            &STYLES
        } else {
            &STYLES[..1]
        }
    }

    /// Lists the habits that would make a difference to a pattern.
    pub fn habits(pattern: &Numbers) -> Vec<Habit> {
        let mut habits = Vec::<Habit>::new();
        if can_be_evened_out(pattern) {
            habits.push(|style| style.low_beat = 1.0);
            habits.push(|style| style.low_beat = 0.52);
            habits.push(|style| style.low_beat = 0.22);
        }
        habits.push(|style| style.dwell = 0.9);
        habits.push(|style| style.dwell = 1.75);
        if pattern.contains(&1) {
            habits.push(|style| style.pass_dwell = 0.55);
            habits.push(|style| style.pass_dwell = 1.1);
        }
        let seen = || pattern.iter().filter(|&&value| value >= LOWEST_SEEN);
        if seen().min() != seen().max() {
            habits.push(|style| style.contrast = 0.7);
            habits.push(|style| style.contrast = 0.5);
        }
        habits
    }
}

/// Tells whether the pattern has beats with nothing to see, and more than one high throw.
fn can_be_evened_out(pattern: &Numbers) -> bool {
    let unit = pattern.unit();
    (2..unit.len()).contains(&unit.iter().filter(|&&value| value >= LOWEST_SEEN).count())
}

/// The beats of a pattern when a certain hand begins.
#[derive(Clone, Debug)]
pub struct Template {
    /// The number of beats is even, so that the hands repeat along with the values.
    pub beats: Vec<TemplateBeat>,
    /// The metres from the juggler to the middle of the flights. They are not 0 when one hand does
    /// most of the work.
    pub middle: f64,
    /// Whether all throws that can be seen cross in one direction, as in a shower.
    pub is_one_way: bool,
    pub arms: ArmPaths,
    pub style: ThrowingStyle,
}

impl Template {
    /// Lists the sides on which a pattern may begin. One is enough for an odd period, in which the
    /// hands change roles anyway.
    pub fn first_sides(unit: &Numbers) -> &'static [f64] {
        if unit.len().is_multiple_of(2) {
            &[1.0, -1.0]
        } else {
            &[1.0]
        }
    }

    /// Takes a pattern that does not repeat within itself, and has a throw that can be seen.
    pub fn new(unit: &Numbers, first_side: f64, style: ThrowingStyle, arms: ArmPaths) -> Self {
        const MISS_COST: f64 = 2.4;
        const FAINT_THREE_MISS_COST: f64 = 1.4;
        /// Even a beat with nothing to see costs a little: of two patterns that fit equally well,
        /// the one with fewer such beats is likelier.
        const LOW_THROW_MISS_COST: f64 = 0.15;
        const EMPTY_BEAT_COST: f64 = 0.25;
        /// An apex lies this many metres from the juggler, towards the catching hand.
        const CROSSING_APEX: f64 = 0.04;
        const SAME_HAND_APEX: f64 = 0.18;
        let template_beat = |beat: usize| {
            let value = unit[beat % unit.len()];
            TemplateBeat {
                value,
                side: if beat.is_multiple_of(2) {
                    first_side
                } else {
                    -first_side
                },
                miss_cost: match value {
                    0 => EMPTY_BEAT_COST,
                    1..LOWEST_SEEN => LOW_THROW_MISS_COST,
                    LOWEST_SEEN if has_faint_threes(unit) => FAINT_THREE_MISS_COST,
                    _ => MISS_COST,
                },
                ..TemplateBeat::default()
            }
        };
        let beats = Vec::from_iter((0..lcm(unit.len(), 2)).map(template_beat));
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
        let mut template = Self {
            beats,
            middle,
            is_one_way,
            arms,
            style,
        };
        let low_beat = if can_be_evened_out(unit) {
            style.low_beat
        } else {
            1.0
        };
        template.set_times(ThrowingStyle { low_beat, ..style });
        template
    }

    /// Works out when each throw is made, how long it flies, and when its ball is thrown again.
    fn set_times(&mut self, style: ThrowingStyle) {
        const SHORTEST_AIR: f64 = 0.6;
        /// A low contrast changes no throw's time in the air by more beats than this.
        const MAX_AIR_SHIFT: f64 = 0.6;
        let count = self.beats.len();
        let lengths = Vec::from_iter(
            self.beats
                .iter()
                .map(|beat| if beat.is_seen() { 1.0 } else { style.low_beat }),
        );
        let high_beat = count as f64 / lengths.iter().sum::<f64>();
        for beat in 1..count {
            let gap = (lengths[beat - 1] + lengths[beat]) / 2.0;
            self.beats[beat].time = self.beats[beat - 1].time + high_beat * gap;
        }
        for beat in 0..count {
            let landing = beat + usize::from(self.at(beat).value);
            let next = self.next_seen_throw(beat);
            let returns = [landing, next, self.next_seen_throw(next)];
            let pass_dwell = if self.at(landing).value == 1 {
                style.pass_dwell
            } else {
                0.0
            };
            self.beats[beat].returns = returns.map(|later| self.time_between(beat, later));
            self.beats[beat].air =
                self.time_between(beat, landing) - high_beat * (style.dwell + pass_dwell);
        }
        let seen = self.beats.iter().filter(|beat| beat.is_seen());
        let mean_air = mean(seen.map(|beat| beat.air));
        for beat in &mut self.beats {
            let shift = (1.0 - style.contrast) * (mean_air - beat.air);
            beat.air = (beat.air + shift.clamp(-MAX_AIR_SHIFT, MAX_AIR_SHIFT)).max(SHORTEST_AIR);
        }
    }

    /// Returns what happens on a beat, as the template repeats without end.
    pub fn at(&self, beat: usize) -> &TemplateBeat {
        &self.beats[beat % self.beats.len()]
    }

    /// Returns the time from the throw of one beat to that of another, in beats of the mean length.
    pub fn time_between(&self, from: usize, to: usize) -> f64 {
        let time = |beat: usize| (beat - beat % self.beats.len()) as f64 + self.at(beat).time;
        time(to) - time(from)
    }

    /// Returns the next beat on which the ball of `beat` is thrown high enough to be seen. If it
    /// never is, that is `beat` itself.
    pub fn next_seen_throw(&self, beat: usize) -> usize {
        let landing = |&beat: &usize| Some(beat + usize::from(self.at(beat).value));
        let later_throws = std::iter::successors(Some(beat), landing).skip(1);
        later_throws
            .take(self.beats.len())
            .find(|&beat| self.at(beat).is_seen())
            .unwrap_or(beat)
    }

    pub fn balls(&self) -> usize {
        self.beats
            .iter()
            .map(|beat| usize::from(beat.value))
            .sum::<usize>()
            / self.beats.len()
    }

    /// Counts the balls that are thrown high enough to be seen.
    pub fn flying_balls(&self) -> usize {
        let seen = (0..self.beats.len()).filter(|&beat| self.at(beat).is_seen());
        seen.map(|beat| self.next_seen_throw(beat) - beat)
            .sum::<usize>()
            / self.beats.len()
    }
}

/// Returns the patterns of the same period that have the same high throws as this one, itself
/// among them.
pub fn twins(pattern: &Numbers) -> Vec<Numbers> {
    let mut found = Vec::new();
    complete_twins(&mut Vec::new(), &pattern.unit(), 0, &mut found);
    Vec::from_iter(
        found
            .iter()
            .map(Numbers::canonical)
            .collect::<BTreeSet<_>>(),
    )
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
