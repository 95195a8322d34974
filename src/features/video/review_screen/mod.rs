//! The review screen: a clip beside the figure, and the video referee's advice on it.

mod choosing;
mod lining_up;
mod timeline;

use super::VideoRequest;
use super::clip_figure::ClipFigure;
use super::clip_view::{ClipAnalysis, ClipView};
use super::footage::footage;
use crate::review::{Advice, ArmPaths, Claim, ClaimError};
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::siteswap::{Arms, PropKind, Variation};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{
    ACCENT, BODY, GAP, HEADING, LARGE, MARGIN, SIDEBAR, SMALL, TOUCH, bold, regular,
};
use crate::widgets::window::is_compact;
use crate::widgets::{self, Cut, Field, FieldKind, frame, say};
use egui::{Id, Rect, Ui};
use lining_up::LiningUp;

const MAX_CLAIM_LENGTH: usize = 200;
/// At most this many breaks in the juggling get a button that jumps to them.
const MAX_BREAK_BUTTONS: usize = 6;
/// A break is played from this long before it.
const BREAK_LEAD_IN_SECONDS: f64 = 1.5;

/// A tab of the compact layout.
#[derive(Clone, Copy, Default, PartialEq)]
enum ReviewTab {
    #[default]
    Result,
    Claims,
    LineUp,
}

#[derive(Default)]
pub struct ReviewScreen {
    /// The id of the [`ClipView`] that this state belongs to.
    view_id: usize,
    tab: ReviewTab,
    claim_texts: [String; 2],
    lining_up: LiningUp,
    clip_figure: ClipFigure,
    /// The text in the file chooser.
    path: String,
    /// Whether the user is being asked to confirm that the recordings are to be deleted.
    is_deleting: bool,
}

