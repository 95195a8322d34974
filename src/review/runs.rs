//! Follows each ball through an alignment, to find how long the pattern really ran and where it broke.

use super::DetectedThrows;
use super::alignment::{Alignment, MatchedThrow};
use std::ops::Range;

/// A ball is lost when chance would hide so many of its throws in a row less often than this.
const UNLIKELY: f64 = 0.004;
/// What follows a break within so many seconds is part of it.
const AFTERMATH: f64 = 2.5;

/// A stretch in which every ball was there.
#[derive(Clone, Debug)]
pub struct Run {
    /// Never empty.
    pub matches: Vec<MatchedThrow>,
    pub beats: Range<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Runs {
    pub runs: Vec<Run>,
    pub breaks: Vec<f64>,
}

impl Run {
    pub fn tosses(&self) -> Range<usize> {
        self.matches[0].toss..self.matches[self.matches.len() - 1].toss + 1
    }
}

impl Runs {
    pub fn of(alignment: &Alignment, sighting: &DetectedThrows) -> Self {
        let (tosses, mut found) = (&sighting.tosses, Self::default());
        let mut ends = Vec::new();
        for matches in alignment.runs.iter().filter(|matches| matches.len() >= 3) {
            let last = matches[matches.len() - 1];
            let mut gaps = lost_balls(alignment, matches);
            let time = |beat: usize| {
                let before = matches[matches.partition_point(|own| own.beat <= beat).max(1) - 1];
                tosses[before.toss].release + (beat as f64 - before.beat as f64) * before.beat_seconds
            };
            let lost = gaps.iter().filter(|gap| gap.start > matches[0].beat + alignment.template.slots.len());
            found.breaks.extend(lost.map(|gap| time(gap.start)));
            let during = tosses[matches[0].toss].release..tosses[last.toss].catch() + 0.7 * sighting.slowness;
            for &fall in sighting.falls.iter().filter(|fall| during.contains(fall)) {
                found.breaks.push(fall);
                let late = matches.iter().filter(|own| tosses[own.toss].catch() > fall - 0.1);
                let mut in_the_air = late.take_while(|own| tosses[own.toss].release < fall + 0.3);
                if let Some(first) = in_the_air.next() {
                    gaps.push(first.beat..in_the_air.last().unwrap_or(first).beat + 1);
                }
            }
            let is_whole = |own: &MatchedThrow| !gaps.iter().any(|gap| gap.contains(&own.beat));
            let is_parted =
                |a: &MatchedThrow, b: &MatchedThrow| gaps.iter().any(|gap| gap.start <= b.beat && gap.end > a.beat);
            let parts = matches.chunk_by(|a, b| !is_parted(a, b)).filter(|part| part.len() >= 3 && is_whole(&part[0]));
            found.runs.extend(parts.map(|part| {
                let after = part[part.len() - 1].beat + 1;
                let unseen = (after..).take_while(|&beat| !alignment.template.slot(beat).is_seen()).count();
                Run { matches: part.to_vec(), beats: part[0].beat..after + unseen }
            }));
            ends.extend((matches.len() >= 5).then_some(last.toss));
        }
        // Stopping is no break, unless the juggling goes on or begins again.
        let goes_on = |&last: &usize| tosses[last + 1..].iter().filter(|toss| toss.weight > 0.8).nth(5).is_some();
        found.breaks.extend(ends.into_iter().filter(goes_on).map(|last| tosses[last].catch()));
        found.breaks.sort_by(f64::total_cmp);
        found.breaks.dedup_by(|later, earlier| *later - *earlier < AFTERMATH);
        found
    }

    pub fn longest(&self) -> Option<&Run> {
        self.runs.iter().rev().max_by_key(|run| run.beats.len())
    }
}

/// The beats from the first throw that a ball did not make to the first that it made again.
fn lost_balls(alignment: &Alignment, matches: &[MatchedThrow]) -> Vec<Range<usize>> {
    let (template, beats) = (&alignment.template, matches[0].beat..matches[matches.len() - 1].beat + 1);
    let found = |beat: usize| matches.binary_search_by_key(&beat, |own| own.beat).ok().map(|index| matches[index]);
    let was_seen = |beat: usize| found(beat).is_some_and(|own| own.is_good);
    let seen_beats = || beats.clone().filter(|&beat| template.slot(beat).is_seen());
    // How easily each value is missed in this clip. Misses in a row are what is to be judged, so they are left out.
    let next_throw = |beat: usize| {
        let onward = |&beat: &usize| Some(beat + usize::from(template.slot(beat).value));
        std::iter::successors(Some(beat), onward).skip(1).find(|&beat| template.slot(beat).is_seen()).unwrap_or(beat)
    };
    let mut counts = std::collections::BTreeMap::<u16, (f64, f64)>::new();
    let good = matches.iter().filter(|own| own.is_good);
    for next in good.map(|own| next_throw(own.beat)).filter(|next| beats.contains(next)) {
        let (missed, all) = counts.entry(template.slot(next).value).or_default();
        (*missed, *all) = (*missed + f64::from(!was_seen(next)), *all + 1.0);
    }
    // A poor match may be the ball or something else, and so says little.
    let chance = |beat: usize| {
        let (missed, all) = counts.get(&template.slot(beat).value).copied().unwrap_or_default();
        if found(beat).is_some() { 0.6 } else { ((missed - 1.0).max(0.0) + 0.5) / (all + 3.0) }
    };
    let (mut gaps, mut followed) = (Vec::new(), std::collections::BTreeSet::new());
    for first in seen_beats().filter(|&beat| found(beat).is_none()) {
        let own = std::iter::successors(Some(first), |&beat| Some(next_throw(beat)));
        let missed = own.take_while(|&beat| beats.contains(&beat) && !was_seen(beat) && followed.insert(beat));
        let missed = Vec::from_iter(missed);
        let Some(back) = missed.last().map(|&last| next_throw(last)) else { continue };
        // Two misses are enough only if the ball is never seen again.
        let least = if beats.contains(&back) { 0.1 } else { 0.05 };
        if missed.iter().map(|&beat| chance(beat).max(least)).product::<f64>() < UNLIKELY {
            gaps.push(first..back);
        }
    }
    gaps
}
