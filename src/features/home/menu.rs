//! The start screen's menu: what was under way, Play now, the three main uses, and the other
//! screens.

use crate::features::game::guide::GuideRequest;
use crate::features::game::saved_games::list::GameListEntry;
use crate::lesson::Suggestion;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::THUMB;
use crate::widgets::{self, frame};
use egui::{Key, Ui, vec2};

/// What the user has begun and not finished.
#[derive(Default)]
pub struct UnderWay<'a> {
    pub game: Option<&'a GameListEntry>,
    pub lesson: Option<&'a Suggestion>,
    pub has_tournament: bool,
}

/// Where a button of the menu leads.
#[derive(Clone, Copy)]
enum MenuTarget<'a> {
    Game(&'a GameListEntry),
    Lesson(&'a Suggestion),
    Screen(Screen),
    Editor,
    PlayNow,
}

/// Enter takes the first of what is under way, or else plays now.
pub fn draw(ui: &mut Ui, cx: &mut Cx, under_way: &UnderWay) {
    let (lang, palette) = (cx.lang, cx.palette());
    let mut leading = Vec::new();
    leading.extend(under_way.game.map(|game| {
        (
            MenuTarget::Game(game),
            tr!(lang, "continue"),
            game.description(lang),
        )
    }));
    if under_way.has_tournament {
        leading.push((
            MenuTarget::Screen(Screen::Tournament),
            tr!(lang, "screen-tournament"),
            tr!(lang, "continue-tournament"),
        ));
    }
    leading.extend(under_way.lesson.map(|lesson| {
        (
            MenuTarget::Lesson(lesson),
            tr!(lang, "continue-lesson", name = &lesson.name),
            lesson.reason.clone(),
        )
    }));
    leading.push((
        MenuTarget::PlayNow,
        tr!(lang, "play-now"),
        tr!(lang, "about-play-now"),
    ));

    let (first, name, about) = leading.remove(0);
    let mut chosen = (widgets::entry(ui, palette, [&name, &about], true)
        || widgets::hotkey(ui, Key::Enter))
    .then_some(first);
    chosen = draw_row(
        ui,
        leading
            .into_iter()
            .map(|(target, name, _)| (target, name))
            .collect(),
    )
    .or(chosen);

    let about_lobby = if cx.device.is_desktop {
        tr!(lang, "about-lobby")
    } else {
        tr!(lang, "about-lobby-browser")
    };
    let uses = [
        (
            Screen::Judge,
            tr!(lang, "screen-judge"),
            tr!(lang, "about-judge"),
        ),
        (
            Screen::Learn,
            tr!(lang, "screen-learn"),
            tr!(lang, "about-learn"),
        ),
        (Screen::Lobby, tr!(lang, "screen-lobby"), about_lobby),
    ];
    for (screen, name, about) in uses {
        if widgets::entry(ui, palette, [&name, &about], false) {
            chosen = Some(MenuTarget::Screen(screen));
        }
    }
    let rows = [
        vec![
            (MenuTarget::Screen(Screen::Setup), tr!(lang, "screen-setup")),
            (MenuTarget::Screen(Screen::Saves), tr!(lang, "screen-saves")),
            (MenuTarget::Screen(Screen::Rules), tr!(lang, "screen-rules")),
        ],
        vec![
            (MenuTarget::Screen(Screen::Watch), tr!(lang, "screen-watch")),
            (MenuTarget::Editor, tr!(lang, "edit-from-home")),
            (
                MenuTarget::Screen(Screen::Library),
                tr!(lang, "screen-finder"),
            ),
        ],
        vec![
            (
                MenuTarget::Screen(Screen::Trainer),
                tr!(lang, "screen-trainer"),
            ),
            (
                MenuTarget::Screen(Screen::Review),
                tr!(lang, "screen-review"),
            ),
        ],
    ];
    for row in rows {
        chosen = draw_row(ui, row).or(chosen);
    }

    match chosen {
        Some(MenuTarget::Game(game)) => game.open(cx),
        Some(MenuTarget::Lesson(lesson)) => cx.send(Navigation::Learn(vec![lesson.text.clone()])),
        Some(MenuTarget::Screen(screen)) => cx.send(Navigation::Go(screen)),
        Some(MenuTarget::Editor) => cx.send(Navigation::Edit),
        Some(MenuTarget::PlayNow) | None => {}
    }
    frame::pop_up(
        ui,
        "play now",
        460.0,
        matches!(chosen, Some(MenuTarget::PlayNow)),
        |ui| ask_for_balls(ui, cx),
    );
}

fn draw_row<'a>(ui: &mut Ui, buttons: Vec<(MenuTarget<'a>, String)>) -> Option<MenuTarget<'a>> {
    let mut chosen = None;
    if buttons.is_empty() {
        return None;
    }
    widgets::cells(ui, buttons.len(), |ui, size| {
        for (target, name) in buttons {
            if widgets::toggle(ui, vec2(size.x, size.y.min(THUMB)), &name, false).clicked() {
                chosen = Some(target);
            }
        }
    });
    chosen
}

/// Returns true when the question has been answered.
fn ask_for_balls(ui: &mut Ui, cx: &mut Cx) -> bool {
    const MOST_BALLS: u32 = 7;
    frame::dialog_title(ui, tr!(cx.lang, "play-now-balls"));
    let mut answer = widgets::wide_button(ui, &tr!(cx.lang, "play-now-none"))
        .clicked()
        .then_some(0);
    let counts = 3..=MOST_BALLS;
    widgets::cells(ui, counts.clone().count(), |ui, size| {
        for balls in counts {
            let label = if balls == MOST_BALLS {
                format!("{balls}+")
            } else {
                balls.to_string()
            };
            if widgets::toggle(ui, vec2(size.x, THUMB + 8.0), &label, false).clicked() {
                answer = Some(balls);
            }
        }
    });
    widgets::note(ui, tr!(cx.lang, "play-now-figure"));
    cx.send_all(answer.map(GuideRequest::PlayNow));
    answer.is_some()
}
