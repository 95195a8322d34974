//! Names what is wrong with a picture, so that the next clip can be better.

use crate::review::throws::{DetectedThrow, DetectedThrows};
use crate::review::{median, quantile};

/// With fewer frames a second, a low throw or a 1 shows in too few of them.
const MIN_FRAME_RATE: f64 = 19.0;
/// A picture is dark below this mean brightness, out of 255.
const MIN_BRIGHTNESS: f64 = 60.0;
/// Balls are faint if they differ from what is behind them by less than this.
const MIN_CONTRAST: f64 = 45.0;
/// The top of the pattern is where this share of the throws goes higher.
const TOP_QUANTILE: f64 = 0.2;
/// If no throw could be measured, so many arcs that leave the picture say why.
const MIN_EXITS: usize = 3;
/// These limits are shares of the frame's height, from its top.
const MIN_APEX_Y: f64 = 0.03;
const MAX_HAND_Y: f64 = 0.92;
/// With fewer pixels to the metre, a ball would be less than six pixels wide.
const MIN_PIXELS_PER_METRE: f64 = 80.0;

/// Something that makes a clip hard to read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hindrance {
    /// The clip has only this many different frames a second.
    FrameRate(u32),
    Dark,
    /// The balls hardly differ from what is behind them.
    Faint,
    AnotherJuggler,
    TopCutOff,
    HandsCutOff,
    TooFar,
}

impl Hindrance {
    /// Lists what is wrong with the picture of these throws, the worst first.
    pub fn all(detected: &DetectedThrows, throws: &[DetectedThrow]) -> Vec<Self> {
        let Some(picture) = &detected.picture else {
            return Vec::new();
        };
        let sure = || throws.iter().filter(|throw| throw.is_sure());
        let height_in_frame = |throw: &DetectedThrow, seconds: f64| {
            picture
                .frame_positions
                .place(throw.path.at(seconds), seconds)
                .y
        };
        let apexes = sure().map(|throw| height_in_frame(throw, throw.path.apex_seconds));
        let hands = sure().map(|throw| height_in_frame(throw, throw.release));
        let frame_rate = detected.frame_seconds.recip();
        let is_faint = detected
            .contrast
            .is_none_or(|contrast| contrast < MIN_CONTRAST);
        let is_dark = is_faint && (picture.brightness < MIN_BRIGHTNESS || picture.gain > 1.0);

        let mut found = Vec::new();
        if detected.is_crowded {
            found.push(Self::AnotherJuggler);
        }
        if is_dark {
            found.push(Self::Dark);
        }
        // The frames of a picture in which nothing moves count as repeated, so their rate is low.
        if frame_rate * detected.slowness < MIN_FRAME_RATE && picture.has_movement {
            found.push(Self::FrameRate(frame_rate.round() as u32));
        }
        if median(hands).is_some_and(|y| y > MAX_HAND_Y) {
            found.push(Self::HandsCutOff);
        }
        let is_top_cut_off = match quantile(apexes, TOP_QUANTILE) {
            Some(y) => y < MIN_APEX_Y,
            None => detected.exits.len() >= MIN_EXITS,
        };
        if is_top_cut_off {
            found.push(Self::TopCutOff);
        }
        if sure().next().is_some() && detected.metre < MIN_PIXELS_PER_METRE {
            found.push(Self::TooFar);
        } else if sure().next().is_some() && is_faint && !is_dark {
            found.push(Self::Faint);
        }
        found
    }
}
