//! `watch`: opens the app on a pattern or a lay.

use super::arguments::SubjectArguments;
use super::{Draw, Drawing, Opening, Outcome, Output};
use crate::store::Scene;

#[derive(clap::Args)]
pub struct Watch {
    #[command(flatten)]
    subject: SubjectArguments,
    #[arg(long)]
    fullscreen: bool,
}

impl Watch {
    pub fn run(self, out: &Output, opening: Opening, draw: Draw) -> Outcome {
        let style = self.subject.style.style(out.lang)?;
        let (subject, answer, lines) = self.subject.judged(out)?;
        if !out.json {
            out.report(&(), &lines)?;
        }
        let scene = Scene::of(subject, style);
        let fullscreen = self.fullscreen || opening.fullscreen;
        draw(Drawing::Window(Opening { scene: Some(scene), fullscreen, ..opening }), out.lang)?;
        Ok(answer)
    }
}
