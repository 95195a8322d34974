//! Throws as a teacher calls them, hand by hand.

use crate::lesson::LessonStep;
use crate::lesson::ball_way::Place;
use crate::lesson::step::{is_handed_across, leaves_the_hand};
use crate::motion::Motion;
use crate::siteswap::passing::Passing;
use crate::siteswap::{Hand, HandThrow, Throw, group};
use crate::text::{Lang, letter_of, tr};

/// More beats than this are not called one by one.
const MOST_CALLS: usize = 8;

/// A hand as the texts select it.
pub fn side(hand: Hand) -> &'static str {
    if hand == Hand::Left { "left" } else { "right" }
}

impl Lang {
    /// Calls the step's throws, or one round of them: "right 5, pause, right hands across". Returns
    /// `None` if they are too many.
    pub(super) fn calls(self, step: &LessonStep) -> Option<String> {
        let sequence = step.parsed.pattern.solo()?;
        let beats = step.stops_after.unwrap_or(sequence.beats().len());
        let mut throws = step.throws();
        throws.retain(|made| made.beat < beats);
        let in_words = !sequence.is_asynchronous();
        let call = |together: &[HandThrow]| {
            let busy_hands = together
                .chunk_by(|a, b| a.from == b.from)
                .filter(|throws| throws.iter().any(|made| made.throw.value > 0));
            let mut busy_hands = Vec::from_iter(busy_hands);
            busy_hands.sort_by_key(|throws| std::cmp::Reverse(throws[0].throw.value));
            let calls = Vec::from_iter(
                busy_hands
                    .into_iter()
                    .map(|throws| self.call_hand(step, throws, in_words)),
            );
            match &calls[..] {
                [] => tr!(self, "call-pause"),
                [one, other] => tr!(self, "call-together", one = one, other = other),
                _ => calls.concat(),
            }
        };
        let calls = Vec::from_iter(throws.chunk_by(|a, b| a.beat == b.beat).map(call));
        if calls.len() > MOST_CALLS {
            return None;
        }
        let calls = calls.join(&if in_words {
            format!("; {} ", tr!(self, "call-then"))
        } else {
            ", ".to_owned()
        });
        Some(if step.stops_after.is_none() && sequence.swaps_hands() {
            tr!(self, "call-both-sides", calls = calls)
        } else {
            calls
        })
    }

    /// Calls a trick's throws by where the hands are. Returns `None` if they are too many.
    pub(super) fn calls_by_place(self, step: &LessonStep, motion: &Motion) -> Option<String> {
        let call = |made: &HandThrow| {
            let (_, strand) = motion.flight_of(made)?;
            Some(tr!(
                self,
                "call-place",
                hand = side(made.from.hand),
                place = self.place(Place::of(motion, made.from, strand.release))
            ))
        };
        let throws = Vec::from_iter(step.throws().into_iter().filter(leaves_the_hand));
        let together = |throws: &[HandThrow]| self.list(throws.iter().filter_map(call));
        (throws.len() <= MOST_CALLS).then(|| {
            Vec::from_iter(throws.chunk_by(|a, b| a.beat == b.beat).map(together))
                .join(&format!("; {} ", tr!(self, "call-then")))
        })
    }

    /// Calls what one hand does on one beat.
    fn call_hand(self, step: &LessonStep, throws: &[HandThrow], in_words: bool) -> String {
        let hand = side(throws[0].from.hand);
        match throws {
            [made] if made.held => tr!(self, "call-hold", hand = hand),
            [made] if is_handed_across(made.throw) => tr!(self, "call-hand-across", hand = hand),
            [made] if in_words => tr!(
                self,
                "call-in-words",
                hand = hand,
                way = if made.throw.crosses() {
                    "across"
                } else {
                    "straight"
                },
                height = relative_height(step, made.throw)
            ),
            _ => tr!(
                self,
                "call-throw",
                hand = hand,
                throw = group(&Vec::from_iter(throws.iter().map(|made| made.throw)))
            ),
        }
    }

    /// Names a throw within a sentence: "the 5", or in a synchronous pattern "the ball that goes
    /// straight up".
    pub(super) fn throw_name(self, step: &LessonStep, throw: Throw) -> String {
        if step
            .parsed
            .pattern
            .solo()
            .is_none_or(|sequence| sequence.is_asynchronous())
        {
            return tr!(self, "throw-by-number", throw = throw.to_string());
        }
        let way = if is_handed_across(throw) {
            "flat"
        } else if throw.crosses() {
            "across"
        } else {
            "straight"
        };
        tr!(
            self,
            "throw-in-words",
            way = way,
            height = relative_height(step, throw)
        )
    }

    /// Says what each passer throws in this step. Returns `None` if that is too much to say.
    pub(super) fn passers_calls(self, step: &LessonStep, passing: &Passing) -> Option<String> {
        let throws = step.throws();
        let mut lines = Vec::new();
        for (juggler, role) in passing.roles().iter().enumerate() {
            let count = throws
                .iter()
                .filter(|made| made.from.juggler == juggler)
                .count();
            if count > MOST_CALLS {
                return None;
            }
            let names = Vec::from_iter(
                role.turns
                    .iter()
                    .cycle()
                    .take(count)
                    .map(|turn| self.passers_throw(turn, passing.jugglers)),
            );
            let names = if names.is_empty() {
                tr!(self, "call-only-catches")
            } else {
                names.join(" – ")
            };
            lines.push(format!("{}: {names}.", letter_of(juggler)));
        }
        Some(lines.join(" "))
    }
}

/// Whether a throw is the step's highest or a lower one. It is "only" if all that go up are equally
/// high.
fn relative_height(step: &LessonStep, throw: Throw) -> &'static str {
    let values = Vec::from_iter(
        step.throws()
            .iter()
            .filter(|made| leaves_the_hand(made) && !is_handed_across(made.throw))
            .map(|made| made.throw.value),
    );
    if values.iter().all(|&value| value == throw.value) {
        "only"
    } else if values.iter().any(|&value| value > throw.value) {
        "low"
    } else {
        "high"
    }
}
