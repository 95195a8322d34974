//! The saved games.

use super::list::{GameList, GameListEntry, SavedGame};
use crate::features::game::requests::{GameRequest, ReplayRequest, SavedGamesRequest};
use crate::shell::file_chooser;
use crate::shell::menu;
use crate::widgets;
use crate::widgets::{frame, icons, tap_areas};

use crate::evening::Evening;
use crate::store::game_file::GameId;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::icons::Icon;
use crate::widgets::theme::{BODY, GAP, LARGE, bold, regular};
use crate::widgets::window::touch;
use crate::widgets::window::{Orientation, WindowLayout};
use crate::widgets::{Cut, say};
use egui::{Align, Layout, Ui, vec2};

/// The room for a line's buttons, where they stand beside its text.
const BUTTONS_WIDTH: f32 = 380.0;

#[derive(Default)]
pub struct SavedGamesScreen {
    path: String,
    /// The game whose dialog is open, and whether it asks about deleting.
    chosen: Option<(GameId, bool)>,
}

impl SavedGamesScreen {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, shelf: &GameList, evening: &Evening) {
        let lang = cx.lang;
        menu::heading(ui, cx, &tr!(lang, "screen-saves"));
        let mut page = frame::body(ui);
        let mut chooser = page.cut_bottom(touch(ui));
        page.cut_bottom(GAP);
        widgets::scrolling(ui, page, "saves", |ui| {
            safekeeping(ui, cx, shelf);
            if shelf.entries.is_empty() {
                ui.label(tr!(lang, "saves-none"));
            }
            for entry in &shelf.entries {
                widgets::panel(cx.palette()).show(ui, |ui| self.entry(ui, cx, entry));
            }
            if shelf.has_more && ui.button(tr!(lang, "saves-older")).clicked() {
                cx.send(SavedGamesRequest::ListOlder);
            }
        });
        file_chooser::draw(&mut widgets::column(ui, chooser.cut_left(620.0)), cx, &mut self.path);
        if let Some((id, asks)) = self.chosen.take()
            && let Some(game) = shelf.game(&id)
        {
            tap_areas::buttons_are_about(ui, asks);
            let content = |ui: &mut Ui| {
                frame::dialog_title(ui, game.name());
                widgets::note(ui, game.about(lang));
                if asks { ask_about_deleting(ui, cx, game, evening) } else { more(ui, cx, game) }
            };
            self.chosen = frame::dialog(ui, "saved game", 460.0, content).flatten().map(|asks| (id, asks));
        }
        menu::corner(ui, cx);
    }

    fn entry(&mut self, ui: &mut Ui, cx: &mut Cx, entry: &GameListEntry) {
        let (lang, palette) = (cx.lang, cx.palette());
        let score = match entry {
            GameListEntry::Game(game) => return self.game(ui, cx, game, game.name()),
            GameListEntry::Match { score, .. } => score,
        };
        let text = |ui: &mut Ui| {
            say(ui, tr!(lang, "saved-match", games = score.games), bold(LARGE), palette.text);
            say(ui, lang.match_score(score), bold(BODY), palette.highlight);
        };
        line(ui, text, |ui| {
            if entry.is_unfinished() && ui.add(widgets::primary(tr!(lang, "continue-match"))).clicked() {
                entry.open(cx);
            }
        });
        for game in entry.games() {
            ui.separator();
            self.game(ui, cx, game, tr!(lang, "saved-game-number", number = game.number_in_match().unwrap_or(1)));
        }
    }

    fn game(&mut self, ui: &mut Ui, cx: &mut Cx, game: &SavedGame, title: String) {
        let (lang, palette) = (cx.lang, cx.palette());
        let text = |ui: &mut Ui| {
            say(ui, title, bold(BODY + 2.0), palette.text);
            say(ui, game.about(lang), regular(BODY - 1.0), if game.is_sound() { palette.muted } else { palette.bad });
        };
        line(ui, text, |ui| {
            if icons::button(ui, Icon::More, &tr!(lang, "guest-more")).clicked() {
                self.chosen = Some((game.id.clone(), false));
            }
            if game.is_readable() && ui.button(tr!(lang, "screen-replay")).clicked() {
                cx.send(ReplayRequest::Open(Some(game.id.clone())));
            }
            let resume = if game.is_sound() { tr!(lang, "continue") } else { tr!(lang, "recover") };
            if game.is_readable() && game.is_unfinished() && ui.add(widgets::primary(resume)).clicked() {
                cx.send(GameRequest::Resume(game.id.clone()));
            }
        });
    }
}

