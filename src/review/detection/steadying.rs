//! Estimates how a hand-held camera has moved, as a shift and a small rotation. It aligns each
//! frame with a reference frame on an image pyramid, from the coarsest level to the finest.

use crate::review::Frame;
use glam::{DMat3, DVec2, DVec3, dvec2, dvec3};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// The pyramid's finest level is this many times smaller than the frame. Each of the two coarser
/// levels halves the size again.
const FINEST_SHRINK: usize = 3;
/// A new reference frame is taken this often. Each one adds its error to the shift.
const REFERENCE_SECONDS: f64 = 0.3;
/// A camera that stands still is checked only this often.
const STILL_CHECK_SECONDS: f64 = 0.09;
/// Once the camera has clearly moved, it is taken to be in a hand for this long.
const HAND_HELD_SECONDS: f64 = 1.5;

/// How far the scene has moved in the picture since the first frame: x and y in pixels, and z as an
/// angle round the middle. Rotations are so small that they simply add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CameraShift(DVec3);

impl CameraShift {
    /// Returns by how many pixels a point has moved that is this far from the picture's middle.
    pub fn shift_at(self, from_middle: DVec2) -> DVec2 {
        self.0.truncate() + self.0.z * from_middle.perp()
    }

    pub fn since(self, earlier: Self) -> Self {
        Self(self.0 - earlier.0)
    }

    /// Returns a frame's pixels, moved by this shift. The pixels at the edges are repeated.
    pub fn apply(self, frame: &Frame) -> Cow<'_, [u8]> {
        /// This many pixels of a row move together.
        const CHUNK: usize = 32;
        let Frame { width, height, .. } = *frame;
        if self == Self::default() || width < CHUNK {
            return Cow::Borrowed(&frame.pixels);
        }
        let mut pixels = Vec::with_capacity(frame.pixels.len());
        for y in 0..height {
            for x in (0..width).step_by(CHUNK) {
                let start = dvec2(x as f64, y as f64);
                let length = CHUNK.min(width - x);
                let source = start
                    - self.shift_at(start + DVec2::X * (length / 2) as f64 - frame.middle())
                    + 0.5;
                let row =
                    &frame.pixels[4 * width * (source.y as usize).min(height - 1)..][..4 * width];
                let left = source.x.floor() as isize;
                if left >= 0 && left as usize + length <= width {
                    pixels.extend_from_slice(&row[4 * left as usize..][..4 * length]);
                } else {
                    for source_x in left..left + length as isize {
                        pixels.extend_from_slice(
                            &row[4 * source_x.clamp(0, width as isize - 1) as usize..][..4],
                        );
                    }
                }
            }
        }
        Cow::Owned(pixels)
    }
}

/// A shrunken copy of a frame's green channel, which stands for its brightness.
struct PyramidLevel {
    /// How many times smaller than the frame this level is.
    shrink: usize,
    width: usize,
    height: usize,
    /// The brightness of each pixel, from 0 to 255.
    values: Vec<f32>,
}

impl PyramidLevel {
    /// Returns all levels of a frame, the coarsest first.
    fn pyramid(frame: &Frame) -> [Self; 3] {
        let green = |index: usize| f32::from(frame.pixels[4 * index + 1]);
        let halved = |level: &Self| {
            Self::shrunk(2 * level.shrink, 2, level.width, level.height, |index| {
                level.values[index]
            })
        };
        let fine = Self::shrunk(
            FINEST_SHRINK,
            FINEST_SHRINK,
            frame.width,
            frame.height,
            green,
        );
        let medium = halved(&fine);
        [halved(&medium), medium, fine]
    }

