//! The part of the address after the `#`: a pattern, a lay, lessons, or `/` and a screen.

use crate::features::game::views::GameViews;
use crate::scene::Scene;
use crate::shell::notices::Notice;
use crate::shell::preferences::Preferences;
use crate::shell::screen::Screen;
use bevy::prelude::*;

const SCREENS: [(&str, Screen); 12] = [
    ("/watch", Screen::Watch),
    ("/judge", Screen::Judge),
    ("/new-game", Screen::Setup),
    ("/table", Screen::Table),
    ("/rules", Screen::Rules),
    ("/saved-games", Screen::Saves),
    ("/learn", Screen::Learn),
    ("/find", Screen::Library),
    ("/trainer", Screen::Trainer),
    ("/review", Screen::Review),
    ("/event", Screen::Lobby),
    ("/big-screen", Screen::BigScreen),
];

pub fn of_screen(screen: Screen) -> &'static str {
    SCREENS.iter().find(|(_, own)| *own == screen).map_or("", |(name, _)| name)
}

pub fn open(world: &mut World, fragment: &str) {
    let (lang, lessons) = (world.resource::<Preferences>().lang(), crate::lesson::named_in(fragment));
    match SCREENS.iter().find(|(name, _)| *name == fragment) {
        // Someone else's game is not in this browser.
        Some((_, Screen::Table)) if !world.contains_resource::<GameViews>() => {}
        Some(&(_, screen)) => shell::send(world, Navigation::Go(screen)),
        None if fragment.is_empty() || fragment.starts_with('/') => {}
        None if !lessons.is_empty() => shell::send(world, Navigation::Learn(lessons)),
        None => match Scene::of_fragment(fragment, lang) {
            Ok(scene) => shell::send(world, Navigation::Open(scene.into())),
            Err(message) => shell::send(world, NoticeChange::Post(Notice::Trouble(message))),
        },
    }
}
