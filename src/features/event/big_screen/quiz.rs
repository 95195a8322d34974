//! The show's quiz: the question with its clock, and then the answer with how the hall guessed.

use super::layout::invitation;
use super::lettering::BANNER;
use super::lettering::arrival;
use super::lettering::{banner, caption, write};
use super::{lay, play};
use crate::evening::Invitation;
use crate::evening::Poll;
use crate::siteswap::{Numbers, Sequence};
use crate::text::tr;
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::theme::{ACCENT, GAP, RADIUS, bold};
use egui::{Align2, Rect, Ui, vec2};

pub const SECONDS: f32 = 25.0;

pub fn question(
    ui: &Ui,
    cx: &Cx,
    [mut left, mut right]: [Rect; 2],
    phones: Option<&Invitation>,
    poll: Option<&Poll>,
    seconds: f32,
) {
    let (lang, palette) = (cx.lang, cx.palette());
    banner(ui, left.cut_top(BANNER), &tr!(lang, "hall-quiz"), (ACCENT, None), seconds);
    left.cut_top(GAP);
    if let Some(phones) = phones {
        invitation(ui, cx, left.cut_bottom(240.0), phones);
    }
    left.min.y = write(
        ui,
        left.with_max_y(left.top() + 170.0),
        &tr!(lang, "which-pattern"),
        bold(58.0),
        palette.text,
        Align2::LEFT_TOP,
    )
    .bottom();
    let how = if phones.is_some() { tr!(lang, "hall-answer-on-phones") } else { tr!(lang, "hall-shout") };
    write(ui, left, &how, bold(30.0), palette.highlight, Align2::LEFT_TOP);

    let remaining = (SECONDS - seconds).max(0.0);
    play::ring(
        ui,
        cx,
        right.cut_top(280.0),
        remaining / SECONDS,
        &remaining.ceil().to_string(),
        &tr!(lang, "hall-seconds"),
    );
    right.cut_top(3.0 * GAP);
    if let Some(poll) = poll {
        write(
            ui,
            right.cut_top(90.0),
            &tr!(lang, "hall-guesses", count = poll.count()),
            bold(36.0),
            palette.text,
            Align2::CENTER_TOP,
        );
    }
}

pub fn answer(
    ui: &Ui,
    cx: &Cx,
    mut rect: Rect,
    (answer, lit): (&Numbers, Option<usize>),
    poll: Option<&Poll>,
    seconds: f32,
) {
    let (lang, palette) = (cx.lang, cx.palette());
    banner(ui, rect.cut_top(BANNER), &tr!(lang, "quiz-answer"), (ACCENT, None), seconds);
    rect.cut_top(3.0 * GAP);
    rect.min.y = lay::numbers(ui, rect.with_max_y(rect.top() + 150.0), &Sequence::from(answer).pieces(), lit).bottom()
        + 2.0 * GAP;
    let Some(poll) = poll else {
        write(ui, rect.cut_top(50.0), &lang.balls(answer.balls()), bold(36.0), palette.muted, Align2::LEFT_TOP);
        return;
    };
    caption(ui, cx, rect.cut_top(34.0), &tr!(lang, "hall-how-guessed"), Align2::LEFT_CENTER);
    let rows = poll.leading(answer, ((rect.height() / 62.0) as usize).min(5));
    let most = rows.iter().map(|&(_, count)| count).max().unwrap_or(1).max(1);
    for (guess, count) in rows {
        let (mut row, is_right) = (rect.cut_top(62.0).shrink2(vec2(0.0, 5.0)), guess == *answer);
        let (bar, ink) =
            if is_right { (palette.good, palette.good) } else { (palette.muted.gamma_multiply(0.5), palette.text) };
        let name = if is_right { format!("{guess} ✓") } else { guess.to_string() };
        write(ui, row.cut_left(200.0), &name, bold(42.0), ink, Align2::LEFT_CENTER);
        let length = (row.width() - 130.0) * count as f32 / most as f32 * arrival(seconds, 0.5, 0.9);
        ui.painter().rect_filled(row.cut_left(length.max(4.0)), RADIUS, bar);
        row.cut_left(12.0);
        write(ui, row, &format!("{}\u{a0}%", poll.percent(count)), bold(36.0), ink, Align2::LEFT_CENTER);
    }
}
