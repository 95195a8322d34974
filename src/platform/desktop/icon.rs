//! Setting the icon of each window. Wayland takes it from the desktop entry instead, and macOS from
//! the app's bundle.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, set_window_icons.run_if(on_message::<WindowCreated>));
}

fn set_window_icons(_main_thread: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|open| {
        for window in open.windows.values() {
            window.set_window_icon(icon());
        }
    });
}

fn icon() -> Option<Icon> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(include_bytes!(
        "../../../assets/icon.png"
    )))
    .read_info()
    .ok()?;
    let mut rgba = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut rgba).ok()?;
    Icon::from_rgba(rgba, frame.width, frame.height).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_can_be_read() {
        assert!(super::icon().is_some());
    }
}
