//! Hand-built patterns: what each hand does, when and where, with no numbers behind it.

mod performance;
mod recording;

use super::{Catching, Fall, Holder, Stand};
use glam::DVec3;

/// Seconds that lie between two cues of one hand, at least.
const CLOSEST: f64 = 0.000_999;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PropAction {
    Throw(Fall),
    Catch(Catching),
    /// It is in the hand, before and after.
    Hold,
}

/// A hand is somewhere.
#[derive(Clone, Debug, PartialEq)]
pub struct HandKeyframe {
    /// From 0 up to the period.
    pub seconds: f64,
    pub holder: Holder,
    /// Of a prop in that hand, in the juggler's own space.
    pub at: DVec3,
    /// Each with its prop.
    pub actions: Vec<(usize, PropAction)>,
}

/// One period, not yet checked.
#[derive(Clone, Debug, PartialEq)]
pub struct UncheckedScript {
    pub seconds: f64,
    /// For each prop, the one that does the same a period later.
    pub successors: Vec<usize>,
    /// In order of time.
    pub cues: Vec<HandKeyframe>,
    /// For each juggler, at least one stand, with its seconds.
    pub walks: Vec<Vec<(f64, Stand)>>,
}

/// Why a draft cannot be juggled. Cues, and the actions of a cue, are named by their index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    IdleHand(Holder),
    IdleProp(usize),
    TooClose {
        cue: usize,
    },
    /// It is thrown or held while in the air.
    NotInHand {
        cue: usize,
        action: usize,
    },
    /// It is caught while in a hand.
    NotInTheAir {
        cue: usize,
        action: usize,
    },
    /// It has changed hands without a throw.
    InAnotherHand {
        cue: usize,
        action: usize,
    },
    /// It is caught as it is thrown.
    NoFlight {
        cue: usize,
        action: usize,
    },
}

/// A draft that can be juggled.
#[derive(Clone, Debug, PartialEq)]
pub struct Script(UncheckedScript);

impl std::ops::Deref for Script {
    type Target = UncheckedScript;

    fn deref(&self) -> &UncheckedScript {
        &self.0
    }
}

/// One action in a prop's life.
#[derive(Clone, Copy)]
struct Step {
    cue: usize,
    /// Among the actions of its cue.
    index: usize,
    action: PropAction,
    /// Since the start of the period in which the life was taken up.
    seconds: f64,
}

/// The life of a prop, until it is back in its own part. Each of the `props` lives it, a period after the one before.
struct Orbit {
    props: Vec<usize>,
    steps: Vec<Step>,
}

impl UncheckedScript {
    /// The props that follow each other, round and round.
    pub fn cycles(&self) -> impl Iterator<Item = Vec<usize>> {
        let mut seen = vec![false; self.successors.len()];
        let cycle = move |first: usize| {
            let chain = std::iter::successors(Some(first), |&prop| Some(self.successors[prop]));
            Vec::from_iter(chain.take_while(|&prop| !std::mem::replace(&mut seen[prop], true)))
        };
        (0..self.successors.len()).map(cycle).filter(|props| !props.is_empty())
    }

    fn orbits(&self) -> Vec<Orbit> {
        let count = self.successors.len();
        let mut actions = vec![Vec::new(); count];
        for (cue, own) in self.cues.iter().enumerate() {
            own.actions
                .iter()
                .enumerate()
                .for_each(|(index, &(prop, action))| actions[prop].push((cue, index, action)));
        }
        let orbit = |props: Vec<usize>| {
            // A period later, a prop has the part of the one that it follows.
            let parts = props.first().into_iter().chain(props.iter().skip(1).rev()).enumerate();
            let steps = parts.flat_map(|(period, &prop)| {
                let seconds = move |cue: usize| self.cues[cue].seconds + period as f64 * self.seconds;
                actions[prop].iter().map(move |&(cue, index, action)| Step {
                    cue,
                    index,
                    action,
                    seconds: seconds(cue),
                })
            });
            Orbit { steps: steps.collect(), props }
        };
        self.cycles().map(orbit).collect()
    }

