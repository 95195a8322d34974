//! A JML file's `<symmetry>` elements. A file writes each event once, and its symmetries make the
//! copies for the other hands and times.

use super::xml::{self, children};
use super::{JmlError, JmlProblem};
use crate::motion::script::HandKeyframe;
use crate::siteswap::Holder;
use roxmltree::Node;

/// The periods that a pattern may have, in seconds.
pub const DELAYS: std::ops::RangeInclusive<f64> = 0.02..=600.0;
/// Files round their times, so an event this many seconds before a period's end starts the next.
const ROUNDING_SECONDS: f64 = 1e-7;
/// Two copies of an event in one hand are the same if they are less than so many seconds apart.
const SAME_EVENT_SECONDS: f64 = 1e-6;
/// More switches than this would only repeat each other.
const MAX_SWITCHES: usize = 32;

/// A symmetry of the type `switch` or `switchdelay`, which copies events to other hands.
struct Switch {
    /// Whether the copy comes half a period later.
    is_delayed: bool,
    /// For each path, the path that takes its place in the copy.
    paths: Vec<usize>,
    /// For each juggler whose events are copied: who gets the copy, and whether it is mirrored.
    jugglers: Vec<Option<(usize, bool)>>,
}

/// All symmetries of a pattern.
pub struct Symmetries {
    /// The period, in seconds.
    pub delay: f64,
    /// For each path, the one that does the same a period later.
    pub successors: Vec<usize>,
    switches: Vec<Switch>,
}

impl Symmetries {
    pub fn read(pattern: Node, jugglers: usize, paths: usize) -> Result<Self, JmlError> {
        let kind = |node: &Node| {
            xml::attribute(*node, "type")
                .unwrap_or_default()
                .to_lowercase()
        };
        let path_permutation = |node| {
            xml::value(node, "pperm", Some(Vec::from_iter(0..paths)), |text| {
                permutation(text, paths)
            })
        };
        let (delays, others): (Vec<_>, Vec<_>) =
            children(pattern, "symmetry").partition(|node| kind(node) == "delay");
        let [delay] = delays[..] else {
            return Err(JmlProblem::Delays.into());
        };
        let successors = path_permutation(delay)?;
        let mut switches = Vec::new();
        for node in others {
            let is_delayed = match kind(&node).as_str() {
                "switch" => false,
                "switchdelay" => true,
                other => return Err(xml::invalid_value(node, "type", other)),
            };
            // For a single juggler, a switch is the mirror image unless the file says otherwise.
            let default_exchanges = (jugglers == 1).then(|| vec![Some((0, true))]);
            let paths = path_permutation(node)?;
            let jugglers = xml::value(node, "jperm", default_exchanges, |text| {
                exchanges(text, jugglers)
            })?;
            // Switching twice must change nothing, or lead one period on if it is delayed.
            let repeats = |path: usize| {
                paths[paths[path]] == if is_delayed { successors[path] } else { path }
            };
            if !(0..paths.len()).all(repeats) || switches.len() == MAX_SWITCHES {
                return Err(JmlProblem::Symmetry.at(node));
            }
            switches.push(Switch {
                is_delayed,
                paths,
                jugglers,
            });
        }
        let seconds = xml::number(delay, "delay", None, f64::MAX)?;
        if !DELAYS.contains(&seconds) {
            return Err(JmlProblem::DelayBeyondLimits.at(delay));
        }
        Ok(Self {
            delay: seconds,
            successors,
            switches,
        })
    }

    /// All copies of a keyframe within the first period, the keyframe itself included.
    pub fn copies(&self, keyframe: HandKeyframe) -> Vec<HandKeyframe> {
        // The times wrap round, so those that are nearly a period apart are the same too.
        let distinct_gaps = SAME_EVENT_SECONDS..self.delay - SAME_EVENT_SECONDS;
        let are_distinct = |a: &HandKeyframe, b: &HandKeyframe| {
            a.holder != b.holder || distinct_gaps.contains(&(a.seconds - b.seconds).abs())
        };
        let mut copies = vec![self.in_the_first_period(keyframe)];
        let mut next = 0;
        while next < copies.len() {
            for switch in &self.switches {
                if let Some(copy) = self.switched(&copies[next], switch)
                    && copies.iter().all(|other| are_distinct(other, &copy))
                {
                    copies.push(copy);
                }
            }
            next += 1;
        }
        copies
    }

