//! What Watch says about the typed text.

use super::{Watch, facts};
use crate::siteswap::Problem;
use crate::text::tr;
use crate::ui::form::is_compact;
use crate::ui::theme::{BODY, LARGE, SMALL, bold, regular};
use crate::ui::widgets::say;
use crate::ui::{Cx, cards, widgets};
use egui::{Ui, vec2};

impl Watch {
    pub(super) fn findings(&mut self, ui: &mut Ui, cx: &Cx) {
        if let Some(text) = self.offers(ui, cx) {
            self.text = text;
        }
    }

    /// What the text is, or what is wrong with it. Returns the text of an offer that was tapped.
    fn offers(&self, ui: &mut Ui, cx: &Cx) -> Option<String> {
        let (lang, palette) = (cx.lang, cx.palette());
        let reading = match &self.read.1 {
            Ok(reading) => reading,
            Err(error) if error.problem == Problem::Empty => {
                return widgets::offers(ui, ["3", "441", "531", "97531"].map(String::from));
            }
            Err(error) => {
                let mend = widgets::complaint(ui, palette, &lang.syntax_error(error, &self.text));
                widgets::note(ui, tr!(lang, "still-showing", pattern = self.study.sequence.to_string()));
                return mend;
            }
        };
        let (sequence, act) = (&reading.sequence, self.playback.show.acts.first());
        self.pasted.title.as_ref().map(|title| say(ui, title, bold(LARGE), palette.text));
        let (is_compact, mut tapped) = (is_compact(ui), None);
        let facts = act.filter(|_| self.study.fault.is_none()).map(|act| facts(lang, act).join(" · "));
        if let Some(act) = act {
            let (height, widest) = if is_compact { (70.0, 28.0) } else { (100.0, 62.0) };
            let shares_a_row = is_compact
                && ui.available_width() > 200.0
                && sequence.beats().len() <= 5
                && sequence.numbers().is_some();
            let content = |ui: &mut Ui| {
                cards::act_tiles(ui, palette, act, self.playback.beat(), vec2(ui.available_width(), height), widest);
                facts.map(|facts| say(ui, facts, bold(if is_compact { SMALL } else { BODY + 1.0 }), palette.text));
            };
            ui.scope(|ui| {
                ui.spacing_mut().interact_size.y = widest;
                if shares_a_row { drop(ui.horizontal(content)) } else { content(ui) }
            });
        }
        match &self.study.fault {
            None => {}
            Some(fault) => {
                say(ui, lang.fault(fault, sequence), regular(if is_compact { SMALL + 1.0 } else { BODY }), palette.bad);
                let offer = |order: &String| {
                    ui.add(widgets::primary(tr!(lang, "pattern-other-order", order = order)).wrap()).clicked()
                };
                tapped = self.study.other_order.clone().filter(offer);
            }
        }
        lang.ignored(&self.pasted).map(|ignored| say(ui, ignored, regular(BODY - 1.0), palette.highlight));
        let notes = [
            reading.reinterpreted.then(|| tr!(lang, "read-as", pattern = sequence.to_string())),
            sequence.has_bounces().then(|| tr!(lang, "pattern-bounce")),
            act.is_some_and(|act| act.clash.is_none() && act.motion.props_touch()).then(|| tr!(lang, "props-touch")),
        ];
        notes.into_iter().flatten().for_each(|note| drop(widgets::note(ui, note)));
        let has_room = reading.settings.is_empty()
            && (!is_compact || (self.study.fault.is_some() && self.study.other_order.is_none()));
        tapped.or(widgets::offers(ui, self.study.completions.iter().filter(|_| has_room).cloned()))
    }
}
