//! Telling the page where the user is, and where a tap needs the browser's help.

use super::address;
use super::page::{self, HistoryEntry, Report};
use crate::performance::Audio;
use crate::performance::Performance;
use crate::shell::canvas::ScreenOutput;
use crate::shell::engine::ShaderCompilation;
use crate::shell::navigation::ScreenHistory;
use crate::shell::preferences::Preferences;
use crate::shell::resume::CurrentResumePoint;
use crate::shell::screen::Screen;
use crate::text::tr;
use crate::widgets::theme::Palette;
use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiContext, PrimaryEguiContext};

/// By then a reloaded game and the address have been opened, and the layout has settled.
const FIRST_FRAME: u32 = 3;

fn place(shown: &ScreenOutput, trail: &ScreenHistory, current: &CurrentResumePoint) -> HistoryEntry {
    let fragment = match current.link() {
        Some(link) => link.to_owned(),
        None if shown.lessons.is_empty() => address::of_screen(trail.current()).to_owned(),
        None => crate::lesson::link::fragment(&shown.lessons),
    };
    HistoryEntry { fragment, depth: trail.0.len() + shown.surface.sheets, resume: Some(current.point.clone()) }
}

pub fn report(
    mut camera: Single<(&ScreenOutput, &mut EguiContext), With<PrimaryEguiContext>>,
    window: Single<&Window, With<PrimaryWindow>>,
    (trail, current): (Res<ScreenHistory>, Res<CurrentResumePoint>),
    performances: Query<&Playing>,
    preferences: Res<Preferences>,
    (frames, compiling): (Res<FrameCount>, Res<ShaderCompilation>),
    mut last: Local<Option<Report>>,
) {
    // The first report takes the loading picture away.
    if last.is_none() && (frames.0 < FIRST_FRAME || compiling.is_under_way()) {
        return;
    }
    let (zoom, shown, lang, screen) = (camera.1.get_mut().zoom_factor(), camera.0, preferences.lang(), trail.current());
    let corners = |rect: egui::Rect| [rect.left(), rect.top(), rect.right(), rect.bottom()].map(|side| side * zoom);
    let report = Report {
        place: place(shown, &trail, &current),
        spots: shown.surface.spots.iter().map(|(rect, spot)| (corners(*rect), spot.clone())).collect(),
        title: window.title.clone(),
        lang: lang.tag(),
        background: Palette::of(preferences.settings.look.theme).background.to_hex()[..7].to_owned(),
        is_big_screen: screen == Screen::BigScreen,
        keeps_awake: matches!(screen, Screen::Table | Screen::BigScreen | Screen::Camera | Screen::Lesson),
        has_metronome: performances.iter().any(|playing| playing.audio == Some(Audio::Metronome)),
        announcement: shown.announcement.clone(),
        words: [
            ("share", tr!(lang, "share")),
            ("save", tr!(lang, "save")),
            ("close", tr!(lang, "close")),
            ("readClip", tr!(lang, "review-tap-to-read")),
        ],
    };
    if last.as_ref() != Some(&report) {
        page::report(&serde_json::to_string(last.insert(report)).unwrap_or_default());
    }
}
