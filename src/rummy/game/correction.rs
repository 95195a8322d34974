//! Correcting past turns in place. Every later step is taken again, and must still mean what it meant.

use super::action::TurnPart;
use super::session::Taken;
use super::turn::{Done, require};
use super::{
    Action, Event, Game, LayRecord, LayRefusal, Phase, Pile, Refusal, Seat, Session, Table, Target, Turn, TurnOutcome,
};
use crate::rummy::{Lay, Level};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Correction {
    pub turns: Vec<Amendment>,
    /// What else happened from this turn on is dropped, to be played again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub again_from: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Amendment {
    pub turn: usize,
    pub outcome: TurnOutcome,
    /// The player's true level, if another was booked. It holds from this turn on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
}

impl Amendment {
    pub fn new(turn: usize, outcome: TurnOutcome) -> Self {
        Self { turn, outcome, level: None }
    }
}

/// The first later step that no longer fits.
#[derive(Clone, Debug, PartialEq)]
pub struct Misfit {
    pub correction: Correction,
    /// Its turn as it was played, but at the table as the correction would leave it.
    pub turn: Turn,
    pub event: Option<Event>,
    /// With the lay as it would then be judged.
    pub why: Option<(LayRefusal, Lay)>,
}

/// The corrected game's steps from the first that changes. They are to follow the session's own.
struct Retelling<'a> {
    session: &'a Session,
    correction: &'a Correction,
    turns: Vec<Turn>,
    start: Option<usize>,
    steps: Vec<Taken>,
}

impl Session {
    /// The new steps, and what the table is told.
    pub(super) fn corrected(&self, correction: &Correction) -> Result<(Vec<Taken>, Vec<Event>), Refusal> {
        let line = self.line();
        let first = correction.turns.iter().map(|amendment| amendment.turn).min().ok_or(Refusal::NotNow)?;
        let line = &line[line.partition_point(|step| step.turn < first)..];
        let start = line.first().ok_or(Refusal::NotNow)?.before;
        let mut retelling = Retelling { session: self, correction, turns: self.turns(line), start, steps: Vec::new() };
        correction.turns.iter().try_for_each(|amendment| retelling.check(amendment))?;
        line.chunk_by(|a, b| a.turn == b.turn).try_for_each(|steps| retelling.turn(steps))?;
        let news = retelling.news();
        Ok((retelling.steps, news))
    }
}

