//! Frames go in one by one, and a file comes out.

use super::gif_writer::{ColourHistogram, GifWriter};
use crate::scene::{ExportJob, Size};
use bevy::prelude::Resource;
use std::io;

pub const VIDEO_FPS: u32 = 30;

/// Of one loop, in seconds.
#[derive(Default)]
#[allow(dead_code, reason = "only the desktop needs it")]
pub struct Soundtrack {
    pub catches: Vec<f64>,
    pub seconds: f64,
}

pub trait VideoEncoder: Send + Sync {
    fn add(&mut self, rgba: &[u8]) -> io::Result<()>;
    fn finish(self: Box<Self>) -> io::Result<Vec<u8>>;
}

/// There where the platform can make videos. Its error is for the user.
#[derive(Resource, Clone, Copy)]
pub struct VideoEncoderFactory(pub StartVideo);

type StartVideo = fn(&ExportJob, Soundtrack) -> Result<Box<dyn VideoEncoder>, String>;

pub enum Encoder {
    Png(Vec<u8>),
    /// A GIF's palette is made from this many more samples, before its first frame.
    Sampling(ColourHistogram, usize),
    Gif(Box<GifWriter<Vec<u8>>>),
    Video(Box<dyn VideoEncoder>),
    /// For the benchmark: what the frames cost alone.
    Nothing,
}

impl Encoder {
    /// With the moments that it must be given, in their order.
    pub fn gif(beats: Vec<f64>) -> (Self, Vec<f64>) {
        let samples = Vec::from_iter(beats.iter().copied().step_by(beats.len().div_ceil(4)));
        (Self::Sampling(ColourHistogram::default(), samples.len()), [samples, beats].concat())
    }

    pub fn add(&mut self, size: Size, rgba: &[u8]) -> io::Result<()> {
        match self {
            Self::Png(bytes) => {
                let mut encoder = png::Encoder::new(bytes, size.width.into(), size.height.into());
                encoder.set_color(png::ColorType::Rgb);
                let rgb: Vec<u8> = rgba.chunks_exact(4).flat_map(|pixel| &pixel[..3]).copied().collect();
                encoder.write_header()?.write_image_data(&rgb)?;
            }
            Self::Sampling(colours, left) => {
                colours.count(rgba);
                *left -= 1;
                if *left == 0 {
                    *self = Self::Gif(GifWriter::new(Vec::new(), size, std::mem::take(colours))?.into());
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
