//! Made-up juggling with a person's faults, for the tests and the benchmark.
//!
//! It shares nothing with `motion`, so that the reader is not tried on what it was modelled on.

mod picture;

pub use picture::SyntheticVideo;

use crate::motion::GRAVITY;
use crate::siteswap::Numbers;
use glam::{DVec2, dvec2};
use rand::prelude::*;

/// In metres, with y up from the floor.
const HANDS: f64 = 1.05;

#[derive(Clone, Copy)]
struct Flight {
    release: f64,
    air: f64,
    from: DVec2,
    to: DVec2,
    /// The beats of the hands that throw and that catch.
    beats: [usize; 2],
    is_dropped: bool,
}

impl Flight {
    fn at(&self, seconds: f64) -> DVec2 {
        let time = seconds - self.release;
        let at = self.from.lerp(self.to, time / self.air) + DVec2::Y * (GRAVITY / 2.0 * time * (self.air - time));
        if at.y > 0.04 { at } else { dvec2(self.to.x + 0.2 * self.to.x.signum(), 0.04) }
    }

    fn catch(&self) -> f64 {
        self.release + self.air
    }
}

/// Down and inwards from one place to the next.
fn scoop((since, from): (f64, DVec2), (until, to): (f64, DVec2), seconds: f64) -> DVec2 {
    let share = ((seconds - since) / (until - since)).clamp(0.0, 1.0);
    let depth = (0.4 * (until - since)).min(0.14);
    from.lerp(to, share) - DVec2::Y * depth * (std::f64::consts::PI * share).sin()
}

/// In beats: by how much a throw is late, and its flight too short.
#[derive(Clone, Copy, Default)]
pub struct JugglingFlaw {
    pub late: f64,
    pub short: f64,
}

pub struct SyntheticJuggling {
    /// For each ball.
    flights: Vec<Vec<Flight>>,
    /// For each hand: when it throws or catches, and where.
    touches: [Vec<(f64, DVec2)>; 2],

    /// Of each beat.
    #[cfg(test)]
    pub times: Vec<f64>,
    pub seconds: f64,
}

impl SyntheticJuggling {
    /// It begins after a second of standing. The ball of beat `dropped` is not caught, and the juggler goes on without it.
    pub fn new(pattern: &Numbers, rounds: usize, dropped: Option<usize>, seed: u64) -> Self {
        Self::flawed(pattern, rounds, dropped, seed, |_| JugglingFlaw::default())
    }

    /// With a flaw for the throw of each beat. The right hand has the first.
    pub fn flawed(
        pattern: &Numbers,
        rounds: usize,
        dropped: Option<usize>,
        seed: u64,
        flaw: impl Fn(usize) -> JugglingFlaw,
    ) -> Self {
        let mut random = StdRng::seed_from_u64(seed);
        let mut off = |most: f64| most * (random.random::<f64>() + random.random::<f64>() - 1.0);
        let (highest, beats) = (usize::from(pattern.highest()), rounds * pattern.len());
        let beat_seconds = (0.17 + 0.5 / highest.max(3) as f64) * (1.0 + off(0.12));
        let (dwell, width) = (1.3 + off(0.3), 1.0 + off(0.25));
        // Each number has its own bias, and each throw its own error.
        let biases = Vec::from_iter(pattern.iter().map(|_| off(0.15)));
        let time = |beat: usize| {
            let drift = 0.5 * (beat as f64 / 9.0).sin();
            1.2 + beat_seconds * (beat as f64 + drift + biases[beat % pattern.len()] + off(0.14) + flaw(beat).late)
        };
        let times = Vec::from_iter((0..=beats + highest).map(time));
        let side = |beat: usize| if beat.is_multiple_of(2) { -width } else { width };
        let (mut flights, mut due) = (Vec::<Vec<Flight>>::new(), vec![None; times.len()]);
        for (beat, &value) in pattern.iter().cycle().take(beats).enumerate().filter(|&(_, &value)| value > 0) {
            let ball = due[beat].unwrap_or(flights.len());
            flights.resize(flights.len().max(ball + 1), Vec::new());
            let next = beat + usize::from(value);
            due[next] = Some(ball);
            if value != 2 && !flights[ball].last().is_some_and(|flight| flight.is_dropped) {
                let between = times[next] - times[beat];
                flights[ball].push(Flight {
                    release: times[beat],
                    air: if value == 1 {
                        0.55 * between
                    } else {
                        between - beat_seconds * (dwell + off(0.15) + flaw(beat).short)
                    },
                    from: dvec2(0.13 * side(beat) + off(0.05), HANDS + off(0.04)),
                    to: dvec2(0.3 * side(next) + off(0.09), HANDS + 0.04 + off(0.05)),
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
        touches.iter_mut().for_each(|touches| touches.sort_by(|a, b| a.0.total_cmp(&b.0)));
        let seconds = flights.iter().flatten().map(Flight::catch).fold(1.0, f64::max) + 1.0;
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
        match (next.checked_sub(1).map(|last| touches[last]), touches.get(next)) {
            (Some(last), Some(&next)) => scoop(last, next, seconds),
            (Some((_, at)), None) | (None, Some(&(_, at))) => at,
            (None, None) => dvec2(0.5 * hand as f64 - 0.25, HANDS),
        }
    }

    fn balls(&self, seconds: f64) -> impl Iterator<Item = DVec2> {
        self.flights.iter().filter_map(move |flights| {
            let last = flights[..flights.partition_point(|flight| flight.release <= seconds)].last();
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
    /// In MOT16 form, at 30 frames a second, as unsteady as boxes that are drawn by hand.
    pub fn tracks(&self) -> String {
        let (mut random, mut rows) = (StdRng::seed_from_u64(1), String::new());
        for frame in 0..(self.seconds * 30.0) as u32 {
            for (ball, at) in self.balls(f64::from(frame) / 30.0).enumerate() {
                let [x, y] =
                    [500.0 + 300.0 * at.x, 2000.0 - 300.0 * at.y].map(|own| own + random.random_range(-2.0..2.0));
                rows += &format!("{},{ball},{x:.1},{y:.1},30,30,1,-1,-1,-1\n", frame + 1);
            }
        }
        rows
    }
}
