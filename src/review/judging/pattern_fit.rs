//! One pattern laid over the throws of a clip, and what the witnesses say about it.

use super::Doubt;
use super::alignment::{Alignment, MatchedThrow, longest_beat};
use super::candidates::neighbours;
use super::ones::Ones;
use super::order::Order;
use super::rhythm;
use super::runs::{JugglingRun, Runs, time_of_beat};
use super::template::{ArmPaths, LOWEST_SEEN, has_more_threes};
use crate::review::throws::DetectedThrows;
use crate::review::throws::faint::ExpectedThrow;
use crate::review::{mean, median};
use crate::siteswap::{Numbers, PropKind};

/// A pattern that has been aligned with the throws of a clip, and the runs that this gives.
#[derive(Clone, Debug)]
pub struct PatternFit {
    pub pattern: Numbers,
    pub alignment: Alignment,
    pub runs: Runs,
}

impl PatternFit {
    /// Fits a pattern to the throws. Beat 0 of the template is the pattern's first number.
    pub fn of(pattern: &Numbers, detected: &DetectedThrows, arms: ArmPaths) -> Option<Self> {
        if pattern.highest() < LOWEST_SEEN {
            return None;
        }
        let alignment = Alignment::of(pattern, &detected.throws, detected.slowness, arms);
        (!alignment.runs.is_empty()).then(|| Self {
            pattern: pattern.clone(),
            runs: Runs::of(&alignment, detected),
            alignment,
        })
    }

    /// Counts the rounds of the longest run. A round is the pattern as it is written.
    pub fn rounds(&self) -> usize {
        self.runs
            .longest()
            .map_or(0, |run| run.beats.len() / self.pattern.len())
    }

    fn period(&self) -> usize {
        self.pattern.unit().len()
    }

    pub fn order(&self, run: &JugglingRun, detected: &DetectedThrows) -> Order {
        Order::of(&self.alignment.template, run, detected)
    }

    pub fn ones(&self, run: &JugglingRun, detected: &DetectedThrows) -> Ones {
        Ones::of(&self.alignment.template, run, self.period(), detected)
    }

    pub fn check_rhythm(&self, run: &JugglingRun, detected: &DetectedThrows) -> Result<(), Doubt> {
        rhythm::check(&self.alignment, run, self.period(), detected)
    }

    /// Returns the longest run, if both witnesses bear it out and no ball is left unexplained.
    pub fn witnessed_run(&self, detected: &DetectedThrows) -> Result<&JugglingRun, Doubt> {
        let run = self.runs.longest().ok_or(Doubt::MissedThrows)?;
        self.check_rhythm(run, detected)?;
        self.order(run, detected)
            .check(&self.alignment.template, self.period())?;
        let ones = self.ones(run, detected);
        if ones.has_too_many() {
            return Err(Doubt::OtherOrder);
        }
        // A windmill throws one way too, but carries its balls back instead of handing them across.
        if self.alignment.template.is_one_way && ones.are_missing(&self.alignment.template) {
            return Err(Doubt::ArmsMayCross);
        }
        Ok(run)
    }

    /// Tells whether the balls were followed so well that the pattern's 1s would have been seen, and
    /// they were not.
    pub fn lacks_ones(&self, run: &JugglingRun, detected: &DetectedThrows) -> bool {
        detected.shows_low_throws
            && self
                .ones(run, detected)
                .are_missing(&self.alignment.template)
            && self.order(run, detected).would_show_ones()
    }

    /// Tells whether a run is so slow that people would call it another pattern, as a cascade is 522.
    pub fn is_too_slow(&self, run: &JugglingRun, detected: &DetectedThrows) -> bool {
        const SHARE_OF_LONGEST: f64 = 0.93;
        let longest = SHARE_OF_LONGEST * longest_beat(&self.alignment.template) * detected.slowness;
        median(run.matches.iter().map(|matched| matched.beat_seconds))
            .is_some_and(|beat| beat > longest)
    }

