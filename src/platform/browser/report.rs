//! Telling the page where the user is, and where a tap needs the browser's help.

use super::address;
use super::page::{self, HistoryEntry, PageReport};
use crate::lesson;
use crate::performance::{Audio, Playing};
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

/// No report is sent before this frame. By then a reloaded game and the URL have been opened, and
/// the layout has settled.
const FIRST_REPORTED_FRAME: u32 = 3;

fn history_entry(
    output: &ScreenOutput,
    history: &ScreenHistory,
    resume: &CurrentResumePoint,
) -> HistoryEntry {
    let fragment = match resume.link() {
        Some(link) => link.to_owned(),
        None if output.lessons.is_empty() => address::of_screen(history.current()).to_owned(),
        None => lesson::link::fragment(&output.lessons),
    };
    HistoryEntry {
        fragment,
        depth: history.0.len() + output.tap_areas.open_dialogs,
        resume: Some(resume.point.clone()),
    }
}

/// Sends the page a report whenever it differs from the last one.
pub fn send_report(
    camera: Single<(&ScreenOutput, &mut EguiContext), With<PrimaryEguiContext>>,
    window: Single<&Window, With<PrimaryWindow>>,
    (history, resume): (Res<ScreenHistory>, Res<CurrentResumePoint>),
    performances: Query<&Playing>,
    preferences: Res<Preferences>,
    (frames, shaders): (Res<FrameCount>, Res<ShaderCompilation>),
    mut last: Local<Option<PageReport>>,
) {
    // The first report takes the loading picture away.
    if last.is_none() && (frames.0 < FIRST_REPORTED_FRAME || shaders.is_under_way()) {
        return;
    }
    let (output, mut context) = camera.into_inner();
    let zoom = context.get_mut().zoom_factor();
    let lang = preferences.lang();
    let screen = history.current();
    let css_edges = |rect: egui::Rect| {
        [rect.left(), rect.top(), rect.right(), rect.bottom()].map(|edge| edge * zoom)
    };
    let background = Palette::of(preferences.settings.look.theme)
        .background
        .to_hex();
    let report = PageReport {
        place: history_entry(output, &history, &resume),
        spots: output
            .tap_areas
            .areas
            .iter()
            .map(|(rect, area)| (css_edges(*rect), area.clone()))
            .collect(),
        title: window.title.clone(),
        lang: lang.tag(),
        background: background[.."#rrggbb".len()].to_owned(),
        is_big_screen: screen == Screen::BigScreen,
        keeps_awake: matches!(
            screen,
            Screen::Table | Screen::BigScreen | Screen::Camera | Screen::Lesson
        ),
        has_metronome: performances
            .iter()
            .any(|playing| playing.audio == Some(Audio::Metronome)),
        announcement: output.announcement.clone(),
        words: [
            ("share", tr!(lang, "share")),
            ("save", tr!(lang, "save")),
            ("close", tr!(lang, "close")),
            ("readClip", tr!(lang, "review-tap-to-read")),
        ],
    };
    if last.as_ref() != Some(&report) {
        page::report(&serde_json::to_string(&report).unwrap_or_default());
        *last = Some(report);
    }
}
