//! Lays a pattern over the throws that were seen: which throw is which beat, which were missed, and which were none.
//!
//! Scores are logarithms of how much likelier the throws are with the pattern than without. The best path is found by
//! dynamic programming, and each path carries its own tempo.

use super::DetectedThrow;
use super::template::{Habit, Template, TemplateBeat};
use crate::siteswap::Numbers;

/// What it costs to begin a run, so that a few chance throws make none.
const START_COST: f64 = 7.0;
/// A run may pass over this many false throws.
const MOST_SKIPPED: usize = 7;

/// A throw that was seen, in its place in the pattern.
#[derive(Clone, Copy, Debug)]
pub struct MatchedThrow {
    pub toss: usize,
    /// Counts on through a run; the template tells what is thrown on it.
    pub beat: usize,
    pub beat_seconds: f64,
    /// What it adds to the run's score.
    pub score: f64,
    /// Its time, height and place are all near what is expected.
    pub is_good: bool,
}

#[derive(Clone, Debug)]
pub struct Alignment {
    pub template: Template,
    pub habit: Habit,
    /// Of the throws that a camera is sure to see.
    pub runs: Vec<Vec<MatchedThrow>>,
    pub score: f64,
}

#[derive(Clone, Copy)]
struct Node {
    score: f64,
    beat: usize,
    beat_seconds: f64,
    /// How many beats the tempo rests on.
    known: f64,
    from: Option<usize>,
    begins: bool,
    is_good: bool,
}

/// Small misfits cost their square, and a wild one no more than a few of them.
fn surprise(misfit: f64) -> f64 {
    3.0 * (1.0 + misfit * misfit / 6.0).ln()
}

/// Next to nothing well above 0, and growing below.
fn shortfall(margin: f64) -> f64 {
    (0.75 * (1.0 - margin).max(0.0).powi(2)).min(3.0)
}

/// A cascade that is slower than people juggle is 522, and so on.
fn tempo_cost(beat_seconds: f64) -> f64 {
    shortfall((beat_seconds - 0.135) / 0.03) + shortfall((0.55 - beat_seconds) / 0.09)
}

/// For where it was thrown and caught. Widths differ too much to ask for more than the right side.
pub fn place_cost(toss: &DetectedThrow, slot: &TemplateBeat, template: &Template) -> f64 {
    let middle = toss.side + template.middle;
    let (thrown, caught) = (middle - toss.travel / 2.0, middle + toss.travel / 2.0);
    let width = match slot.crosses() {
        true if template.is_one_way => shortfall((toss.travel.abs() - 0.3) / 0.1),
        true => 0.0,
        false => shortfall((0.34 + 0.1 * toss.height - toss.travel.abs()) / 0.1),
    };
    shortfall((thrown * slot.side + 0.02) / 0.1) + shortfall(caught * slot.catching_side() / 0.09) + width
}

/// For a 1 or a 2 that is seen after all, as a flat or tiny arc.
fn low_cost(toss: &DetectedThrow, slot: &TemplateBeat, beat_seconds: f64) -> f64 {
    let is_flat = toss.travel.abs() > 1.5 * toss.height;
    let odd = if is_flat == slot.crosses() { 0.0 } else { 1.0 };
    1.8 + odd + surprise((toss.air / beat_seconds - 1.1).max(0.0) / 0.2)
}

impl Alignment {
    /// The best over both hands and the given habits.
    pub fn of(pattern: &Numbers, tosses: &[DetectedThrow], slowness: f64, habits: &[Habit]) -> Option<Self> {
        let tries = Template::both_ways(pattern).flat_map(|template| {
            habits.iter().map(move |&habit| Self::with(template.clone(), habit, tosses, slowness))
        });
        tries.filter(|alignment| !alignment.runs.is_empty()).max_by(|a, b| a.score.total_cmp(&b.score))
    }

