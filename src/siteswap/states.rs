//! Juggling states, which say when and in which hand the props in the air land. They tell whether a
//! pattern is ground-state or excited, what its prime parts are, and how to get in and out of it.

use super::{Beat, Hand, MAX_PERIOD, MAX_VALUE, Manner, Pattern, Sequence, Throw};

/// The round trip of [`Transitions`] starts with this many beats of the basic pattern.
const LEAD_IN_BEATS: usize = 6;
/// That round trip juggles as many whole cycles as fit into this many beats, and at least one.
const STAY_BEATS: usize = 10;

/// For each coming beat, the number of props due in the right and in the left hand. The last beat
/// always has a prop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State(Vec<[u8; 2]>);

/// Both hands on each of these beats.
fn slots(beats: std::ops::Range<usize>) -> impl Iterator<Item = (usize, Hand)> {
    beats.flat_map(|beat| Hand::BOTH.map(|hand| (beat, hand)))
}

impl State {
    /// The ground state, which is the state of the cascade or the fountain.
    fn ground(props: usize, first: Hand) -> Self {
        Self(
            (0..props)
                .map(|beat| {
                    Hand::BOTH.map(|hand| u8::from(hand == first.swapped_if(beat % 2 == 1)))
                })
                .collect(),
        )
    }

    fn due(&self, beat: usize, hand: Hand) -> u8 {
        self.0.get(beat).map_or(0, |hands| hands[hand.index()])
    }

    /// How many props each hand starts with.
    pub fn in_hand(&self, hand: Hand) -> usize {
        self.0
            .iter()
            .map(|hands| usize::from(hands[hand.index()]))
            .sum()
    }

    /// The state as text: like `11010` where the hands take turns, and otherwise a `(left,right)`
    /// pair for each beat that has props.
    pub fn text(&self, taking_turns: bool) -> String {
        let beat = |&[right, left]: &[u8; 2]| match right + left {
            props if taking_turns => props.to_string(),
            0 => "·".to_owned(),
            _ => format!("({left},{right})"),
        };
        if self.0.is_empty() {
            "0".to_owned()
        } else {
            self.0.iter().map(beat).collect()
        }
    }

    /// The fewest beats that lead to `goal`. It can be reached as soon as all props that are still
    /// in the air fit into it.
    pub(super) fn beats_to(&self, goal: &State) -> usize {
        let fits = |&beats: &usize| {
            slots(beats..self.0.len())
                .all(|(beat, hand)| self.due(beat, hand) <= goal.due(beat - beats, hand))
        };
        (0..self.0.len()).find(fits).unwrap_or(self.0.len())
    }

    /// The throws that lead to `goal` in the fewest beats.
    pub(super) fn way_to(&self, goal: &State) -> Vec<Beat> {
        let beats = self.beats_to(goal);
        // These are the landings that `goal` needs and that no prop in the air provides.
        let mut gaps = slots(0..goal.0.len()).flat_map(|(beat, hand)| {
            std::iter::repeat_n(
                (beat + beats, hand),
                (goal.due(beat, hand) - self.due(beat + beats, hand)).into(),
            )
        });

        let mut way: Vec<Beat> = Vec::new();
        for beat in 0..beats {
            let [right, left] = Hand::BOTH.map(|hand| {
                let landings = gaps.by_ref().take(self.due(beat, hand).into());
                Vec::from_iter(landings.map(|(lands, catcher)| {
                    Throw::aimed((lands - beat) as u16, catcher != hand, Manner::Usual)
                }))
            });
            way.push(match (right.is_empty(), left.is_empty(), way.last()) {
                (false, false, _) => Beat::Both { left, right },
                (false, true, _) => Beat::Solo(Hand::Right, right),
                (true, false, _) => Beat::Solo(Hand::Left, left),
                (true, true, Some(Beat::Both { .. })) => Beat::Rest,
                (true, true, Some(Beat::Solo(hand, _))) => {
                    Beat::Solo(hand.other(), vec![Throw::plain(0)])
                }
                (true, true, _) => {
                    // The 0 goes to the hand from which the turns lead to the next throw.
                    let next =
                        slots(beat..self.0.len()).find(|&(later, hand)| self.due(later, hand) > 0);
                    let hand = next.map_or(Hand::Right, |(later, hand)| {
                        hand.swapped_if((later - beat) % 2 == 1)
                    });
                    Beat::Solo(hand, vec![Throw::plain(0)])
                }
            });
        }
        way
    }
}

