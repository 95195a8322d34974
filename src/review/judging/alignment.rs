//! Aligns a pattern with the detected throws: which throw belongs to which beat, which throws were
//! missed, and which detections were false.
//!
//! A score is the logarithm of how much likelier the throws are with the pattern than without it.
//! The best path is found by dynamic programming, and each path carries its own tempo.

use super::template::{ArmPaths, Template, TemplateBeat, ThrowingStyle};
use crate::review::throws::DetectedThrow;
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
const MAX_STEP_BEATS: usize = 14;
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

    /// The matches of each run. Throws that are too low to be seen reliably are left out.
    pub runs: Vec<Vec<MatchedThrow>>,
    /// The indices of the throws that were taken for 1s and 2s, in rising order.
    pub low_throws: Vec<usize>,
    pub score: f64,
}

/// The end of the best path on which a certain throw is a certain beat of the template.
#[derive(Clone, Copy)]
struct AlignmentNode {
    score: f64,
    beat: usize,
    /// The beat's place in the template.
    column: usize,
    beat_seconds: f64,
    /// The number of beats over which `beat_seconds` has been averaged.
    tempo_beats: f64,
    /// The index of the node before this one on the path.
    previous: Option<usize>,
    begins_run: bool,
    is_good: bool,
}

/// A way from one beat of a template to a later throw.
struct AlignmentStep {
    beats: usize,
    column: usize,
    /// The time that it takes, in beats of the mean length.
    time: f64,
    /// The cost of not seeing the throws in between.
    missed_cost: f64,
}

impl AlignmentStep {
    fn all_from(from: usize, template: &Template) -> Vec<Self> {
        let mut steps = Vec::new();
        let mut missed_cost = 0.0;
        for beats in 1..=MAX_STEP_BEATS {
            let to = from + beats;
            if template.at(to).value > 0 {
                steps.push(Self {
                    beats,
                    column: to % template.beats.len(),
                    time: template.time_between(from, to),
                    missed_cost,
                });
            }
            missed_cost += template.at(to).miss_cost;
        }
        steps
    }
}

/// A robust loss: a small misfit costs its square, and a wild one no more than a few small ones.
fn robust_cost(misfit: f64) -> f64 {
    const MAX_COST: f64 = 8.5;
    let square = misfit * misfit;
    square / (2.0 + square / MAX_COST)
}

/// A soft limit: a margin of 1 or more is free, and a smaller one costs more and more, up to a cap.
fn margin_cost(margin: f64) -> f64 {
    const MAX_COST: f64 = 3.0;
    (0.75 * (1.0 - margin).max(0.0).powi(2)).min(MAX_COST)
}

/// Returns the longest beat, in seconds, with which anybody juggles a pattern. High throws need
/// quick beats, or they would reach the ceiling. A cascade that is slower is really 522.
pub fn longest_beat(template: &Template) -> f64 {
    const BASE_SECONDS: f64 = 0.2;
    const SECONDS_OVER_HIGHEST: f64 = 1.15;
    let highest = template.beats.iter().map(|beat| beat.value).max();
    BASE_SECONDS + SECONDS_OVER_HIGHEST / f64::from(highest.unwrap_or(1))
}

/// Penalises a tempo at which hardly anybody juggles.
fn tempo_cost(beat_seconds: f64, longest: f64) -> f64 {
    const SHORTEST_BEAT: f64 = 0.135;
    margin_cost((beat_seconds - SHORTEST_BEAT) / 0.03)
        + margin_cost((longest - beat_seconds) / (0.13 * longest))
}

