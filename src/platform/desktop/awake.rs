//! Keeping the computer and its display awake during an event or a lesson.

use crate::features::event::lobby::Hardware;
use crate::features::event::switches::EventSwitches;
use crate::shell::screen::CurrentScreen;
use crate::shell::screen::Screen;
use bevy::prelude::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, channel};

#[derive(Resource, Default)]
struct Awake {
    /// Dropping them ends the threads, and with them the requests.
    held: Vec<Sender<()>>,
    display_was_refused: Arc<AtomicBool>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Awake>().add_systems(Update, stay_awake);
}

fn stay_awake(
    mut awake: ResMut<Awake>,
    controls: Res<EventSwitches>,
    showing: Res<State<CurrentScreen>>,
    mut hardware: ResMut<Hardware>,
) {
    hardware.may_sleep = awake.display_was_refused.load(Ordering::Relaxed);
    if !(controls.phones || controls.second_window || matches!(showing.0, Screen::BigScreen | Screen::Lesson)) {
        awake.held.clear();
    } else if awake.held.is_empty() {
        // Apart, as a system may grant the one and not the other.
        awake.held = vec![hold(Some(awake.display_was_refused.clone())), hold(None)];
    }
}

/// For the display if there is a flag for its refusal, or else for the computer. Each has a thread: asking may
/// block, and on Windows a request belongs to its thread and replaces that thread's last.
fn hold(display_was_refused: Option<Arc<AtomicBool>>) -> Sender<()> {
    let (held, released) = channel();
    std::thread::spawn(move || {
        let mut request = keepawake::Builder::default();
        request.app_name("siteswap-rummy").app_reverse_domain("siteswap-rummy").reason("Event");
        let granted = request.display(display_was_refused.is_some()).idle(display_was_refused.is_none()).create();
        display_was_refused.iter().for_each(|flag| flag.store(granted.is_err(), Ordering::Relaxed));
        let _ = released.recv();
    });
    held
}
