//! Changes to a pattern's numbers. Each proposes texts, best first, and takes the first that can be
//! juggled with the right number of props. So no change can make an invalid pattern.

mod resizing;

use super::diagram::over_beats;
use super::{Diagram, ThrowInstance};
use crate::motion::{Edits, EventKey, Handling, Hands, Style};
use crate::patterns::{self, ParsedPattern};
use crate::siteswap::passing::{MAX_CYCLE, WrittenThrows};
use crate::siteswap::{
    Hand, HandThrow, HandThrows, Holder, MAX_PERIOD, Notation, Variation, lcm, link,
};
use resizing::{with_a_beat_less, with_a_beat_more, with_other_balls};

/// Prechac can be written out only over some numbers of rounds, so this many are tried.
const ROUNDS_TO_TRY: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NumberEdit {
    /// Lets each of two throws land where the other did.
    Swap {
        throws: [ThrowInstance; 2],
        keeps_symmetry: bool,
    },
    AddBeat,
    RemoveBeat,
    AddBall,
    RemoveBall,
    /// Plays the pattern backwards in time.
    Reverse,
}

/// A proposed pattern, and for each of its written beats the old one whose throws it has.
struct ProposedPattern {
    written: WrittenThrows,
    origins: Vec<Option<usize>>,
}

impl ProposedPattern {
    fn in_place(written: WrittenThrows) -> Self {
        Self {
            origins: (0..written.period()).map(Some).collect(),
            written,
        }
    }
}

impl NumberEdit {
    /// Returns the changed pattern, and its style with the edits moved to their new beats. Returns
    /// `None` if no such pattern can be juggled. `diagram` is that of the old pattern.
    pub fn apply(
        self,
        parsed: &ParsedPattern,
        style: &Style,
        diagram: &Diagram,
    ) -> Option<(ParsedPattern, Style)> {
        let moves = parsed.pattern.moves(Variation::default())?;
        let written = WrittenThrows::of(&moves);
        let props = parsed.pattern.props()?;
        let (proposals, wanted_props) = match self {
            Self::Swap {
                throws,
                keeps_symmetry,
            } => {
                let pair = made_throws(diagram, throws, style.variation.mirrored)?;
                (swapped(&moves, &written, pair, keeps_symmetry), props)
            }
            Self::AddBeat => (with_a_beat_more(&written, props), props),
            Self::RemoveBeat => (with_a_beat_less(&written), props),
            Self::AddBall => (with_other_balls(&written, 1), props + 1),
            Self::RemoveBall => (
                with_other_balls(&written, -1),
                props.checked_sub(1).filter(|&props| props > 0)?,
            ),
            Self::Reverse => (Vec::from_iter(reversed(&moves)), props),
        };
        proposals.into_iter().find_map(|proposal| {
            let new =
                patterns::read(&link::typed(&proposal.written.text(), &parsed.notation)).ok()?;
            let new_moves = new.pattern.moves(Variation::default())?;
            let is_as_proposed = new.pattern.props() == Some(wanted_props)
                && new_moves.jugglers == moves.jugglers
                && values(&WrittenThrows::of(&new_moves)) == values(&proposal.written);
            let arms = style.arms_period();
            if !is_as_proposed
                || lcm(arms, new_moves.cycle / new_moves.parts()) > Hands::LONGEST_CYCLE
            {
                return None;
            }
            let edits = carried_over(&style.edits, [&moves, &new_moves], arms, &proposal.origins);
            Some((
                new,
                Style {
                    edits,
                    ..style.clone()
                },
            ))
        })
    }
}

fn values(written: &WrittenThrows) -> Vec<u16> {
    written
        .places()
        .into_iter()
        .map(|place| written.throw(place).value)
        .collect()
}

/// The two throws with the hands of the pattern's text, and with beats that are not negative.
fn made_throws(
    diagram: &Diagram,
    throws: [ThrowInstance; 2],
    is_mirrored: bool,
) -> Option<[HandThrow; 2]> {
    let first_cycle = throws[0].cycle.min(throws[1].cycle);
    let unmirrored = |holder: Holder| Holder {
        hand: holder.hand.swapped_if(is_mirrored),
        ..holder
    };
    let [a, b] = throws.map(|instance| {
        let made = diagram.throws.get(instance.index)?.numbered?;
        Some(HandThrow {
            beat: made.beat + (instance.cycle - first_cycle) as usize * diagram.numbered_beats(),
            from: unmirrored(made.from),
            to: unmirrored(made.to),
            ..made
        })
    });
    Some([a?, b?])
}

