//! The lobby's screen, and what it must be told about this computer.

use super::Controls;
use super::audience::Monitors;
use super::awake::Awake;
use super::phones::Serving;
use crate::app::canvas::Canvas;
use crate::app::kept::Kept;
use crate::app::screens::{Page, Showing, add_screen};
use crate::app::table::Published;
use crate::evening::Evening;
use crate::phones::{Network, networks};
use crate::ui::screens::{Equipment, Lobby, Screen};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use std::time::Duration;

#[derive(Resource, Default)]
struct Networks(Vec<Network>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Page<Lobby>>().init_resource::<Networks>();
    add_screen(app, Screen::Lobby, draw);
    // A hotspot is often switched on only now.
    let look = |mut known: ResMut<Networks>| known.0 = networks();
    app.add_systems(OnEnter(Showing(Screen::Lobby)), look);
    app.add_systems(
        Update,
        look.run_if(in_state(Showing(Screen::Lobby)).and_then(on_real_timer(Duration::from_secs(2)))),
    );
}

#[derive(SystemParam)]
struct Computer<'w, 's> {
    networks: Res<'w, Networks>,
    monitors: Monitors<'w, 's>,
    serving: Option<Res<'w, Serving>>,
    awake: Res<'w, Awake>,
}

fn draw(
    mut canvas: Canvas,
    mut lobby: ResMut<Page<Lobby>>,
    mut evening: ResMut<Kept<Evening>>,
    mut controls: ResMut<Controls>,
    game: Option<Res<Published>>,
    computer: Computer,
) {
    let monitors: Vec<String> = computer.monitors.named().into_iter().map(|(name, _)| name).collect();
    let chosen = computer.monitors.chosen(&controls).map(|(name, _)| name);
    let equipment = Equipment {
        networks: &computer.networks.0,
        online: &computer.serving.map(|serving| serving.online()).unwrap_or_default(),
        monitors: (&monitors, chosen.as_ref()),
        may_sleep: computer.awake.was_refused(),
        running: game.as_ref().map(|game| &game.views.public).filter(|view| view.table.winners().is_none()),
    };
    canvas.screen(|ui, cx| lobby.draw(ui, cx, &mut evening.0.value, &mut controls, &equipment));
}
