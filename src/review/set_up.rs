//! Tells from a few trial throws whether the camera is well placed.

use super::{DetectedThrow, DetectedThrows, median, quantile};

/// The camera is judged on the throws of this many seconds, if there are at least `MIN_THROWS`.
const RECENT_SECONDS: f64 = 4.0;
const MIN_THROWS: usize = 3;
/// The top of the pattern is where this share of the throws goes higher.
const TOP_QUANTILE: f64 = 0.2;
/// These limits are shares of the frame's height, from its top, and of its width, from its middle.
const MIN_APEX_Y: f64 = 0.03;
const MAX_HAND_Y: f64 = 0.92;
const MAX_OFF_CENTRE: f64 = 0.3;
/// With fewer pixels to the metre, a ball would be less than six pixels wide.
const MIN_PIXELS_PER_METRE: f64 = 80.0;

/// What is wrong with the camera's view of the juggler, if anything.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum CameraSetUp {
    /// Nothing has been thrown lately.
    #[default]
    Untried,
    TopCutOff,
    HandsCutOff,
    OffCentre,
    TooFar,
    /// The picture has too few frames a second, or too little contrast.
    TooDim,
    Good,
}

impl CameraSetUp {
    pub fn of(detected: &DetectedThrows) -> Self {
        let Some(frame) = &detected.frame_positions else {
            return Self::Untried;
        };
        let is_recent = |throw: &&DetectedThrow| {
            throw.is_sure() && throw.catch() > detected.seconds - RECENT_SECONDS
        };
        let recent = || detected.throws.iter().filter(is_recent);
        if recent().count() < MIN_THROWS {
            return Self::Untried;
        }
        let apex = |throw: &DetectedThrow| frame.place(throw.path.apex, throw.release);
        let hand = |throw: &DetectedThrow| frame.place(throw.path.at(throw.release), throw.release);
        let scale =
            |throw: &DetectedThrow| (hand(throw).y - apex(throw).y) * frame.size.y / throw.height;

        let top_y = quantile(recent().map(|throw| apex(throw).y), TOP_QUANTILE).unwrap_or_default();
        let hand_y = median(recent().map(|throw| hand(throw).y)).unwrap_or_default();
        let off_centre =
            median(recent().map(|throw| (apex(throw).x - 0.5).abs())).unwrap_or_default();
        let pixels_per_metre = median(recent().map(scale)).unwrap_or_default();
        if top_y < MIN_APEX_Y {
            Self::TopCutOff
        } else if hand_y > MAX_HAND_Y {
            Self::HandsCutOff
        } else if off_centre > MAX_OFF_CENTRE {
            Self::OffCentre
        } else if pixels_per_metre < MIN_PIXELS_PER_METRE {
            Self::TooFar
        } else if !detected.shows_low_throws {
            Self::TooDim
        } else {
            Self::Good
        }
    }
}
