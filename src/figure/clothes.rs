//! The legs and the trunk, dressed.

use super::sketch::{ContourAtDepth, shadow};
use super::wardrobe::{BRASS, CHARCOAL, LINEN, Outfit, SCARLET, Top};
use super::{Bone, Colour, Contour, Joint, Shape, Skeleton, Sketch};
use crate::motion::side;
use crate::siteswap::Hand;
use glam::{Quat, Vec2, Vec3};

/// From the spine to the chest's surface.
const DEPTH: f32 = 0.112;
/// Where the trunk's joints are when it stands straight.
const HEIGHTS: [f32; 2] = [0.95, 1.33];

/// Draws on the trunk. A place is given as on a figure that stands straight: sideways, and above the floor.
struct Tailor<'a> {
    sketch: &'a mut Sketch,
    trunk: ContourAtDepth,
    hips: Joint,
    chest: Joint,
    outfit: &'a Outfit,
}

impl Tailor<'_> {
    /// `face` is 1 for the front and −1 for the back.
    fn place(&self, [x, y]: [f32; 2], face: f32) -> Vec3 {
        let z = face * DEPTH * (1.0 - (x / (1.15 * self.outfit.chest)).powi(2)).max(0.0).sqrt();
        let [low, high] =
            [(self.hips, HEIGHTS[0]), (self.chest, HEIGHTS[1])].map(|(joint, height)| joint.place([x, y - height, z]));
        low.lerp(high, ((y - HEIGHTS[0]) / (HEIGHTS[1] - HEIGHTS[0])).clamp(0.0, 1.0))
    }

    /// A stroke on one face, if that can be seen.
    fn stroke_on(
        &mut self,
        face: f32,
        (from, radius): ([f32; 2], f32),
        (to, end_radius): ([f32; 2], f32),
        colour: Colour,
    ) {
        let normal = self.chest.turn * Vec3::new(3.0 * (from[0] + to[0]), 0.0, face);
        let seen = self.sketch.facing(self.chest.at, normal);
        let mut form = self.sketch.rod((self.place(from, face), radius), (self.place(to, face), end_radius)).form;
        if form.along.y.abs() > 0.7 {
            form.radii.x *= (1.25 * seen).clamp(0.05, 1.0);
        }
        self.sketch.dye(self.trunk, form, colour.faint(8.0 * seen));
    }

    fn stroke(&mut self, from: ([f32; 2], f32), to: ([f32; 2], f32), colour: Colour) {
        self.stroke_on(1.0, from, to, colour);
    }

    fn pair(&mut self, (from, radius): ([f32; 2], f32), (to, end_radius): ([f32; 2], f32), colour: Colour) {
        for side in [-1.0, 1.0] {
            self.stroke(([from[0] * side, from[1]], radius), ([to[0] * side, to[1]], end_radius), colour);
        }
    }

    fn straps(&mut self, x: f32, from: f32, radius: f32, colour: Colour) {
        for (side, face) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
            self.stroke_on(face, ([side * x * 0.9, from], radius), ([side * x * 1.1, 1.5], radius), colour);
        }
    }

    fn buttons(&mut self, x: f32, heights: &[f32], colour: Colour) {
        heights.iter().for_each(|&y| self.stroke(([x, y], 0.0085), ([x, y], 0.0085), colour));
    }

    /// All the way round.
    fn band(&mut self, y: f32, half_height: f32, colour: Colour) {
        let spine = self.sketch.ball(self.place([0.0, y], 0.0), half_height).form;
        let (across, reach) = (self.trunk.form.along.perp(), 1.3 * self.trunk.form.radii.x);
        let form = Contour::rod(
            (spine.origin - across * reach, spine.radii.x),
            (spine.origin + across * reach, spine.radii.x),
        );
        self.sketch.dye(self.trunk, form, colour);
    }

    /// Something that stands out from the chest, by its middle and radii.
    fn trim(&mut self, at: [f32; 3], roll: f32, radii: [f32; 3], colour: Colour) {
        let joint = self.chest.child([at[0], at[1] - HEIGHTS[1], at[2]], Quat::from_rotation_z(roll));
        let mut part = self.sketch.blob(joint, Vec3::ZERO, radii);
        // Between the trunk and the head, or behind both.
        part.depth = self.trunk.depth + 0.1 * (part.depth - self.sketch.camera.depth(self.chest.at));
        self.sketch.fill(part, colour);
    }

    fn collar(&mut self, colour: Colour) {
        [-1.0, 1.0]
            .into_iter()
            .for_each(|side| self.trim([side * 0.04, 1.468, 0.075], side * 0.62, [0.046, 0.019, 0.02], colour));
    }

    fn bow_tie(&mut self, colour: Colour) {
        for (side, roll) in [(-1.0, -0.4), (-1.0, 0.4), (1.0, -0.4), (1.0, 0.4)] {
            self.trim([side * 0.028, 1.44 + side * roll * 0.02, 0.11], roll, [0.028, 0.015, 0.012], colour);
        }
        self.trim([0.0, 1.44, 0.13], 0.0, [0.012, 0.014, 0.012], colour);
    }

    fn neckline(&mut self, down_to: f32, radius: f32, colour: Colour) {
        self.stroke(([0.0, 1.52], radius + 0.012), ([0.0, down_to + radius], radius + 0.012), colour);
        self.stroke(([0.0, 1.52], radius), ([0.0, down_to + radius], radius), self.outfit.skin().times(0.82));
    }

    fn dress(&mut self) {
        let (cloth, bright) = (self.outfit.cloth(), self.outfit.bright());
        let [linen, charcoal, brass, scarlet] = [LINEN, CHARCOAL, BRASS, SCARLET].map(Colour::hex);
        match self.outfit.top {
            Top::Braces => {
                self.stroke(([0.0, 1.0], 0.011), ([0.0, 1.45], 0.011), cloth.times(1.2));
                self.buttons(0.0, &[1.1, 1.21, 1.32], cloth.times(0.45));
                self.straps(0.088, 0.98, 0.014, charcoal);
                self.pair(([0.08, 1.03], 0.011), ([0.08, 1.045], 0.011), brass);
                self.collar(linen);
                self.bow_tie(scarlet);
            }
            Top::Hoodie => {
                self.stroke(([-0.05, 1.1], 0.05), ([0.05, 1.1], 0.05), cloth.times(0.72));
                self.pair(([0.03, 1.44], 0.005), ([0.036, 1.29], 0.005), linen);
                self.trim([0.0, 1.49, -0.07], 0.0, [0.135, 0.07, 0.08], cloth.times(0.7));
                [-1.0, 1.0].into_iter().for_each(|side| {
                    self.trim([side * 0.055, 1.475, 0.06], side * 0.5, [0.075, 0.028, 0.04], cloth.times(1.15))
                });
            }
            Top::Dungarees => {
                self.neckline(1.43, 0.055, linen.times(0.7));
                self.straps(0.078, 1.2, 0.017, cloth);
                self.band(0.96, 0.15, cloth);
                self.pair(([0.06, 1.1], 0.05), ([0.048, 1.25], 0.046), cloth);
                self.stroke(([0.0, 1.1], 0.09), ([0.0, 1.215], 0.08), cloth);
                self.stroke(([-0.02, 1.19], 0.03), ([0.02, 1.19], 0.03), cloth.times(0.68));
                self.pair(([0.072, 1.265], 0.011), ([0.072, 1.265], 0.011), brass);
            }
            Top::Jersey => {
                self.band(1.3, 0.036, linen.times(0.8));
                self.band(1.245, 0.009, bright);
                self.neckline(1.43, 0.052, charcoal);
            }
            Top::Stripes => {
                (0..6).for_each(|stripe| self.band(1.05 + 0.068 * stripe as f32, 0.013, linen.times(0.7)));
                self.neckline(1.425, 0.062, cloth.times(0.6));
            }
            Top::Vest => {
                self.pair(([0.21, 1.48], 0.09), ([0.22, 1.33], 0.065), self.outfit.skin());
                self.neckline(1.36, 0.07, linen);
            }
            Top::Tailcoat => {
                self.stroke(([0.0, 1.47], 0.1), ([0.0, 1.2], 0.02), charcoal);
                self.stroke(([0.0, 1.48], 0.062), ([0.0, 1.25], 0.012), linen);
                [-0.055, 0.055].into_iter().for_each(|x| self.buttons(x, &[1.06, 1.12, 1.18], charcoal));
                self.collar(linen);
                self.bow_tie(scarlet);
            }
            Top::Jacket => {
                self.stroke(([0.0, 1.47], 0.078), ([0.0, 0.98], 0.045), cloth.times(0.5));
                self.stroke(([0.0, 1.47], 0.062), ([0.0, 0.98], 0.036), charcoal);
                self.neckline(1.435, 0.045, charcoal);
                self.pair(([0.085, 1.25], 0.004), ([0.125, 1.28], 0.004), linen);
                [-1.0, 1.0].into_iter().for_each(|side| {
                    self.trim([side * 0.08, 1.44, 0.08], side * 1.0, [0.066, 0.024, 0.02], cloth.times(1.3))
                });
            }
            Top::Waistcoat => {
                self.pair(([0.19, 1.47], 0.07), ([0.19, 1.3], 0.05), linen);
                self.stroke(([0.0, 1.48], 0.07), ([0.0, 1.26], 0.006), linen);
                self.stroke(([0.0, 1.44], 0.009), ([0.0, 1.31], 0.016), charcoal);
                self.buttons(0.0, &[1.06, 1.13, 1.2], brass);
                self.collar(linen);
            }
            Top::Tunic => {
                self.stroke(([0.0, 1.45], 0.014), ([0.0, 0.95], 0.014), brass.times(0.7));
                self.band(1.08, 0.022, bright.times(0.7));
                self.trim([0.0, 1.465, 0.05], 0.0, [0.125, 0.07, 0.09], bright.times(0.8));
            }
            Top::Neckerchief => {
                [-0.11, -0.037, 0.037, 0.11]
                    .into_iter()
                    .for_each(|x| self.stroke(([x, 0.95], 0.014), ([x * 1.1, 1.5], 0.014), charcoal.faint(0.4)));
                (0..5).for_each(|stripe| self.band(1.07 + 0.08 * stripe as f32, 0.014, charcoal.faint(0.4)));
                self.stroke(([0.0, 1.47], 0.07), ([0.0, 1.36], 0.008), linen);
                self.trim([0.0, 1.475, 0.06], 0.0, [0.075, 0.026, 0.06], linen);
            }
            Top::Cardigan => {
                self.stroke(([0.0, 1.48], 0.092), ([0.0, 1.21], 0.016), cloth.times(0.6));
                self.stroke(([0.0, 1.48], 0.072), ([0.0, 1.24], 0.004), Colour::hex(0x8a3f52));
                self.stroke(([0.0, 1.22], 0.014), ([0.0, 0.95], 0.014), cloth.times(0.6));
                self.buttons(0.0, &[1.05, 1.12, 1.19], bright);
                self.pair(([0.08, 1.1], 0.006), ([0.135, 1.1], 0.006), cloth.times(0.55));
                self.collar(linen);
            }
        }
    }
}

