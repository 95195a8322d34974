//! One frame of a clip or of the camera, as a texture.

use egui::{Color32, Mesh, Painter, Pos2, Rangef, Rect, TextureId, Vec2, vec2};

#[derive(Clone, Copy)]
pub struct Still {
    pub texture: TextureId,
    pub size: Vec2,
    pub seconds: f64,
}

impl Still {
    /// As large as fits into `room`, of which only the `needed` shares of its width must. Returns where all of it would be.
    pub fn paint(&self, painter: &Painter, room: Rect, needed: Rangef) -> Rect {
        let size = self.size * (room.size() / (self.size * vec2(needed.span(), 1.0))).min_elem();
        let spare = (size.x - room.width()).max(0.0) / 2.0;
        let whole = Rect::from_center_size(
            room.center() + Vec2::X * ((0.5 - needed.center()) * size.x).clamp(-spare, spare),
            size,
        );
        let (shown, mut mesh) = (whole.intersect(room), Mesh::with_texture(self.texture));
        let place = |at: Pos2| ((at - whole.min) / size).to_pos2();
        mesh.add_rect_with_uv(shown, Rect::from_min_max(place(shown.min), place(shown.max)), Color32::WHITE);
        painter.add(mesh);
        whole
    }
}
