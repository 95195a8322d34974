//! The review screen and the camera's, and the pictures that they and the big screen show.

use super::VideoSystems;
use super::camera::LiveCamera;
use super::camera_screen::CameraScreen;
use super::player::ClipPlayer;
use super::recordings::Recordings;
use super::review_screen::ReviewScreen;
use super::still::Still;
use crate::features::game::views::GameViews;
use crate::review::Frame;
use crate::shell::canvas::Canvas;
use crate::shell::navigation::ScreenHistory;
use crate::shell::screen::Screen;
use crate::shell::screen::{ScreenState, add_screen};
use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::{EguiTextureHandle, EguiUserTextures};
use std::sync::Arc;

/// One frame on the graphics card.
#[derive(Default)]
struct FrameTexture(Option<(Handle<Image>, Arc<Frame>)>);

#[derive(Resource, Default)]
pub struct CameraStill(pub Option<Still>);

#[derive(SystemParam)]
struct Textures<'w> {
    images: ResMut<'w, Assets<Image>>,
    textures: ResMut<'w, EguiUserTextures>,
}

impl FrameTexture {
    fn show(&mut self, frame: Option<&Arc<Frame>>, card: &mut Textures) -> Option<Still> {
        // Without its handle the picture goes.
        let (known, frame) = (self.0.take(), frame.filter(|frame| frame.is_whole())?);
        let handle = known.as_ref().map_or_else(|| card.images.reserve_handle(), |(handle, _)| handle.clone());
        if known.is_none_or(|(_, shown)| !Arc::ptr_eq(&shown, frame)) {
            let size = Extent3d { width: frame.width as u32, height: frame.height as u32, depth_or_array_layers: 1 };
            let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
            let image = Image::new(size, TextureDimension::D2, frame.pixels.clone(), format, usage);
            card.images.insert(&handle, Image { sampler: ImageSampler::linear(), ..image }).ok()?;
        }
        let texture = card.textures.add_image(EguiTextureHandle::Weak(handle.id()));
        self.0 = Some((handle, frame.clone()));
        Some(Still { texture, size: egui::vec2(frame.width as f32, frame.height as f32), seconds: frame.seconds })
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenState<ReviewScreen>>()
        .init_resource::<CameraStill>()
        .add_systems(Update, project.after(VideoSystems).run_if(resource_exists::<EguiUserTextures>));
    add_screen(app, Screen::Review, draw_review);
    add_screen(app, Screen::Camera, draw_viewfinder);
}

fn project(
    (mut player, mut camera): (ResMut<ClipPlayer>, ResMut<CameraStill>),
    (filming, trail): (Res<LiveCamera>, Res<ScreenHistory>),
    mut card: Textures,
    mut slides: Local<[FrameTexture; 2]>,
) {
    let still = slides[0].show(player.reel.as_ref().and_then(|reel| reel.frame.as_ref()), &mut card);
    player.reel.iter_mut().for_each(|reel| reel.viewing.still = still);
    let is_in_sight = trail.current() == Screen::Camera || filming.assignment.is_some();
    camera.0 = slides[1].show(filming.glimpse.frame.as_ref().filter(|_| is_in_sight), &mut card);
}

fn draw_review(
    mut canvas: Canvas,
    mut page: ResMut<ScreenState<ReviewScreen>>,
    (player, takes, game): (Res<ClipPlayer>, Res<Recordings>, Option<Res<GameViews>>),
) {
    canvas.screen(|ui, cx| match player.viewing() {
        Some(viewing) => page.draw(ui, cx, viewing),
        None => page.choose(ui, cx, &takes.listed(game.as_deref(), cx.lang)),
    });
}

fn draw_viewfinder(
    mut canvas: Canvas,
    filming: Res<LiveCamera>,
    still: Res<CameraStill>,
    time: Res<Time<Real>>,
    trail: Res<ScreenHistory>,
) {
    let viewfinder = CameraScreen {
        still: still.0,
        name: &filming.glimpse.name,
        has_others: filming.glimpse.cameras > 1,
        has_failed: filming.has_failed,
        set_up: filming.set_up,
        films_the_game: filming.films_the_game,
        is_for_a_clip: trail.0.contains(&Screen::Review),
        clip_seconds: filming.clip_seconds(time.elapsed()),
    };
    canvas.screen(|ui, cx| viewfinder.draw(ui, cx));
}
