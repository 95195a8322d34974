//! Turns any motion into a script, so that it can be saved as a hand-built pattern.

use super::{HandKeyframe, PropAction, UncheckedScript};
use crate::motion::timeline::Handling;
use crate::motion::{Holder, Motion, PropPhase, grips};
use glam::DVec3;

/// What a hand does within this many seconds becomes one keyframe.
const SAME_KEYFRAME_SECONDS: f64 = 0.002;
/// A walk is sampled this many times on each beat.
const WALK_STOPS_PER_BEAT: usize = 4;

impl Motion {
    /// One cycle of this motion as a script.
    pub fn to_script(&self) -> UncheckedScript {
        let timeline = &self.timeline;
        let cycle = timeline.cycle;
        let within = |time: f64| ((time + 1e-6).rem_euclid(cycle) - 1e-6).max(0.0);
        let mut cues = Vec::new();
        for holder in timeline.holders() {
            let path = &self.paths[holder.index()];
            let hand_events = Vec::from_iter(
                timeline
                    .events
                    .iter()
                    .filter(|event| event.holder == holder),
            );
            let mut times = Vec::from_iter(
                hand_events
                    .iter()
                    .map(|event| event.time)
                    .chain(path.keys().iter().map(|key| key.time))
                    .map(within),
            );
            times.sort_by(f64::total_cmp);
            times.dedup_by(|later, time| {
                (*later - *time) * self.beat_seconds < SAME_KEYFRAME_SECONDS
            });
            // A guided hand curves more than its keys say, so a keyframe is added between every
            // two.
            if path.is_guided() {
                let ends = times.iter().skip(1).copied().chain([times[0] + cycle]);
                times.extend(Vec::from_iter(
                    times
                        .iter()
                        .zip(ends)
                        .map(|(start, end)| within(start.midpoint(end))),
                ));
            }
            cues.extend(times.into_iter().map(|time| {
                let is_now = |at: f64| {
                    timeline.beats_apart(at, time) * self.beat_seconds < SAME_KEYFRAME_SECONDS
                };
                let events = hand_events.iter().filter(|event| is_now(event.time));
                let legs = Vec::from_iter(
                    events.flat_map(|event| event.legs.iter().map(|&leg| (event.handling, leg))),
                );
                self.keyframe(holder, time, &legs)
            }));
        }
        cues.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let stops = |juggler: usize| {
            let count = if timeline.walks[juggler].is_still() {
                1
            } else {
                WALK_STOPS_PER_BEAT * cycle.ceil() as usize
            };
            let time = move |stop: usize| cycle * stop as f64 / count as f64;
            (0..count)
                .map(|stop| {
                    (
                        time(stop) * self.beat_seconds,
                        self.stand(juggler, time(stop)),
                    )
                })
                .collect()
        };
        let successors = (0..self.prop_count())
            .map(|prop| self.successor(prop))
            .collect();
        UncheckedScript {
            seconds: cycle * self.beat_seconds,
            successors,
            keyframes: cues,
            walks: (0..self.jugglers()).map(stops).collect(),
        }
    }

    /// The keyframe of a hand at `time`, when it throws or catches `legs`.
    fn keyframe(&self, holder: Holder, time: f64, legs: &[(Handling, usize)]) -> HandKeyframe {
        let timeline = &self.timeline;
        // The props are looked at this many beats before and after the keyframe.
        let moment = 1.5 * SAME_KEYFRAME_SECONDS / self.beat_seconds;
        let flies = |prop: usize, at: f64, handling: Handling| match self.phase(prop, at) {
            // A flight may last longer than a cycle, so that several props are on it.
            PropPhase::Flying { leg, since } if legs.contains(&(handling, leg)) => {
                let away = if handling == Handling::Release {
                    since
                } else {
                    timeline.legs[leg].air - since
                };
                (away < 2.0 * moment).then_some(leg)
            }
            _ => None,
        };
        let mut actions = Vec::new();
        for prop in 0..self.prop_count() {
            let caught = flies(prop, time - moment, Handling::Catch)
                .map(|leg| PropAction::Catch(timeline.legs[leg].catching));
            let thrown = flies(prop, time + moment, Handling::Release)
                .map(|leg| PropAction::Throw(self.flights[leg].fall));
            let is_held = caught.is_none()
                && thrown.is_none()
                && self.prop(prop, time).held_by == Some(holder);
            let held = is_held.then_some(PropAction::Hold);
            for action in [caught, thrown, held].into_iter().flatten() {
                actions.push((prop, action));
            }
        }
        let at = self.paths[holder.index()].at(time) + DVec3::Y * grips::LIFT;
        HandKeyframe {
            seconds: time * self.beat_seconds,
            holder,
            at,
            actions,
        }
    }

    /// The prop that is, a cycle later, where this one is now.
    fn successor(&self, prop: usize) -> usize {
        let tracks = &self.timeline.tracks;
        let cycle = self.timeline.cycle;
        let Some(&(start, leg)) = tracks[prop].starts.first() else {
            return prop;
        };
        let starts_it = |other: &usize| {
            tracks[*other]
                .leg_at(start + cycle + 1e-6)
                .is_some_and(|(other_leg, at)| {
                    other_leg == leg && (at - start - cycle).abs() < 1e-5
                })
        };
        (0..tracks.len()).find(starts_it).unwrap_or(prop)
    }
}
