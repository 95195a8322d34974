//! The guide of the first game, which explains each rule when it first comes up.

use super::current_game::CurrentGame;
use super::requests::GameRequest;
use super::status::GameStatus;
use super::views::GameViews;
use super::{GameSystems, choices};
use crate::lesson::LessonProgress;
use crate::rummy::first_game::{self, Explanation, PUPIL};
use crate::rummy::game::{Action, PublicView, Setup};
use crate::shell::preferences::Preferences;
use crate::shell::stored::Stored;
use crate::siteswap::Numbers;
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::theme::{ACCENT, BODY, RADIUS, SMALL, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{self, say};
use bevy::prelude::*;
use egui::Ui;

// The lessons' progress has these keys once the guided game has been won or skipped.
const WON: &str = "first-game:won";
const SKIPPED: &str = "first-game:skipped";

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum GuideRequest {
    /// Starts a game against the computer for someone who can juggle so many balls. The first one
    /// is guided.
    PlayNow(u32),
    Skip,
}

pub fn plugin(app: &mut App) {
    app.add_message::<GuideRequest>();
    app.add_systems(
        Update,
        (
            handle_requests.before(GameSystems::Collect),
            follow_game.in_set(GameSystems::Present),
        ),
    );
}

fn handle_requests(
    mut requests: MessageReader<GuideRequest>,
    mut progress: ResMut<Stored<LessonProgress>>,
    preferences: Res<Preferences>,
    mut games: MessageWriter<GameRequest>,
) {
    for request in requests.read() {
        let &GuideRequest::PlayNow(balls) = request else {
            progress.master(SKIPPED);
            continue;
        };
        let (name, level) = (
            tr!(preferences.lang(), "player-number", number = 1),
            first_game::level_for(balls),
        );
        games.write(GameRequest::Start(
            if progress.knows(WON) || progress.knows(SKIPPED) {
                first_game::solo_setup(name, level, Setup::shuffled_deck(&mut rand::rng()))
            } else {
                first_game::guided_setup(name, level)
            },
        ));
    }
}

fn follow_game(
    game: Option<Res<CurrentGame>>,
    views: Option<Res<GameViews>>,
    mut progress: ResMut<Stored<LessonProgress>>,
    mut status: ResMut<GameStatus>,
) {
    status.is_guided = !progress.knows(SKIPPED)
        && game.is_some_and(|game| first_game::is_guided(game.session.setup()));
    let views = views
        .as_ref()
        .map(|game| &game.views)
        .filter(|_| status.is_guided);
    status.explanation = views.and_then(|views| {
        first_game::explanation(&views.public, views.seats[PUPIL.0].hand.as_ref()?)
    });
    if views.is_some_and(|views| views.public.table.winners().is_some()) {
        progress.master(WON);
    }
}

fn sentence(lang: Lang, explanation: &Explanation) -> String {
    match explanation {
        Explanation::Lay => tr!(lang, "guide-lay"),
        Explanation::Watch => tr!(lang, "guide-watch"),
        Explanation::Laid => tr!(lang, "guide-laid"),
        Explanation::Guess(0) => tr!(lang, "guide-guess"),
        Explanation::Guess(_) => tr!(lang, "guide-guess-again"),
        Explanation::Swap => tr!(lang, "guide-swap"),
        Explanation::Subtract => tr!(lang, "guide-subtract"),
        Explanation::Extend => tr!(lang, "guide-extend"),
        Explanation::Draw => tr!(lang, "guide-draw"),
        Explanation::LastCards => tr!(lang, "guide-last-cards"),
        Explanation::OwnChoice => tr!(lang, "guide-own-choice"),
        Explanation::Won => tr!(lang, "guide-won"),
    }
}

/// Draws the explanation in a frame.
pub fn draw_text(ui: &mut Ui, cx: &Cx, explanation: &Explanation) {
    let frame = egui::Frame::new()
        .stroke((2.0, ACCENT))
        .corner_radius(RADIUS)
        .inner_margin(8);
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        say(
            ui,
            sentence(cx.lang, explanation),
            regular(if is_compact(ui) {
                SMALL + 1.0
            } else {
                BODY + 1.0
            }),
            cx.palette().text,
        );
    });
}

/// Draws the guide's own buttons, for a guess or for going without a card. Returns whether there
/// are any, which then take the place of the usual ones.
pub fn draw_buttons(
    ui: &mut Ui,
    cx: &mut Cx,
    view: &PublicView,
    explanation: &Explanation,
) -> bool {
    if matches!(explanation, Explanation::Swap | Explanation::Draw) {
        let label = if *explanation == Explanation::Swap {
            tr!(cx.lang, "no-swap")
        } else {
            tr!(cx.lang, "no-draw")
        };
        if widgets::wide_primary_button(ui, label) {
            choices::play(cx, view, Action::Decline);
        }
        return true;
    }
    if !matches!(explanation, Explanation::Guess(_)) {
        return false;
    }
    widgets::cells(ui, first_game::GUESSES.len(), |ui, size| {
        for text in first_game::GUESSES {
            if widgets::toggle(ui, size, text, false).clicked()
                && let Ok(guess) = Numbers::try_from(text.to_owned())
            {
                choices::play(cx, view, Action::Guess { seat: PUPIL, guess });
            }
        }
    });
    true
}
