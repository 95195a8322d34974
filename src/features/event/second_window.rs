//! Putting the big screen on a monitor: in the main window, or in a second window that has its own
//! camera.

use super::big_screen::BigScreenSources;
use super::lobby::Hardware;
use super::switches::{EventSwitches, SwitchChange};
use crate::shell::canvas::Canvas;
use crate::shell::engine::{self, RenderQuality};
use crate::shell::preferences::Preferences;
use crate::shell::screen::{CurrentScreen, Screen};
use crate::text::tr;
use bevy::camera::RenderTarget;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::{
    ClosingWindow, Monitor, PrimaryMonitor, PrimaryWindow, WindowFocused, WindowMode, WindowRef,
};
use bevy_egui::EguiSchedule;

/// The schedule in which egui draws the second window.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct SecondWindowPass;

/// The camera of the second window.
#[derive(Component)]
struct SecondCamera {
    window: Entity,
    has_been_focused: bool,
}

/// The mode that the main window had before it became the big screen.
#[derive(Resource)]
struct PreviousWindowMode(WindowMode);

pub fn plugin(app: &mut App) {
    app.add_systems(SecondWindowPass, draw_second_window);
    app.add_systems(OnEnter(CurrentScreen(Screen::BigScreen)), enter_fullscreen);
    app.add_systems(
        OnExit(CurrentScreen(Screen::BigScreen)),
        restore_window_mode,
    );
    app.add_systems(
        Update,
        (
            detect_closed_window,
            update_second_window,
            detect_mirroring,
            refocus_main_window,
        )
            .chain()
            .run_if(any_with_component::<PrimaryWindow>),
    );
    app.add_systems(
        Update,
        list_monitors.run_if(in_state(CurrentScreen(Screen::Lobby))),
    );
}

#[derive(SystemParam)]
struct Monitors<'w, 's>(Query<'w, 's, (Entity, &'static Monitor, Has<PrimaryMonitor>)>);

impl Monitors<'_, '_> {
    /// Every monitor with the name that the lobby shows for it. The main monitor comes first.
    fn named(&self) -> Vec<(String, Entity)> {
        let mut monitors: Vec<_> = self.0.iter().collect();
        monitors
            .sort_by_key(|(_, monitor, is_main)| (!is_main, monitor.physical_position.to_array()));
        let name = |number: usize,
                    Monitor {
                        name,
                        physical_width,
                        physical_height,
                        ..
                    }: &Monitor| {
            format!(
                "{number}: {} {physical_width}×{physical_height}",
                name.as_deref().unwrap_or_default()
            )
        };
        (1..)
            .zip(monitors)
            .map(|(number, (entity, monitor, _))| (name(number, monitor), entity))
            .collect()
    }

    /// The big screen's monitor: the one that the organiser has chosen, or else the last.
    fn chosen(&self, switches: &EventSwitches) -> Option<(String, Entity)> {
        let mut named = self.named();
        let chosen = named
            .iter()
            .find(|(name, _)| Some(name) == switches.monitor.as_ref())
            .cloned();
        chosen.or_else(|| named.pop())
    }

    fn position(&self, entity: Entity) -> Option<IVec2> {
        let (_, monitor, _) = self.0.get(entity).ok()?;
        Some(monitor.physical_position)
    }

    /// Whether the big screen is on the main monitor, in which case the projector probably mirrors
    /// the laptop. X11 lists mirrored outputs as separate monitors at the same position.
    fn is_mirroring(&self, switches: &EventSwitches) -> bool {
        let chosen_position = self
            .chosen(switches)
            .and_then(|(_, entity)| self.position(entity));
        let main_position = self
            .named()
            .first()
            .and_then(|&(_, entity)| self.position(entity));
        chosen_position == main_position
    }

    fn selection(&self, switches: &EventSwitches) -> MonitorSelection {
        self.chosen(switches)
            .map_or(MonitorSelection::Primary, |(_, monitor)| {
                MonitorSelection::Entity(monitor)
            })
    }
}

fn draw_second_window(canvas: Canvas<SecondCamera>, sources: BigScreenSources) {
    sources.draw(canvas, SwitchChange::CloseSecondWindow);
}

fn list_monitors(mut hardware: ResMut<Hardware>, monitors: Monitors, switches: Res<EventSwitches>) {
    hardware.monitors = monitors.named().into_iter().map(|(name, _)| name).collect();
    hardware.chosen_monitor = monitors.chosen(&switches).map(|(name, _)| name);
}

fn enter_fullscreen(
    mut commands: Commands,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    switches: Res<EventSwitches>,
    monitors: Monitors,
) {
    commands.insert_resource(PreviousWindowMode(window.mode));
    window.mode = WindowMode::BorderlessFullscreen(monitors.selection(&switches));
}

fn restore_window_mode(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    previous: If<Res<PreviousWindowMode>>,
) {
    window.mode = previous.into_inner().0;
}

/// Turn the second window's switch off when the user closes that window.
fn detect_closed_window(
    cameras: Query<&SecondCamera>,
    open_windows: Query<&Window, Without<ClosingWindow>>,
    mut switches: ResMut<EventSwitches>,
) {
    if cameras
        .iter()
        .any(|camera| !open_windows.contains(camera.window))
    {
        switches.second_window = false;
    }
}

/// Open, move or close the second window to match the switches.
fn update_second_window(
    mut commands: Commands,
    switches: Res<EventSwitches>,
    cameras: Query<(Entity, &SecondCamera)>,
    mut windows: Query<&mut Window>,
    monitors: Monitors,
    preferences: Res<Preferences>,
) {
    match (switches.second_window, cameras.single().ok()) {
        (false, None) => {}
        (false, Some((entity, camera))) => {
            commands.entity(entity).despawn();
            commands.entity(camera.window).try_despawn();
        }
        (true, Some((_, camera))) => {
            let mode = WindowMode::BorderlessFullscreen(monitors.selection(&switches));
            if let Ok(mut window) = windows.get_mut(camera.window)
                && window.mode != mode
            {
                window.mode = mode;
            }
        }
        (true, None) => {
            let monitor = monitors.selection(&switches);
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
                SecondCamera {
                    window,
                    has_been_focused: false,
                },
            ));
        }
    }
}