    /// Averages each square of `by` × `by` pixels of a picture that has this width and height.
    fn shrunk(
        shrink: usize,
        by: usize,
        width: usize,
        height: usize,
        value: impl Fn(usize) -> f32,
    ) -> Self {
        let mut level = Self {
            shrink,
            width: width / by,
            height: height / by,
            values: Vec::new(),
        };
        level.values.resize(level.width * level.height, 0.0);
        for y in 0..level.height * by {
            for (x, sum) in level.values[y / by * level.width..][..level.width]
                .iter_mut()
                .enumerate()
            {
                *sum += (0..by)
                    .map(|step| value(y * width + x * by + step))
                    .sum::<f32>()
                    / (by * by) as f32;
            }
        }
        level
    }

    /// Samples the brightness with bilinear interpolation. Returns `None` outside the picture.
    fn sample(&self, at: DVec2) -> Option<f64> {
        let is_inside = at.min_element() >= 0.0
            && at.x < self.width as f64 - 1.0
            && at.y < self.height as f64 - 1.0;
        if !is_inside {
            return None;
        }
        let index = at.y as usize * self.width + at.x as usize;
        let fraction = at.fract();
        let along_row = |index: usize| {
            f64::from(self.values[index]) * (1.0 - fraction.x)
                + f64::from(self.values[index + 1]) * fraction.x
        };
        Some(along_row(index) * (1.0 - fraction.y) + along_row(index + self.width) * fraction.y)
    }

    /// Picks the pixel with the steepest gradient in each cell of a grid, so that no one thing in
    /// the picture has most of the landmarks.
    fn landmarks(&self) -> Vec<Landmark> {
        /// The side of a cell, in pixels of the frame.
        const CELL_PIXELS: usize = 18;
        const MIN_GRADIENT: f64 = 2.0;
        let cell = (CELL_PIXELS / self.shrink).max(2);
        let landmark = |(x, y): (usize, usize)| {
            let value = |x: usize, y: usize| f64::from(self.values[y * self.width + x]);
            let gradient = dvec2(
                value(x + 1, y) - value(x - 1, y),
                value(x, y + 1) - value(x, y - 1),
            ) / 2.0;
            Landmark {
                at: dvec2(x as f64, y as f64),
                value: value(x, y),
                gradient,
            }
        };
        let starts = |end: usize| (1..end.saturating_sub(cell)).step_by(cell);
        let cells =
            starts(self.height).flat_map(|top| starts(self.width).map(move |left| (left, top)));
        let steepest = cells.filter_map(|(left, top)| {
            let pixels = (0..cell * cell).map(|index| (left + index % cell, top + index / cell));
            pixels.map(landmark).max_by(|a, b| {
                a.gradient
                    .length_squared()
                    .total_cmp(&b.gradient.length_squared())
            })
        });
        steepest
            .filter(|landmark| landmark.gradient.length() > MIN_GRADIENT)
            .collect()
    }

    /// Returns, for each landmark, by how many of this level's pixels it seems to be off after the
    /// shift, and how that residual changes with the shift.
    fn residuals(
        &self,
        landmarks: &[Landmark],
        shift: CameraShift,
        middle: DVec2,
    ) -> impl Iterator<Item = (f64, DVec3)> {
        /// The offset makes a landmark with a weak gradient count less.
        const GRADIENT_OFFSET: f64 = 2.0;
        let shrink = self.shrink as f64;
        landmarks.iter().filter_map(
            move |&Landmark {
                      at,
                      value,
                      gradient,
                  }| {
                let from_middle = (at + 0.5) * shrink - middle;
                let steepness = gradient.length() + GRADIENT_OFFSET;
                let residual =
                    (value - self.sample(at + shift.shift_at(from_middle) / shrink)?) / steepness;
                Some((
                    residual,
                    dvec3(gradient.x, gradient.y, gradient.dot(from_middle.perp()))
                        / steepness
                        / shrink,
                ))
            },
        )
    }
}

/// A pixel of the reference frame that is easy to find again.
struct Landmark {
    at: DVec2,
    value: f64,
    gradient: DVec2,
}

