//! Learns the colours of the balls from their flights, and then finds balls by colour alone. That
//! also works in a hand, where a ball is neither round nor in free fall.
//!
//! Frames wait here for a while, so that the balls in them have flown by the time they are searched.

use super::Sighting;
use super::blobs::Blob;
use super::difference::BackgroundDifference;
use super::regions::regions;
use super::steadying::CameraShift;
use super::tracker::TrackedArc;
use crate::review::Frame;
use glam::{DVec2, UVec3, dvec2, uvec3};
use std::collections::VecDeque;

/// Each of red, green and blue is cut to this many levels.
const LEVELS: usize = 32;
const COLOURS: usize = LEVELS * LEVELS * LEVELS;
/// This is added to the colour of a pixel in which something moves.
const MOVING: u16 = COLOURS as u16;
/// A frame is searched this long after it came.
const DELAY_SECONDS: f64 = 1.6;
/// What has been learned is put to use at most this often.
const UPDATE_SECONDS: f64 = 0.5;
const MAX_SIGHTINGS_IN_A_FRAME: usize = 14;
const MAX_SPOTS_IN_A_FRAME: usize = 10;

/// A frame that waits to be searched.
struct WaitingFrame {
    seconds: f64,
    width: usize,
    shift: CameraShift,
    /// Each pixel is a number below [`COLOURS`], perhaps plus [`MOVING`].
    pixels: Vec<u16>,
    /// The blobs are in steadied pixels.
    blobs: Vec<Blob>,
}

impl WaitingFrame {
    fn size(&self) -> DVec2 {
        dvec2(self.width as f64, (self.pixels.len() / self.width) as f64)
    }

    fn shift_at(&self, at: DVec2) -> DVec2 {
        self.shift.shift_at(at - self.size() / 2.0)
    }

    /// Returns the colours of the moving pixels within `radius` of a steadied position.
    fn moving_colours(&self, steadied: DVec2, radius: f64) -> impl Iterator<Item = usize> {
        let centre = steadied + self.shift_at(steadied);
        let [from, to] = [centre - radius, (centre + radius + 1.0).min(self.size())];
        (from.y as usize..to.y as usize)
            .flat_map(move |y| (from.x as usize..to.x as usize).map(move |x| (x, y)))
            .filter(move |&(x, y)| (dvec2(x as f64, y as f64) + 0.5).distance(centre) <= radius)
            .filter_map(|(x, y)| self.pixels[y * self.width + x].checked_sub(MOVING))
            .map(usize::from)
    }
}

/// The colour histograms of the balls and of the whole picture, and what follows from them.
pub struct BallColours {
    waiting: VecDeque<WaitingFrame>,
    /// The histogram of the balls. Each flight adds the area of its ball.
    on_balls: Vec<f32>,
    flights: f32,
    /// The histogram of the frames, with the still pixels first and the moving ones after them.
    in_frames: Vec<f32>,
    frames: f32,
    /// Whether each value of a pixel belongs to a ball. It is empty until a ball has flown.
    is_ball: Vec<bool>,
    /// The mean area of a ball, in pixels.
    ball_area: f32,
    last_update: f64,
    mask: Vec<bool>,
    pub sightings: Vec<Sighting>,
    pub spots: Vec<Sighting>,
}

impl Default for BallColours {
    fn default() -> Self {
        Self {
            waiting: VecDeque::new(),
            on_balls: vec![0.0; COLOURS],
            flights: 0.0,
            in_frames: vec![0.0; 2 * COLOURS],
            frames: 0.0,
            is_ball: Vec::new(),
            ball_area: 0.0,
            last_update: f64::MIN,
            mask: Vec::new(),
            sightings: Vec::new(),
            spots: Vec::new(),
        }
    }
}

