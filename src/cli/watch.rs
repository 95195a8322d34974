//! `watch`: opens the app on a pattern or a lay.

use super::arguments::SubjectArguments;
use super::{Draw, Drawing, Opening, Outcome, Output};

#[derive(clap::Args)]
pub struct Watch {
    #[command(flatten)]
    subject: SubjectArguments,
    #[arg(long)]
    fullscreen: bool,
}

impl Watch {
    pub fn run(self, out: &Output, opening: Opening, draw: Draw) -> Outcome {
        let (scene, answer, lines) = self.subject.judged(out)?;
        if !out.json {
            out.report(&(), &lines)?;
        }
        let Some(scene) = scene else { return Ok(answer) };
        let fullscreen = self.fullscreen || opening.fullscreen;
        draw(Drawing::Window(Opening { scene: Some(scene), fullscreen, ..opening }), out.lang)?;
        Ok(answer)
    }
}
