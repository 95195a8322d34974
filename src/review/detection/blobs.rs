//! Finds blobs: the round spots in which a frame differs from the background.

use super::Sighting;
use super::difference::BackgroundDifference;
use crate::review::Frame;
use glam::{DVec2, DVec3, dvec2};
use serde::{Deserialize, Serialize};

/// This many of a frame's strongest blobs are taken, whatever they look like.
const MAX_BLOBS: usize = 24;
/// Among this many of the strongest blobs, those that look like a known ball are taken too.
const MAX_MEASURED_BLOBS: usize = 56;
/// Half the side of each square that is tried, in pixels.
const SIZES: [usize; 8] = [2, 3, 4, 6, 9, 13, 19, 27];
/// A blob must differ from the background by this much more than its surroundings do, summed over
/// red, green and blue.
const MIN_CONTRAST: f32 = 9.0;
/// Two blobs are one if their distance is less than this share of their two radii together.
const OVERLAP: f64 = 0.8;
/// A blob looks like a known ball if their appearances are closer than this.
const FAMILIAR_DISTANCE: f64 = 1.2;

/// The visual features that tell one moving thing from another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Appearance {
    pub radius: f64,
    pub colour: DVec3,
    pub contrast: f64,
    /// This is 1 if the thing only darkens what is behind it, as a shadow does, and else 0. In a
    /// mean of appearances it is the share of those that do.
    pub shade: f64,
}

impl Appearance {
    pub fn lerp(self, other: Self, share: f64) -> Self {
        let lerp = |from: f64, to: f64| from + (to - from) * share;
        Self {
            radius: lerp(self.radius, other.radius),
            colour: self.colour.lerp(other.colour, share),
            contrast: lerp(self.contrast, other.contrast),
            shade: lerp(self.shade, other.shade),
        }
    }

    /// The distance is about 1 between two views of one ball. Light changes along a flight, so hue
    /// counts more than brightness.
    pub fn distance(&self, other: &Self) -> f64 {
        const HUE_VARIANCE: f64 = 500.0;
        const BRIGHTNESS_VARIANCE: f64 = 1500.0;
        const LOG_SIZE_VARIANCE: f64 = 0.2;
        let difference = self.colour - other.colour;
        let brightness = difference.element_sum() / 3.0;
        let log_size = (self.radius / other.radius).ln();
        let squared = (difference - brightness).length_squared() / HUE_VARIANCE
            + brightness * brightness / BRIGHTNESS_VARIANCE
            + log_size * log_size / LOG_SIZE_VARIANCE;
        squared.sqrt()
    }
}

/// A round spot in one frame, which may be a ball.
#[derive(Clone, Copy, Debug)]
pub struct Blob {
    /// The centre in pixels, with y down.
    pub at: DVec2,
    pub appearance: Appearance,
    /// The logarithm of how much more easily than usual chance puts such a blob on a path.
    pub crowding: f64,
}

impl Blob {
    pub fn sighting(&self, seconds: f64) -> Sighting {
        Sighting {
            seconds: seconds as f32,
            at: self.at.as_vec2(),
            area: (std::f64::consts::PI * self.appearance.radius.powi(2)) as f32,
            colour: self.appearance.colour.as_u8vec3().to_array(),
        }
    }
}

/// Finds the blobs of one frame after another, and reuses its buffers between them.
#[derive(Default)]
pub struct BlobFinder {
    /// The summed-area table of the difference: each entry is the sum of all that is above and to the
    /// left of it. It begins with a row and a column of zeros.
    sums: Vec<u32>,
}

/// A square that differs more from the background than the ring round it does.
struct Peak {
    x: usize,
    y: usize,
    /// Half the side of the square.
    size: usize,
    strength: f32,
}

impl BlobFinder {
    /// `familiar` holds the appearances of things that have been seen to fly.
    pub fn find(
        &mut self,
        frame: &Frame,
        background: &[u8],
        difference: &BackgroundDifference,
        familiar: &[Appearance],
    ) -> Vec<Blob> {
        self.sum_up(frame, difference);
        let mut peaks = Vec::from_iter(
            SIZES
                .into_iter()
                .flat_map(|size| self.peaks(frame, size, difference.noise)),
        );
        peaks.sort_unstable_by(|a, b| b.strength.total_cmp(&a.strength));

        let mut blobs = Vec::<Blob>::new();
        for peak in peaks {
            let is_taken = |at: DVec2| {
                blobs.iter().any(|blob| {
                    blob.at.distance(at) < OVERLAP * (blob.appearance.radius + peak.size as f64)
                })
            };
            if !is_taken(dvec2(peak.x as f64, peak.y as f64)) {
                let blob = Self::measure(frame, background, difference, &peak);
                if !is_taken(blob.at) {
                    blobs.push(blob);
                }
            }
            if blobs.len() == MAX_MEASURED_BLOBS {
                break;
            }
        }

        let is_familiar = |blob: &Blob| {
            familiar
                .iter()
                .filter(|ball| ball.distance(&blob.appearance) < FAMILIAR_DISTANCE)
                .count()
                > 1
        };
        let weaker = blobs.split_off(MAX_BLOBS.min(blobs.len()));
        blobs.extend(weaker.into_iter().filter(is_familiar));
        for index in 0..blobs.len() {
            blobs[index].crowding = crowding(&blobs[index], &blobs, is_familiar(&blobs[index]));
        }
        blobs
    }

