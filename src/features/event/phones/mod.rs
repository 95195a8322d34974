//! Running the phones' server. The phones' calls become plays and changes to the evening, and the
//! app's state is published to them as a [`Room`].

mod reveal_timer;
#[cfg(test)]
mod tests;

use super::lobby::Hardware;
use super::quiz::OpenQuiz;
use super::switches::EventSwitches;
use super::{EventSystems, PhoneAccess};
use crate::contest::{ClipFinding, Contest};
use crate::disk::recordings::RecordingFolder;
use crate::evening::{Evening, Invitation, Token, USUAL_PORT};
use crate::features::contest::{ContestRequest, ContestSystems, OpenContest};
use crate::features::game::GameSystems;
use crate::features::game::referee::PlayOutcome;
use crate::features::game::requests::{GameRequest, Play, TableRequest};
use crate::features::game::status::GameStatus;
use crate::features::game::views::{GameUpdate, GameViews};
use crate::features::lessons::SharedLessons;
use crate::features::tournament::WallClock;
use crate::phones::{
    self, Denial, OpenGame, PendingRequest, ReplySender, RequestOutcome, Room, Server,
};
use crate::rummy::game::{Count, DraftSlot, Notes};
use crate::shell::notices::{Notice, Notices};
use crate::shell::preferences::Preferences;
use crate::shell::screen::{CurrentScreen, Screen};
use crate::shell::stored::{Store, Stored};
use crate::store::game_file::GameId;
use crate::store::{Notebook, Settings};
use crate::tournament::{Tournament, TournamentChange};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use reveal_timer::{RevealTimer, update_reveal_timer};
use std::io::Write;
use std::net::SocketAddr;
use std::time::Duration;

/// How often the lobby lists the networks again. A hotspot is often switched on only while the
/// lobby is open.
const NETWORK_REFRESH_INTERVAL: Duration = Duration::from_secs(2);

/// The phones' server. The resource exists only while phones are switched on.
#[derive(Resource)]
struct RunningServer {
    server: Server,
    /// The address that the server was asked to listen on.
    requested_address: SocketAddr,
    /// The address at which phones find the server. It names one network even if the server listens
    /// on all of them.
    public_address: SocketAddr,
    /// The answers to this frame's calls, indexed by ticket. A play counts as stale until the
    /// referee has ruled on it.
    answers: Vec<(ReplySender, Result<Option<Token>, Denial>)>,
}

/// The folder for the clips that phones send. The platform provides it.
#[derive(Resource, Clone)]
pub struct SharedRecordingFolder(pub RecordingFolder);

/// The open game's drafts as the laptop has last changed them, so that a phone can tell the
/// laptop's changes from its own.
#[derive(Resource, Default)]
struct LaptopDrafts(Notes);

pub fn plugin(app: &mut App) {
    app.init_resource::<RevealTimer>()
        .init_resource::<LaptopDrafts>();
    app.add_systems(OnEnter(CurrentScreen(Screen::Lobby)), list_networks);
    app.add_systems(
        Update,
        list_networks.run_if(
            in_state(CurrentScreen(Screen::Lobby))
                .and_then(on_real_timer(NETWORK_REFRESH_INTERVAL)),
        ),
    );
    app.add_systems(
        Update,
        (resume_game, receive_calls)
            .chain()
            .in_set(GameSystems::Collect),
    );
    app.add_systems(
        Update,
        start_or_stop_server
            .after(GameSystems::Present)
            .before(EventSystems::UpdateEvening),
    );
    app.add_systems(
        Update,
        (
            update_reveal_timer,
            update_laptop_drafts,
            publish_room,
            send_answers,
            update_phone_access,
        )
            .chain()
            .after(ContestSystems)
            .in_set(EventSystems::UpdatePhones),
    );
}

fn list_networks(mut hardware: ResMut<Hardware>) {
    hardware.networks = phones::networks();
}

/// Set up the `host` command: switch the phones on, and print each address at which they can join.
pub fn host(app: &mut App, listen_on: SocketAddr, json: bool) {
    app.insert_resource(EventSwitches {
        phones: true,
        listen_on: Some(listen_on),
        ..default()
    });
    app.add_systems(
        Last,
        move |access: If<Res<PhoneAccess>>, mut printed: Local<Option<Invitation>>| {
            if printed.as_ref() != Some(&access.invitation) {
                print_invitation(&access.invitation, json);
                *printed = Some(access.invitation.clone());
            }
        },
    );
}

