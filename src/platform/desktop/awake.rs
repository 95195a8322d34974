//! Keeping the computer and its display awake during an event or a lesson.

use crate::features::event::lobby::Hardware;
use crate::features::event::switches::EventSwitches;
use crate::shell::screen::{CurrentScreen, Screen};
use bevy::prelude::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, channel};

#[derive(Resource, Default)]
struct WakeLocks {
    /// Dropping a sender ends its thread, and with it the request to stay awake.
    held: Vec<Sender<()>>,
    display_was_refused: Arc<AtomicBool>,
}

/// What is to be kept awake.
enum WakeTarget {
    Display { was_refused: Arc<AtomicBool> },
    Computer,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<WakeLocks>()
        .add_systems(Update, update_wake_locks);
}

fn update_wake_locks(
    mut locks: ResMut<WakeLocks>,
    switches: Res<EventSwitches>,
    screen: Res<State<CurrentScreen>>,
    mut hardware: ResMut<Hardware>,
) {
    hardware.may_sleep = locks.display_was_refused.load(Ordering::Relaxed);
    let must_stay_awake = switches.phones
        || switches.second_window
        || matches!(screen.0, Screen::BigScreen | Screen::Lesson);
    if !must_stay_awake {
        locks.held.clear();
    } else if locks.held.is_empty() {
        // There are two requests, as a system may grant the one and not the other.
        let display = WakeTarget::Display {
            was_refused: locks.display_was_refused.clone(),
        };
        locks.held = vec![keep_awake(display), keep_awake(WakeTarget::Computer)];
    }
}

/// Keeps the target awake until the returned sender is dropped.
///
/// Each request has its own thread. Asking may block, and on Windows a request belongs to its
/// thread and replaces that thread's last one.
fn keep_awake(target: WakeTarget) -> Sender<()> {
    let (held, released) = channel();
    std::thread::spawn(move || {
        let is_for_display = matches!(target, WakeTarget::Display { .. });
        let mut request = keepawake::Builder::default();
        request
            .app_name("siteswap-rummy")
            .app_reverse_domain("siteswap-rummy")
            .reason("Event");
        let granted = request
            .display(is_for_display)
            .idle(!is_for_display)
            .create();
        if let WakeTarget::Display { was_refused } = &target {
            was_refused.store(granted.is_err(), Ordering::Relaxed);
        }
        let _ = released.recv();
    });
    held
}
