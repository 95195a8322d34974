//! The advice in the lay builder: hints, the melds to extend, the verdict and the modifications.

use super::{BuilderPurpose, LayBuilder};
use crate::features::game::choices;
use crate::prompt::{Choice, Effect, modifications};
use crate::rummy::game::Phase;
use crate::rummy::game::{Draft, LayQuestion, Modification, Table, Target};
use crate::rummy::{Cards, CardsError, Position};
use crate::stage::lay_view;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, GAP, SMALL, bold, regular};
use crate::widgets::window::{control_height, is_compact};
use crate::widgets::{self, Field, FieldKind, say, trick_picker};
use egui::{Id, Ui, vec2};

impl LayBuilder {
    /// Draws a button for each hint. Returns true if one was taken as the draft.
    pub(super) fn draw_hints(&mut self, ui: &mut Ui, cx: &Cx, table: &Table, hand: &Cards) -> bool {
        let (position, suggested, hints) = self.hints.get_or_insert_with(|| {
            let position = table.position(table.turn, hand);
            (
                position.clone(),
                table.suggestions(table.turn, hand),
                position.hints(Position::QUICK),
            )
        });
        // The nudges lead to a lay of their own, which is no help with a meld that has been picked.
        let meld = self
            .draft
            .target
            .meld()
            .filter(|&meld| meld < position.melds.len());
        let nudges = if meld.is_some() {
            Vec::new()
        } else {
            cx.lang.nudges(suggested, position)
        };
        for nudge in nudges
            .iter()
            .take(self.nudges_passed + 1)
            .filter(|_| self.nudges_passed < nudges.len())
        {
            say(ui, nudge, regular(BODY), cx.palette().text);
        }
        if self.nudges_passed < nudges.len() {
            if widgets::wide_button(ui, &tr!(cx.lang, "nudge-more")).clicked() {
                self.nudges_passed += 1;
            }
            return false;
        }
        if let Some(meld) = meld {
            self.openings.take_if(|(known, _)| *known != meld);
            let (_, found) = self
                .openings
                .get_or_insert_with(|| (meld, position.openings(meld)));
            let cards = &position.melds[meld];
            say(
                ui,
                tr!(cx.lang, "openings-in", meld = cards.to_string()),
                bold(BODY),
                cx.palette().text,
            );
            if let Some(way) =
                widgets::openings::draw(ui, cx, cards, position.level, found.as_deref())
            {
                self.draft = Draft::of(&way.clone().into());
                return true;
            }
            ui.separator();
        } else if !table.melds.is_empty() {
            widgets::note(ui, tr!(cx.lang, "openings-about"));
        }

        let mut is_taken = false;
        for (heading, moves) in cx.lang.hint_groups(suggested, hints, position.level) {
            widgets::caption(ui, heading);
            for found in moves {
                let text =
                    egui::RichText::new(cx.lang.hint(found, position).replacen(" · ", "\n", 1))
                        .font(regular(BODY - 2.0));
                if ui
                    .add(
                        egui::Button::new(text)
                            .wrap()
                            .min_size(vec2(ui.available_width() - GAP, 0.0)),
                    )
                    .clicked()
                {
                    self.draft = Draft::of(&found.clone().into());
                    is_taken = true;
                }
            }
        }
        if let Some(remark) = cx.lang.hints_remark(hints) {
            widgets::note(ui, remark);
        }
        is_taken
    }

