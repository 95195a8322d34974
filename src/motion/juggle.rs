//! A siteswap in motion, with the ladder that says which throw is which.

use super::Motion;
use super::timeline::{Event, Handling};
use crate::siteswap::{Hand, Ladder};

/// Planning one takes milliseconds.
#[derive(Clone, Debug)]
pub struct Juggle {
    pub(super) motion: Motion,
    pub(super) ladder: Ladder,
    /// None for a held throw.
    pub(super) leg_of_rung: Vec<Option<usize>>,
    pub(super) props_touch: bool,
}

impl std::ops::Deref for Juggle {
    type Target = Motion;

    fn deref(&self) -> &Motion {
        &self.motion
    }
}

impl Juggle {
    pub fn ladder(&self) -> &Ladder {
        &self.ladder
    }

    /// True if the pattern is so dense that no way was found to keep all props clear of each other and of the juggler.
    pub fn props_touch(&self) -> bool {
        self.props_touch
    }

    /// When a hand catches what it is to throw on `beat` of the first cycle.
    pub fn catch_time(&self, beat: usize, hand: Hand) -> Option<f64> {
        let is_it = |event: &&Event| (event.handling, event.beat, event.holder.hand) == (Handling::Catch, beat, hand);
        self.timeline.events.iter().find(is_it).map(|event| event.time)
    }

    /// When a rung's prop leaves the hand and when it is caught, from the rung's beat. None if it is held.
    pub fn flight_times(&self, rung: usize) -> Option<[f64; 2]> {
        let leg = &self.timeline.legs[self.leg_of_rung[rung]?];
        let release = leg.start - self.ladder.rungs[rung].beat as f64;
        Some([release, release + leg.air])
    }
}
