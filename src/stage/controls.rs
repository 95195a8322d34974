//! Pause, step, scrub, slow motion, and the switches for how the stage looks.

use super::playback::Playback;
use super::portraits;
use crate::motion::Ending;
use crate::performance::clock::ClockCommand;
use crate::scene::Viewpoint;
use crate::siteswap::{Arms, PropKind, Variation};
use crate::store::{Colouring, Look, Slowdown};
use crate::text::{Lang, tr};
use crate::widgets;
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::icons::Icon;
use crate::widgets::theme::THUMB;
use crate::widgets::theme::{GAP, TOUCH};
use crate::widgets::window::{is_compact, touch};
use crate::widgets::{icons, trick_picker};
use egui::{Key, Rect, Sense, Ui, vec2};

const SPEED_WIDTH: f32 = 42.0;

/// Takes its strip off the bottom of `rect`.
pub fn below(ui: &mut Ui, cx: &mut Cx, rect: &mut Rect, playback: &mut Playback, secret: bool) {
    let strip = rect.cut_bottom(touch(ui));
    rect.cut_bottom(GAP / 2.0);
    transport(&mut widgets::column(ui, strip), cx, playback, secret);
}

/// With `secret` there is no scrubber, as its length would tell the period.
pub fn transport(ui: &mut Ui, cx: &mut Cx, playback: &mut Playback, secret: bool) {
    keys(ui, cx, playback);
    let (lang, is_compact) = (cx.lang, is_compact(ui));
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), touch(ui)), Sense::hover());
    let mut bar = widgets::row(ui, rect);
    bar.spacing_mut().item_spacing.x = 4.0;
    if pause(&mut bar, lang, playback.clock(cx).paused) {
        playback.toggle_pause(cx);
    }
    for (icon, name, forwards) in
        [(Icon::StepBack, tr!(lang, "step-back"), false), (Icon::StepOn, tr!(lang, "step-on"), true)]
    {
        if icons::button(&mut bar, icon, &name).clicked() {
            playback.send(ClockCommand::Step { forwards });
        }
    }

    if !secret && !is_compact && icons::button(&mut bar, Icon::Undo, &tr!(lang, "start-again")).clicked() {
        playback.send(ClockCommand::EndAndStartAgain(Ending::Collect));
    }

    bar.add_space(GAP);
    let (span, mut beat) = (playback.span(cx), playback.running_beat(cx));

    let width = bar.available_width() - speeds_width(ui) - 2.0 * GAP;
    // The span's very end would already be the start of the next one.
    let end = span.end - if playback.show.clash().is_some() { 0.0 } else { 1e-3 };
    beat = beat.min(end);
    if secret {
        bar.add_space(width.max(0.0) + 4.0);
    } else if widgets::slider(&mut bar, width, &tr!(lang, "scrub"), &mut beat, span.start..=end, 0.1).changed() {
        playback.send(ClockCommand::Seek(beat));
        playback.send(ClockCommand::Pause(true));
    }

    bar.add_space(GAP);
    speeds(&mut bar, cx);
}

/// Only pause and speed, in the lower corners of a phone's stage.
pub fn beside(ui: &mut Ui, cx: &mut Cx, mut rect: Rect, playback: &mut Playback) {
    keys(ui, cx, playback);
    let row = rect.cut_bottom(THUMB);
    if pause(&mut widgets::row(ui, row), cx.lang, playback.clock(cx).paused) {
        playback.toggle_pause(cx);
    }
    speeds(&mut widgets::row_from_right(ui, row), cx);
}

/// True if it was tapped.
pub fn pause(ui: &mut Ui, lang: Lang, is_paused: bool) -> bool {
    let (icon, name) = if is_paused { (Icon::Play, tr!(lang, "play")) } else { (Icon::Pause, tr!(lang, "pause")) };
    icons::button(ui, icon, &name).clicked()
}

pub fn speeds_width(ui: &Ui) -> f32 {
    if is_compact(ui) { THUMB } else { Slowdown::ALL.len() as f32 * (SPEED_WIDTH + 4.0) }
}

pub fn speeds(ui: &mut Ui, cx: &mut Cx) {
    let (label, current) = (tr!(cx.lang, "speed"), cx.look.slowdown);
    for (index, (slowdown, text)) in Slowdown::ALL.into_iter().zip(["1×", "½×", "¼×", "⅛×"]).enumerate() {
        // A phone has one button, which leads to the next speed.
        let (size, is_on, leads_to) = match is_compact(ui) {
            true if slowdown != current => continue,
            true => (vec2(THUMB + 4.0, THUMB), false, Slowdown::ALL[(index + 1) % Slowdown::ALL.len()]),
            false => (vec2(SPEED_WIDTH, TOUCH), slowdown == current, slowdown),
        };
        if widgets::toggle(ui, size, text, is_on).on_hover_text(&label).clicked() {
            cx.look = Look { slowdown: leads_to, ..cx.look };
        }
    }
}

