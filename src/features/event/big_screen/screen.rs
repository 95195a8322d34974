//! The big screen's top level, which chooses between a lesson, the tournament, the game and the show.
//! It is read from the back of a large room, and sees only the public view of a game.

use super::board::StatusBoard;
use super::board_keys::BoardKeys;
use super::figure_keys::FigureKeys;
use super::game::GameScreen;
use super::game_keys::GameKeys;
use super::key_line::{KeyLine, KeyUse};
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
    board: StatusBoard,
    board_keys: BoardKeys,
    shows_board: bool,
    /// What was going on when the host switched to the tournament's board or away from it.
    board_switched_at: Option<Situation>,
    figure_keys: FigureKeys,
    /// Whether something was being typed in the last frame.
    was_typing: bool,
}

/// When any of this changes, the big screen chooses by itself again whether to show the board.
#[derive(Clone, Copy, PartialEq)]
struct Situation {
    rounds: usize,
    begun_rounds: usize,
    has_game: bool,
    has_champion: bool,
    is_a_break: bool,
}

impl BigScreen {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, screen_view: &BigScreenView) {
        let screen_view = &BigScreenView {
            now: self.figure_keys.time_without_pauses(screen_view.now),
            ..*screen_view
        };
        cx.for_big_screen = true;
        cx.is_moving = true;
        cx.title = tr!(cx.lang, "big-screen");
        let screen = ui.max_rect();
        // The backdrop lies behind everything, but is known only once the stage has been drawn.
        let backdrop_index = ui.painter().add(Shape::Noop);

        self.shows_game = false;
        if let Some(game) = screen_view.game {
            self.game.update(game, screen_view);
            self.shows_game = self.game.needs_the_screen(game, screen_view.tournament);
        }
        self.choose_board(screen_view);
        let pinned = &screen_view.lessons.pinned;
        if pinned.is_empty() {
            self.pinned_lessons.reset();
        }
        let mut backdrop_bottom = screen.bottom();
        if !pinned.is_empty() {
            self.show.interrupt(cx);
            self.pinned_lessons.draw(ui, cx, pinned, screen_view);
        } else if self.shows_board {
            self.show.interrupt(cx);
            self.board.draw(ui, cx, screen_view);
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

    fn situation(&self, screen_view: &BigScreenView) -> Situation {
        let tournament = screen_view.tournament;
        Situation {
            rounds: tournament.rounds().len(),
            begun_rounds: tournament.begun_rounds(),
            has_game: self.shows_game,
            has_champion: tournament.champion().is_some(),
            is_a_break: screen_view.is_a_break,
        }
    }

    /// Once a tournament has begun, its board takes the place of the show.
    fn choose_board(&mut self, screen_view: &BigScreenView) {
        let now = self.situation(screen_view);
        self.board_switched_at.take_if(|then| *then != now);
        let is_usual = now.begun_rounds > 0 && !now.has_game && !now.is_a_break;
        let has_contest = screen_view
            .game
            .is_some_and(|game| game.contest.is_some() || game.replay.is_some());
        self.shows_board =
            now.rounds > 0 && !has_contest && is_usual != self.board_switched_at.is_some();
        if !self.shows_board {
            self.board = StatusBoard::default();
            self.board_keys = BoardKeys::default();
        }
    }

    fn handle_board_switch(&mut self, keys: &mut KeyLine, cx: &Cx, screen_view: &BigScreenView) {
        let label = match (
            self.shows_board,
            self.shows_game,
            screen_view.tournament.open_tasks(),
        ) {
            (true, true, _) => tr!(cx.lang, "to-the-table"),
            (true, false, _) => tr!(cx.lang, "show"),
            (false, _, 0) => tr!(cx.lang, "screen-tournament"),
            (false, _, count) => tr!(cx.lang, "tournament-waiting", count = count),
        };
        if keys.pressed(Key::O, label) && self.board_switched_at.take().is_none() {
            self.board_switched_at = Some(self.situation(screen_view));
        }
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
        let game = screen_view
            .game
            .filter(|_| self.shows_game && !self.shows_board);
        // A clip that is being reviewed has keys of its own, and its figures follow it.
        if !self.was_typing && game.is_none_or(|game| game.replay.is_none()) {
            self.figure_keys.handle_keys(
                &mut keys,
                cx,
                game,
                self.shows_game && self.game.shows_instant_replay(),
            );
        }
        let figure_keys = std::mem::take(&mut keys.listed);
        let mut key_use = KeyUse::Free;
        if !screen_view.lessons.pinned.is_empty() {
            keyboard::handle_lesson_keys(&mut keys, cx, &mut self.pinned_lessons);
        } else {
            if self.shows_board {
                key_use = self.board_keys.handle_keys(&mut keys, cx, screen_view);
            } else if let Some(game) = screen_view.game {
                key_use = keyboard::handle_game_keys(
                    &mut keys,
                    cx,
                    &mut self.game_keys,
                    &self.game,
                    game,
                    status,
                    notes,
                );
            }
            if !self.shows_game && !self.shows_board {
                keyboard::handle_show_keys(&mut keys, cx, &mut self.show);
            }
            if key_use == KeyUse::Free && !screen_view.tournament.rounds().is_empty() {
                self.handle_board_switch(&mut keys, cx, screen_view);
            }
        }
        self.was_typing = key_use == KeyUse::Taken;
        if self.figure_keys.is_paused() {
            keys.listed.retain(|(key, _)| key != "→");
        }
        keys.listed.extend(figure_keys);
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
