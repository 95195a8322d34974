//! The meshes of the figure and its props. Limbs run up the y axis from their upper joint.

use super::figure::{FOREARM, LEG_BONE, Part, WRIST};
use super::sculpt::{Sculpture, rounded};
use crate::motion::{Arm, RING_RADIUS, side};
use crate::siteswap::Hand;
use crate::ui::theme::figure::*;
use bevy::math::{Affine3A, vec3};
use bevy::prelude::*;
use std::f32::consts::{FRAC_PI_2, TAU};

/// From coarse to fine. In software every triangle counts, so a small figure gets few.
#[derive(Resource)]
pub struct Wardrobe([Outfit; 3]);

pub struct Outfit {
    pub parts: Vec<(Part, Handle<Mesh>)>,
    /// Of radius 1, with its pole towards +z.
    pub ball: Handle<Mesh>,
    /// Along +y, from its point of balance.
    pub club: Handle<Mesh>,
    /// In the yz plane.
    pub ring: Handle<Mesh>,
}

impl Wardrobe {
    pub fn outfit(&self, pixels_per_metre: f32) -> &Outfit {
        &self.0[[170.0, 380.0].partition_point(|&least| least < pixels_per_metre)]
    }
}

impl FromWorld for Wardrobe {
    fn from_world(world: &mut World) -> Self {
        let mut meshes = world.resource_mut::<Assets<Mesh>>();
        Self([0.62, 0.95, 1.8].map(|detail| Outfit::new(detail, &mut meshes)))
    }
}

impl Outfit {
    fn new(detail: f32, meshes: &mut Assets<Mesh>) -> Self {
        let clay = || Sculpture::new(detail);
        let [head, torso, upper_arm, forearm, thigh, shin, shoe] =
            [head, torso, upper_arm, forearm, thigh, shin, shoe].map(|shape| meshes.add(shape(clay())));
        let mut parts = vec![(Part::Head, head), (Part::Torso, torso)];
        for which in Hand::BOTH {
            parts.extend([
                (Part::UpperArm(which), upper_arm.clone()),
                (Part::Forearm(which), forearm.clone()),
                (Part::Hand(which), meshes.add(hand(clay(), side(which) as f32))),
                (Part::Thigh(which), thigh.clone()),
                (Part::Shin(which), shin.clone()),
                (Part::Shoe(which), shoe.clone()),
            ]);
        }
        let [ball, club, ring] = [ball, club, ring].map(|shape| meshes.add(shape(Sculpture::new(detail.max(0.9)))));
        Self { parts, ball, club, ring }
    }
}

/// It always faces the eye, so the front half will do.
fn ball(mut ball: Sculpture) -> Mesh {
    let dome = [-0.05, 0.0, 0.5, 1.0, FRAC_PI_2].map(Vec2::from_angle);
    ball.paint(egui::Color32::WHITE).lathe(&dome, Affine3A::from_rotation_x(FRAC_PI_2)).finish()
}

/// The tint colours it, so the handle is a darker shade.
fn club(mut club: Sculpture) -> Mesh {
    let body = [(0.014, -0.03), (0.024, 0.03), (0.047, 0.12), (0.036, 0.19), (0.021, 0.245), (0.0, 0.25)];
    club.paint(egui::Color32::WHITE).lathe(&rounded(&body), Affine3A::IDENTITY);
    club.paint(egui::Color32::from_gray(175)).tube(&[up(-0.25, 0.0115), up(0.0, 0.017)]);
    club.paint(egui::Color32::WHITE).egg(Vec3::Y * -0.255, vec3(0.021, 0.015, 0.021), UPRIGHT).finish()
}

fn ring(mut ring: Sculpture) -> Mesh {
    let section = (0..=8).map(|step| {
        Vec2::X * RING_RADIUS as f32 + Vec2::from_angle(TAU * (step as f32 / 8.0 - 0.5)) * Vec2::new(0.02, 0.008)
    });
    ring.paint(egui::Color32::WHITE).lathe(&Vec::from_iter(section), Affine3A::from_rotation_z(FRAC_PI_2)).finish()
}

const UPRIGHT: Quat = Quat::IDENTITY;

fn up(height: f32, radius: f32) -> (Vec3, f32) {
    (Vec3::Y * height, radius)
}

