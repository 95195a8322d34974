//! The two columns of text beside the figure or the melds, while a player chooses and while they perform.

use super::banner::{BANNER_HEIGHT, draw_banner};
use super::layout::draw_invitation;
use super::melds::{self, MeldPlace};
use super::moment::MomentTracker;
use super::view::BigScreenView;
use crate::evening::{Invitation, Poll};
use crate::features::game::status::GameStatus;
use crate::figure::Figure;
use crate::rummy::game::{Count, Event, Guessing, Phase, PublicView, Seat, Table};
use crate::stage::portraits;
use crate::text::{name_of, tr};
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::icons::{self, Icon};
use crate::widgets::large_text::{draw_text, ease_out, text_width};
use crate::widgets::theme::{self, ACCENT, BALL_AT_FAULT, GAP, RADIUS, bold};
use egui::{Align2, Rect, Stroke, Ui, Vec2, vec2};

/// The height of the player's name and the line below it, at the top of the left column.
const HEADING_HEIGHT: f32 = 232.0;
const INVITATION_HEIGHT: f32 = 194.0;
const HEADING_SLIDE_SECONDS: f32 = 0.4;
const GUESS_ROW_HEIGHT: f32 = 66.0;
/// At most this many wrong guesses at a trick are listed.
const MAX_WRONG_TRICKS: usize = 4;
/// The number of straight segments in a full progress ring.
const RING_SEGMENTS: f32 = 64.0;

/// Say who must draw cards from a real stock, since the program cannot do that for them.
pub fn describe_real_draws(cx: &Cx, events: &[Event], table: &Table) -> Option<String> {
    let draws = Vec::from_iter(
        events
            .iter()
            .filter(|event| matches!(event, Event::Drew(..)))
            .cloned(),
    );
    (table.real_cards && !draws.is_empty()).then(|| cx.lang.events(&draws, table))
}

pub fn has_figure_performing(table: &Table) -> bool {
    table.figure_performs() || table.figure_does_a_trick()
}

/// Draw the middle of the screen when no figure is there: the melds, or else what to look out for.
pub fn draw_middle(ui: &Ui, cx: &Cx, mut rect: Rect, table: &Table) {
    let (lang, palette) = (cx.lang, cx.palette());
    let text = match (&table.phase, table.melds.is_empty()) {
        (Phase::Performing(_), true) => tr!(
            lang,
            "big-screen-new-pattern",
            fewest = table.rules.fewest_cards,
            most = table.cards_of(table.turn)
        ),
        (Phase::Performing(_), false) => tr!(lang, "big-screen-new-or-extended"),
        _ => String::new(),
    };
    if table.melds.is_empty() {
        draw_text(
            ui,
            rect.shrink(2.0 * GAP),
            &text,
            bold(50.0),
            palette.text,
            Align2::CENTER_CENTER,
        );
        return;
    }
    if !text.is_empty() {
        draw_text(
            ui,
            rect.cut_bottom(76.0),
            &text,
            bold(30.0),
            palette.muted,
            Align2::CENTER_BOTTOM,
        );
    }
    melds::draw(ui, cx, rect, table, MeldPlace::Middle);
}

/// Draw a player's name with `text` below it. Both slide in from the left.
fn draw_heading(
    ui: &Ui,
    cx: &Cx,
    mut rect: Rect,
    table: &Table,
    seat: Seat,
    text: &str,
    seconds: f32,
) {
    rect = rect.translate(vec2(
        60.0 * (ease_out(seconds, 0.0, HEADING_SLIDE_SECONDS) - 1.0),
        0.0,
    ));
    let colour = theme::ink_of(cx.settings.cast.seat(table, seat), cx.look.theme);
    let name_rect = rect.with_max_y(rect.top() + 122.0);
    rect.min.y = draw_text(
        ui,
        name_rect,
        &name_of(table, seat),
        bold(80.0),
        colour,
        Align2::LEFT_TOP,
    )
    .bottom();
    draw_text(
        ui,
        rect,
        text,
        bold(36.0),
        cx.palette().text,
        Align2::LEFT_TOP,
    );
}

/// Draw whose turn it is, the piles and what has just happened.
pub fn draw_choosing(
    ui: &Ui,
    cx: &Cx,
    [mut left, mut right]: [Rect; 2],
    view: &PublicView,
    invitation: Option<&Invitation>,
    seconds: f32,
) {
    let table = &view.table;
    let lang = cx.lang;
    let task = if table.phase == Phase::Choosing {
        tr!(lang, "big-screen-turn")
    } else {
        lang.headline(view)
    };
    draw_heading(
        ui,
        cx,
        left.cut_top(HEADING_HEIGHT),
        table,
        table.actor(),
        &task,
        seconds,
    );
    if let Some(invitation) = invitation {
        draw_invitation(ui, cx, left.cut_bottom(INVITATION_HEIGHT), invitation);
    }
    melds::draw_piles(ui, cx, right.cut_top(96.0), table);
    right.cut_top(2.0 * GAP);
    // A lay is not reported here, because it has had a picture of its own.
    if view.last_step.iter().all(|event| event.lay().is_none()) {
        draw_text(
            ui,
            right,
            &lang.news(view),
            bold(26.0),
            cx.palette().muted,
            Align2::LEFT_TOP,
        );
    }
}

