//! Putting the app together, as far as it is the same on the desktop and in the browser.

use bevy::prelude::*;

/// `lang` holds until the user picks a language.
pub fn assemble(app: &mut App, storage: impl Storage + 'static, device: Device, lang: Option<Lang>) {
    app.insert_resource(Store(Arc::new(storage)));
    app.insert_resource(Preferences::new(lang));
    app.insert_resource(ThisDevice(device));
    app.add_plugins((performance::plugin, shell::plugin, stage::plugin, features::plugin));
    app.add_plugins((shell::window_plugin, stage::render::plugin));
}
