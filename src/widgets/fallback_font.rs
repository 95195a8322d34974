//! A font that is made while the program runs, from the few letters that a table's names need beyond our fonts.
//!
//! Whole fonts for Chinese or for emoji are tens of megabytes, a browser lends none, and egui draws no colour.

use std::collections::BTreeMap;

pub const UNITS_PER_EM: f32 = 1000.0;

/// Polygons, with y upwards from the baseline.
#[derive(Clone, Debug, Default)]
pub struct Glyph {
    pub advance: u16,
    pub contours: Vec<Vec<[i16; 2]>>,
}

impl Glyph {
    /// From a picture of a letter, or of an emoji, whose inner lines become gaps. `em` and `baseline` are in pixels.
    pub fn stencil(rgba: &[u8], width: usize, em: f32, baseline: f32) -> Option<Self> {
        let rows = Vec::from_iter(rgba.chunks_exact(4 * width.max(1)));
        let solid = |x: usize, y: usize| rows.get(y)?.get(4 * x..4 * x + 4).filter(|pixel| pixel[3] > 127);
        let brightness = |pixel: &[u8]| 3 * i32::from(pixel[0]) + 6 * i32::from(pixel[1]) + i32::from(pixel[2]);
        let reach = (em / 28.0).ceil() as usize;
        let is_ink = |x: usize, y: usize| {
            let mut around =
                [(x + reach, y), (x.wrapping_sub(reach), y), (x, y + reach), (x, y.wrapping_sub(reach))].into_iter();
            let is_darker = |own: &[u8], (x, y)| {
                x < width && solid(x, y).is_some_and(|other| brightness(other) > brightness(own) + 450)
            };
            solid(x, y).is_some_and(|own| !around.any(|place| is_darker(own, place)))
        };
        let units = |pixels: f32| (pixels * UNITS_PER_EM / em).round() as i16;
        let mut contours = Vec::new();
        for y in 0..rows.len() {
            let (inks, mut x) = (Vec::from_iter((0..width).map(|x| is_ink(x, y))), 0);
            for run in inks.chunk_by(PartialEq::eq) {
                let [left, right] = [x, x + run.len()].map(|x| units(x as f32));
                let [top, bottom] = [y, y + 1].map(|y| units(baseline - y as f32));
                contours.extend(run[0].then(|| vec![[left, bottom], [left, top], [right, top], [right, bottom]]));
                x += run.len();
            }
        }
        let right = contours.iter().flatten().map(|point| point[0]).max()?;
        Some(Self { advance: (right.unsigned_abs() + 60).max(if right > 600 { 1000 } else { 0 }), contours })
    }

    fn bounds(&self) -> [i16; 4] {
        let along = |axis: usize| self.contours.iter().flatten().map(move |point| point[axis]);
        [along(0).min(), along(1).min(), along(0).max(), along(1).max()].map(Option::unwrap_or_default)
    }

    /// Its entry in the `glyf` table.
    fn outline(&self) -> Vec<u8> {
        let points = self.contours.concat();
        if points.is_empty() {
            return Vec::new();
        }
        let ends = running_sums(self.contours.iter().map(Vec::len)).map(|end| end as i16 - 1);
        let mut bytes = words([self.contours.len() as i16].into_iter().chain(self.bounds()).chain(ends).chain([0]));
        bytes.extend(points.iter().map(|_| 1));
        for axis in 0..2 {
            bytes.extend(words(
                points
                    .iter()
                    .scan(0, |last, point| Some(point[axis].wrapping_sub(std::mem::replace(last, point[axis])))),
            ));
        }
        bytes
    }
}

fn running_sums(lengths: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
    lengths.scan(0, |sum, length| {
        *sum += length;
        Some(*sum)
    })
}

fn words(words: impl IntoIterator<Item = i16>) -> Vec<u8> {
    words.into_iter().flat_map(i16::to_be_bytes).collect()
}

fn longs(longs: impl IntoIterator<Item = usize>) -> Vec<u8> {
    longs.into_iter().flat_map(|long| (long as u32).to_be_bytes()).collect()
}

/// A TrueType file with the seven tables that a reader needs.
pub fn font(letters: &BTreeMap<char, Glyph>) -> Vec<u8> {
    let nothing = Glyph::default();
    let glyphs = Vec::from_iter([&nothing].into_iter().chain(letters.values()));
    let (count, outlines) = (glyphs.len() as i16, Vec::from_iter(glyphs.iter().map(|glyph| glyph.outline())));
    let starts = running_sums(outlines.iter().map(Vec::len));
    let groups = longs(letters.keys().zip(1..).flat_map(|(&letter, glyph)| [letter as usize, letter as usize, glyph]));
    // The ascent and the descent are Inter's, so that both stand on one line.
    let (ascent, descent, em) = (969, -241, UNITS_PER_EM as i16);
    let tables = [
        (b"cmap", [words([0, 1, 3, 10]), longs([12, 12 << 16, 16 + groups.len(), 0, letters.len()]), groups].concat()),
        (b"glyf", outlines.concat()),
        (
            b"head",
            [
                longs([1 << 16, 0, 0, 0x5f0f_3cf5]),
                words([0, em]),
                vec![0; 16],
                words([0, descent, em, ascent, 0, 8, 2, 1, 0]),
            ]
            .concat(),
        ),
        (b"hhea", [words([1, 0, ascent, descent]), vec![0; 26], words([count])].concat()),
        (b"hmtx", words(glyphs.iter().flat_map(|glyph| [glyph.advance as i16, glyph.bounds()[0]]))),
        (b"loca", longs([0].into_iter().chain(starts))),
        (b"maxp", [words([1, 0, count]), vec![0; 26]].concat()),
    ];
    let (mut directory, mut body) = (words([1, 0, tables.len() as i16, 64, 2, 48]), Vec::new());
    for (tag, table) in &tables {
        directory.extend(tag.iter().chain(&longs([0, 12 + 16 * tables.len() + body.len(), table.len()])));
        body.extend(table);
        body.resize(body.len().next_multiple_of(4), 0);
    }
    [directory, body].concat()
}
