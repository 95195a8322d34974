//! The one filter between the game and a phone: the public view, and the phone's own seat.

use super::desk::Caller;
use super::offers;
use super::{Stamp, clips, desk, figures};
use crate::disk::recordings::RecordingFolder;
use crate::evening::{EncryptionObstacle, Evening, Guest, GuestRole, Quiz, Standing};
use crate::prompt::Prompt;
use crate::rummy::game::Notes;
use crate::rummy::game::{Count, PublicView, SeatView, Table};
use crate::siteswap::Numbers;
use crate::store::PlayerFigures;
use crate::text::{Lang, name_of, tr};
use serde_json::{Value, json};
use std::sync::{Arc, OnceLock};

pub struct OpenGame {
    pub name: String,
    pub public: PublicView,
    pub seats: Vec<SeatView>,
    /// Of the performance that is under way.
    pub count: Count,
    /// They hold every seat's drafts. A phone is sent only its own.
    pub notes: Notes,
    /// Those of the drafts that the laptop has changed.
    pub laptop_drafts: Notes,
}

/// All that phones are answered from.
#[derive(Default)]
pub struct Room {
    pub evening: Evening,
    pub quiz: Option<Quiz>,
    pub cast: PlayerFigures,
    /// Where clips go.
    pub takes: Option<RecordingFolder>,
    /// The texts of those that are on offer.
    pub lessons: Vec<String>,
    /// The big screen has yet to show the result of the latest lay.
    pub is_revealing: bool,
    game: Option<OpenGame>,
    /// What everyone is sent, worded once for each language.
    common: [OnceLock<Arc<str>>; Lang::ALL.len()],
}

impl Room {
    pub fn new(evening: Evening, game: Option<OpenGame>) -> Self {
        Self { evening, game, ..Self::default() }
    }

    pub fn with_show(self, quiz: Option<Quiz>, cast: PlayerFigures) -> Self {
        Self { quiz, cast, ..self }
    }

    pub(super) fn table(&self) -> Option<&Table> {
        self.game.as_ref().map(|game| &game.public.table)
    }

    /// The only way to a seat's view.
    pub(super) fn seat_of(&self, caller: Caller) -> Option<(&OpenGame, &SeatView)> {
        let guest = caller.trusted(&self.evening.guests).ok()?;
        let game = self.game.as_ref()?;
        Some((game, game.seats.get(guest.seat(&game.public.table)?.0)?))
    }

    pub(super) fn common(&self, lang: Lang) -> Arc<str> {
        let worded = || {
            let standings = self.evening.standings();
            let tally = |sum: &Standing| tr!(lang, "phone-tally", tally = lang.tally(sum), recognised = sum.recognised);
            let standings = standings.iter().take(10).map(|sum| json!([sum.name, tally(sum)]));
            let guessers = self.evening.guests.best_guessers();
            let guessers =
                guessers.iter().take(5).map(|guest| json!([guest.name, tr!(lang, "points", count = guest.points)]));
            let common = json!({
                "title": self.evening.title,
                "table": self.game.as_ref().map(|game| table(lang, game, &self.cast)),
                "quiz": self.quiz.as_ref().map(|quiz| json!({"number": quiz.number, "seconds": quiz.seconds})),
                "isRevealing": self.is_revealing,
                "lessons": super::lessons::links(self),
                "standings": Vec::from_iter(standings),
                "guessers": Vec::from_iter(guessers),
            });
            common.to_string().into()
        };
        self.common[lang as usize].get_or_init(worded).clone()
    }

    /// A phone that uses encryption has no obstacle.
    pub(super) fn own(&self, lang: Lang, guest: &Guest, caller: Caller, obstacle: Option<EncryptionObstacle>) -> Value {
        let is_trusted = guest.trusts(caller.transport);
        let mut own = match self.seat_of(caller) {
            Some((game, own)) => player(lang, guest, game, own),
            None => self.onlooker(lang, guest, is_trusted),
        };
        if let Some(obstacle) = obstacle.filter(|_| guest.role != GuestRole::Spectator) {
            own["unencrypted"] = unencrypted(lang, obstacle, is_trusted);
        }
        if let Some(quiz) = &self.quiz {
            let guess = quiz.poll.of(guest.number);
            let right = guess.zip(quiz.answer.as_ref()).map(|(guess, answer)| guess.names_same_pattern(answer));
            let answer = quiz.answer.as_ref().map(|answer| tr!(lang, "phone-quiz-answer", answer = answer.to_string()));
            own["quiz"] = json!({"answer": answer, "bet": guess.map(|guess| bet(lang, guess, right)), "points": tr!(lang, "points", count = guest.points)});
        }
        if guest.role == GuestRole::Player && is_trusted {
            let (figure, free) = figures::choice(&self.cast, guest, self.table());
            own["figure"] = json!({"own": figure, "free": free});
        }
        own
    }

