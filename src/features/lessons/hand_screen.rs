//! The screen "What can I do with these cards?".

use crate::lesson::{HandAdvice, LessonProgress, PossibleLay};
use crate::performance::act::ActRole;
use crate::rummy::{Cards, CardsError, Level, first_game};
use crate::scene::Scene;
use crate::shell::canvas::Canvas;
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::shell::screen::{Screen, ScreenState, add_screen};
use crate::shell::stored::Stored;
use crate::siteswap::Sequence;
use crate::stage::playback::Playback;
use crate::stage::{self, Secrecy};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{LARGE, MARGIN, SIDEBAR};
use crate::widgets::window::is_compact;
use crate::widgets::{self, Cut, Field, FieldKind, frame};
use bevy::prelude::*;
use egui::{Id, Ui};

/// At most this many of the lays that the pupil can juggle are listed.
const MOST_LISTED: usize = 8;

pub struct HandScreen {
    text: String,
    level: Level,
    /// The advice, with what it was worked out from.
    advice: Option<((Cards, Level, LessonProgress), HandAdvice)>,
    playback: Playback,
}

impl Default for HandScreen {
    fn default() -> Self {
        Self {
            text: String::new(),
            level: first_game::level_for(3),
            advice: None,
            playback: Playback::default(),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenState<HandScreen>>();
    add_screen(app, Screen::Hand, draw_screen);
}

fn draw_screen(
    mut canvas: Canvas,
    mut screen: ResMut<ScreenState<HandScreen>>,
    progress: Res<Stored<LessonProgress>>,
) {
    canvas.screen(|ui, cx| screen.draw(ui, cx, &progress));
}

impl HandScreen {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, progress: &LessonProgress) {
        menu::heading(ui, cx, &tr!(cx.lang, "screen-hand"));
        let mut page = frame::body(ui);
        let list = if is_compact(ui) {
            frame::bottom_controls(ui, "hand", 0.6, |ui| self.draw_input(ui, cx))
        } else {
            widgets::scrolling(ui, page.cut_left(SIDEBAR), "cards", |ui| {
                self.draw_input(ui, cx)
            });
            page.cut_right(420.0)
        };
        widgets::scrolling(ui, list, "lays", |ui| self.draw_advice(ui, cx, progress));
        let shown = self
            .advice
            .as_ref()
            .and_then(|(_, advice)| advice.ready.first().or(advice.nearest.as_ref()));
        if let Some(lay) = shown.filter(|_| !is_compact(ui)) {
            self.playback.audio = None;
            self.playback.present(
                vec![(ActRole::Alone, Sequence::from(&lay.thrown))],
                &default(),
            );
            stage::draw(
                ui,
                cx,
                page.shrink2(egui::vec2(MARGIN, 0.0)),
                &mut self.playback,
                Secrecy::Open,
            );
        }
        menu::corner(ui, cx);
    }

    fn draw_input(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let id = Id::new("hand");
        widgets::type_anywhere(ui, id, &mut self.text);
        Field::new(
            id,
            &tr!(cx.lang, "your-hand"),
            "4 4 A 9 2 3",
            FieldKind::Cards,
        )
        .size(LARGE)
        .show(ui, cx, &mut self.text);
        widgets::card_pad(ui, cx, &mut self.text);
        widgets::caption(ui, tr!(cx.lang, "field-level"));
        widgets::levels(ui, &mut self.level);
    }

    fn draw_advice(&mut self, ui: &mut Ui, cx: &mut Cx, progress: &LessonProgress) {
        let lang = cx.lang;
        let hand = match self.text.parse::<Cards>() {
            Ok(hand) if hand.len() <= HandAdvice::MOST_CARDS => hand.sorted(),
            unusable => {
                self.advice = None;
                match unusable {
                    Ok(_) => {
                        _ = widgets::note(
                            ui,
                            tr!(lang, "hand-too-many", most = HandAdvice::MOST_CARDS),
                        )
                    }
                    Err(CardsError::Empty) => _ = widgets::note(ui, tr!(lang, "hand-about")),
                    Err(error) => {
                        _ = widgets::input_error(
                            ui,
                            cx.palette(),
                            &lang.cards_error(&error, &self.text),
                        )
                    }
                }
                return;
            }
        };
        self.advice.take_if(|((known, level, learned), _)| {
            (&*known, *level, &*learned) != (&hand, self.level, progress)
        });
        let (_, advice) = self.advice.get_or_insert_with(|| {
            (
                (hand.clone(), self.level, progress.clone()),
                HandAdvice::of(&hand, self.level, progress),
            )
        });
        let describe = |lay: &PossibleLay| {
            let balls = lang.balls(lay.thrown.balls());
            if self.level.read(&lay.cards) == lay.thrown {
                balls
            } else {
                tr!(
                    lang,
                    "hand-thrown-as",
                    thrown = lay.thrown.to_string(),
                    balls = balls
                )
            }
        };
        widgets::caption(ui, tr!(lang, "hand-ready"));
        if advice.ready.is_empty() {
            widgets::note(ui, tr!(lang, "hand-none-ready"));
        }
        for lay in advice.ready.iter().take(MOST_LISTED) {
            if widgets::entry(
                ui,
                cx.palette(),
                [&lay.cards.to_string(), &describe(lay)],
                false,
            ) {
                cx.send(Navigation::Open(
                    Scene::of_pattern(&lay.thrown.to_string()).into(),
                ));
            }
        }
        if let Some(lay) = &advice.nearest {
            widgets::caption(ui, tr!(lang, "hand-nearest"));
            if widgets::entry(
                ui,
                cx.palette(),
                [
                    &tr!(lang, "lesson-for", name = lay.cards.to_string()),
                    &describe(lay),
                ],
                true,
            ) {
                cx.send(Navigation::Learn(vec![lay.thrown.unit().to_string()]));
            }
        } else if advice.ready.is_empty() {
            widgets::note(ui, tr!(lang, "hand-no-lay"));
        }
    }
}
