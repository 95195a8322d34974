//! The keys that pause, slow and step whatever figures the big screen shows.

use super::key_line::KeyLine;
use super::view::GameView;
use crate::features::video::instant_replay::InstantReplayRequest;
use crate::motion::Course;
use crate::performance::clock::ClockCommand;
use crate::performance::{PerformanceCommand, PerformanceId};
use crate::rummy::game::{Phase, Seat};
use crate::store::Slowdown;
use crate::text::tr;
use crate::widgets::context::Cx;
use egui::Key;

/// What has been paused. The pause ends when the screen or the game moves on from it.
#[derive(Clone, PartialEq)]
struct PausedSubject {
    performances: Vec<PerformanceId>,
    game_waits_for: Option<(usize, Seat, std::mem::Discriminant<Phase>, bool)>,
}

#[derive(Default)]
pub struct FigureKeys {
    paused: Option<PausedSubject>,
    seconds_paused: f64,
    latest_time: f64,
}

impl FigureKeys {
    pub fn is_paused(&self) -> bool {
        self.paused.is_some()
    }

    /// The big screen's own time, which stands still in a pause, so that no slide moves on.
    pub fn time_without_pauses(&mut self, now: f64) -> f64 {
        if self.is_paused() {
            self.seconds_paused += now - self.latest_time;
        }
        self.latest_time = now;
        now - self.seconds_paused
    }

    /// Call this after the screen has been drawn. Figures that follow a replay are steered through it.
    pub fn handle_keys(
        &mut self,
        keys: &mut KeyLine,
        cx: &mut Cx,
        game: Option<GameView>,
        is_replay: bool,
    ) {
        let lang = cx.lang;
        let is_juggling = |id: &PerformanceId| {
            cx.performance(*id)
                .is_some_and(|view| view.clock.course != Course::WAITING)
        };
        let subject = PausedSubject {
            performances: cx
                .visible_performances
                .iter()
                .map(|&(id, _)| id)
                .filter(is_juggling)
                .collect(),
            game_waits_for: game.map(|game| game.view.table.waiting_for()),
        };
        if let Some(earlier) = self.paused.take_if(|paused| *paused != subject) {
            send(cx, &earlier, ClockCommand::Pause(false));
            cx.send(InstantReplayRequest::Pause(false));
        }
        if subject.performances.is_empty() {
            return;
        }

        let label = if self.is_paused() {
            tr!(lang, "play")
        } else {
            tr!(lang, "pause")
        };
        if keys.pressed(Key::Space, label) {
            self.paused = if self.is_paused() {
                None
            } else {
                Some(subject.clone())
            };
            if is_replay {
                cx.send(InstantReplayRequest::Pause(self.is_paused()));
            } else {
                send(cx, &subject, ClockCommand::Pause(self.is_paused()));
            }
        }
        if self.is_paused() {
            keys.listed
                .push(("← →".to_owned(), tr!(lang, "big-screen-step")));
            for (key, forwards) in [(Key::ArrowLeft, false), (Key::ArrowRight, true)] {
                match (keys.pressed_unlisted(key), is_replay) {
                    (false, _) => {}
                    (true, true) => cx.send(InstantReplayRequest::Step { forwards }),
                    (true, false) => send(cx, &subject, ClockCommand::Step { forwards }),
                }
            }
        }

        keys.listed.push(("↑ ↓".to_owned(), tr!(lang, "speed")));
        let speeds = Slowdown::ALL;
        let current = speeds
            .iter()
            .position(|&speed| speed == cx.look.slowdown)
            .unwrap_or(0);
        if keys.pressed_unlisted(Key::ArrowDown) {
            cx.look.slowdown = speeds[(current + 1).min(speeds.len() - 1)];
        }
        if keys.pressed_unlisted(Key::ArrowUp) {
            cx.look.slowdown = speeds[current.saturating_sub(1)];
        }
    }
}

fn send(cx: &mut Cx, subject: &PausedSubject, command: ClockCommand) {
    let commands = subject
        .performances
        .iter()
        .map(|&id| PerformanceCommand::Clock(id, command));
    cx.performance_commands.extend(commands);
}
