//! An event: its guests and standings, the lobby and the big screen. The desktop adds phones and a projector.

pub mod big_screen;
pub mod levels;
pub mod lobby;
#[cfg(not(target_family = "wasm"))]
pub mod phones;
pub mod quiz;
#[cfg(not(target_family = "wasm"))]
pub mod second_window;
pub mod show_patterns;
pub mod switches;
#[cfg(test)]
pub mod tests;

use crate::features::game::requests::GameRequest;
use crate::features::game::status::{EventStatus, GameStatus};
use crate::features::lessons::SharedLessons;
use crate::features::video::VideoSystems;
use crate::shell;
use crate::shell::navigation::{Navigation, ScreenHistory};
use crate::shell::resume;
use crate::shell::resume::ResumeStep;
use crate::shell::stored;
use std::net::SocketAddr;
use switches::SwitchChange;

use crate::evening::{
    BigScreenPlace, EncryptionObstacle, Evening, EveningChange, GuestNumber, GuestRole, Invitation, Timestamp,
};
use crate::features::game::TableSystems;
use switches::EventSwitches;

use crate::features::game::opening::SavedGames;
use crate::features::game::views::{GameUpdate, GameViews};

use crate::shell::screen::Screen;
use crate::shell::stored::{Store, Stored};
use crate::store::Settings;
use crate::store::game_file::{GameId, GameSource, Loaded};
use bevy::prelude::*;

/// There while phones can join.
#[derive(Resource)]
pub struct PhoneAccess {
    pub invitation: Invitation,
    pub online: Vec<GuestNumber>,
    /// The phones that do not use encryption, and why.
    pub obstacles: Vec<(GuestNumber, EncryptionObstacle)>,
}

