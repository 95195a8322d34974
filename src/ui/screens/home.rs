//! The start screen.

use super::{SavedGame, Screen};
use crate::figure::Figure;
use crate::motion::{Ending, Style};
use crate::siteswap;
use crate::text::tr;
use crate::ui::form::is_compact;
use crate::ui::intents::{Navigation, WindowRequest};
use crate::ui::playback::Playback;
use crate::ui::show::Role;
use crate::ui::theme::{ACCENT, BODY, GAP, HEADING, INK, LARGE, RADIUS, SMALL, THUMB, TITLE, TOUCH, bold, regular};
use crate::ui::widgets::{self, Cut, say};
use crate::ui::{Cx, Intent, cards, chrome, menu, stage};
use egui::{Align2, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

/// Low patterns, so that the figure stays large. They take turns.
const SHOWCASE: [&str; 6] = ["531", "441", "534", "45141", "552", "423"];
const BEATS_EACH: f64 = 30.0;
const MENU_WIDTH: f32 = 500.0;

#[derive(Default)]
pub struct Home {
    playback: Playback,
    turn: usize,
}

impl Home {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, saves: &[SavedGame]) {
        cx.ask_all(widgets::stray_typing(ui).map(Navigation::Type));
        let mut page = if is_compact(ui) { compact(ui, cx, saves) } else { wide(ui, cx, saves) };

        if self.playback.beat() > BEATS_EACH {
            self.playback.end(Ending::Collect);
        }
        self.turn += usize::from(self.playback.seconds_after_the_end() > 0.3);
        (self.playback.figure, self.playback.is_silent) = (Figure::all().cycle().nth(self.turn % Figure::COUNT), true);
        let showcase =
            siteswap::read(SHOWCASE[self.turn % SHOWCASE.len()]).map(|reading| (Role::Alone, reading.sequence));
        self.playback.present(showcase.into_iter().collect(), &Style::default());
        let numbers = page.cut_bottom(if is_compact(ui) { 38.0 } else { 64.0 });
        page.cut_bottom(GAP / 2.0);
        page.cut_left(if is_compact(ui) { 0.0 } else { 2.0 * GAP });
        stage::stage(ui, cx, page, &mut self.playback, stage::Secrecy::Open);
        if let Some(act) = self.playback.show.acts.first() {
            let mut centred = widgets::centred(ui, numbers);
            cards::act_tiles(
                &mut centred,
                cx.palette(),
                act,
                self.playback.beat(),
                numbers.size(),
                0.72 * numbers.height(),
            );
        }
        menu::corner(ui, cx);
    }
}

/// Returns the room for the figure.
fn wide(ui: &mut Ui, cx: &mut Cx, saves: &[SavedGame]) -> Rect {
    let (lang, palette, mut page) = (cx.lang, cx.palette(), chrome::page(ui));
    page.cut_left(((page.width() - 1100.0) / 2.0).max(0.0));
    let mut left = page.cut_left(MENU_WIDTH);
    let mut footer = widgets::row(ui, left.cut_bottom(TOUCH));
    let column = &mut widgets::column(ui, left.shrink2(vec2(0.0, (left.height() - 620.0).max(0.0) / 2.0)));
    let name = tr!(lang, "game-name");
    say(column, &name, widgets::fitted(ui, &name, bold(TITLE), MENU_WIDTH - GAP), palette.text);
    say(column, tr!(lang, "tagline"), regular(LARGE - 2.0), palette.muted);
    column.add_space(GAP);
    column.set_max_width(MENU_WIDTH - 40.0);
    choices(column, cx, saves);
    if cx.device.is_desktop && footer.button(tr!(lang, "quit")).clicked() {
        cx.ask(WindowRequest::Quit);
    }
    widgets::note(&mut footer, tr!(lang, "credit"));
    page.with_min_y(page.top() + chrome::BAR)
}

