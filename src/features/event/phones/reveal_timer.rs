//! Timing the big screen's reveal of a lay. Phones hold the result back until the reveal is over.

use crate::features::event::switches::EventSwitches;
use crate::features::game::reveal::RevealTimeline;
use crate::features::game::views::{GameUpdate, GameViews};
use crate::rummy::game::Event;
use crate::shell::next_frame::NextFrame;
use bevy::prelude::*;
use std::time::Duration;

/// A timer that runs while the big screen is revealing a lay.
#[derive(Resource, Default)]
pub struct RevealTimer {
    /// When the audience will know the result, in the app's real time.
    ends_at: Option<Duration>,
}

impl RevealTimer {
    pub fn is_running(&self) -> bool {
        self.ends_at.is_some()
    }
}

pub fn update_reveal_timer(
    mut timer: ResMut<RevealTimer>,
    mut updates: MessageReader<GameUpdate>,
    game: Option<Res<GameViews>>,
    switches: Res<EventSwitches>,
    time: Res<Time<Real>>,
    mut next_frame: ResMut<NextFrame>,
) {
    let table = match &game {
        Some(game) if switches.big_screen_shows_games() => &game.views.public.table,
        _ => {
            updates.clear();
            timer.ends_at = None;
            return;
        }
    };
    let now = time.elapsed();
    for update in updates.read() {
        let events = if let GameUpdate::Step(events) = update {
            &events[..]
        } else {
            &[]
        };
        if *update == GameUpdate::Opened || events.iter().any(RevealTimeline::is_cut_short_by) {
            timer.ends_at = None;
        }
        if let Some(record) = events.iter().find_map(Event::lay) {
            let reveal = RevealTimeline::of(record, table.real_cards);
            let seconds = if table.winners().is_some() {
                reveal.win_time()
            } else {
                reveal.verdict_time()
            };
            timer.ends_at = Some(now + Duration::from_secs_f32(seconds));
        }
    }
    timer.ends_at = timer.ends_at.filter(|&end| end > now);
    if let Some(end) = timer.ends_at {
        next_frame.wake_within(end - now);
    }
}
