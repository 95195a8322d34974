//! The parts with which the table draws a lay: its cards with their subtractions, and its figures.

use super::judged_lay::JudgedLay;
use super::playback::Playback;
use super::{Secrecy, view};
use crate::performance::act::{Act, ActRole};
use crate::siteswap::Numbers;
use crate::text::tr;
use crate::widgets;
use crate::widgets::cards::{CARD_ASPECT, Grid, Mark};
use crate::widgets::context::Cx;
use crate::widgets::icons::Icon;
use crate::widgets::theme::{BODY, GAP, HEADING, THUMB, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{Cut, cards, icons, theme};
use egui::text::LayoutJob;
use egui::{Color32, Rect, Sense, TextFormat, Ui, Vec2, WidgetInfo, WidgetType, vec2};

/// In a column narrower than this, a caption takes two lines.
const NARROW: f32 = 290.0;

/// Draws the stage, with a caption under each figure.
pub fn figures(ui: &mut Ui, cx: &mut Cx, mut rect: Rect, playback: &mut Playback) {
    let is_narrow = rect.width() / (playback.show.acts.len().max(1) as f32) < NARROW;
    let captions = rect.cut_bottom(HEADING + if is_narrow { 22.0 } else { 12.0 });
    view::draw(ui, cx, rect, playback, Secrecy::Open);
    for (act, rect) in playback
        .show
        .acts
        .iter()
        .zip(view::columns(captions, playback.show.acts.len()))
    {
        caption(ui, cx, rect, act, playback.beat(cx));
    }
}

/// Draws a disc with a tick or a cross. Returns its colour, for the text beside it.
pub fn badge(ui: &mut Ui, cx: &Cx, is_good: bool, radius: f32) -> Color32 {
    let palette = cx.palette();
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(2.0 * radius), Sense::hover());
    let (icon, colour) = if is_good {
        (Icon::Tick, palette.good)
    } else {
        (Icon::Cross, palette.bad)
    };
    ui.painter().circle_filled(rect.center(), radius, colour);
    icons::paint(
        ui.painter(),
        icon,
        rect.center(),
        radius * 0.55,
        palette.background,
    );
    colour
}

/// What [`card_row`] returns.
pub struct CardRow {
    /// Where each card is.
    pub places: Vec<Rect>,
    /// The new thrown numbers, if a subtraction was switched.
    pub thrown: Option<Numbers>,
}

/// Draws a lay's cards, with a switch under each card from which the period may be subtracted.
/// `highlighted` is the place of the card that is being thrown.
pub fn card_row(
    ui: &mut Ui,
    cx: &Cx,
    judged: &JudgedLay,
    highlighted: Option<usize>,
    room: Vec2,
) -> CardRow {
    let lay = &judged.lay;
    let laid = lay.laid();
    let is_reducible = |place: usize| lay.level.may_reduce(laid[place], laid.len());
    let mut handicap = if (0..laid.len()).any(is_reducible) {
        lay.handicap(&judged.verdict)
    } else {
        None
    };
    let has_switches = handicap.is_some();
    let switch_height = if !has_switches {
        0.0
    } else if is_compact(ui) {
        THUMB + 4.0
    } else {
        34.0
    };
    let cell_size = |width: f32| {
        vec2(
            width * if has_switches { 1.62 } else { 1.12 },
            width * (CARD_ASPECT + 0.08) + switch_height,
        )
    };
    // On a phone, cards and switches keep a thumb's size, and take more rows instead.
    let grid = if is_compact(ui) {
        let width = if has_switches {
            (room.x / laid.len() as f32)
                .floor()
                .clamp(THUMB + 4.0, 90.0)
        } else {
            THUMB + 4.0
        };
        Grid::at(THUMB, laid.len(), room, |card| {
            vec2(width, cell_size(card).y)
        })
        .even(laid.len())
    } else {
        Grid::fit(laid.len(), room, 58.0, cell_size)
    };
    let (area, response) =
        ui.allocate_exact_size(vec2(room.x, grid.size(laid.len()).y), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, lay.cards.to_string()));
    let origin = area.min + vec2((room.x - grid.size(laid.len()).x) / 2.0, 0.0);
    let culprits = judged
        .verdict
        .as_ref()
        .err()
        .map(|illegal| illegal.culprits(&lay.cards))
        .unwrap_or_default();

    let mut was_switched = false;
    let mut places = Vec::new();
    for (place, &card) in lay.cards.iter().enumerate() {
        let mut cell = grid.cell(origin, place);
        let switch = cell.cut_bottom(switch_height).shrink(2.0);
        let mark = if culprits.contains(&place) {
            Mark::AtFault
        } else if highlighted == Some(place) {
            Mark::Lit
        } else if !judged.added.contains(&place) {
            Mark::Old
        } else {
            Mark::Plain
        };
        places.push(Rect::from_center_size(
            cell.center(),
            vec2(1.0, CARD_ASPECT) * grid.width,
        ));
        cards::paint_card(ui.painter(), places[place], card, mark, Some(lay.level));
        if let Some(handicap) = &mut handicap
            && is_reducible(place)
            && subtraction_switch(
                ui,
                cx,
                switch,
                usize::from(laid[place]),
                laid.len(),
                handicap.0[place],
            )
        {
            handicap.0[place] = !handicap.0[place];
            was_switched = true;
        }
    }
    let thrown = if was_switched {
        handicap.map(|handicap| handicap.apply(&laid))
    } else {
        None
    };
    CardRow { places, thrown }
}

