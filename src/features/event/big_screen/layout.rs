//! The big screen's parts. Beside each other they need a wide screen; on an upright one the stage is on top.

use super::lettering;
use super::lettering::{caption, write};
use crate::evening::Invitation;
use crate::performance::show::ActRole;
use crate::stage;
use crate::stage::Secrecy;
use crate::stage::playback::Playback;
use crate::text::tr;
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::qr::qr_code;
use crate::widgets::theme::{BIG_SCREEN_LEAST, GAP, MARGIN, bold};
use crate::widgets::window::{Orientation, WindowLayout};
use egui::{Align2, Rect, Ui, vec2};

/// At the screen's sides.
pub const EDGE: f32 = 40.0;
/// At the bottom, where the keys are listed.
pub const KEYS: f32 = 28.0;
/// Eight cards at their full size.
const TEXT_WIDTH: f32 = 712.0;
const COLUMN_WIDTH: f32 = 370.0;

#[derive(Clone, Copy)]
pub struct BigScreenLayout {
    header: Rect,
    /// Below the header, and within the margins.
    pub body: Rect,
    /// Where the figure stands: it is cut off at the hips there.
    floor: f32,
    is_upright: bool,
}

impl BigScreenLayout {
    /// Down to `floor`.
    pub fn new(ui: &Ui, floor: f32) -> Self {
        let screen = ui.max_rect();
        let mut body = screen.shrink2(vec2(EDGE, 24.0)).with_max_y((floor - 14.0).min(screen.bottom() - KEYS - GAP));
        let header = body.cut_top(30.0);
        body.cut_top(16.0);
        Self { header, body, floor, is_upright: WindowLayout::of(ui).shape == Orientation::Upright }
    }

    fn stage(&self, part: Rect) -> Rect {
        if self.is_upright { part } else { part.with_min_y(self.header.bottom() - 10.0).with_max_y(self.floor) }
    }

    /// The text, and the stage beside it.
    pub fn beside(&self) -> (Rect, Rect) {
        let mut rest = self.body;
        if self.is_upright {
            let text = rest.cut_top(520.0);
            return (text, rest.with_max_y(self.floor).with_min_y(rest.top() + 32.0));
        }
        let text = rest.cut_left(TEXT_WIDTH);
        (text, self.stage(rest.with_max_x(rest.right() + EDGE / 2.0).with_min_x(rest.left() + GAP)))
    }

    /// A column of text on either side, and the stage between them.
    pub fn around(&self) -> ([Rect; 2], Rect) {
        let mut rest = self.body;
        if self.is_upright {
            let mut text = rest.cut_top(520.0);
            let left = text.cut_left(text.width() / 2.0 - GAP);
            return ([left, text.with_min_x(text.left() + 2.0 * GAP)], rest.with_max_y(self.floor));
        }
        let columns = [rest.cut_left(COLUMN_WIDTH), rest.cut_right(COLUMN_WIDTH - 30.0)];
        (columns, self.stage(rest.expand2(vec2(70.0, 0.0))))
    }

    /// The event's title, and where it has got to.
    pub fn header(&self, ui: &Ui, cx: &Cx, title: &str, progress: &str) {
        let mut line = self.header;
        let needed = lettering::width(ui, &progress.to_uppercase(), bold(BIG_SCREEN_LEAST));
        let room = line.with_max_x(line.right() - needed - MARGIN);
        // Capitals are wider, and a long title needs the room.
        let capitals = Some(title.to_uppercase())
            .filter(|capitals| lettering::width(ui, capitals, bold(BIG_SCREEN_LEAST)) < room.width());
        line.min.x = write(
            ui,
            room,
            capitals.as_deref().unwrap_or(title),
            bold(22.0),
            cx.palette().highlight,
            Align2::LEFT_CENTER,
        )
        .right()
            + MARGIN;
        caption(ui, cx, line.with_max_x(line.right() + GAP), progress, Align2::LEFT_CENTER);
    }
}

/// The stage glides to where it is wanted.
#[derive(Default)]
pub struct GlidingStage(Option<(Rect, f64)>);

impl GlidingStage {
    /// With a word at each figure if there are two.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        (wanted, now): (Rect, f64),
        playback: &mut Playback,
        secrecy: Secrecy,
    ) {
        let glide = |(rect, then): (Rect, f64)| wanted.lerp_towards(&rect, (7.0 * (then - now) as f32).exp());
        let rect = self
            .0
            .map(glide)
            .filter(|rect| rect.min.distance(wanted.min) + rect.max.distance(wanted.max) > 0.5)
            .unwrap_or(wanted);
        self.0 = Some((rect, now));
        stage::draw(ui, cx, rect, playback, secrecy);
        let acts = &playback.show.acts;
        for (act, column) in acts.iter().zip(stage::columns(rect, acts.len())).filter(|_| acts.len() > 1) {
            let role = match act.role {
                ActRole::Laid => tr!(cx.lang, "role-laid"),
                ActRole::Guess => tr!(cx.lang, "role-guess"),
                ActRole::Thrown | ActRole::Alone => tr!(cx.lang, "role-thrown"),
            };
            let colour = if act.role == ActRole::Thrown { cx.palette().highlight } else { cx.palette().text };
            let top = Rect::from_min_size(column.min - vec2(0.0, 26.0), vec2(column.width(), 32.0));
            write(ui, top, &role, bold(26.0), colour, Align2::CENTER_CENTER);
        }
    }
}

/// The QR code and the address with which phones join.
pub fn invitation(ui: &Ui, cx: &Cx, mut rect: Rect, invitation: &Invitation) {
    let address = rect.cut_bottom(34.0);
    write(ui, address, &invitation.short(), bold(26.0), cx.palette().text, Align2::LEFT_BOTTOM);
    qr_code(ui, rect.cut_left(rect.height()), &invitation.url());
    rect.cut_left(2.0 * GAP);
    write(ui, rect, &tr!(cx.lang, "scan-to-join"), bold(36.0), cx.palette().muted, Align2::LEFT_CENTER);
}
