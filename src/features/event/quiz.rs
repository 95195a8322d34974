//! The quiz that the big screen is asking.

use super::EventSystems;
use super::switches::EventSwitches;
use crate::evening::{Evening, Quiz};
use crate::features::game::TableSystems;
use crate::shell::sound;
use crate::shell::sound::PlaySounds;
use crate::shell::stored::Stored;
use crate::siteswap::Numbers;
use crate::sound::Sound;
use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct OpenQuiz(pub Option<Quiz>);

/// The show's question to the audience. Its answer stays on the big screen until the time is up.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum QuizRequest {
    /// Opens a question, with the seconds that are left for it.
    Open(u32),
    Tick(u32),
    Close(Numbers),
    End,
}

pub fn plugin(app: &mut App) {
    app.add_message::<QuizRequest>();
    app.add_systems(Update, hear_the_quiz.after(TableSystems::Present).before(PlaySounds));
    // After the phones' calls, so that a guess of the last moment counts.
    app.init_resource::<OpenQuiz>()
        .add_systems(Update, follow_the_show.after(TableSystems::Collect).before(EventSystems::Follow));
}

fn follow_the_show(
    mut requests: MessageReader<QuizRequest>,
    mut quiz: ResMut<OpenQuiz>,
    mut evening: ResMut<Stored<Evening>>,
    controls: Res<EventSwitches>,
) {
    for request in requests.read() {
        match (request, &mut quiz.0) {
            (&QuizRequest::Open(seconds), quiz) => *quiz = Some(Quiz { number: rand::random(), seconds, ..default() }),
            (&QuizRequest::Tick(seconds), Some(quiz)) => quiz.seconds = seconds,
            (QuizRequest::Close(answer), Some(quiz)) => quiz.close(answer.clone(), &mut evening.guests),
            (_, quiz) => *quiz = None,
        }
    }
    if !controls.has_big_screen() && quiz.0.is_some() {
        quiz.0 = None;
    }
}

fn hear_the_quiz(mut commands: Commands, quiz: Res<OpenQuiz>, mut before: Local<Option<u32>>) {
    let seconds = quiz.0.as_ref().map(|quiz| quiz.seconds);
    match seconds.filter(|_| std::mem::replace(&mut *before, seconds) != seconds) {
        Some(0) => sound::play_after(&mut commands, Sound::Right, 0.0),
        Some(1..=5) => sound::play_after(&mut commands, Sound::Tick, 0.0),
        _ => {}
    }
}
