//! The bridge between Bevy's systems and a screen's egui drawing.

use super::next_frame::NextFrame;
use super::notice_view;
use super::preferences::Preference;
use super::recording_indicator::RecordingIndicator;
use super::screen::DrawScreen;
use crate::performance;
use crate::performance::{Performances, VisiblePerformances};
use crate::widgets::context::Outbox;
use bevy_egui::EguiPrimaryContextPass;

use super::notices::Notices;
use super::preferences::Preferences;

use crate::scene::Scene;
use crate::store::Theme;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::tap_areas::TapAreas;
use crate::widgets::theme::Palette;
use crate::widgets::window::{Device, WindowLayout};
use bevy::camera::RenderTarget;
use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiContext, EguiPostUpdateSet, PrimaryEguiContext};
use std::any::TypeId;

#[derive(Resource, Default, Deref, DerefMut)]
pub struct ThisDevice(pub Device);

/// What a camera's screen has last said about itself.
#[derive(Component, Default)]
#[allow(dead_code, reason = "only the browser needs all of it")]
pub struct ScreenOutput {
    pub title: String,
    pub announcement: String,
    pub scene: Option<Scene>,
    pub lessons: Vec<String>,
    pub surface: TapAreas,
    pub for_big_screen: bool,
    pub is_moving: bool,
    styled_for: Option<(WindowLayout, Theme)>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_good_news.after(DrawScreen));
    app.add_systems(Update, fit_to_window).add_systems(PostUpdate, name_the_window.after(EguiPostUpdateSet::EndPass));
}

/// Draws for the camera that has the component `Which`.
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
    shown: &'static mut ScreenOutput,
}

impl ScreenCameraItem<'_, '_> {
    fn root(&mut self, name: &str) -> egui::Ui {
        let context = self.context.get_mut();
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
        egui::Ui::new(context.clone(), egui::Id::new(name), builder)
    }

    /// Draws a screen that fills the picture, and hands its commands to the performances. Returns its messages.
    pub fn screen(&mut self, commands: &mut Commands, mut cx: Cx, draw: impl FnOnce(&mut egui::Ui, &mut Cx)) -> Outbox {
        let mut ui = self.root("screen");
        draw(&mut ui, &mut cx);
        if !cx.performance_commands.is_empty() {
            let sent = cx.performance_commands;
            commands.queue(|world: &mut World| performance::submit(world, sent));
            ui.ctx().request_discard("a performance has changed");
        }
        self.visible.0 = cx.visible_performances;
        *self.shown = ScreenOutput {
            title: cx.title,
            announcement: cx.announcement,
            scene: cx.scene,
            lessons: cx.lessons,
            for_big_screen: cx.for_big_screen,
            is_moving: cx.is_moving,
            surface: TapAreas::take(ui.ctx()),
            styled_for: self.shown.styled_for,
        };
        cx.outbox
    }
}

impl<Which: Component> Canvas<'_, '_, Which> {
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
        let notices = if is_main_window { &self.notices.shown[..] } else { &[] };
        let recording = *self.recording;
        let outbox = self.camera.screen(&mut self.commands, cx, |ui, cx| {
            let room = notice_view::bad_news(ui, cx, notices);
            let bad_news = std::mem::take(&mut cx.announcement);
            let mut page = ui.new_child(egui::UiBuilder::new().id(egui::Id::new("page")).max_rect(room));
            draw(&mut page, cx);
            recording.draw(&page, cx);
            cx.announcement = format!("{bad_news} {}", cx.announcement).trim().to_owned();
            if cx.look != settings.look {
                cx.send(Preference::Look(cx.look));
            }
        });
        self.deliver(outbox);
    }

    fn deliver(&mut self, outbox: Outbox) {
        if !outbox.is_empty() {
            self.commands.queue(|world: &mut World| {
                world.resource_mut::<NextFrame>().has_news = true;
                outbox.deliver(world);
            });
        }
    }
}

/// Good news lies in front of the screen.
fn draw_good_news(mut canvas: Canvas) {
    let mut cx = Cx::new(canvas.preferences.lang(), &canvas.preferences.settings);
    let ui = canvas.camera.root("overlay");
    notice_view::good_news(&ui, &mut cx, &canvas.notices.shown, canvas.notices.task.as_ref());
    let outbox = cx.outbox;
    canvas.deliver(outbox);
}

/// The window that a camera draws into, unless it draws a picture.
pub fn window_of(target: &RenderTarget, primary: Option<Entity>) -> Option<Entity> {
    let RenderTarget::Window(window) = target else { return None };
    Some(window.normalize(primary)?.entity())
}

pub fn colour(colour: egui::Color32) -> Color {
    Color::srgb_u8(colour.r(), colour.g(), colour.b())
}

pub fn background(theme: Theme) -> ClearColorConfig {
    ClearColorConfig::Custom(colour(Palette::of(theme).background))
}

fn fit_to_window(
    mut cameras: Query<(&mut EguiContext, &mut ScreenOutput, &mut Camera, &RenderTarget)>,
    windows: Query<&Window>,
    primary: Single<Entity, With<PrimaryWindow>>,
    (preferences, device): (Res<Preferences>, Res<ThisDevice>),
) {
    let theme = preferences.settings.look.theme;
    for (mut context, mut shown, mut camera, target) in &mut cameras {
        let Some(window) = window_of(target, Some(*primary)).and_then(|window| windows.get(window).ok()) else {
            continue;
        };
        let (form, zoom) =
            WindowLayout::fit(egui::vec2(window.width(), window.height()), device.by_touch, shown.for_big_screen);
        context.get_mut().set_zoom_factor(zoom);
        if shown.styled_for.replace((form, theme)) != Some((form, theme)) {
            form.install(context.get_mut(), theme);
            camera.clear_color = background(theme);
        }
    }
}

fn name_the_window(
    shown: Single<&ScreenOutput, With<PrimaryEguiContext>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    preferences: Res<Preferences>,
) {
    let name = tr!(preferences.lang(), "game-name");
    let title = if shown.title.is_empty() { name } else { format!("{} – {name}", shown.title) };
    if window.title != title {
        window.title = title;
    }
}
