//! The one filter between the game and a phone: the public view, and the phone's own seat.

use super::offers::{self, Part};
use super::{Stamp, desk};
use crate::evening::{Bets, Evening, Guest, Role};
use crate::rummy::game::{Phase, PublicView, SeatView, Table};
use crate::text::{Lang, name_of, tr};
use serde_json::{Value, json};
use std::sync::{Arc, OnceLock};

pub struct OpenGame {
    pub name: String,
    pub public: PublicView,
    pub seats: Vec<SeatView>,
    /// Of the performance that is under way.
    pub rounds: usize,
}

/// All that phones are answered from.
#[derive(Default)]
pub struct Room {
    pub evening: Evening,
    bets: Bets,
    game: Option<OpenGame>,
    /// What everyone is sent, worded once for each language.
    common: [OnceLock<Arc<str>>; Lang::ALL.len()],
}

impl Room {
    pub fn new(evening: Evening, bets: Bets, game: Option<OpenGame>) -> Self {
        Self { evening, bets, game, common: Default::default() }
    }

    pub fn holds(&self, evening: &Evening, bets: &Bets) -> bool {
        self.evening == *evening && self.bets == *bets
    }

    pub(super) fn table(&self) -> Option<&Table> {
        self.game.as_ref().map(|game| &game.public.table)
    }

    /// The only way to a seat's view.
    pub(super) fn seat_of(&self, guest: &Guest) -> Option<(&Table, &SeatView)> {
        let game = self.game.as_ref()?;
        Some((&game.public.table, game.seats.get(guest.seat(&game.public.table)?.0)?))
    }

    pub(super) fn common(&self, lang: Lang) -> Arc<str> {
        let worded = || {
            let standings = self.evening.results.standings();
            let standings = standings.iter().take(10).map(|sum| json!([sum.name, tr!(lang, "wins", count = sum.wins)]));
            let guessers = self.evening.guests.best_guessers();
            let guessers =
                guessers.iter().take(5).map(|guest| json!([guest.name, tr!(lang, "points", count = guest.points)]));
            let common = json!({
                "title": self.evening.title,
                "table": self.game.as_ref().map(|game| table(lang, game)),
                "standings": Vec::from_iter(standings),
                "guessers": Vec::from_iter(guessers),
            });
            common.to_string().into()
        };
        self.common[lang as usize].get_or_init(worded).clone()
    }

    pub(super) fn own(&self, lang: Lang, guest: &Guest) -> Value {
        let Some((table, own)) = self.seat_of(guest) else { return self.onlooker(lang, guest) };
        let Part { offers, builder, discard } = offers::part(lang, table, own);
        let guess = match table.phase {
            _ if table.turn == own.seat => None,
            Phase::Performing { lay_known: true, .. } => Some(desk::guesses_left(table, own.seat)),
            _ => None,
        };
        let must_shout = matches!(table.phase, Phase::Performing { .. })
            && table.turn != own.seat
            && guess.is_none_or(|left| left == 0);
        json!({
                   "name": guest.name,
                   "isDue": table.actor() == own.seat && table.winners().is_none(),
                   "headline": offers::task(lang, table).filter(|_| table.actor() == own.seat),
        "status": must_shout.then(|| tr!(lang, "phone-shout")),
                   "hand": own.hand,
                   "faceDown": own.face_down.as_ref().map(|record| json!({
                       "text": tr!(lang, "face-down", cards = record.lay.cards.faces(), thrown = record.thrown.to_string()),
                       "film": {"pattern": record.thrown, "variation": record.modification.shown},
                   })),
                   "guess": guess.filter(|&left| left > 0).map(|left| tr!(lang, "phone-guesses-left", count = left)),
                   "offers": offers,
                   "builder": builder,
                   "discard": discard,
               })
    }

    fn onlooker(&self, lang: Lang, guest: &Guest) -> Value {
        let may_guess = self.table().is_some_and(|table| self.bets.are_open(table));
        json!({
            "name": guest.name,
            "mayAskToPlay": guest.role == Role::Spectator,
            "status": match guest.role {
                Role::Waiting => tr!(lang, "phone-waiting", number = guest.number.0),
                Role::Player => tr!(lang, "phone-admitted"),
                Role::Spectator => tr!(lang, "phone-watching", points = tr!(lang, "points", count = guest.points)),
            },
            "guess": may_guess.then(|| tr!(lang, "phone-guess-along")),
            "bet": self.bets.of(guest.number).map(|(guess, right)| json!({
                "right": right,
                "text": match right {
                    None => tr!(lang, "phone-bet-open", guess = guess.to_string()),
                    Some(true) => tr!(lang, "phone-bet-right", guess = guess.to_string()),
                    Some(false) => tr!(lang, "phone-bet-wrong", guess = guess.to_string()),
                },
            })),
        })
    }
}

fn table(lang: Lang, OpenGame { name, public: view, rounds, .. }: &OpenGame) -> Value {
    let table = &view.table;
    let seats = table.present().map(|seat| {
        json!({
            "name": name_of(table, seat),
            "level": tr!(lang, "level", level = table.player(seat).level.balls()),
            "cards": lang.cards(table.cards_of(seat)),
            "lit": table.is_lit(seat),
        })
    });
    let played = view.laid().map(|(_, record)| record.thrown.to_string());
    let performing = matches!(table.phase, Phase::Performing { .. });
    json!({
        "stamp": Stamp::of(name, view),
        "news": table.winners().is_none().then(|| lang.news(view)),
        "headline": lang.announcement(view),
        "rounds": performing.then(|| tr!(lang, "rounds-so-far", done = rounds, rounds = table.rules.rounds)),
        "seats": Vec::from_iter(seats),
        "melds": Vec::from_iter(table.melds.iter().map(|meld| &meld.lay.cards)),
        "played": Vec::from_iter(played),
        "stock": table.stock,
        "topDiscard": table.top_discard,
    })
}
