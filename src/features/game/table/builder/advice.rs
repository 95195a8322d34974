//! What is said and offered around a lay: hints, the melds to extend, and the verdict.

use super::{LayBuilder, Purpose};
use crate::rummy::game::{Action, Draft, LayQuestion, LayRefusal, Modification, Table, Target};
use crate::rummy::{Cards, CardsError, Position};
use crate::stage::{controls, lay_view};
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, GAP, SMALL, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{Field, FieldKind, say};
use egui::{Id, Ui, vec2};

impl LayBuilder {
    /// True when one was taken.
    pub(super) fn hints(&mut self, ui: &mut Ui, cx: &Cx, table: &Table, hand: &Cards) -> bool {
        let (position, suggested, hints) = self.hints.get_or_insert_with(|| {
            let position = table.position(table.turn, hand);
            (position.clone(), table.suggestions(table.turn, hand), position.hints(Position::QUICK))
        });
        let mut is_taken = false;
        for (heading, moves) in cx.lang.hint_groups(suggested, hints, position.level) {
            widgets::caption(ui, heading);
            for found in moves {
                let text = egui::RichText::new(cx.lang.hint(found, position).replacen(" · ", "\n", 1))
                    .font(regular(BODY - 2.0));
                if ui.add(egui::Button::new(text).wrap().min_size(vec2(ui.available_width() - GAP, 0.0))).clicked() {
                    (self.draft, is_taken) = (Draft::of(&found.clone().into()), true);
                }
            }
        }
        cx.lang.hints_remark(hints).map(|remark| widgets::note(ui, remark));
        is_taken
    }

    pub(super) fn targets(&mut self, ui: &mut Ui, cx: &Cx, table: &Table, purpose: Purpose) {
        if table.melds.is_empty() {
            return;
        }
        let meld = self.current().map_or(self.draft.target.meld(), |(assessed, _)| assessed.proposal.meld);
        let is_open =
            self.current().is_some_and(|(assessed, _)| matches!(assessed.question, Some((LayQuestion::Target, _))));
        if !is_compact(ui) {
            widgets::caption(ui, tr!(cx.lang, "new-or-extend"));
        }
        widgets::strip(ui, "targets", |ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            if widgets::chip(ui, &tr!(cx.lang, "new-lay"), meld.is_none() && !is_open).clicked() {
                // Shown cards are what they are; only their meaning changes.
                let text =
                    if !purpose.is_private() || meld.is_none() { self.draft.text.clone() } else { String::new() };
                self.draft = Draft { target: Target::NewLay, text, ..self.draft.clone() };
            }
            for (index, record) in table.melds.iter().enumerate() {
                if widgets::chip(ui, &format!("+ {}", record.lay.cards.faces()), meld == Some(index) && !is_open)
                    .clicked()
                {
                    let keeps = (!purpose.is_private() && !self.draft.text.is_empty())
                        || table.melds_within(&self.draft.cards()).contains(&index);
                    let text = if keeps { self.draft.text.clone() } else { record.lay.cards.faces() };
                    self.draft = Draft { target: Target::Meld(index), text, ..self.draft.clone() };
                }
            }
        });
    }

    pub(super) fn verdict(&mut self, ui: &mut Ui, cx: &Cx, table: &Table, purpose: Purpose) {
        let (lang, palette) = (cx.lang, cx.palette());
        let (assessed, judged) = match &self.assessed {
            Some(Ok(current)) => current,
            Some(Err(error)) if *error != CardsError::Empty => {
                return drop(widgets::complaint(ui, palette, &lang.cards_error(error, &self.draft.text)));
            }
            _ => return,
        };
        let sentence = lang.assessment(assessed);
        if assessed.is_bare_meld() {
            return drop(widgets::note(ui, sentence));
        }
        ui.horizontal_top(|ui| {
            let colour = lay_view::badge(ui, cx, assessed.can_be_legal(), 13.0);
            say(ui, sentence, bold(if is_compact(ui) { SMALL + 1.0 } else { BODY + 1.0 }), colour);
        });
        lang.remarks(&judged.lay).into_iter().for_each(|(remark, _)| drop(widgets::note(ui, remark)));
        if let Purpose::Shown(count) = purpose
            && let Some(warning) = lang.short_count(count, assessed, table)
        {
            say(ui, warning, bold(BODY - 1.0), palette.bad);
            if ui.button(lang.action(&Action::NotRecognised, table)).clicked() {
                self.decided = Some(Action::NotRecognised);
            }
        }
        match &assessed.verdict {
            // Shown cards cannot be put right, and with hints off nobody is helped.
            Err(LayRefusal::Illegal(_)) if purpose.is_private() && table.rules.hints => {
                if let Some(order) = judged
                    .other_order
                    .as_ref()
                    .filter(|order| ui.button(tr!(lang, "lay-other-order", order = order.faces())).clicked())
                {
                    self.draft.text = order.faces();
                }
            }
            Err(LayRefusal::FreshMoveExists(fresh))
                if table.rules.hints && ui.button(tr!(lang, "show-fresh")).clicked() =>
            {
                self.draft = Draft::of(&fresh.clone().into());
            }
            _ if assessed.takes_modification(table) => {
                let Modification { shown, other } = &mut self.draft.modification;
                controls::variation_options(ui, lang, shown);
                let name = tr!(lang, "other-modification");
                let field = Field {
                    limit: Modification::LONGEST_TEXT,
                    ..Field::new(Id::new("other"), &name, &name, FieldKind::Words)
                };
                field.in_a_row(ui.available_width()).show(ui, cx, other);
            }
            _ => {}
        }
    }
}
