//! The big screen, which is read from the back of a hall. It is drawn from the public view alone.

use super::game::GameScreen;
use super::keyboard::Keyboard;
use super::lesson_slide::LessonSlide;
use super::show::RunningShow;

use crate::evening::{Evening, Quiz};
use crate::features::video::clip_view::ClipView;
use crate::rummy::game::PublicView;
use crate::shell::recording_indicator::RecordingIndicator;
use crate::siteswap::{Numbers, Variation};
use crate::stage::judged_lay::JudgedLay;
use crate::stage::layer::{Backdrop, Layer, Spotlight};
use crate::store::lists::ListEntry;
use crate::text::tr;
use crate::widgets::context::Cx;
use egui::{Shape, Ui};



#[derive(Default)]
pub struct BigScreen {
     game: GameScreen,
     show: RunningShow,
     poster: LessonSlide,
     game_keys: GameKeys, hides_its_keys: bool,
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
}

pub fn title(cx: &Cx, evening: &Evening) -> String {
    Some(evening.title.trim().to_owned()).filter(|title| !title.is_empty()).unwrap_or_else(|| tr!(cx.lang, "game-name"))
}

/// From 0 to 1 in so many seconds after `start`, slowing as it arrives.
pub fn arrival(seconds: f32, start: f32, length: f32) -> f32 {
    egui::emath::easing::cubic_out(((seconds - start) / length).clamp(0.0, 1.0))
}
