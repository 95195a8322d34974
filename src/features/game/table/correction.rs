//! The page on which a past turn is corrected.

use super::builder::{BuilderPurpose, LayBuilder};
use crate::features::game::kept_draft::KeptDraft;
use crate::features::game::requests::TableRequest;
use crate::rummy::game::{
    Action, Amendment, Correction, Draft, DraftSlot, Entry, Event, Misfit, Notes, PublicView,
    Refusal, Seat, Target, Turn, TurnOutcome, Views,
};
use crate::rummy::{Lay, Level};
use crate::shell::notices::{Notice, NoticeChange};
use crate::text::{name_of, tr};
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{self, command, frame, say};
use egui::{Key, Ui};
use serde::{Deserialize, Serialize};

pub struct CorrectionPage {
    turn: Turn,
    /// These amendments of earlier turns are held back until this turn fits them.
    pending: Vec<Amendment>,
    choice: CorrectionChoices,
    builder: Box<LayBuilder>,
    /// The draft is not kept if the cards came from Contest, as an older draft must not replace
    /// them.
    kept_draft: Option<KeptDraft>,
    /// The correction that was last sent to the referee.
    sent: Option<Correction>,
    /// The cards from Contest were refused, because they are not the dealt cards that were laid.
    has_refused_cards: bool,
}

/// What has been entered on this page, so that a reload can bring it back.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CorrectionState {
    pub turn: usize,
    pub pending: Vec<Amendment>,
    choice: CorrectionChoices,
    draft: Draft,
}

/// What has been chosen on the page, apart from the cards.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct CorrectionChoices {
    play: PlayKind,
    recogniser: Recogniser,
    /// The player's level, if it differs from the recorded one.
    level: Option<Level>,
}

/// Who called the pattern out.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Recogniser {
    /// The players have yet to say whether anyone recognised the pattern.
    Unknown,
    /// The seat is `None` if nobody recognised the pattern.
    Known(Option<Seat>),
}

/// What the player did in the turn.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum PlayKind {
    Lay,
    Trick,
    NotRecognised,
    Pass,
}

/// Turns a lay that was edited in Contest into the draft of the turn's correction.
fn contested_draft(lay: &Lay, turn: &Turn, recorded: &Draft) -> Draft {
    let melds = &turn.table.melds;
    let recorded_meld = recorded.target.meld().and_then(|index| melds.get(index));
    let target = match &lay.extends {
        None => Target::NewLay,
        Some(cards) if recorded_meld.is_some_and(|meld| meld.lay.cards == *cards) => {
            recorded.target
        }
        Some(cards) => melds
            .iter()
            .position(|meld| meld.lay.cards == *cards)
            .map_or(Target::Open, Target::Meld),
    };
    // If the cards have changed, they may extend a meld, even if Contest was told of none.
    let target = if target == recorded.target && lay.cards != recorded.cards() {
        Target::Open
    } else {
        target
    };
    let thrown = lay
        .judge()
        .ok()
        .map(|legal| (lay.cards.clone(), legal.thrown));
    Draft {
        text: lay.cards.to_string(),
        target,
        thrown,
        modification: recorded.modification.clone(),
        first: None,
    }
}

impl CorrectionPage {
    /// Opens the page for a turn. `contested` is its lay as it was edited in Contest.
    pub fn open(turn: &Turn, contested: Option<Lay>) -> Self {
        let (play, recogniser, recorded) = match &turn.outcome {
            Some(TurnOutcome::Shown { lay, .. }) => {
                (PlayKind::Lay, Recogniser::Known(turn.heard), Draft::of(lay))
            }
            &Some(TurnOutcome::Trick(seat)) => (
                PlayKind::Trick,
                Recogniser::Known(Some(seat)),
                Draft::default(),
            ),
            Some(TurnOutcome::NotRecognised) => (
                PlayKind::NotRecognised,
                Recogniser::Unknown,
                Draft::default(),
            ),
            _ => (PlayKind::Pass, Recogniser::Unknown, Draft::default()),
        };
        let recorded_level = turn.table.player(turn.table.turn).level;
        let level = contested
            .as_ref()
            .map(|lay| lay.level)
            .filter(|&level| level != recorded_level);
        let draft = contested
            .as_ref()
            .map(|lay| contested_draft(lay, turn, &recorded));
        let has_other_cards =
            |draft: &Draft| (draft.cards(), draft.target) != (recorded.cards(), recorded.target);
        let has_refused_cards =
            !turn.table.real_cards && draft.as_ref().is_some_and(has_other_cards);
        let draft = if has_refused_cards {
            recorded
        } else {
            draft.unwrap_or(recorded)
        };
        let choice = CorrectionChoices {
            play,
            recogniser,
            level,
        };
        let state = CorrectionState {
            turn: turn.number(),
            pending: Vec::new(),
            choice,
            draft,
        };
        Self {
            kept_draft: contested.is_none().then(KeptDraft::default),
            has_refused_cards,
            ..Self::resume(turn, state)
        }
    }

