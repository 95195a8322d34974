//! The figures on the phones' page. Each is sent as a sprite sheet of its parts, which the page
//! puts together.

use crate::evening::Guest;
use crate::figure::{Bone, Figure, Joint, PinholeCamera, Raster, Skeleton, Sketch};
use crate::rummy::game::Table;
use crate::siteswap::Hand;
use crate::store::PlayerFigures;
use glam::{UVec2, Vec2, Vec3};
use std::sync::OnceLock;

// The scale and the layout of the sheet must agree with `assets/phone/figure.js`.
const PIXELS_PER_METRE: f32 = 400.0;
/// The side of a square cell, in pixels.
const CELL: u32 = 160;
/// The body fills the two columns on the left. Each other part has one cell in the third.
const SHEET_CELLS: UVec2 = UVec2::new(3, 5);

/// The figures between which a guest may choose.
pub struct FigureChoice {
    pub current: Option<Figure>,
    /// The current figure, and all that nobody else at the guest's table has.
    pub available: Vec<Figure>,
}

pub fn choice(figures: &PlayerFigures, guest: &Guest, table: Option<&Table>) -> FigureChoice {
    let (current, taken) = if let Some(table) = table
        && let Some(seat) = guest.seat(table)
    {
        (Some(figures.seat(table, seat)), figures.table(table))
    } else {
        (figures.of(&guest.player().identity()), Vec::new())
    };
    let available = Figure::all()
        .filter(|figure| Some(*figure) == current || !taken.contains(figure))
        .collect();
    FigureChoice { current, available }
}

pub fn css_colour(figure: Figure) -> String {
    format!("#{:06x}", figure.colour())
}

/// The figure's sprite sheet as a PNG. It is painted only once.
pub fn sprite_sheet(figure: Figure) -> Option<&'static [u8]> {
    static SHEETS: [OnceLock<Option<Vec<u8>>>; Figure::COUNT] =
        [const { OnceLock::new() }; Figure::COUNT];
    SHEETS[figure.number() - 1]
        .get_or_init(|| paint_sheet(figure).png().ok())
        .as_deref()
}

fn paint_sheet(figure: Figure) -> Raster {
    let mut raster = Raster::new(SHEET_CELLS * CELL);
    // `corner` and `size` count cells. The point `anchor` lands `offset` pixels from the corner.
    let mut paint_part =
        |corner: UVec2, size: UVec2, anchor: Vec3, offset: Vec2, draw: &dyn Fn(&mut Sketch)| {
            let camera =
                PinholeCamera::facing(anchor, (corner * CELL).as_vec2() + offset, PIXELS_PER_METRE);
            let mut sketch = Sketch::new(camera, false);
            draw(&mut sketch);
            raster.paint(&sketch.finish(), [corner * CELL, (corner + size) * CELL]);
        };
    let rest = Skeleton::at_rest();
    let hand = Hand::Left;
    paint_part(
        UVec2::ZERO,
        UVec2::new(2, 5),
        Vec3::Y * 1.5,
        Vec2::new(160.0, 196.0),
        &|sketch| sketch.body(figure, &rest),
    );

    // The arm hangs straight down. It comes a little nearer, so that its sleeve lies over it.
    let mut hanging = rest;
    let top = figure.shoulder(&rest, hand);
    let elbow = (rest[Bone::Shoulder(hand)].at - Vec3::Y * 0.28).with_x(top.x);
    hanging[Bone::Elbow(hand)].at = elbow;
    paint_part(
        UVec2::new(2, 0),
        UVec2::ONE,
        top,
        Vec2::new(80.0, 28.0),
        &|sketch| sketch.upper_arm(figure, &hanging, hand),
    );
    hanging[Bone::Hand(hand)] = Joint {
        at: elbow + Vec3::new(0.0, -0.234, 0.1),
        ..Joint::default()
    };
    paint_part(
        UVec2::new(2, 1),
        UVec2::ONE,
        elbow,
        Vec2::new(80.0, 28.0),
        &|sketch| sketch.forearm(figure, &hanging, hand),
    );

    // The hand is painted twice: open, and closed.
    for (row, grasp) in [(2, 0.0), (3, 1.0)] {
        let mut posed = rest;
        posed.grasps = [grasp; 2];
        paint_part(
            UVec2::new(2, row),
            UVec2::ONE,
            posed[Bone::Hand(hand)].at,
            Vec2::splat(80.0),
            &|sketch| sketch.hand(figure, &posed, hand),
        );
    }

    let corner = UVec2::new(2, 4) * CELL;
    let portrait = Vec::from_iter(
        figure
            .portrait()
            .iter()
            .map(|shape| shape.scaled(CELL as f32).moved(corner.as_vec2())),
    );
    raster.paint(&portrait, [corner, corner + CELL]);
    raster
}
