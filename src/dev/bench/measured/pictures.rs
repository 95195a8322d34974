//! `bench moments` draws each moment of the big screen without a window, and writes it as a PNG.

use super::moments::{GAME, MomentSegment, made_up_footage, moment_pictures};
use crate::dev::bench::PictureOptions;
use crate::features::event::big_screen::screen::BigScreen;
use crate::features::event::big_screen::view::{BigScreenView, GameView};
use crate::features::export::camera::{export_camera, target_image, unpadded};
use crate::features::export::encoder::png;
use crate::features::video::clip_view::ClipView;
use crate::features::video::frame_texture::FrameTexture;
use crate::performance::{self, Performances};
use crate::platform::desktop::start;
use crate::platform::launch::Failure;
use crate::shell::canvas::ScreenCamera;
use crate::stage::render;
use crate::store::lists::ListEntry;
use crate::store::{Look, Settings};
use crate::text::Lang;
use crate::widgets::context::Cx;
use crate::widgets::theme;
use crate::widgets::window::WindowLayout;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::gpu_readback::{Readback, ReadbackComplete};
use bevy::render::render_resource::PollType;
use bevy::render::renderer::RenderDevice;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::EguiSchedule;
use std::time::Duration;

/// Time advances by at most this much with each frame that leads up to a picture.
const STEP_SECONDS: f64 = 0.2;
/// This many frames are drawn first, until the scale has settled and the shaders are compiled.
const WARM_UP_FRAMES: usize = 6;
/// The GPU is asked at most this often for the pixels of a picture.
const MAX_READBACK_POLLS: usize = 100;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct MomentPass;

/// The big screen that is being drawn, and all that it is drawn from.
#[derive(Resource)]
struct MomentRenderer {
    big_screen: BigScreen,
    segment: Option<MomentSegment>,
    now: f64,
    settings: Settings,
    lang: Lang,
    layout: WindowLayout,
    zoom: f32,
    /// The frames that lead up to a picture are drawn into this context and never seen, so that all
    /// of the picture's text is new in its own frame.
    scratch_context: Option<egui::Context>,
    is_run_up: bool,
    /// A frame of a made-up juggler, and the clip that it is from.
    filmed: Option<(egui::TextureHandle, ClipView)>,
    pixels: Option<Vec<u8>>,
}

fn draw_big_screen(
    mut camera: Single<ScreenCamera>,
    mut renderer: ResMut<MomentRenderer>,
    performances: Performances,
    mut commands: Commands,
) {
    let MomentRenderer {
        big_screen,
        segment: Some(segment),
        now,
        settings,
        lang,
        layout,
        zoom,
        scratch_context,
        is_run_up,
        filmed,
        ..
    } = &mut *renderer
    else {
        return;
    };
    let scratch_context = scratch_context.get_or_insert_with(|| {
        let scratch_context = egui::Context::default();
        scratch_context.set_fonts(theme::fonts());
        camera.context.get_mut().set_zoom_factor(*zoom);
        layout.install(&scratch_context, settings.look.theme);
        layout.install(camera.context.get_mut(), settings.look.theme);
        scratch_context
    });
    let game = segment.view.as_ref().map(|view| GameView {
        name: GAME,
        view,
        refusal: None,
        trick: None,
        contest: segment.contest.as_ref(),
        replay: None,
    });
    let patterns = [ListEntry::new("Tower", "531")];
    let (frame, clip) = filmed.get_or_insert_with(|| {
        let (frame, clip) = made_up_footage();
        let image =
            egui::ColorImage::from_rgba_premultiplied([frame.width, frame.height], &frame.pixels);
        (
            camera
                .context
                .get_mut()
                .load_texture("footage", image, default()),
            clip,
        )
    });
    let footage = Some(FrameTexture {
        id: frame.id(),
        size: frame.size_vec2(),
        seconds: clip.seconds,
    });
    let replay = segment.is_filmed.then(|| ClipView {
        texture: footage,
        ..clip.clone()
    });
    let shown = BigScreenView {
        game,
        invitation: Some(&segment.invitation),
        lessons: &segment.lessons,
        patterns: &patterns,
        quiz: segment.quiz.as_ref(),
        tournament: &segment.tournament,
        wall_time: segment.wall_time,
        camera: footage.filter(|_| segment.is_filmed),
        instant_replay: replay.as_ref(),
        now: *now,
        ..BigScreenView::plain(&segment.status, &segment.evening)
    };
    if let Some(view) = &segment.view {
        settings.cast.assign_to_newcomers(view.table.identities());
    }
    camera.screen(
        &mut commands,
        Cx {
            performances: performances.views(),
            ..Cx::new(*lang, settings)
        },
        |ui, cx| {
            if !*is_run_up {
                big_screen.draw(ui, cx, &shown);
                return;
            }
            let input = egui::RawInput {
                screen_rect: Some(ui.max_rect()),
                ..default()
            };
            scratch_context
                .run_ui(input, |ui| big_screen.draw(ui, cx, &shown))
                .textures_delta
                .clear();
        },
    );
}

