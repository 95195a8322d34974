//! The systems that apply entries to the game, save it and publish its views.

use super::GameSystems;
use super::current_game::{CurrentGame, SessionLength, UnsavedGames};
use super::opening::{SavedGames, close_deleted_games, open_games};
use super::requests::{Play, TableRequest};
use super::views::{GameUpdate, GameViews, HiddenPerformance};
use crate::rummy::game::{Match, Refusal};
use crate::shell::next_frame::NextFrame;
use crate::shell::stored::{ReloadStorage, Saving};
use crate::store::game_file::matches;
use crate::text::tr;
use bevy::prelude::*;

/// The match that the open game belongs to, with the present results of its other games.
#[derive(Resource, Default)]
pub(super) struct CurrentMatch(Option<Match>);

/// The referee's answer to a phone's [`Play`].
#[derive(Message, Clone, Debug, PartialEq)]
pub struct PlayOutcome {
    pub ticket: usize,
    /// The outcome is None if the play was stale.
    pub outcome: Option<Result<(), Refusal>>,
}

pub fn plugin(app: &mut App) {
    app.add_message::<GameUpdate>()
        .add_message::<PlayOutcome>()
        .init_resource::<HiddenPerformance>()
        .init_resource::<UnsavedGames>();
    app.add_systems(Update, request_redraw.in_set(GameSystems::Present));
    app.init_resource::<CurrentMatch>().add_systems(
        Update,
        (
            collect_plays.in_set(GameSystems::Collect),
            (
                open_games,
                close_deleted_games,
                load_newer_steps,
                apply_plays.run_if(resource_exists::<CurrentGame>),
            )
                .chain()
                .in_set(GameSystems::Referee),
            save_games.in_set(GameSystems::Record),
            (look_up_match, publish_views)
                .chain()
                .in_set(GameSystems::Publish)
                .run_if(resource_exists::<CurrentGame>),
        ),
    );
}

fn request_redraw(mut updates: MessageReader<GameUpdate>, mut next_frame: ResMut<NextFrame>) {
    if updates.read().count() > 0 {
        next_frame.has_activity = true;
    }
}

fn collect_plays(mut requests: MessageReader<TableRequest>, mut plays: MessageWriter<Play>) {
    for request in requests.read() {
        if let TableRequest::Play(entry, version) = request {
            plays.write(Play::new(entry.clone(), *version));
        }
    }
}

/// Load the steps that another browser tab has added to the open game's file.
fn load_newer_steps(
    mut reloads: MessageReader<ReloadStorage>,
    current: Option<ResMut<CurrentGame>>,
) {
    if reloads.read().count() == 0 {
        return;
    }
    let Some(mut current) = current else { return };
    let CurrentGame {
        session,
        file,
        store,
        ..
    } = &mut *current;
    if let Some(newer) = file.catch_up(&**store, session) {
        *session = newer;
    }
}

fn apply_plays(
    mut plays: MessageReader<Play>,
    mut current: ResMut<CurrentGame>,
    mut rulings: MessageWriter<PlayOutcome>,
) {
    for Play {
        entry,
        version,
        ticket,
    } in plays.read()
    {
        let is_fresh = current.session.is_fresh(entry, *version);
        let outcome = if is_fresh {
            Some(current.session.enter(entry.clone()))
        } else {
            None
        };
        if let Some(ticket) = *ticket {
            // Only the phone is told why its play is refused, as that could give away its lay.
            rulings.write(PlayOutcome { ticket, outcome });
        } else if let Some(Err(refusal)) = outcome {
            current.refusal = Some(refusal);
        }
    }
}

/// Save every game that has unsaved steps. If the storage fails, the game goes on, and saving is
/// tried again with each new entry and at regular intervals.
fn save_games(
    mut current: Option<ResMut<CurrentGame>>,
    mut unsaved: ResMut<UnsavedGames>,
    mut saving: Saving,
) {
    let lang = saving.preferences.lang();
    for game in current.as_deref_mut().into_iter().chain(&mut unsaved.0) {
        let CurrentGame {
            session,
            file,
            store,
            save_failure,
            published,
            ..
        } = game;
        let has_new_entries =
            published.is_none_or(|length| length.entries < session.entries().len());
        if file.is_behind(session)
            && store.may_write_now()
            && (saving.is_due(save_failure) || has_new_entries)
        {
            let path = store.place_of(&file.id().name());
            let saved = file.save(&**store, session);
            let saved = saved
                .map_err(|error| tr!(lang, "save-failed", file = path, cause = error.to_string()));
            saving.record_outcome(save_failure, file.id().file_name(), saved);
        }
    }
    unsaved.0.retain(CurrentGame::has_unsaved_steps);
}

/// Read the other games of the match when a game is opened or the storage is reloaded. That is
/// enough, because they only change by being opened, by being deleted, or in another running copy
/// of the program.
fn look_up_match(
    current: Res<CurrentGame>,
    games: SavedGames,
    mut reloads: MessageReader<ReloadStorage>,
    mut current_match: ResMut<CurrentMatch>,
) {
    if reloads.read().count() > 0 || current.published.is_none() {
        let match_games = matches::games_of_match(&games, current.id(), &current.session);
        let this_game = match_games
            .into_iter()
            .find(|game| game.id == *current.id());
        current_match.0 = this_game.and_then(|game| game.table.series);
    }
}

/// Bring [`GameViews`] and [`HiddenPerformance`] up to date, and announce each change of the game
/// with a [`GameUpdate`].
pub(super) fn publish_views(
    mut commands: Commands,
    mut current: ResMut<CurrentGame>,
    mut hidden: ResMut<HiddenPerformance>,
    mut updates: MessageWriter<GameUpdate>,
    shown: Option<ResMut<GameViews>>,
    current_match: Res<CurrentMatch>,
) {
    let CurrentGame {
        session,
        file,
        published,
        refusal,
        copy_of,
        ..
    } = &mut *current;
    if let Some(original) = copy_of.take() {
        updates.write(GameUpdate::Moved(original));
    }

    // The match, the file and the refusal can change without a new step.
    let refusal = refusal.take();
    if let Some(mut shown) = shown {
        if shown.views.public.table.series != current_match.0 {
            shown.views.public.set_match(&current_match.0);
        }
        // Saving may have moved the game to a new file.
        if published.is_some() && shown.id != *file.id() {
            let old_id = std::mem::replace(&mut shown.id, file.id().clone());
            updates.write(GameUpdate::Moved(old_id));
        }
        if refusal.is_some() {
            shown.views.refusal = refusal;
        }
    }

    let length = SessionLength {
        entries: session.entries().len(),
        events: session.log().len(),
    };
    let update = match *published {
        Some(before) if before == length => return,
        Some(before) => {
            let new_events = &session.log()[before.events..];
            GameUpdate::Step(new_events.iter().map(|(_, event)| event.clone()).collect())
        }
        None => GameUpdate::Opened,
    };
    *published = Some(length);
    updates.write(update);
    let (thrown, variation) = session.game().performance().unzip();
    *hidden = HiddenPerformance {
        thrown,
        variation: variation.unwrap_or_default(),
        period: session.game().period(),
        trick: session.game().trick(),
    };
    let mut views = session.views();
    views.public.set_match(&current_match.0);
    commands.insert_resource(GameViews {
        views,
        id: file.id().clone(),
    });
}
