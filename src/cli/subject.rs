//! The pattern or the lay that `watch` and `render` are given.

use super::arguments::{LayArguments, StyleArguments};
use super::source::PatternSource;
use super::{Output, YesOrNo, check, judge};
use crate::platform::launch::Failure;
use crate::scene::{Presentation, Scene, Subject};
use clap::Args;

/// The arguments that say what `watch` and `render` show.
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
    /// Read and judge the subject, which is a lay if a link or any flag speaks of one, and
    /// otherwise a pattern. Returns the scene, the answer, and the verdict as lines for people.
    /// There is no scene for a pattern that cannot even be attempted.
    pub fn evaluate(self, out: &Output) -> Result<(Option<Scene>, YesOrNo, Vec<String>), Failure> {
        let text = self.source.typed();
        let has_lay_flags = self.lay != LayArguments::default();
        let linked = if has_lay_flags {
            None
        } else {
            Scene::of_lay_link(&text, out.lang).transpose()?
        };
        let (subject, pasted, answer, lines) = match linked {
            Some(Scene {
                subject: Subject::Lay(form),
                style,
                beat,
                look,
                viewpoint,
            }) => {
                let (verdict, lines) = judge::verdict(&form, out)?;
                let pasted = Presentation {
                    style,
                    beat,
                    viewpoint,
                    colours: Some(look.colours),
                    ..Presentation::default()
                };
                (Subject::Lay(form), pasted, verdict.answer(), lines)
            }
            _ if has_lay_flags => {
                let form = self.lay.form(text, out.lang)?;
                let (verdict, lines) = judge::verdict(&form, out)?;
                (
                    Subject::Lay(form),
                    Presentation::default(),
                    verdict.answer(),
                    lines,
                )
            }
            _ => {
                let text = self.source.text(out.lang)?;
                let (verdict, lines) = check::verdict(&text, out)?;
                if verdict.parsed.is_none() {
                    return Ok((None, YesOrNo::No, lines));
                }
                (
                    Subject::Pattern(text),
                    verdict.presentation,
                    YesOrNo::from(verdict.valid),
                    lines,
                )
            }
        };
        let style = self.style.style(pasted.style, out.lang)?;
        let mut scene = Scene {
            beat: pasted.beat,
            viewpoint: pasted.viewpoint,
            ..Scene::of(subject, style)
        };
        scene.look.colours = pasted.colours.unwrap_or(scene.look.colours);
        Ok((Some(scene), answer, lines))
    }
}
