//! A lay with its verdict, ready to be shown.

use super::answer_view;
use crate::contest::Picture;
use crate::performance::act::ActRole;
use crate::rummy::{Illegal, Lay, Legal};
use crate::siteswap::Sequence;

/// A lay and what a screen shows of it. It is worked out once for each change.
pub struct JudgedLay {
    pub lay: Lay,
    pub verdict: Result<Legal, Illegal>,
    /// The places of the cards that come from the hand.
    pub added: Vec<usize>,
}

impl JudgedLay {
    pub fn new(lay: Lay) -> Self {
        Self {
            verdict: lay.judge(),
            added: lay.added_places(),
            lay,
        }
    }

    /// Returns the patterns for the stage: the laid and the thrown one, as far as they differ and
    /// can be juggled.
    pub fn parts(&self) -> Vec<(ActRole, Sequence)> {
        answer_view::parts(&Picture::of_lay(&self.lay))
    }
}
