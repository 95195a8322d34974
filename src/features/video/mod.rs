//! The video referee in the app: the clip that is being reviewed, the camera, and the evening's clips.

pub mod backend;
pub mod camera;
pub mod camera_count;
pub mod camera_screen;
pub mod clip_figure;
pub mod clip_view;
pub mod footage;
pub mod player;
pub mod recordings;
pub mod review_screen;
pub mod screens;
#[cfg(test)]
pub mod tests;

use crate::features::event::EventSystems;
use crate::features::lessons::coach;
use crate::features::lessons::coach::Coach;
use backend::VideoAccess;
use camera::LiveCamera;
use player::ClipPlayer;
use recordings::Recordings;

use crate::features::game::TableSystems;
use bevy::prelude::*;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct VideoSystems;

/// It does nothing until the platform has added its [`optics::Eyes`].
pub fn plugin(app: &mut App) {
    let set = VideoSystems.after(TableSystems::Present).before(EventSystems::Follow);
    app.configure_sets(Update, set.run_if(resource_exists::<VideoAccess>));
    app.init_resource::<LiveCamera>().init_resource::<Recordings>().init_resource::<ClipPlayer>();
    app.init_resource::<Coach>();
    let systems =
        (camera::switch, camera::film, coach::follow, recordings::list, player::open, player::serve, player::run);
    app.add_systems(Update, systems.chain().in_set(VideoSystems));
}
