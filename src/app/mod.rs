//! The Bevy app: the window, the stage and the export.

mod canvas;
mod effort;
mod engine;
mod event;
mod export;
mod game_screens;
mod icon;
mod kept;
mod learning_screens;
mod measure;
#[cfg(test)]
mod monkey;
mod preferences;
mod screens;
mod stage;
mod table;

use crate::cli::{Drawing, Failure, Hosting, Opening};
use crate::phones::Invitation;
use crate::text::Lang;
use crate::ui::screens::Screen;
use crate::ui::{Intent, Switches};
use bevy::prelude::*;
use std::io::Write;

/// Runs a command that needs a graphics driver.
pub fn draw(drawing: Drawing, lang: Lang) -> Result<(), Failure> {
    match drawing {
        Drawing::Window(opening) => engine::run(window(opening, lang)?, lang),
        Drawing::Export(job) => export::with_progress_bar(&job),
        Drawing::ExportWorker => export::as_worker(),
        Drawing::Measure(probe) => measure::run(probe, lang),
    }
}

fn window(opening: Opening, lang: Lang) -> Result<App, Failure> {
    let mut app = engine::with_window(lang, opening.fullscreen)?;
    app.insert_resource(preferences::Preferences::new(opening.lang));
    app.add_plugins((canvas::plugin, stage::plugin, screens::plugin, preferences::plugin, export::plugin));
    app.add_plugins((
        table::plugin,
        game_screens::plugin,
        learning_screens::plugin,
        event::plugin,
        effort::plugin,
        icon::plugin,
    ));
    if let Some(Hosting { listen_on, json }) = opening.hosting {
        app.insert_resource(event::Controls(Switches { phones: true, listen_on: Some(listen_on), ..default() }));
        app.add_systems(
            Last,
            move |surroundings: Res<canvas::Surroundings>, mut printed: Local<Option<Invitation>>| {
                if let Some(invitation) = surroundings.invitation.as_ref().filter(|&own| printed.as_ref() != Some(own))
                {
                    let url = printed.insert(invitation.clone()).url();
                    // The lobby shows it too, so a closed pipe does not matter.
                    let _ = writeln!(
                        std::io::stdout(),
                        "{}",
                        if json { serde_json::json!({"url": url}).to_string() } else { url }
                    );
                }
            },
        );
    }
    engine::run_systems_in_line(&mut app);
    let wishes = [
        opening.scene.map(Intent::Open),
        opening.file.map(Intent::OpenFile),
        opening.hosting.map(|_| Intent::Go(Screen::Lobby)),
    ];
    app.world_mut().write_message_batch(wishes.into_iter().flatten().map(canvas::Wish));
    Ok(app)
}
