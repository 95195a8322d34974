//! A scene: everything that decides the picture, so that an export or a link can match the screen.

mod export;
mod link;
mod name;
mod presentation;
mod viewpoint;

pub use export::{ExportJob, Format, Size};
pub use presentation::{Presentation, PropAppearance};
pub use viewpoint::Viewpoint;

use crate::motion::Style;
use crate::patterns::{self, ParsedPattern};
use crate::rummy::LayForm;
use crate::store::Look;

/// What a scene shows: a pattern as it was typed, or a lay of cards that is judged.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Pattern(String),
    Lay(LayForm),
}

/// What is juggled, in which style, and how it is seen.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub subject: Subject,
    pub style: Style,
    pub look: Look,
    pub viewpoint: Viewpoint,
    /// The moment that is shown, in beats. Without one, a characteristic moment is chosen.
    pub beat: Option<f64>,
}

impl Scene {
    /// The values that [`Self::beat`] may have.
    pub const BEATS: std::ops::RangeInclusive<f64> = 0.0..=1e6;

    pub fn jugglers(&self) -> usize {
        self.parsed_pattern()
            .map_or(1, |parsed| parsed.pattern.jugglers())
    }

    /// Parses the scene's pattern. Returns `None` for a lay, or for a text that cannot be read.
    fn parsed_pattern(&self) -> Option<ParsedPattern> {
        let Subject::Pattern(text) = &self.subject else {
            return None;
        };
        patterns::read(text).ok()
    }

    /// Makes a scene with the default look and viewpoint.
    pub fn of(subject: Subject, style: Style) -> Self {
        Self {
            subject,
            style,
            look: Look::default(),
            viewpoint: Viewpoint::default(),
            beat: None,
        }
    }
}
