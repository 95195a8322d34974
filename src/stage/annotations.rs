//! What is written on the stage: heights, the numbers on the props, and a ring round a clash.

use super::layer::Shot;
use super::lens::Lens;
use crate::motion::{Holder, Pose, Prop};
use crate::performance::show::Act;
use crate::siteswap::PropKind;
use crate::widgets::context::Cx;
use crate::widgets::theme;
use crate::widgets::theme::{BIG_SCREEN_LEAST, INK, SMALL, bold};
use egui::{Align2, Color32, Painter, Pos2, Stroke, vec2};
use glam::Vec3;

/// Height marks run this far to each side, in metres.
const MARK_REACH: f32 = 0.56;

/// Writes their labels, and returns the ends of their lines.
pub fn height_marks(painter: &Painter, cx: &Cx, act: &Act, lens: &Lens) -> Vec<[Pos2; 2]> {
    let (mut marks, mut last_label) = (Vec::new(), f32::NEG_INFINITY);
    // A small stage has no room for the metres.
    let has_metres = !cx.for_big_screen && lens.rect.width() > 210.0 && lens.rect.height() > 262.0;
    let (size, spacing) =
        if cx.for_big_screen { (BIG_SCREEN_LEAST + 3.0, BIG_SCREEN_LEAST + 3.0) } else { (theme::BODY, SMALL + 3.0) };
    for (value, height) in act.heights().into_iter().rev() {
        let centre = Vec3::new(0.0, height as f32, 0.3);
        let Some((middle, scale)) = lens.project(centre) else { continue };
        if (middle.y - last_label).abs() < spacing || !lens.rect.shrink(SMALL / 2.0).y_range().contains(middle.y) {
            continue;
        }
        last_label = middle.y;
        let reach = (MARK_REACH * scale)
            .max(75.0)
            .min(lens.rect.width() / 2.0 - if has_metres || cx.for_big_screen { 56.0 } else { 26.0 })
            .max(0.0);
        marks.push([-1.0, 1.0].map(|side| middle + vec2(side * reach, 0.0)));
        let (colour, metres) = (cx.palette().muted, format!("{} m", cx.lang.decimal(height, 1)));
        painter.text(middle - vec2(reach + 8.0, 0.0), Align2::RIGHT_CENTER, value, bold(size), colour);
        if has_metres {
            painter.text(middle + vec2(reach + 8.0, 0.0), Align2::LEFT_CENTER, metres, theme::regular(SMALL), colour);
        }
    }
    marks
}

pub fn numbers(painter: &Painter, cx: &Cx, act: &Act, shot: &Shot, (props, poses): (&[Prop], &[Pose]), beat: f64) {
    // Each ball's centre and radius on the screen, and its distance from the eye.
    let discs = Vec::from_iter(props.iter().zip(&shot.props).map(|(prop, drawn)| {
        let (centre, scale) = shot.lens.project(prop.at.as_vec3() + drawn.lift())?;
        Some((centre, drawn.radius * scale, 1.0 / scale))
    }));
    for (index, ((prop, drawn), disc)) in props.iter().zip(&shot.props).zip(&discs).enumerate() {
        let throw = match &act.clash {
            // An attempt's props wait in the hands on throws that nobody wrote.
            Some(clash) if prop.held_by.is_some() => {
                let doomed = clash.props.iter().find(|&&(prop, thrown, _)| prop == index && beat >= thrown as f64);
                doomed.map(|&(.., throw)| throw)
            }
            _ => prop.throw,
        };
        let (Some(throw), &Some((centre, radius, depth))) = (throw, disc) else { continue };
        let covered = discs
            .iter()
            .flatten()
            .any(|&(other, size, nearer)| nearer < depth && other.distance(centre) < size + 0.2 * radius);
        let hides = |pose: &Pose| {
            let [eye, prop] =
                [shot.lens.camera.eye.as_dvec3(), prop.at].map(|point| pose.stand.to_own(point).as_vec3());
            behind_the_figure(eye, prop)
        };
        if covered || radius < 5.5 || poses.iter().any(hides) {
            continue;
        }
        let text = if throw.parts > 1 || (throw.value < 36 && throw.value != 33) {
            throw.bare().to_string()
        } else {
            throw.value.to_string()
        };
        // Few sizes, as each takes its own room among the letters on the graphics card.
        let size = (2.0 * (radius * [0.7, 0.52, 0.4][text.len().min(3) - 1]).round()).max(if cx.for_big_screen {
            BIG_SCREEN_LEAST
        } else {
            0.0
        });
        let [red, green, blue] = drawn.colour.to_srgb();
        let colour = Color32::from_rgb(red, green, blue);
        if drawn.kind == PropKind::Balls {
            painter.text(
                centre,
                Align2::CENTER_CENTER,
                text,
                bold(size),
                if colour.intensity() < 0.4 { theme::CARD } else { INK },
            );
        } else {
            // Nothing can be read on a spinning club, so the number goes beside it.
            painter.text(centre + vec2(2.4 * radius, 0.0), Align2::CENTER_CENTER, text, bold(size + 2.0), colour);
        }
    }
}

/// Who is A and who is B.
pub fn letters(painter: &Painter, cx: &Cx, shot: &Shot, poses: &[Pose]) {
    for (juggler, pose) in
        poses.iter().enumerate().filter(|&(juggler, _)| poses.len() > 1 && shot.seen_by != Some(juggler))
    {
        if let Some((at, _)) = shot.lens.project(pose.stand.to_stage(glam::DVec3::new(0.0, 2.02, -0.1)).as_vec3()) {
            let size = if cx.for_big_screen { BIG_SCREEN_LEAST + 6.0 } else { theme::BODY + 3.0 };
            painter.text(at, Align2::CENTER_BOTTOM, crate::text::letter_of(juggler), bold(size), cx.palette().muted);
        }
    }
}

/// Numbers are written over the picture, so they must know when the body is in the way.
fn behind_the_figure(eye: Vec3, prop: Vec3) -> bool {
    let towards = (eye - prop).with_y(0.0);
    let share = -prop.with_y(0.0).dot(towards) / towards.length_squared().max(1e-6);
    let passing = prop.lerp(eye, share);
    let half_width = if passing.y > 1.47 { 0.14 } else { 0.24 };
    eye.with_y(0.0).length() > 2.0 && share > 0.0 && passing.y < 1.92 && passing.with_y(0.0).length() < half_width
}

pub fn ring_the_clash(painter: &Painter, cx: &Cx, act: &Act, shot: &Shot, beat: f64) {
    let Some((clash, drawn)) =
        act.clash.as_ref().filter(|clash| beat >= clash.beats.end - 1e-9).zip(shot.props.first())
    else {
        return;
    };
    let hand = act.motion.hand(Holder::solo(clash.collision.hand), beat).as_vec3() + Vec3::Y * 0.04;
    if let Some((centre, scale)) = shot.lens.project(hand) {
        painter.circle_stroke(centre, (drawn.radius + 0.11) * scale, Stroke::new(3.5, cx.palette().bad));
    }
}
