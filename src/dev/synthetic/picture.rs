//! Draws video frames of made-up juggling, with a patterned wall, a swaying body, shadows, blur
//! and noise.

use super::{HAND_HEIGHT, SyntheticJuggling};
use crate::review::Frame;
use glam::{DVec2, DVec3, dvec2, dvec3};

/// How made-up juggling is filmed: the size and framing of the picture, and its faults.
#[derive(Clone, Copy)]
pub struct SyntheticVideo {
    pub width: usize,
    pub height: usize,
    /// The heights above the floor of the picture's lower and upper edge.
    pub span: [f64; 2],
    /// All colours are multiplied by this brightness.
    pub light: f64,
    /// Noise changes a colour channel by up to this much, out of 255.
    pub noise: f64,
    /// The camera shakes by about this many metres.
    pub shake: f64,
    pub has_passer_by: bool,
}

const BALL_COLOURS: [DVec3; 3] = [
    dvec3(225.0, 50.0, 40.0),
    dvec3(245.0, 215.0, 50.0),
    dvec3(240.0, 240.0, 235.0),
];
const SHIRT: DVec3 = dvec3(45.0, 60.0, 95.0);
const SKIN: DVec3 = dvec3(200.0, 150.0, 120.0);
const EXPOSURE_SECONDS: f64 = 1.0 / 90.0;

