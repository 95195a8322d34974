//! Draws a frame of the clip with the evidence: the arcs and numbers of the throws that are in the
//! air, each in the colour of its ball, and whom they belong to.

use super::VideoRequest;
use super::clip_view::ClipView;
use super::juggler_marks::JugglerMarks;
use crate::review::{Advice, DetectedThrow, JugglerChoice, Jugglers};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{
    ACCENT, BALL_AT_FAULT, BALL_PLAIN, GAP, INK, RADIUS, ball_colour, bold,
};
use egui::{Align2, Color32, Painter, Pos2, Rangef, Rect, Stroke, Ui, vec2};
use glam::DVec2;

/// An arc fades for this long after its catch.
const FADE_SECONDS: f64 = 0.3;
/// An arc is drawn as this many straight lines.
const ARC_SEGMENTS: u32 = 20;
/// A 1 is drawn from this long before it crosses the middle, until as long after.
const PASS_SECONDS: f64 = 0.1;

/// Returns the horizontal range in which there is juggling, in fractions of the picture's width.
fn juggling_range(jugglers: &Jugglers) -> Option<Rangef> {
    /// The margin on each side is this fraction of the juggling's width.
    const RELATIVE_MARGIN: f32 = 0.25;
    const MIN_MARGIN: f32 = 0.1;
    const MAX_LEFT_EDGE: f32 = 0.8;
    const MIN_RIGHT_EDGE: f32 = 0.2;
    const MIN_SPAN: f32 = 0.1;

    let positions = &jugglers.chosen(None).picture.as_ref()?.frame_positions;
    let release_and_catch_x = |throw: &DetectedThrow| {
        [throw.release, throw.catch()]
            .map(|seconds| positions.place(throw.path.at(seconds), seconds).x as f32)
    };
    let throws = jugglers.all.iter().flat_map(|detected| &detected.throws);
    let ends = throws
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

/// Draws the clip's current frame and its overlay on a screen. The overlay scales with `font_size`.
pub fn footage(ui: &Ui, cx: &mut Cx, rect: Rect, view: &ClipView, font_size: f32) {
    cx.is_moving |= !view.is_paused && view.texture.is_some() && view.jugglers().is_some();
    if let Some(choice) = draw(ui, cx, rect, view, font_size, true) {
        cx.send(VideoRequest::Choose(choice));
    }
}

/// Draws the frame and its overlay, and returns the juggler who was tapped.
pub fn draw(
    ui: &Ui,
    cx: &Cx,
    rect: Rect,
    view: &ClipView,
    font_size: f32,
    can_be_tapped: bool,
) -> Option<JugglerChoice> {
    let Some(texture) = view.texture.filter(|_| rect.is_positive()) else {
        ui.painter().rect_filled(rect, RADIUS, cx.palette().surface);
        return None;
    };
    let needed = view
        .jugglers()
        .and_then(|jugglers| juggling_range(jugglers));
    let whole = texture.paint(ui.painter(), rect, needed.unwrap_or(Rangef::new(0.0, 1.0)));
    let visible = whole.intersect(rect);
    let marks = JugglerMarks {
        jugglers: view.jugglers()?,
        choice: view.choice,
        seconds: texture.seconds,
        whole,
        visible,
    };
    let tapped = marks.draw(ui, cx.lang, can_be_tapped);
    if let Some(advice) = view.advice() {
        let mut overlay = FrameOverlay {
            numbers: Vec::new(),
            painter: ui.painter_at(visible),
            whole,
            visible,
            now: texture.seconds,
            font_size,
            advice,
        };
        overlay.draw_throws();
        overlay.draw_passes();
        overlay.draw_round_count(cx, view);
    }
    tapped
}

/// Paints over a frame of the clip.
struct FrameOverlay<'a> {
    painter: Painter,
    /// Where the whole frame would be if it were not cropped.
    whole: Rect,
    visible: Rect,
    /// The frame's time in the clip.
    now: f64,
    font_size: f32,
    advice: &'a Advice,
    /// The centres of the numbers that have been drawn.
    numbers: Vec<Pos2>,
}

