//! Tells from a few trial throws whether the camera is well placed.

use super::{DetectedThrows, Hindrance, median};

/// The camera is judged on the throws of this many seconds, if there are at least `MIN_THROWS`.
const RECENT_SECONDS: f64 = 4.0;
const MIN_THROWS: usize = 3;
/// The throws may be this share of the frame's width from its middle.
const MAX_OFF_CENTRE: f64 = 0.3;

/// What is wrong with the camera's view of the juggler, if anything.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum CameraSetUp {
    /// Nothing has been thrown lately.
    #[default]
    Untried,
    Poor(Hindrance),
    OffCentre,
    Good,
}

impl CameraSetUp {
    pub fn of(detected: &DetectedThrows) -> Self {
        let mut recent = detected.throws.clone();
        recent.retain(|throw| throw.is_sure() && throw.catch() > detected.seconds - RECENT_SECONDS);
        let exits = detected
            .exits
            .iter()
            .filter(|&&exit| exit > detected.seconds - RECENT_SECONDS);
        if recent.len() < MIN_THROWS && exits.count() >= MIN_THROWS {
            return Self::Poor(Hindrance::TopCutOff);
        }
        let Some(picture) = detected
            .picture
            .as_ref()
            .filter(|_| recent.len() >= MIN_THROWS)
        else {
            return Self::Untried;
        };
        let apexes = recent.iter().map(|throw| {
            picture
                .frame_positions
                .place(throw.path.apex, throw.release)
        });
        let off_centre = median(apexes.map(|apex| (apex.x - 0.5).abs())).unwrap_or_default();
        if let Some(&hindrance) = Hindrance::all(detected, &recent).first() {
            Self::Poor(hindrance)
        } else if off_centre > MAX_OFF_CENTRE {
            Self::OffCentre
        } else {
            Self::Good
        }
    }
}
