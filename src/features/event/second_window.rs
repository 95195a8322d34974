//! The big screen on a monitor: in the main window, or in a second one with a camera of its own.

use super::switches::SwitchChange;
use crate::shell::canvas::Canvas;
use crate::shell::engine;

use super::big_screen::BigScreenSources;
use super::lobby::Hardware;
use super::switches::EventSwitches;
use crate::shell::engine::RenderQuality;
use crate::shell::preferences::Preferences;
use crate::shell::screen::CurrentScreen;
use crate::shell::screen::Screen;
use crate::text::tr;
use bevy::camera::RenderTarget;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::{ClosingWindow, Monitor, PrimaryMonitor, PrimaryWindow, WindowFocused, WindowMode, WindowRef};
use bevy_egui::EguiSchedule;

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
    app.add_systems(SecondWindowPass, |canvas: Canvas<SecondCamera>, big_screen: BigScreenSources| {
        big_screen.draw(canvas, SwitchChange::CloseSecondWindow)
    });
    app.add_systems(OnEnter(CurrentScreen(Screen::BigScreen)), fill_the_monitor);
    app.add_systems(OnExit(CurrentScreen(Screen::BigScreen)), restore_the_window);
    app.add_systems(
        Update,
        (notice_closing, follow_the_switch, notice_mirroring, give_the_keyboard_back)
            .chain()
            .run_if(any_with_component::<PrimaryWindow>),
    );
    app.add_systems(Update, list_monitors.run_if(in_state(CurrentScreen(Screen::Lobby))));
}

#[derive(SystemParam)]
struct Monitors<'w, 's>(Query<'w, 's, (Entity, &'static Monitor, Has<PrimaryMonitor>)>);

impl Monitors<'_, '_> {
    /// The main one first.
    fn named(&self) -> Vec<(String, Entity)> {
        let mut monitors: Vec<_> = self.0.iter().collect();
        monitors.sort_by_key(|(_, monitor, is_main)| (!is_main, monitor.physical_position.to_array()));
        let name = |number: usize, Monitor { name, physical_width, physical_height, .. }: &Monitor| {
            format!("{number}: {} {physical_width}×{physical_height}", name.as_deref().unwrap_or_default())
        };
        (1..).zip(monitors).map(|(number, (entity, monitor, _))| (name(number, monitor), entity)).collect()
    }

    fn chosen(&self, switches: &EventSwitches) -> Option<(String, Entity)> {
        let mut named = self.named();
        named.iter().find(|(name, _)| Some(name) == switches.monitor.as_ref()).cloned().or_else(|| named.pop())
    }

    /// On the main monitor, the projector probably mirrors the laptop. X11 lists mirrored outputs apart, at one place.
    fn mirrors_the_main_one(&self, switches: &EventSwitches) -> bool {
        let place = |named: Option<(String, Entity)>| Some(self.0.get(named?.1).ok()?.1.physical_position);
        place(self.chosen(switches)) == place(self.named().into_iter().next())
    }

    fn selection(&self, switches: &EventSwitches) -> MonitorSelection {
        self.chosen(switches).map_or(MonitorSelection::Primary, |(_, monitor)| MonitorSelection::Entity(monitor))
    }
}

fn list_monitors(mut hardware: ResMut<Hardware>, monitors: Monitors, controls: Res<EventSwitches>) {
    hardware.monitors = monitors.named().into_iter().map(|(name, _)| name).collect();
    hardware.chosen_monitor = monitors.chosen(&controls).map(|(name, _)| name);
}

fn fill_the_monitor(
    mut commands: Commands,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    controls: Res<EventSwitches>,
    monitors: Monitors,
) {
    let filling = WindowMode::BorderlessFullscreen(monitors.selection(&controls));
    commands.insert_resource(UsualMode(std::mem::replace(&mut window.mode, filling)));
}

fn restore_the_window(mut window: Single<&mut Window, With<PrimaryWindow>>, usual: If<Res<UsualMode>>) {
    window.mode = usual.into_inner().0;
}

fn notice_closing(
    cameras: Query<&SecondCamera>,
    open: Query<&Window, Without<ClosingWindow>>,
    mut controls: ResMut<EventSwitches>,
) {
    if cameras.iter().any(|camera| !open.contains(camera.window)) {
        controls.second_window = false;
    }
}

fn follow_the_switch(
    mut commands: Commands,
    controls: Res<EventSwitches>,
    cameras: Query<(Entity, &SecondCamera)>,
    mut windows: Query<&mut Window>,
    monitors: Monitors,
    preferences: Res<Preferences>,
) {
    match (controls.second_window, cameras.single().ok()) {
        (false, None) => {}
        (false, Some((entity, camera))) => {
            commands.entity(entity).despawn();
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
            let target = RenderTarget::Window(WindowRef::Entity(window));
            commands.spawn((
                engine::camera(RenderQuality::Fast),
                target,
                EguiSchedule::new(SecondWindowPass),
                SecondCamera { window, has_had_the_keyboard: false },
            ));
        }
    }
}

/// Whether the audience sees the laptop is worked out as the second window opens, and again whenever the answer
/// changes with the monitors. In between, the host's own tick stands.
fn notice_mirroring(mut controls: ResMut<EventSwitches>, monitors: Monitors, mut known: Local<Option<bool>>) {
    let is_mirrored = controls.second_window.then(|| monitors.mirrors_the_main_one(&controls));
    if std::mem::replace(&mut *known, is_mirrored) != is_mirrored
        && let Some(is_mirrored) = is_mirrored
    {
        controls.laptop_is_public = is_mirrored;
    }
}

/// A new window takes the keyboard, which the referee needs, unless it covers the referee's window.
fn give_the_keyboard_back(
    mut focus: MessageReader<WindowFocused>,
    mut camera: Single<&mut SecondCamera>,
    mut main: Single<&mut Window, With<PrimaryWindow>>,
    controls: Res<EventSwitches>,
) {
    if focus.read().any(|focus| focus.focused && focus.window == camera.window) && !camera.has_had_the_keyboard {
        (camera.has_had_the_keyboard, main.focused) = (true, !controls.laptop_is_public);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_laptop_is_public_whenever_the_projector_mirrors_it() {
        let monitor = |x| Monitor {
            name: None,
            physical_height: 1080,
            physical_width: 1920,
            physical_position: IVec2::new(x, 0),
            refresh_rate_millihertz: None,
            scale_factor: 1.0,
            video_modes: Vec::new(),
        };
        let mut app = App::new();
        app.insert_resource(EventSwitches { second_window: true, ..default() });
        app.add_systems(Update, notice_mirroring).world_mut().spawn((monitor(0), PrimaryMonitor));
        let projector = app.world_mut().spawn_empty().id();
        let is_public = [1920, 0, 1920].map(|projector_at| {
            app.world_mut().entity_mut(projector).insert(monitor(projector_at));
            app.update();
            app.world().resource::<EventSwitches>().laptop_is_public
        });
        assert_eq!(is_public, [false, true, false]);

        app.world_mut().despawn(projector);
        app.update();
        assert!(app.world().resource::<EventSwitches>().laptop_is_public, "one monitor is left for both windows");
    }
}
