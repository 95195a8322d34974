//! The picture of a lay that is refused or contested: the verdict as the largest word, the cards at
//! fault, one sentence and the rule.

use super::large_text::{draw_caption, draw_text};
use super::lay::LayCards;
use crate::features::game::reveal::RevealTimeline;
use crate::rummy::game::{Event, LayRecord};
use crate::stage::judged_lay::JudgedLay;
use crate::stage::playback::Playback;
use crate::text::tr;
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::theme::bold;
use egui::{Align2, Color32, Rect, Ui};

/// A lay of more cards than this is given more height.
const MAX_CARDS_IN_SHORT_LAY: usize = 9;

/// Judge the lay of an event, together with the objection for which it went back, if it did.
pub fn judge(event: &Event, record: &LayRecord) -> JudgedLay {
    JudgedLay {
        objection: event.objection(),
        ..JudgedLay::new(record.lay.clone(), None)
    }
}

/// Draw a lay that is being contested.
pub fn draw_contest(ui: &Ui, cx: &Cx, rect: Rect, judged: &JudgedLay, playback: &Playback) {
    let is_upheld = judged
        .disputed_guess()
        .map_or(judged.is_legal(), |(.., is_right)| is_right);
    let colour = if is_upheld {
        cx.palette().good
    } else {
        cx.palette().bad
    };
    draw_verdict(
        ui,
        cx,
        rect,
        &tr!(cx.lang, "big-screen-contested"),
        (&judged.headline(cx.lang), colour),
        judged,
        playback,
    );
}

/// Draw a lay that went back, or that the table has let stand against the referee.
pub fn draw_ruling(
    ui: &Ui,
    cx: &Cx,
    rect: Rect,
    record: &LayRecord,
    player_name: &str,
    judged: &JudgedLay,
    playback: &Playback,
) {
    let (heading, verdict, colour) = if record.overruled {
        (
            tr!(cx.lang, "event-overruled"),
            tr!(cx.lang, "big-screen-allowed"),
            cx.palette().highlight,
        )
    } else {
        (
            tr!(cx.lang, "big-screen-goes-back", name = player_name),
            judged.headline(cx.lang),
            cx.palette().bad,
        )
    };
    draw_verdict(ui, cx, rect, &heading, (&verdict, colour), judged, playback);
}

fn draw_verdict(
    ui: &Ui,
    cx: &Cx,
    mut rect: Rect,
    heading: &str,
    (verdict, colour): (&str, Color32),
    judged: &JudgedLay,
    playback: &Playback,
) {
    let lang = cx.lang;
    let laid = judged.lay.laid();
    draw_text(
        ui,
        rect.cut_top(38.0),
        heading,
        bold(30.0),
        cx.palette().text,
        Align2::LEFT_CENTER,
    );
    draw_text(
        ui,
        rect.cut_top(166.0),
        verdict,
        bold(136.0),
        colour,
        Align2::LEFT_CENTER,
    );
    let at_fault = playback
        .show
        .clash()
        .iter()
        .flat_map(|clash| clash.collision.beats_at_fault())
        .map(|beat| beat % laid.len())
        .collect();
    let cards_rect = rect.cut_top(if laid.len() > MAX_CARDS_IN_SHORT_LAY {
        0.55 * rect.height()
    } else {
        102.0
    });
    let cards = LayCards {
        cards: &judged.lay.cards,
        laid: laid.clone(),
        thrown: &laid,
        at_fault,
    };
    // After an infinite time, all cards lie face up.
    cards.draw(
        ui,
        cx,
        cards_rect,
        RevealTimeline::new(&laid, &laid, 0.0),
        f32::INFINITY,
        None,
    );
    let (sentence, rule) = match (&judged.objection, &judged.verdict) {
        (Some(objection), _) => (
            lang.lay_refusal(objection, &judged.lay),
            Some(objection.rule()),
        ),
        (None, Err(illegal)) => (lang.illegal(illegal, &judged.lay), Some(illegal.rule())),
        (None, Ok(legal)) => (lang.legal(legal), judged.supporting_rule()),
    };
    rect.cut_top(10.0);
    let line = rect.cut_bottom(28.0);
    let drawn = draw_text(
        ui,
        rect,
        &sentence,
        bold(36.0),
        cx.palette().text,
        Align2::LEFT_TOP,
    );
    if let Some(rule) = rule {
        // The rule moves up to follow a short sentence.
        let line = line.translate(egui::vec2(
            0.0,
            (drawn.bottom() + 6.0 - line.top()).min(0.0),
        ));
        draw_caption(
            ui,
            cx,
            line,
            &tr!(lang, "big-screen-rule", number = rule.0),
            Align2::LEFT_CENTER,
        );
    }
}
