//! The big screen: in the main window, or in a second one with a camera of its own.

use super::Controls;
use super::repertoire::Repertoire;
use crate::app::canvas::{Canvas, Wish};
use crate::app::engine;
use crate::app::kept::Kept;
use crate::app::preferences::Preferences;
use crate::app::screens::{Page, Showing, add_screen};
use crate::app::table::Published;
use crate::evening::Evening;
use crate::text::tr;
use crate::ui::hall::{Hall, Spectacle};
use crate::ui::screens::Screen;
use crate::ui::{Intent, Switches};
use bevy::camera::RenderTarget;
use bevy::camera::visibility::RenderLayers;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::{ClosingWindow, Monitor, PrimaryMonitor, PrimaryWindow, WindowFocused, WindowMode, WindowRef};
use bevy_egui::{EguiManagedTextures, EguiSchedule};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct SecondWindowPass;

/// The camera of the second window.
#[derive(Component)]
struct SecondCamera {
    window: Entity,
    has_had_the_keyboard: bool,
}

/// How the main window was before it became the big screen.
#[derive(Resource)]
struct UsualMode(WindowMode);

pub fn plugin(app: &mut App) {
    app.init_resource::<Page<Hall>>();
    add_screen(app, Screen::Hall, |canvas: Canvas, big_screen: BigScreen| big_screen.draw(canvas, Intent::Back));
    app.add_systems(SecondWindowPass, |canvas: Canvas<SecondCamera>, big_screen: BigScreen| {
        big_screen.draw(canvas, Intent::CloseSecondWindow)
    });
    app.add_systems(OnEnter(Showing(Screen::Hall)), fill_the_monitor);
    app.add_systems(OnExit(Showing(Screen::Hall)), restore_the_window);
    app.add_systems(Update, (notice_closing, follow_the_switch, give_the_keyboard_back).chain());
}

#[derive(SystemParam)]
pub struct Monitors<'w, 's>(Query<'w, 's, (Entity, &'static Monitor, Has<PrimaryMonitor>)>);

impl Monitors<'_, '_> {
    /// The main one first.
    pub fn named(&self) -> Vec<(String, Entity)> {
        let mut monitors: Vec<_> = self.0.iter().collect();
        monitors.sort_by_key(|(_, monitor, is_main)| (!is_main, monitor.physical_position.to_array()));
        let name = |number: usize, Monitor { name, physical_width, physical_height, .. }: &Monitor| {
            format!("{number}: {} {physical_width}×{physical_height}", name.as_deref().unwrap_or_default())
        };
        (1..).zip(monitors).map(|(number, (entity, monitor, _))| (name(number, monitor), entity)).collect()
    }

    pub fn chosen(&self, switches: &Switches) -> Option<(String, Entity)> {
        let mut named = self.named();
        named.iter().find(|(name, _)| Some(name) == switches.monitor.as_ref()).cloned().or_else(|| named.pop())
    }

    fn selection(&self, switches: &Switches) -> MonitorSelection {
        self.chosen(switches).map_or(MonitorSelection::Primary, |(_, monitor)| MonitorSelection::Entity(monitor))
    }
}

#[derive(SystemParam)]
struct BigScreen<'w> {
    hall: ResMut<'w, Page<Hall>>,
    game: Option<Res<'w, Published>>,
    evening: Res<'w, Kept<Evening>>,
    repertoire: Res<'w, Repertoire>,
    controls: Res<'w, Controls>,
}

impl BigScreen<'_> {
    fn draw<Which: Component>(mut self, mut canvas: Canvas<Which>, leave: Intent) {
        let views = self.game.as_ref().map(|game| &game.views).filter(|_| !self.controls.show_only);
        let spectacle = Spectacle {
            game: views.map(|views| &views.public),
            on_stage: views.and_then(|views| views.on_stage.as_ref()),
            evening: &self.evening.0.value,
            repertoire: &self.repertoire.entries,
        };
        canvas.screen(|ui, cx| {
            self.hall.draw(ui, cx, &spectacle);
            Hall::controls(ui, cx, spectacle.game, leave);
        });
    }
}

fn fill_the_monitor(
    mut commands: Commands,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut controls: ResMut<Controls>,
    monitors: Monitors,
) {
    let filling = WindowMode::BorderlessFullscreen(monitors.selection(&controls));
    commands.insert_resource(UsualMode(std::mem::replace(&mut window.mode, filling)));
    // This window will be back on the same screen, for all we know.
    (controls.second_window, controls.laptop_is_public) = (false, true);
}

fn restore_the_window(mut window: Single<&mut Window, With<PrimaryWindow>>, usual: If<Res<UsualMode>>) {
    window.mode = usual.into_inner().0;
}

fn notice_closing(
    mut wishes: MessageReader<Wish>,
    cameras: Query<&SecondCamera>,
    open: Query<&Window, Without<ClosingWindow>>,
    mut controls: ResMut<Controls>,
) {
    let is_asked = wishes.read().filter(|wish| wish.0 == Intent::CloseSecondWindow).count() > 0;
    controls.second_window &= !is_asked && cameras.iter().all(|camera| open.contains(camera.window));
}

fn follow_the_switch(
    mut commands: Commands,
    mut controls: ResMut<Controls>,
    cameras: Query<(Entity, &SecondCamera)>,
    mut windows: Query<&mut Window>,
    mut atlases: ResMut<EguiManagedTextures>,
    monitors: Monitors,
    preferences: Res<Preferences>,
) {
    match (controls.second_window, cameras.single().ok()) {
        (false, None) => {}
        (false, Some((entity, camera))) => {
            commands.entity(entity).despawn();
            // bevy_egui would keep its font atlas for ever.
            atlases.0.retain(|(camera, _), _| *camera != entity);
            commands.entity(camera.window).try_despawn();
        }
        (true, Some((_, camera))) => {
            let mode = WindowMode::BorderlessFullscreen(monitors.selection(&controls));
            windows
                .get_mut(camera.window)
                .into_iter()
                .filter(|window| window.mode != mode)
                .for_each(|mut window| window.mode = mode);
        }
        (true, None) => {
            let monitor = monitors.selection(&controls);
            let window = Window {
                title: tr!(preferences.lang(), "big-screen"),
                mode: WindowMode::BorderlessFullscreen(monitor),
                position: WindowPosition::Centered(monitor),
                ..engine::plain_window()
            };
            let window = commands.spawn(window).id();
            let target = (RenderTarget::Window(WindowRef::Entity(window)), RenderLayers::layer(1));
            commands.spawn((
                engine::camera(Msaa::Off),
                target,
                EguiSchedule::new(SecondWindowPass),
                SecondCamera { window, has_had_the_keyboard: false },
            ));
            // On the main monitor, the projector probably mirrors the laptop.
            controls.laptop_is_public = monitors.chosen(&controls) == monitors.named().into_iter().next();
        }
    }
}

/// A new window takes the keyboard, which the referee needs, unless it covers the referee's window.
fn give_the_keyboard_back(
    mut focus: MessageReader<WindowFocused>,
    mut camera: Single<&mut SecondCamera>,
    mut main: Single<&mut Window, With<PrimaryWindow>>,
    controls: Res<Controls>,
) {
    if focus.read().any(|focus| focus.focused && focus.window == camera.window) && !camera.has_had_the_keyboard {
        (camera.has_had_the_keyboard, main.focused) = (true, !controls.laptop_is_public);
    }
}
