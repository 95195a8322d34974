//! Pause, single frames, slow motion, and the place in the clip with its runs and breaks.

use crate::features::video::VideoRequest;
use crate::features::video::clip_view::ClipView;
use crate::stage::controls;
use crate::stage::controls::Presses;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::icons;
use crate::widgets::icons::Icon;
use crate::widgets::theme::{BALL_AT_FAULT, GAP};
use crate::widgets::window::{is_compact, touch};
use egui::{Rect, Sense, Ui, vec2};

pub fn draw(ui: &mut Ui, cx: &mut Cx, viewing: &ClipView) {
    let (lang, mut presses) = (cx.lang, Presses::of(ui, cx));
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), touch(ui)), Sense::hover());
    let mut bar = widgets::row(ui, rect);
    bar.spacing_mut().item_spacing.x = 4.0;
    presses.toggles_pause ^= controls::pause(&mut bar, lang, viewing.is_paused);
    let steps =
        [(Icon::StepBack, tr!(lang, "review-frame-back"), false), (Icon::StepOn, tr!(lang, "review-frame-on"), true)];
    presses.steps.extend(
        steps.into_iter().filter(|(icon, name, _)| icons::button(&mut bar, *icon, name).clicked()).map(|step| step.2),
    );
    cx.send_all(presses.toggles_pause.then_some(VideoRequest::Pause(!viewing.is_paused)));
    cx.send_all(presses.steps.into_iter().map(VideoRequest::Step));

    if !is_compact(ui) {
        bar.add_sized(vec2(64.0, touch(ui)), egui::Label::new(lang.clip_time(viewing.seconds)));
    }
    let (width, mut seconds) = (bar.available_width() - controls::speeds_width(ui) - 1.5 * GAP, viewing.seconds);
    let slider = widgets::slider(
        &mut bar,
        width,
        &tr!(lang, "review-timeline"),
        &mut seconds,
        0.0..=viewing.length.max(0.1),
        0.5,
    );
    cx.send_all(
        slider.changed().then_some([VideoRequest::Seek(seconds), VideoRequest::Pause(true)]).into_iter().flatten(),
    );
    marks(ui, cx, slider.rect.shrink2(vec2(widgets::KNOB, 0.0)), viewing);
    bar.add_space(GAP / 2.0);
    controls::speeds(&mut bar, cx);
}

fn marks(ui: &Ui, cx: &Cx, rail: Rect, viewing: &ClipView) {
    let read = viewing.advice().and_then(|advice| advice.finding.read.as_ref());
    let Some((read, sighting)) = read.zip(viewing.sighting()) else { return };
    let x = |seconds: f64| egui::lerp(rail.x_range(), (seconds / viewing.length.max(0.1)).clamp(0.0, 1.0) as f32);
    for tosses in read.runs.runs.iter().map(|run| &sighting.tosses[run.tosses()]) {
        let span = x(tosses[0].release)..=x(tosses[tosses.len() - 1].catch());
        ui.painter().hline(span, rail.center().y + 12.0, (3.0, cx.palette().good));
    }
    for &at in &read.runs.breaks {
        ui.painter().vline(x(at), rail.center().y - 12.0..=rail.center().y + 14.0, (3.0, BALL_AT_FAULT));
    }
}
