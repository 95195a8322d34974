//! Draws the trunk and the legs with their clothes, and the shadows on the floor and the backdrop.

use super::outfit::{BRASS, CHARCOAL, LINEN, Outfit, SCARLET, Top};
use super::sketch::{BEHIND_EVERYTHING, ContourAtDepth, shadow};
use super::{Bone, Colour, Contour, Joint, Shape, Skeleton, Sketch};
use crate::motion::side;
use crate::siteswap::Hand;
use glam::{Quat, Vec2, Vec3};

/// The distance from the spine to the chest's surface, in metres.
const CHEST_DEPTH: f32 = 0.112;
/// The heights of the trunk's two joints when the figure stands straight.
const HIP_HEIGHT: f32 = 0.95;
const CHEST_HEIGHT: f32 = 1.33;
/// The values of `face` for the two sides of the trunk.
const FRONT: f32 = 1.0;
const BACK: f32 = -1.0;

/// Draws clothes on the trunk. A point is given as on a figure that stands straight: in metres
/// sideways from the spine, and above the floor.
struct ClothesPainter<'a> {
    sketch: &'a mut Sketch,
    trunk: ContourAtDepth,
    hips: Joint,
    chest: Joint,
    outfit: &'a Outfit,
}

impl ClothesPainter<'_> {
    /// Returns where a point of the trunk's `FRONT` or `BACK` is in the present pose. With a `face`
    /// of 0 the point lies halfway between them.
    fn place(&self, [x, y]: [f32; 2], face: f32) -> Vec3 {
        let z = face
            * CHEST_DEPTH
            * (1.0 - (x / (1.15 * self.outfit.chest)).powi(2))
                .max(0.0)
                .sqrt();
        let [low, high] = [(self.hips, HIP_HEIGHT), (self.chest, CHEST_HEIGHT)]
            .map(|(joint, height)| joint.place([x, y - height, z]));
        low.lerp(
            high,
            ((y - HIP_HEIGHT) / (CHEST_HEIGHT - HIP_HEIGHT)).clamp(0.0, 1.0),
        )
    }

    /// Paints a stroke on the front or the back. It fades out as that side turns away.
    fn stroke_on(
        &mut self,
        face: f32,
        (from, radius): ([f32; 2], f32),
        (to, end_radius): ([f32; 2], f32),
        colour: Colour,
    ) {
        let normal = self.chest.rotation * Vec3::new(3.0 * (from[0] + to[0]), 0.0, face);
        let facing = self.sketch.facing(self.chest.at, normal);
        let mut contour = self
            .sketch
            .capsule(
                (self.place(from, face), radius),
                (self.place(to, face), end_radius),
            )
            .contour;
        // An upright stroke gets narrower as it turns away.
        let is_upright = contour.along.y.abs() > 0.7;
        if is_upright {
            contour.radii.x *= (1.25 * facing).clamp(0.05, 1.0);
        }
        self.sketch
            .fill_patch(self.trunk, contour, colour.faded(8.0 * facing));
    }

    fn stroke(&mut self, from: ([f32; 2], f32), to: ([f32; 2], f32), colour: Colour) {
        self.stroke_on(FRONT, from, to, colour);
    }

    /// Paints a stroke and its mirror image on the front.
    fn mirrored_strokes(
        &mut self,
        (from, radius): ([f32; 2], f32),
        (to, end_radius): ([f32; 2], f32),
        colour: Colour,
    ) {
        for side in [-1.0, 1.0] {
            self.stroke(
                ([from[0] * side, from[1]], radius),
                ([to[0] * side, to[1]], end_radius),
                colour,
            );
        }
    }

    fn straps(&mut self, x: f32, from: f32, radius: f32, colour: Colour) {
        for (side, face) in [(-1.0, BACK), (1.0, BACK), (-1.0, FRONT), (1.0, FRONT)] {
            self.stroke_on(
                face,
                ([side * x * 0.9, from], radius),
                ([side * x * 1.1, 1.5], radius),
                colour,
            );
        }
    }

    fn buttons(&mut self, x: f32, heights: &[f32], colour: Colour) {
        for &y in heights {
            self.stroke(([x, y], 0.0085), ([x, y], 0.0085), colour);
        }
    }

    /// Paints a horizontal band all the way round the trunk.
    fn band(&mut self, y: f32, half_height: f32, colour: Colour) {
        let spine = self
            .sketch
            .ball(self.place([0.0, y], 0.0), half_height)
            .contour;
        let across = self.trunk.contour.along.perp();
        let reach = 1.3 * self.trunk.contour.radii.x;
        let contour = Contour::capsule(
            (spine.origin - across * reach, spine.radii.x),
            (spine.origin + across * reach, spine.radii.x),
        );
        self.sketch.fill_patch(self.trunk, contour, colour);
    }

    /// Draws an ellipsoid that stands out from the chest, such as a part of a collar.
    fn ornament(&mut self, at: [f32; 3], roll: f32, radii: [f32; 3], colour: Colour) {
        let joint = self.chest.child(
            [at[0], at[1] - CHEST_HEIGHT, at[2]],
            Quat::from_rotation_z(roll),
        );
        let mut part = self.sketch.ellipsoid(joint, Vec3::ZERO, radii);
        // Its depth stays near the trunk's, so it lies between trunk and head, or behind both.
        part.depth =
            self.trunk.depth + 0.1 * (part.depth - self.sketch.camera.depth(self.chest.at));
        self.sketch.fill(part, colour);
    }

    fn collar(&mut self, colour: Colour) {
        for side in [-1.0, 1.0] {
            self.ornament(
                [side * 0.04, 1.468, 0.075],
                side * 0.62,
                [0.046, 0.019, 0.02],
                colour,
            );
        }
    }

    fn bow_tie(&mut self, colour: Colour) {
        for (side, roll) in [(-1.0, -0.4), (-1.0, 0.4), (1.0, -0.4), (1.0, 0.4)] {
            self.ornament(
                [side * 0.028, 1.44 + side * roll * 0.02, 0.11],
                roll,
                [0.028, 0.015, 0.012],
                colour,
            );
        }
        self.ornament([0.0, 1.44, 0.13], 0.0, [0.012, 0.014, 0.012], colour);
    }

    fn neckline(&mut self, down_to: f32, radius: f32, colour: Colour) {
        self.stroke(
            ([0.0, 1.52], radius + 0.012),
            ([0.0, down_to + radius], radius + 0.012),
            colour,
        );
        self.stroke(
            ([0.0, 1.52], radius),
            ([0.0, down_to + radius], radius),
            self.outfit.skin().times(0.82),
        );
    }

    /// Draws the details of the outfit's top.
    fn draw_top(&mut self) {
        let cloth = self.outfit.cloth();
        let accent = self.outfit.accent();
        let [linen, charcoal, brass, scarlet] = [LINEN, CHARCOAL, BRASS, SCARLET].map(Colour::hex);
        match self.outfit.top {
            Top::Braces => {
                self.stroke(([0.0, 1.0], 0.011), ([0.0, 1.45], 0.011), cloth.times(1.2));
                self.buttons(0.0, &[1.1, 1.21, 1.32], cloth.times(0.45));
                self.straps(0.088, 0.98, 0.014, charcoal);
                self.mirrored_strokes(([0.08, 1.03], 0.011), ([0.08, 1.045], 0.011), brass);
                self.collar(linen);
                self.bow_tie(scarlet);
            }
            Top::Hoodie => {
                self.stroke(([-0.05, 1.1], 0.05), ([0.05, 1.1], 0.05), cloth.times(0.72));
                self.mirrored_strokes(([0.03, 1.44], 0.005), ([0.036, 1.29], 0.005), linen);
                self.ornament(
                    [0.0, 1.49, -0.07],
                    0.0,
                    [0.135, 0.07, 0.08],
                    cloth.times(0.7),
                );
                for side in [-1.0, 1.0] {
                    self.ornament(
                        [side * 0.055, 1.475, 0.06],
                        side * 0.5,
                        [0.075, 0.028, 0.04],
                        cloth.times(1.15),
                    );
                }
            }
            Top::Dungarees => {
                self.neckline(1.43, 0.055, linen.times(0.7));
                self.straps(0.078, 1.2, 0.017, cloth);
                self.band(0.96, 0.15, cloth);
                self.mirrored_strokes(([0.06, 1.1], 0.05), ([0.048, 1.25], 0.046), cloth);
                self.stroke(([0.0, 1.1], 0.09), ([0.0, 1.215], 0.08), cloth);
                self.stroke(
                    ([-0.02, 1.19], 0.03),
                    ([0.02, 1.19], 0.03),
                    cloth.times(0.68),
                );
                self.mirrored_strokes(([0.072, 1.265], 0.011), ([0.072, 1.265], 0.011), brass);
            }
            Top::Jersey => {
                self.band(1.3, 0.036, linen.times(0.8));
                self.band(1.245, 0.009, accent);
                self.neckline(1.43, 0.052, charcoal);
            }
            Top::Stripes => {
                for stripe in 0..6 {
                    self.band(1.05 + 0.068 * stripe as f32, 0.013, linen.times(0.7));
                }
                self.neckline(1.425, 0.062, cloth.times(0.6));
            }
            Top::Vest => {
                self.mirrored_strokes(
                    ([0.21, 1.48], 0.09),
                    ([0.22, 1.33], 0.065),
                    self.outfit.skin(),
                );
                self.neckline(1.36, 0.07, linen);
            }
            Top::Tailcoat => {
                self.stroke(([0.0, 1.47], 0.1), ([0.0, 1.2], 0.02), charcoal);
                self.stroke(([0.0, 1.48], 0.062), ([0.0, 1.25], 0.012), linen);
                for x in [-0.055, 0.055] {
                    self.buttons(x, &[1.06, 1.12, 1.18], charcoal);
                }
                self.collar(linen);
                self.bow_tie(scarlet);
            }
            Top::Jacket => {
                self.stroke(([0.0, 1.47], 0.078), ([0.0, 0.98], 0.045), cloth.times(0.5));
                self.stroke(([0.0, 1.47], 0.062), ([0.0, 0.98], 0.036), charcoal);
                self.neckline(1.435, 0.045, charcoal);
                self.mirrored_strokes(([0.085, 1.25], 0.004), ([0.125, 1.28], 0.004), linen);
                for side in [-1.0, 1.0] {
                    self.ornament(
                        [side * 0.08, 1.44, 0.08],
                        side * 1.0,
                        [0.066, 0.024, 0.02],
                        cloth.times(1.3),
                    );
                }
            }
            Top::Waistcoat => {
                self.mirrored_strokes(([0.19, 1.47], 0.07), ([0.19, 1.3], 0.05), linen);
                self.stroke(([0.0, 1.48], 0.07), ([0.0, 1.26], 0.006), linen);
                self.stroke(([0.0, 1.44], 0.009), ([0.0, 1.31], 0.016), charcoal);
                self.buttons(0.0, &[1.06, 1.13, 1.2], brass);
                self.collar(linen);
            }
            Top::Tunic => {
                self.stroke(([0.0, 1.45], 0.014), ([0.0, 0.95], 0.014), brass.times(0.7));
                self.band(1.08, 0.022, accent.times(0.7));
                self.ornament(
                    [0.0, 1.465, 0.05],
                    0.0,
                    [0.125, 0.07, 0.09],
                    accent.times(0.8),
                );
            }
            Top::Neckerchief => {
                for x in [-0.11, -0.037, 0.037, 0.11] {
                    self.stroke(
                        ([x, 0.95], 0.014),
                        ([x * 1.1, 1.5], 0.014),
                        charcoal.faded(0.4),
                    );
                }
                for stripe in 0..5 {
                    self.band(1.07 + 0.08 * stripe as f32, 0.014, charcoal.faded(0.4));
                }
                self.stroke(([0.0, 1.47], 0.07), ([0.0, 1.36], 0.008), linen);
                self.ornament([0.0, 1.475, 0.06], 0.0, [0.075, 0.026, 0.06], linen);
            }
            Top::Cardigan => {
                self.stroke(([0.0, 1.48], 0.092), ([0.0, 1.21], 0.016), cloth.times(0.6));
                self.stroke(
                    ([0.0, 1.48], 0.072),
                    ([0.0, 1.24], 0.004),
                    Colour::hex(0x8a3f52),
                );
                self.stroke(([0.0, 1.22], 0.014), ([0.0, 0.95], 0.014), cloth.times(0.6));
                self.buttons(0.0, &[1.05, 1.12, 1.19], accent);
                self.mirrored_strokes(
                    ([0.08, 1.1], 0.006),
                    ([0.135, 1.1], 0.006),
                    cloth.times(0.55),
                );
                self.collar(linen);
            }
        }
    }
}

