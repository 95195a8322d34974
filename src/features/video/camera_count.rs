//! Counts a person's rounds with the camera, until someone counts by hand. The count never ends a
//! performance.

use super::camera::LiveCamera;
use crate::features::game::GameSystems;
use crate::features::game::requests::TableRequest;
use crate::features::game::views::{GameViews, HiddenPerformance};
use crate::review::{ArmPaths, DetectedThrows, live_rounds, live_throws};
use crate::rummy::game::Count;
use crate::shell::stored::Stored;
use crate::siteswap::Numbers;
use crate::store::Notebook;
use crate::store::game_file::GameId;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use std::sync::Arc;
use std::time::Duration;

/// Rounds are counted in this many steps up to the goal. Finer steps would give the period away.
const STEPS_TO_THE_GOAL: usize = 4;
/// If the period is unknown, throws are counted in steps of this size, for the same reason.
const THROWS_PER_STEP: usize = 10;

/// The state of the camera's count of the present performance.
#[derive(Resource, Default)]
pub struct CameraCount {
    /// The game and the number of the performance that is being counted.
    performance: Option<(GameId, usize)>,
    is_by_hand: bool,
    /// The running count, and the time at which the latest frame that it covers was filmed.
    counting: Option<(Task<Option<Count>>, Duration)>,
    /// The time at which the latest frame of the last finished count was filmed.
    pub counted_until: Option<Duration>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<CameraCount>();
    app.add_systems(
        Update,
        update_count
            .in_set(GameSystems::Collect)
            .run_if(resource_exists::<GameViews>),
    );
}

/// Counts the rounds or throws so far, rounded down to a whole step.
fn coarse_count(
    detected: &Arc<DetectedThrows>,
    thrown: Option<&Numbers>,
    arms: ArmPaths,
    period: Option<usize>,
    goal: usize,
) -> Option<Count> {
    let rounds = match (thrown, period) {
        (Some(thrown), _) => live_rounds(detected, thrown, arms, goal),
        (None, Some(period)) => live_throws(detected, arms)? / period.max(1),
        (None, None) => {
            return Some(Count::Throws(
                live_throws(detected, arms)? / THROWS_PER_STEP * THROWS_PER_STEP,
            ));
        }
    };
    let steps = STEPS_TO_THE_GOAL * rounds.min(goal) / goal.max(1);
    Some(Count::Rounds(goal * steps / STEPS_TO_THE_GOAL))
}

/// Writes a finished count to the notebook, and starts the next when the camera has seen more.
fn update_count(
    mut counter: ResMut<CameraCount>,
    mut requests: MessageReader<TableRequest>,
    game: Res<GameViews>,
    hidden: Res<HiddenPerformance>,
    camera: Res<LiveCamera>,
    mut notebook: ResMut<Stored<Notebook>>,
) {
    let view = &game.views.public;
    let counted = counter
        .performance
        .as_ref()
        .map(|(id, number)| (id, *number));
    let current = view.performance.map(|number| (&game.id, number));
    if counted != current {
        *counter = CameraCount {
            performance: current.map(|(id, number)| (id.clone(), number)),
            ..default()
        };
    }
    for request in requests.read() {
        if matches!(
            request,
            TableRequest::AddToCount(_) | TableRequest::SetCount(_)
        ) {
            counter.is_by_hand = true;
        }
    }
    let Some(performance) = view.performance else {
        return;
    };
    if counter.is_by_hand {
        return;
    }

    if let Some((task, until)) = &mut counter.counting {
        let Some(count) = check_ready(task) else {
            return;
        };
        let until = *until;
        counter.counting = None;
        counter.counted_until = Some(until);
        if let Some(count) = count
            && count != notebook.of(&game.id).count(performance)
        {
            notebook.change(&game.id, |notes| notes.set_count(performance, count));
        }
    }

    let Some((detected, started)) = camera.performance_throws(performance) else {
        return;
    };
    let until = started + Duration::from_secs_f64(detected.seconds.max(0.0));
    if counter.counted_until != Some(until) {
        let detected = detected.clone();
        let thrown = hidden.thrown.clone();
        let (arms, period) = (hidden.variation.arms.into(), hidden.period);
        let goal = view.table.rules.rounds;
        let count = async move { coarse_count(&detected, thrown.as_ref(), arms, period, goal) };
        counter.counting = Some((AsyncComputeTaskPool::get().spawn(count), until));
    }
}
