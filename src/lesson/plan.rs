//! Chooses a lesson's steps. Every possible step is offered with a priority, and the least useful
//! ones are dropped when there are too many.

use super::fewer_balls::{self, PartialPattern};
use super::{CASCADE_BALLS, CASCADE_THROWS, LessonStep, StepKind};
use crate::motion::Style;
use crate::patterns::{AnyPattern, ParsedPattern};
use crate::rummy::{Handicap, Level};
use crate::scene::Presentation;
use crate::siteswap::passing::ThrowName;
use crate::siteswap::{Arms, Beat, Hand, Numbers, Passing, Pattern, Sequence, Throw, Variation};
use std::cmp::Reverse;
use std::collections::HashSet;

/// The limits on a lesson's length count its last step, the whole pattern, too.
const FEWEST_STEPS: usize = 3;
const MOST_STEPS: usize = 10;

/// How useful a step is. The most useful sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    Essential,
    Good,
    Useful,
    Spare,
}

/// Collects the steps that might lead up to the `whole` pattern.
struct StepPlanner<'a> {
    whole: &'a LessonStep,
    /// The steps are worked out from the right hand, and mirrored afterwards.
    is_left_handed: bool,
    offered: Vec<(Priority, LessonStep)>,
}

/// All the steps of a lesson in teaching order, ending with `whole`.
pub fn steps(whole: LessonStep) -> Vec<LessonStep> {
    let mut planner = StepPlanner {
        whole: &whole,
        is_left_handed: false,
        offered: Vec::new(),
    };
    match &whole.parsed.pattern {
        AnyPattern::Solo(sequence) => planner.offer_for_solo(sequence),
        AnyPattern::Passing(passing) => planner.offer_for_passing(passing),
        AnyPattern::Built(built) => planner.offer_for_hand_built(&built.base),
    }
    let mut offered = planner.offered;
    offered.sort_by_key(|(priority, _)| *priority);
    let mut steps = Vec::from_iter(offered.into_iter().map(|(_, step)| step));
    let mut seen = HashSet::from([whole.key()]);
    steps.retain(|step| step.props <= whole.props && seen.insert(step.key()));

    // A flash and a mime go to the front, so that they are never dropped.
    let beats_to_throw_all = whole.props.div_ceil(whole.parsed.pattern.jugglers()) as f64;
    let flash_rounds = (beats_to_throw_all / whole.parsed.pattern.round())
        .ceil()
        .max(1.0) as usize;
    let has_in_and_out = steps
        .iter()
        .any(|step| matches!(step.kind, StepKind::InAndOut(_)));
    if !has_in_and_out || steps.len() < FEWEST_STEPS - 1 {
        steps.insert(
            0,
            LessonStep {
                kind: StepKind::Flash(flash_rounds),
                ..whole.clone()
            },
        );
    }
    if steps.len() < FEWEST_STEPS - 1 || whole.parsed.pattern.solo().is_none() {
        steps.insert(
            0,
            LessonStep {
                kind: StepKind::Mime,
                ..whole.clone()
            },
        );
    }
    steps.truncate(MOST_STEPS - 1);

    let highest = |step: &LessonStep| step.parsed.pattern.throws().map(|throw| throw.value).max();
    steps.sort_by_key(|step| (step.props, step.kind.order(), highest(step)));
    steps.push(whole);
    steps
}

/// Whether everyone who can juggle the cascade can make this throw.
fn is_cascade_throw(throw: Throw) -> bool {
    throw.is_plain() && CASCADE_THROWS.contains(&throw.value)
}

