//! The running export, and its camera, which renders to a texture from which each frame is read
//! back.

use super::drawing::Drawable;
use super::encoder::{Encoder, VideoEncoderFactory, VideoJob};
use super::plan::{ExportPlan, plan};
use crate::performance::Performances;
use crate::scene::{ExportJob, Format, Size};
use crate::shell::canvas::{ScreenCamera, background};
use crate::shell::engine::{self, RenderQuality, ShaderCompilation};
use crate::shell::files::FileToSave;
use crate::store::{Settings, Theme};
use crate::text::{Lang, tr};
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
use std::task::Poll;

/// Capturing begins after this many frames in a row in which no shader is being compiled. egui
/// needs some frames to settle its scale.
const WARM_UP_FRAMES: usize = 6;
const MAX_PENDING_FRAMES: usize = 4;

/// The state of an export. The resource exists only while a file is being made.
#[derive(Resource)]
pub struct Export {
    lang: Lang,
    size: Size,
    file_name: String,
    /// What the user is told with the finished file.
    remark: Option<String>,
    picture: Box<dyn Drawable>,
    settings: Settings,
    /// The picture's moment in each frame that the encoder is to be given.
    moments: Vec<f64>,
    encoder: Encoder,
    /// The number of warm-up frames that have passed.
    warm_up_frames: usize,
    /// The frames that have been requested and not yet encoded: each one's [`Readback`] entity,
    /// and its pixels once they have arrived.
    pending_frames: VecDeque<(Entity, Option<Vec<u8>>)>,
    encoded_frames: usize,
}

/// The finished file of an export, or the error to show to the user.
#[derive(Message)]
pub struct Exported(pub Result<FileToSave, String>);

/// Marks the export's camera, and holds the image that it renders to.
#[derive(Component)]
pub struct ExportCamera(Handle<Image>);

/// The schedule in which egui draws for the export's camera.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct ExportPass;

impl Export {
    pub fn new(job: ExportJob, video_factory: Option<VideoEncoderFactory>) -> Result<Self, String> {
        let ExportPlan {
            picture,
            look,
            beats,
            soundtrack,
        } = plan(&job)?;
        let (encoder, beats) = match job.format {
            Format::Png => (Encoder::Png(Vec::new()), beats),
            Format::Gif => Encoder::gif(beats),
            Format::Mp4 => {
                let VideoEncoderFactory(start_video) =
                    video_factory.ok_or_else(|| tr!(job.lang, "error-no-ffmpeg"))?;
                let from_file_name = || job.file_name().replace(".mp4", "").replacen('-', " ", 1);
                let video = VideoJob {
                    lang: job.lang,
                    size: job.size,
                    file_name: job.file_name(),
                    title: job.scene.name(job.lang).unwrap_or_else(from_file_name),
                    soundtrack: Some(soundtrack),
                };
                (Encoder::Video(start_video(video)?), beats)
            }
        };
        let is_recoloured = look.colours != job.scene.look.colours;
        Ok(Self {
            lang: job.lang,
            size: job.size,
            file_name: job.file_name(),
            remark: is_recoloured.then(|| tr!(job.lang, "export-by-orbit")),
            picture: Box::new(picture),
            settings: Settings { look, ..default() },
            moments: beats,
            encoder,
            warm_up_frames: 0,
            pending_frames: VecDeque::new(),
            encoded_frames: 0,
        })
    }

    /// Starts a video of any picture, with one frame for each of its `moments`.
    pub fn of_video(
        job: VideoJob,
        VideoEncoderFactory(start_video): VideoEncoderFactory,
        picture: Box<dyn Drawable>,
        moments: Vec<f64>,
        remark: Option<String>,
    ) -> Result<Self, String> {
        Ok(Self {
            lang: job.lang,
            size: job.size,
            file_name: job.file_name.clone(),
            remark,
            picture,
            settings: Settings::default(),
            moments,
            encoder: Encoder::Video(start_video(job)?),
            warm_up_frames: 0,
            pending_frames: VecDeque::new(),
            encoded_frames: 0,
        })
    }

    /// Returns an export that renders its frames and discards them, for the benchmark.
    #[cfg(feature = "dev")]
    pub fn without_encoding(job: ExportJob) -> Result<Self, String> {
        Ok(Self {
            moments: plan(&job)?.beats,
            encoder: Encoder::Nothing,
            ..Self::new(job, None)?
        })
    }

    pub fn progress(&self) -> f32 {
        self.encoded_frames as f32 / self.moments.len() as f32
    }

    /// Encodes the frames that have arrived, in order. Returns true once all frames are encoded.
    fn encode_arrived_frames(&mut self) -> std::io::Result<bool> {
        while let Some((_, Some(padded))) = self
            .pending_frames
            .pop_front_if(|(_, pixels)| pixels.is_some())
        {
            self.encoder.add(self.size, &unpadded(self.size, &padded))?;
            self.encoded_frames += 1;
        }
        Ok(self.encoded_frames == self.moments.len())
    }

    /// Moves the picture to the next frame and has that read back, unless too many are pending.
    fn request_next_frame(&mut self, commands: &mut Commands, target: &Handle<Image>) {
        let pending = self.pending_frames.len();
        if pending < MAX_PENDING_FRAMES
            && !self.encoder.is_busy()
            && let Some(&moment) = self.moments.get(self.encoded_frames + pending)
            && self.picture.seek(moment)
        {
            let readback = commands.spawn(Readback::texture(target.clone())).id();
            self.pending_frames.push_back((readback, None));
        }
    }

