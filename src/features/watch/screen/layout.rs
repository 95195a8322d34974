//! The wide and the compact layout of the Watch screen, and its row of tabs.

use super::{WatchScreen, WatchTab};
use crate::features::export::share::SharedScene;
use crate::patterns::AnyPattern;
use crate::stage::{causal, controls, ladder};
use crate::store::lists::OwnLists;
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::theme::{GAP, LARGE, MARGIN, SIDEBAR, THUMB, TOUCH, bold};
use crate::widgets::window::{is_compact, is_sideways};
use crate::widgets::{self, Cut, frame};
use egui::{Rect, Sense, Ui, Vec2, vec2};

/// The wide layout reserves this height for the findings, so that the controls below keep their
/// place while findings come and go.
const FINDINGS_HEIGHT: f32 = 172.0;
/// The editor's ladder takes this share of a phone's width.
const EDITED_LADDER_SHARE: f32 = 0.46;
/// With less room for the controls than this, the editor takes the place of the playback controls.
const EDITOR_WITH_PLAYBACK_HEIGHT: f32 = 380.0;
/// The causal diagram takes at most this share of the stage's height.
const MAX_CAUSAL_SHARE: f32 = 0.36;
const MAX_COMPACT_CAUSAL_SHARE: f32 = 0.5;
/// On an upright phone, a tab gives up this height to the causal diagram.
const COMPACT_CAUSAL_HEIGHT: f32 = 3.0 * THUMB;
/// The width of the ladder diagram in the compact layout, outside the editor.
const COMPACT_LADDER_WIDTH: f32 = 170.0;
/// The largest share of the width that the ladder diagram takes in the wide layout.
const MAX_LADDER_SHARE: f32 = 0.32;
/// The largest share of the screen that the controls take in the compact layout.
const MAX_CONTROLS_SHARE: f32 = 0.6;

impl WatchScreen {
    /// Draws all but the stage and the ladder diagram, and returns the rectangles for those.
    pub(super) fn draw_wide(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        favourites: &OwnLists,
        shared: &SharedScene,
    ) -> (Rect, Option<Rect>) {
        let mut page = frame::page(ui);
        let mut side = page.cut_left(SIDEBAR);
        side.cut_top(frame::BAR);
        page.cut_left(MARGIN);
        let actions = side.cut_bottom(TOUCH);
        if self.tab != WatchTab::Edit {
            side.cut_bottom(GAP / 2.0);
            self.draw_lesson_button(&mut widgets::column(ui, side.cut_bottom(TOUCH)), cx);
        }
        side.cut_bottom(GAP);
        widgets::scrolling(ui, side, "watch", |ui| {
            self.draw_field(ui, cx);
            let top = ui.cursor().top();
            self.draw_findings(ui, cx);
            ui.add_space((top + FINDINGS_HEIGHT - ui.cursor().top()).max(0.0));
            self.draw_tabs(ui, cx);
            widgets::scrolling(ui, ui.available_rect_before_wrap(), "tab", |ui| {
                self.draw_tab_content(ui, cx, favourites)
            });
        });
        widgets::cells(&mut widgets::column(ui, actions), 2, |ui, size| {
            shared.labelled_button(ui, cx, size);
            self.draw_star(ui, cx, size, favourites);
        });
        controls::transport_below(ui, cx, &mut page, &mut self.playback, false);
        let wanted_width = self
            .playback
            .show
            .acts
            .iter()
            .map(ladder::width)
            .fold(0.0, f32::max);
        let ladder_width = wanted_width
            .min(MAX_LADDER_SHARE * page.width())
            .max(frame::CORNER);
        let mut ladder_rect = page.cut_right(ladder_width);
        ladder_rect.cut_top(frame::BAR);
        let has_ladder =
            cx.look.ladder || self.has_handles() || self.playback.show.clash().is_some();
        (page, has_ladder.then_some(ladder_rect))
    }

