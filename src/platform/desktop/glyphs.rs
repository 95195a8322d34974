//! Finding the glyph for a letter that our own fonts lack among the system's fonts.

use crate::widgets::fallback_font::{Glyph, UNITS_PER_EM};
use fontdb::{Database, ID, Style};
use glam::Vec2;
use skrifa::bitmap::BitmapData;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use std::sync::{LazyLock, Mutex};

/// A face with one of these words in its name is tried after the plainer ones.
const ORNATE_NAMES: [&str; 7] = ["Serif", "Song", "Sun", "Ming", "Mincho", "Kai", "Unifont"];
/// Faces are tried in the order of their distance from this weight, in steps of 100.
const PREFERRED_WEIGHT: u16 = 560;
/// The size that a bitmap font is asked for, in pixels per em.
const BITMAP_SIZE: f32 = 128.0;
/// A bitmap glyph is taken to be this many ems high.
const BITMAP_HEIGHT_IN_EMS: f32 = 1.1;
/// A bitmap glyph's baseline is taken to lie this many ems below its top.
const BITMAP_BASELINE_IN_EMS: f32 = 0.92;
/// How many straight lines stand in for one Bézier curve.
const LINES_PER_CURVE: usize = 6;

/// The system's fonts, and the order in which their faces are tried: plain and medium ones first.
/// They are listed when the first missing letter is met.
static FACES: LazyLock<(Database, Mutex<Vec<ID>>)> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    // A Mac's LastResort font has a box for every letter.
    let mut faces = Vec::from_iter(
        fonts
            .faces()
            .filter(|face| !face.post_script_name.contains("LastResort")),
    );
    faces.sort_by_key(|face| {
        let is_ornate = ORNATE_NAMES
            .iter()
            .any(|word| face.post_script_name.contains(word));
        let weight_distance = face.weight.0.abs_diff(PREFERRED_WEIGHT) / 100;
        (
            face.style != Style::Normal,
            is_ornate,
            weight_distance,
            face.post_script_name.clone(),
        )
    });
    let order = faces.into_iter().map(|face| face.id).collect();
    (fonts, Mutex::new(order))
});

pub fn find(letter: char) -> Option<Glyph> {
    let (fonts, order) = &*FACES;
    let mut order = order.lock().ok()?;
    let glyph_in_face = |bytes: &[u8], index| {
        let font = FontRef::from_index(bytes, index).ok()?;
        let id = font
            .charmap()
            .map(letter)
            .filter(|&id| id != GlyphId::NOTDEF)?;
        bitmap_glyph(&font, id).or_else(|| outline_glyph(&font, id, letter))
    };
    for position in 0..order.len() {
        if let Some(glyph) = fonts
            .with_face_data(order[position], glyph_in_face)
            .flatten()
        {
            // This face moves to the front, as the next letter is probably part of the same name
            // and should match.
            order[..=position].rotate_right(1);
            return Some(glyph);
        }
    }
    None
}

fn bitmap_glyph(font: &FontRef, id: GlyphId) -> Option<Glyph> {
    let bitmap = font
        .bitmap_strikes()
        .glyph_for_size(Size::new(BITMAP_SIZE), id)?;
    let BitmapData::Png(bytes) = bitmap.data else {
        return None;
    };
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.set_transformations(
        png::Transformations::normalize_to_color8() | png::Transformations::ALPHA,
    );
    let mut reader = decoder.read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    if frame.color_type == png::ColorType::GrayscaleAlpha {
        pixels = pixels
            .chunks_exact(2)
            .flat_map(|pixel| [pixel[0], pixel[0], pixel[0], pixel[1]])
            .collect();
    }
    let em = frame.height as f32 / BITMAP_HEIGHT_IN_EMS;
    Glyph::from_bitmap(
        &pixels,
        frame.width as usize,
        em,
        BITMAP_BASELINE_IN_EMS * em,
    )
}

fn outline_glyph(font: &FontRef, id: GlyphId, letter: char) -> Option<Glyph> {
    let size = Size::new(UNITS_PER_EM);
    let mut pen = Polygons::default();
    font.outline_glyphs().get(id)?.draw(size, &mut pen).ok()?;
    let advance = font
        .glyph_metrics(size, LocationRef::default())
        .advance_width(id)? as u16;
    let contours = Vec::from_iter(pen.0.iter().map(|points| {
        points
            .iter()
            .map(|point| point.round().as_i16vec2().into())
            .collect()
    }));
    (!contours.is_empty() || letter.is_whitespace()).then_some(Glyph { advance, contours })
}

/// A pen that flattens a glyph's outline into polygons.
#[derive(Default)]
struct Polygons(Vec<Vec<Vec2>>);

impl Polygons {
    /// Continues the last contour with a Bézier curve, whose end is the last of `controls`.
    fn curve(&mut self, controls: &[Vec2]) {
        let Some(contour) = self.0.last_mut() else {
            return;
        };
        let Some(&start) = contour.last() else { return };
        let steps = if controls.len() == 1 {
            1
        } else {
            LINES_PER_CURVE
        };
        for step in 1..=steps {
            let mut points = [&[start], controls].concat();
            while points.len() > 1 {
                points = points
                    .windows(2)
                    .map(|pair| pair[0].lerp(pair[1], step as f32 / steps as f32))
                    .collect();
            }
            contour.extend(points);
        }
    }
}

impl OutlinePen for Polygons {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(vec![Vec2::new(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.curve(&[Vec2::new(x, y)]);
    }

    fn quad_to(&mut self, x0: f32, y0: f32, x: f32, y: f32) {
        self.curve(&[Vec2::new(x0, y0), Vec2::new(x, y)]);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.curve(&[Vec2::new(x0, y0), Vec2::new(x1, y1), Vec2::new(x, y)]);
    }

    fn close(&mut self) {}
}
