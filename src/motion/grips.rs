//! Where props sit in a hand that holds several.

use super::timeline::{Stay, Timeline};
use glam::DVec3;

/// A prop's centre rests this far above the palm.
pub const LIFT: f64 = 0.04;
/// Two stays that are less than this many beats apart count as sharing the hand.
const OVERLAP_MARGIN: f64 = 0.05;
/// Each of two props in one hand sits this far to the side of the palm's middle.
const PAIR_OFFSET: f64 = 0.038;
/// The props that do not fit side by side are stacked in layers of this height.
const LAYER_HEIGHT: f64 = 0.076;

/// Chooses the grip of each stay, relative to the palm. `order` is the order in which stays choose,
/// and `facing` is ±1, so that a mirrored pattern gets mirrored grips.
pub fn assign(timeline: &Timeline, order: &[usize], facing: f64) -> Vec<DVec3> {
    let stays = &timeline.stays;
    let sharing: Vec<Vec<usize>> = (0..stays.len())
        .map(|a| {
            (0..stays.len())
                .filter(|&b| a != b && overlap(&stays[a], &stays[b], timeline.cycle))
                .collect()
        })
        .collect();
    let mut places: Vec<Option<usize>> = vec![None; stays.len()];
    for &stay in order {
        let free = |place: &usize| {
            sharing[stay]
                .iter()
                .all(|&other| places[other] != Some(*place))
        };
        // Props that fly together must not change places on the way.
        let twin_throw = timeline.legs.get(stay).filter(|leg| {
            timeline.events[leg.release]
                .legs
                .iter()
                .any(|&other| other != stay && timeline.legs[other].catch == leg.catch)
        });
        let kept = twin_throw
            .and_then(|leg| places[leg.stay_before])
            .filter(free);
        places[stay] = kept.or_else(|| (0..).find(free));
    }
    let crowded = places.iter().any(|&place| place > Some(1));
    let offset = |(place, sharing): (&Option<usize>, &Vec<usize>)| {
        let within = if sharing.is_empty() {
            DVec3::ZERO
        } else {
            in_palm(place.unwrap_or(0), crowded)
        };
        within * DVec3::new(facing, 1.0, 1.0) + DVec3::Y * LIFT
    };
    places.iter().zip(&sharing).map(offset).collect()
}

/// Whether two stays are in the same hand at the same time.
fn overlap(a: &Stay, b: &Stay, cycle: f64) -> bool {
    let starts_during =
        |a: &Stay, b: &Stay| (a.start - b.start).rem_euclid(cycle) < b.beats + OVERLAP_MARGIN;
    a.holder == b.holder && (starts_during(a, b) || starts_during(b, a))
}

/// The offset of a numbered place in a hand that holds two props, or more if it is `crowded`. The
/// props sit side by side for the audience, and one behind the other so that they can part in any
/// direction.
fn in_palm(place: usize, crowded: bool) -> DVec3 {
    const TWO: [(f64, f64); 2] = [(-PAIR_OFFSET, 0.039), (PAIR_OFFSET, -0.039)];
    const MORE: [(f64, f64); 5] = [
        (-0.074, 0.048),
        (0.074, -0.048),
        (0.0, 0.0),
        (0.047, 0.074),
        (-0.047, -0.074),
    ];
    let (x, z) = if crowded {
        MORE[place % MORE.len()]
    } else {
        TWO[place]
    };
    DVec3::new(x, (place / MORE.len()) as f64 * LAYER_HEIGHT, z)
}

/// Packs the grips so closely that no prop is more than `room` from the middle of the palm.
pub fn packed(grips: Vec<DVec3>, room: f64) -> Vec<DVec3> {
    let packed = |grip: DVec3| {
        let aside = grip - DVec3::Y * LIFT;
        let is_one_of_two = (aside.x.abs() - PAIR_OFFSET).abs() < 1e-9;
        DVec3::Y * LIFT
            + aside.clamp_length_max(if is_one_of_two {
                super::PROP_RADIUS + 0.003
            } else {
                room
            })
    };
    grips.into_iter().map(packed).collect()
}

/// The offset that the fingers add to a throw: a small wind-up within the hand that ends,
/// `seconds_left` from now, at the palm with the `extra` velocity.
pub fn flick(extra: DVec3, seconds_left: f64, stay_seconds: f64) -> DVec3 {
    if extra == DVec3::ZERO {
        return DVec3::ZERO;
    }
    let along = |speed: f64, room: f64| {
        // s(1 − s)² peaks at 4/27.
        let window = (room * 27.0 / 4.0 / speed.abs().max(1e-6)).min(stay_seconds.max(1e-9));
        -speed * seconds_left * (1.0 - seconds_left / window).max(0.0).powi(2)
    };
    DVec3::new(
        along(extra.x, 0.012),
        along(extra.y, 0.05),
        along(extra.z, 0.003),
    )
}
