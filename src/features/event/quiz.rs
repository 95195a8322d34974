//! The quiz that the big screen is asking.

use super::{EventSwitches, EventSystems};
use crate::evening::{Evening, Quiz};
use crate::features::game::TableSystems;
use crate::shell::intents::QuizRequest;
use crate::shell::stored::Stored;
use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct OpenQuiz(pub Option<Quiz>);

pub fn plugin(app: &mut App) {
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
