//! The keys that answer the table's prompt. A game can be played on the big screen with these
//! alone.

use super::key_line::{KeyLine, KeyUse};
use super::typed_guess::TypedGuess;
use super::typed_lay::TypedLay;
use super::typed_trick::TypedTrick;
use super::view::GameView;
use crate::contest::Contest;
use crate::features::contest::ContestRequest;
use crate::features::game::choices;
use crate::features::game::requests::TableRequest;
use crate::features::game::status::GameStatus;
use crate::prompt::{Choice, Effect, Prompt, Shortcut};
use crate::rummy::game::{Action, Entry, Event, Notes, PublicView, Refusal};
use crate::text::tr;
use crate::widgets::context::Cx;
use egui::Key;

/// What is being typed or asked on the big screen in order to play a game.
#[derive(Default)]
pub struct GameKeys {
    /// The name of the game that the other fields belong to.
    game_name: String,
    pub lay: TypedLay,
    guess: TypedGuess,
    trick: TypedTrick,
    /// The open question about a player, and the game's version when it was opened.
    question: Option<(PlayerQuestion, usize)>,
    /// The game's version at which an undo waits to be confirmed, because it involves a hidden card
    /// that has been shown.
    undo_warned_at: Option<usize>,
}

/// A question that is answered with a player's digit. Each question has a key that opens it, since
/// the digits may be in use for something else.
#[derive(Clone, Copy, PartialEq)]
enum PlayerQuestion {
    WhoDraws,
    WhoShoutedFirst,
}

impl GameKeys {
    pub fn handle_keys(
        &mut self,
        keys: &mut KeyLine,
        cx: &mut Cx,
        game: GameView,
        status: &GameStatus,
        notes: &Notes,
    ) -> KeyUse {
        if self.game_name != game.name {
            *self = Self {
                game_name: game.name.to_owned(),
                ..Self::default()
            };
        }
        let view = game.view;
        let prompt = status.prompt(cx.lang, view);
        if self.question.is_some() {
            self.answer_question(keys, cx, view, &prompt);
            return KeyUse::Taken;
        }
        // Only one thing is typed at a time. A trick's name, and a modification in the player's own
        // words, can hold any letter.
        if self
            .trick
            .handle_keys(keys, cx, view, prompt.trick.as_ref())
            == KeyUse::Taken
        {
            return KeyUse::Taken;
        }
        let mut key_use = KeyUse::Free;
        if !self.guess.is_open() {
            key_use =
                self.lay
                    .handle_keys(keys, cx, view, prompt.lay.as_ref(), status.count, notes);
        }
        if key_use == KeyUse::Free {
            key_use = self.guess.handle_keys(keys, cx, view, &prompt, notes);
        }
        if key_use == KeyUse::Free {
            self.offer_choices(keys, cx, game, status, &prompt);
        }
        if !self.lay.takes_every_letter() {
            self.handle_undo_keys(keys, cx, view);
            if let Some(contest) = Contest::latest(view)
                && keys.pressed(Key::C, tr!(cx.lang, "contest"))
            {
                cx.send(ContestRequest::Ask(contest));
            }
        }
        key_use
    }

    fn offer_choices(
        &mut self,
        keys: &mut KeyLine,
        cx: &mut Cx,
        game: GameView,
        status: &GameStatus,
        prompt: &Prompt,
    ) {
        let view = game.view;
        let lang = cx.lang;
        if let Some(effect) = keys.ask_for_player(
            tr!(lang, "recognised-by"),
            as_player_answers(&prompt.recognisers),
        ) {
            choices::carry_out(cx, view, effect);
        }
        for choice in prompt.counter.iter().chain(&prompt.choices) {
            if keys.chosen(choice) {
                choices::carry_out(cx, view, &choice.effect);
            }
        }
        if !prompt.draws.is_empty() && keys.pressed(Key::F, tr!(lang, "big-screen-draw-one")) {
            self.question = Some((PlayerQuestion::WhoDraws, view.version));
        }
        if !prompt.shouted_first.is_empty()
            && keys.pressed(Key::S, format!("{} …", tr!(lang, "shouted-first")))
        {
            self.question = Some((PlayerQuestion::WhoShoutedFirst, view.version));
        }
        // A tournament has a clock that calls time.
        if status.event.tournament_tasks.is_none()
            && view.table.may_call_time()
            && keys.pressed(Key::L, tr!(lang, "call-time"))
        {
            choices::play(cx, view, Action::CallTime);
        }
        if prompt
            .needs_hand
            .is_some_and(|seat| !status.event.has_phone(view.table.player(seat)))
        {
            keys.add_note(tr!(lang, "big-screen-needs-the-hand"));
        }
        if let Some(refusal) = game.refusal
            && !matches!(refusal, Refusal::Misfit(_))
        {
            keys.add_note(lang.refusal(refusal));
        }
    }

    fn answer_question(
        &mut self,
        keys: &mut KeyLine,
        cx: &mut Cx,
        view: &PublicView,
        prompt: &Prompt,
    ) {
        let Some((question, version)) = self.question else {
            return;
        };
        let (text, answers) = match question {
            PlayerQuestion::WhoDraws => (tr!(cx.lang, "big-screen-who-draws"), &prompt.draws),
            PlayerQuestion::WhoShoutedFirst => {
                (tr!(cx.lang, "shouted-first"), &prompt.shouted_first)
            }
        };
        let answer = keys.ask_for_player(text, as_player_answers(answers));
        if let Some(effect) = answer {
            choices::carry_out(cx, view, effect);
        }
        if keys.pressed(Key::Backspace, tr!(cx.lang, "cancel"))
            || answer.is_some()
            || version != view.version
        {
            self.question = None;
        }
    }

    /// Handle Z for undo and Y for redo.
    pub fn handle_undo_keys(&mut self, keys: &mut KeyLine, cx: &mut Cx, view: &PublicView) {
        let has_warned = self.undo_warned_at == Some(view.version);
        let shows_a_hidden_card =
            !view.table.real_cards && view.last_step.iter().any(Event::shows_hidden_card);
        let text = if has_warned {
            format!(
                "{} {}",
                tr!(cx.lang, "undo-warning"),
                tr!(cx.lang, "undo-anyway")
            )
        } else {
            tr!(cx.lang, "undo")
        };
        if !view.last_step.is_empty() && keys.pressed(Key::Z, text) {
            if shows_a_hidden_card && !has_warned {
                self.undo_warned_at = Some(view.version);
            } else {
                self.undo_warned_at = None;
                cx.send(TableRequest::Play(Entry::Undo, view.version));
            }
        }
        if view.can_redo && keys.pressed(Key::Y, tr!(cx.lang, "redo")) {
            cx.send(TableRequest::Play(Entry::Redo, view.version));
        }
    }
}

/// Turn choices whose short labels are players' names into answers for [`KeyLine::ask_for_player`].
fn as_player_answers(choices: &[Choice]) -> impl Iterator<Item = (Shortcut, String, &Effect)> {
    choices.iter().map(|choice| {
        (
            choice.key,
            choice.short_label.clone().unwrap_or_default(),
            &choice.effect,
        )
    })
}