fn store_pixels(mut readback: On<ReadbackComplete>, mut renderer: ResMut<MomentRenderer>) {
    renderer.pixels = Some(std::mem::take(&mut readback.data));
}

pub fn write_moments(
    PictureOptions {
        folder,
        size,
        theme,
        title,
        only,
        twice,
    }: PictureOptions,
    lang: Lang,
) -> Result<(), Failure> {
    let mut app = start::without_window(lang)?;
    let settings = Settings {
        look: Look { theme, ..default() },
        ..default()
    };
    let (layout, zoom) = WindowLayout::fit(
        egui::vec2(size.width.into(), size.height.into()),
        false,
        true,
    );
    app.insert_resource(MomentRenderer {
        big_screen: default(),
        segment: None,
        now: 0.0,
        settings,
        lang,
        layout,
        zoom,
        scratch_context: None,
        is_run_up: true,
        filmed: None,
        pixels: None,
    });
    app.add_plugins((performance::plugin, render::plugin))
        .add_systems(MomentPass, draw_big_screen);
    app.add_observer(store_pixels);
    app.finish();
    app.cleanup();
    let target_image = app
        .world_mut()
        .resource_mut::<Assets<Image>>()
        .add(target_image(size));
    let camera = app
        .world_mut()
        .spawn((
            export_camera(&target_image, theme),
            EguiSchedule::new(MomentPass),
        ))
        .id();
    let run_frame = |app: &mut App, seconds: f64, is_seen: bool| {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(
            seconds,
        )));
        if let Some(mut camera) = app.world_mut().get_mut::<Camera>(camera) {
            camera.is_active = is_seen;
        }
        let mut renderer = app.world_mut().resource_mut::<MomentRenderer>();
        renderer.now += seconds;
        renderer.is_run_up = !is_seen;
        app.update();
    };
    let pictures = moment_pictures(&title, lang)
        .ok_or_else(|| "the made-up evening breaks a rule".to_owned())?;
    app.world_mut().resource_mut::<MomentRenderer>().segment = pictures
        .first()
        .and_then(|picture| picture.segments.first().cloned());
    for _ in 0..WARM_UP_FRAMES {
        run_frame(&mut app, 0.0, true);
    }
    for picture in pictures
        .into_iter()
        .filter(|picture| only.is_empty() || only.iter().any(|name| name == picture.name))
    {
        app.world_mut().resource_mut::<MomentRenderer>().big_screen = default();
        for segment in picture.segments {
            let seconds = segment.seconds;
            let steps = (seconds / STEP_SECONDS).ceil();
            app.world_mut().resource_mut::<MomentRenderer>().segment = Some(segment);
            run_frame(&mut app, 0.0, false);
            for _ in 0..steps as usize {
                run_frame(&mut app, seconds / steps, false);
            }
        }
        let mut names = vec![picture.name.to_owned()];
        if twice {
            names.push(format!("{}-again", picture.name));
        }
        for name in names {
            let reading = app
                .world_mut()
                .spawn(Readback::texture(target_image.clone()))
                .id();
            run_frame(&mut app, 0.0, true);
            app.world_mut().despawn(reading);
            let mut pixels = None;
            for _ in 0..MAX_READBACK_POLLS {
                if app
                    .world()
                    .resource::<RenderDevice>()
                    .poll(PollType::wait_indefinitely())
                    .is_err()
                {
                    continue;
                }
                run_frame(&mut app, 0.0, false);
                pixels = app
                    .world_mut()
                    .resource_mut::<MomentRenderer>()
                    .pixels
                    .take();
                if pixels.is_some() {
                    break;
                }
            }
            let pixels = pixels.ok_or_else(|| "nothing was drawn".to_owned())?;
            let written = png(size, &unpadded(size, &pixels))
                .and_then(|bytes| std::fs::write(folder.join(name + ".png"), bytes));
            written.map_err(|error| error.to_string())?;
        }
    }
    Ok(())
}
