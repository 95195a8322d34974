//! The prompt's part in a trick: declaring one, and naming one.

use super::performance;
use super::{PromptPanel, buttons};
use crate::features::game::table::screen::{is_on_a_phone, play};
use crate::rummy::game::{Action, Offer, PublicView};
use crate::siteswap::Trick;
use crate::text::{name_of, tr};
use crate::widgets;
use crate::widgets::command;
use crate::widgets::context::Cx;
use crate::widgets::trick_picker;
use egui::{Key, Ui};

impl PromptPanel {
    pub(super) fn declare_trick(&mut self, ui: &mut Ui, cx: &mut Cx, view: &PublicView) {
        let (table, lang) = (&view.table, cx.lang);
        if !table.offers(table.turn).contains(&Offer::DeclareTrick) {
            return;
        }
        let unseen = (table.humans().count() > 1).then(|| tr!(lang, "pick-trick-unseen"));
        let title = Vec::from_iter([tr!(lang, "pick-trick")].into_iter().chain(unseen)).join(" ");
        let opens = command(ui, lang.trick_list(table, table.turn), Key::T);
        self.pick(ui, cx, &title, opens).into_iter().for_each(|trick| play(cx, view, Action::DeclareTrick(trick)));
    }

    /// While it is being shown.
    pub(super) fn trick(&mut self, ui: &mut Ui, cx: &mut Cx, view: &PublicView) {
        let (table, lang) = (&view.table, cx.lang);
        let may_name = |&seat: &_| table.offers(seat).contains(&Offer::NameTrick) && !is_on_a_phone(cx, view, seat);
        let guessers = Vec::from_iter(table.humans().filter(may_name));
        ui.horizontal_wrapped(|ui| {
            if let Some(seat) = self.guesser.filter(|seat| guessers.contains(seat)).or(guessers.first().copied()) {
                let opens = command(ui, lang.trick_list(table, seat), Key::T);
                let picked = self.pick(ui, cx, &tr!(lang, "which-trick"), opens);
                picked.into_iter().for_each(|trick| play(cx, view, Action::NameTrick { seat, trick }));
                for &other in guessers.iter().filter(|_| guessers.len() > 1) {
                    let is_tapped = widgets::chip(ui, &name_of(table, other), other == seat).clicked();
                    self.guesser = is_tapped.then_some(other).or(self.guesser);
                }
            }
            performance::recognisers(ui, cx, view, true);
            buttons(ui, cx, view, &table.offers(table.turn));
            self.declare_trick(ui, cx, view);
            if table.naming().is_some_and(|naming| naming.is_declared) {
                performance::ending(ui, cx, view);
            }
        });
    }

    fn pick(&mut self, ui: &Ui, cx: &Cx, title: &str, opens: bool) -> Option<Trick> {
        // The list is only made while it is open, and computer players wait for that long.
        let all = Trick::all().inspect(|_| self.is_picking = true);
        trick_picker::pick(ui, cx.lang, title, opens, all)
    }
}