/// Draws the switch that subtracts the period from a card's value. It is struck through while it is
/// off. Returns whether it was tapped.
fn subtraction_switch(
    ui: &mut Ui,
    cx: &Cx,
    rect: Rect,
    value: usize,
    period: usize,
    is_on: bool,
) -> bool {
    let result = format!("→ {}", value - period);
    let text = if rect.width() < 70.0 {
        result
    } else {
        format!("{value} − {period} {result}")
    };
    let response = widgets::toggle(&mut widgets::row(ui, rect), rect.size(), &text, is_on);
    if !is_on {
        ui.painter().hline(
            rect.x_range().shrink(GAP),
            rect.center().y,
            (1.5, cx.palette().muted),
        );
    }
    response
        .on_hover_text(tr!(cx.lang, "switch-subtraction"))
        .clicked()
}

/// Draws a caption such as "Thrown 612 3 balls", in which the current number is highlighted.
fn caption(ui: &Ui, cx: &Cx, rect: Rect, act: &Act, now: f64) {
    /// The caption takes the first of these scales at which it fits. Two lines skip the largest.
    const SCALES: [f32; 4] = [1.0, 0.8, 0.65, 0.5];
    /// The words shrink no further than this, even where the numbers do.
    const MIN_WORD_SCALE: f32 = 0.85;

    let lang = cx.lang;
    let palette = cx.palette();
    let name = match act.role {
        ActRole::Alone => String::new(),
        ActRole::Laid => tr!(lang, "role-laid"),
        ActRole::Thrown => tr!(lang, "role-thrown"),
        ActRole::Guess => tr!(lang, "role-guess"),
    };
    let props = if act.clash.is_some() {
        String::new()
    } else {
        lang.props(act.motion.prop_count(), act.motion.prop_kind())
    };
    let numbers = act.pattern.pieces();
    let highlighted = act.current_beat(now);
    let has_two_lines = rect.width() < NARROW;
    // Where the figures stand close, the number of props has no room.
    let small = regular((BODY * MIN_WORD_SCALE).round());
    let name_and_props = format!("{name}  {props}");
    let props_fit =
        widgets::fitted(ui, &name_and_props, small.clone(), rect.width() - GAP) == small;
    let second_line = if props_fit { &name_and_props } else { &name };

    let lay_out = |scale: f32, with_numbers: bool| {
        let mut job = LayoutJob {
            halign: egui::Align::Center,
            ..LayoutJob::default()
        };
        let format = |font, colour| TextFormat {
            valign: egui::Align::Center,
            ..TextFormat::simple(font, colour)
        };
        let words = format(
            regular((BODY * scale.max(MIN_WORD_SCALE)).round()),
            palette.muted,
        );
        job.append(if has_two_lines { "" } else { &name }, 0.0, words.clone());
        if with_numbers {
            for (beat, text) in &numbers {
                let colour = if highlighted == Some(*beat) {
                    palette.highlight
                } else {
                    palette.text
                };
                let space = if *beat == 0 && !has_two_lines {
                    12.0
                } else {
                    1.0
                };
                job.append(
                    text,
                    space,
                    format(bold(((HEADING + 4.0) * scale).round()), colour),
                );
            }
        }
        if has_two_lines {
            job.append(&format!("\n{second_line}"), 0.0, words);
        } else {
            job.append(&props, 12.0, words);
        }
        ui.painter().layout_job(job)
    };
    let scales = if has_two_lines {
        &SCALES[1..]
    } else {
        &SCALES[..]
    };
    let mut galleys = scales.iter().map(|&scale| lay_out(scale, true));
    let fitting = galleys.find(|galley| galley.size().x < rect.width() - GAP / 2.0);
    // If the numbers fit at no scale, they are left out.
    let galley = fitting.unwrap_or_else(|| lay_out(1.0, false));
    ui.painter().galley(
        rect.center() - vec2(0.0, galley.size().y / 2.0),
        galley,
        theme::INK,
    );
}
