//! What the video referee has found out about a clip, and the evidence for it.

use super::pattern_fit::PatternFit;
use super::runs::JugglingRun;
use super::template::TemplateBeat;
use super::{Doubt, Hindrance};
use crate::review::throws::{DetectedThrow, DetectedThrows, Pass};
use crate::siteswap::{Hand, Numbers};
use std::ops::Range;
use std::sync::Arc;

/// The video referee's answer to a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Confirmed,
    OtherPattern,
    CannotTell,
}

/// A detected throw with its hand, and with its beat and value if it is part of the pattern.
pub struct SeenThrow<'a> {
    pub throw: &'a DetectedThrow,
    pub hand: Hand,
    pub beat: Option<usize>,
    pub value: Option<u16>,
    /// The number of its ball, from 0. It is known if the balls could be followed.
    pub ball: Option<usize>,
}

/// All that the video referee has found out about one juggler and at most one claim.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The throws that were judged, with the faint ones that were found on the way.
    pub detected: Arc<DetectedThrows>,
    /// The pattern that was seen.
    pub read: Option<PatternFit>,
    /// The claim fitted to the clip, whether or not it holds.
    pub claimed: Option<PatternFit>,
    /// The other patterns that this clip does not tell from the one that was seen.
    pub twins: Vec<Numbers>,
    /// There is no verdict without a claim.
    pub verdict: Option<Verdict>,
    pub doubt: Option<Doubt>,
}

impl Finding {
    /// Returns the fit whose rounds and breaks are reported: what was seen, or else the claim.
    pub fn counted(&self) -> Option<&PatternFit> {
        self.read.as_ref().or(self.claimed.as_ref())
    }

    /// Lists the faults of the picture that may be the cause of the doubt.
    pub fn hindrances(&self) -> Vec<Hindrance> {
        match self.doubt {
            None | Some(Doubt::Mostly(_) | Doubt::NothingFlies | Doubt::LongPeriod) => Vec::new(),
            Some(_) => Hindrance::all(&self.detected, &self.detected.throws),
        }
    }

    /// Returns the time from a run's first throw to its last catch.
    pub fn seconds_of(&self, run: &JugglingRun) -> Range<f64> {
        let throws = &self.detected.throws[run.throw_indices()];
        throws[0].release..throws[throws.len() - 1].catch()
    }

    /// Counts the balls that were followed, if they could be.
    pub fn balls_seen(&self) -> Option<usize> {
        let detected = &self.detected;
        let Some(read) = &self.read else {
            return detected.balls.count;
        };
        let run = read.runs.longest()?;
        let flying = read.alignment.template.flying_balls();
        let counted = detected.balls.count.unwrap_or(flying);
        let is_followed = read.order(run, detected).is_followed();
        is_followed.then(|| counted.clamp(flying, read.pattern.balls()))
    }

    /// Numbers the balls that were followed. One that turns up takes the lowest number that is free.
    fn ball_numbers(&self) -> Vec<usize> {
        if self.balls_seen().is_none() {
            return Vec::new();
        }
        let mut taken_until = Vec::<f64>::new();
        let mut numbers = Vec::new();
        for life in &self.detected.balls.lives {
            let free = taken_until.iter().position(|&until| until < life.start);
            let number = free.unwrap_or(taken_until.len());
            taken_until.resize(taken_until.len().max(number + 1), 0.0);
            taken_until[number] = life.end;
            numbers.push(number);
        }
        numbers
    }

    /// Returns the 1s of the pattern that were seen, each with the number of its ball.
    pub fn passes(&self) -> Vec<(Pass, Option<usize>)> {
        let Some(read) = &self.read else {
            return Vec::new();
        };
        let numbers = self.ball_numbers();
        let runs = read.runs.runs.iter();
        runs.flat_map(|run| read.ones(run, &self.detected).due)
            .filter_map(|(_, pass)| {
                Some((
                    pass?,
                    pass?.ball.and_then(|ball| numbers.get(ball).copied()),
                ))
            })
            .collect()
    }

    /// Returns each throw that is sure, or is part of the pattern that was seen.
    pub fn throws(&self) -> Vec<SeenThrow<'_>> {
        let throws = &self.detected.throws;
        let mut beats: Vec<Option<(usize, TemplateBeat)>> = vec![None; throws.len()];
        if let Some(PatternFit { alignment, .. }) = &self.read {
            for matched in alignment.runs.iter().flatten() {
                beats[matched.index] = Some((matched.beat, *alignment.template.at(matched.beat)));
            }
        }
        let numbers = self.ball_numbers();
        let ball = |throw: &DetectedThrow| numbers.get(throw.ball?).copied();
        let mut seen = Vec::new();
        for (throw, beat) in throws.iter().zip(beats) {
            if let Some((beat, expected)) = beat {
                seen.push(SeenThrow {
                    throw,
                    hand: expected.hand(),
                    beat: Some(beat),
                    value: Some(expected.value),
                    ball: ball(throw),
                });
            } else if throw.is_sure() {
                let side = throw.held_side.unwrap_or(throw.side - throw.travel / 2.0);
                seen.push(SeenThrow {
                    throw,
                    hand: Hand::Right.swapped_if(side >= 0.0),
                    beat: None,
                    value: None,
                    ball: ball(throw),
                });
            }
        }
        seen
    }
}
