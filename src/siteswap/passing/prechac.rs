//! Prechac notation, as in `3.5p 3 3`. It gives one passer's throws, which all the others make too,
//! each a little later.

use super::{Flaw, Flawed, MAX_CYCLE, Passing, PassingError};
use crate::siteswap::{
    Hand, HandThrow, HandThrows, Holder, MAX_JUGGLERS, MAX_PERIOD, Notation, Partner, Problem,
    SyntaxError, Throw, typed,
};

/// The search for partners gives up after so many steps.
const MAX_SEARCH_STEPS: usize = 20_000;

/// The highest throw that is read. Beyond it, the letters for throws would run into the `p`.
pub const HIGHEST: u32 = 19;

/// Further decimals of a throw do not make it more precise.
const MAX_PRECISE_DECIMALS: usize = 3;
/// A written fraction may be rounded up or cut short: 3.6 and 3.7 are both 3⅔. So the exact value
/// may lie this far below or above it, in units of its last digit.
const TOLERANCE_BELOW: f64 = 0.499;
const TOLERANCE_ABOVE: f64 = 0.999;

/// One throw as it is written, before the number of jugglers makes its fraction exact.
#[derive(Clone, Copy, Debug, PartialEq)]
struct WrittenThrow {
    beats: f64,
    /// What the last decimal of `beats` is worth.
    precision: f64,
    is_pass: bool,
}

/// The characters of a Prechac text, with what is known about its style as a whole.
struct Scanner {
    text: Vec<char>,
    /// The length of the text without its trailing spaces.
    trimmed_length: usize,
    /// Whether spaces stand between throws.
    is_spaced: bool,
    /// The position of the first comma, if the commas separate throws and are not decimal commas.
    first_separating_comma: Option<usize>,
}

impl Scanner {
    fn new(text: &str) -> Self {
        let text = Vec::from_iter(
            typed::pattern_chars(text)
                .iter()
                .map(char::to_ascii_lowercase),
        );
        let trimmed_length = text
            .iter()
            .rposition(|&c| c != ' ')
            .map_or(0, |last| last + 1);
        let is_spaced = String::from_iter(&text).trim().contains(' ');
        let commas = Vec::from_iter((0..text.len()).filter(|&at| text[at] == ','));
        let mut scanner = Self {
            text,
            trimmed_length,
            is_spaced,
            first_separating_comma: None,
        };
        if !commas
            .iter()
            .all(|&at| scanner.looks_like_decimal_comma(at))
        {
            scanner.first_separating_comma = Some(commas[0]);
        }
        scanner
    }

    /// The number of digits in a row from `at` on.
    fn digits(&self, at: usize) -> usize {
        self.text
            .iter()
            .skip(at)
            .take_while(|c| c.is_ascii_digit())
            .count()
    }

    fn starts_a_word(&self, at: usize) -> bool {
        at == 0 || typed::is_separator(self.text[at - 1])
    }

    fn ends_a_word(&self, at: usize) -> bool {
        self.text.get(at).is_none_or(|&c| typed::is_separator(c))
    }

    /// The comma of `3,5p` is a decimal one. That of `4p3,34p` is not, since it follows more than a
    /// number.
    fn looks_like_decimal_comma(&self, at: usize) -> bool {
        let chars_before = self.text[..at]
            .iter()
            .rev()
            .take_while(|&&c| c != ' ')
            .count();
        let follows_a_number = chars_before == 1 || (chars_before == 2 && self.text[at - 2] == '1');
        let decimals = self.digits(at + 1);
        follows_a_number && decimals > 0 && self.text.get(at + 1 + decimals) == Some(&'p')
    }

    /// Whether a decimal point or a decimal comma stands at `at`, with a digit after it.
    fn starts_a_fraction(&self, at: usize) -> bool {
        let is_point = |&c: &char| c == '.' || (c == ',' && self.first_separating_comma.is_none());
        self.text.get(at).is_some_and(is_point) && self.digits(at + 1) > 0
    }

