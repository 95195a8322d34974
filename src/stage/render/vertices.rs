//! Turns shapes and backdrops into the vertices that the shaders take. All that a pixel needs comes
//! with its vertices, so a whole figure is one draw call without uniforms.

use crate::figure::EDGE_WIDTH;
use crate::figure::Shape;
use crate::stage::colours;
use crate::stage::layer::Backdrop;
use bevy::math::{Rect, Vec2, Vec3};
use egui::emath::GuiRounding;

/// The layout of a vertex, which matches `Vertex` in both shaders.
pub type Vertex = [[f32; 4]; 6];

/// The corners of a quad, in the order in which they make two triangles.
const TWO_TRIANGLES: [usize; 6] = [0, 1, 2, 0, 2, 3];

/// The distance from one fold of the backdrop's cloth to the next, in points.
const FOLD_WIDTH: f32 = 74.0;
/// This many folds pass by while the camera orbits by one radian.
const FOLDS_PER_RADIAN: f32 = 5.0;
/// The backdrop's shader measures the distance below the horizon in units of this many points.
const HORIZON_UNIT: f32 = 60.0;

fn shader_colour(colour: egui::Color32) -> Vec3 {
    colours::from_egui(colour).light
}

/// The render target and the part of it that may be drawn into, in pixels.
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
            visible: Rect {
                min: pixels(clip.min),
                max: pixels(clip.max),
            },
            pixels_per_point,
        }
    }

    fn to_clip_space(&self, pixel: Vec2) -> Vec2 {
        (2.0 * pixel / self.size - 1.0) * Vec2::new(1.0, -1.0)
    }

    /// Appends a quad for each shape that is at least partly visible.
    pub fn add_shapes(&self, shapes: impl IntoIterator<Item = Shape>, vertices: &mut Vec<Vertex>) {
        for shape in shapes
            .into_iter()
            .map(|shape| shape.scaled(self.pixels_per_point))
        {
            let corners = shape.corners();
            let bounds = corners
                .into_iter()
                .fold(Rect::EMPTY, |bounds, corner| bounds.union_point(corner));
            if bounds.intersect(self.visible).is_empty() {
                continue;
            }
            let contour = shape.contour;
            let mask = shape.mask.unwrap_or(contour);
            let key_light = shape.key_light();
            let sharpness = 1.0 / (EDGE_WIDTH + contour.blur);
            // The sign says which side of the mask is painted, and zero says that there is no mask.
            let mask_sharpness = match shape.mask {
                None => 0.0,
                Some(mask) if shape.is_hole => -1.0 / (EDGE_WIDTH + mask.blur),
                Some(mask) => 1.0 / (EDGE_WIDTH + mask.blur),
            };
            let corners = corners.map(|corner| {
                let clip = self.to_clip_space(corner);
                let in_contour = contour.local_point(corner);
                let in_mask = mask.local_point(corner);
                [
                    [clip.x, clip.y, sharpness, mask_sharpness],
                    [in_contour.x, in_contour.y, in_mask.x, in_mask.y],
                    contour.shader_parameters(),
                    mask.shader_parameters(),
                    shape.colour.light.extend(shape.colour.opacity).into(),
                    [key_light.x, key_light.y, shape.roundness, shape.gloss],
                ]
            });
            vertices.extend(TWO_TRIANGLES.map(|corner| corners[corner]));
        }
    }

    pub fn backdrop_vertices(
        &self,
        &Backdrop {
            rect,
            corner_radius,
            spot,
            palette,
        }: &Backdrop,
    ) -> [Vertex; 6] {
        let pixels_per_point = self.pixels_per_point;
        let rect = rect.round_to_pixels(pixels_per_point);
        let [shade, lit] = palette.backdrop.map(shader_colour);
        let beam = shader_colour(palette.beam);
        let page = shader_colour(palette.background);
        // The panel's edges run straight this far from its middle, before the corners begin.
        let straight = (rect.size() / 2.0 - egui::Vec2::splat(corner_radius)) * pixels_per_point;
        let corners = [
            rect.left_top(),
            rect.right_top(),
            rect.right_bottom(),
            rect.left_bottom(),
        ]
        .map(|corner| {
            let clip = self.to_clip_space(Vec2::new(corner.x, corner.y) * pixels_per_point);
            let in_panel = (corner - rect.center()) * pixels_per_point;
            let in_spot = (corner - spot.centre) / spot.radii;
            let fold = (corner.x - rect.center().x) / FOLD_WIDTH - FOLDS_PER_RADIAN * spot.yaw;
            [
                [clip.x, clip.y, in_panel.x, in_panel.y],
                [
                    in_spot.x,
                    in_spot.y,
                    fold,
                    (corner.y - spot.horizon) / HORIZON_UNIT,
                ],
                shade.extend(straight.x).into(),
                lit.extend(straight.y).into(),
                beam.extend(0.0).into(),
                page.extend(corner_radius * pixels_per_point).into(),
            ]
        });
        TWO_TRIANGLES.map(|corner| corners[corner])
    }
}
