//! The replay screen: the table at one step of a game, with controls to move through the steps.

use crate::features::game::requests::ReplayRequest;
use crate::features::game::status::GameStatus;
use crate::features::game::table::areas::Areas;
use crate::features::game::table::board::Board;
use crate::features::game::table::table_stage::TableStage;
use crate::rummy::game::PublicView;
use crate::shell::menu;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::icons::{self, Icon};
use crate::widgets::theme::{BODY, LARGE, bold};
use crate::widgets::window::is_compact;
use crate::widgets::{self, say};
use egui::{Key, Ui};

const SECONDS_PER_STEP: f64 = 3.0;
/// The description of a step is set in smaller type if it has more bytes than this.
const LONG_DESCRIPTION: usize = 130;

/// All that the screen is given about one step of the replayed game.
pub struct ReplayView {
    /// The game after the step. The view's version is the number of the step.
    pub view: PublicView,
    /// The index in the view's log at which the step's events start.
    pub first_new_event: usize,
    pub last_step: usize,
    /// Only a game from a file has an offer, until it is kept.
    pub keep_offer: Option<KeepOffer>,
}

/// The button that adds a game from a file to the saved games.
#[derive(Clone, Copy, PartialEq)]
pub enum KeepOffer {
    /// The game is over.
    Keep,
    /// The game is unfinished, so it is also opened at the table.
    KeepAndContinue,
}

#[derive(Default)]
pub struct ReplayScreen {
    /// The time at which the next step is shown. It is None while the replay is paused.
    next_step_at: Option<f64>,
    table_stage: TableStage,
}

impl ReplayScreen {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, replay: &ReplayView) {
        menu::heading(ui, cx, &tr!(cx.lang, "screen-replay"));
        self.table_stage.is_replay = true;
        let status = GameStatus::default();
        self.table_stage.follow(cx, &replay.view, &status, None);
        let areas = Areas::around(ui, &replay.view, "replay", |ui| self.panel(ui, cx, replay));
        Board::draw(
            ui,
            cx,
            &areas,
            &replay.view,
            &status.event,
            &mut self.table_stage,
            &[],
        );
        self.table_stage
            .draw(ui, cx, areas.stage, &replay.view, &status);
        menu::corner(ui, cx);
    }

    /// Draw the step's description and the controls, and request another step when it is due.
    fn panel(&mut self, ui: &mut Ui, cx: &mut Cx, replay: &ReplayView) {
        let lang = cx.lang;
        let now = ui.input(|input| input.time);
        let last_step = replay.last_step;
        let mut step = replay.view.version;
        let step_label = tr!(lang, "replay-step", step = step, steps = last_step);
        describe_step(ui, cx, replay, &step_label);
        ui.horizontal(|ui| {
            let is_playing = self.next_step_at.is_some();
            let (icon, label) = if is_playing {
                (Icon::Pause, tr!(lang, "pause"))
            } else {
                (Icon::Play, tr!(lang, "play"))
            };
            let mut button = |icon, label: &str, key| {
                icons::button(ui, icon, label).clicked() || widgets::hotkey(ui, key)
            };
            if button(icon, &label, Key::Space) {
                self.next_step_at = if is_playing { None } else { Some(now) };
            }
            if button(Icon::StepBack, &tr!(lang, "replay-back"), Key::ArrowLeft) {
                step = step.saturating_sub(1);
            }
            if button(Icon::StepOn, &tr!(lang, "replay-on"), Key::ArrowRight) {
                step += 1;
            }
            let mut position = step as f64;
            widgets::slider(
                ui,
                ui.available_width(),
                &step_label,
                &mut position,
                0.0..=last_step.max(1) as f64,
                1.0,
            );
            step = position.round() as usize;
        });
        if let Some(offer) = replay.keep_offer {
            let label = match offer {
                KeepOffer::Keep => tr!(lang, "keep-game"),
                KeepOffer::KeepAndContinue => tr!(lang, "keep-and-continue"),
            };
            if ui.add(widgets::primary(label)).clicked() {
                cx.send(ReplayRequest::Keep);
            }
        }
        if let Some(next_step_at) = self.next_step_at {
            cx.is_moving = true;
            if next_step_at <= now {
                step += 1;
                self.next_step_at = if step < last_step {
                    Some(now + SECONDS_PER_STEP)
                } else {
                    None
                };
            }
        }
        let step = step.min(last_step);
        if step != replay.view.version {
            cx.send(ReplayRequest::Step(step));
        }
    }
}

/// Draw the step's number, and its events in words.
fn describe_step(ui: &mut Ui, cx: &Cx, replay: &ReplayView, step_label: &str) {
    let lang = cx.lang;
    let view = &replay.view;
    let new_events = &view.log[replay.first_new_event..];
    let sentences: Vec<String> = new_events
        .iter()
        .map(|(_, event)| lang.event(event, &view.table))
        .collect();
    let text = if sentences.is_empty() {
        tr!(lang, "replay-dealt")
    } else {
        sentences.join(" ")
    };
    let is_compact = is_compact(ui);
    let font_size = if is_compact || text.len() > LONG_DESCRIPTION {
        BODY - 1.0
    } else {
        LARGE - 2.0
    };
    ui.scope(|ui| {
        ui.set_min_height(if is_compact { 84.0 } else { 76.0 });
        widgets::note(ui, step_label);
        say(ui, &text, bold(font_size), cx.palette().text);
    });
}
