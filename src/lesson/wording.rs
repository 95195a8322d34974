//! The texts of a lesson in each language: titles, instructions, goals and errors.

use super::cues::cue;
use super::{Goal, Lesson, LessonError, LessonStep, StepKind};
use crate::motion::Motion;
use crate::patterns::AnyPattern;
use crate::siteswap::{Beat, Hand, Pattern, Sequence, Throw, Trip, group, library};
use crate::text::{InputError, Lang, tr};

/// The top of the figure's head, in metres.
const HEAD: f64 = 1.8;

// A throw that peaks below one of these heights, in metres, is described by that part of the body.
const CHEST_LIMIT: f64 = 1.33;
const SHOULDERS_LIMIT: f64 = 1.5;
const EYES_LIMIT: f64 = 1.73;
const HEAD_LIMIT: f64 = 2.02;
const REACH_LIMIT: f64 = 2.36;

/// Write a sequence with spaces between its beats.
fn spaced(sequence: &Sequence) -> String {
    Vec::from_iter(sequence.pieces().into_iter().map(|(_, text)| text)).join(" ")
}

impl Lang {
    pub fn lesson_name(self, lesson: &Lesson) -> String {
        if lesson.is_introduction() {
            return tr!(self, "lesson-numbers");
        }
        let whole = lesson.whole();
        let name = whole
            .presentation
            .title
            .clone()
            .unwrap_or_else(|| whole.parsed.pattern.to_string());
        if name.is_empty() {
            tr!(self, "this-pattern")
        } else {
            name
        }
    }

    /// Explain why the typed text has no lesson, and suggest what might have been meant.
    pub fn lesson_error(self, error: &LessonError, typed: &str) -> InputError {
        let (message, mends) = match error {
            LessonError::Refused(refusal) => return self.pattern_error(refusal, typed),
            LessonError::NoSiteswap(faulty) => {
                let (sequence, fault) = &**faulty;
                (
                    self.no_siteswap(sequence, fault),
                    Vec::from_iter(sequence.suggestion()),
                )
            }
            LessonError::NoSuchName => (
                tr!(self, "syntax-unknown-name"),
                library::suggestions(typed),
            ),
            LessonError::NoProps => (tr!(self, "nothing-to-learn"), Vec::new()),
        };
        InputError {
            message,
            excerpt: None,
            mends,
        }
    }

    /// Describe a height by comparing it with the juggler's body, such as "at eye level".
    pub fn describe_height(self, metres: f64) -> String {
        match metres {
            ..CHEST_LIMIT => tr!(self, "height-chest"),
            ..SHOULDERS_LIMIT => tr!(self, "height-shoulders"),
            ..EYES_LIMIT => tr!(self, "height-eyes"),
            ..HEAD_LIMIT => tr!(self, "height-head"),
            ..REACH_LIMIT => tr!(self, "height-reach"),
            _ => {
                let half_metres_above = (2.0 * (metres - HEAD)).round();
                tr!(
                    self,
                    "height-above",
                    metres = self.decimal(half_metres_above / 2.0, 1)
                )
            }
        }
    }

    pub fn step_title(self, step: &LessonStep) -> String {
        let props = self.props(step.props, step.presentation.style.variation.props);
        match &step.kind {
            StepKind::Throw(throw) => tr!(self, "step-throw", throw = throw.to_string()),
            StepKind::Opening(_) => tr!(self, "step-opening"),
            StepKind::OneBall | StepKind::LeftOut(_) => tr!(self, "step-only", props = props),
            StepKind::Orbit => tr!(self, "step-orbit", props = props),
            StepKind::Basic => tr!(self, "step-basic", parity = step.props % 2, props = props),
            StepKind::Beginner(_) => tr!(self, "step-beginner"),
            StepKind::Shorter(_) => tr!(self, "step-shorter", props = props),
            StepKind::Arms => tr!(self, "step-arms", props = props),
            StepKind::Plain => tr!(self, "step-plain"),
            StepKind::Heffs => tr!(self, "step-heffs"),
            StepKind::FourCount => tr!(self, "step-four-count"),
            StepKind::InAndOut(_) => tr!(self, "step-in-and-out"),
            StepKind::Mime => tr!(self, "step-mime"),
            StepKind::Flash(_) => tr!(self, "step-flash"),
            StepKind::Running => tr!(self, "step-running"),
            StepKind::Number(number) => tr!(self, "step-number", number = *number),
            StepKind::Row => tr!(self, "step-row"),
        }
    }

