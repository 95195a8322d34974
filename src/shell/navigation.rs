//! Which screen is shown, and moving between them.

use super::canvas::Canvas;
use super::notice_view;
use super::notices::Notices;
use super::stored::ReloadStorage;
use crate::features::export::camera::Export;
use crate::lesson::Lesson;
use crate::scene::{Scene, Subject};
use crate::widgets::context::Cx;

use super::intents::Navigation;
use super::screen::Screen;
use crate::features::game::table::screen::TableScreen;
use crate::features::judge::screen::JudgeScreen;
use crate::features::lessons::learn_screen::LearnScreen;
use crate::features::lessons::lesson_screen::LessonScreen;
use crate::features::rules::screen::RulesScreen;
use crate::features::watch::screen::WatchScreen;
use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

#[derive(States, Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct CurrentScreen(pub Screen);

/// A screen's own state, which lasts while other screens are shown.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct ScreenState<T: Send + Sync + 'static>(pub T);

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DrawScreen;

/// The screens that Back leads through, the current one last.
#[derive(Resource, Default)]
pub struct ScreenHistory(pub Vec<Screen>);

impl ScreenHistory {
    pub fn current(&self) -> Screen {
        self.0.last().copied().unwrap_or_default()
    }
}

#[derive(SystemParam)]
pub struct Navigator<'w> {
    trail: ResMut<'w, ScreenHistory>,
    next: ResMut<'w, NextState<CurrentScreen>>,
}

impl Navigator<'_> {
    pub fn go(&mut self, screen: Screen) {
        let trail = &mut self.trail.0;
        // From a game, the way back is to the start and not to its set-up.
        let kept = if screen == Screen::Table {
            0
        } else {
            trail.iter().position(|&own| own == screen).unwrap_or(trail.len())
        };
        trail.truncate(kept);
        trail.push(screen);
        self.next.set(CurrentScreen(screen));
    }

    pub fn current(&self) -> Screen {
        self.trail.current()
    }

    /// Whether it is shown, or Back leads to it.
    pub fn passed(&self, screen: Screen) -> bool {
        self.trail.0.contains(&screen)
    }

    /// Back will pass these by.
    pub fn forget(&mut self, screens: &[Screen]) {
        self.trail.0.retain(|screen| !screens.contains(screen));
    }

    fn back(&mut self) {
        self.trail.0.pop();
        let before = self.current();
        self.next.set(CurrentScreen(before));
    }
}

pub fn plugin(app: &mut App) {
    app.init_state::<CurrentScreen>();

    add_page(app, Screen::Judge, JudgeScreen::draw);

    add_page(app, Screen::Rules, RulesScreen::draw);
    app.add_systems(EguiPrimaryContextPass, draw_notices.after(DrawScreen));
    // Before the state changes, so that the very next frame has the new screen.
    app.add_systems(PreUpdate, navigate);
    let look_again = |mut again: MessageWriter<ReloadStorage>| _ = again.write(ReloadStorage);
    app.add_systems(Update, look_again.run_if(state_changed::<CurrentScreen>));
}

pub fn add_screen<M>(app: &mut App, screen: Screen, draw: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(DrawScreen).run_if(in_state(CurrentScreen(screen))));
}

/// A screen that needs nothing but its own state.
fn add_page<T: Default + Send + Sync + 'static>(
    app: &mut App,
    screen: Screen,
    draw: fn(&mut T, &mut egui::Ui, &mut Cx),
) {
    app.init_resource::<ScreenState<T>>();
    add_screen(app, screen, move |mut canvas: Canvas, mut page: ResMut<ScreenState<T>>| {
        canvas.screen(|ui, cx| draw(&mut page, ui, cx))
    });
}

fn draw_notices(mut canvas: Canvas, notices: Res<Notices>, export: Option<Res<Export>>) {
    canvas.overlay(|ui, cx| notice_view::good_news(ui, cx, &notices.0, export.map(|export| export.progress())));
}

fn navigate(
    mut requests: MessageReader<Navigation>,
    mut navigator: Navigator,
    mut watch: ResMut<ScreenState<WatchScreen>>,
    mut judge: ResMut<ScreenState<JudgeScreen>>,
    mut table: ResMut<ScreenState<TableScreen>>,
    (mut learn, mut lesson): (ResMut<ScreenState<LearnScreen>>, ResMut<ScreenState<LessonScreen>>),
) {
    for request in requests.read() {
        match request {
            Navigation::Go(screen) => navigator.go(*screen),
            Navigation::Back => navigator.back(),
            Navigation::Type(text) => {
                watch.go_on_typing(text);
                navigator.go(Screen::Watch);
            }
            Navigation::Open(scene) => navigator.go(open(scene, &mut watch, &mut judge)),
            Navigation::Theory(scene) => {
                navigator.go(open(scene, &mut watch, &mut judge));
                watch.show_theory();
            }
            Navigation::Learn(texts) => {
                match Some(texts).filter(|texts| texts.len() == 1).map(|one| Lesson::read(&one[0])) {
                    Some(Ok(read)) => {
                        lesson.open(read, navigator.current() == Screen::Lesson);
                        navigator.go(Screen::Lesson);
                    }
                    _ => {
                        learn.open(texts);
                        navigator.go(Screen::Learn);
                    }
                }
            }
            Navigation::Contest(scene, game, turn) => {
                navigator.go(open(scene, &mut watch, &mut judge));
                judge.contest(game.clone(), *turn);
            }
            Navigation::Correct(turn, lay) => {
                table.to_correct = Some((*turn, lay.clone()));
                navigator.go(Screen::Table);
            }
        }
    }
    judge.is_on_show =
        matches!(navigator.current(), Screen::Judge | Screen::Review | Screen::Camera | Screen::BigScreen);
    if !navigator.passed(Screen::Judge) {
        judge.leave_the_game();
    }
}

fn open(scene: &Scene, watch: &mut WatchScreen, judge: &mut JudgeScreen) -> Screen {
    match scene.subject.clone() {
        Subject::Pattern(text) => {
            watch.open(text, scene);
            Screen::Watch
        }
        Subject::Lay(form) => {
            judge.open(form, scene);
            Screen::Judge
        }
    }
}
