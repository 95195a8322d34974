//! The strict grammar of siteswap notation. [`super::read`] adds the forgiveness.

use super::{
    Beat, Hand, MAX_MULTIPLEX, MAX_NESTING, MAX_PERIOD, MAX_VALUE, Manner, Problem, Sequence, SyntaxError, Throw,
};

type Parsed<T> = Result<T, SyntaxError>;

#[derive(Clone)]
enum Item {
    /// The hand is there if `R` or `L` named it.
    Solo(Option<Hand>, Vec<Throw>),
    Other(Beat),
}

pub fn parse(text: &[char]) -> Parsed<Sequence> {
    if let Some(at) = text.iter().position(|c| matches!(c, '<' | '|')) {
        return Err(SyntaxError::new(Problem::Passing, at));
    }
    let mut parser = Parser { text, at: 0 };
    if parser.peek().is_none() {
        return Err(SyntaxError::new(Problem::Empty, 0));
    }
    let items = parser.items(0)?;
    let star_at = parser.at;
    let star = !items.is_empty() && parser.take('*');
    match parser.peek() {
        None => Ok(Sequence::new(assign_hands(items), star)),
        Some(_) if star => Err(SyntaxError::new(Problem::StarNotLast, star_at)),
        Some(found) => Err(parser.stray(found)),
    }
}

/// Hands alternate by beat; naming one shifts the alternation from there on.
fn assign_hands(items: Vec<Item>) -> Vec<Beat> {
    let mut swapped = false;
    let beat = |(index, item)| match item {
        Item::Other(beat) => beat,
        Item::Solo(named, throws) => {
            swapped = named.map_or(swapped, |hand| hand != Hand::on_beat(index));
            Beat::Solo(Hand::on_beat(index).swapped_if(swapped), throws)
        }
    };
    items.into_iter().enumerate().map(beat).collect()
}

fn starts_throw(c: char) -> bool {
    matches!(c, '0'..='9' | 'a'..='z' | '{')
}

struct Parser<'a> {
    text: &'a [char],
    at: usize,
}

