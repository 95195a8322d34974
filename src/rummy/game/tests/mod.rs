//! One test or more for every rule, named after what it says.

mod beside_the_turns;
mod corrections;
mod laying;
mod offers;
mod performing;
mod readings;

use super::*;
use crate::rummy::hints::MoveSearchResult;
use crate::rummy::simulation::Simulation;
use crate::rummy::tests::{cards, level};
use crate::rummy::{Cards, Illegal};
use crate::siteswap::tests::numbers;
use crate::siteswap::{PropKind, Variation};
use rand::prelude::*;

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);

pub fn players(count: usize) -> Vec<Player> {
    (1..=count)
        .map(|number| Player {
            name: format!("Player {number}"),
            ..Player::default()
        })
        .collect()
}

/// A game whose deck starts with `top`: the hands in order, then the first discard, then the stock.
pub fn stacked(count: usize, top: &str) -> Setup {
    let top = cards(top);
    let deck = Cards([&top[..], &Cards::deck().without(&top).unwrap()].concat());
    Setup {
        players: players(count),
        starter: A,
        rules: HouseRules::default(),
        deck: Some(deck),
        series: None,
    }
}

/// A game in progress, with hands of any size, and the events of its last action.
struct TestGame(Game, Vec<Event>);

impl TestGame {
    fn with(hands: &[&str]) -> Self {
        let mut game = Game::deal(&stacked(hands.len(), "1")).unwrap();
        let held: Vec<Cards> = hands.iter().map(|hand| cards(hand)).collect();
        game.piles = Piles::new(Some(
            &Cards::deck()
                .without(
                    &held
                        .iter()
                        .flat_map(|hand| hand.to_vec())
                        .collect::<Vec<_>>(),
                )
                .unwrap(),
        ));
        game.piles.start_discards();
        game.hands = held
            .iter()
            .map(|hand| hand.iter().copied().map(Some).collect())
            .collect();
        game.count_cards();
        Self(game, Vec::new())
    }

    fn real(count: usize) -> Self {
        Self(
            Game::deal(&Setup {
                deck: None,
                ..stacked(count, "1")
            })
            .unwrap(),
            Vec::new(),
        )
    }

    /// Replace the stock and the discards. Both are given from the bottom up.
    fn piles(mut self, stock: &str, discards: &str) -> Self {
        let pile = |text: &str| {
            text.parse::<Cards>()
                .unwrap_or_default()
                .iter()
                .copied()
                .map(Some)
                .collect()
        };
        self.0.piles = Piles {
            stock: pile(stock),
            discards: pile(discards),
        };
        self.0.idle_so_far = stock.is_empty();
        self.0.count_cards();
        self
    }

    fn rules(mut self, change: impl FnOnce(&mut HouseRules)) -> Self {
        change(&mut self.0.table.rules);
        self
    }

    fn act(&mut self, action: Action) -> &mut Self {
        (self.0, self.1) = self
            .0
            .apply(&action)
            .unwrap_or_else(|refusal| panic!("{action:?}: {refusal:?}"));
        self
    }

    fn lay(&mut self, proposal: Proposal) -> &mut Self {
        self.act(Action::Declare(proposal)).act(Action::RoundsDone)
    }

    fn show(&mut self, proposal: Proposal) -> &mut Self {
        self.act(Action::Perform)
            .act(Action::RoundsDone)
            .act(Action::Show(proposal))
    }

    fn at_level(&mut self, seat: Seat, flashed: u32) -> &mut Self {
        self.act(Action::SetLevel {
            seat,
            level: level(flashed),
        })
    }

    fn refusal(&self, action: Action) -> Refusal {
        self.0.apply(&action).unwrap_err()
    }

    fn lay_refusal(&self, proposal: Proposal) -> LayRefusal {
        let Refusal::Lay(refusal) = self.refusal(Action::Declare(proposal)) else {
            panic!("refused for another reason")
        };
        *refusal
    }

    fn illegal(&self, proposal: Proposal) -> &'static str {
        let LayRefusal::Illegal(illegal) = self.lay_refusal(proposal) else {
            panic!("refused for another reason")
        };
        Illegal::code(&illegal)
    }

    fn hand(&self, seat: Seat) -> String {
        self.0.known_hand(seat).unwrap().to_string()
    }

    fn counts(&self) -> Vec<usize> {
        self.0.table.seats.iter().map(|seat| seat.cards).collect()
    }

    fn melds(&self) -> Vec<String> {
        self.0
            .table
            .melds
            .iter()
            .map(|meld| meld.lay.cards.to_string())
            .collect()
    }

    fn now(&self) -> (Seat, &Phase) {
        (self.0.table.turn, &self.0.table.phase)
    }
}

pub fn new(row: &str) -> Proposal {
    Proposal {
        cards: cards(row),
        ..Proposal::default()
    }
}

pub fn onto(meld: usize, row: &str) -> Proposal {
    Proposal {
        meld: Some(meld),
        ..new(row)
    }
}

pub fn thrown_as(proposal: Proposal, thrown: &str) -> Proposal {
    Proposal {
        thrown: Some(numbers(thrown)),
        ..proposal
    }
}

fn with_props(props: PropKind, row: &str) -> Proposal {
    Proposal {
        modification: Modification {
            shown: Variation {
                props,
                ..Variation::default()
            },
            other: String::new(),
        },
        ..new(row)
    }
}

fn guess(seat: Seat, guess: &str) -> Action {
    Action::Guess {
        seat,
        guess: numbers(guess),
    }
}

fn discard(row: &str) -> Action {
    Action::Discard(cards(row).iter().copied().map(Some).collect())
}

/// A game with real cards, and these levels.
pub fn real(levels: &[u32]) -> Setup {
    let mut setup = Setup {
        deck: None,
        ..stacked(levels.len(), "1")
    };
    for (player, &flashed) in setup.players.iter_mut().zip(levels) {
        player.level = level(flashed);
    }
    setup
}

pub fn played(setup: Setup, actions: impl IntoIterator<Item = Action>) -> Session {
    let mut session = Session::new(setup).unwrap();
    for action in actions {
        session.enter(Entry::Do(action)).unwrap();
    }
    session
}

/// A turn with real cards that nobody recognises.
pub fn shown(proposal: Proposal) -> Vec<Action> {
    vec![Action::Perform, Action::RoundsDone, Action::Show(proposal)]
}

/// Games in which anything may happen.
pub fn chaotic_games(count: u64) -> impl Iterator<Item = Session> {
    (0..count).map(|number| {
        Simulation {
            players: None,
            chaos: true,
            skill: Default::default(),
        }
        .play(3, number)
        .unwrap()
    })
}

pub fn trick(name: &str) -> crate::siteswap::Trick {
    name.to_owned().try_into().unwrap()
}
