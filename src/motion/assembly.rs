//! From a timeline and the place of each of its events to flights and the hands' ways between them.

use super::carriage::Carriage;
use super::hand_path::{HandPath, Key};
use super::timeline::{Event, Handling, Holder, Timeline};
use super::{Motion, Parabola};
use crate::siteswap::PropKind;
use glam::DVec3;
use std::sync::Arc;

pub struct Assembly {
    pub timeline: Arc<Timeline>,
    beat_seconds: f64,
    carriage: Arc<Carriage>,
    /// Crossed arms have little room to swing.
    is_cramped: bool,
}

impl Assembly {
    pub fn new(timeline: Timeline, beat_seconds: f64, props: PropKind, is_cramped: bool) -> Self {
        let carriage = Carriage::new(props, &timeline, is_cramped).into();
        Self { timeline: timeline.into(), beat_seconds, carriage, is_cramped }
    }

    /// `spots` has one place for each event and `grips` one for each stay, both in their juggler's own space.
    pub fn flights(&self, spots: &[DVec3], grips: &[DVec3]) -> Vec<Parabola> {
        let timeline = &self.timeline;
        let place = |event: usize, stay: usize| {
            timeline.stand(timeline.events[event].holder).to_stage(spots[event] + grips[stay])
        };
        (timeline.legs.iter().enumerate())
            .map(|(index, leg)| {
                Parabola::between(
                    place(leg.release, leg.stay_before),
                    place(leg.catch, index),
                    leg.air * self.beat_seconds,
                )
            })
            .collect()
    }

    /// `path` leads a hand through its keys.
    pub fn motion(&self, spots: &[DVec3], grips: &[DVec3], path: impl Fn(Holder, Vec<Key>) -> HandPath) -> Motion {
        let (flights, events) = (self.flights(spots, grips), &self.timeline.events);
        let keys: Vec<Key> = events.iter().zip(spots).map(|(event, &spot)| self.key(event, spot, &flights)).collect();
        let flicks = (self.timeline.legs.iter().zip(&flights))
            .map(|(leg, flight)| match &events[leg.release] {
                Event { legs, .. } if legs.len() == 1 => DVec3::ZERO,
                &Event { holder, .. } => {
                    self.timeline.stand(holder).turn.inverse() * flight.velocity
                        - keys[leg.release].velocity / self.beat_seconds
                }
            })
            .collect();
        let paths = self.timeline.holders().map(|holder| {
            path(
                holder,
                keys.iter().zip(events).filter(|(_, event)| event.holder == holder).map(|(key, _)| *key).collect(),
            )
        });
        Motion {
            timeline: self.timeline.clone(),
            beat_seconds: self.beat_seconds,
            paths: paths.collect(),
            flights,
            flicks,
            grips: grips.to_vec(),
            carriage: self.carriage.clone(),
        }
    }

    /// At a release the hand moves as the prop will; at a catch it gives way.
    fn key(&self, event: &Event, at: DVec3, flights: &[Parabola]) -> Key {
        let flights = event.legs.iter().map(|&leg| &flights[leg]);
        let count = event.legs.len() as f64;
        let (velocity, wind_up, follow_through) = match event.handling {
            Handling::Release => {
                let lowest = flights.clone().map(|flight| flight.velocity.y).fold(f64::INFINITY, f64::min);
                let velocity = (flights.map(|flight| flight.velocity).sum::<DVec3>() / count).with_y(lowest);
                let depth = (0.08 + 0.012 * lowest).clamp(0.08, 0.17);
                (velocity, DVec3::new(0.09, depth, 0.04), DVec3::new(0.06, 0.7 * depth, 0.04))
            }
            Handling::Catch => {
                let arriving = flights.map(Parabola::landing_velocity).sum::<DVec3>() / count;
                ((arriving * 0.4).clamp_length_max(2.0), DVec3::splat(0.035), DVec3::new(0.05, 0.06, 0.03))
            }
        };
        // Fast throws need some room all the same, or the hand would have to jerk.
        let is_one = event.legs.iter().any(|&leg| self.timeline.legs[leg].throw.value == 1)
            && event.handling == Handling::Release;
        let needed = DVec3::splat((velocity.length() * if is_one { 0.024 } else { 0.007 }).max(0.04));
        let most = if self.is_cramped { needed } else { DVec3::INFINITY };
        let [wind_up, follow_through] = [wind_up.min(most), follow_through.min(0.8 * most)];
        let velocity = self.timeline.stand(event.holder).turn.inverse() * velocity;
        Key { time: event.time, at, velocity: velocity * self.beat_seconds, wind_up, follow_through }
    }
}
