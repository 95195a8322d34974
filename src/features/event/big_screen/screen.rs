//! The big screen's top level, which chooses between a lesson, the game and the show. It is read
//! from the back of a large room, and sees only the public view of a game.

use super::game::GameScreen;
use super::game_keys::GameKeys;
use super::key_line::KeyLine;
use super::keyboard;
use super::lesson_slide::LessonSlide;
use super::show::RunningShow;
use super::view::BigScreenView;
use crate::rummy::game::Notes;
use crate::shell::menu;
use crate::stage::layer::{Backdrop, Layer, Spotlight};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::window::WindowLayout;
use egui::{Key, Shape, Ui};

/// The state that the big screen keeps between frames.
#[derive(Default)]
pub struct BigScreen {
    game: GameScreen,
    show: RunningShow,
    pinned_lessons: LessonSlide,
    game_keys: GameKeys,
    hides_key_line: bool,
    shows_game: bool,
}

impl BigScreen {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, screen_view: &BigScreenView) {
        cx.for_big_screen = true;
        cx.is_moving = true;
        cx.title = tr!(cx.lang, "big-screen");
        let screen = ui.max_rect();
        // The backdrop lies behind everything, but is known only once the stage has been drawn.
        let backdrop_index = ui.painter().add(Shape::Noop);

        self.shows_game = false;
        if let Some(game) = screen_view.game {
            self.game.update(game, screen_view);
            self.shows_game = self.game.needs_the_screen(game);
        }
        let pinned = &screen_view.lessons.pinned;
        if pinned.is_empty() {
            self.pinned_lessons.reset();
        }
        let mut backdrop_bottom = screen.bottom();
        if !pinned.is_empty() {
            self.show.interrupt(cx);
            self.pinned_lessons.draw(ui, cx, pinned, screen_view);
        } else if self.shows_game
            && let Some(game) = screen_view.game
        {
            self.show.interrupt(cx);
            backdrop_bottom = self
                .game
                .draw(ui, cx, game, screen_view, &self.game_keys.lay);
        } else {
            self.show.draw(ui, cx, screen_view);
        }

        let light_without_stage = Spotlight {
            centre: screen.center(),
            radii: 0.62 * screen.size(),
            horizon: f32::from(i16::MAX),
            yaw: 0.0,
        };
        let spot = Spotlight::take(ui).unwrap_or(light_without_stage);
        let rect = screen.with_max_y(backdrop_bottom);
        let backdrop = Backdrop {
            rect,
            corner_radius: 0.0,
            spot,
            palette: cx.palette(),
        };
        ui.painter()
            .set(backdrop_index, Layer::Backdrop(backdrop).within(rect));
    }

    /// Act on the keys, and list them along the bottom edge. Returns whether the user wants to
    /// leave the big screen.
    pub fn handle_keys(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        screen_view: &BigScreenView,
        notes: &Notes,
    ) -> bool {
        let wants_to_leave = keyboard::handle_exit(ui, cx);
        menu::mute_key(ui, cx);
        let status = screen_view.status;
        let mut keys = KeyLine::new(ui);
        if !screen_view.lessons.pinned.is_empty() {
            keyboard::handle_lesson_keys(&mut keys, cx, &mut self.pinned_lessons);
        } else {
            if let Some(game) = screen_view.game {
                keyboard::handle_game_keys(
                    &mut keys,
                    cx,
                    &mut self.game_keys,
                    &self.game,
                    game,
                    status,
                    notes,
                );
            }
            if !self.shows_game {
                keyboard::handle_show_keys(&mut keys, cx, &mut self.show);
            }
        }
        if keys.pressed(Key::F1, tr!(cx.lang, "big-screen-hide-keys")) {
            self.hides_key_line = !self.hides_key_line;
        }
        // While the audience cannot see the laptop, the game is run from the laptop's own screen.
        let has_contest =
            self.shows_game && screen_view.game.is_some_and(|game| game.contest.is_some());
        if status.event.laptop_is_public
            && !has_contest
            && !self.hides_key_line
            && !WindowLayout::of(ui).by_touch
        {
            keys.paint(cx);
        }
        wants_to_leave
    }
}