impl Parser<'_> {
    /// The next character after any spaces.
    fn peek(&mut self) -> Option<char> {
        while self.take_adjacent(' ') {}
        self.text.get(self.at).copied()
    }

    fn take(&mut self, wanted: char) -> bool {
        self.peek();
        self.take_adjacent(wanted)
    }

    fn take_adjacent(&mut self, wanted: char) -> bool {
        let found = self.text.get(self.at) == Some(&wanted);
        self.at += usize::from(found);
        found
    }

    fn error(&self, problem: Problem) -> SyntaxError {
        SyntaxError::new(problem, self.at)
    }

    fn stray(&self, found: char) -> SyntaxError {
        self.error(match found {
            ',' => Problem::Comma,
            ')' | ']' | '}' => Problem::Unopened(found),
            _ => Problem::Unexpected(found),
        })
    }

    fn close(&mut self, closing: char, opened_at: usize) -> Parsed<()> {
        match self.peek() {
            Some(found) if found == closing => {
                self.at += 1;
                Ok(())
            }
            Some(found) if !starts_throw(found) => Err(self.stray(found)),
            _ => Err(SyntaxError::new(Problem::Unclosed(self.text[opened_at]), opened_at)),
        }
    }

    fn items(&mut self, depth: usize) -> Parsed<Vec<Item>> {
        let mut items = Vec::new();
        while let Some(next) = self.peek() {
            let start = self.at;
            match next {
                '(' => items.extend(self.round_brackets(depth)?),
                'R' | 'L' => {
                    self.at += 1;
                    let hand = if next == 'R' { Hand::Right } else { Hand::Left };
                    items.push(Item::Solo(Some(hand), self.group()?));
                }
                c if c == '[' || starts_throw(c) => items.push(Item::Solo(None, self.group()?)),
                _ => break,
            }
            if items.len() > MAX_PERIOD {
                return Err(SyntaxError::new(Problem::PeriodTooLong, start));
            }
        }
        Ok(items)
    }

    /// A synchronous pair `(6x,4)` or a repeat `(531^3)`.
    fn round_brackets(&mut self, depth: usize) -> Parsed<Vec<Item>> {
        if depth >= MAX_NESTING {
            return Err(self.error(Problem::NestedTooDeep));
        }
        let opened_at = self.at;
        self.at += 1;
        let inside = self.items(depth + 1)?;
        match (self.peek(), &inside[..]) {
            (None, _) => Err(SyntaxError::new(Problem::Unclosed('('), opened_at)),
            (Some(',' | '^' | ')'), []) => Err(self.error(Problem::ThrowMissing)),
            (Some(','), [Item::Solo(None, left)]) => {
                self.at += 1;
                let pair = Beat::Both { left: left.clone(), right: self.group()? };
                self.close(')', opened_at)?;
                let rest = (!self.take('!')).then_some(Beat::Rest);
                Ok([pair].into_iter().chain(rest).map(Item::Other).collect())
            }
            (Some('^'), _) => {
                self.at += 1;
                let count_at = self.at;
                let length = self.number()?.saturating_mul(inside.len());
                if length == 0 || length > MAX_PERIOD {
                    let problem = if length == 0 { Problem::NumberMissing } else { Problem::PeriodTooLong };
                    return Err(SyntaxError::new(problem, count_at));
                }
                self.close(')', opened_at)?;
                Ok(inside.iter().cycle().take(length).cloned().collect())
            }
            (Some(')'), _) => Err(self.error(Problem::PairOrRepeat)),
            (Some(found), _) => Err(self.stray(found)),
        }
    }

    /// One throw, or a multiplex in square brackets.
    fn group(&mut self) -> Parsed<Vec<Throw>> {
        if !self.take('[') {
            return Ok(vec![self.throw()?]);
        }
        let opened_at = self.at - 1;
        let mut throws = vec![self.throw()?];
        while self.peek().is_some_and(starts_throw) {
            throws.push(self.throw()?);
        }
        self.close(']', opened_at)?;
        if throws.len() > MAX_MULTIPLEX {
            return Err(SyntaxError::new(Problem::MultiplexTooBig, opened_at));
        }
        Ok(throws)
    }

    fn throw(&mut self) -> Parsed<Throw> {
        let first = self.peek();
        let start = self.at;
        let value = match first {
            Some('{') => {
                self.at += 1;
                let value = self.number()?;
                self.close('}', start)?;
                value
            }
            Some(digit) if starts_throw(digit) => {
                self.at += 1;
                digit.to_digit(36).unwrap_or(0) as usize
            }
            None | Some(',' | ')' | ']') => return Err(self.error(Problem::ThrowMissing)),
            Some(found) => return Err(self.stray(found)),
        };
        let value = u16::try_from(value).ok().filter(|&value| value <= MAX_VALUE);
        let value = value.ok_or(SyntaxError::new(Problem::ThrowTooHigh, start))?;
        Ok(Throw { value, switched: self.take_adjacent('x'), manner: self.manner() })
    }

    fn manner(&mut self) -> Manner {
        if self.take_adjacent('T') {
            Manner::Thrown
        } else if self.take_adjacent('H') {
            Manner::Held
        } else if self.take_adjacent('B') {
            // More bounces, and forced, lift or hyper ones: all are shown as a toss.
            while "BFLH".chars().any(|kind| self.take_adjacent(kind)) {}
            Manner::Bounced
        } else {
            Manner::Usual
        }
    }

    fn number(&mut self) -> Parsed<usize> {
        self.peek();
        let digits: Vec<u32> = self.text[self.at..].iter().map_while(|c| c.to_digit(10)).collect();
        if digits.is_empty() {
            return Err(self.error(Problem::NumberMissing));
        }
        self.at += digits.len();
        Ok(digits.iter().fold(0usize, |sum, &digit| sum.saturating_mul(10).saturating_add(digit as usize)))
    }
}
