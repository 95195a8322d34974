//! Draws a frame of the clip, with the arcs and numbers of the throws that are in the air.

use super::clip_view::ClipView;
use crate::review::{DetectedThrow, DetectedThrows};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{ACCENT, BALL_AT_FAULT, BALL_PLAIN, GAP, INK, RADIUS, bold};
use egui::{Align2, Color32, Painter, Rangef, Rect, Stroke, Ui, vec2};

/// An arc fades for this long after its catch.
const FADE_SECONDS: f64 = 0.3;
/// An arc is drawn as this many straight lines.
const ARC_SEGMENTS: u32 = 20;

/// Returns the horizontal range in which there is juggling, in fractions of the picture's width.
fn juggling_range(detected: &DetectedThrows) -> Option<Rangef> {
    /// The margin on each side is this fraction of the juggling's width.
    const RELATIVE_MARGIN: f32 = 0.25;
    const MIN_MARGIN: f32 = 0.1;
    const MAX_LEFT_EDGE: f32 = 0.8;
    const MIN_RIGHT_EDGE: f32 = 0.2;
    const MIN_SPAN: f32 = 0.1;

    let positions = detected.frame_positions.as_ref()?;
    let release_and_catch_x = |throw: &DetectedThrow| {
        [throw.release, throw.catch()]
            .map(|seconds| positions.place(throw.path.at(seconds), seconds).x as f32)
    };
    let ends = detected
        .throws
        .iter()
        .filter(|throw| throw.is_sure())
        .flat_map(release_and_catch_x);
    let (left, right) = ends
        .map(|x| (x, x))
        .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
    let margin = (RELATIVE_MARGIN * (right - left)).max(MIN_MARGIN);
    let range = Rangef::new(
        (left - margin).clamp(0.0, MAX_LEFT_EDGE),
        (right + margin).clamp(MIN_RIGHT_EDGE, 1.0),
    );
    (range.span() > MIN_SPAN).then_some(range)
}

/// Draws the clip's current frame and its overlay. The overlay scales with `font_size`.
pub fn footage(ui: &Ui, cx: &mut Cx, rect: Rect, view: &ClipView, font_size: f32) {
    cx.is_moving |= !view.is_paused && view.texture.is_some();
    if let Some(texture) = view.texture
        && rect.is_positive()
    {
        let needed = view
            .detected_throws()
            .and_then(|detected| juggling_range(detected));
        let whole = texture.paint(ui.painter(), rect, needed.unwrap_or(Rangef::new(0.0, 1.0)));
        let visible = whole.intersect(rect);
        let overlay = FrameOverlay {
            painter: ui.painter_at(visible),
            whole,
            visible,
            now: texture.seconds,
            font_size,
        };
        overlay.draw_throws(view);
        overlay.draw_round_count(cx, view);
    } else {
        ui.painter().rect_filled(rect, RADIUS, cx.palette().surface);
    }
}

/// Paints over a frame of the clip.
struct FrameOverlay {
    painter: Painter,
    /// Where the whole frame would be if it were not cropped.
    whole: Rect,
    visible: Rect,
    /// The frame's time in the clip.
    now: f64,
    font_size: f32,
}

impl FrameOverlay {
    fn draw_throws(&self, view: &ClipView) {
        let Self {
            ref painter,
            whole,
            visible,
            now,
            font_size,
        } = *self;
        let (Some(detected), Some(advice)) = (view.detected_throws(), view.advice()) else {
            return;
        };
        let Some(positions) = &detected.frame_positions else {
            return;
        };
        let ball_position = |throw: &DetectedThrow, seconds: f64| {
            whole.lerp_inside(
                positions
                    .place(throw.path.at(seconds), now)
                    .as_vec2()
                    .to_array(),
            )
        };
        for seen in advice.finding.throws(detected) {
            let throw = seen.throw;
            if !(throw.release..throw.catch() + FADE_SECONDS).contains(&now) {
                continue;
            }
            let opacity = (1.0 - (now - throw.catch()) / FADE_SECONDS).min(1.0) as f32;
            let differs = match (&advice.difference, seen.beat) {
                (Some(difference), Some(beat)) => {
                    difference.differs[beat % difference.differs.len()]
                }
                _ => false,
            };
            let colour = match seen.value {
                Some(_) if differs => BALL_AT_FAULT,
                Some(_) => ACCENT,
                None => BALL_PLAIN,
            };

            let flown = (now - throw.release).min(throw.air_seconds);
            let times = (0..=ARC_SEGMENTS)
                .map(|step| throw.release + flown * f64::from(step) / f64::from(ARC_SEGMENTS));
            let arc = Vec::from_iter(times.map(|seconds| ball_position(throw, seconds)));
            painter.line(
                arc.clone(),
                Stroke::new(0.26 * font_size, INK.gamma_multiply(0.45 * opacity)),
            );
            painter.line(
                arc,
                Stroke::new(0.14 * font_size, colour.gamma_multiply(opacity)),
            );

            if let Some(value) = seen.value
                && now < throw.catch()
            {
                // The number goes beside the ball, which must stay in sight.
                let offset = vec2(
                    1.35 * font_size * throw.travel.signum() as f32,
                    -0.6 * font_size,
                );
                let centre = visible
                    .shrink(0.7 * font_size)
                    .clamp(ball_position(throw, now) + offset);
                painter.circle_filled(centre, 0.68 * font_size, colour);
                painter.text(centre, Align2::CENTER_CENTER, value, bold(font_size), INK);
            }
        }
    }

    fn draw_round_count(&self, cx: &Cx, view: &ClipView) {
        let Some(read) = view
            .advice()
            .and_then(|advice| advice.finding.read.as_ref())
        else {
            return;
        };
        let Some(beats) = view
            .pacing()
            .and_then(|pacing| pacing.at(self.now).beats_done)
        else {
            return;
        };
        let text = tr!(cx.lang, "review-round", done = beats / read.pattern.len());
        let galley = self
            .painter
            .layout_no_wrap(text, bold(self.font_size), Color32::WHITE);
        let label = Align2::LEFT_BOTTOM
            .align_size_within_rect(galley.size(), self.visible.shrink2(vec2(2.0, 1.5) * GAP));
        self.painter.rect_filled(
            label.expand2(vec2(GAP, GAP / 2.0)),
            RADIUS,
            INK.gamma_multiply(0.8),
        );
        self.painter.galley(label.min, galley, Color32::WHITE);
    }
}