/// From the top of the neck.
fn head(mut head: Sculpture) -> Mesh {
    const CENTRE: Vec3 = vec3(0.0, 0.115, 0.012);
    const RADII: Vec3 = vec3(0.124, 0.134, 0.122);
    let on_face = |x: f32, y: f32| {
        CENTRE + vec3(x, y, RADII.z * (1.0 - (x / RADII.x).powi(2) - (y / RADII.y).powi(2)).max(0.0).sqrt())
    };
    let lying_on = |at: Vec3| Quat::from_rotation_arc(Vec3::Z, (at - CENTRE).normalize());

    head.paint(SKIN).egg(CENTRE, RADII, UPRIGHT);
    head.paint(HAIR).egg(CENTRE + vec3(0.0, 0.022, -0.026), vec3(0.134, 0.128, 0.122), UPRIGHT);
    head.paint_on(SKIN, CHEEK).egg(on_face(0.0, -0.016), vec3(0.019, 0.016, 0.02), UPRIGHT);
    head.paint_on(FEATURES, SKIN).cord(8, 0.006, |along| {
        let x = 2.0 * along - 1.0;
        on_face(0.043 * x, -0.07 + 0.022 * x * x)
    });
    for side in [-1.0, 1.0] {
        let (eye, cheek) = (on_face(0.046 * side, 0.014), on_face(0.076 * side, -0.03));
        head.paint_on(FEATURES, SKIN).egg(eye, vec3(0.015, 0.021, 0.008), lying_on(eye));
        head.paint_on(WHITE, FEATURES).egg(eye + vec3(-0.003, 0.007, 0.005), Vec3::splat(0.0052), UPRIGHT);
        head.paint_on(HAIR, SKIN)
            .cord(4, 0.0042, |along| on_face(side * (0.028 + 0.04 * along), 0.054 - 0.028 * (along - 0.4).powi(2)));
        head.paint_on(CHEEK, SKIN).egg(cheek.lerp(CENTRE, 0.03), vec3(0.022, 0.017, 0.007), lying_on(cheek));
        head.paint(SKIN).egg(CENTRE + vec3(0.124 * side, -0.01, 0.004), vec3(0.018, 0.028, 0.016), UPRIGHT);
    }

    // A bowler, pushed back so that the eyes are free to look up.
    let hat = Affine3A::from_rotation_translation(
        Quat::from_rotation_z(-0.1) * Quat::from_rotation_x(-0.26),
        CENTRE + vec3(0.006, 0.082, -0.024),
    );
    head.paint(HAT).lathe(&rounded(&[(0.122, 0.0), (0.124, 0.07), (0.1, 0.118), (0.05, 0.138), (0.0, 0.14)]), hat);
    head.lathe(
        &rounded(&[(0.1, -0.01), (0.16, -0.008), (0.182, 0.008), (0.168, 0.022), (0.15, 0.01), (0.1, 0.008)]),
        hat,
    );
    head.paint_on(TRIM, HAT).lathe(&rounded(&[(0.12, 0.004), (0.13, 0.012), (0.13, 0.052), (0.118, 0.06)]), hat);
    head.finish()
}

/// From the floor, when standing straight.
fn torso(mut torso: Sculpture) -> Mesh {
    const DEPTH: f32 = 0.68;
    let flattened = Affine3A::from_scale(vec3(1.0, 1.0, DEPTH));
    let shirt =
        rounded(&[(0.146, 0.96), (0.15, 1.08), (0.166, 1.22), (0.19, 1.34), (0.206, 1.43), (0.1, 1.478), (0.0, 1.488)]);

    let hips = rounded(&[(0.0, 0.8), (0.09, 0.805), (0.166, 0.87), (0.168, 0.96), (0.16, 1.02), (0.13, 1.03)]);
    torso.paint(TROUSERS).lathe(&hips, flattened).level_normals();
    torso.paint(SHIRT).lathe(&shirt, flattened);
    torso.paint_on(SKIN, CHEEK).tube(&[up(1.45, 0.046), up(1.55, 0.044)]);
    torso.paint_on(WHITE, SHIRT).cord(14, 0.016, |along| {
        let (x, z) = (TAU * along).sin_cos();
        vec3(0.052 * x, 1.484 + 0.006 * z, -0.052 * z)
    });
    torso.paint_on(TRIM, SHIRT).egg(vec3(0.0, 1.452, 0.112), Vec3::splat(0.016), UPRIGHT);
    for side in [-1.0, 1.0] {
        let wing = [(vec3(0.01 * side, 1.452, 0.108), 0.008), (vec3(0.04 * side, 1.452, 0.1), 0.025)];
        torso.paint_on(TRIM, SHIRT).tube(&wing);

        // Braces lie on the shirt: up the front, and down the back.
        let x = 0.095 * side;
        let reached = shirt.iter().filter(|point| point.x > x.abs() && point.y > 1.0);
        let front: Vec<Vec3> =
            reached.map(|point| vec3(x, point.y, DEPTH * (point.x * point.x - x * x).sqrt())).collect();
        let back = front.iter().rev().map(|point| point.with_z(-point.z));
        let over: Vec<_> =
            front.iter().copied().chain([vec3(x, 1.47, 0.0)]).chain(back).map(|point| (point, 0.0125)).collect();
        torso.paint_on(BRACES, SHIRT).tube(&over);
        torso.paint_on(crate::ui::theme::ACCENT, TROUSERS).egg(vec3(x, 1.015, 0.092), Vec3::splat(0.011), UPRIGHT);
    }
    torso.finish()
}