impl Sketch {
    pub(super) fn trunk(&mut self, outfit: &Outfit, skeleton: &Skeleton) {
        let hips = skeleton[Bone::Hips];
        let chest = skeleton[Bone::Chest];
        let ends = [
            chest.place([0.0, 0.055, 0.0]),
            hips.place([0.0, -0.02, 0.0]),
        ];
        let trunk = self.column(
            chest,
            ends,
            [outfit.chest, 0.105, CHEST_DEPTH],
            outfit.waist / outfit.chest,
        );
        let shirt = if outfit.top == Top::Dungarees {
            Colour::hex(LINEN).times(0.8)
        } else {
            outfit.cloth()
        };
        let neck = self.capsule(
            (chest.place([0.0, 0.15, 0.0]), 0.05 * outfit.girth()),
            (skeleton[Bone::Head].place([0.0, -0.06, -0.02]), 0.048),
        );
        let behind = |part: ContourAtDepth| ContourAtDepth {
            depth: trunk.depth + 0.001,
            ..part
        };
        self.fill(behind(neck), outfit.skin().times(0.72));
        for hand in Hand::BOTH {
            let slope = self.capsule(
                (chest.place([0.05 * side(hand) as f32, 0.125, 0.0]), 0.045),
                (outfit.shoulder(skeleton, hand), 0.055 * outfit.girth()),
            );
            let (_, sleeve_colour) = outfit.sleeve();
            self.fill(behind(slope), sleeve_colour);
        }
        self.fill(trunk, shirt);

        ClothesPainter {
            sketch: self,
            trunk,
            hips,
            chest,
            outfit,
        }
        .draw_top();
        if outfit.top != Top::Dungarees {
            // The trunk ends in a belt or a hem, and below that in the trousers.
            let edge = if outfit.is_tucked_in() {
                outfit.trousers().times(0.4)
            } else {
                outfit.cloth().times(0.7)
            };
            for (height, colour) in [
                (outfit.hem() + 0.026, edge),
                (outfit.hem(), outfit.trousers()),
            ] {
                let ends = [height - 0.02, 0.5].map(|y| hips.place([0.0, y - HIP_HEIGHT, 0.0]));
                let below = self.column(hips, ends, [0.3, 0.02, 0.3], 1.0);
                self.fill_patch(trunk, below.contour, colour);
            }
        }
        let scale = self.scale(chest.at);
        let chin_shadow = self
            .ball(chest.place([0.02, 0.2, 0.0]), 0.1)
            .contour
            .blurred(0.08 * scale);
        self.shade_patch(trunk, chin_shadow, 0.3);
        self.shadow_receivers.push((
            trunk,
            chest.at + (self.camera.eye - chest.at).normalize_or_zero() * CHEST_DEPTH,
        ));
    }

