//! The rules to read, with examples that play.

pub mod screen;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenState<RulesScreen>>();
    add_screen(app, Screen::Rules, draw);
}

fn draw(mut canvas: Canvas, mut screen: ResMut<ScreenState<RulesScreen>>) {
    canvas.screen(|ui, cx| screen.draw(ui, cx));
}