impl BallColours {
    pub fn add_frame(
        &mut self,
        frame: &Frame,
        shift: CameraShift,
        difference: &BackgroundDifference,
        blobs: Vec<Blob>,
    ) {
        /// The frame's histogram is made of one in this many pixels.
        const SAMPLE_STRIDE: usize = 23;
        let mut pixels = Vec::new();
        while let Some(oldest) = self
            .waiting
            .pop_front_if(|oldest| frame.seconds - oldest.seconds > DELAY_SECONDS)
        {
            self.search(&oldest);
            pixels = oldest.pixels;
        }

        let threshold = difference.moving_threshold();
        let colours = frame.pixels.as_chunks::<4>().0.iter();
        pixels.clear();
        pixels.extend(colours.zip(&difference.pixels).map(|(&rgb, &difference)| {
            let rgb = u32::from_le_bytes(rgb);
            let colour = (rgb >> 3 & 0x1f) | (rgb >> 6 & 0x3e0) | (rgb >> 9 & 0x7c00);
            colour as u16 | (MOVING * u16::from(difference > threshold))
        }));
        let first = self.frames as usize % SAMPLE_STRIDE;
        for &pixel in pixels[first..].iter().step_by(SAMPLE_STRIDE) {
            self.in_frames[usize::from(pixel)] += SAMPLE_STRIDE as f32;
        }
        self.frames += 1.0;
        self.waiting.push_back(WaitingFrame {
            seconds: frame.seconds,
            width: frame.width,
            shift,
            pixels,
            blobs,
        });
    }

    /// Learns from the top of a flight, where the ball is slow and so not blurred. Its pixels are
    /// looked for within `reach` times its radius.
    pub fn learn(&mut self, flight: &TrackedArc, reach: f64) {
        const MAX_POINTS: usize = 7;
        let mut highest = flight.points.clone();
        highest.sort_by(|a, b| a.at.y.total_cmp(&b.at.y));
        highest.truncate(MAX_POINTS);
        let mut colours = Vec::new();
        let mut views = 0.0;
        for frame in &self.waiting {
            if let Some(point) = highest.iter().find(|point| point.seconds == frame.seconds) {
                colours.extend(frame.moving_colours(point.at, reach * flight.appearance.radius));
                views += 1.0;
            }
        }
        if !colours.is_empty() {
            self.flights += 1.0;
            for colour in colours {
                self.on_balls[colour] += 1.0 / views;
            }
        }
    }

    /// Searches the frames that are still waiting, as is due at the end of a clip.
    pub fn finish(&mut self) {
        self.last_update = f64::MIN;
        while let Some(frame) = self.waiting.pop_front() {
            self.search(&frame);
        }
    }

    /// Decides for each colour whether it belongs to a ball: the balls must account for a good
    /// part of all pixels that have it. A moving pixel is compared only with the moving ones.
    fn update(&mut self) {
        /// A frame has about this many times the pixels that are learned from one ball.
        const BALLS: f32 = 4.0;
        const MIN_SHARE_OF_MOVING: f32 = 0.12;
        const MIN_SHARE_OF_ALL: f32 = 0.15;
        /// Where the juggler has just moved away, the wall seems to move. So the colour of a wall is never
        /// taken, even in a moving pixel.
        const MIN_SHARE_OF_STILL: f32 = 0.025;
        /// A colour that is on less than this share of a ball is taken for chance.
        const MIN_SHARE_OF_BALL: f32 = 1e-4;
        self.ball_area = self.on_balls.iter().sum::<f32>() / self.flights;
        let on_balls = smoothed(&in_other_light(&self.on_balls));
        let (still, moving) = self.in_frames.split_at(COLOURS);
        let [still, moving] = [still, moving].map(smoothed);
        self.is_ball.resize(2 * COLOURS, false);
        for colour in 0..COLOURS {
            let on_one_ball = on_balls[colour] / self.flights;
            let is_on_balls = on_one_ball > MIN_SHARE_OF_BALL * self.ball_area;
            let expected = BALLS * on_one_ball * self.frames;
            self.is_ball[colour] =
                is_on_balls && expected > MIN_SHARE_OF_ALL * (still[colour] + moving[colour]);
            self.is_ball[COLOURS + colour] = is_on_balls
                && expected > MIN_SHARE_OF_MOVING * moving[colour]
                && expected > MIN_SHARE_OF_STILL * still[colour];
        }
    }

