//! What was juggled, and whether it was what was claimed. In doubt, the answer is that it cannot tell.

use super::candidates::neighbours;
use super::pattern_fit::{PatternFit, has_more_threes, prove, read};
use super::template::{LOWEST_SEEN, TemplateBeat, as_seen, twins};
use super::{Claim, DetectedThrow, DetectedThrows};
use crate::siteswap::{Hand, Numbers};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Confirmed,
    OtherPattern,
    CannotTell,
}

/// Why it cannot tell.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    NoThrows,
    TooShort,
    MissedThrows,
    NoFit,
    /// These two fit about equally.
    Alike([Numbers; 2]),
    /// The claim is there, but most of the clip shows this.
    Mostly(Numbers),
    /// The claim has no throw that flies.
    NothingFlies,
    LongPeriod,
    /// What was claimed or seen is synchronous, or has multiplexes.
    NotVanilla,
}

pub struct SeenThrow<'a> {
    pub toss: &'a DetectedThrow,
    pub hand: Hand,
    pub beat: Option<usize>,
    pub value: Option<u16>,
}

#[derive(Clone, Debug)]
pub struct Finding {
    /// The pattern that was seen.
    pub read: Option<PatternFit>,
    /// The claim laid over the clip, whether or not it holds.
    pub claimed: Option<PatternFit>,
    pub twins: Vec<Numbers>,
    pub verdict: Option<Verdict>,
    pub doubt: Option<Doubt>,
}

impl Finding {
    pub fn without_claim(sighting: &DetectedThrows, balls: Option<usize>) -> Self {
        Self::new(read(sighting, balls, Vec::new()), None, None, balls)
    }

    /// For a claim that a camera cannot judge.
    fn beyond_us(sighting: &DetectedThrows, doubt: Doubt) -> Self {
        Self { verdict: Some(Verdict::CannotTell), doubt: Some(doubt), ..Self::without_claim(sighting, None) }
    }

    pub fn on_claim(sighting: &DetectedThrows, claim: &Claim) -> Self {
        let Some(claim) = claim.numbers() else { return Self::beyond_us(sighting, Doubt::NotVanilla) };
        if claim.highest() < LOWEST_SEEN {
            return Self::beyond_us(sighting, Doubt::NothingFlies);
        }
        if claim.unit().len() > Claim::LONGEST_PERIOD {
            return Self::beyond_us(sighting, Doubt::LongPeriod);
        }
        let (balls, claimed) = (Some(claim.balls()), PatternFit::of(claim, sighting));
        let near = [neighbours(claim), vec![claim.canonical()]].concat();
        // Whoever claims the wrong pattern may hold another number of balls too.
        let main = read(sighting, balls, near.clone()).or_else(|doubt| read(sighting, None, near).or(Err(doubt)));
        let own_score = claimed.as_ref().map_or(0.0, |claimed| claimed.alignment.score);
        let proof = claimed.as_ref().map(|claimed| prove(claimed, sighting, balls));
        let is_other = |main: &PatternFit| as_seen(&main.pattern) != as_seen(claim);
        let (read, verdict) = match (proof, main, claimed.clone()) {
            // People begin and end with the cascade or the fountain, for as long as they like.
            (Some(Ok(())), Ok(main), _)
                if is_other(&main) && main.pattern.len() > 1 && main.alignment.score > 1.6 * own_score =>
            {
                (Err(Doubt::Mostly(main.pattern)), Verdict::CannotTell)
            }
            (Some(Ok(())), _, Some(claimed)) => (Ok(claimed), Verdict::Confirmed),
            (_, Ok(main), _) if has_more_threes(claim, &main.pattern) && !sighting.is_keen => {
                (Err(Doubt::MissedThrows), Verdict::CannotTell)
            }
            (_, Ok(main), _) if is_other(&main) && main.alignment.score > 1.08 * own_score + 8.0 => {
                (Ok(main), Verdict::OtherPattern)
            }
            (Some(Err(doubt)), ..) | (_, Err(doubt), _) => (Err(doubt), Verdict::CannotTell),
            _ => (Err(Doubt::NoFit), Verdict::CannotTell),
        };
        let balls = read.as_ref().ok().map(|read| read.pattern.balls());
        Self::new(read, claimed, Some(verdict), balls)
    }

    fn new(
        read: Result<PatternFit, Doubt>,
        claimed: Option<PatternFit>,
        verdict: Option<Verdict>,
        balls: Option<usize>,
    ) -> Self {
        let others = |read: &PatternFit| {
            let others = twins(&read.pattern, balls).into_iter().filter(|twin| !twin.names_same_pattern(&read.pattern));
            Vec::from_iter(others.take(12))
        };
        let twins = read.as_ref().map(others).unwrap_or_default();
        Self { doubt: read.as_ref().err().cloned(), read: read.ok(), claimed, twins, verdict }
    }

    /// The reading that rounds and breaks are told of.
    pub fn counted(&self) -> Option<&PatternFit> {
        self.read.as_ref().or(self.claimed.as_ref())
    }

    /// Each throw that was seen, with its beat and value if the pattern is known.
    pub fn throws<'a>(&self, sighting: &'a DetectedThrows) -> Vec<SeenThrow<'a>> {
        let mut slots = vec![None; sighting.tosses.len()];
        if let Some(PatternFit { alignment, .. }) = &self.read {
            for own in alignment.runs.iter().flatten() {
                slots[own.toss] = Some((own.beat, *alignment.template.slot(own.beat)));
            }
        }
        let sure = sighting.tosses.iter().zip(slots).filter(|(toss, slot)| slot.is_some() || toss.weight > 0.7);
        let seen = |(toss, slot): (&'a DetectedThrow, Option<(usize, TemplateBeat)>)| {
            let hand = slot.map_or(Hand::Right.swapped_if(toss.side >= toss.travel / 2.0), |(_, slot)| slot.hand());
            SeenThrow { toss, hand, beat: slot.map(|(beat, _)| beat), value: slot.map(|(_, slot)| slot.value) }
        };
        sure.map(seen).collect()
    }
}
