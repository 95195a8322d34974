//! Decides what was juggled, and whether that was the claimed pattern. In doubt, the answer is
//! "cannot tell".

use super::alignment::Alignment;
use super::candidates::{neighbours, rarity, shortlist, with_same_order};
use super::pattern_fit::PatternFit;
use super::rivals::{MAX_TWINS, RivalStanding, Rivalry};
use super::runs::JugglingRun;
use super::template::{ArmPaths, LOWEST_SEEN, as_seen, has_more_threes, twins};
use super::{Doubt, Finding, Verdict};
use crate::review::Claim;
use crate::review::throws::{DetectedThrow, DetectedThrows, faint};
use crate::siteswap::Numbers;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

/// In a clip that is shorter than this, it is no wonder that no throw was seen.
const SHORTEST_CLIP_SECONDS: f64 = 3.0;
/// If no pattern is found in fewer likely throws than this, the reason is that they are too few.
const MIN_THROWS: usize = 8;
/// Rivals are compared on at most this many throws, as more would only take longer.
const MAX_COMPARED_THROWS: usize = 120;
/// A proven claim is still in doubt if another pattern has this many times its score.
const MOSTLY_OTHER_RATIO: f64 = 1.6;
/// An unproven claim is refuted if another pattern has this many times its score, plus the margin.
const REFUTING_RATIO: f64 = 1.08;
const REFUTING_MARGIN: f64 = 8.0;
/// Faint throws are looked for where this many of the best patterns miss one.
const SEARCHING_RIVALS: usize = 2;
/// The search for the likeliest patterns is not repeated if fewer than one in this many throws are faint.
const FEW_FAINT_ONE_IN: usize = 6;
/// Without a claim, this many of the best patterns may be the answer.
const TRIED_PATTERNS: usize = 2;
/// With crossing arms, a longer pattern than this has so many rivals that it must be claimed.
const LONGEST_CROSSED_PERIOD: usize = 3;

/// Judges one juggler's throws. It remembers its comparisons, so that a second claim is quick.
#[derive(Clone)]
pub struct Referee {
    detected: Arc<DetectedThrows>,
    arms: ArmPaths,
    /// These patterns are tried in any case. They were the best before faint throws were added.
    rivals: Vec<Numbers>,
    /// The likeliest patterns for some of the throws, and the scores of patterns on those.
    shortlists: HashMap<Range<usize>, Vec<Numbers>>,
    scores: HashMap<(Range<usize>, Numbers), f64>,
}

/// A pattern that both witnesses bear out and no rival matches, and the twins that remain.
struct Proof {
    fit: PatternFit,
    twins: Vec<Numbers>,
}

impl Referee {
    /// `arms` is what has been declared. If nothing has, crossed arms never refute a true claim.
    pub fn new(detected: Arc<DetectedThrows>, arms: ArmPaths) -> Self {
        Self {
            detected,
            arms,
            rivals: Vec::new(),
            shortlists: HashMap::new(),
            scores: HashMap::new(),
        }
    }

    /// Reads the pattern that most of the clip shows, perhaps with a known number of balls.
    pub fn read(&mut self, balls: Option<usize>) -> Finding {
        let mut closer = self.with_faint_throws(None);
        let referee = closer.as_mut().unwrap_or(self);
        let read = referee.main_pattern(balls, Vec::new());
        referee.finding(read, None, None)
    }

    pub fn judge(&mut self, claim: &Claim) -> Finding {
        let doubt = match claim.numbers() {
            None => Doubt::NotVanilla,
            Some(claim) if claim.highest() < LOWEST_SEEN => Doubt::NothingFlies,
            Some(claim) if claim.unit().len() > Claim::LONGEST_PERIOD => Doubt::LongPeriod,
            Some(claim) => {
                let mut closer = self.with_faint_throws(Some(claim));
                return closer.as_mut().unwrap_or(self).judge_numbers(claim);
            }
        };
        // A camera cannot judge this claim, but the clip is still read.
        Finding {
            verdict: Some(Verdict::CannotTell),
            doubt: Some(doubt),
            ..self.read(None)
        }
    }

