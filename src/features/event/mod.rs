//! An event: its guests and standings, the lobby and the big screen. The desktop adds phones and a
//! second window for a projector.

pub mod big_screen;
mod levels;
pub mod lobby;
#[cfg(not(target_family = "wasm"))]
pub mod phones;
mod quiz;
#[cfg(not(target_family = "wasm"))]
mod second_window;
mod show_patterns;
pub mod switches;
#[cfg(test)]
mod tests;

use crate::evening::{
    BigScreenPlace, EncryptionObstacle, Evening, EveningChange, GuestNumber, GuestRole, Invitation,
    Timestamp,
};
use crate::features::game::GameSystems;
use crate::features::game::opening::SavedGames;
use crate::features::game::requests::GameRequest;
use crate::features::game::status::{EventStatus, GameStatus};
use crate::features::game::views::{GameUpdate, GameViews};
use crate::features::lessons::SharedLessons;
use crate::features::tournament::UpdateTournament;
use crate::features::video::VideoSystems;
use crate::shell;
use crate::shell::navigation::{Navigation, ScreenHistory};
use crate::shell::resume::{self, ResumeStep};
use crate::shell::screen::Screen;
use crate::shell::stored::{self, Store, Stored};
use crate::store::Settings;
use crate::store::game_file::{GameId, GameSource, LoadedGame};
use crate::tournament::Tournament;
use bevy::prelude::*;
use std::net::SocketAddr;
use switches::{EventSwitches, SwitchChange};

/// Where phones can join, and which are connected. The resource exists only while the server runs.
#[derive(Resource)]
pub struct PhoneAccess {
    pub invitation: Invitation,
    pub online: Vec<GuestNumber>,
    /// The phones that do not use encryption, and why.
    pub obstacles: Vec<(GuestNumber, EncryptionObstacle)>,
}

