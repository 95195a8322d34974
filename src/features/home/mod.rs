//! The plugin of the start screen.

pub mod screen;

use crate::features::game::saved_games::{self, ListedGames};
use crate::shell::canvas::Canvas;
use crate::shell::screen::{Screen, ScreenState, add_screen};
use bevy::prelude::*;
use screen::HomeScreen;

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenState<HomeScreen>>();
    saved_games::list_games_on(app, Screen::Home);
    add_screen(app, Screen::Home, draw_home);
}

fn draw_home(
    mut canvas: Canvas,
    mut screen: ResMut<ScreenState<HomeScreen>>,
    listed: Res<ListedGames>,
) {
    canvas.screen(|ui, cx| screen.draw(ui, cx, listed.list.entries.first()));
}
