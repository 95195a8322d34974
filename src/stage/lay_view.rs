//! A judged lay: the verdict, the cards with their subtractions, and the figures below.

use super::judged_lay::{JudgedLay, LayEdit};
use super::playback::Playback;
use super::{Secrecy, ladder};
use crate::performance::show::{Act, ActRole};
use crate::rummy::{Cards, Illegal, Rule};
use crate::siteswap::{Numbers, Pattern, Sequence};
use crate::text::tr;
use crate::widgets::cards::{Grid, Mark, TALL};
use crate::widgets::context::Cx;
use crate::widgets::icons::Icon;
use crate::widgets::theme::THUMB;
use crate::widgets::theme::{BODY, GAP, HEADING, LARGE, SMALL, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{Cut, say};
use crate::widgets::{cards, icons, theme};
use crate::{stage, widgets};
use egui::text::LayoutJob;
use egui::{Color32, Rect, Sense, TextFormat, Ui, Vec2, WidgetInfo, WidgetType, vec2};

/// In a column narrower than this, a caption takes two lines.
const NARROW: f32 = 290.0;

/// `corner` is kept free at the top right.
pub fn lay_view(
    ui: &mut Ui,
    cx: &mut Cx,
    mut rect: Rect,
    corner: f32,
    judged: &JudgedLay,
    playback: &mut Playback,
) -> Option<LayEdit> {
    if is_compact(ui) {
        let mut edit = None;
        let content = |ui: &mut Ui| edit = findings(ui, cx, judged, playback.lit(cx));
        if rect.aspect_ratio() > 1.3 {
            widgets::scrolling(ui, rect.cut_left(rect.width() / 2.0), "findings", content);
        } else {
            rect.min.y =
                widgets::at_the_top(ui, rect.with_max_y(rect.top() + 0.56 * rect.height()), "findings", content);
        }
        figures(ui, cx, rect, playback);
        return edit;
    }
    let mut top = widgets::column(ui, rect);
    top.scope(|ui| {
        ui.set_max_width(rect.width() - corner);
        verdict(ui, cx, judged);
    });
    let lit = playback.lit(cx);
    let with_ladder = playback.show.acts.len() == 1
        && rect.width() > 3.2 * ladder::WIDTH
        && (cx.look.ladder || playback.show.clash().is_some());
    // Few cards stand over the figure, wherever the ladder pushes it.
    let beside = if with_ladder && judged.verdict.is_ok() && judged.lay.cards.len() < 8 { ladder::WIDTH } else { 0.0 };
    let room = vec2(rect.width() - beside, (rect.height() * 0.24).max(120.0));
    let mut edit = card_row(&mut top, cx, judged, lit, room).thrown.map(LayEdit::Thrown);
    rect.cut_top(top.min_rect().height());

    if let Err(illegal) = &judged.verdict {
        let side = rect.cut_left((rect.width() * 0.32).min(320.0));
        let explain = |ui: &mut Ui| explanation(ui, cx, judged, illegal);
        edit = edit
            .or(widgets::scrolling(ui, side.with_min_y(side.top() + GAP), "explanation", explain).map(LayEdit::Cards));
    }

    let side = with_ladder.then(|| rect.cut_right(ladder::WIDTH));
    figures(ui, cx, rect, playback);
    if let Some(side) = side {
        ladder::ladder(ui, cx, side, &playback.show.acts[0], playback.beat(cx), playback.viewpoint);
    }
    edit
}

/// All but the figures, in one column for a phone.
pub fn findings(ui: &mut Ui, cx: &Cx, judged: &JudgedLay, lit: Option<usize>) -> Option<LayEdit> {
    verdict(ui, cx, judged);
    let thrown = card_row(ui, cx, judged, lit, vec2(ui.available_width(), f32::INFINITY)).thrown;
    let order = judged.verdict.as_ref().err().and_then(|illegal| explanation(ui, cx, judged, illegal));
    thrown.map(LayEdit::Thrown).or(order.map(LayEdit::Cards))
}

/// The stage, with a caption under each figure.
pub fn figures(ui: &mut Ui, cx: &mut Cx, mut rect: Rect, playback: &mut Playback) {
    let is_narrow = rect.width() / (playback.show.acts.len().max(1) as f32) < NARROW;
    let captions = rect.cut_bottom(HEADING + if is_narrow { 22.0 } else { 12.0 });
    stage::draw(ui, cx, rect, playback, Secrecy::Open);
    for (act, rect) in playback.show.acts.iter().zip(stage::columns(captions, playback.show.acts.len())) {
        caption(ui, cx, rect, act, playback.beat(cx));
    }
}

pub fn badge(ui: &mut Ui, cx: &Cx, yes: bool, radius: f32) -> Color32 {
    let (palette, (rect, _)) = (cx.palette(), ui.allocate_exact_size(Vec2::splat(2.0 * radius), Sense::hover()));
    let (icon, colour) = if yes { (Icon::Tick, palette.good) } else { (Icon::Cross, palette.bad) };
    ui.painter().circle_filled(rect.center(), radius, colour);
    icons::paint(ui.painter(), icon, rect.center(), radius * 0.55, palette.background);
    colour
}

fn verdict(ui: &mut Ui, cx: &Cx, judged: &JudgedLay) {
    let (lang, palette, sentence) = (cx.lang, cx.palette(), judged.reason(cx.lang));
    let (sentence, aside, is_yes) = match judged.disputed_guess() {
        Some((guess, legal, is_right)) => {
            let no_siteswap =
                Pattern::new(guess.clone()).is_err().then(|| tr!(lang, "pattern-invalid", pattern = guess.to_string()));
            let aside = format!("{}: {sentence}", tr!(lang, "verdict-legal"));
            (
                format!("{} {}", lang.guess(guess, &judged.lay, legal), no_siteswap.unwrap_or_default()),
                Some(aside),
                is_right,
            )
        }
        None => (sentence, None, judged.is_legal()),
    };
    let text_size = if is_compact(ui) { SMALL + 1.0 } else { BODY };
    ui.horizontal_top(|ui| {
        if is_compact(ui) {
            let (colour, mut job) = (badge(ui, cx, is_yes, 13.0), LayoutJob::default());
            job.append(&judged.headline(lang), 0.0, TextFormat::simple(bold(LARGE - 2.0), colour));
            job.append(&sentence, GAP, TextFormat::simple(regular(text_size), palette.text));
            return drop(ui.add(egui::Label::new(job).wrap()));
        }
        let colour = badge(ui, cx, is_yes, 18.0);
        say(ui, judged.headline(lang), bold(HEADING), colour);
        ui.add_space(GAP);
        ui.vertical(|ui| {
            ui.add_space(6.0);
            say(ui, sentence, regular(LARGE - 2.0), palette.text);
        });
    });
    let remarks = if judged.verdict.is_ok() { lang.remarks(&judged.lay) } else { Vec::new() };
    for remark in aside.into_iter().chain(remarks.into_iter().map(|(remark, _)| remark)) {
        say(ui, remark, regular(text_size), palette.muted);
    }
    if let Some(assumptions) = judged.assumptions(lang) {
        widgets::note(ui, assumptions);
    }
}

pub struct CardRow {
    /// Where each card is.
    pub places: Vec<Rect>,
    /// The new thrown numbers, if a subtraction was switched.
    pub thrown: Option<Numbers>,
}
pub fn card_row(ui: &mut Ui, cx: &Cx, judged: &JudgedLay, lit: Option<usize>, room: Vec2) -> CardRow {
    let (lay, laid) = (&judged.lay, judged.lay.laid());
    let reducible = |place: usize| lay.level.may_reduce(laid[place], laid.len());
    let mut handicap = lay.handicap(&judged.verdict).filter(|_| (0..laid.len()).any(reducible));
    let switch_height = handicap.as_ref().map_or(0.0, |_| if is_compact(ui) { THUMB + 4.0 } else { 34.0 });
    let cell =
        |width: f32| vec2(width * if switch_height > 0.0 { 1.62 } else { 1.12 }, width * (TALL + 0.08) + switch_height);
    // On a phone, cards and switches keep a thumb's size, and take more rows instead.
    let grid = if is_compact(ui) {
        let width = if switch_height > 0.0 {
            (room.x / laid.len() as f32).floor().clamp(THUMB + 4.0, 90.0)
        } else {
            THUMB + 4.0
        };
        Grid::at(THUMB, laid.len(), room, |card| vec2(width, cell(card).y)).even(laid.len())
    } else {
        Grid::fit(laid.len(), room, 58.0, cell)
    };
    let (area, response) = ui.allocate_exact_size(vec2(room.x, grid.size(laid.len()).y), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, lay.cards.faces()));
    let origin = area.min + vec2((room.x - grid.size(laid.len()).x) / 2.0, 0.0);
    let culprits = judged.verdict.as_ref().err().map(|illegal| illegal.culprits(&lay.cards)).unwrap_or_default();

    let (mut switched, mut places) = (false, Vec::new());
    for (place, &card) in lay.cards.iter().enumerate() {
        let mut cell = grid.cell(origin, place);
        let switch = cell.cut_bottom(switch_height).shrink(2.0);
        let mark = match place {
            place if culprits.contains(&place) => Mark::AtFault,
            place if lit == Some(place) => Mark::Lit,
            place if !judged.added.contains(&place) => Mark::Old,
            _ => Mark::Plain,
        };
        places.push(Rect::from_center_size(cell.center(), vec2(1.0, TALL) * grid.width));
        cards::paint_card(ui.painter(), places[place], card, mark, Some(lay.level));
        if let Some(handicap) = handicap.as_mut().filter(|_| reducible(place)) {
            let result = format!("→ {}", usize::from(laid[place]) - laid.len());
            let text =
                if switch.width() < 70.0 { result } else { format!("{} − {} {result}", laid[place], laid.len()) };
            let response = widgets::toggle(&mut widgets::row(ui, switch), switch.size(), &text, handicap.0[place]);
            if !handicap.0[place] {
                ui.painter().hline(switch.x_range().shrink(GAP), switch.center().y, (1.5, cx.palette().muted));
            }
            if response.on_hover_text(tr!(cx.lang, "switch-subtraction")).clicked() {
                (handicap.0[place], switched) = (!handicap.0[place], true);
            }
        }
    }
    CardRow { places, thrown: handicap.filter(|_| switched).map(|handicap| handicap.apply(&laid)) }
}

