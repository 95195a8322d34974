//! An egui plugin that keeps the second tap of a double tap from reaching a button that has taken
//! the place of the first one.

use egui::{Context, Event, PointerButton, Pos2, RawInput};

/// Two taps are a double tap if they are less than this far apart, in time and in points.
const MAX_SECONDS: f64 = 0.45;
const MAX_DISTANCE: f32 = 32.0;
/// A tap's effect is on the screen after this many frames.
const FRAMES_UNTIL_EFFECT: u64 = 3;

#[derive(Default)]
pub struct DoubleTap {
    /// A hash of what the buttons on the screen stand for.
    buttons_hash: u64,
    last_tap: Option<Tap>,
    /// The time of a second tap, and its event with all that followed. They are held back until it
    /// is known what the first tap has done.
    held_back: Option<(f64, Vec<Event>)>,
    /// A press was dropped, so its release must be dropped too.
    drops_next_release: bool,
}

#[derive(Clone, Copy)]
struct Tap {
    position: Pos2,
    time: f64,
    frame: u64,
    has_changed_buttons: bool,
}

impl DoubleTap {
    /// Tells the plugin what the buttons on the screen stand for. `buttons_hash` must differ
    /// whenever they stand for something else.
    pub fn track_buttons(context: &Context, buttons_hash: u64) {
        let handle = context.plugin_or_default::<Self>();
        let mut plugin = handle.lock();
        if plugin.buttons_hash != buttons_hash {
            plugin.buttons_hash = buttons_hash;
            if let Some(tap) = &mut plugin.last_tap {
                tap.has_changed_buttons = true;
            }
        }
    }

    /// Returns the last tap, if a press at this position and time makes a double tap with it.
    fn first_tap_of(&self, position: Pos2, time: f64) -> Option<Tap> {
        self.last_tap.filter(|tap| {
            time - tap.time < MAX_SECONDS && tap.position.distance(position) < MAX_DISTANCE
        })
    }
}

impl egui::Plugin for DoubleTap {
    fn debug_name(&self) -> &'static str {
        "double tap"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        let now = input
            .time
            .unwrap_or_else(|| context.input(|state| state.time) + f64::from(input.predicted_dt));
        let (time, held_back) = self.held_back.take().unwrap_or((now, Vec::new()));
        let frame = context.cumulative_frame_nr();
        let mut events = held_back
            .into_iter()
            .chain(std::mem::take(&mut input.events));
        while let Some(event) = events.next() {
            if let Event::PointerButton {
                pos,
                pressed,
                button: PointerButton::Primary,
                ..
            } = event
            {
                if !pressed {
                    if self.drops_next_release {
                        self.drops_next_release = false;
                        continue;
                    }
                    self.last_tap = Some(Tap {
                        position: pos,
                        time,
                        frame,
                        has_changed_buttons: false,
                    });
                } else if let Some(first) = self.first_tap_of(pos, time) {
                    if first.has_changed_buttons {
                        self.drops_next_release = true;
                        continue;
                    }
                    if frame < first.frame + FRAMES_UNTIL_EFFECT {
                        self.held_back = Some((time, [event].into_iter().chain(events).collect()));
                        context.request_repaint();
                        return;
                    }
                }
            }
            input.events.push(event);
        }
    }
}
