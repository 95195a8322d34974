//! The URL's fragment, which follows the `#`. It names a pattern, a lay or lessons, or else a
//! screen if it begins with `/`.

use crate::features::game::views::GameViews;
use crate::lesson;
use crate::scene::Scene;
use crate::shell;
use crate::shell::navigation::Navigation;
use crate::shell::notices::{Notice, NoticeChange};
use crate::shell::preferences::Preferences;
use crate::shell::screen::Screen;
use bevy::prelude::*;

const SCREENS: [(&str, Screen); 16] = [
    ("/watch", Screen::Watch),
    ("/judge", Screen::Judge),
    ("/new-game", Screen::Setup),
    ("/table", Screen::Table),
    ("/rules", Screen::Rules),
    ("/saved-games", Screen::Saves),
    ("/learn", Screen::Learn),
    ("/cards", Screen::Hand),
    ("/lists", Screen::Lists),
    ("/practice", Screen::Practice),
    ("/find", Screen::Library),
    ("/trainer", Screen::Trainer),
    ("/review", Screen::Review),
    ("/event", Screen::Lobby),
    ("/tournament", Screen::Tournament),
    ("/big-screen", Screen::BigScreen),
];

/// The fragment that names a screen. It is empty for a screen that has none.
pub fn of_screen(screen: Screen) -> &'static str {
    SCREENS
        .iter()
        .find(|(_, listed)| *listed == screen)
        .map_or("", |(name, _)| name)
}

/// Goes to whatever a fragment names.
pub fn open(world: &mut World, fragment: &str) {
    let lang = world.resource::<Preferences>().lang();
    let lessons = lesson::named_in(fragment);
    match SCREENS.iter().find(|(name, _)| *name == fragment) {
        // The link may be to someone else's game, which is not in this browser.
        Some((_, Screen::Table)) if !world.contains_resource::<GameViews>() => {}
        Some(&(_, screen)) => shell::send(world, Navigation::Go(screen)),
        None if fragment.is_empty() || fragment.starts_with('/') => {}
        None if !lessons.is_empty() => shell::send(world, Navigation::Learn(lessons)),
        None => match Scene::of_fragment(fragment, lang) {
            Ok(scene) => shell::send(world, Navigation::Open(scene.into())),
            Err(message) => shell::send(world, NoticeChange::Post(Notice::Error(message))),
        },
    }
}
