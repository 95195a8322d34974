//! Round things that differ from the background.

use super::Frame;
use glam::{DVec2, DVec3, dvec2};

/// The most that one frame gives.
const MOST: usize = 24;
/// Among so many of the strongest, those that look like a known ball are taken too.
const MOST_TRIED: usize = 56;
/// Half the side of the squares that are tried, in pixels.
const SIZES: [usize; 7] = [2, 3, 4, 6, 9, 13, 19];
/// The least by which a blob must differ more than its venue do, summed over red, green and blue.
const FAINTEST: f32 = 9.0;

/// What tells one thing from another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Appearance {
    pub radius: f64,
    pub colour: DVec3,
    pub contrast: f64,
    /// 1 if it only darkens what is behind it, as a shadow does. In a mean, the share that does.
    pub shade: f64,
}

impl Appearance {
    pub fn blended(self, other: Self, share: f64) -> Self {
        let mix = |own: f64, others: f64| own + (others - own) * share;
        Self {
            radius: mix(self.radius, other.radius),
            colour: self.colour.lerp(other.colour, share),
            contrast: mix(self.contrast, other.contrast),
            shade: mix(self.shade, other.shade),
        }
    }

    /// About 1 between two views of one ball. Light changes along a flight, so hue counts more than brightness.
    pub fn distance(&self, other: &Self) -> f64 {
        let difference = self.colour - other.colour;
        let grey = difference.element_sum() / 3.0;
        let size = (self.radius / other.radius).ln();
        ((difference - grey).length_squared() / 500.0 + grey * grey / 1500.0 + size * size / 0.2).sqrt()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Blob {
    /// In pixels, with y down.
    pub at: DVec2,
    pub looks: Appearance,
    /// The logarithm of how much more easily than usual chance puts such a blob on a path.
    pub crowding: f64,
}

/// Keeps its buffers from frame to frame.
#[derive(Default)]
pub struct BlobFinder {
    difference: Vec<u16>,
    /// Of all differences above and to the left, with a row and a column of zeros first.
    sums: Vec<u32>,
}

struct Peak {
    x: usize,
    y: usize,
    size: usize,
    strength: f32,
}

impl BlobFinder {
    /// `familiar` are the looks of things that have been seen to fly.
    pub fn find(&mut self, frame: &Frame, background: &[u8], familiar: &[Appearance]) -> Vec<Blob> {
        self.subtract(frame, background);
        let noise = self.noise();
        let mut peaks = Vec::from_iter(SIZES.into_iter().flat_map(|size| self.peaks(frame, size, noise)));
        peaks.sort_unstable_by(|a, b| b.strength.total_cmp(&a.strength));
        let mut blobs = Vec::<Blob>::new();
        for peak in peaks {
            let is_taken = |at: DVec2| {
                let overlaps = |blob: &Blob| blob.at.distance(at) < 0.8 * (blob.looks.radius + peak.size as f64);
                blobs.iter().any(overlaps)
            };
            if !is_taken(dvec2(peak.x as f64, peak.y as f64)) {
                let blob = self.measure(frame, background, &peak);
                blobs.extend((!is_taken(blob.at)).then_some(blob));
            }
            if blobs.len() == MOST_TRIED {
                break;
            }
        }
        let is_familiar = |looks: &Appearance| familiar.iter().filter(|own| own.distance(looks) < 1.2).count() > 1;
        let mut rank = 0..;
        blobs.retain(|blob| rank.next() < Some(MOST) || is_familiar(&blob.looks));
        for index in 0..blobs.len() {
            let Blob { at, looks, .. } = blobs[index];
            let alike = || blobs.iter().filter(|other| other.looks.distance(&looks) < 2.5);
            let near = alike().filter(|other| other.at.distance(at) < 3.0 * looks.radius + 14.0).count() as f64;
            let bonus = if is_familiar(&looks) { 0.9 } else { 0.0 };
            blobs[index].crowding = near.ln() + 0.5 * (alike().count() as f64 / 7.0).min(1.0).ln() - bonus;
        }
        blobs
    }

    fn subtract(&mut self, frame: &Frame, background: &[u8]) {
        let pairs = frame.pixels.as_chunks::<4>().0.iter().zip(background.as_chunks::<4>().0);
        self.difference.clear();
        self.difference.extend(pairs.map(|(seen, behind)| {
            u16::from(seen[0].abs_diff(behind[0]))
                + u16::from(seen[1].abs_diff(behind[1]))
                + u16::from(seen[2].abs_diff(behind[2]))
        }));
        let stride = frame.width + 1;
        self.sums.resize(stride * (frame.height + 1), 0);
        for (y, row) in self.difference.chunks_exact(frame.width).enumerate() {
            let (above, own) = self.sums[y * stride..].split_at_mut(stride);
            let mut so_far = 0;
            for ((sum, above), &difference) in own[1..].iter_mut().zip(&above[1..]).zip(row) {
                so_far += u32::from(difference);
                *sum = above + so_far;
            }
        }
    }

    /// The usual difference of a pixel.
    fn noise(&self) -> f32 {
        let mut sample = Vec::from_iter(self.difference.iter().step_by(397).copied());
        let middle = sample.len() / 2;
        1.2 * f32::from(*sample.select_nth_unstable(middle).1)
    }

    /// Squares that differ more than the ring round them.
    fn peaks(&self, frame: &Frame, size: usize, noise: f32) -> Vec<Peak> {
        let (stride, step) = (frame.width + 1, size.div_ceil(2).max(2));
        let square = |x: usize, y: usize, half: usize| {
            let (left, right) = (x.saturating_sub(half), frame.width.min(x + half));
            let (top, bottom) = (y.saturating_sub(half), frame.height.min(y + half));
            let sum = self.sums[bottom * stride + right] + self.sums[top * stride + left]
                - self.sums[top * stride + right]
                - self.sums[bottom * stride + left];
            (sum as f32, ((right - left) * (bottom - top)) as f32)
        };
        let least = ((FAINTEST + noise + 1.6 * noise / size as f32) * (4 * size * size) as f32) as u32;
        let mut peaks = Vec::new();
        for y in (size..frame.height.saturating_sub(size)).step_by(step) {
            let [top, bottom] = [y - size, y + size].map(|y| &self.sums[y * stride..][..stride]);
            for x in (size..frame.width.saturating_sub(size)).step_by(step) {
                let inner = bottom[x + size] + top[x - size] - top[x + size] - bottom[x - size];
                if inner < least {
                    continue;
                }
                let (inner, area) = (inner as f32, (4 * size * size) as f32);
                let (outer, outer_area) = square(x, y, 2 * size);
                let contrast = inner / area - 1.15 * (outer - inner) / (outer_area - area);
                // Noise and the edges of a shaking picture make small peaks.
                let strength = (contrast - 1.3 * noise / size as f32) * size as f32 / (size as f32 + 1.5);
                // The edge of a body that sways is a line, on which any fall would find its points.
                let goes_on = |(across, down): (isize, isize)| {
                    [-3 * size as isize, 3 * size as isize].into_iter().all(|far| {
                        let x = x.saturating_add_signed(across * far).min(frame.width - 1);
                        let (sum, own_area) =
                            square(x, y.saturating_add_signed(down * far).min(frame.height - 1), size);
                        sum / own_area - noise > 0.6 * (inner / area - noise)
                    })
                };
                if strength > 0.7 * FAINTEST && ![(0, 1), (1, 0)].into_iter().any(goes_on) {
                    peaks.push(Peak { x, y, size, strength });
                }
            }
        }
        peaks
    }

    /// Moves to the middle of what differs near a peak.
    fn measure(&self, frame: &Frame, background: &[u8], peak: &Peak) -> Blob {
        let (mut at, reach) = (dvec2(peak.x as f64, peak.y as f64), 1.45 * peak.size as f64);
        let (mut colour, mut behind) = (DVec3::ZERO, DVec3::ZERO);
        let rgb = |pixels: &[u8], index: usize| DVec3::from_array([0, 1, 2].map(|own| pixels[4 * index + own].into()));
        for is_last in [false, true] {
            let span = |middle: f64, end: usize| (middle - reach) as usize..end.min((middle + reach) as usize + 1);
            let (mut sum, mut weights) = (DVec2::ZERO, 1e-9);
            for y in span(at.y, frame.height) {
                for x in span(at.x, frame.width) {
                    let (index, place) = (y * frame.width + x, dvec2(x as f64 + 0.5, y as f64 + 0.5));
                    let inside = 1.0 - place.distance_squared(at) / (reach * reach);
                    if inside > 0.0 {
                        let weight = f64::from(self.difference[index]) * inside.min(0.4);
                        (sum, weights) = (sum + place * weight, weights + weight);
                        if is_last {
                            colour += rgb(&frame.pixels, index) * weight;
                            behind += rgb(background, index) * weight;
                        }
                    }
                }
            }
            (at, colour, behind) = (sum / weights, colour / weights, behind / weights);
        }
        let light = (colour + 8.0) / (behind + 8.0);
        let is_shade = light.max_element() < 0.99
            && light.min_element() > 0.4
            && light.max_element() - light.min_element() < 0.55 * (1.0 - light.min_element());
        let radius = 1.13 * peak.size as f64;
        let looks = Appearance { radius, colour, contrast: peak.strength.into(), shade: is_shade.into() };
        Blob { at, looks, crowding: 0.0 }
    }
}
