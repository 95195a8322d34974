//! All that the review screen and the big screen say about a clip and up to two claims.

use super::template::as_seen;
use super::{Claim, DetectedThrows, Doubt, Finding, Pacing, Verdict};
use crate::siteswap::{Numbers, Sequence, lcm};

#[derive(Clone, Debug)]
pub struct Advice {
    pub claims: Vec<Claim>,
    /// Of two claims, that on the one which holds.
    pub finding: Finding,
    /// What the figures juggle: the claims, or a claim and what was seen instead. They are turned to agree where they can.
    pub shown: Vec<Sequence>,
    pub pacing: Option<Pacing>,
    pub parting: Option<Parting>,
}

/// Where the two patterns that are shown differ.
#[derive(Clone, Debug, PartialEq)]
pub struct Parting {
    /// The first such throw, counted from 0.
    pub throw: usize,
    pub values: [u16; 2],
    /// For each beat until both repeat.
    pub differs: Vec<bool>,
    /// When a throw on which they differ is at its top.
    pub seconds: Option<f64>,
}

/// The rotation that has most in common with `other`, above all the high throws.
fn turned_to(pattern: &Numbers, other: &Numbers) -> Numbers {
    let distance = |turned: &Numbers| -> usize {
        let pairs = turned.iter().cycle().zip(other.iter().cycle()).take(lcm(pattern.len(), other.len()));
        pairs.map(|(&own, &others)| if own == others { 0 } else { 10 + usize::from(own.max(others)) }).sum()
    };
    (0..pattern.len()).map(|by| pattern.rotated(by)).min_by_key(distance).unwrap_or_default()
}

impl Advice {
    pub fn of(sighting: &DetectedThrows, claims: Vec<Claim>) -> Self {
        let findings = claims.iter().map(|claim| Finding::on_claim(sighting, claim));
        let rank = |finding: &Finding| (finding.verdict != Some(Verdict::Confirmed), finding.read.is_none());
        let mut finding = findings.min_by_key(rank).unwrap_or_else(|| Finding::without_claim(sighting, None));
        if let [Claim::Vanilla(one), Claim::Vanilla(other)] = &claims[..]
            && finding.verdict == Some(Verdict::Confirmed)
            && as_seen(one) == as_seen(other)
            && !one.names_same_pattern(other)
        {
            (finding.verdict, finding.read) = (Some(Verdict::CannotTell), None);
            finding.doubt = Some(Doubt::Alike([one.clone(), other.clone()]));
        }
        let mut shown = claims.clone();
        if claims.is_empty() || (claims.len() == 1 && finding.verdict == Some(Verdict::OtherPattern)) {
            shown.extend(finding.read.iter().map(|read| Claim::Vanilla(read.pattern.clone())));
        }
        let lead = finding.counted().map(|lead| &lead.pattern).or(claims.first().and_then(Claim::numbers));
        for claim in &mut shown {
            if let (Claim::Vanilla(numbers), Some(lead)) = (claim, lead) {
                *numbers = turned_to(numbers, lead);
            }
        }
        let parting = match &shown[..] {
            [Claim::Vanilla(one), Claim::Vanilla(other)] => Parting::of([one, other], &finding, sighting),
            _ => None,
        };
        let pacing = finding.counted().and_then(|lead| Pacing::of(lead, sighting));
        Self { claims, shown: shown.iter().map(Claim::sequence).collect(), finding, pacing, parting }
    }
}

impl Parting {
    fn of(patterns: [&Numbers; 2], finding: &Finding, sighting: &DetectedThrows) -> Option<Self> {
        let values = |beat: usize| patterns.map(|pattern| pattern[beat % pattern.len()]);
        let beats = 0..lcm(patterns[0].len(), patterns[1].len());
        let differs = Vec::from_iter(beats.map(values).map(|[one, other]| one != other));
        let throw = differs.iter().position(|&differs| differs)?;
        let throws = finding.throws(sighting);
        let telling = throws.iter().filter(|own| own.beat.is_some_and(|beat| differs[beat % differs.len()]));
        // The first round may still be the start.
        let seconds = telling.take(3).last().map(|own| own.toss.path.apex_seconds);
        Some(Self { throw, values: values(throw), differs, seconds })
    }
}
