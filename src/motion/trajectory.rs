//! A flight under gravity, which may bounce off the floor.

use super::{GRAVITY, PROP_RADIUS};
use crate::siteswap::Bounce;
use glam::DVec3;

/// No bounce is thrown faster than this many metres per second.
const MAX_LAUNCH_SPEED: f64 = 40.0;
/// A tempo is chosen to need launches slower than this. The hardest throws are possible only on
/// paper.
const REASONABLE_LAUNCH_SPEED: f64 = 9.0;
/// The range of launch speeds is scanned in this many steps, and the one that fits is then
/// bisected.
const SCAN_STEPS: u32 = 40;
const BISECTIONS: usize = 44;

/// The physics of one flight: its gravity, and how it bounces, if it does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlightPhysics {
    pub gravity: f64,
    pub rebound: Option<Rebound>,
}

impl Default for FlightPhysics {
    fn default() -> Self {
        Self {
            gravity: GRAVITY,
            rebound: None,
        }
    }
}

/// How a ball bounces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rebound {
    pub style: Bounce,
    /// The height of the surface that the ball bounces off.
    pub plane: f64,
    /// The share of its height that a ball keeps.
    pub keeps: f64,
}

impl Rebound {
    pub const USUALLY_KEEPS: f64 = 0.9;

    /// The height of the ball's centre as it hits the surface.
    fn floor(&self) -> f64 {
        self.plane + PROP_RADIUS
    }
}

/// The vertical part of a bounce in one style.
struct Bouncing {
    rebound: Rebound,
    gravity: f64,
    /// The heights of the release and of the catch above the floor.
    heights: [f64; 2],
}

impl Bouncing {
    fn new(rebound: Rebound, gravity: f64, [from, to]: [f64; 2]) -> Option<Self> {
        let heights = [from, to].map(|height| height - rebound.floor());
        (gravity > 0.0 && heights[0] > 0.0 && heights[1] > 0.0).then_some(Self {
            rebound,
            gravity,
            heights,
        })
    }

    /// The vertical launch speeds to scan, starting with the gentlest that bounces up to the catch.
    fn launches(&self) -> impl Iterator<Item = f64> + use<> {
        let kept = self.rebound.keeps.powi(self.rebound.style.times.into());
        let gentlest = (2.0 * self.gravity * (self.heights[1] / kept - self.heights[0]))
            .max(0.0)
            .sqrt();
        let sign = if self.rebound.style.forced { -1.0 } else { 1.0 };
        let launches = (0..=SCAN_STEPS).map(move |step| {
            gentlest + MAX_LAUNCH_SPEED * (f64::from(step) / f64::from(SCAN_STEPS)).powi(3)
        });
        launches
            .take_while(|speed| *speed <= MAX_LAUNCH_SPEED)
            .map(move |speed| sign * speed)
    }

    /// The time from release to catch, for this vertical launch speed.
    fn seconds(&self, launch: f64) -> f64 {
        let Bounce {
            times,
            forced,
            hyper,
        } = self.rebound.style;
        let restitution = self.rebound.keeps.sqrt();
        let mut speed = (launch * launch + 2.0 * self.gravity * self.heights[0]).sqrt();
        // The time in the air is the total change of speed that gravity makes, divided by gravity.
        let mut change = launch + speed;
        for _ in 1..times {
            speed *= restitution;
            change += 2.0 * speed;
        }
        speed *= restitution;
        let arriving = (speed * speed - 2.0 * self.gravity * self.heights[1])
            .max(0.0)
            .sqrt();
        (change + speed + if forced != hyper { arriving } else { -arriving }) / self.gravity
    }

    /// The vertical launch speed with which the flight takes `seconds`, if there is one.
    fn launch_for(&self, seconds: f64) -> Option<f64> {
        let is_late = |launch: f64| self.seconds(launch) > seconds;
        let (mut low, mut high) = self
            .launches()
            .zip(self.launches().skip(1))
            .find(|&(a, b)| is_late(a) != is_late(b))?;
        let starts_late = is_late(low);
        for _ in 0..BISECTIONS {
            let middle = low.midpoint(high);
            if is_late(middle) == starts_late {
                low = middle;
            } else {
                high = middle;
            }
        }
        Some(low)
    }
}