fn keys(ui: &Ui, cx: &mut Cx, playback: &mut Playback) {
    let Presses { toggles_pause, steps } = Presses::of(ui, cx);
    if toggles_pause {
        playback.toggle_pause(cx);
    }
    for forwards in steps {
        playback.send(ClockCommand::Step { forwards });
    }
}

/// What the keys ask of whatever is playing.
#[derive(Default)]
pub struct Presses {
    pub toggles_pause: bool,
    /// Forwards or not.
    pub steps: Vec<bool>,
}

impl Presses {
    /// The keys for the speed are served at once.
    pub fn of(ui: &Ui, cx: &mut Cx) -> Self {
        let mut pressed = Self::default();
        let (nothing_focused, in_dialog) =
            ui.memory(|memory| (memory.focused().is_none(), memory.top_modal_layer().is_some()));
        let presses = |key| {
            if in_dialog { 0 } else { ui.input(|input| if input.modifiers.shift { 0 } else { input.num_presses(key) }) }
        };
        // On a button, the space bar presses that button.
        if nothing_focused || ui.ctx().text_edit_focused() {
            pressed.toggles_pause = presses(Key::Space) % 2 == 1;
        }
        if nothing_focused {
            pressed.steps = [vec![true; presses(Key::ArrowRight)], vec![false; presses(Key::ArrowLeft)]].concat();
            let current = Slowdown::ALL.iter().position(|&slowdown| slowdown == cx.look.slowdown).unwrap_or(0);
            let wanted = (current + presses(Key::ArrowDown)).saturating_sub(presses(Key::ArrowUp));
            cx.look = Look { slowdown: Slowdown::ALL[wanted.min(Slowdown::ALL.len() - 1)], ..cx.look };
        }
        pressed
    }
}

pub fn view_options(ui: &mut Ui, cx: &mut Cx, playback: &mut Playback) {
    let (lang, mut look) = (cx.lang, cx.look);
    let jugglers = playback.show.jugglers();
    let eyes = (0..jugglers).map(|juggler| {
        let name = if jugglers > 1 {
            tr!(lang, "view-eyes-of", juggler = crate::text::letter_of(juggler))
        } else {
            tr!(lang, "view-eyes")
        };
        (Viewpoint { eyes: true, juggler, ..Viewpoint::default() }, name)
    });
    let views = Vec::from_iter([(Viewpoint::default(), tr!(lang, "view-front"))].into_iter().chain(eyes));
    views
        .chunks(if jugglers == 3 { 4 } else { 3 })
        .for_each(|row| _ = widgets::choice(ui, &mut playback.viewpoint, row.to_vec()));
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
    look.figure = portraits::choice(ui, cx, look.figure, &[]).unwrap_or(look.figure);
    cx.look = look;
}

/// Props, arms, mirroring and thrown 2s.
pub fn variation_options(ui: &mut Ui, lang: Lang, variation: &mut Variation) {
    prop_options(ui, lang, &mut variation.props);
    let arms = [
        (Arms::Usual, tr!(lang, "arms-usual")),
        (Arms::Reverse, tr!(lang, "arms-reverse")),
        (Arms::MillsMess, tr!(lang, "arms-mills-mess")),
    ];
    widgets::choice(ui, &mut variation.arms, arms);
    let (name, trick) =
        (tr!(lang, "arms-trick"), if let Arms::Trick(trick) = variation.arms { Some(trick) } else { None });
    let size = vec2(ui.available_width(), touch(ui));
    let opens = widgets::toggle(ui, size, trick.map_or(&name, |trick| lang.name_of(&trick)), trick.is_some()).clicked();
    variation.arms = trick_picker::pick(ui, lang, &name, egui::Id::new("arms"), opens, crate::motion::Hands::tricks())
        .map_or(variation.arms, Arms::Trick);
    widgets::switches(
        ui,
        [(&mut variation.mirrored, tr!(lang, "mirrored")), (&mut variation.thrown_twos, tr!(lang, "thrown-twos"))],
    );
}

pub fn prop_options(ui: &mut Ui, lang: Lang, kind: &mut PropKind) {
    let props = [
        (PropKind::Balls, tr!(lang, "props-balls")),
        (PropKind::Clubs, tr!(lang, "props-clubs")),
        (PropKind::Rings, tr!(lang, "props-rings")),
    ];
    widgets::choice(ui, kind, props);
}
