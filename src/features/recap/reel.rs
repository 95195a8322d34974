//! Makes the video of the night's best lays, from the clips of those who have agreed.

use super::{Night, RecapRequest};
use crate::evening::Evening;
use crate::features::export::camera::Export;
use crate::features::export::drawing::Drawable;
use crate::features::export::encoder::{VIDEO_FPS, VideoEncoderFactory, VideoJob};
use crate::features::video::VideoSystems;
use crate::features::video::backend::VideoAccess;
use crate::features::video::excerpt::Excerpt;
use crate::features::video::recordings::Recordings;
use crate::features::video::saving::ExportedFootage;
use crate::recap::NightLay;
use crate::review::Clip;
use crate::scene::{Format, Size};
use crate::shell::next_frame::NextFrame;
use crate::shell::notices::{Notice, Notices};
use crate::shell::preferences::Preferences;
use crate::shell::stored::Stored;
use crate::text::tr;
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::large_text::{draw_caption, draw_text};
use crate::widgets::theme::{GAP, MARGIN, SCREEN, bold};
use bevy::prelude::*;
use egui::{Align2, Ui};
use std::ops::Range;
use std::time::Duration;

const MOST_LAYS: usize = 5;
/// Each lay gets this much of its clip, at its true speed.
const SECONDS_PER_LAY: f64 = 6.0;
const TEXT_WIDTH: f32 = 380.0;
const POLL_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Clone)]
pub struct FilmedLay {
    pub lay: NightLay,
    clip: Clip,
}

pub fn filmed_lays(lays: Vec<NightLay>, recordings: &Recordings) -> Vec<FilmedLay> {
    let with_clip = |lay: NightLay| {
        Some(FilmedLay {
            clip: recordings
                .of_performance(&lay.game, lay.performance?)?
                .clone(),
            lay,
        })
    };
    lays.into_iter().filter_map(with_clip).collect()
}

/// Picks the hardest lays of those who have agreed. Each of them gets one before anybody gets two.
pub fn best_of(lays: &[FilmedLay], evening: &Evening) -> Vec<FilmedLay> {
    let agreed = Vec::from_iter(
        lays.iter()
            .filter(|filmed| evening.agreed_to_video.contains(&filmed.lay.juggler.id)),
    );
    let harder_by_the_same = |index: usize| {
        agreed[..index]
            .iter()
            .filter(|other| other.lay.juggler.id == agreed[index].lay.juggler.id)
            .count()
    };
    let mut picked = Vec::from_iter(0..agreed.len());
    picked.sort_by_key(|&index| harder_by_the_same(index));
    picked.truncate(MOST_LAYS);
    picked.sort_unstable();
    picked
        .into_iter()
        .map(|index| agreed[index].clone())
        .collect()
}

/// The clips of the video are read one after another, before its frames are drawn.
#[derive(Resource)]
pub struct ReelInProgress {
    /// The lays that are still to be read. The last is read now, and the hardest ends the video.
    waiting: Vec<FilmedLay>,
    reading: Option<Excerpt>,
    scenes: Vec<ReelScene>,
}

struct ReelScene {
    lay: NightLay,
    footage: ExportedFootage,
    seconds: Range<f64>,
}

struct Reel {
    title: String,
    scenes: Vec<ReelScene>,
    current: usize,
}

impl Drawable for Reel {
    fn pixels_per_point(&self, size: Size) -> f32 {
        f32::from(size.height) / SCREEN.y
    }

    fn seek(&mut self, mut seconds: f64) -> bool {
        for (index, scene) in self.scenes.iter_mut().enumerate() {
            let length = scene.seconds.end - scene.seconds.start;
            if seconds < length {
                self.current = index;
                return scene.footage.seek(scene.seconds.start + seconds);
            }
            seconds -= length;
        }
        true
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, palette) = (cx.lang, cx.palette());
        let ReelScene { lay, footage, .. } = &mut self.scenes[self.current];
        let mut rect = ui.max_rect().shrink(MARGIN);
        let mut text = rect.cut_left(TEXT_WIDTH).shrink(MARGIN);
        draw_text(
            ui,
            text.cut_top(80.0),
            &self.title,
            bold(30.0),
            palette.highlight,
            Align2::LEFT_TOP,
        );
        draw_caption(
            ui,
            cx,
            text.cut_bottom(30.0),
            &tr!(lang, "game-name"),
            Align2::LEFT_BOTTOM,
        );
        draw_text(
            ui,
            text.cut_top(170.0),
            &lay.juggler.name,
            bold(68.0),
            palette.text,
            Align2::LEFT_BOTTOM,
        );
        draw_text(
            ui,
            text.cut_top(170.0),
            &lay.record.thrown.to_string(),
            bold(136.0),
            palette.highlight,
            Align2::LEFT_CENTER,
        );
        text.cut_top(GAP);
        let laid = lay.record.lay.laid();
        if laid != lay.record.thrown {
            draw_text(
                ui,
                text,
                &tr!(lang, "reel-laid-as", cards = laid.to_string()),
                bold(36.0),
                palette.muted,
                Align2::LEFT_TOP,
            );
        }
        footage.draw(ui, cx, rect);
    }
}

