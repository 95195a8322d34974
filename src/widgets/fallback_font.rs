//! A font that is made while the program runs, from the few letters that the players' names need
//! beyond the bundled fonts.
//!
//! Whole fonts for Chinese or for emoji are tens of megabytes, a browser gives no access to its
//! own, and egui cannot draw coloured glyphs.

use std::collections::BTreeMap;
use std::error::Error;
use write_fonts::FontBuilder;
use write_fonts::read::tables::glyf::CurvePoint;
use write_fonts::tables::cmap::Cmap;
use write_fonts::tables::glyf::{Contour, GlyfLocaBuilder, SimpleGlyph};
use write_fonts::tables::head::Head;
use write_fonts::tables::hhea::Hhea;
use write_fonts::tables::hmtx::{Hmtx, LongMetric};
use write_fonts::tables::maxp::Maxp;
use write_fonts::types::GlyphId;

pub const UNITS_PER_EM: f32 = 1000.0;

/// The shape of a letter as polygons, in font units, with y upwards from the baseline.
#[derive(Clone, Debug, Default)]
pub struct Glyph {
    pub advance: u16,
    pub contours: Vec<Vec<[i16; 2]>>,
}

impl Glyph {
    /// Traces a picture of a letter or an emoji into a one-colour glyph, in which the emoji's dark
    /// inner lines become gaps. `width`, `em` and `baseline` are in pixels. Returns `None` if the
    /// picture is blank.
    pub fn from_bitmap(rgba: &[u8], width: usize, em: f32, baseline: f32) -> Option<Self> {
        /// A pixel with this alpha or less is transparent.
        const MAX_TRANSPARENT_ALPHA: u8 = 127;
        /// A pixel is part of an inner line if a neighbour is brighter by more than this. White has
        /// a brightness of 2550.
        const LINE_CONTRAST: i32 = 450;
        /// The space to the right of the ink, in font units.
        const RIGHT_BEARING: u16 = 60;
        /// A glyph whose ink reaches beyond this many font units advances by at least a whole em.
        const FULL_WIDTH_FROM: i16 = 600;

        let rows = Vec::from_iter(rgba.chunks_exact(4 * width.max(1)));
        let opaque_pixel = |x: usize, y: usize| {
            rows.get(y)?
                .get(4 * x..4 * x + 4)
                .filter(|pixel| pixel[3] > MAX_TRANSPARENT_ALPHA)
        };
        let brightness =
            |pixel: &[u8]| 3 * i32::from(pixel[0]) + 6 * i32::from(pixel[1]) + i32::from(pixel[2]);
        // Each pixel is compared with the four neighbours that are this many pixels away.
        let reach = (em / 28.0).ceil() as usize;
        let is_ink = |x: usize, y: usize| {
            let Some(pixel) = opaque_pixel(x, y) else {
                return false;
            };
            let is_much_brighter = |(x, y): (usize, usize)| {
                x < width
                    && opaque_pixel(x, y)
                        .is_some_and(|other| brightness(other) > brightness(pixel) + LINE_CONTRAST)
            };
            let neighbours = [
                (x + reach, y),
                (x.wrapping_sub(reach), y),
                (x, y + reach),
                (x, y.wrapping_sub(reach)),
            ];
            !neighbours.into_iter().any(is_much_brighter)
        };
        let units = |pixels: f32| (pixels * UNITS_PER_EM / em).round() as i16;
        // Each run of ink within a row of pixels becomes a rectangle.
        let mut contours = Vec::new();
        for y in 0..rows.len() {
            let ink = Vec::from_iter((0..width).map(|x| is_ink(x, y)));
            let mut x = 0;
            for run in ink.chunk_by(PartialEq::eq) {
                if run[0] {
                    let [left, right] = [x, x + run.len()].map(|x| units(x as f32));
                    let [top, bottom] = [y, y + 1].map(|y| units(baseline - y as f32));
                    contours.push(vec![
                        [left, bottom],
                        [left, top],
                        [right, top],
                        [right, bottom],
                    ]);
                }
                x += run.len();
            }
        }
        let right = contours.iter().flatten().map(|point| point[0]).max()?;
        let min_advance = if right > FULL_WIDTH_FROM {
            UNITS_PER_EM as u16
        } else {
            0
        };
        Some(Self {
            advance: (right.unsigned_abs() + RIGHT_BEARING).max(min_advance),
            contours,
        })
    }

