//! Running the phones' server: their calls become plays, and the views become their room.

pub mod suspense;
#[cfg(test)]
pub mod tests;

use super::lobby::Hardware;
use super::quiz::OpenQuiz;
use super::switches::EventSwitches;
use super::{EventSystems, PhoneAccess};
use crate::disk::recordings::RecordingFolder;
use crate::evening::{Evening, Invitation, Token, USUAL_PORT};
use crate::features::game::requests::{GameRequest, TableRequest};
use crate::features::game::status::GameStatus;
use crate::features::game::views::GameUpdate;
use crate::rummy::game::{Notes, Slot};
use crate::store::Notebook;

use crate::features::game::TableSystems;
use crate::features::game::referee::Ruling;
use crate::features::game::requests::Play;
use crate::features::game::views::GameViews;
use crate::features::lessons::SharedLessons;
use crate::phones::{self, Call, Denial, OpenGame, Reply, Room, Server, Settled};
use crate::rummy::game::Count;
use crate::shell::notices::Notice;
use crate::shell::notices::Notices;
use crate::shell::preferences::Preferences;
use crate::shell::screen::CurrentScreen;
use crate::shell::screen::Screen;
use crate::shell::stored::{Store, Stored};
use crate::store::Settings;
use crate::store::game_file::GameId;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use std::io::Write;
use std::net::SocketAddr;
use std::time::Duration;
use suspense::{Suspense, follow_the_reveal};

/// There while phones are switched on.
#[derive(Resource)]
struct Serving {
    server: Server,
    asked_for: SocketAddr,
    /// Where phones find it, which differs if it listens on every network.
    shown: SocketAddr,
    /// This frame's calls, by ticket. A play counts as stale until the referee has ruled.
    answers: Vec<(Reply, Result<Option<Token>, Denial>)>,
}

/// The folder in which the clips go that phones send. The platform provides it.
#[derive(Resource, Clone)]
pub struct SharedRecordingFolder(pub RecordingFolder);

/// The open game's drafts as the laptop has last changed them, so that a phone can tell those from its own.
#[derive(Resource, Default)]
struct LaptopDrafts(Notes);

pub fn plugin(app: &mut App) {
    app.init_resource::<Suspense>().init_resource::<LaptopDrafts>().add_plugins(list_networks);
    app.add_systems(Update, (resume, take_calls).chain().in_set(TableSystems::Collect));
    app.add_systems(Update, switch.after(TableSystems::Present).before(EventSystems::Follow));
    app.add_systems(
        Update,
        (follow_the_reveal, note_laptop_drafts, publish, reply, describe).chain().in_set(EventSystems::Tell),
    );
}

fn list_networks(app: &mut App) {
    // A hotspot is often switched on only now.
    let look = |mut hardware: ResMut<Hardware>| hardware.networks = phones::networks();
    app.add_systems(OnEnter(CurrentScreen(Screen::Lobby)), look);
    app.add_systems(
        Update,
        look.run_if(in_state(CurrentScreen(Screen::Lobby)).and_then(on_real_timer(Duration::from_secs(2)))),
    );
}

/// For `host`: switches the phones on, and prints each address at which they can join.
pub fn host(app: &mut App, listen_on: SocketAddr, json: bool) {
    app.insert_resource(EventSwitches { phones: true, listen_on: Some(listen_on), ..default() });
    app.add_systems(Last, move |reception: If<Res<PhoneAccess>>, mut printed: Local<Option<Invitation>>| {
        if printed.as_ref() != Some(&reception.invitation) {
            let url = printed.insert(reception.invitation.clone()).url();
            // The lobby shows it too, so a closed pipe does not matter.
            let _ =
                writeln!(std::io::stdout(), "{}", if json { serde_json::json!({"url": url}).to_string() } else { url });
        }
    });
}

fn describe(mut commands: Commands, serving: Option<Res<Serving>>, evening: Res<Stored<Evening>>) {
    let Some(serving) = serving else { return commands.remove_resource::<PhoneAccess>() };
    let invitation = Invitation { address: serving.shown, code: evening.guests.code().to_owned() };
    commands.insert_resource(PhoneAccess {
        invitation,
        online: serving.server.online(),
        obstacles: serving.server.obstacles(),
    });
}

#[derive(SystemParam)]
struct Sources<'w> {
    evening: Res<'w, Stored<Evening>>,
    game: Option<Res<'w, GameViews>>,
    status: Res<'w, GameStatus>,
    notebook: Res<'w, Stored<Notebook>>,
    laptop_drafts: Res<'w, LaptopDrafts>,
    quiz: Res<'w, OpenQuiz>,
    settings: Res<'w, Stored<Settings>>,
    offer: Res<'w, SharedLessons>,
    suspense: Res<'w, Suspense>,
    takes: Option<Res<'w, SharedRecordingFolder>>,
}

impl Sources<'_> {
    fn room(&self) -> Room {
        let game = self.game.as_ref().map(|game| OpenGame {
            name: game.id.stem().to_owned(),
            public: game.views.public.clone(),
            seats: game.views.seats.clone(),
            count: self.status.count,
            notes: self.notebook.of(&game.id),
            laptop_drafts: self.laptop_drafts.0.clone(),
        });
        let mut room =
            Room::new(Evening::clone(&self.evening), game).with_show(self.quiz.0.clone(), self.settings.cast.clone());
        room.takes = self.takes.as_ref().map(|takes| takes.0.clone());
        room.is_revealing = self.suspense.lasts();
        room.lessons = self.offer.offered.clone();
        room
    }
}

