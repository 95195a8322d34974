//! A written way may lead straight from the front to the back. The hand goes round the hip instead.

use super::hand_path::{HandPath, Key};
use super::side;
use crate::siteswap::Hand;
use glam::DVec3;

/// A hand keeps this far from the spine, to the side and to the front or back.
const ROOM: DVec3 = DVec3::new(0.25, f64::INFINITY, 0.18);
/// From between the legs to over the head.
const HEIGHTS: std::ops::Range<f64> = 0.72..1.9;

pub fn round_the_trunk(hand: Hand, keys: Vec<Key>, cycle: f64) -> HandPath {
    let mut keys = HandPath::in_order(keys, cycle);
    let count = keys.len();
    for index in 0..count {
        let (from, to) = (keys[index], keys[(index + 1) % count]);
        let (way, beats) = (detour(hand, from.at, to.at), (to.time - from.time).rem_euclid(cycle));
        let points = Vec::from_iter([from.at].into_iter().chain(way).chain([to.at]));
        let length = |points: &[DVec3]| points.windows(2).map(|pair| pair[0].distance(pair[1])).sum::<f64>();
        let share = |point: usize| length(&points[..=point]) / length(&points);
        keys.extend((1..points.len() - 1).map(|point| Key::free(from.time + beats * share(point), points[point])));
    }
    HandPath::through(keys, cycle)
}

/// An arm can only go round its own side.
fn detour(hand: Hand, from: DVec3, to: DVec3) -> Vec<DVec3> {
    if from.z * to.z >= 0.0 {
        return Vec::new();
    }
    let crossing = from.lerp(to, from.z / (from.z - to.z));
    if crossing.x * side(hand) >= ROOM.x + 0.03 || !HEIGHTS.contains(&crossing.y) {
        return Vec::new();
    }
    let beside = crossing.with_x(side(hand) * (ROOM.x + 0.05));
    let corner = |end: DVec3| {
        let corner = DVec3::new(side(hand) * 0.75 * ROOM.x, end.y.midpoint(crossing.y), ROOM.z * end.z.signum());
        (end.x * side(hand) < 0.1 && end.z.abs() < 2.0 * ROOM.z).then_some(corner)
    };
    corner(from).into_iter().chain([beside]).chain(corner(to)).collect()
}