pub fn plugin(app: &mut App) {
    let systems = (
        begin_reel,
        read_clips.run_if(resource_exists::<ReelInProgress>),
        export_reel.run_if(resource_exists::<ReelInProgress>),
    );
    app.add_systems(
        Update,
        systems
            .chain()
            .after(VideoSystems)
            .run_if(resource_exists::<VideoAccess>),
    );
}

fn begin_reel(
    mut requests: MessageReader<RecapRequest>,
    night: Night,
    recordings: Res<Recordings>,
    mut commands: Commands,
) {
    if requests
        .read()
        .filter(|&request| *request == RecapRequest::MakeVideo)
        .count()
        > 0
    {
        let waiting = best_of(&filmed_lays(night.lays(), &recordings), &night.evening);
        commands.insert_resource(ReelInProgress {
            waiting,
            reading: None,
            scenes: Vec::new(),
        });
    }
}

fn read_clips(
    mut reel: ResMut<ReelInProgress>,
    backend: Res<VideoAccess>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
    mut next_frame: ResMut<NextFrame>,
) {
    next_frame.wake_within(POLL_INTERVAL);
    let ReelInProgress {
        waiting,
        reading,
        scenes,
    } = &mut *reel;
    let Some(FilmedLay { lay, clip }) = waiting.last() else {
        return;
    };
    let excerpt = reading.get_or_insert_with(|| Excerpt::open(&backend, clip.clone(), None));
    excerpt.set_lay(&backend, &lay.record);
    match excerpt.poll(SECONDS_PER_LAY) {
        Ok(None) => return,
        Ok(Some(seconds)) => scenes.push(ReelScene {
            lay: lay.clone(),
            footage: ExportedFootage::new(&backend, excerpt.view()),
            seconds,
        }),
        Err(error) => {
            notices.post_file_error(&lay.juggler.name, &preferences.lang().video_error(&error))
        }
    }
    waiting.pop();
    *reading = None;
}

/// Starts the export when all clips have been read, and no other export is running.
fn export_reel(
    mut reel: ResMut<ReelInProgress>,
    (running, factory): (Option<Res<Export>>, Option<Res<VideoEncoderFactory>>),
    (evening, preferences): (Res<Stored<Evening>>, Res<Preferences>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if !reel.waiting.is_empty() || running.is_some() {
        return;
    }
    commands.remove_resource::<ReelInProgress>();
    let mut scenes = std::mem::take(&mut reel.scenes);
    // Somebody may have changed their mind meanwhile.
    scenes.retain(|scene| evening.agreed_to_video.contains(&scene.lay.juggler.id));
    let seconds: f64 = scenes
        .iter()
        .map(|scene| scene.seconds.end - scene.seconds.start)
        .sum();
    let frames = (seconds * f64::from(VIDEO_FPS)) as usize;
    let Some(factory) = factory.filter(|_| frames > 0) else {
        return;
    };

    let lang = preferences.lang();
    let title = evening.title.trim().to_owned();
    let job = VideoJob {
        lang,
        size: Format::Mp4.usual_size(),
        file_name: format!("{}.mp4", tr!(lang, "recap-file")),
        title: title.clone(),
        soundtrack: None,
    };
    let moments = (0..frames)
        .map(|frame| frame as f64 / f64::from(VIDEO_FPS))
        .collect();
    match Export::of_video(
        job,
        *factory,
        Box::new(Reel {
            title,
            scenes,
            current: 0,
        }),
        moments,
        None,
    ) {
        Ok(export) => commands.insert_resource(export),
        Err(message) => notices.post(Notice::Error(message)),
    }
}