    /// Makes the result of the export from what the encoder has returned.
    fn outcome(&self, bytes: std::io::Result<Vec<u8>>) -> Exported {
        let (lang, name, remark) = (self.lang, self.file_name.clone(), self.remark.clone());
        Exported(match bytes {
            Ok(bytes) => Ok(FileToSave {
                name,
                bytes,
                is_picture: true,
                remark,
            }),
            Err(error) => Err(tr!(
                lang,
                "error-write",
                file = name,
                cause = error.to_string()
            )),
        })
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<Exported>()
        .add_systems(
            Update,
            (replace_camera, capture_frames)
                .chain()
                .run_if(resource_exists::<ShaderCompilation>),
        )
        .add_systems(ExportPass, draw_picture);
    app.add_observer(receive_pixels);
}

/// Returns an image that can be rendered to and read back.
pub fn target_image(Size { width, height }: Size) -> Image {
    let mut image = Image::new_target_texture(
        width.into(),
        height.into(),
        TextureFormat::Rgba8UnormSrgb,
        None,
    );
    image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
    image
}

pub fn export_camera(target_image: &Handle<Image>, theme: Theme) -> impl Bundle + use<> {
    let camera = Camera {
        clear_color: background(theme),
        order: -1,
        ..default()
    };
    (
        engine::camera(RenderQuality::Fine),
        camera,
        RenderTarget::Image(target_image.clone().into()),
    )
}

/// Removes the padding with which the GPU aligns each row of RGBA pixels that is read back.
pub fn unpadded(size: Size, padded: &[u8]) -> Vec<u8> {
    let row_bytes = 4 * usize::from(size.width);
    let rows = padded
        .chunks(RenderDevice::align_copy_bytes_per_row(row_bytes))
        .map(|row| &row[..row_bytes]);
    Vec::from_iter(rows).concat()
}

/// Despawns the camera of an export that is over, and spawns one for an export that is new.
fn replace_camera(
    mut commands: Commands,
    export: Option<Res<Export>>,
    cameras: Query<Entity, With<ExportCamera>>,
    mut images: ResMut<Assets<Image>>,
) {
    if export.as_ref().is_some_and(|export| !export.is_added()) {
        return;
    }
    for camera in &cameras {
        commands.entity(camera).despawn();
    }
    let Some(export) = export else { return };
    let image = images.add(target_image(export.size));
    commands.spawn((
        export_camera(&image, export.settings.look.theme),
        ExportCamera(image),
        EguiSchedule::new(ExportPass),
    ));
}

fn draw_picture(
    mut camera: Single<ScreenCamera, With<ExportCamera>>,
    mut export: If<ResMut<Export>>,
    performances: Performances,
    mut commands: Commands,
) {
    let Export {
        lang,
        size,
        picture,
        settings,
        warm_up_frames,
        ..
    } = &mut **export;
    // The camera's egui context is set up at the start of the warm-up.
    if *warm_up_frames <= 1 {
        camera
            .context
            .get_mut()
            .set_zoom_factor(picture.pixels_per_point(*size));
        WindowLayout::default().install(camera.context.get_mut(), settings.look.theme);
    }
    let cx = Cx {
        performances: performances.views(),
        ..Cx::new(*lang, settings)
    };
    camera.screen(&mut commands, cx, |ui, cx| {
        picture.draw(ui, cx);
        // The app must keep running frames until the file is made.
        cx.is_moving = true;
    });
}

fn receive_pixels(mut readback: On<ReadbackComplete>, export: Option<ResMut<Export>>) {
    let Some(mut export) = export else { return };
    if let Some((_, pixels)) = export
        .pending_frames
        .iter_mut()
        .find(|(entity, _)| *entity == readback.entity)
    {
        *pixels = Some(std::mem::take(&mut readback.data));
    }
}

/// Encodes the frames that have arrived and requests the next, or ends the export.
pub(super) fn capture_frames(
    mut commands: Commands,
    export: Option<ResMut<Export>>,
    camera: Option<Single<&ExportCamera>>,
    earlier_readbacks: Query<Entity, With<Readback>>,
    compilation: Res<ShaderCompilation>,
    mut exported: MessageWriter<Exported>,
) {
    // A `Readback` would be read back in every frame for as long as it exists.
    for readback in &earlier_readbacks {
        commands.entity(readback).despawn();
    }
    let (Some(mut export), Some(camera)) = (export, camera) else {
        return;
    };
    if export.warm_up_frames < WARM_UP_FRAMES {
        if compilation.is_under_way() {
            export.warm_up_frames = 0;
        } else {
            export.warm_up_frames += 1;
        }
        return;
    }
    let bytes = match export.encode_arrived_frames() {
        Ok(false) => {
            export.request_next_frame(&mut commands, &camera.0);
            return;
        }
        Ok(true) => match export.encoder.finish() {
            Poll::Ready(bytes) => bytes,
            Poll::Pending => return,
        },
        Err(error) => Err(error),
    };
    commands.remove_resource::<Export>();
    exported.write(export.outcome(bytes));
}
