//! Correcting past turns in place. Every later step is taken again, and must still mean what it
//! meant.

use super::action::TurnPart;
use super::session::GameStep;
use super::turn::{StepResult, require};
use super::{
    Action, Amendment, Correction, Draft, Event, Game, LayRecord, LayRefusal, Misfit, Phase, Pile,
    Proposal, Refusal, Seat, Session, Table, Target, Turn, TurnOutcome,
};
use crate::rummy::Lay;

/// Plays a game again from the first turn that a correction changes.
struct CorrectionReplay<'a> {
    session: &'a Session,
    correction: &'a Correction,
    /// The turns as they were before the correction, from the first that changes.
    old_turns: Vec<Turn>,
    /// The index of the session's last step that stays as it is.
    start: Option<usize>,
    /// The steps of the corrected game. They are to be appended to the session's steps.
    steps: Vec<GameStep>,
}

impl Session {
    /// Work out a correction. Returns the new steps, and the events that tell the table about it.
    pub(super) fn corrected(
        &self,
        correction: &Correction,
    ) -> Result<(Vec<GameStep>, Vec<Event>), Refusal> {
        let line = self.current_steps();
        let first = correction
            .turns
            .iter()
            .map(|amendment| amendment.turn)
            .min()
            .ok_or(Refusal::NotNow)?;
        let line = &line[line.partition_point(|step| step.turn < first)..];
        let start = line.first().ok_or(Refusal::NotNow)?.before;
        let mut replay = CorrectionReplay {
            session: self,
            correction,
            old_turns: self.turns(line),
            start,
            steps: Vec::new(),
        };
        for amendment in &correction.turns {
            replay.check(amendment)?;
        }
        for steps in line.chunk_by(|a, b| a.turn == b.turn) {
            replay.replay_turn(steps)?;
        }
        let events = replay.announcements();
        Ok((replay.steps, events))
    }
}

