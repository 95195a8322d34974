//! Everything that the review screen and the big screen say about a clip and up to two claims.

use super::throws::Pass;
use super::{ArmPaths, Claim, DetectedThrows, Doubt, Finding, Pacing, Referee, Verdict};
use crate::siteswap::{Numbers, Sequence, lcm};
use std::sync::Arc;

/// The video referee's answer, together with what is needed to replay it beside the clip.
#[derive(Clone, Debug)]
pub struct Advice {
    pub claims: Vec<Claim>,

    /// If there are two claims, this is the finding on the one that holds.
    pub finding: Finding,
    /// What the figures juggle: the claims, or a claim and what was seen instead. The patterns are
    /// rotated so that they agree where they can.
    pub shown: Vec<Sequence>,
    /// The finding's [1s that were seen](Finding::passes).
    pub passes: Vec<(Pass, Option<usize>)>,
    pub pacing: Option<Pacing>,
    pub difference: Option<PatternDifference>,
}

/// Where the two patterns that are shown differ.
#[derive(Clone, Debug, PartialEq)]
pub struct PatternDifference {
    /// The first throw on which they differ, counted from 0.
    pub throw: usize,
    /// The value of that throw in each of the patterns.
    pub values: [u16; 2],
    /// Whether they differ, for each beat until both repeat.
    pub differs: Vec<bool>,
    /// A time in the clip at which a throw on which they differ is at its apex.
    pub seconds: Option<f64>,
}

/// Returns the rotation of `pattern` that has most in common with `other`, above all the high
/// throws.
fn rotated_to_match(pattern: &Numbers, other: &Numbers) -> Numbers {
    /// A beat on which the patterns differ costs this much, plus the higher of its two values.
    const MISMATCH_COST: usize = 10;
    let distance = |rotated: &Numbers| -> usize {
        let pairs = rotated
            .iter()
            .cycle()
            .zip(other.iter().cycle())
            .take(lcm(pattern.len(), other.len()));
        pairs
            .map(|(&a, &b)| {
                if a == b {
                    0
                } else {
                    MISMATCH_COST + usize::from(a.max(b))
                }
            })
            .sum()
    };
    (0..pattern.len())
        .map(|by| pattern.rotated(by))
        .min_by_key(distance)
        .unwrap_or_default()
}

impl Advice {
    /// Returns this advice without what was read, so that only the arcs and the claims are shown.
    pub fn without_numbers(&self) -> Self {
        Self {
            claims: self.claims.clone(),
            finding: Finding {
                read: None,
                ..self.finding.clone()
            },
            shown: self.claims.iter().map(Claim::sequence).collect(),
            passes: Vec::new(),
            pacing: None,
            difference: None,
        }
    }

    pub fn of(detected: Arc<DetectedThrows>, claims: Vec<Claim>, arms: ArmPaths) -> Self {
        let mut referee = Referee::new(detected, arms);
        // A confirmed claim ranks first, then one for which any pattern was read.
        let findings = Vec::from_iter(claims.iter().map(|claim| referee.judge(claim)));
        let are_all_confirmed = findings
            .iter()
            .all(|finding| finding.verdict == Some(Verdict::Confirmed));
        let open_doubt = findings.iter().find_map(|finding| finding.doubt.clone());
        let rank = |finding: &Finding| {
            (
                finding.verdict != Some(Verdict::Confirmed),
                finding.read.is_none(),
            )
        };
        let mut finding = findings
            .into_iter()
            .min_by_key(rank)
            .unwrap_or_else(|| referee.read(None));
        // The clip does not decide between two different claims that both hold.
        if let [Claim::Vanilla(one), Claim::Vanilla(other)] = &claims[..]
            && are_all_confirmed
            && !one.names_same_pattern(other)
        {
            finding.verdict = Some(Verdict::CannotTell);
            finding.read = None;
            finding.doubt = Some(Doubt::Alike([one.clone(), other.clone()]));
        }

        // One claim may be refuted while the other is only in doubt. Then not both are wrong.
        if finding.verdict == Some(Verdict::OtherPattern) && open_doubt.is_some() {
            finding.verdict = Some(Verdict::CannotTell);
            finding.read = None;
            finding.doubt = open_doubt;
            finding.twins.clear();
        }
        let mut shown = claims.clone();
        let shows_what_was_read = claims.is_empty()
            || (claims.len() == 1 && finding.verdict == Some(Verdict::OtherPattern));
        if shows_what_was_read && let Some(read) = &finding.read {
            shown.push(Claim::Vanilla(read.pattern.clone()));
        }
        let reference = finding
            .counted()
            .map(|fit| &fit.pattern)
            .or(claims.first().and_then(Claim::numbers));
        for claim in &mut shown {
            if let (Claim::Vanilla(numbers), Some(reference)) = (claim, reference) {
                *numbers = rotated_to_match(numbers, reference);
            }
        }

        let is_neither = claims.len() > 1 && finding.verdict == Some(Verdict::OtherPattern);
        let difference = match &shown[..] {
            [Claim::Vanilla(one), Claim::Vanilla(other)] if !is_neither => {
                PatternDifference::of([one, other], &finding)
            }
            _ => None,
        };
        let pacing = finding
            .counted()
            .and_then(|fit| Pacing::of(fit, &finding.detected));
        Self {
            claims,
            shown: shown.iter().map(Claim::sequence).collect(),
            passes: finding.passes(),
            finding,
            pacing,
            difference,
        }
    }
}

impl PatternDifference {
    fn of(patterns: [&Numbers; 2], finding: &Finding) -> Option<Self> {
        /// The third differing throw is shown, since the first round may still be the start.
        const SHOWN_THROW: usize = 3;
        let values = |beat: usize| patterns.map(|pattern| pattern[beat % pattern.len()]);
        let beats = 0..lcm(patterns[0].len(), patterns[1].len());
        let differs = Vec::from_iter(beats.map(values).map(|[one, other]| one != other));
        let throw = differs.iter().position(|&differs| differs)?;
        let throws = finding.throws();
        let differing = throws
            .iter()
            .filter(|seen| seen.beat.is_some_and(|beat| differs[beat % differs.len()]));
        let seconds = differing
            .take(SHOWN_THROW)
            .last()
            .map(|seen| seen.throw.path.apex_seconds);
        Some(Self {
            throw,
            values: values(throw),
            differs,
            seconds,
        })
    }
}
