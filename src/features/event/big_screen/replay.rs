//! A clip on the big screen, beside the figure: one that is contested, or the replay of a lay.

use crate::features::video::clip_figure::ClipFigure;
use crate::features::video::clip_view::{ClipAnalysis, ClipView};
use crate::features::video::footage::{self, footage};
use crate::text::tr;
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::large_text::{draw_label, draw_text};
use crate::widgets::theme::{ACCENT, GAP, bold};
use egui::{Align2, Rect, Ui};

pub fn draw(
    ui: &mut Ui,
    cx: &mut Cx,
    mut rect: Rect,
    clip: &ClipView,
    clip_figure: &mut ClipFigure,
) {
    let lang = cx.lang;
    let palette = cx.palette();
    let mut text = if rect.width() > rect.height() {
        rect.cut_left(380.0)
    } else {
        rect.cut_top(420.0)
    };
    text.cut_right(2.0 * GAP);
    draw_text(
        ui,
        text.cut_top(66.0),
        &tr!(lang, "big-screen-video"),
        bold(26.0),
        palette.muted,
        Align2::LEFT_TOP,
    );
    draw_text(
        ui,
        text.cut_top(40.0),
        &clip.title,
        bold(26.0),
        palette.text,
        Align2::LEFT_TOP,
    );
    if let Some(claim) = clip.claims.first() {
        let claimed = tr!(
            lang,
            "big-screen-claimed",
            pattern = claim.sequence().to_string()
        );
        draw_text(
            ui,
            text.cut_top(48.0),
            &claimed,
            bold(36.0),
            palette.text,
            Align2::LEFT_TOP,
        );
    }
    let (headline, colour) = clip.headline(lang, palette);
    let size = if clip.advice().is_some() { 80.0 } else { 42.0 };
    let headline_rect = text.with_max_y(text.top() + 170.0);
    text.min.y = draw_text(
        ui,
        headline_rect,
        &headline,
        bold(size),
        colour,
        Align2::LEFT_TOP,
    )
    .bottom()
        + GAP;
    if let ClipAnalysis::Running(progress) = clip.analysis {
        let bar = text.cut_top(12.0);
        ui.painter().rect_filled(bar, 6.0, palette.line);
        ui.painter().rect_filled(
            bar.with_max_x(bar.lerp_inside([progress.min(1.0), 0.0]).x),
            6.0,
            ACCENT,
        );
    }
    draw_text(
        ui,
        text,
        &clip.details(lang).join(" "),
        bold(30.0),
        palette.text,
        Align2::LEFT_TOP,
    );

    let figures = clip.shown_patterns().len();
    if figures > 0 {
        let stage = rect.cut_right(rect.width() * if figures > 1 { 0.56 } else { 0.45 });
        clip_figure.draw(ui, cx, stage, clip, 58.0);
    }
    footage(ui, cx, rect, clip, 30.0);
}

/// Draw the slow-motion replay of a lay beside the figure, with `footer` below them.
pub fn draw_instant(
    ui: &mut Ui,
    cx: &mut Cx,
    mut rect: Rect,
    clip: &ClipView,
    clip_figure: &mut ClipFigure,
    footer: &str,
) {
    let mut line = rect.cut_bottom(40.0);
    rect.cut_bottom(GAP);
    let heading = tr!(cx.lang, "big-screen-replay", name = &clip.title);
    line.min.x = draw_label(
        ui,
        line.with_max_x(line.center().x),
        &heading,
        bold(30.0),
        cx.palette().highlight,
        Align2::LEFT_CENTER,
    )
    .right()
        + 2.0 * GAP;
    draw_text(
        ui,
        line,
        footer,
        bold(26.0),
        cx.palette().muted,
        Align2::RIGHT_CENTER,
    );
    let stage = if rect.width() > rect.height() {
        rect.cut_right(0.34 * rect.width())
    } else {
        rect.cut_bottom(0.5 * rect.height())
    };
    clip_figure.draw(ui, cx, stage, clip, 76.0);
    footage::draw(ui, cx, rect, clip, 36.0, false);
}
