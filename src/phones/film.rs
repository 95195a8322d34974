//! One loop of a pattern as still frames, seen from the front. The page only joins the dots.

use super::Denial;
use crate::figure::{Figure, Skeleton};
use crate::motion::{Instant, Motion, Routine, Style};
use crate::rummy::{Cards, Level};
use crate::siteswap::{Hand, Numbers, PropKind, Throw, Variation};
use glam::DVec3;
use serde::{Deserialize, Serialize};

const FRAMES_PER_BEAT: usize = 12;
/// A loop in which every ball returns may be this many beats; a longer one is coloured by orbit.
const LONGEST_LOOP: usize = 48;

#[derive(Deserialize)]
pub struct AnimationRequest {
    pattern: Numbers,
    #[serde(default)]
    variation: Variation,
}

/// Lengths are millimetres, and y is up.
#[derive(Serialize)]
pub struct PatternAnimation {
    pattern: String,
    seconds: f64,
    top: i32,
    kind: PropKind,
    figure: Figure,
    /// For each prop, which of the page's colours it has.
    colours: Vec<usize>,
    /// The last is one loop after the first.
    frames: Vec<Frame>,
}

#[derive(Serialize)]
struct Frame {
    /// The sway of the body; then shoulder, elbow and hand of each arm.
    joints: Vec<[i32; 2]>,
    props: Vec<[i32; 2]>,
    /// From each club's middle towards its head.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    heads: Vec<[i32; 2]>,
    /// Whether each hand is closed.
    closed: [bool; 2],
    /// One letter for each prop.
    throws: String,
    /// The place of the number that is being thrown.
    lit: usize,
}

fn flat(point: DVec3) -> [i32; 2] {
    [point.x, point.y].map(|metres| (metres * 1000.0).round() as i32)
}

impl AnimationRequest {
    /// Only what cards can say is planned, which keeps the work small.
    pub fn film(&self, figure: Figure) -> Result<PatternAnimation, Denial> {
        let Self { pattern: numbers, variation } = self;
        let is_of_cards = numbers.len() <= Cards::deck().len() && numbers.highest() <= Level::HIGHEST.balls();
        let pattern = is_of_cards.then(|| numbers.pattern().ok()).flatten();
        let pattern = pattern.ok_or_else(|| Denial::Malformed("not a pattern of cards".to_owned()))?;
        let motion = Motion::plan(&pattern, &Style { variation: *variation, ..Style::default() });
        let cycle = motion.cycle() as usize;
        let by_ball = motion.cycles_of_props().saturating_mul(cycle) <= LONGEST_LOOP;
        let beats = cycle * if by_ball { motion.cycles_of_props() } else { 1 };
        let frame = |index: usize| {
            let beat = index as f64 / FRAMES_PER_BEAT as f64;
            let Instant { props, poses } = motion.instant(Routine::default(), beat);
            let (pose, skeleton) = (poses[0], Skeleton::new(&poses[0], variation.props));
            let arms = Hand::BOTH
                .into_iter()
                .zip(pose.arms)
                .flat_map(|(hand, arm)| [figure.shoulder(&skeleton, hand).as_dvec3(), arm.elbow, arm.hand]);
            let clubs = props.iter().filter(|_| variation.props == PropKind::Clubs);
            let letter =
                |throw: Option<Throw>| throw.map_or(" ".to_owned(), |throw| Throw::plain(throw.value).to_string());
            Frame {
                joints: [pose.posture.sway].into_iter().chain(arms).map(flat).collect(),
                props: props.iter().map(|prop| flat(prop.at)).collect(),
                heads: clubs.map(|club| flat(club.turn * DVec3::Y * 0.24)).collect(),
                closed: pose.grasps.map(|grasp| grasp > 0.5),
                throws: props.iter().map(|prop| letter(prop.throw)).collect(),
                lit: (beat + 0.3) as usize % numbers.len(),
            }
        };
        Ok(PatternAnimation {
            pattern: numbers.to_string(),
            seconds: beats as f64 * motion.beat_seconds(),
            top: flat(DVec3::Y * motion.top())[1],
            kind: variation.props,
            figure,
            colours: motion
                .props(0.0)
                .enumerate()
                .map(|(ball, prop)| if by_ball { ball } else { prop.orbit })
                .collect(),
            frames: (0..=beats * FRAMES_PER_BEAT).map(frame).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::siteswap::tests::numbers;

    fn film(pattern: &str) -> Result<PatternAnimation, Denial> {
        AnimationRequest { pattern: numbers(pattern), variation: Variation::default() }.film(Figure::default())
    }

    #[test]
    fn a_film_loops_without_a_ball_changing_its_colour() {
        for film in ["915", "423", "86277", "123456789", "b97531"].map(|pattern| film(pattern).unwrap()) {
            let (first, last) = (&film.frames[0], film.frames.last().unwrap());
            for (at, colour) in last.props.iter().zip(&film.colours) {
                let near = |other: &[i32; 2]| at[0].abs_diff(other[0]) + at[1].abs_diff(other[1]) <= 2;
                let again = first.props.iter().zip(&film.colours).any(|(other, own)| near(other) && own == colour);
                assert!(again, "{}", film.pattern);
            }
        }
        assert!(film("543").is_err() && film("z").is_err());
    }
}