/// The frame with which later ones are aligned.
struct Reference {
    seconds: f64,
    shift: CameraShift,
    /// The landmarks of each level of its pyramid.
    landmarks: [Vec<Landmark>; 3],
}

impl Reference {
    /// Improves a guess of the shift since this reference. It uses robust least squares, in which a
    /// landmark that is far off, such as one on the juggler, hardly counts.
    fn refine(
        &self,
        mut moved: CameraShift,
        pyramid: &[PyramidLevel; 3],
        middle: DVec2,
    ) -> CameraShift {
        /// Each level is solved once for each of these tolerances, in its own pixels.
        const TOLERANCES: [f64; 3] = [1.0, 0.5, 0.25];
        /// The damping keeps the equations solvable when there are few landmarks.
        const DAMPING: DVec3 = dvec3(0.02, 0.02, 2000.0);
        for (level, landmarks) in pyramid.iter().zip(&self.landmarks) {
            for tolerance in TOLERANCES {
                let mut normal = DMat3::from_diagonal(DAMPING);
                let mut sum = DVec3::ZERO;
                for (residual, change) in level.residuals(landmarks, moved, middle) {
                    let weighted = change / (1.0 + (residual / tolerance).powi(2)).powi(2);
                    normal += DMat3::from_cols(
                        weighted * change.x,
                        weighted * change.y,
                        weighted * change.z,
                    );
                    sum += weighted * residual;
                }
                moved.0 += normal.inverse() * sum;
            }
        }
        moved
    }

    /// Tells whether far more landmarks agree with this shift than with none. In front of a bare
    /// wall, a juggler who sways must not pass for a camera that does.
    fn has_clearly_moved(
        &self,
        moved: CameraShift,
        pyramid: &[PyramidLevel; 3],
        middle: DVec2,
    ) -> bool {
        const MAX_RESIDUAL: f64 = 0.2;
        /// The shift needs twice as many agreeing landmarks, and more than this many on top.
        const MARGIN: usize = 10;
        let [.., finest] = pyramid;
        let [.., landmarks] = &self.landmarks;
        let agreeing = |shift| {
            finest
                .residuals(landmarks, shift, middle)
                .filter(|(residual, _)| residual.abs() < MAX_RESIDUAL)
                .count()
        };
        agreeing(moved) > 2 * agreeing(CameraShift::default()) + MARGIN
    }
}

/// Follows the camera's movement from frame to frame, as video stabilisation does.
#[derive(Default)]
pub struct Steadier {
    reference: Option<Reference>,
    shift: CameraShift,
    /// Until this time the camera is taken to be in a hand. After it, the shift stays as it is.
    hand_held_until: f64,
    /// A camera that stands still is not looked at again before this time.
    next_check: f64,
}

impl Steadier {
    /// Takes the next frame, and returns the camera's shift in it.
    pub fn follow(&mut self, frame: &Frame) -> CameraShift {
        if frame.seconds >= self.hand_held_until && frame.seconds < self.next_check {
            return self.shift;
        }
        self.next_check = frame.seconds + STILL_CHECK_SECONDS;
        let pyramid = PyramidLevel::pyramid(frame);
        if let Some(reference) = &self.reference {
            let moved =
                reference.refine(self.shift.since(reference.shift), &pyramid, frame.middle());
            if reference.has_clearly_moved(moved, &pyramid, frame.middle()) {
                self.hand_held_until = frame.seconds + HAND_HELD_SECONDS;
            }
            if frame.seconds < self.hand_held_until && moved.0.is_finite() {
                self.shift = CameraShift(reference.shift.0 + moved.0);
            }
        }
        if self
            .reference
            .as_ref()
            .is_none_or(|reference| frame.seconds - reference.seconds > REFERENCE_SECONDS)
        {
            let landmarks = pyramid.map(|level| level.landmarks());
            self.reference = Some(Reference {
                seconds: frame.seconds,
                shift: self.shift,
                landmarks,
            });
        }
        self.shift
    }
}
