//! The shortest way from one pattern into another, and back.

use super::states::State;
use super::{Beat, Hand, MAX_PERIOD, MAX_VALUE, Pattern, Sequence};

/// About so many beats of each pattern are juggled between the changes.
const STAY: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct PatternChange {
    /// One round of the pattern that is left, up to the change.
    pub after: Sequence,
    /// None if one runs straight into the other.
    pub throws: Option<Sequence>,
    /// One round of the pattern that is joined, from the change on.
    pub then: Sequence,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Journey {
    pub there: PatternChange,
    pub back: PatternChange,
    /// Both patterns and both changes, as one. None if that passes a limit.
    pub round_trip: Option<Pattern>,
}

/// A pattern with the states in which it can be left or joined.
struct Stop<'a> {
    pattern: &'a Pattern,
    states: Vec<(usize, State)>,
}

/// The beat on which one pattern is left, the throws, and the beat on which the other is joined.
type Way = (usize, Vec<Beat>, usize);

impl<'a> Stop<'a> {
    fn new(pattern: &'a Pattern) -> Self {
        let beats = (0..pattern.cycle()).filter(|&beat| pattern.beat_at(beat) != Beat::Rest);
        Self { pattern, states: beats.map(|beat| (beat, pattern.state(beat))).collect() }
    }

    fn hand(&self, beat: usize) -> Option<Hand> {
        if let Beat::Solo(hand, _) = self.pattern.beat_at(beat) { Some(hand) } else { None }
    }

    /// Where the hands take turns in both, they keep doing so.
    fn way_to(&self, goal: &Stop, taking_turns: bool) -> Option<Way> {
        let pairs =
            self.states.iter().flat_map(|from| goal.states.iter().map(move |to| (from, to, from.1.beats_to(&to.1))));
        let keeps_turns = |&(from, to, beats): &(&(usize, State), &(usize, State), usize)| {
            !taking_turns || self.hand(from.0).map(|hand| hand.swapped_if(beats % 2 == 1)) == goal.hand(to.0)
        };
        let (from, to, _) = pairs.filter(keeps_turns).min_by_key(|&(.., beats)| beats)?;
        Some((from.0, from.1.way_to(&to.1), to.0))
    }

    fn beats(&self, joined: usize, left: usize) -> impl Iterator<Item = Beat> {
        let cycle = self.pattern.cycle();
        let length = (left + cycle - joined) % cycle;
        (joined..joined + length + STAY.saturating_sub(length).next_multiple_of(cycle))
            .map(|beat| self.pattern.beat_at(beat))
    }
}

impl Pattern {
    /// The other pattern may be joined as its mirror image. None if their numbers of balls differ.
    pub fn journey_to(&self, other: &Pattern) -> Option<Journey> {
        let mirrored = Pattern::new(other.mirrored()).ok().filter(|other| other.balls() == self.balls())?;
        let (home, taking_turns) = (Stop::new(self), self.is_asynchronous() && other.is_asynchronous());
        let ways = [other, &mirrored]
            .map(Stop::new)
            .into_iter()
            .filter_map(|away| Some((home.way_to(&away, taking_turns)?, away.way_to(&home, taking_turns)?, away)));
        let (there, back, away) = ways.min_by_key(|(there, back, _)| (there.1.len(), back.1.len()))?;
        let written =
            |beats: Vec<Beat>| if taking_turns { Sequence::taking_turns(beats) } else { Sequence::new(beats, false) };
        let round = |stop: &Stop, from: usize| {
            written((from..from + stop.pattern.period()).map(|beat| stop.pattern.beat_at(beat)).collect())
        };
        let change = |from: &Stop, (left, throws, joined): &Way, to: &Stop| PatternChange {
            after: round(from, left + from.pattern.cycle() - from.pattern.period()),
            throws: (!throws.is_empty()).then(|| written(throws.clone())),
            then: round(to, *joined),
        };
        let trip =
            home.beats(back.2, there.0).chain(there.1.clone()).chain(away.beats(there.2, back.0)).chain(back.1.clone());
        let trip = written(trip.collect());
        let is_within_limits = trip.beats().len() <= MAX_PERIOD && trip.highest() <= MAX_VALUE;
        let round_trip = Pattern::new(trip).ok().filter(|_| is_within_limits);
        Some(Journey { there: change(&home, &there, &away), back: change(&away, &back, &home), round_trip })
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
            let throws = [journey.there, journey.back]
                .map(|change| change.throws.map(|own| own.to_string()).unwrap_or_default());
            assert_eq!(throws.each_ref().map(String::len), [there, back].map(str::len), "{from} to {to}: {throws:?}");
        }
        assert_eq!(pattern("3").journey_to(&pattern("4")), None);
    }

    #[test]
    fn any_two_patterns_of_as_many_balls_are_juggled_as_one() {
        let patterns =
            ["4", "71", "741", "534", "80", "(4,4)", "(6x,2x)", "(6x,2x)*", "[43]23", "[31]", "7B1"].map(pattern);
        for (from, to) in patterns.iter().flat_map(|from| patterns.iter().map(move |to| (from, to))) {
            let trip =
                from.journey_to(to).and_then(|journey| journey.round_trip).unwrap_or_else(|| panic!("{from} to {to}"));
            assert!(
                trip.balls() == 4
                    && from.throws().chain(to.throws()).all(|throw| trip.throws().any(|own| own == throw))
            );
            assert_eq!(pattern(&trip.to_string()), trip);
        }
    }
}
