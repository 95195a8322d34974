//! The turn machine.

use super::{Action, Event, Game, GoingOut, Held, LayRecord, LayRefusal, Phase, Pile, Proposal, Refusal, Seat};
use crate::rummy::Illegal;
use crate::siteswap::Numbers;

/// One action at work on a copy of the game. A refusal throws the copy away.
pub struct Step {
    pub game: Game,
    pub events: Vec<Event>,
}

pub type Done = Result<(), Refusal>;

pub fn require(condition: bool, refusal: Refusal) -> Done {
    if condition { Ok(()) } else { Err(refusal) }
}

impl Step {
    pub fn take(&mut self, action: &Action) -> Done {
        let (turn, real_cards) = (self.game.table.turn, self.game.table.real_cards);
        match (self.game.table.phase.clone(), action) {
            (Phase::Over { .. }, _) => return Err(Refusal::NotNow),
            (Phase::Choosing, Action::Declare(proposal)) => self.declare(proposal, Event::Performs(turn))?,
            (Phase::Performing { lay_known: false, .. }, Action::Declare(proposal)) => {
                self.declare(proposal, Event::TypedLay(turn))?
            }
            (Phase::Choosing, Action::Perform) => {
                require(real_cards, Refusal::OnlyRealCards)?;
                self.enter(Event::Performs(turn), Phase::Performing { lay_known: false, wrong_guesses: Vec::new() });
            }
            (Phase::Choosing, Action::Trick) => {
                require(self.game.table.may_do_trick(), Refusal::TrickNeedsHumans)?;
                self.enter(Event::ShowsTrick(turn), Phase::Trick);
            }
            (Phase::Choosing, Action::Pass) => self.end_with_draw(Event::Passed(turn)),

            (Phase::Performing { .. }, Action::Guess { seat, guess }) => self.guess(*seat, guess)?,
            (Phase::Performing { .. }, &Action::RecognisedBy(seat)) => {
                self.check_guesser(seat)?;
                self.succeed(Some(seat));
            }
            (Phase::Performing { .. }, Action::RoundsDone) => self.succeed(None),
            (Phase::Performing { .. }, Action::Dropped) => self.end_with_draw(Event::Dropped(turn)),
            (Phase::Performing { .. } | Phase::Trick, Action::NotRecognised) => {
                self.end_with_draw(Event::NotRecognised(turn))
            }
            (Phase::Showing { recogniser, .. }, Action::Show(proposal)) => self.show(proposal, recogniser)?,
            (Phase::Showing { recogniser, .. }, Action::Overrule(proposal)) => self.overrule(proposal, recogniser)?,

            (Phase::Trick, &Action::RecognisedBy(seat)) => {
                self.check_guesser(seat)?;
                require(self.game.table.player(seat).is_human(), Refusal::TrickNeedsHumans)?;
                self.enter(Event::Recognised(seat), Phase::TrickSwap);
            }
            (Phase::TrickSwap, Action::Discard(cards)) => {
                self.discard(turn, cards, self.game.table.trick_swap_size())?;
                self.draw(turn, cards.len());
                self.finish_turn(false);
            }
            (Phase::TrickSwap, Action::Decline) => self.end_with_draw(Event::Declined(turn)),

            (Phase::Swapping { seat, has_taken: false, after_extension }, &Action::Take(pile)) => {
                self.take_top(seat, pile)?;
                self.game.table.phase = Phase::Swapping { seat, has_taken: true, after_extension };
            }
            (Phase::Swapping { seat, has_taken: false, after_extension }, Action::Decline) => {
                self.events.push(Event::Declined(seat));
                self.finish_turn(after_extension);
            }
            (Phase::Swapping { seat, has_taken: true, after_extension }, Action::Discard(cards)) => {
                self.discard(seat, cards, 1)?;
                self.finish_turn(after_extension);
            }

            (Phase::DrawOffered, Action::AcceptDraw) => self.finish_turn(false),
            (Phase::DrawOffered, Action::Decline) => {
                self.events.push(Event::Declined(turn));
                self.next_turn();
            }
            _ => self.outside_the_turn(action)?,
        }
        Ok(())
    }

    fn enter(&mut self, event: Event, phase: Phase) {
        self.events.push(event);
        self.game.table.phase = phase;
    }

    fn declare(&mut self, proposal: &Proposal, event: Event) -> Done {
        let record = self.game.table.record(proposal)?;
        self.game.table.judge(&record, self.game.known_hand(record.seat).as_ref())?;
        self.game.face_down = Some(record);
        self.enter(event, Phase::Performing { lay_known: true, wrong_guesses: Vec::new() });
        Ok(())
    }

    fn check_guesser(&self, seat: Seat) -> Done {
        self.check_present(seat)?;
        require(seat != self.game.table.turn, Refusal::OwnPattern)
    }

    /// R12.
    fn guess(&mut self, seat: Seat, guess: &Numbers) -> Done {
        self.check_guesser(seat)?;
        if guess.names_same_pattern(&self.game.face_down.as_ref().ok_or(Refusal::LayUnknown)?.thrown) {
            self.succeed(Some(seat));
        } else if let Phase::Performing { wrong_guesses, .. } = &mut self.game.table.phase {
            // Every state of a game is kept, so a list without an end would grow as its square.
            const REMEMBERED: usize = 100;
            wrong_guesses.drain(..wrong_guesses.len().saturating_sub(REMEMBERED - 1));
            wrong_guesses.push((seat, guess.clone()));
            self.events.push(Event::WrongGuess(seat, guess.clone()));
        }
        Ok(())
    }