impl Sketch {
    pub(super) fn trunk(&mut self, outfit: &Outfit, skeleton: &Skeleton) {
        let (hips, chest) = (skeleton[Bone::Hips], skeleton[Bone::Chest]);
        let ends = [chest.place([0.0, 0.055, 0.0]), hips.place([0.0, -0.02, 0.0])];
        let trunk = self.column(chest, ends, [outfit.chest, 0.105, DEPTH], outfit.waist / outfit.chest);
        let shirt = if outfit.top == Top::Dungarees { Colour::hex(LINEN).times(0.8) } else { outfit.cloth() };
        let neck = self.rod(
            (chest.place([0.0, 0.15, 0.0]), 0.05 * outfit.girth()),
            (skeleton[Bone::Head].place([0.0, -0.06, -0.02]), 0.048),
        );
        let behind = |part: ContourAtDepth| ContourAtDepth { depth: trunk.depth + 0.001, ..part };
        self.fill(behind(neck), outfit.skin().times(0.72));
        for hand in Hand::BOTH {
            let slope = self.rod(
                (chest.place([0.05 * side(hand) as f32, 0.125, 0.0]), 0.045),
                (outfit.shoulder(skeleton, hand), 0.055 * outfit.girth()),
            );
            self.fill(behind(slope), outfit.sleeve().1);
        }
        self.fill(trunk, shirt);

        let mut tailor = Tailor { sketch: self, trunk, hips, chest, outfit };
        tailor.dress();
        let (hem, edge) = (
            outfit.hem(),
            if outfit.is_tucked_in() { outfit.trousers().times(0.4) } else { outfit.cloth().times(0.7) },
        );
        for (height, colour) in
            [(hem + 0.026, edge), (hem, outfit.trousers())].into_iter().filter(|_| outfit.top != Top::Dungarees)
        {
            let below = self.column(
                hips,
                [height - 0.02, 0.5].map(|y| hips.place([0.0, y - HEIGHTS[0], 0.0])),
                [0.3, 0.02, 0.3],
                1.0,
            );
            self.dye(trunk, below.form, colour);
        }
        let scale = self.scale(chest.at);
        let chin = self.ball(chest.place([0.02, 0.2, 0.0]), 0.1).form.blurred(0.08 * scale);
        self.shade(trunk, chin, 0.3);
        self.screens.push((trunk, chest.at + (self.camera.eye - chest.at).normalize_or_zero() * DEPTH));
    }

