//! Films made-up juggling: a patterned wall, a swaying body, shadows, blur and noise.

use super::{HANDS, SyntheticJuggling};
use crate::review::Frame;
use glam::{DVec2, DVec3, dvec2, dvec3};

#[derive(Clone, Copy)]
pub struct SyntheticVideo {
    pub width: usize,
    pub height: usize,
    /// The heights above the floor of the picture's lower and upper edge.
    pub span: [f64; 2],
    pub light: f64,
    pub noise: f64,
    /// In metres.
    pub shake: f64,
    pub has_passer_by: bool,
}

const BALLS: [DVec3; 3] = [dvec3(225.0, 50.0, 40.0), dvec3(245.0, 215.0, 50.0), dvec3(240.0, 240.0, 235.0)];
const SHIRT: DVec3 = dvec3(45.0, 60.0, 95.0);
const SKIN: DVec3 = dvec3(200.0, 150.0, 120.0);
/// The shutter is open for so long.
const EXPOSURE: f64 = 1.0 / 90.0;

fn hash(number: u32) -> f64 {
    let mixed = (number ^ number >> 15).wrapping_mul(0x2c1b_3c6d);
    f64::from((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 24) / 255.0 - 0.5
}

struct Canvas {
    frame: Frame,
    /// Of the picture's upper left corner, in the world.
    corner: DVec2,
    metre: f64,
}

impl Canvas {
    /// A line with round ends. `cover` below 1 lets the rest shine through.
    fn stroke(&mut self, ends: [DVec2; 2], radius: f64, colour: DVec3, cover: f64) {
        let [from, to] = ends.map(|end| (end - self.corner) * dvec2(self.metre, -self.metre));
        let radius = radius * self.metre;
        let (least, most) = (from.min(to) - radius - 1.0, from.max(to) + radius + 2.0);
        for y in least.y as usize..self.frame.height.min(most.y as usize) {
            for x in least.x as usize..self.frame.width.min(most.x as usize) {
                let at = dvec2(x as f64, y as f64);
                let along = ((at - from).dot(to - from) / (from.distance_squared(to) + 1e-9)).clamp(0.0, 1.0);
                let share = cover * (radius + 0.5 - at.distance(from.lerp(to, along))).clamp(0.0, 1.0);
                for (own, paint) in
                    self.frame.pixels[4 * (y * self.frame.width + x)..].iter_mut().zip(colour.to_array())
                {
                    *own = (f64::from(*own) + (paint - f64::from(*own)) * share) as u8;
                }
            }
        }
    }

    fn wall(&mut self) {
        let (corner, metre) = (self.corner, self.metre);
        // How much of a pixel a joint between panels covers.
        let joint =
            |at: f64, every: f64| (1.5 - ((at / every).rem_euclid(1.0) - 0.5).abs() * every * metre).clamp(0.0, 1.0);
        let across = (0..self.frame.width).map(|x| corner.x + x as f64 / metre);
        let columns =
            Vec::from_iter(across.map(|x| 14.0 * (3.1 * x).sin() - 45.0 * joint(x + 0.1 * (5.0 * x).sin(), 0.47)));
        for y in (0..self.frame.height).map(|y| corner.y - y as f64 / metre) {
            let row = 140.0 + 12.0 * (2.3 * y).sin() - 45.0 * joint(y + 0.1 * (4.0 * y).sin(), 0.39);
            let pixels =
                columns.iter().map(|column| (row + column) as u8).flat_map(|grey| [grey, grey + 6, grey - 8, 255]);
            self.frame.pixels.extend(pixels);
        }
    }

    fn person(&mut self, x: f64, shirt: DVec3) {
        self.stroke([dvec2(x, 0.2), dvec2(x, 1.3)], 0.19, shirt, 1.0);
        self.stroke([dvec2(x, 1.6), dvec2(x, 1.66)], 0.1, SKIN, 1.0);
    }
}

impl SyntheticJuggling {
    /// A good picture of this height, upright, which shows all throws.
    pub fn filming(&self, height: usize) -> SyntheticVideo {
        let longest = self.flights.iter().flatten().map(|flight| flight.air).fold(0.8, f64::max);
        let span = [0.25, HANDS + 1.23 * longest * longest + 0.25];
        SyntheticVideo { width: height / 8 * 6, height, span, light: 1.0, noise: 5.0, shake: 0.0, has_passer_by: false }
    }

    pub fn frame(&self, seconds: f64, filming: &SyntheticVideo) -> Frame {
        let SyntheticVideo { width, height, span, light, noise, shake, has_passer_by } = *filming;
        let metre = height as f64 / (span[1] - span[0]);
        let wobble = |speed: f64| (speed * seconds).sin() + 0.25 * (4.7 * speed * seconds).sin();
        let corner = dvec2(width as f64 / -2.0 / metre, span[1]) + shake * dvec2(wobble(2.9), wobble(3.7));
        let frame = Frame { seconds, width, height, pixels: Vec::with_capacity(4 * width * height) };
        let mut canvas = Canvas { frame, corner, metre };
        canvas.wall();
        if has_passer_by {
            canvas.person((0.7 * seconds).rem_euclid(4.0) - 2.0, dvec3(150.0, 70.0, 130.0));
        }
        let streaks = Vec::from_iter(self.balls(seconds - EXPOSURE / 2.0).zip(self.balls(seconds + EXPOSURE / 2.0)));
        for &(from, to) in &streaks {
            canvas.stroke([from, to].map(|end| 1.12 * end + dvec2(0.22, -0.3)), 0.045, DVec3::ZERO, 0.2);
        }
        let sway = 0.025 * wobble(1.3);
        canvas.person(sway, SHIRT);
        for (hand, side) in [(0, -1.0), (1, 1.0)] {
            let (palm, elbow) = (self.hand(hand, seconds) - dvec2(0.0, 0.04), dvec2(sway + 0.26 * side, 1.1));
            canvas.stroke([dvec2(sway + 0.2 * side, 1.4), elbow], 0.05, SHIRT, 1.0);
            canvas.stroke([elbow, palm], 0.04, SKIN, 1.0);
        }
        for (&(from, to), &colour) in streaks.iter().zip(BALLS.iter().cycle()) {
            canvas.stroke([from, to], 0.035, colour, (0.09 / (0.07 + from.distance(to))).min(1.0));
        }
        let grain = ((seconds * 1e3) as u32).wrapping_mul(0x9e37_79b9);
        for (index, pixel) in (0_u32..).zip(canvas.frame.pixels.as_chunks_mut::<4>().0) {
            let noise = 2.0 * noise * hash(index.wrapping_add(grain));
            pixel[..3].iter_mut().for_each(|own| *own = (f64::from(*own) * light + noise) as u8);
        }
        canvas.frame
    }
}
