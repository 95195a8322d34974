//! The guided first game: its prepared deal, what the computer does in it, and what is to be
//! explained when.

use super::computer::{NAMES, PlannedAction};
use super::game::{
    Action, Event, HouseRules, Phase, Player, PlayerKind, Proposal, PublicView, Seat, SeatView,
    Setup, Table,
};
use super::{Cards, Level, Skill};
use crate::siteswap::Numbers;

pub const PUPIL: Seat = Seat(0);
const COMPUTER: Seat = Seat(1);

/// The top of the deck: the pupil's hand, the computer's, the first discard, and the first draws.
const PREPARED: &str = concat!("44191232", "53133078", "6", "4807");
/// The pupil's lays: a plain one, one with a subtraction, an extension of the first, and the last
/// three cards.
/// The last do not work in the order in which the hand is sorted.
const PUPILS_LAYS: [&str; 4] = ["441", "912", "4413", "420"];
/// The computer's lays, which are easy to tell apart.
const COMPUTERS_LAYS: [&str; 2] = ["531", "330"];
/// The patterns among which the pupil chooses when guessing.
pub const GUESSES: [&str; 3] = ["423", "531", "330"];
/// The computer names the pupil's pattern after this share of the performance.
const RECOGNISES_AT: f64 = 0.7;

fn cards(text: &str) -> Cards {
    text.parse().unwrap_or_default()
}

fn prepared_deck() -> Cards {
    let top = cards(PREPARED);
    let rest = Cards::deck().without(&top).unwrap_or_default();
    // Taking every seventh card mixes the rest, and always in the same way.
    let mixed = (0..rest.len()).map(|index| rest[index * 7 % rest.len()]);
    top.iter().copied().chain(mixed).collect()
}

/// The level of someone who can keep this many balls going. They will have flashed one more.
pub fn level_for(balls: u32) -> Level {
    Level::new(balls.max(3) + 1).unwrap_or_default()
}

/// A game against the computer, in which the figure juggles for the one person.
pub fn solo_setup(name: String, level: Level, deck: Cards) -> Setup {
    let skill = Skill::of(level);
    let person = Player {
        name,
        level,
        kind: PlayerKind::HumanWithFigure,
        ..Player::default()
    };
    let computer = Player {
        name: NAMES[COMPUTER.0].to_owned(),
        level: skill.usual_level().max(level_for(4)),
        kind: PlayerKind::Computer,
        skill,
        ..Player::default()
    };
    Setup {
        players: vec![person, computer],
        starter: PUPIL,
        rules: HouseRules::default(),
        deck: Some(deck),
        series: None,
    }
}

pub fn guided_setup(name: String, level: Level) -> Setup {
    solo_setup(name, level, prepared_deck())
}

pub fn is_guided(setup: &Setup) -> bool {
    setup.players.len() == 2
        && setup
            .deck
            .as_ref()
            .is_some_and(|deck| deck.starts_with(&cards(PREPARED)))
}

/// The first of these lays that is legal now, as a new lay or as an extension.
fn next_lay(lays: &[&str], table: &Table, hand: &Cards) -> Option<Proposal> {
    let targets = || (0..table.melds.len()).map(Some).chain([None]);
    let mut proposals = lays.iter().flat_map(|text| {
        targets().map(move |meld| Proposal {
            cards: cards(text),
            meld,
            ..Proposal::default()
        })
    });
    proposals.find(|proposal| {
        table
            .record(proposal)
            .is_ok_and(|record| table.judge(&record, Some(hand)).is_ok())
    })
}

/// The computer lays its prepared patterns and then passes, so that the pupil wins. It never swaps,
/// which would change the pupil's draws.
pub fn computers_action(table: &Table, view: &SeatView) -> Option<Action> {
    if !table.is_offered(view.seat, &Action::Pass) {
        return table
            .is_offered(view.seat, &Action::Decline)
            .then_some(Action::Decline);
    }
    Some(
        next_lay(&COMPUTERS_LAYS, table, view.hand.as_ref()?).map_or(Action::Pass, Action::Declare),
    )
}