    /// Draws the chips that choose between a new lay and extending one of the melds.
    pub(super) fn draw_targets(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        table: &Table,
        purpose: BuilderPurpose,
    ) {
        if table.melds.is_empty() {
            return;
        }
        let meld = self
            .assessment()
            .map_or(self.draft.target.meld(), |(prompt, _)| {
                prompt.assessed.proposal.meld
            });
        let is_open = self.assessment().is_some_and(|(prompt, _)| {
            matches!(prompt.assessed.question, Some((LayQuestion::Target, _)))
        });
        // The cards that have been chosen from the hand go along to the meld.
        let chosen = self
            .assessment()
            .map(|(prompt, _)| prompt.assessed.record.added())
            .unwrap_or_default();
        if !is_compact(ui) {
            widgets::caption(ui, tr!(cx.lang, "new-or-extend"));
        }
        widgets::strip(ui, "targets", |ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            if widgets::chip(ui, &tr!(cx.lang, "new-lay"), meld.is_none() && !is_open).clicked() {
                // Cards that have been shown stay in the draft, and only their target changes.
                let text = if !purpose.is_private() || meld.is_none() {
                    self.draft.text.clone()
                } else {
                    String::new()
                };
                self.draft = Draft {
                    target: Target::NewLay,
                    text,
                    ..self.draft.clone()
                };
            }
            for (index, record) in table.melds.iter().enumerate() {
                if widgets::chip(
                    ui,
                    &format!("+ {}", record.lay.cards),
                    meld == Some(index) && !is_open,
                )
                .clicked()
                {
                    let keeps_cards = (!purpose.is_private() && !self.draft.text.is_empty())
                        || table.melds_within(&self.draft.cards()).contains(&index);
                    let text = if keeps_cards {
                        self.draft.text.clone()
                    } else {
                        format!("{}{chosen}", record.lay.cards)
                    };
                    self.draft = Draft {
                        target: Target::Meld(index),
                        text,
                        ..self.draft.clone()
                    };
                }
            }
        });
    }

    pub(super) fn draw_verdict(&mut self, ui: &mut Ui, cx: &Cx, table: &Table) {
        let palette = cx.palette();
        let prompt = match &self.assessed {
            Some(Ok((prompt, _))) => prompt,
            Some(Err(error)) if *error != CardsError::Empty => {
                widgets::input_error(ui, palette, &cx.lang.cards_error(error, &self.draft.text));
                return;
            }
            _ => return,
        };
        if prompt.assessed.is_bare_meld() {
            widgets::note(ui, &prompt.verdict);
            return;
        }
        // A player who is still choosing cards has done nothing wrong yet.
        let (count, fewest) = (self.draft.cards().len(), table.rules.fewest_cards);
        if table.phase == Phase::Choosing
            && count < fewest
            && prompt.assessed.proposal.meld.is_none()
        {
            widgets::note(ui, tr!(cx.lang, "row-so-far", fewest = fewest));
            return;
        }
        ui.horizontal_top(|ui| {
            let colour = lay_view::badge(ui, cx, prompt.assessed.can_be_legal(), 13.0);
            say(
                ui,
                &prompt.verdict,
                bold(if is_compact(ui) {
                    SMALL + 1.0
                } else {
                    BODY + 1.0
                }),
                colour,
            );
        });
        for remark in &prompt.remarks {
            widgets::note(ui, remark);
        }
        if let Some(warning) = &prompt.warning {
            say(ui, warning, bold(BODY - 1.0), palette.bad);
        }
        if let Some(Choice {
            label,
            effect: Effect::Edit(mended),
            ..
        }) = &prompt.suggestion
            && ui.button(label).clicked()
        {
            self.draft = mended.clone();
        }
        if !prompt.modifications.is_empty() {
            draw_modifications(ui, cx, table, &prompt.modifications, &mut self.draft);
        }
    }
}

/// Draws the modifications that rule R10 asks of a repeated pattern. They have no shortcuts here,
/// because a digit enters a card.
fn draw_modifications(ui: &mut Ui, cx: &Cx, table: &Table, switches: &[Choice], draft: &mut Draft) {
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
    let size = vec2(ui.available_width(), control_height(ui));
    let is_tapped = widgets::toggle(
        ui,
        size,
        &modifications::trick_label(lang, draft),
        has_trick,
    )
    .clicked();
    if is_tapped && has_trick {
        modifications::set_trick(draft, None);
    }
    let title = tr!(lang, "arms-trick");
    let opens = is_tapped && !has_trick;
    if let Some(trick) = trick_picker::pick(
        ui,
        lang,
        &title,
        choices::modification_trick_id(table),
        opens,
        modifications::tricks(),
    ) {
        modifications::set_trick(draft, Some(trick));
    }

    let name = tr!(lang, "other-modification");
    let field = Field {
        limit: Modification::LONGEST_TEXT,
        ..Field::new(Id::new("other"), &name, &name, FieldKind::Words)
    };
    field
        .in_a_row(ui.available_width())
        .show(ui, cx, &mut draft.modification.other);
}
