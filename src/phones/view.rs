//! The JSON that a phone is sent as its view. This is the one filter between the game and a phone:
//! it lets through the public view and the phone's own seat.

use super::caller::Caller;
use super::{OpenGame, Room, Stamp, clips, figures, lessons, offers, requests};
use crate::contest::{Evidence, Step};
use crate::evening::{EncryptionObstacle, Guest, GuestRole, Quiz, Standing};
use crate::prompt::Prompt;
use crate::rummy::game::{Guessing, Seat, SeatView};
use crate::siteswap::Numbers;
use crate::store::PlayerFigures;
use crate::text::{Lang, name_of, tr};
use serde_json::{Value, json};
use std::sync::Arc;

const LISTED_STANDINGS: usize = 10;
const LISTED_GUESSERS: usize = 5;

impl Room {
    /// The part of the view that is the same for every phone of a language, as JSON text.
    pub(super) fn common_view(&self, lang: Lang) -> Arc<str> {
        self.common_views[lang as usize]
            .get_or_init(|| self.build_common_view(lang).to_string().into())
            .clone()
    }

    fn build_common_view(&self, lang: Lang) -> Value {
        let standing_row = |standing: &Standing| {
            let text = tr!(
                lang,
                "phone-tally",
                tally = lang.standing_line(standing),
                recognised = standing.recognised
            );
            json!([standing.name, text])
        };
        let guesser_row =
            |guest: &Guest| json!([guest.name, tr!(lang, "points", count = guest.points)]);
        // In a tournament these would only count the games on the big screen.
        let listed_standings = if self.tournament.begun_rounds() > 0 {
            0
        } else {
            LISTED_STANDINGS
        };
        let standings: Vec<Value> = self
            .evening
            .standings()
            .iter()
            .take(listed_standings)
            .map(standing_row)
            .collect();
        let guessers: Vec<Value> = self
            .evening
            .guests
            .best_guessers()
            .into_iter()
            .take(LISTED_GUESSERS)
            .map(guesser_row)
            .collect();
        json!({
            "title": self.evening.title,
            "table": self.game().map(|game| table_view(lang, game, &self.figures)),
            "quiz": self.quiz.as_ref().map(|quiz| json!({"number": quiz.number, "seconds": quiz.seconds})),
            "isRevealing": self.is_revealing,
            "tournament": self.tournament_line(lang),
            "contest": self.contest_view(lang),
            "lessons": lessons::links(self),
            "standings": standings,
            "guessers": guessers,
        })
    }

    /// What the big screen says of the open contest.
    fn contest_view(&self, lang: Lang) -> Option<Value> {
        let ((contest, clip), game) = self.contest.as_ref().zip(self.game())?;
        let face_down = game.seats.iter().find_map(|seat| seat.face_down.as_ref());
        let evidence = Evidence {
            view: &game.public,
            notes: &game.notes,
            face_down,
            clip: clip.as_ref(),
        };
        let heading = tr!(lang, "phone-contest-open", turn = contest.turn);
        Some(match contest.step(lang, evidence)? {
            Step::Answer { answer, .. } => {
                json!({"heading": heading, "isYes": answer.is_yes, "headline": answer.headline, "sentence": answer.sentence})
            }
            _ => json!({"heading": heading}),
        })
    }

    /// The part of the view that is for this guest alone. `obstacle` is None if the phone uses
    /// encryption.
    pub(super) fn personal_view(
        &self,
        lang: Lang,
        guest: &Guest,
        caller: Caller,
        obstacle: Option<EncryptionObstacle>,
    ) -> Value {
        let is_trusted = guest.trusts(caller.transport);
        let mut view = match self.seat_of(caller) {
            Some((game, seat_view)) => player_view(lang, guest, game, seat_view),
            None => self.onlooker_view(lang, guest, is_trusted),
        };
        if let Some(obstacle) = obstacle
            && guest.role != GuestRole::Spectator
        {
            view["unencrypted"] = unencrypted_notice(lang, obstacle, is_trusted);
        }
        if let Some(quiz) = &self.quiz {
            view["quiz"] = quiz_view(lang, guest, quiz);
        }
        if guest.role == GuestRole::Player && is_trusted {
            let choice = figures::choice(&self.figures, guest, self.table());
            view["figure"] = json!({"own": choice.current, "free": choice.available});
            view["agreesToVideo"] = self
                .evening
                .agreed_to_video
                .contains(&guest.player().identity())
                .into();
        }
        if let Some(table) = self.own_table(lang, guest, is_trusted) {
            view["ownTable"] = table;
        }
        view
    }

    /// The personal view of a guest who plays no seat from this phone.
    fn onlooker_view(&self, lang: Lang, guest: &Guest, is_trusted: bool) -> Value {
        let game = self.game();
        let bets = &self.evening.bets;
        let is_barred = guest.role == GuestRole::Player && !is_trusted;
        let may_guess = game
            .is_some_and(|game| bets.are_open_to(guest.number, &game.name, &game.public))
            && !is_barred
            && !self.plays_at_a_side_table(guest);
        let was_revealed = game.is_some_and(|game| game.public.was_revealed);
        let has_left = self
            .table()
            .zip(guest.person())
            .is_some_and(|(table, person)| {
                table.winners().is_none() && table.seat_of(&person.id).is_some()
            });
        let bet = game.and_then(|game| bets.of(guest.number, &game.name, &game.public));
        let status = match guest.role {
            GuestRole::Waiting => tr!(lang, "phone-waiting", number = guest.number.0),
            GuestRole::Player if is_barred => tr!(lang, "phone-plays-on-laptop"),
            GuestRole::Player if has_left => tr!(lang, "phone-left-game"),
            GuestRole::Player
                if self
                    .tournament
                    .number_of(&guest.player().identity())
                    .is_some() =>
            {
                String::new()
            }
            GuestRole::Player => tr!(lang, "phone-admitted"),
            GuestRole::Spectator if was_revealed => tr!(lang, "phone-bets-closed"),
            GuestRole::Spectator => tr!(
                lang,
                "phone-watching",
                points = tr!(lang, "points", count = guest.points)
            ),
        };
        json!({
            "name": guest.name,
            "mayAskToPlay": guest.role == GuestRole::Spectator,
            "status": status,
            "guess": may_guess.then(|| tr!(lang, "phone-guess-along")),
            "bet": bet.map(|(guess, is_right)| bet_view(lang, guess, is_right)),
        })
    }
}

