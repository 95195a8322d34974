//! The second of a double tap never reaches a button that has taken the first one's place.

use egui::{Context, Event, PointerButton, Pos2, RawInput};

const SECONDS: f64 = 0.45;
const NEAR: f32 = 32.0;
/// A tap's effect is on the screen after so many frames.
const FRAMES: u64 = 3;

#[derive(Default)]
pub struct DoubleTap {
    meaning: u64,
    last: Option<Tap>,
    /// A second tap and all after it, until it is known what the first has done; and when it came.
    waiting: Option<(f64, Vec<Event>)>,
    is_swallowing: bool,
}

#[derive(Clone, Copy)]
struct Tap {
    place: Pos2,
    time: f64,
    frame: u64,
    has_changed_the_meaning: bool,
}

impl DoubleTap {
    /// `meaning` differs whenever the buttons on the screen stand for something else.
    pub fn follow(context: &Context, meaning: u64) {
        let handle = context.plugin_or_default::<Self>();
        let mut own = handle.lock();
        if std::mem::replace(&mut own.meaning, meaning) != meaning {
            own.last.iter_mut().for_each(|tap| tap.has_changed_the_meaning = true);
        }
    }
}

impl egui::Plugin for DoubleTap {
    fn debug_name(&self) -> &'static str {
        "double tap"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        let now = input.time.unwrap_or_else(|| context.input(|known| known.time) + f64::from(input.predicted_dt));
        let ((time, waiting), frame) =
            (self.waiting.take().unwrap_or((now, Vec::new())), context.cumulative_frame_nr());
        let mut events = waiting.into_iter().chain(std::mem::take(&mut input.events));
        while let Some(event) = events.next() {
            if let Event::PointerButton { pos, pressed, button: PointerButton::Primary, .. } = event {
                match self.last.filter(|first| time - first.time < SECONDS && first.place.distance(pos) < NEAR) {
                    _ if !pressed && std::mem::take(&mut self.is_swallowing) => continue,
                    _ if !pressed => self.last = Some(Tap { place: pos, time, frame, has_changed_the_meaning: false }),
                    Some(first) if first.has_changed_the_meaning => {
                        self.is_swallowing = true;
                        continue;
                    }
                    Some(first) if frame < first.frame + FRAMES => {
                        self.waiting = Some((time, [event].into_iter().chain(events).collect()));
                        return context.request_repaint();
                    }
                    _ => {}
                }
            }
            input.events.push(event);
        }
    }
}