    fn judge_numbers(&mut self, claim: &Numbers) -> Finding {
        let claimed = self.fit(claim);
        let claimed_score = claimed
            .as_ref()
            .map_or(0.0, |claimed| claimed.alignment.score);
        let proof = claimed.clone().map(|claimed| self.prove(claimed));
        let main = self.main_pattern(None, [neighbours(claim), vec![claim.canonical()]].concat());
        // People begin and end with the cascade or the fountain for as long as they like, so a
        // pattern of period 1 never outweighs a proven claim.
        let outweighs_claim = |main: &PatternFit| {
            as_seen(&main.pattern) != as_seen(claim)
                && main.pattern.len() > 1
                && main.alignment.score > MOSTLY_OTHER_RATIO * claimed_score
        };
        let (read, verdict) = match (proof, main) {
            (Some(Ok(_)), Ok(main)) if outweighs_claim(&main.fit) => {
                (Err(Doubt::Mostly(main.fit.pattern)), Verdict::CannotTell)
            }
            (Some(Ok(proof)), _) => (Ok(proof), Verdict::Confirmed),
            (_, Ok(main)) => match self.refute(claim, claimed.as_ref(), &main) {
                Ok(()) => (Ok(main), Verdict::OtherPattern),
                Err(doubt) => (Err(doubt), Verdict::CannotTell),
            },
            (_, Err(doubt @ (Doubt::NotVanilla | Doubt::MayBeTheBox(_))))
            | (Some(Err(doubt)), _)
            | (None, Err(doubt)) => (Err(doubt), Verdict::CannotTell),
        };
        let read = read.map_err(|doubt| {
            if self.fits_with_crossed_arms(claim, claimed_score) {
                Doubt::ArmsMayCross
            } else {
                doubt
            }
        });
        self.finding(read, claimed, Some(verdict))
    }

    /// Tells whether it is mainly the places of the hands that speak against a claim with this score.
    fn fits_with_crossed_arms(&self, claim: &Numbers, score: f64) -> bool {
        const MIN_GAIN: f64 = 1.3;
        self.arms == ArmPaths::OwnSides
            && PatternFit::of(claim, &self.detected, ArmPaths::Crossing).is_some_and(|fit| {
                fit.alignment.score > MIN_GAIN * score && fit.witnessed_run(&self.detected).is_ok()
            })
    }

    fn finding(
        &self,
        read: Result<Proof, Doubt>,
        claimed: Option<PatternFit>,
        verdict: Option<Verdict>,
    ) -> Finding {
        let (read, twins, doubt) = match read {
            Ok(Proof { fit, twins }) => (Some(fit), twins, None),
            Err(doubt) => (None, Vec::new(), Some(doubt)),
        };
        Finding {
            detected: self.detected.clone(),
            read,
            claimed,
            twins,
            verdict,
            doubt,
        }
    }

    fn fit(&self, pattern: &Numbers) -> Option<PatternFit> {
        PatternFit::of(pattern, &self.detected, self.arms)
    }

    /// Ranks the likeliest patterns and `extra` on some of the throws, the best first.
    fn ranking(&mut self, indices: Range<usize>, extra: Vec<Numbers>) -> Vec<(Numbers, f64)> {
        let (throws, slowness) = (
            &self.detected.throws[indices.clone()],
            self.detected.slowness,
        );
        let likeliest = self.shortlists.entry(indices.clone());
        let likeliest = likeliest.or_insert_with(|| shortlist(throws, slowness, self.arms));
        let mut patterns = [likeliest.clone(), self.rivals.clone(), extra].concat();
        patterns.sort();
        patterns.dedup();
        let mut ranking = Vec::new();
        for pattern in patterns {
            let score = self
                .scores
                .entry((indices.clone(), pattern.clone()))
                .or_insert_with(|| {
                    Alignment::of(&pattern, throws, slowness, self.arms).score - rarity(&pattern)
                });
            ranking.push((pattern, *score));
        }
        ranking.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranking
    }

