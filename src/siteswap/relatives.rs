//! Patterns that are near another: its orbits, and ways to go on from a beginning.

use super::{Numbers, Pattern, Sequence};

impl Pattern {
    /// For each orbit, in the order of their colours: it alone, and the pattern without it.
    pub fn orbits(&self) -> Vec<[Sequence; 2]> {
        let ladder = self.moves().ladder(1);
        let with = |wanted: &dyn Fn(usize) -> bool| {
            self.map_throws(|beat, hand, _| {
                let rungs = ladder.throws_at(beat as i64).map(|(rung, _)| rung);
                rungs.filter(|rung| rung.from.hand == hand && wanted(rung.orbit)).map(|rung| rung.throw).collect()
            })
        };
        let count = ladder.rungs.iter().map(|rung| rung.orbit + 1).max().unwrap_or(0);
        (0..count).map(|orbit| [with(&|own| own == orbit), with(&|own| own != orbit)]).collect()
    }
}

impl Numbers {
    /// Other siteswaps that begin like this and take as few more throws as possible, up to three.
    pub fn completions(&self) -> Vec<Numbers> {
        const MOST: usize = 6;
        let values = usize::from(self.highest().clamp(9, 15)) + 1;
        let longer = |more: u32| {
            let endings = (0..values.pow(more))
                .map(move |code| (0..more).rev().map(move |place| (code / values.pow(place) % values) as u16));
            let rows = endings.map(|ending| self.iter().copied().chain(ending).collect::<Numbers>());
            Vec::from_iter(rows.filter(|row| row.is_siteswap() && !row.names_same_pattern(self)).take(MOST))
        };
        (1..=3).map(longer).find(|found| !found.is_empty()).unwrap_or_default()
    }
}
