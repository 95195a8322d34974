//! The throws of one juggler in seconds and metres, before any pattern is fitted to them.

use super::faint::find_by_colour;
use super::flights::{FittedArc, Scale};
use super::following::{Balls, NextThrow, follow_balls};
use super::parabola::Parabola;
use super::places::Places;
use super::sightings::weigh_by_colour;
use crate::review::detection::{Observations, Picture, Sighting};
use crate::review::{median, quantile};
use crate::siteswap::PropKind;
use glam::{DVec2, DVec3, dvec2};
use std::sync::Arc;

/// What is more than this many metres from the middle is no part of the juggling.
const MAX_SIDE_METRES: f64 = 0.8;
/// A flight whose apex is this many metres or more below the hands is no throw.
const MAX_APEX_BELOW_HANDS: f64 = 0.25;
/// A flight must have more than this weight to be kept as a throw.
const MIN_WEIGHT: f64 = 0.05;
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
    /// The first and the last time at which the ball was seen on this path.
    pub(super) seen: [f64; 2],
    pub(super) colour: DVec3,
    /// The number of the ball. A ball that is lost from sight for long comes back with another.
    pub ball: Option<usize>,
    /// Where following the ball leads.
    pub next: Option<NextThrow>,
    /// The metres from the middle to where the ball was last seen held, if it was.
    pub held_side: Option<f64>,
}

impl DetectedThrow {
    /// Measures a flight as a throw from hands at `place`. Its ball is not followed yet.
    pub(super) fn new(flight: &FittedArc, place: DVec2, scale: Scale) -> Self {
        let FittedArc { arc, path, .. } = flight;
        let half_air = half_air_seconds(flight, place.y, scale.slowness());
        let air = 2.0 * half_air;
        let height = scale.gravity * half_air * half_air / 2.0 / scale.metre;
        Self {
            path: *path,
            release: path.apex_seconds - half_air,
            air_seconds: air,
            height,
            side: (path.apex.x - place.x) / scale.metre,
            travel: path.sideways * air / scale.metre,
            weight: throw_weight(flight, height, air),
            seen: [arc.start(), arc.end()],
            colour: arc.appearance.colour,
            ball: None,
            next: None,
            held_side: None,
        }
    }

    /// If the other is the same flight seen at another time, this takes it in and returns true.
    fn join(&mut self, other: &Self) -> bool {
        /// The times at which the two were seen may overlap by this share of the flight.
        const MAX_OVERLAP_SHARE: f64 = 0.25;
        let overlap = self.seen[1].min(other.seen[1]) - self.seen[0].max(other.seen[0]);
        if !self.is_same_flight(other) || overlap > MAX_OVERLAP_SHARE * self.air_seconds {
            return false;
        }
        let seen = [
            self.seen[0].min(other.seen[0]),
            self.seen[1].max(other.seen[1]),
        ];
        let evidence = |throw: &Self| throw.weight * (throw.seen[1] - throw.seen[0]);
        let better = if evidence(self) > evidence(other) {
            *self
        } else {
            *other
        };
        *self = Self { seen, ..better };
        true
    }

    /// Tells whether two measurements are of one flight.
    pub fn is_same_flight(&self, other: &Self) -> bool {
        const MAX_APEX_SECONDS: f64 = 0.1;
        const MAX_METRES: f64 = 0.15;
        (self.path.apex_seconds - other.path.apex_seconds).abs() < MAX_APEX_SECONDS
            && (self.side - other.side).hypot(self.height - other.height) < MAX_METRES
    }

    /// Tells whether this is so low that it may be a 1 or a 2.
    pub fn is_low(&self) -> bool {
        const MAX_LOW_METRES: f64 = 0.22;
        self.height < MAX_LOW_METRES
    }

    /// Returns the time at which the ball is back at the height of the hands.
    pub fn catch(&self) -> f64 {
        self.release + self.air_seconds
    }

    /// Tells whether this is more likely a throw than not.
    pub fn is_likely(&self) -> bool {
        const LIKELY_WEIGHT: f64 = 0.5;
        self.weight > LIKELY_WEIGHT
    }

    /// Tells whether this counts as a throw even if no pattern explains it.
    pub fn is_sure(&self) -> bool {
        const SURE_WEIGHT: f64 = 0.7;
        self.weight > SURE_WEIGHT
    }
}

/// All throws and drops of one juggler, in a clip or in a file of ball tracks.
#[derive(Clone, Debug, Default)]
pub struct DetectedThrows {
    /// The throws, in the order of their release.
    pub throws: Vec<DetectedThrow>,
    /// The times at which a dropped ball passed the hands.
    pub falls: Vec<f64>,
    /// What following the balls has shown, besides what each throw holds.
    pub balls: Balls,
    pub prop: PropKind,
    /// How much of the clip has been analysed.
    pub seconds: f64,
    /// The time from one frame to the next.
    pub frame_seconds: f64,
    /// How many times slower than life the clip runs. It is more than 1 in slow motion.
    pub slowness: f64,
    /// The length of a metre at this juggler's distance, in pixels.
    pub metre: f64,
    /// Whether the picture is good enough to show a throw that hardly leaves the hand.
    pub shows_low_throws: bool,
    /// How much a flying ball usually differs from what is behind it.
    pub contrast: Option<f64>,
    /// Whether somebody else's balls fly through the same part of the picture.
    pub is_crowded: bool,
    /// This is `None` for a file of tracks.
    pub picture: Option<Arc<Picture>>,
    pub(super) places: Places,
    /// Those of the clip's sightings and spots that are near this juggler.
    pub(super) sightings: Arc<[Sighting]>,
    pub(super) spots: Arc<[Sighting]>,
}