/// Work out whether the audience sees the laptop when the second window opens, and again whenever
/// the monitors change the answer. In between, the organiser can override it in the lobby.
fn detect_mirroring(
    mut switches: ResMut<EventSwitches>,
    monitors: Monitors,
    mut was_mirroring: Local<Option<bool>>,
) {
    if !switches.second_window {
        *was_mirroring = None;
        return;
    }
    let is_mirroring = monitors.is_mirroring(&switches);
    if *was_mirroring != Some(is_mirroring) {
        *was_mirroring = Some(is_mirroring);
        switches.laptop_is_public = is_mirroring;
    }
}

/// A new window takes the keyboard focus, which the referee needs. Give the focus back to the main
/// window, unless the second window covers it.
fn refocus_main_window(
    mut focus_changes: MessageReader<WindowFocused>,
    mut camera: Single<&mut SecondCamera>,
    mut main_window: Single<&mut Window, With<PrimaryWindow>>,
    switches: Res<EventSwitches>,
) {
    let got_focus = focus_changes
        .read()
        .any(|change| change.focused && change.window == camera.window);
    if got_focus && !camera.has_been_focused {
        camera.has_been_focused = true;
        main_window.focused = !switches.laptop_is_public;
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
        app.insert_resource(EventSwitches {
            second_window: true,
            ..default()
        });
        app.add_systems(Update, detect_mirroring)
            .world_mut()
            .spawn((monitor(0), PrimaryMonitor));
        let projector = app.world_mut().spawn_empty().id();
        let is_public = [1920, 0, 1920].map(|projector_at| {
            app.world_mut()
                .entity_mut(projector)
                .insert(monitor(projector_at));
            app.update();
            app.world().resource::<EventSwitches>().laptop_is_public
        });
        assert_eq!(is_public, [false, true, false]);

        app.world_mut().despawn(projector);
        app.update();
        assert!(
            app.world().resource::<EventSwitches>().laptop_is_public,
            "one monitor is left for both windows"
        );
    }
}