fn compact(ui: &mut Ui, cx: &mut Cx, saves: &[SavedGame]) -> Rect {
    let (lang, palette, name) = (cx.lang, cx.palette(), tr!(cx.lang, "game-name"));
    let mut picture = chrome::under_the_thumb(ui, "home", 0.66, |ui| choices(ui, cx, saves));
    let font = widgets::fitted(ui, &name, bold(HEADING), picture.width() - THUMB - GAP);
    say(&mut widgets::row(ui, chrome::page(ui).cut_top(THUMB)), &name, font, palette.text);
    let tagline = |ui: &mut Ui| drop(widgets::note(ui, tr!(lang, "tagline")));
    picture.min.y = widgets::at_the_top(ui, picture, "tagline", tagline);
    picture
}

fn choices(ui: &mut Ui, cx: &mut Cx, saves: &[SavedGame]) {
    let lang = cx.lang;
    let go = |screen, name, about| (Intent::from(Navigation::Go(screen)), name, about);
    let unfinished = saves.first().filter(|latest| latest.is_unfinished());
    let resume = unfinished
        .map(|game| (game.open(), tr!(lang, "continue"), format!("{} · {}", game.description(lang), game.name())));
    let entries = resume.into_iter().chain([
        go(Screen::Setup, tr!(lang, "screen-setup"), tr!(lang, "about-setup")),
        go(Screen::Judge, tr!(lang, "screen-judge"), tr!(lang, "about-judge")),
        go(Screen::Watch, tr!(lang, "screen-watch"), tr!(lang, "about-watch")),
    ]);
    let is_compact = is_compact(ui);
    let about_lobby = if cx.device.is_desktop { tr!(lang, "about-lobby") } else { tr!(lang, "about-lobby-browser") };
    let entries = entries.chain((!is_compact).then(|| go(Screen::Lobby, tr!(lang, "screen-lobby"), about_lobby)));
    for (index, (intent, name, about)) in entries.enumerate() {
        if entry(ui, cx, &name, &about, index == 0) || (index == 0 && widgets::hotkey(ui, egui::Key::Enter)) {
            cx.ask(intent);
        }
    }
    let more = [
        (Screen::Review, tr!(lang, "screen-review")),
        (Screen::Finder, tr!(lang, "screen-finder")),
        (Screen::Saves, tr!(lang, "screen-saves")),
        (Screen::Trainer, tr!(lang, "screen-trainer")),
        (Screen::Rules, tr!(lang, "screen-rules")),
    ];
    let more = Vec::from_iter(more.into_iter().chain(is_compact.then(|| (Screen::Lobby, tr!(lang, "lobby")))));
    for pair in [&more[..more.len() / 2], &more[more.len() / 2..]] {
        widgets::cells(ui, pair.len(), |ui, size| {
            cx.ask_all(
                pair.iter()
                    .filter(|(_, name)| widgets::toggle(ui, vec2(size.x, THUMB), name, false).clicked())
                    .map(|(screen, _)| Navigation::Go(*screen)),
            );
        });
    }
}

fn entry(ui: &mut Ui, cx: &Cx, name: &str, about: &str, first: bool) -> bool {
    let (height, inset, sizes) = if is_compact(ui) {
        (52.0, vec2(12.0, 5.0), [BODY + 2.0, SMALL])
    } else {
        (66.0, vec2(18.0, 9.0), [LARGE, SMALL + 1.5])
    };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
    let palette = cx.palette();
    let (fill, strong, weak) = if first { (ACCENT, INK, INK) } else { (palette.surface, palette.text, palette.muted) };
    let (painter, inside) = (ui.painter(), rect.shrink2(inset));
    painter.rect_filled(rect, RADIUS, fill);
    painter.text(inside.left_top(), Align2::LEFT_TOP, name, bold(sizes[0]), strong);
    let size = widgets::fitted(ui, about, regular(sizes[1]), inside.width()).size.max(SMALL - 2.0);
    let about = widgets::one_line(ui, about, regular(size), weak, inside.width());
    painter.galley(inside.left_bottom() - vec2(0.0, about.size().y), about, weak);
    widgets::outline(ui, &response, rect);
    response.clicked()
}
