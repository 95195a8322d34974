//! Saves the reviewed clip as a video, with its arcs, numbers and verdict.

use super::VideoRequest;
use super::backend::{ClipFrames, VideoAccess};
use super::clip_view::ClipView;
use super::footage;
use super::frame_texture::FrameTexture;
use super::player::ClipPlayer;
use crate::features::export::camera::Export;
use crate::features::export::drawing::Drawable;
use crate::features::export::encoder::{VIDEO_FPS, VideoEncoderFactory, VideoJob};
use crate::review::Frame;
use crate::scene::{Format, Size};
use crate::shell::notices::{Notice, Notices};
use crate::shell::preferences::Preferences;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{GAP, HEADING, LARGE, MARGIN, SCREEN, SIDEBAR, TITLE, bold, regular};
use crate::widgets::{self, Cut, say};
use bevy::prelude::*;
use egui::{ColorImage, TextureHandle, TextureOptions, Ui};
use std::sync::Arc;

/// The video is made in memory, so it ends after this many minutes.
const MAX_MINUTES: usize = 2;

/// A clip's frames with their arcs and numbers, as an export draws them.
pub struct ExportedFootage {
    view: ClipView,
    frames: Box<dyn ClipFrames>,
    /// The frame that is to be drawn next, until it is in the texture.
    new_frame: Option<Arc<Frame>>,
    texture: Option<TextureHandle>,
}

impl ExportedFootage {
    pub fn new(backend: &VideoAccess, view: &ClipView) -> Self {
        Self {
            view: ClipView {
                texture: None,
                ..view.clone()
            },
            frames: backend.frames_in_order(&view.clip),
            new_frame: None,
            texture: None,
        }
    }

    /// Returns false while the frame is being decoded.
    pub fn seek(&mut self, seconds: f64) -> bool {
        self.new_frame = self
            .frames
            .frame(seconds, 0.0)
            .filter(|frame| frame.is_whole());
        self.new_frame.is_some()
    }

    pub fn draw(&mut self, ui: &Ui, cx: &Cx, rect: egui::Rect) {
        if let Some(frame) = self.new_frame.take() {
            let image =
                ColorImage::from_rgba_premultiplied([frame.width, frame.height], &frame.pixels);
            let texture = ui.ctx().load_texture("clip", image, TextureOptions::LINEAR);
            self.view.texture = Some(FrameTexture {
                id: texture.id(),
                size: texture.size_vec2(),
                seconds: frame.seconds,
            });
            self.texture = Some(texture);
        }
        footage::draw(ui, cx, rect, &self.view, HEADING, false);
    }
}

/// The clip's frames beside the referee's answer.
struct ReviewedClip(ExportedFootage);

impl Drawable for ReviewedClip {
    fn pixels_per_point(&self, size: Size) -> f32 {
        f32::from(size.height) / SCREEN.y
    }

    fn seek(&mut self, seconds: f64) -> bool {
        self.0.seek(seconds)
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let view = &self.0.view;
        let mut rect = ui.max_rect().shrink(MARGIN);
        let mut side = widgets::column(ui, rect.cut_left(SIDEBAR));
        rect.cut_left(MARGIN);
        let (headline, colour) = view.headline(cx.lang, cx.palette());
        let font = widgets::fitted(&side, &headline, bold(TITLE), SIDEBAR - GAP);
        say(&mut side, headline, font, colour);
        for sentence in view.details(cx.lang) {
            side.add_space(GAP);
            say(&mut side, sentence, regular(LARGE), cx.palette().text);
        }
        self.0.draw(ui, cx, rect);
    }
}

pub(super) fn save_clip(
    mut requests: MessageReader<VideoRequest>,
    (player, backend, preferences): (Res<ClipPlayer>, Res<VideoAccess>, Res<Preferences>),
    (running, factory): (Option<Res<Export>>, Option<Res<VideoEncoderFactory>>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let is_asked = requests
        .read()
        .filter(|&request| *request == VideoRequest::Save)
        .count()
        > 0;
    let (true, Some(view), Some(factory)) = (is_asked, player.view(), factory) else {
        return;
    };
    let lang = preferences.lang();
    if running.is_some() {
        notices.post(Notice::Done(tr!(lang, "export-busy")));
        return;
    }
    let seconds = view.juggling_seconds();
    let wanted_frames = ((seconds.end - seconds.start) * f64::from(VIDEO_FPS)) as usize + 1;
    let frames = wanted_frames.min(MAX_MINUTES * 60 * VIDEO_FPS as usize);
    let moment = |frame: usize| seconds.start + frame as f64 / f64::from(VIDEO_FPS);
    let job = VideoJob {
        lang,
        size: Format::Mp4.usual_size(),
        file_name: format!("{}-reviewed.mp4", view.file_stem()),
        title: view.title.clone(),
        soundtrack: None,
    };
    let picture = ReviewedClip(ExportedFootage::new(&backend, view));
    let remark =
        (frames < wanted_frames).then(|| tr!(lang, "review-save-long", minutes = MAX_MINUTES));
    match Export::of_video(
        job,
        *factory,
        Box::new(picture),
        (0..frames).map(moment).collect(),
        remark,
    ) {
        Ok(export) => commands.insert_resource(export),
        Err(message) => notices.post(Notice::Error(message)),
    }
}
