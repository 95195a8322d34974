//! The tools that help with a step: metronome, tempo, slow motion, camera, and the theory.

use super::LessonScreen;
use super::camera::Coaching;
use crate::features::lessons::LessonRequest;
use crate::lesson::{LessonProgress, Pace};
use crate::patterns::AnyPattern;
use crate::performance::clock::ClockCommand;
use crate::scene::Scene;
use crate::shell::navigation::Navigation;
use crate::shell::preferences::PreferenceChange;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, LARGE, bold, regular};
use crate::widgets::window::{control_height, is_compact};
use crate::widgets::{self, frame, say};
use egui::{Key, Ui, Vec2, WidgetInfo, WidgetType};

/// Slower and Faster change the pace by this fraction of the usual tempo.
const PACE_STEP: f64 = 0.05;
/// A longer pause between two taps starts the measurement again.
const MAX_TAP_GAP_SECONDS: f64 = 1.2;
const MIN_TAPS: usize = 4;

fn beats_a_minute(beat_seconds: f64) -> usize {
    (60.0 / beat_seconds).round() as usize
}

/// Measures the beat that the pupil taps. It holds the times of the taps since the last pause.
#[derive(Default)]
pub struct TapTempo(Vec<f64>);

impl TapTempo {
    /// Adds a tap, and returns the seconds of a beat once there are enough taps.
    fn add(&mut self, now: f64) -> Option<f64> {
        if self
            .0
            .last()
            .is_some_and(|last| now - last > MAX_TAP_GAP_SECONDS)
        {
            self.0.clear();
        }
        self.0.push(now);
        (self.0.len() >= MIN_TAPS).then(|| (now - self.0[0]) / (self.0.len() - 1) as f64)
    }
}

impl LessonScreen {
    pub(super) fn draw_tools(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        progress: &LessonProgress,
        coaching: &Coaching,
    ) {
        if self.lesson.is_introduction() {
            return;
        }
        let lang = cx.lang;
        let tempo_label = match (100.0 * progress.pace.times()).round() as usize {
            100 => tr!(lang, "lesson-tempo"),
            percent => tr!(lang, "lesson-own-pace", percent = percent),
        };
        let tools = [
            (tr!(lang, "lesson-metronome"), Key::M, self.has_metronome),
            (tempo_label, Key::T, self.shows_the_tempo),
            (tr!(lang, "camera"), Key::C, self.wants_the_camera),
            (tr!(lang, "lesson-theory"), Key::I, false),
        ];
        if self.shows_the_tempo && !is_compact(ui) {
            let panel = widgets::panel(cx.palette())
                .show(ui, |ui| self.draw_tempo(ui, cx, progress.pace, coaching));
            let is_closed = panel.inner;
            self.shows_the_tempo = !is_closed;
        }

        // A tool is identified by its hotkey, whether it was tapped or its key was pressed.
        let mut used = Vec::new();
        widgets::cells(ui, tools.len(), |ui, size| {
            for (label, key, is_on) in &tools {
                let is_tapped = widgets::toggle(ui, size, label, *is_on).clicked();
                let is_pressed = widgets::hotkey(ui, *key);
                if is_tapped || is_pressed {
                    used.push(*key);
                }
            }
        });
        if used.contains(&Key::M) {
            self.toggle_metronome(cx);
        }
        if used.contains(&Key::C) {
            self.wants_the_camera = !self.wants_the_camera;
        }
        if used.contains(&Key::I) {
            cx.send(Navigation::Theory(
                Scene::of_pattern(
                    if self.lesson.list_name.is_some() || self.step().has_own_lesson() {
                        &self.step().text
                    } else {
                        &self.lesson.text
                    },
                )
                .into(),
            ));
        }
        let toggles_tempo = used.contains(&Key::T);
        if is_compact(ui) {
            self.shows_the_tempo = false;
        } else if toggles_tempo {
            self.shows_the_tempo = !self.shows_the_tempo;
        }
        let toggles_dialog = is_compact(ui) && toggles_tempo;
        frame::pad(ui, "tempo", 380.0, toggles_dialog, |ui| {
            self.draw_tempo(ui, cx, progress.pace, coaching)
        });
    }