    fn check_hands(&self) -> Result<(), Slip> {
        for holder in Holder::all(self.walks.len()) {
            let own = Vec::from_iter((0..self.cues.len()).filter(|&cue| self.cues[cue].holder == holder));
            let mut before = self.cues[*own.last().ok_or(Slip::IdleHand(holder))?].seconds - self.seconds;
            for cue in own {
                if self.cues[cue].seconds - std::mem::replace(&mut before, self.cues[cue].seconds) < CLOSEST {
                    return Err(Slip::TooClose { cue });
                }
            }
        }
        Ok(())
    }

    fn check_orbit(&self, Orbit { props, steps }: &Orbit) -> Result<(), Slip> {
        let last = steps.last().ok_or(Slip::IdleProp(props[0]))?;
        let mut before = Step { seconds: last.seconds - props.len() as f64 * self.seconds, ..*last };
        for &step @ Step { cue, index, action, seconds } in steps {
            match (before.action, action) {
                (PropAction::Throw(_), PropAction::Catch(_)) if seconds - before.seconds < CLOSEST => {
                    Err(Slip::NoFlight { cue, action: index })
                }
                (PropAction::Throw(_), PropAction::Catch(_)) => Ok(()),
                (PropAction::Throw(_), _) => Err(Slip::NotInHand { cue, action: index }),
                (_, PropAction::Catch(_)) => Err(Slip::NotInTheAir { cue, action: index }),
                _ if self.cues[before.cue].holder != self.cues[cue].holder => {
                    Err(Slip::InAnotherHand { cue, action: index })
                }
                _ => Ok(()),
            }?;
            before = step;
        }
        Ok(())
    }

    /// The same over several periods.
    fn repeated(&self, times: usize) -> Self {
        let (mut cues, mut takers) = (Vec::new(), Vec::from_iter(0..self.successors.len()));
        let later = |period: usize| period as f64 * self.seconds;
        for period in 0..times {
            cues.extend(self.cues.iter().map(|cue| HandKeyframe {
                seconds: cue.seconds + later(period),
                actions: cue.actions.iter().map(|&(prop, action)| (takers[prop], action)).collect(),
                ..*cue
            }));
            takers.iter_mut().for_each(|prop| *prop = self.successors[*prop]);
        }
        let walk = |stops: &Vec<(f64, Stand)>| {
            (0..times)
                .flat_map(|period| stops.iter().map(move |&(seconds, stand)| (seconds + later(period), stand)))
                .collect()
        };
        Self { seconds: later(times), successors: takers, cues, walks: self.walks.iter().map(walk).collect() }
    }

    fn mirrored(&self) -> Self {
        let flip = DVec3::new(-1.0, 1.0, 1.0);
        let cue = |cue: &HandKeyframe| HandKeyframe {
            holder: Holder { hand: cue.holder.hand.other(), ..cue.holder },
            at: cue.at * flip,
            ..cue.clone()
        };
        let stop = |&(seconds, Stand { at, angle }): &(f64, Stand)| (seconds, Stand { at: at * flip, angle: -angle });
        let walks = self.walks.iter().map(|stops| stops.iter().map(stop).collect()).collect();
        Self { cues: self.cues.iter().map(cue).collect(), walks, ..self.clone() }
    }
}

impl Script {
    pub fn new(draft: UncheckedScript) -> Result<Self, Slip> {
        draft.check_hands()?;
        draft.orbits().iter().try_for_each(|orbit| draft.check_orbit(orbit))?;
        Ok(Self(draft))
    }

    pub fn props(&self) -> usize {
        self.successors.len()
    }

    pub fn jugglers(&self) -> usize {
        self.walks.len()
    }

    /// The beats that one period is counted as. They only pace the figure and the ladder.
    pub fn beats(&self) -> usize {
        (self.seconds * 3.0).round().max(1.0) as usize
    }
}
