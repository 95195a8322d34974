//! How a hand-held camera has moved: a shift and a small turn, found on shrunken copies of the frames.

use super::Frame;
use glam::{DMat3, DVec2, DVec3, dvec2, dvec3};

/// The copies are this many times smaller, the coarsest first.
const SHRINKS: [usize; 3] = [12, 6, 3];
/// A new reference is taken this often. Each one adds its error to the pose.
const REFERENCE_SECONDS: f64 = 0.3;

/// Where the scene of the first frame has gone. Turns are so small that they simply add up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CameraShift(DVec3);

impl CameraShift {
    /// In pixels, for the place that is so far from the middle of the picture.
    pub fn shift_at(self, from_middle: DVec2) -> DVec2 {
        self.0.truncate() + self.0.z * from_middle.perp()
    }

    pub fn since(self, earlier: Self) -> Self {
        Self(self.0 - earlier.0)
    }

    /// A frame's pixels, moved by this pose. Edges are repeated.
    pub fn apply(self, frame: &Frame) -> Vec<u8> {
        /// So many pixels of a row move together.
        const PIECE: usize = 32;
        let (width, height) = (frame.width, frame.height);
        if self == Self::default() || width < PIECE {
            return frame.pixels.clone();
        }
        let mut pixels = Vec::with_capacity(frame.pixels.len());
        for (y, x) in (0..height).flat_map(|y| (0..width).step_by(PIECE).map(move |x| (y, x))) {
            let (start, length) = (dvec2(x as f64, y as f64), PIECE.min(width - x));
            let from = start - self.shift_at(start + DVec2::X * (length / 2) as f64 - frame.middle()) + 0.5;
            let row = &frame.pixels[4 * width * (from.y as usize).min(height - 1)..][..4 * width];
            match from.x.floor() as isize {
                left if left >= 0 && left as usize + length <= width => {
                    pixels.extend_from_slice(&row[4 * left as usize..][..4 * length])
                }
                left => (left..left + length as isize)
                    .for_each(|x| pixels.extend_from_slice(&row[4 * x.clamp(0, width as isize - 1) as usize..][..4])),
            }
        }
        pixels
    }
}

/// Brightness, from 0 to 255.
struct Miniature {
    shrink: usize,
    width: usize,
    height: usize,
    values: Vec<f32>,
}

impl Miniature {
    fn all(frame: &Frame) -> [Self; 3] {
        let fine = Self::of(SHRINKS[2], 3, frame.width, frame.height, |index| frame.pixels[4 * index + 1].into());
        let halved = |of: &Self| Self::of(2 * of.shrink, 2, of.width, of.height, |index| of.values[index]);
        let medium = halved(&fine);
        [halved(&medium), medium, fine]
    }

    fn of(shrink: usize, by: usize, width: usize, height: usize, value: impl Fn(usize) -> f32) -> Self {
        let mut own = Self { shrink, width: width / by, height: height / by, values: Vec::new() };
        own.values.resize(own.width * own.height, 0.0);
        for y in 0..own.height * by {
            for (x, sum) in own.values[y / by * own.width..][..own.width].iter_mut().enumerate() {
                *sum += (0..by).map(|step| value(y * width + x * by + step)).sum::<f32>() / (by * by) as f32;
            }
        }
        own
    }

    fn between(&self, at: DVec2) -> Option<f64> {
        let is_inside = at.min_element() >= 0.0 && at.x < self.width as f64 - 1.0 && at.y < self.height as f64 - 1.0;
        let (index, part) = (is_inside.then(|| at.y as usize * self.width + at.x as usize)?, at.fract());
        let row =
            |index: usize| f64::from(self.values[index]) * (1.0 - part.x) + f64::from(self.values[index + 1]) * part.x;
        Some(row(index) * (1.0 - part.y) + row(index + self.width) * part.y)
    }

