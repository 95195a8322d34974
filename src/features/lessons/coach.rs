//! The camera as a coach: it counts a pupil's catches, and notes best runs and goals that are reached.

use super::LessonRequest;
use crate::features::video::camera::LiveCamera;
use crate::lesson::{Assignment, LessonProgress};
use crate::review::{DetectedThrows, Practice};
use crate::shell::stored::Stored;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use std::sync::Arc;

#[derive(Resource, Default)]
pub struct Coach {
    assignment: Option<Assignment>,
    looked_at: Option<Arc<DetectedThrows>>,
    judging: Option<Task<Practice>>,
    pub practice: Practice,
    pub is_goal_reached: bool,
}

pub fn follow(
    mut coach: ResMut<Coach>,
    filming: Res<LiveCamera>,
    mut progress: ResMut<Stored<LessonProgress>>,
    mut requests: MessageWriter<LessonRequest>,
) {
    if coach.assignment != filming.assignment {
        *coach = Coach { assignment: filming.assignment.clone(), ..default() };
    }
    let Coach { assignment: Some(assignment), looked_at, judging, practice, is_goal_reached } = &mut *coach else {
        return;
    };
    if let Some(found) = judging.as_mut().and_then(check_ready) {
        progress.note_run(&assignment.step, if assignment.has_runs() { found.best } else { 0 });
        if assignment.is_met_by(&found) && !std::mem::replace(is_goal_reached, true) {
            requests.write(LessonRequest::Master(assignment.mastered.clone()));
        }
        // The last run stays up while the pupil picks the balls up, even when the camera has forgotten it.
        if found != Practice::default() {
            *practice = found;
        }
        *judging = None;
    }
    let is_new = |sighting: &&Arc<DetectedThrows>| looked_at.as_ref().is_none_or(|known| !Arc::ptr_eq(known, sighting));
    if let Some(sighting) = filming.practice().filter(is_new).filter(|_| judging.is_none()) {
        let (sighting, exercise) = (looked_at.insert(sighting.clone()).clone(), assignment.exercise.clone());
        *judging = Some(AsyncComputeTaskPool::get().spawn(async move { Practice::of(&sighting, &exercise) }));
    }
}
