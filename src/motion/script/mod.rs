//! Hand-built patterns: what each hand does, when and where, with no numbers behind it.

mod from_motion;
mod to_motion;

use super::{Catching, FlightPhysics, Holder, Stand};
use glam::DVec3;

/// Two keyframes of one hand, or a throw and its catch, must be at least this far apart.
const MIN_GAP_SECONDS: f64 = 0.000_999;
/// A script has no beats of its own, and is counted at about this tempo.
const BEATS_PER_SECOND: f64 = 3.0;

/// What a hand does with one prop at a keyframe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PropAction {
    Throw(FlightPhysics),
    Catch(Catching),
    /// The prop is in the hand both before and after the keyframe.
    Hold,
}

/// Where one hand is at one time, and what it does there.
#[derive(Clone, Debug, PartialEq)]
pub struct HandKeyframe {
    /// The time of the keyframe, from 0 up to the period.
    pub seconds: f64,
    pub holder: Holder,
    /// The position of a prop in that hand, in the juggler's local space.
    pub at: DVec3,
    /// The hand's actions, each with the index of its prop.
    pub actions: Vec<(usize, PropAction)>,
}

/// One period of a hand-built pattern, which has not yet been checked.
#[derive(Clone, Debug, PartialEq)]
pub struct UncheckedScript {
    /// The length of the period.
    pub seconds: f64,
    /// For each prop, the one that does the same a period later.
    pub successors: Vec<usize>,
    /// The keyframes of all hands, in order of time.
    pub keyframes: Vec<HandKeyframe>,
    /// For each juggler, at least one stand, with its time in seconds.
    pub walks: Vec<Vec<(f64, Stand)>>,
}

/// Why a script cannot be juggled. Keyframes, and the actions of a keyframe, are named by their
/// index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScriptError {
    /// The hand has no keyframe.
    IdleHand(Holder),
    /// The prop has no action.
    IdleProp(usize),
    /// The keyframe follows the one before it in the same hand too closely.
    TooClose { cue: usize },
    /// The prop is thrown or held while in the air.
    NotInHand { cue: usize, action: usize },
    /// The prop is caught while in a hand.
    NotInTheAir { cue: usize, action: usize },
    /// The prop has changed hands without a throw.
    InAnotherHand { cue: usize, action: usize },
    /// The prop is caught as it is thrown.
    NoFlight { cue: usize, action: usize },
}

/// A hand-built pattern that has been checked, and can be juggled.
#[derive(Clone, Debug, PartialEq)]
pub struct Script(UncheckedScript);

impl std::ops::Deref for Script {
    type Target = UncheckedScript;

    fn deref(&self) -> &UncheckedScript {
        &self.0
    }
}

/// One action in an orbit.
#[derive(Clone, Copy)]
struct OrbitStep {
    keyframe: usize,
    /// The index of the action within its keyframe.
    index: usize,
    action: PropAction,
    /// The time since the start of the orbit's first period.
    seconds: f64,
}

/// All that a prop does until it repeats its own actions. Each of the `props` takes these steps, a
/// period after the one before.
struct Orbit {
    props: Vec<usize>,
    steps: Vec<OrbitStep>,
}

impl UncheckedScript {
    /// The cycles of `successors`: each lists props that take over from each other, round and
    /// round.
    pub fn cycles(&self) -> impl Iterator<Item = Vec<usize>> {
        let mut seen = vec![false; self.successors.len()];
        let cycle = move |first: usize| {
            let mut props = Vec::new();
            let mut prop = first;
            while !seen[prop] {
                seen[prop] = true;
                props.push(prop);
                prop = self.successors[prop];
            }
            props
        };
        (0..self.successors.len())
            .map(cycle)
            .filter(|props| !props.is_empty())
    }

    fn orbits(&self) -> Vec<Orbit> {
        let count = self.successors.len();
        let mut actions = vec![Vec::new(); count];
        for (
            keyframe,
            HandKeyframe {
                actions: of_keyframe,
                ..
            },
        ) in self.keyframes.iter().enumerate()
        {
            for (index, &(prop, action)) in of_keyframe.iter().enumerate() {
                actions[prop].push((keyframe, index, action));
            }
        }
        let orbit = |props: Vec<usize>| {
            // A period later, a prop does what the one that it follows did. So the first prop goes
            // through the others' actions in reverse order.
            let in_turn = props.first().into_iter().chain(props.iter().skip(1).rev());
            let mut steps = Vec::new();
            for (period, &prop) in in_turn.enumerate() {
                for &(keyframe, index, action) in &actions[prop] {
                    let seconds = self.keyframes[keyframe].seconds + period as f64 * self.seconds;
                    steps.push(OrbitStep {
                        keyframe,
                        index,
                        action,
                        seconds,
                    });
                }
            }
            Orbit { steps, props }
        };
        self.cycles().map(orbit).collect()
    }

