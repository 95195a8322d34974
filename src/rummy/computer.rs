//! Computer players: what they lay, how they swap, what they guess, and when they drop.

use super::game::{Action, Kind, Modification, Phase, Pile, Proposal, Seat, SeatView, Table};
use super::{Card, Cards, Level, Position};
use crate::siteswap::{Arms, Numbers, PropKind, Variation};
use rand::prelude::*;

/// What the seat does when it must act, from the public table and its own view alone.
pub fn choose(table: &Table, own: &SeatView, random: &mut impl Rng) -> Option<Action> {
    let hand = own.hand.as_ref().filter(|_| table.actor() == own.seat)?;
    let worth = |hand: &Cards| worth(table, own.seat, hand);
    Some(match table.phase {
        Phase::Choosing => lay(table, own.seat, hand, random).map_or(Action::Pass, Action::Declare),
        Phase::Swapping { has_taken: false, .. } => {
            let with_discard: Cards = hand.iter().copied().chain(table.top_discard).collect();
            if least_useful(&with_discard, &worth).is_some_and(|(_, left)| left > worth(hand)) {
                Action::Take(Pile::Discards)
            } else if table.stock > 0 && worth(hand) < hand.len() {
                Action::Take(Pile::Stock)
            } else {
                Action::Decline
            }
        }
        Phase::Swapping { has_taken: true, .. } => Action::Discard(vec![Some(least_useful(hand, &worth)?.0)]),
        Phase::DrawOffered | Phase::TrickSwap => Action::Decline,
        _ => return None,
    })
}

/// How many cards of the hand could go in one move. A glance is enough for weighing cards.
fn worth(table: &Table, seat: Seat, hand: &Cards) -> usize {
    table.position(seat, hand).hints(Position::QUICK / 16).within_level.first().map_or(0, |best| best.shed)
}

/// The card that is missed least, the highest of equals, and what the rest is worth.
fn least_useful(hand: &Cards, worth: &impl Fn(&Cards) -> usize) -> Option<(Card, usize)> {
    let rest = |card: Card| Some((card, worth(&hand.without(&[card]).ok()?)));
    Card::all().filter_map(rest).max_by_key(|&(card, left)| (left, card.digit()))
}

fn lay(table: &Table, seat: Seat, hand: &Cards, random: &mut impl Rng) -> Option<Proposal> {
    let position = table.position(seat, hand);
    // An extension saves the draw, which is as good as shedding that many more.
    let gain = |found: &super::Move| found.shed + if found.meld.is_some() { table.rules.draw } else { 0 };
    let fresh = position.hints(Position::QUICK).within_level;
    let most = fresh.iter().map(gain).max();
    if let Some(best) = fresh.into_iter().filter(|found| Some(gain(found)) == most).choose(random) {
        return Some(best.into());
    }
    let repeat =
        Position { played: Vec::new(), ..position }.hints(Position::QUICK / 2).within_level.into_iter().next()?;
    let plain = Variation::default();
    let mut variations = [
        Variation { mirrored: true, ..plain },
        Variation { arms: Arms::Reverse, ..plain },
        Variation { props: PropKind::Clubs, ..plain },
        Variation { props: PropKind::Rings, ..plain },
    ];
    variations.shuffle(random);
    let modified =
        |shown| Proposal { modification: Modification { shown, other: String::new() }, ..repeat.clone().into() };
    variations
        .into_iter()
        .map(modified)
        .find(|proposal| table.record(proposal).is_ok_and(|record| table.judge(&record, Some(hand)).is_ok()))
}

/// The chance that one try names the pattern.
fn chance_to_recognise(pattern: &Numbers, level: Level) -> f64 {
    1.0 / (1.0 + (0.7 * (pattern.difficulty() - 1.0 - 0.35 * f64::from(level.balls()))).exp())
}

/// The chance of a drop before all rounds are done.
fn chance_to_drop(pattern: &Numbers, level: Level, rounds: usize) -> f64 {
    let strain = pattern.balls() as f64 - f64::from(level.balls());
    let per_throw =
        0.004 * (0.9 * strain).exp() + 0.0003 * (f64::from(pattern.highest()) - f64::from(level.balls())).max(0.0);
    1.0 - (1.0 - per_throw.min(0.5)).powi((rounds * pattern.len()) as i32)
}

/// A mistake of the kind that people make: two throws taken for each other.
fn misread(pattern: &Numbers, random: &mut impl Rng) -> Numbers {
    let mut values = pattern.unit().to_vec();
    let (a, length) = (random.random_range(0..values.len()), values.len());
    let b = (a + 1) % length;
    // Two throws that trade their landings are a siteswap again.
    if values[a] > 0 && a != b {
        (values[a], values[b]) = (values[b] + 1, values[a] - 1);
    }
    if pattern.names_same_pattern(&values.iter().copied().collect()) {
        values[a] += length as u16;
    }
    Numbers::from_iter(values).rotated(random.random_range(0..length))
}

/// Something that will happen in a performance unless a human is quicker.
#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    /// From 0 at the start to 1 when all rounds are done.
    pub progress: f64,
    pub action: Action,
}

/// The guesses of the seats in `watchers`, and the end of the performance if the figure juggles.
pub fn cues(table: &Table, thrown: &Numbers, watchers: impl Iterator<Item = Seat>, random: &mut impl Rng) -> Vec<Cue> {
    const TRIES: usize = 2;
    let mut cues = Vec::new();
    for seat in watchers.filter(|&seat| seat != table.turn) {
        for _ in 0..TRIES {
            let right = random.random_bool(chance_to_recognise(thrown, table.player(seat).level));
            let guess = if right {
                thrown.unit().rotated(random.random_range(0..thrown.len()))
            } else {
                misread(thrown, random)
            };
            cues.push(Cue { progress: random.random_range(0.35..1.0), action: Action::Guess { seat, guess } });
        }
    }
    let performer = table.player(table.turn);
    if performer.kind != Kind::Human {
        cues.push(match random.random_bool(chance_to_drop(thrown, performer.level, table.rules.rounds)) {
            true => Cue { progress: random.random_range(0.3..1.0), action: Action::Dropped },
            false => Cue { progress: 1.0, action: Action::RoundsDone },
        });
    }
    cues.sort_by(|a, b| a.progress.total_cmp(&b.progress));
    cues
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rummy::tests::level;
    use crate::siteswap::tests::numbers;

    #[test]
    fn skill_falls_with_difficulty_and_rises_with_level() {
        let chance = |pattern, flashed| chance_to_recognise(&numbers(pattern), level(flashed));
        assert!(chance("531", 5) > chance("97531", 5) && chance("97531", 5) > chance("86274905", 5));
        assert!(chance("97531", 9) > chance("97531", 4));
        assert!(chance_to_drop(&numbers("97531"), level(5), 20) > 5.0 * chance_to_drop(&numbers("531"), level(7), 20));
    }

    #[test]
    fn a_misreading_is_another_siteswap() {
        let mut random = StdRng::seed_from_u64(3);
        for pattern in ["531", "5151", "801", "123456780", "42"].map(numbers).iter().cycle().take(200) {
            let guess = misread(pattern, &mut random);
            assert!(guess.is_siteswap() && !guess.names_same_pattern(pattern), "{guess} for {pattern}");
        }
    }
}