/// The personal view of a seated player. Every key whose value depends on the seat's secrets must
/// be listed in `padding::SECRET_PARTS`.
fn player_view(lang: Lang, guest: &Guest, game: &OpenGame, seat_view: &SeatView) -> Value {
    let table = &game.public.table;
    let seat = seat_view.seat;
    let prompt = Prompt::for_seat(lang, &game.public, seat);
    let guessing = if prompt.guess.is_some() {
        table.guessing()
    } else {
        None
    };
    let guesses_left = guessing.map(|guessing| requests::guesses_left(guessing, seat));
    let builder = |field| {
        offers::builder(
            lang,
            &game.public,
            seat_view,
            field,
            &game.notes,
            &game.laptop_drafts,
        )
    };
    let discard = |count| json!({"count": count, "label": tr!(lang, "task-discard", cards = lang.cards(count))});
    json!({
        "name": guest.name,
        "isDue": table.actor() == seat && table.winners().is_none(),
        "headline": prompt.headline,
        "status": (guesses_left == Some(0)).then(|| tr!(lang, "phone-shout")),
        "hand": seat_view.hand,
        "faceDown": seat_view.face_down.as_ref().map(|record| json!({
            "text": tr!(lang, "face-down", cards = record.lay.cards.to_string(), thrown = record.thrown.to_string()),
            "film": {"pattern": record.thrown, "variation": record.modification.shown},
        })),
        "guess": guesses_left.filter(|&left| left > 0).map(|left| tr!(lang, "phone-guesses-left", count = left)),
        "seat": seat,
        "bet": guessing.and_then(|guessing| last_guess_view(lang, guessing, seat)),
        "corrections": offers::corrections(lang, &game.public, seat_view),
        "clips": clips::offers(lang, &game.public),
        "contestable": offers::contestable_turns(lang, &game.public),
        "offers": offers::buttons(&prompt),
        "tricks": prompt.trick.as_ref().map(|field| offers::tricks(lang, table, seat, field)),
        "builder": prompt.lay.as_ref().map(builder),
        "discard": prompt.discard.map(discard),
    })
}

/// The seat's latest guess. It is known to be wrong if the lay is known, as the guessing goes on.
fn last_guess_view(lang: Lang, guessing: &Guessing, seat: Seat) -> Option<Value> {
    let (_, guess) = guessing
        .guesses
        .iter()
        .rfind(|(guesser, _)| *guesser == seat)?;
    if guessing.lay_known {
        Some(json!({"right": false, "text": tr!(lang, "phone-wrong", guess = guess.to_string())}))
    } else {
        Some(json!({"right": null, "text": tr!(lang, "phone-noted", guess = guess.to_string())}))
    }
}

fn quiz_view(lang: Lang, guest: &Guest, quiz: &Quiz) -> Value {
    let guess = quiz.poll.of(guest.number);
    let is_right = guess
        .zip(quiz.answer.as_ref())
        .map(|(guess, answer)| guess.names_same_pattern(answer));
    json!({
        "answer": quiz.answer.as_ref().map(|answer| tr!(lang, "phone-quiz-answer", answer = answer.to_string())),
        "bet": guess.map(|guess| bet_view(lang, guess, is_right)),
        "points": tr!(lang, "points", count = guest.points),
    })
}

/// Tell a player why their phone does not encrypt, and what follows from that.
fn unencrypted_notice(lang: Lang, obstacle: EncryptionObstacle, is_allowed: bool) -> Value {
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

/// `is_right` is None while the bet is undecided.
fn bet_view(lang: Lang, guess: &Numbers, is_right: Option<bool>) -> Value {
    let text = match is_right {
        None => tr!(lang, "phone-bet-open", guess = guess.to_string()),
        Some(true) => tr!(lang, "phone-bet-right", guess = guess.to_string()),
        Some(false) => tr!(lang, "phone-bet-wrong", guess = guess.to_string()),
    };
    json!({"right": is_right, "text": text})
}

fn table_view(lang: Lang, game: &OpenGame, figures: &PlayerFigures) -> Value {
    let view = &game.public;
    let table = &view.table;
    let seats = table.present().map(|seat| {
        json!({
            "name": name_of(table, seat),
            "level": tr!(lang, "level", level = table.player(seat).level.balls()),
            "cards": lang.cards(table.cards_of(seat)),
            "lit": table.is_highlighted(seat),
            "figure": figures.seat(table, seat),
        })
    });
    let played = table.played.iter().map(|record| lang.played(record));

    json!({
        "stamp": Stamp::of(&game.name, view),
        "news": table.winners().is_none().then(|| lang.news(view)),
        "headline": lang.announcement(view),
        "rounds": table.guessing().is_some().then(|| lang.count(game.count, table)),
        "performance": view.performance,
        "clues": lang.clues(table),
        "score": lang.match_status(table),
        "seats": Vec::from_iter(seats),
        "melds": Vec::from_iter(table.melds.iter().map(|meld| &meld.lay.cards)),
        "played": Vec::from_iter(played),
        "stock": table.stock,
        "topDiscard": table.top_discard,
    })
}