    pub fn resume(
        turn: &Turn,
        CorrectionState {
            pending,
            choice,
            draft,
            ..
        }: CorrectionState,
    ) -> Self {
        let mut turn = turn.clone();
        let mut builder = Box::<LayBuilder>::default();
        builder.draft = draft;
        if let Some(level) = choice.level {
            turn.table.seats[turn.table.turn.0].player.level = level;
        }
        Self {
            turn,
            pending,
            choice,
            builder,
            kept_draft: None,
            sent: None,
            has_refused_cards: false,
        }
    }

    pub fn state(&self) -> CorrectionState {
        CorrectionState {
            turn: self.turn.number(),
            pending: self.pending.clone(),
            choice: self.choice,
            draft: self.builder.draft.clone(),
        }
    }

    /// Whether the game's last step has made this page obsolete: a correction was made, here or
    /// from a phone, or the turn no longer exists.
    pub fn is_done(&self, view: &PublicView) -> bool {
        matches!(view.last_step.first(), Some(Event::Corrected { .. }))
            || view.turn(self.turn.number()).is_none()
    }

    /// Draws the page. Returns false when it is to close.
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, views: &Views, notes: &Notes) -> bool {
        let lang = cx.lang;
        let Self {
            turn,
            choice,
            builder,
            sent,
            pending,
            kept_draft,
            has_refused_cards,
        } = &mut *self;
        if pending.is_empty()
            && let Some(kept_draft) = kept_draft.as_mut()
        {
            let slot = DraftSlot::Correction(turn.number(), views.public.changes_to_the_past());
            let recorded = builder.draft.clone();
            kept_draft.load(notes, slot, Some(&recorded), &mut builder.draft);
        }
        let name = name_of(&views.public.table, turn.table.turn);
        let is_closed = frame::back_button_and_title(
            ui,
            cx,
            &format!(
                "{} · {name}",
                tr!(lang, "correct-turn", turn = turn.number())
            ),
        );
        let refusal = if sent.is_some() {
            views.refusal.as_ref()
        } else {
            None
        };
        let CorrectionChoices {
            play,
            recogniser,
            level,
        } = *choice;
        let mut header = |ui: &mut Ui, cx: &Cx| {
            if let Some(first) = pending.first() {
                say(
                    ui,
                    tr!(lang, "correction-pending", turn = first.turn),
                    bold(BODY - 1.0),
                    cx.palette().highlight,
                );
            }
            if let Some(level) = level {
                let text = tr!(
                    lang,
                    "correction-level",
                    name = &name,
                    level = level.balls()
                );
                say(ui, text, bold(BODY - 1.0), cx.palette().highlight);
            }
            if *has_refused_cards {
                say(
                    ui,
                    tr!(lang, "correction-keeps-dealt-cards"),
                    regular(BODY - 1.0),
                    cx.palette().bad,
                );
            }
            choice.draw(ui, cx, turn, &views.public);
            // A misfit is explained in a dialog of its own.
            if let Some(refusal) = refusal
                && !matches!(refusal, Refusal::Misfit(_))
            {
                say(ui, lang.refusal(refusal), regular(BODY), cx.palette().bad);
            }
        };
        let outcome = match (play, recogniser) {
            (PlayKind::Lay, Recogniser::Known(recogniser)) => builder
                .draw(
                    ui,
                    cx,
                    &turn.showing(recogniser),
                    BuilderPurpose::Correction,
                    header,
                )
                .and_then(|action| match action {
                    Action::Show(lay) => Some(TurnOutcome::Shown {
                        lay,
                        recogniser,
                        overruled: false,
                    }),
                    Action::Overrule(lay) => Some(TurnOutcome::Shown {
                        lay,
                        recogniser,
                        overruled: true,
                    }),
                    _ => None,
                }),
            _ => widgets::scrolling(ui, LayBuilder::lay_column(ui), "correction", |ui| {
                header(ui, cx);
                let outcome = match (play, recogniser) {
                    (PlayKind::Pass, _) => TurnOutcome::Passed,
                    (PlayKind::Trick, Recogniser::Known(Some(seat))) => TurnOutcome::Trick(seat),
                    (PlayKind::NotRecognised, _) | (PlayKind::Trick, Recogniser::Known(None)) => {
                        TurnOutcome::NotRecognised
                    }
                    _ => {
                        say(
                            ui,
                            tr!(lang, "choose-recogniser"),
                            bold(BODY),
                            cx.palette().highlight,
                        );
                        return None;
                    }
                };
                command(ui, tr!(lang, "save-correction"), Key::Enter).then_some(outcome)
            }),
        };
        if pending.is_empty()
            && let Some(kept_draft) = kept_draft.as_mut()
        {
            kept_draft.save(cx, &builder.draft);
        }
        match (outcome, refusal) {
            (Some(outcome), _)
                if self.pending.is_empty()
                    && level.is_none()
                    && self.turn.already_has(&outcome) =>
            {
                let text = tr!(
                    lang,
                    "correction-changes-nothing",
                    turn = self.turn.number()
                );
                cx.send(NoticeChange::Post(Notice::Done(text)));
                return false;
            }
            (Some(outcome), _) => {
                let mut turns = self.pending.clone();
                turns.push(Amendment {
                    turn: self.turn.number(),
                    outcome,
                    level,
                });
                self.send(
                    cx,
                    &views.public,
                    Correction {
                        turns,
                        again_from: None,
                    },
                );
            }
            (_, Some(Refusal::Misfit(misfit)))
                if Some(&misfit.correction) == self.sent.as_ref() =>
            {
                self.ask_about_misfit(ui, cx, &views.public, misfit)
            }
            _ => {}
        }
        !is_closed
    }

    fn send(&mut self, cx: &mut Cx, view: &PublicView, correction: Correction) {
        self.sent = Some(correction.clone());
        cx.send(TableRequest::Play(Entry::Correct(correction), view.version));
    }

    /// Asks what to do with a later turn that no longer fits: correct it too, or play on from it.
    fn ask_about_misfit(&mut self, ui: &Ui, cx: &mut Cx, view: &PublicView, misfit: &Misfit) {
        let lang = cx.lang;
        let number = misfit.turn.number();
        let is_open = frame::dialog(ui, "misfit", 640.0, |ui| {
            frame::dialog_title(ui, tr!(lang, "misfit-title"));
            say(ui, lang.misfit(misfit), bold(BODY), cx.palette().bad);
            widgets::note(ui, tr!(lang, "about-again-from", turn = number));
            ui.horizontal_wrapped(|ui| {
                if misfit.turn.can_be_corrected()
                    && number > self.turn.number()
                    && command(ui, tr!(lang, "correct-too", turn = number), Key::Num1)
                {
                    *self = Self {
                        pending: misfit.correction.turns.clone(),
                        ..Self::open(&misfit.turn, None)
                    };
                }
                if command(ui, tr!(lang, "again-from", turn = number), Key::Num2) {
                    self.send(
                        cx,
                        view,
                        Correction {
                            again_from: Some(number),
                            ..misfit.correction.clone()
                        },
                    );
                }
                !ui.button(tr!(lang, "cancel")).clicked()
            })
            .inner
        });
        if is_open != Some(true) {
            self.sent = None;
        }
    }
}

