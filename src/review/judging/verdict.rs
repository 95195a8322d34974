//! Decides what was juggled, and whether that was the claimed pattern. In doubt, the answer is
//! "cannot tell".

use super::candidates::neighbours;
use super::pattern_fit::{PatternFit, has_more_threes, prove, read_pattern};
use super::template::{LOWEST_SEEN, TemplateBeat, as_seen, twins};
use super::{Claim, DetectedThrow, DetectedThrows, Doubt};
use crate::siteswap::{Hand, Numbers};

/// A proven claim is still in doubt if another pattern has this many times its score.
const MOSTLY_OTHER_RATIO: f64 = 1.6;
/// An unproven claim is refuted if another pattern has this many times its score, plus the margin.
const REFUTING_RATIO: f64 = 1.08;
const REFUTING_MARGIN: f64 = 8.0;
const MAX_LISTED_TWINS: usize = 12;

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
}

/// All that the video referee has found out about a clip and at most one claim.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The pattern that was seen.
    pub read: Option<PatternFit>,
    /// The claim fitted to the clip, whether or not it holds.
    pub claimed: Option<PatternFit>,
    /// The other patterns that look the same to a camera as the one that was seen.
    pub twins: Vec<Numbers>,
    /// There is no verdict without a claim.
    pub verdict: Option<Verdict>,
    pub doubt: Option<Doubt>,
}

impl Finding {
    pub fn without_claim(detected: &DetectedThrows, balls: Option<usize>) -> Self {
        Self::new(read_pattern(detected, balls, Vec::new()), None, None, balls)
    }

    /// Answers a claim that a camera cannot judge. The clip is still read.
    fn cannot_judge(detected: &DetectedThrows, doubt: Doubt) -> Self {
        Self {
            verdict: Some(Verdict::CannotTell),
            doubt: Some(doubt),
            ..Self::without_claim(detected, None)
        }
    }

    pub fn on_claim(detected: &DetectedThrows, claim: &Claim) -> Self {
        let Some(claim) = claim.numbers() else {
            return Self::cannot_judge(detected, Doubt::NotVanilla);
        };
        if claim.highest() < LOWEST_SEEN {
            return Self::cannot_judge(detected, Doubt::NothingFlies);
        }
        if claim.unit().len() > Claim::LONGEST_PERIOD {
            return Self::cannot_judge(detected, Doubt::LongPeriod);
        }
        let balls = Some(claim.balls());
        let claimed = PatternFit::of(claim, detected);
        let claimed_score = claimed
            .as_ref()
            .map_or(0.0, |claimed| claimed.alignment.score);
        let proof = claimed
            .as_ref()
            .map(|claimed| prove(claimed, detected, balls));

        // `main` is the pattern that most of the clip shows. Whoever claims the wrong pattern may
        // hold another number of balls too, so any number is tried next. The first doubt is kept.
        let similar = [neighbours(claim), vec![claim.canonical()]].concat();
        let main = read_pattern(detected, balls, similar.clone())
            .or_else(|first_doubt| read_pattern(detected, None, similar).map_err(|_| first_doubt));
        let is_other = |main: &PatternFit| as_seen(&main.pattern) != as_seen(claim);
        // People begin and end with the cascade or the fountain for as long as they like, so a
        // pattern of period 1 never outweighs a proven claim.
        let outweighs_claim = |main: &PatternFit| {
            is_other(main)
                && main.pattern.len() > 1
                && main.alignment.score > MOSTLY_OTHER_RATIO * claimed_score
        };
        let refutes_claim = |main: &PatternFit| {
            is_other(main)
                && main.alignment.score > REFUTING_RATIO * claimed_score + REFUTING_MARGIN
        };

        let (read, verdict) = match (proof, main, claimed.clone()) {
            (Some(Ok(())), Ok(main), _) if outweighs_claim(&main) => {
                (Err(Doubt::Mostly(main.pattern)), Verdict::CannotTell)
            }
            (Some(Ok(())), _, Some(claimed)) => (Ok(claimed), Verdict::Confirmed),
            (_, Ok(main), _)
                if has_more_threes(claim, &main.pattern) && !detected.shows_low_throws =>
            {
                (Err(Doubt::MissedThrows), Verdict::CannotTell)
            }
            (_, Ok(main), _) if refutes_claim(&main) => (Ok(main), Verdict::OtherPattern),
            (Some(Err(doubt)), ..) | (_, Err(doubt), _) => (Err(doubt), Verdict::CannotTell),
            _ => (Err(Doubt::NoFit), Verdict::CannotTell),
        };
        let read_balls = read.as_ref().ok().map(|read| read.pattern.balls());
        Self::new(read, claimed, Some(verdict), read_balls)
    }

    fn new(
        read: Result<PatternFit, Doubt>,
        claimed: Option<PatternFit>,
        verdict: Option<Verdict>,
        balls: Option<usize>,
    ) -> Self {
        match read {
            Ok(read) => {
                let mut twins = twins(&read.pattern, balls);
                twins.retain(|twin| !twin.names_same_pattern(&read.pattern));
                twins.truncate(MAX_LISTED_TWINS);
                Self {
                    read: Some(read),
                    claimed,
                    twins,
                    verdict,
                    doubt: None,
                }
            }
            Err(doubt) => Self {
                read: None,
                claimed,
                twins: Vec::new(),
                verdict,
                doubt: Some(doubt),
            },
        }
    }

    /// Returns the fit whose rounds and breaks are reported: what was seen, or else the claim.
    pub fn counted(&self) -> Option<&PatternFit> {
        self.read.as_ref().or(self.claimed.as_ref())
    }

    /// Returns each throw that is sure, or is part of the pattern that was seen.
    pub fn throws<'a>(&self, detected: &'a DetectedThrows) -> Vec<SeenThrow<'a>> {
        let mut beats: Vec<Option<(usize, TemplateBeat)>> = vec![None; detected.throws.len()];
        if let Some(PatternFit { alignment, .. }) = &self.read {
            for matched in alignment.runs.iter().flatten() {
                beats[matched.index] = Some((matched.beat, *alignment.template.at(matched.beat)));
            }
        }
        let mut seen = Vec::new();
        for (throw, beat) in detected.throws.iter().zip(beats) {
            if let Some((beat, expected)) = beat {
                seen.push(SeenThrow {
                    throw,
                    hand: expected.hand(),
                    beat: Some(beat),
                    value: Some(expected.value),
                });
            } else if throw.is_sure() {
                let starts_on_the_right = throw.side >= throw.travel / 2.0;
                let hand = Hand::Right.swapped_if(starts_on_the_right);
                seen.push(SeenThrow {
                    throw,
                    hand,
                    beat: None,
                    value: None,
                });
            }
        }
        seen
    }
}
