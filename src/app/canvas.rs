//! The bridge between Bevy's systems and the egui drawing in [`crate::ui`].

use super::preferences::Preferences;
use super::stage::Shots;
use crate::store::Theme;
use crate::text::tr;
use crate::ui::theme::{self, Palette};
use crate::ui::{Cx, Intent};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiContext, PrimaryEguiContext};

/// An intent, on its way from a screen to the system that carries it out.
#[derive(Message)]
pub struct Wish(pub Intent);

pub fn plugin(app: &mut App) {
    app.add_message::<Wish>().add_systems(Update, (apply_theme, scale_to_window));
}

#[derive(SystemParam)]
pub struct Canvas<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext, With<PrimaryEguiContext>>,
    msaa: Single<'w, 's, &'static Msaa>,
    window: Query<'w, 's, &'static mut Window, With<PrimaryWindow>>,
    preferences: ResMut<'w, Preferences>,
    shots: ResMut<'w, Shots>,
    wishes: MessageWriter<'w, Wish>,
}

impl Canvas<'_, '_> {
    /// Draws a screen that fills the window, and puts its figures on stage.
    pub fn screen(&mut self, draw: impl FnOnce(&mut egui::Ui, &mut Cx)) {
        let (shots, title) = self.layer("screen", |ui, cx| {
            draw(ui, cx);
            crate::ui::split_wide_boxes(ui);
            (std::mem::take(&mut cx.shots), std::mem::take(&mut cx.title))
        });
        // Where multisampling can be afforded, so can finer meshes.
        let (context, fineness) = (self.context.get_mut(), if **self.msaa == Msaa::Off { 1.0 } else { 2.5 });
        *self.shots = Shots {
            shots,
            screen: context.viewport_rect().size(),
            detail_per_point: fineness * context.pixels_per_point(),
        };

        let name = tr!(self.preferences.lang(), "game-name");
        let title = if title.is_empty() { name } else { format!("{title} – {name}") };
        if let Some(mut window) = self.window.iter_mut().find(|window| window.title != title) {
            window.title = title;
        }
    }

    pub fn layer<R>(&mut self, name: &str, draw: impl FnOnce(&mut egui::Ui, &mut Cx) -> R) -> R {
        let context = self.context.get_mut();
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
        let mut ui = egui::Ui::new(context.clone(), egui::Id::new(name), builder);
        let (result, intents) = self.preferences.lend(|lang, settings| {
            let mut cx = Cx::new(lang, settings);
            (draw(&mut ui, &mut cx), cx.intents)
        });
        self.wishes.write_batch(intents.into_iter().map(Wish));
        result
    }
}

pub fn colour(colour: egui::Color32) -> Color {
    Color::srgb_u8(colour.r(), colour.g(), colour.b())
}

fn apply_theme(
    mut context: Single<&mut EguiContext>,
    preferences: Res<Preferences>,
    mut clear: ResMut<ClearColor>,
    mut applied: Local<Option<Theme>>,
) {
    let wanted = preferences.settings.look.theme;
    if applied.replace(wanted) != Some(wanted) {
        context.get_mut().all_styles_mut(|style| *style = theme::style(wanted));
        clear.0 = colour(Palette::of(wanted).background);
    }
}

/// Screens are laid out for 1280×720 points, or more in one direction.
fn scale_to_window(mut context: Single<&mut EguiContext>, window: Single<&Window, With<PrimaryWindow>>) {
    let zoom = (window.width() / theme::SCREEN.x).min(window.height() / theme::SCREEN.y);
    context.get_mut().set_zoom_factor(zoom.max(0.3));
}
