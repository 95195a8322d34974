//! The part of a sharing dialog that hands out a link, as a QR code and by a button.

use super::window_request::WindowRequest;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::qr::qr_code;
use crate::widgets::tap_areas::{self, TapArea};
use crate::widgets::theme::{GAP, SMALL, regular};
use crate::widgets::window::{Orientation, WindowLayout, control_height, is_compact};
use egui::{Align, Layout, Sense, Ui, Vec2, vec2};

/// The width of a dialog that has a link.
pub const WIDTH: f32 = 720.0;

/// Draws a link's QR code and its button, and the further ways to share that `more` adds. Returns
/// true when the user has chosen one of them, or has closed the dialog.
pub fn draw(
    ui: &mut Ui,
    cx: &mut Cx,
    link: Option<String>,
    remark: &str,
    more: impl FnOnce(&mut Ui, &mut Cx) -> bool,
) -> bool {
    let is_upright = WindowLayout::of(ui).orientation == Orientation::Upright;
    let code_side = if is_compact(ui) { 220.0 } else { 320.0 };
    let layout = if is_upright {
        Layout::top_down(Align::Center)
    } else {
        Layout::left_to_right(Align::Min)
    };
    let content = |ui: &mut Ui| {
        if let Some(link) = &link
            && widgets::qr::can_be_scanned(ui, code_side, link)
        {
            let (square, _) = ui.allocate_exact_size(Vec2::splat(code_side), Sense::hover());
            qr_code(ui, square, link);
            ui.add_space(GAP / 2.0);
        }
        let buttons = |ui: &mut Ui| {
            let is_sent = link.is_some_and(|url| link_button(ui, cx, url, remark));
            let is_shared_otherwise = more(ui, cx);
            let is_closed = widgets::wide_button(ui, &tr!(cx.lang, "close")).clicked();
            is_sent || is_shared_otherwise || is_closed
        };
        ui.vertical(buttons).inner
    };
    ui.with_layout(layout, content).inner
}

/// Draws the link, and the button that copies or sends it. Returns true when that is clicked.
fn link_button(ui: &mut Ui, cx: &mut Cx, url: String, remark: &str) -> bool {
    ui.label(widgets::one_line(
        ui,
        &url,
        regular(SMALL),
        cx.palette().muted,
        ui.available_width(),
    ));
    let text = if cx.device.has_share_sheet {
        tr!(cx.lang, "link-send")
    } else {
        tr!(cx.lang, "link-copy")
    };
    let button = ui.add_sized(
        vec2(ui.available_width(), control_height(ui)),
        widgets::primary(text),
    );
    // Where there is a share sheet, the web page opens it when this area is tapped.
    tap_areas::register(ui, button.rect, TapArea::Link { url: url.clone() });
    if button.clicked() && !cx.device.has_share_sheet {
        cx.send(WindowRequest::CopyLink {
            link: url,
            remark: remark.to_owned(),
        });
    }
    button.clicked()
}
