//! A QR code, dark on light in both themes, as cameras expect it.

use egui::{Color32, Id, Mesh, Rect, Ui, Vec2, vec2};
use qrcode::{Color, EcLevel, QrCode};
use std::sync::Arc;

/// The width of the light border around the code, in modules (the code's small squares).
const QUIET_ZONE: usize = 4;

/// With fewer pixels than this for a module, a camera cannot read a code from a screen.
const MIN_MODULE_PIXELS: f32 = 2.0;

/// The code for `text`, or `None` if that is too long for one. The last code is cached.
fn code_for(ui: &Ui, text: &str) -> Option<Arc<QrCode>> {
    ui.data_mut(|data| {
        let (encoded, code) =
            data.get_temp_mut_or_default::<(String, Option<Arc<QrCode>>)>(Id::NULL);
        if encoded != text {
            *encoded = text.to_owned();
            *code = QrCode::with_error_correction_level(text, EcLevel::L)
                .ok()
                .map(Arc::new);
        }
        code.clone()
    })
}

/// Whether the code for `text` can be scanned if it is drawn `side` points wide.
pub fn can_be_scanned(ui: &Ui, side: f32, text: &str) -> bool {
    code_for(ui, text).is_some_and(|code| {
        side * ui.pixels_per_point() >= MIN_MODULE_PIXELS * (code.width() + 2 * QUIET_ZONE) as f32
    })
}

/// Draws the code for `text` into the square at the top left of `rect`.
pub fn qr_code(ui: &Ui, rect: Rect, text: &str) {
    let Some(code) = code_for(ui, text) else {
        return;
    };
    let side = rect.size().min_elem();
    let module_count = (code.width() + 2 * QUIET_ZONE) as f32;
    let pixels_per_point = ui.pixels_per_point();
    // A module is a whole number of pixels, or the modules of a small code would differ in size.
    let module_side = (side * pixels_per_point / module_count).floor().max(1.0) / pixels_per_point;
    let margin = Vec2::splat(side - module_side * module_count) / 2.0;
    let origin = ((rect.min + margin) * pixels_per_point).round() / pixels_per_point;
    // A mesh is used because it has no soft edges. Those would leave seams between the modules.
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(
        Rect::from_min_size(rect.min, vec2(side, side)),
        Color32::WHITE,
    );
    for (row, modules) in (QUIET_ZONE..).zip(code.to_colors().chunks(code.width())) {
        let mut column = QUIET_ZONE;
        for run in modules.chunk_by(PartialEq::eq) {
            let corner =
                |column: usize, row: usize| origin + vec2(column as f32, row as f32) * module_side;
            if run[0] == Color::Dark {
                let dark =
                    Rect::from_min_max(corner(column, row), corner(column + run.len(), row + 1));
                mesh.add_colored_rect(dark, Color32::BLACK);
            }
            column += run.len();
        }
    }
    ui.painter().add(mesh);
}