    /// Tells whether a run's throws are so far off their beats that the pattern must lack some.
    pub fn limps(&self, run: &JugglingRun, detected: &DetectedThrows) -> bool {
        const MAX_MEAN_BEATS_OFF: f64 = 0.22;
        let beats_off = |pair: &[MatchedThrow]| {
            rhythm::beats_late(
                &self.alignment.template,
                &pair[0],
                &pair[1],
                &detected.throws,
            )
            .abs()
        };
        mean(run.matches.windows(2).map(beats_off)) > MAX_MEAN_BEATS_OFF
    }

    /// A long pattern with 0s, or several 1s or 2s, can be bent to fit nearly anything. This tells whether this is
    /// one, and is very high or has 1s that were not seen. Then it is not named unless it is claimed.
    pub fn is_far_fetched(&self, detected: &DetectedThrows) -> bool {
        const LONGEST_PLAIN_PERIOD: usize = 3;
        const HIGHEST_PLAIN_THROW: u16 = 7;
        let count = |wanted: u16| {
            self.pattern
                .iter()
                .filter(|&&value| value == wanted)
                .count()
        };
        let are_ones_seen = self
            .runs
            .longest()
            .is_some_and(|run| self.ones(run, detected).are_mostly_seen());
        let is_too_high =
            (count(0) > 0 || count(2) > 1) && self.pattern.highest() > HIGHEST_PLAIN_THROW;
        let rests_on_unseen_ones = !are_ones_seen && count(0) + count(1) > 1;
        self.period() > LONGEST_PLAIN_PERIOD && (is_too_high || rests_on_unseen_ones)
    }

    /// Lists the patterns that differ from this one only in low 3s that may have gone unseen. That is
    /// so where its 1s went unseen too. And a ball that only makes low 3s never shows its colour, which
    /// may be one of its own if the others differ.
    pub fn with_hidden_threes(&self, run: &JugglingRun, detected: &DetectedThrows) -> Vec<Numbers> {
        let are_ones_unseen = self.alignment.template.arms == ArmPaths::OwnSides
            && !self.ones(run, detected).are_mostly_seen();
        let may_be_unseen = |other: &Numbers| {
            if other.balls() > self.pattern.balls() {
                detected.has_several_colours()
            } else {
                are_ones_unseen
            }
        };
        let mut fuller = neighbours(&self.pattern);
        fuller.retain(|other| has_more_threes(other, &self.pattern) && may_be_unseen(other));
        fuller
    }

    /// Tells whether a low throw would have shown in this run: because the picture is good, or because
    /// every ball was seen all the time, and no hand was free for another.
    pub fn would_show_low_throws(&self, run: &JugglingRun, detected: &DetectedThrows) -> bool {
        // A club or a ring that hardly leaves the hand is never apart from the arms.
        let has_room = |other: &Numbers| has_more_threes(other, &self.pattern);
        if detected.prop != PropKind::Balls && neighbours(&self.pattern).iter().any(has_room) {
            return false;
        }
        detected.shows_low_throws
            || (detected.balls.count == Some(self.pattern.balls())
                && !self.pattern.contains(&0)
                && self.order(run, detected).is_followed()
                && self.ones(run, detected).are_mostly_seen())
    }

    /// Crossed arms throw several times in a row from one side. With empty hands or unseen 1s in
    /// between, some pattern does that too. This tells whether the rhythm shows no such beats.
    pub fn may_be_crossed_arms(&self, run: &JugglingRun, detected: &DetectedThrows) -> bool {
        /// A gap with more beats in it must be this many times as long as one with the fewest.
        const MIN_GAP_RATIO: f64 = 1.17;
        let release = |matched: &MatchedThrow| detected.throws[matched.index].release;
        let gaps = Vec::from_iter(run.matches.windows(2).map(|pair| {
            (
                pair[1].beat - pair[0].beat,
                release(&pair[1]) - release(&pair[0]),
            )
        }));
        let fewest = gaps.iter().map(|&(beats, _)| beats).min();
        let usual_gap = |has_fewest: bool| {
            let of_kind = gaps
                .iter()
                .filter(|&&(beats, _)| (Some(beats) == fewest) == has_fewest);
            median(of_kind.map(|&(_, seconds)| seconds))
        };
        let is_even = usual_gap(false)
            .zip(usual_gap(true))
            .is_some_and(|(long, short)| long < MIN_GAP_RATIO * short);
        is_even && (self.pattern.contains(&0) || self.lacks_ones(run, detected))
    }

