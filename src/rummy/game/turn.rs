//! The state machine of a turn: which action is allowed in which phase, and what it does.

use super::{
    Action, Event, Game, GoingOut, Guessing, Held, LayRecord, LayRefusal, Phase, Pile, Proposal,
    Refusal, Seat,
};
use crate::rummy::Illegal;

/// An action that is being applied to a copy of the game. A refusal throws the copy away.
pub struct ActionInProgress {
    pub game: Game,
    pub events: Vec<Event>,
}

/// The result of a step that may be refused.
pub type StepResult = Result<(), Refusal>;

pub fn require(condition: bool, refusal: Refusal) -> StepResult {
    if condition { Ok(()) } else { Err(refusal) }
}

impl ActionInProgress {
    /// Carry out the action, if the phase allows it.
    pub fn take(&mut self, action: &Action) -> StepResult {
        let turn = self.game.table.turn;
        let real_cards = self.game.table.real_cards;
        match (self.game.table.phase.clone(), action) {
            (Phase::Over { .. }, _) => return Err(Refusal::NotNow),
            (
                Phase::Choosing
                | Phase::Performing(Guessing {
                    lay_known: false, ..
                }),
                Action::Declare(_) | Action::TypeLay(_),
            ) => self.declare(action)?,
            (Phase::Choosing, Action::Perform) => {
                require(real_cards, Refusal::OnlyRealCards)?;
                self.enter(
                    Event::Performs(turn),
                    Phase::Performing(Guessing::default()),
                );
            }
            (Phase::Choosing, Action::Trick) => self.show_trick(None)?,
            (Phase::Choosing, &Action::DeclareTrick(trick)) => self.show_trick(Some(trick))?,
            (Phase::Choosing, Action::Pass) => self.end_with_draw(Event::Passed(turn)),

            (Phase::Performing { .. }, Action::Guess { seat, guess }) => {
                self.guess(*seat, guess)?
            }
            (Phase::Performing(_), Action::AskHint) => self.give_hint()?,
            (Phase::Performing(_), &Action::GiveUp(seat)) => self.give_up(seat)?,
            (Phase::Performing { .. }, &Action::RecognisedBy(seat)) => {
                self.check_guesser(seat)?;
                self.succeed(Some(seat));
            }
            (Phase::Performing { .. }, Action::RoundsDone) => self.succeed(None),
            (Phase::Performing { .. }, Action::Dropped) => self.end_with_draw(Event::Dropped(turn)),
            // Once a guess has been accepted, only a ruling can still say that it was wrong.
            (Phase::Performing(_) | Phase::Showing { .. }, Action::NotRecognised) => {
                self.end_with_draw(Event::NotRecognised(turn))
            }
            (Phase::Showing { .. }, Action::Show(proposal)) => self.show(proposal)?,
            (Phase::Showing { .. }, Action::Overrule(proposal)) => self.overrule(proposal)?,

            (Phase::Trick(naming), _) => self.during_a_trick(naming, action)?,
            (Phase::TrickSwap, Action::Discard(cards)) => {
                self.discard(turn, cards, self.game.table.trick_swap_size())?;
                self.draw(turn, cards.len());
                self.finish_turn(false);
            }
            (Phase::TrickSwap, Action::Decline) => self.end_with_draw(Event::Declined(turn)),

            (
                Phase::Swapping {
                    seat,
                    has_taken: false,
                    after_extension,
                },
                &Action::Take(pile),
            ) => {
                self.take_top(seat, pile)?;
                self.game.table.phase = Phase::Swapping {
                    seat,
                    has_taken: true,
                    after_extension,
                };
            }
            (
                Phase::Swapping {
                    has_taken: false, ..
                },
                &Action::Swap(pile),
            ) => {
                require(real_cards, Refusal::OnlyRealCards)?;
                self.take(&Action::Take(pile))?;
                self.take(&Action::Discard(vec![None]))?;
            }
            (
                Phase::Swapping {
                    seat,
                    has_taken: false,
                    after_extension,
                },
                Action::Decline,
            ) => {
                self.events.push(Event::Declined(seat));
                self.finish_turn(after_extension);
            }
            (
                Phase::Swapping {
                    seat,
                    has_taken: true,
                    after_extension,
                },
                Action::Discard(cards),
            ) => {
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

    /// Record the event, and go on to the phase.
    pub fn enter(&mut self, event: Event, phase: Phase) {
        self.events.push(event);
        self.game.table.phase = phase;
    }

    /// Turn real cards over. They are laid if they are legal, and otherwise go back (R16).
    fn show(&mut self, proposal: &Proposal) -> StepResult {
        let record = self.turn_cards_over(proposal)?;
        require(!record.lay.cards.is_empty(), Refusal::NotInHand)?;
        match self.game.table.judge(&record, None) {
            Ok(()) => self.lay(record),
            Err(why) => self.end_with_draw(Event::WentBack(Box::new(record), why)),
        }
        Ok(())
    }

    /// Lay real cards without judging them. The table may bend any rule, but the player must hold
    /// as many cards as they lay.
    fn overrule(&mut self, proposal: &Proposal) -> StepResult {
        let record = LayRecord {
            overruled: true,
            ..self.turn_cards_over(proposal)?
        };
        if record.added().is_empty() {
            return Err(LayRefusal::Illegal(
                record.lay.judge().err().unwrap_or(Illegal::OneNumber),
            )
            .into());
        }
        self.game.table.check_count(&record)?;
        self.lay(record);
        Ok(())
    }

    /// Move the cards from the hand to the table, and go on to the win, the swap or the end of the
    /// turn.
    pub fn lay(&mut self, record: LayRecord) {
        let Game { table, hands, .. } = &mut self.game;
        let LayRecord {
            seat, recogniser, ..
        } = record;
        for &card in record.added().iter() {
            let held = if table.real_cards { None } else { Some(card) };
            remove_card(&mut hands[seat.0], held);
        }
        table.played.push(record.clone());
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
            Some(seat) => {
                self.game.table.phase = Phase::Swapping {
                    seat,
                    has_taken: false,
                    after_extension,
                }
            }
            None => self.finish_turn(after_extension),
        }
    }

    fn take_top(&mut self, seat: Seat, from: Pile) -> StepResult {
        let piles = &mut self.game.piles;
        let pile = match from {
            Pile::Stock => &mut piles.stock,
            Pile::Discards => &mut piles.discards,
        };
        let card = pile.pop().ok_or(Refusal::PileEmpty)?;
        self.game.hands[seat.0].push(card);
        // A card from the stock stays secret.
        let seen = if from == Pile::Discards { card } else { None };
        self.events.push(Event::Took {
            seat,
            from,
            card: seen,
        });
        self.turn_over();
        Ok(())
    }

    fn discard(&mut self, seat: Seat, cards: &[Held], count: usize) -> StepResult {
        require(cards.len() == count, Refusal::NotInHand)?;
        for &card in cards {
            let was_held = remove_card(&mut self.game.hands[seat.0], card);
            require(was_held, Refusal::NotInHand)?;
        }
        self.game.piles.discards.extend(cards);
        self.events.push(Event::Discarded(seat, cards.to_vec()));
        self.turn_over();
        Ok(())
    }

    /// Draw `count` cards, or as many as there are.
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

    /// Turn the discards over if the stock has run out (R20).
    pub fn turn_over(&mut self) {
        if self.game.piles.turn_over() {
            self.events.push(Event::TurnedOver);
        }
    }

    fn end_with_draw(&mut self, event: Event) {
        self.events.push(event);
        self.finish_turn(false);
    }

    /// End the turn with its draw (R17), and then check whether the player has won (R19).
    pub fn finish_turn(&mut self, after_extension: bool) {
        let seat = self.game.table.turn;
        if !self.game.table.seats[seat.0].present {
            self.next_turn();
            return;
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

    /// Go on to the next player's turn (R4), unless a deadlock (R21) or the time limit ends the game.
    pub fn next_turn(&mut self) {
        let game = &mut self.game;
        game.clear_declaration();
        let is_stock_empty = game.piles.stock.is_empty();
        game.idle_turns = if game.idle_so_far && is_stock_empty {
            game.idle_turns + 1
        } else {
            0
        };
        game.idle_so_far = is_stock_empty;
        let present: Vec<Seat> = game.table.present().collect();
        let next = present
            .iter()
            .copied()
            .find(|&seat| seat > game.table.turn)
            .unwrap_or(present[0]);
        let place_in_round = |seat: Seat| (seat < game.table.starter, seat);
        let is_round_over = place_in_round(next) <= place_in_round(game.table.turn);
        if game.idle_turns >= present.len() {
            self.let_the_fewest_cards_win(Event::Deadlock);
            return;
        }
        if game.table.is_last_round && is_round_over {
            self.let_the_fewest_cards_win(Event::TimeIsUp);
            return;
        }

        game.table.turn = next;
        game.table.turns += 1;
        game.table.phase = Phase::Choosing;
    }

    fn let_the_fewest_cards_win(&mut self, reason: Event) {
        let cards = |seat: Seat| self.game.hands[seat.0].len();
        let present = self.game.table.present();
        let fewest = present.clone().map(cards).min();
        let winners = present
            .filter(|&seat| Some(cards(seat)) == fewest)
            .collect();
        self.events.push(reason);
        self.win(winners);
    }

    pub fn win(&mut self, winners: Vec<Seat>) {
        self.game.clear_declaration();
        self.enter(Event::Won(winners.clone()), Phase::Over { winners });
    }
}

/// Take one copy of the card out of the hand. Returns whether the hand had one.
fn remove_card(hand: &mut Vec<Held>, card: Held) -> bool {
    let Some(place) = hand.iter().position(|&held| held == card) else {
        return false;
    };
    hand.remove(place);
    true
}