/// The shortest ways between the basic pattern (the cascade or the fountain) and another.
#[derive(Clone, Debug, PartialEq)]
pub struct Transitions {
    /// The throws in, if any are needed, and the pattern from where they join it.
    pub entry: (Option<Sequence>, Sequence),
    /// The pattern up to where it is left, and the throws out.
    pub exit: (Sequence, Option<Sequence>),
    /// One pattern made of the basic pattern, the throws in, a few rounds, and the throws out. It
    /// is None if that exceeds a limit.
    pub round_trip: Option<Pattern>,
}

/// Whether all throws are bare numbers, without an `x` or another modifier.
fn is_plain(way: &[Beat]) -> bool {
    way.iter().all(|beat| {
        Hand::BOTH
            .iter()
            .flat_map(|&hand| beat.throws(hand))
            .all(|throw| throw.is_plain())
    })
}

impl Pattern {
    /// The state before a beat.
    pub fn state(&self, beat: usize) -> State {
        let highest = usize::from(self.highest());
        // Whole cycles are added, so that looking back never goes before beat 0.
        let now = beat + highest.next_multiple_of(self.cycle());
        let mut due = vec![[0; 2]; highest];
        for (ago, hand) in (1..=highest).flat_map(|ago| Hand::BOTH.map(|hand| (ago, hand))) {
            for throw in self
                .throws_at(now - ago, hand)
                .iter()
                .filter(|throw| usize::from(throw.value) >= ago)
            {
                due[usize::from(throw.value) - ago][hand.swapped_if(throw.crosses()).index()] += 1;
            }
        }
        due.truncate(
            due.iter()
                .rposition(|hands| *hands != [0; 2])
                .map_or(0, |last| last + 1),
        );
        State(due)
    }

    /// Each beat of the period on which something is written, with the state before it.
    pub fn states(&self) -> Vec<(usize, String)> {
        let taking_turns = self.is_asynchronous();
        let beats = (0..self.period()).filter(|&beat| self.beat_at(beat) != Beat::Rest);
        beats
            .map(|beat| (beat, self.state(beat).text(taking_turns)))
            .collect()
    }

    /// Whether the pattern passes through the state of the basic pattern, or through that of the
    /// basic synchronous pattern.
    pub fn is_ground_state(&self) -> bool {
        let balls = self.balls();
        // With an odd number of balls, `last` says which hand has the one that is left over.
        let synchronous_ground = |last: [u8; 2]| {
            let pairs =
                std::iter::repeat_n([1, 1], balls / 2).chain((balls % 2 == 1).then_some(last));
            State(pairs.flat_map(|pair| [[0, 0], pair]).skip(1).collect())
        };
        let mut grounds = vec![
            State::ground(balls, Hand::Right),
            State::ground(balls, Hand::Left),
        ];
        if !self.is_asynchronous() {
            grounds.extend([synchronous_ground([1, 0]), synchronous_ground([0, 1])]);
        }
        (0..self.period()).any(|beat| grounds.contains(&self.state(beat)))
    }