    fn search(&mut self, frame: &WaitingFrame) {
        /// A patch must have this share of a ball's area.
        const MIN_AREA_SHARE: f32 = 0.1;
        /// A spot's area is within this factor of a ball's.
        const MAX_SPOT_FACTOR: f32 = 6.0;
        if self.flights == 0.0 {
            return;
        }
        if frame.seconds - self.last_update > UPDATE_SECONDS {
            self.update();
            self.last_update = frame.seconds;
        }
        let Some(is_ball) = self.is_ball.first_chunk::<{ 2 * COLOURS }>() else {
            return;
        };
        self.mask.clear();
        let pixels = frame.pixels.iter();
        self.mask
            .extend(pixels.map(|&pixel| is_ball[usize::from(pixel)]));

        let mut found = Vec::new();
        for region in regions(&self.mask, frame.width, 0) {
            let area = region.area() as f32;
            if area < (MIN_AREA_SHARE * self.ball_area).max(2.0) {
                continue;
            }
            let levels = region
                .indices(frame.width)
                .map(|index| levels_of(usize::from(frame.pixels[index]) % COLOURS));
            let colour = levels.sum::<UVec3>().as_vec3() / area * (256 / LEVELS) as f32;
            let centre = region.centre();
            found.push(Sighting {
                seconds: frame.seconds as f32,
                at: (centre - frame.shift_at(centre)).as_vec2(),
                area,
                colour: colour.as_u8vec3().to_array(),
            });
        }
        found.sort_by(|a, b| b.area.total_cmp(&a.area));
        found.truncate(MAX_SIGHTINGS_IN_A_FRAME);
        self.sightings.extend(found);

        let areas = self.ball_area / MAX_SPOT_FACTOR..self.ball_area * MAX_SPOT_FACTOR;
        let no_shadows = frame
            .blobs
            .iter()
            .filter(|blob| blob.appearance.shade == 0.0);
        let spots = no_shadows.map(|blob| blob.sighting(frame.seconds));
        let spots = spots.filter(|spot| areas.contains(&spot.area));
        self.spots.extend(spots.take(MAX_SPOTS_IN_A_FRAME));
    }
}

/// Returns the levels of red, green and blue of a colour.
fn levels_of(colour: usize) -> UVec3 {
    let level = |channel: u32| (colour / LEVELS.pow(channel) % LEVELS) as u32;
    uvec3(level(0), level(1), level(2))
}

/// Spreads a histogram over darker and brighter shades, since a hand shades its ball.
fn in_other_light(histogram: &[f32]) -> Vec<f32> {
    /// Each is a factor of brightness, and the share that it gets.
    const LIGHTS: [(f32, f32); 5] = [
        (0.6, 0.1),
        (0.72, 0.15),
        (0.85, 0.2),
        (1.0, 0.4),
        (1.15, 0.15),
    ];
    let mut spread = vec![0.0; COLOURS];
    for (colour, &count) in histogram.iter().enumerate() {
        if count == 0.0 {
            continue;
        }
        for (light, share) in LIGHTS {
            let levels = ((levels_of(colour).as_vec3() + 0.5) * light).to_array();
            let [red, green, blue] = levels.map(|level| (level as usize).min(LEVELS - 1));
            spread[red + LEVELS * (green + LEVELS * blue)] += share * count;
        }
    }
    spread
}

/// Blurs a histogram by one level along each of its three axes.
fn smoothed(histogram: &[f32]) -> Vec<f32> {
    let mut result = histogram.to_vec();
    for step in [1, LEVELS, LEVELS * LEVELS] {
        let source = result.clone();
        for (line, source) in result
            .chunks_exact_mut(step * LEVELS)
            .zip(source.chunks_exact(step * LEVELS))
        {
            // A quarter of the difference flows between each two neighbours.
            for lower in 0..step * (LEVELS - 1) {
                let flow = (source[lower + step] - source[lower]) / 4.0;
                line[lower] += flow;
                line[lower + step] -= flow;
            }
        }
    }
    result
}
