//! Running a game from the big screen. Its keys are listed along the bottom, small, and nothing else of it is seen.

use super::dispute;
use super::key_line::KeyLine;
use super::screen::{BigScreen, BigScreenView, GameView};
use super::show::SlideKind;
use super::typed_lay::TypedLay;
use super::typed_trick::TypedTrick;
use crate::features::game::table::screen::key_of;
use crate::features::video::clip_view::ClipView;
use crate::rummy::game::{Action, Count, Entry, Event, Offer, Phase, PublicView, Seat};
use crate::shell::intents::Intent;
use crate::shell::intents::{GameRequest, LessonRequest, TableRequest, VideoRequest};
use crate::shell::menu;
use crate::siteswap::typed;
use crate::stage::controls::Presses;
use crate::text::{name_of, tr};
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::frame;
use crate::widgets::theme::{BIG_SCREEN_LEAST, THUMB, bold};
use crate::widgets::window::WindowLayout;
use crate::widgets::{Cut, DIGITS};

use egui::{Button, CursorIcon, Key, RichText, Ui, Vec2};

/// After the pointer last moved.
const CONTROLS_SECONDS: f32 = 3.0;

#[derive(Default)]
pub struct Keyboard {
    hides_its_keys: bool,
    lay: TypedLay,
    trick: TypedTrick,
    /// A guess that was shouted at the figure, and whether it is complete.
    guess: (String, bool),
    /// Why the guess that is being typed cannot be read.
    mistake: Option<String>,
    /// The version at which an undo would show a hidden card again, and has been asked for once.
    undoing: Option<usize>,
}

pub fn play(cx: &mut Cx, view: &PublicView, action: Action) {
    cx.ask(TableRequest::Play(Entry::Do(action), view.version));
}

impl BigScreen {
    /// To be called after [`Self::draw`].
    pub fn controls(&mut self, ui: &mut Ui, cx: &mut Cx, shown: &BigScreenView, leave: Intent) {
        let leaves = way_out(ui, cx);
        cx.ask_all(leaves.then_some(leave));
        menu::mute_key(ui, cx);
        let (lang, mut keys) = (cx.lang, KeyLine::new(ui));
        let has_a_lesson = !cx.venue.handouts.pinned.is_empty();
        if has_a_lesson && self.poster.has_steps() {
            let turns = [
                (true, keys.pressed(Key::ArrowRight, tr!(lang, "lesson-next"))),
                (false, keys.unlisted(Key::ArrowLeft)),
            ];
            turns
                .into_iter()
                .filter(|&(_, is_pressed)| is_pressed)
                .for_each(|(forwards, _)| self.poster.turn(forwards));
        }
        if has_a_lesson && keys.pressed(Key::Enter, tr!(lang, "close")) {
            cx.ask(LessonRequest::Pin(Vec::new()));
        }
        let game = shown.game.filter(|_| !has_a_lesson);
        let shows_a_dispute =
            |game: &GameView| game.replay.is_none() && (game.dispute.is_some() || self.game.contested.is_some());
        if let Some(GameView { view, .. }) = game.filter(shows_a_dispute) {
            // The game is out of sight, so no key plays on in it.
            if keys.pressed(Key::Enter, tr!(lang, "go-on")) | keys.unlisted(Key::C) {
                self.game.contested = None;
                cx.ask(VideoRequest::Close);
            }
            self.keyboard.undo(&mut keys, cx, view);
        } else if let Some(GameView { view, replay, .. }) = game {
            let is_typing = replay.is_none() && !self.keyboard.trick.run(&mut keys, cx, view);
            match replay {
                Some(viewing) => {
                    replay_keys(&mut keys, cx, viewing);
                    self.keyboard.undo(&mut keys, cx, view);
                }
                None if is_typing => {}
                None => self.keyboard.game(&mut keys, cx, view),
            }
            let lay = view.latest_lay().filter(|_| !is_typing).filter(|_| {
                matches!(
                    view.table.phase,
                    Phase::Choosing | Phase::Swapping { .. } | Phase::DrawOffered | Phase::Over { .. }
                )
            });
            let meaning = if replay.is_some() { tr!(lang, "review-the-cards") } else { tr!(lang, "contest") };
            if let Some((event, record)) = lay.zip(lay.and_then(Event::lay)).filter(|_| keys.pressed(Key::C, meaning)) {
                // The clip, then the cards, then the game again.
                let has_clip = matches!(event, Event::Laid(_)) && cx.venue.filmed_turns.contains(&record.turn);
                if replay.is_none() && has_clip {
                    cx.ask(VideoRequest::ShowOnBigScreen(record.turn));
                } else {
                    cx.ask(VideoRequest::Close);
                    self.game.contested = Some(dispute::judged(event, record));
                }
            }
            // They work all the same, but "Rematch" would give the win away.
            if replay.is_none() && self.game.is_in_suspense(&view.table) {
                keys.listed.clear();
            }
        }
        if !self.shows_the_game && !has_a_lesson {
            for (key, meaning, part) in
                [(Key::ArrowRight, tr!(lang, "go-on"), None), (Key::Q, tr!(lang, "hall-quiz"), Some(SlideKind::Quiz))]
            {
                if keys.pressed(key, meaning) {
                    self.show.skip(part);
                }
            }
        }
        self.keyboard.hides_its_keys ^= keys.pressed(Key::F1, tr!(lang, "hall-hide-keys"));
        // A second window is run from the laptop's own screen.
        if cx.venue.laptop_is_public && !self.keyboard.hides_its_keys && !WindowLayout::of(ui).by_touch {
            keys.paint(cx);
        }
    }
}