    /// Hands that stay on their own sides make each throw of a round the same way every time. This
    /// tells whether too many throws went elsewhere.
    pub fn has_wandering_hands(&self, run: &JugglingRun, detected: &DetectedThrows) -> bool {
        /// A throw to the same hand goes astray if it lands this far from where it usually does.
        /// One that crosses may be wide or narrow, as in tennis, but must go the right way.
        const MAX_METRES_OFF: f64 = 0.25;
        const MAX_METRES_BACKWARDS: f64 = 0.05;
        const MIN_ASTRAY: usize = 3;
        const ASTRAY_ONE_IN: usize = 7;
        let template = &self.alignment.template;
        let travel = |matched: &MatchedThrow| detected.throws[matched.index].travel;
        let place_in_round = |matched: &MatchedThrow| matched.beat % template.beats.len();
        let mut astray = 0;
        for place in 0..template.beats.len() {
            let own = Vec::from_iter(
                run.matches
                    .iter()
                    .filter(|matched| place_in_round(matched) == place)
                    .map(travel),
            );
            let usual = median(own.iter().copied()).unwrap_or(0.0);
            let beat = template.at(place);
            let is_astray = |&&metres: &&f64| {
                if beat.crosses() {
                    metres * beat.catching_side() < -MAX_METRES_BACKWARDS
                } else {
                    (metres - usual).abs() > MAX_METRES_OFF
                }
            };
            astray += own.iter().filter(is_astray).count();
        }
        astray >= MIN_ASTRAY && ASTRAY_ONE_IN * astray >= run.matches.len()
    }

    /// Tells whether the longest run can be counted while it goes on. The latest balls have not been
    /// followed yet, so it is enough that their order does not speak against it.
    pub fn is_under_way(&self, detected: &DetectedThrows) -> bool {
        self.runs.longest().is_some_and(|run| {
            self.check_rhythm(run, detected).is_ok() && !self.order(run, detected).is_contradicted()
        })
    }

    /// Tells whether some stretch of the juggling is mostly not this pattern, and is long enough to
    /// have been another.
    pub fn leaves_room_for_another_pattern(&self, detected: &DetectedThrows) -> bool {
        /// Of so many successive sure throws, at least `MIN_EXPLAINED` must be good matches.
        const STRETCH: usize = 10;
        const MIN_EXPLAINED: usize = 5;
        let mut is_explained = vec![false; detected.throws.len()];
        // The throws that go on after a drop are in no run, but are still this pattern's.
        for matched in self.alignment.runs.iter().flatten() {
            is_explained[matched.index] = matched.is_good;
        }
        let throws = detected.throws.iter().zip(is_explained);
        let sure = Vec::from_iter(throws.filter(|(throw, _)| throw.is_sure() && !throw.is_low()));
        sure.windows(STRETCH).any(|stretch| {
            stretch
                .iter()
                .filter(|(_, is_explained)| *is_explained)
                .count()
                < MIN_EXPLAINED
        })
    }

    /// Lists the throws that the pattern has between its matches, but that were not detected.
    pub fn missed_throws(&self, detected: &DetectedThrows) -> Vec<ExpectedThrow> {
        let template = &self.alignment.template;
        let mut missed = Vec::new();
        for pair in self
            .alignment
            .runs
            .iter()
            .flat_map(|matches| matches.windows(2))
        {
            let between = pair[0].beat + 1..pair[1].beat;
            for beat in between.filter(|&beat| template.at(beat).is_seen()) {
                missed.push(ExpectedThrow {
                    release: time_of_beat(beat, template, pair, &detected.throws),
                    air_seconds: template.at(beat).air * pair[0].beat_seconds,
                });
            }
        }
        missed
    }
}
