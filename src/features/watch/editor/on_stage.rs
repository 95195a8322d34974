//! Editing on the stage: the picked throw's two ends and the passers' feet can be dragged.

use egui::{Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType};
use glam::{DVec2, DVec3, Vec3, Vec3Swizzles};

use super::on_ladder::draw_handle;
use super::{Change, DragStart, Edited, PatternEditor};
use crate::editor::{End, ThrowEdit};
use crate::motion::CM_PER_METRE;
use crate::motion::{Edits, Motion, side};
use crate::stage::StageProjection;
use crate::stage::playback::Playback;
use crate::text::{letter_of, tr};
use crate::widgets::context::Cx;
use crate::widgets::theme::{ACCENT, BODY, INK, THUMB, bold};

const HANDLE_RADIUS: f32 = 12.0;
const ARC_SEGMENTS: u32 = 32;

/// Passers are dragged no closer to each other than this many metres.
const MIN_DISTANCE: f64 = 0.9;
/// From eye level the floor is a thin strip. A drag across it counts as if it were seen at least this steeply.
const MIN_FLOOR_SLOPE: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
enum Handle {
    Throw(End),
    Juggler(usize),
}

pub(super) struct StageDrag {
    start: DragStart,
    handle: Handle,
    origin: Pos2,
    /// Where the handle was on the stage.
    point: DVec3,
    /// The edits of the last frame.
    latest: Edits,
}

/// How far a point moves, in metres, if its picture is dragged `by` so many points.
fn in_the_picture_plane(projection: &StageProjection, point: DVec3, by: Vec2) -> DVec3 {
    let scale = projection
        .project(point.as_vec3())
        .map_or(f32::INFINITY, |(_, scale)| scale);
    (projection.camera.rotation * Vec3::new(by.x, -by.y, 0.0) / scale).as_dvec3()
}

/// The same for a point that stays on the floor.
fn along_the_floor(projection: &StageProjection, point: DVec3, by: Vec2) -> DVec2 {
    let right = in_the_picture_plane(projection, point, Vec2::X).xz();
    let slope = (projection.camera.eye - point.as_vec3())
        .normalize_or_zero()
        .y
        .max(MIN_FLOOR_SLOPE);
    right * f64::from(by.x) + right.perp() * f64::from(by.y / slope)
}

impl PatternEditor {
    pub fn draw_on_stage(&mut self, ui: &mut Ui, cx: &Cx, edited: Edited, playback: &Playback) {
        let (Some(diagram), Some(projection), Some(act)) = (
            self.diagram(),
            playback.projection,
            playback.show.acts.first(),
        ) else {
            return;
        };
        let painter = ui.painter_at(projection.rect);
        let project = |point: DVec3| projection.project(point.as_vec3()).map(|(at, _)| at);
        let mut handles = Vec::new();
        if act.motion.jugglers() > 1 {
            handles.extend(
                (0..act.motion.jugglers())
                    .map(|juggler| (Handle::Juggler(juggler), act.motion.stand(juggler, 0.0).at)),
            );
        }
        if let Some(flight) = self
            .picked_throw(&diagram)
            .and_then(|throw| throw.flight.as_ref())
        {
            let at = |share: f64| flight.trajectory.at(flight.trajectory.seconds * share);
            let arc = (0..=ARC_SEGMENTS)
                .filter_map(|step| project(at(f64::from(step) / f64::from(ARC_SEGMENTS))));
            painter.line(arc.collect(), Stroke::new(3.0, cx.palette().highlight));
            handles.extend([
                (Handle::Throw(End::Release), at(0.0)),
                (Handle::Throw(End::Catch), at(1.0)),
            ]);
        }

        let mut is_drag_seen = false;
        for (handle, point) in handles {
            let Some(at) = project(point) else { continue };
            // A handle stays within reach, even if what it moves is out of the picture.
            let at = projection.rect.shrink(HANDLE_RADIUS).clamp(at);
            let response = ui.interact(
                Rect::from_center_size(at, Vec2::splat(THUMB)),
                ui.id().with(handle),
                Sense::drag(),
            );
            let name = match handle {
                Handle::Throw(End::Release) => tr!(cx.lang, "edit-handle-throw"),
                Handle::Throw(End::Catch) => tr!(cx.lang, "edit-handle-catch"),
                Handle::Juggler(juggler) => {
                    tr!(cx.lang, "edit-handle-juggler", juggler = letter_of(juggler))
                }
            };
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
            match handle {
                Handle::Throw(end) => draw_handle(&painter, at, end, HANDLE_RADIUS),
                Handle::Juggler(juggler) => {
                    painter.circle(at, HANDLE_RADIUS + 2.0, ACCENT, Stroke::new(2.0, INK));
                    painter.text(
                        at,
                        egui::Align2::CENTER_CENTER,
                        letter_of(juggler),
                        bold(BODY),
                        INK,
                    );
                }
            }
            if response.drag_started()
                && self.stage_drag.is_none()
                && let Some(origin) = ui.input(|input| input.pointer.press_origin())
            {
                let edits = edited.style.edits.clone();
                let start = DragStart {
                    diagram: diagram.clone(),
                    edits: edits.clone(),
                };
                self.stage_drag = Some(StageDrag {
                    start,
                    handle,
                    origin,
                    point,
                    latest: edits,
                });
            }
            if self
                .stage_drag
                .as_ref()
                .is_some_and(|drag| drag.handle == handle)
            {
                is_drag_seen = response.dragged();
                self.follow_drag(&response, &projection, &act.motion);
            }
            response
                .on_hover_text(name)
                .on_hover_cursor(egui::CursorIcon::Grab);
        }
        if let Some(drag) = self.stage_drag.take_if(|_| !is_drag_seen) {
            self.ask(Change::Edits(drag.latest));
        }
    }

    fn follow_drag(&mut self, response: &Response, projection: &StageProjection, motion: &Motion) {
        let (Some(drag), Some(pointer)) = (&self.stage_drag, response.interact_pointer_pos())
        else {
            return;
        };
        let by = pointer - drag.origin;
        let edits = match drag.handle {
            _ if by == Vec2::ZERO => drag.start.edits.clone(),
            Handle::Throw(end) => {
                let Some(moved) = self
                    .picked_throw(&drag.start.diagram)
                    .and_then(|throw| throw.end(end))
                else {
                    return;
                };
                let local =
                    moved.stand.turn().inverse() * in_the_picture_plane(projection, drag.point, by);
                let centimetres =
                    local * DVec3::new(side(moved.holder.hand), 1.0, 1.0) * CM_PER_METRE;
                self.edited_throw(
                    &drag.start.diagram,
                    &drag.start.edits,
                    ThrowEdit::Move(end, centimetres),
                )
            }
            Handle::Juggler(juggler) => {
                let metres = along_the_floor(projection, drag.point, by);
                let is_too_close = |other: usize| {
                    other != juggler
                        && motion
                            .stand(other, 0.0)
                            .at
                            .xz()
                            .distance(drag.point.xz() + metres)
                            < MIN_DISTANCE
                };
                if (0..motion.jugglers()).any(is_too_close) {
                    return;
                }
                let mut edits = drag.start.edits.clone();
                edits.set_move(juggler, edits.move_of(juggler) + metres * CM_PER_METRE);
                edits
            }
        };
        if let Some(drag) = &mut self.stage_drag {
            drag.latest = edits.clone();
        }
        self.change = Some(Change::Dragging(edits));
    }
}
