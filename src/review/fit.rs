//! Whether a pattern fits well, as against merely better than others.

use super::alignment::{Alignment, MatchedThrow, place_cost};
use super::runs::Run;
use super::{DetectedThrow, Doubt, mean};

/// The least that is judged.
const FEWEST_THROWS: usize = 6;
const FEWEST_ROUNDS: usize = 2;

/// Every number of the pattern must be right on average: one wrong number in twelve hardly shows in the score.
pub fn check(alignment: &Alignment, run: &Run, period: usize, tosses: &[DetectedThrow]) -> Result<(), Doubt> {
    let (template, matches) = (&alignment.template, &run.matches);
    let ensure = |holds: bool, doubt: Doubt| if holds { Ok(()) } else { Err(doubt) };
    ensure(matches.len() >= FEWEST_THROWS && run.beats.len() >= FEWEST_ROUNDS * period, Doubt::TooShort)?;
    let has_partner = |own: &&MatchedThrow| {
        let toss = &tosses[own.toss];
        let is_partner = |other: &DetectedThrow| {
            (other.release - toss.release).abs() < 0.3 * own.beat_seconds
                && (other.air / toss.air - 1.0).abs() < 0.15
                && (other.side - toss.side).abs() > 0.1
        };
        tosses[own.toss.saturating_sub(2)..].iter().take(5).any(|other| other.weight > 0.5 && is_partner(other))
    };
    ensure(3 * matches.iter().filter(has_partner).count() < matches.len(), Doubt::NotVanilla)?;
    ensure(mean(matches[1..].iter().map(|own| own.score)) > 2.0, Doubt::NoFit)?;
    for place in (0..period).filter(|&place| template.slot(place).is_seen()) {
        let value = template.slot(place).value;
        let own = || matches.iter().filter(move |own| own.beat % period == place);
        let due = run.beats.clone().filter(|beat| beat % period == place).count();
        ensure(2 * own().count() >= due, Doubt::MissedThrows)?;
        let air = mean(own().map(|own| tosses[own.toss].air / own.beat_seconds));
        let astray = mean(own().map(|own| place_cost(&tosses[own.toss], template.slot(own.beat), template)));
        let steps = matches.windows(2).filter(|pair| pair[1].beat % period == place);
        let late = mean(steps.map(|pair| {
            let seconds = tosses[pair[1].toss].release - tosses[pair[0].toss].release;
            seconds / pair[1].beat_seconds - (pair[1].beat - pair[0].beat) as f64
        }));
        let is_as_high = (air - alignment.habit.air_beats(value, template)).abs() < 0.5 + 0.04 * f64::from(value);
        ensure(is_as_high && astray < 1.8 && late.abs() < 0.55, Doubt::NoFit)?;
    }
    let lowest = super::quantile(matches.iter().map(|own| (tosses[own.toss].height, 1.0)), 0.2).unwrap_or(0.0);
    let is_left_over = |&index: &usize| {
        tosses[index].weight > 0.7
            && tosses[index].height > 0.7 * lowest.max(0.3)
            && matches.binary_search_by_key(&index, |own| own.toss).is_err()
    };
    ensure(5 * run.tosses().filter(is_left_over).count() <= matches.len(), Doubt::NoFit)
}
