//! The pattern or the lay that `watch` and `render` are given.

use super::arguments::{LayArguments, StyleArguments};
use super::source::PatternSource;
use super::{Answer, Output, check, judge};
use crate::platform::launch::Failure;
use crate::scene::{Presentation, Scene, Subject};
use clap::Args;

/// What `watch` and `render` show.
#[derive(Args)]
pub struct SubjectArguments {
    #[command(flatten)]
    pub source: PatternSource,
    #[command(flatten)]
    lay: LayArguments,
    #[command(flatten)]
    style: StyleArguments,
}

impl SubjectArguments {
    /// A pattern, or cards if anything about a lay was given; with the verdict in words.
    /// There is no scene for what cannot even be attempted.
    pub fn judged(self, out: &Output) -> Result<(Option<Scene>, Answer, Vec<String>), Failure> {
        let text = self.source.typed();
        let linked = Scene::of_lay_link(&text, out.lang).filter(|_| self.lay == LayArguments::default());
        let (subject, pasted, answer, lines) =
            if let Some(Scene { subject: Subject::Lay(form), style, beat, look, viewpoint }) = linked.transpose()? {
                let (verdict, lines) = judge::verdict(&form, out)?;
                let pasted =
                    Presentation { style, beat, viewpoint, colours: Some(look.colours), ..Presentation::default() };
                (Subject::Lay(form), pasted, verdict.answer(), lines)
            } else if self.lay == LayArguments::default() {
                let text = self.source.text(out.lang)?;
                let (verdict, lines) = check::verdict(&text, out)?;
                if verdict.score.is_none() {
                    return Ok((None, Answer::No, lines));
                }
                (Subject::Pattern(text), verdict.presentation, verdict.valid.into(), lines)
            } else {
                let form = self.lay.form(text, out.lang)?;
                let (verdict, lines) = judge::verdict(&form, out)?;
                (Subject::Lay(form), Presentation::default(), verdict.answer(), lines)
            };
        let style = self.style.style(pasted.style, out.lang)?;
        let mut scene = Scene { beat: pasted.beat, viewpoint: pasted.viewpoint, ..Scene::of(subject, style) };
        scene.look.colours = pasted.colours.unwrap_or(scene.look.colours);
        Ok((Some(scene), answer, lines))
    }
}