/// Draw who is performing, the melds, the count and the guesses so far.
pub fn draw_performance(
    ui: &Ui,
    cx: &Cx,
    [mut left, mut right]: [Rect; 2],
    view: &PublicView,
    screen_view: &BigScreenView,
    tracker: &MomentTracker,
    poll: Option<&Poll>,
) {
    let table = &view.table;
    let lang = cx.lang;
    let palette = cx.palette();
    let heading = left.cut_top(HEADING_HEIGHT);
    // This player may have begun before anyone has read who must draw for the previous turn.
    if tracker.has_just_drawn()
        && let Some(previous_turn) = view.turn(table.turns.saturating_sub(1))
        && let Some(draws) = describe_real_draws(cx, &previous_turn.events, table)
    {
        let text = tr!(lang, "from-last-turn", draws = draws);
        draw_text(
            ui,
            left.cut_top(72.0),
            &text,
            bold(26.0),
            palette.muted,
            Align2::LEFT_TOP,
        );
    }
    // With no figure in the middle, the melds are there, and the code to join has their place.
    let invitation = screen_view.invitation;
    let has_figure = has_figure_performing(table);
    if has_figure {
        melds::draw(ui, cx, left, table, MeldPlace::Side);
    } else if let Some(invitation) = invitation {
        draw_invitation(
            ui,
            cx,
            left.cut_bottom(INVITATION_HEIGHT.min(left.height())),
            invitation,
        );
    }
    let Some(guessing) = table.guessing() else {
        // The performance is of a trick, so there is no count.
        for (seat, trick) in table
            .naming()
            .iter()
            .flat_map(|naming| &naming.wrong)
            .rev()
            .take(MAX_WRONG_TRICKS)
        {
            let line = tr!(
                lang,
                "event-wrong-guess",
                name = name_of(table, *seat),
                guess = lang.name_of(trick)
            );
            draw_text(
                ui,
                right.cut_top(100.0),
                &line,
                bold(28.0),
                palette.bad,
                Align2::LEFT_TOP,
            );
        }
        draw_heading(
            ui,
            cx,
            heading,
            table,
            table.turn,
            &tr!(lang, "big-screen-trick"),
            tracker.seconds(),
        );
        return;
    };
    if let Some((seat, guess)) = guessing.guesses.last()
        && let Some(seconds) = tracker.seconds_since_wrong_guess()
    {
        let figure = cx.settings.cast.seat(table, *seat);
        let text = tr!(lang, "big-screen-wrong", name = name_of(table, *seat));
        draw_alert(
            ui,
            cx,
            heading,
            &format!("{guess} ✗"),
            Some(figure),
            &text,
            seconds,
        );
    } else if let Some(seconds) = tracker.seconds_since_recount() {
        draw_alert(
            ui,
            cx,
            heading,
            &tr!(lang, "big-screen-dropped"),
            None,
            &tr!(lang, "big-screen-counting-again"),
            seconds,
        );
    } else {
        draw_heading(
            ui,
            cx,
            heading,
            table,
            table.turn,
            &tr!(lang, "big-screen-what"),
            tracker.seconds(),
        );
    }

    draw_count(ui, cx, right.cut_top(216.0), table, screen_view.status);
    right.cut_top(GAP);
    if let Some(clues) = lang.clues(table) {
        let clues_rect = right.with_max_y(right.top() + 96.0);
        right.min.y = draw_text(
            ui,
            clues_rect,
            &clues,
            bold(26.0),
            palette.good,
            Align2::LEFT_TOP,
        )
        .bottom()
            + GAP;
    }
    if let Some(invitation) = invitation.filter(|_| has_figure) {
        draw_text(
            ui,
            right.cut_bottom(28.0),
            &invitation.short(),
            bold(22.0),
            palette.muted,
            Align2::CENTER_BOTTOM,
        );
    }
    // The number of the audience's guesses stands at the bottom, where it cannot be taken for a heading
    // of the players' guesses.
    if let Some(poll) = poll {
        let text = tr!(lang, "spectators-guessed", count = poll.count());
        let height = if has_figure { 30.0 } else { 66.0 };
        draw_text(
            ui,
            right.cut_bottom(height),
            &text,
            bold(26.0),
            palette.highlight,
            Align2::CENTER_BOTTOM,
        );
    }
    draw_guesses(ui, cx, right, table, guessing);
}

