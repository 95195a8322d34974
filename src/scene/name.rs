//! What jugglers call a scene: "Mills Mess", where its numbers only say 3.

use super::{Presentation, Scene, Subject};
use crate::patterns;
use crate::patterns::ParsedPattern;
use crate::rummy::game::Modification;
use crate::siteswap::{Arms, PropKind, Variation};
use crate::store::lists::library;
use crate::text::Lang;

impl Scene {
    /// Its title or its name in the library, with whatever of its style that leaves unsaid.
    pub fn name(&self, lang: Lang) -> Option<String> {
        let piece = if let Subject::Pattern(text) = &self.subject { patterns::read(text).ok() } else { None };
        let mut variation = self.style.variation;
        // Passers' clubs go without saying.
        if piece.as_ref().is_some_and(|piece| variation.props == piece.score.usual_props()) {
            variation.props = PropKind::Balls;
        }
        let known = piece.and_then(|piece| self.known_name(&piece, variation, lang));
        let (name, unsaid) = known.map_or((None, variation), |(name, unsaid)| (Some(name), unsaid));
        let style = lang.modification(&Modification { shown: unsaid, other: String::new() });
        Some(Vec::from_iter(name.into_iter().chain(style)).join(" ")).filter(|name| !name.is_empty())
    }

    fn known_name(&self, piece: &ParsedPattern, variation: Variation, lang: Lang) -> Option<(String, Variation)> {
        let unsaid = |said: Variation| Variation {
            props: if said.props == variation.props { PropKind::Balls } else { variation.props },
            arms: if said.arms == variation.arms { Arms::Usual } else { variation.arms },
            ..variation
        };
        let written = Presentation::of(piece);
        let said = written.style.variation;
        if let Some(title) = written.restyled(self.style.clone()).title {
            return Some((title, unsaid(said)));
        }
        let known = library(lang).into_iter().filter_map(|entry| {
            let own = patterns::read(&entry.text).ok()?;
            let style = Presentation::of(&own).style;
            let numbers =
                |piece: &ParsedPattern| piece.score.solo().filter(|sequence| !sequence.has_bounces())?.numbers();
            let is_same = own.score == piece.score
                || numbers(&own).zip(numbers(piece)).is_some_and(|(own, asked)| own.names_same_pattern(&asked));
            let fits = style.hands == self.style.hands
                && [own.score.usual_props(), variation.props].contains(&style.variation.props);
            (is_same && fits && style.variation.arms == variation.arms && entry.name != entry.pattern())
                .then_some((entry.name, style.variation))
        });
        let best = known.min_by_key(|(_, said)| said.props != variation.props);
        let numbered = || (variation != Variation::default()).then(|| (piece.score.to_string(), Variation::default()));
        best.or_else(numbered).map(|(name, said)| (name, unsaid(said)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::motion::Hands;
    use crate::scene::{ExportJob, Format};

    #[test]
    fn a_pattern_is_called_by_its_name_and_its_style() {
        let mess = |pattern: &str| format!("{pattern};hands={}", Hands::MILLS_MESS);
        for (text, name, file) in [
            (mess("3"), Some("Mills Mess"), "siteswap-3-mills-mess.mp4"),
            (mess("3;prop=club"), Some("Mills Mess with clubs"), "siteswap-3-mills-mess-with-clubs.mp4"),
            (mess("85741"), Some("85741 as Mills Mess"), "siteswap-85741-as-mills-mess.mp4"),
            ("144".to_owned(), Some("Half-box"), "siteswap-144.mp4"),
            ("3;prop=ring;title=../Act 2".to_owned(), Some("../Act 2"), "siteswap-3-act-2.mp4"),
            ("<3p|3p|3p>".to_owned(), None, "siteswap-3p3p3p.mp4"),
            ("86277;hss=4".to_owned(), Some("Why not"), "siteswap-86277-why-not.mp4"),
            ("85741".to_owned(), None, "siteswap-85741.mp4"),
        ] {
            let job = ExportJob {
                scene: Scene::of_pattern(&text),
                lang: Lang::En,
                size: Format::Mp4.usual_size(),
                format: Format::Mp4,
            };
            assert_eq!((job.scene.name(Lang::En).as_deref(), job.file_name().as_str()), (name, file));
        }
    }
}