/// What happens in a performance unless the pupil acts. The figure never drops.
pub fn plan_performance(table: &Table, thrown: &Numbers) -> Vec<PlannedAction> {
    vec![if table.turn == PUPIL {
        PlannedAction {
            progress: RECOGNISES_AT,
            action: Action::Guess {
                seat: COMPUTER,
                guess: thrown.canonical(),
            },
        }
    } else {
        PlannedAction {
            progress: 1.0,
            action: Action::RoundsDone,
        }
    }]
}

/// What the guide explains now.
#[derive(Clone, Debug, PartialEq)]
pub enum Explanation {
    Lay,
    /// The pupil's pattern is juggled for the first time.
    Watch,
    /// Cards have been turned over for the first time.
    Laid,
    /// The computer's pattern is to be guessed. The number counts its earlier lays.
    Guess(usize),
    Swap,
    Subtract,
    Extend,
    Draw,
    LastCards,
    /// The pupil has gone their own way, and has none of the prepared lays.
    OwnChoice,
    Won,
}

/// `hand` is the pupil's.
pub fn explanation(view: &PublicView, hand: &Cards) -> Option<Explanation> {
    let table = &view.table;
    let is_pupils_move = table.actor() == PUPIL;
    let lays = view
        .log
        .iter()
        .filter(|(_, event)| matches!(event, Event::Laid(_)))
        .count();
    Some(match &table.phase {
        Phase::Over { winners } if winners.contains(&PUPIL) => Explanation::Won,
        Phase::Performing(_) if table.turn != PUPIL => Explanation::Guess(view.lays_of(COMPUTER)),
        Phase::Performing(_) if lays == 0 => Explanation::Watch,
        Phase::Swapping {
            has_taken: false, ..
        } if is_pupils_move => Explanation::Swap,
        Phase::DrawOffered if is_pupils_move => Explanation::Draw,
        Phase::Choosing if is_pupils_move => {
            let lay = next_lay(&PUPILS_LAYS, table, hand);
            match lay.and_then(|lay| PUPILS_LAYS.iter().position(|text| cards(text) == lay.cards)) {
                Some(0) => Explanation::Lay,
                Some(1) => Explanation::Subtract,
                Some(2)
                    if table
                        .melds
                        .iter()
                        .any(|meld| meld.lay.cards == cards(PUPILS_LAYS[0])) =>
                {
                    Explanation::Extend
                }
                Some(3) if hand.len() == PUPILS_LAYS[3].len() => Explanation::LastCards,
                _ => Explanation::OwnChoice,
            }
        }
        _ if lays == 1 && view.lays_of(PUPIL) == 1 => Explanation::Laid,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rummy::game::{Entry, Session};

    #[test]
    fn whoever_follows_the_guide_meets_each_rule_in_turn_and_wins_at_any_level() {
        for balls in 0..=7 {
            let setup = guided_setup("Pupil".to_owned(), level_for(balls));
            assert!(is_guided(&setup));
            let mut session = Session::new(setup).unwrap();
            let mut explained = Vec::new();
            loop {
                let view = session.public_view();
                let table = &view.table;
                let hand = session.game().seat_view(PUPIL).hand.unwrap_or_default();
                explained.extend(explanation(&view, &hand).filter(|now| !explained.contains(now)));
                let action = match session.game().performance() {
                    _ if table.winners().is_some() => break,
                    Some((thrown, _)) if table.turn == PUPIL => {
                        plan_performance(table, &thrown).remove(0).action
                    }
                    Some((thrown, _)) => {
                        assert!(GUESSES.contains(&thrown.to_string().as_str()));
                        Action::Guess {
                            seat: PUPIL,
                            guess: thrown,
                        }
                    }
                    None if table.actor() == COMPUTER => {
                        computers_action(table, &session.game().seat_view(COMPUTER)).unwrap()
                    }
                    None if table.phase == Phase::Choosing => {
                        Action::Declare(next_lay(&PUPILS_LAYS, table, &hand).unwrap())
                    }
                    None => Action::Decline,
                };
                session.enter(Entry::Do(action)).unwrap();
            }
            use Explanation::*;
            assert_eq!(
                explained,
                [
                    Lay,
                    Watch,
                    Laid,
                    Guess(0),
                    Swap,
                    Subtract,
                    Guess(1),
                    Extend,
                    Draw,
                    LastCards,
                    Won
                ],
                "{balls}"
            );
            assert_eq!(session.game().table().played[2].thrown.to_string(), "612");
        }
    }
}
