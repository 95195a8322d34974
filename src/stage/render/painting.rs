//! Turns each layer that a screen has left among egui's shapes into vertices, and a call that draws them.

use super::pipeline::{DrawCall, Material, Vertices};
use super::retouch::{Canvas, Retouch};
use super::shapes::ShotSources;
use super::vertices::{RenderArea, Vertex};
use crate::figure::Shape;
use crate::shell::canvas::colour;
use crate::shell::engine::ShaderCompilation;
use crate::stage::layer::Layer;
use bevy::prelude::*;
use bevy_egui::render::EguiBevyPaintCallback;
use bevy_egui::{EguiContext, EguiFullOutput};
use egui::epaint::ClippedShape;

/// How well a camera draws.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub enum RenderQuality {
    #[default]
    Fast,
    Fine,
}

/// One camera's frame.
struct Frame {
    canvas: Canvas,
    is_fine: bool,
    /// With what each covers.
    shapes: Vec<(egui::Rect, ClippedShape)>,
    /// For each of those that is a shot or a portrait.
    figures: Vec<Vec<Shape>>,
}

type Painted<'a> =
    (&'a mut EguiFullOutput, &'a mut EguiContext, &'a RenderQuality, &'a mut Camera, Option<&'a mut Retouch>);

pub fn paint(
    mut cameras: Query<Painted>,
    scenery: ShotSources,
    mut vertices: ResMut<Vertices>,
    (time, compiling): (Res<Time<Real>>, Res<ShaderCompilation>),
) -> Result {
    vertices.0.clear();
    // Cameras draw into a common pool of pictures, so only a lone one is sure to find its own again.
    let keeps_its_picture = cameras.count() == 1 && !compiling.is_under_way();
    for (mut output, mut context, &fineness, mut camera, retouch) in &mut cameras {
        let (Some(output), context) = (&mut output.0, context.get_mut()) else { continue };
        let canvas = Canvas {
            screen: context.viewport_rect(),
            pixels_per_point: output.pixels_per_point,
            background: context.global_style().visuals.panel_fill,
        };
        let frame = Frame::new(std::mem::take(&mut output.shapes), canvas, fineness == RenderQuality::Fine, &scenery)?;
        let patches = retouch.and_then(|mut retouch| {
            let patches = retouch.patches(&frame.shapes, canvas, time.elapsed_secs_f64());
            if !keeps_its_picture {
                retouch.forget();
            }
            let patches = patches.filter(|_| keeps_its_picture);
            camera.clear_color = if patches.is_some() {
                ClearColorConfig::None
            } else {
                ClearColorConfig::Custom(colour(canvas.background))
            };
            patches
        });
        for &patch in patches.as_deref().unwrap_or(&[canvas.screen]) {
            frame.draw(patch, patches.is_some(), &mut output.shapes, &mut vertices.0);
        }
    }
    Ok(())
}

fn layer(clipped: &ClippedShape) -> Option<&Layer> {
    let egui::Shape::Callback(callback) = &clipped.shape else { return None };
    callback.callback.downcast_ref()
}

impl Frame {
    fn new(shapes: Vec<ClippedShape>, canvas: Canvas, is_fine: bool, scenery: &ShotSources) -> Result<Self> {
        let mut frame = Self {
            canvas,
            is_fine,
            shapes: Vec::with_capacity(shapes.len()),
            figures: Vec::with_capacity(shapes.len()),
        };
        for clipped in shapes {
            let (mut covered, mut figure) = (clipped.shape.visual_bounding_rect(), Vec::new());
            if let Some(Layer::Shot(shot)) = layer(&clipped) {
                figure = scenery.shapes(shot, is_fine)?;
                let bounds = figure.iter().map(|shape| {
                    egui::Rect::from_points(&shape.corners().map(|corner| egui::pos2(corner.x, corner.y)))
                });
                covered = bounds
                    .filter(|bounds| bounds.intersects(clipped.clip_rect))
                    .fold(egui::Rect::NOTHING, egui::Rect::union);
            }
            frame.shapes.push((covered.intersect(clipped.clip_rect), clipped));
            frame.figures.push(figure);
        }
        Ok(frame)
    }

    /// All that lies in `patch`, which first `needs_wiping` if the last picture is still there.
    fn draw(&self, patch: egui::Rect, needs_wiping: bool, output: &mut Vec<ClippedShape>, vertices: &mut Vec<Vertex>) {
        let Canvas { screen, pixels_per_point, background } = self.canvas;
        let mut call = |clip_rect, material, make: &dyn Fn(&RenderArea, &mut Vec<Vertex>)| {
            let first = vertices.len() as u32;
            make(&RenderArea::new(screen, clip_rect, pixels_per_point), vertices);
            let draw = DrawCall { material, vertices: first..vertices.len() as u32 };
            ClippedShape { clip_rect, shape: EguiBevyPaintCallback::new_paint_callback(screen, draw).into() }
        };
        let hides_the_page = |(covered, clipped): &(egui::Rect, ClippedShape)| {
            matches!(layer(clipped), Some(Layer::Backdrop(_))) && covered.contains_rect(patch)
        };
        if needs_wiping && !self.shapes.iter().any(hides_the_page) {
            output.push(call(patch, Material::Page, &|target, vertices| vertices.extend(target.page(background))));
        }
        for ((_, clipped), figure) in
            self.shapes.iter().zip(&self.figures).filter(|((covered, _), _)| covered.expand(1.0).intersects(patch))
        {
            let clip_rect = clipped.clip_rect.intersect(patch);
            output.push(match layer(clipped) {
                None => ClippedShape { clip_rect, shape: clipped.shape.clone() },
                Some(Layer::Backdrop(backdrop)) => {
                    call(clip_rect, Material::Backdrop { is_fine: self.is_fine }, &|target, vertices| {
                        vertices.extend(target.backdrop(backdrop))
                    })
                }
                Some(Layer::Shot(_)) => call(clip_rect, Material::Figure, &|target, vertices| {
                    target.shapes(figure.iter().copied(), vertices)
                }),
                Some(Layer::Portrait(figure, rect)) => {
                    let placed = |shape: &Shape| shape.scaled(rect.width()).moved(Vec2::new(rect.left(), rect.top()));
                    call(clip_rect, Material::Figure, &|target, vertices| {
                        target.shapes(figure.portrait().iter().map(placed), vertices)
                    })
                }
            });
        }
    }
}
