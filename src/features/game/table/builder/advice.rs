//! What is said and offered around a lay: hints, the melds to extend, and the verdict.

use super::{LayBuilder, Purpose};
use crate::features::game::choices;
use crate::prompt::{Choice, Effect, modifications};
use crate::rummy::game::{Draft, LayQuestion, Modification, Table, Target};
use crate::rummy::{Cards, CardsError, Position};
use crate::stage::lay_view;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, GAP, SMALL, bold, regular};
use crate::widgets::trick_picker;
use crate::widgets::window::is_compact;
use crate::widgets::window::touch;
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
        let meld = self.current().map_or(self.draft.target.meld(), |(prompt, _)| prompt.assessed.proposal.meld);
        let is_open = self
            .current()
            .is_some_and(|(prompt, _)| matches!(prompt.assessed.question, Some((LayQuestion::Target, _))));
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

    pub(super) fn verdict(&mut self, ui: &mut Ui, cx: &Cx) {
        let palette = cx.palette();
        let prompt = match &self.assessed {
            Some(Ok((prompt, _))) => prompt,
            Some(Err(error)) if *error != CardsError::Empty => {
                widgets::complaint(ui, palette, &cx.lang.cards_error(error, &self.draft.text));
                return;
            }
            _ => return,
        };
        if prompt.assessed.is_bare_meld() {
            widgets::note(ui, &prompt.verdict);
            return;
        }
        ui.horizontal_top(|ui| {
            let colour = lay_view::badge(ui, cx, prompt.assessed.can_be_legal(), 13.0);
            say(ui, &prompt.verdict, bold(if is_compact(ui) { SMALL + 1.0 } else { BODY + 1.0 }), colour);
        });
        for remark in &prompt.remarks {
            widgets::note(ui, remark);
        }
        if let Some(warning) = &prompt.warning {
            say(ui, warning, bold(BODY - 1.0), palette.bad);
        }
        if let Some(Choice { label, effect: Effect::Edit(mended), .. }) = &prompt.mend
            && ui.button(label).clicked()
        {
            self.draft = mended.clone();
        }
        if !prompt.modifications.is_empty() {
            modify(ui, cx, &prompt.modifications, &mut self.draft);
        }
    }
}

/// R10's modifications. They have no keys here, where a digit is a card.
fn modify(ui: &mut Ui, cx: &Cx, switches: &[Choice], draft: &mut Draft) {
    const SWITCHES_IN_A_ROW: usize = 3;
    let lang = cx.lang;
    for row in switches.chunks(SWITCHES_IN_A_ROW) {
        widgets::cells(ui, row.len(), |ui, size| {
            for switch in row {
                if widgets::toggle(ui, size, &switch.label, switch.is_on == Some(true)).clicked()
                    && let Effect::Edit(switched) = &switch.effect
                {
                    *draft = switched.clone();
                }
            }
        });
    }

    let has_trick = modifications::trick_of(draft).is_some();
    let size = vec2(ui.available_width(), touch(ui));
    let is_tapped = widgets::toggle(ui, size, &modifications::trick_label(lang, draft), has_trick).clicked();
    if is_tapped && has_trick {
        modifications::set_trick(draft, None);
    }
    let (title, opens) = (tr!(lang, "arms-trick"), is_tapped && !has_trick);
    if let Some(trick) =
        trick_picker::pick(ui, lang, &title, choices::modification_trick_id(), opens, modifications::tricks())
    {
        modifications::set_trick(draft, Some(trick));
    }

    let name = tr!(lang, "other-modification");
    let field =
        Field { limit: Modification::LONGEST_TEXT, ..Field::new(Id::new("other"), &name, &name, FieldKind::Words) };
    field.in_a_row(ui.available_width()).show(ui, cx, &mut draft.modification.other);
}