impl StepPlanner<'_> {
    /// Offer a step that juggles `sequence` with the whole pattern's kind of props. Only
    /// [`StepKind::Arms`] takes over the movements of its hands and body too.
    fn offer(&mut self, priority: Priority, kind: StepKind, sequence: Sequence) {
        let whole_style = &self.whole.presentation.style;
        let variation = Variation {
            mirrored: whole_style.variation.mirrored != self.is_left_handed,
            ..whole_style.variation
        };
        let style = Style {
            tempo: None,
            variation,
            ..whole_style.clone()
        };
        let style = match kind {
            StepKind::Arms => style,
            _ => Style {
                variation: Variation {
                    arms: Arms::Usual,
                    ..variation
                },
                hands: None,
                body: None,
                ..style
            },
        };
        let text = Presentation {
            style,
            ..Presentation::default()
        }
        .text(&ParsedPattern::from(sequence));
        if let Some(step) = LessonStep::read(kind, &text)
            && step.presentation.ignored.is_empty()
            && step.props > 0
        {
            self.offered.push((priority, step));
        }
    }

    fn offer_numbers(
        &mut self,
        priority: Priority,
        kind: StepKind,
        numbers: impl IntoIterator<Item = u16>,
    ) {
        self.offer(priority, kind, Sequence::from(&Numbers::from_iter(numbers)));
    }

    fn offer_for_solo(&mut self, sequence: &Sequence) {
        self.is_left_handed = matches!(sequence.beats()[0], Beat::Solo(Hand::Left, _));
        let right_handed = if self.is_left_handed {
            sequence.mirrored()
        } else {
            sequence.clone()
        };
        let Ok(pattern) = Pattern::new(right_handed) else {
            return;
        };
        let is_a_trick = self.whole.is_a_trick();
        let is_basic = pattern.throws().all(is_cascade_throw);
        if is_a_trick {
            self.offer_arms(&pattern);
            if !is_basic {
                self.offer(
                    Priority::Essential,
                    StepKind::Plain,
                    Sequence::clone(&pattern),
                );
            }
        }
        // The cascade's throws get steps of their own only if the lesson teaches the cascade.
        let is_new = |throw: Throw| {
            !is_cascade_throw(throw) || (is_basic && !is_a_trick && throw.value == 3)
        };
        self.offer_single_throws(&pattern, is_new);
        if is_a_trick {
            return;
        }
        self.offer_fewer_balls(&pattern, is_new);
        if pattern.throws().all(Throw::is_plain)
            && let Some(numbers) = pattern.numbers()
        {
            self.offer_opening(&numbers.canonical(), is_new);
            self.offer_easier_patterns(&numbers.unit());
        }
        let balls = pattern.balls();
        if balls > CASCADE_BALLS {
            self.offer_numbers(Priority::Good, StepKind::Basic, [balls as u16]);
        }
        // One round is thrown out of the cascade or the fountain, which need three balls or more.
        let differs_from_basic = pattern
            .throws()
            .any(|throw| throw != Throw::plain(balls as u16));
        if balls >= CASCADE_BALLS
            && differs_from_basic
            && let Some((trip, sequence)) = pattern.once_through()
        {
            self.offer(Priority::Essential, StepKind::InAndOut(trip), sequence);
        }
    }

    /// Offer each new throw with a single ball. The higher the throw, the higher its priority.
    fn offer_single_throws(&mut self, pattern: &Pattern, is_new: impl Fn(Throw) -> bool) {
        let mut throws = Vec::from_iter(
            pattern
                .throws()
                .filter(|&throw| is_new(throw) && !throw.is_held(false)),
        );
        throws.sort_by_key(|&throw| Reverse(throw));
        throws.dedup();
        for (rank, throw) in throws.into_iter().enumerate() {
            let priority = [Priority::Essential, Priority::Good, Priority::Useful]
                .get(rank)
                .copied()
                .unwrap_or(Priority::Spare);
            if let Some(sequence) = fewer_balls::single_throw(throw) {
                self.offer(priority, StepKind::Throw(throw), sequence);
            }
        }
    }

    /// Offer the best partial pattern for each number of balls, and every other orbit.
    fn offer_fewer_balls(&mut self, pattern: &Pattern, is_new: impl Fn(Throw) -> bool) {
        /// The most beats of a partial pattern that lacks several balls and is no orbit.
        const LONGEST_WITH_SEVERAL_MISSING: usize = 6;
        let mut parts = fewer_balls::parts(pattern, false);
        parts.retain(|part| part.sequence.throws().any(&is_new));
        parts.sort_by_key(
            |PartialPattern {
                 sequence,
                 is_an_orbit,
                 ..
             }| {
                let numbers = Vec::from_iter(sequence.throws().map(|throw| throw.value));
                (
                    Reverse(sequence.highest()),
                    !is_an_orbit,
                    sequence.beats().len(),
                    Reverse(numbers),
                )
            },
        );
        let mut seen_ball_counts = HashSet::new();
        for PartialPattern {
            sequence,
            balls,
            is_an_orbit,
        } in parts
        {
            let is_best = seen_ball_counts.insert(balls);
            if !is_best && !is_an_orbit {
                continue;
            }
            let missing = pattern.balls() - balls;
            let (priority, kind) = match balls {
                1 => (Priority::Spare, StepKind::OneBall),
                _ if is_an_orbit => (
                    if is_best {
                        Priority::Essential
                    } else {
                        Priority::Useful
                    },
                    StepKind::Orbit,
                ),
                _ if missing == 1 || sequence.beats().len() <= LONGEST_WITH_SEVERAL_MISSING => {
                    (Priority::Good, StepKind::LeftOut(missing))
                }
                _ => continue,
            };
            self.offer(priority, kind, sequence);
        }
    }

    /// Offer the first two throws, followed by as many 0s as make a pattern of two balls.
    fn offer_opening(&mut self, numbers: &Numbers, is_new: impl Fn(Throw) -> bool) {
        let [first, second] = [0, 1].map(|beat| numbers[beat % numbers.len()]);
        if second > 2
            && (first + second).is_multiple_of(2)
            && numbers.balls() >= CASCADE_BALLS
            && is_new(Throw::plain(first))
        {
            let row = [first, second]
                .into_iter()
                .chain(std::iter::repeat(0))
                .take(usize::from(first + second) / 2);
            self.offer_numbers(Priority::Good, StepKind::Opening([first, second]), row);
        }
    }

    /// Offer related patterns with fewer balls: the game's handicap, and the pattern without its
    /// highest throws.
    fn offer_easier_patterns(&mut self, numbers: &Numbers) {
        /// Throws are taken away only until this many are left.
        const SHORTEST_PERIOD: usize = 3;
        let is_easier = |other: &Numbers| {
            other.balls() < numbers.balls() && other.balls() > 1 && other.has_two_different()
        };
        let handicaps = Level::all()
            .map(|level| Handicap::usual(numbers, level).apply(numbers))
            .filter(is_easier);
        let closest_to_cascade = handicaps
            .filter(|thrown| thrown.highest() > 2)
            .min_by_key(|thrown| thrown.balls().abs_diff(CASCADE_BALLS));
        if let Some(thrown) = closest_to_cascade {
            let lowered = numbers
                .iter()
                .zip(thrown.iter())
                .filter(|(laid, thrown)| laid != thrown);
            let mut lowered = Vec::from_iter(lowered.map(|(&laid, &thrown)| [laid, thrown]));
            lowered.sort_by_key(|&pair| Reverse(pair));
            lowered.dedup();
            self.offer_numbers(
                Priority::Essential,
                StepKind::Beginner(lowered),
                thrown.canonical().to_vec(),
            );
        }
        let mut rest = numbers.canonical().to_vec();
        let mut without = Vec::new();
        while rest.len() > SHORTEST_PERIOD {
            without.push(rest.remove(0));
            let shorter = Numbers::from_iter(rest.clone());
            if !shorter.is_siteswap() || !is_easier(&shorter) || shorter.canonical() != shorter {
                break;
            }
            self.offer_numbers(
                Priority::Essential,
                StepKind::Shorter(without.clone()),
                rest.clone(),
            );
        }
    }

    /// Offer a trick's arm movements with one ball, then with two, and so on.
    fn offer_arms(&mut self, pattern: &Pattern) {
        let mut parts = fewer_balls::parts(pattern, true);
        parts.retain(|part| {
            part.sequence
                .throws()
                .any(|throw| throw.value > 0 && !throw.is_held(false))
        });
        let begins_empty = |part: &PartialPattern| {
            Hand::BOTH
                .iter()
                .flat_map(|&hand| part.sequence.throws_at(0, hand))
                .all(|throw| throw.value == 0)
        };
        parts.sort_by_key(|part| (part.balls, begins_empty(part), part.sequence.beats().len()));
        parts.dedup_by_key(|part| part.balls);
        for part in parts {
            self.offer(Priority::Essential, StepKind::Arms, part.sequence);
        }
    }

    fn offer_for_passing(&mut self, passing: &Passing) {
        self.offer_numbers(Priority::Essential, StepKind::Basic, [3]);
        if passing
            .roles()
            .iter()
            .flat_map(|role| &role.turns)
            .any(|turn| turn.name == ThrowName::Heff)
        {
            self.offer_numbers(Priority::Good, StepKind::Heffs, [4, 2, 3]);
        }
        // The 4-count has two jugglers, six props and a period of four.
        let is_harder_than_four_count =
            passing.jugglers > 2 || passing.props() > 6 || passing.period() < 4;
        if is_harder_than_four_count && passing.jugglers > 1 {
            let text = format!(
                "<3p 3 3 3|3p 3 3 3>;prop={}",
                self.whole.presentation.style.variation.props.name()
            );
            if let Some(step) = LessonStep::read(StepKind::FourCount, &text) {
                self.offered.push((Priority::Good, step));
            }
        }
    }

    /// `base` is the siteswap on which the hand-built pattern is based.
    fn offer_for_hand_built(&mut self, base: &str) {
        let props_each = self.whole.props / self.whole.parsed.pattern.jugglers();
        let base = crate::siteswap::read(base)
            .ok()
            .and_then(|read| Pattern::new(read.sequence).ok());
        match base.filter(|base| base.balls() == props_each) {
            Some(base) => {
                self.offer_single_throws(&base, |throw| !is_cascade_throw(throw));
                self.offer(Priority::Essential, StepKind::Plain, Sequence::clone(&base));
            }
            None if props_each >= CASCADE_BALLS => {
                self.offer_numbers(Priority::Essential, StepKind::Basic, [props_each as u16])
            }
            None => {}
        }
    }
}
