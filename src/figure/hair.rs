//! Draws hair and hats.

use super::face::{FacePainter, SKULL};
use super::outfit::{CHARCOAL, Hair, SCARLET};
use super::sketch::ContourAtDepth;
use super::{Colour, Contour, Shape};
use glam::{Quat, Vec3};
use std::f32::consts::{PI, TAU};

impl FacePainter<'_> {
    /// Returns the scale of the hole that is left for the face. The hole shrinks as the head turns
    /// away, so that the face slides off the head's edge.
    fn face_opening(&self) -> f32 {
        let facing = self
            .sketch
            .facing(self.head.at, self.head.rotation * Vec3::Z);
        (1.0 + 1.2 * facing).clamp(0.01, 1.0)
    }

    /// Covers the skull with a layer of this thickness, and leaves the face free up to `hairline`.
    fn cover(&mut self, thickness: f32, hairline: f32, width: f32, colour: Colour) {
        let all = self
            .sketch
            .ellipsoid(self.head, [0.0, 0.012, -0.008], SKULL + thickness)
            .contour;
        let face = self
            .sketch
            .ellipsoid(
                self.head,
                [0.0, hairline - 0.16, 0.075],
                [width, 0.16, 0.105],
            )
            .contour;
        let face = Contour {
            radii: face.radii * self.face_opening(),
            ..face
        };
        self.sketch.add(
            self.skull.depth,
            Shape::round(all, colour).without(face).glossy(0.04),
        );
    }

    fn strand(
        &mut self,
        (from, radius): ([f32; 3], f32),
        (to, end_radius): ([f32; 3], f32),
        colour: Colour,
    ) {
        let part = self.near_skull_depth(self.sketch.capsule(
            (self.head.place(from), radius),
            (self.head.place(to), end_radius),
        ));
        self.sketch.fill(part, colour);
    }

    /// Draws curls of this radius round the face. They lie on an arc that is `reach` from its
    /// centre at y and z, and spans the angle `sweep`.
    fn curls(&mut self, count: usize, [reach, radius]: [f32; 2], [y, z]: [f32; 2], sweep: f32) {
        for curl in 0..count {
            let (x, up) = (sweep * (curl as f32 / (count - 1) as f32 - 0.5)).sin_cos();
            let colour = self
                .outfit
                .hair_colour()
                .times(1.0 + 0.2 * (curl % 2) as f32);
            self.fill_ellipsoid(
                [x * reach, y + up * reach, z + 0.004 * (curl % 2) as f32],
                0.0,
                [radius; 3],
                colour,
            );
        }
    }

    /// Draws a hat with a brim of radius `brim`. Its crown is `height` high, and the top of that is
    /// rounded by `dome`.
    fn hat(&mut self, brim: f32, [height, dome]: [f32; 2], felt: Colour, ribbon: Colour) {
        let seat = self.head.child(
            [0.0, 0.092, -0.018],
            Quat::from_rotation_x(-0.22) * Quat::from_rotation_z(-0.07),
        );
        let rim = self
            .sketch
            .ellipsoid(seat, Vec3::ZERO, [brim, 0.02, brim])
            .contour;
        let crown = self
            .sketch
            .column(
                seat,
                [seat.place([0.0, height, 0.0]), seat.at],
                [0.112, dome, 0.112],
                1.0,
            )
            .contour;
        let opening = self
            .sketch
            .ellipsoid(seat, [0.0, -0.1, 0.03], [0.128, 0.108, 0.115])
            .contour;
        let below = self
            .sketch
            .ellipsoid(seat, [0.0, -0.15, 0.0], [0.6, 0.15, 0.001])
            .contour;
        let band = self
            .sketch
            .ellipsoid(seat, [0.0, 0.035, 0.03], [0.2, 0.024, 0.001])
            .contour;
        let depth = self.skull.depth - 0.052;
        self.sketch
            .add(depth, Shape::round(crown, felt).without(below).glossy(0.05));
        self.sketch.fill_patch(
            ContourAtDepth {
                contour: crown,
                depth,
            },
            band,
            ribbon,
        );
        let is_seen_from_below = self.sketch.facing(seat.at, seat.rotation * Vec3::Y) < 0.0;
        let hole = if is_seen_from_below {
            opening
        } else {
            self.sketch
                .ellipsoid(seat, [0.0, 0.09, 0.0], [0.125, 0.09, 0.112])
                .contour
        };
        let brim = Shape {
            roundness: 0.6,
            ..Shape::round(rim, felt.times(0.7))
        };
        self.sketch.add(depth, brim.without(hole));
    }

    pub(super) fn hair(&mut self) {
        let hair = self.outfit.hair_colour();
        let accent = self.outfit.accent();
        let cloth = self.outfit.cloth();
        match self.outfit.hair {
            Hair::Bowler => {
                self.cover(0.005, 0.085, 0.128, hair);
                self.hat(
                    0.168,
                    [0.03, 0.1],
                    Colour::hex(0x4a3f45),
                    Colour::hex(SCARLET),
                );
            }
            Hair::TopHat => {
                self.cover(0.006, 0.1, 0.126, hair);
                self.hat(
                    0.175,
                    [0.16, 0.02],
                    Colour::hex(CHARCOAL).times(1.5),
                    accent,
                );
            }
            Hair::Ponytail => {
                self.cover(0.011, 0.092, 0.124, hair);
                self.fill_ellipsoid([-0.04, 0.094, 0.075], 0.42, [0.082, 0.036, 0.04], hair);
                self.fill_ellipsoid([0.06, 0.135, -0.06], 0.0, [0.03; 3], accent);
                self.strand(
                    ([0.1, 0.155, -0.08], 0.046),
                    ([0.16, 0.085, -0.09], 0.052),
                    hair,
                );
                self.strand(
                    ([0.16, 0.085, -0.088], 0.052),
                    ([0.172, -0.09, -0.088], 0.014),
                    hair,
                );
            }
            Hair::Afro => {
                self.curls(11, [0.142, 0.056], [0.042, -0.06], 1.3 * PI);
                self.fill_ellipsoid([0.0, 0.045, -0.045], 0.0, [0.17, 0.165, 0.14], hair);
                self.cover(0.012, 0.104, 0.125, hair);
                self.cover(0.004, 0.09, 0.135, accent.times(0.8));
                self.cover(0.016, 0.115, 0.15, hair);
            }
            Hair::Cap => {
                self.cover(0.005, 0.08, 0.128, hair);
                let crown = self.ellipsoid([0.0, 0.03, 0.0], 0.0, [0.134, 0.128, 0.136]);
                let below = self.ellipsoid([0.0, -0.1, 0.04], 0.0, [0.24, 0.168, 0.24]);
                self.sketch.add(
                    self.skull.depth,
                    Shape::round(crown.contour, cloth.times(1.3)).without(below.contour),
                );
                self.fill_ellipsoid(
                    [0.035, 0.078, 0.115],
                    0.1,
                    [0.108, 0.016, 0.075],
                    accent.times(0.85),
                );
                self.fill_ellipsoid([0.0, 0.16, 0.0], 0.0, [0.014, 0.009, 0.014], accent);
            }
            Hair::Buns => {
                self.cover(0.01, 0.09, 0.124, hair);
                for side in [-1.0, 1.0] {
                    self.fill_ellipsoid(
                        [side * 0.05, 0.096, 0.07],
                        -side * 0.5,
                        [0.07, 0.032, 0.04],
                        hair,
                    );
                    self.fill_ellipsoid(
                        [side * 0.096, 0.118, -0.02],
                        -side * 0.7,
                        [0.04, 0.018, 0.04],
                        accent,
                    );
                    self.fill_ellipsoid(
                        [side * 0.12, 0.146, -0.03],
                        0.0,
                        [0.052; 3],
                        hair.times(1.3),
                    );
                }
            }
            Hair::Bald => {
                let shine = self
                    .ellipsoid([-0.045, 0.095, 0.05], 0.6, [0.03, 0.012, 0.012])
                    .contour;
                self.sketch.fill_patch(
                    self.skull,
                    shine.blurred(2.0 * shine.radii.x),
                    Colour::hex(0xffe9d6).faded(0.2),
                );
            }
            Hair::Mohawk => {
                self.cover(
                    0.001,
                    0.1,
                    0.13,
                    self.outfit.skin().mixed(Colour::hex(CHARCOAL), 0.6),
                );
                for spike in 0..7 {
                    let (up, ahead) = (TAU * (0.13 + 0.058 * spike as f32)).sin_cos();
                    let lean = 0.03 * (spike % 3) as f32 - 0.03;
                    self.strand(
                        ([0.0, 0.13 * up, 0.12 * ahead], 0.032),
                        ([lean, 0.245 * up, 0.19 * ahead], 0.008),
                        hair,
                    );
                }
            }
            Hair::Bob => {
                self.fill_ellipsoid([0.0, -0.01, -0.04], 0.0, [0.15, 0.14, 0.12], hair);
                self.cover(0.016, 0.072, 0.118, hair);
                for side in [-1.0, 1.0] {
                    self.strand(
                        ([side * 0.118, 0.04, 0.02], 0.026),
                        ([side * 0.124, -0.085, 0.02], 0.032),
                        hair,
                    );
                }
            }
            Hair::Headscarf => {
                let scarf = accent.times(0.8);
                let all = self.ellipsoid([0.0, -0.004, -0.01], 0.0, [0.146, 0.164, 0.15]);
                let face = self
                    .sketch
                    .ellipsoid(self.head, [0.0, -0.012, 0.06], [0.108, 0.112, 0.09])
                    .contour;
                let inner_hole = Contour {
                    radii: face.radii * self.face_opening(),
                    ..face
                };
                let outer_hole = Contour {
                    radii: inner_hole.radii * 1.1,
                    ..face
                };
                self.sketch.add(
                    self.skull.depth,
                    Shape::round(all.contour, cloth).without(inner_hole),
                );
                self.sketch.add(
                    self.skull.depth,
                    Shape::round(all.contour, scarf).without(outer_hole),
                );
            }
            Hair::Braids => {
                self.cover(0.011, 0.098, 0.122, hair);
                for side in [-1.0, 1.0] {
                    self.fill_ellipsoid(
                        [side * 0.06, 0.088, 0.066],
                        -side * 0.65,
                        [0.072, 0.03, 0.04],
                        hair,
                    );
                    for link in (0..5).map(|link| link as f32) {
                        let twist = side * if link % 2.0 == 0.0 { 0.5 } else { -0.3 };
                        self.fill_ellipsoid(
                            [
                                side * (0.122 + 0.004 * link),
                                -0.05 - 0.042 * link,
                                0.02 + 0.018 * link,
                            ],
                            twist,
                            [0.028 - 0.002 * link, 0.032, 0.026],
                            hair,
                        );
                    }
                    self.fill_ellipsoid(
                        [side * 0.14, -0.248, 0.12],
                        0.0,
                        [0.022, 0.011, 0.02],
                        accent,
                    );
                }
            }
            Hair::Curls => {
                self.cover(0.008, 0.1, 0.126, hair);
                self.curls(9, [0.128, 0.04], [0.014, -0.03], 1.05 * PI);
                self.curls(6, [0.1, 0.033], [0.022, 0.06], 0.62 * PI);
            }
        }
    }
}