impl CorrectionReplay<'_> {
    /// The corrected game, as far as it has been replayed.
    fn game(&self) -> &Game {
        self.steps
            .last()
            .map_or(self.session.game_after(self.start), |step| &step.game)
    }

    fn old_turn(&self, number: usize) -> Result<&Turn, Refusal> {
        let place = self
            .old_turns
            .binary_search_by_key(&number, Turn::number)
            .map_err(|_| Refusal::NotNow)?;
        Ok(&self.old_turns[place])
    }

    /// Check that a turn may be amended in this way. With dealt cards, the cards cannot be changed.
    fn check(&self, Amendment { turn, outcome, .. }: &Amendment) -> StepResult {
        let old = self.old_turn(*turn)?;
        let is_amended_once = self
            .correction
            .turns
            .iter()
            .filter(|other| other.turn == *turn)
            .count()
            == 1;
        let is_kept = self.correction.again_from.is_none_or(|from| *turn <= from);
        let declared = self.declared_in(*turn);
        let is_open = old.can_be_corrected() || (old.outcome.is_some() && declared.is_some());
        require(is_open && is_amended_once && is_kept, Refusal::NotNow)?;
        let has_the_same_cards = match (declared, outcome) {
            (Some(old), TurnOutcome::Shown { lay, .. }) => {
                old.cards == lay.cards && old.meld == lay.meld
            }
            (Some(_), TurnOutcome::NotRecognised) => true,
            (_, TurnOutcome::Trick(_)) => matches!(old.outcome, Some(TurnOutcome::Trick(_))),
            _ => false,
        };
        require(
            old.table.real_cards || has_the_same_cards,
            Refusal::OnlyRealCards,
        )
    }

    /// The lay that was put face down in this turn, if the program was told of one.
    fn declared_in(&self, turn: usize) -> Option<Proposal> {
        let steps = self.session.current_steps();
        steps
            .iter()
            .rev()
            .filter(|step| step.turn == turn)
            .find_map(|step| match &step.action {
                Action::Declare(lay) => Some(lay.clone()),
                _ => None,
            })
    }

    /// Apply an action to the corrected game, and add it to the new steps.
    fn take(&mut self, action: Action, performance: Option<usize>) -> StepResult {
        let (game, events) = self.game().apply(&action)?;
        let before = if self.steps.is_empty() {
            self.start
        } else {
            Some(self.session.steps.len() + self.steps.len() - 1)
        };
        self.steps.push(GameStep {
            before,
            turn: self.game().table.turns,
            performance,
            action,
            game,
            events,
        });
        Ok(())
    }

    /// Take the old steps of one turn again, with its amendment if it has one.
    fn replay_turn(&mut self, steps: &[&GameStep]) -> StepResult {
        let number = steps[0].turn;
        let correction = self.correction;
        let amendment = correction
            .turns
            .iter()
            .find(|amendment| amendment.turn == number);
        let is_dropped = correction.again_from.is_some_and(|from| number >= from);
        if is_dropped && amendment.is_none() {
            return Ok(());
        }
        self.finish_turns_before(number)?;
        if self.game().table.turns != number || self.game().table.winners().is_some() {
            return Err(self.misfit(steps[0], None));
        }
        let Some(amendment) = amendment else {
            return steps.iter().try_for_each(|step| self.replay_step(step));
        };
        let last_play = steps
            .iter()
            .rposition(|step| step.action.part() == TurnPart::Play);
        for (index, old) in steps.iter().enumerate() {
            match old.action.part() {
                TurnPart::Play if Some(index) == last_play => {
                    self.play_amended(amendment, old.performance)?
                }
                TurnPart::Play => {}
                _ if is_dropped && Some(index) > last_play => {}
                TurnPart::FollowUp => self.replay_follow_up(old)?,
                TurnPart::Beside => self.replay_step(old)?,
            }
        }
        Ok(())
    }

    /// Plays a turn as the correction says that it was played.
    fn play_amended(&mut self, amendment: &Amendment, performance: Option<usize>) -> StepResult {
        if let Some(level) = amendment.level {
            self.take(
                Action::SetLevel {
                    seat: self.game().table.turn,
                    level,
                },
                None,
            )?;
        }
        let turn = self.old_turn(amendment.turn)?;
        let guesses = if self.session.is_before_version_4() {
            turn.open_or_wrong_guesses()
        } else {
            turn.typed_guesses()
        };
        let mut actions = amendment.outcome.actions(turn, &self.game().table, guesses);
        // Dealt cards are never juggled without being declared.
        if !turn.table.real_cards
            && let Some(first @ Action::Perform) = actions.first_mut()
            && let Some(lay) = self.declared_in(amendment.turn)
        {
            *first = Action::Declare(lay);
        }
        for action in actions {
            self.take(action, performance)?;
        }
        Ok(())
    }

    /// Settle the choices that are still open before turn `number`. A corrected turn may offer a
    /// swap that nobody made, or make a draw optional that had been a duty.
    fn finish_turns_before(&mut self, number: usize) -> StepResult {
        while self.game().table.turns < number {
            let table = &self.game().table;
            let has_drawn = |old: &Turn| find_draw(&old.events, table.turn).is_some();
            let action = match table.phase {
                Phase::DrawOffered if self.old_turn(table.turns).is_ok_and(has_drawn) => {
                    Action::AcceptDraw
                }
                Phase::DrawOffered
                | Phase::TrickSwap
                | Phase::Swapping {
                    has_taken: false, ..
                } => Action::Decline,
                _ => break,
            };
            self.take(action, None)?;
        }
        Ok(())
    }

    /// Take a step of the swap or the draw of an amended turn again. A swap of real cards leaves
    /// every hand its size, so it can pass to another player, or be left out.
    fn replay_follow_up(&mut self, old: &GameStep) -> StepResult {
        let was = &self.session.game_after(old.before).table;
        if was.phase == Phase::DrawOffered
            && matches!(
                self.game().table.phase,
                Phase::Swapping {
                    has_taken: false,
                    ..
                }
            )
        {
            self.take(Action::Decline, None)?;
        }
        let moves_known_cards = !was.real_cards && old.action != Action::Decline;
        if moves_known_cards {
            self.replay_step(old)
        } else if waits_for_the_same_step(was, &self.game().table) {
            self.take(old.action.clone(), None)
                .map_err(|_| self.misfit(old, None))
        } else {
            self.keep_cards_out_of_the_stock(&old.action, was)
        }
    }

    /// A swap that is no longer allowed has still been made with the real cards, and the real stock
    /// is that much smaller.
    fn keep_cards_out_of_the_stock(&mut self, swap: &Action, was: &Table) -> StepResult {
        let taken = match swap {
            Action::Swap(Pile::Stock) | Action::Take(Pile::Stock) => 1,
            Action::Discard(cards) if was.phase == Phase::TrickSwap => cards.len(),
            _ => 0,
        };
        let table = &self.game().table;
        if taken == 0
            || table.stock == 0
            || table.winners().is_some()
            || self.session.is_before_version_4()
        {
            return Ok(());
        }
        self.take(
            Action::CorrectStock {
                cards: table.stock.saturating_sub(taken),
            },
            None,
        )
    }

    /// Take an old step again. It is a misfit if it is refused now, or if its lay now goes back
    /// when it had stayed, or the reverse.
    fn replay_step(&mut self, old: &GameStep) -> StepResult {
        let was = &self.session.game_after(old.before).table;
        if old.action.part() != TurnPart::Beside
            && was.waiting_for() != self.game().table.waiting_for()
        {
            return Err(self.misfit(old, None));
        }
        let mut action = with_melds_moved(&old.action, was, &self.game().table)
            .ok_or_else(|| self.misfit(old, None))?;
        // What was thrown stays as it was, even if the player's level has been corrected since.
        if let Action::Declare(lay) | Action::Show(lay) | Action::Overrule(lay) = &mut action
            && was.player(was.turn).level != self.game().table.player(was.turn).level
            && let Some(record) = self.old_turn(old.turn)?.lay()
        {
            lay.thrown = Some(record.thrown.clone());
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
                let why_now = self.steps.last().and_then(why_lay_went_back);
                if why_now.is_some() == why_lay_went_back(old).is_some() {
                    return Ok(());
                }
                self.steps.pop();
                why_now
            }
        };
        Err(self.misfit(old, why.zip(lay)))
    }

    /// The refusal which says that the old step no longer fits.
    fn misfit(&self, old: &GameStep, why: Option<(LayRefusal, Lay)>) -> Refusal {
        let Ok(turn) = self.old_turn(old.turn) else {
            return Refusal::NotNow;
        };
        let table = &self.game().table;
        let is_play = old.action.part() == TurnPart::Play;
        let can_be_played = table.turns == old.turn && table.winners().is_none() && is_play;
        let turn = if can_be_played {
            let mut outcome = turn.outcome.clone();
            if let Some(TurnOutcome::Shown { lay, .. }) = &mut outcome {
                lay.meld = lay
                    .meld
                    .and_then(|meld| meld_now(turn.table.melds.get(meld)?, table));
            }
            Turn {
                table: Table {
                    phase: Phase::Choosing,
                    ..table.clone()
                },
                outcome,
                ..turn.clone()
            }
        } else {
            Turn {
                outcome: None,
                ..turn.clone()
            }
        };
        let lay_event = if is_play {
            turn.events.iter().find(|event| event.lay().is_some())
        } else {
            None
        };
        let event = lay_event.or(old.events.first()).cloned();
        Refusal::Misfit(Box::new(Misfit {
            correction: self.correction.clone(),
            turn,
            event,
            why,
        }))
    }

    /// The events that tell the table which turns changed, and which hands it should count again.
    fn announcements(&self) -> Vec<Event> {
        let play = |events: &[Event]| {
            Vec::from_iter(
                events
                    .iter()
                    .filter(|event| event.describes_play())
                    .cloned(),
            )
        };
        let mut events = Vec::new();
        for &Amendment { turn, .. } in &self.correction.turns {
            events.push(Event::Corrected {
                turn,
                before: self
                    .old_turn(turn)
                    .map(|old| play(&old.events))
                    .unwrap_or_default(),
                after: self
                    .steps
                    .iter()
                    .filter(|step| step.turn == turn)
                    .flat_map(|step| play(&step.events))
                    .collect(),
            });
        }
        events.extend(
            self.correction
                .turns
                .iter()
                .filter_map(|amendment| self.owed_draw(amendment.turn)),
        );
        if let Some(turn) = self.correction.again_from {
            events.push(Event::PlayedAgainFrom(turn));
        }
        let was = &self.session.game().table;
        let table = &self.game().table;
        for seat in table.present() {
            let level = table.player(seat).level;
            if was
                .seats
                .get(seat.0)
                .is_some_and(|old| old.player.level != level)
            {
                events.push(Event::LevelSet(seat, level));
            }
            if was
                .seats
                .get(seat.0)
                .is_some_and(|old| old.cards != table.cards_of(seat))
            {
                events.push(Event::HandCorrected(seat, table.cards_of(seat)));
            }
        }
        if table.real_cards && table.stock != was.stock {
            events.push(Event::StockCorrected(table.stock));
        }
        if let Some(winners) = table.winners()
            && was.winners() != Some(winners)
        {
            events.push(Event::Won(winners.to_vec()));
        }
        events
    }

    /// The draw that only the corrected turn calls for. With real cards, the table has yet to make
    /// it.
    fn owed_draw(&self, turn: usize) -> Option<Event> {
        let old = self.old_turn(turn).ok()?;
        let player = old.table.turn;
        if find_draw(&old.events, player).is_some() {
            return None;
        }
        self.steps
            .iter()
            .filter(|step| step.turn == turn)
            .find_map(|step| find_draw(&step.events, player))
    }
}