    /// The steepest place of each cell of a grid, so that no one thing has most of them.
    fn landmarks(&self) -> Vec<Landmark> {
        let cell = (18 / self.shrink).max(2);
        let landmark = |(x, y): (usize, usize)| {
            let value = |x: usize, y: usize| f64::from(self.values[y * self.width + x]);
            let slope = dvec2(value(x + 1, y) - value(x - 1, y), value(x, y + 1) - value(x, y - 1)) / 2.0;
            Landmark { at: dvec2(x as f64, y as f64), value: value(x, y), slope }
        };
        let starts = |end: usize| (1..end.saturating_sub(cell)).step_by(cell);
        let cells = starts(self.height).flat_map(|top| starts(self.width).map(move |left| (left, top)));
        let steepest = cells.filter_map(|(left, top)| {
            let places = (0..cell * cell).map(|index| (left + index % cell, top + index / cell));
            places.map(landmark).max_by(|a, b| a.slope.length_squared().total_cmp(&b.slope.length_squared()))
        });
        steepest.filter(|landmark| landmark.slope.length() > 2.0).collect()
    }

    /// By how many of its pixels each landmark seems to be off, and how that changes with the pose.
    fn misses(&self, landmarks: &[Landmark], moved: CameraShift, middle: DVec2) -> impl Iterator<Item = (f64, DVec3)> {
        let shrink = self.shrink as f64;
        landmarks.iter().filter_map(move |&Landmark { at, value, slope }| {
            let (from_middle, steepness) = ((at + 0.5) * shrink - middle, slope.length() + 2.0);
            let miss = (value - self.between(at + moved.shift_at(from_middle) / shrink)?) / steepness;
            Some((miss, dvec3(slope.x, slope.y, slope.dot(from_middle.perp())) / steepness / shrink))
        })
    }
}

struct Landmark {
    at: DVec2,
    value: f64,
    slope: DVec2,
}

struct Reference {
    seconds: f64,
    pose: CameraShift,
    landmarks: [Vec<Landmark>; 3],
}

#[derive(Default)]
pub struct Steadier {
    reference: Option<Reference>,
    pose: CameraShift,
    /// Until then the camera is taken to be in a hand.
    shakes_until: f64,
}

impl Steadier {
    pub fn follow(&mut self, frame: &Frame) -> CameraShift {
        let (miniatures, middle) = (Miniature::all(frame), frame.middle());
        if let Some(Reference { pose, landmarks, .. }) = &self.reference {
            let mut moved = self.pose.since(*pose);
            // Least squares, in which a landmark that is far off, such as one on the juggler, hardly counts.
            for (miniature, landmarks) in miniatures.iter().zip(landmarks) {
                for tolerance in [1.0, 0.5, 0.25] {
                    let (mut normal, mut sum) = (DMat3::from_diagonal(dvec3(0.02, 0.02, 2000.0)), DVec3::ZERO);
                    for (miss, change) in miniature.misses(landmarks, moved, middle) {
                        let weighted = change / (1.0 + (miss / tolerance).powi(2)).powi(2);
                        normal += DMat3::from_cols(weighted * change.x, weighted * change.y, weighted * change.z);
                        sum += weighted * miss;
                    }
                    moved.0 += normal.inverse() * sum;
                }
            }
            let agreeing =
                |moved| miniatures[2].misses(&landmarks[2], moved, middle).filter(|(miss, _)| miss.abs() < 0.2).count();
            // In front of a bare wall, a juggler who sways must not pass for a camera that does.
            if agreeing(moved) > 2 * agreeing(CameraShift::default()) + 10 {
                self.shakes_until = frame.seconds + 1.5;
            }
            if frame.seconds < self.shakes_until && moved.0.is_finite() {
                self.pose = CameraShift(pose.0 + moved.0);
            }
        }
        if self.reference.as_ref().is_none_or(|reference| frame.seconds - reference.seconds > REFERENCE_SECONDS) {
            let landmarks = miniatures.map(|miniature| miniature.landmarks());
            self.reference = Some(Reference { seconds: frame.seconds, pose: self.pose, landmarks });
        }
        self.pose
    }
}
