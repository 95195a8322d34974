//! A QR code, dark on light in both themes, as cameras expect it.

use egui::{Color32, Id, Mesh, Rect, Ui, Vec2, vec2};
use qrcode::{Color, EcLevel, QrCode};
use std::sync::Arc;

/// Light modules around the code.
const QUIET_ZONE: usize = 4;

/// Fills the square at the top left of `rect`.
pub fn qr_code(ui: &Ui, rect: Rect, text: &str) {
    let code = ui.data_mut(|data| {
        let (encoded, code) = data.get_temp_mut_or_default::<(String, Option<Arc<QrCode>>)>(Id::NULL);
        if encoded != text {
            (*encoded, *code) =
                (text.to_owned(), QrCode::with_error_correction_level(text, EcLevel::L).ok().map(Arc::new));
        }
        code.clone()
    });
    let Some(code) = code else { return };
    let side = rect.size().min_elem();
    // Of whole pixels, or the modules of a small code would differ in size.
    let (modules, pixels) = ((code.width() + 2 * QUIET_ZONE) as f32, ui.pixels_per_point());
    let module = (side * pixels / modules).floor().max(1.0) / pixels;
    let origin = ((rect.min + Vec2::splat(side - module * modules) / 2.0) * pixels).round() / pixels;
    // A mesh has no soft edges, which would leave seams between the modules.
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(Rect::from_min_size(rect.min, vec2(side, side)), Color32::WHITE);
    for (row, modules) in (QUIET_ZONE..).zip(code.to_colors().chunks(code.width())) {
        let mut column = QUIET_ZONE;
        for run in modules.chunk_by(PartialEq::eq) {
            let corner = |column: usize, row: usize| origin + vec2(column as f32, row as f32) * module;
            if run[0] == Color::Dark {
                let dark = Rect::from_min_max(corner(column, row), corner(column + run.len(), row + 1));
                mesh.add_colored_rect(dark, Color32::BLACK);
            }
            column += run.len();
        }
    }
    ui.painter().add(mesh);
}
