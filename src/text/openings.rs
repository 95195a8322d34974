//! The words for where the cards of a hand fit into a meld.

use super::{Lang, tr};
use crate::rummy::{Move, Opening};

impl Lang {
    /// A heading and the ways for each card that fits. Those that need the fewest other cards come
    /// first. `openings` is `None` if their search gave up.
    pub fn opening_groups(self, openings: Option<&[Opening]>) -> Vec<(String, &[Move])> {
        let all = openings.unwrap_or_default().iter();
        let mut placed = Vec::from_iter(all.filter(|opening| !opening.ways.is_empty()));
        placed.sort_by_key(|opening| opening.ways[0].shed);
        let mut groups = Vec::new();
        for opening in placed {
            let others = opening.ways[0].shed - 1;
            let heading = tr!(self, "opening", card = opening.card.face(), others = others);
            groups.push((heading, &opening.ways[..]));
        }
        groups
    }

    /// Names the cards that fit nowhere, or says that the search gave up.
    pub fn openings_remark(self, openings: Option<&[Opening]>) -> Option<String> {
        let Some(openings) = openings else {
            return Some(tr!(self, "openings-gave-up"));
        };
        let unplaced = openings.iter().filter(|opening| opening.ways.is_empty());
        let faces = Vec::from_iter(unplaced.map(|opening| opening.card.face()));
        (!faces.is_empty()).then(|| tr!(self, "openings-none", cards = faces.join(", ")))
    }
}