impl ReviewScreen {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, view: &ClipView) {
        if self.view_id != view.id {
            self.reset_for(view);
        }
        menu::heading(ui, cx, &tr!(cx.lang, "screen-review"));
        if is_compact(ui) {
            self.draw_compact(ui, cx, view);
        } else {
            self.draw_wide(ui, cx, view);
        }
        cx.announcement = view.headline(cx.lang, cx.palette()).0;
        cx.title = format!("{} – {}", cx.announcement, cx.title);
        menu::corner(ui, cx);
    }

    fn reset_for(&mut self, view: &ClipView) {
        let claim_texts = [0, 1].map(|index| {
            view.claims
                .get(index)
                .map(|claim| claim.sequence().to_string())
                .unwrap_or_default()
        });
        // The path is kept, so that a typo in it can be corrected if the file cannot be read.
        let path = std::mem::take(&mut self.path);
        *self = Self {
            view_id: view.id,
            claim_texts,
            path,
            ..Self::default()
        };
    }

    fn draw_wide(&mut self, ui: &mut Ui, cx: &mut Cx, view: &ClipView) {
        let mut page = frame::body(ui);
        let mut side = page.cut_left(SIDEBAR);
        page.cut_left(MARGIN);
        draw_buttons(&mut widgets::column(ui, side.cut_bottom(TOUCH)), cx, view);
        side.cut_bottom(GAP);
        widgets::scrolling(ui, side, "review", |ui| {
            // The fields stand first, so that they do not move while the answer changes.
            self.draw_claims(ui, cx, view);
            ui.add_space(GAP);
            draw_result(ui, cx, view);
            ui.add_space(GAP);
            self.lining_up.draw(ui, cx, view);
        });
        timeline::draw(&mut widgets::column(ui, page.cut_bottom(TOUCH)), cx, view);
        page.cut_bottom(GAP);
        self.draw_clip_and_figures(ui, cx, page, view);
    }

    fn draw_compact(&mut self, ui: &mut Ui, cx: &mut Cx, view: &ClipView) {
        let lang = cx.lang;
        if widgets::stray_typing(ui).is_some() {
            self.tab = ReviewTab::Claims;
        }
        let picture = frame::bottom_controls(ui, "review", 0.55, |ui| {
            timeline::draw(ui, cx, view);
            match self.tab {
                ReviewTab::Result => draw_result(ui, cx, view),
                ReviewTab::Claims => {
                    draw_headline(ui, cx, view);
                    self.draw_claims(ui, cx, view);
                    draw_buttons(ui, cx, view);
                }
                ReviewTab::LineUp => self.lining_up.draw(ui, cx, view),
            }
            let tabs = [
                (ReviewTab::Result, tr!(lang, "review-tab-result")),
                (ReviewTab::Claims, tr!(lang, "review-tab-claims")),
                (ReviewTab::LineUp, tr!(lang, "review-tab-line-up")),
            ];
            widgets::tabs(ui, cx.palette(), &mut self.tab, tabs);
        });
        self.draw_clip_and_figures(ui, cx, picture, view);
    }

    fn draw_clip_and_figures(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect, view: &ClipView) {
        let (strip_height, font_size) = if is_compact(ui) {
            (30.0, SMALL)
        } else {
            (52.0, LARGE)
        };
        let figure_count = view.shown_patterns().len();
        if figure_count > 0 {
            let figures = rect.cut_right(rect.width() * if figure_count > 1 { 0.54 } else { 0.42 });
            rect.cut_right(GAP / 2.0);
            self.clip_figure.draw(ui, cx, figures, view, strip_height);
        }
        footage(ui, cx, rect, view, font_size);
    }

    /// Draws the fields for the two claims, and sends the claims whenever a text changes.
    fn draw_claims(&mut self, ui: &mut Ui, cx: &mut Cx, view: &ClipView) {
        let lang = cx.lang;
        let ids = [Id::new("claim"), Id::new("second claim")];
        widgets::type_anywhere(ui, ids[0], &mut self.claim_texts[0]);
        let names = [tr!(lang, "review-claim"), tr!(lang, "review-second-claim")];
        let hint = tr!(lang, "optional");
        let mut has_changed = false;
        ui.columns(2, |columns| {
            for (index, column) in columns.iter_mut().enumerate() {
                let field = Field {
                    limit: MAX_CLAIM_LENGTH,
                    ..Field::new(ids[index], &names[index], &hint, FieldKind::Numbers).size(LARGE)
                };
                has_changed |= field.show(column, cx, &mut self.claim_texts[index]).changed;
            }
        });

        let mut claims = Vec::new();
        for text in self
            .claim_texts
            .iter_mut()
            .filter(|text| !text.trim().is_empty())
        {
            match Claim::read(text) {
                Ok(claim) => claims.push(claim),
                // A lay of a game may be too long to be typed as a claim. The result says so.
                Err(ClaimError::TooLong) if !view.claims.is_empty() => {}
                Err(error) => {
                    if let Some(correction) =
                        widgets::input_error(ui, cx.palette(), &lang.claim_error(&error, text))
                    {
                        claims.extend(Claim::read(&correction));
                        *text = correction;
                        has_changed = true;
                    }
                }
            }
        }
        if has_changed {
            cx.send(VideoRequest::Claim(claims));
        }
        draw_variation(ui, cx, view.variation);
    }
}

/// Draws the choice of the props, and whether the arms cross.
fn draw_variation(ui: &mut Ui, cx: &mut Cx, declared: Variation) {
    let lang = cx.lang;
    let names = [
        tr!(lang, "props-balls"),
        tr!(lang, "props-clubs"),
        tr!(lang, "props-rings"),
    ];
    widgets::cells(ui, names.len() + 1, |ui, size| {
        for (props, name) in PropKind::ALL.into_iter().zip(names) {
            if widgets::toggle(ui, size, &name, props == declared.props).clicked() {
                cx.send(VideoRequest::Declare(Variation { props, ..declared }));
            }
        }
        let crosses = ArmPaths::from(declared.arms) == ArmPaths::Crossing;
        if widgets::toggle(ui, size, &tr!(lang, "arms-mills-mess"), crosses).clicked() {
            let arms = if crosses {
                Arms::Usual
            } else {
                Arms::MillsMess
            };
            cx.send(VideoRequest::Declare(Variation { arms, ..declared }));
        }
    });
}

