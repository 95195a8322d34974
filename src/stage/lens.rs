//! Framing: how the stage is projected into a rectangle of the screen.
//!
//! Each figure has a lens of its own, so figures side by side are all seen from straight ahead.

use crate::figure::PinholeCamera;
use crate::motion::{Pose, Stand, THROW_HEIGHT};
use crate::scene::Viewpoint;
use egui::{Pos2, Rect, pos2};
use glam::{Quat, Vec2, Vec3};

/// The figure with the highest hat.
const FIGURE_HEIGHT: f32 = 1.99;
/// Just below the lowest scoop of a hand.
const HIPS: f32 = 0.7;

/// What must be in the picture, in metres.
#[derive(Clone, Copy, Debug, Default)]
pub struct Framing {
    pub top: f32,
    /// To either side.
    pub reach: f32,
    /// From 0, where the picture ends at the hips, to 1, where it has the floor.
    pub floor: f32,
    /// Of a group: its middle, and how far it reaches towards the viewer and away.
    pub centre: Vec3,
    pub depth: f32,
    /// From the level, jugglers would hide each other.
    pub looks_down: bool,
    /// Where the juggler stands whose eyes may be looked out of.
    pub viewer: Stand,
    pub has_partners: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// To egui's points.
    pub camera: PinholeCamera,
    pub rect: Rect,
}

impl Lens {
    pub fn new(rect: Rect, framing: Framing, viewpoint: Viewpoint) -> Self {
        if viewpoint.eyes {
            let (mut lens, turn) = (Self::from_eyes(rect, framing, viewpoint.zoom), framing.viewer.turn().as_quat());
            (lens.camera.eye, lens.camera.turn) =
                (framing.viewer.at.as_vec3() + turn * lens.camera.eye, turn * lens.camera.turn);
            lens
        } else {
            Self::from_audience(rect, framing, viewpoint)
        }
    }

    /// The film stays upright and is shifted, as in photographs of buildings, so equal heights look equal.
    fn from_audience(rect: Rect, framing: Framing, viewpoint: Viewpoint) -> Self {
        let pitch = (viewpoint.pitch + if framing.looks_down { 0.3 } else { 0.0 }).min(1.3);
        // Seen from above, the far side of a group rises, and the near side sinks and grows.
        let rise = framing.depth * pitch.sin().abs();
        let ceiling = (framing.top * 1.045 + 0.1).max(FIGURE_HEIGHT + 0.06) + 0.5 * rise;
        let floor = -0.2 - 0.025 * ceiling - 1.3 * rise;
        let height = ceiling - egui::lerp(HIPS..=floor, framing.floor);
        let distance = 3.0 + 1.7 * height + 3.0 * framing.depth;
        let width = (2.0 * framing.reach * distance / (distance - 0.6 * framing.depth) + 0.36).max(1.12);
        let scale = (rect.height() / height).min(rect.width() / width) * viewpoint.zoom;
        // Room to spare goes to the legs first. Zooming in leads to the hands and the face.
        let shown = rect.height() / scale;
        let middle = (ceiling - shown.max(height) / 2.0).max(floor + shown.min(1.3 * (ceiling - floor)) / 2.0);
        let middle = egui::lerp(middle..=1.35, (1.0 - viewpoint.zoom.powi(-2)).max(0.0));
        let pivot = framing.centre + Vec3::new(0.0, middle, 0.2);
        let raised = 0.4 + 0.05 * height;
        let turn = Quat::from_rotation_y(viewpoint.yaw) * Quat::from_rotation_x(-pitch);
        let eye = pivot + turn * Vec3::new(0.0, raised, distance);
        Self::looking(rect, eye, turn, scale * distance, rect.center().y - scale * raised)
    }

    /// No lens shows both the hands and a high throw from the real eyes, so it backs away as needed.
    fn from_eyes(rect: Rect, framing: Framing, zoom: f32) -> Self {
        const WIDEST: f32 = 1.62;
        let top = framing.top;
        let (low, high) = (THROW_HEIGHT as f32 - 0.26, (top * 1.15).max(1.8));
        let angles = |eye: Vec3| {
            [(low, 0.3), (high, if framing.has_partners { 0.8 } else { 0.3 })]
                .map(|(y, z)| (y - eye.y).atan2(z - eye.z))
        };
        let eyes = (0..).map(|step| Pose::EYES.as_vec3() - Vec3::Z * (0.1 + 0.02 * step as f32));
        let eye = eyes.into_iter().take(500).find(|&eye| angles(eye)[1] - angles(eye)[0] <= WIDEST).unwrap_or_default();
        let [down, up] = angles(eye);
        let turn = Quat::from_rotation_y(std::f32::consts::PI) * Quat::from_rotation_x((down + up) / 2.0);
        let hands_ahead = (turn * Vec3::NEG_Z).dot(Vec3::new(0.0, THROW_HEIGHT as f32, 0.25) - eye);
        let focal = (rect.height() / 2.0 / ((up - down) / 2.0).tan()).min(rect.width() * hands_ahead / 1.15);
        Self::looking(rect, eye, turn, focal * zoom, rect.center().y)
    }

    fn looking(rect: Rect, eye: Vec3, turn: Quat, focal: f32, horizon: f32) -> Self {
        Self {
            camera: PinholeCamera { eye, turn, focal: focal.max(1.0), centre: Vec2::new(rect.center().x, horizon) },
            rect,
        }
    }

    /// Where a point is on the screen, and the points per metre there. None behind the eye.
    pub fn project(&self, point: Vec3) -> Option<(Pos2, f32)> {
        self.camera.project(point).map(|(at, scale)| (pos2(at.x, at.y), scale))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hands_and_the_highest_point_are_framed_and_centred() {
        let rects = [(700.0, 600.0), (300.0, 420.0), (1200.0, 300.0)]
            .map(|size| Rect::from_min_size(pos2(40.0, 70.0), size.into()));
        for (rect, top, eyes) in rects
            .into_iter()
            .flat_map(|rect| [1.5, 4.3, 9.4].map(|top| [(rect, top, false), (rect, top, true)]))
            .flatten()
        {
            let lens = Lens::new(
                rect,
                Framing { top, reach: 0.45, ..Framing::default() },
                Viewpoint { eyes, ..Viewpoint::default() },
            );
            let place = |x, y| lens.project(Vec3::new(x, y, 0.3)).unwrap().0;
            for point in [place(0.0, top), place(-0.5, 1.06), place(0.5, 1.06), place(0.3, 0.88)] {
                assert!(rect.contains(point), "{point} outside {rect} for {top} m, eyes: {eyes}");
            }
            assert!((place(0.0, top).x - rect.center().x).abs() < 0.5);
            // The right hand is at −x: on the audience's left, and on the juggler's own right.
            assert_eq!(place(-0.3, 1.06).x > rect.center().x, eyes);
        }
    }
}