    fn with(template: Template, habit: Habit, tosses: &[DetectedThrow], slowness: f64) -> Self {
        let length = template.slots.len();
        let mut nodes: Vec<Option<Node>> = vec![None; tosses.len() * length];
        let mut best: Option<(usize, f64)> = None;
        let mut worth = vec![0.0; length];
        for (index, toss) in tosses.iter().enumerate() {
            let (earlier, own) = nodes.split_at_mut(index * length);
            let so_far = best.map_or(0.0, |(_, score)| score);
            for (beat, slot) in template.slots.iter().enumerate() {
                worth[beat] = 2.6 + 2.9 * toss.weight - place_cost(toss, slot, &template);
                let beat_seconds = toss.air / habit.air_beats(slot.value, &template);
                let (score, from) = (so_far - START_COST + worth[beat] - 1.0, best.map(|(node, _)| node));
                own[beat] = slot.is_seen().then_some(Node {
                    score,
                    beat,
                    beat_seconds,
                    known: 2.0,
                    from,
                    begins: true,
                    is_good: true,
                });
            }
            let first = index.saturating_sub(MOST_SKIPPED + 1) * length;
            for (from, node) in earlier.iter().enumerate().skip(first) {
                // A path that is this far behind does better to begin anew.
                let Some(node) = node.filter(|node| node.score > so_far - START_COST - 3.0) else { continue };
                let seconds = toss.release - tosses[from / length].release;
                let (beats, mut missed) = (seconds / node.beat_seconds, 0.0);
                let is_after_low = !template.slot(node.beat).is_seen();
                for step in 1..=(1.2 * beats + 1.2).min(14.0) as usize {
                    let (beat, slot, steps) = (node.beat + step, template.slot(node.beat + step), step as f64);
                    let score = node.score + worth[beat % length] - missed;
                    missed += slot.miss_cost;
                    let place = &mut own[beat % length];
                    if slot.value == 0 || steps < 0.8 * beats - 1.2 || place.is_some_and(|old| old.score >= score) {
                        continue;
                    }
                    let beat_seconds = (node.beat_seconds * node.known + seconds) / (node.known + steps);
                    let leeway = 0.18 + 0.1 * steps + if is_after_low || !slot.is_seen() { 0.15 } else { 0.0 };
                    let height_cost = if slot.is_seen() {
                        let misfit = toss.air / beat_seconds - habit.air_beats(slot.value, &template);
                        surprise(misfit / (0.24 + 0.03 * f64::from(slot.value)))
                    } else {
                        low_cost(toss, slot, beat_seconds)
                    };
                    let misfit = surprise((beats - steps) / leeway) + height_cost;
                    let score = score - misfit - tempo_cost(beat_seconds / slowness);
                    if place.is_none_or(|old| old.score < score) {
                        let (known, from) = ((node.known + steps).min(9.0), Some(from));
                        let is_good = worth[beat % length] - misfit > 1.5;
                        *place = Some(Node { score, beat, beat_seconds, known, from, begins: false, is_good });
                    }
                }
            }
            for (beat, node) in own[..length].iter().enumerate() {
                if let Some(node) = node.filter(|node| node.score > best.map_or(0.0, |(_, score)| score)) {
                    best = Some((index * length + beat, node.score));
                }
            }
        }
        let mut runs = trace_back(&nodes, best.map(|(node, _)| node), length);
        runs.iter_mut().for_each(|run| run.retain(|found| template.slot(found.beat).is_seen()));
        Self { template, habit, runs, score: best.map_or(0.0, |(_, score)| score) }
    }
}

fn trace_back(nodes: &[Option<Node>], last: Option<usize>, length: usize) -> Vec<Vec<MatchedThrow>> {
    let node = |index: usize| Some((index, nodes[index]?));
    let path = std::iter::successors(last.and_then(node), |(_, own)| own.from.and_then(node));
    let (mut runs, mut before) = (Vec::<Vec<MatchedThrow>>::new(), 0.0);
    for (index, Node { score, beat, beat_seconds, begins, is_good, .. }) in Vec::from_iter(path).into_iter().rev() {
        if begins {
            runs.push(Vec::new());
        }
        let found = MatchedThrow { toss: index / length, beat, beat_seconds, score: score - before, is_good };
        runs.last_mut().into_iter().for_each(|run| run.push(found));
        before = score;
    }
    runs
}
