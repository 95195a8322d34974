//! The throws of a clip in seconds and metres, before any pattern is fitted to them.

use super::flights::{FittedArc, Scale, find_flights};
use super::frame_positions::FramePositions;
use super::parabola::Parabola;
use super::tracker::TrackedArc;
use super::{median, quantile};

/// The height of the hands is estimated from this many flights round each throw.
const FLIGHTS_FOR_HAND_HEIGHT: usize = 24;
/// The middle of the juggling is estimated from this many flights round each throw.
const FLIGHTS_FOR_MIDDLE: usize = 14;
/// A flight that is more than this many metres from the middle is no part of the juggling.
const MAX_SIDE_METRES: f64 = 0.9;
/// A flight whose apex is this many metres or more below the hands is no throw.
const MAX_APEX_BELOW_HANDS: f64 = 0.25;
/// A flight must have more than this weight to be kept as a throw.
const MIN_WEIGHT: f64 = 0.1;
/// A ball has been dropped if it is seen this many metres below the hands, and falls faster than
/// this many metres a second.
const DROP_METRES: f64 = 0.6;
const DROP_SPEED: f64 = 3.4;

/// The flight of a ball from the height of the hands back to that height.
#[derive(Clone, Copy, Debug)]
pub struct DetectedThrow {
    /// The path is in the clip's pixels.
    pub path: Parabola,
    /// The time at which the ball passes the height of the hands on its way up.
    pub release: f64,
    /// The seconds until the ball is back at that height.
    pub air_seconds: f64,
    /// The height of the apex above the hands, in metres.
    pub height: f64,
    /// The metres from the middle of the juggling to the middle of this flight. They are positive
    /// towards the right of the picture.
    pub side: f64,
    /// The metres that the ball moves towards the right of the picture.
    pub travel: f64,
    /// How sure it is, from 0 to 1, that this was a thrown ball and not a moving hand.
    pub weight: f64,
}

impl DetectedThrow {
    /// Returns the time at which the ball is back at the height of the hands.
    pub fn catch(&self) -> f64 {
        self.release + self.air_seconds
    }

    /// Tells whether this is more likely a throw than not.
    pub(super) fn is_likely(&self) -> bool {
        const LIKELY_WEIGHT: f64 = 0.5;
        self.weight > LIKELY_WEIGHT
    }

    /// Tells whether this counts as a throw even if no pattern explains it.
    pub fn is_sure(&self) -> bool {
        const SURE_WEIGHT: f64 = 0.7;
        self.weight > SURE_WEIGHT
    }
}

/// All throws and drops that were detected in a clip, or in a file of ball tracks.
#[derive(Clone, Debug, Default)]
pub struct DetectedThrows {
    /// The throws, in the order of their release.
    pub throws: Vec<DetectedThrow>,
    /// The times at which a dropped ball passed the hands.
    pub falls: Vec<f64>,
    /// How much of the clip has been analysed.
    pub seconds: f64,
    /// How many times slower than life the clip runs. It is more than 1 in slow motion.
    pub slowness: f64,
    /// Whether the picture is good enough to show a throw that hardly leaves the hand.
    pub shows_low_throws: bool,
    /// This is `None` for a file of tracks, which has no picture.
    pub frame_positions: Option<FramePositions>,
}

impl DetectedThrows {
    pub(super) fn of(arcs: Vec<TrackedArc>, seconds: f64, framing: Option<FramePositions>) -> Self {
        let is_video = framing.is_some();
        let mut detected = Self {
            seconds,
            frame_positions: framing,
            ..Self::default()
        };
        let Some((flights, scale)) = find_flights(arcs, is_video) else {
            return detected;
        };
        let Scale { gravity, metre } = scale;
        let slowness = scale.slowness();
        let clear = Vec::from_iter(flights.iter().filter(|flight| flight.is_clearly_a_ball()));
        detected.slowness = slowness;
        detected.shows_low_throws = shows_low_throws(&clear, slowness);

        for flight in &flights {
            let FittedArc { arc, path, .. } = flight;
            // Jugglers wander, so the hands and the middle are found anew for each throw.
            let nearby = |count| flights_around(&clear, path.apex_seconds, count);
            let Some(hands_y) = hand_height(nearby(FLIGHTS_FOR_HAND_HEIGHT)) else {
                continue;
            };
            let Some(middle_x) = middle_of_juggling(nearby(FLIGHTS_FOR_MIDDLE)) else {
                continue;
            };
            let side = (path.apex.x - middle_x) / metre;
            if side.abs() > MAX_SIDE_METRES {
                continue;
            }
            let below_hands = |seconds: f64| (path.at(seconds).y - hands_y) / metre;
            let final_speed = path.velocity(arc.end()).y * slowness / metre;
            if below_hands(arc.end()) > DROP_METRES
                && final_speed > DROP_SPEED
                && flight.is_clearly_a_ball()
            {
                detected
                    .falls
                    .push(path.apex_seconds + path.fall_seconds(hands_y));
            }

            let half_air = half_air_seconds(flight, hands_y, slowness);
            let air = 2.0 * half_air;
            let height = gravity * half_air * half_air / 2.0 / metre;
            let weight = throw_weight(flight, height, air);
            if weight > MIN_WEIGHT && below_hands(path.apex_seconds) < MAX_APEX_BELOW_HANDS {
                let release = path.apex_seconds - half_air;
                let travel = path.sideways * air / metre;
                detected.throws.push(DetectedThrow {
                    path: *path,
                    release,
                    air_seconds: air,
                    height,
                    side,
                    travel,
                    weight,
                });
            }
        }
        detected
            .throws
            .sort_by(|a, b| a.release.total_cmp(&b.release));
        detected.falls.sort_by(f64::total_cmp);
        detected
    }
}