    /// Say which props start in which hand. Returns `None` if nothing is to be thrown. For a
    /// hand-built pattern only its file knows, so the pupil is told to copy the figure.
    pub fn step_start(self, step: &LessonStep) -> Option<String> {
        if step.goal().is_none() || step.kind == StepKind::Mime {
            return None;
        }
        match &step.parsed.pattern {
            AnyPattern::Solo(sequence) => {
                let variation = step.presentation.style.variation;
                Some(self.how_to_start(
                    &Pattern::new(sequence.varied(variation)).ok()?,
                    variation.props,
                ))
            }
            AnyPattern::Passing(passing) => {
                let passing = passing.varied(step.presentation.style.variation);
                let roles = passing.roles();
                let starts =
                    (0..roles.len()).map(|role| self.passers_start(&passing, &roles, role));
                Some(Vec::from_iter(starts).join(" "))
            }
            AnyPattern::Built(_) => Some(tr!(self, "start-as-the-figure")),
        }
    }

    pub fn goal(self, goal: Goal) -> String {
        match goal {
            Goal::Rounds(count) => tr!(self, "goal-rounds", count = count),
            Goal::Catches(count) => tr!(self, "goal-catches", count = count),
            Goal::Tries(count) => tr!(self, "goal-tries", count = count),
        }
    }

    /// The sentence that tells the pupil what to watch in this step. `motion` is the step as the
    /// figure juggles it, which gives the heights.
    pub fn step_sentence(self, step: &LessonStep, motion: &Motion) -> String {
        let heights = motion.heights();
        let (top, metres) = heights
            .last()
            .copied()
            .unwrap_or((Throw::plain(0), motion.top()));
        let top = top.to_string();
        let height = self.describe_height(metres);
        let numbers = |values: &mut dyn Iterator<Item = u16>| {
            self.list(values.map(|value| Throw::plain(value).to_string()))
        };
        let props = |count| self.props(count, step.presentation.style.variation.props);
        match &step.kind {
            StepKind::Throw(throw) => self.single_throw_advice(*throw, height),
            StepKind::Opening([first, second]) => {
                let order = if first == second { "same" } else { "overtakes" };
                tr!(
                    self,
                    "watch-opening",
                    first = *first,
                    second = *second,
                    order = order,
                    height = height
                )
            }
            StepKind::OneBall => tr!(
                self,
                "watch-one-ball",
                prop = props(1),
                calls = self.teachers_calls(step, false)
            ),
            StepKind::Orbit => {
                let mut values = Vec::from_iter(
                    step.parsed
                        .pattern
                        .throws()
                        .map(|throw| throw.value)
                        .filter(|&value| value > 0),
                );
                values.sort_by(|a, b| b.cmp(a));
                values.dedup();
                let throws = numbers(&mut values.into_iter());
                let calls = self.teachers_calls(step, true);
                tr!(
                    self,
                    "watch-orbit",
                    throws = throws,
                    calls = calls,
                    top = top,
                    height = height
                )
            }
            StepKind::LeftOut(missing) => {
                tr!(
                    self,
                    "watch-left-out",
                    missing = props(*missing),
                    calls = self.teachers_calls(step, true)
                )
            }
            StepKind::Basic => tr!(self, "watch-basic", height = height),
            StepKind::Beginner(lowered) => {
                let change = |&[laid, thrown]: &[u16; 2]| {
                    let which = if step
                        .parsed
                        .pattern
                        .throws()
                        .any(|throw| throw.value == laid)
                    {
                        "some"
                    } else {
                        "all"
                    };
                    tr!(
                        self,
                        "lowered",
                        which = which,
                        laid = Throw::plain(laid).to_string(),
                        thrown = thrown
                    )
                };
                tr!(
                    self,
                    "watch-beginner",
                    changes = self.list(lowered.iter().map(change)),
                    calls = self.teachers_calls(step, true)
                )
            }
            StepKind::Shorter(without) => {
                tr!(
                    self,
                    "watch-shorter",
                    without = numbers(&mut without.iter().copied()),
                    top = top,
                    height = height
                )
            }
            StepKind::Arms if let Some(cue) = cue(step, self) => {
                tr!(
                    self,
                    "watch-cued-arms",
                    props = props(step.props),
                    cue = cue
                )
            }
            StepKind::Flash(_) if let Some(cue) = cue(step, self) => {
                tr!(
                    self,
                    "watch-cued-flash",
                    beats = step.last_beat().unwrap_or_default() as usize,
                    cue = cue
                )
            }
            StepKind::Arms => tr!(self, "watch-arms"),
            StepKind::Plain => tr!(self, "watch-plain"),
            StepKind::Heffs => tr!(self, "watch-heffs"),
            StepKind::FourCount => tr!(self, "watch-four-count"),
            StepKind::InAndOut(Trip {
                way_in: Some(way_in),
                round,
                way_out: Some(way_out),
            }) => {
                let [way_in, round, way_out] = [way_in, round, way_out].map(spaced);
                tr!(
                    self,
                    "watch-in-and-out-by",
                    parity = step.props % 2,
                    way_in = way_in,
                    round = round,
                    way_out = way_out
                )
            }
            StepKind::InAndOut(trip) => {
                tr!(
                    self,
                    "watch-in-and-out",
                    parity = step.props % 2,
                    round = spaced(&trip.round)
                )
            }
            StepKind::Mime => tr!(self, "watch-mime"),
            StepKind::Flash(rounds) => match step.parsed.pattern.solo() {
                Some(sequence) => tr!(
                    self,
                    "watch-flash",
                    throws = vec![spaced(sequence); *rounds].join(" ")
                ),
                None => tr!(self, "watch-flash-rounds", rounds = *rounds),
            },
            StepKind::Running => self.running_advice(step, &heights),
            StepKind::Number(number) => {
                tr!(self, "number-means", number = *number, height = height)
            }
            StepKind::Row => tr!(self, "row-means"),
        }
    }

