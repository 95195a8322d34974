//! The browser: the same app on WebGL2, in a page that lends it storage, files, history and a keyboard.

mod address;
mod page;
mod report;
mod storage;
pub mod video_backend;

use crate::features;
use crate::features::video::backend::VideoAccess;
use crate::shell::canvas::ThisDevice;
use crate::shell::files::{FileArrived, FileToSave};
use crate::shell::next_frame::NextFrame;
use crate::shell::{engine, inspection, resume};

use crate::shell::notices::Notices;
use crate::shell::preferences::Preferences;
use crate::shell::resume::UpdateResumePoint;
use crate::shell::sound::PlaySound;
use crate::shell::stored::ReloadStorage;

use crate::shell::notices::Notice;
use crate::sound::Sound;
use crate::widgets::fallback_font::Glyph;
use crate::widgets::window::Device;
use bevy::prelude::*;
use bevy::window::WindowOccluded;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{EguiContext, EguiPreUpdateSet, PrimaryEguiContext};
use page::{Arrival, HistoryEntry, News};
use std::collections::HashSet;
use std::process::ExitCode;
use wasm_bindgen::closure::Closure;

pub fn run() -> ExitCode {
    let Arrival { by_touch, has_fullscreen, has_share_sheet, site, is_inspected, size, place } = page::arrival();
    let window = Window {
        // Bevy's usual size, times a phone's density, can be more than the largest texture.
        resolution: size.into(),
        canvas: Some("#stage".to_owned()),
        fit_canvas_to_parent: true,
        // Or the browser would send no pasted text. The page holds back the keys that are ours.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    app.set_error_handler(bevy::ecs::error::error);
    app.add_plugins(engine::plugins().set(WindowPlugin { primary_window: Some(window), ..default() }));
    engine::set_up(&mut app, glyph);
    engine::draw_into_the_window(&mut app);
    let device = Device { by_touch, is_browser: true, has_fullscreen, has_share_sheet, site: Some(site), ..default() };
    super::assembly::assemble(&mut app, storage::LocalStorage, device, None);
    app.insert_resource(VideoAccess(Box::new(video_backend::BrowserVideo)));
    app.add_systems(Startup, listen).add_systems(PreUpdate, take_news.before(EguiPreUpdateSet::ProcessInput));
    app.add_systems(Update, (serve, wait_while_hidden, play_sounds)).add_systems(
        Last,
        (
            report::report.after(UpdateResumePoint),
            inspection::widgets.pipe(|In(widgets): In<String>| page::inspect(&widgets)).run_if(move || is_inspected),
        ),
    );
    app.add_systems(Last, page::lost.run_if(on_message::<AppExit>));
    arrive(&mut app, place);
    app.run();
    ExitCode::SUCCESS
}

fn arrive(app: &mut App, HistoryEntry { fragment, resume, .. }: HistoryEntry) {
    match resume {
        Some(point) => resume::go_back_to(app, point),
        None => {
            let open = move |world: &mut World| address::open(world, &fragment);
            app.add_systems(First, open.run_if(run_once));
        }
    }
}

fn glyph(letter: char) -> Option<Glyph> {
    const SIDE: usize = 192;
    let (em, baseline) = (144.0, 150.0);
    let rgba = page::draw_glyph(letter.encode_utf8(&mut [0; 4]), SIDE, em, baseline);
    Glyph::stencil(&rgba, SIDE, em, baseline)
}

fn play_sounds(mut sounded: MessageReader<PlaySound>, mut kept: Local<HashSet<Sound>>) {
    for &PlaySound { sound, delay } in sounded.read() {
        let name = format!("{sound:?}");
        if kept.insert(sound) {
            page::keep_sound(&name, &sound.samples());
        }
        page::play_sound(&name, delay);
    }
}

fn listen(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (**event_loop).clone();
    let wake = Closure::new(move || _ = event_loop.send_event(WinitUserEvent::WakeUp));
    page::on_news(&wake);
    wake.forget();
}

fn take_news(world: &mut World) -> Result {
    for news in page::news() {
        world.resource_mut::<NextFrame>().has_news = true;
        let mut contexts = world.query_filtered::<(Entity, &mut EguiContext), With<PrimaryEguiContext>>();
        let (camera, mut context) = contexts.single_mut(world)?;
        match news {
            News::Typed(typed) => typed.hand_in(context.get_mut()),
            News::Back => {
                let (key, modifiers) = (egui::Key::BrowserBack, egui::Modifiers::NONE);
                let event = |pressed| egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
                world.write_message_batch(
                    [true, false].map(|pressed| EguiInputEvent { context: camera, event: event(pressed) }),
                );
            }
            News::Link(fragment) => address::open(world, &fragment),
            News::File(name) => {
                _ = world.write_message(FileArrived {
                    name,
                    content: within_the_limit(page::file_bytes()),
                    asked_by: None,
                })
            }
            News::UnreadableFile(name) => {
                world.write_message(FileArrived {
                    name,
                    content: Err(std::io::ErrorKind::NotFound.into()),
                    asked_by: None,
                });
            }
            News::Clip(name, place) => {
                shell::send(world, VideoRequest::Open(crate::review::Clip { name, place: place.into() }))
            }
            News::Copied(link, remark, is_copied) => {
                let lang = world.resource::<Preferences>().lang();
                world.resource_mut::<Notices>().tell_about_copying(lang, &link, &remark, is_copied);
            }
            News::MayLoseData(may_lose_data) => world.resource_mut::<ThisDevice>().may_lose_data = may_lose_data,
            News::LookAgain => _ = world.write_message(ReloadStorage),
        }
    }
    Ok(())
}

/// Computer players do not go on behind a locked screen, or in a tab that was left for another.
fn wait_while_hidden(mut changes: MessageReader<WindowOccluded>, mut time: ResMut<Time<Virtual>>) {
    changes.read().for_each(|change| if change.occluded { time.pause() } else { time.unpause() });
}

/// The page stops reading just beyond the limit.
fn within_the_limit(bytes: Vec<u8>) -> std::io::Result<Vec<u8>> {
    if bytes.len() > crate::store::Opened::MAX_BYTES { Err(std::io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

fn serve(
    mut windows: MessageReader<WindowRequest>,
    mut requests: MessageReader<FileRequest>,
    mut files: ResMut<Messages<FileToSave>>,
    mut notices: ResMut<Notices>,
) {
    for request in windows.read() {
        match request {
            WindowRequest::ToggleFullscreen => page::toggle_fullscreen(),
            WindowRequest::CopyLink { link, remark } => page::copy_link(link, remark),
            WindowRequest::Quit => {}
        }
    }
    requests.read().for_each(|_| page::choose_file());
    for FileToSave { name, bytes, remark, .. } in files.drain() {
        page::save_file(&name, bytes);
        remark.into_iter().for_each(|remark| notices.post(Notice::Done(remark)));
    }
}
