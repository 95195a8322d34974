//! The sentences that say what to do in a step.

use super::calls::side;
use crate::lesson::ball_way::Flight;
use crate::lesson::cues::cue;
use crate::lesson::step::{Extent, Page, is_handed_across};
use crate::lesson::{LessonStep, StepKind};
use crate::motion::Motion;
use crate::patterns::AnyPattern;
use crate::siteswap::{Sequence, Throw};
use crate::text::{Lang, letter_of, tr};

/// A ball's way is told by at most this many flights.
const MOST_FLIGHTS: usize = 3;

impl Lang {
    pub(super) fn instruction(self, step: &LessonStep, motion: &Motion) -> String {
        let height = self.describe_height(motion.top());
        let mut sentences = Vec::new();
        match &step.kind {
            StepKind::Known(throws) => {
                if !throws.is_empty() {
                    sentences.push(tr!(
                        self,
                        "watch-known",
                        throws =
                            self.list(throws.iter().map(|&throw| if is_handed_across(throw) {
                                tr!(self, "skill-hand-across")
                            } else {
                                self.throw_name(step, throw)
                            }))
                    ));
                }
                sentences.extend(self.running_advice(step, motion));
            }
            StepKind::ForPassing(number) => {
                sentences.push(tr!(self, "watch-for-passing", number = *number));
                sentences.extend(self.running_advice(step, motion));
            }
            StepKind::Basic => sentences.push(tr!(self, "watch-basic", height = height)),
            StepKind::Plain => {
                sentences.push(tr!(self, "watch-plain"));
                sentences.extend(
                    self.calls(step)
                        .map(|calls| tr!(self, "watch-calls", calls = calls)),
                );
            }
            StepKind::FourCount => sentences.push(tr!(self, "watch-four-count")),
            StepKind::Throw(throw) => {
                sentences.push(self.single_throw_advice(*throw, height));
                sentences.push(tr!(self, "watch-both-sides"));
            }
            StepKind::BallWay(_, flights) => sentences = self.ball_way_advice(flights),
            StepKind::Part(juggler) => sentences.extend(self.part_advice(step, *juggler)),
            StepKind::Collect(_) => sentences = self.collecting_advice(step, motion),
            StepKind::Running => sentences = self.running_advice(step, motion),
            StepKind::Page(Page::Number(number)) => {
                sentences.push(tr!(self, "number-means", number = *number, height = height))
            }
            StepKind::Page(Page::Row) => sentences.push(tr!(self, "row-means")),
            StepKind::Page(Page::Clash) => sentences.push(tr!(self, "clash-means")),
            StepKind::Page(Page::NoClash) => sentences.push(tr!(self, "no-clash-means")),
            StepKind::Page(Page::Try) => sentences.push(tr!(self, "try-a-row")),
        }
        sentences.join(" ")
    }

    fn single_throw_advice(self, throw: Throw, height: String) -> String {
        if throw.bounce().is_some() {
            tr!(self, "watch-bounce")
        } else if is_handed_across(throw) {
            tr!(self, "watch-hand-across")
        } else if throw.crosses() {
            tr!(
                self,
                "watch-crossing",
                throw = throw.to_string(),
                height = height
            )
        } else {
            tr!(
                self,
                "watch-straight",
                throw = throw.to_string(),
                height = height
            )
        }
    }

    fn ball_way_advice(self, flights: &[Flight]) -> Vec<String> {
        if flights.is_empty() {
            return vec![tr!(self, "way-carried")];
        }
        let describe = |flight: &Flight| {
            tr!(
                self,
                "way-flight",
                hand = side(flight.from),
                place = self.place(flight.release),
                path = flight.path.name(),
                catcher = if flight.to == flight.from {
                    "same"
                } else {
                    side(flight.to)
                },
                there = self.place(flight.catch)
            )
        };
        flights
            .iter()
            .take(MOST_FLIGHTS)
            .map(describe)
            .chain([tr!(self, "way-empty-hand")])
            .collect()
    }

