//! Each concern of the screens' intents is a message of its own.

use super::intents::*;
use super::next_frame::NextFrame;

use super::intents::with_every_concern;
use bevy::prelude::*;

macro_rules! messages {
    ($($concern:ident),*) => {
        $(impl Message for $concern {})*

        pub fn plugin(app: &mut App) {
            app.init_resource::<NextFrame>()$(.add_message::<$concern>())*;
        }

        pub fn ask(world: &mut World, intent: impl Into<Intent>) {
            world.resource_mut::<NextFrame>().has_news = true;
            match intent.into() {
                $(Intent::$concern(message) => _ = world.write_message(message)),*
            }
        }
    };
}

use crate::evening::EveningChange;
with_every_concern!(messages);