fn print_invitation(invitation: &Invitation, json: bool) {
    let url = invitation.url();
    let line = if json {
        serde_json::json!({"url": url}).to_string()
    } else {
        url
    };
    // The lobby shows the address too, so a closed pipe does not matter.
    let _ = writeln!(std::io::stdout(), "{line}");
}

fn update_phone_access(
    mut commands: Commands,
    running: Option<Res<RunningServer>>,
    evening: Res<Stored<Evening>>,
) {
    let Some(running) = running else {
        commands.remove_resource::<PhoneAccess>();
        return;
    };
    commands.insert_resource(PhoneAccess {
        invitation: Invitation {
            address: running.public_address,
            code: evening.guests.code().to_owned(),
        },
        online: running.server.online(),
        obstacles: running.server.obstacles(),
    });
}

/// The resources from which the phones' [`Room`] is made.
#[derive(SystemParam)]
struct RoomSources<'w> {
    evening: Res<'w, Stored<Evening>>,
    game: Option<Res<'w, GameViews>>,
    status: Res<'w, GameStatus>,
    notebook: Res<'w, Stored<Notebook>>,
    laptop_drafts: Res<'w, LaptopDrafts>,
    quiz: Res<'w, OpenQuiz>,
    settings: Res<'w, Stored<Settings>>,
    lessons: Res<'w, SharedLessons>,
    reveal_timer: Res<'w, RevealTimer>,
    contest: Option<Res<'w, OpenContest>>,
    recording_folder: Option<Res<'w, SharedRecordingFolder>>,
    tournament: Res<'w, Stored<Tournament>>,
    wall_clock: Res<'w, WallClock>,
}

impl RoomSources<'_> {
    fn contest(&self) -> Option<(Contest, Option<ClipFinding>)> {
        let open = self
            .contest
            .as_deref()
            .filter(|open| !open.is_in_a_replay())?;
        Some((open.contest.clone(), open.clip.clone()))
    }

    fn minutes_left(&self) -> Option<u64> {
        let (_, round) = self.tournament.current_round()?;
        Some(
            round
                .clock?
                .seconds_left(self.wall_clock.now())
                .div_ceil(60),
        )
    }

    fn room(&self) -> Room {
        let game = self.game.as_ref().map(|game| OpenGame {
            name: game.id.stem().to_owned(),
            public: game.views.public.clone(),
            seats: game.views.seats.clone(),
            count: self.status.count,
            notes: self.notebook.of(&game.id),
            laptop_drafts: self.laptop_drafts.0.clone(),
        });
        let mut room = Room::new(Evening::clone(&self.evening), game)
            .with_quiz_and_figures(self.quiz.0.clone(), self.settings.cast.clone());
        room.recording_folder = self
            .recording_folder
            .as_ref()
            .map(|folder| folder.0.clone());
        room.is_revealing = self.reveal_timer.is_running();
        room.lessons = self.lessons.offered.clone();
        room.contest = self.contest();
        room.tournament = self.tournament.clone();
        room.minutes_left = self.minutes_left();
        room
    }
}

/// After a restart, open the phones' game again before the server lets them in.
fn resume_game(
    mut switches: ResMut<EventSwitches>,
    running: Option<Res<RunningServer>>,
    game: Option<Res<GameViews>>,
    evening: Res<Stored<Evening>>,
    store: Res<Store>,
    mut requests: MessageWriter<GameRequest>,
) {
    if switches.phones && running.is_none() && game.is_none() {
        let playing = evening
            .playing
            .as_deref()
            .map(GameId::named)
            .filter(|id| id.exists(&**store));
        switches.laptop_is_public |= playing.is_some() && evening.laptop_is_public;
        if let Some(id) = playing {
            requests.write(GameRequest::Resume(id));
        }
    }
}

