//! What is on stage: one pattern, or several side by side at one tempo.

use super::theme;
use crate::motion::{Incident, Juggle, Routine, Style, Tempo};
use crate::siteswap::{Attempt, Collision, Pattern, PropKind, Sequence, Throw, lcm};
use crate::store::{Colouring, Look};
use egui::Color32;
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Alone,
    Laid,
    Thrown,
    Guess,
}

#[derive(Clone)]
pub struct Act {
    pub role: Role,
    pub sequence: Sequence,
    /// The sequence as it is thrown: mirrored, and with its 2s thrown, if the style says so.
    pub varied: Sequence,
    /// Colours that a link asked for.
    pub paint: Vec<[u8; 3]>,
    pub motion: Arc<Juggle>,
    /// For a sequence that is no siteswap, which is juggled until it goes wrong.
    pub clash: Option<Clash>,
}

#[derive(Clone)]
pub struct Clash {
    pub collision: Collision,
    /// From a little before the first throw at fault to the moment of the clash.
    pub beats: Range<f64>,
    /// Each prop at fault, with the throw that dooms it and that throw's beat.
    pub props: Vec<(usize, usize, Throw)>,
}

impl Act {
    fn new(role: Role, sequence: &Sequence, style: &Style) -> Option<Self> {
        let (motion, clash, varied) = match Pattern::new(sequence.clone()) {
            Ok(pattern) => (Juggle::plan(&pattern, style), None, sequence.varied(style.variation)),
            Err(fault) => {
                let attempt = Attempt::new(sequence, &fault.collision)?;
                // A clash is clearest in the plainest style.
                let motion = Juggle::plan(
                    &attempt.pattern,
                    &Style { tempo: style.tempo, dwell: style.dwell, ..Style::default() },
                );
                let clash = Clash::new(attempt.collision, &motion);
                (motion, Some(clash), sequence.clone())
            }
        };
        Some(Self { role, sequence: sequence.clone(), varied, paint: Vec::new(), motion: Arc::new(motion), clash })
    }

    pub fn colour(&self, prop: usize, orbit: usize, look: Look) -> Color32 {
        let colour = match &self.clash {
            Some(clash) if clash.props.iter().any(|&(doomed, ..)| doomed == prop) => theme::BALL_AT_FAULT,
            Some(_) => theme::BALL_PLAIN,
            None => {
                let number = if look.colours == Colouring::Ball { prop } else { orbit };
                let painted = self.paint.iter().cycle().nth(number);
                painted.map_or(theme::ball_colour(number), |&[red, green, blue]| Color32::from_rgb(red, green, blue))
            }
        };
        theme::on_stage(colour, look.theme)
    }

    /// The written beat that is being thrown. It lights just before the release.
    pub fn current_beat(&self, beat: f64) -> Option<usize> {
        let thrown = (beat + 0.3).floor() as i64;
        let running = thrown >= 0 && self.clash.as_ref().is_none_or(|clash| beat < clash.beats.end);
        running.then(|| thrown.rem_euclid(self.sequence.beats().len() as i64) as usize)
    }

    /// The heights of the written throws; an attempt's tidying up has none.
    pub fn heights(&self) -> Vec<(u16, f64)> {
        let mut heights = self.motion.heights();
        heights.retain(|&(value, _)| self.sequence.throws().any(|throw| throw.value == value));
        heights
    }
}

impl Clash {
    fn new(collision: Collision, motion: &Juggle) -> Self {
        let first = collision.arrivals.first().map_or(0, |&(beat, _)| beat) as f64;
        let moment = motion.catch_time(collision.beat, collision.hand).unwrap_or(collision.beat as f64 - 1.0);
        let props = (collision.arrivals.iter())
            .flat_map(|&(beat, throw)| {
                let rungs = motion.ladder().throws_at(beat as i64);
                let at_fault = rungs.filter(move |(rung, _)| rung.throw == throw && rung.catcher() == collision.hand);
                at_fault.map(move |(_, prop)| (prop, beat, throw))
            })
            .collect();
        Self { beats: (first - 5.0).max(-1.5)..moment + 0.02, props, collision }
    }
}

#[derive(Clone, Default)]
pub struct Show {
    pub acts: Vec<Act>,
}

impl Show {
    /// Beats for which a clash stays frozen before it is tried again.
    const FREEZE: f64 = 5.0;

    pub fn new(parts: &[(Role, Sequence)], style: &Style) -> Self {
        let natural = parts.iter().map(|(_, sequence)| Tempo::natural(sequence, style)).reduce(Tempo::faster_of);
        let style = Style { tempo: style.tempo.or(natural), ..style.clone() };
        Self { acts: parts.iter().filter_map(|(role, sequence)| Act::new(*role, sequence, &style)).collect() }
    }

    pub fn clash(&self) -> Option<&Clash> {
        self.acts.first()?.clash.as_ref()
    }

    pub fn beat_seconds(&self) -> f64 {
        self.acts.first().map_or(1.0, |act| act.motion.beat_seconds())
    }

    pub fn top(&self) -> f64 {
        // Clubs and rings reach beyond their centre.
        let top = |act: &Act| act.motion.top() + if act.motion.prop_kind() == PropKind::Balls { 0.0 } else { 0.25 };
        self.acts.iter().map(top).fold(0.0, f64::max)
    }

    /// Of the act that counts, which is the thrown one beside a laid one.
    pub fn incidents(&self, routine: Routine, beats: Range<f64>) -> Vec<(f64, Incident)> {
        let act = self.acts.iter().find(|act| act.role == Role::Thrown).or(self.acts.first());
        act.map(|act| act.motion.incidents(routine, act.sequence.beats().len(), beats)).unwrap_or_default()
    }

    /// The beats after which the picture repeats exactly.
    pub fn one_loop(&self, colours: Colouring) -> Range<f64> {
        if let Some(clash) = self.clash() {
            return clash.beats.start..clash.beats.end + Self::FREEZE;
        }
        let ladders = self.acts.iter().map(|act| act.motion.ladder());
        let cycles = ladders.map(|ladder| if colours == Colouring::Ball { ladder.prop_cycle() } else { ladder.cycle });
        0.0..cycles.fold(1, lcm) as f64
    }

    /// A moment that says much in one picture: the clash, or the highest throw at its top.
    pub fn telling_beat(&self) -> f64 {
        if let Some(clash) = self.clash() {
            return clash.beats.end;
        }
        let Some(motion) = self.acts.first().map(|act| &act.motion) else { return 0.0 };
        let highest = motion.ladder().rungs.iter().rev().max_by_key(|rung| rung.throw.value);
        let top = highest
            .and_then(|rung| motion.flight_times(rung.index).map(|[from, to]| rung.beat as f64 + (from + to) / 2.0));
        top.unwrap_or(0.0)
    }
}
