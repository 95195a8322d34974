//! Telling the page where the user is, and where a tap needs the browser's help.

use super::address;
use super::page::{self, Place, Report};
use crate::app::canvas::Shown;
use crate::app::engine::Compiling;
use crate::app::preferences::Preferences;
use crate::app::screens::Trail;
use crate::app::table::{Match, Published};
use crate::scene::Scene;
use crate::text::tr;
use crate::ui::screens::Screen;
use crate::ui::theme::Palette;
use bevy::diagnostic::FrameCount;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiContext, PrimaryEguiContext};

/// By then a reloaded game and the address have been opened, and the layout has settled.
const FIRST_FRAME: u32 = 3;

#[derive(SystemParam)]
pub struct Whereabouts<'w, 's> {
    trail: Res<'w, Trail>,
    game: Option<Res<'w, Published>>,
    played: Option<Res<'w, Match>>,
    /// Making a link reads the pattern again, so the last is kept.
    linked: Local<'s, Option<(Scene, String)>>,
}

impl Whereabouts<'_, '_> {
    fn screen(&self) -> Screen {
        self.trail.current()
    }

    fn place(&mut self, shown: &Shown) -> Place {
        let scene = shown.scene.clone().map(|scene| Scene { beat: None, viewpoint: default(), ..scene });
        if self.linked.as_ref().map(|(known, _)| known) != scene.as_ref() {
            *self.linked = scene.map(|scene| (scene.clone(), scene.fragment()));
        }
        let is_playing =
            self.trail.0.iter().any(|screen| matches!(screen, Screen::Table | Screen::Lobby | Screen::Hall));
        let fragment = match &*self.linked {
            Some((_, link)) => link.clone(),
            None if shown.lessons.is_empty() => address::of_screen(self.screen()).to_owned(),
            None => crate::lesson::link::fragment(&shown.lessons),
        };
        Place {
            fragment,
            depth: self.trail.0.len() + shown.surface.sheets,
            game: self.game.as_ref().filter(|_| is_playing).map(|game| game.id.name()),
            unsaved: self.played.as_ref().and_then(|played| played.unsaved()),
        }
    }
}

pub fn report(
    mut camera: Single<(&Shown, &mut EguiContext), With<PrimaryEguiContext>>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut whereabouts: Whereabouts,
    preferences: Res<Preferences>,
    (frames, compiling): (Res<FrameCount>, Res<Compiling>),
    mut last: Local<Option<Report>>,
) {
    // The first report takes the loading picture away.
    if last.is_none() && (frames.0 < FIRST_FRAME || compiling.is_under_way()) {
        return;
    }
    let (zoom, shown, lang, screen) =
        (camera.1.get_mut().zoom_factor(), camera.0, preferences.lang(), whereabouts.screen());
    let corners = |rect: egui::Rect| [rect.left(), rect.top(), rect.right(), rect.bottom()].map(|side| side * zoom);
    let report = Report {
        place: whereabouts.place(shown),
        spots: shown.surface.spots.iter().map(|(rect, spot)| (corners(*rect), spot.clone())).collect(),
        title: window.title.clone(),
        lang: lang.tag(),
        background: Palette::of(preferences.settings.look.theme).background.to_hex()[..7].to_owned(),
        is_big_screen: screen == Screen::Hall,
        keeps_awake: matches!(screen, Screen::Table | Screen::Hall | Screen::Camera | Screen::Lesson),
        words: [("share", tr!(lang, "share")), ("save", tr!(lang, "save")), ("close", tr!(lang, "close"))],
    };
    if last.as_ref() != Some(&report) {
        page::report(&serde_json::to_string(last.insert(report)).unwrap_or_default());
    }
}
