//! The clip's playback controls: pause, single frames, slow motion, and a slider on which the runs
//! and breaks are marked.

use crate::features::video::VideoRequest;
use crate::features::video::clip_view::ClipView;
use crate::features::video::open_clip::MIN_CLIP_SECONDS;
use crate::review::Advice;
use crate::stage::controls::{self, PlaybackKeys};
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::icons::{self, Icon};
use crate::widgets::theme::{BALL_AT_FAULT, GAP};
use crate::widgets::window::{control_height, is_compact};
use egui::{Rect, Sense, Ui, vec2};

/// An arrow key moves the slider by this much while the slider has the focus.
const SLIDER_STEP_SECONDS: f64 = 0.5;

pub fn draw(ui: &mut Ui, cx: &mut Cx, view: &ClipView) {
    let lang = cx.lang;
    let mut presses = PlaybackKeys::of(ui, cx);
    let (rect, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), control_height(ui)),
        Sense::hover(),
    );
    let mut bar = widgets::row(ui, rect);
    bar.spacing_mut().item_spacing.x = 4.0;
    presses.toggles_pause ^= controls::pause_button(&mut bar, lang, view.is_paused);
    if icons::button(&mut bar, Icon::StepBack, &tr!(lang, "review-frame-back")).clicked() {
        presses.steps.push(false);
    }
    if icons::button(&mut bar, Icon::StepOn, &tr!(lang, "review-frame-on")).clicked() {
        presses.steps.push(true);
    }
    if presses.toggles_pause {
        cx.send(VideoRequest::Pause(!view.is_paused));
    }
    cx.send_all(presses.steps.into_iter().map(VideoRequest::Step));

    if !is_compact(ui) {
        bar.add_sized(
            vec2(64.0, control_height(ui)),
            egui::Label::new(lang.clip_time(view.seconds)),
        );
    }
    let width = bar.available_width() - controls::speeds_width(ui) - 1.5 * GAP;
    let name = tr!(lang, "review-timeline");
    let range = 0.0..=view.length.max(MIN_CLIP_SECONDS);
    let mut seconds = view.seconds;
    let slider = widgets::slider(
        &mut bar,
        width,
        &name,
        &mut seconds,
        range,
        SLIDER_STEP_SECONDS,
    );
    if slider.changed() {
        cx.send(VideoRequest::Seek(seconds));
        cx.send(VideoRequest::Pause(true));
    }
    draw_runs_and_breaks(ui, cx, slider.rect.shrink2(vec2(widgets::KNOB, 0.0)), view);
    bar.add_space(GAP / 2.0);
    controls::speed_buttons(&mut bar, cx);
}

fn draw_runs_and_breaks(ui: &Ui, cx: &Cx, rail: Rect, view: &ClipView) {
    let Some(Advice { finding, .. }) = view.advice() else {
        return;
    };
    let Some(read) = &finding.read else {
        return;
    };
    let length = view.length.max(MIN_CLIP_SECONDS);
    let x_at = |seconds: f64| egui::lerp(rail.x_range(), (seconds / length).clamp(0.0, 1.0) as f32);
    for run in &read.runs.runs {
        let seconds = finding.seconds_of(run);
        let span = x_at(seconds.start)..=x_at(seconds.end);
        ui.painter()
            .hline(span, rail.center().y + 12.0, (3.0, cx.palette().good));
    }
    for &seconds in &read.runs.breaks {
        ui.painter().vline(
            x_at(seconds),
            rail.center().y - 12.0..=rail.center().y + 14.0,
            (3.0, BALL_AT_FAULT),
        );
    }
}
