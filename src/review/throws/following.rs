//! Follows each ball from its catch, through the hands, to its next throw.
//!
//! Flights and sightings are the stops on a ball's way. Each stop is given at most one next stop,
//! so that the balls move as little as possible and as many stops as possible are explained. Where
//! a ball is hidden, that leaves the plainest way: it stays in the hand that caught it.

use super::detected_throws::Balls;
use super::matching::cheapest_matching;
use super::passes::{HeldPoint, find_passes};
use super::sightings::{HeldSighting, SortedSightings};
use super::throw::NextThrow;
use super::{DetectedThrow, DetectedThrows};
use crate::review::{mean, median};
use glam::{DVec2, DVec3, U8Vec3};

/// A ball that appears from nowhere costs this much, and so does one that vanishes.
const APPEARING_COST: f64 = 7.0;
/// Leaving out a sure flight costs this much, and so does leaving out a whole ball's sighting at 30
/// frames a second.
const FLIGHT_WORTH: f64 = 18.0;
const SIGHTING_WORTH: f64 = 1.3;
/// A ball may be hidden in a hand for this many seconds.
const LONGEST_HIDING: f64 = 1.6;
/// A ball has been followed if it was never hidden for longer than the first of these times, or
/// than the second if it then turned up within `SAME_PLACE_METRES`.
const SHORT_HIDING: f64 = 0.18;
const HIDING_IN_PLACE: f64 = 0.4;
const SAME_PLACE_METRES: f64 = 0.2;

/// A moment on a ball's way, in metres, and in seconds as they passed in life.
#[derive(Clone, Copy)]
struct Point {
    seconds: f64,
    at: DVec2,
    /// The velocity is known only in a flight or a pass, and is else 0.
    velocity: DVec2,
}

/// A flight, or a sighting of a ball that is not in a flight.
struct Stop {
    /// The index of the throw, for a flight. A doubtful throw is only noted at the sighting that is
    /// nearest to its apex, so that the ball's way does not depend on it.
    throw: Option<usize>,
    is_flight: bool,
    /// Where a flight was first and last seen, each with where it passed the height of the hands.
    /// For a sighting all four are the same.
    starts: [Point; 2],
    ends: [Point; 2],
    /// The metres from the middle to where a flight begins and ends.
    sides: [f64; 2],
    colour: Option<DVec3>,
    worth: f64,
}

/// The way of a ball from one stop to the next.
#[derive(Clone, Copy)]
struct BallStep {
    cost: f64,
    is_seen: bool,
}

/// Sets `ball`, `next` and `held_side` of each throw, and `balls`.
pub fn follow_balls(detected: &mut DetectedThrows) {
    /// If a smaller share of the balls can be followed, the sightings are mostly of other things.
    /// A poor picture has more of those.
    const MIN_FOLLOWED_SHARE: f64 = 0.3;
    const MIN_FOLLOWED_SHARE_IN_POOR_PICTURE: f64 = 0.6;
    let min_share = if detected.shows_low_throws {
        MIN_FOLLOWED_SHARE
    } else {
        MIN_FOLLOWED_SHARE_IN_POOR_PICTURE
    };
    let mut stops = stops_of(detected);
    join_stops(&stops, detected);
    let sure = detected.throws.iter().filter(|throw| throw.is_sure());
    let followed = sure
        .filter_map(|throw| throw.next)
        .map(|next| f64::from(next.is_followed));
    if mean(followed) < min_share {
        stops.retain(|stop| stop.throw.is_some());
        join_stops(&stops, detected);
    }
}