fn draw_headline(ui: &mut Ui, cx: &Cx, view: &ClipView) {
    let (text, colour) = view.headline(cx.lang, cx.palette());
    let font = bold(if is_compact(ui) { LARGE } else { HEADING + 6.0 });
    let font = widgets::fitted(ui, &text, font, ui.available_width() - 2.0);
    say(ui, text, font, colour);
}

fn draw_result(ui: &mut Ui, cx: &mut Cx, view: &ClipView) {
    let lang = cx.lang;
    if !is_compact(ui) {
        ui.label(widgets::one_line(
            ui,
            &view.title,
            regular(SMALL),
            cx.palette().muted,
            ui.available_width(),
        ));
    }
    draw_headline(ui, cx, view);
    if let ClipAnalysis::Running(fraction) = view.analysis {
        ui.add(
            egui::ProgressBar::new(fraction)
                .fill(ACCENT)
                .desired_height(GAP),
        );
    }
    let details = view.details(lang);
    if !details.is_empty() {
        let size = if is_compact(ui) { SMALL + 1.0 } else { BODY };
        say(ui, details.join(" "), regular(size), cx.palette().text);
    }
    let Some(advice) = view.advice() else { return };
    draw_jump_buttons(ui, cx, advice);
    if cx.device.makes_videos() && widgets::chip(ui, &tr!(lang, "review-save"), false).clicked() {
        cx.send(VideoRequest::Save);
    }
    if let Some(turn) = view.turn
        && view.is_contested
    {
        if !is_compact(ui) {
            widgets::note(ui, tr!(lang, "review-table-decides"));
        }
        if widgets::chip(ui, &tr!(lang, "correct-turn", turn = turn), false).clicked() {
            cx.send(Navigation::Correct(turn, None));
        }
    }
}

/// Draws buttons that jump to a throw in which the patterns differ, and to breaks in the juggling.
fn draw_jump_buttons(ui: &mut Ui, cx: &mut Cx, advice: &Advice) {
    struct Jump {
        label: String,
        seconds: f64,
        pauses: bool,
    }

    let lang = cx.lang;
    let mut jumps = Vec::new();
    if let Some(seconds) = advice
        .difference
        .as_ref()
        .and_then(|difference| difference.seconds)
    {
        // The clip pauses with the throw at its apex.
        jumps.push(Jump {
            label: tr!(lang, "review-show-parting"),
            seconds,
            pauses: true,
        });
    }
    if let Some(read) = &advice.finding.read {
        for &seconds in read.runs.breaks.iter().take(MAX_BREAK_BUTTONS) {
            let label = format!("▶ {}", lang.clip_time(seconds));
            jumps.push(Jump {
                label,
                seconds: seconds - BREAK_LEAD_IN_SECONDS,
                pauses: false,
            });
        }
    }
    if let Some(tapped) = widgets::suggestions(ui, jumps.iter().map(|jump| jump.label.clone()))
        && let Some(jump) = jumps.iter().find(|jump| jump.label == tapped)
    {
        cx.send(VideoRequest::Seek(jump.seconds));
        cx.send(VideoRequest::Pause(jump.pauses));
    }
}

fn draw_buttons(ui: &mut Ui, cx: &mut Cx, view: &ClipView) {
    let lang = cx.lang;
    let count = 1 + usize::from(view.is_a_recording) + usize::from(view.is_contested);
    widgets::cells(ui, count, |ui, size| {
        let mut button = |text: String| widgets::toggle(ui, size, &text, false);
        if button(tr!(lang, "review-other-clip")).clicked() {
            cx.send(VideoRequest::Close);
        }
        if view.is_a_recording && button(tr!(lang, "review-keep")).clicked() {
            cx.send(VideoRequest::Keep);
        }
        if view.is_contested && button(tr!(lang, "contest")).clicked() {
            cx.send(Navigation::Go(Screen::Contest));
        }
    });
}