/// While a clip is up, the game waits.
fn replay_keys(keys: &mut KeyLine, cx: &mut Cx, viewing: &ClipView) {
    let (lang, presses) = (cx.lang, Presses::of(keys.ui, cx));
    cx.ask_all(presses.toggles_pause.then_some(VideoRequest::Pause(!viewing.is_paused)));
    cx.ask_all(presses.steps.into_iter().map(VideoRequest::Step));
    let space = if viewing.is_paused { tr!(lang, "play") } else { tr!(lang, "pause") };
    let listed = [("␣", space), ("→", tr!(lang, "review-frame-on")), ("↑ ↓", tr!(lang, "speed"))];
    keys.listed.extend(listed.map(|(key, meaning)| (key.to_owned(), meaning)));
    cx.ask_all(keys.pressed(Key::Enter, tr!(lang, "go-on")).then_some(VideoRequest::Close));
}

fn way_out(ui: &mut Ui, cx: &Cx) -> bool {
    let pointer_moved = ui.input(|input| {
        input.pointer.has_pointer() && input.pointer.time_since_last_movement() < CONTROLS_SECONDS
            || input.pointer.time_since_last_click() < CONTROLS_SECONDS
    });
    let leaves = widgets::hotkey(ui, Key::Escape) || widgets::hotkey(ui, Key::F5) || widgets::browser_went_back(ui);
    if !pointer_moved {
        ui.ctx().set_cursor_icon(CursorIcon::None);
        return leaves;
    }
    let label = if WindowLayout::of(ui).by_touch { tr!(cx.lang, "back") } else { tr!(cx.lang, "big-screen-leave") };
    // This screen is scaled down on a phone, and a thumb is not.
    let scale = ui.ctx().zoom_factor().recip().max(1.0);
    let button =
        Button::new(RichText::new(label).font(bold(BIG_SCREEN_LEAST * scale))).min_size(Vec2::splat(THUMB * scale));
    widgets::row_from_right(ui, frame::page(ui).cut_top(THUMB * scale)).add(button).clicked() || leaves
}

impl Keyboard {
    pub fn typed_lay(&self) -> &TypedLay {
        &self.lay
    }

    fn game(&mut self, keys: &mut KeyLine, cx: &mut Cx, view: &PublicView) {
        let (table, lang, actor) = (&view.table, cx.lang, view.table.actor());
        if !table.figure_performs() {
            (self.guess, self.mistake) = Default::default();
        }
        let has_computers = table.present().any(|seat| !table.player(seat).is_human());
        match &table.phase {
            Phase::Showing { .. } => {}
            Phase::Over { .. } if table.present().count() > 1 => {
                let is_asked = keys.pressed(Key::M, lang.next_game(table));
                cx.ask_all(is_asked.then_some(GameRequest::Next));
            }
            Phase::Performing(_) if table.figure_performs() => self.shouted(keys, cx, view),
            Phase::Performing(_) => {
                let count = cx.venue.count;
                cx.ask_all(keys.pressed(Key::Space, tr!(lang, "hall-count")).then_some(TableRequest::CountOn(1)));
                cx.ask_all(keys.unlisted(Key::Backspace).then_some(TableRequest::CountOn(-1)));
                let from_zero = if let Count::Throws(_) = count { Count::Throws(0) } else { Count::Rounds(0) };
                cx.ask_all(
                    keys.pressed(Key::D, tr!(lang, "hall-drop-key")).then_some(TableRequest::CountAgain(from_zero)),
                );
                cx.ask_all((has_computers && keys.unlisted(Key::Enter)).then_some(TableRequest::Hurry));
            }
            Phase::Trick(_) if table.still_guessing().next().is_some() => {
                let ends = keys.pressed(Key::G, tr!(lang, "end-guessing"));
                table.still_guessing().filter(|_| ends).for_each(|seat| play(cx, view, Action::GiveUp(seat)));
            }
            _ if !table.player(actor).is_human() => {
                cx.ask_all(keys.pressed(Key::Enter, tr!(lang, "go-on")).then_some(TableRequest::Hurry))
            }
            _ => {}
        }
        if self.lay.run(keys, cx, view) && table.player(actor).is_human() {
            offers(keys, cx, view);
        }
        self.undo(keys, cx, view);
    }

