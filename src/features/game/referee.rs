//! Applying entries to the game, saving it and publishing its views.

use super::TableSystems;
use super::current_game::{CurrentGame, UnsavedGames};
use super::opening::{SavedGames, close_deleted, open_games};
use super::requests::Play;
use super::requests::TableRequest;
use super::views::{GameUpdate, GameViews, HiddenPerformance};
use crate::rummy::game::{Match, Refusal};
use crate::shell::next_frame::NextFrame;
use crate::shell::stored::{ReloadStorage, Saving};
use crate::store::game_file::matches;
use crate::text::tr;
use bevy::prelude::*;

/// The open game's place in its match, with how the match's other games stand.
#[derive(Resource, Default)]
pub(super) struct CurrentMatch(Option<Match>);

#[derive(Message, Clone, Debug, PartialEq)]
pub struct Ruling {
    pub ticket: usize,
    /// None if the play was stale.
    pub outcome: Option<Result<(), Refusal>>,
}

pub fn plugin(app: &mut App) {
    app.add_message::<GameUpdate>()
        .add_message::<Ruling>()
        .init_resource::<HiddenPerformance>()
        .init_resource::<UnsavedGames>();
    app.add_systems(Update, show_updates.in_set(TableSystems::Present));
    app.init_resource::<CurrentMatch>().add_systems(
        Update,
        (
            collect_requests.in_set(TableSystems::Collect),
            (open_games, close_deleted, catch_up, referee.run_if(resource_exists::<CurrentGame>))
                .chain()
                .in_set(TableSystems::Referee),
            record.in_set(TableSystems::Record),
            (look_up_the_match, publish).chain().in_set(TableSystems::Publish).run_if(resource_exists::<CurrentGame>),
        ),
    );
}

fn show_updates(mut updates: MessageReader<GameUpdate>, mut next_frame: ResMut<NextFrame>) {
    if updates.read().count() > 0 {
        next_frame.has_news = true;
    }
}

fn collect_requests(mut requests: MessageReader<TableRequest>, mut plays: MessageWriter<Play>) {
    for request in requests.read() {
        if let TableRequest::Play(entry, version) = request {
            plays.write(Play::new(entry.clone(), *version));
        }
    }
}

/// With the steps that were made in another tab.
fn catch_up(mut again: MessageReader<ReloadStorage>, current: Option<ResMut<CurrentGame>>) {
    let (true, Some(mut current)) = (again.read().count() > 0, current) else { return };
    let CurrentGame { session, file, store, .. } = &mut *current;
    if let Some(later) = file.catch_up(&**store, session) {
        *session = later;
    }
}

fn referee(mut plays: MessageReader<Play>, mut current: ResMut<CurrentGame>, mut rulings: MessageWriter<Ruling>) {
    for Play { entry, version, ticket } in plays.read() {
        let outcome = current.session.is_fresh(entry, *version).then(|| current.session.enter(entry.clone()));
        match (*ticket, outcome) {
            // Why a phone's lay is refused is nobody else's business.
            (Some(ticket), outcome) => drop(rulings.write(Ruling { ticket, outcome })),
            (None, Some(Err(refusal))) => current.refusal = Some(refusal),
            (None, _) => {}
        }
    }
}

/// If the disk fails, the game goes on, and saving is tried again and again.
fn record(mut current: Option<ResMut<CurrentGame>>, mut left: ResMut<UnsavedGames>, mut saving: Saving) {
    let lang = saving.preferences.lang();
    for CurrentGame { session, file, store, failure, published, .. } in
        current.as_deref_mut().into_iter().chain(&mut left.0)
    {
        let has_news = published.is_none_or(|(entries, _)| entries < session.entries().len());
        if file.is_behind(session) && store.may_write_now() && (saving.is_due(failure) || has_news) {
            let place = store.place_of(&file.id().name());
            let saved = file.save(&**store, session);
            let saved = saved.map_err(|error| tr!(lang, "save-failed", file = place, cause = error.to_string()));
            saving.note(failure, file.id().file_name(), saved);
        }
    }
    left.0.retain(CurrentGame::is_behind);
}

/// The other games only change while another game is open, by deleting, or in another running copy.
fn look_up_the_match(
    current: Res<CurrentGame>,
    games: SavedGames,
    mut again: MessageReader<ReloadStorage>,
    mut series: ResMut<CurrentMatch>,
) {
    if again.read().count() > 0 || current.published.is_none() {
        let of_the_match = matches::games_of_match(&games, current.id(), &current.session);
        series.0 = of_the_match.into_iter().find(|game| game.id == *current.id()).and_then(|game| game.table.series);
    }
}

pub(super) fn publish(
    mut commands: Commands,
    mut current: ResMut<CurrentGame>,
    mut in_the_air: ResMut<HiddenPerformance>,
    mut happened: MessageWriter<GameUpdate>,
    mut shown: Option<ResMut<GameViews>>,
    series: Res<CurrentMatch>,
) {
    let CurrentGame { session, file, published, refusal, copy_of, .. } = &mut *current;
    happened.write_batch(copy_of.take().map(GameUpdate::Moved));
    if let Some(shown) = shown.as_mut().filter(|shown| shown.views.public.table.series != series.0) {
        shown.views.public.set_series(&series.0);
    }
    // Saving may have moved the game to a new file.
    if let Some(shown) = shown.as_mut().filter(|shown| published.is_some() && shown.id != *file.id()) {
        happened.write(GameUpdate::Moved(std::mem::replace(&mut shown.id, file.id().clone())));
    }
    if let Some((mut shown, refusal)) = shown.zip(refusal.take()) {
        shown.views.refusal = Some(refusal);
    }
    let now = (session.entries().len(), session.log().len());
    happened.write(match published.replace(now) {
        Some(before) if before == now => return,
        Some((_, events)) => GameUpdate::Step(session.log()[events..].iter().map(|(_, event)| event.clone()).collect()),
        None => GameUpdate::Opened,
    });
    *in_the_air = HiddenPerformance {
        thrown: session.game().performance().map(|(thrown, _)| thrown),
        period: session.game().period(),
        trick: session.game().trick(),
    };
    let mut views = session.views();
    views.public.set_series(&series.0);
    commands.insert_resource(GameViews { views, id: file.id().clone() });
}
