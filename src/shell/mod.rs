//! What every feature stands on: the engine, windows, navigation, notices, stored data, files and sound.
//!
//! It knows no feature. A feature registers its screens with [`screen::add_screen`], its small files with
//! [`stored::keep`], and what must outlast a reload with [`resume::keep`].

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

/// All that works without a window. It needs a [`stored::Store`] and [`preferences::Preferences`].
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

/// What a window needs on top of that.
pub fn window_plugin(app: &mut App) {
    app.add_plugins((canvas::plugin, frame_pacing::plugin));
}

/// Sends a message as a screen would, and sees to it that the app runs the frames that show its effect.
pub fn send(world: &mut World, message: impl Message) {
    world.resource_mut::<NextFrame>().has_news = true;
    world.write_message(message);
}
