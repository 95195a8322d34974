//! Aligns a pattern with the detected throws: which throw belongs to which beat, which throws were
//! missed, and which detections were false.
//!
//! A score is the logarithm of how much likelier the throws are with the pattern than without it.
//! The best path is found by dynamic programming, and each path carries its own tempo.

use super::DetectedThrow;
use super::template::{Template, TemplateBeat, ThrowingStyle};
use crate::siteswap::Numbers;

/// Beginning a run costs this much, so that a few chance throws do not make one.
const START_COST: f64 = 7.0;
/// The first throw of a run pays this in place of a misfit, which cannot be measured yet.
const FIRST_THROW_COST: f64 = 1.0;
/// A path that is this far behind a newly begun run is not continued.
const PRUNING_MARGIN: f64 = 3.0;
/// A run may pass over this many false throws.
const MAX_SKIPPED_THROWS: usize = 7;
/// Two successive throws of a run are at most this many beats apart.
const MAX_STEP_BEATS: f64 = 14.0;
/// Matching a throw earns this much, plus `WEIGHT_REWARD` times the throw's weight.
const MATCH_REWARD: f64 = 2.6;
const WEIGHT_REWARD: f64 = 2.9;
/// A match is good if more than this is left of its reward once its misfit is taken off.
const GOOD_MATCH_SCORE: f64 = 1.5;
/// The tempo guessed from a run's first throw counts as if measured over this many beats.
const FIRST_TEMPO_BEATS: f64 = 2.0;
/// The tempo so far never counts for more beats than this, so that it can drift.
const MAX_TEMPO_BEATS: f64 = 9.0;

/// A detected throw, matched to a beat of the pattern.
#[derive(Clone, Copy, Debug)]
pub struct MatchedThrow {
    /// The index among the detected throws.
    pub index: usize,
    /// The beat keeps counting up through a run. The template tells what is thrown on it.
    pub beat: usize,
    /// The length of a beat at this point of the run.
    pub beat_seconds: f64,
    /// What this throw adds to the run's score.
    pub score: f64,
    /// Whether the throw's time, height and place are all near what is expected.
    pub is_good: bool,
}

/// The best way to match the detected throws to the beats of one pattern.
#[derive(Clone, Debug)]
pub struct Alignment {
    pub template: Template,
    pub style: ThrowingStyle,
    /// The matches of each run. Throws that are too low to be seen reliably are left out.
    pub runs: Vec<Vec<MatchedThrow>>,
    pub score: f64,
}

/// The end of the best path on which a certain throw is a certain beat of the template.
#[derive(Clone, Copy)]
struct Node {
    score: f64,
    beat: usize,
    beat_seconds: f64,
    /// The number of beats over which `beat_seconds` has been averaged.
    tempo_beats: f64,
    /// The index of the node before this one on the path.
    previous: Option<usize>,
    begins_run: bool,
    is_good: bool,
}

/// A robust loss: a small misfit costs its square, and a wild one no more than a few small ones.
fn robust_cost(misfit: f64) -> f64 {
    3.0 * (1.0 + misfit * misfit / 6.0).ln()
}

/// A soft limit: a margin of 1 or more is free, and a smaller one costs more and more, up to a cap.
fn margin_cost(margin: f64) -> f64 {
    const MAX_COST: f64 = 3.0;
    (0.75 * (1.0 - margin).max(0.0).powi(2)).min(MAX_COST)
}

/// Penalises a tempo at which nobody juggles. A cascade that is too slow is really 522, and so on.
fn tempo_cost(beat_seconds: f64) -> f64 {
    const SHORTEST_BEAT: f64 = 0.135;
    const LONGEST_BEAT: f64 = 0.55;
    margin_cost((beat_seconds - SHORTEST_BEAT) / 0.03)
        + margin_cost((LONGEST_BEAT - beat_seconds) / 0.09)
}

