//! What is on stage: one pattern, or several side by side at one tempo.

use crate::motion::{Incident, Motion, Routine, Style, Tempo};
use crate::patterns::AnyPattern;
use crate::scene::Paint;
use crate::siteswap::{Attempt, Collision, Hand, Holder, Pattern, PropKind, Throw, group, lcm};
use crate::store::Colouring;
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActRole {
    Alone,
    Laid,
    Thrown,
    Guess,
}

#[derive(Clone)]
pub struct Act {
    pub role: ActRole,
    pub score: AnyPattern,
    pub numbers: Arc<Numbering>,
    pub paint: Paint,
    pub motion: Arc<Motion>,
    /// For a sequence that is no siteswap, which is juggled until it goes wrong.
    pub clash: Option<Clash>,
}

/// The numbers as they are thrown: mirrored, and with their 2s thrown, if the style says so.
#[derive(Default)]
pub struct Numbering {
    /// For each beat until they repeat, what each hand throws.
    pub beats: Vec<Vec<(Holder, String)>>,
}

impl Numbering {
    fn of(score: &AnyPattern, style: &Style) -> Self {
        let text = |throws: &mut dyn Iterator<Item = Throw>| {
            Some(group(&Vec::from_iter(throws))).filter(|text| !text.is_empty())
        };
        let beats = match score {
            AnyPattern::Solo(sequence) => {
                let varied = sequence.varied(style.variation);
                let of =
                    |beat, hand| Some((Holder::solo(hand), text(&mut varied.throws_at(beat, hand).iter().copied())?));
                (0..varied.cycle())
                    .map(|beat| Hand::BOTH.into_iter().filter_map(|hand| of(beat, hand)).collect())
                    .collect()
            }
            AnyPattern::Passing(passing) => {
                let mut beats = vec![Vec::new(); passing.cycle];
                for own in passing.varied(style.variation).list.chunk_by(|a, b| (a.beat, a.from) == (b.beat, b.from)) {
                    beats[own[0].beat]
                        .extend(text(&mut own.iter().map(|made| made.throw)).map(|text| (own[0].from, text)));
                }
                beats
            }
            AnyPattern::Built(_) => Vec::new(),
        };
        Self { beats }
    }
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
    /// A number lights up this many beats before its throw leaves the hand.
    pub const LIGHTS_UP_EARLY: f64 = 0.3;

    fn new(role: ActRole, score: &AnyPattern, style: &Style) -> Option<Self> {
        let (motion, clash, numbers) = match score.plan(style) {
            Some(motion) => (motion, None, Numbering::of(score, style)),
            None => {
                let sequence = score.solo()?;
                let attempt = Attempt::new(sequence, &Pattern::new(sequence.clone()).err()?.collision)?;
                // A clash is clearest in the plainest style.
                let plain = Style { dwell: style.dwell, ..Style::default() };
                let tempo = style.tempo.or(Some(Tempo::natural(&sequence.moves(), &plain)));
                let motion = Motion::plan(&attempt.pattern, &Style { tempo, ..plain.clone() });
                let clash = Clash::new(attempt.collision, &motion);
                (motion, Some(clash), Numbering::of(score, &plain))
            }
        };
        Some(Self {
            role,
            score: score.clone(),
            numbers: numbers.into(),
            paint: Paint::default(),
            motion: motion.into(),
            clash,
        })
    }

    /// The beat of the numbers that is being thrown, counted on for ever. It lights just before the release.
    pub fn thrown_beat(&self, beat: f64) -> Option<usize> {
        let running = self.clash.as_ref().is_none_or(|clash| beat < clash.beats.end);
        usize::try_from((beat / self.motion.tick() + Self::LIGHTS_UP_EARLY).floor() as i64).ok().filter(|_| running)
    }

    /// The same within the text.
    pub fn current_beat(&self, beat: f64) -> Option<usize> {
        Some(self.thrown_beat(beat)? % (self.score.round() / self.motion.tick()).round() as usize)
    }

    /// The heights of the written throws; an attempt's tidying up has none.
    pub fn heights(&self) -> Vec<(Throw, f64)> {
        let mut heights = self.motion.heights();
        heights.retain(|(own, _)| self.score.throws().any(|throw| throw.value == own.value));
        heights
    }
}

impl Clash {
    fn new(collision: Collision, motion: &Motion) -> Self {
        let first = collision.arrivals.first().map_or(0, |&(beat, _)| beat) as f64;
        let holder = Holder::solo(collision.hand);
        let moment = motion.catch_time(collision.beat, holder).unwrap_or(collision.beat as f64 - 1.0);
        let takes = |prop: usize, beat: usize, throw: Throw| {
            let (time, now) = (beat as f64, motion.prop(prop, beat as f64 + 0.1));
            let mut strands = motion.strands(prop, time - 1.0..time + 0.1);
            (now.held_by, now.throw) == (Some(holder), Some(throw))
                || strands.any(|own| own.beat() == time && (own.throw, own.to) == (Some(throw), holder))
        };
        let props = (collision.arrivals.iter())
            .flat_map(|&(beat, throw)| (0..motion.prop_count()).map(move |prop| (prop, beat, throw)))
            .filter(|&(prop, beat, throw)| takes(prop, beat, throw))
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

    pub fn new(parts: &[(ActRole, AnyPattern)], style: &Style) -> Self {
        // Side by side, all keep the tempo of the fastest.
        let siteswaps = parts.iter().filter(|_| parts.len() > 1).filter_map(|(_, score)| score.solo());
        let natural = siteswaps.map(|sequence| Tempo::natural(&sequence.moves(), style)).reduce(Tempo::faster_of);
        let style = Style { tempo: style.tempo.or(natural), ..style.clone() };
        Self { acts: parts.iter().filter_map(|(role, score)| Act::new(*role, score, &style)).collect() }
    }

    pub fn of(score: impl Into<AnyPattern>, style: &Style) -> Self {
        Self::new(&[(ActRole::Alone, score.into())], style)
    }

    pub fn clash(&self) -> Option<&Clash> {
        self.acts.first()?.clash.as_ref()
    }

    pub fn jugglers(&self) -> usize {
        self.acts.first().map_or(1, |act| act.motion.jugglers())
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
        let act = self.acts.iter().find(|act| act.role == ActRole::Thrown).or(self.acts.first());
        act.map(|act| act.motion.incidents(routine, act.score.round(), beats)).unwrap_or_default()
    }

    /// The beats after which the picture repeats exactly.
    pub fn one_loop(&self, colours: Colouring) -> Range<f64> {
        if let Some(clash) = self.clash() {
            return clash.beats.start..clash.beats.end + Self::FREEZE;
        }
        let cycles = |act: &Act| if colours == Colouring::Ball { act.motion.cycles_of_props() } else { 1 };
        0.0..match &self.acts[..] {
            [only] => only.motion.cycle() * cycles(only) as f64,
            acts => acts.iter().map(|act| cycles(act).saturating_mul(act.motion.cycle() as usize)).fold(1, lcm) as f64,
        }
    }

    /// A moment that says much in one picture: the clash, or the highest throw at its top.
    pub fn telling_beat(&self) -> f64 {
        if let Some(clash) = self.clash() {
            return clash.beats.end;
        }
        self.acts.first().map_or(0.0, |act| act.motion.telling_beat())
    }
}
