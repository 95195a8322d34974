//! The timeline of the first lesson: beats from left to right, with an arc from each throw to the
//! beat on which its ball is thrown again.

use crate::siteswap::{Hand, Numbers, Throw};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{ACCENT, INK, RADIUS, SMALL, bold};
use crate::widgets::{self, Cut};
use egui::{Align2, Pos2, Rect, Sense, Shape, Ui, WidgetInfo, WidgetType, pos2};

/// So many beats fit on a phone, each wide enough for a thumb.
const FEWEST_BEATS: usize = 7;
const ARC_POINTS: usize = 24;

pub struct LessonTimeline<'a> {
    pub row: &'a Numbers,
    /// Only the throws of this many beats get an arc.
    pub throws: usize,
    /// The beat that the figure has reached.
    pub now: f64,
    /// Whether the pupil is asked to tap a beat.
    pub is_asking: bool,
}

impl LessonTimeline<'_> {
    fn value(&self, beat: usize) -> usize {
        self.row[beat % self.row.len()].into()
    }

    /// The number of balls that arrive on a beat.
    fn arrivals(&self, beat: usize) -> usize {
        (0..self.throws.min(beat))
            .filter(|&from| from + self.value(from) == beat)
            .count()
    }

    /// A beat has room for one ball, or for none if its number is 0.
    fn clashes_on(&self, beat: usize) -> bool {
        self.arrivals(beat) > self.value(beat).min(1)
    }

    /// Returns the beat that was tapped.
    pub fn draw(&self, ui: &Ui, cx: &Cx, mut rect: Rect) -> Option<usize> {
        let (palette, painter) = (cx.palette(), ui.painter());
        painter.rect_filled(rect, RADIUS, palette.surface);
        let whole = rect;
        let beats = (0..self.throws)
            .map(|beat| beat + self.value(beat) + 1)
            .fold(FEWEST_BEATS, usize::max);
        let width = rect.width() / beats as f32;
        let radius = (0.36 * width).min(0.13 * rect.height()).max(9.0);
        let hands = rect.cut_bottom(22.0);
        let base = rect.bottom() - radius;
        let centre = |beat: f32| pos2(whole.left() + (beat + 0.5) * width, base);
        let now = self.now.max(0.0) as f32 % (beats.next_multiple_of(self.row.len()) as f32);

        let highest = f32::from(self.row.highest().max(5));
        for beat in (0..self.throws).filter(|&beat| self.value(beat) > 0) {
            let value = self.value(beat) as f32;
            let rise = (base - radius - rect.top() - 8.0) * value / highest;
            let at = |share: f32| -> Pos2 {
                centre(beat as f32 + share * value)
                    - egui::vec2(0.0, radius + 4.0 * rise * share * (1.0 - share))
            };
            let colour = if self.clashes_on(beat + self.value(beat)) {
                palette.bad
            } else {
                palette.highlight
            };
            painter.add(Shape::line(
                (0..=ARC_POINTS)
                    .map(|point| at(point as f32 / ARC_POINTS as f32))
                    .collect(),
                (2.5, colour),
            ));
            let share = (now - beat as f32) / value;
            if (0.0..1.0).contains(&share) {
                painter.circle_filled(at(share), 6.0, colour);
            }
        }

        let mut tapped = None;
        for (beat, column) in crate::stage::columns(whole, beats).enumerate() {
            let at = centre(beat as f32);
            let (fill, ink) = if self.clashes_on(beat) {
                (palette.bad, palette.background)
            } else if beat < self.throws {
                (ACCENT, INK)
            } else {
                (palette.raised, palette.text)
            };
            painter.circle_filled(at, radius, fill);
            painter.text(
                at,
                Align2::CENTER_CENTER,
                Throw::plain(self.value(beat) as u16),
                bold((1.3 * radius).round()),
                ink,
            );
            let hand = cx.lang.hand_name(Hand::on_beat(beat)).to_uppercase();
            painter.text(
                pos2(at.x, hands.center().y),
                Align2::CENTER_CENTER,
                hand.chars().next().unwrap_or(' '),
                bold(SMALL),
                palette.muted,
            );
            if self.is_asking {
                let response = ui.interact(
                    column
                        .with_min_y(column.bottom() - 1.6 * width.max(44.0))
                        .intersect(column),
                    ui.id().with(("beat", beat)),
                    Sense::click(),
                );
                response.widget_info(|| {
                    WidgetInfo::labeled(
                        WidgetType::Button,
                        true,
                        tr!(cx.lang, "timeline-beat", number = beat + 1),
                    )
                });
                widgets::outline(ui, &response, response.rect);
                if response.clicked() {
                    tapped = Some(beat);
                }
            }
        }
        tapped
    }
}
