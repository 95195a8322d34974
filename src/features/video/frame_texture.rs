//! One frame of a clip or of the camera, as a texture that egui can paint.

use egui::{Color32, Mesh, Painter, Pos2, Rangef, Rect, TextureId, Vec2, vec2};

#[derive(Clone, Copy)]
pub struct FrameTexture {
    pub id: TextureId,
    pub size: Vec2,
    /// The frame's time in its video.
    pub seconds: f64,
}

impl FrameTexture {
    /// Paints the frame as large as fits into `rect`. Only the `needed` range of its width, given
    /// in fractions, has to fit; the rest may be cropped. Returns the rect of the uncropped frame.
    pub fn paint(&self, painter: &Painter, rect: Rect, needed: Rangef) -> Rect {
        let needed_size = self.size * vec2(needed.span(), 1.0);
        let size = self.size * (rect.size() / needed_size).min_elem();
        let max_shift = (size.x - rect.width()).max(0.0) / 2.0;
        let shift = ((0.5 - needed.center()) * size.x).clamp(-max_shift, max_shift);
        let whole = Rect::from_center_size(rect.center() + Vec2::X * shift, size);

        let visible = whole.intersect(rect);
        let uv = |point: Pos2| ((point - whole.min) / size).to_pos2();
        let mut mesh = Mesh::with_texture(self.id);
        mesh.add_rect_with_uv(
            visible,
            Rect::from_min_max(uv(visible.min), uv(visible.max)),
            Color32::WHITE,
        );
        painter.add(mesh);
        whole
    }
}