    pub(super) fn legs(&mut self, outfit: &Outfit, skeleton: &Skeleton) {
        let (root, hips, girth) = (skeleton[Bone::Root], skeleton[Bone::Hips], outfit.girth());
        let over_the_trunk = self.camera.depth(skeleton[Bone::Chest].at.midpoint(hips.at)) - 0.015;
        for hand in Hand::BOTH {
            let (side, sole, thigh) = (side(hand) as f32, skeleton[Bone::Foot(hand)], 0.53 * outfit.waist + 0.004);
            let (hip, ankle) = (
                hips.place([side * (outfit.waist - thigh), outfit.hem() - HEIGHTS[0] - 0.04, 0.0]),
                sole.place([0.0, 0.1, 0.0]),
            );
            // The knee gives as the leg is shortened.
            let (along, length) = (ankle - hip).normalize_and_length();
            let bend = ((outfit.hem() - 0.14).powi(2) - length * length).max(0.003).sqrt() / 2.0;
            let forwards =
                (root.turn * Vec3::new(side * 0.15, 0.3, 1.0)).reject_from_normalized(along).normalize_or_zero();
            let knee = hip.midpoint(ankle) + forwards * bend;
            // A lifted leg can be in front of a hand.
            let lifted = (4.0 * (sole.at - root.at).y - 0.6).clamp(0.0, 1.0);
            let depth = over_the_trunk + 0.05 * (self.camera.depth(hip) - self.camera.depth(hips.at));
            let depth = depth + (self.camera.depth(knee) - depth).min(0.0) * lifted;
            let foot = sole.child([side * 0.015, 0.042, 0.05], Quat::from_rotation_y(side * 0.35));
            let (upper, lower) = (
                self.rod((hip, thigh), (knee, 0.064 * girth)),
                self.rod((knee, 0.064 * girth), (ankle + Vec3::Y * 0.02, 0.046)),
            );
            for (part, colour) in [
                (self.blob(foot, [0.0, -0.022, 0.0], [0.06, 0.02, 0.132]), Colour::hex(LINEN).times(0.7)),
                (self.blob(foot, [0.0, 0.008, 0.0], [0.056, 0.05, 0.125]), outfit.cloth()),
            ] {
                self.fill(ContourAtDepth { depth, ..part }, colour);
            }
            // What the thigh melts into, where the trunk is narrower.
            let seat = self.rod((hip, thigh), (hip.lerp(knee, 0.15), 0.97 * thigh));
            self.fill(ContourAtDepth { depth: over_the_trunk + 0.03, ..seat }, outfit.trousers());
            for (part, melts_from) in [(upper, 0.45), (lower, 0.0)] {
                let joint = part.form.joint().moved(part.form.along * part.form.radii.x * melts_from);
                self.add(depth, Shape::round(part.form, outfit.trousers()).without(joint));
            }
        }
    }

