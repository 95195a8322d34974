//! Draws a judged lay: the verdict, the cards with their subtractions, and the figures below.

use super::judged_lay::{JudgedLay, LayEdit};
use super::playback::Playback;
use super::{Secrecy, ladder, view};
use crate::performance::show::{Act, ActRole};
use crate::rummy::{Cards, Illegal, Rule};
use crate::siteswap::{Numbers, Pattern, Sequence};
use crate::text::tr;
use crate::widgets::cards::{CARD_ASPECT, Grid, Mark};
use crate::widgets::context::Cx;
use crate::widgets::icons::Icon;
use crate::widgets::theme::{BODY, GAP, HEADING, LARGE, SMALL, THUMB, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{self, Cut, cards, icons, say, theme};
use egui::text::LayoutJob;
use egui::{Color32, Rect, Sense, TextFormat, Ui, Vec2, WidgetInfo, WidgetType, vec2};

/// In a column narrower than this, a caption takes two lines.
const NARROW: f32 = 290.0;
/// Above this aspect ratio, a phone has the text beside the figures rather than above them.
const SIDEWAYS_ASPECT_RATIO: f32 = 1.3;
/// A lay with fewer cards than this stands over its figure, wherever the ladder pushes the figure.
const FEW_CARDS: usize = 8;
/// The rule that an extension must be valid before the subtraction.
const VALID_BEFORE_SUBTRACTION_RULE: Rule = Rule(25);

/// Draws the whole view, and returns what the user changed by tapping. At the top right, a width of
/// `corner` is kept free.
pub fn lay_view(
    ui: &mut Ui,
    cx: &mut Cx,
    mut rect: Rect,
    corner: f32,
    judged: &JudgedLay,
    playback: &mut Playback,
) -> Option<LayEdit> {
    if is_compact(ui) {
        return compact_lay_view(ui, cx, rect, judged, playback);
    }
    let mut top = widgets::column(ui, rect);
    top.scope(|ui| {
        ui.set_max_width(rect.width() - corner);
        verdict(ui, cx, judged);
    });
    let highlighted = playback.highlighted_beat(cx);
    let has_ladder = playback.show.acts.len() == 1
        && rect.width() > 3.2 * ladder::WIDTH
        && (cx.look.ladder || playback.show.clash().is_some());
    let cards_follow_figure =
        has_ladder && judged.verdict.is_ok() && judged.lay.cards.len() < FEW_CARDS;
    let right_margin = if cards_follow_figure {
        ladder::WIDTH
    } else {
        0.0
    };
    let room = vec2(
        rect.width() - right_margin,
        (rect.height() * 0.24).max(120.0),
    );
    let mut edit = card_row(&mut top, cx, judged, highlighted, room)
        .thrown
        .map(LayEdit::Thrown);
    rect.cut_top(top.min_rect().height());

    if let Err(illegal) = &judged.verdict {
        let side = rect.cut_left((rect.width() * 0.32).min(320.0));
        let explain = |ui: &mut Ui| explanation(ui, cx, judged, illegal);
        let other_order = widgets::scrolling(
            ui,
            side.with_min_y(side.top() + GAP),
            "explanation",
            explain,
        );
        edit = edit.or(other_order.map(LayEdit::Cards));
    }

    let ladder_rect = if has_ladder {
        Some(rect.cut_right(ladder::WIDTH))
    } else {
        None
    };
    figures(ui, cx, rect, playback);
    if let Some(ladder_rect) = ladder_rect {
        ladder::ladder(
            ui,
            cx,
            ladder_rect,
            &playback.show.acts[0],
            playback.beat(cx),
            playback.viewpoint,
        );
    }
    edit
}

fn compact_lay_view(
    ui: &mut Ui,
    cx: &mut Cx,
    mut rect: Rect,
    judged: &JudgedLay,
    playback: &mut Playback,
) -> Option<LayEdit> {
    let mut edit = None;
    let content = |ui: &mut Ui| {
        edit = findings(ui, cx, judged, playback.highlighted_beat(cx));
    };
    if rect.aspect_ratio() > SIDEWAYS_ASPECT_RATIO {
        widgets::scrolling(ui, rect.cut_left(rect.width() / 2.0), "findings", content);
    } else {
        let upper_part = rect.with_max_y(rect.top() + 0.56 * rect.height());
        rect.min.y = widgets::at_the_top(ui, upper_part, "findings", content);
    }
    figures(ui, cx, rect, playback);
    edit
}

/// Draws the verdict, the cards and the explanation in one column, for a phone. `highlighted` is
/// the place of the card that is being thrown.
pub fn findings(
    ui: &mut Ui,
    cx: &Cx,
    judged: &JudgedLay,
    highlighted: Option<usize>,
) -> Option<LayEdit> {
    verdict(ui, cx, judged);
    let thrown = card_row(
        ui,
        cx,
        judged,
        highlighted,
        vec2(ui.available_width(), f32::INFINITY),
    )
    .thrown;
    let other_order = match &judged.verdict {
        Ok(_) => None,
        Err(illegal) => explanation(ui, cx, judged, illegal),
    };
    thrown
        .map(LayEdit::Thrown)
        .or(other_order.map(LayEdit::Cards))
}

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

fn verdict(ui: &mut Ui, cx: &Cx, judged: &JudgedLay) {
    let lang = cx.lang;
    let palette = cx.palette();
    let reason = judged.reason(lang);
    // A guess takes the headline, and the verdict on the lay then becomes a note below it.
    let (sentence, lay_note, is_good) = match judged.disputed_guess() {
        Some((guess, legal, is_right)) => {
            let no_siteswap = match Pattern::new(guess.clone()) {
                Ok(_) => String::new(),
                Err(_) => tr!(lang, "pattern-invalid", pattern = guess.to_string()),
            };
            let sentence = format!("{} {no_siteswap}", lang.guess(guess, &judged.lay, legal));
            let lay_note = format!("{}: {reason}", tr!(lang, "verdict-legal"));
            (sentence, Some(lay_note), is_right)
        }
        None => (reason, None, judged.is_legal()),
    };
    let text_size = if is_compact(ui) { SMALL + 1.0 } else { BODY };
    ui.horizontal_top(|ui| {
        if is_compact(ui) {
            let colour = badge(ui, cx, is_good, 13.0);
            let mut job = LayoutJob::default();
            job.append(
                &judged.headline(lang),
                0.0,
                TextFormat::simple(bold(LARGE - 2.0), colour),
            );
            job.append(
                &sentence,
                GAP,
                TextFormat::simple(regular(text_size), palette.text),
            );
            ui.add(egui::Label::new(job).wrap());
        } else {
            let colour = badge(ui, cx, is_good, 18.0);
            say(ui, judged.headline(lang), bold(HEADING), colour);
            ui.add_space(GAP);
            ui.vertical(|ui| {
                ui.add_space(6.0);
                say(ui, sentence, regular(LARGE - 2.0), palette.text);
            });
        }
    });
    if let Some(lay_note) = lay_note {
        say(ui, lay_note, regular(text_size), palette.muted);
    }
    if judged.verdict.is_ok() {
        for (remark, _) in lang.remarks(&judged.lay) {
            say(ui, remark, regular(text_size), palette.muted);
        }
    }
    if let Some(assumptions) = judged.assumptions(lang) {
        widgets::note(ui, assumptions);
    }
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
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, lay.cards.faces()));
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

