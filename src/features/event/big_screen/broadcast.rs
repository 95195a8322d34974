//! The camera's picture of the real juggler, with name, count and wrong guesses around it. Of what
//! has been read from the picture, only the coarse count is shown.

use super::banner::{BANNER_HEIGHT, draw_banner};
use super::layout::{KEY_LINE_HEIGHT, SIDE_MARGIN};
use super::melds::{self, MeldPlace};
use super::moment::MomentTracker;
use super::turn;
use super::view::BigScreenView;
use crate::evening::Poll;
use crate::features::video::frame_texture::FrameTexture;
use crate::rummy::game::Table;
use crate::text::{name_of, tr};
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::large_text::{LINE_HEIGHT, announce, draw_text, text_width};
use crate::widgets::theme::{self, BALL_AT_FAULT, GAP, MARGIN, RADIUS, bold};
use egui::{Align2, Rangef, Rect, Ui, vec2};

/// The columns at the sides are narrow, so that they leave the juggler free.
const COLUMN_WIDTH: f32 = 270.0;
const BANNER_WIDTH: f32 = 400.0;
const COUNT_HEIGHT: f32 = 180.0;
/// On an upright screen, the picture may be cut down to this part of its width.
const NEEDED_WIDTH: Rangef = Rangef { min: 0.3, max: 0.7 };

pub fn draw(
    ui: &Ui,
    cx: &Cx,
    picture: FrameTexture,
    table: &Table,
    screen_view: &BigScreenView,
    tracker: &MomentTracker,
    poll: Option<&Poll>,
) {
    let lang = cx.lang;
    let screen = ui.max_rect();
    picture.paint(ui.painter(), screen, NEEDED_WIDTH);
    announce(ui, screen, &tr!(lang, "camera"));
    if screen_view.status.event.laptop_is_public {
        ui.painter().rect_filled(
            screen.with_min_y(screen.bottom() - KEY_LINE_HEIGHT),
            0.0,
            cx.palette().seat_strip,
        );
    }
    let mut body = screen
        .shrink2(vec2(SIDE_MARGIN, 1.5 * MARGIN))
        .with_max_y(screen.bottom() - KEY_LINE_HEIGHT - GAP);
    let (mut left, mut right) = (body.cut_left(COLUMN_WIDTH), body.cut_right(COLUMN_WIDTH));

    let figure = cx.settings.cast.seat(table, table.turn);
    let mut band = || {
        let band = left.cut_top(BANNER_HEIGHT);
        left.cut_top(GAP);
        band.with_max_x(band.left() + BANNER_WIDTH)
    };
    draw_banner(
        ui,
        band(),
        &name_of(table, table.turn),
        theme::colour_of(figure),
        Some(figure),
        tracker.seconds(),
    );
    let last_guess = table
        .guessing()
        .and_then(|guessing| guessing.guesses.last());
    if let Some(((seat, guess), seconds)) = last_guess.zip(tracker.seconds_since_wrong_guess()) {
        draw_banner(
            ui,
            band(),
            &format!("{guess} ✗"),
            BALL_AT_FAULT,
            Some(cx.settings.cast.seat(table, *seat)),
            seconds,
        );
    } else if let Some(seconds) = tracker.seconds_since_recount() {
        draw_banner(
            ui,
            band(),
            &tr!(lang, "big-screen-dropped"),
            BALL_AT_FAULT,
            None,
            seconds,
        );
    } else if table.guessing().is_some() {
        draw_note(
            ui,
            cx,
            left.cut_top(54.0),
            &tr!(lang, "big-screen-what"),
            Align2::LEFT_TOP,
        );
    } else {
        draw_note(
            ui,
            cx,
            left.cut_top(130.0),
            &tr!(lang, "big-screen-trick"),
            Align2::LEFT_TOP,
        );
    }
    melds::draw(ui, cx, left, table, MeldPlace::OverPicture);

    let audience = poll.map(|poll| tr!(lang, "spectators-guessed", count = poll.count()));
    let address = screen_view.invitation.map(|invitation| invitation.short());
    let clock = screen_view.clock(lang);
    for (text, height) in [(address, 34.0), (audience, 68.0), (clock, 54.0)] {
        if let Some(text) = text {
            draw_note(
                ui,
                cx,
                right.cut_bottom(height),
                &text,
                Align2::RIGHT_BOTTOM,
            );
            right.cut_bottom(GAP / 2.0);
        }
    }
    if let Some(guessing) = table.guessing() {
        turn::draw_count(
            ui,
            cx,
            right.cut_top(COUNT_HEIGHT).cut_right(COUNT_HEIGHT),
            table,
            screen_view.status,
        );
        right.cut_top(GAP);
        turn::draw_guesses(ui, cx, right, table, guessing);
    }
}

/// Draws a text on a plate of its own, so that it can be read on any picture.
fn draw_note(ui: &Ui, cx: &Cx, rect: Rect, text: &str, align: Align2) {
    const FONT_SIZE: f32 = 36.0;
    let padding = vec2(GAP, 3.0);
    let one_line = vec2(
        text_width(ui, text, bold(FONT_SIZE)) + 1.0,
        LINE_HEIGHT * FONT_SIZE + 1.0,
    ) + 2.0 * padding;
    let plate = if one_line.x < rect.width() {
        align.align_size_within_rect(one_line.min(rect.size()), rect)
    } else {
        rect
    };
    ui.painter()
        .rect_filled(plate, RADIUS, cx.palette().surface);
    draw_text(
        ui,
        plate.shrink2(padding),
        text,
        bold(FONT_SIZE),
        cx.palette().text,
        Align2::CENTER_CENTER,
    );
}
