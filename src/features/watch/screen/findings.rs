//! What Watch says about the typed text.

use super::WatchScreen;
use crate::patterns::PatternError;
use crate::scene::Scene;
use crate::siteswap::Problem;
use crate::text::tr;
use crate::widgets;
use crate::widgets::cards;
use crate::widgets::context::Cx;
use crate::widgets::say;
use crate::widgets::theme::{BODY, LARGE, SMALL, bold, regular};
use crate::widgets::window::is_compact;
use egui::{Ui, vec2};

impl WatchScreen {
    pub(super) fn findings(&mut self, ui: &mut Ui, cx: &Cx) {
        if let Some(text) = self.offers(ui, cx) {
            self.take_offer(text);
        }
    }

    fn offer_the_other_reading(&self, ui: &mut Ui, cx: &Cx) -> Option<String> {
        let (text, jugglers) = self.other_reading.as_ref()?;
        let label =
            if *jugglers > 1 { tr!(cx.lang, "as-passing", jugglers = *jugglers) } else { tr!(cx.lang, "as-solo") };
        ui.horizontal(|ui| widgets::chip(ui, &label, false)).inner.clicked().then(|| text.clone())
    }

    /// What the text is, or what is wrong with it. Returns the text of an offer that was tapped.
    fn offers(&self, ui: &mut Ui, cx: &Cx) -> Option<String> {
        let (lang, palette) = (cx.lang, cx.palette());
        match &self.read.1 {
            Ok(()) => {}
            Err(PatternError::Unreadable(error)) if error.problem == Problem::Empty => {
                return widgets::offers(ui, ["3", "441", "531", "97531"].map(String::from));
            }
            Err(refusal) => {
                if let Some(Err(why)) = Scene::of_lay_link(&self.text, lang) {
                    say(ui, why, regular(BODY), palette.bad);
                    return None;
                }
                let mend = widgets::complaint(ui, palette, &lang.refused(refusal, &self.text));
                let other = self.offer_the_other_reading(ui, cx);
                widgets::note(ui, tr!(lang, "still-showing", pattern = self.called(lang)));
                return mend.or(other);
            }
        }
        let (piece, act) = (&self.piece, self.playback.show.acts.first());
        self.presentation().title.map(|title| say(ui, title, bold(LARGE), palette.text));
        let (is_compact, mut tapped) = (is_compact(ui), None);
        let facts =
            act.filter(|_| self.study.fault.is_none()).map(|act| crate::stage::facts::of_act(lang, act).join(" · "));
        if let Some(act) = act {
            let (height, widest) = if is_compact { (70.0, 28.0) } else { (100.0, 62.0) };
            let shares_a_row = is_compact
                && ui.available_width() > 200.0
                && piece.score.solo().and_then(|sequence| sequence.numbers()).is_some_and(|numbers| numbers.len() <= 5);
            let content = |ui: &mut Ui| {
                cards::act_tiles(ui, palette, act, self.playback.beat(cx), vec2(ui.available_width(), height), widest);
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
                say(
                    ui,
                    lang.fault(fault, &self.study.sequence),
                    regular(if is_compact { SMALL + 1.0 } else { BODY }),
                    palette.bad,
                );
                self.prechac_flaw
                    .as_ref()
                    .map(|flaw| widgets::note(ui, tr!(lang, "flaw-as-prechac", flaw = lang.flaw(flaw))));
                let offer = |order: &String| {
                    ui.add(widgets::primary(tr!(lang, "pattern-other-order", order = order)).wrap()).clicked()
                };
                tapped = self.study.other_order.clone().filter(offer);
            }
        }
        tapped = self.offer_the_other_reading(ui, cx).or(tapped);
        lang.ignored(&self.pasted).map(|ignored| say(ui, ignored, regular(BODY - 1.0), palette.highlight));
        let notes = [
            piece.reinterpreted.then(|| lang.read_as(&piece.score)),
            act.is_some_and(|act| act.clash.is_none() && act.motion.props_touch()).then(|| tr!(lang, "props-touch")),
        ];
        notes.into_iter().flatten().for_each(|note| drop(widgets::note(ui, note)));
        let has_room = piece.settings.is_empty()
            && piece.score.solo().is_some()
            && self.other_reading.is_none()
            && (!is_compact || (self.study.fault.is_some() && self.study.other_order.is_none()));
        tapped.or(widgets::offers(ui, self.study.completions.iter().filter(|_| has_room).cloned()))
    }
}
