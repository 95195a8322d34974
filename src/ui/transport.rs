//! Pause, step, scrub, slow motion, and the switches for how the stage looks.

use super::icons::{self, Icon};
use super::player::Player;
use super::theme::{GAP, TOUCH};
use super::widgets;
use super::{Cx, Intent};
use crate::siteswap::{Arms, PropKind, Variation};
use crate::store::{Colouring, Format, Slowdown, Subject, Viewpoint};
use crate::text::{Lang, tr};
use egui::{Key, Rect, Ui, vec2};

pub const HEIGHT: f32 = TOUCH + GAP;

/// With `secret` there is no scrubber, as its length would tell the period.
pub fn transport(ui: &mut Ui, cx: &mut Cx, rect: Rect, player: &mut Player, secret: bool) {
    const SPEED_WIDTH: f32 = 42.0;
    keys(ui, cx, player);
    let (lang, mut bar) = (cx.lang, widgets::row(ui, rect.with_min_y(rect.bottom() - TOUCH)));
    bar.spacing_mut().item_spacing.x = 4.0;
    let (icon, name) = if player.paused { (Icon::Play, tr!(lang, "play")) } else { (Icon::Pause, tr!(lang, "pause")) };
    player.paused ^= icons::button(&mut bar, icon, &name).clicked();
    for (icon, name, forwards) in
        [(Icon::StepBack, tr!(lang, "step-back"), false), (Icon::StepOn, tr!(lang, "step-on"), true)]
    {
        if icons::button(&mut bar, icon, &name).clicked() {
            player.step(forwards);
        }
    }

    bar.add_space(GAP);
    let label = tr!(lang, "speed");
    let (span, mut beat) = (player.span(), player.beat());
    let width = bar.available_width() - Slowdown::ALL.len() as f32 * (SPEED_WIDTH + 4.0) - 2.0 * GAP;
    // The span's very end would already be the start of the next one.
    let end = span.end - if player.show.clash().is_some() { 0.0 } else { 1e-3 };
    beat = beat.min(end);
    if secret {
        bar.add_space(width.max(0.0));
    } else if widgets::slider(&mut bar, width, &tr!(lang, "scrub"), &mut beat, span.start..=end, 0.1).changed() {
        player.seek(beat);
        player.paused = true;
    }

    bar.add_space(GAP);
    for (slowdown, text) in Slowdown::ALL.into_iter().zip(["1×", "½×", "¼×", "⅛×"]) {
        if widgets::toggle(&mut bar, vec2(SPEED_WIDTH, TOUCH), text, cx.look().slowdown == slowdown)
            .on_hover_text(&label)
            .clicked()
        {
            cx.settings.look.slowdown = slowdown;
        }
    }
}

fn keys(ui: &Ui, cx: &mut Cx, player: &mut Player) {
    let (nothing_focused, in_dialog) =
        ui.memory(|memory| (memory.focused().is_none(), memory.top_modal_layer().is_some()));
    let presses = |key| {
        if in_dialog { 0 } else { ui.input(|input| if input.modifiers.shift { 0 } else { input.num_presses(key) }) }
    };
    // On a button, the space bar presses that button.
    if nothing_focused || ui.ctx().text_edit_focused() {
        player.paused ^= presses(Key::Space) % 2 == 1;
    }
    if nothing_focused {
        (0..presses(Key::ArrowRight)).for_each(|_| player.step(true));
        (0..presses(Key::ArrowLeft)).for_each(|_| player.step(false));
        let current = Slowdown::ALL.iter().position(|&slowdown| slowdown == cx.look().slowdown).unwrap_or(0);
        let wanted = (current + presses(Key::ArrowDown)).saturating_sub(presses(Key::ArrowUp));
        cx.settings.look.slowdown = Slowdown::ALL[wanted.min(Slowdown::ALL.len() - 1)];
    }
}

pub fn view_options(ui: &mut Ui, cx: &mut Cx, viewpoint: &mut Viewpoint) {
    let (lang, look) = (cx.lang, &mut cx.settings.look);
    let eyes = Viewpoint { eyes: true, ..Viewpoint::default() };
    widgets::choice(ui, viewpoint, [(Viewpoint::default(), tr!(lang, "view-front")), (eyes, tr!(lang, "view-eyes"))]);
    widgets::choice(
        ui,
        &mut look.colours,
        [(Colouring::Ball, tr!(lang, "colour-ball")), (Colouring::Orbit, tr!(lang, "colour-orbit"))],
    );
    let switches = [
        (&mut look.trails, tr!(lang, "show-trails")),
        (&mut look.numbers, tr!(lang, "show-numbers")),
        (&mut look.ladder, tr!(lang, "show-ladder")),
    ];
    widgets::switches(ui, switches);
}

pub fn export_buttons(ui: &mut Ui, cx: &mut Cx, player: &Player, subject: impl Fn() -> Subject) {
    widgets::cells(ui, 2, |ui, size| {
        for (format, text) in [(Format::Png, tr!(cx.lang, "export-png")), (Format::Gif, tr!(cx.lang, "export-gif"))] {
            if widgets::toggle(ui, size, &text, false).clicked() {
                cx.intents.push(Intent::Export(player.scene(subject(), cx.look()), format));
            }
        }
    });
}

/// Props, arms, mirroring and thrown 2s.
pub fn variation_options(ui: &mut Ui, lang: Lang, variation: &mut Variation) {
    let props = [
        (PropKind::Balls, tr!(lang, "props-balls")),
        (PropKind::Clubs, tr!(lang, "props-clubs")),
        (PropKind::Rings, tr!(lang, "props-rings")),
    ];
    widgets::choice(ui, &mut variation.props, props);
    let arms = [
        (Arms::Usual, tr!(lang, "arms-usual")),
        (Arms::Reverse, tr!(lang, "arms-reverse")),
        (Arms::MillsMess, tr!(lang, "arms-mills-mess")),
    ];
    widgets::choice(ui, &mut variation.arms, arms);
    widgets::switches(
        ui,
        [(&mut variation.mirrored, tr!(lang, "mirrored")), (&mut variation.thrown_twos, tr!(lang, "thrown-twos"))],
    );
}
