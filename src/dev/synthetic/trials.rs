//! Makes awkward clips by chance, and puts true and false claims about them to the video referee.

use super::picture::BALL_COLOURS;
use super::{Habits, JugglingFlaw, Neighbour, SyntheticJuggling, SyntheticVideo};
use crate::review::{Claim, Finding, Jugglers, Observations, Referee, Verdict};
use crate::siteswap::{Arms, Numbers, PropKind};
use rand::prelude::*;

/// Half of the clips show one of these, and the others any pattern that cards can make.
const WELL_KNOWN: &str = "3 4 5 6 7 31 40 51 53 71 91 64 75 95 423 441 531 504 612 630 711 720 522 \
    552 534 633 642 714 741 615 645 744 753 915 4413 5551 7531 7333 52512 45141 55500 66611 97531";
/// With the left hand a beat early, these are the box, the double box and other synchronous ones.
const SYNCHRONOUS: &str = "4134 4 53 7445 64 51414334 6134 6316";
const CARD_PATTERNS: &str = include_str!("../../../tests/data/card-patterns.txt");

fn numbers(text: &str) -> Numbers {
    let digits = text.chars().filter_map(|digit| digit.to_digit(36));
    digits.map(|value| value as u16).collect()
}

/// One made-up clip, and what the referee is told about it.
#[derive(Debug)]
pub struct Trial {
    seed: u64,
    pub pattern: Numbers,
    pub habits: Habits,
    pub prop: PropKind,
    /// Whether the referee is told of the arms and the props.
    pub is_declared: bool,
    pub fps: f64,
    pub exposure: f64,
    pub light: f64,
    pub shake: f64,
    /// The props have this part of [`BALL_COLOURS`].
    pub colours: std::ops::Range<usize>,
    /// The pattern, the metres aside and the scale of somebody who juggles behind.
    pub neighbour: Option<(Numbers, f64, f64)>,
}

/// What the referee has answered about one clip.
#[derive(Debug, Default)]
pub struct TrialOutcome {
    pub is_read: bool,
    pub is_confirmed: bool,
    pub false_claims: usize,
    pub refuted: usize,
    /// Each wrong answer is described by its claim and what was said to be seen.
    pub wrong: Vec<String>,
}

impl Trial {
    pub fn new(seed: u64) -> Self {
        let mut random = StdRng::seed_from_u64(seed);
        let mut pick = |list: &str| {
            let patterns = list.split_whitespace().map(numbers);
            let visible = patterns.filter(|pattern| pattern.highest() > 2 && pattern.is_siteswap());
            visible.choose(&mut random).unwrap_or_default().unit()
        };
        let [known, of_cards, synchronous, behind] =
            [WELL_KNOWN, CARD_PATTERNS, SYNCHRONOUS, "3 4 5 441 531 51"].map(&mut pick);
        let is_synchronous = random.random_bool(0.05);
        let is_stacked = !is_synchronous && random.random_bool(0.02);
        let pattern = if is_synchronous {
            synchronous
        } else if is_stacked {
            behind.clone()
        } else if random.random() {
            known
        } else {
            of_cards
        };
        let prop = match random.random_range(0..16) {
            0 => PropKind::Clubs,
            1 => PropKind::Rings,
            _ => PropKind::Balls,
        };
        // Clubs and rings need more time in the air.
        let slowness = if prop == PropKind::Balls { 1.0 } else { 1.3 };
        let habits = Habits {
            evening: random.random_range(-0.2..0.8_f64).max(0.0),
            dwell: random.random_range(1.05..1.75),
            slowness: slowness * random.random_range(0.92..1.15),
            arms: match random.random_range(0..10) {
                0 if !is_synchronous => Arms::MillsMess,
                1 => Arms::Reverse,
                _ => Arms::Usual,
            },
            is_synchronous,
            is_stacked,
        };
        let first_colour = random.random_range(0..BALL_COLOURS.len());
        let colours = if random.random_bool(0.3) {
            0..4
        } else {
            first_colour..first_colour + 1
        };
        let side = if random.random() { 1.0 } else { -1.0 };
        let neighbour = (
            behind,
            side * random.random_range(0.3..1.1),
            random.random_range(0.4..0.75),
        );
        Self {
            seed,
            pattern,
            habits,
            prop,
            is_declared: random.random_bool(0.7),
            fps: if random.random_bool(0.2) { 15.0 } else { 30.0 },
            exposure: if random.random_bool(0.25) {
                1.0 / 35.0
            } else {
                1.0 / 100.0
            },
            light: if random.random_bool(0.15) { 0.4 } else { 1.0 },
            shake: if random.random_bool(0.1) { 0.02 } else { 0.0 },
            colours,
            neighbour: random.random_bool(0.25).then_some(neighbour),
        }
    }

    pub fn is_plain_siteswap(&self) -> bool {
        !self.habits.is_synchronous && !self.habits.is_stacked
    }

    /// Tells whether this is a plain siteswap with balls, and each hand stays on its side.
    pub fn is_usual(&self) -> bool {
        self.is_plain_siteswap()
            && self.prop == PropKind::Balls
            && self.habits.arms != Arms::MillsMess
    }

    pub fn is_poorly_filmed(&self) -> bool {
        self.fps < 30.0 || self.exposure > 1.0 / 60.0 || self.light < 1.0 || self.shake > 0.0
    }