fn join_stops(stops: &[Stop], detected: &mut DetectedThrows) {
    let frame_seconds = detected.frame_seconds / detected.slowness;
    let count = stops.len();
    // Taking its own column leaves a stop out. Taking the spare one ends the ball's way there.
    let options = Vec::from_iter((0..count).map(|index| {
        let mut options = next_stops(stops, index, frame_seconds);
        options.push((index, stops[index].worth));
        options.push((count + index, 2.0 * APPEARING_COST));
        options
    }));
    let next_of = cheapest_matching(&options, 2 * count);
    let mut is_first = vec![true; count];
    for &next in next_of.iter().filter(|&&next| next < count) {
        is_first[next] = false;
    }

    for throw in &mut detected.throws {
        (throw.ball, throw.next, throw.held_side) = (None, None, None);
    }
    detected.balls = Balls::default();
    let mut held_points = Vec::new();
    for first in (0..count).filter(|&index| is_first[index]) {
        let indices = std::iter::successors(Some(first), |&index| {
            Some(next_of[index]).filter(|&next| next < count)
        });
        let way = Vec::from_iter(indices.map(|index| &stops[index]));
        if is_a_ball(&way, frame_seconds) {
            note_way(detected, &way, frame_seconds);
            held_points.push(held_points_of(&way, detected));
        }
    }
    detected.balls.passes = find_passes(&held_points, detected);
    detected.balls.count = count_balls(detected);
    detected.balls.losses = find_losses(detected);
}

fn find_losses(detected: &DetectedThrows) -> Vec<(f64, usize)> {
    /// So many sure throws must follow, with no ball in place of the lost one.
    const THROWS_AFTER: usize = 5;
    let (lives, throws) = (&detected.balls.lives, &detected.throws);
    let is_followed = |throw: &&DetectedThrow| throw.next.is_some_and(|next| next.is_followed);
    let balls_at = |seconds: f64| lives.iter().filter(|life| life.contains(&seconds)).count();
    let mut losses = Vec::new();
    for (ball, life) in lives.iter().enumerate() {
        let (before, after) =
            throws.split_at(throws.partition_point(|throw| throw.release < life.end));
        let after = Vec::from_iter(
            after
                .iter()
                .filter(|throw| throw.is_sure())
                .take(THROWS_AFTER),
        );
        let was_followed = before
            .iter()
            .any(|throw| throw.ball == Some(ball) && throw.is_sure() && is_followed(&throw));
        let remaining = balls_at(life.end);
        if after.len() == THROWS_AFTER
            && was_followed
            && after
                .iter()
                .all(|throw| balls_at(throw.release) <= remaining)
        {
            losses.push((life.end, remaining));
        }
    }
    losses
}

fn count_balls(detected: &DetectedThrows) -> Option<usize> {
    const MIN_FOLLOWED: usize = 4;
    let sure = || detected.throws.iter().filter(|throw| throw.is_sure());
    let followed = || sure().filter(|throw| throw.next.is_some_and(|next| next.is_followed));
    let balls_at = |throw: &DetectedThrow| {
        let lives = detected.balls.lives.iter();
        lives.filter(|life| life.contains(&throw.catch())).count() as f64
    };
    let count = median(followed().map(balls_at))? as usize;
    // Each ball's last throw leads nowhere.
    let could_be_followed = sure().count().saturating_sub(count);
    (followed().count() >= MIN_FOLLOWED.max(could_be_followed / 2)).then_some(count)
}

/// Tells whether something is thrown, or is seen so steadily that it must be a ball that is held
/// or handed across.
fn is_a_ball(way: &[&Stop], frame_seconds: f64) -> bool {
    const MIN_SECONDS: f64 = 1.0;
    const MIN_SHARE_SEEN: f64 = 0.5;
    let seconds = way[way.len() - 1].ends[0].seconds - way[0].starts[0].seconds;
    way.iter().any(|stop| stop.is_flight)
        || (seconds > MIN_SECONDS && way.len() as f64 * frame_seconds > MIN_SHARE_SEEN * seconds)
}

