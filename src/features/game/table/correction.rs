//! The page on which a past turn is put right.

use super::builder::{LayBuilder, Purpose};
use crate::features::game::kept_draft::KeptDraft;
use crate::features::game::requests::TableRequest;
use crate::rummy::game::{
    Action, Amendment, Correction, Draft, Entry, Event, Misfit, Notes, PublicView, Refusal, Seat, Slot, Target, Turn,
    TurnOutcome, Views,
};
use crate::rummy::{Lay, Level};
use crate::shell::notices::Notice;
use crate::shell::notices::NoticeChange;
use crate::text::{name_of, tr};
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::frame;
use crate::widgets::theme::{BODY, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{command, say};
use egui::{Key, Ui};
use serde::{Deserialize, Serialize};

pub struct CorrectionPage {
    turn: Turn,
    /// Of earlier turns. They wait until this one fits them.
    pending: Vec<Amendment>,
    choice: Choice,
    builder: Box<LayBuilder>,
    /// None if the cards came from Contest, which an older draft must not replace.
    kept: Option<KeptDraft>,
    sent: Option<Correction>,
    /// Contest had other cards than the ones that were dealt and laid.
    has_refused_cards: bool,
}

/// What has been entered on this page, so that a reload can bring it back.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CorrectionState {
    pub turn: usize,
    pub pending: Vec<Amendment>,
    choice: Choice,
    draft: Draft,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Choice {
    play: Play,
    recogniser: Recogniser,
    /// The player's level, if it is another than was booked.
    level: Option<Level>,
}

/// Who called the pattern out.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Recogniser {
    /// The table has yet to say whether anyone did.
    Unknown,
    Known(Option<Seat>),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Play {
    Lay,
    Trick,
    NotRecognised,
    Pass,
}

/// What Contest has made of a turn's lay, as a draft of its correction.
fn contested_draft(lay: &Lay, turn: &Turn, booked: &Draft) -> Draft {
    let melds = &turn.table.melds;
    let target = match &lay.extends {
        None => Target::NewLay,
        Some(cards)
            if booked.target.meld().and_then(|meld| melds.get(meld)).is_some_and(|own| own.lay.cards == *cards) =>
        {
            booked.target
        }
        Some(cards) => melds.iter().position(|meld| meld.lay.cards == *cards).map_or(Target::Open, Target::Meld),
    };
    // Other cards may extend a meld, even if Contest was told of none.
    let target = if target == booked.target && lay.cards != booked.cards() { Target::Open } else { target };
    let thrown = lay.judge().ok().map(|legal| (lay.cards.clone(), legal.thrown));
    Draft { text: lay.cards.faces(), target, thrown, modification: booked.modification.clone(), first: None }
}

impl CorrectionPage {
    pub fn open(turn: &Turn, contested: Option<Lay>) -> Self {
        let (play, recogniser, booked) = match &turn.outcome {
            Some(TurnOutcome::Shown { lay, .. }) => (Play::Lay, Recogniser::Known(turn.heard), Draft::of(lay)),
            &Some(TurnOutcome::Trick(seat)) => (Play::Trick, Recogniser::Known(Some(seat)), Draft::default()),
            Some(TurnOutcome::NotRecognised) => (Play::NotRecognised, Recogniser::Unknown, Draft::default()),
            _ => (Play::Pass, Recogniser::Unknown, Draft::default()),
        };
        let booked_level = turn.table.player(turn.table.turn).level;
        let level = contested.as_ref().map(|lay| lay.level).filter(|&level| level != booked_level);
        let draft = contested.as_ref().map(|lay| contested_draft(lay, turn, &booked));
        let has_other_cards = |draft: &Draft| (draft.cards(), draft.target) != (booked.cards(), booked.target);
        let has_refused_cards = !turn.table.real_cards && draft.as_ref().is_some_and(has_other_cards);
        let draft = draft.filter(|_| !has_refused_cards).unwrap_or(booked);
        let choice = Choice { play, recogniser, level };
        let state = CorrectionState { turn: turn.number(), pending: Vec::new(), choice, draft };
        Self { kept: contested.is_none().then(KeptDraft::default), has_refused_cards, ..Self::resume(turn, state) }
    }

    pub fn resume(turn: &Turn, CorrectionState { pending, choice, draft, .. }: CorrectionState) -> Self {
        let (mut turn, mut builder) = (turn.clone(), Box::<LayBuilder>::default());
        builder.draft = draft;
        if let Some(level) = choice.level {
            turn.table.seats[turn.table.turn.0].player.level = level;
        }
        Self { turn, pending, choice, builder, kept: None, sent: None, has_refused_cards: false }
    }

    pub fn state(&self) -> CorrectionState {
        let (pending, draft) = (self.pending.clone(), self.builder.draft.clone());
        CorrectionState { turn: self.turn.number(), pending, choice: self.choice, draft }
    }

    /// After a step: it has been corrected, here or from a phone.
    pub fn is_done(&self, view: &PublicView) -> bool {
        matches!(view.last_step.first(), Some(Event::Corrected { .. })) || view.turn(self.turn.number()).is_none()
    }

    /// False when it is closed.
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, views: &Views, notes: &Notes) -> bool {
        let (lang, Self { turn, choice, builder, sent, pending, kept, has_refused_cards }) = (cx.lang, &mut *self);
        if let Some(kept) = kept.as_mut().filter(|_| pending.is_empty()) {
            let (slot, booked) =
                (Slot::Correction(turn.number(), views.public.changes_to_the_past()), builder.draft.clone());
            kept.load(notes, slot, Some(&booked), &mut builder.draft);
        }
        let name = name_of(&views.public.table, turn.table.turn);
        let is_closed =
            frame::way_back(ui, cx, &format!("{} · {name}", tr!(lang, "correct-turn", turn = turn.number())));
        let refusal = views.refusal.as_ref().filter(|_| sent.is_some());
        let Choice { play, recogniser, level } = *choice;
        let mut header = |ui: &mut Ui, cx: &Cx| {
            if let Some(first) = pending.first() {
                say(ui, tr!(lang, "correction-pending", turn = first.turn), bold(BODY - 1.0), cx.palette().highlight);
            }
            if let Some(level) = level {
                let text = tr!(lang, "correction-level", name = &name, level = level.balls());
                say(ui, text, bold(BODY - 1.0), cx.palette().highlight);
            }
            if *has_refused_cards {
                say(ui, tr!(lang, "correction-keeps-dealt-cards"), regular(BODY - 1.0), cx.palette().bad);
            }
            choice.draw(ui, cx, turn, &views.public);
            refusal
                .filter(|refusal| !matches!(refusal, Refusal::Misfit(_)))
                .map(|refusal| say(ui, lang.refusal(refusal), regular(BODY), cx.palette().bad));
        };
        let outcome = match (play, recogniser) {
            (Play::Lay, Recogniser::Known(recogniser)) => builder
                .draw(ui, cx, &turn.showing(recogniser), Purpose::Correction, header)
                .and_then(|action| match action {
                    Action::Show(lay) => Some(TurnOutcome::Shown { lay, recogniser, overruled: false }),
                    Action::Overrule(lay) => Some(TurnOutcome::Shown { lay, recogniser, overruled: true }),
                    _ => None,
                }),
            _ => widgets::scrolling(ui, LayBuilder::middle(ui), "correction", |ui| {
                header(ui, cx);
                let outcome = match (play, recogniser) {
                    (Play::Pass, _) => TurnOutcome::Passed,
                    (Play::Trick, Recogniser::Known(Some(seat))) => TurnOutcome::Trick(seat),
                    (Play::NotRecognised, _) | (Play::Trick, Recogniser::Known(None)) => TurnOutcome::NotRecognised,
                    _ => {
                        say(ui, tr!(lang, "choose-recogniser"), bold(BODY), cx.palette().highlight);
                        return None;
                    }
                };
                command(ui, tr!(lang, "save-correction"), Key::Enter).then_some(outcome)
            }),
        };
        if let Some(kept) = kept.as_mut().filter(|_| pending.is_empty()) {
            kept.save(cx, &builder.draft);
        }
        match (outcome, refusal) {
            (Some(outcome), _) if self.pending.is_empty() && level.is_none() && self.turn.already_has(&outcome) => {
                let text = tr!(lang, "correction-changes-nothing", turn = self.turn.number());
                cx.send(NoticeChange::Post(Notice::Done(text)));
                return false;
            }
            (Some(outcome), _) => {
                let turns = self
                    .pending
                    .iter()
                    .cloned()
                    .chain([Amendment { turn: self.turn.number(), outcome, level }])
                    .collect();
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
        cx.send(TableRequest::Play(Entry::Correct(self.sent.insert(correction).clone()), view.version));
    }

    fn decide(&mut self, ui: &Ui, cx: &mut Cx, view: &PublicView, misfit: &Misfit) {
        let (lang, number) = (cx.lang, misfit.turn.number());
        let is_open = frame::dialog(ui, "misfit", 640.0, |ui| {
            frame::dialog_title(ui, tr!(lang, "misfit-title"));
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
        let guesses = lang.judged_again(turn, &view.table).filter(|_| self.play == Play::Lay);
        // A typed guess counts by itself, so then this asks only about shouts.
        let question = if guesses.is_some() { tr!(lang, "called-out-by") } else { tr!(lang, "recognised-by") };
        if let Some(guesses) = guesses {
            widgets::note(ui, guesses);
        }
        widgets::strip(ui, "recognisers", |ui| {
            widgets::note(ui, question);
            let others =
                table.present().filter(|&seat| seat != table.turn).map(|seat| (Some(seat), name_of(&view.table, seat)));
            for (seat, name) in others.chain([(None, tr!(lang, "nobody"))]) {
                if widgets::chip(ui, &name, Recogniser::Known(seat) == self.recogniser).clicked() {
                    self.recogniser = Recogniser::Known(seat);
                }
            }
        });
    }
}