    /// Films the juggling, and returns what the referee's first stage sees of it.
    pub fn observe(&self) -> Observations {
        const BEATS: usize = 24;
        const PIXELS_PER_METRE: f64 = 115.0;
        const MAX_HEIGHT: usize = 560;
        let rounds = BEATS.div_ceil(self.pattern.len()).max(4);
        let flawless = |_| JugglingFlaw::default();
        let juggling = SyntheticJuggling::with(
            &self.pattern,
            rounds,
            None,
            self.seed,
            self.habits,
            flawless,
        );
        let behind = self.neighbour.as_ref().map(|(pattern, aside, scale)| {
            (
                SyntheticJuggling::new(pattern, 80 / pattern.len(), None, self.seed + 1),
                *aside,
                *scale,
            )
        });
        let usual = juggling.video_settings(0);
        let span = [0.6, usual.span[1]];
        let metres_across = if behind.is_some() { 2.8 } else { 1.6 };
        let height = MAX_HEIGHT.min((PIXELS_PER_METRE * (span[1] - span[0])) as usize);
        let filming = SyntheticVideo {
            width: (metres_across * height as f64 / (span[1] - span[0])) as usize,
            height,
            span,
            light: self.light,
            noise: if self.light < 1.0 { 9.0 } else { 5.0 },
            shake: self.shake,
            exposure: self.exposure,
            prop: self.prop,
            colours: &BALL_COLOURS[self.colours.clone()],
            neighbour: behind.as_ref().map(|(juggling, aside, scale)| Neighbour {
                juggling,
                aside: *aside,
                scale: *scale,
            }),
            ..usual
        };
        let prop = if self.is_declared {
            self.prop
        } else {
            PropKind::Balls
        };
        juggling.observe(&filming, self.fps, prop)
    }

    pub fn referee(&self, observations: &Observations) -> Referee {
        let arms = if self.is_declared {
            self.habits.arms
        } else {
            Arms::Usual
        };
        Referee::new(Jugglers::of(observations).chosen(None).clone(), arms.into())
    }

    /// Asks without a claim, with the true one, and with all near ones.
    pub fn judge(&self, observations: &Observations) -> TrialOutcome {
        let mut referee = self.referee(observations);
        let mut outcome = TrialOutcome::default();
        let mut note = |claim: Option<&Numbers>, finding: &Finding| {
            let Some(read) = &finding.read else { return };
            let is_truth = |pattern: &Numbers| {
                self.is_plain_siteswap() && pattern.names_same_pattern(&self.pattern)
            };
            // An answer that names its twins is right if the truth is among them.
            let names_truth = is_truth(&read.pattern) || finding.twins.iter().any(is_truth);
            let refutes_truth =
                finding.verdict == Some(Verdict::OtherPattern) && claim.is_some_and(is_truth);
            if !names_truth || refutes_truth {
                let claim = claim.map_or("nothing".to_owned(), Numbers::to_string);
                outcome
                    .wrong
                    .push(format!("{claim} claimed, {} seen", read.pattern));
            }
        };
        let unclaimed = referee.read(None);
        note(None, &unclaimed);
        let mut verdict = |claim: &Numbers| {
            let finding = referee.judge(&Claim::Vanilla(claim.clone()));
            note(Some(claim), &finding);
            finding.verdict
        };
        let is_confirmed = verdict(&self.pattern) == Some(Verdict::Confirmed);
        let verdicts = Vec::from_iter(self.near_claims().iter().map(verdict));
        TrialOutcome {
            is_read: unclaimed.read.is_some(),
            is_confirmed,
            false_claims: verdicts.len(),
            refuted: verdicts
                .iter()
                .filter(|&&verdict| verdict == Some(Verdict::OtherPattern))
                .count(),
            ..outcome
        }
    }

    /// Lists the patterns in which two throws have swapped their landings, those with one ball more
    /// or fewer, and the plain patterns that are easily taken for synchronous ones.
    fn near_claims(&self) -> Vec<Numbers> {
        let values = Vec::from_iter(self.pattern.iter().map(|&value| i32::from(value)));
        let period = values.len();
        let mut changed = Vec::new();
        for sign in [-1, 1] {
            changed.push(Vec::from_iter(values.iter().map(|value| value + sign)));
            for position in 0..period {
                let mut other = values.clone();
                other[position] += sign * period as i32;
                changed.push(other);
            }
        }
        // A short pattern is written twice, so that it has throws to swap.
        let values = values.repeat(if period < 3 { 2 } else { 1 });
        for first in 0..values.len() {
            for distance in 1..values.len() {
                let second = (first + distance) % values.len();
                let mut other = values.clone();
                other[first] = values[second] + distance as i32;
                other[second] = values[first] - distance as i32;
                changed.push(other);
            }
        }
        let as_numbers = |values: Vec<i32>| {
            let values = values.into_iter().map(|value| u16::try_from(value).ok());
            Some(values.collect::<Option<Numbers>>()?.canonical())
        };
        let mut claims = Vec::from_iter(changed.into_iter().filter_map(as_numbers));
        claims.push(Numbers::from_iter([self.pattern.balls() as u16]));
        if !self.is_plain_siteswap() {
            claims.extend(["612", "42", "423", "531"].map(numbers));
        }
        claims.sort();
        claims.dedup();
        claims.retain(|claim| claim.highest() > 2 && !claim.names_same_pattern(&self.pattern));
        claims
    }
}
