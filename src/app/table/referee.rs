//! Opening a game, applying entries to it, saving it and publishing its views.

use super::{Play, TableSystems};
use crate::app::notices::Notices;
use crate::app::preferences::Preferences;
use crate::app::stored::{LookAgain, SaveFailure, Saving, Store};
use crate::rummy::game::{Event, Refusal, Session, Views};
use crate::siteswap::Numbers;
use crate::store::game_file::{self, GameFile, GameId};
use crate::text::tr;
use crate::ui::Notice;
use crate::ui::intents::{GameRequest, ShelfRequest, TableRequest};
use bevy::prelude::*;

/// The game itself, which no screen can see.
#[derive(Resource)]
pub struct Match {
    pub(super) session: Session,
    file: GameFile,
    store: Store,
    failure: Option<SaveFailure>,
    /// The entries and the events that the views hold; None before the first.
    published: Option<(usize, usize)>,
    /// Of the laptop's last entry, until it is published.
    refusal: Option<Refusal>,
}

impl Match {
    /// The whole game as it would be saved, while the storage lacks some of it.
    #[allow(dead_code, reason = "only the browser needs it")]
    pub fn unsaved(&self) -> Option<String> {
        self.file.is_behind(&self.session).then(|| game_file::to_text(&self.session))
    }
}

/// A last try when the program ends.
impl Drop for Match {
    fn drop(&mut self) {
        if self.file.is_behind(&self.session) {
            let _ = self.file.save(&*self.store, &self.session);
        }
    }
}

/// Games that were left for another before they could be saved.
#[derive(Resource, Default)]
struct LeftUnsaved(Vec<Match>);

#[derive(Resource)]
pub struct Published {
    pub views: Views,
    pub id: GameId,
}

