//! When each prop leaves a hand and when it is caught, for any number of jugglers. Places come later.

use crate::siteswap::{Hand, Throw};
use glam::{DQuat, DVec3};

/// One hand of one juggler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Holder {
    pub juggler: usize,
    pub hand: Hand,
}

impl Holder {
    pub fn solo(hand: Hand) -> Self {
        Self { juggler: 0, hand }
    }

    pub fn index(self) -> usize {
        2 * self.juggler + self.hand.index()
    }
}

/// Where a juggler stands. Hands and body are worked out as if at the origin, facing +z.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stand {
    pub at: DVec3,
    pub turn: DQuat,
}

impl Stand {
    pub fn to_stage(self, own: DVec3) -> DVec3 {
        self.at + self.turn * own
    }

    pub fn to_own(self, on_stage: DVec3) -> DVec3 {
        self.turn.inverse() * (on_stage - self.at)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Handling {
    Release,
    Catch,
}

/// One end of a toss.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub holder: Holder,
    /// Of the throw that this is, or that this catch is for. Props that share it leave or arrive together.
    pub beat: usize,
    pub time: f64,
}

/// A flight and the stay that follows it. A timeline is made of these.
#[derive(Clone, Debug)]
pub struct Toss {
    pub throw: Throw,
    pub release: Touch,
    pub catch: Touch,
    pub air: f64,
    /// From the catch to the prop's next toss.
    pub stay: f64,
    pub next: usize,
    /// The held throws during the stay, each with its beats since the catch.
    pub holds: Vec<(f64, Throw)>,
}

/// Where props are to be found.
#[derive(Clone, Copy, Debug)]
pub enum Route {
    /// A closed chain of tosses, which its first prop enters at `start`. Others follow, one cycle apart.
    Tossed { toss: usize, start: f64, orbit: usize },
    /// One prop that is never thrown.
    Held { holder: Holder, throw: Throw, orbit: usize },
}

/// A hand lets go of props, or takes them.
#[derive(Clone, Debug)]
pub struct Event {
    pub handling: Handling,
    pub holder: Holder,
    pub beat: usize,
    pub time: f64,
    pub legs: Vec<usize>,
}

/// A flight. Its toss and the stay that follows have the same index.
#[derive(Clone, Debug)]
pub struct Leg {
    pub throw: Throw,
    pub release: usize,
    pub catch: usize,
    pub start: f64,
    pub air: f64,
    /// The stay that this flight ends.
    pub stay_before: usize,
}

/// A prop's time in a hand.
#[derive(Clone, Debug)]
pub struct Stay {
    pub holder: Holder,
    pub start: f64,
    /// Infinite for a prop that is never thrown.
    pub beats: f64,
    pub next_leg: Option<usize>,
    holds: Vec<(f64, Throw)>,
}

impl Stay {
    pub fn held_as(&self, since: f64) -> Option<Throw> {
        let current = self.holds.iter().rfind(|&&(from, _)| from <= since);
        current.filter(|(from, throw)| since < from + f64::from(throw.value) - 0.5).map(|&(_, throw)| throw)
    }
}

/// One prop's way through the legs.
#[derive(Clone, Debug)]
pub struct Track {
    /// Each leg with the time at which this prop starts it; none if it is never thrown.
    pub starts: Vec<(f64, usize)>,
    /// The track repeats after this.
    pub beats: f64,
    /// Where a prop that is never thrown stays.
    pub stay: usize,
    pub orbit: usize,
}

impl Track {
    /// The latest leg that has begun by `time`, and when it began.
    pub fn leg_at(&self, time: f64) -> Option<(usize, f64)> {
        let &(first, _) = self.starts.first()?;
        let within = first + (time - first).rem_euclid(self.beats);
        let (start, leg) = self.starts[self.starts.partition_point(|&(start, _)| start <= within).max(1) - 1];
        Some((leg, time - (within - start)))
    }
}

#[derive(Clone, Debug)]
pub struct Timeline {
    /// Beats until all of it repeats.
    pub cycle: f64,
    pub stands: Vec<Stand>,
    pub events: Vec<Event>,
    pub legs: Vec<Leg>,
    pub stays: Vec<Stay>,
    pub tracks: Vec<Track>,
}

impl Timeline {
    pub fn new(cycle: f64, stands: Vec<Stand>, tosses: Vec<Toss>, routes: &[Route]) -> Self {
        let mut timeline = Self { cycle, stands, events: vec![], legs: vec![], stays: vec![], tracks: vec![] };
        let mut event_at = std::collections::HashMap::new();
        for Toss { throw, release, catch, air, stay, next, holds } in tosses {
            let (start, events) = (release.time, &mut timeline.events);
            timeline.stays.push(Stay {
                holder: catch.holder,
                start: catch.time,
                beats: stay,
                next_leg: Some(next),
                holds,
            });
            let [release, catch] = [(Handling::Release, release), (Handling::Catch, catch)].map(|(handling, touch)| {
                let Touch { holder, beat, time } = touch;
                let event = *event_at.entry((handling, holder, beat)).or_insert(events.len());
                if event == events.len() {
                    events.push(Event { handling, holder, beat, time, legs: vec![] });
                }
                events[event].legs.push(timeline.legs.len());
                event
            });
            timeline.legs.push(Leg { throw, release, catch, start, air, stay_before: 0 });
        }
        for (index, stay) in timeline.stays.iter().enumerate() {
            stay.next_leg.into_iter().for_each(|next| timeline.legs[next].stay_before = index);
        }
        routes.iter().for_each(|&route| timeline.add_tracks(route));
        timeline
    }

    fn add_tracks(&mut self, route: Route) {
        let stay = self.stays.len();
        match route {
            Route::Held { holder, throw, orbit } => {
                self.stays.push(Stay {
                    holder,
                    start: 0.0,
                    beats: f64::INFINITY,
                    next_leg: None,
                    holds: vec![(0.0, throw)],
                });
                self.tracks.push(Track { starts: Vec::new(), beats: self.cycle, stay, orbit });
            }
            Route::Tossed { toss, start, orbit } => {
                let length = |leg: usize| self.legs[leg].air + self.stays[leg].beats;
                let next = |&(time, leg): &(f64, usize)| {
                    self.stays[leg].next_leg.filter(|&next| next != toss).map(|next| (time + length(leg), next))
                };
                let chain = Vec::from_iter(std::iter::successors(Some((start, toss)), next));
                let props = (chain.iter().map(|&(_, leg)| length(leg)).sum::<f64>() / self.cycle).round();
                let track = |place: usize| Track {
                    starts: chain.iter().map(|&(time, leg)| (time + place as f64 * self.cycle, leg)).collect(),
                    beats: props * self.cycle,
                    stay,
                    orbit,
                };
                self.tracks.extend((0..props as usize).map(track));
            }
        }
    }

    pub fn holders(&self) -> impl Iterator<Item = Holder> + use<> {
        (0..self.stands.len()).flat_map(|juggler| Hand::BOTH.map(|hand| Holder { juggler, hand }))
    }

    pub fn stand(&self, holder: Holder) -> Stand {
        self.stands[holder.juggler]
    }

    /// The shorter way round the cycle between two times.
    pub fn beats_apart(&self, a: f64, b: f64) -> f64 {
        ((a - b + self.cycle / 2.0).rem_euclid(self.cycle) - self.cycle / 2.0).abs()
    }
}
