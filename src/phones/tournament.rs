//! What a phone is shown of the tournament, and the result that it may send.

use super::caller::Caller;
use super::{Denial, Room};
use crate::evening::Guest;
use crate::text::{Lang, tr};
use crate::tournament::{PlayerNumber, TableId, TableResult, TournamentChange};
use serde_json::{Value, json};

impl Room {
    /// The line that every phone gets: the round and its clock, or the champion.
    pub(super) fn tournament_line(&self, lang: Lang) -> Option<String> {
        let tournament = &self.tournament;
        let (round, _) = tournament.current_round()?;

        let name = lang.round_name(tournament, round);
        Some(match (tournament.champion(), self.minutes_left) {
            (Some(champion), _) => format!(
                "{}: {}",
                tr!(lang, "tournament-champion"),
                tournament.name(champion)
            ),
            (None, None) => tr!(lang, "big-screen-next-round", round = name),
            (None, Some(0)) => format!("{name}: {}", tr!(lang, "big-screen-at-time-now")),
            (None, Some(minutes)) => {
                tr!(lang, "phone-minutes-left", round = name, minutes = minutes)
            }
        })
    }

    /// Whether a guest is in the middle of a game that is not on the big screen.
    pub(super) fn plays_at_a_side_table(&self, guest: &Guest) -> bool {
        let player = guest
            .person()
            .and_then(|person| self.tournament.number_of(&person.id));
        let Some((player, (_, round))) = player.zip(self.tournament.current_round()) else {
            return false;
        };
        let table = round
            .table_of(player)
            .filter(|&table| round.has_begun() && round.on_screen != Some(table));
        table.is_some_and(|table| round.tables[table].result().is_none())
    }

    /// A player's own table, or why they have none.
    pub(super) fn own_table(&self, lang: Lang, guest: &Guest, is_trusted: bool) -> Option<Value> {
        let tournament = &self.tournament;
        let player = tournament.number_of(&guest.person()?.id)?;
        let Some((round, current)) = tournament.current_round() else {
            return Some(json!({"heading": tr!(lang, "phone-on-roster")}));
        };

        let Some(number) = current.table_of(player) else {
            let heading = if tournament.is_still_to_enter(player) {
                tr!(lang, "phone-next-round")
            } else {
                tr!(lang, "phone-no-table")
            };
            return Some(json!({"heading": heading}));
        };
        let id = TableId {
            round,
            table: number,
        };
        let table = &current.tables[number];
        let is_on_screen = current.on_screen == Some(number);
        let seat = |&seated: &PlayerNumber| {
            let detail = match table.result().and_then(|result| result.cards_of(seated)) {
                Some(cards) => lang.cards(cards),
                None if tournament.roster()[seated].has_left() => tr!(lang, "tournament-gone"),
                None => tr!(
                    lang,
                    "level",
                    level = tournament.roster()[seated].level.balls()
                ),
            };
            json!({"number": seated, "name": tournament.name(seated), "detail": detail, "hasLeft": tournament.roster()[seated].has_left()})
        };
        let note = match (&table.report, table.result()) {
            (_, Some(result)) => tr!(
                lang,
                "event-won",
                names = lang.players_named(tournament, &result.winners),
                count = result.winners.len()
            ),
            (Some((reporter, _)), None) => {
                tr!(lang, "phone-result-sent", name = tournament.name(*reporter))
            }
            (None, None) if is_on_screen => tr!(lang, "phone-on-stage"),
            (None, None) => format!(
                "{} {}",
                tr!(
                    lang,
                    "phone-begins",
                    name = tournament.name(table.players[0])
                ),
                lang.round_rule(tournament, round)
            ),
        };
        let may_report = is_trusted && self.plays_at_a_side_table(guest);
        Some(json!({
            "heading": tr!(lang, "phone-your-table", table = lang.table_name(tournament, id)),
            "note": note,
            // The game on the big screen lists its own seats.
            "seats": Vec::from_iter(table.players.iter().filter(|_| !is_on_screen || !current.has_begun()).map(seat)),
            "report": may_report.then_some(id),
        }))
    }

    /// Checks the result that a phone sends: each player's number with their cards, or with `None` if
    /// they did not finish.
    pub(super) fn report(
        &self,
        caller: Caller,
        id: TableId,
        cards: &[(PlayerNumber, Option<usize>)],
    ) -> Result<TournamentChange, Denial> {
        let person = caller
            .trusted_guest(&self.evening.guests)?
            .person()
            .ok_or(Denial::NotYours)?;
        let table = self.tournament.table(id).ok_or(Denial::Stale)?;
        let reporter = self
            .tournament
            .number_of(&person.id)
            .filter(|player| table.players.contains(player))
            .ok_or(Denial::NotYours)?;
        let (players, counts): (Vec<_>, Vec<_>) = cards.iter().copied().unzip();
        if players != table.players
            || table.result().is_some()
            || id.round >= self.tournament.begun_rounds()
        {
            return Err(Denial::Stale);
        }
        let result = TableResult::of_counts(&players, &counts).map_err(Denial::BadResult)?;
        Ok(TournamentChange::Report(id, reporter, result))
    }
}
