//! The part of building the app that is the same on the desktop and in the browser.

use crate::shell::canvas::ThisDevice;
use crate::shell::preferences::Preferences;
use crate::shell::stored::Store;
use crate::store::Storage;
use crate::text::Lang;
use crate::widgets::window::Device;
use crate::{features, performance, shell, stage};
use bevy::prelude::*;
use std::sync::Arc;

/// Adds the shared resources and plugins. A given `lang` applies until the user picks a language.
pub fn assemble(
    app: &mut App,
    storage: impl Storage + 'static,
    device: Device,
    lang: Option<Lang>,
) {
    app.insert_resource(Store(Arc::new(storage)));
    app.insert_resource(Preferences::new(lang));
    app.insert_resource(ThisDevice(device));
    app.add_plugins((
        performance::plugin,
        shell::plugin,
        stage::plugin,
        features::plugin,
    ));
    app.add_plugins((shell::window_plugin, stage::render::plugin));
}
