//! Finds clubs and rings. They are not round spots, so each is taken whole, as a region of moving
//! pixels. Its middle flies on a parabola, as a ball does.

use super::blobs::{Appearance, Blob, colour_at, is_shade};
use super::difference::BackgroundDifference;
use super::regions::{Region, regions};
use crate::review::Frame;
use crate::siteswap::PropKind;
use glam::DVec3;

const MAX_BLOBS: usize = 20;
const MIN_PIXELS: usize = 10;
/// A prop is no longer than this share of the picture's height.
const MAX_LENGTH_SHARE: f64 = 0.45;

/// Returns a blob for each region that may be a club or a ring.
pub fn find(
    frame: &Frame,
    background: &[u8],
    difference: &BackgroundDifference,
    prop: PropKind,
) -> Vec<Blob> {
    let threshold = difference.moving_threshold();
    let is_moving = |index: usize| {
        difference.pixels[index] > threshold
            && !is_shade(
                colour_at(&frame.pixels, index),
                colour_at(background, index),
            )
    };
    let mask = Vec::from_iter((0..difference.pixels.len()).map(is_moving));
    let mut found = regions(&mask, frame.width, 1);
    found.retain(|region| {
        let [from, to] = region.bounds();
        region.area() >= MIN_PIXELS
            && (to - from).max_element() < MAX_LENGTH_SHARE * frame.height as f64
    });
    found.sort_by_key(|region| std::cmp::Reverse(region.area()));
    found.truncate(MAX_BLOBS);
    let blob = |region: &Region| measure(region, frame, difference, prop);
    found.iter().map(blob).collect()
}

/// Measures a region. The blob gets the radius of a large ball at the same distance.
fn measure(
    region: &Region,
    frame: &Frame,
    difference: &BackgroundDifference,
    prop: PropKind,
) -> Blob {
    /// A club looks long or short as it spins, but its area changes less.
    const RADIUS_PER_ROOT_OF_CLUB_AREA: f64 = 0.38;
    /// A ring is as high from any side.
    const RADIUS_PER_RING_HEIGHT: f64 = 0.14;
    let area = region.area() as f64;
    let [from, to] = region.bounds();
    let (at, radius) = if prop == PropKind::Rings {
        (
            (from + to) / 2.0,
            RADIUS_PER_RING_HEIGHT * (to - from).max_element(),
        )
    } else {
        (region.centre(), RADIUS_PER_ROOT_OF_CLUB_AREA * area.sqrt())
    };
    let indices = || region.indices(frame.width);
    let colours = indices().map(|index| colour_at(&frame.pixels, index));
    let differences = indices().map(|index| f64::from(difference.pixels[index]));
    Blob {
        at,
        appearance: Appearance {
            radius,
            colour: colours.sum::<DVec3>() / area,
            contrast: differences.sum::<f64>() / area,
            shade: 0.0,
        },
        crowding: 0.0,
    }
}
