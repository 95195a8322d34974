//! The throws of one juggler in seconds and metres, before any pattern is fitted to them.

use super::places::Places;
use super::throw::DetectedThrow;
use crate::review::detection::{ClipPicture, Observations, Sighting};
use crate::review::quantile;
use crate::siteswap::PropKind;
use glam::{DVec2, dvec2};
use std::ops::Range;
use std::sync::Arc;

/// All throws and drops of one juggler, in a clip or in a file of ball tracks.
#[derive(Clone, Debug, Default)]
pub struct DetectedThrows {
    /// The throws, in the order of their release.
    pub throws: Vec<DetectedThrow>,
    /// The times at which a dropped ball passed the hands.
    pub falls: Vec<f64>,
    /// The times at which something flew out of the top of the picture, or came back into it.
    pub exits: Vec<f64>,
    /// What following the balls has shown, besides what each throw holds.
    pub balls: Balls,
    pub prop: PropKind,
    /// How much of the clip has been analysed.
    pub seconds: f64,
    /// The time from one frame to the next.
    pub frame_seconds: f64,
    /// How many times slower than life the clip runs. It is more than 1 in slow motion.
    pub slowness: f64,
    /// The length of a metre at this juggler's distance, in pixels.
    pub metre: f64,
    /// Whether the picture is good enough to show a throw that hardly leaves the hand.
    pub shows_low_throws: bool,
    /// How much a flying ball usually differs from what is behind it.
    pub contrast: Option<f64>,
    /// Whether somebody else's balls fly through the same part of the picture.
    pub is_crowded: bool,
    /// This is `None` for a file of tracks.
    pub picture: Option<Arc<ClipPicture>>,
    pub(super) places: Places,
    /// Those of the clip's sightings and spots that are near this juggler.
    pub(super) sightings: Arc<[Sighting]>,
    pub(super) spots: Arc<[Sighting]>,
}

impl DetectedThrows {
    pub(super) fn without_throws(observations: &Observations) -> Self {
        Self {
            exits: observations.exits(),
            prop: observations.prop,
            seconds: observations.seconds,
            frame_seconds: observations.frame_seconds,
            slowness: 1.0,
            picture: observations.picture.clone().map(Arc::new),
            ..Self::default()
        }
    }

    /// Tells whether the balls of a video clearly differ in colour.
    pub fn has_several_colours(&self) -> bool {
        const MIN_DISTANCE: f64 = 70.0;
        let sure = Vec::from_iter(self.throws.iter().filter(|throw| throw.is_sure()));
        let differs =
            |pair: &&[&DetectedThrow]| pair[0].colour.distance(pair[1].colour) > MIN_DISTANCE;
        self.picture.is_some() && 3 * sure.windows(2).filter(differs).count() > sure.len()
    }

    /// Returns the upper left and the lower right corner of the juggling at a moment, as shares of the
    /// picture's width and height.
    pub fn bounds(&self, seconds: f64) -> Option<[DVec2; 2]> {
        const HALF_WIDTH_METRES: f64 = 0.5;
        const MARGIN_METRES: f64 = 0.2;
        const BELOW_HANDS_METRES: f64 = 0.45;
        const TOP_QUANTILE: f64 = 0.85;
        let positions = &self.picture.as_ref()?.frame_positions;
        let place = self.places.at(seconds)?;
        let heights = self
            .throws
            .iter()
            .filter(|throw| throw.is_sure())
            .map(|throw| throw.height);
        let height = quantile(heights, TOP_QUANTILE)?;
        let corners = [
            dvec2(-HALF_WIDTH_METRES, -height - MARGIN_METRES),
            dvec2(HALF_WIDTH_METRES, BELOW_HANDS_METRES),
        ];
        Some(corners.map(|corner| positions.place(place + corner * self.metre, seconds)))
    }
}

/// What following all balls has shown.
#[derive(Clone, Debug, Default)]
pub struct Balls {
    /// How many are usually there at once. It is known only if most were followed through the hands.
    pub count: Option<usize>,
    /// The times from which and until which each ball was there.
    pub lives: Vec<Range<f64>>,
    /// The 1s that were seen to cross between the hands, in the order of time.
    pub passes: Vec<Pass>,
    /// The times at which a ball was gone for good, while the others were juggled on. Each has the
    /// number of those others.
    pub losses: Vec<(f64, usize)>,
}

/// A ball that was seen to be handed across.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    /// The time at which it crosses the middle.
    pub seconds: f64,
    /// This is 1 towards the right of the picture, and -1 towards the left.
    pub direction: f64,
    /// How fast it crosses, in metres for each second of the clip.
    pub speed: f64,
    pub ball: Option<usize>,
    /// Where it was on either side of the middle, in pixels.
    pub ends: [DVec2; 2],
}
