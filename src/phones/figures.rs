//! The figures for the phones' page: each as one picture of its parts, which the page puts together.

use crate::evening::Guest;
use crate::figure::{Bone, Figure, Joint, PinholeCamera, Raster, Skeleton, Sketch};
use crate::rummy::game::Table;
use crate::siteswap::Hand;
use crate::store::PlayerFigures;
use glam::{UVec2, Vec2, Vec3};
use std::sync::OnceLock;

/// These follow `assets/phone/figure.js`. The body has the left half, and each other part a square on the right.
const PIXELS_PER_METRE: f32 = 400.0;
const CELL: u32 = 160;

/// A guest's own figure, and all that they may pick.
pub fn choice(cast: &PlayerFigures, guest: &Guest, table: Option<&Table>) -> (Option<Figure>, Vec<Figure>) {
    let seat = table.and_then(|table| Some((table, guest.seat(table)?)));
    let own = seat.map(|(table, seat)| cast.seat(table, seat)).or_else(|| cast.of(&guest.player().identity()));
    let taken = seat.map(|(table, _)| cast.table(table)).unwrap_or_default();
    (own, Figure::all().filter(|figure| Some(*figure) == own || !taken.contains(figure)).collect())
}

pub fn colour(figure: Figure) -> String {
    format!("#{:06x}", figure.colour())
}

/// As a PNG, made once.
pub fn sheet(figure: Figure) -> Option<&'static [u8]> {
    static SHEETS: [OnceLock<Option<Vec<u8>>>; Figure::COUNT] = [const { OnceLock::new() }; Figure::COUNT];
    SHEETS[figure.number() - 1].get_or_init(|| paint(figure).png().ok()).as_deref()
}

fn paint(figure: Figure) -> Raster {
    let mut raster = Raster::new(UVec2::new(3, 5) * CELL);
    let mut part = |corner: UVec2, size: UVec2, (anchor, at): (Vec3, Vec2), draw: &dyn Fn(&mut Sketch)| {
        let mut sketch =
            Sketch::new(PinholeCamera::facing(anchor, (corner * CELL).as_vec2() + at, PIXELS_PER_METRE), false);
        draw(&mut sketch);
        raster.paint(&sketch.finish(), [corner * CELL, (corner + size) * CELL]);
    };
    let (rest, hand) = (Skeleton::at_rest(), Hand::Left);
    part(UVec2::ZERO, UVec2::new(2, 5), (Vec3::Y * 1.5, Vec2::new(160.0, 196.0)), &|sketch| sketch.body(figure, &rest));
    // An arm that hangs straight down. It comes a little nearer, so that its sleeve lies over it.
    let mut hanging = rest;
    let shoulder = rest[Bone::Shoulder(hand)].at;
    let (top, elbow) = (figure.shoulder(&rest, hand), shoulder - Vec3::Y * 0.28);
    hanging[Bone::Elbow(hand)].at = elbow.with_x(top.x);
    part(UVec2::new(2, 0), UVec2::ONE, (top, Vec2::new(80.0, 28.0)), &|sketch| {
        sketch.upper_arm(figure, &hanging, hand)
    });
    let elbow = hanging[Bone::Elbow(hand)].at;
    hanging[Bone::Hand(hand)] = Joint { at: elbow + Vec3::new(0.0, -0.234, 0.1), ..Joint::default() };
    part(UVec2::new(2, 1), UVec2::ONE, (elbow, Vec2::new(80.0, 28.0)), &|sketch| {
        sketch.forearm(figure, &hanging, hand)
    });
    for (row, grasp) in [(2, 0.0), (3, 1.0)] {
        let mut posed = rest;
        posed.grasps = [grasp; 2];
        part(UVec2::new(2, row), UVec2::ONE, (posed[Bone::Hand(hand)].at, Vec2::splat(80.0)), &|sketch| {
            sketch.hand(figure, &posed, hand)
        });
    }
    let corner = UVec2::new(2, 4) * CELL;
    let portrait =
        Vec::from_iter(figure.portrait().iter().map(|shape| shape.scaled(CELL as f32).moved(corner.as_vec2())));
    raster.paint(&portrait, [corner, corner + CELL]);
    raster
}
