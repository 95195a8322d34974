//! "What can I do with these cards?": the lays of a hand that the pupil can juggle, and the nearest
//! one to learn.

use super::{LessonProgress, known};
use crate::rummy::familiar;
use crate::rummy::game::HouseRules;
use crate::rummy::{Card, Cards, Level, Skill};
use crate::rummy::{Position, Reach};
use crate::siteswap::{Numbers, Throw};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// Lessons assume the cascade, which has this throw and this many balls.
const CASCADE: u16 = 3;

/// Cards in the order in which they are laid, and what is thrown for them.
#[derive(Clone, Debug, PartialEq)]
pub struct PossibleLay {
    pub cards: Cards,
    pub thrown: Numbers,
}

#[derive(Debug, Default, PartialEq)]
pub struct HandAdvice {
    /// The lays that the pupil can juggle, those with the most cards first.
    pub ready: Vec<PossibleLay>,
    /// The lay that asks for least that is new.
    pub nearest: Option<PossibleLay>,
}

impl HandAdvice {
    /// A hand has at most this many cards, which keeps the search quick.
    pub const MOST_CARDS: usize = 16;

    pub fn of(hand: &Cards, level: Level, progress: &LessonProgress) -> Self {
        let learned = Vec::from_iter(
            progress
                .known()
                .iter()
                .filter_map(|key| Numbers::try_from(key.clone()).ok())
                .filter(|row| row.is_siteswap()),
        );
        let position = Position {
            hand: hand.clone(),
            level,
            melds: Vec::new(),
            played: Vec::new(),
            fewest_cards: HouseRules::default().fewest_cards,
        };
        let reach = Reach {
            balls: Level::HIGHEST.balls().into(),
            ..Skill::Club.reach(level)
        };
        let found = position
            .moves_within(&reach)
            .into_iter()
            .map(|found| found.thrown.canonical());
        let familiar = (1..=usize::from(level.balls()))
            .flat_map(familiar::with_balls)
            .map(|(pattern, _)| pattern.clone());
        let patterns = BTreeSet::from_iter(
            learned
                .iter()
                .map(Numbers::canonical)
                .chain(familiar)
                .chain(found),
        );
        let lays = patterns
            .iter()
            .filter_map(|pattern| longest_lay(pattern, hand, level));

        // Whoever can do the cascade can do it with holds and gaps too.
        let can_juggle = |lay: &PossibleLay| {
            progress.knows(&lay.thrown.canonical().to_string())
                || (lay.thrown.unit().len() <= 3
                    && lay
                        .thrown
                        .iter()
                        .all(|value| [0, 2, CASCADE].contains(value)))
        };
        let (mut ready, to_learn): (Vec<_>, Vec<_>) = lays.partition(can_juggle);
        ready.sort_by_key(|lay| (Reverse(lay.cards.len()), Reverse(lay.thrown.balls())));

        let skill = |&value: &u16| known::skill(Throw::plain(value));
        let skills = BTreeSet::from_iter(
            learned
                .iter()
                .flat_map(|row| row.iter())
                .chain(&[CASCADE])
                .filter_map(skill),
        );
        let most_balls = learned
            .iter()
            .map(Numbers::balls)
            .fold(CASCADE.into(), usize::max);
        let effort = |lay: &PossibleLay| {
            let new_throws = BTreeSet::from_iter(lay.thrown.iter().filter_map(skill))
                .difference(&skills)
                .count();
            let balls = lay.thrown.balls();
            // A pattern with fewer balls than the cascade is hardly worth a lesson.
            (
                balls.saturating_sub(most_balls),
                balls < CASCADE.into(),
                familiar::known_from(&lay.thrown).is_none(),
                new_throws,
                lay.thrown
                    .pattern()
                    .ok()
                    .map(|pattern| known::rank(&pattern).1),
                lay.thrown.highest(),
                lay.thrown.unit().len(),
            )
        };
        Self {
            ready,
            nearest: to_learn.into_iter().min_by_key(effort),
        }
    }
}

/// The most cards of the hand that can be laid and thrown as this pattern. It may be repeated, as
/// 51 is in 5151.
fn longest_lay(pattern: &Numbers, hand: &Cards, level: Level) -> Option<PossibleLay> {
    let lengths = (HouseRules::default().fewest_cards..=hand.len())
        .rev()
        .filter(|length| pattern.has_two_different() && length.is_multiple_of(pattern.len()));
    lengths.into_iter().find_map(|length| {
        let thrown = Numbers::from_iter(pattern.iter().copied().cycle().take(length));
        let cards = Cards(cards_for(&thrown, length, hand, level)?);
        level
            .read(&cards)
            .has_two_different()
            .then_some(PossibleLay { cards, thrown })
    })
}

/// Finds a card for each of the throws: its own number, or one from which the period may be
/// subtracted.
fn cards_for(throws: &[u16], period: usize, hand: &Cards, level: Level) -> Option<Vec<Card>> {
    let Some((&throw, later)) = throws.split_first() else {
        return Some(Vec::new());
    };
    let fits = |card: &Card| {
        let value = level.value(*card);
        value == throw
            || (usize::from(value) == usize::from(throw) + period
                && level.may_reduce(value, period))
    };
    Card::all().filter(fits).find_map(|card| {
        let rest = hand.without(&[card]).ok()?;
        Some([vec![card], cards_for(later, period, &rest, level)?].concat())
    })
}
