//! A step's one hard moment and its usual mistake, both worked out from its throws.

use super::ball_way::Place;
use super::step::{Extent, LessonStep, StepKind, is_handed_across, leaves_the_hand};
use crate::motion::{Motion, Style, Tempo};
use crate::patterns::AnyPattern;
use crate::siteswap::{Arms, Beat, Hand, HandThrow, Manner, Sequence, Throw, Variation};

/// A hand has to be empty for a prop that is due in it within this many beats of its throw.
const DUE_SOON: usize = 2;
/// A juggler who rushes is this many times too fast.
const RUSH: f64 = 1.3;

/// What is hard about a throw. The hardest sorts first. Each `HandThrow` is another throw that
/// plays a part.
#[derive(Clone, Copy, Debug)]
pub enum Difficulty {
    /// It leaves from an unusual place.
    Arms(Place),
    /// It is a pass.
    Pass,
    /// It leaves the same hand as this one, at the same time.
    Stacked(HandThrow),
    /// It is thrown after this one, and lands before it.
    LandsFirst(HandThrow),
    /// It is handed across, perhaps while this one is in the air.
    HandAcross(Option<HandThrow>),
    /// It leaves at the same time as this one from the other hand.
    Together(HandThrow),
    /// It clears its hand for this one.
    ClearsHand(HandThrow),
    /// It follows this one, and lands after it.
    Follows(HandThrow),
    /// Nothing else is in the air.
    Peak,
}

impl Difficulty {
    fn rank(self) -> usize {
        match self {
            Self::Arms(_) => 0,
            Self::Pass => 1,
            Self::Stacked(_) => 2,
            Self::LandsFirst(_) => 3,
            Self::HandAcross(_) => 4,
            Self::Together(_) => 5,
            Self::ClearsHand(_) => 6,
            Self::Follows(_) => 7,
            Self::Peak => 8,
        }
    }

    fn other_throw(self) -> Option<HandThrow> {
        match self {
            Self::Stacked(other)
            | Self::LandsFirst(other)
            | Self::Together(other)
            | Self::ClearsHand(other)
            | Self::Follows(other) => Some(other),
            Self::HandAcross(other) => other,
            Self::Arms(_) | Self::Pass | Self::Peak => None,
        }
    }
}

/// What people usually do wrong at a hard moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    /// The throw is too low.
    TooLow,
    /// The throw goes as high as the one before it.
    TooHigh,
    /// The earlier throw is so low that both land together.
    LandTogether,
    /// The prop is thrown instead of handed across.
    Lobbed,
    /// The prop is handed across instead of thrown.
    HandedAcross,
    /// The prop crosses, although it should come back to its hand.
    Crosses,
    /// Everything is too quick, and so too low.
    Rushed,
    /// The arms fall back into plain juggling.
    PlainArms,
}

/// The hardest throw of a step.
#[derive(Clone, Debug)]
pub struct HardMoment {
    pub throw: HandThrow,
    pub difficulty: Difficulty,
    pub mistake: Mistake,
    /// All throws from the start up to the moment.
    throws: Vec<HandThrow>,
}

/// A pattern as it is juggled up to a hard moment, the right way or the wrong one.
pub struct Demonstration {
    pub pattern: AnyPattern,
    pub style: Style,
    /// The throws that are drawn as arcs, each with the number that it is meant to be. The one that
    /// matters comes last.
    pub marked: Vec<(HandThrow, Throw)>,
}

fn is_in_the_air(made: &HandThrow) -> bool {
    leaves_the_hand(made) && !is_handed_across(made.throw)
}

/// What is hard about the throw at `index`, given the others.
fn difficulty_of(throws: &[HandThrow], index: usize) -> Difficulty {
    let throw = throws[index];
    if throw.is_pass() {
        return Difficulty::Pass;
    }
    let others = throws.iter().enumerate().filter(|&(other, made)| {
        other != index && made.from.juggler == throw.from.juggler && is_in_the_air(made)
    });
    let flying = Vec::from_iter(
        others
            .map(|(_, made)| *made)
            .filter(|made| made.beat <= throw.beat && made.landing() > throw.beat + 1),
    );
    let latest = |is_wanted: &dyn Fn(&HandThrow) -> bool| {
        flying.iter().rev().copied().find(|made| is_wanted(made))
    };
    if is_handed_across(throw.throw) {
        return Difficulty::HandAcross(
            flying.iter().copied().max_by_key(|other| other.throw.value),
        );
    }
    if let Some(other) = latest(&|other| other.beat == throw.beat && other.from == throw.from) {
        Difficulty::Stacked(other)
    } else if let Some(other) = latest(&|other| other.beat == throw.beat) {
        Difficulty::Together(other)
    } else if let Some(other) = latest(&|other| other.landing() > throw.landing()) {
        Difficulty::LandsFirst(other)
    } else if let Some(other) =
        latest(&|other| other.to == throw.from && other.landing() <= throw.beat + DUE_SOON)
    {
        Difficulty::ClearsHand(other)
    } else {
        latest(&|_| true).map_or(Difficulty::Peak, Difficulty::Follows)
    }
}

