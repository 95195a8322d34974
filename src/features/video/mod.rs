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
pub mod still;
#[cfg(test)]
pub mod tests;

use crate::features::game::status::GameStatus;
use crate::features::game::views::GameViews;
use crate::lesson::Assignment;
use crate::review::{Claim, Clip, Pacing};
use crate::shell::recording_indicator::RecordingIndicator;
use crate::shell::resume;
use crate::shell::resume::ResumeStep;
use backend::VideoAccess;
use camera::LiveCamera;
use player::ClipPlayer;
use recordings::Recordings;

use crate::features::game::TableSystems;
use bevy::prelude::*;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct VideoSystems;

/// Requests about the clip that is being reviewed.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum VideoRequest {
    Open(Clip),
    /// Opens the clip of this turn on the big screen alone.
    ShowOnBigScreen(usize),
    Close,
    Claim(Vec<Claim>),
    Pause(bool),
    Seek(f64),
    /// Steps by one frame, forwards or not.
    Step(bool),
    LineUp(Option<Pacing>),
    Keep,
    DeleteTakes,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum CameraRequest {
    FilmTheGame(bool),
    Record(bool),
    /// The camera only counts a pupil's catches, and records nothing.
    Practise(Option<Assignment>),
    Next,
}

/// It does nothing until the platform has added its [`optics::Eyes`].
pub fn plugin(app: &mut App) {
    app.add_message::<VideoRequest>().add_message::<CameraRequest>();
    app.add_plugins((screens::plugin, camera_count::plugin));
    let note = |player: Res<player::ClipPlayer>| player.contested;
    resume::keep(app, "contested_clip", ResumeStep::Screens, note, |world, turn| {
        world.resource_mut::<player::ClipPlayer>().contested = turn;
    });
    let set = VideoSystems.after(TableSystems::Present);
    app.configure_sets(Update, set.run_if(resource_exists::<VideoAccess>));
    app.init_resource::<LiveCamera>().init_resource::<Recordings>().init_resource::<ClipPlayer>();

    let systems =
        (camera::switch, camera::film, show_status, recordings::list, player::open, player::serve, player::run);
    app.add_systems(Update, systems.chain().in_set(VideoSystems));
}

/// Tells the shell whether the camera is on, and the game which turns have a clip.
fn show_status(
    camera: Res<camera::LiveCamera>,
    recordings: Res<recordings::Recordings>,
    game: Option<Res<GameViews>>,
    mut indicator: ResMut<RecordingIndicator>,
    mut status: ResMut<GameStatus>,
) {
    *indicator = camera.tally();
    status.filmed_turns = recordings.filmed_turns(game.as_deref());
}
