//! The text beside the figure while a player chooses, and while a pattern is in the air.

use super::layout::invitation;
use super::lettering::BANNER;
use super::lettering::arrival;
use super::lettering::{banner, caption, write};
use super::moment::MomentTracker;
use super::view::BigScreenView;
use super::{lettering, melds};
use crate::evening::Invitation;
use crate::evening::Poll;
use crate::rummy::game::{Count, Event, Guessing, Phase, PublicView, Seat, Table};
use crate::stage::portraits;
use crate::text::{name_of, tr};
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::icons::Icon;
use crate::widgets::theme::{ACCENT, BALL_AT_FAULT, GAP, RADIUS, bold};
use crate::widgets::{icons, theme};
use egui::{Align2, Rect, Stroke, Ui, Vec2, vec2};

/// A name and what it is about, over the melds.
const HEADING: f32 = 232.0;

/// Who must take cards from a real stock, which nobody does for them.
pub fn real_draws(cx: &Cx, events: &[Event], table: &Table) -> Option<String> {
    let draws = Vec::from_iter(events.iter().filter(|event| matches!(event, Event::Drew(..))).cloned());
    (table.real_cards && !draws.is_empty()).then(|| cx.lang.events(&draws, table))
}

fn heading(ui: &Ui, cx: &Cx, mut rect: Rect, (table, seat): (&Table, Seat), text: &str, seconds: f32) {
    rect = rect.translate(vec2(60.0 * (arrival(seconds, 0.0, 0.4) - 1.0), 0.0));
    let colour = theme::ink_of(cx.settings.cast.seat(table, seat), cx.look.theme);
    rect.min.y =
        write(ui, rect.with_max_y(rect.top() + 122.0), &name_of(table, seat), bold(80.0), colour, Align2::LEFT_TOP)
            .bottom();
    write(ui, rect, text, bold(36.0), cx.palette().text, Align2::LEFT_TOP);
}

pub fn turn(
    ui: &Ui,
    cx: &Cx,
    [mut left, mut right]: [Rect; 2],
    view: &PublicView,
    phones: Option<&Invitation>,
    seconds: f32,
) {
    let (table, lang, palette) = (&view.table, cx.lang, cx.palette());
    let task = if table.phase == Phase::Choosing { tr!(lang, "hall-turn") } else { lang.headline(view) };
    heading(ui, cx, left.cut_top(HEADING), (table, table.actor()), &task, seconds);
    melds::draw(ui, cx, left, table);

    if let Some(phones) = phones {
        invitation(ui, cx, right.cut_bottom(194.0), phones);
        right.cut_bottom(2.0 * GAP);
    }
    melds::piles(ui, cx, right.cut_top(96.0), table);
    right.cut_top(2.0 * GAP);
    // A lay has had a picture of its own.
    if view.last_step.iter().all(|event| event.lay().is_none()) {
        write(ui, right, &lang.news(view), bold(26.0), palette.muted, Align2::LEFT_TOP);
    }
}

pub fn performance(
    ui: &Ui,
    cx: &Cx,
    [mut left, mut right]: [Rect; 2],
    view: &PublicView,
    shown: &BigScreenView,
    director: &MomentTracker,
    poll: Option<&Poll>,
) {
    let (table, lang, palette, mut top) = (&view.table, cx.lang, cx.palette(), left.cut_top(HEADING));
    // The next player may have begun before anyone has read it.
    let earlier = view.turn(table.turns.saturating_sub(1)).filter(|_| director.has_just_drawn());
    if let Some(draws) = earlier.and_then(|turn| real_draws(cx, &turn.events, table)) {
        write(
            ui,
            left.cut_top(72.0),
            &tr!(lang, "from-last-turn", draws = draws),
            bold(26.0),
            palette.muted,
            Align2::LEFT_TOP,
        );
    }
    melds::draw(ui, cx, left, table);
    let Some(guessing) = table.guessing() else {
        for (seat, trick) in table.naming().iter().flat_map(|naming| &naming.wrong).rev().take(4) {
            let line = tr!(lang, "event-wrong-guess", name = name_of(table, *seat), guess = lang.name_of(trick));
            write(ui, right.cut_top(100.0), &line, bold(28.0), palette.bad, Align2::LEFT_TOP);
        }
        return heading(ui, cx, top, (table, table.turn), &tr!(lang, "hall-trick"), director.seconds());
    };
    let wrong = guessing.guesses.last().zip(director.wrong_guess());
    let flash = wrong.map(|((seat, guess), seconds)| {
        (
            format!("{guess} ✗"),
            Some(cx.settings.cast.seat(table, *seat)),
            tr!(lang, "hall-wrong", name = name_of(table, *seat)),
            seconds,
        )
    });
    match flash
        .or_else(|| Some((tr!(lang, "hall-dropped"), None, tr!(lang, "hall-counting-again"), director.recount()?)))
    {
        Some((word, figure, line, seconds)) => {
            let band = top.cut_top(BANNER);
            banner(ui, band.with_max_x(band.right() + 70.0), &word, (BALL_AT_FAULT, figure), seconds);
            top.cut_top(GAP);
            write(ui, top, &line, bold(36.0), palette.bad, Align2::LEFT_TOP);
        }
        None => heading(ui, cx, top, (table, table.turn), &tr!(lang, "hall-what"), director.seconds()),
    }
    let (filled, number, of) = match shown.status.count {
        // The figure's number goes in quarters, and its ring has no steps: either would tell the period.
        Count::Rounds(done) if table.figure_performs() => {
            (shown.status.progress, done, tr!(lang, "hall-of", rounds = table.rules.rounds))
        }
        Count::Rounds(done) => {
            (done as f32 / table.rules.rounds as f32, done, tr!(lang, "hall-of", rounds = table.rules.rounds))
        }
        // Throws fill it once for each card that they would do for.
        Count::Throws(done) => {
            ((done % table.rules.rounds) as f32 / table.rules.rounds as f32, done, tr!(lang, "throws-word"))
        }
    };
    ring(ui, cx, right.cut_top(216.0), filled, &number.to_string(), &of);
    right.cut_top(GAP);
    if let Some(clues) = lang.clues(table) {
        right.min.y =
            write(ui, right.with_max_y(right.top() + 96.0), &clues, bold(26.0), palette.good, Align2::LEFT_TOP)
                .bottom()
                + GAP;
    }
    guesses(ui, cx, right, table, guessing, shown.invitation, poll);
}