/// Penalises a throw that was made or caught in the wrong place. Jugglers differ so much in width
/// that little more than the right side is asked for.
pub fn place_cost(throw: &DetectedThrow, expected: &TemplateBeat, template: &Template) -> f64 {
    /// A throw of a shower should travel at least this many metres sideways.
    const MIN_SHOWER_TRAVEL: f64 = 0.3;
    /// A throw to the same hand should travel at most this many metres, or more if it is high.
    const MAX_SAME_HAND_TRAVEL: f64 = 0.34;
    /// With crossing arms, the side only serves to tell a pattern from its mirror image.
    const CROSSING_SIDE_COST: f64 = 0.01;
    if template.arms == ArmPaths::Crossing {
        return CROSSING_SIDE_COST * (throw.travel * expected.side).signum();
    }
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

/// Penalises a throw whose ball was followed to its next throw, if that came at another time than
/// the pattern says. Unlike the time in the air, this does not depend on how long a ball is held.
fn order_cost(returns: &[(f64, bool)], expected: &TemplateBeat, beat_seconds: f64) -> f64 {
    /// The balls are sometimes mixed up, so one throw costs no more than this.
    const MAX_COST: f64 = 3.5;
    /// This is the cost if the ball's next throw was missed, and the one after it fits.
    const MISSED_THROW_COST: f64 = 1.5;
    let [any, first_seen, second_seen] = expected.returns;
    let return_cost = |&(seconds, is_doubtful): &(f64, bool)| {
        let cost =
            |beats: f64| robust_cost((seconds / beat_seconds - beats) / (0.25 + 0.04 * beats));
        let as_low_throw = if is_doubtful { cost(any) } else { MAX_COST };
        cost(first_seen)
            .min(cost(second_seen) + MISSED_THROW_COST)
            .min(as_low_throw)
    };
    if returns.is_empty() {
        0.0
    } else {
        returns.iter().map(return_cost).fold(MAX_COST, f64::min)
    }
}

/// Lists the times after which a throw's ball was followed to another throw, up to the first that
/// is surely no 1 or 2. Each says whether it may be one. The list is empty if the ball was lost.
fn followed_returns(mut index: usize, throws: &[DetectedThrow]) -> Vec<(f64, bool)> {
    const MAX_RETURNS: usize = 3;
    let release = throws[index].release;
    let mut returns = Vec::new();
    while let Some(next) = throws[index].next.filter(|next| next.is_followed)
        && let Some(later) = throws.get(index + next.steps)
    {
        let is_doubtful = later.is_low() || !later.is_likely();
        returns.push((later.release - release, is_doubtful));
        if !is_doubtful || returns.len() == MAX_RETURNS {
            return returns;
        }
        index += next.steps;
    }
    Vec::new()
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
    /// Returns the best alignment over both starting hands, in the usual styles.
    pub fn quick(unit: &Numbers, throws: &[DetectedThrow], slowness: f64, arms: ArmPaths) -> Self {
        let templates = |&side: &f64| {
            let styles = ThrowingStyle::usual_ones(unit).iter();
            styles.map(move |&style| Template::new(unit, side, style, arms))
        };
        let templates = Template::first_sides(unit).iter().flat_map(templates);
        let alignments = templates.map(|template| Self::search(template, throws, slowness));
        alignments
            .max_by(|a, b| a.score.total_cmp(&b.score))
            .expect("there is always a first side")
    }

    /// Returns the best alignment in the style that fits best. That style is found habit by habit.
    pub fn of(pattern: &Numbers, throws: &[DetectedThrow], slowness: f64, arms: ArmPaths) -> Self {
        /// The style is chosen on at most this many throws.
        const STYLE_THROWS: usize = 60;
        let unit = pattern.unit();
        let usual = Self::quick(&unit, throws, slowness, arms);
        let side = usual.template.at(0).side;
        let align =
            |style, throws| Self::search(Template::new(&unit, side, style, arms), throws, slowness);
        let longest = usual.runs.iter().max_by_key(|run| run.len());
        let first = longest
            .and_then(|run| run.first())
            .map_or(0, |matched| matched.index);
        let sample = &throws[first.min(throws.len().saturating_sub(STYLE_THROWS))..];
        let sample = &sample[..sample.len().min(STYLE_THROWS)];
        let is_whole = sample.len() == throws.len();

        let mut style = usual.template.style;
        let mut best = if is_whole {
            usual
        } else {
            align(style, sample)
        };
        for habit in ThrowingStyle::habits(&unit) {
            let mut changed = style;
            habit(&mut changed);
            let alignment = align(changed, sample);
            if alignment.score > best.score {
                (style, best) = (changed, alignment);
            }
        }
        if is_whole { best } else { align(style, throws) }
    }

    /// Fills a table with a row for each throw and a column for each beat of the template, and
    /// traces the best path through it.
    fn search(template: Template, throws: &[DetectedThrow], slowness: f64) -> Self {
        /// The beats between two throws may differ from the estimate by a fifth, plus this many.
        const STEP_SLACK: f64 = 1.0;
        let columns = template.beats.len();
        let longest_beat = longest_beat(&template);
        let mut nodes: Vec<Option<AlignmentNode>> = vec![None; throws.len() * columns];
        // These nodes may still be continued. Each has the release of its throw.
        let mut alive = Vec::<(usize, f64)>::new();
        let mut best_node = None;
        let mut best_score = 0.0;
        let mut rewards = vec![0.0; columns];
        let steps_from =
            Vec::from_iter((0..columns).map(|column| AlignmentStep::all_from(column, &template)));
        for (index, throw) in throws.iter().enumerate() {
            let (earlier, row) = nodes.split_at_mut(index * columns);

            let returns = followed_returns(index, throws);

            // The throw may begin a new run on any beat.
            for (beat, expected) in template.beats.iter().enumerate() {
                rewards[beat] = MATCH_REWARD + WEIGHT_REWARD * throw.weight
                    - place_cost(throw, expected, &template);
                if expected.is_seen() {
                    row[beat] = Some(AlignmentNode {
                        score: best_score - START_COST + rewards[beat] - FIRST_THROW_COST,
                        beat,
                        column: beat,
                        beat_seconds: throw.air_seconds / expected.air,
                        tempo_beats: FIRST_TEMPO_BEATS,
                        previous: best_node,
                        begins_run: true,
                        is_good: true,
                    });
                }
            }

            // Or it may continue a path that ends in one of the last few throws.
            let first = index.saturating_sub(MAX_SKIPPED_THROWS + 1) * columns;
            let min_score = best_score - START_COST - PRUNING_MARGIN;
            alive.retain(|&(node, _)| {
                node >= first
                    && earlier[node]
                        .as_ref()
                        .is_some_and(|node| node.score > min_score)
            });
            // The latest nodes are mostly the best, and spare the work on the others.
            for &(previous, release) in alive.iter().rev() {
                let Some(node) = &earlier[previous] else {
                    continue;
                };
                let seconds = throw.release - release;
                let beats = seconds / node.beat_seconds;
                let fewest_steps = 0.8 * beats - STEP_SLACK;
                let most_steps = 1.2 * beats + STEP_SLACK;
                let is_after_low = !template.beats[node.column].is_seen();
                for step in &steps_from[node.column] {
                    let steps = step.time;
                    if steps > most_steps {
                        break;
                    }
                    let expected = &template.beats[step.column];
                    let reward = rewards[step.column];
                    let perfect_score = node.score + reward - step.missed_cost;
                    let cell = &mut row[step.column];
                    if steps < fewest_steps
                        || perfect_score < min_score
                        || cell.as_ref().is_some_and(|old| old.score >= perfect_score)
                    {
                        continue;
                    }
                    let beat_seconds = (node.beat_seconds * node.tempo_beats + seconds)
                        / (node.tempo_beats + steps);
                    let height_cost = if expected.is_seen() {
                        let misfit = throw.air_seconds / beat_seconds - expected.air;
                        robust_cost(misfit / air_tolerance(expected.value))
                    } else {
                        low_throw_cost(throw, expected, beat_seconds)
                    };
                    let tolerance = timing_tolerance(steps, is_after_low || !expected.is_seen());
                    let misfit_cost = robust_cost((beats - steps) / tolerance) + height_cost;
                    let order_cost = if expected.is_seen() {
                        order_cost(&returns, expected, beat_seconds)
                    } else {
                        0.0
                    };
                    let score = perfect_score
                        - misfit_cost
                        - order_cost
                        - tempo_cost(beat_seconds / slowness, longest_beat);
                    if cell.is_none_or(|old| old.score < score) {
                        *cell = Some(AlignmentNode {
                            score,
                            beat: node.beat + step.beats,
                            column: step.column,
                            beat_seconds,
                            tempo_beats: (node.tempo_beats + steps).min(MAX_TEMPO_BEATS),
                            previous: Some(previous),
                            begins_run: false,
                            is_good: reward - misfit_cost > GOOD_MATCH_SCORE,
                        });
                    }
                }
            }

            alive
                .extend((index * columns..(index + 1) * columns).map(|node| (node, throw.release)));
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
        let mut low_throws = Vec::new();
        for run in &mut runs {
            let low = run.extract_if(.., |matched| !template.at(matched.beat).is_seen());
            low_throws.extend(low.map(|matched| matched.index));
        }
        Self {
            template,
            runs,
            low_throws,
            score: best_score,
        }
    }
}

/// Follows the path that ends in the node `last` back to its start, and splits it into runs.
fn trace_back(
    nodes: &[Option<AlignmentNode>],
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
        let AlignmentNode {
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