    /// R13 and R15. Real cards must still be seen to be what was typed.
    fn succeed(&mut self, recogniser: Option<Seat>) {
        self.events.push(recogniser.map_or(Event::RoundsDone(self.game.table.turn), Event::Recognised));
        match self.game.face_down.take() {
            Some(record) if !self.game.table.real_cards => self.lay(record, recogniser),
            typed => {
                self.game.table.phase = Phase::Showing { recogniser, typed: typed.map(|record| record.proposal()) }
            }
        }
    }

    /// R16.
    fn show(&mut self, proposal: &Proposal, recogniser: Option<Seat>) -> Done {
        let record = self.game.table.record(proposal)?;
        require(!record.lay.cards.is_empty(), Refusal::NotInHand)?;
        match self.game.table.judge(&record, None) {
            Ok(()) => self.lay(record, recogniser),
            Err(why) => self.end_with_draw(Event::WentBack(Box::new(record), why)),
        }
        Ok(())
    }

    /// The table may bend any rule, but the cards must add up.
    fn overrule(&mut self, proposal: &Proposal, recogniser: Option<Seat>) -> Done {
        let record = LayRecord { overruled: true, ..self.game.table.record(proposal)? };
        if record.added().is_empty() {
            return Err(LayRefusal::Illegal(record.lay.judge().err().unwrap_or(Illegal::OneNumber)).into());
        }
        self.game.table.check_count(&record)?;
        self.lay(record, recogniser);
        Ok(())
    }

    fn lay(&mut self, record: LayRecord, recogniser: Option<Seat>) {
        let (Game { table, hands, .. }, seat) = (&mut self.game, record.seat);
        for &card in record.added().iter() {
            remove(&mut hands[seat.0], Some(card).filter(|_| !table.real_cards));
        }
        table.played.push((record.thrown.canonical(), record.modification.clone()));
        match record.meld {
            Some(meld) => table.melds[meld] = record.clone(),
            None => table.melds.push(record.clone()),
        }
        let after_extension = record.meld.is_some();
        let is_out = hands[seat.0].is_empty() && table.rules.going_out == GoingOut::AtOnce;
        self.events.push(Event::Laid(Box::new(record)));
        self.game.idle_so_far = false;
        match recogniser {
            _ if is_out => self.win(vec![seat]),
            Some(seat) => self.game.table.phase = Phase::Swapping { seat, has_taken: false, after_extension },
            None => self.finish_turn(after_extension),
        }
    }

    fn take_top(&mut self, seat: Seat, from: Pile) -> Done {
        let piles = &mut self.game.piles;
        let card =
            if from == Pile::Stock { piles.stock.pop() } else { piles.discards.pop() }.ok_or(Refusal::PileEmpty)?;
        self.game.hands[seat.0].push(card);
        self.events.push(Event::Took { seat, from, card: card.filter(|_| from == Pile::Discards) });
        self.turn_over();
        Ok(())
    }

    fn discard(&mut self, seat: Seat, cards: &[Held], count: usize) -> Done {
        require(
            cards.len() == count && cards.iter().all(|&card| remove(&mut self.game.hands[seat.0], card)),
            Refusal::NotInHand,
        )?;
        self.game.piles.discards.extend(cards);
        self.events.push(Event::Discarded(seat, cards.to_vec()));
        self.turn_over();
        Ok(())
    }

    /// As many of `count` as there are.
    pub fn draw(&mut self, seat: Seat, count: usize) {
        let mut drawn = 0;
        while drawn < count && !self.game.piles.stock.is_empty() {
            let cards = self.game.piles.deal(count - drawn);
            drawn += cards.len();
            self.events.push(Event::Drew(seat, cards.len()));
            self.game.hands[seat.0].extend(cards);
            self.turn_over();
        }
        if drawn == 0 {
            self.events.push(Event::NothingToDraw(seat));
        }
    }

    pub fn turn_over(&mut self) {
        if self.game.piles.turn_over() {
            self.events.push(Event::TurnedOver);
        }
    }

    fn end_with_draw(&mut self, event: Event) {
        self.events.push(event);
        self.finish_turn(false);
    }

    /// R17, then R19.
    pub fn finish_turn(&mut self, after_extension: bool) {
        let seat = self.game.table.turn;
        if !self.game.table.seats[seat.0].present {
            return self.next_turn();
        }
        if !after_extension {
            self.draw(seat, self.game.table.rules.draw);
        }
        if self.game.hands[seat.0].is_empty() {
            self.win(vec![seat]);
        } else if after_extension && !self.game.piles.stock.is_empty() {
            self.game.table.phase = Phase::DrawOffered;
        } else {
            self.next_turn();
        }
    }

    /// R4, unless R21 ends the game.
    pub fn next_turn(&mut self) {
        let game = &mut self.game;
        game.face_down = None;
        let dry = game.piles.stock.is_empty();
        game.idle_turns = if game.idle_so_far && dry { game.idle_turns + 1 } else { 0 };
        game.idle_so_far = dry;
        let present: Vec<Seat> = game.table.present().collect();
        if game.idle_turns >= present.len() {
            let fewest = present.iter().map(|seat| game.hands[seat.0].len()).min();
            let winners = present.into_iter().filter(|seat| Some(game.hands[seat.0].len()) == fewest).collect();
            self.events.push(Event::Deadlock);
            return self.win(winners);
        }
        game.table.turn = present.iter().copied().find(|&seat| seat > game.table.turn).unwrap_or(present[0]);
        game.table.turns += 1;
        game.table.phase = Phase::Choosing;
    }

    pub fn win(&mut self, winners: Vec<Seat>) {
        self.game.face_down = None;
        self.enter(Event::Won(winners.clone()), Phase::Over { winners });
    }
}

fn remove(hand: &mut Vec<Held>, card: Held) -> bool {
    hand.iter().position(|&own| own == card).map(|place| hand.remove(place)).is_some()
}