/// Returns the other order if it was tapped.
fn explanation(ui: &mut Ui, cx: &Cx, judged: &JudgedLay, illegal: &Illegal) -> Option<Cards> {
    let (lang, palette, remarks) = (cx.lang, cx.palette(), cx.lang.remarks(&judged.lay));
    let font = regular(if is_compact(ui) { SMALL + 1.0 } else { BODY });
    let tapped = judged
        .other_order
        .clone()
        .filter(|order| ui.add(widgets::primary(tr!(lang, "lay-other-order", order = order.faces())).wrap()).clicked());
    if let Illegal::NotASiteswap(fault) = illegal
        && fault.is_average()
    {
        say(ui, lang.collision(&fault.collision, &Sequence::from(&judged.lay.laid())), font.clone(), palette.text);
    }
    for (remark, _) in &remarks {
        say(ui, remark, font.clone(), palette.text);
    }
    let rule = remarks.iter().map(|&(_, rule)| rule).find(|&rule| rule == Rule(25)).unwrap_or(illegal.rule());
    widgets::panel(palette).show(ui, |ui| say(ui, lang.quote(rule), regular(SMALL + 1.0), palette.muted));
    tapped
}

/// "Thrown 612 3 balls", with the current number lit.
fn caption(ui: &Ui, cx: &Cx, rect: Rect, act: &Act, now: f64) {
    let (lang, palette) = (cx.lang, cx.palette());
    let name = match act.role {
        ActRole::Alone => String::new(),
        ActRole::Laid => tr!(lang, "role-laid"),
        ActRole::Thrown => tr!(lang, "role-thrown"),
        ActRole::Guess => tr!(lang, "role-guess"),
    };
    let balls =
        if act.clash.is_some() { String::new() } else { lang.props(act.motion.prop_count(), act.motion.prop_kind()) };
    let (pieces, lit) = (act.score.pieces(), act.current_beat(now));
    let two_lines = rect.width() < NARROW;
    // Where the figures stand close, the number of props has no room.
    let small = regular((BODY * 0.85).round());
    let second_line = Some(format!("{name}  {balls}"))
        .filter(|line| widgets::fitted(ui, line, small.clone(), rect.width() - GAP) == small);
    let second_line = second_line.unwrap_or_else(|| name.clone());
    let lay_out = |scale: f32, with_numbers: bool| {
        let mut job = LayoutJob { halign: egui::Align::Center, ..LayoutJob::default() };
        let format = |font, colour| TextFormat { valign: egui::Align::Center, ..TextFormat::simple(font, colour) };
        let words = format(regular((BODY * scale.max(0.85)).round()), palette.muted);
        job.append(if two_lines { "" } else { &name }, 0.0, words.clone());
        for (beat, text) in pieces.iter().filter(|_| with_numbers) {
            let colour = if lit == Some(*beat) { palette.highlight } else { palette.text };
            let space = if *beat == 0 && !two_lines { 12.0 } else { 1.0 };
            job.append(text, space, format(bold(((HEADING + 4.0) * scale).round()), colour));
        }
        match two_lines {
            true => job.append(&format!("\n{second_line}"), 0.0, words),
            false => job.append(&balls, 12.0, words),
        }
        ui.painter().layout_job(job)
    };
    let tries = [1.0, 0.8, 0.65, 0.5].into_iter().skip(two_lines.into()).map(|scale| lay_out(scale, true));
    let galley = tries
        .into_iter()
        .find(|galley| galley.size().x < rect.width() - GAP / 2.0)
        .unwrap_or_else(|| lay_out(1.0, false));
    ui.painter().galley(rect.center() - vec2(0.0, galley.size().y / 2.0), galley, theme::INK);
}