    /// Looks for faint throws where the claim and the best patterns miss one. If there are any, it
    /// returns a referee for all throws, so that every pattern is judged on the same evidence.
    fn with_faint_throws(&mut self, claim: Option<&Numbers>) -> Option<Self> {
        let ranking = self.ranking(0..self.detected.throws.len(), Vec::new());
        let best = ranking
            .iter()
            .take(SEARCHING_RIVALS)
            .map(|(pattern, _)| pattern);
        let mut found = Vec::<DetectedThrow>::new();
        for fit in best.chain(claim).filter_map(|pattern| self.fit(pattern)) {
            for expected in fit.missed_throws(&self.detected) {
                if let Some(throw) = faint::find(expected, &self.detected)
                    && !found.iter().any(|other| other.is_same_flight(&throw))
                {
                    found.push(throw);
                }
            }
        }
        if found.is_empty() {
            return None;
        }
        let are_few = FEW_FAINT_ONE_IN * found.len() < self.detected.throws.len();
        let detected = DetectedThrows::clone(&self.detected).with_throws(found);
        let mut closer = Self::new(detected.into(), self.arms);
        closer.rivals = ranking.into_iter().map(|(pattern, _)| pattern).collect();
        if are_few {
            closer
                .shortlists
                .insert(0..closer.detected.throws.len(), Vec::new());
        }
        Some(closer)
    }

    /// Finds the pattern that most of the clip shows. `extra` is tried as well as the short ones.
    fn main_pattern(&mut self, balls: Option<usize>, extra: Vec<Numbers>) -> Result<Proof, Doubt> {
        let ranking = self.ranking(0..self.detected.throws.len(), extra);
        // If the balls went other ways than in the best pattern, a close second may still be right.
        let mut first_doubt = None;
        for (pattern, _) in ranking.iter().take(TRIED_PATTERNS) {
            let Some(fit) = self.fit(pattern) else { break };
            match self.prove_likeliest_twin(&fit, balls) {
                Ok(proof) => return Ok(proof),
                Err(doubt) => first_doubt.get_or_insert(doubt),
            };
        }
        Err(first_doubt.unwrap_or_else(|| self.why_nothing_fits()))
    }

    fn prove_likeliest_twin(
        &mut self,
        best: &PatternFit,
        balls: Option<usize>,
    ) -> Result<Proof, Doubt> {
        // With a single high throw, only the hands would tell 51 from 60.
        let high_throws = best
            .pattern
            .iter()
            .filter(|&&value| value >= LOWEST_SEEN)
            .count();
        let has_many_rivals = best.pattern.len() > LONGEST_CROSSED_PERIOD
            || (best.pattern.len() > 1 && high_throws == 1);
        if self.arms == ArmPaths::Crossing && has_many_rivals {
            return Err(Doubt::NoFit);
        }
        let mut possible = self.possible_twins(best);
        if let Some(balls) = balls {
            possible.retain(|twin| twin.pattern.balls() == balls);
        }
        let Some(likeliest) = possible.into_iter().next() else {
            return Err(best
                .witnessed_run(&self.detected)
                .err()
                .unwrap_or(Doubt::NoFit));
        };
        if likeliest.is_far_fetched(&self.detected) {
            return Err(Doubt::NoFit);
        }
        let mut proof = self.prove(likeliest)?;
        proof
            .twins
            .retain(|twin| balls.is_none_or(|balls| twin.balls() == balls));
        Ok(proof)
    }

    /// Lists the patterns with the same high throws as this one that the balls in the hands do not
    /// rule out, the likeliest first.
    fn possible_twins(&self, fit: &PatternFit) -> Vec<PatternFit> {
        let detected = &self.detected;
        let mut patterns = twins(&fit.pattern);
        patterns.sort_by(|a, b| rarity(a).total_cmp(&rarity(b)));
        patterns.retain(|twin| !twin.names_same_pattern(&fit.pattern));
        let fits = patterns
            .iter()
            .take(MAX_TWINS)
            .filter_map(|twin| self.fit(twin));
        let mut possible = Vec::new();
        for twin in fits.chain([fit.clone()]) {
            // Where the balls were not followed, their order is only assumed, and rules nothing out.
            let (run, is_assumed_away) = match (twin.witnessed_run(detected), twin.runs.longest()) {
                (Ok(run), _) => (run, false),
                (Err(Doubt::HandsUnseen), Some(run)) => (run, true),
                _ => continue,
            };
            possible.push((
                twin.lacks_ones(run, detected),
                is_assumed_away,
                twin.ones(run, detected).seen(),
                twin,
            ));
        }
        // A narrow 1 is easily overlooked, so that counts only if another twin does better.
        if possible.iter().any(|(lacks_ones, ..)| !lacks_ones) {
            possible.retain(|(lacks_ones, ..)| !lacks_ones);
        }
        let counted = detected.balls.count;
        possible.sort_by_key(|(_, is_assumed_away, ones_seen, twin)| {
            let has_other_count = counted.is_some_and(|balls| balls > twin.pattern.balls());
            (
                *is_assumed_away,
                has_other_count,
                std::cmp::Reverse(*ones_seen),
                (100.0 * rarity(&twin.pattern)) as u32,
            )
        });
        possible.into_iter().map(|(.., twin)| twin).collect()
    }

