//! Draws balls, clubs and rings, and their trails.

use super::sketch::{BEHIND_EVERYTHING, shadow};
use super::{Colour, Contour, Joint, Shape, Sketch};
use crate::motion::{PROP_RADIUS, Pose, RING_RADIUS};
use crate::siteswap::PropKind;
use glam::{Vec2, Vec3};

/// How one prop is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrawnProp {
    pub kind: PropKind,
    pub colour: Colour,
    /// The radius of a ball, which also sets how thick clubs and rings are. In high patterns props
    /// are drawn larger than life, so that the eye can follow them.
    pub radius: f32,
}

impl DrawnProp {
    /// The largest radius with which a ball is drawn.
    pub const LARGEST: f32 = 0.88 * Pose::HEAD_RADIUS as f32;

    /// Returns the offset from a prop's true centre to the drawn one, which keeps an enlarged ball
    /// lying on the palm.
    pub fn lift(&self) -> Vec3 {
        Vec3::Y
            * if self.kind == PropKind::Balls {
                0.8 * (self.radius - PROP_RADIUS as f32)
            } else {
                0.0
            }
    }
}

impl Sketch {
    /// Draws a prop, and its shadow on the floor.
    pub fn prop(&mut self, prop: DrawnProp, joint: Joint) {
        /// Clubs and rings get thicker once a ball's radius is more than this, up to a limit.
        const THICKENING_RADIUS: f32 = 0.05;
        const MAX_THICKENING: f32 = 1.6;
        let at = joint.at + prop.lift();
        let colour = prop.colour;
        let thickening = (prop.radius / THICKENING_RADIUS).clamp(1.0, MAX_THICKENING);
        match prop.kind {
            PropKind::Balls => {
                let ball = self.ball(at, prop.radius);
                // A ball carries a number, so it is lit evenly. A dark halo sets it off from
                // whatever it passes.
                self.add(
                    ball.depth,
                    Shape::flat(
                        ball.contour.blurred(0.45 * ball.contour.radii.x),
                        shadow(0.75),
                    ),
                );
                self.add(
                    ball.depth,
                    Shape {
                        roundness: 0.7,
                        ..Shape::round(ball.contour, colour).glossy(0.35)
                    },
                );
                self.shadow_casters.push((ball.contour, at));
            }
            PropKind::Clubs => self.club(joint, colour, thickening),
            PropKind::Rings => {
                let disc = |radius: f32, thickness: f32| {
                    self.ellipsoid(joint, Vec3::ZERO, [thickness, radius, radius])
                };
                let outer = disc(RING_RADIUS as f32 + 0.017 * thickening, 0.012 * thickening);
                let inner = disc(RING_RADIUS as f32 - 0.017 * thickening, 0.0);
                let rim = self.scale(at) * 0.009 * thickening;
                let hole = Contour {
                    radii: (inner.contour.radii - Vec2::X * rim).max(Vec2::splat(0.01)),
                    ..inner.contour
                };
                self.add(
                    outer.depth,
                    Shape {
                        roundness: 0.45,
                        ..Shape::round(outer.contour, colour).without(hole)
                    },
                );
            }
        }
        // The higher the prop is, the larger, softer and fainter is its shadow.
        let on_floor = Joint {
            at: at.with_y(0.0),
            ..Joint::default()
        };
        let radii = Vec3::new(1.0, 0.25, 1.0) * (prop.radius + 0.02 * at.y);
        let below = self.ellipsoid(on_floor, Vec3::ZERO, radii).contour;
        let blurred = below.blurred(below.radii.x * (0.6 + at.y));
        self.add(
            BEHIND_EVERYTHING,
            Shape::flat(blurred, shadow(0.55 / (1.0 + at.y * at.y))),
        );
    }

    fn club(&mut self, joint: Joint, colour: Colour, thickening: f32) {
        let white = Colour::hex(0xeef0f5);
        let dark = Colour::hex(0x3b4058);
        let point = |along: f32, radius: f32| (joint.place([0.0, along, 0.0]), radius * thickening);
        // The pieces are the knob, the handle, the two halves of the body, and the cap.
        let mut pieces = [
            (point(-0.24, 0.017), point(-0.238, 0.017), dark),
            (point(-0.225, 0.011), point(-0.02, 0.015), white),
            (point(-0.01, 0.017), point(0.115, 0.04), colour),
            (point(0.115, 0.04), point(0.215, 0.021), colour),
            (point(0.228, 0.019), point(0.23, 0.019), dark),
        ];
        let [((knob, _), ..), .., ((cap, _), ..)] = pieces;
        let is_head_nearer = self.camera.depth(cap) < self.camera.depth(knob);
        if !is_head_nearer {
            pieces.reverse();
        }
        // The body's halves share one depth, so that only the handle can come between the fingers.
        let body_depth = self.camera.depth(joint.place([0.0, 0.08, 0.0]));
        let mut is_first_half = true;
        for (from, to, piece_colour) in pieces {
            let part = if is_head_nearer {
                self.capsule(from, to)
            } else {
                self.capsule(to, from)
            };
            let shape = Shape {
                roundness: 0.85,
                ..Shape::round(part.contour, piece_colour).glossy(0.25)
            };
            if piece_colour != colour {
                self.add(part.depth, shape);
            } else if is_first_half {
                is_first_half = false;
                self.add(body_depth, shape);
                self.shadow_casters.push((part.contour, joint.at));
            } else {
                self.add(
                    body_depth,
                    if part.contour.length > 0.0 {
                        shape.without(part.contour.joint_mask())
                    } else {
                        shape
                    },
                );
            }
        }
    }

    /// Draws a trail through the places where a prop has just been, the latest first. `None` stands
    /// for a moment in a hand, and ends the trail.
    pub fn trail(&mut self, prop: DrawnProp, places: &[Option<Vec3>]) {
        let strength = |step: usize| 1.0 - step as f32 / places.len() as f32;
        let mut before: Option<Contour> = None;
        for (step, pair) in places.windows(2).enumerate() {
            let (Some(from), Some(to)) = (pair[0], pair[1]) else {
                break;
            };
            let radius = |step| prop.radius * (0.1 + 0.6 * strength(step));
            let part = self.capsule(
                (from + prop.lift(), radius(step)),
                (to + prop.lift(), radius(step + 1)),
            );
            let contour = part.contour.blurred(0.6 * part.contour.radii.x);
            let shape = Shape::flat(contour, prop.colour.faded(0.2 * strength(step).powi(2)));
            // The piece before is cut out, as the trail would have beads where two pieces overlap.
            self.add(
                part.depth + 0.08,
                before.map_or(shape, |before| shape.without(before)),
            );
            before = Some(contour);
        }
    }

    /// Draws a thin line behind everything, between two points of the picture.
    pub fn line(&mut self, ends: [Vec2; 2], colour: Colour) {
        self.add(
            BEHIND_EVERYTHING,
            Shape::flat(Contour::capsule((ends[0], 0.6), (ends[1], 0.6)), colour),
        );
    }
}
