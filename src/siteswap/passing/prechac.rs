//! Prechac, as in `3.5p 3 3`: one passer's throws, which all the others make too, each a little later.

use super::{Flaw, Flawed, MAX_CYCLE, Passing, PassingError};
use crate::siteswap::{
    Hand, HandThrow, HandThrows, Holder, MAX_JUGGLERS, MAX_PERIOD, Notation, Partner, Problem, SyntaxError, Throw,
    typed,
};

/// Partners that are tried before the search gives up.
const PATIENCE: usize = 20_000;

/// Beyond it, the letters would run into the `p`.
pub const HIGHEST: u32 = 19;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Written {
    beats: f64,
    /// What its last digit is worth.
    step: f64,
    is_pass: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prechac(Vec<Written>);

impl Prechac {
    /// `3 3p 2`, `33p2`, `3.5p` or `3,5p`.
    pub fn read(text: &str) -> Result<Self, SyntaxError> {
        let text = Vec::from_iter(typed::unwrapped(text).iter().map(char::to_ascii_lowercase));
        let digits = |at: usize| text[at.min(text.len())..].iter().take_while(|c| c.is_ascii_digit()).count();
        let commas = Vec::from_iter((0..text.len()).filter(|&at| text[at] == ','));
        let starts_a_word = |at: usize| at == 0 || typed::is_separator(text[at - 1]);
        let ends_a_word = |at: usize| text.get(at).is_none_or(|&c| typed::is_separator(c));
        // The comma of `3,5p` is a decimal one. That of `4p3,34p` is not, since it follows more than a number.
        let is_decimal = |at: usize| {
            let number = text[..at].iter().rev().take_while(|&&c| c != ' ').count();
            let is_number = number == 1 || (number == 2 && text[at - 2] == '1');
            is_number && digits(at + 1) > 0 && text.get(at + 1 + digits(at + 1)) == Some(&'p')
        };
        let has_decimal_commas = commas.iter().all(|&at| is_decimal(at));
        let is_point = |at: usize| {
            text.get(at).is_some_and(|&c| c == '.' || (c == ',' && has_decimal_commas)) && digits(at + 1) > 0
        };
        let is_spaced = String::from_iter(&text).trim().contains(' ');
        let length = text.iter().rposition(|&c| c != ' ').map_or(0, |last| last + 1);
        let (mut throws, mut at) = (Vec::new(), 0);
        while let Some(&next) = text.get(at) {
            if typed::is_separator(next) {
                at += 1;
                continue;
            }
            let Some(digit) = next.to_digit(HIGHEST + 1) else {
                return Err(SyntaxError::new(Problem::Unexpected(next), at));
            };
            let start = at;
            // In `10 9p` and in `10.5p`, the first two digits are one number.
            let has_tens = starts_a_word(at) && digit == 1 && digits(at) == 2;
            let is_one_fraction = is_point(at + 2) && at + 4 + digits(at + 3) >= length;
            // `20.5p` is one throw too, since `2 0.5p` could never work.
            if starts_a_word(at) && digits(at) == 2 && digit > 1 && is_one_fraction && text[at + 3] == '5' {
                return Err(SyntaxError::new(Problem::PassTooHigh, at));
            }
            let whole = if has_tens && (is_spaced || is_one_fraction) { 2 } else { 1 };
            let mut beats = text[at + 1..at + whole]
                .iter()
                .fold(f64::from(digit), |tens, units| 10.0 * tens + f64::from(units.to_digit(10).unwrap_or(0)));
            at += whole;
            let mut step = 0.1;
            if is_point(at) {
                let ends_here = text.get(at + 1 + digits(at + 1)).is_none_or(|c| *c == 'p' || *c == ' ');
                let decimals = if ends_here { digits(at + 1) } else { 1 };
                beats += format!("0.{}", String::from_iter(&text[at + 1..=at + decimals])).parse().unwrap_or(0.0);
                (at, step) = (at + 1 + decimals, 0.1f64.powi(decimals.min(3) as i32));
            }
            let has_p = text.get(at) == Some(&'p');
            at += usize::from(has_p);
            if has_p && is_spaced && starts_a_word(start) && digits(at) == 1 && ends_a_word(at + 1) {
                return Err(SyntaxError::new(Problem::PassDistance, at));
            }
            // Other commas stand between all the throws.
            if !has_decimal_commas && !ends_a_word(at) {
                return Err(SyntaxError::new(Problem::Comma, commas[0]));
            }
            throws.push(Written { beats, step, is_pass: has_p || beats.fract() > 0.0 });
            if throws.len() > MAX_PERIOD {
                return Err(SyntaxError::new(Problem::PeriodTooLong, at));
            }
        }
        if throws.is_empty() { Err(SyntaxError::new(Problem::Empty, 0)) } else { Ok(Self(throws)) }
    }

    pub fn has_passes(&self) -> bool {
        self.0.iter().any(|throw| throw.is_pass)
    }

    /// No solo pattern has any.
    pub fn has_fractions(&self) -> bool {
        self.0.iter().any(|throw| throw.beats.fract() > 0.0)
    }

    /// For the fewest jugglers that can. Some large group can juggle almost any slip of the finger, so that has to be
    /// asked for.
    pub fn juggle_with_fewest(&self) -> Result<Passing, PassingError> {
        let mut counts = (2..=MAX_JUGGLERS).filter(|&jugglers| self.throws(jugglers).is_some()).peekable();
        let fewest = counts.peek().copied().ok_or(Problem::Fraction)?;
        let mut counts = counts.filter(|&jugglers| jugglers <= fewest + 1);
        counts.find_map(|jugglers| self.juggle(jugglers).ok()).map_or_else(|| self.juggle(fewest), Ok)
    }

    pub fn juggle(&self, jugglers: usize) -> Result<Passing, PassingError> {
        let flawed = |flaw| PassingError::Flawed(Flawed { flaw, text: self.text(), jugglers: Some(jugglers) });
        let (period, cycle) = (self.0.len(), crate::siteswap::lcm(self.0.len(), 2).saturating_mul(jugglers));
        if jugglers > MAX_JUGGLERS {
            return Err(Problem::TooManyJugglers.into());
        }
        if cycle > MAX_CYCLE {
            return Err(Problem::CycleTooLong.into());
        }
        let throws = self.throws(jugglers).ok_or_else(|| flawed(Flaw::NoPartners { jugglers }))?;
        let sum: usize = throws.iter().map(|throw| usize::from(throw.value)).sum();
        if !sum.is_multiple_of(period) {
            return Err(flawed(Flaw::Average { sum, beats: period }));
        }
        // The lag from one juggler to the next, in parts of a beat.
        let found = [period, 0].into_iter().find_map(|lag| Some((lag, partners(&throws, jugglers, lag)?)));
        let (lag, partners) = found.ok_or_else(|| flawed(Flaw::NoPartners { jugglers }))?;
        let own_beat = |part: usize, juggler: usize| (part + cycle * jugglers - juggler * lag) / jugglers;
        let holder = |part: usize, juggler: usize| Holder { juggler, hand: Hand::on_beat(own_beat(part, juggler)) };
        let turns = (0..cycle).flat_map(|part| (0..jugglers).map(move |juggler| (part, juggler)));
        let moves =
            turns.filter(|&(part, juggler)| part % jugglers == (juggler * lag) % jugglers).map(|(part, juggler)| {
                let index = own_beat(part, juggler) % period;
                let (throw, catcher) = (throws[index], (juggler + partners[index]) % jugglers);
                let (from, to) = (holder(part, juggler), holder(part + usize::from(throw.value), catcher));
                HandThrow { beat: part, from, to, throw, held: from == to && usize::from(throw.value) == 2 * jugglers }
            });
        let text = Vec::from_iter(throws.iter().map(Throw::to_string)).join(" ");
        let moves = HandThrows {
            notation: Notation::Prechac,
            jugglers,
            list: moves.collect(),
            cycle,
            round: period * jugglers,
        };
        Passing { text, moves }.checked()
    }

    /// None if a fraction does not suit so many jugglers.
    fn throws(&self, jugglers: usize) -> Option<Vec<Throw>> {
        let throw = |&Written { beats, step, is_pass }: &Written| {
            let parts = jugglers as f64;
            // Cut short or rounded: 3.6 and 3.7 are both 3⅔.
            let value = ((beats - 0.499 * step) * parts).ceil();
            let partner = if is_pass { Partner::Next } else { Partner::Nobody };
            let fits = value / parts - beats < 0.999 * step;
            fits.then_some(Throw { partner, parts: jugglers as u8, ..Throw::plain(value as u16) })
        };
        self.0.iter().map(throw).collect()
    }

    fn text(&self) -> String {
        let text = |throw: &Written| format!("{}{}", throw.beats, if throw.is_pass { "p" } else { "" });
        Vec::from_iter(self.0.iter().map(text)).join(" ")
    }
}

/// For each throw, how many jugglers further on it lands, so that every beat gets one prop.
fn partners(throws: &[Throw], jugglers: usize, lag: usize) -> Option<Vec<usize>> {
    let period = throws.len();
    let landings = |index: usize| {
        let throw = throws[index];
        (if throw.partner == Partner::Nobody { 0..1 } else { 1..jugglers }).filter_map(move |further| {
            let parts = usize::from(throw.value) + (period * jugglers - lag) * further;
            parts.is_multiple_of(jugglers).then_some((further, (index + parts / jugglers) % period))
        })
    };
    let (mut chosen, mut taken): (Vec<(usize, usize)>, _) = (Vec::new(), vec![false; period]);
    let mut least = 0;
    for _ in 0..PATIENCE {
        if chosen.len() == period {
            return Some(chosen.into_iter().map(|(further, _)| further).collect());
        }
        match landings(chosen.len()).find(|&(further, beat)| further >= least && !taken[beat]) {
            Some((further, beat)) => {
                chosen.push((further, beat));
                (taken[beat], least) = (true, 0);
            }
            None => {
                let (further, beat) = chosen.pop()?;
                (taken[beat], least) = (false, further + 1);
            }
        }
    }
    None
}
