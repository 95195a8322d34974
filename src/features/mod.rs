//! The Bevy app, as far as it is the same everywhere. `platform` starts it, and adds the rest.

pub mod backup;
pub mod event;
pub mod export;
pub mod game;
pub mod home;
pub mod judge;
pub mod lessons;
pub mod library;
pub mod rules;
pub mod trainer;
pub mod video;
pub mod watch;

use crate::performance;
use crate::shell::canvas::ThisDevice;
use crate::shell::files::FileToSave;
use crate::shell::navigation::{CurrentScreen, ScreenHistory};
use crate::shell::preferences::Preferences;
use crate::shell::stored::Store;
use crate::shell::{canvas, files, frame_pacing, messages, navigation, notices, preferences, resume, sound, stored};
use crate::stage::render;
use crate::store::Storage;
use crate::text::Lang;
use crate::widgets::window::Device;
use bevy::prelude::*;
use event::levels;
use game::{saved_games, setup, table};
use std::sync::Arc;
use video::screens;

/// `lang` holds until the user picks a language.
pub fn assemble(app: &mut App, storage: impl Storage + 'static, device: Device, lang: Option<Lang>) {
    app.insert_resource(Store(Arc::new(storage)))
        .insert_resource(Preferences::new(lang))
        .insert_resource(ThisDevice(device));
    app.add_plugins((
        without_drawing,
        canvas::plugin,
        render::plugin,
        navigation::plugin,
        export::plugin,
        frame_pacing::plugin,
    ));
    app.add_plugins((
        table::plugin,
        setup::plugin,
        library::plugin,
        lessons::screens,
        event::screens,
        files::plugin,
        backup::plugin,
        resume::plugin,
        screens::plugin,
    ));
}

/// All that needs no window, and is tested without one. It needs a [`Store`] and [`Preferences`].
pub fn without_drawing(app: &mut App) {
    app.add_plugins((
        messages::plugin,
        notices::plugin,
        stored::plugin,
        preferences::plugin,
        performance::plugin,
        sound::plugin,
        game::plugin,
        event::plugin,
        video::plugin,
        lessons::plugin,
        levels::plugin,
        saved_games::plugin,
    ));
    app.add_message::<FileToSave>().init_resource::<ScreenHistory>().init_resource::<NextState<CurrentScreen>>();
}
