//! The animation of a pattern for a phone: one loop as key frames, seen from the front. The page
//! only interpolates between them.

use super::Denial;
use crate::figure::{Figure, Skeleton};
use crate::motion::{Course, Motion, MotionFrame, Style};
use crate::rummy::{Cards, Level};
use crate::siteswap::{Hand, Numbers, PropKind, Throw, Variation};
use glam::DVec3;
use serde::{Deserialize, Serialize};

const FRAMES_PER_BEAT: usize = 12;
/// The most beats that a loop may take to bring every prop back to its place. If that takes longer,
/// the loop is one cycle of the pattern, and the props are coloured by orbit.
const MAX_LOOP_BEATS: usize = 48;
/// The distance from a club's middle to the point that stands for its head, in metres.
const CLUB_HEAD_DISTANCE: f64 = 0.24;
/// A hand is drawn closed if its grasp is above this value.
const CLOSED_GRASP: f64 = 0.5;
/// A number is highlighted this many beats before its own beat.
const HIGHLIGHT_LEAD_BEATS: f64 = 0.3;

#[derive(Deserialize)]
pub struct AnimationRequest {
    pattern: Numbers,
    #[serde(default)]
    variation: Variation,
}

/// One loop of a pattern. Lengths are in millimetres, and y is up.
#[derive(Serialize)]
pub struct PatternAnimation {
    pattern: String,
    seconds: f64,
    top: i32,
    kind: PropKind,
    figure: Figure,
    /// The index of each prop's colour among the page's colours.
    colours: Vec<usize>,
    /// The last frame is one loop after the first.
    frames: Vec<AnimationFrame>,
}

#[derive(Serialize)]
struct AnimationFrame {
    /// The first point is the sway of the body. The shoulder, elbow and hand of each arm follow.
    joints: Vec<[i32; 2]>,
    props: Vec<[i32; 2]>,
    /// The vector from each club's middle towards its head.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    heads: Vec<[i32; 2]>,
    /// Whether each hand is closed.
    closed: [bool; 2],
    /// Each prop's throw as one character, or a space if it has none.
    throws: String,
    /// The index of the number that is being thrown.
    lit: usize,
}

/// Project a point on to the front view, in millimetres.
fn project(point: DVec3) -> [i32; 2] {
    [point.x, point.y].map(|metres| (metres * 1000.0).round() as i32)
}

impl AnimationRequest {
    /// Only a pattern that cards can spell is animated, which keeps the work small.
    pub fn animate(&self, figure: Figure) -> Result<PatternAnimation, Denial> {
        let numbers = &self.pattern;
        let not_of_cards = || Denial::Malformed("not a pattern of cards".to_owned());
        if numbers.len() > Cards::deck().len() || numbers.highest() > Level::HIGHEST.balls() {
            return Err(not_of_cards());
        }
        let pattern = numbers.pattern().map_err(|_| not_of_cards())?;
        let motion = Motion::plan(
            &pattern,
            &Style {
                variation: self.variation,
                ..Style::default()
            },
        );
        let cycle = motion.cycle() as usize;
        let is_coloured_by_prop = motion.cycles_of_props().saturating_mul(cycle) <= MAX_LOOP_BEATS;
        let beats = if is_coloured_by_prop {
            cycle * motion.cycles_of_props()
        } else {
            cycle
        };
        let colours = motion.props(0.0).enumerate().map(|(index, prop)| {
            if is_coloured_by_prop {
                index
            } else {
                prop.orbit
            }
        });
        let frames = (0..=beats * FRAMES_PER_BEAT)
            .map(|index| self.frame_at(&motion, figure, index as f64 / FRAMES_PER_BEAT as f64));
        Ok(PatternAnimation {
            pattern: numbers.to_string(),
            seconds: beats as f64 * motion.beat_seconds(),
            top: project(DVec3::Y * motion.top())[1],
            kind: self.variation.props,
            figure,
            colours: colours.collect(),
            frames: frames.collect(),
        })
    }

    fn frame_at(&self, motion: &Motion, figure: Figure, beat: f64) -> AnimationFrame {
        let MotionFrame { props, poses } = motion.frame(Course::default(), beat);
        let pose = &poses[0];
        let skeleton = Skeleton::new(pose, self.variation.props);
        let arms = Hand::BOTH
            .into_iter()
            .zip(pose.arms)
            .flat_map(|(hand, arm)| {
                [
                    figure.shoulder(&skeleton, hand).as_dvec3(),
                    arm.elbow,
                    arm.hand,
                ]
            });
        let heads = if self.variation.props == PropKind::Clubs {
            props
                .iter()
                .map(|club| project(club.turn * DVec3::Y * CLUB_HEAD_DISTANCE))
                .collect()
        } else {
            Vec::new()
        };
        let letter = |throw: Option<Throw>| {
            throw.map_or(" ".to_owned(), |throw| {
                Throw::plain(throw.value).to_string()
            })
        };
        AnimationFrame {
            joints: [pose.posture.sway]
                .into_iter()
                .chain(arms)
                .map(project)
                .collect(),
            props: props.iter().map(|prop| project(prop.at)).collect(),
            heads,
            closed: pose.grasps.map(|grasp| grasp > CLOSED_GRASP),
            throws: props.iter().map(|prop| letter(prop.throw)).collect(),
            lit: (beat + HIGHLIGHT_LEAD_BEATS) as usize % self.pattern.len(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::siteswap::tests::numbers;

    fn animate(pattern: &str) -> Result<PatternAnimation, Denial> {
        AnimationRequest {
            pattern: numbers(pattern),
            variation: Variation::default(),
        }
        .animate(Figure::default())
    }

    #[test]
    fn an_animation_loops_without_a_ball_changing_its_colour() {
        for animation in
            ["915", "423", "86277", "123456789", "b97531"].map(|pattern| animate(pattern).unwrap())
        {
            let first = &animation.frames[0];
            let last = animation.frames.last().unwrap();
            for (at, colour) in last.props.iter().zip(&animation.colours) {
                let near =
                    |other: &[i32; 2]| at[0].abs_diff(other[0]) + at[1].abs_diff(other[1]) <= 2;
                let mut at_start = first.props.iter().zip(&animation.colours);
                let has_match =
                    at_start.any(|(other, other_colour)| near(other) && other_colour == colour);
                assert!(has_match, "{}", animation.pattern);
            }
        }
        assert!(animate("543").is_err() && animate("z").is_err());
    }
}
