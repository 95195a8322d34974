//! Lays a scene out for a file: the screen's picture without its controls.

use super::drawing::Drawable;
use crate::contest::Answer;
use crate::motion::{Course, MotionEvent};
use crate::patterns;
use crate::performance::clock::ClockCommand;
use crate::performance::marks::Hold;
use crate::scene::{Presentation, Scene, Size, Subject};
use crate::stage;
use crate::stage::answer_view;
use crate::stage::playback::Playback;
use crate::stage::{Secrecy, ladder};
use crate::store::Colouring;
use crate::text::Lang;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, GAP, HEADING, LARGE, MARGIN, bold, regular};
use crate::widgets::{self, Cut, cards, say};
use egui::{Ui, vec2};
use std::ops::Range;

/// A picture that is wider than this has its texts beside the stage instead of above it.
const WIDE_ASPECT_RATIO: f32 = 1.25;
/// A title of more bytes than this gets a smaller font.
const LONG_TITLE_BYTES: usize = 30;
/// Beside the stage there is room for this many of a routine's names.
const MOST_LISTED_ENTRIES: usize = 10;

/// Draws the frames of a scene. Its moments are beats.
pub struct ScenePicture {
    /// This is `None` if the scene shows a pattern and not a lay.
    answer: Option<Answer>,
    title: Option<String>,
    playback: Playback,
}

impl ScenePicture {
    /// Returns `None` if the scene's text cannot be read.
    pub fn new(scene: &Scene, lang: Lang) -> Option<Self> {
        let mut playback = Playback::default();
        let answer = match &scene.subject {
            Subject::Pattern(text) => {
                let parsed = patterns::read(text).ok()?;
                playback.present_pattern(&parsed, &scene.style, &Presentation::of(&parsed).paint);
                None
            }
            Subject::Lay(form) => {
                let answer = Answer::of_form(lang, form).ok()?;
                answer_view::present(&mut playback, &answer, &scene.style);
                Some(answer)
            }
        };
        playback.viewpoint = scene.viewpoint;
        playback.send(ClockCommand::Hold {
            beat: playback.show.representative_beat(),
            course: Course::default(),
        });
        Some(Self {
            answer,
            title: scene.name(lang),
            playback,
        })
    }

    pub fn one_loop(&self, colours: Colouring) -> Range<f64> {
        self.playback.show.one_loop(colours)
    }

    pub fn beat_seconds(&self) -> f64 {
        self.playback.show.beat_seconds()
    }

    pub fn representative_beat(&self) -> f64 {
        self.playback.show.representative_beat()
    }

    /// Returns the beats of the catches within a range of beats.
    pub fn catches(&self, beats: Range<f64>) -> Vec<f64> {
        let show = &self.playback.show;
        let is_shown = |beat: f64| {
            show.clash().is_none_or(|clash| clash.beats.contains(&beat))
                && show.hold.is_none_or(|hold| beat < hold.beat())
        };
        let events = show
            .events(show.hold.map(Hold::course).unwrap_or_default(), beats)
            .into_iter();
        events
            .filter(|&(beat, event)| event == MotionEvent::Catch && is_shown(beat))
            .map(|(beat, _)| beat)
            .collect()
    }
}

impl Drawable for ScenePicture {
    fn pixels_per_point(&self, size: Size) -> f32 {
        let min_points = if self.answer.is_some() {
            vec2(620.0, 600.0)
        } else {
            vec2(440.0, 640.0)
        };
        (vec2(size.width.into(), size.height.into()) / min_points).min_elem()
    }

    fn seek(&mut self, beat: f64) -> bool {
        self.playback.send(ClockCommand::Hold {
            beat,
            course: Course::default(),
        });
        true
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let mut rect = ui.max_rect().shrink(MARGIN * 0.8);
        if let Some(answer) = &self.answer {
            if self.title.is_some() {
                self.draw_title(&mut widgets::column(ui, rect.cut_top(HEADING + MARGIN)), cx);
            }
            answer_view::draw(ui, cx, rect, answer, &mut self.playback);
            return;
        }
        let now = self.playback.beat(cx);
        if let Some(act) = self.playback.show.acts.first() {
            let facts = stage::facts::of_act(cx.lang, act);
            if rect.aspect_ratio() > WIDE_ASPECT_RATIO {
                let mut side = widgets::column(ui, rect.cut_left(ladder::WIDTH + MARGIN));
                self.draw_title(&mut side, cx);
                cards::act_tiles(
                    &mut side,
                    cx.palette(),
                    act,
                    now,
                    vec2(ladder::WIDTH + MARGIN, 300.0),
                    72.0,
                );
                for (index, entry) in act
                    .pattern
                    .routine()
                    .iter()
                    .flat_map(|routine| &routine.entries)
                    .enumerate()
                    .take(MOST_LISTED_ENTRIES)
                {
                    let is_current = act.current_entry(now) == Some(index);
                    let colour = if is_current {
                        cx.palette().highlight
                    } else {
                        cx.palette().muted
                    };
                    say(&mut side, &entry.name, bold(LARGE), colour);
                }
                for fact in &facts {
                    say(&mut side, fact, regular(BODY + 3.0), cx.palette().text);
                }
                rect.cut_left(GAP);
                if cx.look.ladder
                    && let Some(height) = stage::causal::height(act)
                {
                    let below = rect.cut_bottom(height.min(0.3 * rect.height()));
                    rect.cut_bottom(GAP);
                    stage::causal::draw(ui, cx, below, act, now);
                }
                if cx.look.ladder {
                    let ladder_rect = rect.cut_right(
                        ladder::width(act)
                            .min(0.3 * rect.width())
                            .max(ladder::WIDTH),
                    );
                    ladder::ladder(ui, cx, ladder_rect, act, now, self.playback.viewpoint);
                }
            } else {
                let mut top = widgets::centred(ui, rect);
                self.draw_title(&mut top, cx);
                cards::act_tiles(
                    &mut top,
                    cx.palette(),
                    act,
                    now,
                    vec2(rect.width(), 100.0),
                    48.0,
                );
                say(
                    &mut top,
                    facts.join("  ·  "),
                    regular(BODY + 1.0),
                    cx.palette().muted,
                );
                rect.cut_top(top.min_rect().height() + GAP);
            }
        }
        stage::draw(ui, cx, rect, &mut self.playback, Secrecy::Open);
    }
}

impl ScenePicture {
    fn draw_title(&self, ui: &mut Ui, cx: &Cx) {
        let Some(title) = &self.title else { return };
        // No word is broken, so the longest decides the size.
        let longest = title
            .split_whitespace()
            .max_by_key(|word| word.chars().count())
            .unwrap_or_default();
        let font = bold(if title.len() > LONG_TITLE_BYTES {
            LARGE
        } else {
            HEADING
        });
        let size = widgets::fitted(ui, longest, font, ui.available_width()).size;
        say(ui, title, bold(size.max(BODY)), cx.palette().highlight);
    }
}
