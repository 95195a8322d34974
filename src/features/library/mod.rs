//! The plugin for finding patterns: the library, the favourites, the generator, and lists from
//! files.

pub mod screen;

use crate::shell::canvas::Canvas;
use crate::shell::files::{IncomingFile, IncomingFiles, TakeFiles};
use crate::shell::navigation::{Navigator, ScreenHistory};
use crate::shell::notices::{Notice, Notices};
use crate::shell::preferences::Preferences;
use crate::shell::resume::{self, ResumeStep};
use crate::shell::screen::{CurrentScreen, Screen, ScreenState, add_screen};
use crate::shell::stored::{self, Stored};
use crate::siteswap::generator::GeneratorQuery;
use crate::siteswap::listing::{Listing, Status};
use crate::store::OpenedFile;
use crate::store::lists::{ListChange, ListId, OwnList};
use crate::store::lists::{ListEntry, ListError, OwnLists};
use crate::text::tr;
use bevy::prelude::*;
use screen::{LibraryScreen, LibraryState};
use std::time::Duration;

/// How long the generator may search in each frame.
const SEARCH_TIME_PER_FRAME: Duration = Duration::from_millis(8);

/// The generator's latest search, with the patterns that it has found so far.
#[derive(Resource, Default)]
struct LatestSearch(Option<Listing>);

/// A request about the user's own lists.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum ListRequest {
    ToggleFavourite(Box<ListEntry>),
    Change(ListChange),
    /// Adds a list from a link or from another program's file.
    Keep(OwnList),
}

/// Starts or cancels the generator's search.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum SearchRequest {
    Start(GeneratorQuery),
    Cancel,
}

pub fn plugin(app: &mut App) {
    stored::keep::<OwnLists>(app);
    app.add_message::<ListRequest>()
        .add_message::<SearchRequest>();
    app.init_resource::<ScreenState<LibraryScreen>>()
        .init_resource::<LatestSearch>();
    add_screen(app, Screen::Library, draw_library);
    app.add_systems(Update, (change_lists, open_files.in_set(TakeFiles)));
    app.add_systems(
        Update,
        run_search.run_if(in_state(CurrentScreen(Screen::Library))),
    );
    resume::keep(
        app,
        "library",
        ResumeStep::Screens,
        note_state,
        restore_state,
    );
}

fn note_state(
    screen: Res<ScreenState<LibraryScreen>>,
    history: Res<ScreenHistory>,
) -> Option<LibraryState> {
    history.0.contains(&Screen::Library).then(|| screen.state())
}

fn restore_state(world: &mut World, state: Option<LibraryState>) {
    if let Some(state) = state {
        world
            .resource_mut::<ScreenState<LibraryScreen>>()
            .resume(state);
    }
}

fn open_files(
    mut files: ResMut<IncomingFiles>,
    mut screen: ResMut<ScreenState<LibraryScreen>>,
    mut navigator: Navigator,
) {
    let is_on_file_tab = navigator.current() == Screen::Library && screen.is_on_file_tab();
    let is_for_library = |file: &IncomingFile| match file.content {
        // A list that is opened in the lobby is for the big screen's show.
        Ok(OpenedFile::List(..) | OpenedFile::Undecided(..)) => {
            !matches!(file.screen, Screen::Lobby | Screen::Tournament)
        }
        Ok(_) => false,
        Err(_) => is_on_file_tab,
    };
    for IncomingFile { name, content, .. } in files.take(is_for_library) {
        match content {
            Ok(OpenedFile::List(list, text)) => screen.open(name, text, Ok(list)),
            Ok(OpenedFile::Undecided(columns, text)) => {
                screen.open(name, text, Err(ListError::WhichColumn(columns)))
            }
            Ok(_) => {}
            Err(reason) => screen.show_file_error(name, reason),
        }
        navigator.go(Screen::Library);
    }
}

fn draw_library(
    mut canvas: Canvas,
    mut screen: ResMut<ScreenState<LibraryScreen>>,
    favourites: Res<Stored<OwnLists>>,
    search: Res<LatestSearch>,
) {
    canvas.screen(|ui, cx| screen.draw(ui, cx, &favourites, search.0.as_ref()));
}

fn change_lists(
    mut requests: MessageReader<ListRequest>,
    mut lists: ResMut<Stored<OwnLists>>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let lang = preferences.lang();
    for request in requests.read() {
        match request {
            ListRequest::ToggleFavourite(entry) => lists.toggle_favourite(entry),
            ListRequest::Change(change) => _ = lists.apply(change.clone()),
            ListRequest::Keep(list) if list.entries.len() > OwnList::MOST_ENTRIES => notices.post(
                Notice::Error(tr!(lang, "list-too-long", most = OwnList::MOST_ENTRIES)),
            ),
            ListRequest::Keep(list) => {
                let name = lang.list_name(&list.name);
                lists.add_new(
                    OwnList {
                        id: ListId(rand::random_range(1..u32::MAX)),
                        name: name.clone(),
                        entries: list.entries.clone(),
                    }
                    .into(),
                );
                notices.post(Notice::Done(tr!(lang, "list-kept", name = name)));
            }
        }
    }
}

fn run_search(mut requests: MessageReader<SearchRequest>, mut search: ResMut<LatestSearch>) {
    for request in requests.read() {
        match request {
            SearchRequest::Start(query) => search.0 = Some(Listing::new(query.clone())),
            SearchRequest::Cancel => {
                if let Some(listing) = &mut search.0 {
                    listing.status = Status::Cancelled;
                }
            }
        }
    }
    if let Some(listing) = &mut search.0
        && listing.status == Status::Searching
    {
        let deadline = web_time::Instant::now() + SEARCH_TIME_PER_FRAME;
        listing.search_until(|| web_time::Instant::now() >= deadline);
    }
}