impl PhoneAccess {
    /// Why this guest's phone does not use encryption, or `None` if nothing prevents it.
    pub fn obstacle(&self, guest: GuestNumber) -> Option<EncryptionObstacle> {
        self.obstacles
            .iter()
            .find(|(number, _)| *number == guest)
            .map(|&(_, obstacle)| obstacle)
    }
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum EventSystems {
    /// The evening is brought in line with the game, and is saved.
    UpdateEvening,
    /// Phones are updated last, so that everything they are sent has been saved.
    UpdatePhones,
}

pub fn plugin(app: &mut App) {
    stored::keep::<Evening>(app);
    app.init_resource::<EventSwitches>()
        .add_message::<SwitchChange>();
    app.add_plugins((
        quiz::plugin,
        levels::plugin,
        lobby::plugin,
        big_screen::plugin,
        show_patterns::plugin,
    ));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins((phones::plugin, second_window::plugin));
    resume::keep(
        app,
        "phones",
        ResumeStep::Games,
        get_server_address,
        restore_server_address,
    );
    app.configure_sets(
        Update,
        (EventSystems::UpdateEvening, EventSystems::UpdatePhones)
            .chain()
            .after(GameSystems::Present)
            .after(VideoSystems)
            .after(UpdateTournament),
    );
    app.add_systems(PostStartup, recount_saved_games);
    app.add_systems(Update, apply_organiser_changes.before(GameSystems::Collect));
    app.add_systems(
        Update,
        (
            apply_game_updates,
            assign_figures,
            remember_big_screen,
            stored::sync::<Evening>,
        )
            .chain()
            .in_set(EventSystems::UpdateEvening),
    );
    app.add_systems(
        Update,
        update_event_status.after(EventSystems::UpdatePhones),
    );
}

/// The address on which the phones' server listens, or `None` while phones are switched off.
fn get_server_address(switches: Res<EventSwitches>) -> Option<SocketAddr> {
    if switches.phones {
        switches.listen_on
    } else {
        None
    }
}

/// Switch the phones on again if they were on when the program stopped.
fn restore_server_address(world: &mut World, address: Option<SocketAddr>) {
    if address.is_some() {
        let mut switches = world.resource_mut::<EventSwitches>();
        switches.phones = true;
        switches.listen_on = address;
    }
}

/// Bring the evening in line with its saved games. The program may have stopped after saving a
/// game's step, and before saving what that did to the evening.
pub(super) fn recount_saved_games(mut evening: ResMut<Stored<Evening>>, games: SavedGames) {
    evening.results.expire_after_a_night(Timestamp::now());
    for name in evening.results.current_games() {
        if let Ok(LoadedGame {
            session,
            damaged_at: None,
        }) = games.load(&GameId::with_stem(&name))
        {
            evening.follow(&name, &session.public_view(), &[]);
        }
    }
}

/// Apply the changes that the organiser has made to the evening and to the switches.
fn apply_organiser_changes(
    mut evening_changes: MessageReader<EveningChange>,
    mut switch_changes: MessageReader<SwitchChange>,
    mut evening: ResMut<Stored<Evening>>,
    mut switches: ResMut<EventSwitches>,
    game: Option<Res<GameViews>>,
) {
    let running_game = game
        .as_ref()
        .filter(|game| game.views.public.table.winners().is_none());
    for change in evening_changes.read() {
        evening.apply(
            change.clone(),
            running_game.map(|game| &game.views.public.table),
        );
        if let Some(game) = running_game {
            // The running game counts for the new evening too.
            if *change == EveningChange::BeginAnew {
                evening.results.enrol(game.id.stem(), Timestamp::now());
            }
            evening.follow(game.id.stem(), &game.views.public, &[]);
        }
    }
    for change in switch_changes.read() {
        match change {
            SwitchChange::Switch(wanted) => *switches = wanted.clone(),
            SwitchChange::CloseSecondWindow => switches.second_window = false,
        }
    }
}

/// Bring the evening in line with the open game.
fn apply_game_updates(
    mut updates: MessageReader<GameUpdate>,
    game: If<Res<GameViews>>,
    mut evening: ResMut<Stored<Evening>>,
    switches: Res<EventSwitches>,
) {
    let name = game.id.stem();
    let view = &game.views.public;
    let is_running = view.table.winners().is_none();
    let has_audience = switches.phones || switches.has_big_screen();
    // These fields are written only after a change in this copy of the program. Otherwise two
    // copies that both host an event would take turns at overwriting them.
    if has_audience && (game.is_changed() || switches.is_changed()) {
        evening.playing = view.table.has_more_to_play().then(|| game.id.name());
        evening.laptop_is_public = switches.laptop_is_public;
    }
    for update in updates.read() {
        match update {
            // An old game that is continued in private does not count for this evening.
            GameUpdate::Opened | GameUpdate::Step(_)
                if is_running && (view.version == 0 || has_audience) =>
            {
                evening.results.enrol(name, Timestamp::now())
            }
            GameUpdate::Moved(from) => evening.move_game(from.stem(), name),
            _ => {}
        }
        let events = if let GameUpdate::Step(events) = update {
            &events[..]
        } else {
            &[]
        };
        evening.follow(name, view, events);
    }
}

/// Give a figure to each player who has none yet.
fn assign_figures(game: If<Res<GameViews>>, mut settings: ResMut<Stored<Settings>>) {
    if game.is_changed() {
        settings
            .cast
            .assign_to_newcomers(game.views.public.table.identities());
    }
}

/// Note in the evening where the big screen is open, for [`reopen_big_screen`].
fn remember_big_screen(
    mut evening: ResMut<Stored<Evening>>,
    switches: Res<EventSwitches>,
    mut previous: Local<Option<BigScreenPlace>>,
) {
    let place = switches.has_big_screen().then(|| BigScreenPlace {
        second_window: switches.second_window,
        monitor: switches.monitor.clone(),
        show_only: switches.show_only,
        seen: Timestamp::now(),
    });
    if *previous != place {
        evening.big_screen = place.clone();
        *previous = place;
    }
}

/// Open the big screen and its game again, if the program is restarted on the same evening.
#[allow(
    dead_code,
    reason = "a browser restores the big screen from the tab's history"
)]
pub fn reopen_big_screen(world: &mut World) {
    let evening = Evening::clone(world.resource::<Stored<Evening>>());
    let Some(place) = evening
        .big_screen
        .filter(|place| place.seen.is_tonight(Timestamp::now()))
    else {
        return;
    };

    let mut switches = world.resource_mut::<EventSwitches>();
    switches.second_window = place.second_window;
    switches.monitor = place.monitor;
    switches.show_only = place.show_only;
    switches.laptop_is_public = evening.laptop_is_public;

    if let Some(id) = evening.playing.as_deref().map(GameId::named)
        && id.exists(&**world.resource::<Store>())
    {
        shell::send(world, GameRequest::Resume(id));
    }
    if !place.second_window {
        shell::send(world, Navigation::Go(Screen::BigScreen));
    }
}

/// Tell the game and the lessons what they must know of the event.
fn update_event_status(
    mut status: ResMut<GameStatus>,
    mut lessons: ResMut<SharedLessons>,
    evening: Res<Stored<Evening>>,
    access: Option<Res<PhoneAccess>>,
    switches: Res<EventSwitches>,
    history: Res<ScreenHistory>,
    tournament: Res<Stored<Tournament>>,
) {
    lessons.phones_can_join = access.is_some();
    let has_audience = match history.current() {
        Screen::BigScreen => true,
        Screen::Lobby | Screen::Tournament => switches.second_window,
        _ => false,
    };
    let mut event = EventStatus {
        people: evening.known_people(None),
        tournament_tasks: (!tournament.rounds().is_empty()).then(|| tournament.open_tasks()),
        laptop_is_public: switches.laptop_is_public,
        is_on_big_screen: switches.big_screen_shows_games(),
        is_followed_elsewhere: has_audience && !switches.show_only && lessons.pinned.is_empty(),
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
