//! The shortest transition from one pattern into another, and back.

use super::states::State;
use super::{Beat, Hand, MAX_PERIOD, MAX_VALUE, Pattern, Sequence};

/// A round trip stays in each pattern for at least this many beats between the changes.
const MIN_STAY_BEATS: usize = 8;

/// The change from one pattern into another, in one direction.
#[derive(Clone, Debug, PartialEq)]
pub struct PatternChange {
    /// One round of the pattern that is left, up to the change.
    pub after: Sequence,
    /// The throws between the two patterns, or None if one runs straight into the other.
    pub throws: Option<Sequence>,
    /// One round of the pattern that is joined, from the change on.
    pub then: Sequence,
}

/// The change from one pattern into another, and the change back.
#[derive(Clone, Debug, PartialEq)]
pub struct Journey {
    pub there: PatternChange,
    pub back: PatternChange,
    /// Both patterns and both changes as one pattern, or None if that exceeds a limit.
    pub round_trip: Option<Pattern>,
}

/// A pattern with the states in which it can be left or joined.
struct Endpoint<'a> {
    pattern: &'a Pattern,
    /// Each beat that is not a rest, with the state before it.
    states: Vec<(usize, State)>,
}

/// The throws that lead from one pattern into another.
struct TransitionThrows {
    /// The beat on which the first pattern is left.
    exit_beat: usize,
    throws: Vec<Beat>,
    /// The beat on which the second pattern is joined.
    entry_beat: usize,
}

impl<'a> Endpoint<'a> {
    fn new(pattern: &'a Pattern) -> Self {
        let beats = (0..pattern.cycle()).filter(|&beat| pattern.beat_at(beat) != Beat::Rest);
        Self {
            pattern,
            states: beats.map(|beat| (beat, pattern.state(beat))).collect(),
        }
    }

    /// The hand that throws alone on this beat.
    fn hand(&self, beat: usize) -> Option<Hand> {
        if let Beat::Solo(hand, _) = self.pattern.beat_at(beat) {
            Some(hand)
        } else {
            None
        }
    }

    /// The shortest connection to `goal`. With `taking_turns`, the hands keep alternating on it.
    fn connection_to(&self, goal: &Endpoint, taking_turns: bool) -> Option<TransitionThrows> {
        let keeps_turns = |exit_beat: usize, entry_beat: usize, length: usize| {
            self.hand(exit_beat)
                .map(|hand| hand.swapped_if(length % 2 == 1))
                == goal.hand(entry_beat)
        };
        let pairs = self
            .states
            .iter()
            .flat_map(|exit| goal.states.iter().map(move |entry| (exit, entry)));
        let ((exit_beat, from), (entry_beat, to), _) = pairs
            .map(|(exit, entry)| (exit, entry, exit.1.beats_to(&entry.1)))
            .filter(|&(exit, entry, length)| !taking_turns || keeps_turns(exit.0, entry.0, length))
            .min_by_key(|&(.., length)| length)?;
        Some(TransitionThrows {
            exit_beat: *exit_beat,
            throws: from.way_to(to),
            entry_beat: *entry_beat,
        })
    }

    /// The beats that a round trip spends in this pattern.
    fn stay(&self, entry_beat: usize, exit_beat: usize) -> impl Iterator<Item = Beat> {
        let cycle = self.pattern.cycle();
        let shortest = (exit_beat + cycle - entry_beat) % cycle;
        let padding = MIN_STAY_BEATS
            .saturating_sub(shortest)
            .next_multiple_of(cycle);
        (entry_beat..entry_beat + shortest + padding).map(|beat| self.pattern.beat_at(beat))
    }
}

impl Pattern {
    /// The shortest journey into `other`, which may be joined as its mirror image. Returns None if
    /// the two patterns have different numbers of balls.
    pub fn journey_to(&self, other: &Pattern) -> Option<Journey> {
        let mirrored = Pattern::new(other.mirrored())
            .ok()
            .filter(|other| other.balls() == self.balls())?;
        let home = Endpoint::new(self);
        let taking_turns = self.is_asynchronous() && other.is_asynchronous();
        let candidates = [other, &mirrored]
            .map(Endpoint::new)
            .into_iter()
            .filter_map(|away| {
                let there = home.connection_to(&away, taking_turns)?;
                let back = away.connection_to(&home, taking_turns)?;
                Some((there, back, away))
            });
        let (there, back, away) =
            candidates.min_by_key(|(there, back, _)| (there.throws.len(), back.throws.len()))?;

        let to_sequence = |beats: Vec<Beat>| {
            if taking_turns {
                Sequence::taking_turns(beats)
            } else {
                Sequence::new(beats, false)
            }
        };
        let round_from = |pattern: &Pattern, start: usize| {
            to_sequence(
                (start..start + pattern.period())
                    .map(|beat| pattern.beat_at(beat))
                    .collect(),
            )
        };
        let change = |from: &Pattern, connection: &TransitionThrows, to: &Pattern| PatternChange {
            after: round_from(from, connection.exit_beat + from.cycle() - from.period()),
            throws: (!connection.throws.is_empty()).then(|| to_sequence(connection.throws.clone())),
            then: round_from(to, connection.entry_beat),
        };

        let mut trip = Vec::from_iter(home.stay(back.entry_beat, there.exit_beat));
        trip.extend_from_slice(&there.throws);
        trip.extend(away.stay(there.entry_beat, back.exit_beat));
        trip.extend_from_slice(&back.throws);
        let trip = to_sequence(trip);
        let is_within_limits = trip.beats().len() <= MAX_PERIOD && trip.highest() <= MAX_VALUE;
        let round_trip = if is_within_limits {
            Pattern::new(trip).ok()
        } else {
            None
        };
        Some(Journey {
            there: change(self, &there, away.pattern),
            back: change(away.pattern, &back, self),
            round_trip,
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::siteswap::tests::pattern;

    #[test]
    fn the_shortest_change_is_found() {
        for (from, to, there, back) in [
            ("3", "441", "", ""),
            ("3", "51", "4", "2"),
            ("5", "771", "66", "3"),
            ("51", "60", "", ""),
            ("441", "51", "", ""),
        ] {
            let journey = pattern(from).journey_to(&pattern(to)).unwrap();
            let throws = [journey.there, journey.back].map(|change| {
                change
                    .throws
                    .map(|throws| throws.to_string())
                    .unwrap_or_default()
            });
            assert_eq!(
                throws.each_ref().map(String::len),
                [there, back].map(str::len),
                "{from} to {to}: {throws:?}"
            );
        }
        assert_eq!(pattern("3").journey_to(&pattern("4")), None);
    }

    #[test]
    fn any_two_patterns_of_as_many_balls_are_juggled_as_one() {
        let patterns = [
            "4", "71", "741", "534", "80", "(4,4)", "(6x,2x)", "(6x,2x)*", "[43]23", "[31]", "7B1",
        ]
        .map(pattern);
        for (from, to) in patterns
            .iter()
            .flat_map(|from| patterns.iter().map(move |to| (from, to)))
        {
            let trip = from
                .journey_to(to)
                .and_then(|journey| journey.round_trip)
                .unwrap_or_else(|| panic!("{from} to {to}"));
            assert!(
                trip.balls() == 4
                    && from
                        .throws()
                        .chain(to.throws())
                        .all(|throw| trip.throws().any(|other| other == throw))
            );
            assert_eq!(pattern(&trip.to_string()), trip);
        }
    }
}
