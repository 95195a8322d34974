//! The big screen, which is read from the back of a hall. It is drawn from the public view alone.

use super::game::GameScreen;
use super::game_keys::GameKeys;
use super::view::BigScreenView;

use super::lesson_slide::LessonSlide;
use super::show::RunningShow;

use super::key_line::KeyLine;
use super::keyboard;
use crate::rummy::game::Notes;
use crate::shell::menu;
use crate::stage::layer::{Backdrop, Layer, Spotlight};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::window::WindowLayout;
use egui::{Key, Shape, Ui};

#[derive(Default)]
pub struct BigScreen {
    game: GameScreen,
    show: RunningShow,
    poster: LessonSlide,
    game_keys: GameKeys,
    hides_its_keys: bool,
    shows_the_game: bool,
}

impl BigScreen {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, shown: &BigScreenView) {
        (cx.for_big_screen, cx.is_moving, cx.title) = (true, true, tr!(cx.lang, "big-screen"));
        let (screen, curtain) = (ui.max_rect(), ui.painter().add(Shape::Noop));
        let game = shown.game.filter(|&game| self.game.follow(game, shown));
        self.shows_the_game = game.is_some();
        let pinned = &shown.lessons.pinned;
        if pinned.is_empty() {
            self.poster.put_away();
        }
        let lowest = match game {
            _ if !pinned.is_empty() => {
                self.show.interrupt(cx);
                self.poster.draw(ui, cx, pinned, shown);
                screen.bottom()
            }
            Some(game) => {
                self.show.interrupt(cx);
                self.game.draw(ui, cx, game, shown, &self.game_keys.lay)
            }
            None => {
                self.show.draw(ui, cx, shown);
                screen.bottom()
            }
        };

        let unmanned =
            Spotlight { centre: screen.center(), radii: 0.62 * screen.size(), horizon: f32::from(i16::MAX), yaw: 0.0 };
        let (rect, spot) = (screen.with_max_y(lowest), Spotlight::take(ui).unwrap_or(unmanned));
        ui.painter().set(
            curtain,
            Layer::Backdrop(Backdrop { rect, corner_radius: 0.0, spot, palette: cx.palette() }).within(rect),
        );
    }

    /// Acts on the keys, and lists them along the bottom edge. True if the user leaves the big screen.
    pub fn take_keys(&mut self, ui: &mut Ui, cx: &mut Cx, shown: &BigScreenView, notes: &Notes) -> bool {
        let leaves = keyboard::way_out(ui, cx);
        menu::mute_key(ui, cx);
        let mut keys = KeyLine::new(ui);
        if !shown.lessons.pinned.is_empty() {
            keyboard::lesson(&mut keys, cx, &mut self.poster);
        } else {
            if let Some(game) = shown.game {
                keyboard::game(&mut keys, cx, &mut self.game_keys, &mut self.game, game, shown.status, notes);
            }
            if !self.shows_the_game {
                keyboard::show(&mut keys, cx, &mut self.show);
            }
        }
        if keys.pressed(Key::F1, tr!(cx.lang, "hall-hide-keys")) {
            self.hides_its_keys = !self.hides_its_keys;
        }
        if shown.status.event.laptop_is_public && !self.hides_its_keys && !WindowLayout::of(ui).by_touch {
            keys.paint(cx);
        }
        leaves
    }
}
