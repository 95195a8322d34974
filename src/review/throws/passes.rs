//! Finds the 1s: the moments at which a ball is handed across from one hand to the other.

use super::{DetectedThrows, Pass};
use crate::review::quantile;
use glam::DVec2;

/// A ball has changed sides once it is this many metres beyond the middle between the hands.
const BEYOND_MIDDLE_METRES: f64 = 0.03;
/// The crossing is judged on the ball's way within this many seconds of it.
const CROSSING_SECONDS: f64 = 0.11;
/// In that time a pass goes at least this many metres, and at this many metres a second.
const MIN_METRES: f64 = 0.19;
const MIN_SPEED: f64 = 0.9;
/// The other hand holds the ball for at least this long, before it throws it.
const MIN_HOLD_SECONDS: f64 = 0.11;
/// A ball that is unseen for longer than this many seconds is not known to have crossed.
const LONGEST_HIDING: f64 = 0.25;
/// A hand that carries a ball dips. A pass sags by less than this many metres.
const MAX_SAG_METRES: f64 = 0.03;
/// No hand carries a ball at more than this many metres a second.
const FASTEST_CARRY: f64 = 2.6;
/// A pass is lower than this many metres above the hands.
const MAX_HEIGHT_METRES: f64 = 0.3;

/// Where a ball was while it was not in a flight, in metres.
#[derive(Clone, Copy)]
pub struct HeldPoint {
    pub seconds: f64,
    pub at: DVec2,
    /// Whether the ball has come here from the point before by a real throw.
    pub is_after_flight: bool,
}

/// Takes the points of each ball, and returns the passes in the order of time.
pub fn find_passes(balls: &[Vec<HeldPoint>], detected: &DetectedThrows) -> Vec<Pass> {
    let middles = Middles::of(balls, detected.slowness);
    let mut passes = Vec::new();
    for (ball, points) in balls.iter().enumerate() {
        for held in points.chunk_by(|_, next| !next.is_after_flight) {
            // This is the last point that was clearly on one side, with that side.
            let mut in_hand: Option<(usize, f64)> = None;
            for (index, point) in held.iter().enumerate() {
                let offset = point.at.x - middles.at(point.seconds);
                if offset.abs() < BEYOND_MIDDLE_METRES {
                    continue;
                }
                let Some((from, side)) = in_hand.replace((index, offset.signum())) else {
                    continue;
                };
                if side == offset.signum() {
                    continue;
                }
                let share = (offset / (point.at.x - held[from].at.x)).clamp(0.0, 1.0);
                let seconds = point.seconds - share * (point.seconds - held[from].seconds);
                let reach = CROSSING_SECONDS * detected.slowness;
                // The way ends where the ball turns, as it may be handed straight back.
                let goes_on =
                    |earlier: usize| (held[earlier].at.x - held[earlier + 1].at.x) * side > 0.0;
                let (mut first, mut last) = (from, index);
                while first > 0 && held[first - 1].seconds > seconds - reach && goes_on(first - 1) {
                    first -= 1;
                }
                while last + 1 < held.len()
                    && held[last + 1].seconds < seconds + reach
                    && goes_on(last)
                {
                    last += 1;
                }
                let hold = (held[held.len() - 1].seconds - seconds) / detected.slowness;
                let speed =
                    (point.at.x - held[from].at.x).abs() / (point.seconds - held[from].seconds);
                let is_too_fast_to_carry = speed * detected.slowness > FASTEST_CARRY;
                if (hold > MIN_HOLD_SECONDS || is_too_fast_to_carry)
                    && is_handed_across(&held[first..=last], is_too_fast_to_carry, detected)
                {
                    passes.push(Pass {
                        seconds,
                        direction: -side,
                        speed,
                        ball: Some(ball),
                        ends: [first, last].map(|end| held[end].at * detected.metre),
                    });
                }
            }
        }
    }
    passes.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    passes
}

/// Tells whether a way from one side to the other is quick, low, straight and seen.
fn is_handed_across(way: &[HeldPoint], may_sag: bool, detected: &DetectedThrows) -> bool {
    let (from, to) = (way[0], way[way.len() - 1]);
    let seconds = to.seconds - from.seconds;
    let sag = |point: &HeldPoint| {
        let share = (point.at.x - from.at.x) / (to.at.x - from.at.x);
        point.at.y - from.at.lerp(to.at, share).y
    };
    let place = detected.places.at(from.seconds).unwrap_or_default() / detected.metre;
    let is_seen =
        |pair: &[HeldPoint]| pair[1].seconds - pair[0].seconds < LONGEST_HIDING * detected.slowness;
    let metres = (to.at.x - from.at.x).abs();
    metres > MIN_METRES
        && metres * detected.slowness > MIN_SPEED * seconds
        && way.windows(2).all(is_seen)
        && (may_sag || way.iter().all(|point| sag(point) < MAX_SAG_METRES))
        && way
            .iter()
            .all(|point| place.y - point.at.y < MAX_HEIGHT_METRES)
}

/// The x halfway between the hands, for each step of time.
struct Middles {
    step_seconds: f64,
    xs: Vec<f64>,
}

impl Middles {
    fn of(balls: &[Vec<HeldPoint>], slowness: f64) -> Self {
        const STEP_SECONDS: f64 = 0.5;
        /// The points of this many steps before and after are used too.
        const REACH: usize = 2;
        const OUTER_QUANTILE: f64 = 0.12;
        let step_seconds = STEP_SECONDS * slowness;
        let mut steps = Vec::<Vec<f64>>::new();
        for point in balls.iter().flatten() {
            let step = (point.seconds / step_seconds) as usize;
            steps.resize(steps.len().max(step + 1), Vec::new());
            steps[step].push(point.at.x);
        }
        let middle = |step: usize| {
            let around = &steps[step.saturating_sub(REACH)..steps.len().min(step + REACH + 1)];
            let edge = |share| quantile(around.iter().flatten().copied(), share).unwrap_or(0.0);
            (edge(OUTER_QUANTILE) + edge(1.0 - OUTER_QUANTILE)) / 2.0
        };
        Self {
            step_seconds,
            xs: (0..steps.len()).map(middle).collect(),
        }
    }

    fn at(&self, seconds: f64) -> f64 {
        self.xs[(seconds / self.step_seconds) as usize]
    }
}
