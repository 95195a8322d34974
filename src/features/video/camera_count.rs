//! The camera counts a person's rounds, until someone counts by hand. It never ends a performance.

use super::camera::LiveCamera;
use crate::features::game::TableSystems;
use crate::features::game::requests::TableRequest;
use crate::features::game::views::GameViews;
use crate::features::game::views::HiddenPerformance;
use crate::review::{DetectedThrows, live_rounds, live_throws};
use crate::rummy::game::Count;
use crate::shell::stored::Stored;
use crate::siteswap::Numbers;
use crate::store::Notebook;
use crate::store::game_file::GameId;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use std::time::Duration;

#[derive(Resource, Default)]
pub struct CameraCount {
    of: Option<(GameId, usize)>,
    is_by_hand: bool,
    /// With the time at which its latest frame was filmed.
    counting: Option<(Task<Option<Count>>, Duration)>,
    /// The same of the last that is done.
    pub counted_until: Option<Duration>,
}

pub fn plugin(app: &mut App) {
    let follow = follow.in_set(TableSystems::Collect).run_if(resource_exists::<GameViews>);
    app.init_resource::<CameraCount>().add_systems(Update, follow);
}

/// In quarters of the rounds or in tens of throws, since finer steps would tell the period.
fn count(sighting: &DetectedThrows, thrown: Option<&Numbers>, period: Option<usize>, goal: usize) -> Option<Count> {
    let rounds = match (thrown, period) {
        (Some(thrown), _) => live_rounds(sighting, thrown, goal),
        (None, Some(period)) => live_throws(sighting)? / period.max(1),
        (None, None) => return Some(Count::Throws(live_throws(sighting)? / 10 * 10)),
    };
    Some(Count::Rounds(goal * (4 * rounds.min(goal) / goal.max(1)) / 4))
}

fn follow(
    mut own: ResMut<CameraCount>,
    mut requests: MessageReader<TableRequest>,
    (game, in_the_air, filming): (Res<GameViews>, Res<HiddenPerformance>, Res<LiveCamera>),
    mut notebook: ResMut<Stored<Notebook>>,
) {
    let (view, goal) = (&game.views.public, game.views.public.table.rules.rounds);
    if own.of.as_ref().map(|(id, number)| (id, *number)) != view.performance.map(|number| (&game.id, number)) {
        *own = CameraCount { of: view.performance.map(|number| (game.id.clone(), number)), ..default() };
    }
    let taps =
        requests.read().filter(|request| matches!(request, TableRequest::CountOn(_) | TableRequest::CountAgain(_)));
    own.is_by_hand |= taps.count() > 0;
    let Some(performance) = view.performance.filter(|_| !own.is_by_hand) else { return };
    if let Some((count, until)) = own.counting.as_mut().and_then(|(task, until)| Some((check_ready(task)?, *until))) {
        (own.counting, own.counted_until) = (None, Some(until));
        if let Some(count) = count.filter(|&count| count != notebook.of(&game.id).count(performance)) {
            notebook.change(&game.id, |notes| notes.set_count(performance, count));
        }
    }
    let Some((sighting, since)) = filming.sighting_of(performance).filter(|_| own.counting.is_none()) else { return };
    let until = since + Duration::from_secs_f64(sighting.seconds.max(0.0));
    if own.counted_until != Some(until) {
        let (sighting, thrown, period) = (sighting.clone(), in_the_air.thrown.clone(), in_the_air.period);
        let task = AsyncComputeTaskPool::get().spawn(async move { count(&sighting, thrown.as_ref(), period, goal) });
        own.counting = Some((task, until));
    }
}
