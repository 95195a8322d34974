//! Juggling Lab's passing notation, which has a section for each juggler: `<3p 3|3p 3>`.

use super::{Flaw, Flawed, Passing, PassingError};
use crate::siteswap::parser::{Sections, parse_sections};
use crate::siteswap::{
    Beat, Hand, HandThrow, HandThrows, Holder, Notation, Partner, Throw, sequence, typed,
};

impl Passing {
    /// Whether the text is written in this notation.
    pub fn is_in_sections(text: &str) -> bool {
        text.chars()
            .map(typed::plain)
            .any(|c| matches!(c, '<' | '|'))
    }

    pub fn from_sections(text: &str) -> Result<Self, PassingError> {
        let as_typed = typed::pattern_chars(text);
        let mut text = Vec::from_iter(as_typed.iter().map(|&c| {
            if "PX".contains(c) {
                c.to_ascii_lowercase()
            } else {
                c
            }
        }));
        let lacks_brackets = !text.iter().any(|c| matches!(c, '<' | '>'));
        if lacks_brackets {
            text = [&['<'], &text[..], &['>']].concat();
        }
        let sections = parse_sections(&text).map_err(|error| {
            let mut error = error.with_mends(&text);
            // The position must point into the text as it was typed, without an added bracket.
            error.at = error
                .at
                .saturating_sub(lacks_brackets.into())
                .min(as_typed.len());
            error
        })?;
        let jugglers = sections.jugglers.len();
        let round = sections.jugglers[0].len();
        if !sections.is_even {
            let text = String::from_iter(text).trim().to_owned();
            return Err(PassingError::Flawed(Flawed {
                flaw: Flaw::UnevenSections,
                text,
                jugglers: Some(jugglers),
            }));
        }
        let cycle = round * if sections.swaps_hands() { 2 } else { 1 };
        let list = (0..cycle)
            .flat_map(|beat| sections.moves(beat, cycle))
            .collect();
        let moves = HandThrows {
            notation: Notation::Sections,
            jugglers,
            list,
            cycle,
            round,
        };
        Self {
            text: sections.text(),
            moves,
        }
        .checked()
    }
}

impl Sections {
    /// Whether the next round starts in the other hands even without a `*`.
    fn swaps_by_itself(&self) -> bool {
        let has_x = |beat: &Beat| {
            Hand::BOTH
                .iter()
                .flat_map(|&hand| beat.throws(hand))
                .any(|throw| throw.switched)
        };
        self.jugglers
            .iter()
            .all(|beats| sequence::swaps_by_itself(beats) && !beats.iter().any(has_x))
    }

    fn swaps_hands(&self) -> bool {
        self.star || self.swaps_by_itself()
    }

    /// What a hand throws on a beat of the cycle. A second round is the mirror image of the first.
    fn throws(&self, beat: usize, Holder { juggler, hand }: Holder) -> &[Throw] {
        let beats = &self.jugglers[juggler];
        beats[beat % beats.len()].throws(hand.swapped_if(beat >= beats.len()))
    }

    /// The throws of all hands on one beat of the cycle.
    fn moves(&self, beat: usize, cycle: usize) -> impl Iterator<Item = HandThrow> {
        let jugglers = self.jugglers.len();
        let mirrored = beat >= self.jugglers[0].len();
        Holder::all(jugglers).flat_map(move |Holder { juggler, hand }| {
            let from = Holder {
                juggler,
                hand: hand.swapped_if(mirrored),
            };
            let is_busy_next = self
                .throws((beat + 1) % cycle, from)
                .iter()
                .any(|throw| throw.value > 0);
            self.throws(beat, from).iter().map(move |&throw| {
                let catcher = match throw.partner {
                    Partner::Nobody => juggler,
                    Partner::Next => (juggler + 1) % jugglers,
                    Partner::Number(number) => (usize::from(number) - 1) % jugglers,
                };
                let to = Holder {
                    juggler: catcher,
                    hand: from.hand.swapped_if(throw.crosses()),
                };
                HandThrow {
                    beat,
                    from,
                    to,
                    throw,
                    held: catcher == juggler && throw.is_held(is_busy_next),
                }
            })
        })
    }

    fn text(&self) -> String {
        let section = |beats: &Vec<Beat>| {
            Vec::from_iter(
                sequence::pieces(beats)
                    .iter()
                    .map(|(_, piece)| piece.trim_start().to_owned()),
            )
            .join(" ")
        };
        let star = if self.star && !self.swaps_by_itself() {
            "*"
        } else {
            ""
        };
        format!(
            "<{}>{star}",
            Vec::from_iter(self.jugglers.iter().map(section)).join("|")
        )
    }
}
