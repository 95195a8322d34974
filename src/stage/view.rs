//! The stage as a widget: it shows a performance, says where each act goes, and takes orbit and zoom.

use super::layer::{Backdrop, Layer, Shot, Spotlight};
use super::lens::Framing;
use super::lens::Lens;
use super::playback::Playback;
use super::{annotations, colours};
use crate::figure::{Colour, DrawnProp};
use crate::motion::{Ending, Instant};
use crate::performance::PerformanceView;
use crate::performance::clock::Clock;
use crate::performance::show::Show;
use crate::performance::show::{Act, ActRole};
use crate::scene::Viewpoint;
use crate::widgets::context::Cx;
use crate::widgets::theme;
use crate::widgets::theme::RADIUS;
use egui::{Key, Rect, Sense, Ui, pos2, vec2};
use glam::Vec3;

/// In high patterns balls are drawn larger than life, so that the eye can follow them.
/// Less so where a hand holds several, which would cover each other.
fn drawn_radius(points_per_metre: f32, act: &Act, cx: &Cx) -> f32 {
    let (points, least) = if act.motion.shares_hands() { (9.0, 0.036) } else { (11.5, 0.042) };
    // Beyond 8 cm a ball looks wrong, so it grows only as far as the farthest eye needs.
    let needed = if cx.for_big_screen { 9.6 } else { 6.0 };
    let radius = (points / points_per_metre).clamp(least, 0.08) * act.paint.size.unwrap_or(1.0) as f32;
    radius.max(needed / points_per_metre).min(DrawnProp::LARGEST)
}

/// Splits `rect` among the acts.
pub fn columns(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let width = rect.width() / count.max(1) as f32;
    (0..count)
        .map(move |index| Rect::from_min_size(rect.min + vec2(width * index as f32, 0.0), vec2(width, rect.height())))
}

/// How much the stage gives away. A guess is never hidden.
#[derive(Clone, Copy, PartialEq)]
pub enum Secrecy {
    Open,
    Hidden,
    /// No numbers, but a colour for each ball.
    Coloured,
}

/// Puts the playback's show into `rect`.
pub fn draw(ui: &mut Ui, cx: &mut Cx, rect: Rect, playback: &mut Playback, secrecy: Secrecy) {
    if !rect.is_positive() {
        return;
    }

    if !cx.for_big_screen {
        steer(ui, rect, &mut playback.viewpoint);
    }
    // A hidden pattern is silent, as its rhythm would tell its throws.
    let view = playback.show_on_screen(cx, secrecy == Secrecy::Open);
    let Some(PerformanceView { id, show, clock, poses: instants }) = view else { return };
    cx.is_moving |= !clock.paused;
    let (viewpoint, beat) = (playback.viewpoint, clock.shown(show));
    let viewpoint = Viewpoint { juggler: viewpoint.juggler.min(show.jugglers() - 1), ..viewpoint };
    let framing = framing(show, clock, viewpoint);
    let lenses = Vec::from_iter(columns(rect, show.acts.len()).map(|rect| Lens::new(rect, framing, viewpoint)));
    let palette = cx.palette();
    if cx.for_big_screen {
        if let Some(lens) = lenses.first() {
            spotlight(rect, lens, framing, viewpoint).leave_for_the_backdrop(ui);
        }
    } else {
        for lens in &lenses {
            // Each act has its own light, and a gap to its neighbour.
            let panel = lens.rect.shrink2(vec2(3.0, 0.0));
            let panel = panel
                .with_min_x(if lens.rect.left() > rect.left() + 1.0 { panel.left() } else { rect.left() })
                .with_max_x(if lens.rect.right() < rect.right() - 1.0 { panel.right() } else { rect.right() });
            let (corner_radius, spot) = (1.5 * f32::from(RADIUS), spotlight(lens.rect, lens, framing, viewpoint));
            ui.painter().add(Layer::Backdrop(Backdrop { rect: panel, corner_radius, spot, palette }).within(panel));
        }
    }
    for (index, (act, lens)) in show.acts.iter().zip(lenses).enumerate() {
        // The big screen has one curtain for everything, and a figure may reach beyond its own part of it.
        let painter = ui.painter_at(if cx.for_big_screen {
            lens.rect.expand2(vec2(150.0, 0.0)).with_min_y(0.0)
        } else {
            lens.rect
        });
        let secrecy = if act.role == ActRole::Guess { Secrecy::Open } else { secrecy };
        let Instant { props, poses } = &instants[index];
        let radius = lens
            .project(framing.centre + Vec3::new(0.0, 1.2, 0.3))
            .filter(|_| !viewpoint.eyes)
            .map_or(0.036, |(_, scale)| drawn_radius(scale, act, cx));
        let drawn = props.iter().enumerate().map(|(index, prop)| {
            let colour = if secrecy == Secrecy::Hidden {
                theme::ball_colour(0)
            } else {
                colours::of_prop(act, index, prop.orbit, cx.look)
            };
            DrawnProp {
                kind: act.motion.prop_kind(),
                colour: Colour::srgb([colour.r(), colour.g(), colour.b()]),
                radius,
            }
        });
        let is_open = secrecy == Secrecy::Open;
        let shot = Shot {
            performance: id,
            act: index,
            lens,
            figure: playback.figure.unwrap_or(cx.look.figure),
            props: drawn.collect(),
            trails: cx.look.trails,
            marks: if is_open && !viewpoint.eyes && act.motion.stands_alone() {
                annotations::height_marks(&painter, cx, act, &lens)
            } else {
                Vec::new()
            },
            seen_by: viewpoint.eyes.then_some(viewpoint.juggler),
            palette,
        };
        let place = painter.add(egui::Shape::Noop);
        if cx.look.numbers && is_open {
            annotations::numbers(&painter, cx, act, &shot, (props, poses), beat);
        }
        annotations::letters(&painter, cx, &shot, poses);
        annotations::ring_the_clash(&painter, cx, act, &shot, beat);
        painter.set(place, Layer::Shot(shot).within(lens.rect));
    }
}

