//! The form in which a table's result is typed, corrected or confirmed.

use crate::text::tr;
use crate::tournament::{
    PlayerNumber, ResultError, TableId, TableResult, Tournament, TournamentChange,
};
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, HEADING, LARGE, bold, regular};
use crate::widgets::{self, Field, FieldKind, frame, say};
use egui::{Id, Ui};

const MAX_TEXT_CHARS: usize = 40;

pub struct ResultForm {
    id: TableId,
    /// The table's players when the form was opened. The typed numbers are in their order.
    players: Vec<PlayerNumber>,
    text: String,
    /// The winners that the table has chosen among those who tied. If there are none, they all win.
    chosen_winners: Vec<PlayerNumber>,
    is_new: bool,
}

impl ResultForm {
    /// Opens the form with what a phone has sent, or else with the table's result.
    pub fn open(tournament: &Tournament, id: TableId) -> Option<Self> {
        let table = tournament.table(id)?;
        let result = table
            .report
            .as_ref()
            .map(|(_, result)| result)
            .or(table.result());
        Some(Self {
            id,
            players: table.players.clone(),
            text: result
                .map(|result| result.text(&table.players))
                .unwrap_or_default(),
            chosen_winners: result
                .map(|result| result.winners.clone())
                .unwrap_or_default(),
            is_new: true,
        })
    }

    fn result(&self) -> Result<TableResult, ResultError> {
        let mut result = TableResult::read(&self.players, &self.text)?;
        if !self.chosen_winners.is_empty() {
            result.winners.clone_from(&self.chosen_winners);
        }
        Ok(result)
    }

    /// Returns whether the form is done.
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, tournament: &Tournament) -> bool {
        let lang = cx.lang;
        let Some(table) = tournament
            .table(self.id)
            .filter(|table| table.players == self.players)
        else {
            return true;
        };
        frame::dialog_title(ui, lang.round_and_table(tournament, self.id));
        if let Some((reporter, _)) = table.report {
            say(
                ui,
                tr!(lang, "result-sent-by", name = tournament.name(reporter)),
                regular(BODY),
                cx.palette().highlight,
            );
        }

        let id = Id::new("cards left");
        if widgets::is_time_to_focus(ui, &mut self.is_new) {
            widgets::focus_and_select(ui, id, &self.text);
        }
        let (name, hint) = (tr!(lang, "result-field"), tr!(lang, "result-hint"));
        let order = lang.players_named(tournament, &self.players);
        let field = Field {
            limit: MAX_TEXT_CHARS,
            note: Some(&order),
            ..Field::new(id, &name, &hint, FieldKind::Numbers).size(HEADING)
        };
        let response = field.show(ui, cx, &mut self.text);
        if response.changed {
            self.chosen_winners.clear();
        }

        let result = self.result();
        self.draw_players(ui, cx, tournament, result.as_ref().ok());
        match &result {
            Ok(result) => self.draw_tie(ui, cx, tournament, result),
            Err(_) if self.text.trim().is_empty() => {
                _ = widgets::note(ui, tr!(lang, "result-about"))
            }
            Err(error) => {
                _ = say(
                    ui,
                    lang.result_error(error),
                    regular(BODY - 2.0),
                    cx.palette().bad,
                )
            }
        }

        let is_entered = response.entered && !cx.device.by_touch;
        if is_entered && result.is_err() {
            widgets::focus_at_end(ui, id, &self.text);
        }
        let buttons = |ui: &mut Ui| {
            let is_saved = ui
                .add_enabled(result.is_ok(), widgets::primary(tr!(lang, "result-save")))
                .clicked();
            if (is_saved || is_entered)
                && let Ok(result) = result
            {
                cx.send(TournamentChange::Result(self.id, Some(result)));
                return true;
            }
            if table.report.is_some() && ui.button(tr!(lang, "result-dismiss")).clicked() {
                cx.send(TournamentChange::DismissReport(self.id));
                return true;
            }
            if table.has_typed_result() && ui.button(tr!(lang, "result-take-back")).clicked() {
                cx.send(TournamentChange::Result(self.id, None));
                return true;
            }
            ui.button(tr!(lang, "cancel")).clicked()
        };
        ui.horizontal_wrapped(buttons).inner
    }

    /// Lists the players in the order in which their numbers are typed, with what has been understood.
    fn draw_players(
        &self,
        ui: &mut Ui,
        cx: &Cx,
        tournament: &Tournament,
        result: Option<&TableResult>,
    ) {
        let lang = cx.lang;
        for &player in &self.players {
            let name = tournament.name(player);
            let has_won = result.is_some_and(|result| result.winners.contains(&player));
            let line = match result.map(|result| result.cards_of(player)) {
                Some(Some(cards)) if has_won => tr!(
                    lang,
                    "result-line-winner",
                    name = name,
                    cards = lang.cards(cards)
                ),
                Some(Some(cards)) => format!("{name}: {}", lang.cards(cards)),
                Some(None) => tr!(lang, "result-line-gone", name = name),
                None if tournament.roster()[player].has_left() => {
                    tr!(lang, "result-line-gone", name = name)
                }
                None => name.to_owned(),
            };
            say(
                ui,
                line,
                bold(LARGE - 2.0),
                if has_won {
                    cx.palette().good
                } else {
                    cx.palette().text
                },
            );
        }
    }

    fn draw_tie(&mut self, ui: &mut Ui, cx: &Cx, tournament: &Tournament, result: &TableResult) {
        let tied = result.with_fewest_cards();
        if tied.len() < 2 {
            return;
        }
        widgets::note(ui, tr!(cx.lang, "result-tie"));
        ui.horizontal_wrapped(|ui| {
            for player in tied {
                let is_only_winner = result.winners == [player];
                if widgets::chip(ui, tournament.name(player), is_only_winner).clicked() {
                    self.chosen_winners = if is_only_winner {
                        Vec::new()
                    } else {
                        vec![player]
                    };
                }
            }
        });
    }
}
