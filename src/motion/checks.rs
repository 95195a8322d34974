//! A test aid that checks a lone juggler's motion from the outside, by sampled coordinates alone.

use super::{Arm, Course, GRAVITY, Holder, Motion, MotionFrame, PROP_RADIUS, Pose, Prop};
use crate::siteswap::{Hand, Manner, Pattern, PropKind};
use glam::DVec3;
use std::collections::BTreeMap;

const FPS: f64 = 500.0;
/// A held ball is at most this far from the palm.
const MAX_GRIP: f64 = 0.10;
/// A shoulder may move this far, because it rises with its hand, comes forward to reach across, and
/// follows a long reach.
const SHOULDER_PLAY: f64 = 0.15;
/// Anything faster than this many metres per second counts as a jump.
const MAX_SPEED: f64 = 20.0;

struct SampledFrame {
    props: Vec<Prop>,
    pose: Pose,
}

/// One flight of a prop, from its first frame in the air to its first frame in a hand again.
struct SampledFlight {
    prop: usize,
    start: usize,
    end: usize,
}

/// A motion sampled frame by frame, with the pattern that it should show.
pub struct SampledMotion<'a> {
    pattern: &'a Pattern,
    frames: Vec<SampledFrame>,
    frames_per_beat: f64,
    beats: usize,
    grip: f64,
}

macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err(format!($($message)+));
        }
    };
}

impl<'a> SampledMotion<'a> {
    pub fn new(pattern: &'a Pattern, motion: &Motion) -> Self {
        let beats = motion.cycle() as usize + 2 * usize::from(pattern.highest()) + 4;
        let frames_per_beat = motion.beat_seconds() * FPS;
        let frame = |index: usize| {
            let time = index as f64 / frames_per_beat;
            let MotionFrame { props, poses } = motion.frame(Course::default(), time);
            SampledFrame {
                props,
                pose: poses[0],
            }
        };
        let frames = (0..(beats as f64 * frames_per_beat) as usize)
            .map(frame)
            .collect();
        let grip = MAX_GRIP
            + if motion.prop_kind() == PropKind::Balls {
                0.0
            } else {
                super::RING_RADIUS
            };
        Self {
            pattern,
            frames,
            frames_per_beat,
            beats,
            grip,
        }
    }

    pub fn check(&self) -> Result<(), String> {
        require!(
            self.frames[0].props.len() == self.pattern.balls(),
            "the wrong number of props"
        );
        self.check_schedule()?;
        self.check_flights()?;
        self.check_frames()
    }

    fn flights(&self) -> Vec<SampledFlight> {
        let mut flights = Vec::new();
        for prop in 0..self.pattern.balls() {
            let mut start = None;
            for (index, pair) in self.frames.windows(2).enumerate() {
                match (pair[0].props[prop].held_by, pair[1].props[prop].held_by) {
                    (Some(_), None) => start = Some(index + 1),
                    (None, Some(_)) => flights.extend(start.map(|start| SampledFlight {
                        prop,
                        start,
                        end: index + 1,
                    })),
                    _ => {}
                }
            }
        }
        flights
    }

    /// Checks that every written throw has a flight of its own between the right hands at the right
    /// time, and that nothing else flies.
    fn check_schedule(&self) -> Result<(), String> {
        let mut flights = self.flights();
        flights.sort_by_key(|flight| (flight.end, flight.start));
        let mut air: BTreeMap<u16, Vec<usize>> = BTreeMap::new();
        let last = self.beats - usize::from(self.pattern.highest()) - 1;
        let time = |frame: usize| frame as f64 / self.frames_per_beat;
        for (beat, hand) in (2..last).flat_map(|beat| Hand::BOTH.map(|hand| (beat, hand))) {
            let busy_next = self
                .pattern
                .throws_at(beat + 1, hand)
                .iter()
                .any(|throw| throw.value > 0);
            let mut throws = self.pattern.throws_at(beat, hand).to_vec();
            throws.sort();
            for throw in throws {
                let short = throw.value == 1 || (throw.value == 2 && !busy_next);
                let held = throw.manner == Manner::Held || (throw.manner == Manner::Usual && short);
                if throw.value == 0 || (held && !throw.crosses()) {
                    continue;
                }
                let due = (beat + usize::from(throw.value)) as f64;
                let found = flights.iter().position(|flight| {
                    self.frames[flight.start - 1].props[flight.prop].held_by
                        == Some(Holder::solo(hand))
                        && self.frames[flight.end].props[flight.prop].held_by
                            == Some(Holder::solo(hand.swapped_if(throw.crosses())))
                        && (-0.97..0.05).contains(&(time(flight.start) - beat as f64))
                        && (-1.7..0.0).contains(&(time(flight.end) - due))
                });
                let flight = flights
                    .swap_remove(found.ok_or(format!("the {throw} of beat {beat} is not thrown"))?);
                air.entry(throw.value)
                    .or_default()
                    .push(flight.end - flight.start);
            }
        }
        let extra = flights
            .iter()
            .find(|flight| (2.0..last as f64 - 1.0).contains(&(time(flight.start) - 0.05)));
        require!(extra.is_none(), "a prop flies that should not");
        if self.pattern.numbers().is_some() {
            for (low, high) in air.values().zip(air.values().skip(1)) {
                require!(
                    low.iter().max() < high.iter().min(),
                    "a lower throw flies as long as a higher one"
                );
            }
        }
        Ok(())
    }

