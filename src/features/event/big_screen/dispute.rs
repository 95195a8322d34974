//! A lay that is refused or contested: the cards at fault, the verdict as the largest word, one sentence, the rule.

use super::lay::ShownLay;
use super::lettering::{caption, write};
use crate::features::game::reveal::Reveal;
use crate::rummy::game::{Event, LayRecord};
use crate::stage::judged_lay::JudgedLay;
use crate::stage::playback::Playback;
use crate::text::tr;
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::theme::bold;
use egui::{Align2, Color32, Rect, Ui};

pub fn judged(event: &Event, record: &LayRecord) -> JudgedLay {
    JudgedLay { objection: event.objection(), ..JudgedLay::new(record.lay.clone(), None) }
}

pub fn contested(ui: &Ui, cx: &Cx, rect: Rect, judged: &JudgedLay, playback: &Playback) {
    let is_upheld = judged.disputed_guess().map_or(judged.is_legal(), |(.., is_right)| is_right);
    let colour = if is_upheld { cx.palette().good } else { cx.palette().bad };
    picture(ui, cx, rect, &tr!(cx.lang, "hall-contested"), (&judged.headline(cx.lang), colour), judged, playback);
}

/// A lay that went back, or that the table has let stand against the referee.
pub fn ruled(
    ui: &Ui,
    cx: &Cx,
    rect: Rect,
    (record, name): (&LayRecord, &str),
    judged: &JudgedLay,
    playback: &Playback,
) {
    let (heading, verdict, colour) = match record.overruled {
        true => (tr!(cx.lang, "event-overruled"), tr!(cx.lang, "hall-allowed"), cx.palette().highlight),
        false => (tr!(cx.lang, "hall-goes-back", name = name), judged.headline(cx.lang), cx.palette().bad),
    };
    picture(ui, cx, rect, &heading, (&verdict, colour), judged, playback);
}

fn picture(
    ui: &Ui,
    cx: &Cx,
    mut rect: Rect,
    heading: &str,
    (verdict, colour): (&str, Color32),
    judged: &JudgedLay,
    playback: &Playback,
) {
    let (lang, laid) = (cx.lang, judged.lay.laid());
    write(ui, rect.cut_top(38.0), heading, bold(30.0), cx.palette().text, Align2::LEFT_CENTER);
    write(ui, rect.cut_top(166.0), verdict, bold(136.0), colour, Align2::LEFT_CENTER);
    let at_fault = playback
        .show
        .clash()
        .iter()
        .flat_map(|clash| clash.collision.beats_at_fault())
        .map(|beat| beat % laid.len())
        .collect();
    let cards = rect.cut_top(if laid.len() > 9 { 0.55 * rect.height() } else { 102.0 });
    let shown = ShownLay { cards: &judged.lay.cards, laid: laid.clone(), thrown: &laid, at_fault };
    shown.paint(ui, cx, cards, Reveal::new(&laid, &laid, 0.0), f32::INFINITY, None);
    let (sentence, rule) = match (&judged.objection, &judged.verdict) {
        (Some(objection), _) => (lang.lay_refusal(objection, &judged.lay), Some(objection.rule())),
        (None, Err(illegal)) => (lang.illegal(illegal, &judged.lay), Some(illegal.rule())),
        (None, Ok(legal)) => (lang.legal(legal), judged.supporting_rule()),
    };
    rect.cut_top(10.0);
    let line = rect.cut_bottom(28.0);
    let taken = write(ui, rect, &sentence, bold(36.0), cx.palette().text, Align2::LEFT_TOP);
    if let Some(rule) = rule {
        let line = line.translate(egui::vec2(0.0, (taken.bottom() + 6.0 - line.top()).min(0.0)));
        caption(ui, cx, line, &tr!(lang, "hall-rule", number = rule.0), Align2::LEFT_CENTER);
    }
}