fn upper_arm(mut arm: Sculpture) -> Mesh {
    let length = Arm::UPPER as f32;
    arm.paint(SHIRT).tube(&[up(0.012, 0.06), up(0.5 * length, 0.054), up(0.72 * length, 0.05)]);
    arm.paint(CUFF).lathe(&rounded(&[(0.04, 0.19), (0.058, 0.195), (0.058, 0.24), (0.036, 0.245)]), Affine3A::IDENTITY);
    arm.paint(SKIN).tube(&[up(0.72 * length, 0.042), up(length, 0.04)]).finish()
}

fn forearm(mut arm: Sculpture) -> Mesh {
    arm.paint(SKIN).tube(&[up(0.0, 0.04), up(0.3 * FOREARM, 0.041), up(FOREARM, 0.026)]).finish()
}

/// From the middle of the palm, which is up; the fingers point along +z and the thumb outwards.
fn hand(mut hand: Sculpture, outwards: f32) -> Mesh {
    hand.paint(SKIN).egg(vec3(0.0, -0.014, -0.008), vec3(0.049, 0.021, 0.056), UPRIGHT);
    hand.tube(&[(WRIST, 0.026), (vec3(0.0, -0.016, -0.03), 0.022)]);
    hand.paint_on(SKIN, CHEEK);
    for (x, length) in [(0.034, 0.96), (0.0115, 1.0), (-0.0115, 0.97), (-0.034, 0.86)] {
        let joint = |spread: f32, y: f32, z: f32, radius| (vec3(x * outwards * spread, y * length, z * length), radius);
        hand.tube(&[
            joint(0.95, -0.016, 0.025, 0.014),
            joint(1.1, -0.011, 0.06, 0.013),
            joint(1.16, 0.012, 0.08, 0.0115),
        ]);
    }
    let joint = |x: f32, y, z, radius| (vec3(x * outwards, y, z), radius);
    hand.tube(&[
        joint(0.028, -0.012, -0.03, 0.019),
        joint(0.06, 0.0, -0.008, 0.0145),
        joint(0.068, 0.022, 0.012, 0.0125),
    ])
    .finish()
}

fn thigh(mut thigh: Sculpture) -> Mesh {
    thigh.paint(TROUSERS).tube(&[up(-0.04, 0.09), up(0.5 * LEG_BONE, 0.08), up(LEG_BONE, 0.064)]).finish()
}

fn shin(mut shin: Sculpture) -> Mesh {
    shin.paint(TROUSERS).tube(&[up(0.0, 0.064), up(0.4 * LEG_BONE, 0.06), up(0.72 * LEG_BONE, 0.052)]);
    shin.paint(TRIM).tube(&[up(0.72 * LEG_BONE, 0.038), up(LEG_BONE, 0.036)]).finish()
}

/// From the floor under the ankle.
fn shoe(mut shoe: Sculpture) -> Mesh {
    shoe.paint(WHITE).tube(&[
        (vec3(0.0, 0.052, -0.015), 0.05),
        (vec3(0.0, 0.048, 0.05), 0.05),
        (vec3(0.0, 0.044, 0.125), 0.048),
    ]);
    shoe.paint(BRACES).egg(vec3(0.0, 0.012, 0.055), vec3(0.062, 0.018, 0.135), UPRIGHT).finish()
}
