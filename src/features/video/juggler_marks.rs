//! Marks whom the referee judges when several people juggle, and lets a tap pick somebody else.

use crate::review::{JugglerChoice, Jugglers};
use crate::text::{Lang, tr};
use crate::widgets::theme::{ACCENT, BALL_PLAIN, GAP, INK, RADIUS, SMALL, THUMB, bold};
use egui::{Align2, Rect, Sense, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use std::sync::Arc;

/// The jugglers of a picture at one moment.
pub struct JugglerMarks<'a> {
    pub jugglers: &'a Jugglers,
    pub choice: Option<JugglerChoice>,
    pub seconds: f64,
    /// Where the whole picture would be if it were not cropped, and the part that is shown.
    pub whole: Rect,
    pub visible: Rect,
}

impl JugglerMarks<'_> {
    /// Draws a box round each juggler, unless the only one is judged. Returns who was tapped. In a
    /// picture that cannot be tapped, only the judged one is marked.
    pub fn draw(&self, ui: &Ui, lang: Lang, can_be_tapped: bool) -> Option<JugglerChoice> {
        let judged = self.jugglers.chosen(self.choice);
        if self
            .jugglers
            .all
            .iter()
            .all(|detected| Arc::ptr_eq(detected, judged))
        {
            return None;
        }
        let painter = ui.painter_at(self.visible);
        let mut tapped = None;
        for (index, detected) in self.jugglers.all.iter().enumerate() {
            let is_judged = Arc::ptr_eq(detected, judged);
            let Some(corners) = detected
                .bounds(self.seconds)
                .filter(|_| is_judged || can_be_tapped)
            else {
                continue;
            };
            let [from, to] =
                corners.map(|corner| self.whole.lerp_inside(corner.as_vec2().to_array()));
            let bounds = Rect::from_min_max(from, to).intersect(self.visible.shrink(2.0));
            let (text, colour, width) = if is_judged {
                (tr!(lang, "review-judged"), ACCENT, 3.0)
            } else {
                (tr!(lang, "review-judge-this"), BALL_PLAIN, 2.0)
            };
            painter.rect_stroke(
                bounds,
                RADIUS,
                (width + 2.0, INK.gamma_multiply(0.5)),
                StrokeKind::Middle,
            );
            painter.rect_stroke(bounds, RADIUS, (width, colour), StrokeKind::Middle);
            let galley = painter.layout_no_wrap(text.clone(), bold(SMALL), INK);
            let size = galley.size() + vec2(1.5 * GAP, GAP / 2.0);
            // The labels of two jugglers would overlap in a small picture if both were below.
            let anchor = if is_judged {
                bounds.center_bottom()
            } else {
                bounds.center_top() - vec2(0.0, size.y / 2.0)
            };
            let centre = self.visible.shrink2(size / 2.0).clamp(anchor);
            let label = Align2::CENTER_CENTER.anchor_size(centre, size);
            painter.rect_filled(label, RADIUS, colour);
            painter.galley(label.center() - galley.size() / 2.0, galley, INK);
            if !is_judged {
                let area =
                    bounds.union(Rect::from_center_size(centre, size.max(Vec2::splat(THUMB))));
                let response = ui.interact(area, ui.id().with(("juggler", index)), Sense::click());
                response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &text));
                if response.clicked() {
                    tapped = JugglerChoice::of(detected);
                }
            }
        }
        tapped
    }
}
