//! The browser version: the same app on WebGL2, in a page that gives it storage, files, history and
//! a keyboard.

mod address;
mod mp4;
mod page;
mod report;
mod storage;
mod video_backend;

use crate::features::video::VideoRequest;
use crate::features::video::backend::VideoAccess;
use crate::review::Clip;
use crate::shell::canvas::ThisDevice;
use crate::shell::files::{FileArrived, FileRequest, FileToSave};
use crate::shell::next_frame::NextFrame;
use crate::shell::notices::{Notice, Notices};
use crate::shell::preferences::Preferences;
use crate::shell::resume::{self, UpdateResumePoint};
use crate::shell::sound::PlaySound;
use crate::shell::stored::ReloadStorage;
use crate::shell::window_request::WindowRequest;
use crate::shell::{self, engine, inspection};
use crate::sound::Sound;
use crate::store::OpenedFile;
use crate::widgets::fallback_font::Glyph;
use crate::widgets::window::Device;
use bevy::prelude::*;
use bevy::window::WindowOccluded;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{EguiContext, EguiPreUpdateSet, PrimaryEguiContext};
use page::{HistoryEntry, PageEvent, PageStart};
use std::collections::HashSet;
use std::io::{self, ErrorKind};
use std::process::ExitCode;
use wasm_bindgen::closure::Closure;