    /// Spell out a round as a teacher calls it: "right 5, pause, right 1". A round that is long, or
    /// in which the hands do not simply take turns, is given only as its numbers.
    fn teachers_calls(self, step: &LessonStep, with_pauses: bool) -> String {
        const MOST_CALLS: usize = 10;
        let Some(sequence) = step.parsed.pattern.solo() else {
            return String::new();
        };
        let varied = sequence.varied(step.presentation.style.variation);
        let mut calls = Vec::new();
        for beat in varied.beats() {
            let Beat::Solo(hand, throws) = beat else {
                return spaced(sequence);
            };
            let hand = if *hand == Hand::Left { "left" } else { "right" };
            match throws[..] {
                [Throw { value: 0, .. }] if with_pauses => calls.push(tr!(self, "call-pause")),
                [Throw { value: 0, .. }] => {}
                [throw] if throw.is_held(false) => calls.push(tr!(self, "call-hold", hand = hand)),
                _ => calls.push(tr!(self, "call-throw", hand = hand, throw = group(throws))),
            }
        }
        if calls.len() > MOST_CALLS {
            spaced(sequence)
        } else if varied.cycle() > varied.beats().len() {
            tr!(self, "call-both-sides", calls = calls.join(", "))
        } else {
            calls.join(", ")
        }
    }

    fn single_throw_advice(self, throw: Throw, height: String) -> String {
        match throw.value {
            _ if throw.bounce().is_some() => tr!(self, "watch-bounce"),
            1 => tr!(self, "watch-hand-across"),
            2 if throw.crosses() => tr!(self, "watch-flat"),
            _ if throw.crosses() => tr!(
                self,
                "watch-crossing",
                throw = throw.to_string(),
                height = height
            ),
            _ => tr!(
                self,
                "watch-straight",
                throw = throw.to_string(),
                height = height
            ),
        }
    }

    /// The advice for keeping the whole pattern running. It names what goes wrong first in a
    /// pattern of this sort.
    fn running_advice(self, step: &LessonStep, heights: &[(Throw, f64)]) -> String {
        let sequence = match step.parsed.pattern.solo() {
            Some(sequence) if !step.is_a_trick() => sequence,
            _ if step.parsed.pattern.jugglers() > 1 => return tr!(self, "watch-passing"),
            _ => return tr!(self, "watch-trick"),
        };
        let (Some(lowest), Some(highest)) = (heights.first(), heights.last()) else {
            return tr!(self, "watch-rhythm");
        };
        let describe =
            |&(throw, metres): &(Throw, f64)| (throw.to_string(), self.describe_height(metres));
        let (top, height) = describe(highest);
        let (low, low_height) = describe(lowest);
        let has = |value| {
            sequence
                .throws()
                .any(|throw| throw.value == value && !throw.switched)
        };
        let is_multiplex = sequence
            .beats()
            .iter()
            .any(|beat| Hand::BOTH.iter().any(|&hand| beat.throws(hand).len() > 1));
        let care = if is_multiplex {
            tr!(self, "care-multiplex")
        } else if !sequence.is_asynchronous() {
            tr!(self, "care-together")
        } else if has(1) {
            tr!(self, "care-ones")
        } else if low != top {
            tr!(self, "care-lower", low = low, height = low_height)
        } else if has(2) {
            tr!(self, "care-twos")
        } else if has(0) {
            tr!(self, "care-zeros")
        } else {
            tr!(self, "care-rhythm")
        };
        tr!(
            self,
            "watch-running",
            top = top,
            height = height,
            care = care
        )
    }
}
