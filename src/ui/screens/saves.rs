//! The saved games.

use crate::store::game_file::{self, Unusable};
use crate::text::{Lang, name_of, tr};
use crate::ui::theme::{BODY, bold, regular};
use crate::ui::widgets::{self, Cut, say};
use crate::ui::{Cx, Intent, chrome};
use egui::Ui;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub struct SavedGame {
    path: PathBuf,
    age: Duration,
    summary: Result<Summary, Unusable>,
}

struct Summary {
    players: Vec<String>,
    winners: Option<Vec<String>>,
    turns: usize,
    /// The damaged line, and the steps before it.
    damage: Option<(usize, usize)>,
}

impl SavedGame {
    pub fn read(path: &Path, changed: SystemTime) -> Self {
        let summary = game_file::load(path).map(|loaded| {
            let table = loaded.session.game().table();
            Summary {
                players: table.present().map(|seat| name_of(table, seat)).collect(),
                winners: table.winners().map(|winners| winners.iter().map(|&seat| name_of(table, seat)).collect()),
                turns: table.turns,
                damage: loaded.damaged_at.map(|line| (line, loaded.session.entries().len())),
            }
        });
        Self { path: path.to_owned(), age: changed.elapsed().unwrap_or_default(), summary }
    }

    /// Also true of a file that cannot be used, so that Continue leads to the reason.
    pub fn is_unfinished(&self) -> bool {
        !self.summary.as_ref().is_ok_and(|summary| summary.winners.is_some())
    }

    /// A game with a problem is never opened before the user has seen what it is.
    pub fn open(&self) -> Intent {
        match &self.summary {
            Ok(Summary { damage: None, .. }) => Intent::ResumeGame(self.path.clone()),
            _ => Intent::Go(super::Screen::Saves),
        }
    }

    pub fn description(&self, lang: Lang) -> String {
        match &self.summary {
            Err(why) => lang.unusable(why),
            Ok(Summary { damage: Some((line, steps)), .. }) => lang.damage(*line, *steps),
            Ok(Summary { winners: Some(winners), .. }) => {
                tr!(lang, "event-won", names = lang.list(winners.clone()), count = winners.len())
            }
            Ok(Summary { turns, .. }) => tr!(lang, "turn-number", turn = turns),
        }
    }

    /// The players, or the file's name if it cannot be read.
    pub fn name(&self) -> String {
        let file = |_| crate::siteswap::typed::printable(&self.path.file_name().unwrap_or_default().to_string_lossy());
        self.summary.as_ref().map_or_else(file, |summary| summary.players.join(", "))
    }

    fn when(&self, lang: Lang) -> String {
        match self.age.as_secs() / 60 {
            minutes @ ..120 => tr!(lang, "ago-minutes", count = minutes),
            minutes @ ..2880 => tr!(lang, "ago-hours", count = minutes / 60),
            minutes => tr!(lang, "ago-days", count = minutes / 1440),
        }
    }
}

/// Returns true if older games are wanted too.
pub fn saves(ui: &mut Ui, cx: &mut Cx, games: &[SavedGame], has_more: bool, folder: &Path) -> bool {
    let lang = cx.lang;
    chrome::heading(ui, cx, &tr!(lang, "screen-saves"));
    let mut page = chrome::page(ui);
    page.cut_top(chrome::BAR);
    let more = widgets::scrolling(ui, page, "saves", |ui| {
        widgets::note(ui, tr!(lang, "saves-folder", folder = folder.display().to_string()));
        if games.is_empty() {
            ui.label(tr!(lang, "saves-none"));
        }
        for game in games {
            widgets::panel(cx.palette()).show(ui, |ui| ui.horizontal(|ui| line(ui, cx, game)));
        }
        has_more && ui.button(tr!(lang, "saves-older")).clicked()
    });
    chrome::corner(ui, cx);
    more
}

fn line(ui: &mut Ui, cx: &mut Cx, game: &SavedGame) {
    let (lang, palette, summary) = (cx.lang, cx.palette(), game.summary.as_ref().ok());
    let sound = summary.is_some_and(|summary| summary.damage.is_none());
    ui.vertical(|ui| {
        ui.set_width(ui.available_width() - 380.0);
        say(ui, game.name(), bold(BODY + 2.0), palette.text);
        say(
            ui,
            format!("{} · {}", game.when(lang), game.description(lang)),
            regular(BODY - 1.0),
            if sound { palette.muted } else { palette.bad },
        );
    });
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        if summary.is_some() && ui.button(tr!(lang, "screen-replay")).clicked() {
            cx.intents.push(Intent::ReplayGame(Some(game.path.clone())));
        }
        let resume = if sound { tr!(lang, "continue") } else { tr!(lang, "recover") };
        if summary.is_some() && game.is_unfinished() && ui.add(widgets::primary(resume)).clicked() {
            cx.intents.push(Intent::ResumeGame(game.path.clone()));
        }
    });
}
