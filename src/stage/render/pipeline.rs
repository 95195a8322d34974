//! Draws the stage's vertices within egui's own pass, with the shaders from `shaders/`.

use super::vertices::Vertex;
use bevy::asset::uuid_handle;
use bevy::mesh::VertexBufferLayout;
use bevy::prelude::*;
use bevy::render::render_phase::TrackedRenderPass;
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::sync_world::RenderEntity;
use bevy::render::{Extract, Render, RenderApp, RenderSystems};
use bevy_egui::render::{EguiBevyPaintCallbackImpl, EguiPipelineKey};
use std::collections::HashMap;
use std::ops::Range;

const FIGURE_SHADER: Handle<Shader> = uuid_handle!("6d0f4c1e-58a7-4b0c-9b55-2f6d7a1c9e01");
const BACKDROP_SHADER: Handle<Shader> = uuid_handle!("6d0f4c1e-58a7-4b0c-9b55-2f6d7a1c9e02");

/// The vertices of this frame's layers, for all cameras.
#[derive(Resource, Default)]
pub struct Vertices(pub Vec<Vertex>);

/// Chooses the shader and the blending of a draw call.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Material {
    Figure,
    Backdrop { is_fine: bool },
}

/// The paint callback that draws one layer, which is a range of [`Vertices`].
pub struct DrawCall {
    pub material: Material,
    pub vertices: Range<u32>,
}

#[derive(Resource)]
struct GpuBuffers {
    vertices: RawBufferVec<Vertex>,
    pipelines: HashMap<(Material, TextureFormat), CachedRenderPipelineId>,
}

pub fn plugin(app: &mut App) {
    let sources = [
        (
            FIGURE_SHADER,
            Shader::from_wgsl(include_str!("../../../shaders/figure.wgsl"), "figure.wgsl"),
        ),
        (
            BACKDROP_SHADER,
            Shader::from_wgsl(
                include_str!("../../../shaders/backdrop.wgsl"),
                "backdrop.wgsl",
            ),
        ),
    ];
    for (handle, shader) in sources {
        // Only handles with a generation can be refused, and these have a UUID.
        let _ = app
            .world_mut()
            .resource_mut::<Assets<Shader>>()
            .insert(&handle, shader);
    }
    app.init_resource::<Vertices>();
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else {
        return;
    };
    render_app.insert_resource(GpuBuffers {
        vertices: RawBufferVec::new(BufferUsages::VERTEX),
        pipelines: default(),
    });
    render_app
        .add_systems(ExtractSchedule, extract_vertices)
        .add_systems(
            Render,
            upload_vertices.in_set(RenderSystems::PrepareResources),
        );
}

fn extract_vertices(vertices: Extract<Res<Vertices>>, mut buffers: ResMut<GpuBuffers>) {
    buffers.vertices.values_mut().clone_from(&vertices.0);
}

fn upload_vertices(
    mut buffers: ResMut<GpuBuffers>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    let capacity = buffers.vertices.len().next_power_of_two();
    buffers.vertices.reserve(capacity, &device);
    buffers.vertices.write_buffer(&device, &queue);
}

impl Material {
    fn pipeline_descriptor(self, format: TextureFormat) -> RenderPipelineDescriptor {
        // The backdrop is opaque, so it needs no blending.
        let (shader, blend) = match self {
            Self::Figure => (
                FIGURE_SHADER,
                Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            ),
            Self::Backdrop { .. } => (BACKDROP_SHADER, None),
        };
        let shader_defs = match self {
            Self::Backdrop { is_fine: true } => vec!["FINE".into()],
            _ => Vec::new(),
        };
        let layout = VertexBufferLayout::from_vertex_formats(
            VertexStepMode::Vertex,
            [VertexFormat::Float32x4; 6],
        );
        let targets = vec![Some(ColorTargetState {
            format,
            blend,
            write_mask: ColorWrites::ALL,
        })];
        RenderPipelineDescriptor {
            label: Some("stage".into()),
            vertex: VertexState {
                shader: shader.clone(),
                shader_defs: shader_defs.clone(),
                entry_point: Some("vertex".into()),
                buffers: vec![layout],
            },
            fragment: Some(FragmentState {
                shader,
                shader_defs,
                entry_point: Some("fragment".into()),
                targets,
            }),
            ..default()
        }
    }
}

impl EguiBevyPaintCallbackImpl for DrawCall {
    fn update(
        &self,
        _: egui::PaintCallbackInfo,
        _: RenderEntity,
        key: EguiPipelineKey,
        world: &mut World,
    ) {
        world.resource_scope(|world, mut buffers: Mut<GpuBuffers>| {
            let queue = || {
                world
                    .resource::<PipelineCache>()
                    .queue_render_pipeline(self.material.pipeline_descriptor(key.target_format))
            };
            buffers
                .pipelines
                .entry((self.material, key.target_format))
                .or_insert_with(queue);
        });
    }

    fn render<'pass>(
        &self,
        _: egui::PaintCallbackInfo,
        pass: &mut TrackedRenderPass<'pass>,
        _: RenderEntity,
        key: EguiPipelineKey,
        world: &'pass World,
    ) {
        let buffers = world.resource::<GpuBuffers>();
        let id = buffers.pipelines.get(&(self.material, key.target_format));
        let pipeline = id.and_then(|&id| world.resource::<PipelineCache>().get_render_pipeline(id));
        if let Some(pipeline) = pipeline
            && let Some(buffer) = buffers.vertices.buffer()
            && !self.vertices.is_empty()
        {
            pass.set_render_pipeline(pipeline);
            pass.set_vertex_buffer(0, buffer.slice(..));
            pass.draw(self.vertices.clone(), 0..1);
        }
    }
}
