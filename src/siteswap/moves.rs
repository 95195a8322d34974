//! A pattern in any notation, as the list of who throws what to whom.

use super::{Hand, Holder, Manner, Sequence, Throw, Variation};

/// One throw, with its beat and the hands that throw and catch it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HandThrow {
    pub beat: usize,
    pub from: Holder,
    pub to: Holder,
    pub throw: Throw,
    /// Whether the prop stays in the hand.
    pub held: bool,
}

impl HandThrow {
    /// The beat on which the prop is thrown again. It may lie beyond the pattern's cycle.
    pub fn landing(&self) -> usize {
        self.beat + usize::from(self.throw.value)
    }

    pub fn is_pass(&self) -> bool {
        self.from.juggler != self.to.juggler
    }
}

/// The notation that a pattern was written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Solo,
    /// Each juggler has a section, as in `<3p|3p>`.
    Sections,
    /// The sections have fractions, as in `<3.5p|3.5p>`. The list of throws counts in so many parts
    /// of a beat.
    OffbeatSections {
        parts: usize,
    },
    /// All hands share the beats, as in a four-handed siteswap. The hands may be one juggler's.
    HandSiteswap {
        hands: usize,
    },
    /// All jugglers make the same throws, as in `3.5p`. The list of throws counts in parts of a
    /// beat, one part for each juggler.
    Prechac,
}

/// All throws of one cycle of a pattern, whatever its notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandThrows {
    pub notation: Notation,
    pub jugglers: usize,
    /// The throws in the order of their beats, 0s included.
    pub list: Vec<HandThrow>,
    /// The number of beats until the same hands make the same throws.
    pub cycle: usize,
    /// The number of beats until the throws repeat in the same order, perhaps in other hands.
    pub round: usize,
}

impl HandThrows {
    pub(super) fn sum(&self) -> usize {
        self.list
            .iter()
            .map(|hand_throw| usize::from(hand_throw.throw.value))
            .sum()
    }

    pub fn props(&self) -> usize {
        self.sum() / self.cycle
    }

    /// How many beats of the list make one written beat, as `bps=`, `hands=` and `body=` count it.
    pub fn parts(&self) -> usize {
        match self.notation {
            Notation::Prechac => self.jugglers,
            Notation::OffbeatSections { parts } => parts,
            _ => 1,
        }
    }

    /// The length of one beat of the list, in a juggler's own beats. Each hand throws on every
    /// second one of a juggler's own beats.
    pub fn tick(&self) -> f64 {
        match self.notation {
            Notation::HandSiteswap { hands } => 2.0 / hands.max(2) as f64,
            _ => 1.0 / self.parts() as f64,
        }
    }

    /// The length of one written beat, in a juggler's own beats.
    pub fn written_beat(&self) -> f64 {
        self.tick() * self.parts() as f64
    }

    /// The throw of a solo juggler that is most like `hand_throw`.
    pub fn solo_equivalent(&self, hand_throw: &HandThrow) -> Throw {
        /// This keeps a rounding error from taking a whole value down by one.
        const EPSILON: f64 = 1e-9;
        let HandThrow {
            from, to, throw, ..
        } = *hand_throw;
        let value = (f64::from(throw.value) * self.tick() + EPSILON) as u16;
        // Only a 0 may become a 0.
        let lowest = throw.value.min(1);
        Throw::aimed(value.max(lowest), from != to, throw.manner)
    }

    /// Apply a variation. Neither a mirror nor a thrown 2 changes where anything lands.
    pub fn varied(&self, variation: Variation) -> Self {
        let swapped = |holder: Holder| Holder {
            hand: holder.hand.swapped_if(variation.mirrored),
            ..holder
        };
        let varied = |hand_throw: &HandThrow| {
            let is_thrown = variation.thrown_twos && hand_throw.throw.manner == Manner::Usual;
            HandThrow {
                from: swapped(hand_throw.from),
                to: swapped(hand_throw.to),
                held: hand_throw.held && !is_thrown,
                ..*hand_throw
            }
        };
        Self {
            list: self.list.iter().map(varied).collect(),
            ..*self
        }
    }
}

impl Sequence {
    /// List the throws of one cycle with their hands. Only a valid pattern's list makes a ladder.
    pub fn moves(&self) -> HandThrows {
        let cycle = self.cycle();
        let round = self.beats().len();
        let mut list = Vec::new();
        for beat in 0..cycle {
            for hand in Hand::BOTH.map(|hand| hand.swapped_if(beat >= round)) {
                let is_busy_next = self
                    .throws_at(beat + 1, hand)
                    .iter()
                    .any(|throw| throw.value > 0);
                list.extend(self.throws_at(beat, hand).iter().map(|&throw| {
                    let [from, to] = [hand, hand.swapped_if(throw.crosses())].map(Holder::solo);
                    HandThrow {
                        beat,
                        from,
                        to,
                        throw,
                        held: throw.is_held(is_busy_next),
                    }
                }));
            }
        }
        HandThrows {
            notation: Notation::Solo,
            jugglers: 1,
            list,
            cycle,
            round,
        }
    }
}