impl HardMoment {
    /// Returns `None` for a step in which no throw can be singled out: one that is hand-built, or
    /// in which nothing leaves a hand.
    pub fn of(step: &LessonStep, motion: &Motion) -> Option<Self> {
        let mut throws = step.throws();
        let mut candidates =
            Vec::from_iter((0..throws.len()).filter(|&index| leaves_the_hand(&throws[index])));
        let last_beat = throws[*candidates.last()?].beat;
        // In a step that adds to the one before, the hard moment is among the throws that it adds.
        let first_new_beat = match (&step.kind, step.stops_after) {
            (StepKind::Collect(Extent::Rounds(rounds @ 2..)), Some(beats)) => {
                (beats - beats / rounds).min(last_beat)
            }
            (StepKind::Collect(_), _) if motion.jugglers() == 1 => last_beat,
            _ => 0,
        };
        let is_the_pupils = |made: &HandThrow| !matches!(step.kind, StepKind::Part(juggler) if made.from.juggler != juggler);
        candidates
            .retain(|&index| throws[index].beat >= first_new_beat && is_the_pupils(&throws[index]));
        let (index, difficulty) = if step.is_a_trick() && motion.jugglers() == 1 {
            let place = |index: usize| {
                Place::of(
                    motion,
                    throws[index].from,
                    release_of(motion, &throws[index]),
                )
            };
            let index = candidates
                .into_iter()
                .rev()
                .max_by_key(|&index| place(index))?;
            (index, Difficulty::Arms(place(index)))
        } else {
            candidates
                .into_iter()
                .map(|index| (index, difficulty_of(&throws, index)))
                .min_by_key(|(_, difficulty)| difficulty.rank())?
        };
        let throw = throws[index];
        let mistake = match difficulty {
            Difficulty::Arms(_) => Mistake::PlainArms,
            _ if step.parsed.pattern.solo().is_none_or(Sequence::has_bounces) => Mistake::Rushed,
            Difficulty::LandsFirst(_) => Mistake::LandTogether,
            Difficulty::HandAcross(_) => Mistake::Lobbed,
            Difficulty::ClearsHand(other) | Difficulty::Follows(other)
                if other.throw.value > throw.throw.value =>
            {
                Mistake::TooHigh
            }
            Difficulty::ClearsHand(_) | Difficulty::Follows(_)
                if throw.throw == Throw::plain(3) =>
            {
                Mistake::HandedAcross
            }
            Difficulty::Follows(_) | Difficulty::Peak if !throw.throw.crosses() => Mistake::Crosses,
            _ => Mistake::TooLow,
        };
        throws.retain(|made| made.beat <= throw.beat);
        Some(Self {
            throw,
            difficulty,
            mistake,
            throws,
        })
    }

    /// The throw that plays a part beside the hard one.
    pub fn other_throw(&self) -> Option<HandThrow> {
        self.difficulty.other_throw()
    }

    /// How much of the hard throw's flight is over at the moment, from 0 to 1.
    pub fn share_of_flight(&self) -> f64 {
        match self.difficulty {
            Difficulty::Arms(_) => 0.1,
            Difficulty::ClearsHand(_) => 0.2,
            Difficulty::LandsFirst(_) => 0.9,
            _ => 0.5,
        }
    }

    fn marked(&self) -> Vec<(HandThrow, Throw)> {
        self.other_throw()
            .into_iter()
            .chain([self.throw])
            .map(|made| (made, made.throw))
            .collect()
    }

