//! Bevy and egui, as we set them up.

use super::canvas::ScreenOutput;
use crate::performance::VisiblePerformances;

use crate::widgets::theme;

use crate::widgets::missing_glyphs::{GlyphSource, MissingGlyphs};
use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetEventSystems;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::render_resource::{CachedPipeline, PipelineCache, PipelineDescriptor};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::winit::WinitSettings;
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiManagedTextures, EguiPlugin, EguiPostUpdateSet, PrimaryEguiContext,
};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// How well a camera draws the stage.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub enum RenderQuality {
    #[default]
    Fast,
    /// With soft shadows.
    Fine,
}

/// Whether shaders are still being compiled, so that the picture lacks something.
#[derive(Resource, Clone, Default)]
pub struct ShaderCompilation(Arc<AtomicBool>);

impl ShaderCompilation {
    pub fn is_under_way(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

pub fn draw_into_the_window(app: &mut App) {
    // In focus or not, until `effort` finds that the window may rest.
    app.insert_resource(WinitSettings::continuous());
    // It would date a frame by the end of the one before. After a rest, a tap would then seem to last as long
    // as the rest did, and be no tap.
    app.world_mut().remove_resource::<bevy::time::TimeReceiver>();
    app.world_mut().spawn((camera(RenderQuality::Fast), PrimaryEguiContext));
}

/// One for each window. It only provides the pass in which egui and the stage are drawn.
pub fn camera(quality: RenderQuality) -> impl Bundle {
    (
        Name::new("Camera"),
        Camera2d,
        Msaa::Off,
        quality,
        Tonemapping::None,
        DebandDither::Disabled,
        VisiblePerformances::default(),
        ScreenOutput::default(),
    )
}

/// A desktop window of the usual size.
#[cfg(not(target_family = "wasm"))]
pub fn plain_window() -> Window {
    Window {
        name: Some("siteswap-rummy".to_owned()),
        resolution: (theme::SCREEN.x as u32, theme::SCREEN.y as u32).into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 270.0, ..default() },
        ..default()
    }
}

pub fn plugins() -> PluginGroupBuilder {
    DefaultPlugins.set(LogPlugin {
        level: bevy::log::Level::ERROR,
        filter: "wgpu_hal=off,bevy_winit=off".to_owned(),
        ..default()
    })
}

/// To be called after [`plugins`] are added. `glyphs` has the letters that our fonts lack.
pub fn set_up(app: &mut App, glyphs: GlyphSource) {
    let compiling = ShaderCompilation::default();
    if let Some(render_app) = app.insert_resource(compiling.clone()).get_sub_app_mut(RenderApp) {
        let look = move |pipelines: Res<PipelineCache>| {
            // On WebGL2, one of Bevy's compute pipelines waits for its shader for ever.
            let is_for_drawing = |pipeline: &CachedPipeline| {
                matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_))
            };
            let mut waiting = pipelines.waiting_pipelines().filter_map(|id| pipelines.pipelines().nth(id));
            compiling.0.store(waiting.any(is_for_drawing), Ordering::Relaxed)
        };
        render_app.add_systems(Render, look.in_set(RenderSystems::Cleanup));
    }

    // We have few textures, so one bind group for each is enough. It also works the same way on WebGL2.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });

    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    // Otherwise new letters may reach the graphics card a frame after the text that needs them.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    // At once: a second window's camera draws in the very frame in which it is made.
    let whole_text = MissingGlyphs::new(glyphs);
    app.add_observer(move |added: On<Add, EguiContext>, mut contexts: Query<&mut EguiContext>| {
        if let Ok(mut context) = contexts.get_mut(added.entity) {
            context.get_mut().set_fonts(theme::fonts());
            context.get_mut().add_plugin(whole_text.clone());
            context.get_mut().options_mut(|options| options.zoom_with_keyboard = false);
        }
    });
    // bevy_egui would keep a camera's font atlas for ever.
    app.add_observer(|gone: On<Remove, EguiContext>, atlases: Option<ResMut<EguiManagedTextures>>| {
        atlases.into_iter().for_each(|mut atlases| atlases.0.retain(|(camera, _), _| *camera != gone.entity));
    });
}

/// With so few entities, handing systems to other threads takes longer than running them. Call it when all
/// plugins are added.
pub fn run_single_threaded(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
