//! Makes one juggler's throws of their flights, and has the balls followed through them.

use super::faint::find_by_colour;
use super::flights::{FittedArc, Scale};
use super::following::follow_balls;
use super::places::Places;
use super::sightings::weigh_by_colour;
use super::{DetectedThrow, DetectedThrows};
use crate::review::detection::{Observations, Sighting};
use crate::review::median;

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

impl DetectedThrows {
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
        let near = |all: &[Sighting]| Vec::from_iter(all.iter().filter(is_near).copied());
        let mut sightings = near(&observations.sightings);
        if observations.picture.is_some() {
            sightings = join_pieces(&sightings, metre);
        }
        let (sightings, spots) = (sightings.into(), near(&observations.spots).into());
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

    /// Adds throws in place of the doubtful ones that show the same flights.
    fn add_throws(&mut self, more: Vec<DetectedThrow>) {
        self.throws
            .retain(|old| old.is_likely() || !more.iter().any(|new| new.is_same_flight(old)));
        self.throws.extend(more);
        self.throws.sort_by(|a, b| a.release.total_cmp(&b.release));
        self.throws
            .dedup_by(|later, earlier| earlier.join(later, self.prop));
    }

    /// Adds throws, and follows the balls through all throws anew.
    pub fn with_throws(mut self, more: Vec<DetectedThrow>) -> Self {
        self.add_throws(more);
        weigh_by_colour(&mut self);
        follow_balls(&mut self);
        // Where the balls are known, a doubtful arc that belongs to none of them is no throw.
        let seconds = self.seconds;
        let is_stray = |throw: &DetectedThrow| {
            let is_cut_off = throw.release < 0.0 || throw.catch() > seconds;
            throw.ball.is_none() && !throw.is_likely() && !is_cut_off
        };
        if self.balls.count.is_some() && self.throws.iter().any(is_stray) {
            self.throws.retain(|throw| !is_stray(throw));
            follow_balls(&mut self);
        }
        self
    }
}

/// Fingers cut a ball into pieces. This makes one sighting of those that lie within one ball.
fn join_pieces(sightings: &[Sighting], metre: f64) -> Vec<Sighting> {
    const MAX_METRES: f64 = 0.06;
    let mut joined = Vec::<Sighting>::new();
    for piece in sightings {
        let mut of_frame = joined
            .iter_mut()
            .rev()
            .take_while(|other| other.seconds == piece.seconds);
        match of_frame.find(|other| f64::from(other.at.distance(piece.at)) < MAX_METRES * metre) {
            Some(ball) => {
                ball.area += piece.area;
                ball.at = ball.at.lerp(piece.at, piece.area / ball.area);
            }
            None => joined.push(*piece),
        }
    }
    joined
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
