//! The system that draws the lobby, and what the lobby must know about this computer.

pub mod screen;

use super::PhoneAccess;
use super::switches::EventSwitches;
use crate::evening::{Evening, Network};
use crate::features::game::status::GameStatus;
use crate::features::game::views::GameViews;
use crate::shell::canvas::Canvas;
use crate::shell::screen::{Screen, ScreenState, add_screen};
use crate::shell::stored::Stored;
use crate::store::lists::OwnLists;
use bevy::prelude::*;
use screen::{LobbyScreen, LobbyView};

/// This computer's networks and monitors. Only the desktop fills this in.
#[derive(Resource, Default)]
pub struct Hardware {
    pub networks: Vec<Network>,
    pub monitors: Vec<String>,
    /// The name of the monitor on which the big screen would open.
    pub chosen_monitor: Option<String>,
    /// Whether the system has refused to keep the display awake.
    pub may_sleep: bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenState<LobbyScreen>>()
        .init_resource::<Hardware>();
    add_screen(app, Screen::Lobby, draw_lobby);
}

fn draw_lobby(
    mut canvas: Canvas,
    mut lobby: ResMut<ScreenState<LobbyScreen>>,
    evening: Res<Stored<Evening>>,
    switches: Res<EventSwitches>,
    game: Option<Res<GameViews>>,
    (hardware, access): (Res<Hardware>, Option<Res<PhoneAccess>>),
    (status, lists): (Res<GameStatus>, Res<Stored<OwnLists>>),
) {
    let lobby_view = LobbyView {
        access: access.as_deref(),
        people: &status.event.people,
        lists: &lists,
        networks: &hardware.networks,
        monitors: (&hardware.monitors, hardware.chosen_monitor.as_ref()),
        may_sleep: hardware.may_sleep,
        running: game
            .as_ref()
            .map(|game| &game.views.public)
            .filter(|view| view.table.winners().is_none()),
    };
    canvas.screen(|ui, cx| lobby.draw(ui, cx, &evening, &switches, &lobby_view));
}