    fn outline(&self) -> SimpleGlyph {
        let contour = |points: &Vec<[i16; 2]>| {
            Contour::from(Vec::from_iter(
                points.iter().map(|&[x, y]| CurvePoint::on_curve(x, y)),
            ))
        };
        let contours = self
            .contours
            .iter()
            .filter(|points| !points.is_empty())
            .map(contour)
            .collect();
        let mut outline = SimpleGlyph {
            contours,
            ..SimpleGlyph::default()
        };
        outline.recompute_bounding_box();
        outline
    }
}

/// Makes a TrueType file with these letters.
pub fn font(letters: &BTreeMap<char, Glyph>) -> Result<Vec<u8>, Box<dyn Error>> {
    // The ascent and the descent are Inter's, so that both fonts stand on one line.
    const ASCENT: i16 = 969;
    const DESCENT: i16 = -241;

    // A font's first glyph stands for missing letters.
    let missing = Glyph::default();
    let mut outlines = GlyfLocaBuilder::new();
    let mut metrics = Vec::new();
    for glyph in [&missing].into_iter().chain(letters.values()) {
        let outline = glyph.outline();
        metrics.push(LongMetric::new(glyph.advance, outline.bbox.x_min));
        outlines.add_glyph(&outline)?;
    }
    let count = u16::try_from(metrics.len())?;
    let (glyf, loca, loca_format) = outlines.build();
    let head = Head {
        units_per_em: UNITS_PER_EM as u16,
        index_to_loc_format: loca_format as i16,
        ..Head::default()
    };
    let hhea = Hhea {
        ascender: ASCENT.into(),
        descender: DESCENT.into(),
        number_of_h_metrics: count,
        ..Hhea::default()
    };
    let cmap = Cmap::from_mappings(letters.keys().copied().zip((1..).map(GlyphId::new)))?;

    let mut file = FontBuilder::new();
    file.add_table(&head)?
        .add_table(&hhea)?
        .add_table(&Maxp::new(count))?
        .add_table(&cmap)?;
    file.add_table(&Hmtx::new(metrics, Vec::new()))?
        .add_table(&glyf)?
        .add_table(&loca)?;
    Ok(file.build())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn egui_draws_the_letters_of_a_made_font_at_their_width() {
        let square = Glyph {
            advance: 1000,
            contours: vec![vec![[0, 0], [0, 800], [800, 800], [800, 0]]],
        };
        let letters = [
            ('\u{200d}', Glyph::default()),
            ('\u{738b}', square.clone()),
            ('\u{1f939}', square),
        ];
        let mut fonts = crate::widgets::theme::fonts();
        fonts.font_data.insert(
            "made".into(),
            egui::FontData::from_owned(font(&letters.into()).unwrap()).into(),
        );
        fonts.families.insert(
            egui::FontFamily::Proportional,
            vec!["made".into(), "regular".into()],
        );
        let context = egui::Context::default();
        context.set_fonts(fonts);
        let mut output = context.run_ui(egui::RawInput::default(), |ui| {
            let text = "\u{738b}\u{1f939}".to_owned();
            let size = egui::FontId::proportional(50.0);
            let galley = ui
                .painter()
                .layout_no_wrap(text, size, egui::Color32::WHITE);
            assert!(
                (galley.size().x - 100.0).abs() <= 1.0,
                "{:?}",
                galley.size()
            );
            assert!(
                (galley.mesh_bounds.height() - 40.0).abs() <= 2.0,
                "{}",
                galley.mesh_bounds
            );
        });
        output.textures_delta.clear();
    }
}
