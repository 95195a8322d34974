//! The bridge between Bevy's systems and the egui drawing in [`crate::ui`].

use super::preferences::Preferences;
use super::stage::Shots;
use crate::store::Theme;
use crate::text::tr;
use crate::ui::theme::{self, Palette};
use crate::ui::{Cx, Intent, Venue};
use bevy::camera::RenderTarget;
use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiContext, PrimaryEguiContext};

/// An intent, on its way from a screen to the system that carries it out.
#[derive(Message)]
pub struct Wish(pub Intent);

/// What the screens know of the event.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Surroundings(pub Venue);

pub fn plugin(app: &mut App) {
    app.add_message::<Wish>().init_resource::<Surroundings>().add_systems(Update, (apply_theme, scale_to_window));
}

/// Draws for the camera that has the component `Which`.
#[derive(SystemParam)]
pub struct Canvas<'w, 's, Which: Component = PrimaryEguiContext> {
    camera: Single<'w, 's, CameraParts, With<Which>>,
    window: Query<'w, 's, &'static mut Window, With<PrimaryWindow>>,
    preferences: ResMut<'w, Preferences>,
    surroundings: Res<'w, Surroundings>,
    wishes: MessageWriter<'w, Wish>,
}

#[derive(QueryData)]
#[query_data(mutable)]
struct CameraParts {
    context: &'static mut EguiContext,
    msaa: &'static Msaa,
    shots: &'static mut Shots,
    is_primary: Has<PrimaryEguiContext>,
}

impl<Which: Component> Canvas<'_, '_, Which> {
    /// Draws a screen that fills the window, and puts its figures on stage.
    pub fn screen(&mut self, draw: impl FnOnce(&mut egui::Ui, &mut Cx)) {
        let (shots, title, is_moving) = self.layer("screen", |ui, cx| {
            draw(ui, cx);
            crate::ui::simplify_boxes(ui);
            (std::mem::take(&mut cx.shots), std::mem::take(&mut cx.title), cx.is_moving)
        });
        // Where multisampling can be afforded, so can finer meshes.
        let fineness = if *self.camera.msaa == Msaa::Off { 1.0 } else { 2.5 };
        let context = self.camera.context.get_mut().clone();
        *self.camera.shots = Shots {
            shots,
            screen: context.viewport_rect().size(),
            detail_per_point: fineness * context.pixels_per_point(),
            is_moving,
        };

        let name = tr!(self.preferences.lang(), "game-name");
        let title = if title.is_empty() { name } else { format!("{title} – {name}") };
        if let Some(mut window) = self.window.iter_mut().find(|window| self.camera.is_primary && window.title != title)
        {
            window.title = title;
        }
    }

    pub fn layer<R>(&mut self, name: &str, draw: impl FnOnce(&mut egui::Ui, &mut Cx) -> R) -> R {
        let context = self.camera.context.get_mut();
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
        let mut ui = egui::Ui::new(context.clone(), egui::Id::new(name), builder);
        let (result, intents) = self.preferences.lend(|lang, settings| {
            let mut cx = Cx { venue: self.surroundings.0.clone(), ..Cx::new(lang, settings) };
            (draw(&mut ui, &mut cx), cx.intents)
        });
        self.wishes.write_batch(intents.into_iter().map(Wish));
        result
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

fn apply_theme(
    mut contexts: Query<&mut EguiContext>,
    preferences: Res<Preferences>,
    mut clear: ResMut<ClearColor>,
    mut applied: Local<Option<Theme>>,
) {
    let wanted = preferences.settings.look.theme;
    let is_new = applied.replace(wanted) != Some(wanted);
    for mut context in contexts.iter_mut().filter(|context| is_new || context.is_added()) {
        context.get_mut().all_styles_mut(|style| *style = theme::style(wanted));
        clear.0 = colour(Palette::of(wanted).background);
    }
}

/// Screens are laid out for 1280×720 points, or more in one direction.
fn scale_to_window(
    mut cameras: Query<(&mut EguiContext, &RenderTarget)>,
    windows: Query<&Window>,
    primary: Single<Entity, With<PrimaryWindow>>,
) {
    for (mut context, target) in &mut cameras {
        if let Some(window) = window_of(target, Some(*primary)).and_then(|window| windows.get(window).ok()) {
            let zoom = (window.width() / theme::SCREEN.x).min(window.height() / theme::SCREEN.y);
            context.get_mut().set_zoom_factor(zoom.max(0.3));
        }
    }
}
