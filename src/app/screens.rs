//! Which screen is shown, and moving between them.

use super::canvas::{Canvas, Wish};
use super::engine;
use super::export::RunningExport;
use super::preferences::Notices;
use crate::store::Subject;
use crate::ui::screens::{Home, Judge, Screen, Watch};
use crate::ui::{self, Intent};
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};
use bevy_egui::EguiPrimaryContextPass;

#[derive(States, Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Showing(pub Screen);

/// A screen's own state, which lasts while other screens are shown.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Page<T: Send + Sync + 'static>(T);

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DrawScreen;

pub fn plugin(app: &mut App) {
    app.init_state::<Showing>();
    add_page(app, Screen::Home, Home::draw);
    add_page(app, Screen::Watch, Watch::draw);
    add_page(app, Screen::Judge, Judge::draw);
    app.add_systems(EguiPrimaryContextPass, draw_notices.after(DrawScreen));
    // Before the state changes, so that a wish is met in the very next frame.
    app.add_systems(PreUpdate, follow_wishes);
}

fn add_page<T: Default + Send + Sync + 'static>(
    app: &mut App,
    screen: Screen,
    draw: fn(&mut T, &mut egui::Ui, &mut ui::Cx),
) {
    let system = move |mut canvas: Canvas, mut page: ResMut<Page<T>>| canvas.screen(|ui, cx| draw(&mut page, ui, cx));
    app.init_resource::<Page<T>>()
        .add_systems(EguiPrimaryContextPass, system.in_set(DrawScreen).run_if(in_state(Showing(screen))));
}

fn draw_notices(mut canvas: Canvas, mut notices: ResMut<Notices>, export: Option<Res<RunningExport>>) {
    canvas.layer("notices", |ui, cx| ui::notices(ui, cx, &mut notices.0, export.map(|export| export.progress)));
}

fn follow_wishes(
    mut wishes: MessageReader<Wish>,
    mut next: ResMut<NextState<Showing>>,
    mut watch: ResMut<Page<Watch>>,
    mut judge: ResMut<Page<Judge>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut exit: MessageWriter<AppExit>,
) {
    for Wish(intent) in wishes.read() {
        match intent {
            Intent::Go(screen) => next.set(Showing(*screen)),
            Intent::Open(scene) => next.set(Showing(match scene.subject.clone() {
                Subject::Pattern(text) => {
                    watch.open(text, scene);
                    Screen::Watch
                }
                Subject::Lay(form) => {
                    judge.open(form, scene);
                    Screen::Judge
                }
            })),
            Intent::ToggleFullscreen => {
                window.mode =
                    if window.mode == WindowMode::Windowed { engine::FULLSCREEN } else { WindowMode::Windowed };
            }
            Intent::Quit => drop(exit.write(AppExit::Success)),
            Intent::Export(..) | Intent::CancelExport => {}
        }
    }
}
