//! Made-up juggling with a person's faults, for the tests and the benchmark.
//!
//! It shares no code with `motion`, so that the video referee is not tested on the model that it
//! was built on.

mod picture;

pub use picture::SyntheticVideo;

use crate::motion::GRAVITY;
use crate::siteswap::Numbers;
use glam::{DVec2, dvec2};
use rand::prelude::*;

/// The hands are this many metres above the floor. All positions are in metres, with y up.
const HAND_HEIGHT: f64 = 1.05;
/// The centre of a ball that lies on the floor is at this height.
const FLOOR_HEIGHT: f64 = 0.04;
/// The hands never dip further than this between a catch and a throw.
const MAX_SCOOP_DEPTH: f64 = 0.14;
/// The juggler stands still for about this many seconds before the first throw.
const LEAD_IN_SECONDS: f64 = 1.2;
/// A ball stays in a hand for about this many beats.
const USUAL_DWELL: f64 = 1.3;
/// A throw of 1 is in the air for this share of its beat.
const HAND_ACROSS_SHARE: f64 = 0.55;

#[derive(Clone, Copy)]
struct BallFlight {
    /// The ball leaves the hand at this time, in seconds.
    release: f64,
    air_seconds: f64,
    from: DVec2,
    to: DVec2,
    /// The beat of this throw and that of the ball's next throw. They tell the two hands.
    beats: [usize; 2],
    is_dropped: bool,
}

impl BallFlight {
    fn at(&self, seconds: f64) -> DVec2 {
        let time = seconds - self.release;
        let at = self.from.lerp(self.to, time / self.air_seconds)
            + DVec2::Y * (GRAVITY / 2.0 * time * (self.air_seconds - time));
        if at.y > FLOOR_HEIGHT {
            at
        } else {
            dvec2(self.to.x + 0.2 * self.to.x.signum(), FLOOR_HEIGHT)
        }
    }

    fn catch(&self) -> f64 {
        self.release + self.air_seconds
    }
}

/// Returns where a hand is as it dips from one touch to the next. Each is a time and a position.
fn scoop((since, from): (f64, DVec2), (until, to): (f64, DVec2), seconds: f64) -> DVec2 {
    let share = ((seconds - since) / (until - since)).clamp(0.0, 1.0);
    let depth = (0.4 * (until - since)).min(MAX_SCOOP_DEPTH);
    from.lerp(to, share) - DVec2::Y * depth * (std::f64::consts::PI * share).sin()
}

/// By how many beats a throw is late, and by how many its flight is too short.
#[derive(Clone, Copy, Default)]
pub struct JugglingFlaw {
    pub late: f64,
    pub short: f64,
}

/// The paths of the balls and hands of a made-up juggler, whose timing and aim are a little off.
pub struct SyntheticJuggling {
    /// Each ball has a list of its flights.
    flights: Vec<Vec<BallFlight>>,
    /// Each hand has a list of the times and positions at which it throws or catches.
    touches: [Vec<(f64, DVec2)>; 2],
    /// The time of each beat, in seconds.
    #[cfg(test)]
    pub times: Vec<f64>,
    pub seconds: f64,
}

impl SyntheticJuggling {
    /// Makes juggling that begins after a second of standing. The ball that is thrown on beat
    /// `dropped` is not caught, and the juggler goes on without it.
    pub fn new(pattern: &Numbers, rounds: usize, dropped: Option<usize>, seed: u64) -> Self {
        Self::flawed(pattern, rounds, dropped, seed, |_| JugglingFlaw::default())
    }

