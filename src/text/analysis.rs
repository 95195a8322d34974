//! The analysis of a pattern in words: its state, its orbits, how to start it and how to get into
//! it.

use super::{Lang, tr};
use crate::siteswap::{Beat, Fault, Hand, Pattern, PropKind, Sequence, Transitions};

impl Lang {
    /// Says whether the pattern is ground-state or excited, and whether it is prime or made of
    /// `parts`.
    pub fn state_and_primality(self, pattern: &Pattern, parts: &[Sequence]) -> String {
        let state = if pattern.is_ground_state() {
            tr!(self, "ground-state")
        } else {
            tr!(self, "excited-state")
        };
        let composition = if parts.len() == 1 {
            tr!(self, "prime")
        } else {
            tr!(
                self,
                "composite",
                parts = self.list(parts.iter().map(Sequence::to_string))
            )
        };
        format!("{state} {composition}")
    }

    /// Says that the sequence is not a siteswap, and why.
    pub fn no_siteswap(self, sequence: &Sequence, fault: &Fault) -> String {
        format!(
            "{} {}",
            tr!(self, "pattern-invalid", pattern = sequence.to_string()),
            self.fault(fault, sequence)
        )
    }

    pub fn how_to_start(self, pattern: &Pattern, kind: PropKind) -> String {
        let [right, left] = Hand::BOTH.map(|hand| pattern.state(0).in_hand(hand));
        let throwing_hands = |beat: usize| {
            let throws = |hand| {
                pattern
                    .throws_at(beat, hand)
                    .iter()
                    .any(|throw| throw.value > 0 && !throw.is_held(false))
            };
            Hand::BOTH.map(throws)
        };
        let first = match (0..pattern.cycle())
            .map(throwing_hands)
            .find(|hands| hands.contains(&true))
        {
            Some([true, true]) => "both",
            Some([false, true]) => "left",
            _ => "right",
        };
        match (right, left) {
            (count, 0) => tr!(
                self,
                "start-in-one-hand",
                props = self.props(count, kind),
                hand = "right"
            ),
            (0, count) => tr!(
                self,
                "start-in-one-hand",
                props = self.props(count, kind),
                hand = "left"
            ),
            _ => tr!(
                self,
                "how-to-start",
                right = self.props(right, kind),
                left = left,
                first = first
            ),
        }
    }

    /// Says how to get from the basic pattern into a pattern, and out of it again.
    pub fn transition_lines(
        self,
        Transitions { entry, exit, .. }: &Transitions,
        balls: usize,
    ) -> Vec<String> {
        let basic = crate::siteswap::Throw::plain(balls as u16).to_string();
        let (way_in, joined) = entry;
        let (left, way_out) = exit;
        // Where hands do not just take turns, throws are set apart and the first hand is named.
        let spelt = |way: &Sequence| {
            let hand = if matches!(way.beats()[0], Beat::Solo(Hand::Right, _)) {
                "R"
            } else {
                ""
            };
            let apart = Vec::from_iter(way.pieces().into_iter().map(|(_, text)| text)).join(" ");
            if joined.is_asynchronous() {
                way.to_string()
            } else {
                format!("{hand}{apart}")
            }
        };
        match (way_in, way_out) {
            (Some(way_in), Some(way_out)) => vec![
                tr!(
                    self,
                    "way-in",
                    basic = &basic,
                    throws = spelt(way_in),
                    pattern = joined.to_string()
                ),
                tr!(
                    self,
                    "way-out",
                    basic = &basic,
                    throws = spelt(way_out),
                    pattern = left.to_string()
                ),
            ],
            _ => vec![tr!(
                self,
                "way-direct",
                basic = basic,
                pattern = joined.to_string()
            )],
        }
    }

    /// Returns the lines of the analysis that the command line prints.
    pub fn analysis(self, pattern: &Pattern) -> Vec<String> {
        if pattern.balls() == 0 {
            return Vec::new();
        }
        let orbits = self.list(pattern.orbits().iter().map(|[alone, _]| alone.to_string()));
        let mut lines = vec![
            self.state_and_primality(pattern, &pattern.parts()),
            format!("{}: {orbits}", tr!(self, "orbits")),
            self.how_to_start(pattern, PropKind::Balls),
        ];
        lines.extend(self.transition_lines(&pattern.transitions(), pattern.balls()));
        lines
    }
}
