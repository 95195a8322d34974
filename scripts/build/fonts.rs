//! Cuts the fonts down to what text needs, since phones download them.

use read_fonts::FontRef;
use read_fonts::collections::IntSet;
use skera::{DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags, subset_font};
use std::error::Error;
use std::path::Path;

/// Latin, Greek and Cyrillic, with punctuation, fractions, arrows and shapes.
const TEXT: [(u32, u32); 5] = [
    (0x20, 0x52f),
    (0x1e00, 0x1eff),
    (0x2000, 0x2003),
    (0x2005, 0x2423),
    (0x25a0, 0x27bf),
];
/// For names in scripts that Inter lacks, and for the suits and other symbols. It alone has the
/// space U+2004, which `typed::for_drawing` puts between words that run from right to left.
/// Emoji and rarer symbols come from the system.
const FALLBACK: [(u32, u32); 9] = [
    (0x530, 0x10ff),
    (0x2004, 0x2004),
    (0x2610, 0x2612),
    (0x2660, 0x2667),
    (0x2699, 0x2699),
    (0x270e, 0x270e),
    (0x2713, 0x2718),
    (0x2d30, 0x2d7f),
    (0xfb00, 0xfffd),
];

pub fn cut_down(folder: &Path) -> Result<(), Box<dyn Error>> {
    for (name, font, ranges) in [
        ("text.ttf", damascene_fonts_inter::INTER_VARIABLE, &TEXT[..]),
        ("fallback.ttf", dejavu::sans::regular(), &FALLBACK[..]),
    ] {
        let font = FontRef::new(font)?;
        let plan = Plan::new(
            &IntSet::empty(),
            &ranges
                .iter()
                .flat_map(|&(first, last)| first..=last)
                .collect(),
            &font,
            SubsetFlags::SUBSET_FLAGS_NO_HINTING | SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
            &IntSet::empty(),
            &IntSet::all(),
            &DEFAULT_LAYOUT_FEATURES.iter().copied().collect(),
            &IntSet::all(),
            &IntSet::all(),
        );
        std::fs::write(folder.join(name), subset_font(&font, &plan)?)?;
    }
    Ok(())
}
