//! The button that opens a file.

use super::files::FileRequest;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::tap_areas::TapArea;
use crate::widgets::{Field, FieldKind, Typing, tap_areas};
use egui::{Id, Ui};

/// The button that opens a file. Where there are paths, one can be typed too, as not every system has a dialog.
pub fn draw(ui: &mut Ui, cx: &mut Cx, path: &mut String) -> Option<Typing> {
    let lang = cx.lang;
    ui.horizontal(|ui| {
        let button = ui.button(tr!(lang, "open-file"));
        tap_areas::spot(ui, button.rect, TapArea::File);
        cx.send_all(button.clicked().then_some(FileRequest::Choose));
        let (name, hint) = (tr!(lang, "field-file"), tr!(lang, "hint-file"));
        let field = Field::new(Id::new("path"), &name, &hint, FieldKind::Words).in_a_row(ui.available_width());
        let typing = cx.device.is_desktop.then(|| field.show(ui, cx, path))?;
        cx.send_all((typing.entered && !path.trim().is_empty()).then(|| FileRequest::Typed(path.clone())));
        Some(typing)
    })
    .inner
}
