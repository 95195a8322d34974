//! The two lines that say where a game stands: what has just happened, and who must do what.

use super::{Lang, name_of, tr};
use crate::rummy::game::{Event, MatchScore, Phase, PublicView, Seat, Setup, Table, Turn};
use crate::rummy::{Level, read_throws};
use crate::siteswap::{Numbers, typed};

/// At most this many of the latest guesses are listed.
const MAX_LISTED_GUESSES: usize = 6;

fn wins_in_words(score: &MatchScore) -> String {
    let each = score
        .wins
        .iter()
        .map(|(player, wins)| format!("{}:\u{a0}{wins}", typed::printable(&player.name)));
    Vec::from_iter(each).join(" · ")
}

fn latest_guesses(guesses: &[(Seat, Numbers)], table: &Table) -> String {
    let latest = guesses.iter().rev().take(MAX_LISTED_GUESSES).rev();
    Vec::from_iter(latest.map(|(seat, guess)| format!("{guess} ({})", name_of(table, *seat))))
        .join(", ")
}

impl Lang {
    /// Returns a player's line of the standings, without the player's name.
    pub fn standing_line(self, standing: &crate::evening::Standing) -> String {
        let wins = tr!(self, "wins", count = standing.wins);
        let cards = self.cards(standing.cards_laid.into());
        tr!(self, "tally", wins = wins, cards = cards)
    }

    /// Describes the last step. With real cards, that is also what the table must do.
    pub fn news(self, view: &PublicView) -> String {
        let table = &view.table;
        let is_correction = matches!(view.last_step.first(), Some(Event::Corrected { .. }));
        match (&table.phase, view.log.last()) {
            (_, None) if table.real_cards => tr!(
                self,
                "deal-now",
                cards = Setup::hand_size(table.seats.len())
            ),
            (_, None) => tr!(self, "replay-dealt"),
            (_, Some((_, undone @ Event::Undone(_)))) => self.event(undone, table),
            // The table has just seen what a ruling replaces, and the log keeps that.
            _ if matches!(view.last_step.first(), Some(Event::Contested(_))) => {
                let now = view.last_step.iter().flat_map(|event| match event {
                    Event::Corrected { after, .. } => after.as_slice(),
                    _ => std::slice::from_ref(event),
                });
                self.events(now, table)
            }
            (Phase::Performing(guessing), _) if !guessing.guesses.is_empty() && !is_correction => {
                let guesses = latest_guesses(&guessing.guesses, table);
                if guessing.lay_known {
                    tr!(self, "wrong-guesses", guesses = guesses)
                } else {
                    tr!(self, "open-guesses", guesses = guesses)
                }
            }
            // Hints have a line of their own.
            (Phase::Performing(_), Some((_, Event::Hinted(..)))) => {
                self.event(&Event::Performs(table.turn), table)
            }
            _ => self.events(&view.last_step, table),
        }
    }

    /// Parses a guess at the pattern of a juggler with this level. The error says why it cannot be
    /// read.
    pub fn read_guess(self, text: &str, level: Level) -> Result<Numbers, String> {
        let sequence =
            read_throws(text, level).map_err(|error| self.syntax_error(&error, text).message)?;
        sequence
            .numbers()
            .ok_or_else(|| tr!(self, "thrown-not-plain"))
    }

    /// Warns that correcting a turn judges its typed guesses again, if it has any.
    pub fn judged_again(self, turn: &Turn, table: &Table) -> Option<String> {
        let guesses = turn.typed_guesses();
        if guesses.is_empty() {
            return None;
        }
        Some(tr!(
            self,
            "judged-again",
            guesses = latest_guesses(&guesses, table)
        ))
    }

    /// Lists the hints that have been given about the pattern that is being juggled.
    pub fn clues(self, table: &Table) -> Option<String> {
        let clues = &table.guessing()?.clues;
        if clues.is_empty() {
            return None;
        }
        Some(tr!(
            self,
            "clues",
            clues = Vec::from_iter(clues.iter().map(|&clue| self.clue(clue))).join(" · ")
        ))
    }

    /// Says where the match of this game stands. Returns `None` for a single game.
    pub fn match_status(self, table: &Table) -> Option<String> {
        let series = table.series.as_ref()?;
        let score = table.match_score()?;
        if score.winners().is_some() {
            return Some(self.match_score(&score));
        }
        Some(tr!(
            self,
            "match-score",
            number = series.number(),
            games = series.games,
            score = wins_in_words(&score)
        ))
    }

    /// Says where a match stands as a whole, without referring to one of its games.
    pub fn match_score(self, score: &MatchScore) -> String {
        let wins = wins_in_words(score);
        let Some(winners) = score.winners() else {
            let done = score.games - score.open_games.len();
            return tr!(
                self,
                "match-so-far",
                done = done,
                games = score.games,
                score = wins
            );
        };
        let names = self.list(winners.iter().map(|player| typed::printable(&player.name)));
        tr!(
            self,
            "match-won",
            names = names,
            count = winners.len(),
            score = wins
        )
    }

    /// Returns the label of the button that follows a finished game.
    pub fn next_game(self, table: &Table) -> String {
        if table.has_more_to_play() {
            tr!(self, "next-game")
        } else {
            tr!(self, "rematch")
        }
    }

    /// Returns the headline for those who do not sit at the laptop.
    pub fn announcement(self, view: &PublicView) -> String {
        let table = &view.table;
        let name = name_of(table, table.actor());
        match &table.phase {
            Phase::Over { winners } => self.event(&Event::Won(winners.clone()), table),
            Phase::Choosing => tr!(self, "announce-turn", name = name),
            Phase::Performing { .. } if table.figure_performs() => {
                tr!(self, "announce-figure", name = name)
            }
            Phase::Performing { .. } => tr!(self, "announce-juggles", name = name),
            Phase::Showing { .. } => tr!(self, "showing", name = name),
            _ => self.headline(view),
        }
    }

    /// Returns the headline on the laptop, which says who must do what.
    pub fn headline(self, view: &PublicView) -> String {
        let table = &view.table;
        let name = name_of(table, table.actor());
        match table.phase {
            Phase::Over { .. } => self
                .match_status(table)
                .unwrap_or_else(|| tr!(self, "prompt-over")),
            _ if view.can_redo
                && (table.figure_performs() || !table.player(table.actor()).is_human()) =>
            {
                tr!(self, "prompt-waits", name = name)
            }
            Phase::Performing { .. } if table.humans().all(|seat| seat == table.turn) => {
                tr!(self, "prompt-computers-guess", name = name)
            }
            Phase::Performing { .. } if table.figure_performs() => {
                tr!(self, "prompt-figure", name = name)
            }
            Phase::Performing { .. } | Phase::Showing { .. } => {
                tr!(self, "prompt-performing", name = name)
            }
            Phase::Trick(_) => tr!(self, "prompt-trick", name = name),
            _ if !table.player(table.actor()).is_human() => tr!(self, "prompt-thinks", name = name),
            Phase::Choosing => tr!(self, "prompt-choosing", name = name),
            Phase::Swapping {
                has_taken: false, ..
            } => tr!(self, "prompt-swap", name = name),
            Phase::Swapping {
                has_taken: true, ..
            } => tr!(self, "prompt-discard", name = name),
            Phase::TrickSwap => {
                tr!(
                    self,
                    "prompt-trick-swap",
                    name = name,
                    cards = self.cards(table.trick_swap_size())
                )
            }
            Phase::DrawOffered => tr!(self, "prompt-draw", name = name),
        }
    }
}
