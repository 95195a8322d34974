//! Where a game stands, in two lines: what has just happened, and who must do what.

use super::{Lang, name_of, tr};
use crate::rummy::game::{Event, Phase, PublicView, Setup};

impl Lang {
    /// A line of the standings, without its name.
    pub fn tally(self, tally: &crate::evening::Tally) -> String {
        tr!(self, "tally", wins = tr!(self, "wins", count = tally.wins), cards = self.cards(tally.cards_laid.into()))
    }

    /// The last step in words; with real cards that is also what the table must do.
    pub fn news(self, view: &PublicView) -> String {
        let table = &view.table;
        let words =
            |events: &[Event]| events.iter().map(|event| self.event(event, table)).collect::<Vec<_>>().join(" ");
        match (&table.phase, view.log.last()) {
            (_, None) if table.real_cards => tr!(self, "deal-now", cards = Setup::hand_size(table.seats.len())),
            (_, None) => tr!(self, "replay-dealt"),
            (_, Some(undone @ Event::Undone(_))) => self.event(undone, table),
            (Phase::Performing { wrong_guesses, .. }, _) if !wrong_guesses.is_empty() => {
                let latest = wrong_guesses.iter().rev().take(6).rev();
                tr!(
                    self,
                    "wrong-guesses",
                    guesses =
                        Vec::from_iter(latest.map(|(seat, guess)| format!("{guess} ({})", name_of(table, *seat))))
                            .join(", ")
                )
            }
            _ => words(&view.last_step),
        }
    }

    /// The headline for those who do not sit at the laptop.
    pub fn announcement(self, view: &PublicView) -> String {
        let table = &view.table;
        let name = name_of(table, table.actor());
        match &table.phase {
            Phase::Over { winners } => self.event(&Event::Won(winners.clone()), table),
            Phase::Choosing => tr!(self, "announce-turn", name = name),
            Phase::Performing { .. } if table.figure_performs() => tr!(self, "announce-figure", name = name),
            Phase::Performing { .. } => tr!(self, "announce-juggles", name = name),
            Phase::Showing { .. } => tr!(self, "showing", name = name),
            _ => self.headline(view),
        }
    }

    pub fn headline(self, view: &PublicView) -> String {
        let table = &view.table;
        let name = name_of(table, table.actor());
        match table.phase {
            Phase::Over { .. } => tr!(self, "prompt-over"),
            _ if view.can_redo && (table.figure_performs() || !table.player(table.actor()).is_human()) => {
                tr!(self, "prompt-waits", name = name)
            }
            Phase::Performing { .. } if table.humans().all(|seat| seat == table.turn) => {
                tr!(self, "prompt-computers-guess", name = name)
            }
            Phase::Performing { .. } if table.figure_performs() => tr!(self, "prompt-figure", name = name),
            Phase::Performing { .. } | Phase::Showing { .. } => tr!(self, "prompt-performing", name = name),
            _ if !table.player(table.actor()).is_human() => tr!(self, "prompt-thinks", name = name),
            Phase::Choosing => tr!(self, "prompt-choosing", name = name),
            Phase::Trick => tr!(self, "prompt-trick", name = name),
            Phase::Swapping { has_taken: false, .. } => tr!(self, "prompt-swap", name = name),
            Phase::Swapping { has_taken: true, .. } => tr!(self, "prompt-discard", name = name),
            Phase::TrickSwap => {
                tr!(self, "prompt-trick-swap", name = name, cards = self.cards(table.trick_swap_size()))
            }
            Phase::DrawOffered => tr!(self, "prompt-draw", name = name),
        }
    }
}
