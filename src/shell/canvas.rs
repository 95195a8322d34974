//! The bridge between Bevy's systems and a screen's egui drawing.

use super::next_frame::NextFrame;
use super::notice_view;
use super::notices::Notices;
use super::preferences::{PreferenceChange, Preferences};
use super::recording_indicator::RecordingIndicator;
use super::screen::DrawScreen;
use crate::performance::{self, Performances, VisiblePerformances};
use crate::scene::Scene;
use crate::store::Theme;
use crate::text::tr;
use crate::widgets::context::{Cx, Outbox};
use crate::widgets::tap_areas::TapAreas;
use crate::widgets::theme::Palette;
use crate::widgets::window::{Device, WindowLayout};
use bevy::camera::RenderTarget;
use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiContext, EguiPostUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext};
use std::any::TypeId;

/// The device that the program runs on. The platform fills it in.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct ThisDevice(pub Device);

/// What a camera's screen has reported in its last pass. Most fields are copied from [`Cx`], which
/// describes them.
#[derive(Component, Default)]
#[allow(dead_code, reason = "only the browser needs all of it")]
pub struct ScreenOutput {
    pub title: String,
    pub announcement: String,
    pub scene: Option<Scene>,
    pub lessons: Vec<String>,
    pub tap_areas: TapAreas,
    pub for_big_screen: bool,
    pub is_moving: bool,
    /// The layout and the theme that the camera's egui style was made for.
    styled_for: Option<(WindowLayout, Theme)>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_toasts.after(DrawScreen));
    app.add_systems(Update, fit_to_window).add_systems(
        PostUpdate,
        update_window_title.after(EguiPostUpdateSet::EndPass),
    );
}

/// The system parameter that a screen is drawn through. It draws on the camera that has the
/// component `Which`, by default that of the main window.
#[derive(SystemParam)]
pub struct Canvas<'w, 's, Which: Component = PrimaryEguiContext> {
    camera: Single<'w, 's, ScreenCamera, With<Which>>,
    preferences: Res<'w, Preferences>,
    recording: Res<'w, RecordingIndicator>,
    device: Res<'w, ThisDevice>,
    notices: Res<'w, Notices>,
    performances: Performances<'w, 's>,
    commands: Commands<'w, 's>,
}

/// The parts of a camera that a screen is drawn with.
#[derive(QueryData)]
#[query_data(mutable)]
pub struct ScreenCamera {
    pub context: &'static mut EguiContext,
    visible: &'static mut VisiblePerformances,
    output: &'static mut ScreenOutput,
}

impl ScreenCameraItem<'_, '_> {
    /// Returns a `Ui` that covers the whole viewport.
    fn root_ui(&mut self, name: &str) -> egui::Ui {
        let context = self.context.get_mut();
        let builder = egui::UiBuilder::new()
            .layer_id(egui::LayerId::background())
            .max_rect(context.viewport_rect());
        egui::Ui::new(context.clone(), egui::Id::new(name), builder)
    }

    /// Draws a screen that fills the viewport, and hands its commands to the performances. Returns
    /// the messages that the screen has sent.
    pub fn screen(
        &mut self,
        commands: &mut Commands,
        mut cx: Cx,
        draw: impl FnOnce(&mut egui::Ui, &mut Cx),
    ) -> Outbox {
        let mut ui = self.root_ui("screen");
        draw(&mut ui, &mut cx);
        if !cx.performance_commands.is_empty() {
            let sent = cx.performance_commands;
            commands.queue(|world: &mut World| performance::submit(world, sent));
            ui.ctx().request_discard("a performance has changed");
        }
        self.visible.0 = cx.visible_performances;
        *self.output = ScreenOutput {
            title: cx.title,
            announcement: cx.announcement,
            scene: cx.scene,
            lessons: cx.lessons,
            for_big_screen: cx.for_big_screen,
            is_moving: cx.is_moving,
            tap_areas: TapAreas::take(ui.ctx()),
            styled_for: self.output.styled_for,
        };
        cx.outbox
    }
}

