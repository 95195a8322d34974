//! The witness of order. A siteswap says which ball is thrown on which beat, whatever the heights
//! and the rhythm are. This compares that with where following each ball has led.

use super::Doubt;
use super::runs::JugglingRun;
use super::template::{ArmPaths, Template};
use crate::motion::GRAVITY;
use crate::review::throws::DetectedThrows;
use crate::review::{Hindrance, mean};
use crate::siteswap::PropKind;

/// The balls count as followed if this share of them was, from one throw to the next.
const MIN_FOLLOWED_SHARE: f64 = 0.5;
/// This share of all balls must come back as the pattern says.
const MIN_AGREEING_SHARE: f64 = 0.7;
/// For each number of the pattern, more than this share of its balls must.
const MIN_AGREEING_SHARE_OF_ONE_NUMBER: f64 = 0.45;
/// Of the balls that were followed, at most this share may come back otherwise.
const MAX_FOLLOWED_ASTRAY_SHARE: f64 = 0.2;

const SHORTEST_PASS_SECONDS: f64 = 0.11;
/// Hands that meet in the middle hand a ball over without moving it. That takes this long.
const HANDING_OVER_SECONDS: f64 = 0.22;

/// One ball's way from a throw of a run to its next.
#[derive(Clone, Copy, Debug)]
pub struct Return {
    /// The beat of the first throw.
    pub beat: usize,
    /// Whether the ball was next thrown on the beat that the pattern says.
    pub agrees: bool,
    pub is_followed: bool,
    /// Whether a 1 would have shown: the ball was never out of sight for long enough, and never
    /// lingered where the hands meet.
    would_show_one: bool,
}

/// How the balls of a run came back.
#[derive(Clone, Debug)]
pub struct Order {
    pub returns: Vec<Return>,
    /// How many more balls were seen than the pattern has. If there is one, something else has their
    /// colour, and may have led the following astray.
    spare_balls: usize,
    /// Whether the flights could go on so far below where they were seen to end that there is time
    /// for two more balls.
    may_hide_balls: bool,
    /// Clubs and rings overlap, so following them does not make up for that.
    are_large: bool,
}

impl Order {
    pub fn of(template: &Template, run: &JugglingRun, detected: &DetectedThrows) -> Self {
        let (matches, throws) = (&run.matches, &detected.throws);
        let is_matched = |index: usize| {
            matches
                .binary_search_by_key(&index, |matched| matched.index)
                .is_ok()
        };
        let mut returns = Vec::new();
        for matched in matches {
            // If the next throw is missed or is after the run, there is nothing to compare with.
            let due = template.next_seen_throw(matched.beat);
            let Ok(due) = matches.binary_search_by_key(&due, |later| later.beat) else {
                continue;
            };
            // A 1 or a 2 may show as an arc on the way.
            let (mut index, mut is_followed) = (matched.index, true);
            let (mut longest_hiding, mut seconds_in_middle) = (0.0_f64, 0.0);
            loop {
                let Some(next) = throws[index].next else {
                    is_followed = false;
                    break;
                };
                index += next.steps;
                is_followed &= next.is_followed;
                longest_hiding = longest_hiding.max(next.longest_hiding);
                seconds_in_middle += next.seconds_in_middle;
                if is_matched(index) || index > matches[due].index {
                    break;
                }
            }
            returns.push(Return {
                beat: matched.beat,
                agrees: index == matches[due].index,
                is_followed,
                would_show_one: is_followed
                    && longest_hiding < SHORTEST_PASS_SECONDS
                    && seconds_in_middle < HANDING_OVER_SECONDS,
            });
        }
        Self {
            returns,
            spare_balls: detected
                .balls
                .count
                .unwrap_or(0)
                .saturating_sub(template.balls()),
            may_hide_balls: may_hide_balls(template, run, detected),
            are_large: detected.prop != PropKind::Balls,
        }
    }

    /// Tells whether nearly all balls were watched so well that no 1 can have gone unseen.
    pub fn would_show_ones(&self) -> bool {
        const MIN_SHARE: f64 = 0.75;
        self.is_followed()
            && share(self.returns.iter(), |ball| {
                ball.agrees && ball.would_show_one
            }) > MIN_SHARE
    }

    /// Tells whether enough balls were seen in the hands to count them.
    pub fn is_followed(&self) -> bool {
        self.spare_balls == 0
            && share(self.returns.iter(), |ball| ball.is_followed && ball.agrees)
                >= MIN_FOLLOWED_SHARE
    }

    /// Tells whether too many balls were seen to come back on other beats than the pattern says.
    pub fn is_contradicted(&self) -> bool {
        let followed = self.returns.iter().filter(|ball| ball.is_followed);
        let astray = followed.clone().filter(|ball| !ball.agrees);
        astray.count() > 1 && share(followed, |ball| !ball.agrees) > MAX_FOLLOWED_ASTRAY_SHARE
    }

    /// Returns the reason for doubt if the order of the balls does not bear the pattern out.
    pub fn check(&self, template: &Template, period: usize) -> Result<(), Doubt> {
        if self.is_contradicted() {
            return Err(Doubt::OtherOrder);
        }
        if self.spare_balls > 1 {
            return Err(Doubt::SpareBalls);
        }
        let number_agrees = |position: usize| {
            let mut own = self
                .returns
                .iter()
                .filter(|ball| ball.beat % period == position);
            !template.at(position).is_seen()
                || share(&mut own, |ball| ball.agrees) > MIN_AGREEING_SHARE_OF_ONE_NUMBER
        };
        let agrees = share(self.returns.iter(), |ball| ball.agrees) >= MIN_AGREEING_SHARE
            && (0..period).all(number_agrees);
        // A hidden ball is taken to stay in the hand that caught it. That says nothing about hands
        // that change places, nor about how many balls a shower has in the hands.
        let must_be_followed =
            template.arms == ArmPaths::Crossing || template.is_one_way || self.may_hide_balls;
        if self.returns.is_empty() {
            Err(Doubt::TooShort)
        } else if self.may_hide_balls && self.are_large {
            Err(Doubt::HandsUnseen)
        } else if agrees && (self.is_followed() || !must_be_followed) {
            Ok(())
        } else if self.is_followed() {
            Err(Doubt::OtherOrder)
        } else {
            Err(Doubt::HandsUnseen)
        }
    }
}

/// A ball may vanish before it reaches the hand: out of the picture, or in front of a shirt of its
/// own colour. This tells whether each throw could then really be higher by 2.
fn may_hide_balls(template: &Template, run: &JugglingRun, detected: &DetectedThrows) -> bool {
    /// The shoulders are this many metres above the hands.
    const HIDDEN_METRES: f64 = 0.45;
    const LONGEST_DWELL_BEATS: f64 = 1.9;
    let spare_beats = run.matches.iter().map(|matched| {
        let height = detected.throws[matched.index].height + HIDDEN_METRES;
        let air_seconds = (8.0 * height / GRAVITY).sqrt() * detected.slowness;
        air_seconds / matched.beat_seconds + LONGEST_DWELL_BEATS
            - template.at(matched.beat).returns[0]
    });
    let hindrances = Hindrance::all(detected, &detected.throws[run.throw_indices()]);
    mean(spare_beats) >= 2.0 || hindrances.contains(&Hindrance::HandsCutOff)
}

/// Returns the share of the balls that pass a test, or 0 if there are none.
fn share<'a>(balls: impl Iterator<Item = &'a Return>, test: impl Fn(&Return) -> bool) -> f64 {
    mean(balls.map(|ball| f64::from(test(ball))))
}
