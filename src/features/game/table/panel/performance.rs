//! The prompt while someone juggles: guesses, recognisers, rounds and the hidden lay.

use super::counter::counter;
use super::{PromptPanel, buttons};
use crate::features::game::table::screen::{offered, play};
use crate::rummy::game::{
    Action, Amendment, Correction, Draft, Entry, Event, Guessing, Offer, Phase, PublicView, Seat, Slot, Table,
    TurnOutcome,
};
use crate::shell::intents::TableRequest;
use crate::text::{name_of, tr};
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::window::WindowLayout;
use crate::widgets::window::is_compact;
use crate::widgets::{DIGITS, Field, FieldKind, Typing, command};
use egui::{Id, Key, Ui};

/// A small field that can take the keyboard when a digit is typed. Its pad repeats the hints that were given.
fn entry(
    ui: &mut Ui,
    cx: &Cx,
    table: &Table,
    (hint, keys): (String, FieldKind),
    any_digit: bool,
    text: &mut String,
) -> Typing {
    let (is_masked, starts) = (keys == FieldKind::Cards, |c: char| c.is_ascii_digit() || "abAB".contains(c));
    let id = Id::new(("prompt", is_masked));
    if any_digit && widgets::stray_typing(ui).is_some_and(|typed| typed.starts_with(starts)) {
        widgets::focus_at_end(ui, id, text);
    }
    let (clues, lets_through) = (cx.lang.clues(table), &[Key::G, Key::H, Key::Y, Key::Z]);
    let field = Field { is_masked, lets_through, note: clues.as_deref(), ..Field::new(id, &hint, &hint, keys) };
    let typing = field.in_a_row(if is_compact(ui) { 160.0 } else { 190.0 }).show(ui, cx, text);
    Typing { entered: typing.entered && !text.trim().is_empty(), ..typing }
}

impl PromptPanel {
    /// Typed in front of everyone, so a mistake is not explained here, and nothing is asked.
    pub(super) fn masked_lay(&mut self, ui: &mut Ui, cx: &mut Cx, view: &PublicView) {
        let (table, text) = (&view.table, &mut self.hidden_lay.0.text);
        if !entry(ui, cx, table, (tr!(cx.lang, "masked-lay"), FieldKind::Cards), table.phase == Phase::Choosing, text)
            .entered
        {
            return;
        }
        let draft = Draft::of_masked(&std::mem::take(text), table.player(table.turn).level);
        match draft.and_then(|draft| Some((draft.assess(table, None).ok()?, draft))) {
            Some((assessed, draft)) => {
                // Behind the curtain the player can then see why it is refused.
                cx.ask(TableRequest::KeepDraft(Slot::NextLay(table.turn, view.lays_of(table.turn)), draft.clone()));
                play(cx, view, assessed.submission(table).unwrap_or(Action::TypeLay(draft)));
            }
            None => self.mistake = Some((view.version, tr!(cx.lang, "masked-unreadable"))),
        }
    }

    pub(super) fn performance(&mut self, ui: &mut Ui, cx: &mut Cx, view: &PublicView, guessing: &Guessing) {
        let (table, offers) = (&view.table, view.table.offers(view.table.turn));
        let guessers = Vec::from_iter(table.humans().filter(|&seat| table.offers(seat).contains(&Offer::Guess)));
        let nearest = guessers.iter().copied().min_by_key(|&seat| cx.venue.has_phone(table.player(seat)));
        let guesser = self.guesser.filter(|seat| guessers.contains(seat)).or(nearest);
        if let Some(seat) = guesser.filter(|_| guessing.lay_known) {
            ui.horizontal_wrapped(|ui| self.guess(ui, cx, view, seat, &guessers));
        }
        if !table.figure_performs() {
            guesser.map(|_| ui.horizontal_wrapped(|ui| recognisers(ui, cx, view, !guessing.lay_known)));
        }
        ui.horizontal_wrapped(|ui| {
            if !table.figure_performs() {
                counter(ui, cx, table);
            }
            buttons(ui, cx, view, &offers);
            if guesser.is_some_and(|seat| table.is_offered(seat, &Action::AskHint))
                && offered(ui, cx, table, &Action::AskHint)
            {
                play(cx, view, Action::AskHint);
            }
            ending(ui, cx, view);
        });
        if offers.contains(&Offer::Lay) {
            ui.horizontal_wrapped(|ui| {
                self.masked_lay(ui, cx, view);
                guesser.into_iter().for_each(|seat| self.guess(ui, cx, view, seat, &guessers));
            });
        }
    }

