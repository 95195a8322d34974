//! The plugin of the Rules screen.

pub mod screen;

use crate::shell::canvas::Canvas;
use crate::shell::screen::{Screen, ScreenState, add_screen};
use bevy::prelude::*;
use screen::RulesScreen;

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenState<RulesScreen>>();
    add_screen(app, Screen::Rules, draw_rules);
}

fn draw_rules(mut canvas: Canvas, mut screen: ResMut<ScreenState<RulesScreen>>) {
    canvas.screen(|ui, cx| screen.draw(ui, cx));
}
