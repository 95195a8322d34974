//! What helps with a step: metronome, tempo, slow motion, camera, and the theory.

use super::LessonScreen;
use super::camera::Coaching;
use crate::features::lessons::LessonRequest;
use crate::lesson::{LessonProgress, Pace};
use crate::patterns::AnyPattern;
use crate::performance::clock::ClockCommand;
use crate::scene::Scene;
use crate::shell::navigation::Navigation;
use crate::shell::preferences::Preference;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::frame;
use crate::widgets::say;
use crate::widgets::theme::{BODY, LARGE, bold, regular};
use crate::widgets::window::{is_compact, touch};
use egui::{Key, Ui, Vec2, WidgetInfo, WidgetType};

/// Of the usual tempo, for each tap.
const NUDGE: f64 = 0.05;

fn beats_a_minute(seconds: f64) -> usize {
    (60.0 / seconds).round() as usize
}

/// When the pupil has tapped their beat, since their last pause.
#[derive(Default)]
pub struct Taps(Vec<f64>);

impl Taps {
    /// The seconds of a beat, from the fourth tap on.
    fn add(&mut self, now: f64) -> Option<f64> {
        if self.0.last().is_some_and(|last| now - last > 1.2) {
            self.0.clear();
        }
        self.0.push(now);
        (self.0.len() >= 4).then(|| (now - self.0[0]) / (self.0.len() - 1) as f64)
    }
}

impl LessonScreen {
    pub(super) fn tools(&mut self, ui: &mut Ui, cx: &mut Cx, progress: &LessonProgress, coaching: &Coaching) {
        if self.lesson.is_of_the_numbers() {
            return;
        }
        let lang = cx.lang;
        let tempo = match (100.0 * progress.pace.times()).round() as usize {
            100 => tr!(lang, "lesson-tempo"),
            percent => tr!(lang, "lesson-own-pace", percent = percent),
        };
        let tools = [
            (tr!(lang, "lesson-metronome"), Key::M, self.has_metronome),
            (tempo, Key::T, self.shows_the_tempo),
            (tr!(lang, "camera"), Key::C, self.wants_the_camera),
            (tr!(lang, "lesson-theory"), Key::I, false),
        ];
        if self.shows_the_tempo && !is_compact(ui) {
            let panel = widgets::panel(cx.palette()).show(ui, |ui| self.tempo(ui, cx, progress.pace, coaching));
            self.shows_the_tempo = !panel.inner;
        }
        let mut used = Vec::new();
        for row in tools.chunks(if is_compact(ui) { 4 } else { 2 }) {
            widgets::cells(ui, row.len(), |ui, size| {
                let is_used = |(text, key, is_on): &&(String, Key, bool)| {
                    widgets::toggle(ui, size, text, *is_on).clicked() | widgets::hotkey(ui, *key)
                };
                used.extend(row.iter().filter(is_used).map(|(_, key, _)| *key));
            });
        }
        if used.contains(&Key::M) {
            self.has_metronome = !self.has_metronome;
            self.is_slow = false;
            self.playback.send(ClockCommand::Pause(false));
            cx.send_all((self.has_metronome && cx.settings.is_muted).then_some(Preference::Muted(false)));
        }
        self.wants_the_camera ^= used.contains(&Key::C);
        if used.contains(&Key::I) {
            cx.send(Navigation::Theory(Scene::of_pattern(&self.lesson.text).into()));
        }
        self.shows_the_tempo = !is_compact(ui) && self.shows_the_tempo != used.contains(&Key::T);
        let opens = is_compact(ui) && used.contains(&Key::T);
        frame::pad(ui, "tempo", 380.0, opens, |ui| self.tempo(ui, cx, progress.pace, coaching));
    }

    /// True when it is closed.
    fn tempo(&mut self, ui: &mut Ui, cx: &mut Cx, pace: Pace, coaching: &Coaching) -> bool {
        let (lang, seconds) = (cx.lang, self.playback.show.beat_seconds());
        if let AnyPattern::Built(_) = self.step().piece.score {
            say(ui, tr!(lang, "lesson-fixed-tempo"), regular(BODY), cx.palette().text);
            return widgets::wide_button(ui, "OK").clicked() || widgets::hotkey(ui, Key::Enter);
        }
        say(ui, tr!(lang, "lesson-beats", beats = beats_a_minute(seconds)), bold(LARGE), cx.palette().text);
        if let Some((throw, metres)) = self.playback.show.acts.first().and_then(|act| act.heights().pop()) {
            let text = tr!(lang, "lesson-peaks", throw = throw.to_string(), height = lang.against_the_body(metres));
            say(ui, text, regular(BODY), cx.palette().text);
        }
        let seen = coaching
            .practice
            .beat_seconds
            .map(|own| (tr!(lang, "lesson-own-tempo", beats = beats_a_minute(own)), pace.times() * seconds / own));
        let rows = [
            vec![
                (tr!(lang, "lesson-slower"), pace.times() - NUDGE),
                (tr!(lang, "lesson-faster"), pace.times() + NUDGE),
            ],
            vec![(tr!(lang, "lesson-usual-tempo"), 1.0)],
            Vec::from_iter(seen),
        ];
        for row in rows.iter().filter(|row| !row.is_empty()) {
            widgets::cells(ui, row.len(), |ui, size| {
                for (text, times) in row {
                    let button = |ui: &mut Ui| widgets::toggle(ui, size, text, false).clicked();
                    let is_tapped = ui.add_enabled_ui(Pace::of(*times) != pace, button).inner;
                    cx.send_all(is_tapped.then_some(LessonRequest::Pace(Pace::of(*times))));
                }
            });
        }
        let mut is_done = widgets::hotkey(ui, Key::Enter);
        widgets::cells(ui, 2, |ui, size| {
            if widgets::toggle(ui, size, &tr!(lang, "lesson-tap"), false).clicked() {
                let tapped = self.taps.add(ui.input(|input| input.time));
                cx.send_all(tapped.map(|own| LessonRequest::Pace(Pace::of(pace.times() * seconds / own))));
            }
            is_done |= widgets::toggle(ui, size, "OK", false).clicked();
        });
        is_done
    }

    pub(super) fn slow_motion(&mut self, ui: &mut Ui, cx: &Cx) {
        let (name, button) =
            (tr!(cx.lang, "lesson-slow"), widgets::toggle(ui, Vec2::splat(touch(ui)), "½×", self.is_slow));
        button.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, self.is_slow, &name));
        self.is_slow ^= button.on_hover_text(name).clicked() || widgets::hotkey(ui, Key::S);
    }
}

#[cfg(test)]
mod tests {
    use super::Taps;

    #[test]
    fn taps_give_their_beat_and_begin_anew_after_a_pause() {
        let mut taps = Taps::default();
        let beats = [0.0, 0.25, 0.5, 0.75, 3.0, 3.5, 4.0, 4.5].map(|now| taps.add(now));
        assert_eq!(beats, [None, None, None, Some(0.25), None, None, None, Some(0.5)]);
    }
}