    fn guess(&mut self, ui: &mut Ui, cx: &mut Cx, view: &PublicView, seat: Seat, guessers: &[Seat]) {
        let (table, lang) = (&view.table, cx.lang);
        // Until the lay is known, the digits name the recogniser.
        let is_judged = table.guessing().is_some_and(|guessing| guessing.lay_known);
        let typing =
            entry(ui, cx, table, (tr!(lang, "type-guess"), FieldKind::Numbers), is_judged, &mut self.guess.0.text);
        let mut is_sent = typing.entered;
        self.is_picking |= typing.has_open_pad;
        // The pad has its own button for this.
        if is_judged && !WindowLayout::of(ui).by_touch {
            is_sent |= ui.add(widgets::primary(tr!(lang, "judge-guess"))).clicked() && self.is_guessing();
        }
        if guessers.len() > 1 && (is_judged || self.is_guessing()) {
            ui.add(egui::Label::new(egui::RichText::new(tr!(lang, "guess-by")).weak()).extend());
            for &other in guessers {
                self.guesser = widgets::chip(ui, &name_of(table, other), other == seat)
                    .clicked()
                    .then_some(other)
                    .or(self.guesser);
            }
            // Up and down pick the guesser without leaving the field.
            let moves = ui.input(|input| {
                input.num_presses(Key::ArrowDown) + (guessers.len() - 1) * input.num_presses(Key::ArrowUp)
            });
            if moves > 0 && ui.ctx().text_edit_focused() {
                self.guesser = guessers.iter().cycle().skip_while(|&&other| other != seat).nth(moves).copied();
            }
        }
        if !is_sent {
            return;
        }
        let text = std::mem::take(&mut self.guess.0.text);
        match lang.read_guess(&text, table.player(table.turn).level) {
            Ok(guess) => play(cx, view, Action::Guess { seat, guess }),
            Err(mistake) => self.mistake = Some((view.version, mistake)),
        }
    }
}

/// Giving up for those at this screen, and then for those on phones; or letting the computers get on.
pub fn ending(ui: &mut Ui, cx: &mut Cx, view: &PublicView) {
    let table = &view.table;
    let (away, here): (Vec<Seat>, Vec<Seat>) =
        table.still_guessing().partition(|&seat| cx.venue.has_phone(table.player(seat)));
    let has_computers = table.figure_performs()
        || table.figure_does_a_trick()
        || table.present().any(|seat| !table.player(seat).is_human());
    if has_computers
        && (view.can_redo || (away.is_empty() && here.is_empty()))
        && command(ui, tr!(cx.lang, "go-on"), Key::Enter)
    {
        cx.ask(TableRequest::Hurry);
    }
    let (text, seats) =
        if here.is_empty() { (tr!(cx.lang, "end-guessing"), away) } else { (tr!(cx.lang, "give-up"), here) };
    if !seats.is_empty() && command(ui, text, Key::G) {
        seats.into_iter().for_each(|seat| play(cx, view, Action::GiveUp(seat)));
    }
}

/// With `by_digit`, a player's key is their place in the row of seats.
pub fn recognisers(ui: &mut Ui, cx: &mut Cx, view: &PublicView, by_digit: bool) {
    let (table, lang) = (&view.table, cx.lang);
    let offered = Vec::from_iter(
        table.present().zip(DIGITS).filter(|&(seat, _)| table.is_offered(table.turn, &Action::RecognisedBy(seat))),
    );
    if !offered.is_empty() {
        widgets::note(ui, tr!(lang, "recognised-by"));
    }
    for (seat, key) in offered {
        let [text, name] = [name_of(table, seat), lang.action(&Action::RecognisedBy(seat), table)];
        if if by_digit {
            widgets::named_command(ui, true, [text, name], key)
        } else {
            widgets::named_button(ui, &text, &name)
        } {
            play(cx, view, Action::RecognisedBy(seat));
        }
    }
}

/// A guess on a phone may arrive before the host has heard out a shout, and the host has the last word.
pub fn shouted_first(ui: &mut Ui, cx: &mut Cx, view: &PublicView) {
    let table = &view.table;
    let [Event::Recognised(first), Event::Laid(record), ..] = &view.last_step[..] else { return };
    let mut others = table.humans().filter(|seat| ![*first, record.seat].contains(seat)).peekable();
    if !cx.venue.has_phone(table.player(*first)) || others.peek().is_none() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        widgets::note(ui, tr!(cx.lang, "shouted-first"));
        for seat in others.filter(|&seat| widgets::chip(ui, &name_of(table, seat), false).clicked()) {
            let outcome =
                TurnOutcome::Shown { lay: record.proposal(), recogniser: Some(seat), overruled: record.overruled };
            let correction = Correction { turns: vec![Amendment::new(record.turn, outcome)], again_from: None };
            cx.ask(TableRequest::Play(Entry::Correct(correction), view.version));
        }
    });
}
