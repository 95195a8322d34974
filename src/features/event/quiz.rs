//! The state and the sounds of the quiz that the show asks the audience.

use super::EventSystems;
use super::switches::EventSwitches;
use crate::evening::{Evening, Quiz};
use crate::features::game::GameSystems;
use crate::shell::sound::{self, PlaySounds};
use crate::shell::stored::Stored;
use crate::siteswap::Numbers;
use crate::sound::Sound;
use bevy::prelude::*;

/// The countdown ticks audibly for this many of its last seconds.
const TICKING_SECONDS: u32 = 5;

/// The quiz whose question or answer is on the big screen, if there is one.
#[derive(Resource, Default)]
pub struct OpenQuiz(pub Option<Quiz>);

/// How the show drives the quiz. The answer is known only to the big screen until the time is up.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum QuizRequest {
    /// Open a question that lasts this many seconds.
    Open(u32),
    /// Set how many seconds are left.
    Tick(u32),
    /// Stop the guessing, and publish this answer.
    Close(Numbers),
    /// Remove the quiz, because the show has moved on.
    End,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenQuiz>().add_message::<QuizRequest>();
    app.add_systems(
        Update,
        play_quiz_sounds
            .after(GameSystems::Present)
            .before(PlaySounds),
    );
    // The requests are applied after the phones' calls, so that a guess at the last moment counts.
    app.add_systems(
        Update,
        apply_quiz_requests
            .after(GameSystems::Collect)
            .before(EventSystems::UpdateEvening),
    );
}

fn apply_quiz_requests(
    mut requests: MessageReader<QuizRequest>,
    mut quiz: ResMut<OpenQuiz>,
    mut evening: ResMut<Stored<Evening>>,
    switches: Res<EventSwitches>,
) {
    for request in requests.read() {
        match (request, &mut quiz.0) {
            (&QuizRequest::Open(seconds), quiz) => {
                *quiz = Some(Quiz {
                    number: rand::random(),
                    seconds,
                    ..default()
                })
            }
            (&QuizRequest::Tick(seconds), Some(quiz)) => quiz.seconds = seconds,
            (QuizRequest::Close(answer), Some(quiz)) => {
                quiz.close(answer.clone(), &mut evening.guests)
            }
            (_, quiz) => *quiz = None,
        }
    }
    if !switches.has_big_screen() && quiz.0.is_some() {
        quiz.0 = None;
    }
}

fn play_quiz_sounds(
    mut commands: Commands,
    quiz: Res<OpenQuiz>,
    mut previous_seconds: Local<Option<u32>>,
) {
    let Some(quiz) = &quiz.0 else { return };
    if *previous_seconds == Some(quiz.seconds) {
        return;
    }
    *previous_seconds = Some(quiz.seconds);
    match quiz.seconds {
        0 => sound::play_after(&mut commands, Sound::Right, 0.0),
        1..=TICKING_SECONDS => sound::play_after(&mut commands, Sound::Tick, 0.0),
        _ => {}
    }
}
