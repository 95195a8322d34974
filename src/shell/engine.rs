//! The set-up of Bevy and egui: plugins, cameras, fonts and the default window.

use super::canvas::ScreenOutput;
use crate::performance::VisiblePerformances;
use crate::widgets::missing_glyphs::{GlyphSource, MissingGlyphs};
use crate::widgets::theme;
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
    EguiContext, EguiGlobalSettings, EguiManagedTextures, EguiPlugin, EguiPostUpdateSet,
    PrimaryEguiContext,
};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// How well a camera draws the stage.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub enum RenderQuality {
    #[default]
    Fast,
    /// The stage is drawn with soft shadows.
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

/// Spawns the camera of the main window, and sets up the event loop for it.
pub fn draw_into_the_window(app: &mut App) {
    // Frames run continuously, in focus or not, until `frame_pacing` lets the app sleep.
    app.insert_resource(WinitSettings::continuous());
    // With a `TimeReceiver`, Bevy dates a frame by the end of the one before. After the app has
    // slept, a tap would then seem to last as long as the sleep did, and would not count as a tap.
    app.world_mut()
        .remove_resource::<bevy::time::TimeReceiver>();
    app.world_mut()
        .spawn((camera(RenderQuality::Fast), PrimaryEguiContext));
}

/// Returns the components of a camera. Each window has one camera, which only provides the render
/// pass in which egui and the stage are drawn.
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

/// Returns a desktop window of the usual size.
#[cfg(not(target_family = "wasm"))]
pub fn plain_window() -> Window {
    Window {
        name: Some("siteswap-rummy".to_owned()),
        resolution: (theme::SCREEN.x as u32, theme::SCREEN.y as u32).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 270.0,
            ..default()
        },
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

/// Adds egui and the tracking of [`ShaderCompilation`]. Call it after [`plugins`] are added.
/// `glyphs` supplies the letters that the bundled fonts lack.
pub fn set_up(app: &mut App, glyphs: GlyphSource) {
    // The main world and the render world share this flag.
    let compilation = ShaderCompilation::default();
    app.insert_resource(compilation.clone());
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.insert_resource(compilation);
        render_app.add_systems(
            Render,
            track_shader_compilation.in_set(RenderSystems::Cleanup),
        );
    }

    // There are few textures, so one bind group for each is enough. It also works the same way on
    // WebGL2.
    app.add_plugins(EguiPlugin {
        bindless_mode_array_size: None,
    });

    app.world_mut()
        .resource_mut::<EguiGlobalSettings>()
        .auto_create_primary_context = false;
    // Without this order, new glyphs may reach the GPU a frame after the text that needs them.
    app.configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    );
    // An observer configures a new context at once, because a second window's camera draws in the
    // very frame in which it is spawned.
    let missing_glyphs = MissingGlyphs::new(glyphs);
    app.add_observer(
        move |added: On<Add, EguiContext>, mut contexts: Query<&mut EguiContext>| {
            if let Ok(mut context) = contexts.get_mut(added.entity) {
                configure_context(context.get_mut(), missing_glyphs.clone());
            }
        },
    );
    app.add_observer(free_font_atlas);
}

fn track_shader_compilation(pipelines: Res<PipelineCache>, compilation: Res<ShaderCompilation>) {
    // Only render pipelines count. On WebGL2, one of Bevy's compute pipelines waits for its shader
    // for ever.
    let is_render_pipeline = |pipeline: &CachedPipeline| {
        matches!(
            pipeline.descriptor,
            PipelineDescriptor::RenderPipelineDescriptor(_)
        )
    };
    let mut waiting = pipelines
        .waiting_pipelines()
        .filter_map(|id| pipelines.pipelines().nth(id));
    compilation
        .0
        .store(waiting.any(is_render_pipeline), Ordering::Relaxed);
}

fn configure_context(context: &egui::Context, missing_glyphs: MissingGlyphs) {
    context.set_fonts(theme::fonts());
    context.add_plugin(missing_glyphs);
    context.options_mut(|options| options.zoom_with_keyboard = false);
}

/// Frees the font atlas of a camera that is gone. bevy_egui would keep it for ever.
fn free_font_atlas(removed: On<Remove, EguiContext>, atlases: Option<ResMut<EguiManagedTextures>>) {
    if let Some(mut atlases) = atlases {
        atlases.0.retain(|(camera, _), _| *camera != removed.entity);
    }
}

/// Makes every schedule single-threaded. With so few entities, handing systems to other threads
/// takes longer than running them. Call it when all plugins are added.
pub fn run_single_threaded(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