    /// Read the whole beats of the throw at `at`, and return them with the position after them.
    fn whole_beats(&self, at: usize) -> Result<(f64, usize), SyntaxError> {
        let first = self.text[at];
        let digit = first
            .to_digit(HIGHEST + 1)
            .ok_or(SyntaxError::new(Problem::Unexpected(first), at))?;
        if self.starts_a_word(at) && self.digits(at) == 2 {
            // Only one character, the `p`, may follow a fraction that ends the text.
            let ends_in_fraction = self.starts_a_fraction(at + 2)
                && at + 4 + self.digits(at + 3) >= self.trimmed_length;
            // In `10 9p` and in `10.5p`, the first two digits are one number.
            if digit == 1 && (self.is_spaced || ends_in_fraction) {
                let units = self.text[at + 1].to_digit(10).unwrap_or(0);
                return Ok((f64::from(10 + units), at + 2));
            }
            // `20.5p` is one throw too, since `2 0.5p` could never work.
            if digit > 1 && ends_in_fraction && self.text[at + 3] == '5' {
                return Err(SyntaxError::new(Problem::PassTooHigh, at));
            }
        }
        Ok((f64::from(digit), at + 1))
    }

    /// Read the throw at `start`, and return it with the position after it.
    fn throw(&self, start: usize) -> Result<(WrittenThrow, usize), SyntaxError> {
        let (mut beats, mut at) = self.whole_beats(start)?;
        let mut precision = 0.1;
        if self.starts_a_fraction(at) {
            at += 1;
            // All digits are decimals if the throw ends after them. Otherwise only the first is.
            let digits = self.digits(at);
            let ends_here = self
                .text
                .get(at + digits)
                .is_none_or(|c| *c == 'p' || *c == ' ');
            let decimals = if ends_here { digits } else { 1 };
            beats += format!("0.{}", String::from_iter(&self.text[at..at + decimals]))
                .parse()
                .unwrap_or(0.0);
            precision = 0.1f64.powi(decimals.min(MAX_PRECISE_DECIMALS) as i32);
            at += decimals;
        }
        let has_p = self.text.get(at) == Some(&'p');
        if has_p {
            at += 1;
            if self.is_spaced
                && self.starts_a_word(start)
                && self.digits(at) == 1
                && self.ends_a_word(at + 1)
            {
                return Err(SyntaxError::new(Problem::PassDistance, at));
            }
        }
        // Commas that separate throws must stand between all of them.
        if let Some(comma) = self.first_separating_comma
            && !self.ends_a_word(at)
        {
            return Err(SyntaxError::new(Problem::Comma, comma));
        }
        Ok((
            WrittenThrow {
                beats,
                precision,
                is_pass: has_p || beats.fract() > 0.0,
            },
            at,
        ))
    }
}

/// One passer's throws in Prechac notation, before the number of jugglers is chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Prechac(Vec<WrittenThrow>);

impl Prechac {
    /// Read a text such as `3 3p 2`, `33p2`, `3.5p` or `3,5p`.
    pub fn read(text: &str) -> Result<Self, SyntaxError> {
        let scanner = Scanner::new(text);
        let mut throws = Vec::new();
        let mut at = 0;
        while let Some(&next) = scanner.text.get(at) {
            if typed::is_separator(next) {
                at += 1;
                continue;
            }
            let (throw, end) = scanner.throw(at)?;
            throws.push(throw);
            at = end;
            if throws.len() > MAX_PERIOD {
                return Err(SyntaxError::new(Problem::PeriodTooLong, at));
            }
        }
        if throws.is_empty() {
            Err(SyntaxError::new(Problem::Empty, 0))
        } else {
            Ok(Self(throws))
        }
    }

    pub fn has_passes(&self) -> bool {
        self.0.iter().any(|throw| throw.is_pass)
    }

    /// Whether any throw has a fraction, which no solo pattern has.
    pub fn has_fractions(&self) -> bool {
        self.0.iter().any(|throw| throw.beats.fract() > 0.0)
    }

    /// Make the pattern for the fewest jugglers that suit its fractions, or else for one more. Some
    /// large group can juggle almost any typo, so a larger one has to be asked for.
    pub fn juggle_with_fewest(&self) -> Result<Passing, PassingError> {
        let suits = |&jugglers: &usize| self.throws(jugglers).is_some();
        let fewest = (2..=MAX_JUGGLERS).find(suits).ok_or(Problem::Fraction)?;
        let result = self.juggle(fewest);
        if result.is_err()
            && fewest < MAX_JUGGLERS
            && let Ok(passing) = self.juggle(fewest + 1)
        {
            return Ok(passing);
        }
        result
    }

