//! A looping GIF with one palette, so that no colour flickers, and with only the changes in each frame.

use crate::store::Size;
use color_quant::NeuQuant;
use std::collections::BTreeMap;
use std::io::{self, Write};

/// Marks a pixel that is as in the frame before.
const UNCHANGED: u8 = 0;

/// How often each colour occurs in some sample frames.
#[derive(Default)]
pub struct Census(BTreeMap<[u8; 3], usize>);

impl Census {
    pub fn count(&mut self, rgba: &[u8]) {
        for run in rgba.as_chunks::<4>().0.chunk_by(|a, b| a == b) {
            *self.0.entry([run[0][0], run[0][1], run[0][2]]).or_default() += run.len();
        }
    }

    /// The commonest colours are kept exactly, which keeps the backdrop's gradient smooth. The
    /// rest count by their square root, so that small balls get their colours too.
    fn palette(&self) -> Vec<[u8; 3]> {
        const EXACT: usize = 64;
        let mut colours: Vec<_> = self.0.iter().collect();
        colours.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
        let rest = colours.iter().skip(if colours.len() > 2 * EXACT { EXACT } else { 0 });
        let sample: Vec<u8> = rest.flat_map(|&(&[r, g, b], count)| [r, g, b, u8::MAX].repeat(count.isqrt())).collect();
        let learnt = NeuQuant::new(1, 255 - EXACT, &sample).color_map_rgb();
        let exact = colours.iter().take(EXACT).map(|(colour, _)| **colour);
        [[0; 3]].into_iter().chain(exact).chain(learnt.as_chunks().0.iter().copied()).collect()
    }
}

pub struct GifWriter<W: Write> {
    encoder: gif::Encoder<W>,
    size: Size,
    palette: Vec<[u8; 3]>,
    /// The palette entry of every 24-bit colour, filled in as colours turn up.
    nearest: Vec<u8>,
    shown: Vec<u8>,
}

impl GifWriter<io::Sink> {
    const CENTISECONDS: u16 = 3;
    pub const FRAME_SECONDS: f64 = Self::CENTISECONDS as f64 / 100.0;
}

impl<W: Write> GifWriter<W> {
    pub fn new(out: W, size: Size, colours: Census) -> io::Result<Self> {
        let palette = colours.palette();
        let mut encoder =
            gif::Encoder::new(out, size.width, size.height, palette.as_flattened()).map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        let shown = vec![UNCHANGED; usize::from(size.width) * usize::from(size.height)];
        Ok(Self { encoder, size, palette, nearest: vec![UNCHANGED; 1 << 24], shown })
    }

    pub fn add(&mut self, rgba: &[u8]) -> io::Result<()> {
        let mut changes = vec![UNCHANGED; self.shown.len()];
        for ((&[r, g, b, _], shown), change) in rgba.as_chunks().0.iter().zip(&mut self.shown).zip(&mut changes) {
            let entry = &mut self.nearest[u32::from_be_bytes([0, r, g, b]) as usize];
            if *entry == UNCHANGED {
                let distance =
                    |own: [u8; 3]| own.iter().zip([r, g, b]).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
                *entry = (1..self.palette.len()).min_by_key(|&index| distance(self.palette[index])).unwrap_or(1) as u8;
            }
            if *entry != *shown {
                (*shown, *change) = (*entry, *entry);
            }
        }
        let mut frame = gif::Frame::from_indexed_pixels(self.size.width, self.size.height, changes, Some(UNCHANGED));
        (frame.delay, frame.dispose) = (GifWriter::CENTISECONDS, gif::DisposalMethod::Keep);
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    pub fn finish(self) -> io::Result<W> {
        self.encoder.into_inner().map_err(io::Error::other)
    }
}
