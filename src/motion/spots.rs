//! Where hands throw and catch when nothing is in the way.

use super::side;
use super::timeline::{Deed, Event, Timeline};
use crate::siteswap::{Hand, Throw};
use glam::DVec3;

pub const HAND_HEIGHT: f64 = 1.06;
const HAND_DEPTH: f64 = 0.30;

fn at(hand: Hand, outwards: f64) -> DVec3 {
    DVec3::new(side(hand) * outwards, HAND_HEIGHT, HAND_DEPTH)
}

/// Where an idle hand waits.
pub fn rest(hand: Hand) -> DVec3 {
    at(hand, 0.28) - DVec3::Y * 0.04
}

pub fn usual(timeline: &Timeline, event: &Event) -> DVec3 {
    let highest = event.legs.iter().map(|&leg| timeline.legs[leg].throw).max().unwrap_or(Throw::plain(3));
    let (inside, outside) = widths(highest);
    at(event.hand, if event.deed == Deed::Release { inside } else { outside })
}

/// How far from the centre line a throw leaves and is caught: wider for higher throws.
fn widths(throw: Throw) -> (f64, f64) {
    let height = f64::from(throw.value.clamp(3, 9) - 3);
    match (throw.value, throw.crosses()) {
        (..=1, true) => (0.19, 0.22),
        (2, true) => (0.16, 0.29),
        (..=2, false) => (0.23, 0.31),
        (_, true) => (0.125 + 0.005 * height, 0.32 + 0.02 * height),
        (_, false) => (0.16, 0.37 + 0.012 * height),
    }
}