/// After a restart, the phones' game is opened again before they are let in.
fn resume(
    mut controls: ResMut<EventSwitches>,
    serving: Option<Res<Serving>>,
    game: Option<Res<GameViews>>,
    evening: Res<Stored<Evening>>,
    store: Res<Store>,
    mut requests: MessageWriter<GameRequest>,
) {
    if controls.phones && serving.is_none() && game.is_none() {
        let playing = evening.playing.as_deref().map(GameId::named).filter(|id| id.exists(&**store));
        controls.laptop_is_public |= playing.is_some() && evening.laptop_is_public;
        requests.write_batch(playing.map(GameRequest::Resume));
    }
}

fn switch(
    mut commands: Commands,
    mut controls: ResMut<EventSwitches>,
    serving: Option<Res<Serving>>,
    sources: Sources,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    match serving {
        // The old server goes a frame before the new one comes, which may want its port.
        Some(serving) if !controls.phones || controls.listen_on != Some(serving.asked_for) => {
            return commands.remove_resource::<Serving>();
        }
        None if controls.phones => {}
        _ => return,
    }
    let evening = &sources.evening;
    let asked_for =
        controls.listen_on.unwrap_or_else(|| SocketAddr::new(phones::likeliest(evening.network), USUAL_PORT));
    let event_loop = event_loop.map(|event_loop| (**event_loop).clone());
    let wake = move || event_loop.iter().for_each(|event_loop| _ = event_loop.send_event(WinitUserEvent::WakeUp));
    match Server::start(asked_for, sources.room(), wake) {
        Ok(server) => {
            let mut shown = server.address();
            if shown.ip().is_unspecified() {
                shown.set_ip(phones::likeliest(evening.network));
            }
            controls.listen_on = Some(asked_for);
            commands.insert_resource(Serving { server, asked_for, shown, answers: Vec::new() });
        }
        Err(error) => {
            (controls.phones, controls.listen_on) = (false, None);
            notices.post(Notice::Trouble(phones::cannot_listen(preferences.lang(), asked_for, &error)));
        }
    }
}

fn take_calls(
    mut serving: If<ResMut<Serving>>,
    mut evening: ResMut<Stored<Evening>>,
    (mut quiz, mut settings): (ResMut<OpenQuiz>, ResMut<Stored<Settings>>),
    game: Option<Res<GameViews>>,
    mut plays: MessageWriter<Play>,
    mut notebook: ResMut<Stored<Notebook>>,
) {
    while let Some(Call { request, reply }) = serving.server.next_call() {
        let open = game.as_ref().map(|game| (game.id.stem(), &game.views.public));
        let answer =
            request.settle(&mut evening, (quiz.0.as_mut(), &mut settings.cast), open).and_then(
                |settled| match settled {
                    Settled::Done(token) => Ok(token),
                    Settled::KeepDraft(slot, draft) => {
                        if let Some(game) = &game {
                            notebook.change(&game.id, |notes| notes.set_draft(slot, draft));
                        }
                        Ok(None)
                    }
                    Settled::Play(entry, version) => {
                        plays.write(Play { entry, version, ticket: Some(serving.answers.len()) });
                        Err(Denial::Stale)
                    }
                },
            );
        serving.answers.push((reply, answer));
    }
}

fn note_laptop_drafts(
    mut requests: MessageReader<TableRequest>,
    mut updates: MessageReader<GameUpdate>,
    mut drafts: ResMut<LaptopDrafts>,
) {
    if updates.read().filter(|&update| *update == GameUpdate::Opened).count() > 0 {
        drafts.0 = Notes::default();
    }
    for request in requests.read() {
        if let TableRequest::KeepDraft(slot @ (Slot::NextLay(..) | Slot::Shown(_)), draft) = request {
            drafts.0.set_draft(*slot, draft.clone());
        }
    }
}

fn publish(serving: If<Res<Serving>>, sources: Sources, mut told: Local<(Count, bool)>) {
    let has_moved = sources.game.as_ref().is_some_and(|game| game.is_changed()) || sources.laptop_drafts.is_changed();
    let now = (sources.status.count, sources.game.is_some());
    let has_counted_or_closed = std::mem::replace(&mut *told, now) != now;
    let room = serving.server.room();
    let is_same_show = room.quiz == sources.quiz.0
        && room.cast == sources.settings.cast
        && room.lessons == sources.offer.offered
        && room.is_revealing == sources.suspense.lasts();
    if has_moved || has_counted_or_closed || !is_same_show || room.evening != **sources.evening {
        serving.server.publish(sources.room());
    }
}

fn reply(mut serving: If<ResMut<Serving>>, mut rulings: MessageReader<Ruling>) {
    for Ruling { ticket, outcome } in rulings.read() {
        if let (Some((_, answer)), Some(outcome)) = (serving.answers.get_mut(*ticket), outcome) {
            *answer = outcome.clone().map(|()| None).map_err(Denial::Refused);
        }
    }
    for (reply, answer) in serving.answers.drain(..) {
        // The phone may have given up.
        let _ = reply.send(answer);
    }
}
