//! Made-up juggling with a person's faults, for the tests and the benchmark.
//!
//! It shares no code with `motion`, so that the video referee is not tested on the model that it
//! was built on.

mod picture;
pub mod trials;

pub use picture::{Neighbour, SyntheticVideo};

use crate::motion::GRAVITY;
use crate::siteswap::{Arms, Numbers};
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
/// A throw is in the air for at least this share of the time until its ball is thrown again.
const MIN_AIR_SHARE: f64 = 0.35;
/// Real jugglers take about this long to hand a ball across.
const QUICKEST_PASS_SECONDS: f64 = 0.11;
/// A hand is empty for at least this share of the time between two of its throws.
const MIN_EMPTY_SHARE: f64 = 0.13;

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

/// How one made-up juggler differs from another.
#[derive(Clone, Copy, Debug)]
pub struct Habits {
    /// From 0 to 1, how far the throws of 3 and more are moved towards an even rhythm.
    pub evening: f64,
    /// A ball stays in a hand for about this many beats.
    pub dwell: f64,
    /// The beats are longer than usual by this factor.
    pub slowness: f64,
    pub arms: Arms,
    /// The left hand throws a beat early, together with the right. That makes 4134 the box.
    pub is_synchronous: bool,
    /// Each throw is made with two balls, of which one goes higher.
    pub is_stacked: bool,
}

impl Default for Habits {
    fn default() -> Self {
        Self {
            evening: 0.0,
            dwell: 1.3,
            slowness: 1.0,
            arms: Arms::Usual,
            is_synchronous: false,
            is_stacked: false,
        }
    }
}

impl Habits {
    /// Returns the beat at which each of so many throws is really made.
    fn rhythm(&self, pattern: &Numbers, count: usize) -> Vec<f64> {
        let period = pattern.len();
        let is_high = |beat: &usize| pattern[beat % period] > 2;
        let high = Vec::from_iter((0..count + 2 * period).filter(is_high));
        let spacing = period as f64 / (0..period).filter(is_high).count() as f64;
        let evened = |index: usize| {
            let even = high[0] as f64 + spacing * index as f64;
            high[index] as f64 + self.evening * (even - high[index] as f64)
        };
        let moment = |beat: usize| {
            if self.is_synchronous {
                return (beat - beat % 2) as f64;
            }
            let next = high.partition_point(|&high| high <= beat);
            if next == 0 {
                return beat as f64;
            }
            let share = (beat - high[next - 1]) as f64 / (high[next] - high[next - 1]) as f64;
            evened(next - 1) + share * (evened(next) - evened(next - 1))
        };
        (0..count).map(moment).collect()
    }