impl PhoneAccess {
    pub fn obstacle(&self, guest: GuestNumber) -> Option<EncryptionObstacle> {
        self.obstacles.iter().find(|(number, _)| *number == guest).map(|&(_, obstacle)| obstacle)
    }
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum EventSystems {
    /// The evening follows the game, and is saved.
    Follow,
    /// Phones are told last, when all that they are told is saved.
    Tell,
}

pub fn plugin(app: &mut App) {
    stored::keep::<Evening>(app);
    app.init_resource::<EventSwitches>().add_message::<SwitchChange>();
    app.add_plugins((quiz::plugin, levels::plugin, lobby::plugin, big_screen::plugin, show_patterns::plugin));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins((phones::plugin, second_window::plugin));
    let note = |switches: Res<EventSwitches>| if switches.phones { switches.listen_on } else { None };
    resume::keep(app, "phones", ResumeStep::Games, note, serve_phones_again);
    app.configure_sets(
        Update,
        (EventSystems::Follow, EventSystems::Tell).chain().after(TableSystems::Present).after(VideoSystems),
    );
    app.add_systems(PostStartup, count_the_games_again);
    app.add_systems(Update, follow_the_organiser.before(TableSystems::Collect));
    app.add_systems(
        Update,
        (follow_the_game, give_figures, remember_big_screen, stored::sync::<Evening>)
            .chain()
            .in_set(EventSystems::Follow),
    );
    app.add_systems(Update, describe_event.after(EventSystems::Tell));
}

fn serve_phones_again(world: &mut World, address: Option<SocketAddr>) {
    if address.is_some() {
        let mut switches = world.resource_mut::<EventSwitches>();
        switches.phones = true;
        switches.listen_on = address;
    }
}

/// The program may have stopped after saving a game's step, and before saving what that did to the evening.
pub(super) fn count_the_games_again(mut evening: ResMut<Stored<Evening>>, games: SavedGames) {
    evening.results.let_time_pass(Timestamp::now());
    for name in evening.results.current_games() {
        if let Ok(Loaded { session, damaged_at: None }) = games.load(&GameId::with_stem(&name)) {
            evening.follow(&name, &session.public_view(), &[]);
        }
    }
}

pub(super) fn follow_the_organiser(
    (mut changes, mut switches): (MessageReader<EveningChange>, MessageReader<SwitchChange>),
    mut evening: ResMut<Stored<Evening>>,
    mut controls: ResMut<EventSwitches>,
    game: Option<Res<GameViews>>,
) {
    let running = game.as_ref().map(|game| &game.views.public.table).filter(|table| table.winners().is_none());
    for change in changes.read() {
        evening.apply(change.clone(), running);
        if let Some(game) = game.as_ref().filter(|_| running.is_some()) {
            // The game on the table goes on into the new evening.
            if *change == EveningChange::BeginAnew {
                evening.results.enrol(game.id.stem(), Timestamp::now());
            }
            evening.follow(game.id.stem(), &game.views.public, &[]);
        }
    }
    for change in switches.read() {
        match change {
            SwitchChange::Switch(switches) => *controls = switches.clone(),
            SwitchChange::CloseSecondWindow => controls.second_window = false,
        }
    }
}

fn follow_the_game(
    mut happened: MessageReader<GameUpdate>,
    game: If<Res<GameViews>>,
    mut evening: ResMut<Stored<Evening>>,
    controls: Res<EventSwitches>,
) {
    let (name, view) = (game.id.stem(), &game.views.public);
    let (is_running, is_on_show) = (view.table.winners().is_none(), controls.phones || controls.has_big_screen());
    // Only on a change here, or two copies that host would take turns at overwriting it.
    if is_on_show && (game.is_changed() || controls.is_changed()) {
        evening.playing = view.table.has_more_to_play().then(|| game.id.name());
        evening.laptop_is_public = controls.laptop_is_public;
    }
    for news in happened.read() {
        match news {
            // An old game that is taken up in private is not this evening's.
            GameUpdate::Opened | GameUpdate::Step(_) if is_running && (view.version == 0 || is_on_show) => {
                evening.results.enrol(name, Timestamp::now())
            }
            GameUpdate::Moved(from) => evening.move_game(from.stem(), name),
            _ => {}
        }
        evening.follow(name, view, if let GameUpdate::Step(events) = news { events } else { &[] });
    }
}

fn give_figures(game: If<Res<GameViews>>, mut settings: ResMut<Stored<Settings>>) {
    if game.is_changed() {
        settings.cast.welcome(&game.views.public.table);
    }
}

fn remember_big_screen(
    mut evening: ResMut<Stored<Evening>>,
    controls: Res<EventSwitches>,
    mut last: Local<Option<BigScreenPlace>>,
) {
    let EventSwitches { second_window, ref monitor, show_only, .. } = *controls;
    let place = controls.has_big_screen().then(|| BigScreenPlace {
        second_window,
        monitor: monitor.clone(),
        show_only,
        seen: Timestamp::now(),
    });
    if *last != place {
        (evening.big_screen, *last) = (place.clone(), place);
    }
}

/// After a restart on the same evening, with its game.
#[allow(dead_code, reason = "a browser has it in the tab's history")]
pub fn reopen_big_screen(world: &mut World) {
    let evening = Evening::clone(world.resource::<Stored<Evening>>());
    let Some(BigScreenPlace { second_window, monitor, show_only, .. }) =
        evening.big_screen.filter(|place| place.seen.is_tonight(Timestamp::now()))
    else {
        return;
    };
    let mut controls = world.resource_mut::<EventSwitches>();
    *controls = EventSwitches {
        second_window,
        monitor,
        show_only,
        laptop_is_public: evening.laptop_is_public,
        ..controls.clone()
    };
    let playing = evening.playing.as_deref().map(GameId::named).filter(|id| id.exists(&**world.resource::<Store>()));
    playing.into_iter().for_each(|id| shell::send(world, GameRequest::Resume(id)));
    if !second_window {
        shell::send(world, Navigation::Go(Screen::BigScreen));
    }
}

/// Tells the game and the lessons what they must know of the event.
fn describe_event(
    mut status: ResMut<GameStatus>,
    mut lessons: ResMut<SharedLessons>,
    evening: Res<Stored<Evening>>,
    access: Option<Res<PhoneAccess>>,
    switches: Res<EventSwitches>,
    history: Res<ScreenHistory>,
) {
    lessons.phones_can_join = access.is_some();
    let has_an_audience = match history.current() {
        Screen::BigScreen => true,
        Screen::Lobby => switches.second_window,
        _ => false,
    };
    let mut event = EventStatus {
        people: evening.known_people(None),
        laptop_is_public: switches.laptop_is_public,
        is_on_big_screen: switches.has_big_screen() && !switches.show_only,
        is_followed_elsewhere: has_an_audience && !switches.show_only && lessons.pinned.is_empty(),
        ..EventStatus::default()
    };
    if let Some(access) = access {
        event.waiting = evening.guests.with_role(GuestRole::Waiting).count();
        for guest in evening.guests.with_role(GuestRole::Player) {
            let player = guest.player();
            if !guest.may_play_unencrypted && access.obstacle(guest.number).is_some() {
                event.on_laptop.push(player.identity());
            } else if !access.online.contains(&guest.number) {
                event.away.push(player.identity());
            }
            event.phone_players.push(player);
        }
    }
    status.event = event;
}
