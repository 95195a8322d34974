//! Whether the big screen is still revealing a lay. Phones keep the result to themselves until it has.

use crate::features::event::switches::EventSwitches;
use crate::features::game::reveal::Reveal;
use crate::features::game::views::{GameUpdate, GameViews};
use crate::rummy::game::Event;
use crate::shell::next_frame::NextFrame;
use bevy::prelude::*;
use std::time::Duration;

#[derive(Resource, Default)]
pub struct Suspense {
    /// When the hall will know the result, in the app's real time.
    ends_at: Option<Duration>,
}

impl Suspense {
    pub fn lasts(&self) -> bool {
        self.ends_at.is_some()
    }
}

pub fn follow_the_reveal(
    mut suspense: ResMut<Suspense>,
    mut happened: MessageReader<GameUpdate>,
    game: Option<Res<GameViews>>,
    controls: Res<EventSwitches>,
    time: Res<Time<Real>>,
    mut next_frame: ResMut<NextFrame>,
) {
    let is_on_show = controls.has_big_screen() && !controls.show_only;
    let Some(game) = game.filter(|_| is_on_show) else {
        happened.clear();
        suspense.ends_at = None;
        return;
    };
    let (table, now) = (&game.views.public.table, time.elapsed());
    for news in happened.read() {
        let events = if let GameUpdate::Step(events) = news { &events[..] } else { &[] };
        if *news == GameUpdate::Opened || events.iter().any(Reveal::is_cut_short_by) {
            suspense.ends_at = None;
        }
        if let Some(record) = events.iter().find_map(Event::lay) {
            let reveal = Reveal::of(record, table.real_cards);
            let seconds = if table.winners().is_some() { reveal.win() } else { reveal.verdict() };
            suspense.ends_at = Some(now + Duration::from_secs_f32(seconds));
        }
    }
    suspense.ends_at = suspense.ends_at.filter(|&end| end > now);
    if let Some(end) = suspense.ends_at {
        next_frame.wake_within(end - now);
    }
}
