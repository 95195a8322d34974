//! Whole games without people, with the rules' invariants checked after every step.

use super::game::{
    Action, Amendment, Correction, Draft, Entry, Game, GoingOut, HouseRules, Modification, Offer,
    Phase, Pile, Player, PlayerKind, Proposal, Seat, Session, Setup, Table, TurnOutcome,
};
use super::{Card, Cards, Level, Position, Skill, computer};
use crate::siteswap::{Numbers, Trick, Variation};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

/// Spreads a seed over all 64 bits before the game's number is mixed in.
const SEED_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
/// With chaos, this share of the entries is random rather than sensible.
const RANDOM_ENTRY_CHANCE: f64 = 0.3;
/// With chaos, this share of the games is played with real cards.
const REAL_CARDS_CHANCE: f64 = 0.25;
const MATHEMATICIAN_CHANCE: f64 = 0.2;
/// A made-up hand has at most this many cards.
const LARGEST_MADE_UP_HAND: usize = 8;
/// The search for a lay in a made-up hand may take this many steps.
const MADE_UP_LAY_STEPS: usize = Position::QUICK / 16;
/// A random correction is about one of this many latest turns.
const CORRECTED_TURNS: usize = 6;

/// The settings for simulated games.
#[derive(Clone, Copy)]
pub struct Simulation {
    /// The number of players. If it is None, each game picks one at random.
    pub players: Option<usize>,
    /// Whether to vary the house rules, use real cards, and mix in random actions, legal or not.
    pub chaos: bool,
    pub skill: Skill,
}

impl Simulation {
    /// Play the game with this seed and number to its end. An error names the invariant that broke.
    pub fn play(self, seed: u64, number: u64) -> Result<Session, String> {
        let mut random =
            Xoshiro256PlusPlus::seed_from_u64(seed.wrapping_mul(SEED_MULTIPLIER) ^ number);
        let mut session =
            Session::new(self.setup(&mut random)).map_err(|error| error.to_string())?;
        let mut planned = Vec::new();
        while session.game().table().winners().is_none() {
            let is_random = self.chaos && random.random_bool(RANDOM_ENTRY_CHANCE);
            let entry = if is_random {
                random_entry(&session, &mut random)
            } else {
                Entry::Do(sensible_action(session.game(), &mut planned, &mut random))
            };
            // Only a random entry may be refused.
            let before = is_random.then(|| (session.public_view(), session.game().clone()));
            match session.enter(entry.clone()) {
                Ok(()) if is_random => planned.clear(),
                Ok(()) => {}
                Err(refusal) if !is_random => {
                    return Err(format!("{entry:?} was refused: {refusal:?}"));
                }
                Err(_) if before != Some((session.public_view(), session.game().clone())) => {
                    return Err(format!("the refused {entry:?} changed the game"));
                }
                Err(_) => {}
            }
            check_invariants(&session).map_err(|broken| format!("after {entry:?}, {broken}"))?;
        }
        Ok(session)
    }

    fn setup(self, random: &mut impl Rng) -> Setup {
        let real_cards = self.chaos && random.random_bool(REAL_CARDS_CHANCE);
        let count = self
            .players
            .unwrap_or_else(|| random.random_range(Setup::PLAYERS));
        let mut player = |seat: usize| {
            let kind = if real_cards || (self.chaos && random.random()) {
                PlayerKind::Human
            } else {
                PlayerKind::Computer
            };
            Player {
                name: computer::NAMES[seat].to_owned(),
                level: if self.chaos {
                    any_level(random)
                } else {
                    self.typical_level(random)
                },
                skill: self.skill,
                id: None,
                kind,
                mathematician: random.random_bool(MATHEMATICIAN_CHANCE),
            }
        };
        let players: Vec<Player> = (0..count).map(&mut player).collect();
        let varied = HouseRules {
            fewest_cards: random.random_range(HouseRules::FEWEST_CARDS),
            repeats_any_time: random.random(),
            rounds: random.random_range(HouseRules::ROUNDS),
            draw: random.random_range(HouseRules::DRAW),
            going_out: if random.random() {
                GoingOut::AtOnce
            } else {
                GoingOut::ByExtending
            },
            hints: random.random(),
        };
        let rules = if self.chaos {
            varied
        } else {
            HouseRules::default()
        };
        Setup {
            starter: Setup::propose_starter(&players, random),
            players,
            rules,
            deck: (!real_cards).then(|| Setup::shuffled_deck(random)),
            series: None,
        }
    }

    fn typical_level(self, random: &mut impl Rng) -> Level {
        let usual = u32::from(self.skill.usual_level());
        Level::new(random.random_range(usual - 1..=usual + 1)).unwrap_or_default()
    }
}

