//! The camera as a coach: it counts a pupil's catches, and notes best runs and goals that are
//! reached.

use super::LessonRequest;
use crate::features::video::camera::LiveCamera;
use crate::lesson::practice::{PracticeLog, Run};
use crate::lesson::{Assignment, LessonProgress};
use crate::review::{DetectedThrows, Practice};
use crate::shell::stored::Stored;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use std::sync::Arc;

/// What the camera has made of the pupil's practice of the present step.
#[derive(Resource, Default)]
pub struct Coach {
    assignment: Option<Assignment>,
    /// The throws that are being judged or were judged last.
    last_judged: Option<Arc<DetectedThrows>>,
    judging: Option<Task<Practice>>,
    pub practice: Practice,
    pub is_goal_reached: bool,
}

/// Notes the result of a finished judging, and starts the next when the camera has seen more.
pub fn judge_practice(
    mut coach: ResMut<Coach>,
    camera: Res<LiveCamera>,
    mut progress: ResMut<Stored<LessonProgress>>,
    mut requests: MessageWriter<LessonRequest>,
    mut log: ResMut<Stored<PracticeLog>>,
) {
    if coach.assignment != camera.assignment {
        *coach = Coach {
            assignment: camera.assignment.clone(),
            ..default()
        };
    }
    let coach = &mut *coach;
    let Some(assignment) = &coach.assignment else {
        return;
    };
    if let Some(task) = &mut coach.judging {
        let Some(practice) = check_ready(task) else {
            return;
        };
        coach.judging = None;
        if assignment.has_runs() && practice.best > 0 {
            progress.note_run(&assignment.step, practice.best);
            log.add(Run {
                id: rand::random(),
                date: super::practice::today(),
                key: assignment.step.clone(),
                pattern: assignment.pattern.clone(),
                catches: practice.best,
                by_camera: true,
            });
        }
        if assignment.is_met_by(&practice) && !coach.is_goal_reached {
            coach.is_goal_reached = true;
            requests.write(LessonRequest::Master(assignment.mastered.clone()));
        }
        // The last run stays on screen while the pupil picks the balls up, even when the camera
        // has forgotten it.
        if practice != Practice::default() {
            coach.practice = practice;
        }
    }

    let Some(detected) = camera.practice_throws() else {
        return;
    };
    if coach
        .last_judged
        .as_ref()
        .is_none_or(|judged| !Arc::ptr_eq(judged, detected))
    {
        coach.last_judged = Some(detected.clone());
        let detected = detected.clone();
        let exercise = assignment.exercise.clone();
        coach.judging = Some(
            AsyncComputeTaskPool::get().spawn(async move { Practice::of(&detected, &exercise) }),
        );
    }
}
