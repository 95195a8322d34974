//! States: when and where the props in the air will be needed again. From them come ground or
//! excited, prime parts, and the ways in and out.

use super::{Beat, Hand, MAX_PERIOD, MAX_VALUE, Manner, Pattern, Sequence, Throw};

/// For each coming beat, the props due in the right and in the left hand. It ends on a prop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State(Vec<[u8; 2]>);

fn slots(beats: std::ops::Range<usize>) -> impl Iterator<Item = (usize, Hand)> {
    beats.flat_map(|beat| Hand::BOTH.map(|hand| (beat, hand)))
}

impl State {
    /// That of the cascade or the fountain.
    fn ground(props: usize, first: Hand) -> Self {
        Self((0..props).map(|beat| Hand::BOTH.map(|hand| u8::from(hand == first.swapped_if(beat % 2 == 1)))).collect())
    }

    fn due(&self, beat: usize, hand: Hand) -> u8 {
        self.0.get(beat).map_or(0, |hands| hands[hand.index()])
    }

    /// How many props each hand starts with.
    pub fn in_hand(&self, hand: Hand) -> usize {
        self.0.iter().map(|hands| usize::from(hands[hand.index()])).sum()
    }

    /// `11010` where hands take turns; else a (left,right) pair for each beat that has props.
    pub fn text(&self, taking_turns: bool) -> String {
        let beat = |&[right, left]: &[u8; 2]| match right + left {
            props if taking_turns => props.to_string(),
            0 => "·".to_owned(),
            _ => format!("({left},{right})"),
        };
        if self.0.is_empty() { "0".to_owned() } else { self.0.iter().map(beat).collect() }
    }

    /// The fewest beats that lead to `goal`: as soon as all that is still in the air fits it.
    pub(super) fn beats_to(&self, goal: &State) -> usize {
        let fits = |&beats: &usize| {
            slots(beats..self.0.len()).all(|(beat, hand)| self.due(beat, hand) <= goal.due(beat - beats, hand))
        };
        (0..self.0.len()).find(fits).unwrap_or(self.0.len())
    }

    pub(super) fn way_to(&self, goal: &State) -> Vec<Beat> {
        let beats = self.beats_to(goal);
        let mut gaps = slots(0..goal.0.len()).flat_map(|(beat, hand)| {
            std::iter::repeat_n((beat + beats, hand), (goal.due(beat, hand) - self.due(beat + beats, hand)).into())
        });

        let mut way: Vec<Beat> = Vec::new();
        for beat in 0..beats {
            let [right, left] = Hand::BOTH.map(|hand| {
                let landings = gaps.by_ref().take(self.due(beat, hand).into());
                Vec::from_iter(
                    landings
                        .map(|(lands, catcher)| Throw::aimed((lands - beat) as u16, catcher != hand, Manner::Usual)),
                )
            });
            way.push(match (right.is_empty(), left.is_empty(), way.last()) {
                (false, false, _) => Beat::Both { left, right },
                (false, true, _) => Beat::Solo(Hand::Right, right),
                (true, false, _) => Beat::Solo(Hand::Left, left),
                (true, true, Some(Beat::Both { .. })) => Beat::Rest,
                (true, true, Some(Beat::Solo(hand, _))) => Beat::Solo(hand.other(), vec![Throw::plain(0)]),
                (true, true, _) => {
                    let next = slots(beat..self.0.len()).find(|&(later, hand)| self.due(later, hand) > 0);
                    Beat::Solo(
                        next.map_or(Hand::Right, |(later, hand)| hand.swapped_if((later - beat) % 2 == 1)),
                        vec![Throw::plain(0)],
                    )
                }
            });
        }
        way
    }
}

