//! Building coloured meshes from round shapes.

use crate::app::canvas::colour;
use bevy::asset::RenderAssetUsages;
use bevy::math::Affine3A;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use egui::Color32;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

#[derive(Default)]
pub struct Sculpture {
    /// 1 suits a figure that is 500 pixels tall.
    detail: f32,
    positions: Vec<Vec3>,
    normals: Vec<Vec3>,
    colours: Vec<Vec4>,
    backings: Vec<Vec4>,
    indices: Vec<u32>,
    colour: Vec4,
    backing: Vec4,
}

impl Sculpture {
    pub fn new(detail: f32) -> Self {
        Self { detail, ..default() }
    }

    /// Fewer sides for smaller things.
    fn sides_for(&self, radius: f32) -> usize {
        (((radius.sqrt() * 56.0).min(20.0) * self.detail) as usize).max(4) / 2 * 2
    }

    /// The colour of the next shapes, which stand against the background.
    pub fn paint(&mut self, paint: Color32) -> &mut Self {
        (self.colour, self.backing) = (colour(paint).to_linear().to_vec4(), Vec4::ZERO);
        self
    }

    /// The colour of the next shapes, whose edges melt into `under`.
    pub fn paint_on(&mut self, paint: Color32, under: Color32) -> &mut Self {
        self.paint(paint).backing = colour(under).to_linear().to_vec4();
        self
    }

    /// Rings of points, each with its normal, joined into a skin.
    fn skin(&mut self, rings: usize, sides: usize, point: impl Fn(usize, f32) -> (Vec3, Vec3)) -> &mut Self {
        let first = self.positions.len();
        for (ring, side) in (0..rings).flat_map(|ring| (0..sides).map(move |side| (ring, side))) {
            let (position, normal) = point(ring, TAU * side as f32 / sides as f32);
            self.positions.push(position);
            self.normals.push(normal.normalize_or_zero());
            self.colours.push(self.colour);
            self.backings.push(self.backing);
        }
        for (ring, side) in (1..rings).flat_map(|ring| (0..sides).map(move |side| (ring, side))) {
            let at = |ring: usize, side: usize| first + ring * sides + side % sides;
            self.triangle([at(ring - 1, side), at(ring - 1, side + 1), at(ring, side)]);
            self.triangle([at(ring - 1, side + 1), at(ring, side + 1), at(ring, side)]);
        }
        self
    }

    /// Wound to face the way its normals do, whatever mirrored it.
    fn triangle(&mut self, [a, b, c]: [usize; 3]) {
        let face = (self.positions[b] - self.positions[a]).cross(self.positions[c] - self.positions[a]);
        if face.length() > 1e-10 {
            let outwards = face.dot(self.normals[a] + self.normals[b] + self.normals[c]) > 0.0;
            self.indices.extend(if outwards { [a, b, c] } else { [a, c, b] }.map(|index| index as u32));
        }
    }

    /// Turns an outline of (radius, height), from the bottom up, round the y axis.
    pub fn lathe(&mut self, outline: &[Vec2], place: Affine3A) -> &mut Self {
        // A long outline has points to spare, unless the figure is large.
        let is_kept = |&(index, _): &(usize, &Vec2)| {
            self.detail > 1.0 || outline.len() < 8 || index % 2 == 0 || index + 1 == outline.len()
        };
        let outline: Vec<Vec2> = outline.iter().enumerate().filter(is_kept).map(|(_, point)| *point).collect();
        self.lathe_all(&outline, place)
    }

    fn lathe_all(&mut self, outline: &[Vec2], place: Affine3A) -> &mut Self {
        let widest = outline.iter().map(|point| point.x).fold(0.0, f32::max)
            * place.matrix3.x_axis.length().max(place.matrix3.z_axis.length());
        let for_normals = Mat3::from(place.matrix3).inverse().transpose();
        self.skin(outline.len(), self.sides_for(widest), |ring, angle| {
            let (here, last) = (outline[ring], outline.len() - 1);
            let along = (outline[(ring + 1).min(last)] - here).normalize_or_zero()
                + (here - outline[ring.max(1) - 1]).normalize_or_zero();
            let round = |radius: f32, y: f32| Vec3::new(radius * angle.sin(), y, radius * angle.cos());
            let normal = if here.x < 1e-5 { round(0.0, -along.x) } else { round(along.y, -along.x) };
            (place.transform_point3(round(here.x, here.y)), for_normals * normal)
        })
    }

    /// Shades all shapes so far like upright walls, so that they blend with limbs that cut into them.
    pub fn level_normals(&mut self) -> &mut Self {
        self.normals.iter_mut().for_each(|normal| *normal = normal.with_y(0.0).normalize_or(Vec3::Z));
        self
    }

    pub fn egg(&mut self, centre: Vec3, radii: Vec3, turn: Quat) -> &mut Self {
        let rings = self.sides_for(radii.max_element()) / 2;
        let outline: Vec<Vec2> =
            (0..=rings).map(|ring| Vec2::from_angle(PI * ring as f32 / rings as f32 - FRAC_PI_2)).collect();
        self.lathe_all(&outline, Affine3A::from_scale_rotation_translation(radii, turn, centre))
    }

    /// A sausage with round ends through points that each have a radius.
    pub fn tube(&mut self, path: &[(Vec3, f32)]) -> &mut Self {
        let (last, sides) = (path.len() - 1, self.sides_for(path.iter().map(|point| point.1).fold(0.0, f32::max)));
        let cap = (sides + 2) / 5;
        let ahead = |index: usize| (path[(index + 1).min(last)].0 - path[index.max(1) - 1].0).normalize();
        // Carried from point to point, so that the rings do not twist.
        let mut across = vec![ahead(0).any_orthonormal_vector()];
        (1..=last).for_each(|index| across.push(across[index - 1].reject_from_normalized(ahead(index)).normalize()));
        self.skin(path.len() + 2 * cap, sides, |ring, angle| {
            let index = ring.saturating_sub(cap).min(last);
            let tilt = (ring as f32 - (index + cap) as f32) / cap as f32 * FRAC_PI_2;
            let normal =
                Quat::from_axis_angle(ahead(index), angle) * across[index] * tilt.cos() + ahead(index) * tilt.sin();
            (path[index].0 + normal * path[index].1, normal)
        })
    }

    /// A tube of one radius along a curve from 0 to 1.
    pub fn cord(&mut self, steps: usize, radius: f32, curve: impl Fn(f32) -> Vec3) -> &mut Self {
        self.tube(&Vec::from_iter((0..=steps).map(|step| (curve(step as f32 / steps as f32), radius))))
    }

    pub fn finish(&mut self) -> Mesh {
        let Self { positions, normals, colours, backings, indices, .. } = std::mem::take(self);
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
            // No normal maps are used, so the tangent's slot is free.
            .with_inserted_attribute(Mesh::ATTRIBUTE_TANGENT, backings)
            .with_inserted_indices(Indices::U32(indices))
    }
}

/// Cuts the corners of an outline once; its ends stay.
pub fn rounded(corners: &[(f32, f32)]) -> Vec<Vec2> {
    let cut =
        corners.windows(2).flat_map(|pair| [0.25, 0.75].map(|share| Vec2::from(pair[0]).lerp(pair[1].into(), share)));
    corners
        .first()
        .map(|&first| first.into())
        .into_iter()
        .chain(cut)
        .chain(corners.last().map(|&last| last.into()))
        .collect()
}
