//! Starting Bevy on the desktop, with or without a window, and saying why when that fails.

use super::restart::{self, Interruption};
use crate::platform::launch::Failure;
use crate::shell::engine;
use crate::text::{Lang, tr};
use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{Backends, WgpuSettings};
use bevy::render::{RenderApp, RenderPlugin};
use bevy::window::{ExitCondition, OnMonitor, WindowMode};
use bevy::winit::WinitPlugin;
use std::panic::{self, AssertUnwindSafe};

/// Starts Bevy and egui with a window, but with none of the app's own plugins.
pub fn with_window(lang: Lang, fullscreen: bool) -> Result<App, Failure> {
    let window = Window {
        title: tr!(lang, "game-name"),
        mode: if fullscreen {
            WindowMode::BorderlessFullscreen(MonitorSelection::Primary)
        } else {
            WindowMode::Windowed
        },
        ..engine::plain_window()
    };
    let mut app = start(
        lang,
        engine::plugins().set(render_plugin()).set(WindowPlugin {
            primary_window: Some(window),
            exit_condition: ExitCondition::OnPrimaryClosed,
            ..default()
        }),
    )?;
    // When a monitor is unplugged, Bevy closes the windows that it knows to be on it. So it is not
    // allowed to know.
    app.add_observer(|added: On<Add, OnMonitor>, mut commands: Commands| {
        commands.entity(added.entity).try_remove::<OnMonitor>();
    });
    engine::draw_into_the_window(&mut app);
    Ok(app)
}

/// Starts Bevy without a window. The caller finishes the app, and calls `update` for each frame.
pub fn without_window(lang: Lang) -> Result<App, Failure> {
    let plugins = engine::plugins()
        .set(WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        })
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..render_plugin()
        })
        .disable::<WinitPlugin>()
        .disable::<PipelinedRenderingPlugin>();
    start(lang, plugins)
}

/// Whether only DirectX is tried at first. On Windows, some Vulkan drivers lose the device when the
/// window is minimised or the computer wakes.
fn tries_only_direct_x() -> bool {
    cfg!(windows) && Backends::from_env().is_none()
}

fn render_plugin() -> RenderPlugin {
    let mut settings = WgpuSettings::default();
    if tries_only_direct_x() {
        settings.backends = Some(Backends::DX12);
    }
    RenderPlugin {
        render_creation: settings.into(),
        ..default()
    }
}

/// Runs the app until it ends. If drawing has failed, the program may then be restarted.
pub fn run(mut app: App, lang: Lang) -> Result<(), Failure> {
    let interruption = app
        .world()
        .get_resource::<Interruption>()
        .cloned()
        .unwrap_or_default();
    let exit = app.run();
    interruption.restart_if_interrupted();
    match exit {
        AppExit::Success => Ok(()),
        AppExit::Error(code) => {
            Err(tr!(lang, "error-graphics", cause = format!("status {code}")).into())
        }
    }
}

/// Makes an app with these plugins. Bevy reports a missing screen or driver only by panicking, so
/// that panic is caught here.
fn start(lang: Lang, plugins: PluginGroupBuilder) -> Result<App, Failure> {
    let mut app = App::new();
    app.set_error_handler(bevy::ecs::error::error);
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(plugins.disable::<TerminalCtrlCHandlerPlugin>());
    }));
    panic::set_hook(usual_hook);
    if let Err(payload) = started {
        if tries_only_direct_x() {
            restart::replace_process(|command| command.env("WGPU_BACKEND", "vulkan"));
        }
        let cause = payload
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(payload.downcast_ref::<&str>().copied());
        return Err(explain_panic(cause.unwrap_or_default(), lang));
    }
    engine::set_up(&mut app, super::glyphs::find);
    Ok(app)
}

/// Turns the message of Bevy's panic at the start into one for the user.
fn explain_panic(cause: &str, lang: Lang) -> Failure {
    if cause.contains("event loop") && !cause.contains("LibraryOpen") {
        Failure(tr!(lang, "error-no-screen"))
    } else if cause.contains("find a GPU") || cause.contains("wgpu surface") {
        Failure(tr!(lang, "error-no-driver"))
    } else {
        Failure(tr!(
            lang,
            "error-graphics",
            cause = cause.trim_end_matches('.')
        ))
    }
}

/// Makes the schedules single-threaded. Call it when all plugins are added. Rendering still has a
/// thread of its own.
pub fn run_single_threaded(app: &mut App) {
    engine::run_single_threaded(app.world_mut());
    // Metal takes a window only on the main thread, and only Bevy's multi-threaded executor sends a
    // system there from the render thread.
    if !cfg!(target_os = "macos")
        && let Some(render_app) = app.get_sub_app_mut(RenderApp)
    {
        engine::run_single_threaded(render_app.world_mut());
    }
}
