//! The keys of the tournament's board, with which a host runs it on a mirrored projector.

use super::key_line::{KeyLine, KeyUse};
use super::view::BigScreenView;
use crate::features::recap::RecapRequest;
use crate::features::tournament::TournamentRequest;
use crate::features::tournament::dialogs::TournamentDialog;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::text::tr;
use crate::tournament::{ClockChange, RoundClock, TableId, Tournament, TournamentChange};
use crate::widgets::context::Cx;
use egui::Key;

/// With more tables than this, a table's number takes two digits.
const MOST_SINGLE_DIGIT_TABLES: usize = 9;

#[derive(Default)]
pub struct BoardKeys {
    dialog: Option<TournamentDialog>,
    /// The first digit of a table's number.
    tens: Option<usize>,
}

impl BoardKeys {
    pub fn handle_keys(
        &mut self,
        keys: &mut KeyLine,
        cx: &mut Cx,
        screen_view: &BigScreenView,
    ) -> KeyUse {
        let (lang, tournament) = (cx.lang, screen_view.tournament);
        if self.dialog.is_some() {
            TournamentDialog::draw(&mut self.dialog, keys.ui, cx, tournament);
            return KeyUse::Taken;
        }
        let Some((number, round)) = tournament.current_round() else {
            return KeyUse::Free;
        };

        if tournament.seating_question().is_some() {
            for (key, label, changes_seats) in [
                (Key::J, tr!(lang, "tournament-change-seats"), true),
                (Key::N, tr!(lang, "tournament-keep-seats"), false),
            ] {
                if keys.pressed(key, label) {
                    cx.send(TournamentChange::ChangeSeats(changes_seats));
                }
            }
        } else if tournament.champion().is_some() {
            if keys.pressed(Key::S, tr!(lang, "recap-save")) {
                cx.send(RecapRequest::Save);
            }
        } else {
            self.handle_enter(keys, cx, screen_view, number);
            if let Some(clock) = round.clock {
                handle_clock_keys(keys, cx, clock);
            }
            if keys.pressed(Key::L, tr!(lang, "tournament-latecomer")) {
                self.dialog = Some(TournamentDialog::latecomer());
            }
        }
        if let Some(id) = self.ask_for_table(keys, cx, tournament) {
            self.dialog = TournamentDialog::result(tournament, id);
        }
        if keys.pressed(Key::T, tr!(lang, "big-screen-all-controls")) {
            cx.send(Navigation::Go(Screen::Tournament));
        }
        KeyUse::Free
    }

    /// Enter does what is due: it starts the round, confirms a phone's result, or opens the game.
    fn handle_enter(
        &mut self,
        keys: &mut KeyLine,
        cx: &mut Cx,
        screen_view: &BigScreenView,
        round: usize,
    ) {
        let (lang, tournament) = (cx.lang, screen_view.tournament);
        let open_table = screen_view
            .game
            .and_then(|game| tournament.table_of_game(game.name));
        if !tournament.rounds()[round].has_begun() {
            if keys.pressed(
                Key::Enter,
                tr!(
                    lang,
                    "tournament-start",
                    round = lang.round_name(tournament, round)
                ),
            ) {
                cx.send(TournamentChange::StartRound);
            }
        } else if let Some(id) = tournament.reports().next() {
            if keys.pressed(
                Key::Enter,
                format!(
                    "{}: {}",
                    lang.table_name(tournament, id),
                    tr!(lang, "result-confirm")
                ),
            ) {
                self.dialog = TournamentDialog::result(tournament, id);
            }
        } else if tournament
            .table_on_screen()
            .is_some_and(|id| Some(id) != open_table)
            && keys.pressed(Key::Enter, tr!(lang, "to-the-table"))
        {
            cx.send(TournamentRequest::OpenGame);
        }
    }

    /// Returns the table of the latest begun round whose number has been typed.
    fn ask_for_table(
        &mut self,
        keys: &mut KeyLine,
        cx: &Cx,
        tournament: &Tournament,
    ) -> Option<TableId> {
        let round = tournament.begun_rounds().checked_sub(1)?;
        let count = tournament.rounds()[round].tables.len();
        let takes_two_digits = count > MOST_SINGLE_DIGIT_TABLES;
        let range = match count {
            1 => "1".to_owned(),
            _ if takes_two_digits => format!("01–{count}"),
            _ => format!("1–{count}"),
        };
        keys.listed.push((
            range,
            tr!(
                cx.lang,
                "big-screen-table-result",
                round = cx.lang.round_name(tournament, round)
            ),
        ));
        let digit = (0..=9).find(|digit: &usize| {
            Key::from_name(&digit.to_string()).is_some_and(|key| keys.pressed_unlisted(key))
        })?;
        let number = match self.tens.take() {
            None if takes_two_digits && digit <= count / 10 => {
                self.tens = Some(digit);
                return None;
            }
            tens => 10 * tens.unwrap_or(0) + digit,
        };
        Some(TableId {
            round,
            table: number.checked_sub(1)?,
        })
    }
}

fn handle_clock_keys(keys: &mut KeyLine, cx: &mut Cx, clock: RoundClock) {
    let lang = cx.lang;
    let (label, change) = if clock.is_paused() {
        (tr!(lang, "big-screen-clock-on"), ClockChange::Resume)
    } else {
        (tr!(lang, "big-screen-clock-off"), ClockChange::Pause)
    };
    if keys.pressed(Key::P, label) {
        cx.send(TournamentChange::Clock(change));
    }
    if keys.pressed(Key::C, tr!(lang, "call-time")) {
        cx.send(TournamentChange::Clock(ClockChange::CallTime));
    }
    let minutes = ClockChange::EXTRA_MINUTES;
    if keys.pressed(
        Key::M,
        format!("+ {}", tr!(lang, "minutes-short", minutes = minutes)),
    ) {
        cx.send(TournamentChange::Clock(ClockChange::AddMinutes(minutes)));
    }
}