impl CorrectionChoices {
    fn draw(&mut self, ui: &mut Ui, cx: &Cx, turn: &Turn, view: &PublicView) {
        let lang = cx.lang;
        let table = &turn.table;
        if !is_compact(ui) {
            let recorded = lang.events(
                turn.events.iter().filter(|event| event.describes_play()),
                &view.table,
            );
            widgets::note(ui, tr!(lang, "booked", events = recorded));
        }
        if table.real_cards {
            let plays = [
                (PlayKind::Lay, tr!(lang, "play-lay")),
                (PlayKind::Trick, tr!(lang, "trick")),
                (PlayKind::NotRecognised, tr!(lang, "not-recognised")),
                (PlayKind::Pass, tr!(lang, "pass")),
            ];
            widgets::choice(ui, &mut self.play, plays);
        }
        if matches!(self.play, PlayKind::NotRecognised | PlayKind::Pass) {
            return;
        }
        let guesses = if self.play == PlayKind::Lay {
            lang.judged_again(turn, &view.table)
        } else {
            None
        };
        // Typed guesses are judged again anyway. If there are any, only ask who called out.
        let question = if guesses.is_some() {
            tr!(lang, "called-out-by")
        } else {
            tr!(lang, "recognised-by")
        };
        if let Some(guesses) = guesses {
            widgets::note(ui, guesses);
        }
        widgets::strip(ui, "recognisers", |ui| {
            widgets::note(ui, question);
            let others = table
                .present()
                .filter(|&seat| seat != table.turn)
                .map(|seat| (Some(seat), name_of(&view.table, seat)));
            for (seat, name) in others.chain([(None, tr!(lang, "nobody"))]) {
                if widgets::chip(ui, &name, Recogniser::Known(seat) == self.recogniser).clicked() {
                    self.recogniser = Recogniser::Known(seat);
                }
            }
        });
    }
}
