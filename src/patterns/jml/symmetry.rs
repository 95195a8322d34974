//! A file writes each event once. Its symmetries make the rest.

use super::xml::{self, children};
use super::{Broken, Cause};
use crate::motion::script::HandKeyframe;
use crate::siteswap::Holder;
use roxmltree::Node;

pub const DELAYS: std::ops::RangeInclusive<f64> = 0.02..=600.0;
/// Times this close are one; files round theirs.
const MOMENT: f64 = 1e-7;
/// More would only repeat each other.
const MOST_SWITCHES: usize = 32;

/// A `switch`, or a `switchdelay`.
struct Switch {
    is_delayed: bool,
    paths: Vec<usize>,
    /// For each juggler that gets a copy: whose, and whether it is mirrored.
    jugglers: Vec<Option<(usize, bool)>>,
}

pub struct Symmetries {
    pub delay: f64,
    pub successors: Vec<usize>,
    switches: Vec<Switch>,
}

impl Symmetries {
    pub fn read(pattern: Node, jugglers: usize, paths: usize) -> Result<Self, Broken> {
        let kind = |node: &Node| xml::attribute(*node, "type").unwrap_or_default().to_lowercase();
        let pperm = |node| xml::value(node, "pperm", Some(Vec::from_iter(0..paths)), |text| permutation(text, paths));
        let (delays, others): (Vec<_>, Vec<_>) = children(pattern, "symmetry").partition(|node| kind(node) == "delay");
        let [delay] = delays[..] else { return Err(Cause::Delays.into()) };
        let (successors, mut switches) = (pperm(delay)?, Vec::new());
        for node in others {
            let is_delayed = match kind(&node).as_str() {
                "switch" => false,
                "switchdelay" => true,
                other => return Err(xml::wrong(node, "type", other)),
            };
            let mirror = (jugglers == 1).then(|| vec![Some((0, true))]);
            let (paths, jugglers) =
                (pperm(node)?, xml::value(node, "jperm", mirror, |text| exchanges(text, jugglers))?);
            let repeats = |path: usize| paths[paths[path]] == if is_delayed { successors[path] } else { path };
            if !(0..paths.len()).all(repeats) || switches.len() == MOST_SWITCHES {
                return Err(Cause::Symmetry.at(node));
            }
            switches.push(Switch { is_delayed, paths, jugglers });
        }
        let seconds = xml::number(delay, "delay", None, f64::MAX)?;
        if !DELAYS.contains(&seconds) {
            return Err(Cause::DelayBeyondLimits.at(delay));
        }
        Ok(Self { delay: seconds, successors, switches })
    }

    /// All of them within the first period, the cue itself included.
    pub fn copies(&self, cue: HandKeyframe) -> Vec<HandKeyframe> {
        let (mut copies, mut next) = (vec![self.in_the_first_period(cue)], 0);
        while next < copies.len() {
            for switch in &self.switches {
                let is_new = |copy: &HandKeyframe| {
                    let apart = |other: &HandKeyframe| (other.seconds - copy.seconds).abs();
                    copies
                        .iter()
                        .all(|other| other.holder != copy.holder || (1e-6..self.delay - 1e-6).contains(&apart(other)))
                };
                copies.extend(self.switched(&copies[next], switch).filter(is_new));
            }
            next += 1;
        }
        copies
    }

    fn switched(&self, cue: &HandKeyframe, switch: &Switch) -> Option<HandKeyframe> {
        let (juggler, is_mirrored) = switch.jugglers[cue.holder.juggler]?;
        Some(self.in_the_first_period(HandKeyframe {
            seconds: cue.seconds + if switch.is_delayed { self.delay / 2.0 } else { 0.0 },
            holder: Holder { juggler, hand: cue.holder.hand.swapped_if(is_mirrored) },
            at: if is_mirrored { cue.at.with_x(-cue.at.x) } else { cue.at },
            actions: cue.actions.iter().map(|&(path, action)| (switch.paths[path], action)).collect(),
        }))
    }

    fn in_the_first_period(&self, mut cue: HandKeyframe) -> HandKeyframe {
        let periods = ((cue.seconds + MOMENT) / self.delay).floor();
        cue.seconds = (cue.seconds - periods * self.delay).max(0.0);
        for (path, _) in cue.actions.iter_mut().filter(|_| periods != 0.0) {
            let ring = Vec::from_iter(std::iter::successors(Some(*path), |&own| {
                Some(self.successors[own]).filter(|next| next != path)
            }));
            *path = ring[(-periods).rem_euclid(ring.len() as f64) as usize];
        }
        cue
    }
}

/// The pieces between the commas of each `(a,b)`.
fn cycles(text: &str) -> Option<Vec<Vec<&str>>> {
    let cycles = text.split(')').map(str::trim).filter(|cycle| !cycle.is_empty());
    cycles.map(|cycle| Some(cycle.strip_prefix('(')?.split(',').map(str::trim).collect())).collect()
}

fn index(number: &str, count: usize) -> Option<usize> {
    number.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < count)
}

/// `(1,3,2)(4)` or `3,1,2,4`.
fn permutation(text: &str, count: usize) -> Option<Vec<usize>> {
    let (mut images, mut seen) = (Vec::from_iter(0..count), vec![false; count]);
    let mut once = |number: &str| index(number, count).filter(|&path| !std::mem::replace(&mut seen[path], true));
    if !text.is_empty() && !text.contains('(') {
        return text.split(',').map(once).collect::<Option<Vec<_>>>().filter(|images| images.len() == count);
    }
    for cycle in cycles(text)? {
        let cycle = cycle.into_iter().map(&mut once).collect::<Option<Vec<_>>>()?;
        (0..cycle.len()).for_each(|place| images[cycle[place]] = cycle[(place + 1) % cycle.len()]);
    }
    Some(images)
}

/// `(1,1*)`, `(1,2)` or `(1,2*)`, and also `(1,2*)(2,1*)`.
fn exchanges(text: &str, count: usize) -> Option<Vec<Option<(usize, bool)>>> {
    let mut images = vec![None; count];
    for cycle in cycles(text)? {
        let juggler = |text: &str| Some((index(text.trim_end_matches('*'), count)?, text.ends_with('*')));
        let ((one, first), (other, second)) = match cycle[..] {
            [only] => (juggler(only.trim_end_matches('*'))?, juggler(only)?),
            [one, other] => (juggler(one)?, juggler(other)?),
            _ => return None,
        };
        (images[one], images[other]) = (Some((other, first != second)), Some((one, first != second)));
    }
    Some(images)
}