    pub(super) fn legs(&mut self, outfit: &Outfit, skeleton: &Skeleton) {
        let root = skeleton[Bone::Root];
        let hips = skeleton[Bone::Hips];
        let girth = outfit.girth();
        let over_the_trunk = self
            .camera
            .depth(skeleton[Bone::Chest].at.midpoint(hips.at))
            - 0.015;
        for hand in Hand::BOTH {
            let side = side(hand) as f32;
            let sole = skeleton[Bone::Foot(hand)];
            let thigh = 0.53 * outfit.waist + 0.004;
            let hip = hips.place([
                side * (outfit.waist - thigh),
                outfit.hem() - HIP_HEIGHT - 0.04,
                0.0,
            ]);
            let ankle = sole.place([0.0, 0.1, 0.0]);
            // The knee bends forwards as the ankle comes closer to the hip.
            let (along, length) = (ankle - hip).normalize_and_length();
            let bend = ((outfit.hem() - 0.14).powi(2) - length * length)
                .max(0.003)
                .sqrt()
                / 2.0;
            let forwards = (root.rotation * Vec3::new(side * 0.15, 0.3, 1.0))
                .reject_from_normalized(along)
                .normalize_or_zero();
            let knee = hip.midpoint(ankle) + forwards * bend;
            // A lifted leg can be in front of a hand.
            let lifted = (4.0 * (sole.at - root.at).y - 0.6).clamp(0.0, 1.0);
            let depth =
                over_the_trunk + 0.05 * (self.camera.depth(hip) - self.camera.depth(hips.at));
            let depth = depth + (self.camera.depth(knee) - depth).min(0.0) * lifted;
            let foot = sole.child(
                [side * 0.015, 0.042, 0.05],
                Quat::from_rotation_y(side * 0.35),
            );
            let upper = self.capsule((hip, thigh), (knee, 0.064 * girth));
            let lower = self.capsule((knee, 0.064 * girth), (ankle + Vec3::Y * 0.02, 0.046));
            for (part, colour) in [
                (
                    self.ellipsoid(foot, [0.0, -0.022, 0.0], [0.06, 0.02, 0.132]),
                    Colour::hex(LINEN).times(0.7),
                ),
                (
                    self.ellipsoid(foot, [0.0, 0.008, 0.0], [0.056, 0.05, 0.125]),
                    outfit.cloth(),
                ),
            ] {
                self.fill(ContourAtDepth { depth, ..part }, colour);
            }
            // The seat gives the thigh something to blend into where the trunk is narrower.
            let seat = self.capsule((hip, thigh), (hip.lerp(knee, 0.15), 0.97 * thigh));
            self.fill(
                ContourAtDepth {
                    depth: over_the_trunk + 0.03,
                    ..seat
                },
                outfit.trousers(),
            );
            for (part, blend_offset) in [(upper, 0.45), (lower, 0.0)] {
                let hole = part
                    .contour
                    .joint_mask()
                    .moved(part.contour.along * part.contour.radii.x * blend_offset);
                self.add(
                    depth,
                    Shape::round(part.contour, outfit.trousers()).without(hole),
                );
            }
        }
    }

