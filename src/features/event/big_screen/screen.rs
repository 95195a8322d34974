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

#[derive(Clone, Copy)]
pub struct GameView<'a> {
    /// Tells one game from the next.
    pub name: &'a str,
    pub view: &'a PublicView,
    /// What the figure is performing for a player. It is never shown as numbers.
    pub on_stage: Option<&'a (Numbers, Variation)>,
    pub trick: Option<crate::siteswap::Trick>,
    /// What is being contested at the laptop.
    pub dispute: Option<&'a JudgedLay>,
    /// The clip of a turn, while it is being reviewed.
    pub replay: Option<&'a ClipView>,
}

pub struct BigScreenView<'a> {
    pub game: Option<GameView<'a>>,
    pub evening: &'a Evening,
    pub repertoire: &'a [ListEntry],
    pub quiz: Option<&'a Quiz>,
    /// In seconds.
    pub now: f64,
}

#[derive(Default)]
pub struct BigScreen {
    pub(super) game: GameScreen,
    pub(super) show: RunningShow,
    pub(super) poster: LessonSlide,
    pub(super) keyboard: Keyboard,
    pub(super) shows_the_game: bool,
}

impl BigScreen {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, shown: &BigScreenView) {
        (cx.for_big_screen, cx.is_moving, cx.title) = (true, true, tr!(cx.lang, "big-screen"));
        let (screen, curtain) = (ui.max_rect(), ui.painter().add(Shape::Noop));
        let game = shown.game.filter(|&game| self.game.follow(cx, game, shown.now));
        self.shows_the_game = game.is_some();
        let pinned = cx.venue.handouts.pinned.clone();
        if pinned.is_empty() {
            self.poster.put_away();
        }
        let lowest = match game {
            _ if !pinned.is_empty() => {
                self.show.interrupt(cx);
                self.poster.draw(ui, cx, &pinned, &title(cx, shown.evening), shown.now);
                screen.bottom()
            }
            Some(game) => {
                self.show.interrupt(cx);
                self.game.draw(ui, cx, game, shown, self.keyboard.typed_lay())
            }
            None => {
                self.show.draw(ui, cx, shown);
                screen.bottom()
            }
        };
        RecordingIndicator::draw(ui, cx);
        let unmanned =
            Spotlight { centre: screen.center(), radii: 0.62 * screen.size(), horizon: f32::from(i16::MAX), yaw: 0.0 };
        let (rect, spot) = (screen.with_max_y(lowest), cx.spotlight.unwrap_or(unmanned));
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