impl FlightPhysics {
    /// The least and the most time in which a bounce of this style gets from one height to the
    /// other.
    pub fn seconds(&self, heights: [f64; 2]) -> Option<[f64; 2]> {
        let bouncing = Bouncing::new(self.rebound?, self.gravity, heights)?;
        let within_reason = bouncing
            .launches()
            .enumerate()
            .take_while(|&(step, launch)| step == 0 || launch.abs() < REASONABLE_LAUNCH_SPEED);
        let times = within_reason.map(|(_, launch)| [bouncing.seconds(launch); 2]);
        times.reduce(|[least, most], [time, _]| [least.min(time), most.max(time)])
    }

    /// Finds a bounce that takes `seconds`, and its launch speed. If the wanted style does not fit
    /// the time, its catch is changed first, then its throw, and then it loses one bounce at a
    /// time.
    fn bounce(&self, heights: [f64; 2], seconds: f64) -> Option<(Rebound, f64)> {
        let wanted = self.rebound?;
        let Bounce {
            times,
            forced,
            hyper,
        } = wanted.style;
        let kinds = [
            (forced, hyper),
            (forced, !hyper),
            (!forced, hyper),
            (!forced, !hyper),
        ];
        let mut styles = (1..=times).rev().flat_map(|times| {
            kinds.map(|(forced, hyper)| Bounce {
                times,
                forced,
                hyper,
            })
        });
        styles.find_map(|style| {
            let rebound = Rebound { style, ..wanted };
            Some((
                rebound,
                Bouncing::new(rebound, self.gravity, heights)?.launch_for(seconds)?,
            ))
        })
    }
}

/// The path of a prop through the air, on the stage and in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Trajectory {
    pub from: DVec3,
    pub velocity: DVec3,
    pub seconds: f64,
    /// The physics of the flight, with the bounces that it really makes.
    pub fall: FlightPhysics,
}

impl Trajectory {
    pub fn between(from: DVec3, to: DVec3, seconds: f64, fall: FlightPhysics) -> Self {
        let bounce = fall.bounce([from.y, to.y], seconds);
        let steady = (to - from) / seconds;
        let launch = bounce.map_or(steady.y + fall.gravity * seconds / 2.0, |(_, launch)| {
            launch
        });
        Self {
            from,
            velocity: steady.with_y(launch),
            seconds,
            fall: FlightPhysics {
                rebound: bounce.map(|(rebound, _)| rebound),
                ..fall
            },
        }
    }

    /// The arc that the prop is on after `seconds`: when that arc began, and the height and upward
    /// speed then.
    fn arc(&self, seconds: f64) -> (f64, f64, f64) {
        let gravity = self.fall.gravity;
        let mut start = 0.0;
        let mut height = self.from.y;
        let mut speed = self.velocity.y;
        let Some(rebound) = &self.fall.rebound else {
            return (start, height, speed);
        };
        for _ in 0..rebound.style.times {
            let impact = (speed * speed + 2.0 * gravity * (height - rebound.floor())).sqrt();
            let lands = start + (speed + impact) / gravity;
            if seconds < lands {
                break;
            }
            start = lands;
            height = rebound.floor();
            speed = impact * rebound.keeps.sqrt();
        }
        (start, height, speed)
    }

    pub fn at(&self, seconds: f64) -> DVec3 {
        let (start, height, speed) = self.arc(seconds);
        let since = seconds - start;
        (self.from + self.velocity * seconds)
            .with_y(height + speed * since - self.fall.gravity * since * since / 2.0)
    }

    pub fn landing_velocity(&self) -> DVec3 {
        let (start, _, speed) = self.arc(self.seconds);
        self.velocity
            .with_y(speed - self.fall.gravity * (self.seconds - start))
    }

