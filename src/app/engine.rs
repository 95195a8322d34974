//! Starting Bevy, with or without a window, and saying why when that fails.

use crate::cli::Failure;
use crate::text::{Lang, tr};
use crate::ui::theme;
use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::LogPlugin;
use bevy::pbr::PbrPlugin;
use bevy::prelude::*;
use bevy::render::batching::gpu_preprocessing::{GpuPreprocessingMode, GpuPreprocessingSupport};
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::view::NoIndirectDrawing;
use bevy::render::{RenderApp, RenderPlugin, RenderStartup, init_gpu_resource};
use bevy::window::{ExitCondition, OnMonitor, WindowMode, WindowResizeConstraints};
use bevy::winit::{WinitPlugin, WinitSettings};
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiPlugin, PrimaryEguiContext};
use std::panic::{self, AssertUnwindSafe};

pub const FULLSCREEN: WindowMode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);

pub fn plain_window() -> Window {
    Window {
        name: Some("siteswap-rummy".to_owned()),
        resolution: (theme::SCREEN.x as u32, theme::SCREEN.y as u32).into(),
        resize_constraints: WindowResizeConstraints { min_width: 480.0, min_height: 270.0, ..default() },
        ..default()
    }
}

pub fn with_window(lang: Lang, fullscreen: bool) -> Result<App, Failure> {
    let window = Window {
        title: tr!(lang, "game-name"),
        mode: if fullscreen {
            WindowMode::BorderlessFullscreen(MonitorSelection::Primary)
        } else {
            WindowMode::Windowed
        },
        ..plain_window()
    };
    let mut app = start(
        lang,
        plugins().set(WindowPlugin {
            primary_window: Some(window),
            exit_condition: ExitCondition::OnPrimaryClosed,
            ..default()
        }),
    )?;
    // In focus or not, until `effort` finds that the window may rest.
    app.insert_resource(WinitSettings::continuous());
    // Bevy closes the windows that it knows to be on a monitor when that is unplugged.
    app.add_observer(|added: On<Add, OnMonitor>, mut commands: Commands| {
        commands.entity(added.entity).try_remove::<OnMonitor>();
    });
    app.world_mut().spawn((camera(Msaa::Off), PrimaryEguiContext));
    Ok(app)
}

/// The caller finishes the app, and calls `update` for each frame.
pub fn without_window(lang: Lang) -> Result<App, Failure> {
    let plugins = plugins()
        .set(WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<WinitPlugin>()
        .disable::<PipelinedRenderingPlugin>();
    start(lang, plugins)
}

pub fn run(mut app: App, lang: Lang) -> Result<(), Failure> {
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(code) => Err(tr!(lang, "error-graphics", cause = format!("status {code}")).into()),
    }
}

/// One for each window. Our shaders bring their own projection, so it only provides the render pass.
pub fn camera(msaa: Msaa) -> impl Bundle {
    (
        Name::new("Camera"),
        Camera3d::default(),
        msaa,
        Tonemapping::None,
        DebandDither::Disabled,
        NoIndirectDrawing,
        super::stage::Shots::default(),
    )
}

fn plugins() -> PluginGroupBuilder {
    DefaultPlugins
        .set(LogPlugin {
            level: bevy::log::Level::ERROR,
            filter: "wgpu_hal=off,bevy_winit=off".to_owned(),
            ..default()
        })
        .set(PbrPlugin { add_default_deferred_lighting_plugin: false, ..default() })
        .disable::<TerminalCtrlCHandlerPlugin>()
}

/// Bevy reports a missing screen or driver only by panicking, so that is caught here.
fn start(lang: Lang, plugins: PluginGroupBuilder) -> Result<App, Failure> {
    let mut app = App::new();
    app.set_error_handler(bevy::ecs::error::error);
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(usual_hook);
    if let Err(payload) = started {
        let cause = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        return Err(Failure(match cause.unwrap_or_default() {
            cause if cause.contains("event loop") && !cause.contains("LibraryOpen") => tr!(lang, "error-no-screen"),
            cause if cause.contains("find a GPU") || cause.contains("wgpu surface") => tr!(lang, "error-no-driver"),
            cause => tr!(lang, "error-graphics", cause = cause.trim_end_matches('.')),
        }));
    }
    prepare_meshes_on_the_cpu(&mut app);
    // Texture arrays are slow in software, and we have one texture.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    let interface = Shader::from_wgsl(include_str!("../../shaders/interface.wgsl"), "interface.wgsl");
    let replaced =
        app.world_mut().resource_mut::<Assets<Shader>>().insert(&bevy_egui::render::EGUI_SHADER_HANDLE, interface);
    replaced.map_err(|error| tr!(lang, "error-graphics", cause = error.to_string()))?;
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    // At once: a second window's camera draws in the very frame in which it is made.
    app.add_observer(|added: On<Add, EguiContext>, mut contexts: Query<&mut EguiContext>| {
        if let Ok(mut context) = contexts.get_mut(added.entity) {
            context.get_mut().set_fonts(theme::fonts());
            context.get_mut().options_mut(|options| options.zoom_with_keyboard = false);
        }
    });
    Ok(app)
}

/// With so few entities, handing systems to other threads takes longer than running them. Drawing
/// still has a thread of its own. Call it when all plugins are added.
pub fn run_systems_in_line(app: &mut App) {
    for world in app.sub_apps_mut().iter_mut().map(SubApp::world_mut) {
        for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// A few dozen meshes do not repay compute passes, least of all in software. This is the path that
/// Bevy itself takes on graphics cards without compute shaders.
fn prepare_meshes_on_the_cpu(app: &mut App) {
    let none = || GpuPreprocessingSupport { max_supported_mode: GpuPreprocessingMode::None };
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        // Bevy reads it while finishing its plugins, and works it out anew when rendering starts.
        render_app.insert_resource(none());
        let insist = move |mut commands: Commands| commands.insert_resource(none());
        render_app.add_systems(RenderStartup, insist.after(init_gpu_resource::<GpuPreprocessingSupport>));
    }
}