/// The shortest ways between the basic pattern and another.
#[derive(Clone, Debug, PartialEq)]
pub struct Transitions {
    /// The throws in, if any are needed, and the pattern from where they join it.
    pub entry: (Option<Sequence>, Sequence),
    /// The pattern up to where it is left, and the throws out.
    pub exit: (Sequence, Option<Sequence>),
    /// The basic pattern, in, a few rounds, and out again. None if that passes a limit.
    pub round_trip: Option<Pattern>,
}

/// One round between stretches of the basic pattern. A ground-state pattern needs no throws in or out.
#[derive(Clone, Debug, PartialEq)]
pub struct Trip {
    pub way_in: Option<Sequence>,
    pub round: Sequence,
    pub way_out: Option<Sequence>,
}

fn is_plain(way: &[Beat]) -> bool {
    way.iter().all(|beat| Hand::BOTH.iter().flat_map(|&hand| beat.throws(hand)).all(|throw| throw.is_plain()))
}

impl Pattern {
    /// With the whole as one pattern, whose odd length gives each hand its turn to begin. Only where hands take turns.
    pub fn once_through(&self) -> Option<(Trip, Sequence)> {
        let (balls, period) = (self.balls(), self.beats().len());
        let plainest = |way: &dyn Fn(State) -> Vec<Beat>| {
            Hand::BOTH
                .map(|hand| way(State::ground(balls, hand)))
                .into_iter()
                .filter(|way| is_plain(way))
                .min_by_key(Vec::len)
        };
        let trips = (0..period).filter(|_| self.is_asynchronous()).filter_map(|beat| {
            let state = self.state(beat);
            let (way_in, way_out) =
                (plainest(&|ground| ground.way_to(&state))?, plainest(&|ground| state.way_to(&ground))?);
            Some([way_in, (beat..beat + period).map(|beat| self.beat_at(beat)).collect(), way_out])
        });
        let parts = trips.min_by_key(|[way_in, _, way_out]| way_in.len() + way_out.len())?;
        let settling = (balls + 2).max(5);
        let settling = settling + (settling + parts.concat().len() + 1) % 2;
        let basic = vec![Beat::Solo(Hand::Right, vec![Throw::plain(balls as u16)]); settling];
        let whole = Sequence::taking_turns([basic, parts.concat()].concat());
        let [way_in, round, way_out] = parts.map(|part| (!part.is_empty()).then(|| Sequence::taking_turns(part)));
        Some((Trip { way_in, round: round?, way_out }, whole))
    }

    /// The state before a beat.
    pub fn state(&self, beat: usize) -> State {
        let highest = usize::from(self.highest());
        let now = beat + highest.next_multiple_of(self.cycle());
        let mut due = vec![[0; 2]; highest];
        for (ago, hand) in (1..=highest).flat_map(|ago| Hand::BOTH.map(|hand| (ago, hand))) {
            for throw in self.throws_at(now - ago, hand).iter().filter(|throw| usize::from(throw.value) >= ago) {
                due[usize::from(throw.value) - ago][hand.swapped_if(throw.crosses()).index()] += 1;
            }
        }
        due.truncate(due.iter().rposition(|hands| *hands != [0; 2]).map_or(0, |last| last + 1));
        State(due)
    }

    /// Each beat of the period on which something is written, with the state before it.
    pub fn states(&self) -> Vec<(usize, String)> {
        let (beats, taking_turns) =
            ((0..self.period()).filter(|&beat| self.beat_at(beat) != Beat::Rest), self.is_asynchronous());
        beats.map(|beat| (beat, self.state(beat).text(taking_turns))).collect()
    }

    /// Whether it passes through the state of the basic pattern, or of the basic synchronous one.
    pub fn is_ground_state(&self) -> bool {
        let (balls, taking_turns) = (self.balls(), self.is_asynchronous());
        let in_pairs = |last: [u8; 2]| {
            let full = std::iter::repeat_n([1, 1], balls / 2).chain((balls % 2 == 1).then_some(last));
            State(full.flat_map(|pair| [[0, 0], pair]).skip(1).collect())
        };
        let grounds =
            [State::ground(balls, Hand::Right), State::ground(balls, Hand::Left), in_pairs([1, 0]), in_pairs([0, 1])];
        (0..self.period()).any(|beat| grounds[..if taking_turns { 2 } else { 4 }].contains(&self.state(beat)))
    }