impl DetectedThrows {
    pub(super) fn without_throws(observations: &Observations) -> Self {
        Self {
            prop: observations.prop,
            seconds: observations.seconds,
            frame_seconds: observations.frame_seconds,
            slowness: 1.0,
            picture: observations.picture.clone().map(Arc::new),
            ..Self::default()
        }
    }

    pub(super) fn of(flights: &[FittedArc], scale: Scale, observations: &Observations) -> Self {
        let (metre, slowness) = (scale.metre, scale.slowness());
        let clear = Vec::from_iter(flights.iter().filter(|flight| flight.is_clearly_a_ball()));
        let gain = observations
            .picture
            .as_ref()
            .map_or(1.0, |picture| picture.gain);
        let contrast = median(
            clear
                .iter()
                .map(|flight| flight.arc.appearance.contrast / gain),
        );
        let places = Places::of(&clear, observations, metre);
        let mut throws = Vec::new();
        let mut falls = Vec::new();
        for flight in flights {
            let FittedArc { arc, path, .. } = flight;
            let Some(place) = places.at(path.apex_seconds) else {
                continue;
            };
            let throw = DetectedThrow::new(flight, place, scale);
            if throw.side.abs() > MAX_SIDE_METRES {
                continue;
            }
            let below_hands = |seconds: f64| (path.at(seconds).y - place.y) / metre;
            let final_speed = path.velocity(arc.end()).y * slowness / metre;
            if below_hands(arc.end()) > DROP_METRES
                && final_speed > DROP_SPEED
                && flight.is_clearly_a_ball()
            {
                falls.push(path.apex_seconds + path.fall_seconds(place.y));
            }
            if throw.weight > MIN_WEIGHT && below_hands(path.apex_seconds) < MAX_APEX_BELOW_HANDS {
                throws.push(throw);
            }
        }
        falls.sort_by(f64::total_cmp);

        let is_near = |sighting: &&Sighting| {
            places.at(sighting.seconds.into()).is_some_and(|place| {
                let offset = (sighting.at.as_dvec2() - place) / metre;
                offset.x.abs() < MAX_SIDE_METRES && offset.y < DROP_METRES
            })
        };
        let near = |all: &[Sighting]| all.iter().filter(is_near).copied().collect();
        let (sightings, spots) = (near(&observations.sightings), near(&observations.spots));
        let mut detected = Self {
            falls,
            slowness,
            metre,
            shows_low_throws: shows_low_throws(&clear, contrast, slowness),
            contrast,
            places,
            sightings,
            spots,
            ..Self::without_throws(observations)
        };
        detected.add_throws(throws);
        let shows_colour = weigh_by_colour(&mut detected);
        let missed = if shows_colour {
            find_by_colour(&detected)
        } else {
            Vec::new()
        };
        detected.with_throws(missed)
    }

    /// Returns the upper left and the lower right corner of the juggling at a moment, as shares of the
    /// picture's width and height.
    pub fn bounds(&self, seconds: f64) -> Option<[DVec2; 2]> {
        const HALF_WIDTH_METRES: f64 = 0.5;
        const MARGIN_METRES: f64 = 0.2;
        const TOP_QUANTILE: f64 = 0.85;
        let positions = &self.picture.as_ref()?.frame_positions;
        let place = self.places.at(seconds)?;
        let heights = self
            .throws
            .iter()
            .filter(|throw| throw.is_sure())
            .map(|throw| throw.height);
        let height = quantile(heights, TOP_QUANTILE)?;
        let corners = [
            dvec2(-HALF_WIDTH_METRES, -height - MARGIN_METRES),
            dvec2(HALF_WIDTH_METRES, MARGIN_METRES),
        ];
        Some(corners.map(|corner| positions.place(place + corner * self.metre, seconds)))
    }

    /// Adds throws in place of the doubtful ones that show the same flights.
    fn add_throws(&mut self, more: Vec<DetectedThrow>) {
        self.throws
            .retain(|old| old.is_likely() || !more.iter().any(|new| new.is_same_flight(old)));
        self.throws.extend(more);
        self.throws.sort_by(|a, b| a.release.total_cmp(&b.release));
        self.throws.dedup_by(|later, earlier| earlier.join(later));
    }

    /// Adds throws, and follows the balls through all throws anew.
    pub fn with_throws(mut self, more: Vec<DetectedThrow>) -> Self {
        self.add_throws(more);
        weigh_by_colour(&mut self);
        follow_balls(&mut self);
        self
    }
}

/// Tells whether the clear flights are seen often and strongly enough to trust that low ones show.
fn shows_low_throws(clear: &[&FittedArc], contrast: Option<f64>, slowness: f64) -> bool {
    const MIN_POINTS_PER_SECOND: f64 = 21.0;
    const MIN_CONTRAST: f64 = 45.0;
    let arcs = || clear.iter().map(|flight| &flight.arc);
    let rate = median(
        arcs().map(|arc| arc.points.len() as f64 / (arc.end() - arc.start() + arc.frame_seconds())),
    );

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
