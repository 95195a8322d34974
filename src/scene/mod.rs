//! Everything that decides a picture, so that an export or a link can match the screen.

mod export;
mod link;
mod name;
mod presentation;

pub use export::{ExportJob, Format, Size};
pub use presentation::{Paint, Presentation};

use crate::motion::Style;
use crate::rummy::LayForm;
use crate::store::Look;

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Pattern(String),
    Lay(LayForm),
}

/// Where the viewer stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    /// Looking out of a juggler's eyes, where only the zoom counts.
    pub eyes: bool,
    /// Whose eyes.
    pub juggler: usize,
    pub yaw: f32,
    pub pitch: f32,
    pub zoom: f32,
}

impl Default for Viewpoint {
    fn default() -> Self {
        Self { eyes: false, juggler: 0, yaw: 0.0, pitch: 0.0, zoom: 1.0 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub subject: Subject,
    pub style: Style,
    pub look: Look,
    pub viewpoint: Viewpoint,
    /// The moment shown; without one, a telling moment is chosen.
    pub beat: Option<f64>,
}

impl Scene {
    pub const BEATS: std::ops::RangeInclusive<f64> = 0.0..=1e6;

    pub fn jugglers(&self) -> usize {
        let Subject::Pattern(text) = &self.subject else { return 1 };
        crate::repertoire::read(text).map_or(1, |piece| piece.score.jugglers())
    }

    /// With nothing chosen but the subject and its style.
    pub fn of(subject: Subject, style: Style) -> Self {
        Self { subject, style, look: Look::default(), viewpoint: Viewpoint::default(), beat: None }
    }
}