    /// The step up to its hard moment, done right.
    pub fn right_way(&self, step: &LessonStep, style: &Style) -> Demonstration {
        Demonstration {
            pattern: step.parsed.pattern.clone(),
            style: style.clone(),
            marked: self.marked(),
        }
    }

    /// The same with the usual mistake.
    pub fn wrong_way(&self, step: &LessonStep, style: &Style) -> Demonstration {
        let mut shown = self.right_way(step, style);
        let (value, crosses) = (self.throw.throw.value, self.throw.throw.crosses());
        let (at_fault, value, crosses) = match (self.mistake, self.other_throw()) {
            (Mistake::PlainArms, _) => {
                shown.style = Style {
                    variation: Variation {
                        arms: Arms::Usual,
                        ..style.variation
                    },
                    hands: None,
                    body: None,
                    ..style.clone()
                };
                return shown;
            }
            (Mistake::Rushed, _) => {
                shown.style.tempo = style
                    .tempo
                    .and_then(|tempo| Tempo::written(RUSH * tempo.beats_per_second()));
                return shown;
            }
            (Mistake::LandTogether, Some(earlier)) => (
                earlier,
                (self.throw.landing() - earlier.beat) as u16,
                earlier.throw.crosses(),
            ),
            (Mistake::TooHigh, Some(earlier)) => (self.throw, earlier.throw.value, crosses),
            (Mistake::Lobbed, _) => (self.throw, value + 2, true),
            (Mistake::HandedAcross, _) => (self.throw, 1, true),
            (Mistake::Crosses, _) => (self.throw, value, true),
            _ => (self.throw, (value - 1).max(1), crosses),
        };
        let mut wrong = HandThrow {
            throw: Throw::aimed(value, crosses, Manner::Thrown),
            ..at_fault
        };
        wrong.to.hand = wrong.from.hand.swapped_if(crosses);
        let mut throws = self.throws.clone();
        if let Some(made) = throws.iter_mut().find(|made| **made == at_fault) {
            *made = wrong;
        }
        shown.marked.retain(|(made, _)| *made != at_fault);
        shown.marked.push((wrong, at_fault.throw));
        shown.pattern = with_only(&throws).into();
        // The throws have their own hands already.
        shown.style.variation.mirrored = false;
        shown
    }
}

/// When a throw leaves its hand, in a juggler's beats.
fn release_of(motion: &Motion, made: &HandThrow) -> f64 {
    motion
        .flight_of(made)
        .map_or(made.beat as f64, |(_, strand)| strand.release)
}

/// A valid pattern that begins with these throws, whatever they are. After them each prop is held,
/// and handed back to where it began.
fn with_only(throws: &[HandThrow]) -> Sequence {
    /// The beats that the pattern has after the last landing.
    const REST: usize = 4;
    let length =
        (throws.iter().map(HandThrow::landing).max().unwrap_or(0) + REST).next_multiple_of(2);
    let mut beats = vec![[Vec::new(), Vec::new()]; length];
    let (mut starts, mut landings) = (Vec::new(), Vec::new());
    for made in throws.iter().filter(|made| made.throw.value > 0) {
        let start = (made.beat, made.from.hand);
        match landings.iter().position(|&landed| landed == start) {
            Some(index) => _ = landings.remove(index),
            None => starts.push(start),
        }
        landings.push((made.landing(), made.to.hand));
        beats[made.beat][made.from.hand.index()].push(made.throw);
    }
    let hold = |beats: usize| Throw::aimed(beats as u16, false, Manner::Held);
    starts.sort_by_key(|&(_, hand)| hand);
    landings.sort_by_key(|&(_, hand)| hand);
    for ((landed, hand), (start, first_hand)) in landings.into_iter().zip(starts) {
        if hand == first_hand {
            beats[landed][hand.index()].push(hold(length + start - landed));
        } else {
            beats[landed][hand.index()].push(hold(length - 3 - landed));
            beats[length - 3][hand.index()].push(Throw::plain(1));
            beats[length - 2][first_hand.index()].push(hold(2 + start));
        }
    }
    let beat = |[right, left]: [Vec<Throw>; 2]| match (right.is_empty(), left.is_empty()) {
        (true, true) => Beat::Rest,
        (false, true) => Beat::Solo(Hand::Right, right),
        (true, false) => Beat::Solo(Hand::Left, left),
        (false, false) => Beat::Both { left, right },
    };
    Sequence::new(beats.into_iter().map(beat).collect(), false)
}
