//! Where a performance has got to. The app's one system advances it; a screen only sets it.

use super::show::Show;
use crate::motion::{Ending, Routine};
use crate::store::Colouring;
use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PerformanceId(u64);

impl PerformanceId {
    pub fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    pub beat: f64,
    pub paused: bool,
    pub routine: Routine,
    /// When its ending is over.
    pub starts_again: bool,
    /// Counts how often a screen has set it. Of two copies, the one that was set later is right.
    pub version: u64,
}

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
        if self.paused {
            return;
        }
        // A cheer or a shrug in slow motion would look ill.
        let after = self.seconds_after_the_end(show);
        let slowdown = if after > -0.2 { 1.0 } else { slowdown };
        self.set(show, self.beat + seconds / slowdown / show.beat_seconds());
        let is_cheering = matches!(self.routine.ending, Some((_, Ending::Celebrate)));
        if self.starts_again && after > if is_cheering { 3.0 } else { 0.4 } {
            *self = Self { version: self.version, ..Self::at_the_start(show) };
        }
    }

    pub fn set(&mut self, show: &Show, beat: f64) {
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
