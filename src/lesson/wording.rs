//! A lesson in a teacher's words.

use super::cues::cue;
use super::{Goal, Lesson, LessonError, LessonStep, StepKind};
use crate::motion::Motion;
use crate::patterns::AnyPattern;
use crate::siteswap::{Beat, Hand, Pattern, Sequence, Throw, Trip, group, library};
use crate::text::{Complaint, Lang, tr};

/// The top of the figure's head, in metres.
const HEAD: f64 = 1.8;

fn spaced(sequence: &Sequence) -> String {
    Vec::from_iter(sequence.pieces().into_iter().map(|(_, piece)| piece)).join(" ")
}

impl Lang {
    pub fn lesson_name(self, lesson: &Lesson) -> String {
        let whole = lesson.whole();
        match whole.shown.title.clone().unwrap_or_else(|| whole.piece.score.to_string()) {
            _ if lesson.is_of_the_numbers() => tr!(self, "lesson-numbers"),
            name if name.is_empty() => tr!(self, "this-pattern"),
            name => name,
        }
    }

    pub fn unteachable(self, why: &LessonError, typed: &str) -> Complaint {
        let (message, mends) = match why {
            LessonError::Refused(refusal) => return self.refused(refusal, typed),
            LessonError::NoSiteswap(faulty) => {
                (self.no_siteswap(&faulty.0, &faulty.1), Vec::from_iter(faulty.0.suggestion()))
            }
            LessonError::NoSuchName => (tr!(self, "syntax-unknown-name"), library::suggestions(typed)),
            LessonError::NoProps => (tr!(self, "nothing-to-learn"), Vec::new()),
        };
        Complaint { message, excerpt: None, mends }
    }

    /// How high a throw goes, told against a body.
    pub fn against_the_body(self, metres: f64) -> String {
        match metres {
            ..1.33 => tr!(self, "height-chest"),
            ..1.5 => tr!(self, "height-shoulders"),
            ..1.73 => tr!(self, "height-eyes"),
            ..2.02 => tr!(self, "height-head"),
            ..2.36 => tr!(self, "height-reach"),
            _ => tr!(self, "height-above", metres = self.decimal((2.0 * (metres - HEAD)).round() / 2.0, 1)),
        }
    }

