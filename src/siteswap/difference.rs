//! Where two patterns part, once they are turned to agree for as long as they can.

use super::{Numbers, Sequence};

/// Two different patterns, each turned so that it begins with the longest run of throws that they
/// have in common.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    /// How many throws agree, before the first that does not.
    pub agreeing: usize,
    /// The throws of both patterns as text, one period of each.
    pub throws: [Vec<String>; 2],
    /// By how many places each pattern has been turned.
    pub turned_by: [usize; 2],
}

impl Difference {
    /// Returns `None` if the two are the same pattern, in any rotation or repetition.
    pub fn between(one: &Sequence, other: &Sequence) -> Option<Self> {
        let rows = [one, other].map(|pattern| {
            let shortest = pattern
                .numbers()
                .map(|numbers| Sequence::from(&numbers.unit()));
            let pieces = shortest.as_ref().unwrap_or(pattern).pieces();
            Vec::from_iter(pieces.into_iter().map(|(_, text)| text))
        });
        let throw = |row: usize, place: usize| rows[row][place % rows[row].len()].as_str();
        // Two patterns that agree for as long as both periods together agree for ever.
        let for_ever = rows[0].len() + rows[1].len();
        let mut best = None;
        for first in 0..rows[0].len() {
            for second in 0..rows[1].len() {
                let agrees = |&step: &usize| throw(0, first + step) == throw(1, second + step);
                let run = Vec::from_iter(
                    (0..for_ever)
                        .take_while(agrees)
                        .map(|step| throw(0, first + step)),
                );
                if run.len() == for_ever {
                    return None;
                }
                // Of equally long runs, the one with the highest throws is the easiest to spot.
                let next = [throw(0, first + run.len()), throw(1, second + run.len())];
                best = best.max(Some((run.len(), run, next, [first, second])));
            }
        }
        let (agreeing, _, _, turned_by) = best?;
        let mut throws = rows.clone();
        for (row, by) in throws.iter_mut().zip(turned_by) {
            row.rotate_left(by);
        }
        Some(Self {
            agreeing,
            throws,
            turned_by,
        })
    }

    /// The throw of the first pattern (0) or of the second (1) at this place, however far on.
    pub fn throw(&self, pattern: usize, place: usize) -> &str {
        let row = &self.throws[pattern];
        &row[place % row.len()]
    }

    /// The throws that agree.
    pub fn after(&self) -> String {
        (0..self.agreeing)
            .map(|place| self.throw(0, place))
            .collect()
    }

    /// The first throw of each pattern that differs.
    pub fn next(&self) -> [&str; 2] {
        [0, 1].map(|pattern| self.throw(pattern, self.agreeing))
    }

    /// The same two patterns, turned. It is `None` unless both have one plain throw on each beat.
    pub fn turn(&self, one: &Sequence, other: &Sequence) -> Option<[Numbers; 2]> {
        Some([
            one.numbers()?.unit().rotated(self.turned_by[0]),
            other.numbers()?.unit().rotated(self.turned_by[1]),
        ])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn difference(one: &str, other: &str) -> Option<(String, [String; 2])> {
        let [one, other] = [one, other].map(|text| crate::siteswap::read(text).unwrap().sequence);
        Difference::between(&one, &other)
            .map(|found| (found.after(), found.next().map(str::to_owned)))
    }

    #[test]
    fn the_longest_run_is_found_in_any_rotation_and_across_the_end_of_a_period() {
        for (one, other, after, next) in [
            ("741", "714", "7", ["4", "1"]),
            ("417", "147", "7", ["4", "1"]),
            ("441", "4413", "441", ["4", "3"]),
            ("5151", "531", "15", ["1", "3"]),
            ("441", "44133", "441", ["4", "3"]),
            ("42", "42423", "4242", ["4", "3"]),
            ("531", "42", "", ["5", "4"]),
        ] {
            assert_eq!(
                difference(one, other),
                Some((after.to_owned(), next.map(str::to_owned))),
                "{one} {other}"
            );
        }
        assert_eq!(
            difference("441", "[43]14"),
            Some(("14".to_owned(), ["4", "[43]"].map(str::to_owned)))
        );
        assert_eq!(difference("5151", "15"), None);
    }

    #[test]
    fn no_other_alignment_of_two_card_patterns_agrees_for_longer() {
        let patterns = Vec::from_iter(
            include_str!("../../tests/data/card-patterns.txt")
                .split_whitespace()
                .step_by(19),
        );
        for one in &patterns {
            for other in &patterns {
                let [long_one, long_other] = [one, other].map(|text| text.repeat(12));
                let is_shared = |length: usize| {
                    (0..one.len())
                        .any(|start| long_other.contains(&long_one[start..start + length]))
                };
                match difference(one, other) {
                    None => assert!(is_shared(12), "{one} {other}"),
                    Some((after, [next, other_next])) => {
                        assert!(
                            long_one.contains(&format!("{after}{next}"))
                                && long_other.contains(&format!("{after}{other_next}"))
                        );
                        assert!(!is_shared(after.len() + 1), "{one} {other}");
                    }
                }
            }
        }
    }
}
