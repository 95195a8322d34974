//! A looping GIF with one palette, so that no colour flickers, and with only the changes in each frame.
//! Where a colour close by compresses better than the nearest, it is taken.

use crate::scene::Size;
use color_quant::NeuQuant;
use std::collections::BTreeMap;
use std::io::{self, Write};

/// Marks a pixel that is as in the frame before.
const UNCHANGED: u8 = 0;

/// How often each colour occurs in some sample frames.
#[derive(Default)]
pub struct ColourHistogram(BTreeMap<[u8; 3], usize>);

impl ColourHistogram {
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

/// How far a pixel may be from its colour, as the root of the summed squares of the channels.
const TOLERANCE: u32 = 22;
/// The same where the first frame had that colour too, as the floor and the height marks have.
const SCENERY_TOLERANCE: u32 = 7;
/// The commonest colour, on which the eye would find any speck.
const BACKGROUND: u8 = 1;

pub struct GifWriter<W: Write> {
    encoder: gif::Encoder<W>,
    size: Size,
    palette: Vec<[u8; 3]>,
    /// The palette entry of every 24-bit colour, filled in as colours turn up.
    nearest: Vec<u8>,
    shown: Vec<u8>,
    first: Vec<u8>,
    /// The latest frame, and the entry that is nearest to each of its pixels.
    latest: Vec<u8>,
    wanted: Vec<u8>,
}

impl GifWriter<io::Sink> {
    const CENTISECONDS: u16 = 4;
    pub const FRAME_SECONDS: f64 = Self::CENTISECONDS as f64 / 100.0;
}

fn distance_squared(one: [u8; 3], other: [u8; 3]) -> u32 {
    one.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

/// The runs of pixels that GIF's compression has learnt so far in a frame, as a tree. A pixel that
/// continues a known run costs nothing.
struct Runs {
    /// For each run, the entries that continue it, and the runs that they make.
    longer: Vec<Vec<(u8, usize)>>,
    current: Option<usize>,
}

impl Runs {
    /// One for each palette entry, and two that GIF keeps for itself.
    const FIRST: usize = 258;
    const MOST: usize = 4096;

    fn new() -> Self {
        Self { longer: vec![Vec::new(); Self::FIRST], current: None }
    }

    fn free_entries(&self) -> impl Iterator<Item = u8> {
        self.current.iter().flat_map(|&run| &self.longer[run]).map(|&(entry, _)| entry)
    }

    fn push(&mut self, entry: u8) {
        let next = self.longer.len();
        let known = self.current.and_then(|run| self.longer[run].iter().find(|(own, _)| *own == entry));
        match (self.current, known) {
            (_, Some(&(_, run))) => return self.current = Some(run),
            (Some(_), None) if next == Self::MOST => *self = Self::new(),
            (Some(run), None) => {
                self.longer[run].push((entry, next));
                self.longer.push(Vec::new());
            }
            (None, None) => {}
        }
        self.current = Some(entry.into());
    }
}

impl<W: Write> GifWriter<W> {
    pub fn new(out: W, size: Size, colours: ColourHistogram) -> io::Result<Self> {
        let palette = colours.palette();
        let mut encoder =
            gif::Encoder::new(out, size.width, size.height, palette.as_flattened()).map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        let shown = vec![UNCHANGED; usize::from(size.width) * usize::from(size.height)];
        let (nearest, wanted) = (vec![UNCHANGED; 1 << 24], shown.clone());
        Ok(Self { encoder, size, palette, nearest, shown, first: Vec::new(), latest: Vec::new(), wanted })
    }

    fn nearest(&mut self, &[r, g, b, _]: &[u8; 4]) -> u8 {
        let entry = &mut self.nearest[u32::from_be_bytes([0, r, g, b]) as usize];
        if *entry == UNCHANGED {
            let distance = |&index: &usize| distance_squared(self.palette[index], [r, g, b]);
            *entry = (1..self.palette.len()).min_by_key(distance).unwrap_or(1) as u8;
        }
        *entry
    }

    /// None if `entry` will not do for that pixel.
    fn error(&self, pixel: usize, entry: u8) -> Option<u32> {
        let wanted = self.wanted[pixel];
        let tolerance = match self.first.get(pixel) {
            Some(&first) if wanted != BACKGROUND && wanted == first => SCENERY_TOLERANCE,
            Some(_) if wanted != BACKGROUND => TOLERANCE,
            _ => 0,
        };
        let entry = if entry == UNCHANGED { self.shown[pixel] } else { entry };
        let error = distance_squared(self.palette[usize::from(entry)], self.palette[usize::from(wanted)]);
        (entry != UNCHANGED && error <= tolerance.pow(2)).then_some(error)
    }

    /// Returns the edges of what must be drawn again. Only a pixel that has changed can have become wrong.
    fn take_in(&mut self, rgba: &[u8]) -> [usize; 4] {
        const STRETCH: usize = 16;
        let (width, mut edges) = (usize::from(self.size.width), None);
        for (start, pixels) in (0..).step_by(STRETCH).zip(rgba.chunks(4 * STRETCH)) {
            if self.latest.get(4 * start..4 * start + pixels.len()) == Some(pixels) {
                continue;
            }
            for (pixel, colour) in (start..).zip(pixels.as_chunks().0) {
                self.wanted[pixel] = self.nearest(colour);
                if !self.may_stay(pixel) {
                    let (x, y) = (pixel % width, pixel / width);
                    let [left, top, right, _] = edges.unwrap_or([x, y, x, y]);
                    edges = Some([x.min(left), top, x.max(right), y]);
                }
            }
        }
        rgba.clone_into(&mut self.latest);
        edges.unwrap_or_default()
    }

    fn may_stay(&self, pixel: usize) -> bool {
        self.shown[pixel] == self.wanted[pixel] || self.error(pixel, UNCHANGED).is_some()
    }

    pub fn add(&mut self, rgba: &[u8]) -> io::Result<()> {
        let (width, [left, top, right, bottom]) = (usize::from(self.size.width), self.take_in(rgba));
        let (mut runs, mut entries) = (Runs::new(), Vec::new());
        for pixel in (top..=bottom).flat_map(|y| y * width + left..=y * width + right) {
            let may_stay = self.may_stay(pixel);
            let entry = if may_stay && runs.free_entries().any(|entry| entry == UNCHANGED) {
                UNCHANGED
            } else {
                let free = runs.free_entries().filter_map(|entry| Some((self.error(pixel, entry)?, entry))).min();
                free.map_or(if may_stay { UNCHANGED } else { self.wanted[pixel] }, |(_, entry)| entry)
            };
            if entry != UNCHANGED {
                self.shown[pixel] = entry;
            }
            runs.push(entry);
            entries.push(entry);
        }
        if self.first.is_empty() {
            self.first.clone_from(&self.wanted);
        }
        let [columns, rows] = [right - left, bottom - top].map(|span| span as u16 + 1);
        let mut frame = gif::Frame::from_indexed_pixels(columns, rows, entries, Some(UNCHANGED));
        (frame.left, frame.top) = (left as u16, top as u16);
        (frame.delay, frame.dispose) = (GifWriter::CENTISECONDS, gif::DisposalMethod::Keep);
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
    fn every_frame_decodes_within_the_tolerance_and_leaves_no_speck_behind() {
        const SIDE: usize = 64;
        let draw = |frame: usize| {
            let glow = |pixel: usize| {
                200_usize.saturating_sub((pixel % SIDE).abs_diff(5 * frame).pow(2) + (pixel / SIDE).abs_diff(30).pow(2))
            };
            Vec::from_iter((0..SIDE * SIDE).flat_map(|pixel| [glow(pixel) as u8 / 8 * 8, 30, 40, u8::MAX]))
        };
        let (frames, mut colours) = (Vec::from_iter([0, 1, 1, 2, 3, 9].map(draw)), ColourHistogram::default());
        frames.iter().for_each(|frame| colours.count(frame));
        let mut writer = GifWriter::new(Vec::new(), Size { width: SIDE as u16, height: SIDE as u16 }, colours).unwrap();
        frames.iter().for_each(|frame| writer.add(frame).unwrap());

        let (bytes, mut options, mut reds) =
            (writer.finish().unwrap(), gif::DecodeOptions::new(), [u8::MAX; SIDE * SIDE]);
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(&bytes[..]).unwrap();
        for wanted in &frames {
            let frame = decoder.read_next_frame().unwrap().unwrap();
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
                reds[(top + index / width) * SIDE + left + index % width] = pixel[0];
            }
            for (&shown, wanted) in reds.iter().zip(wanted.chunks(4)) {
                assert!(u32::from(shown.abs_diff(wanted[0])) <= if wanted[0] == 0 { 0 } else { TOLERANCE });
            }
        }
    }
}
