//! The start screen: the main menu, and a figure that juggles a few patterns in turn.

use super::menu::UnderWay;
use crate::figure::Figure;
use crate::motion::{Ending, Style};
use crate::performance::act::ActRole;
use crate::performance::clock::ClockCommand;
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::shell::window_request::WindowRequest;
use crate::siteswap;
use crate::stage::playback::Playback;
use crate::stage::{self, Secrecy};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{GAP, HEADING, LARGE, THUMB, TITLE, TOUCH, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{self, Cut, cards, frame, say};
use egui::{Rect, Ui, vec2};

/// The patterns that are juggled in turn. They are low, so that the figure stays large.
const PATTERNS: [&str; 6] = ["531", "441", "534", "45141", "552", "423"];
const BEATS_PER_PATTERN: f64 = 30.0;
/// The next figure begins this many seconds after the last one has finished.
const SECONDS_BETWEEN_PATTERNS: f64 = 0.3;
const MENU_WIDTH: f32 = 500.0;
/// The largest share of the screen that the menu takes in the compact layout.
const MAX_MENU_SHARE: f32 = 0.66;

#[derive(Default)]
pub struct HomeScreen {
    playback: Playback,
    /// How many patterns have been juggled. It picks the pattern and the figure.
    patterns_shown: usize,
}

impl HomeScreen {
    /// Draws the screen.
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, under_way: &UnderWay) {
        if let Some(text) = widgets::stray_typing(ui) {
            cx.send(Navigation::Type(text));
        }
        let mut page = if is_compact(ui) {
            draw_compact(ui, cx, under_way)
        } else {
            draw_wide(ui, cx, under_way)
        };

        self.update_performance(cx);
        let tiles = page.cut_bottom(if is_compact(ui) { 38.0 } else { 64.0 });
        page.cut_bottom(GAP / 2.0);
        page.cut_left(if is_compact(ui) { 0.0 } else { 2.0 * GAP });
        stage::draw(ui, cx, page, &mut self.playback, Secrecy::Open);
        if let Some(act) = self.playback.show.acts.first() {
            let mut centred = widgets::centred(ui, tiles);
            let beat = self.playback.beat(cx);
            cards::act_tiles(
                &mut centred,
                cx.palette(),
                act,
                beat,
                tiles.size(),
                0.72 * tiles.height(),
            );
        }
        menu::corner(ui, cx);
    }

    /// Ends the pattern when its time is up, and then goes on to the next pattern and figure.
    fn update_performance(&mut self, cx: &Cx) {
        if self.playback.beat(cx) > BEATS_PER_PATTERN {
            self.playback.send(ClockCommand::End(Ending::Collect));
        }
        if self.playback.seconds_after_the_end(cx) > SECONDS_BETWEEN_PATTERNS {
            self.patterns_shown += 1;
        }
        self.playback.figure = Figure::all().nth(self.patterns_shown % Figure::COUNT);
        self.playback.audio = None;
        let text = PATTERNS[self.patterns_shown % PATTERNS.len()];
        let parts = siteswap::read(text)
            .map(|reading| vec![(ActRole::Alone, reading.sequence)])
            .unwrap_or_default();
        self.playback.present(parts, &Style::default());
    }
}

/// Draws the title and the menu, and returns the rectangle that is left for the figure.
fn draw_wide(ui: &mut Ui, cx: &mut Cx, under_way: &UnderWay) -> Rect {
    let lang = cx.lang;
    let palette = cx.palette();
    let mut page = frame::page(ui);
    page.cut_left(((page.width() - 1100.0) / 2.0).max(0.0));
    let mut left = page.cut_left(MENU_WIDTH);
    let mut footer = widgets::row(ui, left.cut_bottom(TOUCH));
    let column = &mut widgets::column(
        ui,
        left.shrink2(vec2(0.0, (left.height() - 660.0).max(0.0) / 2.0)),
    );
    let name = tr!(lang, "game-name");
    say(
        column,
        &name,
        widgets::fitted(ui, &name, bold(TITLE), MENU_WIDTH - GAP),
        palette.text,
    );
    if !draw_data_loss_button(column, cx) {
        say(
            column,
            tr!(lang, "tagline"),
            regular(LARGE - 2.0),
            palette.muted,
        );
    }
    column.add_space(GAP);
    column.set_max_width(MENU_WIDTH - 40.0);
    super::menu::draw(column, cx, under_way);
    if cx.device.is_desktop && footer.button(tr!(lang, "quit")).clicked() {
        cx.send(WindowRequest::Quit);
    }
    widgets::note(&mut footer, tr!(lang, "credit"));
    page.with_min_y(page.top() + frame::BAR)
}

/// Draws the title and the menu, and returns the rectangle that is left for the figure.
fn draw_compact(ui: &mut Ui, cx: &mut Cx, under_way: &UnderWay) -> Rect {
    let lang = cx.lang;
    let palette = cx.palette();
    let name = tr!(lang, "game-name");
    let mut picture = frame::bottom_controls(ui, "home", MAX_MENU_SHARE, |ui| {
        super::menu::draw(ui, cx, under_way)
    });
    let font = widgets::fitted(ui, &name, bold(HEADING), picture.width() - THUMB - GAP);
    say(
        &mut widgets::row(ui, frame::page(ui).cut_top(THUMB)),
        &name,
        font,
        palette.text,
    );
    let tagline = |ui: &mut Ui| {
        if !draw_data_loss_button(ui, cx) {
            widgets::note(ui, tr!(lang, "tagline"));
        }
    };
    picture.min.y = widgets::at_the_top(ui, picture, "tagline", tagline) + GAP / 2.0;
    picture
}

/// If the browser may delete what is stored, draws a button that leads to the remedies. Returns
/// whether the button is shown.
fn draw_data_loss_button(ui: &mut Ui, cx: &mut Cx) -> bool {
    if cx.device.may_lose_data
        && widgets::wide_button(ui, &tr!(cx.lang, "keep-data-safe")).clicked()
    {
        cx.send(Navigation::Go(Screen::Saves));
    }
    cx.device.may_lose_data
}
