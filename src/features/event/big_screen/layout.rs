//! The layout of the big screen's header, text and stage. On a wide screen the text is beside the
//! stage, and on an upright one above it.

use crate::evening::Invitation;
use crate::performance::act::ActRole;
use crate::stage::playback::Playback;
use crate::stage::{self, Secrecy};
use crate::text::tr;
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::large_text::{draw_caption, draw_text, text_width};
use crate::widgets::qr::qr_code;
use crate::widgets::theme::{BIG_SCREEN_MIN_FONT, GAP, MARGIN, bold};
use crate::widgets::window::{Orientation, WindowLayout};
use egui::{Align2, Rect, Ui, vec2};

pub const SIDE_MARGIN: f32 = 40.0;
/// The height of the line along the bottom edge, in which the keys are listed.
pub const KEY_LINE_HEIGHT: f32 = 28.0;
/// The width of the text beside the stage. It holds eight cards at their full size.
const TEXT_WIDTH: f32 = 712.0;
const COLUMN_WIDTH: f32 = 370.0;
const UPRIGHT_TEXT_HEIGHT: f32 = 520.0;
/// The rate, per second, at which the stage's distance from its target decays exponentially.
const GLIDE_RATE: f32 = 7.0;
/// The stage snaps to its target once its two corners together are no further away than this.
const SNAP_DISTANCE: f32 = 0.5;

#[derive(Clone, Copy)]
pub struct BigScreenLayout {
    header: Rect,
    /// The area below the header and within the margins.
    pub body: Rect,
    /// The y coordinate of the stage's bottom edge, where the figure is cut off at the hips.
    floor: f32,
    is_upright: bool,
}

impl BigScreenLayout {
    /// Lay out the screen from its top down to the y coordinate `floor`.
    pub fn new(ui: &Ui, floor: f32) -> Self {
        let screen = ui.max_rect();
        let bottom = (floor - 14.0).min(screen.bottom() - KEY_LINE_HEIGHT - GAP);
        let mut body = screen.shrink2(vec2(SIDE_MARGIN, 24.0)).with_max_y(bottom);
        let header = body.cut_top(30.0);
        body.cut_top(16.0);
        Self {
            header,
            body,
            floor,
            is_upright: WindowLayout::of(ui).orientation == Orientation::Upright,
        }
    }

    /// Stretch the stage of a wide screen from the header down to the floor.
    fn at_full_height(&self, stage: Rect) -> Rect {
        stage
            .with_min_y(self.header.bottom() - 10.0)
            .with_max_y(self.floor)
    }

    /// Split the body into one area of text, and the stage beside it.
    pub fn text_and_stage(&self) -> (Rect, Rect) {
        let mut rest = self.body;
        if self.is_upright {
            let text = rest.cut_top(UPRIGHT_TEXT_HEIGHT);
            return (
                text,
                rest.with_max_y(self.floor).with_min_y(rest.top() + 32.0),
            );
        }
        let text = rest.cut_left(TEXT_WIDTH);
        let stage = rest
            .with_max_x(rest.right() + SIDE_MARGIN / 2.0)
            .with_min_x(rest.left() + GAP);
        (text, self.at_full_height(stage))
    }

    /// Split the body into a column of text on either side, and the stage between them.
    pub fn columns_and_stage(&self) -> ([Rect; 2], Rect) {
        let mut rest = self.body;
        if self.is_upright {
            let mut text = rest.cut_top(UPRIGHT_TEXT_HEIGHT);
            let left = text.cut_left(text.width() / 2.0 - GAP);
            return (
                [left, text.with_min_x(text.left() + 2.0 * GAP)],
                rest.with_max_y(self.floor),
            );
        }
        let columns = [
            rest.cut_left(COLUMN_WIDTH),
            rest.cut_right(COLUMN_WIDTH - 30.0),
        ];
        (columns, self.at_full_height(rest.expand2(vec2(70.0, 0.0))))
    }

    /// The room between the two columns, for something other than a stage.
    pub fn middle(&self) -> Rect {
        let ([left, right], _) = self.columns_and_stage();
        if self.is_upright {
            self.body.with_min_y(left.bottom() + MARGIN)
        } else {
            self.body
                .with_min_x(left.right() + GAP)
                .with_max_x(right.left() - MARGIN)
        }
    }

