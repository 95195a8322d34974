//! Balls, clubs and rings, and their trails.

use super::sketch::shadow;
use super::{Colour, Contour, Joint, Shape, Sketch};
use crate::motion::{PROP_RADIUS, Pose, RING_RADIUS};
use crate::siteswap::PropKind;
use glam::{Vec2, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrawnProp {
    pub kind: PropKind,
    pub colour: Colour,
    /// Of a ball. In high patterns props are drawn larger than life, so that the eye can follow them.
    pub radius: f32,
}

impl DrawnProp {
    pub const LARGEST: f32 = 0.88 * Pose::HEAD_RADIUS as f32;

    /// From a prop's true centre to the drawn one, so that a larger ball still lies on the palm.
    pub fn lift(&self) -> Vec3 {
        Vec3::Y * if self.kind == PropKind::Balls { 0.8 * (self.radius - PROP_RADIUS as f32) } else { 0.0 }
    }
}

impl Sketch {
    pub fn prop(&mut self, prop: DrawnProp, joint: Joint) {
        let (at, colour) = (joint.at + prop.lift(), prop.colour);
        let stout = (prop.radius / 0.05).clamp(1.0, 1.6);
        match prop.kind {
            PropKind::Balls => {
                let ball = self.ball(at, prop.radius);
                // It carries a number, so it is lit evenly. A dark halo sets it off from whatever it passes.
                self.add(ball.depth, Shape::flat(ball.form.blurred(0.45 * ball.form.radii.x), shadow(0.75)));
                self.add(ball.depth, Shape { roundness: 0.7, ..Shape::round(ball.form, colour).glossy(0.35) });
                self.casters.push((ball.form, at));
            }
            PropKind::Clubs => self.club(joint, colour, stout),
            PropKind::Rings => {
                let disc = |radius: f32, thickness: f32| self.blob(joint, Vec3::ZERO, [thickness, radius, radius]);
                let (outer, inner) = (
                    disc(RING_RADIUS as f32 + 0.017 * stout, 0.012 * stout),
                    disc(RING_RADIUS as f32 - 0.017 * stout, 0.0),
                );
                let rim = self.scale(at) * 0.009 * stout;
                let hole = Contour { radii: (inner.form.radii - Vec2::X * rim).max(Vec2::splat(0.01)), ..inner.form };
                self.add(outer.depth, Shape { roundness: 0.45, ..Shape::round(outer.form, colour).without(hole) });
            }
        }
        let below = self
            .blob(
                Joint { at: at.with_y(0.0), ..Joint::default() },
                Vec3::ZERO,
                Vec3::new(1.0, 0.25, 1.0) * (prop.radius + 0.02 * at.y),
            )
            .form;
        self.add(
            f32::MAX,
            Shape::flat(below.blurred(below.radii.x * (0.6 + at.y)), shadow(0.55 / (1.0 + at.y * at.y))),
        );
    }

    fn club(&mut self, joint: Joint, colour: Colour, stout: f32) {
        let (white, dark) = (Colour::hex(0xeef0f5), Colour::hex(0x3b4058));
        let point = |along: f32, radius: f32| (joint.place([0.0, along, 0.0]), radius * stout);
        let mut pieces = [
            (point(-0.24, 0.017), point(-0.238, 0.017), dark),
            (point(-0.225, 0.011), point(-0.02, 0.015), white),
            (point(-0.01, 0.017), point(0.115, 0.04), colour),
            (point(0.115, 0.04), point(0.215, 0.021), colour),
            (point(0.228, 0.019), point(0.23, 0.019), dark),
        ];
        let is_head_nearer = self.camera.depth(pieces[4].0.0) < self.camera.depth(pieces[0].0.0);
        if !is_head_nearer {
            pieces.reverse();
        }
        // Only the handle may come between the fingers.
        let body_depth = self.camera.depth(joint.place([0.0, 0.08, 0.0]));
        let mut is_first_half = true;
        for (from, to, own) in pieces {
            let part = if is_head_nearer { self.rod(from, to) } else { self.rod(to, from) };
            let shape = Shape { roundness: 0.85, ..Shape::round(part.form, own).glossy(0.25) };
            if own != colour {
                self.add(part.depth, shape);
            } else if std::mem::take(&mut is_first_half) {
                self.add(body_depth, shape);
                self.casters.push((part.form, joint.at));
            } else {
                self.add(body_depth, if part.form.length > 0.0 { shape.without(part.form.joint()) } else { shape });
            }
        }
    }

    /// Through the places where a prop has just been, the latest first. None is for a moment in a hand.
    pub fn trail(&mut self, prop: DrawnProp, places: &[Option<Vec3>]) {
        let left = |step: usize| 1.0 - step as f32 / places.len() as f32;
        let mut before: Option<Contour> = None;
        for (step, pair) in places.windows(2).enumerate() {
            let (Some(from), Some(to)) = (pair[0], pair[1]) else { break };
            let radius = |step| prop.radius * (0.1 + 0.6 * left(step));
            let part = self.rod((from + prop.lift(), radius(step)), (to + prop.lift(), radius(step + 1)));
            let form = part.form.blurred(0.6 * part.form.radii.x);
            let shape = Shape::flat(form, prop.colour.faint(0.2 * left(step).powi(2)));
            // Where two pieces overlap, the trail would have beads.
            self.add(part.depth + 0.08, before.replace(form).map_or(shape, |before| shape.without(before)));
        }
    }

    /// A hairline behind everything.
    pub fn line(&mut self, ends: [Vec2; 2], colour: Colour) {
        self.add(f32::MAX, Shape::flat(Contour::rod((ends[0], 0.6), (ends[1], 0.6)), colour));
    }
}