/// Whether two tables wait for the same step of the same turn, though perhaps from different
/// players.
fn waits_for_the_same_step(a: &Table, b: &Table) -> bool {
    let without_actor = |table: &Table| {
        let (turn, _actor, phase, has_taken) = table.waiting_for();
        (turn, phase, has_taken)
    };
    without_actor(a) == without_actor(b)
}

fn why_lay_went_back(step: &GameStep) -> Option<LayRefusal> {
    step.events.iter().find_map(|event| match event {
        Event::WentBack(_, why) => Some(why.clone()),
        _ => None,
    })
}

/// Make the action name its meld by the index that it has at `table`, or return None if the meld is
/// gone. A meld's index changes when an earlier lay becomes an extension, or stops being one.
fn with_melds_moved(action: &Action, was: &Table, table: &Table) -> Option<Action> {
    let mut action = action.clone();
    let meld = match &mut action {
        Action::Declare(lay) | Action::Show(lay) | Action::Overrule(lay) => lay.meld.as_mut(),
        Action::TypeLay(Draft {
            target: Target::Meld(meld),
            ..
        }) => Some(meld),
        _ => None,
    };
    if let Some(meld) = meld
        && let Some(old) = was.melds.get(*meld)
    {
        *meld = meld_now(old, table)?;
    }
    Some(action)
}

/// The index at `table` of the meld that was laid in the same turn as `old`, or else has the same
/// cards.
fn meld_now(old: &LayRecord, table: &Table) -> Option<usize> {
    let laid_then = table.melds.iter().position(|now| now.turn == old.turn);
    laid_then.or_else(|| {
        table
            .melds
            .iter()
            .position(|now| now.lay.cards == old.lay.cards)
    })
}

fn find_draw(events: &[Event], player: Seat) -> Option<Event> {
    events
        .iter()
        .find(|event| matches!(**event, Event::Drew(seat, _) if seat == player))
        .cloned()
}
