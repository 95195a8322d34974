//! Finding patterns: the library, the favourites, the generator, and lists from files.

pub mod screen;

use crate::shell::files::{OpenedFile, OpenedFiles, TakeFiles};
use crate::shell::navigation::ScreenHistory;
use crate::shell::resume;
use crate::shell::resume::ResumeStep;
use crate::shell::screen::add_screen;
use crate::shell::stored;
use crate::store::Opened;
use crate::store::lists::{ListEntry, ListError};
use screen::LibraryState;

use crate::shell::canvas::Canvas;
use crate::shell::files::FileToSave;
use crate::shell::navigation::Navigator;
use crate::shell::notices::Notice;
use crate::shell::notices::Notices;
use crate::shell::preferences::Preferences;
use crate::shell::screen::Screen;
use crate::shell::screen::{CurrentScreen, ScreenState};
use crate::shell::stored::Stored;
use crate::siteswap::generator::Query;
use crate::siteswap::listing::{Listing, Status};
use crate::store::Versioned;
use crate::store::lists::Favourites;
use crate::text::tr;
use bevy::prelude::*;
use screen::LibraryScreen;
use std::time::Duration;

/// The generator's share of a frame.
const SLICE: Duration = Duration::from_millis(8);

#[derive(Resource, Default)]
struct Search(Option<Listing>);

#[derive(Message, Clone, Debug, PartialEq)]
pub enum FavouriteChange {
    Toggle(Box<ListEntry>),
    SaveAsFile,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum SearchRequest {
    Start(Query),
    Cancel,
}

pub fn plugin(app: &mut App) {
    stored::keep::<Favourites>(app);
    app.add_message::<FavouriteChange>().add_message::<SearchRequest>();
    app.init_resource::<ScreenState<LibraryScreen>>().init_resource::<Search>();
    add_screen(app, Screen::Library, draw);
    app.add_systems(Update, (keep_favourites, open_files.in_set(TakeFiles)));
    app.add_systems(Update, search.run_if(in_state(CurrentScreen(Screen::Library))));
    resume::keep(app, "library", ResumeStep::Screens, note_state, restore_state);
}

fn note_state(screen: Res<ScreenState<LibraryScreen>>, history: Res<ScreenHistory>) -> Option<LibraryState> {
    history.0.contains(&Screen::Library).then(|| screen.state())
}

fn restore_state(world: &mut World, state: Option<LibraryState>) {
    if let Some(state) = state {
        world.resource_mut::<ScreenState<LibraryScreen>>().resume(state);
    }
}

fn open_files(
    mut files: ResMut<OpenedFiles>,
    mut screen: ResMut<ScreenState<LibraryScreen>>,
    mut favourites: ResMut<Stored<Favourites>>,
    mut navigator: Navigator,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let is_at_files = navigator.current() == Screen::Library && screen.is_at_files();
    let is_ours = |file: &OpenedFile| match file.content {
        Ok(Opened::Favourites(_)) => true,
        // The lobby opens a list for the big screen's show.
        Ok(Opened::List(..) | Opened::Undecided(..)) => file.screen != Screen::Lobby,
        Ok(_) => false,
        Err(_) => is_at_files,
    };
    for OpenedFile { name, content, .. } in files.take(is_ours) {
        match content {
            Ok(Opened::Favourites(others)) => {
                let added = favourites.take_in(others);
                screen.show_favourites();
                notices.post(Notice::Done(tr!(preferences.lang(), "favourites-added", count = added)));
            }
            Ok(Opened::List(list, text)) => screen.open(name, text, Ok(list)),
            Ok(Opened::Undecided(columns, text)) => screen.open(name, text, Err(ListError::WhichColumn(columns))),
            Ok(_) => {}
            Err(why) => screen.refuse(name, why),
        }
        navigator.go(Screen::Library);
    }
}

fn draw(
    mut canvas: Canvas,
    mut page: ResMut<ScreenState<LibraryScreen>>,
    favourites: Res<Stored<Favourites>>,
    search: Res<Search>,
) {
    canvas.screen(|ui, cx| page.draw(ui, cx, &favourites, search.0.as_ref()));
}

fn keep_favourites(
    mut changes: MessageReader<FavouriteChange>,
    mut favourites: ResMut<Stored<Favourites>>,
    mut files: MessageWriter<FileToSave>,
) {
    for change in changes.read() {
        match change {
            FavouriteChange::Toggle(entry) => favourites.toggle(entry),
            FavouriteChange::SaveAsFile => {
                _ = files.write(FileToSave::data(Favourites::FILE, favourites.to_text().into()))
            }
        }
    }
}

fn search(mut requests: MessageReader<SearchRequest>, mut search: ResMut<Search>) {
    for request in requests.read() {
        match request {
            SearchRequest::Start(query) => search.0 = Some(Listing::new(query.clone())),
            SearchRequest::Cancel => search.0.iter_mut().for_each(|listing| listing.status = Status::Cancelled),
        }
    }
    if let Some(listing) = search.0.as_mut().filter(|listing| listing.status == Status::Searching) {
        let end = web_time::Instant::now() + SLICE;
        listing.search_until(|| web_time::Instant::now() >= end);
    }
}
