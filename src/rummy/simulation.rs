//! Whole games without people, with the rules' invariants checked after every step.

use super::game::{
    Action, Amendment, Correction, Draft, Entry, Game, GoingOut, HouseRules, Modification, Offer, Phase, Pile, Player,
    PlayerKind, Proposal, Seat, Session, Setup, Table, TurnOutcome,
};
use super::{Card, Cards, Level, Skill, computer};
use crate::siteswap::{Numbers, Trick, Variation};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

#[derive(Clone, Copy)]
pub struct Simulation {
    /// Without it, every table size comes up.
    pub players: Option<usize>,
    /// Also varies the house rules, uses real cards, and mixes in random actions, legal or not.
    pub chaos: bool,
    pub skill: Skill,
}

impl Simulation {
    /// An error names the invariant that broke.
    pub fn play(self, seed: u64, number: u64) -> Result<Session, String> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ number);
        let mut session = Session::new(self.setup(&mut random)).map_err(|error| error.to_string())?;
        let mut cues = Vec::new();
        while session.game().table().winners().is_none() {
            let wild = self.chaos && random.random_bool(0.3);
            let entry = if wild {
                wild_entry(&session, &mut random)
            } else {
                Entry::Do(sensible(session.game(), &mut cues, &mut random))
            };
            // Only a wild entry may be refused.
            let before = wild.then(|| (session.public_view(), session.game().clone()));
            match session.enter(entry.clone()) {
                Ok(()) if wild => cues.clear(),
                Ok(()) => {}
                Err(refusal) if !wild => return Err(format!("{entry:?} was refused: {refusal:?}")),
                Err(_) if before != Some((session.public_view(), session.game().clone())) => {
                    return Err(format!("the refused {entry:?} changed the game"));
                }
                Err(_) => {}
            }
            check(&session).map_err(|broken| format!("after {entry:?}, {broken}"))?;
        }
        Ok(session)
    }

    fn setup(self, random: &mut impl Rng) -> Setup {
        let real_cards = self.chaos && random.random_bool(0.25);
        let count = self.players.unwrap_or_else(|| random.random_range(Setup::PLAYERS));
        let mut player = |seat: usize| {
            let kind =
                if real_cards || (self.chaos && random.random()) { PlayerKind::Human } else { PlayerKind::Computer };
            Player {
                name: computer::NAMES[seat].to_owned(),
                level: if self.chaos { any_level(random) } else { self.typical_level(random) },
                skill: self.skill,
                id: None,
                kind,
                mathematician: random.random_bool(0.2),
            }
        };
        let players: Vec<Player> = (0..count).map(&mut player).collect();
        let varied = HouseRules {
            fewest_cards: random.random_range(HouseRules::FEWEST_CARDS),
            repeats_any_time: random.random(),
            rounds: random.random_range(HouseRules::ROUNDS),
            draw: random.random_range(HouseRules::DRAW),
            going_out: if random.random() { GoingOut::AtOnce } else { GoingOut::ByExtending },
            hints: random.random(),
        };
        let rules = if self.chaos { varied } else { HouseRules::default() };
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

fn check(session: &Session) -> Result<(), &'static str> {
    let (game, table) = (session.game(), session.game().table());
    let known: Cards = game.all_cards().flatten().collect();
    if game.all_cards().count() != Cards::deck().len()
        || (!table.real_cards && known.counts() != Cards::deck().counts())
    {
        return Err("the cards are not the 80 of the deck");
    }
    if !table.melds.iter().all(|meld| meld.overruled || (meld.lay.laid().is_siteswap() && meld.thrown.is_siteswap())) {
        return Err("a meld is no siteswap in its last reading");
    }
    if table.stock == 0 && table.discards > 1 {
        return Err("the discards were not turned over");
    }
    if table.phase == Phase::Choosing && (table.discards == 0 || table.present().any(|seat| table.cards_of(seat) == 0))
    {
        return Err("a turn begins with no discard, or with a player who has no cards");
    }
    Ok(())
}

/// What a reasonable table would do next. It is never refused.
pub fn sensible(game: &Game, cues: &mut Vec<computer::PlannedAction>, random: &mut impl Rng) -> Action {
    let table = game.table();
    if table.guessing().is_none() {
        cues.clear();
    }
    let own = game.seat_view(table.actor());
    if let Some(action) = computer::choose(table, &own, random) {
        return action;
    }
    match (&table.phase, game.performance()) {
        (Phase::Performing { .. }, Some((thrown, _))) => {
            if cues.is_empty() {
                *cues = computer::cues(table, &thrown, table.present(), random);
                cues.push(computer::PlannedAction { progress: 1.0, action: Action::RoundsDone });
            }
            cues.remove(0).action
        }
        (Phase::Performing { .. }, None) => table
            .present()
            .filter(|&seat| seat != table.turn)
            .choose(random)
            .map_or(Action::RoundsDone, Action::RecognisedBy),
        (Phase::Choosing, _) => Action::Perform,
        (Phase::Showing { typed, .. }, _) => {
            let typed = typed.as_ref().and_then(|draft| draft.assess(table, None).ok());
            Action::Show(typed.map_or_else(|| imagined_lay(table, random), |assessed| assessed.proposal))
        }
        (Phase::Trick(_), _) => {
            let cues = game.trick().map(|trick| computer::trick_cues(table, trick, table.present(), random));
            cues.into_iter().flatten().next().map_or(Action::NotRecognised, |cue| cue.action)
        }
        (Phase::Swapping { has_taken: true, .. }, _) => Action::Discard(vec![None]),
        _ => Action::Decline,
    }
}

