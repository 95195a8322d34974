//! Computer players during a performance: what they guess, and when they drop.

use crate::rummy::game::{Action, Player, Seat, Table};
use crate::rummy::{Skill, familiar};
use crate::siteswap::{Numbers, Trick};
use rand::prelude::*;

/// How often a wrong guess is looked for among the patterns of the right period.
const SEES_THE_PERIOD: f64 = 0.4;

/// Something that will happen in a performance unless a human is quicker.
#[derive(Clone, Debug, PartialEq)]
pub struct PlannedAction {
    /// From 0 at the start to 1 when all rounds are done.
    pub progress: f64,
    pub action: Action,
}

/// The guesses of the seats in `watchers`, and the end of the performance if the figure juggles.
pub fn cues(
    table: &Table,
    thrown: &Numbers,
    watchers: impl Iterator<Item = Seat>,
    random: &mut impl Rng,
) -> Vec<PlannedAction> {
    let watchers = Vec::from_iter(watchers.filter(|&seat| seat != table.turn));
    let mut ruled_out =
        Vec::from_iter(table.guessing().iter().flat_map(|known| &known.guesses).map(|(_, guess)| guess.canonical()));
    // R10 tells a player that it is none of those on the table.
    ruled_out.extend(table.played.iter().map(|record| &record.thrown).chain([thrown]).map(Numbers::canonical));
    let mut cues = Vec::new();
    for &seat in &watchers {
        let skill = table.player(seat).skill;
        // People get their chance first.
        let earliest = [0.65, 0.5, 0.3][skill as usize] + 0.03 * watchers.len() as f64;
        let right_at = random.random_range(earliest..1.0);
        if random.random_bool(1.0 / (watchers.len() as f64 + 0.6).sqrt())
            && let Some(guess) = lookalike(thrown, skill, &ruled_out, random)
        {
            ruled_out.push(guess.clone());
            cues.push(PlannedAction {
                progress: random.random_range(0.15..right_at),
                action: Action::Guess { seat, guess },
            });
        }
        if random.random_bool(chance_to_recognise(thrown, skill)) {
            cues.push(PlannedAction { progress: right_at, action: Action::Guess { seat, guess: thrown.canonical() } });
        }
    }
    if table.figure_performs() {
        if random.random_bool(chance_to_drop(thrown, table.player(table.turn), table.rules.rounds)) {
            cues.push(PlannedAction { progress: random.random_range(0.4..1.0), action: Action::Dropped });
        }
        cues.push(PlannedAction { progress: 1.0, action: Action::RoundsDone });
    }
    cues.sort_by(|a, b| a.progress.total_cmp(&b.progress));
    cues
}

/// The same for a trick. A mistake is another trick of the same numbers, if there is one.
pub fn trick_cues(
    table: &Table,
    trick: Trick,
    watchers: impl Iterator<Item = Seat>,
    random: &mut impl Rng,
) -> Vec<PlannedAction> {
    let (mut cues, numbers) = (Vec::new(), |trick: &Trick| crate::siteswap::link::split(&trick.text).0);
    for seat in watchers.filter(|&seat| seat != table.turn) {
        let (skill, tries) = (table.player(seat).skill, table.naming().map_or(0, |naming| naming.tries_left(seat)));
        let right_at = random.random_range([0.65, 0.5, 0.35][skill as usize]..1.0);
        let alike = Trick::all().filter(|other| *other != trick && numbers(other) == numbers(&trick)).choose(random);
        if let Some(trick) = alike.filter(|_| tries > 1 && random.random_bool(0.4)) {
            cues.push(PlannedAction {
                progress: random.random_range(0.2..right_at),
                action: Action::NameTrick { seat, trick },
            });
        }
        let chance = 0.95 + 0.2 * f64::from(skill as u8) - 0.2 * f64::from(trick.difficulty);
        if tries > 0 && random.random_bool(chance.clamp(0.0, 0.95)) {
            cues.push(PlannedAction { progress: right_at, action: Action::NameTrick { seat, trick } });
        }
    }
    cues.sort_by(|a, b| a.progress.total_cmp(&b.progress));
    cues.extend(table.figure_does_a_trick().then_some(PlannedAction { progress: 1.0, action: Action::NotRecognised }));
    cues
}

pub(super) fn chance_to_recognise(pattern: &Numbers, skill: Skill) -> f64 {
    match skill.knows(pattern) {
        true => [0.7, 0.85, 0.95][skill as usize],
        false if skill.can_name(pattern) => (0.2 + 0.2 * (skill.hardest() - pattern.difficulty())).min(0.85),
        false => 0.0,
    }
}

/// Before all rounds are done. For a human, the figure only drops what takes more balls than they have flashed.
pub(super) fn chance_to_drop(pattern: &Numbers, player: &Player, rounds: usize) -> f64 {
    let strain = pattern.balls() as f64 - f64::from(player.level.balls());
    let clumsiness = match player.is_human() {
        true => {
            if strain > 0.0 {
                0.004
            } else {
                0.0
            }
        }
        false => [0.002, 0.0012, 0.0006][player.skill as usize],
    };
    1.0 - (1.0 - (clumsiness * (0.9 * strain).exp()).min(0.5)).powi((rounds * pattern.len()) as i32)
}

/// A mistake of the kind that people make: a well-known pattern with as many balls, and about as high.
fn lookalike(thrown: &Numbers, skill: Skill, ruled_out: &[Numbers], random: &mut impl Rng) -> Option<Numbers> {
    let (unit, sees_the_period) = (thrown.unit(), random.random_bool(SEES_THE_PERIOD));
    let strangers = |of: &Numbers, among: &Numbers| {
        of.iter().filter(|value| !among.contains(value)).count() as f64 / of.len() as f64
    };
    let unlikeness = |(known, fame): (&'static Numbers, Skill)| {
        let height = f64::from(known.highest().abs_diff(unit.highest()));
        let is_obscure = fame > skill;
        (known, height + 2.0 * (strangers(known, &unit) + strangers(&unit, known)) + if is_obscure { 2.0 } else { 0.0 })
    };
    let candidates = familiar::with_balls(unit.balls())
        .filter(|(known, _)| !ruled_out.contains(known) && (sees_the_period == (known.len() == unit.len())));
    let scored = candidates.map(unlikeness).map(|(known, score)| (known, score + random.random_range(0.0..1.5)));
    scored.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(known, _)| known.clone())
}
