//! A script in motion. Its times are kept exactly, and its places to within a few centimetres.

use super::{Orbit, PropAction, Script, Step, UncheckedScript};
use crate::motion::assembly::{Assembly, Handwork};
use crate::motion::hand_path::Key;
use crate::motion::timeline::{Delivery, PropRoute, Timeline, Toss, Touch};
use crate::motion::untangling::{Freedom, Leeway, untangle};
use crate::motion::walk::Walk;
use crate::motion::{Holder, Motion, detours, grips};
use crate::siteswap::{Manner, Throw, Variation};
use glam::DVec3;

/// How far from its written place a prop may be thrown or caught, to share a hand or to miss something.
const LEEWAY: f64 = 0.048;
/// In pairs compared.
const BUDGET: usize = 40_000;
/// A prop that is held for many periods shares its place in the hand rather than make more cues than this.
const MOST_CUES: usize = 4000;

impl Motion {
    pub fn perform(script: &Script, variation: Variation) -> Self {
        let beat_seconds = script.seconds / script.beats() as f64;
        let mut draft = if variation.mirrored { script.mirrored() } else { script.0.clone() };
        let mut timeline = draft.timeline(beat_seconds);
        if let periods @ 2.. = timeline.cycles_needed().min(MOST_CUES / draft.cues.len()) {
            draft = draft.repeated(periods);
            timeline = draft.timeline(beat_seconds);
        }
        let palm = |cue: usize| draft.cues[cue].at - DVec3::Y * grips::LIFT;
        let spots = Vec::from_iter(timeline.events.iter().map(|event| palm(event.beat)));
        let grips = grips::packed(grips::assign(&timeline, &Vec::from_iter(0..timeline.stays.len()), 1.0), LEEWAY);
        // A cue's throws and catches move as one, and as far as their places in the hand leave room for.
        let (mut room, mut first_event) = (vec![LEEWAY; draft.cues.len()], vec![None; draft.cues.len()]);
        for (index, leg) in timeline.legs.iter().enumerate() {
            for (event, stay) in [(leg.release, leg.stay_before), (leg.catch, index)] {
                let (cue, aside) = (timeline.events[event].beat, grips[stay].distance(DVec3::Y * grips::LIFT));
                room[cue] = room[cue].min(LEEWAY - aside).max(0.0);
            }
        }
        let cues = Vec::from_iter(timeline.events.iter().map(|event| event.beat));
        let knobs = Vec::from_iter(cues.iter().enumerate().map(|(event, &cue)| *first_event[cue].get_or_insert(event)));
        let room = Vec::from_iter(cues.iter().map(|&cue| room[cue]));
        let passed = Vec::from_iter((0..draft.cues.len()).filter(|&cue| first_event[cue].is_none()));
        let assembly = Assembly::new(timeline, beat_seconds, variation.props, Handwork::Written, &spots);
        let path = |holder: Holder, mut keys: Vec<Key>| {
            let own = passed.iter().filter(|&&cue| draft.cues[cue].holder == holder);
            keys.extend(own.map(|&cue| Key::free(draft.cues[cue].seconds / beat_seconds, palm(cue))));
            detours::round_the_trunk(holder.hand, keys, assembly.timeline.cycle)
        };
        let freedom =
            Freedom { liked: &spots, knobs: [knobs.clone(), knobs], leeway: Leeway::Within(&room), budget: BUDGET };
        untangle(spots.clone(), &freedom, |spots| assembly.motion(spots, &grips, path))
    }
}

impl UncheckedScript {
    fn timeline(&self, beat_seconds: f64) -> Timeline {
        let (mut tosses, mut routes) = (Vec::new(), Vec::new());
        for (orbit, life) in self.orbits().iter().enumerate() {
            let first = tosses.len();
            let start = self.add_tosses(life, beat_seconds, &mut tosses);
            routes.extend(life.props.iter().enumerate().map(|(place, &prop)| {
                let later = place as f64 * self.seconds;
                let held = PropRoute::Held { holder: self.cues[life.steps[0].cue].holder, throw: None, orbit };
                (
                    prop,
                    start.map_or(held, |start| PropRoute::Tossed {
                        toss: first,
                        start: (start + later) / beat_seconds,
                        orbit,
                    }),
                )
            }));
        }
        routes.sort_by_key(|&(prop, _)| prop);
        let cycle = (self.seconds / beat_seconds).round();
        let walk = |stops: &Vec<(f64, _)>| {
            Walk::through(stops.iter().map(|&(seconds, stand)| (seconds / beat_seconds, stand)).collect(), cycle)
        };
        let routes = Vec::from_iter(routes.into_iter().map(|(_, route)| route));
        Timeline::new(cycle, 1.0, self.walks.iter().map(walk).collect(), tosses, &routes)
    }

    /// Returns the seconds at which the orbit's first prop makes the first of them.
    fn add_tosses(&self, Orbit { props, steps }: &Orbit, beat_seconds: f64, tosses: &mut Vec<Toss>) -> Option<f64> {
        let mut steps = Vec::from_iter(steps.iter().copied().filter(|step| step.action != PropAction::Hold));
        let later = |step: Step| Step { seconds: step.seconds + props.len() as f64 * self.seconds, ..step };
        if let PropAction::Catch(_) = steps.first()?.action {
            let first = steps.remove(0);
            steps.push(later(first));
        }
        let (first, count) = (tosses.len(), steps.len() / 2);
        steps.push(later(steps[0]));
        for (index, three) in steps.windows(3).step_by(2).enumerate() {
            let (PropAction::Throw(fall), PropAction::Catch(catching)) = (three[0].action, three[1].action) else {
                continue;
            };
            let [release, catch] = [three[0].cue, three[1].cue].map(|cue| Touch {
                holder: self.cues[cue].holder,
                beat: cue,
                time: self.cues[cue].seconds / beat_seconds,
            });
            let [air, stay] = [0, 1].map(|step| three[step + 1].seconds - three[step].seconds);
            // As high as this number at an easy tempo.
            let value = if air < 0.2 { 1.0 } else { (1.6 + 3.2 * air).min(12.0) };
            let shape = Throw::aimed(value as u16, release.holder != catch.holder, Manner::Usual);
            let (delivery, next) = (Delivery { throw: None, shape, fall, catching }, first + (index + 1) % count);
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