    /// The prime patterns that it is made of; one if it is prime itself.
    pub fn parts(&self) -> Vec<Sequence> {
        let (states, taking_turns) = (self.states(), self.is_asynchronous());
        let (mut walk, mut parts): (Vec<(&String, Vec<Beat>)>, _) = (Vec::new(), Vec::new());
        for (index, (beat, state)) in states.iter().enumerate() {
            let (next_beat, next_state) =
                states.get(index + 1).map_or((self.period(), &states[0].1), |(beat, state)| (*beat, state));
            walk.push((state, (*beat..next_beat).map(|beat| self.beat_at(beat)).collect()));
            if let Some(start) = walk.iter().position(|(earlier, _)| *earlier == next_state) {
                let beats = walk.drain(start..).flat_map(|(_, beats)| beats);
                parts.push(if taking_turns {
                    Sequence::taking_turns(beats)
                } else {
                    Sequence::new(beats.collect(), false)
                });
            }
        }
        if parts.len() > 1 { parts } else { vec![Sequence::clone(self)] }
    }

    pub fn transitions(&self) -> Transitions {
        let (balls, period, taking_turns) = (self.balls(), self.beats().len(), self.is_asynchronous());
        // Hands that take turns can join anywhere; other patterns are joined as they are written.
        let places = || (0..if taking_turns { period } else { 1 }).flat_map(|beat| Hand::BOTH.map(|hand| (beat, hand)));
        let shortest =
            |liked: usize, way: &dyn Fn(usize, Hand) -> Vec<Beat>| {
                let ways = places().map(|(beat, hand)| (beat, hand, way(beat, hand)));
                ways.min_by_key(|(beat, _, way)| (taking_turns && !is_plain(way), way.len(), *beat != liked))
                    .unwrap_or((0, Hand::Right, Vec::new()))
            };
        let (joined, first, way_in) = shortest(0, &|beat, hand| State::ground(balls, hand).way_to(&self.state(beat)));
        let (left, next, way_out) =
            shortest(joined, &|beat, hand| self.state(beat).way_to(&State::ground(balls, hand)));

        let basic = |first: Hand, beats: usize| {
            (0..beats).map(move |beat| Beat::Solo(first.swapped_if(beat % 2 == 1), vec![Throw::plain(balls as u16)]))
        };
        let rounds = self.cycle() * (10 / self.cycle()).max(1);
        let middle =
            (joined..left + rounds + if left < joined { self.cycle() } else { 0 }).map(|beat| self.beat_at(beat));
        let settle = basic(next, usize::from(next != first));
        let trip: Vec<Beat> =
            basic(first, 6).chain(way_in.clone()).chain(middle).chain(way_out.clone()).chain(settle).collect();
        let trip = if taking_turns { Sequence::taking_turns(trip) } else { Sequence::new(trip, false) };
        let within_limits = trip.beats().len() <= MAX_PERIOD && trip.highest() <= MAX_VALUE && balls > 0;

        let written = |way: Vec<Beat>| {
            (!way.is_empty())
                .then(|| if taking_turns { Sequence::taking_turns(way) } else { Sequence::new(way, false) })
        };
        let from = |beat: usize| {
            if beat == 0 {
                Sequence::clone(self)
            } else {
                Sequence::taking_turns((beat..beat + period).map(|beat| self.beat_at(beat)))
            }
        };
        Transitions {
            entry: (written(way_in), from(joined)),
            exit: (from(left), written(way_out)),
            round_trip: Pattern::new(trip).ok().filter(|_| within_limits),
        }
    }
}