    /// Draw a text at the right end of the header. Returns the layout with what is left of the header.
    pub fn with_clock(mut self, ui: &Ui, cx: &Cx, text: &str) -> Self {
        let room = self
            .header
            .expand2(vec2(0.0, 8.0))
            .with_min_x(self.header.center().x);
        let drawn = draw_text(
            ui,
            room,
            text,
            bold(36.0),
            cx.palette().highlight,
            Align2::RIGHT_CENTER,
        );
        self.header.max.x = drawn.left() - MARGIN;
        self
    }

    /// Draw a title, followed by a note on the progress, such as the number of the turn.
    pub fn draw_header(&self, ui: &Ui, cx: &Cx, title: &str, progress: &str) {
        let mut line = self.header;
        let progress_width = text_width(ui, &progress.to_uppercase(), bold(BIG_SCREEN_MIN_FONT));
        let title_rect = line.with_max_x(line.right() - progress_width - MARGIN);
        // Capitals are wider, so a long title stays as it was typed.
        let capitals = title.to_uppercase();
        let do_capitals_fit =
            text_width(ui, &capitals, bold(BIG_SCREEN_MIN_FONT)) < title_rect.width();
        let title = if do_capitals_fit {
            capitals.as_str()
        } else {
            title
        };
        let drawn = draw_text(
            ui,
            title_rect,
            title,
            bold(22.0),
            cx.palette().highlight,
            Align2::LEFT_CENTER,
        );
        line.min.x = drawn.right() + MARGIN;
        draw_caption(
            ui,
            cx,
            line.with_max_x(line.right() + GAP),
            progress,
            Align2::LEFT_CENTER,
        );
    }
}

/// A stage that moves smoothly to a new rectangle when the layout changes.
#[derive(Default)]
pub struct GlidingStage {
    /// Where and when the stage was last drawn.
    previous: Option<(Rect, f64)>,
}

impl GlidingStage {
    /// Draw the stage on its way to `target`. If it has several figures, each gets a label.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        target: Rect,
        now: f64,
        playback: &mut Playback,
        secrecy: Secrecy,
    ) {
        let rect = self.glide_towards(target, now);
        self.previous = Some((rect, now));
        stage::draw(ui, cx, rect, playback, secrecy);
        let acts = &playback.show.acts;
        if acts.len() < 2 {
            return;
        }
        for (act, column) in acts.iter().zip(stage::columns(rect, acts.len())) {
            let role = match act.role {
                ActRole::Laid => tr!(cx.lang, "role-laid"),
                ActRole::Guess => {
                    format!("{}: {}", tr!(cx.lang, "caption-guessed"), act.usual_name())
                }
                ActRole::Thrown | ActRole::Alone => tr!(cx.lang, "role-thrown"),
            };
            let colour = match act.role {
                ActRole::Guess => cx.palette().bad,
                ActRole::Thrown if playback.show.hold.is_some() => cx.palette().good,
                ActRole::Thrown => cx.palette().highlight,
                ActRole::Laid | ActRole::Alone => cx.palette().text,
            };
            let label =
                Rect::from_min_size(column.min - vec2(0.0, 26.0), vec2(column.width(), 32.0));
            draw_text(ui, label, &role, bold(26.0), colour, Align2::CENTER_CENTER);
        }
    }

    fn glide_towards(&self, target: Rect, now: f64) -> Rect {
        let Some((previous, previous_time)) = self.previous else {
            return target;
        };
        let remaining_share = (GLIDE_RATE * (previous_time - now) as f32).exp();
        let rect = target.lerp_towards(&previous, remaining_share);
        let distance = rect.min.distance(target.min) + rect.max.distance(target.max);
        if distance > SNAP_DISTANCE {
            rect
        } else {
            target
        }
    }
}

/// Draw the QR code and the address with which phones join.
pub fn draw_invitation(ui: &Ui, cx: &Cx, mut rect: Rect, invitation: &Invitation) {
    let address = rect.cut_bottom(34.0);
    draw_text(
        ui,
        address,
        &invitation.short(),
        bold(26.0),
        cx.palette().text,
        Align2::LEFT_BOTTOM,
    );
    qr_code(ui, rect.cut_left(rect.height()), &invitation.url());
    rect.cut_left(2.0 * GAP);
    draw_text(
        ui,
        rect,
        &tr!(cx.lang, "scan-to-join"),
        bold(36.0),
        cx.palette().muted,
        Align2::LEFT_CENTER,
    );
}
