//! The panel's part in a trick: declaring one, and naming one.

use super::{PromptPanel, draw_recognisers};
use crate::features::game::choices;
use crate::prompt::{Prompt, TrickField};
use crate::rummy::game::PublicView;
use crate::siteswap::Trick;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::{self, trick_picker};
use egui::Ui;

impl PromptPanel {
    pub(super) fn draw_while_a_trick_is_shown(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        view: &PublicView,
        prompt: &Prompt,
    ) {
        // The list of tricks comes first if it is for guessing the trick, which is the main thing
        // to do. If it is for telling the program which trick is shown, it comes last.
        let is_for_guessing = prompt
            .trick
            .as_ref()
            .is_some_and(|field| !field.is_declaration());
        if is_for_guessing {
            self.draw_trick(ui, cx, view, prompt);
        }
        draw_recognisers(ui, cx, view, &prompt.recognisers, true);
        choices::buttons(ui, cx, view, &prompt.choices);
        if !is_for_guessing {
            self.draw_trick(ui, cx, view, prompt);
        }
    }

    /// Draws the button that opens the list of tricks, and the list while it is open.
    pub(super) fn draw_trick(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        view: &PublicView,
        prompt: &Prompt,
    ) {
        let Some(field) = &prompt.trick else { return };
        let lang = cx.lang;
        let table = &view.table;
        let seat = self.guesser_among(&field.guessers).unwrap_or(table.turn);
        let title = if !field.is_declaration() {
            tr!(lang, "which-trick")
        } else if table.humans().count() > 1 {
            format!(
                "{} {}",
                tr!(lang, "pick-trick"),
                tr!(lang, "pick-trick-unseen")
            )
        } else {
            tr!(lang, "pick-trick")
        };
        let opens = widgets::command(
            ui,
            lang.trick_list(table, seat),
            choices::key_of(TrickField::KEY),
        );
        let id = choices::trick_id(field);
        if let Some(trick) = trick_picker::pick(ui, lang, &title, id, opens, Trick::all()) {
            choices::play(cx, view, field.action(seat, trick));
        }
        self.is_picking |= trick_picker::typed(ui, id).is_some();
        if field.guessers.len() > 1 {
            self.choose_guesser(ui, table, &field.guessers);
        }
    }
}
