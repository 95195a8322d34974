//! The head, with eyes that follow the throws and a mouth that shows how it went.

use super::sketch::ContourAtDepth;
use super::wardrobe::{BRASS, Face, Hair, Outfit};
use super::{Bone, Colour, Contour, Joint, Shape, Skeleton, Sketch};
use glam::{FloatExt, Quat, Vec3};

pub(super) const SKULL: Vec3 = Vec3::new(0.124, 0.134, 0.126);
const INK: u32 = 0x261619;

/// Draws on a head. Places are in the head's own space.
pub(super) struct FacePainter<'a> {
    pub sketch: &'a mut Sketch,
    pub outfit: &'a Outfit,
    pub head: Joint,
    pub skull: ContourAtDepth,
}

impl FacePainter<'_> {
    /// Where the face's surface is, seen from the front, with +z standing on it.
    fn surface(&self, x: f32, y: f32) -> Joint {
        let normal = Vec3::new(x / SKULL.x, y / SKULL.y, 0.0);
        let normal = normal.with_z((1.0 - normal.length_squared()).max(0.0).sqrt());
        self.head.child(normal * SKULL, Quat::from_rotation_arc(Vec3::Z, (normal + Vec3::Z * 0.6).normalize()))
    }

    /// From 0 to 1 as a place comes round the head's edge.
    fn seen(&self, place: Joint) -> f32 {
        (8.0 * (self.sketch.facing(place.at, place.at - self.head.at) - 0.12)).clamp(0.0, 1.0)
    }

    fn spot(&self, place: Joint, [x, y]: [f32; 2], [width, height]: [f32; 2]) -> Contour {
        self.sketch.blob(place, [x, y, 0.0], [width, height, 0.3 * width.min(height)]).form
    }

    fn mark(&mut self, place: Joint, shape: Shape) {
        self.sketch.add(self.skull.depth, Shape { colour: shape.colour.faint(self.seen(place)), ..shape });
    }

    /// A part of the head keeps close to the skull's depth, so that nothing comes between them.
    pub fn keep_close(&self, part: ContourAtDepth) -> ContourAtDepth {
        ContourAtDepth { depth: self.skull.depth + 0.4 * (part.depth - self.sketch.camera.depth(self.head.at)), ..part }
    }

    pub fn blob(&self, at: [f32; 3], roll: f32, radii: [f32; 3]) -> ContourAtDepth {
        self.keep_close(self.sketch.blob(self.head.child(at, Quat::from_rotation_z(roll)), Vec3::ZERO, radii))
    }

    pub fn lump(&mut self, at: [f32; 3], roll: f32, radii: [f32; 3], colour: Colour) -> ContourAtDepth {
        self.sketch.fill(self.blob(at, roll, radii), colour)
    }

    fn eye(&mut self, side: f32, skeleton: &Skeleton) {
        let (place, ink, expression) = (self.surface(side * 0.047, 0.004), Colour::hex(INK), skeleton.expression);
        let (joy, dismay) = (expression.joy as f32, expression.dismay as f32);
        let open = (1.0 - expression.blink as f32) * (1.0 + 0.15 * dismay);
        if joy > 0.5 || open < 0.3 {
            let lid = if joy > 0.5 { -0.009 } else { 0.007 };
            self.mark(
                place,
                Shape::flat(self.spot(place, [0.0, 0.0], [0.021, 0.016]), ink).without(self.spot(
                    place,
                    [0.0, lid],
                    [0.023, 0.017],
                )),
            );
        } else {
            let white = self.spot(place, [0.0, 0.0], [0.0205, 0.0225 * open]);
            let [x, y] = [0.011 * skeleton.glance.x - side * 0.0015, 0.001 + 0.01 * skeleton.glance.y];
            let lash = if self.outfit.face == Face::Lashes { [side * 0.0035, 0.005] } else { [0.0, 0.003] };
            self.mark(place, Shape::flat(self.spot(place, lash, [0.022, 0.0225 * open]), ink));
            self.mark(place, Shape::flat(white, Colour::hex(0xf7f4f0)));
            self.mark(
                place,
                Shape::flat(self.spot(place, [x, y], [0.0155, 0.0178]), Colour::hex(0x3a2420)).within(white),
            );
            self.mark(
                place,
                Shape::flat(self.spot(place, [x - 0.005, y + 0.005], [0.0045; 2]), Colour::hex(0xffffff)).within(white),
            );
        }
        let raised = 0.05 + 0.006 * skeleton.glance.y + 0.006 * (joy + dismay);
        let brow =
            self.surface(side * 0.05, raised).child(Vec3::ZERO, Quat::from_rotation_z(-side * (0.12 + 0.35 * dismay)));
        let colour = self.outfit.hair_colour().times(0.55);
        self.mark(
            brow,
            Shape::flat(self.spot(brow, [0.0, -0.004], [0.024, 0.0115]), colour).without(self.spot(
                brow,
                [0.0, -0.012],
                [0.03, 0.012],
            )),
        );
    }

    fn mouth(&mut self, skeleton: &Skeleton) {
        let (joy, dismay) = (skeleton.expression.joy as f32, skeleton.expression.dismay as f32);
        let (place, inside) = (self.surface(0.0, -0.062), Colour::hex(0x5a1c24));
        let outline = self.spot(
            place,
            [0.0, 0.008 - 0.014 * dismay],
            [(0.038 + 0.008 * joy).lerp(0.017, dismay), (0.025 + 0.018 * joy).lerp(0.02, dismay)],
        );
        let lip = |lower: f32| self.spot(place, [0.0, 0.045 + 0.008 * joy + 0.03 * dismay - lower], [0.07, 0.047]);
        let (upper_lip, below_teeth) = (lip(0.0), lip(0.0075 + 0.003 * joy));
        self.mark(place, Shape::flat(outline, inside).without(upper_lip));
        let teeth = Contour { radii: outline.radii * 0.9, ..outline };
        self.mark(place, Shape::flat(teeth, Colour::hex(0xfaf6f0).faint(1.0 - 3.0 * dismay)).without(upper_lip));
        self.mark(place, Shape::flat(outline, inside).without(below_teeth));
        self.mark(
            place,
            Shape::flat(self.spot(place, [0.0, -0.034], [0.024, 0.017]), Colour::hex(0xe0666c).faint(joy))
                .within(outline),
        );
    }

    fn features(&mut self, skeleton: &Skeleton) {
        let (skin, hair, face) = (self.outfit.skin(), self.outfit.hair_colour(), self.outfit.face);
        let (rosy, scale) =
            (Colour { light: skin.light * Vec3::new(1.02, 0.55, 0.58), ..skin }, self.sketch.scale(self.head.at));
        if face == Face::Beard {
            let (jaw, cheeks) = (
                self.blob([0.0, -0.035, 0.012], 0.0, [0.122, 0.128, 0.12]),
                self.blob([0.0, 0.05, 0.05], 0.0, [0.125, 0.092, 0.11]),
            );
            self.sketch.add(
                self.skull.depth,
                Shape::round(jaw.form, hair.faint(self.seen(self.surface(0.0, 0.0)) + 0.2)).without(cheeks.form),
            );
            let lips = self.surface(0.0, -0.062);
            self.mark(lips, Shape::flat(self.spot(lips, [0.0, -0.003], [0.046, 0.022]), skin.times(0.9)));
        }
        for side in [-1.0, 1.0] {
            let cheek = self.surface(side * 0.076, -0.036);
            let blush = self.spot(cheek, [0.0, 0.0], [0.024, 0.018]).blurred(0.035 * scale);
            self.mark(cheek, Shape::flat(blush, rosy.faint(0.55)).within(self.skull.form));
            for at in [[-0.014, 0.004], [0.0, -0.004], [0.012, 0.006]].into_iter().filter(|_| face == Face::Freckles) {
                self.mark(cheek, Shape::flat(self.spot(cheek, at, [0.003; 2]), hair));
            }
            self.eye(side, skeleton);
            if self.outfit.hair != Hair::Headscarf {
                self.lump([side * 0.123, -0.012, -0.012], -side * 0.2, [0.02, 0.03, 0.018], skin.mixed(rosy, 0.3));
            }
            if face == Face::Glasses {
                let lens = self.surface(side * 0.048, 0.003).child([0.0, 0.0, 0.012], Quat::IDENTITY);
                let frame = if self.outfit.hair == Hair::Curls { Colour::hex(BRASS) } else { Colour::hex(INK) };
                let rim = Shape::flat(self.spot(lens, [0.0, 0.0], [0.043, 0.037]), frame.faint(self.seen(lens)));
                self.sketch.add(self.skull.depth - 0.05, rim.without(self.spot(lens, [0.0, 0.0], [0.037, 0.031])));
            }
            if face == Face::Moustache {
                self.lump([side * 0.026, -0.047, 0.118], -side * 0.25, [0.032, 0.013, 0.012], hair);
                self.lump([side * 0.058, -0.046, 0.104], side * 0.8, [0.016, 0.006, 0.006], hair);
            }
        }
        self.mouth(skeleton);
        let nose = self.blob([0.0, -0.024, 0.124], 0.0, [0.018, 0.015, 0.017]);
        self.sketch.add(nose.depth, Shape { roundness: 0.85, ..Shape::round(nose.form, skin.mixed(rosy, 0.3)) });
    }
}

impl Sketch {
    pub(super) fn head(&mut self, outfit: &Outfit, skeleton: &Skeleton) {
        let head = skeleton[Bone::Head];
        let mut skull = self.blob(head, Vec3::ZERO, SKULL);
        // The chin lies over the collar, even from below.
        skull.depth =
            skull.depth.min(self.camera.depth(skeleton[Bone::Chest].at.midpoint(skeleton[Bone::Hips].at))) - 0.025;
        self.add(skull.depth, Shape { roundness: 0.85, ..Shape::round(skull.form, outfit.skin()).glossy(0.03) });
        let mut portraitist = FacePainter { sketch: self, outfit, head, skull };
        portraitist.features(skeleton);
        portraitist.hair();
        self.screens.push((skull, head.at + (self.camera.eye - head.at).normalize_or_zero() * 0.1));
    }
}
