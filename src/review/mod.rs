//! The video referee's eyes: frames to blobs, blobs to arcs, arcs to throws, throws to a pattern.
//!
//! Nothing is calibrated. What falls alike is taken for balls, and their gravity gives the scale.

mod advice;
mod alignment;
mod background;
mod blobs;
mod candidates;
mod claim;
mod clip;
pub mod clip_analyser;
mod coach;
mod counting;
pub mod detected_throws;
mod fit;
mod flights;
mod frame;
pub mod live_analyser;
mod pacing;
mod parabola;
pub mod pattern_fit;
mod runs;
mod set_up;
mod steadying;
mod template;
mod tracker;
pub mod tracks;
mod verdict;

#[cfg(test)]
mod tests;

pub use advice::Advice;
pub use claim::{Claim, ClaimError};
pub use clip::{CameraSnapshot, Clip, Recording, VideoError, is_video};
pub use clip_analyser::ClipAnalyser;
pub use coach::{Exercise, Practice, Tip};
pub use counting::{live_rounds, live_throws};
pub use detected_throws::{DetectedThrow, DetectedThrows};
pub use frame::Frame;
pub use live_analyser::LiveAnalyser;
pub use pacing::Pacing;
pub use set_up::SetUp;
pub use verdict::{Doubt, Finding, Verdict};

pub const MAX_MINUTES: u32 = 20;
pub const MAX_SECONDS: f64 = 60.0 * MAX_MINUTES as f64;
pub const MAX_GIBIBYTES: u64 = 4;
/// The longer side of a picture, in pixels.
pub const MAX_SIDE: usize = 8192;
pub const MAX_BALLS: usize = 11;

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0_f64), |(sum, count), value| (sum + value, count + 1.0));
    sum / count.max(1.0)
}

/// The value below which that share of the weight lies.
fn quantile(weighted: impl Iterator<Item = (f64, f64)>, share: f64) -> Option<f64> {
    let mut weighted = Vec::from_iter(weighted);
    weighted.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut left = share * weighted.iter().map(|(_, weight)| weight).sum::<f64>();
    let is_reached = |(_, weight): &(f64, f64)| {
        left -= weight;
        left <= 0.0
    };
    weighted.into_iter().find(is_reached).map(|(value, _)| value)
}