    /// Checks that both witnesses bear a pattern out, and that it clearly beats every rival.
    fn prove(&mut self, fit: PatternFit) -> Result<Proof, Doubt> {
        let detected = self.detected.clone();
        let run = fit.witnessed_run(&detected)?;
        let may_hide_threes = fit.pattern.iter().any(|&value| value < LOWEST_SEEN);
        if may_hide_threes && !fit.would_show_low_throws(run, &detected) {
            return Err(Doubt::MissedThrows);
        }

        if fit
            .ones(run, &detected)
            .may_be_the_box(&fit.pattern, run, &detected)
        {
            return Err(Doubt::MayBeTheBox(fit.pattern));
        }

        if self.arms == ArmPaths::OwnSides
            && (fit.may_be_crossed_arms(run, &detected) || fit.has_wandering_hands(run, &detected))
        {
            return Err(Doubt::ArmsMayCross);
        }
        let look_alikes = self.compare_with_rivals(&fit, run)?;
        let mut twins = Vec::from_iter(
            self.possible_twins(&fit)
                .into_iter()
                .map(|twin| twin.pattern),
        );
        let Some(own) = twins.iter().position(|twin| *twin == fit.pattern) else {
            return Err(Doubt::OtherOrder);
        };
        twins.remove(own);
        for look_alike in look_alikes {
            let its_twins = self
                .fit(&look_alike)
                .map(|fit| self.possible_twins(&fit))
                .unwrap_or_default();
            for other in [look_alike]
                .into_iter()
                .chain(its_twins.into_iter().map(|twin| twin.pattern))
            {
                if !twins.contains(&other) {
                    twins.push(other);
                }
            }
        }
        for fuller in fit.with_hidden_threes(run, &detected) {
            if !twins.contains(&fuller) {
                twins.push(fuller);
            }
        }
        Ok(Proof { fit, twins })
    }

    /// Checks that no rival is in a pattern's way on the throws of a run. Returns the rivals that look
    /// the same.
    fn compare_with_rivals(
        &mut self,
        fit: &PatternFit,
        run: &JugglingRun,
    ) -> Result<Vec<Numbers>, Doubt> {
        /// This many of the best patterns for the whole clip are rivals too.
        const RIVALS_OF_WHOLE_CLIP: usize = 3;
        let pattern = &fit.pattern;
        let seen = as_seen(pattern);
        let compared = self.compared_throws(run.throw_indices());
        let same_order = with_same_order(
            pattern,
            &self.detected.throws[compared.clone()],
            self.detected.slowness,
            self.arms,
        );
        let mut extra = [neighbours(pattern), same_order, vec![pattern.canonical()]].concat();
        let on_whole_clip = self
            .ranking(0..self.detected.throws.len(), Vec::new())
            .into_iter();
        extra.extend(
            on_whole_clip
                .take(RIVALS_OF_WHOLE_CLIP)
                .map(|(rival, _)| rival),
        );
        let ranking = self.ranking(compared, extra);
        let (twins, rivals): (Vec<_>, Vec<_>) = ranking
            .into_iter()
            .partition(|(other, _)| as_seen(other) == seen);
        let mut look_alikes = Vec::new();
        for rival in rivals {
            let rivalry = Rivalry {
                pattern: &twins[0],
                rival: &rival,
                detected: &self.detected,
                arms: self.arms,
            };
            match rivalry.standing() {
                RivalStanding::InTheWay => return Err(Doubt::Alike([pattern.clone(), rival.0])),
                RivalStanding::LooksTheSame => look_alikes.push(rival.0),
                RivalStanding::Beaten => {}
            }
        }
        Ok(look_alikes)
    }

