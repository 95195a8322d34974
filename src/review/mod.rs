//! The video referee, in three stages. `detection` finds arcs and balls in the frames, `throws`
//! sorts them by juggler and follows each ball, and `judging` fits patterns to that.
//!
//! Nothing is calibrated. Things that fall with the same acceleration are taken for one juggler's
//! balls, and that acceleration gives the scale.

mod advice;
mod claim;
mod clip;
mod coach;
mod counting;
mod detection;
mod error;
mod frame;
mod judging;
mod pacing;
mod set_up;
mod throws;

#[cfg(test)]
mod tests;

pub use advice::Advice;
pub use claim::{Claim, ClaimError};
pub use clip::{CameraSnapshot, Clip, Recording, is_video};
pub use coach::{Exercise, Practice, Tip};
pub use counting::{live_rounds, live_throws};
pub use detection::{ClipAnalyser, LiveAnalyser, Observations, tracks};
pub use error::VideoError;
pub use frame::Frame;
pub use judging::{ArmPaths, Doubt, Finding, Hindrance, Referee, Verdict};
pub use pacing::Pacing;
pub use set_up::CameraSetUp;
pub use throws::{DetectedThrow, DetectedThrows, JugglerChoice, Jugglers};

/// The length of the longest clip that is read.
pub const MAX_MINUTES: u32 = 20;
pub const MAX_SECONDS: f64 = 60.0 * MAX_MINUTES as f64;
/// The size of the largest clip that is read.
pub const MAX_GIBIBYTES: u64 = 4;
/// The limit for the longer side of a frame, in pixels.
pub const MAX_SIDE: usize = 8192;
/// Patterns with more balls than this are not looked for.
pub const MAX_BALLS: usize = 11;

/// Returns the mean, or 0 if there are no values.
fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0_f64), |(sum, count), value| {
        (sum + value, count + 1.0)
    });
    sum / count.max(1.0)
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    quantile(values, 0.5)
}

/// Returns the value below which `share` of the values lie.
fn quantile(values: impl Iterator<Item = f64>, share: f64) -> Option<f64> {
    weighted_quantile(values.map(|value| (value, 1.0)), share)
}

/// Takes pairs of value and weight, and returns the value below which `share` of the weight lies.
fn weighted_quantile(weighted: impl Iterator<Item = (f64, f64)>, share: f64) -> Option<f64> {
    let mut weighted = Vec::from_iter(weighted);
    weighted.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut remaining = share * weighted.iter().map(|(_, weight)| weight).sum::<f64>();
    for (value, weight) in weighted {
        remaining -= weight;
        if remaining <= 0.0 {
            return Some(value);
        }
    }
    None
}