    pub fn apex(&self) -> DVec3 {
        let peak = |within: f64| {
            let (start, _, speed) = self.arc(within);
            self.at((start + speed / self.fall.gravity.max(1e-9)).clamp(0.0, self.seconds))
        };
        // Every arc after the second is lower.
        let second = self.fall.rebound.map(|rebound| {
            let impact = (self.velocity.y.powi(2)
                + 2.0 * self.fall.gravity * (self.from.y - rebound.floor()))
            .sqrt();
            peak((self.velocity.y + impact) / self.fall.gravity + 1e-9)
        });
        second
            .filter(|second| second.y > peak(0.0).y)
            .unwrap_or(peak(0.0))
    }

    pub fn lowest(&self) -> f64 {
        let ends = self.from.y.min(self.at(self.seconds).y);
        self.fall.rebound.map_or(ends, |rebound| rebound.floor())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_style_is_thrown_and_caught_its_own_way() {
        let (from, to) = (DVec3::new(-0.1, 1.1, 0.3), DVec3::new(0.3, 1.05, 0.3));
        for (times, forced, hyper, seconds) in [
            (1, false, false, 1.1),
            (1, true, false, 1.1),
            (1, false, true, 1.4),
            (1, true, true, 0.5),
            (3, false, false, 3.4),
        ] {
            let rebound = Some(Rebound {
                style: Bounce {
                    times,
                    forced,
                    hyper,
                },
                plane: 0.0,
                keeps: 0.9,
            });
            let flight = Trajectory::between(
                from,
                to,
                seconds,
                FlightPhysics {
                    rebound,
                    ..FlightPhysics::default()
                },
            );
            assert_eq!(flight.fall.rebound, rebound);
            assert!(flight.at(seconds).distance(to) < 1e-6);
            assert_eq!(
                (flight.velocity.y < 0.0, flight.landing_velocity().y < 0.0),
                (forced, forced != hyper)
            );
            let heights = Vec::from_iter(
                (0..=4000).map(|step| flight.at(seconds * f64::from(step) / 4000.0).y),
            );
            let impacts = heights
                .windows(3)
                .filter(|three| three[1] < three[0] && three[1] <= three[2]);
            assert_eq!(
                impacts
                    .filter(|three| (three[1] - PROP_RADIUS).abs() < 0.005)
                    .count(),
                usize::from(times)
            );
            assert!((flight.apex().y - heights.iter().copied().fold(0.0, f64::max)).abs() < 1e-3);
        }
    }

    #[test]
    fn a_bounce_keeps_its_share_of_the_height() {
        let rebound = Some(Rebound {
            style: Bounce {
                times: 1,
                forced: false,
                hyper: true,
            },
            plane: 0.0,
            keeps: 0.64,
        });
        let flight = Trajectory::between(
            DVec3::Y,
            DVec3::Y,
            2.0,
            FlightPhysics {
                rebound,
                ..FlightPhysics::default()
            },
        );
        let (_, _, speed) = flight.arc(2.0);
        assert!(
            (speed * speed / (2.0 * GRAVITY) / (flight.apex().y - PROP_RADIUS) - 0.64).abs() < 1e-9
        );
    }

    #[test]
    fn without_the_time_for_its_style_it_still_arrives() {
        let rebound = Some(Rebound {
            style: Bounce {
                times: 2,
                forced: false,
                hyper: false,
            },
            plane: 0.0,
            keeps: 0.9,
        });
        for (seconds, times) in [(0.4, Some(1)), (0.01, None)] {
            let flight = Trajectory::between(
                DVec3::Y,
                DVec3::ONE,
                seconds,
                FlightPhysics {
                    rebound,
                    ..FlightPhysics::default()
                },
            );
            assert_eq!(
                flight.fall.rebound.map(|rebound| rebound.style.times),
                times
            );
            assert!(flight.at(seconds).distance(DVec3::ONE) < 1e-6);
        }
    }
}
