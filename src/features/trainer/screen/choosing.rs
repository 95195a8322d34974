//! Which patterns the trainer asks.

use crate::features::trainer::DrillRequest;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::siteswap::typed::printable;
use crate::text::tr;
use crate::trainer::Drill;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::frame;
use crate::widgets::theme::{BODY, regular};
use crate::widgets::{Field, FieldKind, say};
use egui::{Id, Ui};

#[derive(Default)]
pub struct Chooser {
    text: String,
    /// The first of the typed patterns that cannot be asked.
    unfit: Option<String>,
}

impl Chooser {
    /// True if any patterns are wanted again.
    pub fn draw(&mut self, ui: &Ui, cx: &mut Cx, opens: bool) -> bool {
        let (lang, mut wants_any) = (cx.lang, false);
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
            if let Some(request) = self.typed(ui, cx) {
                cx.send(request);
                is_done = true;
            }
            widgets::wide_button(ui, &tr!(lang, "close")).clicked() || is_done
        });
        wants_any
    }

    fn typed(&mut self, ui: &mut Ui, cx: &Cx) -> Option<DrillRequest> {
        let (lang, name) = (cx.lang, tr!(cx.lang, "drill-field"));
        let field = Field { limit: 2000, ..Field::new(Id::new("drilled"), &name, "441 531 423", FieldKind::Words) };
        let typing = field.show(ui, cx, &mut self.text);
        self.unfit.take_if(|_| typing.changed);
        self.unfit.as_ref().map(|text| say(ui, tr!(lang, "drill-unfit", text = text), regular(BODY), cx.palette().bad));
        let has_text = !self.text.trim().is_empty();
        let is_tapped = ui.add_enabled_ui(has_text, |ui| widgets::obvious(ui, tr!(lang, "drill-typed"))).inner;
        (has_text && (is_tapped || typing.entered)).then_some(())?;
        let texts = self.text.split(|letter: char| letter.is_whitespace() || ",;".contains(letter));
        let texts = Vec::from_iter(texts.filter(|text| !text.is_empty()).map(str::to_owned));
        self.unfit = texts.iter().find(|text| Drill::pattern(text).is_none()).map(|text| printable(text));
        self.unfit.is_none().then_some(DrillRequest::These(texts))
    }
}