/// Announce a wrong guess or a drop: `title` on a banner, with `text` below it.
fn draw_alert(
    ui: &Ui,
    cx: &Cx,
    mut rect: Rect,
    title: &str,
    figure: Option<Figure>,
    text: &str,
    seconds: f32,
) {
    let band = rect.cut_top(BANNER_HEIGHT);
    draw_banner(
        ui,
        band.with_max_x(band.right() + 70.0),
        title,
        BALL_AT_FAULT,
        figure,
        seconds,
    );
    rect.cut_top(GAP);
    draw_text(
        ui,
        rect,
        text,
        bold(36.0),
        cx.palette().bad,
        Align2::LEFT_TOP,
    );
}

/// Draw the count of rounds or throws in a progress ring.
pub fn draw_count(ui: &Ui, cx: &Cx, rect: Rect, table: &Table, status: &GameStatus) {
    let rounds = table.rules.rounds;
    let (progress, number, label) = match status.count {
        Count::Rounds(done) => {
            // The figure's count goes up a quarter at a time, and its ring fills smoothly. A step
            // for each round would give the period away.
            let progress = if table.figure_performs() {
                status.progress
            } else {
                done as f32 / rounds as f32
            };
            (
                progress,
                done,
                tr!(cx.lang, "big-screen-of", rounds = rounds),
            )
        }
        // The ring fills once for each card of the longest lay that the throws would be enough for.
        Count::Throws(done) => (
            (done % rounds) as f32 / rounds as f32,
            done,
            tr!(cx.lang, "throws-word"),
        ),
    };
    draw_progress_ring(ui, cx, rect, progress, &number.to_string(), &label);
}

/// Draw as many of the players' guesses as there is room for, with the latest first.
pub fn draw_guesses(ui: &Ui, cx: &Cx, mut rect: Rect, table: &Table, guessing: &Guessing) {
    let palette = cx.palette();
    let max_rows = (rect.height() / GUESS_ROW_HEIGHT) as usize;
    for (seat, guess) in guessing.guesses.iter().rev().take(max_rows) {
        let mut row = rect.cut_top(GUESS_ROW_HEIGHT).shrink2(vec2(0.0, 3.0));
        ui.painter().rect_filled(row, RADIUS, palette.surface);
        portraits::badge(
            ui.painter(),
            row.cut_left(row.height()),
            cx.settings.cast.seat(table, *seat),
        );
        if guessing.lay_known {
            icons::paint(
                ui.painter(),
                Icon::Cross,
                row.cut_right(44.0).center(),
                15.0,
                palette.bad,
            );
        }
        row = row.shrink2(vec2(10.0, 0.0));
        let drawn = draw_text(
            ui,
            row,
            &guess.to_string(),
            bold(42.0),
            palette.text,
            Align2::LEFT_CENTER,
        );
        row.min.x = drawn.right() + 10.0;
        // If a long guess leaves no room for the name, the portrait alone says whose it is.
        let name = name_of(table, *seat);
        if text_width(ui, &name, bold(theme::BIG_SCREEN_MIN_FONT)) < row.width() {
            draw_text(
                ui,
                row,
                &name,
                bold(22.0),
                palette.muted,
                Align2::LEFT_CENTER,
            );
        }
    }
}

/// Draw a ring around a number and its label. `progress` fills the ring, from 0 to 1.
pub fn draw_progress_ring(ui: &Ui, cx: &Cx, rect: Rect, progress: f32, number: &str, label: &str) {
    let palette = cx.palette();
    let progress = progress.clamp(0.0, 1.0);
    let radius = rect.size().min_elem() / 2.0;
    let arc_radius = 0.9 * radius;
    let thickness = 0.2 * radius;
    let point_at = |share: f32| {
        rect.center() + arc_radius * Vec2::angled(std::f32::consts::TAU * (share - 0.25))
    };
    ui.painter()
        .circle_filled(rect.center(), radius, palette.line);
    ui.painter()
        .circle_filled(rect.center(), radius - thickness, palette.surface);
    if progress > 0.0 {
        let segments = (progress * RING_SEGMENTS).ceil();
        let arc = (0..=segments as u32)
            .map(|index| point_at(progress * index as f32 / segments))
            .collect();
        ui.painter().line(arc, Stroke::new(thickness, ACCENT));
        for end in [0.0, progress] {
            ui.painter()
                .circle_filled(point_at(end), thickness / 2.0, ACCENT);
        }
    }
    let number_rect = Rect::from_center_size(
        rect.center() - vec2(0.0, 0.12 * radius),
        vec2(1.3, 1.1) * radius,
    );
    draw_text(
        ui,
        number_rect,
        number,
        bold(164.0),
        palette.text,
        Align2::CENTER_CENTER,
    );
    let label_rect = Rect::from_center_size(
        rect.center() + vec2(0.0, 0.46 * radius),
        vec2(1.15, 0.27) * radius,
    );
    draw_text(
        ui,
        label_rect,
        label,
        bold(30.0),
        palette.muted,
        Align2::CENTER_CENTER,
    );
}