    /// Makes juggling like [`Self::new`], with a flaw for the throw of each beat. The right hand
    /// makes the first throw.
    pub fn flawed(
        pattern: &Numbers,
        rounds: usize,
        dropped: Option<usize>,
        seed: u64,
        flaw: impl Fn(usize) -> JugglingFlaw,
    ) -> Self {
        let mut random = StdRng::seed_from_u64(seed);
        let mut jitter = |most: f64| most * (random.random::<f64>() + random.random::<f64>() - 1.0);
        let highest = usize::from(pattern.highest());
        let beats = rounds * pattern.len();
        let beat_seconds = (0.17 + 0.5 / highest.max(3) as f64) * (1.0 + jitter(0.12));
        let dwell = USUAL_DWELL + jitter(0.3);
        let width = 1.0 + jitter(0.25);
        // Each number has its own bias, and each throw its own error.
        let biases = Vec::from_iter(pattern.iter().map(|_| jitter(0.15)));
        let time = |beat: usize| {
            let drift = 0.5 * (beat as f64 / 9.0).sin();
            LEAD_IN_SECONDS
                + beat_seconds
                    * (beat as f64
                        + drift
                        + biases[beat % pattern.len()]
                        + jitter(0.14)
                        + flaw(beat).late)
        };
        let times = Vec::from_iter((0..=beats + highest).map(time));
        let side = |beat: usize| {
            if beat.is_multiple_of(2) {
                -width
            } else {
                width
            }
        };
        let mut flights = Vec::<Vec<BallFlight>>::new();
        let mut ball_of_beat = vec![None; times.len()];
        for (beat, &value) in pattern
            .iter()
            .cycle()
            .take(beats)
            .enumerate()
            .filter(|&(_, &value)| value > 0)
        {
            let ball = ball_of_beat[beat].unwrap_or(flights.len());
            flights.resize(flights.len().max(ball + 1), Vec::new());
            let next = beat + usize::from(value);
            ball_of_beat[next] = Some(ball);
            // A 2 is held, and a dropped ball is not thrown again.
            if value != 2 && !flights[ball].last().is_some_and(|flight| flight.is_dropped) {
                let between = times[next] - times[beat];
                flights[ball].push(BallFlight {
                    release: times[beat],
                    air_seconds: if value == 1 {
                        HAND_ACROSS_SHARE * between
                    } else {
                        between - beat_seconds * (dwell + jitter(0.15) + flaw(beat).short)
                    },
                    from: dvec2(0.13 * side(beat) + jitter(0.05), HAND_HEIGHT + jitter(0.04)),
                    to: dvec2(
                        0.3 * side(next) + jitter(0.09),
                        HAND_HEIGHT + 0.04 + jitter(0.05),
                    ),
                    beats: [beat, next],
                    is_dropped: dropped == Some(beat),
                });
            }
        }
        let mut touches = [Vec::new(), Vec::new()];
        for flight in flights.iter().flatten() {
            touches[flight.beats[0] % 2].push((flight.release, flight.from));
            touches[flight.beats[1] % 2].push((flight.catch(), flight.to));
        }
        for hand_touches in &mut touches {
            hand_touches.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        let seconds = flights
            .iter()
            .flatten()
            .map(BallFlight::catch)
            .fold(1.0, f64::max)
            + 1.0;
        Self {
            flights,
            touches,
            #[cfg(test)]
            times,
            seconds,
        }
    }

    fn hand(&self, hand: usize, seconds: f64) -> DVec2 {
        let touches = &self.touches[hand];
        let next = touches.partition_point(|&(time, _)| time <= seconds);
        match (
            next.checked_sub(1).map(|last| touches[last]),
            touches.get(next),
        ) {
            (Some(last), Some(&next)) => scoop(last, next, seconds),
            (Some((_, at)), None) | (None, Some(&(_, at))) => at,
            (None, None) => dvec2(0.5 * hand as f64 - 0.25, HAND_HEIGHT),
        }
    }

    fn balls(&self, seconds: f64) -> impl Iterator<Item = DVec2> {
        self.flights.iter().filter_map(move |flights| {
            let last =
                flights[..flights.partition_point(|flight| flight.release <= seconds)].last();
            Some(match last {
                Some(flight) if flight.is_dropped || seconds < flight.catch() => flight.at(seconds),
                Some(flight) => self.hand(flight.beats[1] % 2, seconds),
                None => self.hand(flights.first()?.beats[0] % 2, seconds),
            })
        })
    }
}

#[cfg(test)]
impl SyntheticJuggling {
    /// Returns the balls' tracks in the MOT16 format, at 30 frames a second. They are as unsteady
    /// as boxes that are drawn by hand.
    pub fn tracks(&self) -> String {
        let mut random = StdRng::seed_from_u64(1);
        let mut rows = String::new();
        for frame in 0..(self.seconds * 30.0) as u32 {
            for (ball, at) in self.balls(f64::from(frame) / 30.0).enumerate() {
                let [x, y] = [500.0 + 300.0 * at.x, 2000.0 - 300.0 * at.y]
                    .map(|pixel| pixel + random.random_range(-2.0..2.0));
                rows += &format!("{},{ball},{x:.1},{y:.1},30,30,1,-1,-1,-1\n", frame + 1);
            }
        }
        rows
    }
}