    fn toggle_metronome(&mut self, cx: &mut Cx) {
        self.has_metronome = !self.has_metronome;
        self.is_slow = false;
        self.figure.playback.send(ClockCommand::Pause(false));
        if self.has_metronome && cx.settings.is_muted {
            cx.send(PreferenceChange::Muted(false));
        }
    }

    /// Draws the tempo controls. Returns true when the user closes them.
    fn draw_tempo(&mut self, ui: &mut Ui, cx: &mut Cx, pace: Pace, coaching: &Coaching) -> bool {
        let lang = cx.lang;
        let beat_seconds = self.figure.playback.show.beat_seconds();
        if let AnyPattern::Built(_) = self.step().parsed.pattern {
            say(
                ui,
                tr!(lang, "lesson-fixed-tempo"),
                regular(BODY),
                cx.palette().text,
            );
            return widgets::wide_button(ui, "OK").clicked() || widgets::hotkey(ui, Key::Enter);
        }
        say(
            ui,
            tr!(lang, "lesson-beats", beats = beats_a_minute(beat_seconds)),
            bold(LARGE),
            cx.palette().text,
        );
        if let Some((throw, metres)) = self
            .figure
            .playback
            .show
            .acts
            .first()
            .and_then(|act| act.heights().pop())
        {
            let text = tr!(
                lang,
                "lesson-peaks",
                throw = throw.to_string(),
                height = lang.describe_height(metres)
            );
            say(ui, text, regular(BODY), cx.palette().text);
        }

        let pace_for_beat =
            |wanted_seconds: f64| Pace::of(pace.times() * beat_seconds / wanted_seconds);
        let slower = (
            tr!(lang, "lesson-slower"),
            Pace::of(pace.times() - PACE_STEP),
        );
        let faster = (
            tr!(lang, "lesson-faster"),
            Pace::of(pace.times() + PACE_STEP),
        );
        draw_pace_buttons(ui, cx, pace, &[slower, faster]);
        draw_pace_buttons(
            ui,
            cx,
            pace,
            &[(tr!(lang, "lesson-usual-tempo"), Pace::of(1.0))],
        );
        if let Some(seen_seconds) = coaching.practice.beat_seconds {
            let label = tr!(
                lang,
                "lesson-own-tempo",
                beats = beats_a_minute(seen_seconds)
            );
            draw_pace_buttons(ui, cx, pace, &[(label, pace_for_beat(seen_seconds))]);
        }

        let mut is_done = widgets::hotkey(ui, Key::Enter);
        widgets::cells(ui, 2, |ui, size| {
            if widgets::toggle(ui, size, &tr!(lang, "lesson-tap"), false).clicked()
                && let Some(tapped_seconds) = self.tap_tempo.add(ui.input(|input| input.time))
            {
                cx.send(LessonRequest::Pace(pace_for_beat(tapped_seconds)));
            }
            is_done |= widgets::toggle(ui, size, "OK", false).clicked();
        });
        is_done
    }

    pub(super) fn draw_slow_motion_button(&mut self, ui: &mut Ui, cx: &Cx) {
        let name = tr!(cx.lang, "lesson-slow");
        let button = widgets::toggle(ui, Vec2::splat(control_height(ui)), "½×", self.is_slow);
        button.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, self.is_slow, &name));
        if button.on_hover_text(name).clicked() || widgets::hotkey(ui, Key::S) {
            self.is_slow = !self.is_slow;
        }
    }
}

/// Draws a row of buttons that each set a pace. A button for the current pace is disabled.
fn draw_pace_buttons(ui: &mut Ui, cx: &mut Cx, current: Pace, choices: &[(String, Pace)]) {
    widgets::cells(ui, choices.len(), |ui, size| {
        for (label, pace) in choices {
            let button = |ui: &mut Ui| widgets::toggle(ui, size, label, false).clicked();
            if ui.add_enabled_ui(*pace != current, button).inner {
                cx.send(LessonRequest::Pace(*pace));
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use super::TapTempo;

    #[test]
    fn taps_give_their_beat_and_begin_anew_after_a_pause() {
        let mut taps = TapTempo::default();
        let beats = [0.0, 0.25, 0.5, 0.75, 3.0, 3.5, 4.0, 4.5].map(|now| taps.add(now));
        assert_eq!(
            beats,
            [None, None, None, Some(0.25), None, None, None, Some(0.5)]
        );
    }
}