fn check_invariants(session: &Session) -> Result<(), &'static str> {
    let game = session.game();
    let table = game.table();
    let known: Cards = game.all_cards().flatten().collect();
    if game.all_cards().count() != Cards::deck().len()
        || (!table.real_cards && known.counts() != Cards::deck().counts())
    {
        return Err("the cards are not the 80 of the deck");
    }
    if !table
        .melds
        .iter()
        .all(|meld| meld.overruled || (meld.lay.laid().is_siteswap() && meld.thrown.is_siteswap()))
    {
        return Err("a meld is no siteswap in its last reading");
    }
    if table.stock == 0 && table.discards > 1 {
        return Err("the discards were not turned over");
    }
    if table.phase == Phase::Choosing
        && (table.discards == 0 || table.present().any(|seat| table.cards_of(seat) == 0))
    {
        return Err("a turn begins with no discard, or with a player who has no cards");
    }
    Ok(())
}

/// What a reasonable table would do next. The action is never refused. `planned` keeps the
/// remaining actions of a performance from one call to the next.
pub fn sensible_action(
    game: &Game,
    planned: &mut Vec<computer::PlannedAction>,
    random: &mut impl Rng,
) -> Action {
    let table = game.table();
    if table.guessing().is_none() {
        planned.clear();
    }
    let seat_view = game.seat_view(table.actor());
    if let Some(action) = computer::choose(table, &seat_view, random) {
        return action;
    }
    match (&table.phase, game.performance()) {
        (Phase::Performing { .. }, Some((thrown, _))) => {
            if planned.is_empty() {
                *planned = computer::plan_performance(table, &thrown, table.present(), random);
                planned.push(computer::PlannedAction {
                    progress: 1.0,
                    action: Action::RoundsDone,
                });
            }
            planned.remove(0).action
        }
        (Phase::Performing { .. }, None) => {
            let recogniser = table
                .present()
                .filter(|&seat| seat != table.turn)
                .choose(random);
            recogniser.map_or(Action::RoundsDone, Action::RecognisedBy)
        }
        (Phase::Choosing, _) => Action::Perform,
        (Phase::Showing { typed, .. }, _) => {
            let typed = typed
                .as_ref()
                .and_then(|draft| draft.assess(table, None).ok());
            Action::Show(
                typed.map_or_else(|| made_up_lay(table, random), |assessed| assessed.proposal),
            )
        }
        (Phase::Trick(_), _) => {
            let Some(trick) = game.trick() else {
                return Action::NotRecognised;
            };
            let guesses = computer::plan_trick(table, trick, table.present(), random);
            guesses
                .into_iter()
                .next()
                .map_or(Action::NotRecognised, |first| first.action)
        }
        (
            Phase::Swapping {
                has_taken: true, ..
            },
            _,
        ) => Action::Discard(vec![None]),
        _ => Action::Decline,
    }
}

/// A lay from a made-up hand of real cards.
fn made_up_lay(table: &Table, random: &mut impl Rng) -> Proposal {
    let hand_size = table.cards_of(table.turn).min(LARGEST_MADE_UP_HAND);
    let hand = Setup::shuffled_deck(random)
        .iter()
        .copied()
        .take(hand_size)
        .collect();
    let hints = table.position(table.turn, &hand).hints(MADE_UP_LAY_STEPS);
    match hints.within_level.into_iter().choose(random) {
        Some(found) => Proposal::from(found),
        None => Proposal {
            cards: hand,
            ..Proposal::default()
        },
    }
}

fn any_level(random: &mut impl Rng) -> Level {
    Level::all().choose(random).unwrap_or_default()
}