impl FrameOverlay<'_> {
    /// Returns where a point in the clip's steadied pixels is on the screen.
    fn on_screen(&self, steadied: DVec2) -> Pos2 {
        let picture = self.advice.finding.detected.picture.as_ref();
        let share = picture.map(|picture| picture.frame_positions.place(steadied, self.now));
        self.whole
            .lerp_inside(share.unwrap_or_default().as_vec2().to_array())
    }

    fn draw_throws(&mut self) {
        let now = self.now;
        for seen in self.advice.finding.throws() {
            let throw = seen.throw;
            if !(throw.release..throw.catch() + FADE_SECONDS).contains(&now) {
                continue;
            }
            let colour = match (seen.ball, seen.value) {
                (Some(ball), _) => ball_colour(ball),
                (None, Some(_)) => ACCENT,
                (None, None) => BALL_PLAIN,
            };
            let differs = match (&self.advice.difference, seen.beat) {
                (Some(difference), Some(beat)) => {
                    difference.differs[beat % difference.differs.len()]
                }
                _ => false,
            };
            let flown = (now - throw.release).min(throw.air_seconds);
            let times = (0..=ARC_SEGMENTS)
                .map(|step| throw.release + flown * f64::from(step) / f64::from(ARC_SEGMENTS));
            let arc = times.map(|seconds| self.on_screen(throw.path.at(seconds)));
            self.draw_line(arc.collect(), colour, throw.catch());
            if let Some(value) = seen.value
                && now < throw.catch()
            {
                // The number goes beside the ball, which must stay in sight.
                let offset = self.font_size * vec2(1.35 * throw.travel.signum() as f32, -0.6);
                self.draw_number(
                    self.on_screen(throw.path.at(now)) + offset,
                    value,
                    colour,
                    differs,
                );
            }
        }
    }

    fn draw_passes(&mut self) {
        let slowness = self.advice.finding.detected.slowness;
        for &(pass, ball) in &self.advice.passes {
            let [start, end] =
                [-1.0, 1.0].map(|sign| pass.seconds + sign * PASS_SECONDS * slowness);
            if !(start..end + FADE_SECONDS).contains(&self.now) {
                continue;
            }
            let colour = ball.map_or(ACCENT, ball_colour);
            let [from, to] = pass.ends.map(|end| self.on_screen(end));
            let done = ((self.now - start) / (end - start)).min(1.0) as f32;
            self.draw_line(vec![from, from.lerp(to, done)], colour, end);
            if self.now < end + FADE_SECONDS / 2.0 {
                self.draw_number(
                    from.lerp(to, 0.5) + vec2(0.0, 1.3 * self.font_size),
                    1,
                    colour,
                    false,
                );
            }
        }
    }

    /// Draws a ball's way, which fades once the ball has been caught.
    fn draw_line(&self, points: Vec<Pos2>, colour: Color32, catch: f64) {
        let opacity = (1.0 - (self.now - catch) / FADE_SECONDS).min(1.0) as f32;
        let outline = Stroke::new(0.26 * self.font_size, INK.gamma_multiply(0.45 * opacity));
        self.painter.line(points.clone(), outline);
        self.painter.line(
            points,
            Stroke::new(0.14 * self.font_size, colour.gamma_multiply(opacity)),
        );
    }

    /// A throw on which the two patterns differ gets a red ring.
    fn draw_number(&mut self, at: Pos2, value: u16, colour: Color32, differs: bool) {
        let size = self.font_size;
        let mut centre = self.visible.shrink(0.7 * size).clamp(at);
        // Where two balls pass each other, the later number goes below the earlier.
        let spacing = 1.4 * size;
        while self
            .numbers
            .iter()
            .any(|other| other.distance(centre) < spacing)
        {
            centre.y += spacing / 4.0;
        }
        self.numbers.push(centre);
        if differs {
            self.painter.circle_filled(centre, size, BALL_AT_FAULT);
            self.painter.circle_filled(centre, 0.76 * size, INK);
        }
        self.painter.circle_filled(centre, 0.68 * size, colour);
        self.painter
            .text(centre, Align2::CENTER_CENTER, value, bold(size), INK);
    }

    fn draw_round_count(&self, cx: &Cx, view: &ClipView) {
        let Some(read) = &self.advice.finding.read else {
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
