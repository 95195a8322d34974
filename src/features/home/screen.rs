//! The start screen.

use crate::features::game::saved_games::list::GameListEntry;
use crate::figure::Figure;
use crate::motion::{Ending, Style};
use crate::performance::clock::ClockCommand;
use crate::performance::show::ActRole;
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::shell::window_request::WindowRequest;
use crate::siteswap;
use crate::stage::Secrecy;
use crate::stage::playback::Playback;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{GAP, HEADING, LARGE, THUMB, TITLE, TOUCH, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{Cut, say};
use crate::widgets::{cards, frame};
use crate::{stage, widgets};
use egui::{Key, Rect, Ui, vec2};

/// Low patterns, so that the figure stays large. They take turns.
const SHOWCASE: [&str; 6] = ["531", "441", "534", "45141", "552", "423"];
const BEATS_EACH: f64 = 30.0;
const MENU_WIDTH: f32 = 500.0;

#[derive(Default)]
pub struct HomeScreen {
    playback: Playback,
    turn: usize,
}

impl HomeScreen {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, latest: Option<&GameListEntry>) {
        cx.send_all(widgets::stray_typing(ui).map(Navigation::Type));
        let mut page = if is_compact(ui) { compact(ui, cx, latest) } else { wide(ui, cx, latest) };

        if self.playback.beat(cx) > BEATS_EACH {
            self.playback.send(ClockCommand::End(Ending::Collect));
        }
        self.turn += usize::from(self.playback.seconds_after_the_end(cx) > 0.3);
        (self.playback.figure, self.playback.audio) = (Figure::all().nth(self.turn % Figure::COUNT), None);
        let showcase =
            siteswap::read(SHOWCASE[self.turn % SHOWCASE.len()]).map(|reading| (ActRole::Alone, reading.sequence));
        self.playback.present(showcase.into_iter().collect(), &Style::default());
        let numbers = page.cut_bottom(if is_compact(ui) { 38.0 } else { 64.0 });
        page.cut_bottom(GAP / 2.0);
        page.cut_left(if is_compact(ui) { 0.0 } else { 2.0 * GAP });
        stage::draw(ui, cx, page, &mut self.playback, Secrecy::Open);
        if let Some(act) = self.playback.show.acts.first() {
            let mut centred = widgets::centred(ui, numbers);
            cards::act_tiles(
                &mut centred,
                cx.palette(),
                act,
                self.playback.beat(cx),
                numbers.size(),
                0.72 * numbers.height(),
            );
        }
        menu::corner(ui, cx);
    }
}

/// Returns the room for the figure.
fn wide(ui: &mut Ui, cx: &mut Cx, latest: Option<&GameListEntry>) -> Rect {
    let (lang, palette, mut page) = (cx.lang, cx.palette(), frame::page(ui));
    page.cut_left(((page.width() - 1100.0) / 2.0).max(0.0));
    let mut left = page.cut_left(MENU_WIDTH);
    let mut footer = widgets::row(ui, left.cut_bottom(TOUCH));
    let column = &mut widgets::column(ui, left.shrink2(vec2(0.0, (left.height() - 620.0).max(0.0) / 2.0)));
    let name = tr!(lang, "game-name");
    say(column, &name, widgets::fitted(ui, &name, bold(TITLE), MENU_WIDTH - GAP), palette.text);
    if !offer_safekeeping(column, cx) {
        say(column, tr!(lang, "tagline"), regular(LARGE - 2.0), palette.muted);
    }
    column.add_space(GAP);
    column.set_max_width(MENU_WIDTH - 40.0);
    choices(column, cx, latest);
    if cx.device.is_desktop && footer.button(tr!(lang, "quit")).clicked() {
        cx.send(WindowRequest::Quit);
    }
    widgets::note(&mut footer, tr!(lang, "credit"));
    page.with_min_y(page.top() + frame::BAR)
}

fn compact(ui: &mut Ui, cx: &mut Cx, latest: Option<&GameListEntry>) -> Rect {
    let (lang, palette, name) = (cx.lang, cx.palette(), tr!(cx.lang, "game-name"));
    let mut picture = frame::under_the_thumb(ui, "home", 0.66, |ui| choices(ui, cx, latest));
    let font = widgets::fitted(ui, &name, bold(HEADING), picture.width() - THUMB - GAP);
    say(&mut widgets::row(ui, frame::page(ui).cut_top(THUMB)), &name, font, palette.text);
    let tagline = |ui: &mut Ui| {
        if !offer_safekeeping(ui, cx) {
            widgets::note(ui, tr!(lang, "tagline"));
        }
    };
    picture.min.y = widgets::at_the_top(ui, picture, "tagline", tagline) + GAP / 2.0;
    picture
}

/// Where the browser may delete what is stored, this leads to the remedies. Returns whether it is shown.
fn offer_safekeeping(ui: &mut Ui, cx: &mut Cx) -> bool {
    if cx.device.may_lose_data && widgets::wide_button(ui, &tr!(cx.lang, "keep-data-safe")).clicked() {
        cx.send(Navigation::Go(Screen::Saves));
    }
    cx.device.may_lose_data
}

/// The three uses lead. Enter is for the game: the unfinished one, or else a new one.
fn choices(ui: &mut Ui, cx: &mut Cx, latest: Option<&GameListEntry>) {
    let (lang, palette) = (cx.lang, cx.palette());
    let about_lobby = if cx.device.is_desktop { tr!(lang, "about-lobby") } else { tr!(lang, "about-lobby-browser") };
    for (screen, name, about) in [
        (Screen::Judge, tr!(lang, "screen-judge"), tr!(lang, "about-judge")),
        (Screen::Learn, tr!(lang, "screen-learn"), tr!(lang, "about-learn")),
        (Screen::Lobby, tr!(lang, "screen-lobby"), about_lobby),
    ] {
        cx.send_all(widgets::entry(ui, palette, [&name, &about], false).then_some(Navigation::Go(screen)));
    }
    let unfinished = latest.filter(|latest| latest.is_unfinished());
    let (name, about) = match unfinished {
        Some(game) => (tr!(lang, "continue"), game.description(lang)),
        None => (tr!(lang, "screen-setup"), tr!(lang, "about-setup")),
    };
    if widgets::entry(ui, palette, [&name, &about], true) || widgets::hotkey(ui, Key::Enter) {
        match unfinished {
            Some(game) => game.open(cx),
            None => cx.send(Navigation::Go(Screen::Setup)),
        }
    }
    let looking = vec![(Screen::Watch, tr!(lang, "screen-watch")), (Screen::Review, tr!(lang, "screen-review"))];
    let new_game = unfinished.map(|_| (Screen::Setup, tr!(lang, "screen-setup")));
    let playing = [(Screen::Saves, tr!(lang, "screen-saves")), (Screen::Rules, tr!(lang, "screen-rules"))];
    for row in [Vec::from_iter(new_game.into_iter().chain(playing)), looking] {
        widgets::cells(ui, row.len(), |ui, size| {
            let tapped = row.iter().filter(|(_, name)| widgets::toggle(ui, vec2(size.x, THUMB), name, false).clicked());
            cx.send_all(tapped.map(|(screen, _)| Navigation::Go(*screen)));
        });
    }
}
