//! Turns a script into a motion. Its times are kept exactly, and its positions to within a few
//! centimetres.

use super::{Orbit, OrbitStep, PropAction, Script, UncheckedScript};
use crate::motion::assembly::Assembly;
use crate::motion::edited_events::EditedEvents;
use crate::motion::hand_path::PathKey;
use crate::motion::spots::HandPlacement;
use crate::motion::timeline::{Delivery, PropRoute, Timeline, Toss, TossEnd};
use crate::motion::untangling::{Leeway, UntangleOptions, untangle};
use crate::motion::walk::Walk;
use crate::motion::{Holder, Motion, Style, detours, grips};
use crate::siteswap::{Manner, Throw};
use glam::DVec3;

/// How far from its written place a prop may be thrown or caught, to share a hand or to miss
/// something.
const LEEWAY: f64 = 0.048;
/// The work that untangling may do, in pairs of solids compared.
const UNTANGLING_BUDGET: usize = 40_000;
/// A prop that is held for many periods shares its place in the hand, rather than make the script
/// repeat to more keyframes than this.
const MAX_KEYFRAMES: usize = 4000;

/// The siteswap number that flies for about `air_seconds` at an easy tempo.
fn similar_value(air_seconds: f64) -> u16 {
    /// A flight shorter than this many seconds counts as a 1.
    const HAND_ACROSS_SECONDS: f64 = 0.2;
    const EASY_BEATS_PER_SECOND: f64 = 3.2;
    /// A throw's number is this much more than its beats in the air, before it is rounded down.
    const EXTRA_BEATS: f64 = 1.6;
    const HIGHEST_VALUE: f64 = 12.0;
    if air_seconds < HAND_ACROSS_SECONDS {
        return 1;
    }
    (EXTRA_BEATS + EASY_BEATS_PER_SECOND * air_seconds).min(HIGHEST_VALUE) as u16
}

impl Motion {
    /// The motion of a hand-built pattern.
    pub fn from_script(script: &Script, style: &Style) -> Self {
        let variation = style.variation;
        let key_period = script.keyframes.len();
        let beat_seconds = script.seconds / script.beats() as f64;
        let mut script = if variation.mirrored {
            script.mirrored()
        } else {
            script.0.clone()
        };
        let mut timeline = script.timeline(beat_seconds);
        let periods = timeline
            .cycles_needed()
            .min(MAX_KEYFRAMES / script.keyframes.len());
        if periods > 1 {
            script = script.repeated(periods);
            timeline = script.timeline(beat_seconds);
        }
        timeline.key_period = key_period;
        timeline.is_mirrored = variation.mirrored;
        let edited =
            EditedEvents::apply(&style.edits, &mut timeline, variation.props, style.physics);

        let palm = |keyframe: usize| script.keyframes[keyframe].at - DVec3::Y * grips::LIFT;
        // In a script's timeline, the `beat` of an event is the index of its keyframe.
        let keyframe_of_event = Vec::from_iter(timeline.events.iter().map(|event| event.beat));
        let mut spots = Vec::from_iter(keyframe_of_event.iter().map(|&keyframe| palm(keyframe)));
        let grips = grips::packed(
            grips::assign(&timeline, &Vec::from_iter(0..timeline.stays.len()), 1.0),
            LEEWAY,
        );

        // A keyframe may move only as far as the grips of its props leave room for.
        let mut room = vec![LEEWAY; script.keyframes.len()];
        for (index, leg) in timeline.legs.iter().enumerate() {
            for (event, stay) in [(leg.release, leg.stay_before), (leg.catch, index)] {
                let keyframe = keyframe_of_event[event];
                let aside = grips[stay].distance(DVec3::Y * grips::LIFT);
                room[keyframe] = room[keyframe].min(LEEWAY - aside).max(0.0);
            }
        }
        let room = Vec::from_iter(keyframe_of_event.iter().map(|&keyframe| room[keyframe]));

        // The throws and catches of one keyframe move as one group.
        let mut first_event = vec![None; script.keyframes.len()];
        let mut groups = Vec::new();
        for (event, &keyframe) in keyframe_of_event.iter().enumerate() {
            groups.push(*first_event[keyframe].get_or_insert(event));
        }

        // A hand only passes through the keyframes at which it neither throws nor catches.
        let mut waypoints = vec![Vec::new(); timeline.holders().count()];
        for (index, keyframe) in script.keyframes.iter().enumerate() {
            if first_event[index].is_none() {
                waypoints[keyframe.holder.index()]
                    .push(PathKey::free(keyframe.seconds / beat_seconds, palm(index)));
            }
        }
        edited.move_hands(&mut timeline, &mut spots, &mut waypoints);
        // A throw and a catch at one time have one hand, so the edited one takes the other along.
        for (event, &first) in groups.iter().enumerate() {
            if timeline.events[event].time == timeline.events[first].time {
                let is_moved = spots[event] != palm(keyframe_of_event[event]);
                let (from, to) = if is_moved {
                    (event, first)
                } else {
                    (first, event)
                };
                spots[to] = spots[from];
                let is_pinned = timeline.events[from].is_pinned;
                timeline.events[to].is_pinned = is_pinned;
            }
        }

        let assembly = Assembly::new(
            timeline,
            beat_seconds,
            variation.props,
            HandPlacement::Written,
            &spots,
            &waypoints,
        );
        let path = |holder: Holder, mut keys: Vec<PathKey>| {
            keys.extend(&waypoints[holder.index()]);
            detours::round_the_trunk(holder.hand, keys, assembly.timeline.cycle)
        };
        if style.draft_width.is_some() {
            return assembly.motion(&spots, &grips, path);
        }
        let options = UntangleOptions {
            preferred: &spots,
            groups: [groups.clone(), groups],
            leeway: Leeway::Within(&room),
            budget: UNTANGLING_BUDGET,
        };
        untangle(spots.clone(), &options, |spots| {
            assembly.motion(spots, &grips, path)
        })
    }
}

