//! The screen that lists the saved games, and its dialog for saving or deleting one of them.

use super::list::{GameList, GameListEntry, SavedGame};
use crate::evening::Evening;
use crate::features::game::requests::{GameRequest, ReplayRequest, SavedGamesRequest};
use crate::shell::{file_chooser, menu};
use crate::store::game_file::GameId;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::icons::{self, Icon};
use crate::widgets::theme::{BODY, GAP, LARGE, bold, regular};
use crate::widgets::window::{Orientation, WindowLayout, control_height};
use crate::widgets::{self, Cut, frame, say, tap_areas};
use egui::{Align, Layout, Ui, vec2};

/// The width that a row leaves for its buttons when they are beside its text.
const BUTTONS_WIDTH: f32 = 380.0;

#[derive(Default)]
pub struct SavedGamesScreen {
    /// The path that has been typed into the file chooser.
    path: String,
    /// The game whose dialog is open, and the page that the dialog shows.
    dialog: Option<(GameId, GameDialogPage)>,
}

#[derive(Clone, Copy, Debug, Hash)]
enum GameDialogPage {
    MoreActions,
    ConfirmDelete,
}

impl SavedGamesScreen {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, list: &GameList, evening: &Evening) {
        let lang = cx.lang;
        menu::heading(ui, cx, &tr!(lang, "screen-saves"));
        let mut page = frame::body(ui);
        let mut chooser = page.cut_bottom(control_height(ui));
        page.cut_bottom(GAP);
        widgets::scrolling(ui, page, "saves", |ui| {
            storage_and_backup(ui, cx, list);
            if list.entries.is_empty() {
                ui.label(tr!(lang, "saves-none"));
            }
            for entry in &list.entries {
                widgets::panel(cx.palette()).show(ui, |ui| self.entry(ui, cx, entry));
            }
            if list.has_more && ui.button(tr!(lang, "saves-older")).clicked() {
                cx.send(SavedGamesRequest::ListOlder);
            }
        });
        file_chooser::draw(
            &mut widgets::column(ui, chooser.cut_left(620.0)),
            cx,
            &mut self.path,
        );
        if let Some((id, dialog_page)) = self.dialog.take()
            && let Some(game) = list.game(&id)
        {
            tap_areas::buttons_are_about(ui, dialog_page);
            let content = |ui: &mut Ui| {
                frame::dialog_title(ui, game.name());
                widgets::note(ui, game.details(lang));
                match dialog_page {
                    GameDialogPage::MoreActions => more_actions(ui, cx, game),
                    GameDialogPage::ConfirmDelete => confirm_delete(ui, cx, game, evening),
                }
            };
            if let Some(next_page) = frame::dialog(ui, "saved game", 460.0, content).flatten() {
                self.dialog = Some((id, next_page));
            }
        }
        menu::corner(ui, cx);
    }

    fn entry(&mut self, ui: &mut Ui, cx: &mut Cx, entry: &GameListEntry) {
        let lang = cx.lang;
        let palette = cx.palette();
        let score = match entry {
            GameListEntry::Game(game) => {
                self.game_row(ui, cx, game, game.name());
                return;
            }
            GameListEntry::Match { score, .. } => score,
        };
        let text = |ui: &mut Ui| {
            say(
                ui,
                tr!(lang, "saved-match", games = score.games),
                bold(LARGE),
                palette.text,
            );
            say(ui, lang.match_score(score), bold(BODY), palette.highlight);
        };
        row(ui, text, |ui| {
            if entry.is_unfinished()
                && ui
                    .add(widgets::primary(tr!(lang, "continue-match")))
                    .clicked()
            {
                entry.open(cx);
            }
        });
        for game in entry.games() {
            ui.separator();
            self.game_row(
                ui,
                cx,
                game,
                tr!(
                    lang,
                    "saved-game-number",
                    number = game.number_in_match().unwrap_or(1)
                ),
            );
        }
    }

    fn game_row(&mut self, ui: &mut Ui, cx: &mut Cx, game: &SavedGame, title: String) {
        let lang = cx.lang;
        let palette = cx.palette();
        let text = |ui: &mut Ui| {
            say(ui, title, bold(BODY + 2.0), palette.text);
            say(
                ui,
                game.details(lang),
                regular(BODY - 1.0),
                if game.is_intact() {
                    palette.muted
                } else {
                    palette.bad
                },
            );
        };
        row(ui, text, |ui| {
            if icons::button(ui, Icon::More, &tr!(lang, "guest-more")).clicked() {
                self.dialog = Some((game.id.clone(), GameDialogPage::MoreActions));
            }
            if game.is_readable() && ui.button(tr!(lang, "screen-replay")).clicked() {
                cx.send(ReplayRequest::Open(Some(game.id.clone())));
            }
            let resume = if game.is_intact() {
                tr!(lang, "continue")
            } else {
                tr!(lang, "recover")
            };
            if game.is_readable()
                && game.is_unfinished()
                && ui.add(widgets::primary(resume)).clicked()
            {
                cx.send(GameRequest::Resume(game.id.clone()));
            }
        });
    }
}