impl<Which: Component> Canvas<'_, '_, Which> {
    /// Draws a screen along with errors, warnings and the recording indicator, and delivers the
    /// messages that it sends.
    pub fn screen(&mut self, draw: impl FnOnce(&mut egui::Ui, &mut Cx)) {
        let settings = &self.preferences.settings;
        let cx = Cx {
            device: self.device.clone(),
            seed: rand::random(),
            performances: self.performances.views(),
            ..Cx::new(self.preferences.lang(), settings)
        };
        // A second window is the audience's, and the laptop's notices are not for them.
        let is_main_window = TypeId::of::<Which>() == TypeId::of::<PrimaryEguiContext>();
        let notices = if is_main_window {
            &self.notices.shown[..]
        } else {
            &[]
        };
        let recording = *self.recording;
        let outbox = self.camera.screen(&mut self.commands, cx, |ui, cx| {
            let room = notice_view::draw_problem_strip(ui, cx, notices);
            let problem = std::mem::take(&mut cx.announcement);
            let mut page = ui.new_child(
                egui::UiBuilder::new()
                    .id(egui::Id::new("page"))
                    .max_rect(room),
            );
            draw(&mut page, cx);
            recording.draw(&page, cx);
            cx.announcement = format!("{problem} {}", cx.announcement).trim().to_owned();
            if cx.look != settings.look {
                cx.send(PreferenceChange::Look(cx.look));
            }
        });
        self.deliver(outbox);
    }

    fn deliver(&mut self, outbox: Outbox) {
        if !outbox.is_empty() {
            self.commands.queue(|world: &mut World| {
                world.resource_mut::<NextFrame>().has_activity = true;
                outbox.deliver(world);
            });
        }
    }
}

/// Draws the success notice and the running task in front of the screen.
fn draw_toasts(mut canvas: Canvas) {
    let mut cx = Cx::new(canvas.preferences.lang(), &canvas.preferences.settings);
    let ui = canvas.camera.root_ui("overlay");
    notice_view::draw_toasts(
        &ui,
        &mut cx,
        &canvas.notices.shown,
        canvas.notices.task.as_ref(),
    );
    let outbox = cx.outbox;
    canvas.deliver(outbox);
}

/// Returns the window that a camera draws into, or `None` if it draws into a texture.
pub fn window_of(target: &RenderTarget, primary: Option<Entity>) -> Option<Entity> {
    let RenderTarget::Window(window) = target else {
        return None;
    };
    Some(window.normalize(primary)?.entity())
}

/// Converts an egui colour to an opaque Bevy colour.
pub fn colour(colour: egui::Color32) -> Color {
    Color::srgb_u8(colour.r(), colour.g(), colour.b())
}

pub fn background(theme: Theme) -> ClearColorConfig {
    ClearColorConfig::Custom(colour(Palette::of(theme).background))
}

/// Gives each camera the layout and the zoom that suit its window, and the style of the theme.
fn fit_to_window(
    mut cameras: Query<(
        &mut EguiContext,
        &mut ScreenOutput,
        &mut Camera,
        &RenderTarget,
    )>,
    windows: Query<&Window>,
    primary: Single<Entity, With<PrimaryWindow>>,
    preferences: Res<Preferences>,
    device: Res<ThisDevice>,
) {
    let theme = preferences.settings.look.theme;
    for (mut context, mut output, mut camera, target) in &mut cameras {
        let Some(window) =
            window_of(target, Some(*primary)).and_then(|window| windows.get(window).ok())
        else {
            continue;
        };
        let size = egui::vec2(window.width(), window.height());
        let (layout, zoom) = WindowLayout::fit(size, device.by_touch, output.for_big_screen);
        context.get_mut().set_zoom_factor(zoom);
        if output.styled_for != Some((layout, theme)) {
            output.styled_for = Some((layout, theme));
            layout.install(context.get_mut(), theme);
            camera.clear_color = background(theme);
        }
    }
}

fn update_window_title(
    output: Single<&ScreenOutput, With<PrimaryEguiContext>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    preferences: Res<Preferences>,
) {
    let name = tr!(preferences.lang(), "game-name");
    let title = if output.title.is_empty() {
        name
    } else {
        format!("{} – {name}", output.title)
    };
    if window.title != title {
        window.title = title;
    }
}
