//! From a timeline and the place of each of its events to flights and the hands' ways between them.

use super::carriage::Carriage;
use super::hand_path::{HandPath, Key};
use super::timeline::{Catching, HandEvent, Handling, Timeline};
use super::{Holder, Motion, Trajectory, grips};
use crate::siteswap::PropKind;
use glam::DVec3;
use std::sync::Arc;

/// What the places of the hands come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handwork {
    Ours,
    /// Ours too, with crossed arms that have little room to swing.
    Cramped,
    /// They may be anywhere, and the body has to follow.
    Written,
}

pub struct Assembly {
    pub timeline: Arc<Timeline>,
    beat_seconds: f64,
    carriage: Arc<Carriage>,
    handwork: Handwork,
}

/// `spots` has one place for each event and `grips` one for each stay, both in their juggler's own space.
pub fn flights(timeline: &Timeline, beat_seconds: f64, spots: &[DVec3], grips: &[DVec3]) -> Vec<Trajectory> {
    let place = |event: usize, stay: usize| timeline.stand_at(event).to_stage(spots[event] + grips[stay]);
    (timeline.legs.iter().enumerate())
        .map(|(index, leg)| {
            let (from, to) = (place(leg.release, leg.stay_before), place(leg.catch, index));
            Trajectory::between(from, to, leg.air * beat_seconds, leg.fall)
        })
        .collect()
}

impl Assembly {
    /// The `spots` may still move a little.
    pub fn new(timeline: Timeline, beat_seconds: f64, props: PropKind, handwork: Handwork, spots: &[DVec3]) -> Self {
        let flights = flights(&timeline, beat_seconds, spots, &vec![DVec3::Y * grips::LIFT; timeline.stays.len()]);
        let carriage = Carriage::new(props, &timeline, &flights, handwork).into();
        Self { timeline: timeline.into(), beat_seconds, carriage, handwork }
    }

    pub fn flights(&self, spots: &[DVec3], grips: &[DVec3]) -> Vec<Trajectory> {
        flights(&self.timeline, self.beat_seconds, spots, grips)
    }

    /// `path` leads a hand through its keys, of which the releases come first.
    pub fn motion(&self, spots: &[DVec3], grips: &[DVec3], path: impl Fn(Holder, Vec<Key>) -> HandPath) -> Motion {
        let (flights, events) = (self.flights(spots, grips), &self.timeline.events);
        let keys: Vec<Key> = events.iter().zip(spots).map(|(event, &spot)| self.key(event, spot, &flights)).collect();
        let flicks = (self.timeline.legs.iter().zip(&flights))
            .map(|(leg, flight)| match &events[leg.release] {
                HandEvent { legs, .. } if legs.len() == 1 => DVec3::ZERO,
                event => {
                    self.as_seen(event, spots[leg.release], flight.velocity)
                        - keys[leg.release].velocity / self.beat_seconds
                }
            })
            .collect();
        let paths = self.timeline.holders().map(|holder| {
            let own = |handling| {
                keys.iter().zip(events).filter(move |(_, event)| (event.holder, event.handling) == (holder, handling))
            };
            path(holder, own(Handling::Release).chain(own(Handling::Catch)).map(|(key, _)| *key).collect())
        });
        Motion {
            timeline: self.timeline.clone(),
            beat_seconds: self.beat_seconds,
            paths: paths.collect(),
            flights,
            flicks,
            grips: grips.to_vec(),
            carriage: self.carriage.clone(),
            is_written: self.handwork == Handwork::Written,
            props_touch: false,
        }
    }

    /// A velocity on the stage, to a juggler who may be walking or turning.
    fn as_seen(&self, event: &HandEvent, at: DVec3, velocity: DVec3) -> DVec3 {
        const MOMENT: f64 = 1e-5;
        let stand = self.timeline.stand(event.holder, event.time);
        if self.timeline.walks[event.holder.juggler].is_still() {
            return stand.turn().inverse() * velocity;
        }
        let earlier = self.timeline.stand(event.holder, event.time - MOMENT / self.beat_seconds);
        (at - earlier.to_own(stand.to_stage(at) - velocity * MOMENT)) / MOMENT
    }

    /// At a release the hand moves as the prop will; at a catch it gives way.
    fn key(&self, event: &HandEvent, at: DVec3, flights: &[Trajectory]) -> Key {
        let flights = event.legs.iter().map(|&leg| &flights[leg]);
        let count = event.legs.len() as f64;
        let (velocity, wind_up, follow_through) = match event.handling {
            Handling::Release => {
                let lowest = flights.clone().map(|flight| flight.velocity.y).fold(f64::INFINITY, f64::min);
                let velocity = (flights.map(|flight| flight.velocity).sum::<DVec3>() / count).with_y(lowest);
                let (velocity, depth) = (self.as_seen(event, at, velocity), (0.08 + 0.012 * lowest).clamp(0.08, 0.17));
                // A pass is swung forwards from beside the hip.
                let ahead = (0.045 * velocity.z.abs()).clamp(0.04, 0.16);
                (velocity, DVec3::new(0.09, depth, ahead), DVec3::new(0.06, 0.7 * depth, 0.04f64.max(0.6 * ahead)))
            }
            Handling::Catch => {
                let arriving =
                    self.as_seen(event, at, flights.map(Trajectory::landing_velocity).sum::<DVec3>() / count);
                let velocity = match self.timeline.legs[event.legs[0]].catching {
                    Catching::Natural => (arriving * 0.4).clamp_length_max(2.0),
                    Catching::Soft => arriving,
                    Catching::Grab => return Key::free(event.time, at),
                };
                (velocity, DVec3::splat(0.035), DVec3::new(0.05, 0.06, 0.03))
            }
        };
        // Fast throws need some room all the same, or the hand would have to jerk.
        let is_one = event.legs.iter().any(|&leg| self.timeline.legs[leg].shape.value == 1)
            && event.handling == Handling::Release;
        let needed = DVec3::splat((velocity.length() * if is_one { 0.024 } else { 0.007 }).max(0.04));
        let most = if self.handwork == Handwork::Cramped { needed } else { DVec3::INFINITY };
        let [wind_up, follow_through] = [wind_up.min(most), follow_through.min(0.8 * most)];
        Key { velocity: velocity * self.beat_seconds, wind_up, follow_through, ..Key::still(event.time, at) }
    }
}