/// Lay out a text with buttons beside it, or below it on an upright phone.
fn row(ui: &mut Ui, text: impl FnOnce(&mut Ui), buttons: impl FnOnce(&mut Ui)) {
    let is_upright = WindowLayout::of(ui).orientation == Orientation::Upright;
    let content = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.set_width(ui.available_width() - if is_upright { 0.0 } else { BUTTONS_WIDTH });
            text(ui);
        });
        let size = vec2(ui.available_width(), control_height(ui));
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), buttons);
    };
    if is_upright {
        content(ui);
    } else {
        ui.horizontal(content);
    }
}

/// Say where the games are stored and how safe they are there, and offer a backup.
fn storage_and_backup(ui: &mut Ui, cx: &mut Cx, list: &GameList) {
    let lang = cx.lang;
    if cx.device.is_desktop {
        widgets::note(ui, tr!(lang, "saves-folder", folder = &list.folder));
    } else if cx.device.may_lose_data {
        say(
            ui,
            tr!(lang, "saves-may-be-lost"),
            regular(BODY - 1.0),
            cx.palette().highlight,
        );
    } else {
        widgets::note(ui, tr!(lang, "saves-in-browser"));
    }
    if ui.button(tr!(lang, "save-backup")).clicked() {
        cx.send(SavedGamesRequest::SaveBackup);
    }
}

/// Draw the dialog's first page. Returns the page to show next, or None to close the dialog.
fn more_actions(ui: &mut Ui, cx: &mut Cx, game: &SavedGame) -> Option<GameDialogPage> {
    let lang = cx.lang;
    if widgets::wide_button(ui, &tr!(lang, "save-as-file")).clicked() {
        cx.send(SavedGamesRequest::SaveAsFile(game.id.clone()));
        return None;
    }
    if !game.is_unfinished() && widgets::wide_button(ui, &tr!(lang, "reopen-game")).clicked() {
        cx.send(GameRequest::Resume(game.id.clone()));
        return None;
    }
    let wants_to_delete = widgets::wide_button(ui, &tr!(lang, "delete")).clicked();
    if widgets::wide_button(ui, &tr!(lang, "close")).clicked() {
        return None;
    }
    Some(if wants_to_delete {
        GameDialogPage::ConfirmDelete
    } else {
        GameDialogPage::MoreActions
    })
}

/// Ask whether to delete the game. Returns the page to show next, or None to close the dialog.
fn confirm_delete(
    ui: &mut Ui,
    cx: &mut Cx,
    game: &SavedGame,
    evening: &Evening,
) -> Option<GameDialogPage> {
    let lang = cx.lang;
    let palette = cx.palette();
    let answers = if evening.has_results_of(game.id.stem()) {
        say(ui, tr!(lang, "delete-counts"), regular(BODY), palette.text);
        vec![
            (tr!(lang, "delete-with-results"), false),
            (tr!(lang, "delete-keep-results"), true),
        ]
    } else {
        vec![(tr!(lang, "delete-really"), false)]
    };
    for (answer, keeps_results) in answers {
        if widgets::wide_button(ui, &answer).clicked() {
            cx.send(SavedGamesRequest::Delete {
                id: game.id.clone(),
                keeps_results,
            });
            return None;
        }
    }
    if game.number_in_match().is_some() {
        say(
            ui,
            tr!(lang, "delete-from-match"),
            regular(BODY),
            palette.text,
        );
    }
    say(ui, tr!(lang, "about-delete"), regular(BODY), palette.bad);
    if widgets::wide_button(ui, &tr!(lang, "cancel")).clicked() {
        return None;
    }
    Some(GameDialogPage::ConfirmDelete)
}