    /// Draws a pool of light round a juggler's feet, with the juggler's shadow in it.
    pub fn floor(&mut self, skeleton: &Skeleton, light: Colour) {
        let root = skeleton[Bone::Root];
        let scale = self.scale(root.at);
        let pool = self
            .ellipsoid(root, [0.0, 0.0, 0.15], [0.72, 0.09, 0.72])
            .contour;
        self.add(
            BEHIND_EVERYTHING,
            Shape::flat(pool.blurred(0.5 * pool.radii.x), light),
        );
        let feet = self
            .ellipsoid(root, [0.04, 0.0, 0.03], [0.3, 0.03, 0.22])
            .contour;
        self.add(
            BEHIND_EVERYTHING,
            Shape::flat(feet.blurred(0.06 * scale), shadow(0.55)),
        );
    }

    /// Draws the juggler's shadow on the backdrop.
    pub fn silhouette(&mut self, skeleton: &Skeleton, opacity: f32) {
        let at = |bone| skeleton[bone].at;
        let mut parts = vec![
            self.ball(at(Bone::Head), 0.14),
            self.capsule(
                (at(Bone::Chest) - Vec3::Y * 0.03, 0.17),
                (at(Bone::Root) + Vec3::Y * 0.5, 0.13),
            ),
        ];
        for hand in Hand::BOTH {
            parts.push(self.capsule(
                (at(Bone::Shoulder(hand)), 0.05),
                (at(Bone::Elbow(hand)), 0.045),
            ));
            parts.push(self.capsule((at(Bone::Elbow(hand)), 0.04), (at(Bone::Hand(hand)), 0.05)));
        }
        let scale = self.scale(at(Bone::Chest));
        for part in parts {
            let contour = part
                .contour
                .moved(Vec2::new(0.17, 0.1) * scale)
                .blurred(0.2 * scale);
            self.add(BEHIND_EVERYTHING, Shape::flat(contour, shadow(opacity)));
        }
    }
}
