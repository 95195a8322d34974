//! An egui plugin that makes sure that no frame is shown with a glyph missing. It discards such a
//! pass, gets the glyph from the system, and has the frame drawn again.

use super::fallback_font::{self, Glyph};
use super::theme;
use egui::{Context, FontData, FontFamily, LayerId, RawInput, Shape, Ui};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock, Mutex};

/// A function that asks the system for the glyph of a letter.
pub type GlyphSource = fn(char) -> Option<Glyph>;

/// The system is asked for at most this many letters. Further letters are drawn as boxes.
const MAX_LETTERS: usize = 3000;
/// Letters up to this one, the end of Latin Extended-A, are taken to be in the bundled fonts.
const LAST_LATIN_LETTER: char = '\u{17f}';
/// The name under which egui knows the font that is made from the system's glyphs.
const FONT_NAME: &str = "system glyphs";

#[derive(Default)]
struct SystemGlyphs {
    /// Every letter that has been looked up, including those that the system has no glyph for.
    requested: BTreeSet<char>,
    glyphs: BTreeMap<char, Glyph>,
}

/// The plugin. Each window has a clone of it, and the clones share their glyphs.
#[derive(Clone)]
pub struct MissingGlyphs {
    source: GlyphSource,
    shared: Arc<Mutex<SystemGlyphs>>,
    /// How many of the shared glyphs this window's fonts have.
    installed: usize,
}

impl MissingGlyphs {
    pub fn new(source: GlyphSource) -> Self {
        Self {
            source,
            shared: Arc::default(),
            installed: 0,
        }
    }

    /// Adds the letters that this pass lacks to the fonts. Returns true if the fonts have changed.
    fn install_missing(&mut self, context: &Context) -> bool {
        let Ok(mut shared) = self.shared.lock() else {
            return false;
        };
        for letter in missing_letters(context) {
            if shared.requested.len() >= MAX_LETTERS || shared.requested.contains(&letter) {
                continue;
            }
            shared.requested.insert(letter);
            let glyph = if is_modifier(letter) {
                Some(Glyph::default())
            } else {
                (self.source)(letter)
            };
            if let Some(glyph) = glyph {
                shared.glyphs.insert(letter, glyph);
            }
        }
        if self.installed == shared.glyphs.len() {
            return false;
        }
        self.installed = shared.glyphs.len();
        let Ok(file) = fallback_font::font(&shared.glyphs) else {
            return false;
        };
        let mut fonts = theme::fonts();
        fonts
            .font_data
            .insert(FONT_NAME.into(), FontData::from_owned(file).into());
        for family in fonts.families.values_mut() {
            family.push(FONT_NAME.into());
        }
        context.set_fonts(fonts);
        true
    }
}

/// Whether this is a joiner, a selector or a skin tone. A one-colour glyph has no use for them.
fn is_modifier(letter: char) -> bool {
    matches!(letter, '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}' | '\u{e0020}'..='\u{e01ef}')
}

/// Returns the letters that were painted in this pass and that the bundled fonts lack.
fn missing_letters(context: &Context) -> BTreeSet<char> {
    let layers =
        context.memory(|memory| Vec::from_iter(memory.layer_ids().chain([LayerId::background()])));
    let mut missing = BTreeSet::new();
    context.graphics(|graphics| {
        for list in layers.into_iter().filter_map(|layer| graphics.get(layer)) {
            for clipped in list.all_entries() {
                collect_missing_letters(&clipped.shape, &mut missing);
            }
        }
    });
    missing
}

fn collect_missing_letters(shape: &Shape, missing: &mut BTreeSet<char>) {
    static BUNDLED: LazyLock<BTreeSet<char>> = LazyLock::new(|| {
        let mut fonts = egui::epaint::text::FontsImpl::new(Default::default(), theme::fonts());
        fonts
            .font(&FontFamily::Proportional)
            .characters()
            .keys()
            .copied()
            .collect()
    });
    match shape {
        Shape::Vec(shapes) => {
            for shape in shapes {
                collect_missing_letters(shape, missing);
            }
        }
        Shape::Text(text) if !text.galley.text().is_ascii() => {
            let is_missing = |letter: &char| {
                *letter > LAST_LATIN_LETTER && *letter != '\u{ffff}' && !BUNDLED.contains(letter)
            };
            missing.extend(text.galley.text().chars().filter(is_missing));
        }
        _ => {}
    }
}

impl egui::Plugin for MissingGlyphs {
    fn debug_name(&self) -> &'static str {
        "missing glyphs"
    }

    /// Allows more passes. A frame may need one for a new performance, one for a missing glyph, and
    /// one for a full font atlas.
    fn setup(&mut self, context: &Context) {
        const EXTRA_PASSES: usize = 2;
        context.options_mut(|options| {
            options.max_passes = options.max_passes.saturating_add(EXTRA_PASSES)
        });
    }

    /// Sizes the font atlas, which must hold all the glyphs of one screen.
    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        const SMALL_ATLAS: usize = 2048;
        /// Every GPU that Bevy runs on takes a texture of this side.
        const LARGE_ATLAS: usize = 4096;
        /// A window gets the large atlas if it is both denser and wider (in points) than this.
        const DENSE_PIXELS_PER_POINT: f32 = 1.7;
        const WIDE_WINDOW: f32 = 700.0;
        let needs_large_atlas = context.pixels_per_point() > DENSE_PIXELS_PER_POINT
            && context.viewport_rect().width() > WIDE_WINDOW;
        input.max_texture_side = Some(if needs_large_atlas {
            LARGE_ATLAS
        } else {
            SMALL_ATLAS
        });
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        // When the atlas is full, egui overwrites its glyphs, and only clears it for the next pass.
        let has_overflowed = ui.fonts(|fonts| fonts.font_atlas_fill_ratio()) >= 1.0;
        let fonts_changed = self.install_missing(ui.ctx());
        if fonts_changed || has_overflowed {
            ui.ctx().request_discard("letters are missing");
        }
    }
}