/// Penalises a throw that was made or caught in the wrong place. Jugglers differ so much in width
/// that little more than the right side is asked for.
pub fn place_cost(throw: &DetectedThrow, expected: &TemplateBeat, template: &Template) -> f64 {
    /// A throw of a shower should travel at least this many metres sideways.
    const MIN_SHOWER_TRAVEL: f64 = 0.3;
    /// A throw to the same hand should travel at most this many metres, or more if it is high.
    const MAX_SAME_HAND_TRAVEL: f64 = 0.34;
    let middle = throw.side + template.middle;
    let thrown_at = middle - throw.travel / 2.0;
    let caught_at = middle + throw.travel / 2.0;
    let width_cost = if !expected.crosses() {
        margin_cost((MAX_SAME_HAND_TRAVEL + 0.1 * throw.height - throw.travel.abs()) / 0.1)
    } else if template.is_one_way {
        margin_cost((throw.travel.abs() - MIN_SHOWER_TRAVEL) / 0.1)
    } else {
        0.0
    };
    let throw_cost = margin_cost((thrown_at * expected.side + 0.02) / 0.1);
    let catch_cost = margin_cost(caught_at * expected.catching_side() / 0.09);
    throw_cost + catch_cost + width_cost
}

/// Returns the cost of a 1 or a 2 that is seen after all, as a flat or a tiny arc.
fn low_throw_cost(throw: &DetectedThrow, expected: &TemplateBeat, beat_seconds: f64) -> f64 {
    const BASE_COST: f64 = 1.8;
    /// A 1 should be flat, and a 2 should not.
    const WRONG_SHAPE_COST: f64 = 1.0;
    const FLAT_TRAVEL_PER_HEIGHT: f64 = 1.5;
    const MAX_AIR_BEATS: f64 = 1.1;
    let is_flat = throw.travel.abs() > FLAT_TRAVEL_PER_HEIGHT * throw.height;
    let shape_cost = if is_flat == expected.crosses() {
        0.0
    } else {
        WRONG_SHAPE_COST
    };
    BASE_COST
        + shape_cost
        + robust_cost((throw.air_seconds / beat_seconds - MAX_AIR_BEATS).max(0.0) / 0.2)
}

/// Returns by how many beats a throw is usually early or late, `steps` beats after the last one.
fn timing_tolerance(steps: f64, involves_low_throw: bool) -> f64 {
    0.18 + 0.1 * steps + if involves_low_throw { 0.15 } else { 0.0 }
}

/// Returns by how many beats the time in the air of such a throw is usually off.
fn air_tolerance(value: u16) -> f64 {
    0.24 + 0.03 * f64::from(value)
}

impl Alignment {
    /// Returns the best alignment over both starting hands and the given styles.
    pub fn of(
        pattern: &Numbers,
        throws: &[DetectedThrow],
        slowness: f64,
        styles: &[ThrowingStyle],
    ) -> Option<Self> {
        let alignments = Template::for_both_hands(pattern).flat_map(|template| {
            styles
                .iter()
                .map(move |&style| Self::search(template.clone(), style, throws, slowness))
        });
        alignments
            .filter(|alignment| !alignment.runs.is_empty())
            .max_by(|a, b| a.score.total_cmp(&b.score))
    }

