//! The Bevy app, as far as it is the same everywhere. `platform` starts it, and adds the rest.

pub mod alarm;
mod backup;
pub mod canvas;
pub mod effort;
pub mod engine;
pub mod event;
pub mod export;
pub mod files;
mod game_screens;
pub mod inspection;
pub mod intents;
mod learning_screens;
pub mod lessons;
mod levels;
#[cfg(test)]
mod monkey;
pub mod notices;
pub mod performances;
pub mod preferences;
pub mod resume;
pub mod screens;
mod setup;
mod shelf;
pub mod sound;
pub mod stage;
pub mod stored;
pub mod table;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod thumbs;
pub mod video;

use crate::app::canvas::ThisDevice;
use crate::app::preferences::Preferences;
use crate::app::stored::Store;
use crate::store::Storage;
use crate::text::Lang;
use crate::ui::Device;
use bevy::prelude::*;
use std::sync::Arc;

/// `lang` holds until the user picks a language.
pub fn assemble(app: &mut App, storage: impl Storage + 'static, device: Device, lang: Option<Lang>) {
    app.insert_resource(Store(Arc::new(storage)))
        .insert_resource(Preferences::new(lang))
        .insert_resource(ThisDevice(device));
    app.add_plugins((without_drawing, canvas::plugin, stage::plugin, screens::plugin, export::plugin, effort::plugin));
    app.add_plugins((
        game_screens::plugin,
        setup::plugin,
        learning_screens::plugin,
        lessons::screens,
        event::screens,
        files::plugin,
        backup::plugin,
        resume::plugin,
        video::screens,
    ));
}

/// All that needs no window, and is tested without one. It needs a [`Store`] and [`Preferences`].
fn without_drawing(app: &mut App) {
    app.add_plugins((
        intents::plugin,
        notices::plugin,
        stored::plugin,
        preferences::plugin,
        performances::plugin,
        sound::plugin,
        table::plugin,
        event::plugin,
        video::plugin,
        lessons::plugin,
        levels::plugin,
        shelf::plugin,
    ));
    app.add_message::<files::FileToSave>()
        .init_resource::<screens::ScreenHistory>()
        .init_resource::<NextState<screens::CurrentScreen>>();
}
