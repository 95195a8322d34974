//! The button that opens a file, and the field for typing a path.

use super::files::FileRequest;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::tap_areas::{self, TapArea};
use crate::widgets::{Field, FieldKind, FieldResponse};
use egui::{Id, Ui};

/// Draws the button that opens a file. The desktop also gets a field for a path, because not every
/// system has a file dialog. Returns the response of that field, if there is one.
pub fn draw(ui: &mut Ui, cx: &mut Cx, path: &mut String) -> Option<FieldResponse> {
    let lang = cx.lang;
    ui.horizontal(|ui| {
        let button = ui.button(tr!(lang, "open-file"));
        tap_areas::register(ui, button.rect, TapArea::File);
        if button.clicked() {
            cx.send(FileRequest::Choose);
        }
        if !cx.device.is_desktop {
            return None;
        }
        let name = tr!(lang, "field-file");
        let hint = tr!(lang, "hint-file");
        let field = Field::new(Id::new("path"), &name, &hint, FieldKind::Words)
            .in_a_row(ui.available_width());
        let response = field.show(ui, cx, path);
        if response.entered && !path.trim().is_empty() {
            cx.send(FileRequest::Typed(path.clone()));
        }
        Some(response)
    })
    .inner
}
