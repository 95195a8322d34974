//! Finding a letter among the system's fonts.

use crate::widgets::fallback_font::{Glyph, UNITS_PER_EM};
use fontdb::{Database, ID, Style};
use glam::Vec2;
use skrifa::bitmap::BitmapData;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use std::sync::{LazyLock, Mutex};

/// Listed when the first strange letter is met. Plain and medium faces come first.
static FACES: LazyLock<(Database, Mutex<Vec<ID>>)> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    // A Mac's last resort has a box for everything.
    let mut faces = Vec::from_iter(fonts.faces().filter(|face| !face.post_script_name.contains("LastResort")));
    faces.sort_by_key(|face| {
        let is_ornate = ["Serif", "Song", "Sun", "Ming", "Mincho", "Kai", "Unifont"]
            .iter()
            .any(|kind| face.post_script_name.contains(kind));
        (face.style != Style::Normal, is_ornate, face.weight.0.abs_diff(560) / 100, face.post_script_name.clone())
    });
    let order = faces.into_iter().map(|face| face.id).collect();
    (fonts, Mutex::new(order))
});

pub fn find(letter: char) -> Option<Glyph> {
    let (fonts, order) = &*FACES;
    let mut order = order.lock().ok()?;
    let of_face = |bytes: &[u8], index| {
        let font = FontRef::from_index(bytes, index).ok()?;
        let id = font.charmap().map(letter).filter(|&id| id != GlyphId::NOTDEF)?;
        picture(&font, id).or_else(|| outline(&font, id, letter))
    };
    let (place, glyph) =
        order.iter().enumerate().find_map(|(place, &face)| Some((place, fonts.with_face_data(face, of_face)??)))?;
    // The next letter is probably of the same name, and should match.
    order[..=place].rotate_right(1);
    Some(glyph)
}

fn picture(font: &FontRef, id: GlyphId) -> Option<Glyph> {
    let bitmap = font.bitmap_strikes().glyph_for_size(Size::new(128.0), id)?;
    let BitmapData::Png(bytes) = bitmap.data else { return None };
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8() | png::Transformations::ALPHA);
    let mut reader = decoder.read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    if frame.color_type == png::ColorType::GrayscaleAlpha {
        pixels = pixels.chunks_exact(2).flat_map(|pixel| [pixel[0], pixel[0], pixel[0], pixel[1]]).collect();
    }
    let em = frame.height as f32 / 1.1;
    Glyph::stencil(&pixels, frame.width as usize, em, 0.92 * em)
}

fn outline(font: &FontRef, id: GlyphId, letter: char) -> Option<Glyph> {
    let (size, mut pen) = (Size::new(UNITS_PER_EM), Polygons::default());
    font.outline_glyphs().get(id)?.draw(size, &mut pen).ok()?;
    let advance = font.glyph_metrics(size, LocationRef::default()).advance_width(id)? as u16;
    let contours = Vec::from_iter(
        pen.0.iter().map(|points| points.iter().map(|point| point.round().as_i16vec2().into()).collect()),
    );
    (!contours.is_empty() || letter.is_whitespace()).then_some(Glyph { advance, contours })
}

#[derive(Default)]
struct Polygons(Vec<Vec<Vec2>>);

impl Polygons {
    fn curve(&mut self, controls: &[Vec2]) {
        let Some((contour, start)) =
            self.0.last_mut().and_then(|contour| contour.last().copied().map(|start| (contour, start)))
        else {
            return;
        };
        let steps = if controls.len() == 1 { 1 } else { 6 };
        for step in 1..=steps {
            let mut points = [&[start], controls].concat();
            while points.len() > 1 {
                points = points.windows(2).map(|pair| pair[0].lerp(pair[1], step as f32 / steps as f32)).collect();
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
