//! Everything that decides a picture, so that an export or a link can match the screen.

mod export;
mod link;
mod name;
mod presentation;
mod viewpoint;

pub use export::{ExportJob, Format, Size};
pub use presentation::{Paint, Presentation};
pub use viewpoint::Viewpoint;

use crate::motion::Style;
use crate::rummy::LayForm;
use crate::store::Look;

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Pattern(String),
    Lay(LayForm),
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
        crate::patterns::read(text).map_or(1, |piece| piece.score.jugglers())
    }

    /// With nothing chosen but the subject and its style.
    pub fn of(subject: Subject, style: Style) -> Self {
        Self { subject, style, look: Look::default(), viewpoint: Viewpoint::default(), beat: None }
    }
}
