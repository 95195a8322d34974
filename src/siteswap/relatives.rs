//! Patterns that are derived from another: its orbits, and the completions of a beginning.

use super::{Numbers, Pattern, Sequence};

impl Pattern {
    /// For each orbit, in the order of their colours: the orbit alone, and the pattern without it.
    pub fn orbits(&self) -> Vec<[Sequence; 2]> {
        let ladder = self.moves().ladder(1);
        let keeping = |wanted: &dyn Fn(usize) -> bool| {
            self.map_throws(|beat, hand, _| {
                let rungs = ladder.throws_at(beat as i64).map(|(rung, _)| rung);
                rungs
                    .filter(|rung| rung.from.hand == hand && wanted(rung.orbit))
                    .map(|rung| rung.throw)
                    .collect()
            })
        };
        let count = ladder
            .rungs
            .iter()
            .map(|rung| rung.orbit + 1)
            .max()
            .unwrap_or(0);
        (0..count)
            .map(|orbit| {
                [
                    keeping(&|other| other == orbit),
                    keeping(&|other| other != orbit),
                ]
            })
            .collect()
    }
}

impl Numbers {
    /// Other siteswaps that begin with these numbers and add as few throws as possible.
    pub fn completions(&self) -> Vec<Numbers> {
        const MAX_COMPLETIONS: usize = 6;
        const MAX_ADDED_THROWS: u32 = 3;
        /// The added throws go as high as the row's own highest, but that is kept in these bounds.
        const MIN_CEILING: u16 = 9;
        const MAX_CEILING: u16 = 15;

        let base = usize::from(self.highest().clamp(MIN_CEILING, MAX_CEILING)) + 1;
        let longer_by = |added: u32| {
            // Each ending is the digits of a counter in this base.
            let endings = (0..base.pow(added)).map(move |counter| {
                (0..added)
                    .rev()
                    .map(move |place| (counter / base.pow(place) % base) as u16)
            });
            let rows =
                endings.map(|ending| self.iter().copied().chain(ending).collect::<Numbers>());
            Vec::from_iter(
                rows.filter(|row| row.is_siteswap() && !row.names_same_pattern(self))
                    .take(MAX_COMPLETIONS),
            )
        };
        (1..=MAX_ADDED_THROWS)
            .map(longer_by)
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    }
}
