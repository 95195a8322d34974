//! Choosing the steps. Each possible one has a worth, and the least useful go when there are too many.

use super::fewer_balls::{self, PartialPattern};
use super::{LessonStep, StepKind};
use crate::motion::Style;
use crate::patterns::{AnyPattern, ParsedPattern};
use crate::rummy::{Handicap, Level};
use crate::scene::Presentation;
use crate::siteswap::passing::ThrowName;
use crate::siteswap::{Arms, Beat, Hand, Numbers, Passing, Pattern, Sequence, Throw, Variation};
use std::cmp::Reverse;
use std::collections::HashSet;

const FEWEST: usize = 3;
const MOST: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    Essential,
    Good,
    Useful,
    Spare,
}

struct Plan<'a> {
    whole: &'a LessonStep,
    /// The steps are worked out from the right hand, and mirrored afterwards.
    is_left_handed: bool,
    offered: Vec<(Worth, LessonStep)>,
}

pub fn steps(whole: LessonStep) -> Vec<LessonStep> {
    let mut plan = Plan { whole: &whole, is_left_handed: false, offered: Vec::new() };
    match &whole.piece.score {
        AnyPattern::Solo(sequence) => plan.solo(sequence),
        AnyPattern::Passing(passing) => plan.passing(passing),
        AnyPattern::Built(built) => plan.hand_built(&built.base),
    }
    let (mut offered, mut seen) = (plan.offered, HashSet::from([whole.key()]));
    offered.sort_by_key(|(worth, _)| *worth);
    let mut steps = Vec::from_iter(offered.into_iter().map(|(_, step)| step));
    steps.retain(|step| step.props <= whole.props && seen.insert(step.key()));
    let beats_to_fill_the_air = whole.props.div_ceil(whole.piece.score.jugglers()) as f64;
    let flash = StepKind::Flash((beats_to_fill_the_air / whole.piece.score.round()).ceil().max(1.0) as usize);
    if !steps.iter().any(|step| matches!(step.kind, StepKind::InAndOut(_))) || steps.len() < FEWEST - 1 {
        steps.insert(0, LessonStep { kind: flash, ..whole.clone() });
    }
    if steps.len() < FEWEST - 1 || whole.piece.score.solo().is_none() {
        steps.insert(0, LessonStep { kind: StepKind::Mime, ..whole.clone() });
    }
    steps.truncate(MOST - 1);
    let highest = |step: &LessonStep| step.piece.score.throws().map(|throw| throw.value).max();
    steps.sort_by_key(|step| (step.props, step.kind.place_and_name().0, highest(step)));
    steps.push(whole);
    steps
}

/// Whoever can do the cascade has these.
fn is_of_the_cascade(throw: Throw) -> bool {
    throw.is_plain() && [0, 2, 3].contains(&throw.value)
}

