//! The systems that draw the review screen and the camera screen, and that upload video frames to
//! the GPU for them, for the lesson screen and for the big screen.

use super::VideoSystems;
use super::camera::LiveCamera;
use super::camera_screen::CameraScreen;
use super::frame_texture::FrameTexture;
use super::instant_replay::InstantReplay;
use super::player::ClipPlayer;
use super::recordings::Recordings;
use super::review_screen::ReviewScreen;
use crate::features::game::views::GameViews;
use crate::review::Frame;
use crate::shell::canvas::Canvas;
use crate::shell::navigation::ScreenHistory;
use crate::shell::screen::{Screen, ScreenState, add_screen};
use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::{EguiTextureHandle, EguiUserTextures};
use std::sync::Arc;

/// An image on the GPU, and the frame that was last uploaded to it.
#[derive(Default)]
struct TextureSlot(Option<(Handle<Image>, Arc<Frame>)>);

/// The camera's latest frame, while a screen shows it.
#[derive(Resource, Default)]
pub struct CameraTexture(pub Option<FrameTexture>);

#[derive(SystemParam)]
struct Textures<'w> {
    images: ResMut<'w, Assets<Image>>,
    egui_textures: ResMut<'w, EguiUserTextures>,
}

impl TextureSlot {
    /// Uploads `frame`, unless the slot holds it already. Without a whole frame the slot is
    /// emptied.
    fn upload(
        &mut self,
        frame: Option<&Arc<Frame>>,
        textures: &mut Textures,
    ) -> Option<FrameTexture> {
        // An early return drops the handle, which frees the image.
        let previous = self.0.take();
        let frame = frame.filter(|frame| frame.is_whole())?;
        let (handle, is_uploaded) = match previous {
            Some((handle, uploaded)) => (handle, Arc::ptr_eq(&uploaded, frame)),
            None => (textures.images.reserve_handle(), false),
        };
        if !is_uploaded {
            textures.images.insert(&handle, image_of(frame)).ok()?;
        }
        let id = textures
            .egui_textures
            .add_image(EguiTextureHandle::Weak(handle.id()));
        self.0 = Some((handle, frame.clone()));
        Some(FrameTexture {
            id,
            size: egui::vec2(frame.width as f32, frame.height as f32),
            seconds: frame.seconds,
        })
    }
}

fn image_of(frame: &Frame) -> Image {
    let size = Extent3d {
        width: frame.width as u32,
        height: frame.height as u32,
        depth_or_array_layers: 1,
    };
    let format = TextureFormat::Rgba8UnormSrgb;
    let image = Image::new(
        size,
        TextureDimension::D2,
        frame.pixels.clone(),
        format,
        RenderAssetUsages::default(),
    );
    Image {
        sampler: ImageSampler::linear(),
        ..image
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenState<ReviewScreen>>()
        .init_resource::<CameraTexture>()
        .add_systems(
            Update,
            upload_frames
                .after(VideoSystems)
                .run_if(resource_exists::<EguiUserTextures>),
        );
    add_screen(app, Screen::Review, draw_review_screen);
    add_screen(app, Screen::Camera, draw_camera_screen);
}

fn upload_frames(
    mut player: ResMut<ClipPlayer>,
    mut camera_texture: ResMut<CameraTexture>,
    camera: Res<LiveCamera>,
    history: Res<ScreenHistory>,
    mut textures: Textures,

    mut replay: ResMut<InstantReplay>,
    mut slots: Local<[TextureSlot; 3]>,
) {
    let [clip_slot, replay_slot, camera_slot] = &mut *slots;
    let replayed = replay.excerpt.as_mut().map(|excerpt| &mut excerpt.0);
    for (slot, clip) in [
        (clip_slot, player.open_clip.as_mut()),
        (replay_slot, replayed),
    ] {
        let texture = slot.upload(
            clip.as_ref().and_then(|clip| clip.frame.as_ref()),
            &mut textures,
        );
        if let Some(clip) = clip {
            clip.view.texture = texture;
        }
    }
    let camera_frame = if camera.is_on_screen(&history) || camera.is_broadcast {
        camera.snapshot.frame.as_ref()
    } else {
        None
    };
    camera_texture.0 = camera_slot.upload(camera_frame, &mut textures);
}

fn draw_review_screen(
    mut canvas: Canvas,
    mut screen: ResMut<ScreenState<ReviewScreen>>,
    player: Res<ClipPlayer>,
    recordings: Res<Recordings>,
    game: Option<Res<GameViews>>,
) {
    canvas.screen(|ui, cx| match player.view() {
        Some(view) => screen.draw(ui, cx, view),
        None => screen.draw_chooser(ui, cx, &recordings.listed(game.as_deref(), cx.lang)),
    });
}

fn draw_camera_screen(
    mut canvas: Canvas,
    camera: Res<LiveCamera>,
    texture: Res<CameraTexture>,
    time: Res<Time<Real>>,
    history: Res<ScreenHistory>,
) {
    let screen = CameraScreen {
        texture: texture.0,
        camera_name: &camera.snapshot.name,
        has_other_cameras: camera.snapshot.cameras > 1,
        has_failed: camera.has_failed,
        set_up: camera.set_up,
        jugglers: camera.snapshot.jugglers.as_deref(),
        choice: camera.choice(),
        films_the_game: camera.films_the_game,
        is_for_a_clip: history.0.contains(&Screen::Review),
        clip_seconds: camera.clip_seconds(time.elapsed()),
    };
    canvas.screen(|ui, cx| screen.draw(ui, cx));
}
