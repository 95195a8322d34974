//! Encodes frames, one at a time, as a PNG, a GIF or a video.

use super::gif_writer::{ColourHistogram, GifWriter};
use crate::scene::Size;
use crate::text::Lang;
use bevy::prelude::Resource;
use std::io;
use std::task::Poll;

pub const VIDEO_FPS: u32 = 30;
/// A GIF's palette is chosen from at most this many frames, spread over the loop.
const PALETTE_SAMPLES: usize = 4;

/// The sounds of one loop of a video.
#[derive(Default)]
pub struct Soundtrack {
    /// The time of each catch, in seconds.
    pub catches: Vec<f64>,
    /// The length of the loop.
    pub seconds: f64,
}

impl Soundtrack {
    /// Returns how often the loop is to be repeated. Not every player loops, and chat programs take
    /// a short clip for a sticker.
    pub fn loops(&self) -> usize {
        const MIN_SECONDS: f64 = 6.0;
        (MIN_SECONDS / self.seconds).ceil() as usize
    }

    pub fn samples_of_one_loop(&self) -> Vec<f32> {
        crate::sound::looped(&self.catches, self.seconds)
    }
}

/// What an encoder must know of a video.
pub struct VideoJob {
    pub lang: Lang,
    pub size: Size,
    pub file_name: String,
    pub title: String,
    /// A video with a soundtrack is a loop. One without is silent, and plays once.
    pub soundtrack: Option<Soundtrack>,
}

impl VideoJob {
    pub fn bit_rate(&self) -> u32 {
        const PER_PIXEL: u32 = 4;
        const MIN_BIT_RATE: u32 = 400_000;
        (PER_PIXEL * u32::from(self.size.width) * u32::from(self.size.height)).max(MIN_BIT_RATE)
    }
}

pub trait VideoEncoder: Send + Sync {
    /// Tells whether the encoder has so many frames waiting that it should get no more for now.
    fn is_busy(&self) -> bool {
        false
    }
    fn add(&mut self, rgba: &[u8]) -> io::Result<()>;
    /// Is called after the last frame, again and again until the file is ready.
    fn finish(&mut self) -> Poll<io::Result<Vec<u8>>>;
}

/// Starts a video encoder, or returns an error for the user. The resource exists only where the
/// platform can make videos.
#[derive(Resource, Clone, Copy)]
pub struct VideoEncoderFactory(pub StartVideo);

type StartVideo = fn(VideoJob) -> Result<Box<dyn VideoEncoder>, String>;

pub enum Encoder {
    Png(Vec<u8>),
    /// Collects the colours for a GIF's palette. After this many more frames it becomes `Gif`.
    Sampling(ColourHistogram, usize),
    Gif(Box<GifWriter<Vec<u8>>>),
    Video(Box<dyn VideoEncoder>),
    /// Discards the frames, so that the benchmark can measure what rendering alone costs.
    Nothing,
}

impl Encoder {
    /// Returns a GIF encoder and the beats whose frames it must be given: first the samples for
    /// its palette, and then all of `beats`.
    pub fn gif(beats: Vec<f64>) -> (Self, Vec<f64>) {
        let samples = Vec::from_iter(
            beats
                .iter()
                .copied()
                .step_by(beats.len().div_ceil(PALETTE_SAMPLES)),
        );
        (
            Self::Sampling(ColourHistogram::default(), samples.len()),
            [samples, beats].concat(),
        )
    }

    pub fn add(&mut self, size: Size, rgba: &[u8]) -> io::Result<()> {
        match self {
            Self::Png(bytes) => *bytes = png(size, rgba)?,
            Self::Sampling(colours, samples_left) => {
                colours.count(rgba);
                *samples_left -= 1;
                if *samples_left == 0 {
                    *self = Self::Gif(
                        GifWriter::new(Vec::new(), size, std::mem::take(colours))?.into(),
                    );
                }
            }
            Self::Gif(writer) => writer.add(rgba)?,
            Self::Video(video) => video.add(rgba)?,
            Self::Nothing => {}
        }
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Video(video) if video.is_busy())
    }

    /// Is called after the last frame, again and again until the file is ready.
    pub fn finish(&mut self) -> Poll<io::Result<Vec<u8>>> {
        if let Self::Video(video) = self {
            return video.finish();
        }
        Poll::Ready(match std::mem::replace(self, Self::Nothing) {
            Self::Png(bytes) => Ok(bytes),
            Self::Gif(writer) => writer.finish(),
            Self::Video(_) | Self::Sampling(..) | Self::Nothing => Ok(Vec::new()),
        })
    }
}

pub fn png(size: Size, rgba: &[u8]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.width.into(), size.height.into());
    encoder.set_color(png::ColorType::Rgb);
    let rgb = Vec::from_iter(rgba.chunks_exact(4).flat_map(|pixel| &pixel[..3]).copied());
    encoder.write_header()?.write_image_data(&rgb)?;
    Ok(bytes)
}