/// The hidden lay, for computer players to look at and for counting its throws.
#[derive(Resource, Default)]
pub(super) struct InTheAir {
    pub thrown: Option<Numbers>,
    pub period: Option<usize>,
    pub trick: Option<crate::siteswap::Trick>,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Happened {
    Opened,
    Step(Vec<Event>),
    /// To a new file, from this one.
    Moved(GameId),
}

#[derive(Message, Clone, Debug, PartialEq)]
pub struct Ruling {
    pub ticket: usize,
    /// None if the play was stale.
    pub outcome: Option<Result<(), Refusal>>,
}

pub fn plugin(app: &mut App) {
    app.add_message::<Happened>().add_message::<Ruling>().init_resource::<InTheAir>().init_resource::<LeftUnsaved>();
    app.add_systems(
        Update,
        (
            collect_requests.in_set(TableSystems::Collect),
            (open, close_deleted, catch_up, referee.run_if(resource_exists::<Match>))
                .chain()
                .in_set(TableSystems::Referee),
            record.in_set(TableSystems::Record),
            publish.in_set(TableSystems::Publish).run_if(resource_exists::<Match>),
        ),
    );
}

fn collect_requests(mut requests: MessageReader<TableRequest>, mut plays: MessageWriter<Play>) {
    for request in requests.read() {
        if let TableRequest::Play(entry, version) = request {
            plays.write(Play::new(entry.clone(), *version));
        }
    }
}

fn open(
    mut commands: Commands,
    mut requests: MessageReader<GameRequest>,
    mut current: Option<ResMut<Match>>,
    (store, preferences): (Res<Store>, Res<Preferences>),
    mut notices: ResMut<Notices>,
) {
    for request in requests.read() {
        let stored = match request {
            GameRequest::Start(_) => None,
            GameRequest::Resume(id) => Some(id.clone()),
            GameRequest::Adopt(session) => game_file::import(&**store, session).ok(),
        };
        // We hold that file's lock ourselves.
        if let Some(current) = current.as_mut().filter(|current| Some(current.file.id()) == stored.as_ref()) {
            current.published = None;
            continue;
        }
        let opened = match (request, stored) {
            (_, Some(id)) => GameFile::resume(&**store, &id)
                .map(|(file, loaded)| (loaded.session, file))
                .map_err(|why| preferences.lang().unusable(&why)),
            (GameRequest::Start(setup), _) => Session::new(setup.clone())
                .map(|session| (session, GameFile::default()))
                .map_err(|error| error.to_string()),
            (GameRequest::Adopt(session), _) => Ok((Session::clone(session), GameFile::default())),
            (GameRequest::Resume(_), None) => continue,
        };
        match opened {
            Ok((session, file)) => {
                let next = Match { session, file, store: store.clone(), failure: None, published: None, refusal: None };
                commands.queue(|world: &mut World| {
                    let left = world.remove_resource::<Match>().filter(|left| left.file.is_behind(&left.session));
                    world.resource_mut::<LeftUnsaved>().0.extend(left);
                    world.insert_resource(next);
                });
            }
            Err(message) => notices.post(Notice::Trouble(message)),
        }
    }
}

/// So that its file is free to be deleted.
fn close_deleted(mut commands: Commands, mut requests: MessageReader<ShelfRequest>, current: Option<Res<Match>>) {
    let deletion = current.map(|current| ShelfRequest::Delete(current.file.id().clone()));
    if requests.read().filter(|&request| Some(request) == deletion.as_ref()).count() > 0 {
        commands.remove_resource::<Match>();
        commands.remove_resource::<Published>();
    }
}

/// With the steps that were made in another tab.
fn catch_up(mut again: MessageReader<LookAgain>, current: Option<ResMut<Match>>) {
    let (true, Some(mut current)) = (again.read().count() > 0, current) else { return };
    let Match { session, file, store, .. } = &mut *current;
    if let Some(later) = file.catch_up(&**store, session) {
        *session = later;
    }
}

fn referee(mut plays: MessageReader<Play>, mut current: ResMut<Match>, mut rulings: MessageWriter<Ruling>) {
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
fn record(mut current: Option<ResMut<Match>>, mut left: ResMut<LeftUnsaved>, mut saving: Saving) {
    let lang = saving.preferences.lang();
    for Match { session, file, store, failure, published, .. } in current.as_deref_mut().into_iter().chain(&mut left.0)
    {
        let has_news = published.is_none_or(|(entries, _)| entries < session.entries().len());
        if file.is_behind(session) && (saving.is_due(failure) || has_news) {
            let place = store.place_of(&file.id().name());
            let saved = file.save(&**store, session);
            let saved = saved.map_err(|error| tr!(lang, "save-failed", file = place, cause = error.to_string()));
            saving.note(failure, file.id().file_name(), saved);
        }
    }
    left.0.retain(|left| left.file.is_behind(&left.session));
}

pub(super) fn publish(
    mut commands: Commands,
    mut current: ResMut<Match>,
    mut in_the_air: ResMut<InTheAir>,
    mut happened: MessageWriter<Happened>,
    mut shown: Option<ResMut<Published>>,
) {
    let Match { session, file, published, refusal, .. } = &mut *current;
    // Saving may have moved the game to a new file.
    if let Some(shown) = shown.as_mut().filter(|shown| published.is_some() && shown.id != *file.id()) {
        happened.write(Happened::Moved(std::mem::replace(&mut shown.id, file.id().clone())));
    }
    if let Some((mut shown, refusal)) = shown.zip(refusal.take()) {
        shown.views.refusal = Some(refusal);
    }
    let now = (session.entries().len(), session.log().len());
    happened.write(match published.replace(now) {
        Some(before) if before == now => return,
        Some((_, events)) => Happened::Step(session.log()[events..].iter().map(|(_, event)| event.clone()).collect()),
        None => Happened::Opened,
    });
    *in_the_air = InTheAir {
        thrown: session.game().performance().map(|(thrown, _)| thrown),
        period: session.game().period(),
        trick: session.game().trick(),
    };
    commands.insert_resource(Published { views: session.views(), id: file.id().clone() });
}