/// Notes one ball's way in the throws that lie on it.
fn note_way(detected: &mut DetectedThrows, way: &[&Stop], frame_seconds: f64) {
    /// A ball's hand is told from where it was at least this many seconds before its release.
    const HELD_SECONDS: f64 = 0.1;
    const MIDDLE_METRES: f64 = 0.11;
    let (slowness, ball) = (detected.slowness, detected.balls.lives.len());
    let life = way[0].starts[1].seconds * slowness..way[way.len() - 1].ends[1].seconds * slowness;
    detected.balls.lives.push(life);
    let mut last_throw = None;
    let (mut is_followed, mut longest_hiding, mut seconds_in_middle) = (true, 0.0_f64, 0.0);
    for (position, stop) in way.iter().enumerate() {
        if position > 0 {
            is_followed &=
                step(way[position - 1], stop, frame_seconds).is_some_and(|step| step.is_seen);
            longest_hiding =
                longest_hiding.max(stop.starts[1].seconds - way[position - 1].ends[1].seconds);
        }
        let Point { seconds, at, .. } = stop.starts[0];
        let middle = detected.places.at(seconds * slowness).unwrap_or_default().x / detected.metre;
        if !stop.is_flight && (at.x - middle).abs() < MIDDLE_METRES {
            seconds_in_middle += frame_seconds;
        }
        let Some(index) = stop.throw else { continue };
        let held = way[..position].iter().rev();
        let held = held
            .take_while(|before| !before.is_flight)
            .find(|before| before.ends[0].seconds < stop.starts[1].seconds - HELD_SECONDS);

        detected.throws[index].held_side = held.map(|held| held.ends[0].at.x - middle);
        detected.throws[index].ball = Some(ball);
        if let Some(last) = last_throw.replace(index).filter(|&last| last < index) {
            detected.throws[last].next = Some(NextThrow {
                steps: index - last,

                is_followed,
                longest_hiding,
                seconds_in_middle,
            });
        }
        (is_followed, longest_hiding, seconds_in_middle) = (true, 0.0, 0.0);
    }
}

/// Returns the points of a ball's way, with each flight as its two ends.
fn held_points_of(way: &[&Stop], detected: &DetectedThrows) -> Vec<HeldPoint> {
    let mut points = Vec::new();
    for stop in way {
        let mut add = |point: Point, is_after_flight: bool| {
            points.push(HeldPoint {
                seconds: point.seconds * detected.slowness,
                at: point.at,
                is_after_flight,
            });
        };
        match stop.throw.filter(|_| stop.is_flight) {
            Some(index) => {
                add(stop.starts[1], false);
                add(stop.ends[1], !is_flat(&detected.throws[index]));
            }
            None => add(stop.starts[0], false),
        }
    }
    points
}

/// Tells whether an arc goes across with hardly any height, as a 1 does.
fn is_flat(throw: &DetectedThrow) -> bool {
    const MAX_HEIGHT: f64 = 0.09;
    const MIN_TRAVEL_PER_HEIGHT: f64 = 3.5;
    throw.height < MAX_HEIGHT && throw.travel.abs() > MIN_TRAVEL_PER_HEIGHT * throw.height
}

