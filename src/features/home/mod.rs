//! The start screen.

pub mod screen;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenState<HomeScreen>>();
    saved_games::list_on(app, Screen::Home);
    add_screen(app, Screen::Home, draw);
}

fn draw(mut canvas: Canvas, mut screen: ResMut<ScreenState<HomeScreen>>, listed: Res<ListedGames>) {
    canvas.screen(|ui, cx| screen.draw(ui, cx, listed.shelf.entries.first()));
}
