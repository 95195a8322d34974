//! The clock that says where a performance has got to, and the commands that change it.

use super::show::Show;
use crate::motion::{Ending, Routine};
use crate::store::Colouring;
use bevy::prelude::*;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    pub beat: f64,
    pub paused: bool,
    /// How the performance starts and ends.
    pub routine: Routine,
    /// Restart the performance once its ending has played.
    pub starts_again: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClockCommand {
    Pause(bool),
    /// Goes to this beat of the pattern as it runs for ever.
    Seek(f64),
    /// Pauses on the next or the previous whole beat.
    Step {
        forwards: bool,
    },
    /// Ends the performance after the next throw.
    End(Ending),
    EndAndStartAgain(Ending),
    /// Collects the props at this beat and starts again, unless the performance already has an ending.
    RepeatUntil(f64),
    /// Pauses at exactly this moment, for a figure that follows a clip or an export.
    Hold {
        beat: f64,
        routine: Routine,
    },
}

/// The last moments before the props have settled already run at full speed.
const FULL_SPEED_LEAD_SECONDS: f64 = 0.2;
/// How long the figure cheers before it starts again.
const CHEER_SECONDS: f64 = 3.0;
/// How long it waits after any other ending.
const REST_SECONDS: f64 = 0.4;

impl Clock {
    /// With all props in the hands. An attempt has no start: it goes round and round from just before its clash.
    pub fn at_the_start(show: &Show) -> Self {
        match show.clash() {
            Some(clash) => Self { beat: clash.beats.start, ..Self::default() },
            None => Self {
                beat: Routine::READY,
                routine: Routine { starts: true, ending: None, is_live: true },
                ..Self::default()
            },
        }
    }

    pub fn advance(&mut self, show: &Show, seconds: f64, slowdown: f64) {
        let after = self.seconds_after_the_end(show);
        // A cheer or a shrug would look wrong in slow motion.
        let slowdown = if after > -FULL_SPEED_LEAD_SECONDS { 1.0 } else { slowdown };
        self.set(show, self.beat + seconds / slowdown / show.beat_seconds());
        let is_cheering = matches!(self.routine.ending, Some((_, Ending::Celebrate)));
        let pause = if is_cheering { CHEER_SECONDS } else { REST_SECONDS };
        if self.starts_again && after > pause {
            *self = Self::at_the_start(show);
        }
    }

    pub fn apply(&mut self, show: &Show, command: ClockCommand) {
        match command {
            ClockCommand::Pause(paused) => self.paused = paused,
            ClockCommand::Seek(beat) => {
                self.routine.starts = false;
                self.routine.ending = None;
                self.starts_again = false;
                self.set(show, beat);
            }
            ClockCommand::Step { forwards } => self.step(show, forwards),
            // A sequence that is no siteswap has its clash for an ending.
            ClockCommand::End(_) if show.clash().is_some() => {}
            ClockCommand::End(ending) => self.routine.end(self.beat, ending),
            ClockCommand::EndAndStartAgain(ending) => {
                self.apply(show, ClockCommand::End(ending));
                self.starts_again = true;
                self.paused = false;
            }
            ClockCommand::RepeatUntil(_) if self.routine.ending.is_some() => {}
            ClockCommand::RepeatUntil(beat) => {
                self.routine.ending = Some((beat, Ending::Collect));
                self.starts_again = true;
            }
            ClockCommand::Hold { beat, routine } => {
                self.routine = routine;
                self.paused = true;
                self.set(show, beat);
            }
        }
    }

    fn step(&mut self, show: &Show, forwards: bool) {
        /// A beat that is whole but for rounding counts as whole.
        const ROUNDING: f64 = 1e-6;
        let tick = show.acts.first().map_or(1.0, |act| act.motion.tick());
        let now = self.shown(show) / tick;
        let beat = tick * if forwards { (now + ROUNDING).floor() + 1.0 } else { (now - ROUNDING).ceil() - 1.0 };
        self.beat = match show.clash() {
            Some(clash) => beat.clamp(clash.beats.start, clash.beats.end),
            None if self.routine.starts => beat.max(Routine::READY),
            None => beat,
        };
        self.paused = true;
    }

    fn set(&mut self, show: &Show, beat: f64) {
        let once = show.clash().map(|_| show.one_loop(Colouring::Orbit));
        self.beat = once.map_or(beat, |once| once.start + (beat - once.start).rem_euclid(once.end - once.start));
    }

    /// The beat that is shown: an attempt stays on its clash for a while.
    pub fn shown(&self, show: &Show) -> f64 {
        show.clash().map_or(self.beat, |clash| self.beat.min(clash.beats.end))
    }

    /// Below zero while props are in the air.
    pub fn seconds_after_the_end(&self, show: &Show) -> f64 {
        let end = show.acts.iter().filter_map(|act| act.motion.settled(self.routine)).reduce(f64::max);
        end.map_or(f64::NEG_INFINITY, |end| (self.beat - end) * show.beat_seconds())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::motion::Style;
    use crate::siteswap::Sequence;
    use crate::siteswap::tests::numbers;

    fn show(pattern: &str) -> Show {
        Show::of(Sequence::from(&numbers(pattern)), &Style::default())
    }

    #[test]
    fn motion_is_as_smooth_after_a_day_as_at_the_start() {
        let show = show("97531");
        // Each prop's place in each frame, as the graphics card gets them.
        let places = |seconds: f64| {
            let once = show.one_loop(Colouring::Ball).end;
            let mut clock = Clock { beat: (seconds / show.beat_seconds() / once).round() * once, ..Clock::default() };
            let frame = |_| {
                clock.advance(&show, 1.0 / 60.0, 2.0);
                Vec::from_iter(show.acts[0].motion.props(clock.beat).map(|prop| prop.at.as_vec3()))
            };
            (0..300).flat_map(frame).collect::<Vec<_>>()
        };
        let (fresh, worn) = (places(0.0), places(24.0 * 3600.0));
        assert!(fresh.iter().zip(&worn).all(|(fresh, worn)| fresh.distance(*worn) < 1e-5) && fresh[0] != fresh[500]);
    }

    #[test]
    fn starting_again_waits_until_all_is_collected() {
        let (show, mut clock) = (show("531"), Clock { beat: 10.0, starts_again: true, ..Clock::default() });
        clock.routine.end(10.0, Ending::Collect);
        let before = std::iter::repeat_with(|| {
            let before = clock;
            clock.advance(&show, 0.02, 2.0);
            (clock.beat < before.beat).then_some(before)
        });
        let last = before.take(1000).flatten().next().unwrap();
        assert!(show.acts[0].motion.instant(last.routine, last.beat).props.iter().all(|prop| prop.held_by.is_some()));
        assert_eq!(clock, Clock::at_the_start(&show));
    }
}
