//! The show's two quiz slides: the question with its countdown, and the answer with a chart of the
//! audience's guesses.

use super::banner::{BANNER_HEIGHT, draw_banner};
use super::layout::draw_invitation;
use super::{lay, turn};
use crate::evening::{Invitation, Poll};
use crate::siteswap::{Numbers, Sequence};
use crate::text::tr;
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::large_text::{draw_caption, draw_text, ease_out};
use crate::widgets::theme::{ACCENT, GAP, RADIUS, bold};
use egui::{Align2, Rect, Ui, vec2};

/// How long the audience has to answer.
pub const QUESTION_SECONDS: f32 = 25.0;
const CHART_ROW_HEIGHT: f32 = 62.0;
const MAX_CHART_ROWS: usize = 5;
const BAR_DELAY_SECONDS: f32 = 0.5;
const BAR_GROW_SECONDS: f32 = 0.9;

pub fn draw_question(
    ui: &Ui,
    cx: &Cx,
    [mut left, mut right]: [Rect; 2],
    invitation: Option<&Invitation>,
    poll: Option<&Poll>,
    seconds: f32,
) {
    let lang = cx.lang;
    let palette = cx.palette();
    draw_banner(
        ui,
        left.cut_top(BANNER_HEIGHT),
        &tr!(lang, "big-screen-quiz"),
        ACCENT,
        None,
        seconds,
    );
    left.cut_top(GAP);
    if let Some(invitation) = invitation {
        draw_invitation(ui, cx, left.cut_bottom(240.0), invitation);
    }
    let question = tr!(lang, "which-pattern");
    let question_rect = left.with_max_y(left.top() + 170.0);
    left.min.y = draw_text(
        ui,
        question_rect,
        &question,
        bold(58.0),
        palette.text,
        Align2::LEFT_TOP,
    )
    .bottom();
    let how_to_answer = if invitation.is_some() {
        tr!(lang, "big-screen-answer-on-phones")
    } else {
        tr!(lang, "big-screen-shout")
    };
    draw_text(
        ui,
        left,
        &how_to_answer,
        bold(30.0),
        palette.highlight,
        Align2::LEFT_TOP,
    );

    let remaining = (QUESTION_SECONDS - seconds).max(0.0);
    let number = remaining.ceil().to_string();
    let label = tr!(lang, "big-screen-seconds");
    turn::draw_progress_ring(
        ui,
        cx,
        right.cut_top(280.0),
        remaining / QUESTION_SECONDS,
        &number,
        &label,
    );
    right.cut_top(3.0 * GAP);
    if let Some(poll) = poll {
        let text = tr!(lang, "big-screen-guesses", count = poll.count());
        draw_text(
            ui,
            right.cut_top(90.0),
            &text,
            bold(36.0),
            palette.text,
            Align2::CENTER_TOP,
        );
    }
}

pub fn draw_answer(
    ui: &Ui,
    cx: &Cx,
    mut rect: Rect,
    answer: &Numbers,
    highlighted_beat: Option<usize>,
    poll: Option<&Poll>,
    seconds: f32,
) {
    let lang = cx.lang;
    let palette = cx.palette();
    draw_banner(
        ui,
        rect.cut_top(BANNER_HEIGHT),
        &tr!(lang, "quiz-answer"),
        ACCENT,
        None,
        seconds,
    );
    rect.cut_top(3.0 * GAP);
    let beats = Sequence::from(answer).pieces();
    let cards = lay::draw_pattern(
        ui,
        rect.with_max_y(rect.top() + 150.0),
        &beats,
        highlighted_beat,
    );
    rect.min.y = cards.bottom() + 2.0 * GAP;
    let Some(poll) = poll else {
        draw_text(
            ui,
            rect.cut_top(50.0),
            &lang.balls(answer.balls()),
            bold(36.0),
            palette.muted,
            Align2::LEFT_TOP,
        );
        return;
    };

    draw_caption(
        ui,
        cx,
        rect.cut_top(34.0),
        &tr!(lang, "big-screen-how-guessed"),
        Align2::LEFT_CENTER,
    );
    let rows = poll.leading(
        answer,
        ((rect.height() / CHART_ROW_HEIGHT) as usize).min(MAX_CHART_ROWS),
    );
    let highest_count = rows
        .iter()
        .map(|&(_, count)| count)
        .max()
        .unwrap_or(1)
        .max(1);
    let growth = ease_out(seconds, BAR_DELAY_SECONDS, BAR_GROW_SECONDS);
    for (guess, count) in rows {
        let mut row = rect.cut_top(CHART_ROW_HEIGHT).shrink2(vec2(0.0, 5.0));
        let is_right = guess == *answer;
        let (bar_colour, text_colour) = if is_right {
            (palette.good, palette.good)
        } else {
            (palette.muted.gamma_multiply(0.5), palette.text)
        };
        let label = if is_right {
            format!("{guess} ✓")
        } else {
            guess.to_string()
        };
        draw_text(
            ui,
            row.cut_left(200.0),
            &label,
            bold(42.0),
            text_colour,
            Align2::LEFT_CENTER,
        );
        let length = (row.width() - 130.0) * count as f32 / highest_count as f32 * growth;
        ui.painter()
            .rect_filled(row.cut_left(length.max(4.0)), RADIUS, bar_colour);
        row.cut_left(12.0);
        draw_text(
            ui,
            row,
            &format!("{}\u{a0}%", poll.percent(count)),
            bold(36.0),
            text_colour,
            Align2::LEFT_CENTER,
        );
    }
}