    /// Returns where the hand on this side throws or catches, at a moment in beats.
    fn hand_place(&self, side: f64, is_catch: bool, moment: f64) -> DVec2 {
        const INSIDE: f64 = 0.11;
        const OUTSIDE: f64 = 0.29;
        let height = HAND_HEIGHT + if is_catch { 0.04 } else { 0.0 };
        if self.arms == Arms::MillsMess {
            // The hands chase each other from side to side, one above the other.
            let angle = std::f64::consts::PI * moment / 3.0;
            return dvec2(
                OUTSIDE * (angle + 0.9 * side).sin(),
                height + 0.07 * side * angle.sin(),
            );
        }
        let is_outside = is_catch == (self.arms == Arms::Usual);
        dvec2(side * if is_outside { OUTSIDE } else { INSIDE }, height)
    }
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
        Self::with(pattern, rounds, dropped, seed, Habits::default(), |_| {
            JugglingFlaw::default()
        })
    }

    /// Makes juggling like [`Self::new`], with habits, and a flaw for the throw of each beat. The right
    /// hand makes the first throw.
    pub fn with(
        pattern: &Numbers,
        rounds: usize,
        dropped: Option<usize>,
        seed: u64,
        habits: Habits,
        flaw: impl Fn(usize) -> JugglingFlaw,
    ) -> Self {
        let mut random = StdRng::seed_from_u64(seed);
        let mut jitter = |most: f64| most * (random.random::<f64>() + random.random::<f64>() - 1.0);
        let highest = usize::from(pattern.highest());
        let beats = rounds * pattern.len();
        let beat_seconds =
            habits.slowness * (0.17 + 0.5 / highest.max(3) as f64) * (1.0 + jitter(0.12));
        let dwell = habits.dwell + jitter(0.3);
        let width = 1.0 + jitter(0.25);
        // Each number has its own bias, and each throw its own error.
        let biases = Vec::from_iter(pattern.iter().map(|_| jitter(0.15)));
        let rhythm = habits.rhythm(pattern, beats + highest + 1);
        let time = |(beat, &moment): (usize, &f64)| {
            let drift = 0.5 * (moment / 9.0).sin();
            let error = biases[beat % pattern.len()] + jitter(0.14) + flaw(beat).late;
            let share_of_error = if habits.is_synchronous { 0.4 } else { 1.0 };
            LEAD_IN_SECONDS + beat_seconds * (moment + drift + share_of_error * error)
        };
        let times = Vec::from_iter(rhythm.iter().enumerate().map(time));
        let place = |beat: usize, is_catch: bool, seconds: f64| {
            let side = if beat.is_multiple_of(2) { -1.0 } else { 1.0 };
            habits.hand_place(side, is_catch, seconds / beat_seconds) * dvec2(width, 1.0)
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
                // The hand must have thrown its last ball before it catches this one.
                let since_last_throw = times[next] - times[next.saturating_sub(2)];
                let hold = (beat_seconds * (dwell + jitter(0.15)))
                    .min((1.0 - MIN_EMPTY_SHARE) * since_last_throw);
                let air_seconds = (between - hold - beat_seconds * flaw(beat).short)
                    .max(MIN_AIR_SHARE * between)
                    .max(QUICKEST_PASS_SECONDS.min((1.0 - MIN_AIR_SHARE) * between));
                // A ball is handed across from the outside, wherever the other throws begin.
                let is_pass = between < 2.2 * beat_seconds && habits.arms == Arms::Usual;
                let mut from = place(beat, false, times[beat]);
                if is_pass {
                    from = from.midpoint(place(beat, true, times[beat]));
                }
                flights[ball].push(BallFlight {
                    release: times[beat],
                    air_seconds,
                    from: from + dvec2(jitter(0.05), jitter(0.04)),
                    to: place(next, true, times[beat] + air_seconds)
                        + dvec2(jitter(0.09), jitter(0.05)),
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
        if habits.is_stacked {
            let higher = |flight: &BallFlight| BallFlight {
                air_seconds: flight.air_seconds + 0.45 * beat_seconds,
                ..*flight
            };
            flights.extend(
                flights
                    .clone()
                    .iter()
                    .map(|ball| ball.iter().map(higher).collect()),
            );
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

    /// Returns where each ball is, and how much of its flight is done if it is in the air.
    fn balls(&self, seconds: f64) -> impl Iterator<Item = (DVec2, Option<f64>)> {
        self.flights.iter().filter_map(move |flights| {
            let last =
                flights[..flights.partition_point(|flight| flight.release <= seconds)].last();
            Some(match last {
                Some(flight) if flight.is_dropped || seconds < flight.catch() => (
                    flight.at(seconds),
                    Some((seconds - flight.release) / flight.air_seconds),
                ),
                Some(flight) => (self.hand(flight.beats[1] % 2, seconds), None),
                None => (self.hand(flights.first()?.beats[0] % 2, seconds), None),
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
            for (ball, (at, _)) in self.balls(f64::from(frame) / 30.0).enumerate() {
                let [x, y] = [500.0 + 300.0 * at.x, 2000.0 - 300.0 * at.y]
                    .map(|pixel| pixel + random.random_range(-2.0..2.0));
                rows += &format!("{},{ball},{x:.1},{y:.1},30,30,1,-1,-1,-1\n", frame + 1);
            }
        }
        rows
    }
}
