//! The Style tab, with the controls for how a pattern is juggled.

use crate::motion::{Dwell, Style, Tempo, Width};
use crate::stage::controls;
use crate::text::{Lang, tr};
use crate::widgets;
use crate::widgets::window::control_height;
use egui::{Ui, vec2};

const SLIDER_STEP: f64 = 0.1;

/// Draws the style controls. `tempo`, in beats per second, and `width` are those being juggled.
pub fn draw(ui: &mut Ui, lang: Lang, style: &mut Style, mut tempo: f64, width: Width) {
    controls::variation_options(ui, lang, &mut style.variation);
    let round_to_tenths = |value: f64| (value * 10.0).round() / 10.0;
    let name = tr!(lang, "tempo", beats = lang.decimal(tempo, 1));
    widgets::caption(ui, &name);
    ui.horizontal(|ui| {
        if widgets::slider(
            ui,
            ui.available_width() - 70.0,
            &name,
            &mut tempo,
            Tempo::RANGE,
            SLIDER_STEP,
        )
        .changed()
        {
            style.tempo = Tempo::new(round_to_tenths(tempo));
        }
        if widgets::toggle(
            ui,
            vec2(60.0, control_height(ui)),
            &tr!(lang, "automatic"),
            style.tempo.is_none(),
        )
        .clicked()
        {
            style.tempo = None;
        }
    });
    let mut dwell = style.dwell.beats();
    let name = tr!(lang, "dwell", beats = lang.decimal(dwell, 1));
    widgets::caption(ui, &name);
    if widgets::slider(
        ui,
        ui.available_width() - 70.0,
        &name,
        &mut dwell,
        Dwell::RANGE,
        SLIDER_STEP,
    )
    .changed()
    {
        style.dwell = Dwell::new(round_to_tenths(dwell)).unwrap_or_default();
    }
    let mut width = width.times();
    let name = tr!(lang, "width", percent = (100.0 * width).round());
    widgets::caption(ui, &name);
    if widgets::slider(
        ui,
        ui.available_width() - 70.0,
        &name,
        &mut width,
        Width::RANGE,
        SLIDER_STEP,
    )
    .changed()
    {
        style.width = Width::new(round_to_tenths(width));
    }
}

/// Draws the few controls that apply to a hand-built pattern, whose file sets everything else.
pub fn draw_for_hand_built(ui: &mut Ui, lang: Lang, style: &mut Style) {
    controls::prop_options(ui, lang, &mut style.variation.props);
    widgets::switches(ui, [(&mut style.variation.mirrored, tr!(lang, "mirrored"))]);
    widgets::note(ui, tr!(lang, "about-hand-built"));
}
