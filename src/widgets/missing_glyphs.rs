//! Seeing to it that no frame goes out with a letter missing. Such a frame is thrown away, and drawn again.

use super::fallback_font::Glyph;
use super::{fallback_font, theme};

use egui::{Context, FontData, FontFamily, LayerId, RawInput, Shape, Ui};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock, Mutex};

/// Asks the system for a letter.
pub type GlyphSource = fn(char) -> Option<Glyph>;

/// Beyond so many, further letters stay boxes.
const MOST_LETTERS: usize = 3000;

#[derive(Default)]
struct Borrowed {
    asked: BTreeSet<char>,
    glyphs: BTreeMap<char, Glyph>,
}

/// Its copies, one for each window, share the letters.
#[derive(Clone)]
pub struct MissingGlyphs {
    source: GlyphSource,
    borrowed: Arc<Mutex<Borrowed>>,
    /// How many of them this window's fonts have.
    installed: usize,
}

impl MissingGlyphs {
    pub fn new(source: GlyphSource) -> Self {
        Self { source, borrowed: Arc::default(), installed: 0 }
    }

    /// True if the fonts have changed.
    fn borrow_letters(&mut self, context: &Context) -> bool {
        let Ok(mut borrowed) = self.borrowed.lock() else { return false };
        let layers = context.memory(|memory| Vec::from_iter(memory.layer_ids().chain([LayerId::background()])));
        let mut strange = BTreeSet::new();
        context.graphics(|graphics| {
            let shapes = layers.into_iter().filter_map(|layer| graphics.get(layer)).flat_map(|list| list.all_entries());
            shapes.for_each(|clipped| note_strange_letters(&clipped.shape, &mut strange));
        });
        for letter in strange {
            if borrowed.asked.len() < MOST_LETTERS && borrowed.asked.insert(letter) {
                let glyph = if only_modifies(letter) { Some(Glyph::default()) } else { (self.source)(letter) };
                borrowed.glyphs.extend(glyph.map(|glyph| (letter, glyph)));
            }
        }
        if std::mem::replace(&mut self.installed, borrowed.glyphs.len()) == self.installed {
            return false;
        }
        let Ok(file) = fallback_font::font(&borrowed.glyphs) else { return false };
        let mut fonts = theme::fonts();
        fonts.font_data.insert("stand-in".into(), FontData::from_owned(file).into());
        fonts.families.values_mut().for_each(|family| family.push("stand-in".into()));
        context.set_fonts(fonts);
        true
    }
}

/// Joiners, selectors and skin tones: a stencil has no use for them.
fn only_modifies(letter: char) -> bool {
    matches!(letter, '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}' | '\u{e0020}'..='\u{e01ef}')
}

fn note_strange_letters(shape: &Shape, strange: &mut BTreeSet<char>) {
    static OURS: LazyLock<BTreeSet<char>> = LazyLock::new(|| {
        let mut fonts = egui::epaint::text::FontsImpl::new(Default::default(), theme::fonts());
        fonts.font(&FontFamily::Proportional).characters().keys().copied().collect()
    });
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| note_strange_letters(shape, strange)),
        Shape::Text(text) if !text.galley.text().is_ascii() => strange.extend(
            text.galley
                .text()
                .chars()
                .filter(|letter| *letter > '\u{17f}' && *letter != '\u{ffff}' && !OURS.contains(letter)),
        ),
        _ => {}
    }
}

impl egui::Plugin for MissingGlyphs {
    fn debug_name(&self) -> &'static str {
        "whole text"
    }

    /// A frame may need further passes: for a new performance, for a missing letter, and for a full atlas.
    fn setup(&mut self, context: &Context) {
        context.options_mut(|options| options.max_passes = options.max_passes.saturating_add(2));
    }

    /// The atlas of letters must hold a whole screen of them. Every graphics card that Bevy runs on takes 4096.
    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        input.max_texture_side =
            Some(if context.pixels_per_point() > 1.7 && context.viewport_rect().width() > 700.0 { 4096 } else { 2048 });
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        // egui writes over the letters that it has when the atlas is full, and only clears it for the next pass.
        let has_overflowed = ui.fonts(|fonts| fonts.font_atlas_fill_ratio()) >= 1.0;
        if self.borrow_letters(ui.ctx()) || has_overflowed {
            ui.ctx().request_discard("letters are missing");
        }
    }
}
