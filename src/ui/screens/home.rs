//! The start screen.

use super::{SavedGame, Screen};
use crate::motion::Style;
use crate::siteswap;
use crate::text::tr;
use crate::ui::player::Player;
use crate::ui::show::Role;
use crate::ui::theme::{self, ACCENT, BODY, GAP, INK, LARGE, RADIUS, SMALL, TITLE, TOUCH, bold, regular};
use crate::ui::widgets::{self, Cut, say};
use crate::ui::{Cx, Intent, cards, chrome, stage};
use egui::{Align2, Sense, Ui, WidgetInfo, WidgetType, vec2};

/// Low patterns, so that the figure stays large. They take turns.
const SHOWCASE: [&str; 6] = ["531", "441", "534", "45141", "552", "423"];
const BEATS_EACH: f64 = 30.0;
const MENU_WIDTH: f32 = 500.0;

#[derive(Default)]
pub struct Home {
    player: Player,
    turn: usize,
}

impl Home {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, saves: &[SavedGame]) {
        cx.intents.extend(widgets::stray_typing(ui).map(Intent::Type));
        let mut page = chrome::page(ui);
        page.cut_left(((page.width() - 1100.0) / 2.0).max(0.0));
        let mut menu = page.cut_left(MENU_WIDTH);
        let mut footer = widgets::row(ui, menu.cut_bottom(TOUCH));
        menu_of(&mut widgets::column(ui, menu.shrink2(vec2(0.0, (menu.height() - 620.0).max(0.0) / 2.0))), cx, saves);
        if footer.button(tr!(cx.lang, "quit")).clicked() {
            cx.intents.push(Intent::Quit);
        }
        widgets::note(&mut footer, tr!(cx.lang, "credit"));

        self.turn += usize::from(self.player.beat() > BEATS_EACH);
        let showcase =
            siteswap::read(SHOWCASE[self.turn % SHOWCASE.len()]).map(|reading| (Role::Alone, reading.sequence));
        self.player.present(showcase.into_iter().collect(), &Style::default());
        let numbers = page.cut_bottom(64.0);
        page.cut_top(chrome::BAR);
        stage::stage(ui, cx, page, &mut self.player, stage::Secrecy::Open);
        if let Some(act) = self.player.show.acts.first() {
            let mut centred = widgets::centred(ui, numbers);
            cards::act_tiles(&mut centred, cx.palette(), act, self.player.beat(), numbers.size(), 46.0);
        }
        chrome::corner(ui, cx);
    }
}

fn menu_of(ui: &mut Ui, cx: &mut Cx, saves: &[SavedGame]) {
    let (lang, palette) = (cx.lang, cx.palette());
    let name = tr!(lang, "game-name");
    say(ui, &name, widgets::fitted(ui, &name, bold(TITLE), MENU_WIDTH - GAP), palette.text);
    say(ui, tr!(lang, "tagline"), regular(LARGE - 2.0), palette.muted);
    ui.add_space(GAP);
    let go = |screen, name, about| (Intent::Go(screen), name, about);
    let unfinished = saves.first().filter(|latest| latest.is_unfinished());
    let resume = unfinished
        .map(|game| (game.open(), tr!(lang, "continue"), format!("{} · {}", game.description(lang), game.name())));
    let entries = resume.into_iter().chain([
        go(Screen::Setup, tr!(lang, "screen-setup"), tr!(lang, "about-setup")),
        go(Screen::Judge, tr!(lang, "screen-judge"), tr!(lang, "about-judge")),
        go(Screen::Watch, tr!(lang, "screen-watch"), tr!(lang, "about-watch")),
        go(Screen::Lobby, tr!(lang, "screen-lobby"), tr!(lang, "about-lobby")),
    ]);
    for (index, (intent, name, about)) in entries.enumerate() {
        if entry(ui, cx, &name, &about, index == 0) || (index == 0 && widgets::hotkey(ui, egui::Key::Enter)) {
            cx.intents.push(intent);
        }
    }
    let ui = &mut widgets::column(ui, ui.available_rect_before_wrap().cut_left(MENU_WIDTH - 40.0));
    let more = [
        (Screen::Finder, tr!(lang, "screen-finder")),
        (Screen::Trainer, tr!(lang, "screen-trainer")),
        (Screen::Rules, tr!(lang, "screen-rules")),
        (Screen::Saves, tr!(lang, "screen-saves")),
    ];
    for pair in more.chunks(2) {
        widgets::cells(ui, 2, |ui, size| {
            cx.intents.extend(
                pair.iter()
                    .filter(|(_, name)| widgets::toggle(ui, size + vec2(0.0, GAP), name, false).clicked())
                    .map(|(screen, _)| Intent::Go(*screen)),
            );
        });
    }
}

fn entry(ui: &mut Ui, cx: &Cx, name: &str, about: &str, first: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(MENU_WIDTH - 40.0, 66.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
    let palette = cx.palette();
    let (fill, strong, weak) = if first { (ACCENT, INK, INK) } else { (palette.surface, palette.text, palette.muted) };
    let (painter, inside) = (ui.painter(), rect.shrink2(vec2(18.0, 9.0)));
    painter.rect_filled(rect, RADIUS, fill);
    painter.text(inside.left_top(), Align2::LEFT_TOP, name, bold(LARGE), strong);
    let about = widgets::one_line(ui, about, theme::regular((SMALL + BODY) / 2.0), weak, inside.width());
    painter.galley(inside.left_bottom() - vec2(0.0, about.size().y), about, weak);
    widgets::outline(ui, &response, rect);
    response.clicked()
}
