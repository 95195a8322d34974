//! A screen's side of a performance: what is to be shown and from where, and a copy of its clock.

use super::layer::Audio;
use crate::figure::Figure;
use crate::motion::{Ending, Routine, Style};
use crate::patterns;
use crate::patterns::{AnyPattern, ParsedPattern};
use crate::performance::clock::{Clock, PerformanceId};
use crate::performance::show::{ActRole, Show};
use crate::scene::{Paint, Presentation, Scene, Subject, Viewpoint};
use crate::siteswap::{Numbers, Sequence, Trick};
use crate::store::Look;
use std::ops::Range;
use std::sync::Arc;

/// How a show is entered.
#[derive(Clone, Copy, Default, PartialEq)]
enum StartMode {
    #[default]
    FromTheStart,
    /// The figure only stands there.
    Waiting,
    /// The last throws, and what follows them.
    Finale(Ending),
    /// It is the game's own, and runs whether or not anyone looks.
    Live(PerformanceId),
}

pub struct Playback {
    pub show: Arc<Show>,
    pub clock: Clock,
    pub viewpoint: Viewpoint,
    /// Without one, the user's own.
    pub figure: Option<Figure>,
    pub audio: Audio,
    pub id: PerformanceId,
    planned: (Vec<(ActRole, AnyPattern)>, Style, StartMode),
    /// What is planned, if that is a trick.
    trick: Option<Trick>,
    /// The clock as it was last booked. If it differs now, the screen has set it.
    booked: Clock,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            show: Arc::default(),
            clock: Clock::default(),
            viewpoint: Viewpoint::default(),
            figure: None,
            audio: Audio::default(),
            id: PerformanceId::fresh(),
            planned: Default::default(),
            trick: None,
            booked: Clock::default(),
        }
    }
}

fn plain(balls: u16) -> Vec<(ActRole, Sequence)> {
    vec![(ActRole::Alone, Sequence::from(&Numbers::from_iter([balls])))]
}

impl Playback {
    /// Plans the show if it is not the current one. Other patterns start from their beginning.
    pub fn present(&mut self, parts: Vec<(ActRole, Sequence)>, style: &Style) {
        self.bill(parts, style, StartMode::FromTheStart);
    }

    /// In the style and the colours that its own settings ask for.
    pub fn present_as_written(&mut self, piece: &ParsedPattern) {
        let presentation = Presentation::of(piece);
        self.present_piece(piece, &presentation.style, &presentation.paint);
    }

    pub fn show_trick(&mut self, trick: Trick) {
        if self.trick != Some(trick) {
            patterns::read(&trick.text).iter().for_each(|piece| self.present_as_written(piece));
            self.trick = Some(trick);
        }
    }

    pub fn present_piece(&mut self, piece: &ParsedPattern, style: &Style, paint: &Paint) {
        self.bill(vec![(ActRole::Alone, piece.score.clone())], style, StartMode::FromTheStart);
        if self.show.acts.iter().any(|act| act.paint != *paint) {
            Arc::make_mut(&mut self.show).acts.iter_mut().for_each(|act| act.paint.clone_from(paint));
        }
    }

    /// Beside a person who juggles its hands are empty, or its balls would be taken for a hint.
    pub fn wait(&mut self, is_ready_to_juggle: bool) {
        self.bill(plain(if is_ready_to_juggle { 3 } else { 0 }), &Style::default(), StartMode::Waiting);
    }

    pub fn finale(&mut self, ending: Ending) {
        self.bill(plain(3), &Style::default(), StartMode::Finale(ending));
    }

    pub fn join(&mut self, live: PerformanceId, thrown: &Numbers, style: &Style) {
        self.bill(vec![(ActRole::Alone, Sequence::from(thrown))], style, StartMode::Live(live));
    }

    pub fn is_live(&self) -> bool {
        matches!(self.planned.2, StartMode::Live(_))
    }

    pub fn slowdown(&self, look: Look) -> f64 {
        if let StartMode::Finale(_) = self.planned.2 { 1.0 } else { look.slowdown.times() }
    }