    /// Fills `sums` for a new frame.
    fn sum_up(&mut self, frame: &Frame, difference: &BackgroundDifference) {
        let stride = frame.width + 1;
        self.sums.resize(stride * (frame.height + 1), 0);
        for (y, row) in difference.pixels.chunks_exact(frame.width).enumerate() {
            let (sums_above, sums) = self.sums[y * stride..].split_at_mut(stride);
            let mut row_sum = 0;
            for ((sum, above), &difference) in sums[1..].iter_mut().zip(&sums_above[1..]).zip(row) {
                row_sum += u32::from(difference);
                *sum = above + row_sum;
            }
        }
    }

    /// Finds the peaks of one size.
    fn peaks(&self, frame: &Frame, size: usize, noise: f32) -> Vec<Peak> {
        /// The difference in the ring counts this much against the difference in the square.
        const RING_WEIGHT: f32 = 1.15;
        const MIN_STRENGTH: f32 = 0.7 * MIN_CONTRAST;
        /// A peak is part of a line if this share of its difference is found on both sides of it.
        const LINE_SHARE: f32 = 0.6;
        /// Where nothing moves, so many squares of a row are passed over at once.
        const BLOCK_STEPS: usize = 32;
        let stride = frame.width + 1;
        let step = size.div_ceil(2).max(2);
        let sum_and_area = |x: usize, y: usize, half: usize| {
            let (left, right) = (x.saturating_sub(half), frame.width.min(x + half));
            let (top, bottom) = (y.saturating_sub(half), frame.height.min(y + half));
            let sum = self.sums[bottom * stride + right] + self.sums[top * stride + left]
                - self.sums[top * stride + right]
                - self.sums[bottom * stride + left];
            (sum as f32, ((right - left) * (bottom - top)) as f32)
        };
        let area = (4 * size * size) as f32;
        let min_sum = ((MIN_CONTRAST + noise + 1.6 * noise / size as f32) * area) as u32;
        let mut peaks = Vec::new();
        let mut inner_sums = Vec::<u32>::new();
        for y in (size..frame.height.saturating_sub(size)).step_by(step) {
            let [top, bottom] = [y - size, y + size].map(|y| &self.sums[y * stride..][..stride]);
            // The sums of a whole row are taken at once, which the compiler turns into vector instructions.
            let corners = bottom
                .iter()
                .zip(top)
                .skip(2 * size)
                .zip(bottom.iter().zip(top));
            inner_sums.clear();
            inner_sums.extend(corners.map(
                |((bottom_right, top_right), (bottom_left, top_left))| {
                    bottom_right + top_left - top_right - bottom_left
                },
            ));
            let ring_rows = y.saturating_sub(2 * size)..frame.height.min(y + 2 * size);
            let [ring_top, ring_bottom] =
                [ring_rows.start, ring_rows.end].map(|y| &self.sums[y * stride..][..stride]);
            let blocks = inner_sums.chunks(BLOCK_STEPS * step).enumerate();
            let busy_blocks = blocks
                .filter(|(_, sums)| sums.iter().fold(false, |any, &sum| any | (sum >= min_sum)));
            let squares = busy_blocks.flat_map(|(block, sums)| {
                let first = size + block * BLOCK_STEPS * step;
                (first..).zip(sums).step_by(step)
            });
            for (x, &inner) in squares {
                if inner < min_sum {
                    continue;
                }
                let (left, right) = (x.saturating_sub(2 * size), frame.width.min(x + 2 * size));
                let outer =
                    ring_bottom[right] + ring_top[left] - ring_top[right] - ring_bottom[left];
                let ring_area = (ring_rows.len() * (right - left)) as f32 - area;
                let (inner, ring) = (inner as f32, (outer - inner) as f32);
                // Most squares lie within something large, and are passed over without a division.
                if (inner - MIN_STRENGTH * area) * ring_area < RING_WEIGHT * ring * area {
                    continue;
                }
                let contrast = inner / area - RING_WEIGHT * ring / ring_area;
                // Small peaks count less, as noise and the edges of a shaking picture make them.
                let strength =
                    (contrast - 1.3 * noise / size as f32) * size as f32 / (size as f32 + 1.5);
                // The edge of a swaying body is a line, on which any fall would find its points.
                let is_line_along = |(across, down): (isize, isize)| {
                    [-3 * size as isize, 3 * size as isize]
                        .into_iter()
                        .all(|offset| {
                            let x = x
                                .saturating_add_signed(across * offset)
                                .min(frame.width - 1);
                            let y = y.saturating_add_signed(down * offset).min(frame.height - 1);
                            let (beside, beside_area) = sum_and_area(x, y, size);
                            beside / beside_area - noise > LINE_SHARE * (inner / area - noise)
                        })
                };
                if strength > MIN_STRENGTH && ![(0, 1), (1, 0)].into_iter().any(is_line_along) {
                    peaks.push(Peak {
                        x,
                        y,
                        size,
                        strength,
                    });
                }
            }
        }
        peaks
    }

