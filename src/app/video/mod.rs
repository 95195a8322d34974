//! The video referee in the app: the clip that is being reviewed, the camera, and the evening's clips.

pub mod coaching;
pub mod filming;
pub mod optics;
mod screening;
pub mod takes;
#[cfg(test)]
pub mod tests;
pub mod viewing;

pub use screening::{CameraStill, plugin as screens};

use super::table::TableSystems;
use bevy::prelude::*;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct VideoSystems;

/// It does nothing until the platform has added its [`optics::Eyes`].
pub fn plugin(app: &mut App) {
    let set = VideoSystems.after(TableSystems::Present).before(super::event::EventSystems::Follow);
    app.configure_sets(Update, set.run_if(resource_exists::<optics::VideoAccess>));
    app.init_resource::<filming::LiveCamera>()
        .init_resource::<takes::Recordings>()
        .init_resource::<viewing::ClipPlayer>();
    app.init_resource::<coaching::Coach>();
    let systems =
        (filming::switch, filming::film, coaching::follow, takes::list, viewing::open, viewing::serve, viewing::run);
    app.add_systems(Update, systems.chain().in_set(VideoSystems));
}
