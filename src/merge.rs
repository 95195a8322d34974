//! A three-way merge of a stored value that two running copies of the program have both changed.

use std::collections::HashMap;
use std::hash::Hash;

/// Three versions of a value: the `base` that both copies last knew, and what each has now.
pub struct Versions<'a, T> {
    pub base: &'a T,
    pub ours: &'a T,
    pub theirs: &'a T,
}

impl<'a, T> Versions<'a, T> {
    /// Narrows all three versions down to one part, such as a field.
    pub fn part<P>(&self, of: impl Fn(&'a T) -> &'a P) -> Versions<'a, P> {
        Versions {
            base: of(self.base),
            ours: of(self.ours),
            theirs: of(self.theirs),
        }
    }

    /// Takes a part from the copy that changed it. If both did, ours wins as the later change.
    pub fn pick<P: Clone + PartialEq + 'a>(&self, of: impl Fn(&'a T) -> &'a P) -> P {
        let Versions { base, ours, theirs } = self.part(of);
        if ours == base {
            theirs.clone()
        } else {
            ours.clone()
        }
    }

    /// Merges a counter, to which both copies may have added.
    pub fn sum(&self, of: impl Fn(&T) -> u32) -> u32 {
        let added_by_us = of(self.ours).saturating_sub(of(self.base));
        of(self.theirs).saturating_add(added_by_us)
    }

    /// Merges a list whose items are identified by `key`. The result has what either copy has added
    /// or changed, and lacks what either has removed.
    pub fn list<I: Clone + PartialEq + 'a, K: Eq + Hash>(
        &self,
        of: impl Fn(&'a T) -> &'a Vec<I>,
        key: impl Fn(&'a I) -> K,
    ) -> Vec<I> {
        let lists = self.part(of);
        let [base, ours, theirs] = [lists.base, lists.ours, lists.theirs].map(|list| {
            list.iter()
                .map(|item| (key(item), item))
                .collect::<HashMap<_, _>>()
        });
        let kept = lists.theirs.iter().filter_map(|their| {
            match (base.get(&key(their)), ours.get(&key(their))) {
                // We have removed the item.
                (Some(_), None) => None,
                // We have changed or added the item.
                (before, Some(&our)) if before != Some(&our) => Some(our),
                _ => Some(their),
            }
        });
        let added = lists
            .ours
            .iter()
            .filter(|our| !base.contains_key(&key(our)) && !theirs.contains_key(&key(our)));
        kept.chain(added).cloned().collect()
    }
}
