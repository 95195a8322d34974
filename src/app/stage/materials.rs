//! Our three materials, and the shaders from `shaders/` that are built into the program.

use crate::app::canvas::colour;
use crate::ui::Lens;
use crate::ui::theme::Palette;
use bevy::asset::uuid_handle;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, BlendState, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;

/// Matches `Lens` in `shaders/lens.wgsl`.
#[derive(Clone, Copy, Default, PartialEq, ShaderType)]
pub struct LensUniform {
    clip_from_world: Mat4,
    world_from_clip: Mat4,
    bounds: Vec4,
    lit: Vec4,
    eye: Vec4,
    background: Vec4,
    floor: Vec4,
}

impl LensUniform {
    pub fn new(lens: &Lens, screen: egui::Vec2, palette: &Palette) -> Self {
        let scale = Vec3::new(2.0 / screen.x, -2.0 / screen.y, 1.0);
        let clip_from_screen = Mat4::from_translation(Vec3::new(-1.0, 1.0, 0.0)) * Mat4::from_scale(scale);
        let clip_from_world = clip_from_screen * lens.screen_from_world;
        let in_clip = |rect: egui::Rect| {
            Vec4::new(rect.left(), rect.top(), rect.right(), rect.bottom()) * scale.xyxy()
                + Vec4::new(-1.0, 1.0, -1.0, 1.0)
        };
        let [background, floor] = [palette.background, palette.floor].map(|own| colour(own).to_linear().to_vec4());
        Self {
            clip_from_world,
            world_from_clip: clip_from_world.as_dmat4().inverse().as_mat4(),
            bounds: in_clip(lens.rect),
            lit: in_clip(lens.lit()),
            eye: lens.eye.extend(1.0),
            background,
            floor,
        }
    }
}

macro_rules! material {
    ($name:ident, $file:literal, $uuid:literal, $alpha:expr) => {
        #[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
        pub struct $name {
            #[uniform(0)]
            pub lens: LensUniform,
        }

        impl $name {
            const SHADER: Handle<Shader> = uuid_handle!($uuid);

            fn plugin(app: &mut App) {
                let source = concat!(
                    include_str!("../../../shaders/lens.wgsl"),
                    include_str!(concat!("../../../shaders/", $file))
                );
                let shader = Shader::from_wgsl(source, $file);
                // Only handles with a generation can be refused, and this one has a UUID.
                let _ = app.world_mut().resource_mut::<Assets<Shader>>().insert(&Self::SHADER, shader);
                app.add_plugins(MaterialPlugin::<Self>::default());
            }
        }

        impl Material for $name {
            fn vertex_shader() -> ShaderRef {
                Self::SHADER.into()
            }

            fn fragment_shader() -> ShaderRef {
                Self::SHADER.into()
            }

            fn alpha_mode(&self) -> AlphaMode {
                $alpha
            }

            fn specialize(
                _: &MaterialPipeline,
                pipeline: &mut RenderPipelineDescriptor,
                _: &MeshVertexBufferLayoutRef,
                _: MaterialPipelineKey<Self>,
            ) -> Result<(), SpecializedMeshPipelineError> {
                if $alpha != AlphaMode::Opaque {
                    blend(pipeline);
                }
                Ok(())
            }

            fn enable_prepass() -> bool {
                false
            }

            fn enable_shadows() -> bool {
                false
            }
        }
    };
}

material!(Solid, "solid.wgsl", "5d1c0a52-7b0e-4c55-9a51-915612000001", AlphaMode::Opaque);
material!(Backdrop, "backdrop.wgsl", "5d1c0a52-7b0e-4c55-9a51-915612000002", AlphaMode::Opaque);
material!(Glow, "glow.wgsl", "5d1c0a52-7b0e-4c55-9a51-915612000003", AlphaMode::Mask(0.0));

/// Masked materials are drawn last in the opaque pass. Blending there saves the transparent pass,
/// and with one such mesh for each figure there is nothing to sort.
fn blend(pipeline: &mut RenderPipelineDescriptor) {
    for target in pipeline.fragment.iter_mut().flat_map(|fragment| &mut fragment.targets).flatten() {
        target.blend = Some(BlendState::ALPHA_BLENDING);
    }
    if let Some(depth) = &mut pipeline.depth_stencil {
        depth.depth_write_enabled = Some(false);
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins((Solid::plugin, Backdrop::plugin, Glow::plugin));
}
