//! A camera that draws into a picture, from which each frame is read back.

use super::encoder::{Encoder, VideoEncoderFactory};
use super::plan::{ExportPlan, plan};
use crate::performance::Performances;
use crate::shell::canvas::{ScreenCamera, background};
use crate::shell::engine;

use super::picture::ExportPicture;
use crate::scene::{ExportJob, Format, Size};
use crate::shell::engine::RenderQuality;
use crate::shell::engine::ShaderCompilation;
use crate::shell::files::FileToSave;
use crate::store::{Settings, Theme};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::window::WindowLayout;
use bevy::camera::RenderTarget;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::gpu_readback::{Readback, ReadbackComplete};
use bevy::render::render_resource::{TextureFormat, TextureUsages};
use bevy::render::renderer::RenderDevice;
use bevy_egui::EguiSchedule;
use std::collections::VecDeque;

/// Without compiling, before the first frame that counts. egui needs some to settle its scale.
const SETTLING_FRAMES: usize = 6;
const MOST_UNDER_WAY: usize = 4;

/// There while a file is being made.
#[derive(Resource)]
pub struct Export {
    job: ExportJob,
    picture: ExportPicture,
    settings: Settings,
    beats: Vec<f64>,
    encoder: Encoder,
    settled: usize,
    /// Frames that have been asked for and not yet encoded, with their pixels once those have come.
    under_way: VecDeque<(Entity, Option<Vec<u8>>)>,
    done: usize,
}

#[derive(Message)]
pub struct Exported(pub Result<FileToSave, String>);

#[derive(Component)]
pub struct ExportCamera(Handle<Image>);

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct ExportPass;

impl Export {
    pub fn new(job: ExportJob, videos: Option<VideoEncoderFactory>) -> Result<Self, String> {
        let ExportPlan { picture, look, beats, soundtrack } = plan(&job)?;
        let (encoder, beats) = match job.format {
            Format::Png => (Encoder::Png(Vec::new()), beats),
            Format::Gif => Encoder::gif(beats),
            Format::Mp4 => {
                (Encoder::Video(videos.ok_or_else(|| tr!(job.lang, "error-no-ffmpeg"))?.0(&job, soundtrack)?), beats)
            }
        };
        let settings = Settings { look, ..default() };
        Ok(Self { job, picture, settings, beats, encoder, settled: 0, under_way: VecDeque::new(), done: 0 })
    }

    pub fn without_encoding(job: ExportJob) -> Result<Self, String> {
        Ok(Self { beats: plan(&job)?.beats, encoder: Encoder::Nothing, ..Self::new(job, None)? })
    }

    pub fn progress(&self) -> f32 {
        self.done as f32 / self.beats.len() as f32
    }

    /// True when the last frame is in.
    fn encode(&mut self) -> std::io::Result<bool> {
        while let Some((_, Some(padded))) = self.under_way.pop_front_if(|(_, pixels)| pixels.is_some()) {
            self.encoder.add(self.job.size, &unpadded(self.job.size, &padded))?;
            self.done += 1;
        }
        Ok(self.done == self.beats.len())
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<Exported>()
        .add_systems(Update, (replace_camera, capture_frames).chain().run_if(resource_exists::<ShaderCompilation>))
        .add_systems(ExportPass, draw);
    app.add_observer(|mut read: On<ReadbackComplete>, export: Option<ResMut<Export>>| {
        let Some(mut export) = export else { return };
        if let Some((_, pixels)) = export.under_way.iter_mut().find(|(entity, _)| *entity == read.entity) {
            *pixels = Some(std::mem::take(&mut read.data));
        }
    });
}

/// A picture that can be drawn into and read back.
pub fn target_image(Size { width, height }: Size) -> Image {
    let mut image = Image::new_target_texture(width.into(), height.into(), TextureFormat::Rgba8UnormSrgb, None);
    image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
    image
}

pub fn export_camera(target_image: &Handle<Image>, theme: Theme) -> impl Bundle + use<> {
    let camera = Camera { clear_color: background(theme), order: -1, ..default() };
    (engine::camera(RenderQuality::Fine), camera, RenderTarget::Image(target_image.clone().into()))
}

/// Rows are read back with padding.
pub fn unpadded(size: Size, padded: &[u8]) -> Vec<u8> {
    let width = 4 * usize::from(size.width);
    Vec::from_iter(padded.chunks(RenderDevice::align_copy_bytes_per_row(width)).map(|row| &row[..width])).concat()
}

fn replace_camera(
    mut commands: Commands,
    export: Option<Res<Export>>,
    studios: Query<Entity, With<ExportCamera>>,
    mut images: ResMut<Assets<Image>>,
) {
    if export.as_ref().is_none_or(|export| export.is_added()) {
        studios.iter().for_each(|studio| commands.entity(studio).despawn());
    }
    let Some(export) = export.filter(|export| export.is_added()) else { return };
    let image = images.add(target_image(export.job.size));
    commands.spawn((
        export_camera(&image, export.settings.look.theme),
        ExportCamera(image),
        EguiSchedule::new(ExportPass),
    ));
}

fn draw(
    mut camera: Single<ScreenCamera, With<ExportCamera>>,
    mut export: If<ResMut<Export>>,
    performances: Performances,
    mut commands: Commands,
) {
    let Export { job, picture, settings, settled, .. } = &mut **export;
    if *settled <= 1 {
        camera.context.get_mut().set_zoom_factor(picture.pixels_per_point(job.size));
        WindowLayout::default().install(camera.context.get_mut(), settings.look.theme);
    }
    let cx = Cx { performances: performances.views(), ..Cx::new(job.lang, settings) };
    camera.screen(&mut commands, cx, |ui, cx| {
        picture.draw(ui, cx);
        // The app must not rest before the file is made.
        cx.is_moving = true;
    });
}

pub(super) fn capture_frames(
    mut commands: Commands,
    export: Option<ResMut<Export>>,
    (studio, earlier): (Option<Single<&ExportCamera>>, Query<Entity, With<Readback>>),
    compiling: Res<ShaderCompilation>,
    mut exported: MessageWriter<Exported>,
) {
    // One would be read back in every frame for as long as it is there.
    earlier.iter().for_each(|entity| commands.entity(entity).despawn());
    let Some((mut export, studio)) = export.zip(studio) else { return };
    if export.settled < SETTLING_FRAMES {
        return export.settled = if compiling.is_under_way() { 0 } else { export.settled + 1 };
    }
    let encoded = export.encode();
    if matches!(encoded, Ok(false)) {
        let next = export.beats.get(export.done + export.under_way.len()).copied();
        if let Some(beat) = next.filter(|_| export.under_way.len() < MOST_UNDER_WAY) {
            export.picture.seek(beat);
            export.under_way.push_back((commands.spawn(Readback::texture(studio.0.clone())).id(), None));
        }
        return;
    }
    commands.remove_resource::<Export>();
    let bytes = encoded.and_then(|_| std::mem::replace(&mut export.encoder, Encoder::Nothing).finish());
    let (lang, name) = (export.job.lang, export.job.file_name());
    let remark = (export.settings.look.colours != export.job.scene.look.colours).then(|| tr!(lang, "export-by-orbit"));
    exported.write(Exported(match bytes {
        Ok(bytes) => Ok(FileToSave { name, bytes, is_picture: true, remark }),
        Err(error) => Err(tr!(lang, "error-write", file = name, cause = error.to_string())),
    }));
}
