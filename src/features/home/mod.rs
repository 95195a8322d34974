//! The plugin of the start screen.

pub mod menu;
pub mod screen;

use crate::features::game::saved_games::{self, ListedGames};
use crate::lesson::{LessonProgress, Suggestion};
use crate::shell::canvas::Canvas;
use crate::shell::screen::{Screen, ScreenState, add_screen};
use crate::shell::stored::Stored;
use crate::text::Lang;
use crate::tournament::Tournament;
use bevy::prelude::*;
use menu::UnderWay;
use screen::HomeScreen;

/// The latest unfinished lesson, with the progress and the language that it was worked out for.
type CachedLesson = Option<(LessonProgress, Lang, Option<Suggestion>)>;

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenState<HomeScreen>>();
    saved_games::list_games_on(app, Screen::Home);
    add_screen(app, Screen::Home, draw_home);
}

fn draw_home(
    mut canvas: Canvas,
    mut screen: ResMut<ScreenState<HomeScreen>>,
    listed: Res<ListedGames>,
    progress: Res<Stored<LessonProgress>>,
    tournament: Res<Stored<Tournament>>,
    mut lesson: Local<CachedLesson>,
) {
    canvas.screen(|ui, cx| {
        lesson.take_if(|(known, lang, _)| *known != **progress || *lang != cx.lang);
        let (.., lesson) = lesson.get_or_insert_with(|| {
            (
                LessonProgress::clone(&progress),
                cx.lang,
                progress.under_way(cx.lang).into_iter().next(),
            )
        });
        let under_way = UnderWay {
            game: listed
                .list
                .entries
                .first()
                .filter(|game| game.is_unfinished()),
            lesson: lesson.as_ref(),
            has_tournament: !tournament.roster().is_empty() && tournament.champion().is_none(),
        };
        screen.draw(ui, cx, &under_way);
    });
}