impl UncheckedScript {
    fn timeline(&self, beat_seconds: f64) -> Timeline {
        let (mut tosses, mut routes) = (Vec::new(), Vec::new());
        for (index, orbit) in self.orbits().iter().enumerate() {
            let first_toss = tosses.len();
            let start = self.add_tosses(orbit, beat_seconds, &mut tosses);
            for (place, &prop) in orbit.props.iter().enumerate() {
                let later = place as f64 * self.seconds;
                let route = match start {
                    Some(start) => PropRoute::Tossed {
                        toss: first_toss,
                        start: (start + later) / beat_seconds,
                        orbit: index,
                    },
                    None => PropRoute::Held {
                        holder: self.keyframes[orbit.steps[0].keyframe].holder,
                        throw: None,
                        orbit: index,
                    },
                };
                routes.push((prop, route));
            }
        }
        routes.sort_by_key(|&(prop, _)| prop);
        let cycle = (self.seconds / beat_seconds).round();
        let walk = |stops: &Vec<(f64, _)>| {
            Walk::through(
                stops
                    .iter()
                    .map(|&(seconds, stand)| (seconds / beat_seconds, stand))
                    .collect(),
                cycle,
            )
        };
        let routes = Vec::from_iter(routes.into_iter().map(|(_, route)| route));
        Timeline::new(
            cycle,
            1.0,
            self.walks.iter().map(walk).collect(),
            tosses,
            &routes,
        )
    }

    /// Appends the tosses of an orbit. Returns the time in seconds at which its first prop makes
    /// the first of them, or `None` if its props are never thrown.
    fn add_tosses(
        &self,
        Orbit { props, steps }: &Orbit,
        beat_seconds: f64,
        tosses: &mut Vec<Toss>,
    ) -> Option<f64> {
        let mut steps = Vec::from_iter(
            steps
                .iter()
                .copied()
                .filter(|step| step.action != PropAction::Hold),
        );
        let later = |step: OrbitStep| OrbitStep {
            seconds: step.seconds + props.len() as f64 * self.seconds,
            ..step
        };
        if let PropAction::Catch(_) = steps.first()?.action {
            let first = steps.remove(0);
            steps.push(later(first));
        }
        // The steps now alternate between throws and catches, and start with a throw.
        let first_toss = tosses.len();
        let count = steps.len() / 2;
        steps.push(later(steps[0]));
        for index in 0..count {
            let [thrown, caught, thrown_again] = [0, 1, 2].map(|offset| steps[2 * index + offset]);
            let (PropAction::Throw(fall), PropAction::Catch(catching)) =
                (thrown.action, caught.action)
            else {
                continue;
            };
            let [release, catch] = [thrown.keyframe, caught.keyframe].map(|keyframe| TossEnd {
                holder: self.keyframes[keyframe].holder,
                beat: keyframe,
                time: self.keyframes[keyframe].seconds / beat_seconds,
            });
            let air = caught.seconds - thrown.seconds;
            let stay = thrown_again.seconds - caught.seconds;
            let shape = Throw::aimed(
                similar_value(air),
                release.holder != catch.holder,
                Manner::Usual,
            );
            let delivery = Delivery {
                throw: None,
                shape,
                fall,
                catching,
            };
            let next = first_toss + (index + 1) % count;
            tosses.push(Toss {
                delivery,
                release,
                catch,
                air: air / beat_seconds,
                stay: stay / beat_seconds,
                next,
                holds: Vec::new(),
            });
        }
        Some(steps[0].seconds)
    }
}
