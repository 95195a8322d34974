//! What happens beside the turns: R18's draw, people coming and going, and corrected counts.

use super::table::Seated;
use super::turn::{ActionInProgress, StepResult, require};
use super::{Action, Event, Phase, Player, Refusal, Seat, Setup, Table};

/// A table has at most this many seats. Those of players who have left count too.
const MOST_SEATS: usize = 30;

impl Table {
    /// Whether one more player can be dealt in.
    pub fn has_room(&self) -> StepResult {
        let players = self.present().count() + 1;
        require(Setup::PLAYERS.contains(&players), Refusal::TableFull)?;
        require(self.stock >= Setup::hand_size(players), Refusal::PileEmpty)
    }
}

impl ActionInProgress {
    pub fn outside_the_turn(&mut self, action: &Action) -> StepResult {
        let between_turns = self.game.table.phase == Phase::Choosing;
        match *action {
            Action::DrawOne(seat) => self.draw_one(seat)?,
            Action::Leave(seat) => self.leave(seat)?,
            Action::Join(ref player) => self.join(player)?,
            Action::ComeBack(seat) => self.come_back(seat)?,
            Action::Rename { seat, ref name } => self.rename(seat, name)?,
            Action::Skip if between_turns => {
                self.events.push(Event::Skipped(self.game.table.turn));
                self.next_turn();
            }
            Action::SetLevel { seat, level } if between_turns => {
                self.check_present(seat)?;
                self.game.table.seats[seat.0].player.level = level;
                self.events.push(Event::LevelSet(seat, level));
            }
            Action::CallTime if self.game.table.may_call_time() => {
                self.game.table.is_last_round = true;
                self.events.push(Event::TimeCalled);
            }
            Action::CorrectHand { seat, cards } => self.correct_hand(seat, cards)?,
            Action::CorrectStock { cards } => self.correct_stock(cards)?,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    pub fn check_present(&self, seat: Seat) -> StepResult {
        require(
            self.game.table.present().any(|present| present == seat),
            Refusal::NoSuchPlayer,
        )
    }

    /// Draw the extra card that a player with few cards may take at any time (R18).
    fn draw_one(&mut self, seat: Seat) -> StepResult {
        self.check_present(seat)?;
        require(self.game.table.is_free_to_draw(seat), Refusal::NotNow)?;
        require(self.game.table.stock > 0, Refusal::PileEmpty)?;
        require(self.game.table.may_draw_one(seat), Refusal::HandTooBig)?;
        self.draw(seat, 1);
        Ok(())
    }

    /// Let a player leave. Their cards go under the stock, and whatever they were doing ends.
    fn leave(&mut self, seat: Seat) -> StepResult {
        self.check_present(seat)?;
        let game = &mut self.game;
        let hand = std::mem::take(&mut game.hands[seat.0]);
        game.piles.stock.splice(0..0, hand);
        game.table.seats[seat.0].present = false;
        game.idle_turns = 0;
        game.idle_so_far = false;
        self.events.push(Event::Left(seat));

        let present: Vec<Seat> = game.table.present().collect();
        match &mut game.table.phase {
            _ if present.len() == 1 => self.win(present),
            &mut Phase::Swapping {
                seat: swapper,
                after_extension,
                ..
            } if swapper == seat => {
                game.piles.start_discards();
                self.finish_turn(after_extension);
            }
            Phase::Swapping { .. } => {}
            _ if seat == game.table.turn => self.next_turn(),
            Phase::Showing {
                recogniser,
                guesses,
                ..
            } => {
                if *recogniser == Some(seat) {
                    *recogniser = None;
                }
                guesses.retain(|(guesser, _)| *guesser != seat);
            }
            Phase::Performing(guessing) => guessing.guesses.retain(|(guesser, _)| *guesser != seat),
            _ => {}
        }
        Ok(())
    }

    fn join(&mut self, player: &Player) -> StepResult {
        let table = &mut self.game.table;
        table.has_room()?;
        require(table.seats.len() < MOST_SEATS, Refusal::TableFull)?;
        player.check(table.real_cards).map_err(Refusal::BadPlayer)?;
        let seat = Seat(table.seats.len());
        table.seats.push(Seated {
            player: player.clone(),
            cards: 0,
            present: false,
        });
        self.game.hands.push(Vec::new());
        self.deal_in(seat, Event::Joined(seat, player.clone()));
        Ok(())
    }

    fn come_back(&mut self, seat: Seat) -> StepResult {
        require(
            self.game
                .table
                .seats
                .get(seat.0)
                .is_some_and(|seated| !seated.present),
            Refusal::NoSuchPlayer,
        )?;
        self.game.table.has_room()?;
        // It can still be the turn of a player who left during another player's swap.
        require(seat != self.game.table.turn, Refusal::NotNow)?;
        self.deal_in(seat, Event::CameBack(seat));
        Ok(())
    }

    fn deal_in(&mut self, seat: Seat, event: Event) {
        self.events.push(event);
        self.game.table.seats[seat.0].present = true;
        self.game.hands[seat.0] = self
            .game
            .piles
            .deal(Setup::hand_size(self.game.table.present().count()));
        self.turn_over();
    }

    fn rename(&mut self, seat: Seat, name: &str) -> StepResult {
        let table = &mut self.game.table;
        require(!table.has_name(name), Refusal::NameTaken)?;
        let player = &mut table
            .seats
            .get_mut(seat.0)
            .ok_or(Refusal::NoSuchPlayer)?
            .player;
        player.id = Some(player.identity());
        let from = std::mem::replace(&mut player.name, name.to_owned());
        self.events.push(Event::Renamed {
            seat,
            from,
            to: name.to_owned(),
        });
        player.check(false).map_err(Refusal::BadPlayer)
    }

    /// Set how many real cards a player holds. A miscount is nearly always a draw too many or too
    /// few, so the stock makes up for it.
    fn correct_hand(&mut self, seat: Seat, cards: usize) -> StepResult {
        require(self.game.table.real_cards, Refusal::OnlyRealCards)?;
        self.check_present(seat)?;
        let hand = &mut self.game.hands[seat.0];
        let stock = &mut self.game.piles.stock;
        let together = hand.len() + stock.len();
        // In the middle of a swap one card is about to go, and that must not win the game.
        let swapping = matches!(self.game.table.phase, Phase::Swapping { seat: swapper, has_taken: true, .. } if swapper == seat);
        let fewest = if swapping { 2 } else { 1 };
        require(
            (fewest..=together).contains(&cards),
            Refusal::ImpossibleCount,
        )?;
        hand.resize(cards, None);
        stock.resize(together - cards, None);
        self.events.push(Event::HandCorrected(seat, cards));
        self.turn_over();
        Ok(())
    }

    /// Set how many real cards the stock has. The discard pile makes up for the difference.
    fn correct_stock(&mut self, cards: usize) -> StepResult {
        require(self.game.table.real_cards, Refusal::OnlyRealCards)?;
        let piles = &mut self.game.piles;
        let together = piles.stock.len() + piles.discards.len();
        require(cards < together, Refusal::ImpossibleCount)?;
        piles.stock.resize(cards, None);
        piles.discards.resize(together - cards, None);
        self.events.push(Event::StockCorrected(cards));
        self.turn_over();
        Ok(())
    }
}