/// Returns the `count` flights that come just before and after a moment.
fn flights_around<'a>(
    flights: &'a [&'a FittedArc],
    seconds: f64,
    count: usize,
) -> &'a [&'a FittedArc] {
    let middle = flights.partition_point(|flight| flight.path.apex_seconds < seconds);
    let first = middle
        .saturating_sub(count / 2)
        .min(flights.len().saturating_sub(count));
    &flights[first..flights.len().min(first + count)]
}

/// Estimates the y of the hands, as the median of where the flights begin to rise and stop falling.
fn hand_height(flights: &[&FittedArc]) -> Option<f64> {
    let mut ends = Vec::new();
    for FittedArc { arc, path, .. } in flights {
        if arc.start() < path.apex_seconds {
            ends.push(path.at(arc.start()).y);
        }
        if arc.end() > path.apex_seconds {
            ends.push(path.at(arc.end()).y);
        }
    }
    median(ends.into_iter())
}

/// Estimates the x that is halfway between the leftmost and the rightmost apex, outliers aside.
fn middle_of_juggling(flights: &[&FittedArc]) -> Option<f64> {
    const LEFT_QUANTILE: f64 = 0.15;
    const RIGHT_QUANTILE: f64 = 0.87;
    let apexes = || flights.iter().map(|flight| flight.path.apex.x);
    Some((quantile(apexes(), LEFT_QUANTILE)? + quantile(apexes(), RIGHT_QUANTILE)?) / 2.0)
}

/// Tells whether the clear flights are seen often and strongly enough to trust that low ones show.
fn shows_low_throws(clear: &[&FittedArc], slowness: f64) -> bool {
    const MIN_POINTS_PER_SECOND: f64 = 21.0;
    const MIN_CONTRAST: f64 = 45.0;
    let arcs = || clear.iter().map(|flight| &flight.arc);
    let rate = median(
        arcs().map(|arc| arc.points.len() as f64 / (arc.end() - arc.start() + arc.frame_seconds())),
    );
    let contrast = median(arcs().map(|arc| arc.appearance.contrast));
    rate.is_some_and(|rate| rate > MIN_POINTS_PER_SECOND / slowness)
        && contrast.is_some_and(|contrast| contrast > MIN_CONTRAST)
}

/// Returns the time from the apex to the catch. Low throws are made from higher or lower than the
/// rest, so a short time for which the ball was really seen counts, wherever the hands seem to be.
fn half_air_seconds(flight: &FittedArc, hands_y: f64, slowness: f64) -> f64 {
    const LOW_THROW_SECONDS: f64 = 0.12;
    flight.path.fall_seconds(hands_y).max(
        flight
            .seconds_round_apex()
            .min(LOW_THROW_SECONDS * slowness),
    )
}

/// Works out [`DetectedThrow::weight`] for a flight of this height and this time in the air.
fn throw_weight(flight: &FittedArc, height: f64, air: f64) -> f64 {
    /// The weight begins to grow at this height, and is full `HEIGHT_RAMP` metres higher.
    const MIN_HEIGHT: f64 = 0.02;
    const HEIGHT_RAMP: f64 = 0.2;
    /// For full weight, this share of the flight or this many metres of it must have been seen.
    const ENOUGH_SHARE_SEEN: f64 = 0.4;
    const ENOUGH_METRES_SEEN: f64 = 0.5;
    /// A hand that sinks with its catch draws half an arc, so a low flight whose apex was not seen
    /// counts less.
    const HALF_ARC_HEIGHT: f64 = 0.6;
    const HALF_ARC_FACTOR: f64 = 0.3;
    let arc = &flight.arc;
    let for_height = ((height.min(flight.seen_metres) - MIN_HEIGHT) / HEIGHT_RAMP).clamp(0.0, 1.0);
    let share_seen = (arc.end() - arc.start()) / air;
    let for_coverage = (share_seen / ENOUGH_SHARE_SEEN)
        .max(flight.seen_metres / ENOUGH_METRES_SEEN)
        .min(1.0);
    let may_be_a_hand = flight.seconds_round_apex() < 0.0 && height < HALF_ARC_HEIGHT;
    let for_shape = if may_be_a_hand { HALF_ARC_FACTOR } else { 1.0 };
    flight.likeness * for_height * arc.certainty() * for_coverage * for_shape
}
