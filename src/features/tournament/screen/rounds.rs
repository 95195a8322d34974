//! The tournament's screen after the draw: the clock, and each round's tables with their results.

use super::{TournamentScreen, draw_grid, draw_phones_button};
use crate::features::recap;
use crate::features::tournament::TournamentRequest;
use crate::features::tournament::dialogs::TournamentDialog;
use crate::text::tr;
use crate::tournament::{ClockChange, RoundClock, TableId, Tournament, TournamentChange, WallTime};
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, GAP, HEADING, LARGE, bold, regular};
use crate::widgets::window::control_height;
use crate::widgets::{self, say};
use egui::{Ui, vec2};

impl TournamentScreen {
    pub(super) fn draw_round_controls(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        tournament: &Tournament,
        new_phones: usize,
        now: WallTime,
    ) {
        let lang = cx.lang;
        let palette = cx.palette();
        let Some((number, round)) = tournament.current_round() else {
            return;
        };
        if let Some(question) = tournament.seating_question() {
            say(
                ui,
                lang.seating_question(tournament, &question),
                bold(BODY),
                palette.highlight,
            );
            if widgets::wide_primary_button(ui, tr!(lang, "tournament-change-seats")) {
                cx.send(TournamentChange::ChangeSeats(true));
            }
            if widgets::wide_button(ui, &tr!(lang, "tournament-keep-seats")).clicked() {
                cx.send(TournamentChange::ChangeSeats(false));
            }
            widgets::note(ui, tr!(lang, "tournament-about-changing-seats"));
            return;
        }
        if let Some(champion) = tournament.champion() {
            widgets::caption(ui, tr!(lang, "tournament-champion"));
            say(
                ui,
                tournament.name(champion),
                bold(HEADING),
                palette.highlight,
            );
            recap::draw_buttons(ui, cx);
            return;
        }

        let name = lang.round_name(tournament, number);
        say(ui, &name, bold(LARGE), palette.text);
        say(
            ui,
            lang.round_rule(tournament, number),
            regular(BODY),
            palette.text,
        );
        match round.clock {
            Some(clock) => draw_clock(ui, cx, clock, now),
            None => {
                if widgets::wide_primary_button(ui, tr!(lang, "tournament-start", round = name)) {
                    cx.send(TournamentChange::StartRound);
                }
            }
        }
        if tournament.table_on_screen().is_some()
            && widgets::wide_primary_button(ui, tr!(lang, "to-the-table"))
        {
            cx.send(TournamentRequest::OpenGame);
        }
        if widgets::wide_button(ui, &tr!(lang, "tournament-latecomer")).clicked() {
            self.dialog = Some(TournamentDialog::latecomer());
        }
        draw_phones_button(ui, cx, new_phones);
        let step_back = if round.has_begun() {
            tr!(lang, "tournament-not-begun")
        } else {
            tr!(lang, "tournament-back-to-roster")
        };
        if tournament.may_step_back() && widgets::wide_button(ui, &step_back).clicked() {
            cx.send(TournamentChange::StepBack);
        }
        if number > 0 {
            recap::draw_buttons(ui, cx);
        }
    }

    pub(super) fn draw_tables(&mut self, ui: &mut Ui, cx: &mut Cx, tournament: &Tournament) {
        let lang = cx.lang;
        let rounds = tournament.rounds();
        let mut number = match self.viewed_round {
            Some((viewed, count)) if count == rounds.len() => viewed,
            _ => rounds.len() - 1,
        };
        if rounds.len() > 1 {
            ui.horizontal_wrapped(|ui| {
                for other in 0..rounds.len() {
                    if widgets::chip(ui, &lang.round_name(tournament, other), other == number)
                        .clicked()
                    {
                        number = other;
                        self.viewed_round = Some((other, rounds.len()));
                    }
                }
            });
        }
        let going_on = tournament.going_on(number);
        draw_grid(ui, rounds[number].tables.len(), |ui, table| {
            self.draw_table(
                ui,
                cx,
                tournament,
                TableId {
                    round: number,
                    table,
                },
                &going_on,
            );
        });
        if tournament.is_decided_by_lot(number) {
            widgets::note(ui, tr!(lang, "tournament-by-lot"));
        }

        let others = Vec::from_iter(
            (0..tournament.roster().len())
                .filter(|&player| rounds[number].table_of(player).is_none()),
        );
        if !others.is_empty() {
            widgets::caption(ui, tr!(lang, "tournament-not-playing"));
        }
        draw_grid(ui, others.len(), |ui, index| {
            let player = others[index];
            let detail = if tournament.roster()[player].has_left() {
                tr!(lang, "tournament-gone")
            } else if tournament.is_still_to_enter(player) {
                tr!(lang, "tournament-next")
            } else {
                String::new()
            };
            self.draw_player(ui, cx, tournament, player, (detail, false));
        });
    }