    /// Checks that props fall under gravity, and leave the hand without a jolt.
    fn check_flights(&self) -> Result<(), String> {
        for SampledFlight { prop, start, end } in self.flights() {
            if end - start < 12 || start < 3 {
                continue;
            }
            let velocity = |frame: usize| {
                (self.frames[frame + 1].props[prop].at - self.frames[frame].props[prop].at) * FPS
            };
            let acceleration =
                (velocity(end - 3) - velocity(start + 1)) * FPS / (end - start - 4) as f64;
            require!(
                acceleration.distance(DVec3::NEG_Y * GRAVITY) < 0.3,
                "prop {prop} accelerates by {acceleration}"
            );
            let kick = velocity(start - 2).distance(velocity(start));
            require!(
                kick <= 0.25 * velocity(start + 1).length() + 0.3,
                "prop {prop} gains {kick:.1} m/s at release"
            );
        }
        Ok(())
    }

    /// Checks that nothing jumps, stretches, comes loose or collides.
    fn check_frames(&self) -> Result<(), String> {
        let points = |frame: &'_ SampledFrame| -> Vec<DVec3> {
            let joints = frame.pose.arms.iter().flat_map(|arm| [arm.hand, arm.elbow]);
            frame
                .props
                .iter()
                .map(|prop| prop.at)
                .chain(joints)
                .collect()
        };
        for (index, pair) in self.frames.windows(2).enumerate() {
            let frame = &pair[1];
            let beat = index as f64 / self.frames_per_beat;
            let smooth = points(&pair[0])
                .iter()
                .zip(points(frame))
                .all(|(a, b)| a.distance(b) * FPS <= MAX_SPEED);
            require!(smooth, "a jump at beat {beat:.2}");
            for arm in frame.pose.arms {
                let stretch = (arm.shoulder.distance(arm.elbow) - Arm::UPPER).abs()
                    + (arm.elbow.distance(arm.hand) - Arm::LOWER).abs();
                require!(
                    stretch < 1e-6,
                    "a bone changes its length at beat {beat:.2}"
                );
                require!(
                    (arm.shoulder - frame.pose.posture.sway)
                        .abs()
                        .distance(Pose::SHOULDER)
                        < SHOULDER_PLAY,
                    "a shoulder comes off at beat {beat:.2}"
                );
            }
            require!(
                Arm::gap(&frame.pose.arms) >= Arm::THICKNESS - 0.01,
                "the arms meet at beat {beat:.2}"
            );
            for point in frame
                .pose
                .arms
                .iter()
                .flat_map(|arm| [0.0, 0.3, 0.6].map(|share| arm.elbow.lerp(arm.hand, share)))
            {
                // The divisor is the size of the trunk, widened by most of a forearm.
                let from_spine =
                    (point - frame.pose.posture.sway) / DVec3::new(0.18, f64::INFINITY, 0.135);
                require!(
                    from_spine.length() > 1.0,
                    "an arm is in the body at beat {beat:.2}"
                );
            }
            for (number, prop) in frame.props.iter().enumerate() {
                let in_grip = prop.held_by.is_none_or(|hand| {
                    frame.pose.arms[hand.index()].hand.distance(prop.at) <= self.grip
                });
                require!(
                    in_grip,
                    "prop {number} is held far from the hand at beat {beat:.2}"
                );
                let apart = frame.props[..number]
                    .iter()
                    .all(|other| other.at.distance(prop.at) >= 2.0 * PROP_RADIUS);
                require!(apart, "props collide at beat {beat:.2}");
            }
        }
        Ok(())
    }
}
