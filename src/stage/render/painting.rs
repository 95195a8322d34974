//! Replaces each `Layer` among egui's shapes by a draw call, and makes the vertices for that call.

use super::pipeline::{DrawCall, Material, Vertices};
use super::shapes::ActQueries;
use super::vertices::RenderArea;
use crate::shell::engine::RenderQuality;
use crate::stage::layer::Layer;
use bevy::prelude::*;
use bevy_egui::render::EguiBevyPaintCallback;
use bevy_egui::{EguiContext, EguiFullOutput};

pub fn paint_layers(
    mut cameras: Query<(&mut EguiFullOutput, &mut EguiContext, &RenderQuality)>,
    acts: ActQueries,
    mut vertices: ResMut<Vertices>,
) -> Result {
    let vertices = &mut vertices.0;
    vertices.clear();
    for (mut output, mut context, &quality) in &mut cameras {
        let Some(output) = &mut output.0 else {
            continue;
        };
        let screen = context.get_mut().viewport_rect();
        let is_fine = quality == RenderQuality::Fine;
        for clipped in &mut output.shapes {
            let egui::Shape::Callback(callback) = &clipped.shape else {
                continue;
            };
            let Some(layer) = callback.callback.downcast_ref::<Layer>() else {
                continue;
            };
            let area = RenderArea::new(screen, clipped.clip_rect, output.pixels_per_point);
            let first = vertices.len() as u32;
            let material = match layer {
                Layer::Backdrop(backdrop) => {
                    vertices.extend(area.backdrop_vertices(backdrop));
                    Material::Backdrop { is_fine }
                }
                Layer::Shot(act) => {
                    area.add_shapes(acts.shapes(act, is_fine)?, vertices);
                    Material::Figure
                }
                Layer::Portrait(figure, rect) => {
                    let corner = Vec2::new(rect.left(), rect.top());
                    let shapes = figure
                        .portrait()
                        .iter()
                        .map(|shape| shape.scaled(rect.width()).moved(corner));
                    area.add_shapes(shapes, vertices);
                    Material::Figure
                }
            };
            let call = DrawCall {
                material,
                vertices: first..vertices.len() as u32,
            };
            clipped.shape = EguiBevyPaintCallback::new_paint_callback(screen, call).into();
        }
    }
    Ok(())
}
