//! A valid pattern that shows an invalid sequence up to the moment where it goes wrong.

use super::{Beat, Collision, Hand, Manner, Pattern, Sequence, Throw};

/// A valid pattern that starts with all props in the hands and makes the sequence's throws up to
/// its first collision. After that it only tidies up, which is not meant to be shown.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub pattern: Pattern,
    pub collision: Collision,
}

impl Attempt {
    /// An attempt with more props than this would show nothing but a heap.
    const MAX_PROPS: usize = 40;

    /// Returns None if the attempt takes too many props.
    pub fn new(sequence: &Sequence, collision: &Collision) -> Option<Self> {
        let mut throws: Vec<(usize, Hand, Throw)> = Vec::new();
        // The beat and hand where each prop lands next.
        let mut landings: Vec<(usize, Hand)> = Vec::new();
        // The beat and hand of each prop's first throw.
        let mut starts: Vec<(usize, Hand)> = Vec::new();
        for (beat, hand) in (0..collision.beat).flat_map(|beat| Hand::BOTH.map(|hand| (beat, hand)))
        {
            for &throw in sequence
                .throws_at(beat, hand)
                .iter()
                .filter(|throw| throw.value > 0)
            {
                match landings.iter().position(|&landing| landing == (beat, hand)) {
                    Some(landed) => {
                        landings.swap_remove(landed);
                    }
                    None => starts.push((beat, hand)),
                }
                landings.push((
                    beat + usize::from(throw.value),
                    hand.swapped_if(throw.crosses()),
                ));
                throws.push((beat, hand, throw));
            }
        }
        if starts.len() > Self::MAX_PROPS {
            return None;
        }

        // One at a time, each prop is tossed to the hand that starts with it, and waits there.
        let all_down = collision.beat + usize::from(sequence.highest()) + 2;
        let period = 2 * (all_down + 2 * starts.len() + 4);
        let hold = |beats: usize| Throw::aimed(beats as u16, false, Manner::Held);
        for (turn, (&(landed, holder), &(start, starter))) in
            landings.iter().zip(&starts).enumerate()
        {
            let toss = all_down + 4 * turn;
            throws.push((landed, holder, hold(toss - landed)));
            throws.push((
                toss,
                holder,
                Throw::aimed(3, holder != starter, Manner::Thrown),
            ));
            throws.push((toss + 3, starter, hold(period + start - toss - 3)));
        }

        let mut hands = vec![[Vec::new(), Vec::new()]; period];
        for (beat, hand, throw) in throws {
            hands[beat][hand.index()].push(throw);
        }
        let beats = hands
            .into_iter()
            .map(|[right, left]| Beat::Both { left, right })
            .collect();
        let pattern = Pattern::new(Sequence::new(beats, false)).ok()?;
        Some(Self {
            pattern,
            collision: collision.clone(),
        })
    }
}
