//! Watch, the pattern finder and the trainer.

pub mod screen;

use crate::shell::navigation::add_screen;
use crate::shell::stored;

use crate::evening::Timestamp;
use crate::features::trainer::screen::TrainerScreen;
use crate::features::watch::screen::WatchScreen;
use crate::shell::canvas::Canvas;
use crate::shell::files::FileToSave;
use crate::shell::intents::{DrillRequest, FavouriteChange, SearchRequest, TrainerAnswer};
use crate::shell::navigation::{CurrentScreen, Navigator, ScreenState};
use crate::shell::notice_view::Notice;
use crate::shell::notices::Notices;
use crate::shell::preferences::Preferences;
use crate::shell::screen::Screen;
use crate::shell::stored::{Store, Stored};
use crate::siteswap::listing::{Listing, Status};
use crate::store::lists::Favourites;
use crate::store::{Versioned, game_file};
use crate::text::tr;
use crate::trainer::{Drill, TrainerProgress};
use bevy::prelude::*;
use screen::LibraryScreen;
use std::time::Duration;

/// The generator's share of a frame.
const SLICE: Duration = Duration::from_millis(8);

#[derive(Resource, Default)]
struct Search(Option<Listing>);

pub fn plugin(app: &mut App) {
    stored::keep::<Favourites>(app);
    stored::keep::<TrainerProgress>(app);
    app.init_resource::<ScreenState<WatchScreen>>()
        .init_resource::<ScreenState<LibraryScreen>>()
        .init_resource::<ScreenState<TrainerScreen>>();
    add_screen(
        app,
        Screen::Watch,
        |mut canvas: Canvas, mut page: ResMut<ScreenState<WatchScreen>>, favourites: Res<Stored<Favourites>>| {
            canvas.screen(|ui, cx| page.draw(ui, cx, &favourites));
        },
    );
    add_screen(app, Screen::Library, draw_finder);
    add_screen(
        app,
        Screen::Trainer,
        |mut canvas: Canvas, mut page: ResMut<ScreenState<TrainerScreen>>, progress: Res<Stored<TrainerProgress>>| {
            canvas.screen(|ui, cx| page.draw(ui, cx, &progress));
        },
    );
    app.init_resource::<Search>();
    app.add_systems(
        Update,
        (keep_favourites, record_answers, begin_drills, search.run_if(in_state(CurrentScreen(Screen::Library)))),
    );
}

fn draw_finder(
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

fn record_answers(mut answers: MessageReader<TrainerAnswer>, mut progress: ResMut<Stored<TrainerProgress>>) {
    answers.read().for_each(|answer| progress.record(&answer.pattern, answer.is_right, answer.hints));
}

fn begin_drills(
    mut requests: MessageReader<DrillRequest>,
    (favourites, store, preferences): (Res<Stored<Favourites>>, Res<Store>, Res<Preferences>),
    (mut trainer, mut notices): (ResMut<ScreenState<TrainerScreen>>, ResMut<Notices>),
    mut navigator: Navigator,
) {
    for request in requests.read() {
        let (drill, left_out) = Drill::of(&match request {
            DrillRequest::These(texts) => texts.clone(),
            DrillRequest::Favourites => favourites.entries().into_iter().map(|entry| entry.text).collect(),
            DrillRequest::Tonight => juggled_tonight(&store),
        });
        let (lang, count) = (preferences.lang(), drill.patterns.len());
        if count < 2 {
            notices.post(Notice::Trouble(tr!(lang, "drill-too-few", count = count)));
            continue;
        }
        if left_out > 0 {
            notices.post(Notice::Done(tr!(lang, "drill-left-out", count = left_out, most = Drill::MOST)));
        }
        trainer.drill(Some(drill));
        navigator.go(Screen::Trainer);
    }
}

fn juggled_tonight(store: &Store) -> Vec<String> {
    let games = game_file::list(&**store).into_iter().take_while(|(age, _)| age.as_secs() < 3600 * Timestamp::NIGHT);
    let games = games.filter_map(|(_, id)| id.load(&**store).ok());
    games.flat_map(|game| crate::lesson::of_game(&game.session.public_view())).collect()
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
