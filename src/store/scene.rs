//! Everything that decides a picture, so that an export can match the screen.

use super::Look;
use crate::motion::Style;
use crate::rummy::LayForm;
use crate::text::Lang;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    Pattern(String),
    Lay(LayForm),
}

/// Where the viewer stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Viewpoint {
    /// Looking out of the juggler's eyes, where only the zoom counts.
    pub eyes: bool,
    pub yaw: f32,
    pub pitch: f32,
    pub zoom: f32,
}

impl Default for Viewpoint {
    fn default() -> Self {
        Self { eyes: false, yaw: 0.0, pitch: 0.0, zoom: 1.0 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub subject: Subject,
    pub style: Style,
    pub look: Look,
    pub viewpoint: Viewpoint,
    /// The moment shown; without one, a telling moment is chosen.
    pub beat: Option<f64>,
}

/// In pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub width: u16,
    pub height: u16,
}

impl Size {
    pub const SIDES: std::ops::RangeInclusive<u16> = 64..=4096;

    /// From `800x600`.
    pub fn read(text: &str) -> Option<Self> {
        let (width, height) = text.split_once(['x', 'X', '×', '*'])?;
        let side = |text: &str| text.trim().parse().ok().filter(|side| Self::SIDES.contains(side));
        Some(Self { width: side(width)?, height: side(height)? })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Png,
    Gif,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        [Format::Png, Format::Gif].into_iter().find(|format| ending.eq_ignore_ascii_case(format.ending()))
    }

    pub fn ending(self) -> &'static str {
        match self {
            Format::Png => "png",
            Format::Gif => "gif",
        }
    }

    pub fn usual_size(self) -> Size {
        match self {
            Format::Png => Size { width: 1280, height: 720 },
            Format::Gif => Size { width: 800, height: 600 },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportJob {
    pub scene: Scene,
    pub lang: Lang,
    pub size: Size,
    pub format: Format,
    pub path: PathBuf,
}

impl Scene {
    /// With nothing chosen but the subject and its style.
    pub fn of(subject: Subject, style: Style) -> Self {
        Self { subject, style, look: Look::default(), viewpoint: Viewpoint::default(), beat: None }
    }
}
