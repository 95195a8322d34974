//! The picture of a lay that went back or was allowed anyway: the verdict as the largest word, the
//! cards at fault, one sentence and the rule.

use super::lay::LayCards;
use crate::features::game::reveal::RevealTimeline;
use crate::rummy::game::{Event, LayRecord, LayRefusal};
use crate::text::tr;
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::large_text::{draw_caption, draw_text};
use crate::widgets::theme::bold;
use egui::{Align2, Rect, Ui};

/// A lay of more cards than this is given more height.
const MAX_CARDS_IN_SHORT_LAY: usize = 9;

/// Draw a lay that went back, or that the table has let stand against the referee.
pub fn draw_ruling(
    ui: &Ui,
    cx: &Cx,
    mut rect: Rect,
    event: &Event,
    record: &LayRecord,
    player_name: &str,
) {
    let lang = cx.lang;
    let lay = &record.lay;
    let (heading, verdict, colour) = if record.overruled {
        (
            tr!(lang, "event-overruled"),
            tr!(lang, "big-screen-allowed"),
            cx.palette().highlight,
        )
    } else {
        (
            tr!(lang, "big-screen-goes-back", name = player_name),
            tr!(lang, "verdict-illegal"),
            cx.palette().bad,
        )
    };
    draw_text(
        ui,
        rect.cut_top(38.0),
        &heading,
        bold(30.0),
        cx.palette().text,
        Align2::LEFT_CENTER,
    );
    draw_text(
        ui,
        rect.cut_top(166.0),
        &verdict,
        bold(136.0),
        colour,
        Align2::LEFT_CENTER,
    );

    let laid = lay.laid();
    let illegal = lay.judge().err();
    let at_fault = illegal
        .iter()
        .flat_map(|illegal| illegal.culprits(&lay.cards))
        .collect();
    let cards_rect = rect.cut_top(if laid.len() > MAX_CARDS_IN_SHORT_LAY {
        0.55 * rect.height()
    } else {
        102.0
    });
    let cards = LayCards {
        cards: &lay.cards,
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

    let Some(refusal) = event.objection().or(illegal.map(LayRefusal::Illegal)) else {
        return;
    };
    rect.cut_top(10.0);
    let line = rect.cut_bottom(28.0);
    let drawn = draw_text(
        ui,
        rect,
        &lang.lay_refusal(&refusal, lay),
        bold(36.0),
        cx.palette().text,
        Align2::LEFT_TOP,
    );
    // The rule moves up to follow a short sentence.
    let line = line.translate(egui::vec2(
        0.0,
        (drawn.bottom() + 6.0 - line.top()).min(0.0),
    ));
    draw_caption(
        ui,
        cx,
        line,
        &tr!(lang, "big-screen-rule", number = refusal.rule().0),
        Align2::LEFT_CENTER,
    );
}
