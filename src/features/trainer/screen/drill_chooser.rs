//! The dialog in which the user chooses which patterns the trainer asks.

use crate::features::trainer::DrillRequest;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::siteswap::typed::printable;
use crate::text::tr;
use crate::trainer::Drill;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, regular};
use crate::widgets::{self, Field, FieldKind, frame, say};
use egui::{Id, Ui};

/// The length limit of the field for typed patterns.
const MAX_TEXT_LENGTH: usize = 2000;

#[derive(Default)]
pub struct DrillChooser {
    text: String,
    /// The first of the typed patterns that cannot be asked.
    rejected: Option<String>,
}

impl DrillChooser {
    /// Draws the dialog while it is open. Returns true if the user leaves the drill, and wants to
    /// be asked any pattern again.
    pub fn draw(&mut self, ui: &Ui, cx: &mut Cx, opens: bool) -> bool {
        let lang = cx.lang;
        let mut wants_any = false;
        frame::pop_up(ui, "drill", 440.0, opens, |ui| {
            wants_any = widgets::wide_button(ui, &tr!(lang, "drill-any")).clicked();
            let mut is_done = wants_any;
            for (name, request) in [
                (tr!(lang, "drill-tonight"), DrillRequest::Tonight),
                (tr!(lang, "tab-favourites"), DrillRequest::Favourites),
            ] {
                if widgets::wide_button(ui, &name).clicked() {
                    cx.send(request);
                    is_done = true;
                }
            }
            if widgets::wide_button(ui, &tr!(lang, "drill-list")).clicked() {
                cx.send(Navigation::Go(Screen::Library));
                is_done = true;
            }
            if let Some(request) = self.draw_field(ui, cx) {
                cx.send(request);
                is_done = true;
            }
            widgets::wide_button(ui, &tr!(lang, "close")).clicked() || is_done
        });
        wants_any
    }

    /// Draws the field for typed patterns. Returns their drill once they are submitted, if all of
    /// them can be asked.
    fn draw_field(&mut self, ui: &mut Ui, cx: &Cx) -> Option<DrillRequest> {
        let lang = cx.lang;
        let name = tr!(lang, "drill-field");
        let field = Field {
            limit: MAX_TEXT_LENGTH,
            ..Field::new(Id::new("drilled"), &name, "441 531 423", FieldKind::Words)
        };
        let typing = field.show(ui, cx, &mut self.text);
        if typing.changed {
            self.rejected = None;
        }
        if let Some(text) = &self.rejected {
            say(
                ui,
                tr!(lang, "drill-unfit", text = text),
                regular(BODY),
                cx.palette().bad,
            );
        }
        let has_text = !self.text.trim().is_empty();
        let is_tapped = ui
            .add_enabled_ui(has_text, |ui| {
                widgets::wide_primary_button(ui, tr!(lang, "drill-typed"))
            })
            .inner;
        let is_submitted = has_text && (is_tapped || typing.entered);
        if !is_submitted {
            return None;
        }
        let texts = self
            .text
            .split(|letter: char| letter.is_whitespace() || ",;".contains(letter));
        let texts = Vec::from_iter(texts.filter(|text| !text.is_empty()).map(str::to_owned));
        self.rejected = texts
            .iter()
            .find(|text| Drill::pattern(text).is_none())
            .map(|text| printable(text));
        self.rejected
            .is_none()
            .then_some(DrillRequest::These(texts))
    }
}
