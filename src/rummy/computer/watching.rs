//! Computer players during a performance: what they guess, and when they drop.
//!
//! Times are given as [`PlannedAction::progress`]. A constant with three values has one for each
//! [`Skill`], from the beginner to the expert.

use crate::rummy::game::{Action, Player, Seat, Table};
use crate::rummy::{Skill, familiar};
use crate::siteswap::{Numbers, Trick};
use rand::prelude::*;

/// A computer player names no pattern before this time, so that people get their chance first.
const EARLIEST_RIGHT_GUESS: [f64; 3] = [0.65, 0.5, 0.3];
/// Each watching computer player puts the earliest right guess off by this much.
const DELAY_PER_WATCHER: f64 = 0.03;
const EARLIEST_WRONG_GUESS: f64 = 0.15;
/// A watcher's chance of a wrong guess is one over the square root of this plus the number of
/// watchers.
const WRONG_GUESS_DAMPING: f64 = 0.6;
const EARLIEST_DROP: f64 = 0.4;

/// Something that will happen in a performance unless a human is quicker.
#[derive(Clone, Debug, PartialEq)]
pub struct PlannedAction {
    /// When it happens, from 0 at the start to 1 when all rounds are done.
    pub progress: f64,
    pub action: Action,
}

/// Plan the guesses of the seats in `watchers`, and the end of the performance if the figure
/// juggles. The actions are in the order of their times.
pub fn plan_performance(
    table: &Table,
    thrown: &Numbers,
    watchers: impl Iterator<Item = Seat>,
    random: &mut impl Rng,
) -> Vec<PlannedAction> {
    let watchers = Vec::from_iter(watchers.filter(|&seat| seat != table.turn));
    let mut ruled_out = Vec::from_iter(
        table
            .guessing()
            .iter()
            .flat_map(|known| &known.guesses)
            .map(|(_, guess)| guess.canonical()),
    );
    // R10 tells a player that the pattern is none of those that have been played.
    ruled_out.extend(
        table
            .played
            .iter()
            .map(|record| &record.thrown)
            .chain([thrown])
            .map(Numbers::canonical),
    );
    let mut planned = Vec::new();
    for &seat in &watchers {
        let skill = table.player(seat).skill;
        let earliest =
            EARLIEST_RIGHT_GUESS[skill as usize] + DELAY_PER_WATCHER * watchers.len() as f64;
        let right_at = random.random_range(earliest..1.0);
        if random.random_bool(1.0 / (watchers.len() as f64 + WRONG_GUESS_DAMPING).sqrt())
            && let Some(guess) = lookalike(thrown, skill, &ruled_out, random)
        {
            ruled_out.push(guess.clone());
            planned.push(PlannedAction {
                progress: random.random_range(EARLIEST_WRONG_GUESS..right_at),
                action: Action::Guess { seat, guess },
            });
        }
        if random.random_bool(chance_to_recognise(thrown, skill)) {
            planned.push(PlannedAction {
                progress: right_at,
                action: Action::Guess {
                    seat,
                    guess: thrown.canonical(),
                },
            });
        }
    }
    if table.figure_performs() {
        if random.random_bool(chance_to_drop(
            thrown,
            table.player(table.turn),
            table.rules.rounds,
        )) {
            planned.push(PlannedAction {
                progress: random.random_range(EARLIEST_DROP..1.0),
                action: Action::Dropped,
            });
        }
        planned.push(PlannedAction {
            progress: 1.0,
            action: Action::RoundsDone,
        });
    }
    planned.sort_by(|a, b| a.progress.total_cmp(&b.progress));
    planned
}

/// Plan the names that the seats in `watchers` give a trick, and its end if the figure juggles. A
/// wrong name is that of another trick with the same numbers, if there is one.
pub fn plan_trick(
    table: &Table,
    trick: Trick,
    watchers: impl Iterator<Item = Seat>,
    random: &mut impl Rng,
) -> Vec<PlannedAction> {
    const EARLIEST_RIGHT_NAME: [f64; 3] = [0.65, 0.5, 0.35];
    const EARLIEST_WRONG_NAME: f64 = 0.2;
    const WRONG_NAME_CHANCE: f64 = 0.4;

    let numbers = |trick: &Trick| crate::siteswap::link::split(&trick.text).0;
    let mut planned = Vec::new();
    for seat in watchers.filter(|&seat| seat != table.turn) {
        let skill = table.player(seat).skill;
        let tries = table.naming().map_or(0, |naming| naming.tries_left(seat));
        let right_at = random.random_range(EARLIEST_RIGHT_NAME[skill as usize]..1.0);
        let alike = Trick::all()
            .filter(|other| *other != trick && numbers(other) == numbers(&trick))
            .choose(random);
        if let Some(wrong) = alike
            && tries > 1
            && random.random_bool(WRONG_NAME_CHANCE)
        {
            planned.push(PlannedAction {
                progress: random.random_range(EARLIEST_WRONG_NAME..right_at),
                action: Action::NameTrick { seat, trick: wrong },
            });
        }
        if tries > 0 && random.random_bool(chance_to_name_trick(trick, skill)) {
            planned.push(PlannedAction {
                progress: right_at,
                action: Action::NameTrick { seat, trick },
            });
        }
    }
    planned.sort_by(|a, b| a.progress.total_cmp(&b.progress));
    if table.figure_does_a_trick() {
        planned.push(PlannedAction {
            progress: 1.0,
            action: Action::NotRecognised,
        });
    }
    planned
}