pub fn run() -> ExitCode {
    let PageStart {
        by_touch,
        has_fullscreen,
        has_share_sheet,
        has_video_encoder,
        site,
        is_inspected,
        size,
        place,
    } = page::start();
    let window = Window {
        // Bevy's usual size, times a phone's pixel density, can be more than the largest texture.
        resolution: size.into(),
        canvas: Some("#stage".to_owned()),
        fit_canvas_to_parent: true,
        // Otherwise the browser would send no pasted text. The page itself prevents the default
        // action of the keys that the app uses.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    app.set_error_handler(bevy::ecs::error::error);
    app.add_plugins(engine::plugins().set(WindowPlugin {
        primary_window: Some(window),
        ..default()
    }));
    engine::set_up(&mut app, draw_glyph);
    engine::draw_into_the_window(&mut app);
    let device = Device {
        by_touch,
        is_browser: true,
        has_fullscreen,
        has_share_sheet,
        has_video_encoder,
        site: Some(site),
        ..default()
    };
    super::assembly::assemble(&mut app, storage::LocalStorage, device, None);
    app.insert_resource(VideoAccess(Box::new(video_backend::BrowserVideo)));
    if has_video_encoder {
        app.insert_resource(mp4::ENCODER_FACTORY);
    }
    app.add_systems(Startup, wake_on_page_events);
    app.add_systems(
        PreUpdate,
        handle_page_events.before(EguiPreUpdateSet::ProcessInput),
    );
    app.add_systems(Update, (handle_requests, pause_while_hidden, play_sounds));
    app.add_systems(Last, report::send_report.after(UpdateResumePoint));
    if is_inspected {
        app.add_systems(
            Last,
            inspection::widgets.pipe(|In(widgets): In<String>| page::inspect(&widgets)),
        );
    }
    app.add_systems(Last, page::report_exit.run_if(on_message::<AppExit>));
    go_to_entry(&mut app, place);
    app.run();
    ExitCode::SUCCESS
}

/// Goes back to where the user was before a reload, or else opens the link.
fn go_to_entry(app: &mut App, entry: HistoryEntry) {
    match entry.resume {
        Some(point) => resume::go_back_to(app, point),
        None => {
            let fragment = entry.fragment;
            let open_link = move |world: &mut World| address::open(world, &fragment);
            app.add_systems(First, open_link.run_if(run_once));
        }
    }
}

/// Has the page draw a letter that our own fonts lack.
fn draw_glyph(letter: char) -> Option<Glyph> {
    // The picture's side, the font's size and the baseline are all in pixels.
    const SIDE: usize = 192;
    const EM: f32 = 144.0;
    const BASELINE: f32 = 150.0;
    let rgba = page::draw_glyph(letter.encode_utf8(&mut [0; 4]), SIDE, EM, BASELINE);
    Glyph::from_bitmap(&rgba, SIDE, EM, BASELINE)
}

/// Has the page play each sound. A sound's samples are handed over only the first time.
fn play_sounds(mut requests: MessageReader<PlaySound>, mut handed_over: Local<HashSet<Sound>>) {
    for &PlaySound { sound, delay } in requests.read() {
        let name = format!("{sound:?}");
        if handed_over.insert(sound) {
            page::keep_sound(&name, &sound.samples());
        }
        page::play_sound(&name, delay);
    }
}

/// Gives the page a callback that wakes the event loop.
fn wake_on_page_events(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (**event_loop).clone();
    let wake = Closure::new(move || {
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    page::on_event(&wake);
    wake.forget();
}

fn handle_page_events(world: &mut World) -> Result {
    for event in page::events() {
        world.resource_mut::<NextFrame>().has_activity = true;
        let mut contexts =
            world.query_filtered::<(Entity, &mut EguiContext), With<PrimaryEguiContext>>();
        let (camera, mut context) = contexts.single_mut(world)?;
        match event {
            PageEvent::Typed(typed) => typed.hand_in(context.get_mut()),
            PageEvent::Back => press_back_key(world, camera),
            PageEvent::Link(fragment) => address::open(world, &fragment),
            PageEvent::File(name) => {
                world.write_message(FileArrived {
                    name,
                    content: read_chosen_file(),
                    asked_by: None,
                });
            }
            PageEvent::UnreadableFile(name) => {
                world.write_message(FileArrived {
                    name,
                    content: Err(ErrorKind::NotFound.into()),
                    asked_by: None,
                });
            }
            PageEvent::Clip(name, url) => shell::send(
                world,
                VideoRequest::Open(Clip {
                    name,
                    path: url.into(),
                }),
            ),
            PageEvent::Copied(link, remark, is_copied) => {
                let lang = world.resource::<Preferences>().lang();
                world
                    .resource_mut::<Notices>()
                    .post_copy_result(lang, &link, &remark, is_copied);
            }
            PageEvent::MayLoseData(may_lose_data) => {
                world.resource_mut::<ThisDevice>().may_lose_data = may_lose_data
            }
            PageEvent::LookAgain => {
                world.write_message(ReloadStorage);
            }
        }
    }
    Ok(())
}

/// Tells egui that the browser's Back key was pressed and released.
fn press_back_key(world: &mut World, camera: Entity) {
    for pressed in [true, false] {
        let event = egui::Event::Key {
            key: egui::Key::BrowserBack,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: egui::Modifiers::NONE,
        };
        world.write_message(EguiInputEvent {
            context: camera,
            event,
        });
    }
}

/// Takes the bytes of the file that the page has read. The page stops reading just beyond the size
/// limit.
fn read_chosen_file() -> io::Result<Vec<u8>> {
    let bytes = page::file_bytes();
    if bytes.len() > OpenedFile::MAX_BYTES {
        Err(ErrorKind::FileTooLarge.into())
    } else {
        Ok(bytes)
    }
}

/// Stops the time, so that computer players do not go on behind a locked screen or in a hidden tab.
fn pause_while_hidden(mut changes: MessageReader<WindowOccluded>, mut time: ResMut<Time<Virtual>>) {
    for change in changes.read() {
        if change.occluded {
            time.pause();
        } else {
            time.unpause();
        }
    }
}

/// Passes requests about the window and about files on to the page.
fn handle_requests(
    mut window_requests: MessageReader<WindowRequest>,
    mut file_requests: MessageReader<FileRequest>,
    mut files: ResMut<Messages<FileToSave>>,
    mut notices: ResMut<Notices>,
) {
    for request in window_requests.read() {
        match request {
            WindowRequest::ToggleFullscreen => page::toggle_fullscreen(),
            WindowRequest::CopyLink { link, remark } => page::copy_link(link, remark),
            WindowRequest::Quit => {}
        }
    }
    for _ in file_requests.read() {
        page::choose_file();
    }
    for FileToSave {
        name,
        bytes,
        remark,
        ..
    } in files.drain()
    {
        page::save_file(&name, bytes);
        if let Some(remark) = remark {
            notices.post(Notice::Done(remark));
        }
    }
}
