//! The tournament's screen before the draw: who plays, and for how long.

use super::{TournamentScreen, draw_grid, draw_phones_button};
use crate::shell::file_chooser;
use crate::text::tr;
use crate::tournament::{Tournament, TournamentChange};
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, GAP, LARGE, bold, regular};
use crate::widgets::{self, say};
use egui::Ui;

const MINUTES_STEP: usize = 15;

impl TournamentScreen {
    pub(super) fn draw_roster_controls(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        tournament: &Tournament,
        new_phones: usize,
    ) {
        let lang = cx.lang;
        self.names.draw(ui, cx, &tr!(lang, "roster-field"));
        file_chooser::draw(ui, cx, &mut self.path);
        draw_phones_button(ui, cx, new_phones);
        ui.add_space(GAP);

        let minutes = tournament.minutes();
        say(
            ui,
            tr!(lang, "tournament-minutes", minutes = minutes),
            bold(LARGE),
            cx.palette().text,
        );
        widgets::cells(ui, 2, |ui, size| {
            for (sign, wanted) in [
                ("−", minutes.saturating_sub(MINUTES_STEP)),
                ("+", minutes + MINUTES_STEP),
            ] {
                let label = format!(
                    "{sign} {}",
                    tr!(lang, "minutes-short", minutes = MINUTES_STEP)
                );
                if widgets::toggle(ui, size, &label, false).clicked()
                    && Tournament::MINUTES.contains(&wanted)
                {
                    cx.send(TournamentChange::Minutes(wanted));
                }
            }
        });

        let (fewest, most) = Tournament::PLAYERS.into_inner();
        if tournament.present_players() < fewest {
            widgets::note(
                ui,
                tr!(lang, "tournament-about", fewest = fewest, most = most),
            );
            return;
        }
        say(
            ui,
            lang.tournament_plan(tournament),
            regular(BODY),
            cx.palette().text,
        );
        if tournament.plan().minutes() > minutes {
            say(
                ui,
                tr!(lang, "tournament-too-short"),
                regular(BODY),
                cx.palette().bad,
            );
        }
        if widgets::wide_primary_button(ui, tr!(lang, "tournament-draw")) {
            cx.send(TournamentChange::Draw(cx.seed));
        }
        if cx
            .settings
            .last_table
            .as_ref()
            .is_some_and(|plan| plan.rules != Default::default())
        {
            widgets::note(ui, tr!(lang, "tournament-house-rules"));
        }
    }

    pub(super) fn draw_roster(&mut self, ui: &mut Ui, cx: &mut Cx, tournament: &Tournament) {
        let lang = cx.lang;
        let roster = tournament.roster();
        say(
            ui,
            tr!(lang, "roster-count", count = roster.len()),
            bold(LARGE),
            cx.palette().text,
        );
        if roster.is_empty() {
            widgets::note(ui, tr!(lang, "roster-about"));
        }
        draw_grid(ui, roster.len(), |ui, player| {
            let level = tr!(lang, "level", level = roster[player].level.balls());
            self.draw_player(ui, cx, tournament, player, (level, false));
        });
    }
}
