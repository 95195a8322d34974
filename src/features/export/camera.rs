//! The running export, and its camera, which renders to a texture from which each frame is read
//! back.

use super::encoder::{Encoder, VideoEncoderFactory};
use super::picture::ExportPicture;
use super::plan::{ExportPlan, plan};
use crate::performance::Performances;
use crate::scene::{ExportJob, Format, Size};
use crate::shell::canvas::{ScreenCamera, background};
use crate::shell::engine::{self, RenderQuality, ShaderCompilation};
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

/// Capturing begins after this many frames in a row in which no shader is being compiled. egui
/// needs some frames to settle its scale.
const WARM_UP_FRAMES: usize = 6;
const MAX_PENDING_FRAMES: usize = 4;

/// The state of an export. The resource exists only while a file is being made.
#[derive(Resource)]
pub struct Export {
    job: ExportJob,
    picture: ExportPicture,
    settings: Settings,
    /// The beat of each frame that the encoder is to be given.
    beats: Vec<f64>,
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
                (Encoder::Video(start_video(&job, soundtrack)?), beats)
            }
        };
        Ok(Self {
            job,
            picture,
            settings: Settings { look, ..default() },
            beats,
            encoder,
            warm_up_frames: 0,
            pending_frames: VecDeque::new(),
            encoded_frames: 0,
        })
    }

    /// Returns an export that renders its frames and discards them, for the benchmark.
    #[cfg(feature = "dev")]
    pub fn without_encoding(job: ExportJob) -> Result<Self, String> {
        Ok(Self {
            beats: plan(&job)?.beats,
            encoder: Encoder::Nothing,
            ..Self::new(job, None)?
        })
    }

    pub fn progress(&self) -> f32 {
        self.encoded_frames as f32 / self.beats.len() as f32
    }

    /// Encodes the frames that have arrived, in order. Returns true once all frames are encoded.
    fn encode_arrived_frames(&mut self) -> std::io::Result<bool> {
        while let Some((_, Some(padded))) = self
            .pending_frames
            .pop_front_if(|(_, pixels)| pixels.is_some())
        {
            self.encoder
                .add(self.job.size, &unpadded(self.job.size, &padded))?;
            self.encoded_frames += 1;
        }
        Ok(self.encoded_frames == self.beats.len())
    }

    /// Moves the picture to the next frame and has that read back, unless too many are pending.
    fn request_next_frame(&mut self, commands: &mut Commands, target: &Handle<Image>) {
        let pending = self.pending_frames.len();
        if pending < MAX_PENDING_FRAMES
            && let Some(&beat) = self.beats.get(self.encoded_frames + pending)
        {
            self.picture.seek(beat);
            let readback = commands.spawn(Readback::texture(target.clone())).id();
            self.pending_frames.push_back((readback, None));
        }
    }

    /// Makes the result of the export from what the encoder has returned.
    fn outcome(&self, bytes: std::io::Result<Vec<u8>>) -> Exported {
        let lang = self.job.lang;
        let name = self.job.file_name();
        let is_recoloured = self.settings.look.colours != self.job.scene.look.colours;
        let remark = is_recoloured.then(|| tr!(lang, "export-by-orbit"));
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
    let image = images.add(target_image(export.job.size));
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
        job,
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
            .set_zoom_factor(picture.pixels_per_point(job.size));
        WindowLayout::default().install(camera.context.get_mut(), settings.look.theme);
    }
    let cx = Cx {
        performances: performances.views(),
        ..Cx::new(job.lang, settings)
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
        Ok(true) => std::mem::replace(&mut export.encoder, Encoder::Nothing).finish(),
        Err(error) => Err(error),
    };
    commands.remove_resource::<Export>();
    exported.write(export.outcome(bytes));
}