/// Swaps two landings. If the text has one number for both throws, it is written out until it has two.
fn swapped(
    moves: &HandThrows,
    written: &WrittenThrows,
    pair: [HandThrow; 2],
    keeps_symmetry: bool,
) -> Vec<ProposedPattern> {
    let swap = |rounds: usize| {
        let mut written = written.repeated(rounds);
        let [first, second] = pair.map(|made| {
            let beat = if moves.notation == Notation::Prechac {
                // The other jugglers start later by a share of the whole period.
                let start = moves.list.iter().find(|first| {
                    first.from.juggler == made.from.juggler && moves.written_beat_of(first) == 0
                })?;
                let lag = start.beat % moves.round * rounds;
                (made.beat + moves.round * rounds - lag) / moves.parts()
            } else {
                made.beat / moves.parts()
            };
            written.place_of(&made, beat)
        });
        let places = [first?, second?];
        if places[0] == places[1] {
            return None;
        }
        for ((place, made), other) in places.into_iter().zip(pair).zip([pair[1], pair[0]]) {
            let value = u16::try_from(other.landing().checked_sub(made.beat)?).ok()?;
            if value == 0 && other.to != made.from {
                return None;
            }
            written.set(
                place,
                written.aimed(made.throw, [made.from, other.to], value),
            );
        }
        Some(ProposedPattern::in_place(written))
    };
    if (pair[0].landing(), pair[0].to) == (pair[1].landing(), pair[1].to) {
        return Vec::new();
    }
    let step = if keeps_symmetry || !written.swaps_hands {
        1
    } else {
        2
    };
    let all_rounds = (step..=MAX_PERIOD / written.period()).step_by(step);
    all_rounds.filter_map(swap).take(ROUNDS_TO_TRY).collect()
}

/// Each throw goes from where it landed to where it left. The result starts with its highest throw.
fn reversed(moves: &HandThrows) -> Option<ProposedPattern> {
    let written = WrittenThrows::of(moves);
    let first = moves
        .list
        .iter()
        .filter(|made| made.to.juggler == 0)
        .min_by_key(|made| std::cmp::Reverse(made.throw.value))?;
    let held_by = |holder: Holder| Holder {
        hand: holder.hand.swapped_if(first.to.hand == Hand::Left),
        ..holder
    };
    let mut origins = vec![None; written.period()];
    let mut list = Vec::new();
    for made in &moves.list {
        let beat = (first.landing() as i64 - made.landing() as i64).rem_euclid(moves.cycle as i64)
            as usize;
        let [from, to] = [made.to, made.from].map(held_by);
        list.push(HandThrow {
            beat,
            from,
            to,
            throw: written.aimed(made.throw, [from, to], made.throw.value),
            held: made.held,
        });
        if beat < moves.round && from.juggler == 0 {
            origins[beat / moves.parts()] = Some(moves.written_beat_of(made));
        }
    }
    list.sort_by_key(|made| made.beat);
    Some(ProposedPattern {
        written: WrittenThrows::of(&HandThrows { list, ..*moves }),
        origins,
    })
}

/// Gives each throw of the new pattern the edits of the old throw that it comes from.
fn carried_over(
    edits: &Edits,
    [old, new]: [&HandThrows; 2],
    arms_period: usize,
    origins: &[Option<usize>],
) -> Edits {
    let mut carried = edits.only_moves();
    let [old_beats, new_beats] =
        [old, new].map(|moves| lcm(moves.cycle, arms_period * moves.parts()));
    if *edits == carried || new_beats > MAX_CYCLE {
        return carried;
    }
    let keys = |made: &HandThrow, beats: usize| {
        [
            EventKey {
                beat: made.beat,
                holder: made.from,
                handling: Handling::Release,
            },
            EventKey {
                beat: made.landing() % beats,
                holder: made.to,
                handling: Handling::Catch,
            },
        ]
    };
    let old_throws = Vec::from_iter(over_beats(old, old_beats));
    let old_period = old.round / old.parts();
    // A new round stands for this many old ones, if the pattern was written out.
    let rounds = origins
        .iter()
        .flatten()
        .max()
        .map_or(1, |last| last / old_period + 1);
    for made in over_beats(new, new_beats).filter(|made| made.throw.value > 0) {
        let Some(origin) = origins[new.written_beat_of(&made)] else {
            continue;
        };
        let round = made.beat / new.round * rounds + origin / old_period;
        let candidates = old_throws.iter().filter(|old_throw| {
            let is_same_juggler =
                !old.notation.has_sections() || old_throw.from.juggler == made.from.juggler;
            is_same_juggler
                && old_throw.throw.value > 0
                && old.written_beat_of(old_throw) == origin % old_period
        });
        let best = candidates.min_by_key(|old_throw| {
            let is_in_its_round = old_throw.beat / old.round == round % (old_beats / old.round);
            (
                !is_in_its_round,
                old_throw.from != made.from,
                old_throw.throw.value != made.throw.value,
            )
        });
        let Some(old_throw) = best else { continue };
        for (old_key, new_key) in keys(old_throw, old_beats)
            .into_iter()
            .zip(keys(&made, new_beats))
        {
            carried.set(new_key, edits.of(old_key));
        }
    }
    carried
}
