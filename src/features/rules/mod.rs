//! The rules to read, with examples that play.

pub mod screen;

use crate::shell::canvas::Canvas;
use crate::shell::screen::{Screen, ScreenState, add_screen};
use bevy::prelude::*;
use screen::RulesScreen;

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenState<RulesScreen>>();
    add_screen(app, Screen::Rules, draw);
}

fn draw(mut canvas: Canvas, mut screen: ResMut<ScreenState<RulesScreen>>) {
    canvas.screen(|ui, cx| screen.draw(ui, cx));
}