impl Plan<'_> {
    /// With the pattern's props, and for [`StepKind::Arms`] with its hands too.
    fn offer(&mut self, worth: Worth, kind: StepKind, sequence: Sequence) {
        let own = &self.whole.shown.style;
        let variation = Variation { mirrored: own.variation.mirrored != self.is_left_handed, ..own.variation };
        let style = Style { tempo: None, variation, ..own.clone() };
        let style = match kind {
            StepKind::Arms => style,
            _ => Style { variation: Variation { arms: Arms::Usual, ..variation }, hands: None, body: None, ..style },
        };
        let text = Presentation { style, ..Presentation::default() }.text(&ParsedPattern::from(sequence));
        let step = LessonStep::read(kind, &text).filter(|step| step.shown.ignored.is_empty() && step.props > 0);
        self.offered.extend(step.map(|step| (worth, step)));
    }

    fn offer_numbers(&mut self, worth: Worth, kind: StepKind, numbers: impl IntoIterator<Item = u16>) {
        self.offer(worth, kind, Sequence::from(&Numbers::from_iter(numbers)));
    }

    fn solo(&mut self, sequence: &Sequence) {
        self.is_left_handed = matches!(sequence.beats()[0], Beat::Solo(Hand::Left, _));
        let Ok(pattern) = Pattern::new(if self.is_left_handed { sequence.mirrored() } else { sequence.clone() }) else {
            return;
        };
        let is_a_trick = self.whole.is_a_trick();
        let is_basic = pattern.throws().all(is_of_the_cascade);
        if is_a_trick {
            self.arms(&pattern);
            if !is_basic {
                self.offer(Worth::Essential, StepKind::Plain, Sequence::clone(&pattern));
            }
        }
        // Unless the cascade is the lesson, its pieces are no steps.
        let is_new = |throw: Throw| !is_of_the_cascade(throw) || (is_basic && !is_a_trick && throw.value == 3);
        self.throws_alone(&pattern, is_new);
        if is_a_trick {
            return;
        }
        self.fewer_balls(&pattern, is_new);
        if let Some(numbers) = pattern.numbers().filter(|_| pattern.throws().all(Throw::is_plain)) {
            self.opening(&numbers.canonical(), is_new);
            self.easier_numbers(&numbers.unit());
        }
        if pattern.balls() > 3 {
            self.offer_numbers(Worth::Good, StepKind::Basic, [pattern.balls() as u16]);
        }
        // From the cascade or the fountain, which fewer balls do not have.
        let is_another = pattern.balls() > 2 && pattern.throws().any(|own| own != Throw::plain(pattern.balls() as u16));
        if let Some((trip, sequence)) = pattern.once_through().filter(|_| is_another) {
            self.offer(Worth::Essential, StepKind::InAndOut(trip), sequence);
        }
    }

    fn throws_alone(&mut self, pattern: &Pattern, is_new: impl Fn(Throw) -> bool) {
        let mut throws = Vec::from_iter(pattern.throws().filter(|&throw| is_new(throw) && !throw.is_held(false)));
        throws.sort_by_key(|&throw| Reverse(throw));
        throws.dedup();
        for (place, throw) in throws.into_iter().enumerate() {
            let worth = [Worth::Essential, Worth::Good, Worth::Useful].get(place).copied().unwrap_or(Worth::Spare);
            fewer_balls::alone(throw).into_iter().for_each(|alone| self.offer(worth, StepKind::Throw(throw), alone));
        }
    }

    /// The best part for each number of balls, and any other orbit.
    fn fewer_balls(&mut self, pattern: &Pattern, is_new: impl Fn(Throw) -> bool) {
        let mut parts = fewer_balls::parts(pattern, false);
        parts.retain(|part| part.sequence.throws().any(&is_new));
        parts.sort_by_key(|PartialPattern { sequence, is_an_orbit, .. }| {
            let numbers = Vec::from_iter(sequence.throws().map(|throw| throw.value));
            (Reverse(sequence.highest()), !is_an_orbit, sequence.beats().len(), Reverse(numbers))
        });
        let mut counts = HashSet::new();
        for PartialPattern { sequence, balls, is_an_orbit } in parts {
            let (is_best, missing) = (counts.insert(balls), pattern.balls() - balls);
            let (worth, kind) = match balls {
                _ if !is_best && !is_an_orbit => continue,
                1 => (Worth::Spare, StepKind::OneBall),
                _ if is_an_orbit => (if is_best { Worth::Essential } else { Worth::Useful }, StepKind::Orbit),
                _ if missing == 1 || sequence.beats().len() <= 6 => (Worth::Good, StepKind::LeftOut(missing)),
                _ => continue,
            };
            self.offer(worth, kind, sequence);
        }
    }

    fn opening(&mut self, numbers: &Numbers, is_new: impl Fn(Throw) -> bool) {
        let [first, second] = [0, 1].map(|place| numbers[place % numbers.len()]);
        if second > 2 && (first + second).is_multiple_of(2) && numbers.balls() > 2 && is_new(Throw::plain(first)) {
            let row = [first, second].into_iter().chain(std::iter::repeat(0)).take(usize::from(first + second) / 2);
            self.offer_numbers(Worth::Good, StepKind::Opening([first, second]), row);
        }
    }

    fn easier_numbers(&mut self, numbers: &Numbers) {
        let is_easier = |own: &Numbers| own.balls() < numbers.balls() && own.balls() > 1 && own.has_two_different();
        let handicaps = Level::all().map(|level| Handicap::usual(numbers, level).apply(numbers)).filter(is_easier);
        if let Some(thrown) = handicaps.filter(|own| own.highest() > 2).min_by_key(|own| own.balls().abs_diff(3)) {
            let lowered = numbers.iter().zip(thrown.iter()).filter(|(laid, thrown)| laid != thrown);
            let mut lowered = Vec::from_iter(lowered.map(|(&laid, &thrown)| [laid, thrown]));
            lowered.sort_by_key(|&pair| Reverse(pair));
            lowered.dedup();
            self.offer_numbers(Worth::Essential, StepKind::Beginner(lowered), thrown.canonical().to_vec());
        }
        let (mut rest, mut without) = (numbers.canonical().to_vec(), Vec::new());
        while rest.len() > 3 {
            without.push(rest.remove(0));
            let shorter = Numbers::from_iter(rest.clone());
            if !shorter.is_siteswap() || !is_easier(&shorter) || shorter.canonical() != shorter {
                break;
            }
            self.offer_numbers(Worth::Essential, StepKind::Shorter(without.clone()), rest.clone());
        }
    }

    /// One ball at a time joins the moving arms.
    fn arms(&mut self, pattern: &Pattern) {
        let mut parts = fewer_balls::parts(pattern, true);
        parts.retain(|part| part.sequence.throws().any(|throw| throw.value > 0 && !throw.is_held(false)));
        let begins_empty = |part: &PartialPattern| {
            Hand::BOTH.iter().flat_map(|&hand| part.sequence.throws_at(0, hand)).all(|own| own.value == 0)
        };
        parts.sort_by_key(|part| (part.balls, begins_empty(part), part.sequence.beats().len()));
        parts.dedup_by_key(|part| part.balls);
        parts.into_iter().for_each(|part| self.offer(Worth::Essential, StepKind::Arms, part.sequence));
    }

    fn passing(&mut self, passing: &Passing) {
        self.offer_numbers(Worth::Essential, StepKind::Basic, [3]);
        if passing.roles().iter().flat_map(|role| &role.turns).any(|turn| turn.name == ThrowName::Heff) {
            self.offer_numbers(Worth::Good, StepKind::Heffs, [4, 2, 3]);
        }
        let is_harder = passing.jugglers > 2 || passing.props() > 6 || passing.period() < 4;
        let text = format!("<3p 3 3 3|3p 3 3 3>;prop={}", self.whole.shown.style.variation.props.name());
        let four_count = LessonStep::read(StepKind::FourCount, &text).filter(|_| is_harder && passing.jugglers > 1);
        self.offered.extend(four_count.map(|step| (Worth::Good, step)));
    }

    fn hand_built(&mut self, base: &str) {
        let each = self.whole.props / self.whole.piece.score.jugglers();
        let base = crate::siteswap::read(base).ok().and_then(|read| Pattern::new(read.sequence).ok());
        match base.filter(|base| base.balls() == each) {
            Some(base) => {
                self.throws_alone(&base, |throw| !is_of_the_cascade(throw));
                self.offer(Worth::Essential, StepKind::Plain, Sequence::clone(&base));
            }
            None if each > 2 => self.offer_numbers(Worth::Essential, StepKind::Basic, [each as u16]),
            None => {}
        }
    }
}
