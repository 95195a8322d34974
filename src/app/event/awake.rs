//! Keeping the computer and its display awake during an event.

use super::Controls;
use crate::app::screens::Showing;
use crate::ui::screens::Screen;
use bevy::prelude::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, channel};

#[derive(Resource, Default)]
pub struct Awake {
    /// Dropping it ends the thread, and with it the request.
    held: Option<Sender<()>>,
    refused: Arc<AtomicBool>,
}

impl Awake {
    pub fn was_refused(&self) -> bool {
        self.refused.load(Ordering::Relaxed)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Awake>().add_systems(Update, stay_awake);
}

fn stay_awake(mut awake: ResMut<Awake>, controls: Res<Controls>, showing: Res<State<Showing>>) {
    if !(controls.phones || controls.second_window || showing.0 == Screen::Hall) {
        awake.held = None;
    } else if awake.held.is_none() {
        let ((held, released), refused) = (channel(), awake.refused.clone());
        awake.held = Some(held);
        // Asking may block, and on Windows the request belongs to the thread that made it.
        std::thread::spawn(move || {
            let request = || {
                let mut request = keepawake::Builder::default();
                request.app_name("siteswap-rummy").app_reverse_domain("siteswap-rummy").reason("Event");
                request
            };
            // Apart, as a system may grant the one and not the other.
            let (display, _computer) = (request().display(true).create(), request().idle(true).create());
            refused.store(display.is_err(), Ordering::Relaxed);
            let _ = released.recv();
        });
    }
}