/// Make up any entry at all, whether or not it fits the state of the game.
fn random_entry(session: &Session, random: &mut impl Rng) -> Entry {
    const EXTENSION_CHANCE: f64 = 0.4;
    const DECLARED_THROWS_CHANCE: f64 = 0.2;
    const NAMED_FIRST_CHANCE: f64 = 0.1;
    const LEAVE_CHANCE: f64 = 0.3;

    let table = session.game().table();
    // The seat, like the meld below, may be one that does not exist.
    let seat = Seat(random.random_range(0..=table.seats.len()));
    let mut hand = session
        .game()
        .seat_view(table.actor())
        .hand
        .unwrap_or_else(|| Setup::shuffled_deck(random));
    hand.0.shuffle(random);
    let some_cards: Cards = hand
        .iter()
        .copied()
        .take(random.random_range(0..5))
        .collect();
    let meld = random
        .random_bool(EXTENSION_CHANCE)
        .then(|| random.random_range(0..=table.melds.len()));
    let meld_cards = meld
        .and_then(|meld| table.melds.get(meld))
        .map(|meld| meld.lay.cards.to_vec())
        .unwrap_or_default();
    let numbers: Numbers = (0..random.random_range(1..5))
        .map(|_| random.random_range(0..12))
        .collect();
    let modification = Modification {
        shown: Variation {
            mirrored: random.random(),
            ..Variation::default()
        },
        other: String::new(),
    };
    let proposal = Proposal {
        cards: Cards([&meld_cards[..], &some_cards].concat()),
        meld,
        thrown: random
            .random_bool(DECLARED_THROWS_CHANCE)
            .then(|| numbers.clone()),
        modification,
        first: random.random_bool(NAMED_FIRST_CHANCE).then_some(seat),
        ..Proposal::default()
    };
    let held = |card: &Card| if table.real_cards { None } else { Some(*card) };
    // The more numbers an arm matches, the more often its entry comes up.
    Entry::Do(match random.random_range(0..36) {
        0 | 1 => return Entry::Undo,
        2 => return Entry::Redo,
        3 | 4 => Action::Declare(proposal),
        5 => Action::Show(proposal),
        6 => Action::Overrule(proposal),
        7 => Action::Perform,
        8 => Action::Trick,
        9 => match Trick::all().take(3).choose(random) {
            Some(trick) if table.naming().is_some_and(|naming| naming.is_declared) => {
                Action::NameTrick { seat, trick }
            }
            trick => trick.map_or(Action::Trick, Action::DeclareTrick),
        },
        10 => Action::Pass,
        11 => Action::Guess {
            seat,
            guess: numbers,
        },
        12 | 13 => Action::RecognisedBy(seat),
        14 => Action::RoundsDone,
        15 => Action::NotRecognised,
        16 => Action::Take(if random.random() {
            Pile::Stock
        } else {
            Pile::Discards
        }),
        17 => Action::Discard(some_cards.iter().take(2).map(held).collect()),
        18 => Action::AcceptDraw,
        19 => Action::Decline,
        20 => Action::DrawOne(seat),
        21 => Action::Skip,
        22 if random.random_bool(LEAVE_CHANCE) => Action::Leave(seat),
        23 => Action::Join(Player {
            name: "Late".to_owned(),
            level: any_level(random),
            ..Player::default()
        }),
        24 => Action::CorrectHand {
            seat,
            cards: random.random_range(0..12),
        },
        25 => Action::CorrectStock {
            cards: random.random_range(0..60),
        },
        27..=29 => return random_correction(session, seat, proposal, random),
        30 => Action::TypeLay(Draft::typed(&made_up_lay(table, random).cards.to_string())),
        31 => Action::ComeBack(seat),
        32 => Action::Rename {
            seat,
            name: numbers.to_string(),
        },
        33 | 34 => match table.offers(seat).choose(random) {
            Some(Offer::Do(action)) => action.clone(),
            _ => Action::AskHint,
        },
        _ => Action::SetLevel {
            seat,
            level: any_level(random),
        },
    })
}

/// Make up a correction of a recent turn, whether or not it fits. It may use `seat` as the
/// recogniser, and `random_lay` as the lay.
pub fn random_correction(
    session: &Session,
    seat: Seat,
    random_lay: Proposal,
    random: &mut impl Rng,
) -> Entry {
    const RECOGNISED_CHANCE: f64 = 0.7;
    const OVERRULED_CHANCE: f64 = 0.1;
    const NEW_LEVEL_CHANCE: f64 = 0.1;
    const PLAY_AGAIN_CHANCE: f64 = 0.2;

    let turns = session.public_view().turns;
    let Some(turn) = turns.iter().rev().take(CORRECTED_TURNS).choose(random) else {
        return Entry::Correct(Correction::default());
    };
    let lay = match (random.random_range(0..4), turn.lay()) {
        (0, _) => random_lay,
        (1 | 2, Some(record)) => record.proposal(),
        _ => made_up_lay(&turn.table, random),
    };
    let outcome = match random.random_range(0..8) {
        0 => TurnOutcome::Passed,
        1 => TurnOutcome::NotRecognised,
        2 => TurnOutcome::Trick(seat),
        _ => TurnOutcome::Shown {
            lay,
            recogniser: random.random_bool(RECOGNISED_CHANCE).then_some(seat),
            overruled: random.random_bool(OVERRULED_CHANCE),
        },
    };
    let level = random
        .random_bool(NEW_LEVEL_CHANCE)
        .then(|| any_level(random));
    let again_from = random
        .random_bool(PLAY_AGAIN_CHANCE)
        .then(|| turn.number() + random.random_range(0..3));
    Entry::Correct(Correction {
        turns: vec![Amendment {
            turn: turn.number(),
            outcome,
            level,
        }],
        again_from,
    })
}
