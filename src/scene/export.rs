//! A scene as a picture file.

use super::{Presentation, Scene, Subject};
use crate::patterns;
use crate::text::{Lang, tr};
use std::path::Path;

/// In pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Gif,
    Mp4,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        [Format::Png, Format::Gif, Format::Mp4].into_iter().find(|format| ending.eq_ignore_ascii_case(format.ending()))
    }

    pub fn ending(self) -> &'static str {
        match self {
            Format::Png => "png",
            Format::Gif => "gif",
            Format::Mp4 => "mp4",
        }
    }

    pub fn usual_size(self) -> Size {
        match self {
            Format::Png | Format::Mp4 => Size { width: 1280, height: 720 },
            Format::Gif => Size { width: 800, height: 600 },
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ExportJob {
    pub scene: Scene,
    pub lang: Lang,
    pub size: Size,
    pub format: Format,
}

impl ExportJob {
    pub fn file_name(&self) -> String {
        format!("{}.{}", self.scene.file_stem(self.lang), self.format.ending())
    }
}

impl Scene {
    /// The error says why there is no such file: it is a lay, cannot be juggled, or could not be opened again.
    pub fn as_jml(&self, lang: Lang) -> Result<String, String> {
        let piece = if let Subject::Pattern(text) = &self.subject { patterns::read(text).ok() } else { None };
        let xml = piece.and_then(|piece| {
            let (style, title) = (self.style.clone(), self.name(lang));
            Presentation { style, title, colours: Some(self.look.colours), ..Presentation::of(&piece) }.as_jml(&piece)
        });
        let xml = xml.ok_or_else(|| tr!(lang, "export-no-jml"))?;
        match patterns::jml::read(&xml) {
            Ok(_) => Ok(xml),
            Err(broken) => Err(tr!(lang, "export-beyond-jml", cause = lang.broken(&broken.cause.into()))),
        }
    }

    /// After the pattern and its style, with nothing in it that a file system could take amiss.
    pub fn file_stem(&self, lang: Lang) -> String {
        let text = match &self.subject {
            Subject::Pattern(text) => patterns::read(text).map(|piece| piece.score.to_string()).unwrap_or_default(),
            Subject::Lay(form) => form.cards.clone(),
        };
        let name: String = text.chars().filter(char::is_ascii_alphanumeric).take(40).collect();
        let title = self
            .name(lang)
            .filter(|_| name.is_empty() || self.style.variation != Default::default() || self.style.hands.is_some());
        let title = title.unwrap_or_default().to_lowercase();
        let words =
            title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty() && *word != name);
        let style: String = words.flat_map(|word| ['-'].into_iter().chain(word.chars())).take(40).collect();
        format!("siteswap{}{name}{style}", if name.is_empty() { "" } else { "-" })
    }
}
