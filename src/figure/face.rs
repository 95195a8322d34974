//! Draws the head, with eyes that follow the throws and a mouth that shows how it went.

use super::outfit::{BRASS, Face, Hair, Outfit};
use super::sketch::ContourAtDepth;
use super::{Bone, Colour, Contour, Joint, Shape, Skeleton, Sketch};
use glam::{FloatExt, Quat, Vec3};

/// The radii of the head's ellipsoid, in metres.
pub(super) const SKULL: Vec3 = Vec3::new(0.124, 0.134, 0.126);
const INK: u32 = 0x261619;
/// With more joy than this, the eyes close in a smile.
const SMILING_JOY: f32 = 0.5;
/// An eye that is less open than this is drawn shut.
const MIN_EYE_OPENING: f32 = 0.3;

/// Draws on a head. Positions are in the head's local space.
pub(super) struct FacePainter<'a> {
    pub sketch: &'a mut Sketch,
    pub outfit: &'a Outfit,
    pub head: Joint,
    pub skull: ContourAtDepth,
}

impl FacePainter<'_> {
    /// Returns the point of the face that is at x and y when seen from the front. Its +z points out
    /// of the surface.
    fn surface(&self, x: f32, y: f32) -> Joint {
        let normal = Vec3::new(x / SKULL.x, y / SKULL.y, 0.0);
        let normal = normal.with_z((1.0 - normal.length_squared()).max(0.0).sqrt());
        self.head.child(
            normal * SKULL,
            Quat::from_rotation_arc(Vec3::Z, (normal + Vec3::Z * 0.6).normalize()),
        )
    }

    /// The visibility goes from 0 to 1 as a point comes round the head's edge into view.
    fn visibility(&self, place: Joint) -> f32 {
        (8.0 * (self.sketch.facing(place.at, place.at - self.head.at) - 0.12)).clamp(0.0, 1.0)
    }

    /// Returns an ellipse that lies on the face, at an offset from `place`.
    fn ellipse(&self, place: Joint, [x, y]: [f32; 2], [width, height]: [f32; 2]) -> Contour {
        self.sketch
            .ellipsoid(place, [x, y, 0.0], [width, height, 0.3 * width.min(height)])
            .contour
    }

    /// Paints a shape on the skull. It fades out as `place` turns away.
    fn paint(&mut self, place: Joint, shape: Shape) {
        self.sketch.add(
            self.skull.depth,
            Shape {
                colour: shape.colour.faded(self.visibility(place)),
                ..shape
            },
        );
    }

    /// Moves a part's depth close to the skull's, so that nothing is drawn between the two.
    pub fn near_skull_depth(&self, part: ContourAtDepth) -> ContourAtDepth {
        ContourAtDepth {
            depth: self.skull.depth + 0.4 * (part.depth - self.sketch.camera.depth(self.head.at)),
            ..part
        }
    }

    /// Projects an ellipsoid that belongs to the head. `roll` turns it round the z axis.
    pub fn ellipsoid(&self, at: [f32; 3], roll: f32, radii: [f32; 3]) -> ContourAtDepth {
        self.near_skull_depth(self.sketch.ellipsoid(
            self.head.child(at, Quat::from_rotation_z(roll)),
            Vec3::ZERO,
            radii,
        ))
    }

    pub fn fill_ellipsoid(
        &mut self,
        at: [f32; 3],
        roll: f32,
        radii: [f32; 3],
        colour: Colour,
    ) -> ContourAtDepth {
        self.sketch.fill(self.ellipsoid(at, roll, radii), colour)
    }

    fn eye(&mut self, side: f32, skeleton: &Skeleton) {
        let place = self.surface(side * 0.047, 0.004);
        let ink = Colour::hex(INK);
        let joy = skeleton.expression.joy as f32;
        let dismay = skeleton.expression.dismay as f32;
        let open = (1.0 - skeleton.expression.blink as f32) * (1.0 + 0.15 * dismay);
        let is_smiling = joy > SMILING_JOY;
        if is_smiling || open < MIN_EYE_OPENING {
            // A shut eye is a crescent. It arches upwards in a smile, and downwards in a blink.
            let eye = self.ellipse(place, [0.0, 0.0], [0.021, 0.016]);
            let lid = self.ellipse(
                place,
                [0.0, if is_smiling { -0.009 } else { 0.007 }],
                [0.023, 0.017],
            );
            self.paint(place, Shape::flat(eye, ink).without(lid));
        } else {
            let white = self.ellipse(place, [0.0, 0.0], [0.0205, 0.0225 * open]);
            let [x, y] = [
                0.011 * skeleton.glance.x - side * 0.0015,
                0.001 + 0.01 * skeleton.glance.y,
            ];
            let lash = if self.outfit.face == Face::Lashes {
                [side * 0.0035, 0.005]
            } else {
                [0.0, 0.003]
            };
            self.paint(
                place,
                Shape::flat(self.ellipse(place, lash, [0.022, 0.0225 * open]), ink),
            );
            self.paint(place, Shape::flat(white, Colour::hex(0xf7f4f0)));
            let iris = self.ellipse(place, [x, y], [0.0155, 0.0178]);
            self.paint(
                place,
                Shape::flat(iris, Colour::hex(0x3a2420)).within(white),
            );
            let highlight = self.ellipse(place, [x - 0.005, y + 0.005], [0.0045; 2]);
            self.paint(
                place,
                Shape::flat(highlight, Colour::hex(0xffffff)).within(white),
            );
        }
        let raised = 0.05 + 0.006 * skeleton.glance.y + 0.006 * (joy + dismay);
        let brow = self.surface(side * 0.05, raised).child(
            Vec3::ZERO,
            Quat::from_rotation_z(-side * (0.12 + 0.35 * dismay)),
        );
        let colour = self.outfit.hair_colour().times(0.55);
        let arch = self.ellipse(brow, [0.0, -0.004], [0.024, 0.0115]);
        let below_arch = self.ellipse(brow, [0.0, -0.012], [0.03, 0.012]);
        self.paint(brow, Shape::flat(arch, colour).without(below_arch));
    }

    fn mouth(&mut self, skeleton: &Skeleton) {
        let joy = skeleton.expression.joy as f32;
        let dismay = skeleton.expression.dismay as f32;
        let place = self.surface(0.0, -0.062);
        let inside = Colour::hex(0x5a1c24);
        let outline = self.ellipse(
            place,
            [0.0, 0.008 - 0.014 * dismay],
            [
                (0.038 + 0.008 * joy).lerp(0.017, dismay),
                (0.025 + 0.018 * joy).lerp(0.02, dismay),
            ],
        );
        let lip = |lower: f32| {
            self.ellipse(
                place,
                [0.0, 0.045 + 0.008 * joy + 0.03 * dismay - lower],
                [0.07, 0.047],
            )
        };
        let upper_lip = lip(0.0);
        let below_teeth = lip(0.0075 + 0.003 * joy);
        self.paint(place, Shape::flat(outline, inside).without(upper_lip));
        let teeth = Contour {
            radii: outline.radii * 0.9,
            ..outline
        };
        self.paint(
            place,
            Shape::flat(teeth, Colour::hex(0xfaf6f0).faded(1.0 - 3.0 * dismay)).without(upper_lip),
        );
        self.paint(place, Shape::flat(outline, inside).without(below_teeth));
        let tongue = self.ellipse(place, [0.0, -0.034], [0.024, 0.017]);
        self.paint(
            place,
            Shape::flat(tongue, Colour::hex(0xe0666c).faded(joy)).within(outline),
        );
    }

    fn features(&mut self, skeleton: &Skeleton) {
        let skin = self.outfit.skin();
        let hair = self.outfit.hair_colour();
        let face = self.outfit.face;
        let rosy = Colour {
            light: skin.light * Vec3::new(1.02, 0.55, 0.58),
            ..skin
        };
        let scale = self.sketch.scale(self.head.at);
        if face == Face::Beard {
            let jaw = self.ellipsoid([0.0, -0.035, 0.012], 0.0, [0.122, 0.128, 0.12]);
            let cheeks = self.ellipsoid([0.0, 0.05, 0.05], 0.0, [0.125, 0.092, 0.11]);
            let colour = hair.faded(self.visibility(self.surface(0.0, 0.0)) + 0.2);
            self.sketch.add(
                self.skull.depth,
                Shape::round(jaw.contour, colour).without(cheeks.contour),
            );
            let lips = self.surface(0.0, -0.062);
            self.paint(
                lips,
                Shape::flat(
                    self.ellipse(lips, [0.0, -0.003], [0.046, 0.022]),
                    skin.times(0.9),
                ),
            );
        }
        for side in [-1.0, 1.0] {
            let cheek = self.surface(side * 0.076, -0.036);
            let blush = self
                .ellipse(cheek, [0.0, 0.0], [0.024, 0.018])
                .blurred(0.035 * scale);
            self.paint(
                cheek,
                Shape::flat(blush, rosy.faded(0.55)).within(self.skull.contour),
            );
            if face == Face::Freckles {
                for at in [[-0.014, 0.004], [0.0, -0.004], [0.012, 0.006]] {
                    self.paint(
                        cheek,
                        Shape::flat(self.ellipse(cheek, at, [0.003; 2]), hair),
                    );
                }
            }
            self.eye(side, skeleton);
            let shows_ears = self.outfit.hair != Hair::Headscarf;
            if shows_ears {
                self.fill_ellipsoid(
                    [side * 0.123, -0.012, -0.012],
                    -side * 0.2,
                    [0.02, 0.03, 0.018],
                    skin.mixed(rosy, 0.3),
                );
            }
            if face == Face::Glasses {
                let lens = self
                    .surface(side * 0.048, 0.003)
                    .child([0.0, 0.0, 0.012], Quat::IDENTITY);
                let frame = if self.outfit.hair == Hair::Curls {
                    Colour::hex(BRASS)
                } else {
                    Colour::hex(INK)
                };
                let rim = Shape::flat(
                    self.ellipse(lens, [0.0, 0.0], [0.043, 0.037]),
                    frame.faded(self.visibility(lens)),
                );
                self.sketch.add(
                    self.skull.depth - 0.05,
                    rim.without(self.ellipse(lens, [0.0, 0.0], [0.037, 0.031])),
                );
            }
            if face == Face::Moustache {
                self.fill_ellipsoid(
                    [side * 0.026, -0.047, 0.118],
                    -side * 0.25,
                    [0.032, 0.013, 0.012],
                    hair,
                );
                self.fill_ellipsoid(
                    [side * 0.058, -0.046, 0.104],
                    side * 0.8,
                    [0.016, 0.006, 0.006],
                    hair,
                );
            }
        }
        self.mouth(skeleton);
        let nose = self.ellipsoid([0.0, -0.024, 0.124], 0.0, [0.018, 0.015, 0.017]);
        self.sketch.add(
            nose.depth,
            Shape {
                roundness: 0.85,
                ..Shape::round(nose.contour, skin.mixed(rosy, 0.3))
            },
        );
    }
}

impl Sketch {
    pub(super) fn head(&mut self, outfit: &Outfit, skeleton: &Skeleton) {
        let head = skeleton[Bone::Head];
        let mut skull = self.ellipsoid(head, Vec3::ZERO, SKULL);
        // The chin is drawn over the collar, even when it is seen from below.
        skull.depth = skull.depth.min(
            self.camera
                .depth(skeleton[Bone::Chest].at.midpoint(skeleton[Bone::Hips].at)),
        ) - 0.025;
        self.add(
            skull.depth,
            Shape {
                roundness: 0.85,
                ..Shape::round(skull.contour, outfit.skin()).glossy(0.03)
            },
        );
        let mut painter = FacePainter {
            sketch: self,
            outfit,
            head,
            skull,
        };
        painter.features(skeleton);
        painter.hair();
        self.shadow_receivers.push((
            skull,
            head.at + (self.camera.eye - head.at).normalize_or_zero() * 0.1,
        ));
    }
}
