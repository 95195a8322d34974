//! The `watch` command, which opens the app on a pattern or a lay.

use super::subject::SubjectArguments;
use super::{CommandResult, Output};
use crate::platform::launch::{GraphicsJob, WindowOptions};

#[derive(clap::Args)]
pub struct WatchCommand {
    #[command(flatten)]
    subject: SubjectArguments,
    #[arg(long)]
    fullscreen: bool,
}

impl WatchCommand {
    pub fn run(self, out: &Output, window: WindowOptions) -> CommandResult {
        let (scene, answer, lines) = self.subject.evaluate(out)?;
        if !out.json {
            out.report(&(), &lines)?;
        }
        let Some(scene) = scene else {
            return Ok(answer);
        };
        let fullscreen = self.fullscreen || window.fullscreen;
        super::run_graphics_job(
            GraphicsJob::Window(WindowOptions {
                scene: Some(scene),
                fullscreen,
                ..window
            }),
            out.lang,
        )?;
        Ok(answer)
    }
}
