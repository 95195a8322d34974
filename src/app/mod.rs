//! The Bevy app: the window, the stage and the export.

mod canvas;
mod engine;
mod export;
mod game_screens;
mod kept;
mod learning_screens;
mod measure;
#[cfg(test)]
mod monkey;
mod preferences;
mod screens;
mod stage;
mod table;

use crate::cli::{Drawing, Failure, Opening};
use crate::text::Lang;
use crate::ui::Intent;
use bevy::prelude::*;

/// Runs a command that needs a graphics driver.
pub fn draw(drawing: Drawing, lang: Lang) -> Result<(), Failure> {
    match drawing {
        Drawing::Window(opening) => engine::run(window(opening, lang)?, lang),
        Drawing::Export(job) => export::with_progress_bar(&job),
        Drawing::ExportWorker => export::as_worker(),
        Drawing::Measure(pattern) => measure::run(pattern, lang),
    }
}

fn window(opening: Opening, lang: Lang) -> Result<App, Failure> {
    let mut app = engine::with_window(lang, opening.fullscreen)?;
    app.insert_resource(preferences::Preferences::new(opening.lang));
    app.add_plugins((canvas::plugin, stage::plugin, screens::plugin, preferences::plugin, export::plugin));
    app.add_plugins((table::plugin, game_screens::plugin, learning_screens::plugin));
    let wishes = [opening.scene.map(Intent::Open), opening.file.map(Intent::OpenFile)];
    app.world_mut().write_message_batch(wishes.into_iter().flatten().map(canvas::Wish));
    Ok(app)
}