    /// Make the pattern for so many jugglers, finding the partner of each pass.
    pub fn juggle(&self, jugglers: usize) -> Result<Passing, PassingError> {
        let flawed = |flaw| {
            PassingError::Flawed(Flawed {
                flaw,
                text: self.text(),
                jugglers: Some(jugglers),
            })
        };
        let period = self.0.len();
        let cycle = crate::siteswap::lcm(period, 2).saturating_mul(jugglers);
        if jugglers > MAX_JUGGLERS {
            return Err(Problem::TooManyJugglers.into());
        }
        if cycle > MAX_CYCLE {
            return Err(Problem::CycleTooLong.into());
        }
        let throws = self
            .throws(jugglers)
            .ok_or_else(|| flawed(Flaw::NoPartners { jugglers }))?;
        let sum: usize = throws.iter().map(|throw| usize::from(throw.value)).sum();
        if !sum.is_multiple_of(period) {
            return Err(flawed(Flaw::Average { sum, beats: period }));
        }
        // Time counts in parts of a beat here. Each juggler is `lag` parts behind the one before.
        let found = [period, 0]
            .into_iter()
            .find_map(|lag| Some((lag, partners(&throws, jugglers, lag)?)));
        let (lag, partners) = found.ok_or_else(|| flawed(Flaw::NoPartners { jugglers }))?;
        let local_beat =
            |part: usize, juggler: usize| (part + cycle * jugglers - juggler * lag) / jugglers;
        let holder = |part: usize, juggler: usize| Holder {
            juggler,
            hand: Hand::on_beat(local_beat(part, juggler)),
        };
        let mut list = Vec::new();
        for part in 0..cycle {
            let throwers =
                (0..jugglers).filter(|juggler| part % jugglers == (juggler * lag) % jugglers);
            for juggler in throwers {
                let index = local_beat(part, juggler) % period;
                let throw = throws[index];
                let catcher = (juggler + partners[index]) % jugglers;
                let from = holder(part, juggler);
                let to = holder(part + usize::from(throw.value), catcher);
                let held = from == to && usize::from(throw.value) == 2 * jugglers;
                list.push(HandThrow {
                    beat: part,
                    from,
                    to,
                    throw,
                    held,
                });
            }
        }
        let text = Vec::from_iter(throws.iter().map(Throw::to_string)).join(" ");
        let moves = HandThrows {
            notation: Notation::Prechac,
            jugglers,
            list,
            cycle,
            round: period * jugglers,
        };
        Passing { text, moves }.checked()
    }

    /// The exact throws, with their values in parts of a beat. Returns None if a fraction does not
    /// suit so many jugglers.
    fn throws(&self, jugglers: usize) -> Option<Vec<Throw>> {
        let throw = |&WrittenThrow {
                         beats,
                         precision,
                         is_pass,
                     }: &WrittenThrow| {
            let parts = jugglers as f64;
            let value = ((beats - TOLERANCE_BELOW * precision) * parts).ceil();
            let partner = if is_pass {
                Partner::Next
            } else {
                Partner::Nobody
            };
            let fits = value / parts - beats < TOLERANCE_ABOVE * precision;
            fits.then_some(Throw {
                partner,
                parts: jugglers as u8,
                ..Throw::plain(value as u16)
            })
        };
        self.0.iter().map(throw).collect()
    }

    fn text(&self) -> String {
        let text = |throw: &WrittenThrow| {
            format!("{}{}", throw.beats, if throw.is_pass { "p" } else { "" })
        };
        Vec::from_iter(self.0.iter().map(text)).join(" ")
    }
}

/// For each throw, find how many jugglers further on it lands, so that every beat gets one prop.
/// The search backtracks.
fn partners(throws: &[Throw], jugglers: usize, lag: usize) -> Option<Vec<usize>> {
    let period = throws.len();
    // A throw can land at each distance where it meets a whole beat of the catcher.
    let landings = |index: usize| {
        let throw = throws[index];
        let distances = if throw.partner == Partner::Nobody {
            0..1
        } else {
            1..jugglers
        };
        distances.filter_map(move |distance| {
            let parts = usize::from(throw.value) + (period * jugglers - lag) * distance;
            parts
                .is_multiple_of(jugglers)
                .then_some((distance, (index + parts / jugglers) % period))
        })
    };
    // This holds the distance and the landing beat of each throw so far.
    let mut chosen: Vec<(usize, usize)> = Vec::new();
    let mut taken = vec![false; period];
    let mut min_distance = 0;
    for _ in 0..MAX_SEARCH_STEPS {
        if chosen.len() == period {
            return Some(chosen.into_iter().map(|(distance, _)| distance).collect());
        }
        match landings(chosen.len())
            .find(|&(distance, beat)| distance >= min_distance && !taken[beat])
        {
            Some((distance, beat)) => {
                chosen.push((distance, beat));
                taken[beat] = true;
                min_distance = 0;
            }
            None => {
                let (distance, beat) = chosen.pop()?;
                taken[beat] = false;
                min_distance = distance + 1;
            }
        }
    }
    None
}
