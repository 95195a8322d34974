//! A saved game, step by step, as the table saw it.

use crate::features::game::requests::ReplayRequest;
use crate::features::game::status::GameStatus;
use crate::features::game::table::areas::Areas;
use crate::features::game::table::board::Board;
use crate::features::game::table::table_stage::TableStage;
use crate::rummy::game::PublicView;
use crate::shell::menu;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::icons;
use crate::widgets::icons::Icon;
use crate::widgets::say;
use crate::widgets::theme::{BODY, LARGE, bold};
use crate::widgets::window::is_compact;
use egui::{Key, Ui};

const SECONDS_PER_STEP: f64 = 3.0;

/// One moment of a game.
pub struct ReplayView {
    pub view: PublicView,
    /// Where that step's events start in the view's log.
    pub news: usize,
    pub steps: usize,
    /// For a game from a file: whether it is unfinished.
    pub can_be_kept: Option<bool>,
}

#[derive(Default)]
pub struct ReplayScreen {
    /// When the next step comes, while playing.
    due: Option<f64>,
    table_stage: TableStage,
}

impl ReplayScreen {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, replay: &ReplayView) {
        menu::heading(ui, cx, &tr!(cx.lang, "screen-replay"));
        self.table_stage.is_replay = true;
        let status = GameStatus::default();
        self.table_stage.follow(cx, &replay.view, &status, None);
        let areas = Areas::around(ui, &replay.view, "replay", |ui| self.panel(ui, cx, replay));
        Board::draw(ui, cx, &areas, &replay.view, &status.event, &mut self.table_stage, &[]);
        self.table_stage.draw(ui, cx, areas.stage, &replay.view, &status);
        menu::corner(ui, cx);
    }

    fn panel(&mut self, ui: &mut Ui, cx: &mut Cx, ReplayView { view, news, steps, can_be_kept }: &ReplayView) {
        let (lang, last, is_compact) = (cx.lang, *steps, is_compact(ui));
        let (now, mut step) = (ui.input(|input| input.time), view.version);
        let name = tr!(lang, "replay-step", step = step, steps = last);
        let news: Vec<String> = view.log[*news..].iter().map(|(_, event)| lang.event(event, &view.table)).collect();
        let text = if news.is_empty() { tr!(lang, "replay-dealt") } else { news.join(" ") };
        ui.scope(|ui| {
            ui.set_min_height(if is_compact { 84.0 } else { 76.0 });
            widgets::note(ui, &name);
            say(
                ui,
                &text,
                bold(if is_compact || text.len() > 130 { BODY - 1.0 } else { LARGE - 2.0 }),
                cx.palette().text,
            );
        });
        ui.horizontal(|ui| {
            let (icon, action) =
                if self.due.is_some() { (Icon::Pause, tr!(lang, "pause")) } else { (Icon::Play, tr!(lang, "play")) };
            let mut pressed =
                |icon, name: &str, key| icons::button(ui, icon, name).clicked() || widgets::hotkey(ui, key);
            if pressed(icon, &action, Key::Space) {
                self.due = self.due.is_none().then_some(now);
            }
            step = step.saturating_sub(pressed(Icon::StepBack, &tr!(lang, "replay-back"), Key::ArrowLeft).into());
            step += usize::from(pressed(Icon::StepOn, &tr!(lang, "replay-on"), Key::ArrowRight));
            let mut place = step as f64;
            widgets::slider(ui, ui.available_width(), &name, &mut place, 0.0..=last.max(1) as f64, 1.0);
            step = place.round() as usize;
        });
        if let Some(is_unfinished) = *can_be_kept {
            let text = if is_unfinished { tr!(lang, "keep-and-continue") } else { tr!(lang, "keep-game") };
            cx.send_all(ui.add(widgets::primary(text)).clicked().then_some(ReplayRequest::Keep));
        }
        cx.is_moving |= self.due.is_some();
        if self.due.is_some_and(|due| due <= now) {
            step += 1;
            self.due = (step < last).then_some(now + SECONDS_PER_STEP);
        }
        cx.send_all((step.min(last) != view.version).then_some(ReplayRequest::Step(step.min(last))));
    }
}
