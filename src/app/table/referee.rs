//! Opening a game, applying entries to it, saving it and publishing its views.

use super::{Play, TableSystems};
use crate::app::canvas::Wish;
use crate::app::preferences::{Notices, Preferences};
use crate::rummy::game::{Event, Refusal, Session, Views};
use crate::siteswap::{Numbers, Variation};
use crate::store::game_file::GameFile;
use crate::text::tr;
use crate::ui::{Intent, Notice};
use bevy::prelude::*;
use std::path::PathBuf;

#[derive(Resource)]
pub struct GamesFolder(pub PathBuf);

/// The game itself, which no other module can see.
#[derive(Resource)]
struct Match {
    session: Session,
    file: GameFile,
    /// When saving last failed, in seconds.
    failed_at: Option<f64>,
    /// The entries and the events that the views hold; None before the first.
    published: Option<(usize, usize)>,
}

#[derive(Resource)]
pub struct Published {
    pub views: Views,
    pub path: PathBuf,
}

impl Published {
    /// Tells this game from others, and says nothing about this computer's folders.
    pub fn name(&self) -> std::borrow::Cow<'_, str> {
        self.path.file_stem().unwrap_or_default().to_string_lossy()
    }
}

/// The pattern that computer players are looking at.
#[derive(Resource, Default)]
pub(super) struct InTheAir(pub Option<(Numbers, Variation)>);

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Happened {
    Opened,
    Step(Vec<Event>),
    Refused(Refusal),
}

#[derive(Message, Clone, Debug, PartialEq)]
pub struct Ruling {
    pub ticket: usize,
    /// None if the play was stale.
    pub outcome: Option<Result<(), Refusal>>,
}

impl Happened {
    /// Wrong guesses and draws leave a performance as it is.
    pub(super) fn is_aside(&self) -> bool {
        let is_aside = |event: &Event| matches!(event, Event::WrongGuess(..) | Event::Drew(..) | Event::TypedLay(_));
        match self {
            Happened::Opened => false,
            Happened::Step(events) => events.iter().all(is_aside),
            Happened::Refused(_) => true,
        }
    }
}

const RETRY_SECONDS: f64 = 3.0;

pub fn plugin(app: &mut App) {
    app.add_message::<Happened>().add_message::<Ruling>().init_resource::<InTheAir>();
    app.add_systems(
        Update,
        (
            collect_wishes.in_set(TableSystems::Collect),
            (open, referee.run_if(resource_exists::<Match>)).chain().in_set(TableSystems::Referee),
            (record.in_set(TableSystems::Record), publish.in_set(TableSystems::Publish))
                .run_if(resource_exists::<Match>),
        ),
    );
}

fn collect_wishes(mut wishes: MessageReader<Wish>, mut plays: MessageWriter<Play>) {
    for Wish(intent) in wishes.read() {
        if let Intent::Play(entry, version) = intent {
            plays.write(Play::new(entry.clone(), *version));
        }
    }
}

fn open(
    mut commands: Commands,
    mut wishes: MessageReader<Wish>,
    mut current: Option<ResMut<Match>>,
    folder: Res<GamesFolder>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let lang = preferences.lang();
    for Wish(intent) in wishes.read() {
        let opened = match (intent, &mut current) {
            (Intent::StartGame(setup), _) => Session::new(setup.clone())
                .map(|session| (session, GameFile::new(&folder.0)))
                .map_err(|error| error.to_string()),
            // We hold that file's lock ourselves.
            (Intent::ResumeGame(path), Some(current)) if current.file.path() == path => {
                current.published = None;
                continue;
            }
            (Intent::ResumeGame(path), _) => GameFile::resume(path, &folder.0)
                .map(|(file, loaded)| (loaded.session, file))
                .map_err(|why| lang.unusable(&why)),
            _ => continue,
        };
        match opened {
            Ok((session, file)) => commands.insert_resource(Match { session, file, failed_at: None, published: None }),
            Err(message) => notices.post(Notice::Trouble(message)),
        }
    }
}

fn referee(
    mut plays: MessageReader<Play>,
    mut current: ResMut<Match>,
    mut happened: MessageWriter<Happened>,
    mut rulings: MessageWriter<Ruling>,
) {
    for Play { entry, version, ticket } in plays.read() {
        let outcome = current.session.is_fresh(entry, *version).then(|| current.session.enter(entry.clone()));
        match (*ticket, outcome) {
            // Why a phone's lay is refused is nobody else's business.
            (Some(ticket), outcome) => drop(rulings.write(Ruling { ticket, outcome })),
            (None, Some(Err(refusal))) => drop(happened.write(Happened::Refused(refusal))),
            (None, _) => {}
        }
    }
}

/// If the disk fails, the game goes on, and saving is tried again and again.
fn record(
    mut current: ResMut<Match>,
    time: Res<Time<Real>>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let (Match { session, file, failed_at, published }, now) = (&mut *current, time.elapsed_secs_f64());
    let has_news = published.is_none_or(|(entries, _)| entries < session.entries().len());
    if !file.is_behind(session) || (!has_news && failed_at.is_some_and(|failed| now < failed + RETRY_SECONDS)) {
        return;
    }
    let lang = preferences.lang();
    match (file.save(session), failed_at.take()) {
        (Ok(()), None) => {}
        (Ok(()), Some(_)) => {
            notices.0.clear();
            notices.post(Notice::Done(tr!(lang, "save-caught-up")));
        }
        (Err(error), before) => {
            *failed_at = Some(now);
            if before.is_none() {
                notices.post(Notice::Trouble(tr!(
                    lang,
                    "save-failed",
                    file = file.path().display().to_string(),
                    cause = error.to_string()
                )));
            }
        }
    }
}

fn publish(
    mut commands: Commands,
    mut current: ResMut<Match>,
    mut in_the_air: ResMut<InTheAir>,
    mut happened: MessageWriter<Happened>,
) {
    let Match { session, file, published, .. } = &mut *current;
    let now = (session.entries().len(), session.log().len());
    happened.write(match published.replace(now) {
        Some(before) if before == now => return,
        Some((_, events)) => Happened::Step(session.log()[events..].to_vec()),
        None => Happened::Opened,
    });
    in_the_air.0 = session.game().performance();
    commands.insert_resource(Published { views: session.views(), path: file.path().to_owned() });
}
