//! The video referee in the app: the clip that is being reviewed, the camera, and the evening's
//! recordings.

pub mod backend;
pub mod camera;
pub mod camera_count;
mod camera_screen;
pub mod clip_figure;
pub mod clip_view;
pub mod excerpt;
pub mod footage;
pub mod frame_texture;
pub mod instant_replay;
mod juggler_marks;
mod open_clip;
pub mod player;
pub mod recordings;
pub mod review_screen;
pub mod saving;
pub mod screens;
#[cfg(test)]
pub mod tests;

use crate::features::game::GameSystems;
use crate::features::game::status::GameStatus;
use crate::features::game::views::GameViews;
use crate::lesson::Assignment;
use crate::review::{Claim, Clip, JugglerChoice, Pacing};
use crate::shell::recording_indicator::RecordingIndicator;
use crate::siteswap::Variation;
use backend::VideoAccess;
use bevy::prelude::*;
use camera::LiveCamera;
use player::ClipPlayer;
use recordings::Recordings;

/// The systems that update the camera, the list of recordings and the open clip.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct VideoSystems;

/// A request about the clip that is being reviewed, or about the recordings.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum VideoRequest {
    Open(Clip),
    /// Says which turn is being contested, if any. Its clip is opened, and stays open meanwhile.
    Contest(Option<usize>),
    Close,
    /// Replaces the claims that the clip is judged against.
    Claim(Vec<Claim>),
    /// Says with which props and arms the clip is juggled.
    Declare(Variation),
    /// Picks the juggler who is judged.
    Choose(JugglerChoice),
    Pause(bool),
    Seek(f64),
    /// Steps by one frame: forwards if true, backwards if false.
    Step(bool),
    /// Sets the figure's timing by hand. `None` goes back to the timing that was detected.
    LineUp(Option<Pacing>),
    /// Copies the clip to the user's own files.
    Keep,
    /// Makes a video of the clip with its arcs, numbers and verdict.
    Save,
    DeleteRecordings,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum CameraRequest {
    /// Sets whether the camera records every performance by a person.
    FilmTheGame(bool),
    /// Starts or stops the recording of a single clip.
    Record(bool),
    /// Sets what a pupil practises. The camera only counts the catches, and records nothing.
    Practise(Option<Assignment>),
    /// Picks the juggler who is counted and judged.
    Choose(JugglerChoice),
    /// Switches to the device's next camera.
    Next,
}

/// The [`VideoSystems`] do not run until the platform has inserted a [`VideoAccess`].
pub fn plugin(app: &mut App) {
    app.add_message::<VideoRequest>()
        .add_message::<CameraRequest>();
    app.add_plugins((
        screens::plugin,
        camera_count::plugin,
        instant_replay::plugin,
    ));

    let set = VideoSystems.after(GameSystems::Present);
    app.configure_sets(Update, set.run_if(resource_exists::<VideoAccess>));
    app.init_resource::<LiveCamera>()
        .init_resource::<Recordings>()
        .init_resource::<ClipPlayer>();

    let systems = (
        camera::switch_camera,
        camera::update_camera,
        recordings::refresh_recordings,
        publish_status,
        player::open_and_close_clips,
        player::handle_clip_requests,
        saving::save_clip,
        player::play_clip,
        instant_replay::choose_clip,
        instant_replay::play,
    );
    app.add_systems(Update, systems.chain().in_set(VideoSystems));
}

/// Tells the shell whether the camera is on, and the game which turns have a clip.
fn publish_status(
    camera: Res<LiveCamera>,
    recordings: Res<Recordings>,
    game: Option<Res<GameViews>>,
    mut indicator: ResMut<RecordingIndicator>,
    mut status: ResMut<GameStatus>,
) {
    *indicator = camera.indicator();
    status.filmed_turns = recordings.filmed_turns(game.as_deref());
}
