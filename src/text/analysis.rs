//! What there is to know about a pattern, in words.

use super::{Lang, tr};
use crate::siteswap::{Beat, Fault, Hand, Pattern, PropKind, Sequence, Transitions};

impl Lang {
    /// Ground or excited, and prime or not.
    pub fn character(self, pattern: &Pattern, parts: &[Sequence]) -> String {
        let state = if pattern.is_ground_state() { tr!(self, "ground-state") } else { tr!(self, "excited-state") };
        let make = if parts.len() == 1 {
            tr!(self, "prime")
        } else {
            tr!(self, "composite", parts = self.list(parts.iter().map(Sequence::to_string)))
        };
        format!("{state} {make}")
    }

    pub fn no_siteswap(self, sequence: &Sequence, fault: &Fault) -> String {
        format!("{} {}", tr!(self, "pattern-invalid", pattern = sequence.to_string()), self.fault(fault, sequence))
    }

    pub fn how_to_start(self, pattern: &Pattern, kind: PropKind) -> String {
        let [right, left] = Hand::BOTH.map(|hand| pattern.state(0).in_hand(hand));
        let tosses = |beat: usize| {
            let tosses = |hand| pattern.throws_at(beat, hand).iter().any(|own| own.value > 0 && !own.is_held(false));
            Hand::BOTH.map(tosses)
        };
        let first = match (0..pattern.cycle()).map(tosses).find(|hands| hands.contains(&true)) {
            Some([true, true]) => "both",
            Some([false, true]) => "left",
            _ => "right",
        };
        match (right, left) {
            (count, 0) => tr!(self, "start-in-one-hand", props = self.props(count, kind), hand = "right"),
            (0, count) => tr!(self, "start-in-one-hand", props = self.props(count, kind), hand = "left"),
            _ => tr!(self, "how-to-start", right = self.props(right, kind), left = left, first = first),
        }
    }

    pub fn ways(self, Transitions { entry, exit, .. }: &Transitions, balls: usize) -> Vec<String> {
        let basic = crate::siteswap::Throw::plain(balls as u16).to_string();
        let (joined, left) = (entry.1.to_string(), exit.0.to_string());
        // Where hands do not just take turns, throws are set apart and the first hand is named.
        let spelt = |way: &Sequence| {
            let hand = if matches!(way.beats()[0], Beat::Solo(Hand::Right, _)) { "R" } else { "" };
            let apart = Vec::from_iter(way.pieces().into_iter().map(|(_, piece)| piece)).join(" ");
            if entry.1.is_asynchronous() { way.to_string() } else { format!("{hand}{apart}") }
        };
        match (&entry.0, &exit.1) {
            (Some(way_in), Some(way_out)) => vec![
                tr!(self, "way-in", basic = &basic, throws = spelt(way_in), pattern = joined),
                tr!(self, "way-out", basic = &basic, throws = spelt(way_out), pattern = left),
            ],
            _ => vec![tr!(self, "way-direct", basic = basic, pattern = joined)],
        }
    }

    /// For the command line.
    pub fn analysis(self, pattern: &Pattern) -> Vec<String> {
        if pattern.balls() == 0 {
            return Vec::new();
        }
        let orbits = self.list(pattern.orbits().iter().map(|[alone, _]| alone.to_string()));
        let mut lines = vec![
            self.character(pattern, &pattern.parts()),
            format!("{}: {orbits}", tr!(self, "orbits")),
            self.how_to_start(pattern, PropKind::Balls),
        ];
        lines.extend(self.ways(&pattern.transitions(), pattern.balls()));
        lines
    }
}