    /// Draws all but the stage and the ladder diagram, and returns the rectangles for those.
    pub(super) fn draw_compact(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        favourites: &OwnLists,
        shared: &SharedScene,
    ) -> (Rect, Option<Rect>) {
        let mut bar = frame::bar_end(ui, true);
        shared.button(&mut bar, cx);
        self.draw_star(&mut bar, cx, Vec2::splat(THUMB), favourites);
        let (_, controls_rect) = frame::panes(ui, MAX_CONTROLS_SHARE);
        let for_causal_diagram = if self.has_causal_diagram(ui, cx) && !is_sideways(ui) {
            COMPACT_CAUSAL_HEIGHT
        } else {
            0.0
        };
        let tab_height =
            (controls_rect.height() - 2.0 * (THUMB + 6.0) - 2.0 - for_causal_diagram).max(100.0);
        let mut picture = frame::bottom_controls(ui, "watch", MAX_CONTROLS_SHARE, |ui| {
            if self.tab != WatchTab::Edit || controls_rect.height() >= EDITOR_WITH_PLAYBACK_HEIGHT {
                controls::transport(ui, cx, &mut self.playback, false);
            }
            if matches!(self.tab, WatchTab::Keys | WatchTab::View | WatchTab::Edit) {
                ui.scope(|ui| self.draw_tab_content(ui, cx, favourites));
            } else {
                let (rect, _) =
                    ui.allocate_exact_size(vec2(ui.available_width(), tab_height), Sense::hover());
                widgets::scrolling(ui, rect, "tab", |ui| {
                    self.draw_tab_content(ui, cx, favourites)
                });
            }
            self.draw_tabs(ui, cx);
        });
        if self.has_handles() {
            return self.divide_for_editing(ui, cx, picture);
        }
        let findings_height = if self.analysis.fault.is_none() && self.error.is_none() {
            70.0
        } else {
            150.0
        };
        if let Some(above) = frame::above_the_controls(ui, "watch")
            && above.height() >= findings_height
        {
            widgets::scrolling(ui, above, "findings", |ui| self.draw_findings(ui, cx));
        } else {
            let upper_half = picture.with_max_y(picture.center().y);
            picture.min.y =
                widgets::at_the_top(ui, upper_half, "findings", |ui| self.draw_findings(ui, cx));
        }
        // While a pattern is typed, its figure has all the room.
        let has_ladder = cx.look.ladder
            && matches!(self.tab, WatchTab::View | WatchTab::Theory)
            && !self.has_causal_diagram(ui, cx);
        let ladder_rect = if has_ladder {
            Some(picture.cut_right(COMPACT_LADDER_WIDTH))
        } else {
            None
        };
        (picture, ladder_rect)
    }

    /// Divides a phone's picture into the stage and the editor's ladder. The findings keep to one
    /// line above them, so that the handles stay where they are.
    fn divide_for_editing(&self, ui: &Ui, cx: &Cx, mut picture: Rect) -> (Rect, Option<Rect>) {
        let line = picture.cut_top(LARGE + GAP);
        let colour = cx.palette().text;
        let name = self.edited_name(cx.lang);
        let text = widgets::one_line(ui, &name, bold(LARGE - 2.0), colour, line.width());
        ui.painter().galley(line.min, text, colour);
        let ladder = picture.cut_right(EDITED_LADDER_SHARE * picture.width());
        (picture, Some(ladder))
    }

    /// The pattern's numbers, after its name if it has one.
    fn edited_name(&self, lang: Lang) -> String {
        let (name, numbers) = (self.pattern_name(lang), self.parsed.pattern.to_string());
        if name == numbers || numbers.is_empty() {
            name
        } else {
            format!("{name} · {numbers}")
        }
    }

    /// A phone has room for one diagram, so the causal one comes with the passers' throws.
    fn has_causal_diagram(&self, ui: &Ui, cx: &Cx) -> bool {
        let is_passing = self
            .playback
            .show
            .acts
            .first()
            .and_then(causal::height)
            .is_some();
        is_passing && cx.look.ladder && (!is_compact(ui) || self.tab == WatchTab::Theory)
    }

    /// Cuts the causal diagram of a passing pattern off the bottom of the stage.
    pub(super) fn draw_causal_diagram(&self, ui: &Ui, cx: &Cx, stage: &mut Rect) {
        if self.has_causal_diagram(ui, cx)
            && let Some(act) = self.playback.show.acts.first()
            && let Some(height) = causal::height(act)
        {
            let share = if is_compact(ui) {
                MAX_COMPACT_CAUSAL_SHARE
            } else {
                MAX_CAUSAL_SHARE
            };
            let rect = stage.cut_bottom(height.min(share * stage.height()));
            stage.cut_bottom(GAP / 2.0);
            causal::draw(ui, cx, rect, act, self.playback.beat(cx));
        }
    }

    fn draw_tabs(&mut self, ui: &mut Ui, cx: &Cx) {
        let lang = cx.lang;
        let is_passing = self.parsed.pattern.jugglers() > 1;
        let keys = (WatchTab::Keys, tr!(lang, "field-pattern"));
        let edit = (WatchTab::Edit, tr!(lang, "tab-edit"));
        let view = (WatchTab::View, tr!(lang, "tab-view"));
        let style = (WatchTab::Style, tr!(lang, "tab-style"));
        let theory = (
            WatchTab::Theory,
            if is_passing {
                tr!(lang, "tab-roles")
            } else {
                tr!(lang, "lesson-theory")
            },
        );
        if is_compact(ui) {
            widgets::tabs(
                ui,
                cx.palette(),
                &mut self.tab,
                [keys, edit, view, style, theory],
            );
            return;
        }
        let mut tab = self.shown_tab(ui);
        widgets::tabs(ui, cx.palette(), &mut tab, [edit, view, style, theory]);
        if tab != self.shown_tab(ui) {
            self.tab = tab;
        }
    }

    /// The wide layout always has the field, so it shows another tab in place of [`Tab::Keys`].
    /// The chosen tab is left as it is, because a window may be wide only for a moment.
    pub(super) fn shown_tab(&self, ui: &Ui) -> WatchTab {
        if self.tab != WatchTab::Keys || is_compact(ui) {
            self.tab
        } else if matches!(self.parsed.pattern, AnyPattern::Passing(_)) {
            WatchTab::Theory
        } else {
            WatchTab::View
        }
    }
}
