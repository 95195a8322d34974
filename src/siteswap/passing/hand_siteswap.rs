//! `hss=`: a second siteswap, whose props are the hands. A four-handed siteswap is `hss=4`.

use super::{Flaw, Flawed, MAX_CYCLE, Passing, PassingError};
use crate::siteswap::reading::x_as_a_throw;
use crate::siteswap::{
    Beat, Hand, HandThrow, HandThrows, Holder, MAX_JUGGLERS, Manner, Notation, Pattern, Problem, Sequence, lcm, parser,
    typed,
};

/// The settings, as they were written.
#[derive(Clone, Copy, Debug, Default)]
pub struct HandSiteswap<'a> {
    pub hands: &'a str,
    /// `(left,right)` for each juggler, with the hands numbered as they first throw.
    pub handspec: Option<&'a str>,
    /// A prop that its hand would throw next anyway stays there.
    pub hold: bool,
}

impl HandSiteswap<'_> {
    pub fn juggle(&self, text: &str) -> Result<Passing, PassingError> {
        let text = String::from_iter(typed::unwrapped(text));
        let literal = parser::parse(&x_as_a_throw(&Vec::from_iter(text.chars())));
        let sequence = match literal {
            Ok(sequence) if sequence.balls().is_some() => sequence,
            _ => crate::siteswap::read_alone(&text)?.sequence,
        };
        let flawed = |flaw, jugglers| PassingError::Flawed(Flawed { flaw, text: sequence.to_string(), jugglers });
        let hands = parser::parse(&x_as_a_throw(&typed::unwrapped(&self.hands.to_lowercase())));
        let hands = hands.ok().and_then(|hands| hands.numbers()?.pattern().ok()).filter(|hands| hands.balls() > 0);
        let hands = hands.ok_or_else(|| flawed(Flaw::HandsInvalid, None))?;
        let holders = self.holders(hands.balls()).map_err(|flaw| flawed(flaw, None))?;
        let jugglers = holders.iter().map(|holder| holder.juggler + 1).max().unwrap_or(1);
        if jugglers > MAX_JUGGLERS {
            return Err(Problem::TooManyJugglers.into());
        }
        let cycle = lcm(hands.moves().ladder(1).prop_cycle(), sequence.beats().len());
        if cycle > MAX_CYCLE {
            return Err(Problem::CycleTooLong.into());
        }
        let list = self.moves(&sequence, &hands, &holders, cycle).map_err(|flaw| flawed(flaw, Some(jugglers)))?;
        let notation = Notation::HandSiteswap { hands: holders.len() };
        let moves = HandThrows { notation, jugglers, list, cycle, round: sequence.beats().len() };
        Passing { text: sequence.to_string(), moves }.checked()
    }

    /// Whose each hand is.
    fn holders(&self, hands: usize) -> Result<Vec<Holder>, Flaw> {
        let Some(handspec) = self.handspec else {
            let jugglers = hands.div_ceil(2);
            let holder = |hand: usize| Holder { juggler: hand % jugglers, hand: Hand::BOTH[hand / jugglers] };
            return Ok((0..hands).map(holder).collect());
        };
        let (unassigned, mut holders) = (Flaw::HandsUnassigned { hands }, vec![None; hands]);
        let handspec: String = handspec.split_whitespace().collect();
        for (juggler, pair) in handspec.split_terminator(')').enumerate() {
            let sides = pair.strip_prefix('(').and_then(|pair| pair.split_once(',')).filter(|&sides| sides != ("", ""));
            let (left, right) = sides.ok_or(unassigned.clone())?;
            for (number, hand) in
                [(left, Hand::Left), (right, Hand::Right)].into_iter().filter(|side| !side.0.is_empty())
            {
                let place = number.parse::<usize>().ok().and_then(|number| holders.get_mut(number.checked_sub(1)?));
                *place.filter(|place| place.is_none()).ok_or(unassigned.clone())? = Some(Holder { juggler, hand });
            }
        }
        holders.into_iter().collect::<Option<_>>().ok_or(unassigned)
    }

    fn moves(
        &self,
        sequence: &Sequence,
        hands: &Pattern,
        holders: &[Holder],
        cycle: usize,
    ) -> Result<Vec<HandThrow>, Flaw> {
        if !sequence.is_asynchronous() {
            return Err(Flaw::NotAsynchronous);
        }
        let ladder = hands.moves().ladder(1);
        let mut in_order = Vec::new();
        let owners = Vec::from_iter((0..cycle).map(|beat| {
            let (rung, hand) = ladder.throws_at(beat as i64).next()?;
            in_order.extend((!in_order.contains(&hand)).then_some(hand));
            Some((holders[in_order.iter().position(|&other| other == hand)?], rung.throw.value))
        }));
        let mut moves = Vec::new();
        for beat in 0..cycle {
            let Beat::Solo(_, throws) = sequence.beat_at(beat) else { continue };
            for throw in throws.into_iter().filter(|throw| throw.value > 0 || owners[beat].is_some()) {
                let lands = (beat + usize::from(throw.value)) % cycle;
                let (from, wait) = owners[beat].ok_or(Flaw::NoHand { beat })?;
                let (to, _) = owners[lands].ok_or(Flaw::NoHand { beat: lands })?;
                let is_kept = self.hold && throw.value == wait && throw.manner == Manner::Usual;
                moves.push(HandThrow {
                    beat,
                    from,
                    to,
                    throw,
                    held: is_kept || (from == to && throw.manner == Manner::Held),
                });
            }
        }
        Ok(moves)
    }
}