impl Retelling<'_> {
    fn game(&self) -> &Game {
        self.steps.last().map_or(self.session.game_after(self.start), |step| &step.game)
    }

    fn old_turn(&self, number: usize) -> Result<&Turn, Refusal> {
        let place = self.turns.binary_search_by_key(&number, Turn::number).map_err(|_| Refusal::NotNow)?;
        Ok(&self.turns[place])
    }

    fn check(&self, Amendment { turn, outcome, .. }: &Amendment) -> Done {
        let old = self.old_turn(*turn)?;
        let is_once = self.correction.turns.iter().filter(|other| other.turn == *turn).count() == 1;
        require(
            old.can_be_corrected() && is_once && self.correction.again_from.is_none_or(|from| *turn <= from),
            Refusal::NotNow,
        )?;
        let has_the_same_cards = match (&old.outcome, outcome) {
            (Some(TurnOutcome::Shown { lay: old, .. }), TurnOutcome::Shown { lay, .. }) => {
                (&old.cards, old.meld) == (&lay.cards, lay.meld)
            }
            (old, outcome) => matches!((old, outcome), (Some(TurnOutcome::Trick(_)), TurnOutcome::Trick(_))),
        };
        require(old.table.real_cards || has_the_same_cards, Refusal::OnlyRealCards)
    }

    fn take(&mut self, action: Action, performance: Option<usize>) -> Done {
        let (game, events) = self.game().apply(&action)?;
        let before = self.steps.len().checked_sub(1).map(|last| self.session.steps.len() + last).or(self.start);
        self.steps.push(Taken { before, turn: self.game().table.turns, performance, action, game, events });
        Ok(())
    }

    fn turn(&mut self, steps: &[&Taken]) -> Done {
        let (number, correction) = (steps[0].turn, self.correction);
        let amendment = correction.turns.iter().find(|amendment| amendment.turn == number);
        let is_dropped = correction.again_from.is_some_and(|from| number >= from);
        if is_dropped && amendment.is_none() {
            return Ok(());
        }
        self.finish_turns_before(number)?;
        if self.game().table.turns != number || self.game().table.winners().is_some() {
            return Err(self.misfit(steps[0], None));
        }
        let Some(amendment) = amendment else { return steps.iter().try_for_each(|step| self.again(step)) };
        let last_play = steps.iter().rposition(|step| step.action.part() == TurnPart::Play);
        for (index, old) in steps.iter().enumerate() {
            match old.action.part() {
                TurnPart::Play if Some(index) == last_play => self.play(amendment, old.performance)?,
                TurnPart::Play => {}
                _ if is_dropped && Some(index) > last_play => {}
                TurnPart::FollowUp => self.follow_up(old)?,
                TurnPart::Beside => self.again(old)?,
            }
        }
        Ok(())
    }

    /// Plays a turn as the correction says that it was played.
    fn play(&mut self, amendment: &Amendment, performance: Option<usize>) -> Done {
        if let Some(level) = amendment.level {
            self.take(Action::SetLevel { seat: self.game().table.turn, level }, None)?;
        }
        let turn = self.old_turn(amendment.turn)?;
        let guesses = match self.session.is_before_version_4() {
            true => turn.guesses_without_a_point(),
            false => turn.typed_guesses(),
        };
        for action in amendment.outcome.actions(turn, &self.game().table, guesses) {
            self.take(action, performance)?;
        }
        Ok(())
    }

    /// A corrected turn may offer a swap that nobody made, or leave the player a draw that had been a duty.
    fn finish_turns_before(&mut self, number: usize) -> Done {
        while self.game().table.turns < number {
            let table = &self.game().table;
            let has_drawn = |old: &Turn| draw(&old.events, table.turn).is_some();
            let action = match table.phase {
                Phase::DrawOffered if self.old_turn(table.turns).is_ok_and(has_drawn) => Action::AcceptDraw,
                Phase::DrawOffered | Phase::TrickSwap | Phase::Swapping { has_taken: false, .. } => Action::Decline,
                _ => break,
            };
            self.take(action, None)?;
        }
        Ok(())
    }

    /// Of a corrected turn. A swap of real cards leaves every hand its size, so it can go to another player, or go.
    fn follow_up(&mut self, old: &Taken) -> Done {
        let was = &self.session.game_after(old.before).table;
        if was.phase == Phase::DrawOffered
            && matches!(self.game().table.phase, Phase::Swapping { has_taken: false, .. })
        {
            self.take(Action::Decline, None)?;
        }
        let (then, now) = (was.moment(), self.game().table.moment());
        let moves_known_cards = !was.real_cards && old.action != Action::Decline;
        match (then.0, then.2, then.3) == (now.0, now.2, now.3) {
            _ if moves_known_cards => self.again(old),
            true => self.take(old.action.clone(), None).map_err(|_| self.misfit(old, None)),
            false => self.keep_cards_out_of_the_stock(&old.action, was),
        }
    }

    /// A swap that is no longer allowed has still been made with the real cards, and the real stock is that much smaller.
    fn keep_cards_out_of_the_stock(&mut self, swap: &Action, was: &Table) -> Done {
        let taken = match swap {
            Action::Swap(Pile::Stock) | Action::Take(Pile::Stock) => 1,
            Action::Discard(cards) if was.phase == Phase::TrickSwap => cards.len(),
            _ => 0,
        };
        let table = &self.game().table;
        if taken == 0 || table.stock == 0 || table.winners().is_some() || self.session.is_before_version_4() {
            return Ok(());
        }
        self.take(Action::CorrectStock { cards: table.stock.saturating_sub(taken) }, None)
    }

    fn again(&mut self, old: &Taken) -> Done {
        let was = &self.session.game_after(old.before).table;
        if old.action.part() != TurnPart::Beside && was.moment() != self.game().table.moment() {
            return Err(self.misfit(old, None));
        }
        let mut action =
            with_melds_moved(&old.action, was, &self.game().table).ok_or_else(|| self.misfit(old, None))?;
        // What was thrown stays as it was, even if the player's level has been corrected since.
        if let Action::Declare(lay) | Action::Show(lay) | Action::Overrule(lay) = &mut action
            && was.player(was.turn).level != self.game().table.player(was.turn).level
        {
            lay.thrown = self.old_turn(old.turn)?.lay().map(|record| record.thrown.clone()).or(lay.thrown.take());
        }
        let lay = match &action {
            Action::Declare(lay) | Action::Show(lay) | Action::Overrule(lay) => {
                self.game().table.record(lay).ok().map(|record| record.lay)
            }
            _ => None,
        };
        let why = match self.take(action, old.performance) {
            Err(Refusal::Lay(why)) => Some(*why),
            Err(_) => None,
            Ok(()) => {
                let objection = |step: &Taken| {
                    step.events
                        .iter()
                        .find_map(|event| if let Event::WentBack(_, why) = event { Some(why.clone()) } else { None })
                };
                let now = self.steps.last().and_then(objection);
                if now.is_some() == objection(old).is_some() {
                    return Ok(());
                }
                self.steps.pop();
                now
            }
        };
        Err(self.misfit(old, why.zip(lay)))
    }

    fn misfit(&self, old: &Taken, why: Option<(LayRefusal, Lay)>) -> Refusal {
        let Ok(turn) = self.old_turn(old.turn) else { return Refusal::NotNow };
        let table = &self.game().table;
        let can_be_played = table.turns == old.turn && table.winners().is_none() && old.action.part() == TurnPart::Play;
        let turn = match can_be_played {
            true => {
                let mut outcome = turn.outcome.clone();
                if let Some(TurnOutcome::Shown { lay, .. }) = &mut outcome {
                    lay.meld = lay.meld.and_then(|meld| meld_now(turn.table.melds.get(meld)?, table));
                }
                Turn { table: Table { phase: Phase::Choosing, ..table.clone() }, outcome, ..turn.clone() }
            }
            false => Turn { outcome: None, ..turn.clone() },
        };
        let lay = turn.events.iter().find(|event| event.lay().is_some() && old.action.part() == TurnPart::Play);
        let event = lay.or(old.events.first()).cloned();
        Refusal::Misfit(Box::new(Misfit { correction: self.correction.clone(), turn, event, why }))
    }

    /// The changed turns, and each hand that the table should count again.
    fn news(&self) -> Vec<Event> {
        let play = |events: &[Event]| Vec::from_iter(events.iter().filter(|event| event.tells_the_play()).cloned());
        let corrected = self.correction.turns.iter().map(|&Amendment { turn, .. }| Event::Corrected {
            turn,
            before: self.old_turn(turn).map(|old| play(&old.events)).unwrap_or_default(),
            after: self.steps.iter().filter(|step| step.turn == turn).flat_map(|step| play(&step.events)).collect(),
        });
        let (was, table) = (&self.session.game().table, &self.game().table);
        let recounted =
            table.present().filter(|&seat| was.seats.get(seat.0).is_some_and(|old| old.cards != table.cards_of(seat)));
        // With real cards, the table has yet to make a draw that only the corrected turn calls for.
        let owed = self.correction.turns.iter().filter_map(|amendment| {
            let old = self.old_turn(amendment.turn).ok().filter(|old| draw(&old.events, old.table.turn).is_none())?;
            self.steps
                .iter()
                .filter(|step| step.turn == amendment.turn)
                .find_map(|step| draw(&step.events, old.table.turn))
        });
        corrected
            .chain(owed)
            .chain(self.correction.again_from.map(Event::PlayedAgainFrom))
            .chain(recounted.map(|seat| Event::HandCorrected(seat, table.cards_of(seat))))
            .chain((table.real_cards && table.stock != was.stock).then_some(Event::StockCorrected(table.stock)))
            .chain(
                table
                    .winners()
                    .filter(|_| table.winners() != was.winners())
                    .map(|winners| Event::Won(winners.to_vec())),
            )
            .collect()
    }
}

/// A meld's number changes when an earlier lay becomes an extension, or stops being one.
fn with_melds_moved(action: &Action, was: &Table, table: &Table) -> Option<Action> {
    let mut action = action.clone();
    let meld = match &mut action {
        Action::Declare(lay) | Action::Show(lay) | Action::Overrule(lay) => lay.meld.as_mut(),
        Action::TypeLay(super::Draft { target: Target::Meld(meld), .. }) => Some(meld),
        _ => None,
    };
    if let Some((old, meld)) = meld.and_then(|meld| Some((was.melds.get(*meld)?, meld))) {
        *meld = meld_now(old, table)?;
    }
    Some(action)
}

fn meld_now(old: &LayRecord, table: &Table) -> Option<usize> {
    let laid_then = table.melds.iter().position(|now| now.turn == old.turn);
    laid_then.or_else(|| table.melds.iter().position(|now| now.lay.cards == old.lay.cards))
}

fn draw(events: &[Event], player: Seat) -> Option<Event> {
    events.iter().find(|event| matches!(**event, Event::Drew(seat, _) if seat == player)).cloned()
}
