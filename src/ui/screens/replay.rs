//! A saved game, step by step, as the table saw it.

use crate::rummy::game::{PublicView, Session};
use crate::text::tr;
use crate::ui::icons::{self, Icon};
use crate::ui::table::{Board, Showcase, layout};
use crate::ui::theme::{BODY, LARGE, bold};
use crate::ui::widgets::{self, Cut, say};
use crate::ui::{Cx, chrome};
use egui::{Key, Ui};

const SECONDS_PER_STEP: f64 = 3.0;

#[derive(Default)]
pub struct Replay {
    game: Option<Session>,
    view: Option<PublicView>,
    /// Where the shown step's events start in the view's log.
    news: usize,
    /// When the next step comes, while playing.
    due: Option<f64>,
    showcase: Showcase,
}

impl Replay {
    pub fn open(&mut self, game: Session) {
        *self = Self { view: Some(game.after(0).public_view()), game: Some(game), ..Self::default() };
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        chrome::heading(ui, cx, &tr!(lang, "screen-replay"));
        let (Some(game), Some(view)) = (&self.game, &self.view) else { return };
        let (mut left, right) = layout(ui);
        let mut panel = widgets::column(ui, left.cut_bottom(150.0));
        self.showcase.follow(view, None);
        Board::draw(ui, cx, left, view, &mut self.showcase, &[]);
        self.showcase.draw(ui, cx, right, view);

        cx.is_moving |= self.due.is_some();
        let (now, last, mut step) = (ui.input(|input| input.time), game.entries().len(), view.version);
        widgets::panel(cx.palette()).show(&mut panel, |ui| {
            let news: Vec<String> = view.log[self.news..].iter().map(|event| lang.event(event, &view.table)).collect();
            ui.horizontal(|ui| {
                let (icon, name) = if self.due.is_some() {
                    (Icon::Pause, tr!(lang, "pause"))
                } else {
                    (Icon::Play, tr!(lang, "play"))
                };
                if icons::button(ui, icon, &name).clicked() || widgets::hotkey(ui, Key::Space) {
                    self.due = self.due.is_none().then_some(now);
                }
                step = step.saturating_sub(
                    (icons::button(ui, Icon::StepBack, &tr!(lang, "replay-back")).clicked()
                        || widgets::hotkey(ui, Key::ArrowLeft))
                    .into(),
                );
                step += usize::from(
                    icons::button(ui, Icon::StepOn, &tr!(lang, "replay-on")).clicked()
                        || widgets::hotkey(ui, Key::ArrowRight),
                );
                let (mut place, name) = (step as f64, tr!(lang, "replay-step", step = view.version, steps = last));
                widgets::slider(ui, ui.available_width() - 170.0, &name, &mut place, 0.0..=last.max(1) as f64, 1.0);
                step = place.round() as usize;
                ui.label(name);
            });
            let text = if news.is_empty() { tr!(lang, "replay-dealt") } else { news.join(" ") };
            ui.set_min_size(egui::vec2(ui.available_width(), 76.0));
            say(ui, &text, bold(if text.len() > 130 { BODY - 1.0 } else { LARGE - 2.0 }), cx.palette().text);
        });
        if self.due.is_some_and(|due| due <= now) {
            step += 1;
            self.due = (step < last).then_some(now + SECONDS_PER_STEP);
        }
        if step.min(last) != view.version {
            self.news = step.min(last).checked_sub(1).map_or(0, |before| game.after(before).log().len());
            self.view = Some(game.after(step).public_view());
        }
        chrome::corner(ui, cx);
    }
}