/// The picture widens for a drop and for a cheer.
fn framing(show: &Show, clock: &Clock, viewpoint: Viewpoint) -> Framing {
    let (routine, now) = (clock.routine, clock.shown(show));
    let widening = |ending: Ending| match routine.ending {
        Some((beat, own)) if own == ending => {
            egui::emath::easing::cubic_in_out(((now - beat + 1.0) / 2.5).clamp(0.0, 1.0) as f32)
        }
        _ => 0.0,
    };
    let (top, cheer) = (show.top() as f32, widening(Ending::Celebrate));
    let motions = || show.acts.iter().map(|act| &act.motion);
    let is_alone = motions().all(|motion| motion.stands_alone());
    let points =
        Vec::from_iter(motions().flat_map(|motion| motion.extremes()).map(|point| point.as_vec3().with_y(0.0)));
    let [least, most] = [Vec3::min, Vec3::max].map(|end| points.iter().copied().reduce(end).unwrap_or_default());
    let centre = if is_alone { Vec3::ZERO } else { least.midpoint(most) - Vec3::Z * 0.2 };
    // A group is measured as it is seen, a lone juggler as from the front.
    let turn = glam::Quat::from_rotation_y(if is_alone { 0.0 } else { -viewpoint.yaw });
    let extent =
        points.iter().map(|&point| (turn * (point - centre - Vec3::Z * 0.2)).abs()).fold(Vec3::ZERO, Vec3::max);
    let bottom = motions().map(|motion| motion.bottom()).fold(1.0, f64::min) as f32;
    Framing {
        top: egui::lerp(top.max(1.85)..=top.max(2.1), cheer)
            + if show.jugglers() > 1 { 0.3 * (2.6 - top).clamp(0.0, 1.0) } else { 0.0 },
        reach: extent.x + 0.06 * cheer,
        depth: if is_alone { 0.0 } else { extent.z },
        centre,
        floor: if is_alone { ((0.85 - bottom) / 0.3).clamp(widening(Ending::Drop), 1.0) } else { 1.0 },
        looks_down: !is_alone && most.z - least.z > 1.4,
        viewer: motions().next().map(|motion| motion.stand(viewpoint.juggler, now)).unwrap_or_default(),
        has_partners: show.jugglers() > 1,
    }
}

/// One light for the acts in `rect`. `lens` is that of any of them.
fn spotlight(rect: Rect, lens: &Lens, framing: Framing, viewpoint: Viewpoint) -> Spotlight {
    let seen = |point: Vec3| lens.project(framing.centre + point).filter(|_| !viewpoint.eyes);
    let (chest, scale) = seen(Vec3::Y * 1.3).unwrap_or((rect.center(), 0.0));
    let behind = -(1.1 + framing.depth) * Vec3::new(viewpoint.yaw.sin(), 0.0, viewpoint.yaw.cos());
    Spotlight {
        centre: pos2(rect.center().x, chest.y.clamp(rect.top(), rect.bottom())),
        radii: vec2(
            (framing.reach.max(1.15) * scale).max(0.55 * rect.height()) + (rect.width() - lens.rect.width()) / 2.0,
            (1.25 * scale).max(0.85 * rect.height()),
        ),
        horizon: seen(behind).map_or(rect.bottom() + 1e3, |(at, _)| at.y),
        yaw: viewpoint.yaw,
    }
}

fn steer(ui: &mut Ui, rect: Rect, viewpoint: &mut Viewpoint) {
    let response = ui.interact(rect, ui.id().with("stage"), Sense::CLICK | Sense::DRAG);
    let (mut turn, mut zoom) = (response.drag_delta(), 1.0);
    let keys_are_free = ui.memory(|memory| memory.focused().is_none());
    ui.input(|input| {
        if response.hovered() {
            zoom = input.zoom_delta() * (input.smooth_scroll_delta.y / 1000.0).exp();
        }
        let presses =
            |more, less| (input.num_presses(more) as f32 - input.num_presses(less) as f32) * f32::from(keys_are_free);
        zoom *= 1.15_f32.powf(presses(Key::Plus, Key::Minus));
        if input.modifiers.shift {
            turn += 25.0 * vec2(presses(Key::ArrowRight, Key::ArrowLeft), presses(Key::ArrowDown, Key::ArrowUp));
        }
    });
    if turn != egui::Vec2::ZERO && viewpoint.eyes {
        *viewpoint = Viewpoint { yaw: std::f32::consts::PI, ..Viewpoint::default() };
    }
    viewpoint.yaw -= turn.x * 0.008;
    viewpoint.pitch = (viewpoint.pitch + turn.y * 0.006).clamp(*Viewpoint::PITCHES.start(), *Viewpoint::PITCHES.end());
    viewpoint.zoom = (viewpoint.zoom * zoom).clamp(*Viewpoint::ZOOMS.start(), *Viewpoint::ZOOMS.end());
    if response.double_clicked() {
        *viewpoint = Viewpoint::default();
    }
}
