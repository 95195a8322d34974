//! Draws the arms, and the hands with fingers that close.

use super::sketch::ContourAtDepth;
use super::{Bone, Colour, Figure, Joint, Shape, Skeleton, Sketch};
use crate::motion::side;
use crate::siteswap::Hand;
use glam::{FloatExt, Vec3};

impl Sketch {
    pub fn arms(&mut self, figure: Figure, skeleton: &Skeleton) {
        for hand in Hand::BOTH {
            self.upper_arm(figure, skeleton, hand);
            self.forearm(figure, skeleton, hand);
            self.hand(figure, skeleton, hand);
        }
    }

    pub fn upper_arm(&mut self, figure: Figure, skeleton: &Skeleton, hand: Hand) {
        let outfit = figure.outfit();
        let (sleeve_length, cloth) = outfit.sleeve();
        let girth = outfit.girth();
        let shoulder = outfit.shoulder(skeleton, hand);
        let elbow = skeleton[Bone::Elbow(hand)].at;
        // Seen from the front or from behind, an arm is drawn over the trunk.
        let depth = self
            .camera
            .depth(shoulder)
            .min(self.camera.depth(shoulder.midpoint(elbow)))
            - 0.035;
        let bare = ContourAtDepth {
            depth,
            ..self.capsule((shoulder, 0.052 * girth), (elbow, 0.04 * girth))
        };
        if sleeve_length < 1.0 {
            self.add(
                depth,
                Shape::round(bare.contour, outfit.skin()).without(bare.contour.joint_mask()),
            );
        }
        if sleeve_length > 0.0 {
            let end = shoulder.lerp(elbow, sleeve_length.min(1.0));
            let sleeve = self
                .capsule((shoulder, 0.057 * girth), (end, 0.049 * girth))
                .contour;
            let below = self
                .ball(end + (elbow - shoulder).normalize_or_zero() * 0.2, 0.205)
                .contour;
            let hole = if sleeve_length < 1.0 && sleeve.length > sleeve.radii.x {
                below
            } else {
                sleeve.joint_mask()
            };
            self.add(depth, Shape::round(sleeve, cloth).without(hole));
        }
    }

    pub fn forearm(&mut self, figure: Figure, skeleton: &Skeleton, hand: Hand) {
        let outfit = figure.outfit();
        let (sleeve_length, cloth) = outfit.sleeve();
        let girth = outfit.girth();
        let shoulder = skeleton[Bone::Shoulder(hand)].at;
        let elbow = skeleton[Bone::Elbow(hand)].at;
        let wrist = skeleton[Bone::Hand(hand)].place([0.0, -0.016, -0.055]);
        let bare = self.capsule((elbow, 0.04 * girth), (wrist, 0.028 * girth));
        let is_wrist_nearer = self.camera.depth(wrist) < self.camera.depth(elbow);
        let depth = if is_wrist_nearer {
            bare.depth
                .min(self.camera.depth(shoulder.midpoint(elbow)) - 0.06)
        } else {
            bare.depth
        };
        self.shadow_casters
            .push((bare.contour, elbow.midpoint(wrist)));
        let skin = Shape::round(bare.contour, outfit.skin());
        if sleeve_length < 1.0 {
            self.add(
                depth,
                if is_wrist_nearer {
                    skin.without(bare.contour.joint_mask())
                } else {
                    skin
                },
            );
            return;
        }
        let end = elbow.lerp(wrist, sleeve_length - 1.0);
        let radius = 0.049.lerp(0.036, sleeve_length - 1.0) * girth;
        let sleeve = self.capsule((elbow, 0.049 * girth), (end, radius)).contour;
        let cuff = self
            .capsule(
                (elbow.lerp(wrist, sleeve_length - 1.08), radius + 0.003),
                (end, radius + 0.003),
            )
            .contour;
        let below_cuff = self
            .capsule(
                (elbow.lerp(wrist, sleeve_length - 0.9), radius - 0.008),
                (wrist, 0.028 * girth),
            )
            .contour;
        let mut layers = [
            Shape::round(sleeve, cloth).without(sleeve.joint_mask()),
            Shape::round(cuff, cloth.times(1.3)),
            Shape {
                contour: below_cuff,
                ..skin
            },
        ];
        if !is_wrist_nearer {
            layers.reverse();
            layers[2].mask = None;
        }
        for shape in layers {
            self.add(depth, shape);
        }
    }

    pub fn hand(&mut self, figure: Figure, skeleton: &Skeleton, hand: Hand) {
        let palm = skeleton[Bone::Hand(hand)];
        let skin = figure.outfit().skin();
        let thumbwards = side(hand) as f32;
        let grasp = skeleton.grasps[hand.index()];
        // These are the angles by which a finger's two bones are raised from the palm's plane.
        let closed = if skeleton.makes_fists {
            [1.25, 2.9]
        } else {
            [0.55, 1.5]
        };
        let curl = [0.18.lerp(closed[0], grasp), 0.6.lerp(closed[1], grasp)];
        let spread = if skeleton.makes_fists {
            0.3 * (1.0 - grasp)
        } else {
            0.36 - 0.14 * grasp
        };
        let part = self.ellipsoid(palm, [0.0, -0.014, -0.004], [0.052, 0.025, 0.06]);
        self.fill(part.nearer(-0.015), skin);
        // The fingers go from the little one to the index finger.
        for (across, length) in [(-1.0, 0.8), (-0.33, 0.98), (0.33, 1.05), (1.0, 0.96)] {
            let knuckle = Vec3::new(
                0.034 * across * thumbwards,
                -0.013,
                0.042 - 0.008 * across * across,
            );
            let bones = curl.map(|angle| {
                Vec3::new(
                    spread * across * thumbwards * angle.cos(),
                    angle.sin(),
                    angle.cos(),
                )
                .normalize()
                    * length
            });
            self.finger(
                palm,
                [knuckle, bones[0] * 0.036, bones[1] * 0.028],
                0.0132,
                skin,
            );
        }
        let tip = if skeleton.makes_fists {
            Vec3::new(0.012, 0.022, 0.022)
        } else {
            Vec3::new(-0.008, 0.03, 0.012)
        };
        let bones = [
            Vec3::new(0.034, 0.008, 0.022).lerp(Vec3::new(0.024, 0.03, 0.016), grasp),
            Vec3::new(0.022, 0.014, 0.018).lerp(tip, grasp),
        ];
        let thumb = [Vec3::new(0.032, -0.008, -0.02), bones[0], bones[1]]
            .map(|bone| bone * Vec3::new(thumbwards, 1.0, 1.0));
        self.finger(palm, thumb, 0.0155, skin);
    }

    /// Draws a finger from its root along two bones. All three vectors are in the palm's space.
    fn finger(&mut self, palm: Joint, [root, first, second]: [Vec3; 3], radius: f32, skin: Colour) {
        let [root, middle, tip] =
            [root, root + first, root + first + second].map(|local| palm.place(local));
        let inner = self.capsule((root, radius), (middle, 0.96 * radius));
        let outer = self.capsule((middle, 0.96 * radius), (tip, 0.85 * radius));
        for part in [inner, outer] {
            self.add(
                part.depth,
                Shape {
                    roundness: 0.8,
                    ..Shape::round(part.contour, skin)
                },
            );
        }
    }
}