fn start_or_stop_server(
    mut commands: Commands,
    mut switches: ResMut<EventSwitches>,
    running: Option<Res<RunningServer>>,
    sources: RoomSources,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    if let Some(running) = running {
        // The old server stops a frame before a new one starts, which may need the same port.
        if !switches.phones || switches.listen_on != Some(running.requested_address) {
            commands.remove_resource::<RunningServer>();
        }
        return;
    }
    if !switches.phones {
        return;
    }
    let network = sources.evening.network;
    let requested_address = switches
        .listen_on
        .unwrap_or_else(|| SocketAddr::new(phones::preferred_address(network), USUAL_PORT));
    let event_loop = event_loop.map(|event_loop| (**event_loop).clone());
    let wake_app = move || {
        if let Some(event_loop) = &event_loop {
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    };
    match Server::start(requested_address, sources.room(), wake_app) {
        Ok(server) => {
            let mut public_address = server.address();
            if public_address.ip().is_unspecified() {
                public_address.set_ip(phones::preferred_address(network));
            }
            switches.listen_on = Some(requested_address);
            commands.insert_resource(RunningServer {
                server,
                requested_address,
                public_address,
                answers: Vec::new(),
            });
        }
        Err(error) => {
            switches.phones = false;
            switches.listen_on = None;
            notices.post(Notice::Error(phones::listen_error_message(
                preferences.lang(),
                requested_address,
                &error,
            )));
        }
    }
}

/// Carry out the phones' calls, and pass their plays on to the referee. [`send_answers`] answers
/// them later in the frame.
fn receive_calls(
    mut running: If<ResMut<RunningServer>>,
    mut evening: ResMut<Stored<Evening>>,
    mut quiz: ResMut<OpenQuiz>,
    mut settings: ResMut<Stored<Settings>>,
    game: Option<Res<GameViews>>,
    (mut plays, mut contests, mut tournament_changes): (
        MessageWriter<Play>,
        MessageWriter<ContestRequest>,
        MessageWriter<TournamentChange>,
    ),
    mut notebook: ResMut<Stored<Notebook>>,
) {
    while let Some(PendingRequest { request, reply }) = running.server.next_request() {
        let open_game = game
            .as_ref()
            .map(|game| (game.id.stem(), &game.views.public));
        let settled = request.settle(
            &mut evening,
            (quiz.0.as_mut(), &mut settings.cast),
            open_game,
        );
        let answer = match settled {
            Ok(RequestOutcome::Done(token)) => Ok(token),
            Ok(RequestOutcome::KeepDraft(slot, draft)) => {
                if let Some(game) = &game {
                    notebook.change(&game.id, |notes| notes.set_draft(slot, draft));
                }
                Ok(None)
            }
            Ok(RequestOutcome::Contest(contest)) => {
                contests.write(ContestRequest::Ask(contest));
                Ok(None)
            }
            Ok(RequestOutcome::Tournament(change)) => {
                tournament_changes.write(change);
                Ok(None)
            }
            Ok(RequestOutcome::Play(entry, version)) => {
                plays.write(Play {
                    entry,
                    version,
                    ticket: Some(running.answers.len()),
                });
                Err(Denial::Stale)
            }
            Err(denial) => Err(denial),
        };
        running.answers.push((reply, answer));
    }
}

fn update_laptop_drafts(
    mut requests: MessageReader<TableRequest>,
    mut updates: MessageReader<GameUpdate>,
    mut drafts: ResMut<LaptopDrafts>,
) {
    for update in updates.read() {
        if *update == GameUpdate::Opened {
            drafts.0 = Notes::default();
        }
    }
    for request in requests.read() {
        if let TableRequest::KeepDraft(
            slot @ (DraftSlot::NextLay(..) | DraftSlot::Shown(_)),
            draft,
        ) = request
        {
            drafts.0.set_draft(*slot, draft.clone());
        }
    }
}

/// Hand the server a new room if something has changed that phones show.
fn publish_room(
    running: If<Res<RunningServer>>,
    sources: RoomSources,
    mut previous_count: Local<Count>,
    mut had_game: Local<bool>,
) {
    let has_game_changed = sources.game.as_ref().is_some_and(|game| game.is_changed())
        || sources.laptop_drafts.is_changed()
        || *previous_count != sources.status.count
        || *had_game != sources.game.is_some();
    *previous_count = sources.status.count;
    *had_game = sources.game.is_some();

    let room = running.server.room();
    let has_show_changed = room.quiz != sources.quiz.0
        || room.figures != sources.settings.cast
        || room.contest != sources.contest()
        || room.tournament != **sources.tournament
        || room.minutes_left != sources.minutes_left()
        || room.lessons != sources.lessons.offered
        || room.is_revealing != sources.reveal_timer.is_running();
    if has_game_changed || has_show_changed || room.evening != **sources.evening {
        running.server.publish(sources.room());
    }
}

/// Answer this frame's calls. A play is answered with the referee's ruling.
fn send_answers(mut running: If<ResMut<RunningServer>>, mut rulings: MessageReader<PlayOutcome>) {
    for PlayOutcome { ticket, outcome } in rulings.read() {
        if let Some(outcome) = outcome
            && let Some((_, answer)) = running.answers.get_mut(*ticket)
        {
            *answer = outcome.clone().map(|()| None).map_err(Denial::Refused);
        }
    }
    for (reply, answer) in running.answers.drain(..) {
        // Sending fails if the phone has given up waiting.
        let _ = reply.send(answer);
    }
}
