//! The stage without a window: a moment goes in, and pixels come out.

use crate::app::canvas::{self, Canvas};
use crate::app::preferences::Preferences;
use crate::app::{engine, stage};
use crate::cli::Failure;
use crate::store::{Look, Size};
use crate::text::{Lang, tr};
use crate::ui::Picture;
use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    Buffer, BufferDescriptor, BufferUsages, MapMode, TexelCopyBufferInfo, TexelCopyBufferLayout,
};
use bevy::render::render_resource::{PipelineCache, PollType, TextureFormat, TextureUsages};
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::texture::GpuImage;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, PrimaryEguiContext};
use std::time::{Duration, Instant};

#[derive(Resource)]
struct Sitter(Picture);

pub struct Studio {
    app: App,
    target: Handle<Image>,
    buffer: Buffer,
    size: Size,
    lang: Lang,
}

impl Studio {
    pub fn open(picture: Picture, look: Look, size: Size, lang: Lang) -> Result<Self, Failure> {
        let mut app = engine::without_window(lang)?;
        let mut preferences = Preferences::new(Some(lang));
        preferences.settings.look = look;
        let zoom = picture.pixels_per_point(size);
        app.insert_resource(preferences).insert_resource(Sitter(picture)).add_plugins((canvas::plugin, stage::plugin));
        app.add_systems(Update, move |mut context: Single<&mut EguiContext>| context.get_mut().set_zoom_factor(zoom));
        app.add_systems(EguiPrimaryContextPass, |mut canvas: Canvas, mut sitter: ResMut<Sitter>| {
            canvas.screen(|ui, cx| sitter.0.draw(ui, cx));
        });

        let mut image =
            Image::new_target_texture(size.width.into(), size.height.into(), TextureFormat::Rgba8UnormSrgb, None);
        image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
        let target = app.world_mut().resource_mut::<Assets<Image>>().add(image);
        engine::run_systems_in_line(&mut app);
        app.finish();
        app.cleanup();
        // The shaders smooth their own edges; beyond this size multisampling only costs memory.
        let msaa = if size.width.max(size.height) <= 2048 { Msaa::Sample4 } else { Msaa::Off };
        app.world_mut().spawn((engine::camera(msaa), PrimaryEguiContext, RenderTarget::Image(target.clone().into())));
        let buffer = app.world().resource::<RenderDevice>().create_buffer(&BufferDescriptor {
            label: Some("export"),
            size: (padded_row(size) * usize::from(size.height)) as u64,
            usage: BufferUsages::MAP_READ | BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let mut studio = Self { app, target, buffer, size, lang };
        studio.warm_up()?;
        Ok(studio)
    }

    /// Shaders load in the background, and egui needs a few frames to settle its scale.
    fn warm_up(&mut self) -> Result<(), Failure> {
        let (deadline, mut ready_frames) = (Instant::now() + Duration::from_secs(120), 0);
        while ready_frames < 5 {
            self.app.update();
            let pipelines = self.app.sub_app(RenderApp).world().resource::<PipelineCache>();
            ready_frames = if pipelines.waiting_pipelines().next().is_none() { ready_frames + 1 } else { 0 };
            if Instant::now() > deadline {
                return Err(self.failure("the shaders did not load"));
            }
        }
        Ok(())
    }

    /// The picture at `beat`, as rows of RGBA.
    pub fn shoot(&mut self, beat: f64) -> Result<Vec<u8>, Failure> {
        self.app.world_mut().resource_mut::<Sitter>().0.seek(beat);
        self.app.update();
        let world = self.app.sub_app(RenderApp).world();
        let image = world.resource::<RenderAssets<GpuImage>>().get(&self.target);
        let image =
            image.filter(|_| self.app.should_exit().is_none()).ok_or_else(|| self.failure("nothing was drawn"))?;

        let (device, row) = (world.resource::<RenderDevice>(), padded_row(self.size));
        let layout = TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(row as u32), rows_per_image: None };
        let mut commands = device.create_command_encoder(&default());
        commands.copy_texture_to_buffer(
            image.texture.as_image_copy(),
            TexelCopyBufferInfo { buffer: &self.buffer, layout },
            image.texture.size(),
        );
        world.resource::<RenderQueue>().submit([commands.finish()]);

        let (sender, mapped) = std::sync::mpsc::channel();
        self.buffer.slice(..).map_async(MapMode::Read, move |result| drop(sender.send(result)));
        device.poll(PollType::wait_indefinitely()).map_err(|error| self.failure(error))?;
        mapped.recv().map_err(|error| self.failure(error))?.map_err(|error| self.failure(error))?;
        let width = 4 * usize::from(self.size.width);
        let pixels =
            Vec::from_iter(self.buffer.slice(..).get_mapped_range().chunks(row).map(|padded| &padded[..width]))
                .concat();
        self.buffer.unmap();
        Ok(pixels)
    }

    fn failure(&self, cause: impl ToString) -> Failure {
        tr!(self.lang, "error-graphics", cause = cause.to_string()).into()
    }
}

fn padded_row(size: Size) -> usize {
    RenderDevice::align_copy_bytes_per_row(4 * usize::from(size.width))
}
