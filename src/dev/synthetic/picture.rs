//! Draws video frames of made-up juggling, with a patterned wall, a swaying body, shadows, blur
//! and noise.

use super::{HAND_HEIGHT, LEAD_IN_SECONDS, SyntheticJuggling};
use crate::review::{ClipAnalyser, Frame, Observations};
use crate::siteswap::PropKind;
use glam::{DVec2, DVec3, dvec2, dvec3};

/// How made-up juggling is filmed: the size and framing of the picture, and its faults.
#[derive(Clone, Copy)]
pub struct SyntheticVideo<'a> {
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
    /// The shutter is open for this many seconds, which blurs what moves.
    pub exposure: f64,
    pub prop: PropKind,
    /// The props take these colours in turn.
    pub colours: &'a [DVec3],
    pub neighbour: Option<Neighbour<'a>>,
}

/// Somebody else who juggles in the picture, for as long as the clip lasts.
#[derive(Clone, Copy)]
pub struct Neighbour<'a> {
    pub juggling: &'a SyntheticJuggling,
    /// The metres towards the right of the picture, measured at the juggler in front.
    pub aside: f64,
    /// How large the neighbour looks beside the juggler in front.
    pub scale: f64,
}

pub const BALL_COLOURS: [DVec3; 5] = [
    dvec3(225.0, 50.0, 40.0),
    dvec3(245.0, 215.0, 50.0),
    dvec3(240.0, 240.0, 235.0),
    dvec3(90.0, 175.0, 60.0),
    // This orange is close to the colour of the hands.
    dvec3(225.0, 140.0, 85.0),
];
const SHIRT: DVec3 = dvec3(45.0, 60.0, 95.0);
const SKIN: DVec3 = dvec3(200.0, 150.0, 120.0);
const BALL_RADIUS: f64 = 0.035;
/// A ball in a hand gets this share of the light.
const LIGHT_IN_HAND: f64 = 0.82;

