//! Encodes frames, one at a time, as a PNG, a GIF or a video.

use super::gif_writer::{ColourHistogram, GifWriter};
use crate::scene::{ExportJob, Size};
use bevy::prelude::Resource;
use std::io;

pub const VIDEO_FPS: u32 = 30;
/// A GIF's palette is chosen from at most this many frames, spread over the loop.
const PALETTE_SAMPLES: usize = 4;

/// The sounds of one loop of a video.
#[derive(Default)]
#[allow(dead_code, reason = "only the desktop needs it")]
pub struct Soundtrack {
    /// The time of each catch, in seconds.
    pub catches: Vec<f64>,
    /// The length of the loop.
    pub seconds: f64,
}

pub trait VideoEncoder: Send + Sync {
    fn add(&mut self, rgba: &[u8]) -> io::Result<()>;
    fn finish(self: Box<Self>) -> io::Result<Vec<u8>>;
}

/// Starts a video encoder, or returns an error for the user. The resource exists only where the
/// platform can make videos.
#[derive(Resource, Clone, Copy)]
pub struct VideoEncoderFactory(pub StartVideo);

type StartVideo = fn(&ExportJob, Soundtrack) -> Result<Box<dyn VideoEncoder>, String>;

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
            Self::Png(bytes) => {
                let mut encoder = png::Encoder::new(bytes, size.width.into(), size.height.into());
                encoder.set_color(png::ColorType::Rgb);
                let rgb: Vec<u8> = rgba
                    .chunks_exact(4)
                    .flat_map(|pixel| &pixel[..3])
                    .copied()
                    .collect();
                encoder.write_header()?.write_image_data(&rgb)?;
            }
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

    pub fn finish(self) -> io::Result<Vec<u8>> {
        match self {
            Self::Png(bytes) => Ok(bytes),
            Self::Gif(writer) => writer.finish(),
            Self::Video(video) => video.finish(),
            Self::Sampling(..) | Self::Nothing => Ok(Vec::new()),
        }
    }
}
