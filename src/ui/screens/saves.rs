//! The saved games.

use crate::store::game_file::{GameId, Loaded, Unusable};
use crate::text::{Lang, name_of, tr};
use crate::ui::form::touch;
use crate::ui::icons::Icon;
use crate::ui::intents::{GameRequest, Navigation, ReplayRequest, ShelfRequest};
use crate::ui::screens::Screen;
use crate::ui::theme::{BODY, GAP, bold, regular};
use crate::ui::widgets::{self, Cut, say};
use crate::ui::{Cx, Form, Intent, Shape, chrome, icons, menu};
use egui::{Align, Layout, Sense, Ui, vec2};
use std::time::Duration;

pub struct SavedGame {
    id: GameId,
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
    pub fn new(id: GameId, age: Duration, loaded: Result<Loaded, Unusable>) -> Self {
        let summary = loaded.map(|loaded| {
            let table = loaded.session.game().table();
            Summary {
                players: table.present().map(|seat| name_of(table, seat)).collect(),
                winners: table.winners().map(|winners| winners.iter().map(|&seat| name_of(table, seat)).collect()),
                turns: table.turns,
                damage: loaded.damaged_at.map(|line| (line, loaded.session.entries().len())),
            }
        });
        Self { id, age, summary }
    }

    /// Also true of a file that cannot be used, so that Continue leads to the reason.
    pub fn is_unfinished(&self) -> bool {
        !self.summary.as_ref().is_ok_and(|summary| summary.winners.is_some())
    }

    /// A game with a problem is never opened before the user has seen what it is.
    pub fn open(&self) -> Intent {
        match &self.summary {
            Ok(Summary { damage: None, .. }) => GameRequest::Resume(self.id.clone()).into(),
            _ => Navigation::Go(Screen::Saves).into(),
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
        let file = |_| crate::siteswap::typed::printable(self.id.file_name());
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

/// The latest saved games. Each is replayed to be listed, so older ones come on request.
#[derive(Default)]
pub struct Shelf {
    pub games: Vec<SavedGame>,
    pub has_more: bool,
    /// Their folder.
    pub place: String,
}

#[derive(Default)]
pub struct Saves {
    path: String,
    /// The game whose dialog is open, and whether it asks about deleting.
    chosen: Option<(GameId, bool)>,
}

impl Saves {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, shelf: &Shelf) {
        let lang = cx.lang;
        chrome::heading(ui, cx, &tr!(lang, "screen-saves"));
        let mut page = chrome::body(ui);
        let mut chooser = page.cut_bottom(touch(ui));
        page.cut_bottom(GAP);
        widgets::scrolling(ui, page, "saves", |ui| {
            let place = if cx.device.is_desktop {
                tr!(lang, "saves-folder", folder = &shelf.place)
            } else {
                tr!(lang, "saves-in-browser")
            };
            widgets::note(ui, place);
            if shelf.games.is_empty() {
                ui.label(tr!(lang, "saves-none"));
            }
            for game in &shelf.games {
                widgets::panel(cx.palette()).show(ui, |ui| self.line(ui, cx, game));
            }
            cx.ask_all(
                (shelf.has_more && ui.button(tr!(lang, "saves-older")).clicked()).then_some(ShelfRequest::ListOlder),
            );
        });
        widgets::file_chooser(&mut widgets::column(ui, chooser.cut_left(620.0)), cx, &mut self.path);
        let chosen =
            self.chosen.take().and_then(|(id, asks)| Some((shelf.games.iter().find(|game| game.id == id)?, asks)));
        if let Some((game, asks)) = chosen {
            let next = chrome::dialog(ui, "saved game", 460.0, |ui| more(ui, cx, game, asks)).flatten();
            self.chosen = next.map(|asks| (game.id.clone(), asks));
        }
        menu::corner(ui, cx);
    }

    fn line(&mut self, ui: &mut Ui, cx: &mut Cx, game: &SavedGame) {
        let (lang, palette, summary) = (cx.lang, cx.palette(), game.summary.as_ref().ok());
        let (sound, is_upright) =
            (summary.is_some_and(|summary| summary.damage.is_none()), Form::of(ui).shape == Shape::Upright);
        let mut content = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.set_width(ui.available_width() - if is_upright { 0.0 } else { 380.0 });
                say(ui, game.name(), bold(BODY + 2.0), palette.text);
                let about = format!("{} · {}", game.when(lang), game.description(lang));
                say(ui, about, regular(BODY - 1.0), if sound { palette.muted } else { palette.bad });
            });
            let row = vec2(ui.available_width(), touch(ui));
            ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
                if icons::button(ui, Icon::More, &tr!(lang, "guest-more")).clicked() {
                    self.chosen = Some((game.id.clone(), false));
                }
                if summary.is_some() && ui.button(tr!(lang, "screen-replay")).clicked() {
                    cx.ask(ReplayRequest::Open(Some(game.id.clone())));
                }
                let resume = if sound { tr!(lang, "continue") } else { tr!(lang, "recover") };
                if summary.is_some() && game.is_unfinished() && ui.add(widgets::primary(resume)).clicked() {
                    cx.ask(GameRequest::Resume(game.id.clone()));
                }
            });
        };
        if is_upright { content(ui) } else { drop(ui.horizontal(content)) }
    }
}

/// Returns whether it goes on to ask about deleting, or None when it is done.
fn more(ui: &mut Ui, cx: &mut Cx, game: &SavedGame, asks: bool) -> Option<bool> {
    let lang = cx.lang;
    chrome::dialog_title(ui, game.name());
    widgets::note(ui, format!("{} · {}", game.when(lang), game.description(lang)));
    // The answers are not where the question's button was, so that a double tap deletes nothing.
    if asks {
        if widgets::wide_button(ui, &tr!(lang, "delete-really")).clicked() {
            cx.ask(ShelfRequest::Delete(game.id.clone()));
            return None;
        }
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), touch(ui)), Sense::hover());
        say(&mut widgets::row(ui, rect), tr!(lang, "about-delete"), regular(BODY), cx.palette().bad);
        return (!widgets::wide_button(ui, &tr!(lang, "cancel")).clicked()).then_some(true);
    }
    if widgets::wide_button(ui, &tr!(lang, "save-as-file")).clicked() {
        cx.ask(ShelfRequest::SaveAsFile(game.id.clone()));
        return None;
    }
    if !game.is_unfinished() && widgets::wide_button(ui, &tr!(lang, "reopen-game")).clicked() {
        cx.ask(GameRequest::Resume(game.id.clone()));
        return None;
    }
    let asks = widgets::wide_button(ui, &tr!(lang, "delete")).clicked();
    (!widgets::wide_button(ui, &tr!(lang, "close")).clicked()).then_some(asks)
}
