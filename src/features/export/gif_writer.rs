//! Writes a looping GIF. It has one palette, so that no colour flickers, and each frame holds only
//! the pixels that have changed.

use crate::scene::Size;
use color_quant::NeuQuant;
use std::collections::BTreeMap;
use std::io::{self, Write};

/// The transparent palette index, which marks a pixel that is as in the frame before.
const UNCHANGED: u8 = 0;
const FRAME_CENTISECONDS: u16 = 4;
pub const FRAME_SECONDS: f64 = FRAME_CENTISECONDS as f64 / 100.0;

/// How often each colour occurs in some sample frames.
#[derive(Default)]
pub struct ColourHistogram(BTreeMap<[u8; 3], usize>);

impl ColourHistogram {
    pub fn count(&mut self, rgba: &[u8]) {
        for run in rgba.as_chunks::<4>().0.chunk_by(|a, b| a == b) {
            *self.0.entry([run[0][0], run[0][1], run[0][2]]).or_default() += run.len();
        }
    }

    /// Chooses the palette. The commonest colours are kept exactly, which keeps the backdrop's
    /// gradient smooth. The rest are quantised and weigh by the square root of their count, so that
    /// small balls get their colours too.
    fn palette(&self) -> Vec<[u8; 3]> {
        const EXACT_COLOURS: usize = 64;
        /// One of the 256 entries is left for `UNCHANGED`.
        const QUANTISED_COLOURS: usize = 255 - EXACT_COLOURS;
        /// With a factor of 1, NeuQuant learns from every pixel of its sample.
        const SAMPLING_FACTOR: i32 = 1;

        let mut colours: Vec<_> = self.0.iter().collect();
        colours.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
        let has_many_colours = colours.len() > 2 * EXACT_COLOURS;
        let rest = colours
            .iter()
            .skip(if has_many_colours { EXACT_COLOURS } else { 0 });
        let sample: Vec<u8> = rest
            .flat_map(|&(&[r, g, b], count)| [r, g, b, u8::MAX].repeat(count.isqrt()))
            .collect();
        let quantised = NeuQuant::new(SAMPLING_FACTOR, QUANTISED_COLOURS, &sample).color_map_rgb();
        let exact = colours
            .iter()
            .take(EXACT_COLOURS)
            .map(|(colour, _)| **colour);
        let unchanged = [0; 3];
        [unchanged]
            .into_iter()
            .chain(exact)
            .chain(quantised.as_chunks().0.iter().copied())
            .collect()
    }
}

pub struct GifWriter<W: Write> {
    encoder: gif::Encoder<W>,
    size: Size,
    palette: Vec<[u8; 3]>,
    /// The palette entry of every 24-bit colour. It is `UNCHANGED` until that colour turns up.
    nearest: Vec<u8>,
    /// The palette entry of each pixel, after the frames so far.
    shown: Vec<u8>,
}

fn distance_squared(one: [u8; 3], other: [u8; 3]) -> u32 {
    one.iter()
        .zip(other)
        .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
        .sum()
}

impl<W: Write> GifWriter<W> {
    pub fn new(out: W, size: Size, colours: ColourHistogram) -> io::Result<Self> {
        let palette = colours.palette();
        let mut encoder = gif::Encoder::new(out, size.width, size.height, palette.as_flattened())
            .map_err(io::Error::other)?;
        encoder
            .set_repeat(gif::Repeat::Infinite)
            .map_err(io::Error::other)?;
        let shown = vec![UNCHANGED; usize::from(size.width) * usize::from(size.height)];
        Ok(Self {
            encoder,
            size,
            palette,
            nearest: vec![UNCHANGED; 1 << 24],
            shown,
        })
    }

    fn nearest_entry(&mut self, &[r, g, b, _]: &[u8; 4]) -> u8 {
        let entry = &mut self.nearest[u32::from_be_bytes([0, r, g, b]) as usize];
        if *entry == UNCHANGED {
            let distance = |&index: &usize| distance_squared(self.palette[index], [r, g, b]);
            *entry = (1..self.palette.len()).min_by_key(distance).unwrap_or(1) as u8;
        }
        *entry
    }

    pub fn add(&mut self, rgba: &[u8]) -> io::Result<()> {
        let mut entries = vec![UNCHANGED; self.shown.len()];
        for (pixel, colour) in rgba.as_chunks().0.iter().enumerate() {
            let entry = self.nearest_entry(colour);
            if self.shown[pixel] != entry {
                self.shown[pixel] = entry;
                entries[pixel] = entry;
            }
        }
        let mut frame = gif::Frame::from_indexed_pixels(
            self.size.width,
            self.size.height,
            entries,
            Some(UNCHANGED),
        );
        frame.delay = FRAME_CENTISECONDS;
        frame.dispose = gif::DisposalMethod::Keep;
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    pub fn finish(self) -> io::Result<W> {
        self.encoder.into_inner().map_err(io::Error::other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A soft disc crosses a plain background.
    #[test]
    fn every_frame_decodes_as_it_was_drawn() {
        const SIDE: usize = 64;
        let draw = |frame: usize| {
            let glow = |pixel: usize| {
                200_usize.saturating_sub(
                    (pixel % SIDE).abs_diff(5 * frame).pow(2) + (pixel / SIDE).abs_diff(30).pow(2),
                )
            };
            Vec::from_iter(
                (0..SIDE * SIDE).flat_map(|pixel| [glow(pixel) as u8 / 8 * 8, 30, 40, u8::MAX]),
            )
        };
        let frames = Vec::from_iter([0, 1, 1, 2, 3, 9].map(draw));
        let mut colours = ColourHistogram::default();
        for frame in &frames {
            colours.count(frame);
        }
        let mut writer = GifWriter::new(
            Vec::new(),
            Size {
                width: SIDE as u16,
                height: SIDE as u16,
            },
            colours,
        )
        .unwrap();
        for frame in &frames {
            writer.add(frame).unwrap();
        }

        let bytes = writer.finish().unwrap();
        let mut reds = [u8::MAX; SIDE * SIDE];
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(&bytes[..]).unwrap();
        for wanted in &frames {
            let frame = decoder.read_next_frame().unwrap().unwrap();
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            for (index, pixel) in frame
                .buffer
                .chunks(4)
                .enumerate()
                .filter(|(_, pixel)| pixel[3] > 0)
            {
                reds[(top + index / width) * SIDE + left + index % width] = pixel[0];
            }
            for (&shown, wanted) in reds.iter().zip(wanted.chunks(4)) {
                assert_eq!(shown, wanted[0]);
            }
        }
    }
}