    fn bill(&mut self, parts: Vec<(ActRole, impl Into<AnyPattern>)>, style: &Style, billing: StartMode) {
        let parts = Vec::from_iter(parts.into_iter().map(|(role, score)| (role, score.into())));
        self.trick = None;
        let begins = parts != self.planned.0 || billing != self.planned.2;
        if parts != self.planned.0 || *style != self.planned.1 {
            self.show = Show::new(&parts, style).into();
            self.planned.1 = style.clone();
        }
        if !begins {
            return;
        }
        (self.planned.0, self.planned.2) = (parts, billing);
        self.id = if let StartMode::Live(live) = billing { live } else { PerformanceId::fresh() };
        self.clock = Clock::at_the_start(&self.show);
        match billing {
            StartMode::Waiting => self.clock.routine = Routine::WAITING,
            StartMode::Finale(ending) => {
                (self.clock.beat, self.clock.routine) =
                    (0.0, Routine { starts: false, ending: Some((2.0, ending)), is_live: true })
            }
            StartMode::FromTheStart | StartMode::Live(_) => {}
        }
        self.booked = self.clock;
    }

    /// Takes the time from the running performance, unless the screen has set it.
    pub fn follow(&mut self, running: &[(PerformanceId, Clock)]) {
        let running = running.iter().find(|(id, _)| *id == self.id).map(|&(_, clock)| clock);
        if self.clock != self.booked {
            self.clock.version = self.clock.version.max(running.map_or(0, |running| running.version)) + 1;
        } else if let Some(running) = running.filter(|running| running.version >= self.clock.version) {
            self.clock = running;
        }
        self.booked = self.clock;
    }

    /// To that moment of the pattern as it runs for ever.
    pub fn seek(&mut self, beat: f64) {
        (self.clock.routine.starts, self.clock.routine.ending, self.clock.starts_again) = (false, None, false);
        self.clock.set(&self.show, beat);
    }

    /// An attempt has its clash for an ending.
    pub fn end(&mut self, ending: Ending) {
        if self.show.clash().is_none() {
            self.clock.routine.end(self.clock.beat, ending);
        }
    }

    pub fn end_and_start_again(&mut self, ending: Ending) {
        self.end(ending);
        (self.clock.starts_again, self.clock.paused) = (true, false);
    }

    /// Each time that it gets to this beat, if there is one.
    pub fn stop_and_start_again(&mut self, beat: Option<f64>) {
        if let Some(beat) = beat.filter(|_| self.clock.routine.ending.is_none()) {
            (self.clock.routine.ending, self.clock.starts_again) = (Some((beat, Ending::Collect)), true);
        }
    }

    pub fn seconds_after_the_end(&self) -> f64 {
        self.clock.seconds_after_the_end(&self.show)
    }

    /// Takes the viewpoint of a scene that has just been presented, and pauses at its moment if it has one.
    pub fn take_up(&mut self, scene: &Scene) {
        (self.viewpoint, self.clock.paused) = (scene.viewpoint, scene.beat.is_some());
        scene.beat.into_iter().for_each(|beat| self.seek(beat));
    }

    /// Pauses on the next or the previous whole beat.
    pub fn step(&mut self, forwards: bool) {
        let tick = self.show.acts.first().map_or(1.0, |act| act.motion.tick());
        let now = self.beat() / tick;
        let beat = tick * if forwards { (now + 1e-6).floor() + 1.0 } else { (now - 1e-6).ceil() - 1.0 };
        let earliest = if self.clock.routine.starts { Routine::READY } else { f64::MIN };
        self.clock.beat =
            self.show.clash().map_or(beat.max(earliest), |clash| beat.clamp(clash.beats.start, clash.beats.end));
        self.clock.paused = true;
    }

    /// The moment that is shown.
    pub fn beat(&self) -> f64 {
        self.clock.shown(&self.show)
    }

    /// The written beat that the first figure is throwing.
    pub fn lit(&self) -> Option<usize> {
        let has_ended = self.clock.routine.ending.is_some_and(|(end, _)| self.beat() + 0.3 >= end);
        self.show.acts.first()?.current_beat(self.beat()).filter(|_| !has_ended)
    }

    /// The stretch around now that the scrubber covers: whole rounds of both hands.
    pub fn span(&self) -> Range<f64> {
        if let Some(clash) = self.show.clash() {
            return clash.beats.clone();
        }
        let cycle = self.show.acts.first().map_or(2.0, |act| act.motion.cycle());
        let length = cycle * (6.0 / cycle).ceil();
        let start = (self.running_beat() / length).floor() * length;
        start..start + length
    }

    /// The wait before the first throw counts as beat 0.
    pub fn running_beat(&self) -> f64 {
        if self.clock.routine.starts { self.beat().max(0.0) } else { self.beat() }
    }

    pub fn scene(&self, subject: Subject, look: Look) -> Scene {
        let beat = Some(self.running_beat());
        Scene { subject, style: self.planned.1.clone(), look, viewpoint: self.viewpoint, beat }
    }
}