    /// A guess at the figure's pattern is typed, and then said to be someone's.
    fn shouted(&mut self, keys: &mut KeyLine, cx: &mut Cx, view: &PublicView) {
        let (table, lang, (text, is_complete)) = (&view.table, cx.lang, &mut self.guess);
        let guessers = Vec::from_iter(
            table.present().zip(DIGITS).filter(|&(seat, _)| seat != table.turn && table.player(seat).is_human()),
        );
        if !*is_complete && !guessers.is_empty() {
            // As in the table's field, every letter is typed but for those that are keys.
            let before = text.clone();
            widgets::type_into(keys.ui, text, |letter| !"gGhHyYzZ".contains(letter));
            *text = text.trim_start().to_owned();
            if *text != before {
                self.mistake = None;
            }
        }
        if text.is_empty() {
            guessers.first().into_iter().for_each(|_| keys.say(tr!(lang, "type-guess")));
            if guessers.iter().any(|&(seat, _)| table.is_offered(seat, &Action::AskHint))
                && keys.pressed(Key::H, tr!(lang, "ask-hint"))
            {
                play(cx, view, Action::AskHint);
            }
            if table.still_guessing().next().is_some() && keys.pressed(Key::G, tr!(lang, "end-guessing")) {
                table.still_guessing().for_each(|seat| play(cx, view, Action::GiveUp(seat)));
            }
            let waits = view.can_redo || table.still_guessing().next().is_none();
            return cx.ask_all((waits && keys.pressed(Key::Enter, tr!(lang, "go-on"))).then_some(TableRequest::Hurry));
        }
        keys.say(format!("{} –", typed::printable(text)));
        if let Some(mistake) = &self.mistake {
            keys.say(mistake.clone());
        }
        *is_complete = if *is_complete {
            !keys.unlisted(Key::Backspace)
        } else {
            keys.pressed(Key::Enter, tr!(lang, "judge-guess"))
        };
        if !*is_complete {
            return;
        }
        let guess = match lang.read_guess(text, table.player(table.turn).level) {
            Ok(guess) => guess,
            Err(mistake) => return (self.mistake, *is_complete) = (Some(mistake), false),
        };
        let seat = match guessers[..] {
            [(only, _)] => Some(only),
            _ => whose(keys, view, tr!(lang, "guess-by"), &guessers),
        };
        if let Some(seat) = seat {
            self.guess = Default::default();
            play(cx, view, Action::Guess { seat, guess });
        }
    }

    fn undo(&mut self, keys: &mut KeyLine, cx: &mut Cx, view: &PublicView) {
        let asks_first = !view.table.real_cards
            && view.last_step.iter().any(Event::shows_hidden_card)
            && self.undoing != Some(view.version);
        let text = if self.undoing == Some(view.version) {
            format!("{} {}", tr!(cx.lang, "undo-warning"), tr!(cx.lang, "undo-anyway"))
        } else {
            tr!(cx.lang, "undo")
        };
        if !view.last_step.is_empty() && keys.pressed(Key::Z, text) {
            self.undoing = asks_first.then_some(view.version);
            cx.ask_all((!asks_first).then_some(TableRequest::Play(Entry::Undo, view.version)));
        }
        cx.ask_all(
            (view.can_redo && keys.pressed(Key::Y, tr!(cx.lang, "redo")))
                .then_some(TableRequest::Play(Entry::Redo, view.version)),
        );
    }
}

/// A player's key is their place in the row of seats.
pub fn whose(keys: &mut KeyLine, view: &PublicView, question: String, seats: &[(Seat, Key)]) -> Option<Seat> {
    if !seats.is_empty() {
        keys.say(question);
    }
    let short = |seat| name_of(&view.table, seat).chars().take(12).collect();
    seats.iter().filter(|&&(seat, key)| keys.pressed(key, short(seat))).map(|&(seat, _)| seat).min()
}

fn offers(keys: &mut KeyLine, cx: &mut Cx, view: &PublicView) {
    let (table, actor) = (&view.table, view.table.actor());
    let recognisers = Vec::from_iter(
        table.present().zip(DIGITS).filter(|&(seat, _)| table.is_offered(actor, &Action::RecognisedBy(seat))),
    );
    whose(keys, view, tr!(cx.lang, "recognised-by"), &recognisers)
        .into_iter()
        .for_each(|seat| play(cx, view, Action::RecognisedBy(seat)));
    for offer in table.offers(actor) {
        match offer {
            Offer::Do(Action::RecognisedBy(_) | Action::DrawOne(_)) => {}
            Offer::Do(action) if keys.pressed(key_of(&action, table), cx.lang.action(&action, table)) => {
                play(cx, view, action)
            }
            Offer::Lay | Offer::Discard(_) if !table.real_cards && !cx.venue.has_phone(table.player(actor)) => {
                keys.say(tr!(cx.lang, "hall-needs-the-hand"))
            }
            _ => {}
        }
    }
}
