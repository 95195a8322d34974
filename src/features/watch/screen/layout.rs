//! Where Watch's parts go, and its tabs.

use super::{Tab, WatchScreen};
use crate::features::export::share::SharedScene;
use crate::patterns::AnyPattern;
use crate::stage::{controls, ladder};
use crate::store::lists::Favourites;
use crate::text::tr;
use crate::widgets;
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::frame;
use crate::widgets::theme::{GAP, MARGIN, SIDEBAR, THUMB, TOUCH};
use crate::widgets::window::is_compact;
use egui::{Rect, Sense, Ui, Vec2, vec2};

impl WatchScreen {
    /// Returns the rooms for the stage and the ladder.
    pub(super) fn wide(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        favourites: &Favourites,
        shared: &SharedScene,
    ) -> (Rect, Option<Rect>) {
        let mut page = frame::page(ui);
        let mut side = page.cut_left(SIDEBAR);
        side.cut_top(frame::BAR);
        page.cut_left(MARGIN);
        let actions = side.cut_bottom(TOUCH);
        side.cut_bottom(GAP / 2.0);
        self.lesson_button(&mut widgets::column(ui, side.cut_bottom(TOUCH)), cx);
        side.cut_bottom(GAP);
        widgets::scrolling(ui, side, "watch", |ui| {
            self.field(ui, cx);
            let top = ui.cursor().top();
            self.findings(ui, cx);
            // The controls below keep their place while the findings come and go.
            ui.add_space((top + 172.0 - ui.cursor().top()).max(0.0));
            self.tabs(ui, cx);
            widgets::scrolling(ui, ui.available_rect_before_wrap(), "tab", |ui| self.tab_content(ui, cx));
        });
        widgets::cells(&mut widgets::column(ui, actions), shared.button_count(cx) + 1, |ui, size| {
            shared.buttons(ui, cx, size);
            self.star(ui, cx, size, favourites);
        });
        controls::below(ui, cx, &mut page, &mut self.playback, false);
        let mut beside = page.cut_right(
            self.playback
                .show
                .acts
                .iter()
                .map(ladder::width)
                .fold(0.0, f32::max)
                .min(0.32 * page.width())
                .max(frame::CORNER),
        );
        beside.cut_top(frame::BAR);
        (page, (cx.look.ladder || self.playback.show.clash().is_some()).then_some(beside))
    }

    pub(super) fn compact(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        favourites: &Favourites,
        shared: &SharedScene,
    ) -> (Rect, Option<Rect>) {
        let mut bar = frame::bar_end(ui, true);
        shared.button(&mut bar, cx);
        self.star(&mut bar, cx, Vec2::splat(THUMB), favourites);
        let room = frame::panes(ui, 0.6).1.height() - 2.0 * (THUMB + 6.0) - 2.0;
        let mut picture = frame::under_the_thumb(ui, "watch", 0.6, |ui| {
            controls::transport(ui, cx, &mut self.playback, false);
            if matches!(self.tab, Tab::Keys | Tab::View) {
                self.tab_content(ui, cx);
            } else {
                let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), room.max(100.0)), Sense::hover());
                widgets::scrolling(ui, rect, "tab", |ui| self.tab_content(ui, cx));
            }
            self.tabs(ui, cx);
        });
        let needed = if self.study.fault.is_none() && self.read.1.is_ok() { 70.0 } else { 150.0 };
        if let Some(above) = frame::above_the_controls(ui, "watch").filter(|above| above.height() >= needed) {
            widgets::scrolling(ui, above, "findings", |ui| self.findings(ui, cx));
        } else {
            let most = picture.with_max_y(picture.center().y);
            picture.min.y = widgets::at_the_top(ui, most, "findings", |ui| self.findings(ui, cx));
        }
        // While a pattern is typed, its figure has all the room.
        let has_ladder = cx.look.ladder && matches!(self.tab, Tab::View | Tab::Theory);
        let beside = has_ladder.then(|| picture.cut_right(170.0));
        (picture, beside)
    }

    fn tabs(&mut self, ui: &mut Ui, cx: &Cx) {
        let lang = cx.lang;
        let [keys, view, style, theory] = [
            (Tab::Keys, tr!(lang, "field-pattern")),
            (Tab::View, tr!(lang, "tab-view")),
            (Tab::Style, tr!(lang, "tab-style")),
            (
                Tab::Theory,
                if self.piece.score.jugglers() > 1 { tr!(lang, "tab-roles") } else { tr!(lang, "lesson-theory") },
            ),
        ];
        if is_compact(ui) {
            return widgets::tabs(ui, cx.palette(), &mut self.tab, [keys, view, style, theory]);
        }
        let mut tab = self.shown_tab(ui);
        widgets::tabs(ui, cx.palette(), &mut tab, [view, style, theory]);
        if tab != self.shown_tab(ui) {
            self.tab = tab;
        }
    }

    /// The wide layout always has the field, and a window may be wide only for a moment.
    pub(super) fn shown_tab(&self, ui: &Ui) -> Tab {
        if self.tab == Tab::Keys && !is_compact(ui) {
            if matches!(self.piece.score, AnyPattern::Passing(_)) { Tab::Theory } else { Tab::View }
        } else {
            self.tab
        }
    }
}