    /// Makes a blob of a peak. Two mean-shift passes find its centre, and the last one its colour.
    fn measure(
        frame: &Frame,
        background: &[u8],
        difference: &BackgroundDifference,
        peak: &Peak,
    ) -> Blob {
        const REACH_PER_SIZE: f64 = 1.45;
        /// A circle with this radius has the area of the peak's square.
        const RADIUS_PER_SIZE: f64 = 1.13;
        /// The cap makes the pixels near the centre count alike.
        const MAX_CLOSENESS: f64 = 0.4;
        let reach = REACH_PER_SIZE * peak.size as f64;
        let mut at = dvec2(peak.x as f64, peak.y as f64);
        let mut colour = DVec3::ZERO;
        let mut behind = DVec3::ZERO;

        for is_last_pass in [false, true] {
            let span = |middle: f64, end: usize| {
                (middle - reach) as usize..end.min((middle + reach) as usize + 1)
            };
            let mut position_sum = DVec2::ZERO;
            let mut weight_sum = 1e-9;
            for y in span(at.y, frame.height) {
                for x in span(at.x, frame.width) {
                    let index = y * frame.width + x;
                    let position = dvec2(x as f64 + 0.5, y as f64 + 0.5);
                    let closeness = 1.0 - position.distance_squared(at) / (reach * reach);
                    if closeness > 0.0 {
                        let weight =
                            f64::from(difference.pixels[index]) * closeness.min(MAX_CLOSENESS);
                        position_sum += position * weight;
                        weight_sum += weight;
                        if is_last_pass {
                            colour += colour_at(&frame.pixels, index) * weight;
                            behind += colour_at(background, index) * weight;
                        }
                    }
                }
            }
            at = position_sum / weight_sum;
            colour /= weight_sum;
            behind /= weight_sum;
        }
        let appearance = Appearance {
            radius: RADIUS_PER_SIZE * peak.size as f64,
            colour,
            contrast: peak.strength.into(),
            shade: is_shade(colour, behind).into(),
        };
        Blob {
            at,
            appearance,
            crowding: 0.0,
        }
    }
}

/// Works out [`Blob::crowding`] for one of a frame's blobs, from those that look like it.
fn crowding(blob: &Blob, blobs: &[Blob], is_familiar: bool) -> f64 {
    /// Two blobs could be confused if their appearances are closer than this.
    const ALIKE_DISTANCE: f64 = 2.5;
    /// A blob is rarer than usual if fewer than this many in the frame look like it.
    const USUAL_ALIKE_COUNT: f64 = 7.0;
    const FAMILIAR_BONUS: f64 = 0.9;
    let neighbourhood = 3.0 * blob.appearance.radius + 14.0;
    let alike = || {
        blobs
            .iter()
            .filter(|other| other.appearance.distance(&blob.appearance) < ALIKE_DISTANCE)
    };
    let alike_nearby = alike()
        .filter(|other| other.at.distance(blob.at) < neighbourhood)
        .count() as f64;
    let commonness = (alike().count() as f64 / USUAL_ALIKE_COUNT).min(1.0);
    let bonus = if is_familiar { FAMILIAR_BONUS } else { 0.0 };
    alike_nearby.ln() + 0.5 * commonness.ln() - bonus
}

pub fn colour_at(pixels: &[u8], index: usize) -> DVec3 {
    DVec3::from_array([0, 1, 2].map(|channel| pixels[4 * index + channel].into()))
}

/// Tells whether `colour` is just the colour `behind` it with all channels dimmed about equally.
pub fn is_shade(colour: DVec3, behind: DVec3) -> bool {
    /// The offset keeps the ratio of two very dark colours steady.
    const OFFSET: f64 = 8.0;
    const LIGHTEST_SHADE: f64 = 0.99;
    const DARKEST_SHADE: f64 = 0.4;
    /// The channels may differ from each other by this share of the dimming.
    const MAX_TINT: f64 = 0.55;
    let light = (colour + OFFSET) / (behind + OFFSET);
    let (darkest, lightest) = (light.min_element(), light.max_element());
    lightest < LIGHTEST_SHADE
        && darkest > DARKEST_SHADE
        && lightest - darkest < MAX_TINT * (1.0 - darkest)
}