    fn onlooker(&self, lang: Lang, guest: &Guest, is_trusted: bool) -> Value {
        let view = self.game.as_ref().map(|game| &game.public);
        let is_barred = guest.role == GuestRole::Player && !is_trusted;
        let is_open = |game: &OpenGame| self.evening.bets.are_open_to(guest.number, &game.name, &game.public);
        let may_guess = self.game.as_ref().is_some_and(is_open) && !is_barred;
        let has_left = self
            .table()
            .zip(guest.person())
            .is_some_and(|(table, person)| table.winners().is_none() && table.seat_of(&person.id).is_some());
        let guess = self.game.as_ref().and_then(|game| self.evening.bets.of(guest.number, &game.name, &game.public));
        json!({
            "name": guest.name,
            "mayAskToPlay": guest.role == GuestRole::Spectator,
            "status": match guest.role {
                GuestRole::Waiting => tr!(lang, "phone-waiting", number = guest.number.0),
                GuestRole::Player if is_barred => tr!(lang, "phone-plays-on-laptop"),
                GuestRole::Player if has_left => tr!(lang, "phone-left-game"),
                GuestRole::Player => tr!(lang, "phone-admitted"),
                GuestRole::Spectator if view.is_some_and(|view| view.was_revealed) => tr!(lang, "phone-bets-closed"),
                GuestRole::Spectator => tr!(lang, "phone-watching", points = tr!(lang, "points", count = guest.points)),
            },
            "guess": may_guess.then(|| tr!(lang, "phone-guess-along")),
            "bet": guess.map(|(guess, right)| bet(lang, guess, right)),
        })
    }
}

/// Whatever depends on the seat's secrets must be among `padding::SECRET_PARTS`.
fn player(lang: Lang, guest: &Guest, game: &OpenGame, own: &SeatView) -> Value {
    let table = &game.public.table;
    let prompt = Prompt::for_seat(lang, &game.public, own.seat);
    let guessing = if prompt.guess.is_some() { table.guessing() } else { None };
    let builder = |field| offers::builder(lang, &game.public, own, field, &game.notes, &game.laptop_drafts);
    let discard = |count| json!({"count": count, "label": tr!(lang, "task-discard", cards = lang.cards(count))});
    let guess = guessing.map(|guessing| desk::guesses_left(guessing, own.seat));
    let last_guess = guessing.and_then(|guessing| {
        let guess = guessing.guesses.iter().rfind(|(seat, _)| *seat == own.seat)?.1.to_string();
        Some(match guessing.lay_known {
            true => json!({"right": false, "text": tr!(lang, "phone-wrong", guess = guess)}),
            false => json!({"right": null, "text": tr!(lang, "phone-noted", guess = guess)}),
        })
    });
    json!({
        "name": guest.name,
        "isDue": table.actor() == own.seat && table.winners().is_none(),
        "headline": prompt.headline,
        "status": (guess == Some(0)).then(|| tr!(lang, "phone-shout")),
        "hand": own.hand,
        "faceDown": own.face_down.as_ref().map(|record| json!({
            "text": tr!(lang, "face-down", cards = record.lay.cards.faces(), thrown = record.thrown.to_string()),
            "film": {"pattern": record.thrown, "variation": record.modification.shown},
        })),
        "guess": guess.filter(|&left| left > 0).map(|left| tr!(lang, "phone-guesses-left", count = left)),
        "seat": own.seat,
        "bet": last_guess,
        "corrections": offers::corrections(lang, &game.public, own),
        "clips": clips::offers(lang, &game.public),
        "offers": offers::buttons(&prompt),
        "tricks": prompt.trick.as_ref().map(|field| offers::tricks(lang, table, own.seat, field)),
        "builder": prompt.lay.as_ref().map(builder),
        "discard": prompt.discard.map(discard),

    })
}

/// Tells a player why their phone does not encrypt, and what follows from that.
fn unencrypted(lang: Lang, obstacle: EncryptionObstacle, is_allowed: bool) -> Value {
    if is_allowed {
        return json!({"isAllowed": true, "text": tr!(lang, "phone-unencrypted-allowed")});
    }
    let why = match obstacle {
        EncryptionObstacle::NoWebrtc => tr!(lang, "phone-no-webrtc"),
        EncryptionObstacle::Blocked => tr!(lang, "phone-blocked"),
        EncryptionObstacle::NoKey => tr!(lang, "phone-no-key"),
    };
    json!({"text": tr!(lang, "phone-unencrypted", why = why), "mayJoinAgain": obstacle == EncryptionObstacle::NoKey})
}

fn bet(lang: Lang, guess: &Numbers, right: Option<bool>) -> Value {
    let text = match right {
        None => tr!(lang, "phone-bet-open", guess = guess.to_string()),
        Some(true) => tr!(lang, "phone-bet-right", guess = guess.to_string()),
        Some(false) => tr!(lang, "phone-bet-wrong", guess = guess.to_string()),
    };
    json!({"right": right, "text": text})
}

fn table(lang: Lang, OpenGame { name, public: view, count, .. }: &OpenGame, cast: &PlayerFigures) -> Value {
    let table = &view.table;
    let seats = table.present().map(|seat| {
        json!({
            "name": name_of(table, seat),
            "level": tr!(lang, "level", level = table.player(seat).level.balls()),
            "cards": lang.cards(table.cards_of(seat)),
            "lit": table.is_lit(seat),
            "figure": cast.seat(table, seat),
        })
    });
    let played = table.played.iter().map(|record| lang.played(record));

    json!({
        "stamp": Stamp::of(name, view),
        "news": table.winners().is_none().then(|| lang.news(view)),
        "headline": lang.announcement(view),
        "rounds": table.guessing().map(|_| lang.count(*count, table)),
        "performance": view.performance,
        "clues": lang.clues(table),
        "score": lang.score(table),
        "seats": Vec::from_iter(seats),
        "melds": Vec::from_iter(table.melds.iter().map(|meld| &meld.lay.cards)),
        "played": Vec::from_iter(played),
        "stock": table.stock,
        "topDiscard": table.top_discard,
    })
}
