//! The page on which a past turn is put right.

use super::builder::{Builder, Purpose};
use super::kept_draft::KeptDraft;
use crate::rummy::game::{
    Action, Amendment, Correction, Draft, Entry, Event, Misfit, Notes, Outcome, PublicView, Refusal, Seat, Slot, Turn,
    Views,
};
use crate::text::{name_of, tr};
use crate::ui::form::is_compact;
use crate::ui::intents::TableRequest;
use crate::ui::theme::{BODY, bold, regular};
use crate::ui::widgets::{self, command, say};
use crate::ui::{Cx, chrome};
use egui::{Key, Ui};

pub struct Correcting {
    turn: Turn,
    /// Of earlier turns. They wait until this one fits them.
    pending: Vec<Amendment>,
    choice: Choice,
    builder: Box<Builder>,
    /// None if the cards came from Contest, which an older draft must not replace.
    kept: Option<KeptDraft>,
    sent: Option<Correction>,
}

#[derive(Clone, Copy)]
struct Choice {
    play: Play,
    /// None until the table has said whether anyone did.
    recogniser: Option<Option<Seat>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Play {
    Lay,
    Trick,
    NotRecognised,
    Pass,
}

impl Correcting {
    pub fn open(turn: &Turn, contested: Option<Draft>) -> Self {
        let (play, recogniser, booked) = match &turn.outcome {
            Some(Outcome::Shown { lay, .. }) => (Play::Lay, Some(turn.heard()), Draft::of(lay)),
            &Some(Outcome::Trick(seat)) => (Play::Trick, Some(Some(seat)), Draft::default()),
            Some(Outcome::NotRecognised) => (Play::NotRecognised, None, Draft::default()),
            _ => (Play::Pass, None, Draft::default()),
        };
        let (mut builder, kept) = (Box::<Builder>::default(), contested.is_none().then(KeptDraft::default));
        builder.draft = match contested {
            Some(draft) if draft.cards() == booked.cards() => {
                Draft { thrown: draft.thrown.or(booked.thrown), ..booked }
            }
            Some(draft) if turn.table.real_cards => Draft { modification: booked.modification, ..draft },
            _ => booked,
        };
        Self { turn: turn.clone(), pending: Vec::new(), choice: Choice { play, recogniser }, builder, kept, sent: None }
    }

    /// After a step: it has been corrected, here or from a phone.
    pub fn is_done(&self, view: &PublicView) -> bool {
        matches!(view.last_step.first(), Some(Event::Corrected { .. })) || view.turn(self.turn.number()).is_none()
    }

    /// False when it is closed.
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, views: &Views, notes: &Notes) -> bool {
        let (lang, Self { turn, choice, builder, sent, pending, kept }) = (cx.lang, &mut *self);
        if let Some(kept) = kept.as_mut().filter(|_| pending.is_empty()) {
            let (slot, booked) =
                (Slot::Correction(turn.number(), views.public.changes_to_the_past()), builder.draft.clone());
            kept.follow(cx, notes, slot, Some(&booked), &mut builder.draft);
        }
        let name = name_of(&views.public.table, turn.table.turn);
        let is_closed =
            chrome::way_back(ui, cx, &format!("{} · {name}", tr!(lang, "correct-turn", turn = turn.number())));
        let refusal = views.refusal.as_ref().filter(|_| sent.is_some());
        let Choice { play, recogniser } = *choice;
        let mut header = |ui: &mut Ui, cx: &Cx| {
            if let Some(first) = pending.first() {
                say(ui, tr!(lang, "correction-pending", turn = first.turn), bold(BODY - 1.0), cx.palette().highlight);
            }
            choice.draw(ui, cx, turn, &views.public);
            refusal
                .filter(|refusal| !matches!(refusal, Refusal::Misfit(_)))
                .map(|refusal| say(ui, lang.refusal(refusal), regular(BODY), cx.palette().bad));
        };
        let outcome = match (play, recogniser) {
            (Play::Lay, Some(recogniser)) => builder
                .draw(ui, cx, &turn.showing(recogniser), Purpose::Correction, header)
                .and_then(|action| match action {
                    Action::Show(lay) => Some(Outcome::Shown { lay, recogniser, overruled: false }),
                    Action::Overrule(lay) => Some(Outcome::Shown { lay, recogniser, overruled: true }),
                    _ => None,
                }),
            _ => widgets::scrolling(ui, Builder::middle(ui), "correction", |ui| {
                header(ui, cx);
                let outcome = match (play, recogniser) {
                    (Play::Pass, _) => Outcome::Passed,
                    (Play::Trick, Some(Some(seat))) => Outcome::Trick(seat),
                    (Play::NotRecognised, _) | (Play::Trick, Some(None)) => Outcome::NotRecognised,
                    _ => {
                        say(ui, tr!(lang, "choose-recogniser"), bold(BODY), cx.palette().highlight);
                        return None;
                    }
                };
                command(ui, tr!(lang, "save-correction"), Key::Enter).then_some(outcome)
            }),
        };
        match (outcome, refusal) {
            (Some(outcome), _) if self.pending.is_empty() && Some(&outcome) == self.turn.outcome.as_ref() => {
                return false;
            }
            (Some(outcome), _) => {
                let turns =
                    self.pending.iter().cloned().chain([Amendment { turn: self.turn.number(), outcome }]).collect();
                self.send(cx, &views.public, Correction { turns, again_from: None });
            }
            (_, Some(Refusal::Misfit(misfit))) if Some(&misfit.correction) == self.sent.as_ref() => {
                self.decide(ui, cx, &views.public, misfit)
            }
            _ => {}
        }
        !is_closed
    }

