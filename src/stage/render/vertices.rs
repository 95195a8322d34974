//! Shapes and backdrops as the shaders take them. All that a pixel needs comes with its vertices, so a whole
//! figure is one draw call without uniforms.

use super::shapes;
use crate::figure::Shape;
use crate::stage::layer::Backdrop;
use bevy::math::{Rect, Vec2, Vec3};

/// Matches `Vertex` in both shaders.
pub type Vertex = [[f32; 4]; 6];

const TWO_TRIANGLES: [usize; 6] = [0, 1, 2, 0, 2, 3];
/// From one fold of the curtain to the next, in points.
const FOLD: f32 = 74.0;

fn light(colour: egui::Color32) -> Vec3 {
    shapes::colour(colour).light
}

/// What is being drawn into, in pixels.
pub struct RenderArea {
    size: Vec2,
    visible: Rect,
    pixels_per_point: f32,
}

impl RenderArea {
    pub fn new(screen: egui::Rect, clip: egui::Rect, pixels_per_point: f32) -> Self {
        let pixels = |point: egui::Pos2| (Vec2::new(point.x, point.y) * pixels_per_point).round();
        Self {
            size: pixels(screen.max),
            visible: Rect { min: pixels(clip.min), max: pixels(clip.max) },
            pixels_per_point,
        }
    }

    fn clip(&self, pixel: Vec2) -> Vec2 {
        (2.0 * pixel / self.size - 1.0) * Vec2::new(1.0, -1.0)
    }

    pub fn shapes(&self, shapes: impl IntoIterator<Item = Shape>, vertices: &mut Vec<Vertex>) {
        for shape in shapes.into_iter().map(|shape| shape.scaled(self.pixels_per_point)) {
            let (corners, Shape { form, colour, .. }) = (shape.corners(), shape);
            let bounds = corners.into_iter().fold(Rect::EMPTY, |bounds, corner| bounds.union_point(corner));
            if bounds.intersect(self.visible).is_empty() {
                continue;
            }
            let (mask, key) = (shape.mask.unwrap_or(form), shape.key());
            // The sign says which side of the mask is painted, and zero that there is none.
            let masking = shape.mask.map_or(0.0, |mask| if shape.is_hole { -1.0 } else { 1.0 } / (1.4 + mask.blur));
            let corners = corners.map(|corner| {
                let (clip, own, masked) = (self.clip(corner), form.own(corner), mask.own(corner));
                [
                    [clip.x, clip.y, 1.0 / (1.4 + form.blur), masking],
                    [own.x, own.y, masked.x, masked.y],
                    form.measures(),
                    mask.measures(),
                    colour.light.extend(colour.opacity).into(),
                    [key.x, key.y, shape.roundness, shape.gloss],
                ]
            });
            vertices.extend(TWO_TRIANGLES.map(|corner| corners[corner]));
        }
    }

    pub fn backdrop(&self, &Backdrop { rect, corner_radius, spot, palette }: &Backdrop) -> [Vertex; 6] {
        use egui::emath::GuiRounding;
        let (rect, pixels) = (rect.round_to_pixels(self.pixels_per_point), self.pixels_per_point);
        let ([shade, lit], beam, page) = (palette.curtain.map(light), light(palette.beam), light(palette.background));
        let straight = (rect.size() / 2.0 - egui::Vec2::splat(corner_radius)) * pixels;
        let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()].map(|corner| {
            let clip = self.clip(Vec2::new(corner.x, corner.y) * pixels);
            let (in_panel, in_spot) = ((corner - rect.center()) * pixels, (corner - spot.centre) / spot.radii);
            let fold = (corner.x - rect.center().x) / FOLD - 5.0 * spot.yaw;
            [
                [clip.x, clip.y, in_panel.x, in_panel.y],
                [in_spot.x, in_spot.y, fold, (corner.y - spot.horizon) / 60.0],
                shade.extend(straight.x).into(),
                lit.extend(straight.y).into(),
                beam.extend(0.0).into(),
                page.extend(corner_radius * pixels).into(),
            ]
        });
        TWO_TRIANGLES.map(|corner| corners[corner])
    }
}