/// Returns the flights, and the sightings that are on none of them, in the order of time.
fn stops_of(detected: &DetectedThrows) -> Vec<Stop> {
    /// A sighting counts fully from this share of a flying ball's area on.
    const FULL_AREA_SHARE: f64 = 0.45;
    /// What is higher above the hands than this, and in no flight, is more often a face than a ball.
    const MAX_HELD_METRES: f64 = 0.27;
    const HIGH_SIGHTING_SHARE: f64 = 0.15;
    let point = |seconds: f64, at: DVec2, velocity: DVec2| Point {
        seconds: seconds / detected.slowness,
        at: at / detected.metre,
        velocity: velocity * detected.slowness / detected.metre,
    };
    let sorted = SortedSightings::of(detected);
    let mut stops = Vec::new();
    for (index, throw) in detected.throws.iter().enumerate() {
        let Some([first, last]) = sorted.flights[index] else {
            continue;
        };
        let on_path = |seconds: f64| {
            point(
                seconds,
                throw.path.at(seconds),
                throw.path.velocity(seconds),
            )
        };
        stops.push(Stop {
            throw: Some(index),
            is_flight: true,
            starts: [first, first.min(throw.release)].map(on_path),
            ends: [last, last.max(throw.catch())].map(on_path),
            sides: [-0.5, 0.5].map(|share| throw.side + share * throw.travel),
            colour: Some(throw.colour),
            worth: FLIGHT_WORTH * throw.weight * throw.weight,
        });
    }
    let frames_at_30 = (30.0 * detected.frame_seconds / detected.slowness).min(2.5);
    for HeldSighting {
        sighting,
        area_share,
        velocity,
        is_blurred,
        throw,
    } in sorted.held
    {
        let here = point(sighting.seconds.into(), sighting.at.as_dvec2(), velocity);
        let hands_y = detected
            .places
            .at(sighting.seconds.into())
            .unwrap_or_default()
            .y
            / detected.metre;
        let for_height = if hands_y - here.at.y > MAX_HELD_METRES {
            HIGH_SIGHTING_SHARE
        } else {
            1.0
        };
        stops.push(Stop {
            throw,
            is_flight: false,
            starts: [here; 2],
            ends: [here; 2],
            sides: [0.0; 2],
            colour: (!is_blurred).then(|| U8Vec3::from_array(sighting.colour).as_dvec3()),
            worth: SIGHTING_WORTH
                * frames_at_30
                * for_height
                * (area_share / FULL_AREA_SHARE).min(1.0),
        });
    }
    stops.sort_by(|a, b| a.starts[0].seconds.total_cmp(&b.starts[0].seconds));
    stops
}

/// Lists the stops that may follow one, each with its cost.
fn next_stops(stops: &[Stop], index: usize, frame_seconds: f64) -> Vec<(usize, f64)> {
    /// Once a step costs less than this, only flights are still looked for after `SHORT_HIDING`.
    const PLAIN_STEP_COST: f64 = 1.0;
    let from = &stops[index];
    let mut options = Vec::new();
    let mut has_plain_step = false;
    for (next, to) in stops.iter().enumerate().skip(index + 1) {
        let seconds = to.starts[0].seconds - from.ends[1].seconds;
        if seconds > LONGEST_HIDING {
            break;
        }
        if has_plain_step && seconds > 2.0 * SHORT_HIDING && !to.is_flight {
            continue;
        }
        if let Some(BallStep { cost, .. }) = step(from, to, frame_seconds) {
            has_plain_step |= cost < PLAIN_STEP_COST;
            options.push((next, cost));
        }
    }
    options
}