    fn check_hands(&self) -> Result<(), ScriptError> {
        for holder in Holder::all(self.walks.len()) {
            let indices = Vec::from_iter(
                (0..self.keyframes.len()).filter(|&index| self.keyframes[index].holder == holder),
            );
            let &last = indices.last().ok_or(ScriptError::IdleHand(holder))?;
            let mut before = self.keyframes[last].seconds - self.seconds;
            for index in indices {
                let seconds = self.keyframes[index].seconds;
                if seconds - before < MIN_GAP_SECONDS {
                    return Err(ScriptError::TooClose { cue: index });
                }
                before = seconds;
            }
        }
        Ok(())
    }

    fn check_orbit(&self, Orbit { props, steps }: &Orbit) -> Result<(), ScriptError> {
        let last = steps.last().ok_or(ScriptError::IdleProp(props[0]))?;
        let mut before = OrbitStep {
            seconds: last.seconds - props.len() as f64 * self.seconds,
            ..*last
        };
        for &step in steps {
            match (before.action, step.action) {
                (PropAction::Throw(_), PropAction::Catch(_)) => {
                    if step.seconds - before.seconds < MIN_GAP_SECONDS {
                        return Err(ScriptError::NoFlight {
                            cue: step.keyframe,
                            action: step.index,
                        });
                    }
                }
                (PropAction::Throw(_), _) => {
                    return Err(ScriptError::NotInHand {
                        cue: step.keyframe,
                        action: step.index,
                    });
                }
                (_, PropAction::Catch(_)) => {
                    return Err(ScriptError::NotInTheAir {
                        cue: step.keyframe,
                        action: step.index,
                    });
                }
                _ => {
                    if self.keyframes[before.keyframe].holder
                        != self.keyframes[step.keyframe].holder
                    {
                        return Err(ScriptError::InAnotherHand {
                            cue: step.keyframe,
                            action: step.index,
                        });
                    }
                }
            }
            before = step;
        }
        Ok(())
    }

    /// The same pattern, written out over `times` periods.
    fn repeated(&self, times: usize) -> Self {
        let mut cues = Vec::new();
        // For each prop, this is the one that takes over its actions in the present period.
        let mut takers = Vec::from_iter(0..self.successors.len());
        let later = |period: usize| period as f64 * self.seconds;
        for period in 0..times {
            cues.extend(self.keyframes.iter().map(|keyframe| {
                HandKeyframe {
                    seconds: keyframe.seconds + later(period),
                    actions: keyframe
                        .actions
                        .iter()
                        .map(|&(prop, action)| (takers[prop], action))
                        .collect(),
                    ..*keyframe
                }
            }));
            for prop in &mut takers {
                *prop = self.successors[*prop];
            }
        }
        let walk = |stops: &Vec<(f64, Stand)>| {
            (0..times)
                .flat_map(|period| {
                    stops
                        .iter()
                        .map(move |&(seconds, stand)| (seconds + later(period), stand))
                })
                .collect()
        };
        Self {
            seconds: later(times),
            successors: takers,
            keyframes: cues,
            walks: self.walks.iter().map(walk).collect(),
        }
    }

    fn mirrored(&self) -> Self {
        let flip = DVec3::new(-1.0, 1.0, 1.0);
        let mirror = |keyframe: &HandKeyframe| HandKeyframe {
            holder: Holder {
                hand: keyframe.holder.hand.other(),
                ..keyframe.holder
            },
            at: keyframe.at * flip,
            ..keyframe.clone()
        };
        let stop = |&(seconds, Stand { at, angle }): &(f64, Stand)| {
            (
                seconds,
                Stand {
                    at: at * flip,
                    angle: -angle,
                },
            )
        };
        let walks = self
            .walks
            .iter()
            .map(|stops| stops.iter().map(stop).collect())
            .collect();
        Self {
            keyframes: self.keyframes.iter().map(mirror).collect(),
            walks,
            ..self.clone()
        }
    }
}

impl Script {
    pub fn new(unchecked: UncheckedScript) -> Result<Self, ScriptError> {
        unchecked.check_hands()?;
        for orbit in unchecked.orbits() {
            unchecked.check_orbit(&orbit)?;
        }
        Ok(Self(unchecked))
    }

    pub fn props(&self) -> usize {
        self.successors.len()
    }

    pub fn jugglers(&self) -> usize {
        self.walks.len()
    }

    /// The beats that one period is counted as. They only pace the figure and the ladder.
    pub fn beats(&self) -> usize {
        (self.seconds * BEATS_PER_SECOND).round().max(1.0) as usize
    }
}
