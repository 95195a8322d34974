//! What the random draws of all kinds share, as they shuffle a pattern by swapping landings.

use rand::{Rng, RngExt};

/// A shorter period gets as many swaps as this one.
pub const MIN_BUDGET_BEATS: usize = 20;
/// A swap that adds one fault is kept once in so many times for each beat of the period.
const STEP_BACK_ODDS_PER_BEAT: u32 = 4;

/// Whether a swap is kept. One that adds a fault is kept now and then, since a step back can lead
/// out of a dead end.
pub fn keeps_swap(faults: usize, new_faults: usize, period: usize, random: &mut impl Rng) -> bool {
    let may_step_back = faults > 0 && new_faults == faults + 1;
    new_faults <= faults
        || (may_step_back && random.random_ratio(1, STEP_BACK_ODDS_PER_BEAT * period as u32))
}