/// Text with buttons: beside it, or on an upright phone below it.
fn line(ui: &mut Ui, text: impl FnOnce(&mut Ui), buttons: impl FnOnce(&mut Ui)) {
    let is_upright = WindowLayout::of(ui).shape == Orientation::Upright;
    let content = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.set_width(ui.available_width() - if is_upright { 0.0 } else { BUTTONS_WIDTH });
            text(ui);
        });
        let row = vec2(ui.available_width(), touch(ui));
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), buttons);
    };
    if is_upright {
        content(ui);
    } else {
        ui.horizontal(content);
    }
}

/// Where the games are kept, how safe they are there, and the way to a backup.
fn safekeeping(ui: &mut Ui, cx: &mut Cx, shelf: &GameList) {
    let lang = cx.lang;
    if cx.device.is_desktop {
        widgets::note(ui, tr!(lang, "saves-folder", folder = &shelf.place));
    } else if cx.device.may_lose_data {
        say(ui, tr!(lang, "saves-may-be-lost"), regular(BODY - 1.0), cx.palette().highlight);
    } else {
        widgets::note(ui, tr!(lang, "saves-in-browser"));
    }
    if ui.button(tr!(lang, "save-backup")).clicked() {
        cx.send(SavedGamesRequest::SaveBackup);
    }
}

/// Returns whether the dialog goes on to ask about deleting, or None when it is done.
fn more(ui: &mut Ui, cx: &mut Cx, game: &SavedGame) -> Option<bool> {
    let lang = cx.lang;
    if widgets::wide_button(ui, &tr!(lang, "save-as-file")).clicked() {
        cx.send(SavedGamesRequest::SaveAsFile(game.id.clone()));
        return None;
    }
    if !game.is_unfinished() && widgets::wide_button(ui, &tr!(lang, "reopen-game")).clicked() {
        cx.send(GameRequest::Resume(game.id.clone()));
        return None;
    }
    let asks = widgets::wide_button(ui, &tr!(lang, "delete")).clicked();
    (!widgets::wide_button(ui, &tr!(lang, "close")).clicked()).then_some(asks)
}

/// Returns the same as [`more`].
fn ask_about_deleting(ui: &mut Ui, cx: &mut Cx, game: &SavedGame, evening: &Evening) -> Option<bool> {
    let (lang, palette) = (cx.lang, cx.palette());
    let answers = if evening.has_results_of(game.id.stem()) {
        say(ui, tr!(lang, "delete-counts"), regular(BODY), palette.text);
        vec![(tr!(lang, "delete-with-results"), false), (tr!(lang, "delete-keep-results"), true)]
    } else {
        vec![(tr!(lang, "delete-really"), false)]
    };
    for (answer, keeps_results) in answers {
        if widgets::wide_button(ui, &answer).clicked() {
            cx.send(SavedGamesRequest::Delete { id: game.id.clone(), keeps_results });
            return None;
        }
    }
    if game.number_in_match().is_some() {
        say(ui, tr!(lang, "delete-from-match"), regular(BODY), palette.text);
    }
    say(ui, tr!(lang, "about-delete"), regular(BODY), palette.bad);
    (!widgets::wide_button(ui, &tr!(lang, "cancel")).clicked()).then_some(true)
}
