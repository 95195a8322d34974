//! What can be wrong with the text of a pattern.

use super::parser::{parse, parse_sections};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Empty,
    /// Settings, but no pattern among them.
    OnlySettings,
    Unexpected(char),
    /// A bracket that is never closed.
    Unclosed(char),
    /// A bracket that closes nothing.
    Unopened(char),
    Comma,
    ThrowMissing,
    /// Round brackets with neither a comma nor a `^`.
    PairOrRepeat,
    NumberMissing,
    StarNotLast,
    /// Where only one juggler's pattern will do.
    Passing,
    /// It is words, which name no pattern of the library.
    UnknownName,
    /// The count before a pattern, as in `5b 531`, is not the pattern's.
    WrongCount {
        written: usize,
        real: usize,
    },
    NoSuchPartner,
    /// In Prechac, a digit after the `p` of a throw that stands alone, as in `3.3p1 3`.
    PassDistance,
    /// In Prechac, a fraction that suits no number of passers.
    Fraction,
    CycleTooLong,
    TooManyJugglers,
    TooManyBounces,
    TextTooLong,
    PeriodTooLong,
    ThrowTooHigh,
    MultiplexTooBig,
    NestedTooDeep,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    pub problem: Problem,
    /// The character at fault, counted from 0.
    pub at: usize,
    /// Texts that can be read and may be what was meant.
    pub mends: Vec<String>,
}

impl SyntaxError {
    pub fn new(problem: Problem, at: usize) -> Self {
        Self { problem, at, mends: Vec::new() }
    }

    /// Adds the small edits of `text` that make it readable. A mark that is not understood may mean something, so
    /// leaving it out is no mend.
    pub(super) fn with_mends(mut self, text: &[char]) -> Self {
        let without = |unwanted: char| Vec::from_iter(text.iter().copied().filter(|&c| c != unwanted));
        let (before, after) = text.split_at(self.at.min(text.len()));
        let edits = match self.problem {
            Problem::Comma => {
                // Commas do part the throws of a list, so they may go if that leaves a siteswap.
                let is_siteswap = |edit: &Vec<char>| parse(edit).is_ok_and(|sequence| sequence.balls().is_some());
                let joined = [without(','), [before, after.get(1..).unwrap_or_default()].concat()];
                let pair = String::from_iter(text).replace('[', "(").replace(']', ")");
                joined.into_iter().filter(is_siteswap).chain([pair.chars().collect()]).collect()
            }
            // Some write `b4^6` for `b(4^6)`.
            Problem::Unexpected('^') if !before.is_empty() && after.len() >= 2 => {
                let (start, repeated) = before.split_at(before.len() - 1);
                vec![[start, &['('], repeated, &after[..2], &[')'], &after[2..]].concat()]
            }
            Problem::Unclosed(bracket) => {
                let closing = match bracket {
                    '(' => ')',
                    '[' => ']',
                    '<' => '>',
                    _ => '}',
                };
                vec![[text, &[closing]].concat()]
            }
            Problem::StarNotLast => vec![[&without('*')[..], &['*']].concat()],
            Problem::PairOrRepeat => vec![
                text.iter().map(|&c| if c == ' ' { ',' } else { c }).collect(),
                [&text[..self.at.saturating_sub(1)], &[','], &text[self.at.saturating_sub(1)..]].concat(),
            ],
            _ => Vec::new(),
        };
        for edit in edits {
            let as_passing = |_| parse_sections(&edit).map(|_| String::from_iter(&edit));
            let mend = parse(&edit).map(|sequence| sequence.to_string()).or_else(as_passing);
            self.mends.extend(mend.ok().filter(|mend| !self.mends.contains(mend)));
        }
        self
    }
}
