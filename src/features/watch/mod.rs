//! The plugin of the Watch screen, where any pattern is juggled as it is typed.

mod editor;
pub mod screen;

use crate::scene::Subject;
use crate::shell::canvas::Canvas;
use crate::shell::navigation::{Navigation, Navigator, OpenScreens};
use crate::shell::screen::{Screen, ScreenState, add_screen};
use crate::shell::stored::Stored;
use crate::store::lists::OwnLists;
use bevy::prelude::*;
use screen::WatchScreen;

use crate::store::lists::OwnNames;

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenState<WatchScreen>>();
    add_screen(app, Screen::Watch, draw_watch);
    app.add_systems(PreUpdate, open_watch.in_set(OpenScreens));
}

fn draw_watch(
    mut canvas: Canvas,
    mut screen: ResMut<ScreenState<WatchScreen>>,
    favourites: Res<Stored<OwnLists>>,
) {
    if favourites.is_changed() {
        screen.own_names = OwnNames::of(&favourites);
    }
    canvas.screen(|ui, cx| screen.draw(ui, cx, &favourites));
}

fn open_watch(
    mut requests: MessageReader<Navigation>,
    mut screen: ResMut<ScreenState<WatchScreen>>,
    mut navigator: Navigator,
) {
    for request in requests.read() {
        match request {
            Navigation::Edit => screen.show_editor(),
            Navigation::Type(text) => screen.continue_typing(text),
            Navigation::Open(scene) | Navigation::Theory(scene) => {
                let Subject::Pattern(text) = &scene.subject else {
                    continue;
                };
                screen.open(text.clone(), scene);
            }
            _ => continue,
        }
        if let Navigation::Theory(_) = request {
            screen.show_theory();
        }
        navigator.go(Screen::Watch);
    }
}
