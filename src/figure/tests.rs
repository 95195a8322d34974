//! Tests of the figures' shapes, painted without a GPU.

use super::*;
use glam::{UVec2, Vec2, Vec3};

fn painted(shapes: &[Shape]) -> Vec<[u8; 4]> {
    let mut raster = Raster::new(UVec2::splat(48));
    raster.paint(shapes, [UVec2::ZERO, raster.size]);
    raster.rgba().collect()
}

#[test]
fn any_two_figures_differ_at_a_glance_and_in_their_colour() {
    let small = |figure: Figure| {
        painted(&Vec::from_iter(
            figure.portrait().iter().map(|shape| shape.scaled(48.0)),
        ))
    };
    let portraits = Vec::from_iter(Figure::all().map(|figure| (figure, small(figure))));
    let apart = |a: &[u8], b: &[u8]| {
        a.iter()
            .zip(b)
            .map(|(a, b)| u32::from(a.abs_diff(*b)))
            .sum::<u32>()
    };
    for (index, (one, pixels)) in portraits.iter().enumerate() {
        for (other, others) in &portraits[..index] {
            let differing = pixels
                .iter()
                .zip(others)
                .filter(|(a, b)| apart(&a[..], &b[..]) > 90)
                .count();
            let colours = apart(&one.colour().to_be_bytes(), &other.colour().to_be_bytes());
            assert!(
                differing > 48 * 48 / 8 && colours > 50,
                "{one:?} and {other:?}: {differing} pixels, {colours}"
            );
        }
    }
}

#[test]
fn a_shape_covers_its_true_area_with_a_soft_edge() {
    let capsule = Contour::capsule((Vec2::new(10.0, 12.0), 6.0), (Vec2::new(34.0, 30.0), 6.0));
    let pixels = painted(&[Shape::flat(capsule, Colour::hex(0xffffff))]);
    let area = pixels
        .iter()
        .map(|pixel| f32::from(pixel[3]) / 255.0)
        .sum::<f32>();
    assert!(
        (area - (30.0 * 12.0 + std::f32::consts::PI * 36.0)).abs() < 2.0,
        "{area}"
    );
    assert!(
        pixels
            .iter()
            .filter(|pixel| (20..235).contains(&pixel[3]))
            .count()
            > 60
    );
}

#[test]
fn from_any_side_and_from_within_every_shape_is_finite() {
    for (figure, step) in
        Figure::all().flat_map(|figure| (0..16).map(move |step| (figure, step as f32)))
    {
        let turn = glam::Quat::from_rotation_y(0.25 * std::f32::consts::PI * step)
            * glam::Quat::from_rotation_x(-0.08 * step);
        let camera = PinholeCamera {
            eye: Vec3::Y * 1.5 + turn * Vec3::Z * 0.3 * step,
            rotation: turn,
            focal: 900.0,
            centre: Vec2::ZERO,
        };
        let mut sketch = Sketch::new(camera, true);
        sketch.juggler(figure, &Skeleton::at_rest());
        for shape in sketch.finish() {
            assert!(
                shape
                    .corners()
                    .iter()
                    .all(|corner| corner.is_finite()
                        && shape.contour.local_point(*corner).is_finite()),
                "{shape:?}"
            );
        }
    }
}