    /// The copy that a switch makes of a keyframe, or None if it leaves that juggler out.
    fn switched(&self, keyframe: &HandKeyframe, switch: &Switch) -> Option<HandKeyframe> {
        let (juggler, is_mirrored) = switch.jugglers[keyframe.holder.juggler]?;
        Some(
            self.in_the_first_period(HandKeyframe {
                seconds: keyframe.seconds
                    + if switch.is_delayed {
                        self.delay / 2.0
                    } else {
                        0.0
                    },
                holder: Holder {
                    juggler,
                    hand: keyframe.holder.hand.swapped_if(is_mirrored),
                },
                at: if is_mirrored {
                    keyframe.at.with_x(-keyframe.at.x)
                } else {
                    keyframe.at
                },
                actions: keyframe
                    .actions
                    .iter()
                    .map(|&(path, action)| (switch.paths[path], action))
                    .collect(),
            }),
        )
    }

    /// Move a keyframe by whole periods into the first, and give it the paths that it has there.
    fn in_the_first_period(&self, mut keyframe: HandKeyframe) -> HandKeyframe {
        let periods = ((keyframe.seconds + ROUNDING_SECONDS) / self.delay).floor();
        keyframe.seconds = (keyframe.seconds - periods * self.delay).max(0.0);
        if periods != 0.0 {
            for (path, _) in &mut keyframe.actions {
                let cycle = self.cycle_of(*path);
                *path = cycle[(-periods).rem_euclid(cycle.len() as f64) as usize];
            }
        }
        keyframe
    }

    /// A path and its successors, one for each period, until they come round to it again.
    fn cycle_of(&self, first: usize) -> Vec<usize> {
        let next = |&path: &usize| Some(self.successors[path]).filter(|&next| next != first);
        std::iter::successors(Some(first), next).collect()
    }
}

/// Split cycle notation such as `(a,b)(c)` into the members of each cycle.
fn cycles(text: &str) -> Option<Vec<Vec<&str>>> {
    let cycles = text
        .split(')')
        .map(str::trim)
        .filter(|cycle| !cycle.is_empty());
    cycles
        .map(|cycle| Some(cycle.strip_prefix('(')?.split(',').map(str::trim).collect()))
        .collect()
}

/// Parse a number from 1 to `count` into an index from 0.
fn index(number: &str, count: usize) -> Option<usize> {
    number
        .trim()
        .parse::<usize>()
        .ok()?
        .checked_sub(1)
        .filter(|&index| index < count)
}

/// Parse a permutation of paths, written as cycles, `(1,3,2)(4)`, or as a list, `3,1,2,4`.
fn permutation(text: &str, count: usize) -> Option<Vec<usize>> {
    let mut images = Vec::from_iter(0..count);
    let mut seen = vec![false; count];
    let mut unused_path = |number: &str| {
        let path = index(number, count).filter(|&path| !seen[path])?;
        seen[path] = true;
        Some(path)
    };
    if !text.is_empty() && !text.contains('(') {
        return text
            .split(',')
            .map(unused_path)
            .collect::<Option<Vec<_>>>()
            .filter(|images| images.len() == count);
    }
    for cycle in cycles(text)? {
        let cycle = cycle
            .into_iter()
            .map(&mut unused_path)
            .collect::<Option<Vec<_>>>()?;
        for (place, &path) in cycle.iter().enumerate() {
            images[path] = cycle[(place + 1) % cycle.len()];
        }
    }
    Some(images)
}

/// Parse which jugglers a switch exchanges: `(1,1*)`, `(1,2)` or `(1,2*)`, and also `(1,2*)(2,1*)`.
/// A `*` marks the mirror image.
fn exchanges(text: &str, count: usize) -> Option<Vec<Option<(usize, bool)>>> {
    let mut images = vec![None; count];
    for cycle in cycles(text)? {
        let juggler = |text: &str| {
            Some((
                index(text.trim_end_matches('*'), count)?,
                text.ends_with('*'),
            ))
        };
        let ((one, one_has_star), (other, other_has_star)) = match cycle[..] {
            [only] => (juggler(only.trim_end_matches('*'))?, juggler(only)?),
            [one, other] => (juggler(one)?, juggler(other)?),
            _ => return None,
        };
        let is_mirrored = one_has_star != other_has_star;
        images[one] = Some((other, is_mirrored));
        images[other] = Some((one, is_mirrored));
    }
    Some(images)
}