    fn send(&mut self, cx: &mut Cx, view: &PublicView, correction: Correction) {
        cx.ask(TableRequest::Play(Entry::Correct(self.sent.insert(correction).clone()), view.version));
    }

    fn decide(&mut self, ui: &Ui, cx: &mut Cx, view: &PublicView, misfit: &Misfit) {
        let (lang, number) = (cx.lang, misfit.turn.number());
        let is_open = chrome::dialog(ui, "misfit", 640.0, |ui| {
            chrome::dialog_title(ui, tr!(lang, "misfit-title"));
            say(ui, lang.misfit(misfit), bold(BODY), cx.palette().bad);
            widgets::note(ui, tr!(lang, "about-again-from", turn = number));
            ui.horizontal_wrapped(|ui| {
                if misfit.turn.can_be_corrected()
                    && number > self.turn.number()
                    && command(ui, tr!(lang, "correct-too", turn = number), Key::Num1)
                {
                    *self = Self { pending: misfit.correction.turns.clone(), ..Self::open(&misfit.turn, None) };
                }
                if command(ui, tr!(lang, "again-from", turn = number), Key::Num2) {
                    self.send(cx, view, Correction { again_from: Some(number), ..misfit.correction.clone() });
                }
                !ui.button(tr!(lang, "cancel")).clicked()
            })
            .inner
        });
        self.sent.take_if(|_| is_open != Some(true));
    }
}

impl Choice {
    fn draw(&mut self, ui: &mut Ui, cx: &Cx, turn: &Turn, view: &PublicView) {
        let (lang, table) = (cx.lang, &turn.table);
        if !is_compact(ui) {
            let booked = lang.events(turn.events.iter().filter(|event| event.tells_the_play()), &view.table);
            widgets::note(ui, tr!(lang, "booked", events = booked));
        }
        if table.real_cards {
            let plays = [
                (Play::Lay, tr!(lang, "play-lay")),
                (Play::Trick, tr!(lang, "trick")),
                (Play::NotRecognised, tr!(lang, "not-recognised")),
                (Play::Pass, tr!(lang, "pass")),
            ];
            widgets::choice(ui, &mut self.play, plays);
        }
        if matches!(self.play, Play::NotRecognised | Play::Pass) {
            return;
        }
        if self.play == Play::Lay {
            lang.judged_again(turn, &view.table).map(|guesses| widgets::note(ui, guesses));
        }
        widgets::strip(ui, "recognisers", |ui| {
            widgets::note(ui, tr!(lang, "recognised-by"));
            let others =
                table.present().filter(|&seat| seat != table.turn).map(|seat| (Some(seat), name_of(&view.table, seat)));
            for (seat, name) in others.chain([(None, tr!(lang, "nobody"))]) {
                if widgets::chip(ui, &name, Some(seat) == self.recogniser).clicked() {
                    self.recogniser = Some(seat);
                }
            }
        });
    }
}