    fn part_advice(self, step: &LessonStep, juggler: usize) -> Option<String> {
        let AnyPattern::Passing(passing) = &step.parsed.pattern else {
            return None;
        };
        let roles = passing.roles();
        let names = Vec::from_iter(
            roles[juggler]
                .turns
                .iter()
                .map(|turn| self.passers_throw(turn, passing.jugglers)),
        );
        Some(tr!(
            self,
            "watch-part",
            juggler = letter_of(juggler),
            calls = names.join(" – ")
        ))
    }

    fn collecting_advice(self, step: &LessonStep, motion: &Motion) -> Vec<String> {
        if step.parsed.pattern.solo().is_none() {
            let calls = match &step.parsed.pattern {
                AnyPattern::Passing(passing) => self.passers_calls(step, passing),
                _ => None,
            };
            return vec![
                calls.unwrap_or_else(|| tr!(self, "watch-as-the-figure")),
                tr!(self, "watch-collect-passing"),
            ];
        }
        let calls = if step.is_a_trick() {
            self.calls_by_place(step, motion)
        } else {
            self.calls(step)
        };
        let throws = match (calls, &step.kind) {
            (_, StepKind::Collect(Extent::Rounds(2..))) => {
                tr!(self, "watch-go-on")
            }
            (Some(calls), _) => tr!(self, "watch-calls", calls = calls),
            (None, _) => tr!(self, "watch-count", count = step.throw_count()),
        };
        let mut sentences = vec![throws, tr!(self, "watch-collect")];
        if !step.is_a_trick() {
            sentences.extend(self.top_height(step, motion));
        }
        sentences.push(tr!(self, "watch-both-sides"));
        sentences
    }

    /// Says how high the step's highest throw goes.
    fn top_height(self, step: &LessonStep, motion: &Motion) -> Option<String> {
        let throws = step.throws();
        let highest = throws
            .iter()
            .map(|made| made.throw)
            .filter(|&throw| !is_handed_across(throw))
            .max()?;
        let (_, metres) = motion
            .heights()
            .into_iter()
            .find(|(planned, _)| planned.value == highest.value)?;
        Some(tr!(
            self,
            "watch-top",
            throw = self.throw_name(step, highest),
            height = self.describe_height(metres)
        ))
    }

    /// Says in which order a round's throws land, if that is the reverse of the order in which they
    /// leave.
    fn landing_order(self, sequence: &Sequence) -> Option<String> {
        let numbers = sequence.numbers()?;
        let is_reversed = numbers.len() > 2
            && numbers.windows(2).all(|pair| pair[0] > pair[1] + 1)
            && !numbers.contains(&0);
        let order = Vec::from_iter(
            numbers
                .iter()
                .rev()
                .map(|&value| Throw::plain(value).to_string()),
        )
        .join(", ");
        is_reversed.then(|| tr!(self, "watch-landing-order", order = order))
    }

    /// The advice for keeping a pattern running.
    fn running_advice(self, step: &LessonStep, motion: &Motion) -> Vec<String> {
        let sequence = match step.parsed.pattern.solo() {
            Some(sequence) if !step.is_a_trick() => sequence,
            _ if step.parsed.pattern.jugglers() > 1 => return vec![tr!(self, "watch-passing")],
            _ => {
                return vec![cue(step, self).map_or_else(
                    || tr!(self, "watch-trick"),
                    |cue| tr!(self, "watch-cued-trick", cue = cue),
                )];
            }
        };
        let calls = self.calls(step).filter(|_| sequence.period() > 1);
        let mut sentences = vec![calls.map_or_else(
            || tr!(self, "watch-rhythm"),
            |calls| tr!(self, "watch-calls", calls = calls),
        )];
        sentences.extend(self.top_height(step, motion));
        sentences.extend(self.landing_order(sequence));
        if sequence.is_asynchronous() && !sequence.swaps_hands() {
            sentences.push(tr!(self, "watch-other-hand"));
        }
        sentences
    }
}
