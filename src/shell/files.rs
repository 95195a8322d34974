//! Files that come in from the user, and files that go out. The platform does the carrying.

use super::navigation::{Navigator, ScreenState};
use super::notice_view::Notice;
use super::notices::Notices;
use super::preferences::Preferences;
use super::screen::Screen;
use super::stored::{ReloadStorage, Store, Stored};
use crate::evening::{Evening, Programme};
use crate::features::backup;
use crate::features::event::show_patterns::ShowPatterns;
use crate::features::game::TableSystems;
use crate::features::game::replay::OpenReplay;
use crate::features::library::screen::LibraryScreen;
use crate::siteswap::typed;
use crate::store::lists::{Favourites, ListError};
use crate::store::{Opened, game_file};
use crate::text::{Lang, tr};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use std::io;

#[derive(Message)]
pub struct FileArrived {
    pub name: String,
    pub content: io::Result<Vec<u8>>,
    /// The screen that asked for it, if that may have been left since.
    pub asked_by: Option<Screen>,
}

#[derive(Message)]
pub struct FileToSave {
    pub name: String,
    pub bytes: Vec<u8>,
    pub is_picture: bool,
    /// To be said when it has been saved.
    pub remark: Option<String>,
}

impl FileToSave {
    pub fn data(name: &str, bytes: Vec<u8>) -> Self {
        Self { name: name.to_owned(), bytes, is_picture: false, remark: None }
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<FileArrived>().add_systems(Update, open.before(TableSystems::Collect));
}

/// Where what a file holds can go.
#[derive(SystemParam)]
struct Homes<'w, 's> {
    store: Res<'w, Store>,
    finder: ResMut<'w, ScreenState<LibraryScreen>>,
    favourites: ResMut<'w, Stored<Favourites>>,
    evening: ResMut<'w, Stored<Evening>>,
    repertoire: ResMut<'w, ShowPatterns>,
    navigator: Navigator<'w>,
    commands: Commands<'w, 's>,
}

fn open(
    mut arrived: ResMut<Messages<FileArrived>>,
    mut homes: Homes,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let lang = preferences.lang();
    if !arrived.is_empty() {
        notices.another_file_is_tried();
    }
    for FileArrived { name, content, asked_by } in arrived.drain() {
        let name = typed::printable(&name);
        match Opened::of(content)
            .map_err(|why| lang.unopenable(&why))
            .and_then(|opened| homes.take(&name, opened, asked_by, lang))
        {
            Ok(news) => news.into_iter().for_each(|notice| notices.post(notice)),
            Err(why) if homes.navigator.current() == Screen::Library && homes.finder.is_at_files() => {
                homes.finder.refuse(name, why)
            }
            Err(why) => notices.refuse_a_file(&name, &why),
        }
    }
}

impl Homes<'_, '_> {
    fn take(
        &mut self,
        name: &str,
        opened: Opened,
        asked_by: Option<Screen>,
        lang: Lang,
    ) -> Result<Option<Notice>, String> {
        let not_kept = |error: io::Error| tr!(lang, "file-not-kept", cause = error.to_string());
        match (opened, asked_by.unwrap_or(self.navigator.current())) {
            (Opened::Game(loaded), screen) => {
                let steps = loaded.session.entries().len();
                let damage =
                    loaded.damaged_at.map(|line| Notice::Trouble(format!("{name}: {}", lang.damage(line, steps))));
                if screen == Screen::Saves && damage.is_none() {
                    game_file::import(&**self.store, &loaded.session).map_err(not_kept)?;
                    self.commands.write_message(ReloadStorage);
                    return Ok(Some(Notice::Done(tr!(lang, "game-kept"))));
                }
                OpenReplay::open(&mut self.commands, loaded.session, true);
                Ok(damage)
            }
            (Opened::Backup(backup), _) => {
                let name = name.to_owned();
                self.commands.queue(move |world: &mut World| backup::take_in(world, &name, &backup));
                Ok(None)
            }
            (Opened::Favourites(others), _) => {
                let added = self.favourites.take_in(others);
                self.finder.show_favourites();
                self.navigator.go(Screen::Library);
                Ok(Some(Notice::Done(tr!(lang, "favourites-added", count = added))))
            }
            // The show needs a copy, since a browser cannot open the file again after a restart.
            (Opened::List(_, text), Screen::Lobby) => {
                let is_plain = |letter: &char| letter.is_alphanumeric() || " .-_".contains(*letter);
                let copy = format!(
                    "{COPIES}/{}",
                    String::from_iter(name.chars().filter(is_plain).take(60)).trim_matches(['.', ' '])
                );
                let copy = if copy.ends_with('/') { copy + "list" } else { copy };
                self.store.write(&copy, &text).map_err(not_kept)?;
                match std::mem::replace(&mut self.evening.programme, Programme::List(copy.clone())) {
                    Programme::List(old) if !old.eq_ignore_ascii_case(&copy) && old.starts_with(COPIES) => {
                        drop(self.store.remove(&old))
                    }
                    _ => {}
                }
                self.repertoire.read_again();
                Ok(None)
            }
            (Opened::Undecided(columns, _), Screen::Lobby) => Err(format!(
                "{} {}",
                lang.list_error(&ListError::WhichColumn(columns)),
                tr!(lang, "list-needs-a-header")
            )),
            (Opened::Undecided(columns, text), _) => {
                self.finder.open(name.to_owned(), text, Err(ListError::WhichColumn(columns)));
                self.navigator.go(Screen::Library);
                Ok(None)
            }
            (Opened::List(list, text), _) => {
                self.finder.open(name.to_owned(), text, Ok(list));
                self.navigator.go(Screen::Library);
                Ok(None)
            }
        }
    }
}

/// The folder of the show's list.
const COPIES: &str = "programme";