/// Returns a pseudo-random value from -0.5 to 0.5.
fn hash(number: u32) -> f64 {
    let mixed = (number ^ number >> 15).wrapping_mul(0x2c1b_3c6d);
    f64::from((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 24) / 255.0 - 0.5
}

struct PixelCanvas {
    frame: Frame,
    /// The position in the world of the picture's upper left corner.
    corner: DVec2,
    pixels_per_metre: f64,
}

impl PixelCanvas {
    /// Draws a line with round ends. Its ends and its radius are in metres.
    fn stroke(&mut self, ends: [DVec2; 2], radius: f64, colour: DVec3, opacity: f64) {
        let [from, to] = ends
            .map(|end| (end - self.corner) * dvec2(self.pixels_per_metre, -self.pixels_per_metre));
        let radius = radius * self.pixels_per_metre;
        let (least, most) = (from.min(to) - radius - 1.0, from.max(to) + radius + 2.0);
        for y in least.y as usize..self.frame.height.min(most.y as usize) {
            for x in least.x as usize..self.frame.width.min(most.x as usize) {
                let at = dvec2(x as f64, y as f64);
                let along = ((at - from).dot(to - from) / (from.distance_squared(to) + 1e-9))
                    .clamp(0.0, 1.0);
                let share =
                    opacity * (radius + 0.5 - at.distance(from.lerp(to, along))).clamp(0.0, 1.0);
                let pixel = &mut self.frame.pixels[4 * (y * self.frame.width + x)..];
                for (channel, paint) in pixel.iter_mut().zip(colour.to_array()) {
                    *channel = (f64::from(*channel) + (paint - f64::from(*channel)) * share) as u8;
                }
            }
        }
    }

    /// Fills the empty frame with a wall of panels.
    fn draw_wall(&mut self) {
        let corner = self.corner;
        let pixels_per_metre = self.pixels_per_metre;
        // `joint` says how much of a pixel is covered by a joint between panels.
        let joint = |at: f64, every: f64| {
            (1.5 - ((at / every).rem_euclid(1.0) - 0.5).abs() * every * pixels_per_metre)
                .clamp(0.0, 1.0)
        };
        let across = (0..self.frame.width).map(|x| corner.x + x as f64 / pixels_per_metre);
        let columns = Vec::from_iter(
            across.map(|x| 14.0 * (3.1 * x).sin() - 45.0 * joint(x + 0.1 * (5.0 * x).sin(), 0.47)),
        );
        for y in (0..self.frame.height).map(|y| corner.y - y as f64 / pixels_per_metre) {
            let row =
                140.0 + 12.0 * (2.3 * y).sin() - 45.0 * joint(y + 0.1 * (4.0 * y).sin(), 0.39);
            let pixels = columns
                .iter()
                .map(|column| (row + column) as u8)
                .flat_map(|grey| [grey, grey + 6, grey - 8, 255]);
            self.frame.pixels.extend(pixels);
        }
    }

    fn draw_person(&mut self, x: f64, shirt: DVec3) {
        self.stroke([dvec2(x, 0.2), dvec2(x, 1.3)], 0.19, shirt, 1.0);
        self.stroke([dvec2(x, 1.6), dvec2(x, 1.66)], 0.1, SKIN, 1.0);
    }
}

impl SyntheticJuggling {
    /// Returns the settings for a good upright video of this height, which shows all throws.
    pub fn video_settings(&self, height: usize) -> SyntheticVideo {
        let longest = self
            .flights
            .iter()
            .flatten()
            .map(|flight| flight.air_seconds)
            .fold(0.8, f64::max);
        let span = [0.25, HAND_HEIGHT + 1.23 * longest * longest + 0.25];
        SyntheticVideo {
            width: height / 8 * 6,
            height,
            span,
            light: 1.0,
            noise: 5.0,
            shake: 0.0,
            has_passer_by: false,
        }
    }

    pub fn frame(&self, seconds: f64, filming: &SyntheticVideo) -> Frame {
        let SyntheticVideo {
            width,
            height,
            span,
            light,
            noise,
            shake,
            has_passer_by,
        } = *filming;
        let pixels_per_metre = height as f64 / (span[1] - span[0]);
        let wobble = |speed: f64| (speed * seconds).sin() + 0.25 * (4.7 * speed * seconds).sin();
        let corner = dvec2(width as f64 / -2.0 / pixels_per_metre, span[1])
            + shake * dvec2(wobble(2.9), wobble(3.7));
        let frame = Frame {
            seconds,
            width,
            height,
            pixels: Vec::with_capacity(4 * width * height),
        };
        let mut canvas = PixelCanvas {
            frame,
            corner,
            pixels_per_metre,
        };
        canvas.draw_wall();
        if has_passer_by {
            canvas.draw_person(
                (0.7 * seconds).rem_euclid(4.0) - 2.0,
                dvec3(150.0, 70.0, 130.0),
            );
        }
        let streaks = Vec::from_iter(
            self.balls(seconds - EXPOSURE_SECONDS / 2.0)
                .zip(self.balls(seconds + EXPOSURE_SECONDS / 2.0)),
        );
        // The balls cast shadows on the wall.
        for &(from, to) in &streaks {
            canvas.stroke(
                [from, to].map(|end| 1.12 * end + dvec2(0.22, -0.3)),
                0.045,
                DVec3::ZERO,
                0.2,
            );
        }
        let sway = 0.025 * wobble(1.3);
        canvas.draw_person(sway, SHIRT);
        for (hand, side) in [(0, -1.0), (1, 1.0)] {
            let palm = self.hand(hand, seconds) - dvec2(0.0, 0.04);
            let elbow = dvec2(sway + 0.26 * side, 1.1);
            canvas.stroke([dvec2(sway + 0.2 * side, 1.4), elbow], 0.05, SHIRT, 1.0);
            canvas.stroke([elbow, palm], 0.04, SKIN, 1.0);
        }
        for (&(from, to), &colour) in streaks.iter().zip(BALL_COLOURS.iter().cycle()) {
            canvas.stroke(
                [from, to],
                0.035,
                colour,
                (0.09 / (0.07 + from.distance(to))).min(1.0),
            );
        }
        let grain = ((seconds * 1e3) as u32).wrapping_mul(0x9e37_79b9);
        for (index, pixel) in (0_u32..).zip(canvas.frame.pixels.as_chunks_mut::<4>().0) {
            let noise = 2.0 * noise * hash(index.wrapping_add(grain));
            for channel in &mut pixel[..3] {
                *channel = (f64::from(*channel) * light + noise) as u8;
            }
        }
        canvas.frame
    }
}