/// Explains why a lay is illegal, and offers a legal order of its cards if there is one. Returns
/// that order if it was tapped.
fn explanation(ui: &mut Ui, cx: &Cx, judged: &JudgedLay, illegal: &Illegal) -> Option<Cards> {
    let lang = cx.lang;
    let palette = cx.palette();
    let remarks = lang.remarks(&judged.lay);
    let font = regular(if is_compact(ui) { SMALL + 1.0 } else { BODY });
    let mut tapped = None;
    if let Some(order) = &judged.other_order
        && ui
            .add(widgets::primary(tr!(lang, "lay-other-order", order = order.faces())).wrap())
            .clicked()
    {
        tapped = Some(order.clone());
    }
    if let Illegal::NotASiteswap(fault) = illegal
        && fault.is_average()
    {
        say(
            ui,
            lang.collision(&fault.collision, &Sequence::from(&judged.lay.laid())),
            font.clone(),
            palette.text,
        );
    }
    for (remark, _) in &remarks {
        say(ui, remark, font.clone(), palette.text);
    }
    let rule = if remarks
        .iter()
        .any(|&(_, rule)| rule == VALID_BEFORE_SUBTRACTION_RULE)
    {
        VALID_BEFORE_SUBTRACTION_RULE
    } else {
        illegal.rule()
    };
    widgets::panel(palette).show(ui, |ui| {
        say(ui, lang.quote(rule), regular(SMALL + 1.0), palette.muted)
    });
    tapped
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
