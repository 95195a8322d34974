//! What happens beside the turns: R18's draw, people coming and going, and corrected counts.

use super::table::Seated;
use super::turn::{Done, Step, require};
use super::{Action, Event, Phase, Player, Refusal, Seat, Setup};

/// Seats of players who have left count too.
const MOST_SEATS: usize = 30;

impl Step {
    pub fn outside_the_turn(&mut self, action: &Action) -> Done {
        let between_turns = self.game.table.phase == Phase::Choosing;
        match *action {
            Action::DrawOne(seat) => self.draw_one(seat)?,
            Action::Leave(seat) => self.leave(seat)?,
            Action::Join(ref player) => self.join(player)?,
            Action::Skip if between_turns => {
                self.events.push(Event::Skipped(self.game.table.turn));
                self.next_turn();
            }
            Action::SetLevel { seat, level } if between_turns => {
                self.check_present(seat)?;
                self.game.table.seats[seat.0].player.level = level;
                self.events.push(Event::LevelSet(seat, level));
            }
            Action::CorrectHand { seat, cards } => self.correct_hand(seat, cards)?,
            Action::CorrectStock { cards } => self.correct_stock(cards)?,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    pub fn check_present(&self, seat: Seat) -> Done {
        require(self.game.table.present().any(|present| present == seat), Refusal::NoSuchPlayer)
    }

    /// R18.
    fn draw_one(&mut self, seat: Seat) -> Done {
        self.check_present(seat)?;
        require(self.game.table.is_free_to_draw(seat), Refusal::NotNow)?;
        require(self.game.table.stock > 0, Refusal::PileEmpty)?;
        require(self.game.table.may_draw_one(seat), Refusal::HandTooBig)?;
        self.draw(seat, 1);
        Ok(())
    }

    /// The cards go under the stock, and whatever the player was doing ends.
    fn leave(&mut self, seat: Seat) -> Done {
        self.check_present(seat)?;
        let game = &mut self.game;
        game.piles.stock.splice(0..0, std::mem::take(&mut game.hands[seat.0]));
        game.table.seats[seat.0].present = false;
        (game.idle_turns, game.idle_so_far) = (0, false);
        self.events.push(Event::Left(seat));

        let present: Vec<Seat> = game.table.present().collect();
        match &mut game.table.phase {
            _ if present.len() == 1 => self.win(present),
            &mut Phase::Swapping { seat: swapper, after_extension, .. } if swapper == seat => {
                game.piles.start_discards();
                self.finish_turn(after_extension);
            }
            Phase::Swapping { .. } => {}
            _ if seat == game.table.turn => self.next_turn(),
            Phase::Showing { recogniser, .. } => *recogniser = recogniser.filter(|&recogniser| recogniser != seat),
            _ => {}
        }
        Ok(())
    }

    fn join(&mut self, player: &Player) -> Done {
        let table = &mut self.game.table;
        let players = table.present().count() + 1;
        require(Setup::PLAYERS.contains(&players) && table.seats.len() < MOST_SEATS, Refusal::TableFull)?;
        player.check(table.real_cards).map_err(Refusal::BadPlayer)?;
        require(table.stock >= Setup::hand_size(players), Refusal::PileEmpty)?;
        self.events.push(Event::Joined(Seat(table.seats.len()), player.clone()));
        table.seats.push(Seated { player: player.clone(), cards: 0, present: true });
        self.game.hands.push(self.game.piles.deal(Setup::hand_size(players)));
        self.turn_over();
        Ok(())
    }

    /// A miscount is nearly always a draw too many or too few, so the stock makes up for it.
    fn correct_hand(&mut self, seat: Seat, cards: usize) -> Done {
        require(self.game.table.real_cards, Refusal::OnlyRealCards)?;
        self.check_present(seat)?;
        let (hand, stock) = (&mut self.game.hands[seat.0], &mut self.game.piles.stock);
        let together = hand.len() + stock.len();
        // In the middle of a swap one card is about to go, and that must not win the game.
        let swapping =
            matches!(self.game.table.phase, Phase::Swapping { seat: swapper, has_taken: true, .. } if swapper == seat);
        require((1 + usize::from(swapping)..=together).contains(&cards), Refusal::ImpossibleCount)?;
        hand.resize(cards, None);
        stock.resize(together - cards, None);
        self.events.push(Event::HandCorrected(seat, cards));
        self.turn_over();
        Ok(())
    }

    /// The discard pile makes up for it.
    fn correct_stock(&mut self, cards: usize) -> Done {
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