fn chance_to_name_trick(trick: Trick, skill: Skill) -> f64 {
    const BEST_CHANCE: f64 = 0.95;
    /// Each step of skill adds this to the chance, and each step of difficulty takes it away.
    const CHANCE_PER_STEP: f64 = 0.2;

    let chance = BEST_CHANCE + CHANCE_PER_STEP * f64::from(skill as u8)
        - CHANCE_PER_STEP * f64::from(trick.difficulty);
    chance.clamp(0.0, BEST_CHANCE)
}

pub(super) fn chance_to_recognise(pattern: &Numbers, skill: Skill) -> f64 {
    /// The chance to recognise a pattern that the watcher knows by sight.
    const KNOWN_CHANCE: [f64; 3] = [0.7, 0.85, 0.95];
    /// The chance to work out an unknown pattern that is as hard as the watcher can manage.
    const HARDEST_CHANCE: f64 = 0.2;
    /// Each point of difficulty below the watcher's limit adds this to the chance.
    const CHANCE_PER_POINT: f64 = 0.2;
    const BEST_UNKNOWN_CHANCE: f64 = 0.85;

    if skill.knows(pattern) {
        KNOWN_CHANCE[skill as usize]
    } else if skill.can_name(pattern) {
        let margin = skill.max_difficulty() - pattern.difficulty();
        (HARDEST_CHANCE + CHANCE_PER_POINT * margin).min(BEST_UNKNOWN_CHANCE)
    } else {
        0.0
    }
}

/// The chance that the figure drops before all rounds are done. For a human, the figure only drops
/// what takes more balls than they have flashed.
pub(super) fn chance_to_drop(pattern: &Numbers, player: &Player, rounds: usize) -> f64 {
    /// A computer player's chance to drop each throw, with as many balls as its level.
    const COMPUTER_DROP_RATE: [f64; 3] = [0.002, 0.0012, 0.0006];
    /// The rate that takes its place for a human whose level is below the number of balls.
    const HUMAN_DROP_RATE: f64 = 0.004;
    /// The rate grows exponentially with the balls beyond the level, by this exponent for each.
    const GROWTH_PER_BALL: f64 = 0.9;
    const HIGHEST_DROP_RATE: f64 = 0.5;

    let extra_balls = pattern.balls() as f64 - f64::from(player.level.balls());
    let base_rate = if !player.is_human() {
        COMPUTER_DROP_RATE[player.skill as usize]
    } else if extra_balls > 0.0 {
        HUMAN_DROP_RATE
    } else {
        0.0
    };
    let rate = (base_rate * (GROWTH_PER_BALL * extra_balls).exp()).min(HIGHEST_DROP_RATE);
    let throws = rounds * pattern.len();
    1.0 - (1.0 - rate).powi(throws as i32)
}

/// Choose a wrong guess of the kind that people make: a well-known pattern with as many balls, and
/// about as high.
fn lookalike(
    thrown: &Numbers,
    skill: Skill,
    ruled_out: &[Numbers],
    random: &mut impl Rng,
) -> Option<Numbers> {
    /// How often a wrong guess is looked for among the patterns of the right period.
    const SEES_THE_PERIOD: f64 = 0.4;
    /// How much the throws that two patterns do not share count, against a difference in height.
    const UNSHARED_THROWS_WEIGHT: f64 = 2.0;
    /// A pattern that the watcher does not know by sight counts as this much further off.
    const UNKNOWN_PENALTY: f64 = 2.0;
    /// Up to this much is added to each distance at random, before the nearest pattern is picked.
    const DISTANCE_NOISE: f64 = 1.5;

    let unit = thrown.unit();
    let sees_the_period = random.random_bool(SEES_THE_PERIOD);
    let share_missing = |of: &Numbers, among: &Numbers| {
        of.iter().filter(|value| !among.contains(value)).count() as f64 / of.len() as f64
    };
    let distance = |known: &Numbers, known_from: Skill| {
        let height = f64::from(known.highest().abs_diff(unit.highest()));
        let unshared = share_missing(known, &unit) + share_missing(&unit, known);
        height
            + UNSHARED_THROWS_WEIGHT * unshared
            + if known_from > skill {
                UNKNOWN_PENALTY
            } else {
                0.0
            }
    };
    let candidates = familiar::with_balls(unit.balls()).filter(|(known, _)| {
        !ruled_out.contains(known) && (sees_the_period == (known.len() == unit.len()))
    });
    let scored = candidates.map(|(known, known_from)| {
        (
            known,
            distance(known, known_from) + random.random_range(0.0..DISTANCE_NOISE),
        )
    });
    scored
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(known, _)| known.clone())
}
