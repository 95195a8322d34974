//! The sentences that name a step's hard moment and its usual mistake.

use super::calls::side;
use crate::lesson::ball_way::Place;
use crate::lesson::hard_moment::{Difficulty, Mistake};
use crate::lesson::step::Page;
use crate::lesson::{HardMoment, LessonStep, StepKind};
use crate::motion::Motion;
use crate::text::{Lang, letter_of, tr};

fn capitalised(text: String) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .map(|first| first.to_uppercase().chain(letters).collect())
        .unwrap_or_default()
}

impl Lang {
    pub(super) fn place(self, place: Place) -> String {
        tr!(self, "way-place", place = place.name())
    }

    pub(super) fn moment_and_mistake(
        self,
        step: &LessonStep,
        moment: Option<&HardMoment>,
        motion: &Motion,
    ) -> (String, String) {
        let Some(moment) = moment else {
            return (tr!(self, "hard-any"), tr!(self, "mistake-any"));
        };
        let hand = side(moment.throw.from.hand);
        let throw = self.throw_name(step, moment.throw.throw);
        let other = moment
            .other_throw()
            .map(|other| self.throw_name(step, other.throw))
            .unwrap_or_default();
        let are_alike = if throw == other { "alike" } else { "unlike" };
        let hard = match moment.difficulty {
            Difficulty::Arms(place) => {
                tr!(self, "hard-arms", hand = hand, place = self.place(place))
            }
            Difficulty::Pass => tr!(
                self,
                "hard-pass",
                juggler = letter_of(moment.throw.from.juggler),
                hand = hand,
                partner = letter_of(moment.throw.to.juggler),
                catcher = side(moment.throw.to.hand)
            ),
            Difficulty::Stacked(_) => tr!(self, "hard-stacked", hand = hand),
            Difficulty::LandsFirst(_) => {
                tr!(self, "hard-lands-first", throw = &throw, other = &other)
            }
            Difficulty::HandAcross(Some(_)) => {
                tr!(self, "hard-hand-across-under", hand = hand, other = &other)
            }
            Difficulty::HandAcross(None) => tr!(self, "hard-hand-across", hand = hand),
            Difficulty::Together(_) => tr!(self, "hard-together"),
            Difficulty::ClearsHand(_) => tr!(
                self,
                "hard-clears-hand",
                hand = hand,
                throw = &throw,
                other = &other,
                kinds = are_alike
            ),
            Difficulty::Follows(_) => tr!(
                self,
                "hard-follows",
                throw = &throw,
                other = &other,
                kinds = are_alike
            ),
            Difficulty::Peak => {
                let height = motion
                    .heights()
                    .into_iter()
                    .find(|(planned, _)| planned.value == moment.throw.throw.value);
                match height {
                    Some((_, metres)) => tr!(
                        self,
                        "hard-peak",
                        throw = &throw,
                        height = self.describe_height(metres)
                    ),
                    None => tr!(self, "hard-any"),
                }
            }
        };
        let mistake = match moment.mistake {
            _ if matches!(
                step.kind,
                StepKind::Page(Page::Clash | Page::NoClash | Page::Try)
            ) =>
            {
                tr!(self, "mistake-average")
            }
            Mistake::TooLow if throw == other => tr!(self, "mistake-later-lower"),
            Mistake::TooHigh => tr!(self, "mistake-too-high", throw = &throw, other = &other),
            Mistake::TooLow => tr!(self, "mistake-too-low", hand = hand, throw = &throw),
            Mistake::LandTogether => tr!(self, "mistake-land-together", other = &other),
            Mistake::Lobbed => tr!(self, "mistake-lobbed"),
            Mistake::HandedAcross => tr!(self, "mistake-handed-across", throw = &throw),
            Mistake::Crosses => tr!(self, "mistake-crosses", hand = hand, throw = &throw),
            Mistake::Rushed if moment.throw.is_pass() => tr!(self, "mistake-rushed-pass"),
            Mistake::Rushed => tr!(self, "mistake-rushed"),
            Mistake::PlainArms => tr!(
                self,
                "mistake-plain-arms",
                hand = hand,
                place = self.place(if let Difficulty::Arms(place) = moment.difficulty {
                    place
                } else {
                    Place::Middle
                })
            ),
        };
        (capitalised(hard), capitalised(mistake))
    }
}
