//! A pattern in any notation, as the list of who throws what to whom.

use super::{Hand, Holder, Ladder, Manner, Sequence, Throw, Variation};

/// One throw, with the hands that it joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HandThrow {
    pub beat: usize,
    pub from: Holder,
    pub to: Holder,
    pub throw: Throw,
    /// The prop stays in the hand.
    pub held: bool,
}

impl HandThrow {
    pub fn is_pass(&self) -> bool {
        self.from.juggler != self.to.juggler
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Solo,
    /// `<3p|3p>`
    Sections,
    /// Also four-handed siteswaps. All hands share the beats, and they may be one juggler's.
    HandSiteswap {
        hands: usize,
    },
    /// Its moves count in parts of a beat, one for each juggler.
    Prechac,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandThrows {
    pub notation: Notation,
    pub jugglers: usize,
    /// With the 0s, in the order of their beats.
    pub list: Vec<HandThrow>,
    /// Beats until the moves repeat.
    pub cycle: usize,
    /// Beats until the throws repeat in the same order, perhaps in other hands.
    pub round: usize,
}

impl HandThrows {
    pub(super) fn sum(&self) -> usize {
        self.list.iter().map(|made| usize::from(made.throw.value)).sum()
    }

    pub fn props(&self) -> usize {
        self.sum() / self.cycle
    }

    /// So many beats of the moves make one beat of the text, as `bps=`, `hands=` and `body=` count it.
    pub fn parts(&self) -> usize {
        if self.notation == Notation::Prechac { self.jugglers } else { 1 }
    }

    /// One beat of the moves, in a juggler's own beats, of which each hand has every second one.
    pub fn tick(&self) -> f64 {
        match self.notation {
            Notation::HandSiteswap { hands } => 2.0 / hands.max(2) as f64,
            _ => 1.0 / self.parts() as f64,
        }
    }

    /// One beat of the text, in a juggler's own beats.
    pub fn written_beat(&self) -> f64 {
        self.tick() * self.parts() as f64
    }

    /// The throw of a lone juggler that is most like it.
    pub fn shape(&self, made: &HandThrow) -> Throw {
        let value = (f64::from(made.throw.value) * self.tick() + 1e-9) as u16;
        Throw::aimed(value.max(made.throw.value.min(1)), made.from != made.to, made.throw.manner)
    }

    /// The ladder over `cycles` of the pattern's own cycles.
    pub fn ladder(&self, cycles: usize) -> Ladder {
        let later =
            |by: usize| self.list.iter().map(move |made| HandThrow { beat: made.beat + by * self.cycle, ..*made });
        Ladder::of_moves((0..cycles).flat_map(later), cycles * self.cycle, self.round)
    }

    /// Neither a mirror nor a thrown 2 changes where anything lands.
    pub fn varied(&self, variation: Variation) -> Self {
        let swapped = |holder: Holder| Holder { hand: holder.hand.swapped_if(variation.mirrored), ..holder };
        let varied = |made: &HandThrow| {
            let is_thrown = variation.thrown_twos && made.throw.manner == Manner::Usual;
            HandThrow { from: swapped(made.from), to: swapped(made.to), held: made.held && !is_thrown, ..*made }
        };
        Self { list: self.list.iter().map(varied).collect(), ..*self }
    }
}

impl Sequence {
    /// Only those of a valid pattern make a ladder.
    pub fn moves(&self) -> HandThrows {
        let (cycle, round, mut list) = (self.cycle(), self.beats().len(), Vec::new());
        for beat in 0..cycle {
            for hand in Hand::BOTH.map(|hand| hand.swapped_if(beat >= round)) {
                let is_busy_next = self.throws_at(beat + 1, hand).iter().any(|throw| throw.value > 0);
                list.extend(self.throws_at(beat, hand).iter().map(|&throw| {
                    let [from, to] = [hand, hand.swapped_if(throw.crosses())].map(Holder::solo);
                    HandThrow { beat, from, to, throw, held: throw.is_held(is_busy_next) }
                }));
            }
        }
        HandThrows { notation: Notation::Solo, jugglers: 1, list, cycle, round }
    }
}