/// Returns a pseudo-random value from -0.5 to 0.5.
fn hash(number: u32) -> f64 {
    let mixed = (number ^ number >> 15).wrapping_mul(0x2c1b_3c6d);
    f64::from((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 24) / 255.0 - 0.5
}

/// Returns a value of about -1 to 1 that swings unevenly as the phase grows.
fn wobble(phase: f64) -> f64 {
    phase.sin() + 0.25 * (4.7 * phase).sin()
}

struct PixelCanvas {
    frame: Frame,
    /// The position in the world of the picture's upper left corner.
    corner: DVec2,
    pixels_per_metre: f64,
}
impl PixelCanvas {
    /// Makes what is drawn from now on stand `aside` metres to the right, and look smaller by `scale`.
    fn move_back(&mut self, aside: f64, scale: f64) {
        const EYE_HEIGHT: f64 = 1.4;
        let vanishing_point = dvec2(0.0, EYE_HEIGHT);
        self.corner = vanishing_point + (self.corner - dvec2(aside, EYE_HEIGHT)) / scale;
        self.pixels_per_metre *= scale;
    }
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

    /// Draws a prop as it moves between two places while the shutter is open. `spin` goes from 0 to 1
    /// during a flight.
    fn draw_prop(&mut self, prop: PropKind, ends: [DVec2; 2], spin: Option<f64>, colour: DVec3) {
        let [from, to] = ends;
        let middle = from.midpoint(to);
        match prop {
            PropKind::Balls => {
                let opacity = (0.09 / (0.07 + from.distance(to))).min(1.0);
                self.stroke(ends, BALL_RADIUS, colour, opacity);
            }
            PropKind::Clubs => {
                // It spins towards the camera, and so looks long and short by turns.
                let angle = 0.3 + std::f64::consts::TAU * spin.unwrap_or(0.0);
                let along = dvec2(0.25 * angle.cos() * middle.x.signum(), angle.sin());
                self.stroke([from - 0.3 * along, to], 0.014, DVec3::splat(225.0), 0.9);
                self.stroke([from, to + 0.17 * along], 0.038, colour, 0.9);
            }
            PropKind::Rings => {
                const SEGMENTS: u32 = 14;
                let point = |index: u32| {
                    let angle = std::f64::consts::TAU * f64::from(index) / f64::from(SEGMENTS);
                    middle + dvec2(0.05 * angle.cos(), 0.145 * angle.sin())
                };
                for index in 0..SEGMENTS {
                    self.stroke([point(index), point(index + 1)], 0.012, colour, 0.9);
                }
            }
        }
    }

    fn draw_person(&mut self, x: f64, shirt: DVec3) {
        self.stroke([dvec2(x, 0.2), dvec2(x, 1.3)], 0.19, shirt, 1.0);
        self.stroke([dvec2(x, 1.6), dvec2(x, 1.66)], 0.1, SKIN, 1.0);
    }
}

impl SyntheticJuggling {
    /// Returns the settings for a good upright video of this height, which shows all throws.
    pub fn video_settings(&self, height: usize) -> SyntheticVideo<'static> {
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
            exposure: 1.0 / 90.0,
            prop: PropKind::Balls,
            colours: &BALL_COLOURS[..3],
            neighbour: None,
        }
    }

    /// Films the whole juggling, at a frame rate that varies as that of a phone does.
    pub fn observe(&self, filming: &SyntheticVideo, fps: f64, prop: PropKind) -> Observations {
        let mut analyser = ClipAnalyser::new(prop);
        let times = (0..)
            .map(|frame| f64::from(frame) / fps)
            .map(|seconds| seconds + 0.04 * (3.0 * seconds).sin());
        for seconds in times.take_while(|&seconds| seconds < self.seconds) {
            analyser.add_frame(self.frame(seconds, filming));
        }
        analyser.finish()
    }

    /// Draws the juggler with arms, props and the props' shadows.
    fn draw(&self, canvas: &mut PixelCanvas, seconds: f64, filming: &SyntheticVideo) {
        let [opened, closed] =
            [-0.5, 0.5].map(|share| self.balls(seconds + share * filming.exposure));
        let streaks = Vec::from_iter(
            opened
                .zip(closed)
                .map(|((from, spin), (to, _))| ([from, to], spin)),
        );
        for (ends, _) in &streaks {
            canvas.stroke(
                ends.map(|end| 1.12 * end + dvec2(0.22, -0.3)),
                0.045,
                DVec3::ZERO,
                0.2,
            );
        }
        let sway = 0.025 * wobble(1.3 * seconds);
        canvas.draw_person(sway, SHIRT);
        let palms = [0, 1].map(|hand| self.hand(hand, seconds) - dvec2(0.0, 0.04));
        for (palm, side) in palms.into_iter().zip([-1.0, 1.0]) {
            let elbow = dvec2(sway + 0.26 * side, 1.1);
            canvas.stroke([dvec2(sway + 0.2 * side, 1.4), elbow], 0.05, SHIRT, 1.0);
            canvas.stroke([elbow, palm], 0.04, SKIN, 1.0);
        }
        for (&(ends, spin), &colour) in streaks.iter().zip(filming.colours.iter().cycle()) {
            let light = if spin.is_some() { 1.0 } else { LIGHT_IN_HAND };
            canvas.draw_prop(filming.prop, ends, spin, light * colour);
        }
        // The fingers cover a part of what is held.
        for palm in palms {
            for across in [-0.022, 0.012] {
                let finger = [dvec2(across, 0.0), dvec2(1.4 * across, 0.04)];
                canvas.stroke(finger.map(|end| palm + end), 0.011, SKIN, 1.0);
            }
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
            ..
        } = *filming;
        let pixels_per_metre = height as f64 / (span[1] - span[0]);

        let corner = dvec2(width as f64 / -2.0 / pixels_per_metre, span[1])
            + shake * dvec2(wobble(2.9 * seconds), wobble(3.7 * seconds));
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
        if let Some(Neighbour {
            juggling,
            aside,
            scale,
        }) = filming.neighbour
        {
            canvas.move_back(aside, scale);
            let balls = SyntheticVideo {
                prop: PropKind::Balls,
                ..*filming
            };
            juggling.draw(&mut canvas, seconds + LEAD_IN_SECONDS, &balls);
            (canvas.corner, canvas.pixels_per_metre) = (corner, pixels_per_metre);
        }
        self.draw(&mut canvas, seconds, filming);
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