    /// Fills a table with a row for each throw and a column for each beat of the template, and
    /// traces the best path through it.
    fn search(
        template: Template,
        style: ThrowingStyle,
        throws: &[DetectedThrow],
        slowness: f64,
    ) -> Self {
        /// The beats between two throws may differ from the estimate by a fifth, plus this many.
        const STEP_SLACK: f64 = 1.2;
        let columns = template.beats.len();
        let mut nodes: Vec<Option<Node>> = vec![None; throws.len() * columns];
        let mut best_node = None;
        let mut best_score = 0.0;
        let mut rewards = vec![0.0; columns];
        for (index, throw) in throws.iter().enumerate() {
            let (earlier, row) = nodes.split_at_mut(index * columns);

            // The throw may begin a new run on any beat.
            for (beat, expected) in template.beats.iter().enumerate() {
                rewards[beat] = MATCH_REWARD + WEIGHT_REWARD * throw.weight
                    - place_cost(throw, expected, &template);
                if expected.is_seen() {
                    row[beat] = Some(Node {
                        score: best_score - START_COST + rewards[beat] - FIRST_THROW_COST,
                        beat,
                        beat_seconds: throw.air_seconds
                            / style.air_beats(expected.value, &template),
                        tempo_beats: FIRST_TEMPO_BEATS,
                        previous: best_node,
                        begins_run: true,
                        is_good: true,
                    });
                }
            }

            // Or it may continue a path that ends in one of the last few throws.
            let first = index.saturating_sub(MAX_SKIPPED_THROWS + 1) * columns;
            for (previous, node) in earlier.iter().enumerate().skip(first) {
                let Some(node) =
                    node.filter(|node| node.score > best_score - START_COST - PRUNING_MARGIN)
                else {
                    continue;
                };
                let seconds = throw.release - throws[previous / columns].release;
                let beats = seconds / node.beat_seconds;
                let fewest_steps = 0.8 * beats - STEP_SLACK;
                let most_steps = (1.2 * beats + STEP_SLACK).min(MAX_STEP_BEATS) as usize;
                let is_after_low = !template.at(node.beat).is_seen();
                let mut missed_cost = 0.0;
                for step in 1..=most_steps {
                    let steps = step as f64;
                    let beat = node.beat + step;
                    let expected = template.at(beat);
                    let reward = rewards[beat % columns];
                    let perfect_score = node.score + reward - missed_cost;
                    missed_cost += expected.miss_cost;
                    let cell = &mut row[beat % columns];
                    if expected.value == 0
                        || steps < fewest_steps
                        || cell.is_some_and(|old| old.score >= perfect_score)
                    {
                        continue;
                    }
                    let beat_seconds = (node.beat_seconds * node.tempo_beats + seconds)
                        / (node.tempo_beats + steps);
                    let height_cost = if expected.is_seen() {
                        let misfit = throw.air_seconds / beat_seconds
                            - style.air_beats(expected.value, &template);
                        robust_cost(misfit / air_tolerance(expected.value))
                    } else {
                        low_throw_cost(throw, expected, beat_seconds)
                    };
                    let tolerance = timing_tolerance(steps, is_after_low || !expected.is_seen());
                    let misfit_cost = robust_cost((beats - steps) / tolerance) + height_cost;
                    let score = perfect_score - misfit_cost - tempo_cost(beat_seconds / slowness);
                    if cell.is_none_or(|old| old.score < score) {
                        *cell = Some(Node {
                            score,
                            beat,
                            beat_seconds,
                            tempo_beats: (node.tempo_beats + steps).min(MAX_TEMPO_BEATS),
                            previous: Some(previous),
                            begins_run: false,
                            is_good: reward - misfit_cost > GOOD_MATCH_SCORE,
                        });
                    }
                }
            }

            for (column, node) in row[..columns].iter().enumerate() {
                if let Some(node) = node
                    && node.score > best_score
                {
                    best_node = Some(index * columns + column);
                    best_score = node.score;
                }
            }
        }
        let mut runs = trace_back(&nodes, best_node, columns);
        for run in &mut runs {
            run.retain(|matched| template.at(matched.beat).is_seen());
        }
        Self {
            template,
            style,
            runs,
            score: best_score,
        }
    }
}

/// Follows the path that ends in the node `last` back to its start, and splits it into runs.
fn trace_back(
    nodes: &[Option<Node>],
    last: Option<usize>,
    columns: usize,
) -> Vec<Vec<MatchedThrow>> {
    let indexed_node = |index: usize| Some((index, nodes[index]?));
    let backwards = std::iter::successors(last.and_then(indexed_node), |(_, node)| {
        node.previous.and_then(indexed_node)
    });
    let mut runs = Vec::<Vec<MatchedThrow>>::new();
    let mut score_before = 0.0;
    for (index, node) in Vec::from_iter(backwards).into_iter().rev() {
        let Node {
            score,
            beat,
            beat_seconds,
            begins_run,
            is_good,
            ..
        } = node;
        if begins_run {
            runs.push(Vec::new());
        }
        if let Some(run) = runs.last_mut() {
            run.push(MatchedThrow {
                index: index / columns,
                beat,
                beat_seconds,
                score: score - score_before,
                is_good,
            });
        }
        score_before = score;
    }
    runs
}