/// Returns the cheapest way from one stop to another, if a ball can go there at all.
fn step(from: &Stop, to: &Stop, frame_seconds: f64) -> Option<BallStep> {
    /// No ball is thrown again sooner after its catch than the first of these times, and few are before
    /// the second. The shortest hold costs `SHORT_HOLD_COST`.
    const SHORTEST_HOLD: f64 = 0.07;
    const SHORT_HOLD: f64 = 0.24;
    const SHORT_HOLD_COST: f64 = 9.0;
    /// Colours that are this far apart cost 1, and no colours cost more than `MAX_COLOUR_COST`.
    const COLOUR_DISTANCE: f64 = 75.0;
    const MAX_COLOUR_COST: f64 = 3.0;
    /// It costs this much if a hidden ball is thrown from so many metres beyond the middle.
    const OTHER_SIDE_COST: f64 = 3.5;
    const OTHER_SIDE_METRES: f64 = 0.09;
    /// At a throw and at a catch, the hand moves with this share of the ball's speed for so long.
    const MOMENTUM_SHARE: f64 = 0.55;
    const MOMENTUM_SECONDS: f64 = 0.05;

    let is_flight_to_flight = from.is_flight && to.is_flight;
    let mut best: Option<BallStep> = None;
    let ends = &from.ends[..1 + usize::from(from.is_flight)];
    let starts = &to.starts[..1 + usize::from(to.is_flight)];
    let hidden = to.starts[1].seconds - from.ends[1].seconds;
    let haste = if is_flight_to_flight {
        ((SHORT_HOLD - hidden) / (SHORT_HOLD - SHORTEST_HOLD)).max(0.0)
    } else {
        0.0
    };
    if haste > 1.0 {
        return None;
    }
    for end in ends {
        for start in starts {
            let seconds = start.seconds - end.seconds;
            let momentum =
                (end.velocity + start.velocity) * MOMENTUM_SHARE * seconds.min(MOMENTUM_SECONDS);
            let metres = start.at.distance(end.at + momentum);
            let Some(cost) = movement_cost(seconds, metres, frame_seconds) else {
                continue;
            };
            if best.is_none_or(|best| cost < best.cost) {
                let is_seen = !is_flight_to_flight
                    && (hidden < SHORT_HIDING.max(2.2 * frame_seconds)
                        || (hidden < HIDING_IN_PLACE && metres < SAME_PLACE_METRES));
                best = Some(BallStep { cost, is_seen });
            }
        }
    }
    // Throws begin near the middle, so the distance hardly tells whether a hidden ball changed hands.
    let beyond_middle = -to.sides[0] * from.sides[1].signum();
    let other_side_cost = if is_flight_to_flight {
        OTHER_SIDE_COST * (beyond_middle / OTHER_SIDE_METRES).clamp(0.0, 1.0)
    } else {
        0.0
    };
    let difference = from
        .colour
        .zip(to.colour)
        .map_or(DVec3::ZERO, |(from, to)| from - to);
    let hue_distance = (difference - difference.element_sum() / 3.0).length();
    let colour_cost = (hue_distance / COLOUR_DISTANCE)
        .powi(2)
        .min(MAX_COLOUR_COST);
    best.map(|step| BallStep {
        cost: step.cost + colour_cost + other_side_cost + SHORT_HOLD_COST * haste * haste,
        ..step
    })
}

/// Returns the cost of moving so far in so long without being seen: either in one hand, or handed
/// across to the other.
fn movement_cost(seconds: f64, metres: f64, frame_seconds: f64) -> Option<f64> {
    /// A hand usually moves this many metres a second, but stays within `HAND_REACH` metres.
    const HAND_SPEED: f64 = 1.7;
    const HAND_REACH: f64 = 0.17;
    const POSITION_ERROR: f64 = 0.025;
    /// Handing a ball across costs this much, and takes it at most so fast and so far.
    const PASS_COST: f64 = 3.0;
    const PASS_SPEED: f64 = 7.0;
    const PASS_METRES: f64 = 1.0;
    /// Each hidden second costs this much, and a little more as it goes on. So of two hidden balls
    /// the one that was caught first is thrown first.
    const COST_PER_HIDDEN_SECOND: f64 = 2.5;
    const COST_PER_SQUARE_SECOND: f64 = 0.8;
    /// Losing sight of a ball at all costs this much.
    const LOST_SIGHT_COST: f64 = 0.6;
    if seconds < frame_seconds / 4.0 || metres > (PASS_SPEED * seconds + 0.1).min(PASS_METRES) {
        return None;
    }
    let usual_metres = (HAND_SPEED * seconds).min(HAND_REACH) + POSITION_ERROR;
    let in_one_hand = (metres / usual_metres).powi(2) / 2.0;
    let hidden = (seconds - frame_seconds).max(0.0);
    let hidden_cost = LOST_SIGHT_COST * (hidden / frame_seconds).min(1.0)
        + hidden * (COST_PER_HIDDEN_SECOND + COST_PER_SQUARE_SECOND * hidden);
    Some(in_one_hand.min(PASS_COST + metres) + hidden_cost)
}