    pub fn step_title(self, step: &LessonStep) -> String {
        let props = self.props(step.props, step.shown.style.variation.props);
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

    /// Which props are in which hand. None where nothing is to be thrown, or the file alone knows.
    pub fn step_start(self, step: &LessonStep) -> Option<String> {
        match &step.piece.score {
            _ if step.goal().is_none() || step.kind == StepKind::Mime => None,
            AnyPattern::Solo(sequence) => {
                let variation = step.shown.style.variation;
                Some(self.how_to_start(&Pattern::new(sequence.varied(variation)).ok()?, variation.props))
            }
            AnyPattern::Passing(passing) => {
                let passing = passing.varied(step.shown.style.variation);
                let roles = passing.roles();
                Some(Vec::from_iter((0..roles.len()).map(|own| self.passers_start(&passing, &roles, own))).join(" "))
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

    /// The one thing to watch. `motion` is the step as the figure juggles it, which gives the heights.
    pub fn step_sentence(self, step: &LessonStep, motion: &Motion) -> String {
        let heights = motion.heights();
        let (top, metres) = heights.last().copied().unwrap_or((Throw::plain(0), motion.top()));
        let (top, height) = (top.to_string(), self.against_the_body(metres));
        let numbers =
            |values: &mut dyn Iterator<Item = u16>| self.list(values.map(|own| Throw::plain(own).to_string()));
        let props = |count| self.props(count, step.shown.style.variation.props);
        match &step.kind {
            StepKind::Throw(throw) => self.throw_alone(*throw, height),
            StepKind::Opening([first, second]) => {
                let order = if first == second { "same" } else { "overtakes" };
                tr!(self, "watch-opening", first = *first, second = *second, order = order, height = height)
            }
            StepKind::OneBall => tr!(self, "watch-one-ball", prop = props(1), calls = self.calls(step, false)),
            StepKind::Orbit => {
                let mut own = Vec::from_iter(step.piece.score.throws().map(|throw| throw.value).filter(|&own| own > 0));
                own.sort_by(|a, b| b.cmp(a));
                own.dedup();
                let (throws, calls) = (numbers(&mut own.into_iter()), self.calls(step, true));
                tr!(self, "watch-orbit", throws = throws, calls = calls, top = top, height = height)
            }
            StepKind::LeftOut(missing) => {
                tr!(self, "watch-left-out", missing = props(*missing), calls = self.calls(step, true))
            }
            StepKind::Basic => tr!(self, "watch-basic", height = height),
            StepKind::Beginner(lowered) => {
                let change = |&[laid, thrown]: &[u16; 2]| {
                    let which = if step.piece.score.throws().any(|own| own.value == laid) { "some" } else { "all" };
                    tr!(self, "lowered", which = which, laid = Throw::plain(laid).to_string(), thrown = thrown)
                };
                tr!(
                    self,
                    "watch-beginner",
                    changes = self.list(lowered.iter().map(change)),
                    calls = self.calls(step, true)
                )
            }
            StepKind::Shorter(without) => {
                tr!(self, "watch-shorter", without = numbers(&mut without.iter().copied()), top = top, height = height)
            }
            StepKind::Arms if let Some(cue) = cue(step, self) => {
                tr!(self, "watch-cued-arms", props = props(step.props), cue = cue)
            }
            StepKind::Flash(_) if let Some(cue) = cue(step, self) => {
                tr!(self, "watch-cued-flash", beats = step.last_beat().unwrap_or_default() as usize, cue = cue)
            }
            StepKind::Arms => tr!(self, "watch-arms"),
            StepKind::Plain => tr!(self, "watch-plain"),
            StepKind::Heffs => tr!(self, "watch-heffs"),
            StepKind::FourCount => tr!(self, "watch-four-count"),
            StepKind::InAndOut(Trip { way_in: Some(way_in), round, way_out: Some(way_out) }) => {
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
                tr!(self, "watch-in-and-out", parity = step.props % 2, round = spaced(&trip.round))
            }
            StepKind::Mime => tr!(self, "watch-mime"),
            StepKind::Flash(rounds) => match step.piece.score.solo() {
                Some(sequence) => tr!(self, "watch-flash", throws = vec![spaced(sequence); *rounds].join(" ")),
                None => tr!(self, "watch-flash-rounds", rounds = *rounds),
            },
            StepKind::Running => self.running(step, &heights),
            StepKind::Number(number) => tr!(self, "number-means", number = *number, height = height),
            StepKind::Row => tr!(self, "row-means"),
        }
    }

    /// A round as a teacher calls it: "right 5, pause, right 1". Only its numbers, if it is long or not a plain one.
    fn calls(self, step: &LessonStep, with_pauses: bool) -> String {
        const MOST: usize = 10;
        let Some(sequence) = step.piece.score.solo() else { return String::new() };
        let varied = sequence.varied(step.shown.style.variation);
        let call = |beat: &Beat| {
            let Beat::Solo(hand, throws) = beat else { return None };
            let hand = if *hand == Hand::Left { "left" } else { "right" };
            Some(match throws[..] {
                [Throw { value: 0, .. }] => with_pauses.then(|| tr!(self, "call-pause")),
                [own] if own.is_held(false) => Some(tr!(self, "call-hold", hand = hand)),
                _ => Some(tr!(self, "call-throw", hand = hand, throw = group(throws))),
            })
        };
        let calls = varied.beats().iter().map(call).collect::<Option<Vec<_>>>();
        match calls.map(|calls| Vec::from_iter(calls.into_iter().flatten())).filter(|calls| calls.len() <= MOST) {
            Some(calls) if varied.cycle() > varied.beats().len() => {
                tr!(self, "call-both-sides", calls = calls.join(", "))
            }
            Some(calls) => calls.join(", "),
            None => spaced(sequence),
        }
    }

    fn throw_alone(self, throw: Throw, height: String) -> String {
        match throw.value {
            _ if throw.bounce().is_some() => tr!(self, "watch-bounce"),
            1 => tr!(self, "watch-hand-across"),
            2 if throw.crosses() => tr!(self, "watch-flat"),
            _ if throw.crosses() => tr!(self, "watch-crossing", throw = throw.to_string(), height = height),
            _ => tr!(self, "watch-straight", throw = throw.to_string(), height = height),
        }
    }

    /// What goes wrong first in a pattern of this sort.
    fn running(self, step: &LessonStep, heights: &[(Throw, f64)]) -> String {
        let Some(sequence) = step.piece.score.solo().filter(|_| !step.is_a_trick()) else {
            return if step.piece.score.jugglers() > 1 { tr!(self, "watch-passing") } else { tr!(self, "watch-trick") };
        };
        let told = |&(throw, metres): &(Throw, f64)| (throw.to_string(), self.against_the_body(metres));
        let Some(((top, height), (low, low_height))) = heights.last().map(told).zip(heights.first().map(told)) else {
            return tr!(self, "watch-rhythm");
        };
        let has = |value| sequence.throws().any(|throw| throw.value == value && !throw.switched);
        let is_multiplex =
            sequence.beats().iter().any(|beat| Hand::BOTH.iter().any(|&hand| beat.throws(hand).len() > 1));
        let care = match () {
            () if is_multiplex => tr!(self, "care-multiplex"),
            () if !sequence.is_asynchronous() => tr!(self, "care-together"),
            () if has(1) => tr!(self, "care-ones"),
            () if low != top => tr!(self, "care-lower", low = low, height = low_height),
            () if has(2) => tr!(self, "care-twos"),
            () if has(0) => tr!(self, "care-zeros"),
            () => tr!(self, "care-rhythm"),
        };
        tr!(self, "watch-running", top = top, height = height, care = care)
    }
}
