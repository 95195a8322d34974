//! The patterns that jugglers know by sight.

use super::Skill;
use crate::siteswap::Numbers;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The patterns, listed under the lowest skill that knows them, and ordered by their number of
/// balls.
const KNOWN: [(Skill, &str); 3] = [
    (
        Skill::Beginner,
        "20 300 201 4000 31 40 330 312 411 420 501 4400 3302 42 51 60 423 441 531 522 504 4413 4440 55500 \
         53 71 534 552 633 5551 55550 64 645 744 66661",
    ),
    (
        Skill::Club,
        "600 5300 612 603 630 711 720 801 5511 4512 5241 5313 6231 6312 7131 4233 5340 5520 50505 52512 45141 \
         12345 61251 63141 44133 53133 62 80 642 660 714 741 723 831 5344 5524 6451 7531 7333 7441 55514 \
         53444 56414 66161 73 91 663 753 771 915 6455 7562 97531 77731 75 84 756 774 855 864 7773 86 867 966 8884 \
         97 978 9995 a8 a89 aaa6 b9 b9a bbb7",
    ),
    (
        Skill::Expert,
        "70161 73131 9151 1234567 933 942 8444 88441 123456789 b1 945 9555 b97531 95 885 a6 b7",
    ),
];

/// The lowest skill that knows each pattern, keyed by the pattern's canonical form.
static KNOWN_FROM: LazyLock<BTreeMap<Numbers, Skill>> = LazyLock::new(|| {
    let patterns = |(skill, list): (Skill, &'static str)| {
        list.split_whitespace().filter_map(move |text| {
            Some((Numbers::try_from(text.to_owned()).ok()?.canonical(), skill))
        })
    };
    KNOWN.into_iter().flat_map(patterns).collect()
});

/// The least skill at which the pattern is known by sight.
pub fn known_from(pattern: &Numbers) -> Option<Skill> {
    KNOWN_FROM.get(&pattern.canonical()).copied()
}

impl Skill {
    /// Whether someone of this skill knows the pattern by sight.
    pub fn knows(self, pattern: &Numbers) -> bool {
        known_from(pattern).is_some_and(|lowest| lowest <= self)
    }
}

/// The familiar patterns with this many balls, each with the lowest skill that knows it.
pub fn with_balls(balls: usize) -> impl Iterator<Item = (&'static Numbers, Skill)> {
    KNOWN_FROM
        .iter()
        .filter(move |(pattern, _)| pattern.balls() == balls)
        .map(|(pattern, &skill)| (pattern, skill))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_a_siteswap_that_is_listed_once_and_every_count_of_balls_has_three_periods() {
        assert_eq!(
            KNOWN_FROM.len(),
            KNOWN
                .iter()
                .map(|(_, list)| list.split_whitespace().count())
                .sum::<usize>()
        );
        assert_eq!(
            KNOWN_FROM
                .keys()
                .find(|pattern| !pattern.is_siteswap() || pattern.highest() > 11),
            None
        );
        for balls in 1..=10 {
            assert!(
                std::collections::BTreeSet::from_iter(
                    with_balls(balls).map(|(pattern, _)| pattern.len())
                )
                .len()
                    >= 3,
                "{balls}"
            );
        }
    }
}
