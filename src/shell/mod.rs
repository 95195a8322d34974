//! The base that every feature builds on: the engine, windows, navigation, notices, stored data,
//! files and sound.
//!
//! The shell depends on no feature. A feature registers its screens with [`screen::add_screen`],
//! its small files with [`stored::keep`], and what must outlast a reload with [`resume::keep`].

pub mod canvas;
pub mod engine;
pub mod file_chooser;
pub mod files;
pub mod frame_pacing;
mod help;
pub mod inspection;
pub mod menu;
pub mod navigation;
pub mod next_frame;
mod notice_view;
pub mod notices;
pub mod preferences;
pub mod recording_indicator;
pub mod resume;
pub mod screen;
mod settings;
pub mod share_link;
pub mod sound;
pub mod stored;
pub mod window_request;

use bevy::prelude::*;
use next_frame::NextFrame;

/// Adds the parts of the shell that work without a window. The resources [`stored::Store`] and
/// [`preferences::Preferences`] must already exist.
pub fn plugin(app: &mut App) {
    app.init_resource::<NextFrame>();
    app.init_resource::<canvas::ThisDevice>();
    app.init_resource::<recording_indicator::RecordingIndicator>();
    app.add_message::<window_request::WindowRequest>();
    app.add_plugins((
        stored::plugin,
        settings::plugin,
        navigation::plugin,
        notices::plugin,
        files::plugin,
        sound::plugin,
        resume::plugin,
    ));
}

/// Adds the parts of the shell that need a window. Use it together with [`plugin`].
pub fn window_plugin(app: &mut App) {
    app.add_plugins((canvas::plugin, frame_pacing::plugin));
}

/// Sends a message as a screen would, and keeps the app awake for the frames that show its effect.
pub fn send(world: &mut World, message: impl Message) {
    world.resource_mut::<NextFrame>().has_activity = true;
    world.write_message(message);
}
