//! The badge that tells everyone that the camera is on.

use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BIG_SCREEN_MIN_FONT, CARD_RED, GAP, RADIUS, SMALL, bold};
use crate::widgets::window::is_sideways;
use egui::{
    Align2, Color32, CornerRadius, Id, LayerId, Order, Sense, Ui, WidgetInfo, WidgetType, vec2,
};

#[derive(bevy::prelude::Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum RecordingIndicator {
    #[default]
    Off,
    On,
    Recording,
}

impl RecordingIndicator {
    /// Draws the badge, which hangs from the top edge of every screen.
    pub fn draw(self, ui: &Ui, cx: &Cx) {
        let (text, fill, colour) = match self {
            Self::Off => return,
            Self::On => (
                tr!(cx.lang, "camera-is-on"),
                cx.palette().raised,
                cx.palette().text,
            ),
            Self::Recording => (
                format!("● {}", tr!(cx.lang, "camera-is-recording")),
                CARD_RED,
                Color32::WHITE,
            ),
        };
        let painter = ui
            .ctx()
            .layer_painter(LayerId::new(Order::Tooltip, Id::new("recording indicator")));
        let font = bold(if cx.for_big_screen {
            BIG_SCREEN_MIN_FONT
        } else {
            SMALL - 1.0
        });
        let galley = painter.layout_no_wrap(text.clone(), font, colour);
        let mut room = ui.ctx().content_rect();
        if is_sideways(ui) {
            // On a phone that is held sideways, the bar's buttons are in the middle.
            room = room.with_max_x(room.center().x);
        }
        let rect =
            Align2::CENTER_TOP.align_size_within_rect(galley.size() + vec2(3.0 * GAP, 0.0), room);
        painter.rect_filled(
            rect,
            CornerRadius {
                sw: RADIUS,
                se: RADIUS,
                ..CornerRadius::ZERO
            },
            fill,
        );
        painter.galley(rect.min + vec2(1.5 * GAP, 0.0), galley, colour);
        ui.interact(rect, Id::new("recording indicator"), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &text));
    }
}