/// The latest first, and as many as there is room for.
fn guesses(
    ui: &Ui,
    cx: &Cx,
    mut rect: Rect,
    table: &Table,
    guessing: &Guessing,
    phones: Option<&Invitation>,
    poll: Option<&Poll>,
) {
    let palette = cx.palette();
    if let Some(invitation) = phones {
        write(ui, rect.cut_bottom(28.0), &invitation.short(), bold(22.0), palette.muted, Align2::CENTER_BOTTOM);
    }
    // Beside the address to join at, where it cannot be taken for a heading of the players' guesses.
    if let Some(poll) = poll {
        let text = tr!(cx.lang, "spectators-guessed", count = poll.count());
        caption(ui, cx, rect.cut_bottom(30.0), &text, Align2::CENTER_CENTER);
    }
    for (seat, guess) in guessing.guesses.iter().rev().take((rect.height() / 66.0) as usize) {
        let mut row = rect.cut_top(66.0).shrink2(vec2(0.0, 3.0));
        ui.painter().rect_filled(row, RADIUS, palette.surface);
        portraits::badge(ui.painter(), row.cut_left(row.height()), cx.settings.cast.seat(table, *seat));
        if guessing.lay_known {
            icons::paint(ui.painter(), Icon::Cross, row.cut_right(44.0).center(), 15.0, palette.bad);
        }
        row = row.shrink2(vec2(10.0, 0.0));
        row.min.x = write(ui, row, &guess.to_string(), bold(42.0), palette.text, Align2::LEFT_CENTER).right() + 10.0;
        // The portrait says who, where a long guess leaves no room.
        let name = name_of(table, *seat);
        if lettering::width(ui, &name, bold(theme::BIG_SCREEN_LEAST)) < row.width() {
            write(ui, row, &name, bold(22.0), palette.muted, Align2::LEFT_CENTER);
        }
    }
}

/// A ring that is filled to a share, round a number.
pub fn ring(ui: &Ui, cx: &Cx, rect: Rect, filled: f32, number: &str, below: &str) {
    const STEPS: f32 = 64.0;
    let (radius, palette, filled) = (rect.size().min_elem() / 2.0, cx.palette(), filled.clamp(0.0, 1.0));
    let (middle, thickness) = (0.9 * radius, 0.2 * radius);
    let point = |share: f32| rect.center() + middle * Vec2::angled(std::f32::consts::TAU * (share - 0.25));
    ui.painter().circle_filled(rect.center(), radius, palette.line);
    ui.painter().circle_filled(rect.center(), radius - thickness, palette.surface);
    if filled > 0.0 {
        let steps = (filled * STEPS).ceil();
        ui.painter().line(
            (0..=steps as u32).map(|step| point(filled * step as f32 / steps)).collect(),
            Stroke::new(thickness, ACCENT),
        );
        [0.0, filled].into_iter().for_each(|end| _ = ui.painter().circle_filled(point(end), thickness / 2.0, ACCENT));
    }
    let inside = Rect::from_center_size(rect.center() - vec2(0.0, 0.12 * radius), vec2(1.3, 1.1) * radius);
    write(ui, inside, number, bold(164.0), palette.text, Align2::CENTER_CENTER);
    let line = Rect::from_center_size(rect.center() + vec2(0.0, 0.46 * radius), vec2(1.15, 0.27) * radius);
    write(ui, line, below, bold(30.0), palette.muted, Align2::CENTER_CENTER);
}
