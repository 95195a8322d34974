//! `bench moments`: draws each take without a window, and writes it as a PNG.

use super::moments::{GAME, Stretch, takes};
use crate::features::export::camera::{export_camera, target_image, unpadded};
use crate::features::export::encoder::Encoder;
use crate::performance;
use crate::performance::Performances;
use crate::shell::canvas::ScreenCamera;
use crate::stage::render;
use crate::widgets::theme;

use crate::dev::bench::PictureOptions;
use crate::features::event::big_screen::screen::BigScreen;
use crate::features::event::big_screen::view::{BigScreenView, GameView};
use crate::platform::desktop::start;
use crate::platform::launch::Failure;
use crate::store::lists::ListEntry;
use crate::store::{Look, Settings};
use crate::text::Lang;
use crate::widgets::context::Cx;
use crate::widgets::window::WindowLayout;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::gpu_readback::{Readback, ReadbackComplete};
use bevy::render::render_resource::PollType;
use bevy::render::renderer::RenderDevice;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::EguiSchedule;
use std::time::Duration;

const STEP: f64 = 0.2;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct RehearsalPass;

#[derive(Resource)]
struct Set {
    hall: BigScreen,
    stretch: Option<Stretch>,
    now: f64,
    settings: Settings,
    lang: Lang,
    fit: (WindowLayout, f32),
    /// The run-up is drawn into this and not seen, so that all of a picture's text is new in its frame.
    scratch_context: Option<egui::Context>,
    is_run_up: bool,
    pixels: Option<Vec<u8>>,
}

fn draw(mut easel: Single<ScreenCamera>, mut set: ResMut<Set>, performances: Performances, mut commands: Commands) {
    let Set {
        hall, stretch: Some(stretch), now, settings, lang, fit: (form, zoom), scratch_context, is_run_up, ..
    } = &mut *set
    else {
        return;
    };
    let scratch_context = scratch_context.get_or_insert_with(|| {
        let scratch_context = egui::Context::default();
        scratch_context.set_fonts(theme::fonts());
        easel.context.get_mut().set_zoom_factor(*zoom);
        [&scratch_context, easel.context.get_mut()]
            .into_iter()
            .for_each(|context| form.install(context, settings.look.theme));
        scratch_context
    });
    let game = stretch.view.as_ref().map(|view| GameView {
        name: GAME,
        view,
        refusal: None,
        trick: None,
        dispute: None,
        replay: None,
    });
    let repertoire = [ListEntry::new("Tower", "531")];
    let shown = BigScreenView {
        game,
        status: &stretch.status,
        invitation: Some(&stretch.invitation),
        lessons: &stretch.lessons,
        evening: &stretch.evening,
        repertoire: &repertoire,
        quiz: stretch.quiz.as_ref(),
        now: *now,
    };
    stretch.view.iter().for_each(|view| settings.cast.welcome(&view.table));
    easel.screen(&mut commands, Cx { performances: performances.views(), ..Cx::new(*lang, settings) }, |ui, cx| {
        if !*is_run_up {
            return hall.draw(ui, cx, &shown);
        }
        let input = egui::RawInput { screen_rect: Some(ui.max_rect()), ..default() };
        scratch_context.run_ui(input, |ui| hall.draw(ui, cx, &shown)).textures_delta.clear();
    });
}

pub fn rehearse(
    PictureOptions { folder, size, theme, title, only, twice }: PictureOptions,
    lang: Lang,
) -> Result<(), Failure> {
    let mut app = start::without_window(lang)?;
    let settings = Settings { look: Look { theme, ..default() }, ..default() };
    let fit = WindowLayout::fit(egui::vec2(size.width.into(), size.height.into()), false, true);
    app.insert_resource(Set {
        hall: default(),
        stretch: None,
        now: 0.0,
        settings,
        lang,
        fit,
        scratch_context: None,
        is_run_up: true,
        pixels: None,
    });
    app.add_plugins((performance::plugin, render::plugin)).add_systems(RehearsalPass, draw);
    app.add_observer(|mut read: On<ReadbackComplete>, mut set: ResMut<Set>| {
        set.pixels = Some(std::mem::take(&mut read.data))
    });
    app.finish();
    app.cleanup();
    let target_image = app.world_mut().resource_mut::<Assets<Image>>().add(target_image(size));
    let camera = app.world_mut().spawn((export_camera(&target_image, theme), EguiSchedule::new(RehearsalPass))).id();
    let frame = |app: &mut App, seconds: f64, is_seen: bool| {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(seconds)));
        app.world_mut().get_mut::<Camera>(camera).into_iter().for_each(|mut camera| camera.is_active = is_seen);
        let mut set = app.world_mut().resource_mut::<Set>();
        (set.now, set.is_run_up) = (set.now + seconds, !is_seen);
        app.update();
    };
    let takes = takes(&title).ok_or_else(|| "the made-up evening breaks a rule".to_owned())?;
    // Until the scale has settled and the shaders are compiled.
    app.world_mut().resource_mut::<Set>().stretch = takes.first().and_then(|take| take.stretches.first().cloned());
    (0..6).for_each(|_| frame(&mut app, 0.0, true));
    for take in takes.into_iter().filter(|take| only.is_empty() || only.iter().any(|name| name == take.name)) {
        app.world_mut().resource_mut::<Set>().hall = default();
        for stretch in take.stretches {
            let (steps, seconds) = ((stretch.seconds / STEP).ceil(), stretch.seconds);
            app.world_mut().resource_mut::<Set>().stretch = Some(stretch);
            frame(&mut app, 0.0, false);
            (0..steps as usize).for_each(|_| frame(&mut app, seconds / steps, false));
        }
        for name in [take.name.to_owned(), format!("{}-again", take.name)].into_iter().take(1 + usize::from(twice)) {
            let reading = app.world_mut().spawn(Readback::texture(target_image.clone())).id();
            frame(&mut app, 0.0, true);
            app.world_mut().despawn(reading);
            let mut waiting = (0..100).filter_map(|_| {
                app.world().resource::<RenderDevice>().poll(PollType::wait_indefinitely()).ok()?;
                frame(&mut app, 0.0, false);
                app.world_mut().resource_mut::<Set>().pixels.take()
            });
            let pixels = waiting.next().ok_or_else(|| "nothing was drawn".to_owned())?;
            let mut png = Encoder::Png(Vec::new());
            let written = png
                .add(size, &unpadded(size, &pixels))
                .and_then(|()| std::fs::write(folder.join(name + ".png"), png.finish()?));
            written.map_err(|error| error.to_string())?;
        }
    }
    Ok(())
}