    /// The prime patterns that this pattern is made of. A prime pattern is its own only part.
    pub fn parts(&self) -> Vec<Sequence> {
        let states = self.states();
        let taking_turns = self.is_asynchronous();
        // The walk holds the states passed so far, each with the beats that leave it. Whenever it
        // comes back to one of them, that loop is cut out as a part.
        let mut walk: Vec<(&String, Vec<Beat>)> = Vec::new();
        let mut parts = Vec::new();
        for (index, (beat, state)) in states.iter().enumerate() {
            let (next_beat, next_state) = states
                .get(index + 1)
                .map_or((self.period(), &states[0].1), |(beat, state)| {
                    (*beat, state)
                });
            walk.push((
                state,
                (*beat..next_beat).map(|beat| self.beat_at(beat)).collect(),
            ));
            if let Some(start) = walk.iter().position(|(earlier, _)| *earlier == next_state) {
                let beats = walk.drain(start..).flat_map(|(_, beats)| beats);
                parts.push(if taking_turns {
                    Sequence::taking_turns(beats)
                } else {
                    Sequence::new(beats.collect(), false)
                });
            }
        }
        if parts.len() > 1 {
            parts
        } else {
            vec![Sequence::clone(self)]
        }
    }

    /// The shortest ways from the basic pattern into this one, and out again.
    pub fn transitions(&self) -> Transitions {
        let balls = self.balls();
        let period = self.beats().len();
        let taking_turns = self.is_asynchronous();
        let to_sequence = |beats: Vec<Beat>| {
            if taking_turns {
                Sequence::taking_turns(beats)
            } else {
                Sequence::new(beats, false)
            }
        };

        // Hands that take turns can join anywhere; other patterns are joined as they are written.
        let joinable_beats = if taking_turns { period } else { 1 };
        // A way depends on a beat of this pattern, and on the hand that starts the basic pattern.
        let shortest = |preferred_beat: usize, way: &dyn Fn(usize, Hand) -> Vec<Beat>| {
            let ways = slots(0..joinable_beats).map(|(beat, hand)| (beat, hand, way(beat, hand)));
            let best = ways.min_by_key(|(beat, _, way)| {
                (
                    taking_turns && !is_plain(way),
                    way.len(),
                    *beat != preferred_beat,
                )
            });
            best.unwrap_or((0, Hand::Right, Vec::new()))
        };
        let (entry_beat, hand_before, way_in) = shortest(0, &|beat, hand| {
            State::ground(balls, hand).way_to(&self.state(beat))
        });
        let (exit_beat, hand_after, way_out) = shortest(entry_beat, &|beat, hand| {
            self.state(beat).way_to(&State::ground(balls, hand))
        });

        let basic_beat = |hand: Hand| Beat::Solo(hand, vec![Throw::plain(balls as u16)]);
        let mut stay_end = exit_beat + self.cycle() * (STAY_BEATS / self.cycle()).max(1);
        if exit_beat < entry_beat {
            stay_end += self.cycle();
        }
        let mut trip = Vec::from_iter(
            (0..LEAD_IN_BEATS).map(|beat| basic_beat(hand_before.swapped_if(beat % 2 == 1))),
        );
        trip.extend_from_slice(&way_in);
        trip.extend((entry_beat..stay_end).map(|beat| self.beat_at(beat)));
        trip.extend_from_slice(&way_out);
        if hand_after != hand_before {
            trip.push(basic_beat(hand_after));
        }
        let trip = to_sequence(trip);
        let is_within_limits =
            trip.beats().len() <= MAX_PERIOD && trip.highest() <= MAX_VALUE && balls > 0;

        let unless_empty = |way: Vec<Beat>| (!way.is_empty()).then(|| to_sequence(way));
        let round_from = |beat: usize| {
            if beat == 0 {
                Sequence::clone(self)
            } else {
                Sequence::taking_turns((beat..beat + period).map(|beat| self.beat_at(beat)))
            }
        };
        Transitions {
            entry: (unless_empty(way_in), round_from(entry_beat)),
            exit: (round_from(exit_beat), unless_empty(way_out)),
            round_trip: if is_within_limits {
                Pattern::new(trip).ok()
            } else {
                None
            },
        }
    }
}
