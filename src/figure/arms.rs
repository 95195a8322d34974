//! Arms, and hands whose fingers close.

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
        let ((reach, cloth), girth) = (outfit.sleeve(), outfit.girth());
        let (shoulder, elbow) = (outfit.shoulder(skeleton, hand), skeleton[Bone::Elbow(hand)].at);
        // From the front and from behind, an arm lies over the trunk.
        let depth = self.camera.depth(shoulder).min(self.camera.depth(shoulder.midpoint(elbow))) - 0.035;
        let bare = ContourAtDepth { depth, ..self.rod((shoulder, 0.052 * girth), (elbow, 0.04 * girth)) };
        if reach < 1.0 {
            self.add(depth, Shape::round(bare.form, outfit.skin()).without(bare.form.joint()));
        }
        if reach > 0.0 {
            let end = shoulder.lerp(elbow, reach.min(1.0));
            let sleeve = self.rod((shoulder, 0.057 * girth), (end, 0.049 * girth)).form;
            let below = self.ball(end + (elbow - shoulder).normalize_or_zero() * 0.2, 0.205).form;
            let hole = if reach < 1.0 && sleeve.length > sleeve.radii.x { below } else { sleeve.joint() };
            self.add(depth, Shape::round(sleeve, cloth).without(hole));
        }
    }

    pub fn forearm(&mut self, figure: Figure, skeleton: &Skeleton, hand: Hand) {
        let outfit = figure.outfit();
        let ((reach, cloth), girth) = (outfit.sleeve(), outfit.girth());
        let (shoulder, elbow) = (skeleton[Bone::Shoulder(hand)].at, skeleton[Bone::Elbow(hand)].at);
        let wrist = skeleton[Bone::Hand(hand)].place([0.0, -0.016, -0.055]);
        let bare = self.rod((elbow, 0.04 * girth), (wrist, 0.028 * girth));
        let comes_nearer = self.camera.depth(wrist) < self.camera.depth(elbow);
        let depth =
            if comes_nearer { bare.depth.min(self.camera.depth(shoulder.midpoint(elbow)) - 0.06) } else { bare.depth };
        self.casters.push((bare.form, elbow.midpoint(wrist)));
        let skin = Shape::round(bare.form, outfit.skin());
        if reach < 1.0 {
            return self.add(depth, if comes_nearer { skin.without(bare.form.joint()) } else { skin });
        }
        let (end, radius) = (elbow.lerp(wrist, reach - 1.0), 0.049.lerp(0.036, reach - 1.0) * girth);
        let sleeve = self.rod((elbow, 0.049 * girth), (end, radius)).form;
        let cuff = self.rod((elbow.lerp(wrist, reach - 1.08), radius + 0.003), (end, radius + 0.003)).form;
        let showing = self.rod((elbow.lerp(wrist, reach - 0.9), radius - 0.008), (wrist, 0.028 * girth)).form;
        let mut layers = [
            Shape::round(sleeve, cloth).without(sleeve.joint()),
            Shape::round(cuff, cloth.times(1.3)),
            Shape { form: showing, ..skin },
        ];
        if !comes_nearer {
            layers.reverse();
            layers[2].mask = None;
        }
        layers.into_iter().for_each(|shape| self.add(depth, shape));
    }

    pub fn hand(&mut self, figure: Figure, skeleton: &Skeleton, hand: Hand) {
        let (palm, skin, thumbwards) = (skeleton[Bone::Hand(hand)], figure.outfit().skin(), side(hand) as f32);
        let grasp = skeleton.grasps[hand.index()];
        // How far each of a finger's two bones is raised from the palm's plane.
        let closed = if skeleton.makes_fists { [1.25, 2.9] } else { [0.55, 1.5] };
        let curl = [0.18.lerp(closed[0], grasp), 0.6.lerp(closed[1], grasp)];
        let spread = if skeleton.makes_fists { 0.3 * (1.0 - grasp) } else { 0.36 - 0.14 * grasp };
        let part = self.blob(palm, [0.0, -0.014, -0.004], [0.052, 0.025, 0.06]);
        self.fill(part.nearer(-0.015), skin);
        for (place, length) in [(-1.0, 0.8), (-0.33, 0.98), (0.33, 1.05), (1.0, 0.96)] {
            let knuckle = Vec3::new(0.034 * place * thumbwards, -0.013, 0.042 - 0.008 * place * place);
            let bones = curl.map(|angle| {
                Vec3::new(spread * place * thumbwards * angle.cos(), angle.sin(), angle.cos()).normalize() * length
            });
            self.finger(palm, [knuckle, bones[0] * 0.036, bones[1] * 0.028], 0.0132, skin);
        }
        let tip = if skeleton.makes_fists { Vec3::new(0.012, 0.022, 0.022) } else { Vec3::new(-0.008, 0.03, 0.012) };
        let bones = [
            Vec3::new(0.034, 0.008, 0.022).lerp(Vec3::new(0.024, 0.03, 0.016), grasp),
            Vec3::new(0.022, 0.014, 0.018).lerp(tip, grasp),
        ];
        let thumb =
            [Vec3::new(0.032, -0.008, -0.02), bones[0], bones[1]].map(|bone| bone * Vec3::new(thumbwards, 1.0, 1.0));
        self.finger(palm, thumb, 0.0155, skin);
    }

    /// From its root along two bones, in the palm's space.
    fn finger(&mut self, palm: Joint, [root, first, second]: [Vec3; 3], radius: f32, skin: Colour) {
        let [root, middle, tip] = [root, root + first, root + first + second].map(|own| palm.place(own));
        let (near, far) = (
            self.rod((root, radius), (middle, 0.96 * radius)),
            self.rod((middle, 0.96 * radius), (tip, 0.85 * radius)),
        );
        self.add(near.depth, Shape { roundness: 0.8, ..Shape::round(near.form, skin) });
        self.add(far.depth, Shape { roundness: 0.8, ..Shape::round(far.form, skin) });
    }
}
