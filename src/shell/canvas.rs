//! The bridge between Bevy's systems and the egui drawing in [`crate::ui`].

use super::notice_view;
use crate::shell::intents::Intent;
use crate::shell::messages::ask;

use super::notices::Notices;
use super::preferences::Preferences;
use crate::features::game::event_status::Venue;
use crate::performance::{Bookings, Performance, Running};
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

/// What the screens know of the event.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct CurrentVenue(pub Venue);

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
    app.add_systems(Update, fit_to_window).add_systems(PostUpdate, name_the_window.after(EguiPostUpdateSet::EndPass));
}

/// Draws for the camera that has the component `Which`.
#[derive(SystemParam)]
pub struct Canvas<'w, 's, Which: Component = PrimaryEguiContext> {
    camera: Single<'w, 's, ScreenCamera, With<Which>>,
    preferences: Res<'w, Preferences>,
    venue: Res<'w, CurrentVenue>,
    device: Res<'w, ThisDevice>,
    notices: Res<'w, Notices>,
    performances: Query<'w, 's, (&'static Performance, &'static Running)>,
    commands: Commands<'w, 's>,
}

/// The parts of a camera that a screen is drawn with.
#[derive(QueryData)]
#[query_data(mutable)]
pub struct ScreenCamera {
    pub context: &'static mut EguiContext,
    bookings: &'static mut Bookings,
    shown: &'static mut ScreenOutput,
}

impl ScreenCameraItem<'_, '_> {
    fn root(&mut self, name: &str) -> egui::Ui {
        let context = self.context.get_mut();
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
        egui::Ui::new(context.clone(), egui::Id::new(name), builder)
    }

    /// Draws a screen that fills the picture, and books its performances.
    pub fn screen(&mut self, mut cx: Cx, draw: impl FnOnce(&mut egui::Ui, &mut Cx)) -> Vec<Intent> {
        let mut ui = self.root("screen");
        draw(&mut ui, &mut cx);

        self.bookings.0 = cx.bookings;
        let (surface, styled_for) = (TapAreas::take(ui.ctx()), self.shown.styled_for);
        *self.shown = ScreenOutput {
            title: cx.title,
            announcement: cx.announcement,
            scene: cx.scene,
            lessons: cx.lessons,
            for_big_screen: cx.for_big_screen,
            is_moving: cx.is_moving,
            surface,
            styled_for,
        };
        cx.intents
    }
}

impl<Which: Component> Canvas<'_, '_, Which> {
    pub fn screen(&mut self, draw: impl FnOnce(&mut egui::Ui, &mut Cx)) {
        let cx = Cx::new(self.preferences.lang(), &self.preferences.settings);
        let clocks = self.performances.iter().map(|(performance, clock)| (performance.id, clock.0)).collect();
        // A second window is the audience's, and the laptop's notices are not for them.
        let is_main_window = TypeId::of::<Which>() == TypeId::of::<PrimaryEguiContext>();
        let notices = if is_main_window { &self.notices.0[..] } else { &[] };
        let draw = |ui: &mut egui::Ui, cx: &mut Cx| {
            let room = notice_view::bad_news(ui, cx, notices);
            let bad_news = std::mem::take(&mut cx.announcement);
            draw(&mut ui.new_child(egui::UiBuilder::new().id(egui::Id::new("page")).max_rect(room)), cx);
            cx.announcement = format!("{bad_news} {}", cx.announcement).trim().to_owned();
        };
        let intents = self.camera.screen(
            Cx { venue: self.venue.clone(), device: self.device.clone(), seed: rand::random(), clocks, ..cx },
            draw,
        );
        self.pass_on(intents);
    }

    /// Draws in front of the screen.
    pub fn overlay(&mut self, draw: impl FnOnce(&mut egui::Ui, &mut Cx)) {
        let mut cx = Cx::new(self.preferences.lang(), &self.preferences.settings);
        draw(&mut self.camera.root("overlay"), &mut cx);
        let intents = cx.intents;
        self.pass_on(intents);
    }

    fn pass_on(&mut self, intents: Vec<Intent>) {
        for intent in intents {
            self.commands.queue(|world: &mut World| ask(world, intent));
        }
    }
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
