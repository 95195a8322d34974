//! The pages of the first lesson: their timeline, and what the pupil tries on them.

use super::LessonScreen;
use crate::features::lessons::timeline::LessonTimeline;
use crate::lesson::{Page, StepKind};
use crate::siteswap::{Hand, Numbers, Sequence};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::bold;
use crate::widgets::{self, say};
use egui::{Rect, Ui};

/// The row with which the last page begins. It does not work.
const FIRST_ROW: [u16; 3] = [5, 3, 0];

/// What the pupil has done on the present page.
#[derive(Default)]
pub struct PageProgress {
    /// The beat that they take for the one on which the ball is thrown again.
    tapped_beat: Option<usize>,
    /// Which number of their row they are changing, counted from its end.
    place_from_end: usize,
}

impl LessonScreen {
    fn page(&self) -> Option<Page> {
        if let StepKind::Page(page) = self.step().kind {
            Some(page)
        } else {
            None
        }
    }

    /// The number whose landing the pupil is to find. The 3 is shown as an example, and 0s and 2s
    /// fly nowhere.
    fn asked_number(&self) -> Option<u16> {
        if let Some(Page::Number(number @ (1 | 4 | 5))) = self.page() {
            Some(number)
        } else {
            None
        }
    }

    pub(super) fn begin_page(&mut self) {
        self.attempt = PageProgress::default();
        if self.page() == Some(Page::Try) {
            self.figure.own_row = Some(Numbers::from_iter(FIRST_ROW));
        }
    }

    pub(super) fn draw_timeline(&mut self, ui: &Ui, cx: &Cx, rect: Rect) {
        let Some(row) = self.figure.row(self.step()) else {
            return;
        };
        let is_asking = self
            .asked_number()
            .is_some_and(|number| self.attempt.tapped_beat != Some(number.into()));
        let throws = match self.page() {
            _ if is_asking => 0,
            Some(Page::Number(2 | 0)) => row.len(),
            Some(Page::Number(_)) => 1,
            // A clash may need throws of the next round.
            Some(Page::Try) => row
                .pattern()
                .err()
                .and_then(|fault| fault.collision.beats_at_fault().max())
                .map_or(row.len(), |last| row.len().max(last + 1)),
            _ => row.len(),
        };
        let timeline = LessonTimeline {
            row: &row,
            throws,
            now: self.figure.playback.beat(cx),
            is_asking,
        };
        self.attempt.tapped_beat = timeline.draw(ui, cx, rect).or(self.attempt.tapped_beat);
    }

    pub(super) fn draw_exercise(&mut self, ui: &mut Ui, cx: &Cx, size: f32) {
        let (lang, palette) = (cx.lang, cx.palette());
        if let Some(number) = self.asked_number() {
            let (text, colour) = match self.attempt.tapped_beat {
                None => (tr!(lang, "try-where", number = number), palette.highlight),
                Some(beat) if beat == usize::from(number) => (
                    tr!(
                        lang,
                        "try-where-right",
                        number = number,
                        hand = if Hand::on_beat(beat) == Hand::Left {
                            "left"
                        } else {
                            "right"
                        }
                    ),
                    palette.good,
                ),
                Some(beat) => (
                    tr!(lang, "try-where-wrong", tapped = beat, number = number),
                    palette.bad,
                ),
            };
            say(ui, text, bold(size), colour);
        }
        let Some(row) = &self.figure.own_row else {
            return;
        };
        let mut values = row.to_vec();
        let places = (0..values.len())
            .rev()
            .zip(&values)
            .map(|(from_end, value)| (from_end, format!("‹ {value} ›")));
        widgets::choice(ui, &mut self.attempt.place_from_end, places);
        let place = values.len() - 1 - self.attempt.place_from_end;
        for digits in [0..5, 5..10] {
            widgets::choice(
                ui,
                &mut values[place],
                digits.map(|digit| (digit, digit.to_string())),
            );
        }
        let row = Numbers::from_iter(values);
        match row.pattern() {
            Ok(pattern) => say(
                ui,
                tr!(
                    lang,
                    "try-works",
                    row = row.to_string(),
                    balls = lang.balls(pattern.balls())
                ),
                bold(size),
                palette.good,
            ),
            Err(fault) => say(
                ui,
                lang.no_siteswap(&Sequence::from(&row), &fault),
                bold(size),
                palette.bad,
            ),
        };
        self.figure.own_row = Some(row);
    }
}