    fn draw_table(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        tournament: &Tournament,
        id: TableId,
        going_on: &[usize],
    ) {
        let lang = cx.lang;
        let round = &tournament.rounds()[id.round];
        let table = &round.tables[id.table];
        let name = lang.table_name(tournament, id);
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        say(ui, &name, bold(LARGE - 2.0), cx.palette().text);
        for &player in &table.players {
            let entrant = &tournament.roster()[player];
            let has_won = table
                .result()
                .is_some_and(|result| result.winners.contains(&player));
            let detail = match table.result().and_then(|result| result.cards_of(player)) {
                Some(cards) if has_won => format!("★ {}", lang.cards(cards)),
                Some(cards) => lang.cards(cards),
                None if entrant.has_left() || table.result().is_some() => {
                    tr!(lang, "tournament-gone")
                }
                None => tr!(lang, "level", level = entrant.level.balls()),
            };
            self.draw_player(
                ui,
                cx,
                tournament,
                player,
                (detail, has_won || going_on.contains(&player)),
            );
        }

        let size = vec2(ui.available_width(), control_height(ui));
        // Several tables have the same buttons, so a screen reader is told which table is meant.
        let mut button = |text: String, is_on: bool| {
            let response = widgets::toggle(ui, size, &text, is_on);
            response.widget_info(|| {
                egui::WidgetInfo::labeled(egui::WidgetType::Button, true, format!("{name}: {text}"))
            });
            response.clicked()
        };
        let label = match (&table.report, table.result()) {
            (Some(_), _) => tr!(lang, "result-confirm"),
            (None, Some(_)) => tr!(lang, "result-correct"),
            (None, None) => tr!(lang, "result-enter"),
        };
        if round.has_begun() && button(label, table.report.is_some()) {
            self.dialog = TournamentDialog::result(tournament, id);
        }
        let is_on_screen = round.on_screen == Some(id.table);
        let is_open = id.round + 1 == tournament.rounds().len() && table.result().is_none();
        let label = if is_on_screen {
            tr!(lang, "tournament-is-on-screen")
        } else {
            tr!(lang, "tournament-put-on-screen")
        };
        if is_open && button(label, is_on_screen) {
            cx.send(TournamentChange::PutOnScreen(
                (!is_on_screen).then_some(id.table),
            ));
        }
        ui.add_space(GAP);
    }
}

fn draw_clock(ui: &mut Ui, cx: &mut Cx, clock: RoundClock, now: WallTime) {
    let lang = cx.lang;
    say(
        ui,
        lang.round_clock(clock, now),
        bold(HEADING),
        cx.palette().highlight,
    );
    let mut changes = vec![(
        format!(
            "+ {}",
            tr!(lang, "minutes-short", minutes = ClockChange::EXTRA_MINUTES)
        ),
        ClockChange::AddMinutes(ClockChange::EXTRA_MINUTES),
    )];
    if clock.seconds_left(now) > 0 {
        changes.insert(
            0,
            if clock.is_paused() {
                (tr!(lang, "go-on"), ClockChange::Resume)
            } else {
                (tr!(lang, "pause"), ClockChange::Pause)
            },
        );
        changes.push((tr!(lang, "call-time"), ClockChange::CallTime));
    }
    widgets::cells(ui, changes.len(), |ui, size| {
        for (label, change) in changes {
            if widgets::toggle(ui, size, &label, false).clicked() {
                cx.send(TournamentChange::Clock(change));
            }
        }
    });
}