    /// A pool of light round a juggler's feet, with the juggler's shadow in it.
    pub fn floor(&mut self, skeleton: &Skeleton, light: Colour) {
        let (root, scale) = (skeleton[Bone::Root], self.scale(skeleton[Bone::Root].at));
        let pool = self.blob(root, [0.0, 0.0, 0.15], [0.72, 0.09, 0.72]).form;
        self.add(f32::MAX, Shape::flat(pool.blurred(0.5 * pool.radii.x), light));
        let feet = self.blob(root, [0.04, 0.0, 0.03], [0.3, 0.03, 0.22]).form;
        self.add(f32::MAX, Shape::flat(feet.blurred(0.06 * scale), shadow(0.55)));
    }

    /// The juggler's shadow on the curtain.
    pub fn silhouette(&mut self, skeleton: &Skeleton, opacity: f32) {
        let at = |bone| skeleton[bone].at;
        let mut parts = vec![
            self.ball(at(Bone::Head), 0.14),
            self.rod((at(Bone::Chest) - Vec3::Y * 0.03, 0.17), (at(Bone::Root) + Vec3::Y * 0.5, 0.13)),
        ];
        for hand in Hand::BOTH {
            parts.push(self.rod((at(Bone::Shoulder(hand)), 0.05), (at(Bone::Elbow(hand)), 0.045)));
            parts.push(self.rod((at(Bone::Elbow(hand)), 0.04), (at(Bone::Hand(hand)), 0.05)));
        }
        let scale = self.scale(at(Bone::Chest));
        for part in parts {
            self.add(
                f32::MAX,
                Shape::flat(part.form.moved(Vec2::new(0.17, 0.1) * scale).blurred(0.2 * scale), shadow(opacity)),
            );
        }
    }
}