/// A lay from a made-up hand of real cards.
fn imagined_lay(table: &Table, random: &mut impl Rng) -> Proposal {
    let hand = Setup::shuffled_deck(random).iter().copied().take(table.cards_of(table.turn).min(8)).collect();
    let hints = table.position(table.turn, &hand).hints(super::Position::QUICK / 16);
    hints
        .within_level
        .into_iter()
        .choose(random)
        .map_or(Proposal { cards: hand, ..Proposal::default() }, Proposal::from)
}

fn any_level(random: &mut impl Rng) -> Level {
    Level::all().choose(random).unwrap_or_default()
}

/// Anything at all, whether or not it fits the moment.
fn wild_entry(session: &Session, random: &mut impl Rng) -> Entry {
    let table = session.game().table();
    let seat = Seat(random.random_range(0..=table.seats.len()));
    let mut hand = session.game().seat_view(table.actor()).hand.unwrap_or_else(|| Setup::shuffled_deck(random));
    hand.0.shuffle(random);
    let some: Cards = hand.iter().copied().take(random.random_range(0..5)).collect();
    let meld = random.random_bool(0.4).then(|| random.random_range(0..=table.melds.len()));
    let old = meld.and_then(|meld| table.melds.get(meld)).map(|meld| meld.lay.cards.to_vec()).unwrap_or_default();
    let numbers: Numbers = (0..random.random_range(1..5)).map(|_| random.random_range(0..12)).collect();
    let modification =
        Modification { shown: Variation { mirrored: random.random(), ..Variation::default() }, other: String::new() };
    let proposal = Proposal {
        cards: Cards([&old[..], &some].concat()),
        meld,
        thrown: random.random_bool(0.2).then(|| numbers.clone()),
        modification,
        first: random.random_bool(0.1).then_some(seat),
        ..Proposal::default()
    };
    let held = |card: &Card| Some(*card).filter(|_| !table.real_cards);
    Entry::Do(match random.random_range(0..36) {
        27..=29 => return wild_correction(session, seat, proposal, random),
        30 => Action::TypeLay(Draft::typed(&imagined_lay(table, random).cards.faces())),
        31 => Action::ComeBack(seat),
        32 => Action::Rename { seat, name: numbers.to_string() },
        33 | 34 => match table.offers(seat).choose(random) {
            Some(Offer::Do(action)) => action.clone(),
            _ => Action::AskHint,
        },
        0 | 1 => return Entry::Undo,
        2 => return Entry::Redo,
        3 | 4 => Action::Declare(proposal),
        5 => Action::Show(proposal),
        6 => Action::Overrule(proposal),
        7 => Action::Perform,
        8 => Action::Trick,
        9 => match Trick::all().take(3).choose(random) {
            Some(trick) if table.naming().is_some_and(|naming| naming.is_declared) => Action::NameTrick { seat, trick },
            trick => trick.map_or(Action::Trick, Action::DeclareTrick),
        },
        10 => Action::Pass,
        11 => Action::Guess { seat, guess: numbers },
        12 | 13 => Action::RecognisedBy(seat),
        14 => Action::RoundsDone,
        15 => Action::NotRecognised,
        16 => Action::Take(if random.random() { Pile::Stock } else { Pile::Discards }),
        17 => Action::Discard(some.iter().take(2).map(held).collect()),
        18 => Action::AcceptDraw,
        19 => Action::Decline,
        20 => Action::DrawOne(seat),
        21 => Action::Skip,
        22 if random.random_bool(0.3) => Action::Leave(seat),
        23 => Action::Join(Player { name: "Late".to_owned(), level: any_level(random), ..Player::default() }),
        24 => Action::CorrectHand { seat, cards: random.random_range(0..12) },
        25 => Action::CorrectStock { cards: random.random_range(0..60) },
        _ => Action::SetLevel { seat, level: any_level(random) },
    })
}

pub fn wild_correction(session: &Session, seat: Seat, wild: Proposal, random: &mut impl Rng) -> Entry {
    let turns = session.public_view().turns;
    let Some(turn) = turns.iter().rev().take(6).choose(random) else { return Entry::Correct(Correction::default()) };
    let lay = match (random.random_range(0..4), turn.lay()) {
        (0, _) => wild,
        (1 | 2, Some(record)) => record.proposal(),
        _ => imagined_lay(&turn.table, random),
    };
    let outcome = match random.random_range(0..8) {
        0 => TurnOutcome::Passed,
        1 => TurnOutcome::NotRecognised,
        2 => TurnOutcome::Trick(seat),
        _ => TurnOutcome::Shown {
            lay,
            recogniser: random.random_bool(0.7).then_some(seat),
            overruled: random.random_bool(0.1),
        },
    };
    let level = random.random_bool(0.1).then(|| any_level(random));
    let again_from = random.random_bool(0.2).then(|| turn.number() + random.random_range(0..3));
    Entry::Correct(Correction { turns: vec![Amendment { turn: turn.number(), outcome, level }], again_from })
}