    /// Returns the throws on which a run is compared with its rivals. If it is nearly the whole
    /// clip, those scores are known already.
    fn compared_throws(&self, run: Range<usize>) -> Range<usize> {
        const MAX_OTHER_THROWS: usize = 3;
        let throws = &self.detected.throws;
        let others = throws[..run.start].iter().chain(&throws[run.end..]);
        if others.filter(|throw| throw.is_likely()).count() <= MAX_OTHER_THROWS {
            0..throws.len()
        } else {
            run.start..run.end.min(run.start + MAX_COMPARED_THROWS)
        }
    }

    /// Checks that a proven pattern leaves no room for the claim.
    fn refute(
        &self,
        claim: &Numbers,
        claimed: Option<&PatternFit>,
        main: &Proof,
    ) -> Result<(), Doubt> {
        let (detected, seen) = (&self.detected, &main.fit.pattern);
        let alike = Err(Doubt::Alike([claim.clone(), seen.clone()]));
        let run = main.fit.witnessed_run(detected)?;
        let is_followed = main.fit.order(run, detected).is_followed();
        if as_seen(claim) == as_seen(seen) {
            // Only the 1s can tell twins apart.
            let is_listed = |twin: &Numbers| twin.names_same_pattern(claim);
            let is_ruled_out = is_followed && !is_listed(seen) && !main.twins.iter().any(is_listed);
            let has_same_balls = claim.balls() == seen.balls();
            let differs_in_ones = claim.contains(&1) != seen.contains(&1);
            return if is_ruled_out && has_same_balls && differs_in_ones {
                Ok(())
            } else {
                alike
            };
        }
        if has_more_threes(claim, seen) && !main.fit.would_show_low_throws(run, detected) {
            return Err(Doubt::MissedThrows);
        }
        let beats_claim = |score: f64, claimed: Option<&PatternFit>| {
            score
                > REFUTING_RATIO * claimed.map_or(0.0, |fit| fit.alignment.score) + REFUTING_MARGIN
        };
        let is_listed = main
            .twins
            .iter()
            .any(|twin| as_seen(twin) == as_seen(claim));
        let is_witnessed = |fit: &PatternFit| fit.witnessed_run(detected).is_ok();
        if is_listed
            || !beats_claim(main.fit.alignment.score, claimed)
            || claimed.is_some_and(is_witnessed)
        {
            return alike;
        }
        if main.fit.leaves_room_for_another_pattern(detected) {
            return Err(Doubt::Mostly(seen.clone()));
        }
        if self.arms == ArmPaths::OwnSides {
            let [crossed_claim, crossed_seen] =
                [claim, seen].map(|pattern| PatternFit::of(pattern, detected, ArmPaths::Crossing));
            let has_claimed_order = crossed_claim.as_ref().is_some_and(|fit| {
                fit.runs
                    .longest()
                    .is_some_and(|run| fit.order(run, detected).is_followed())
            });
            let is_seen_longer = seen.len() > claim.unit().len();
            if (has_claimed_order
                && is_seen_longer
                && !main.fit.ones(run, detected).are_mostly_seen())
                || !crossed_seen
                    .is_some_and(|seen| beats_claim(seen.alignment.score, crossed_claim.as_ref()))
            {
                return Err(Doubt::ArmsMayCross);
            }
        }
        Ok(())
    }

    fn why_nothing_fits(&self) -> Doubt {
        let likely_throws = self
            .detected
            .throws
            .iter()
            .filter(|throw| throw.is_likely())
            .count();
        if likely_throws == 0 && self.detected.seconds >= SHORTEST_CLIP_SECONDS {
            Doubt::NoThrows
        } else if likely_throws < MIN_THROWS {
            Doubt::TooShort
        } else {
            Doubt::NoFit
        }
    }
}
