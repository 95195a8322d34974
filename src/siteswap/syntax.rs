//! What can be wrong with the text of a pattern.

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
    /// It is no pattern, but close to a name.
    UnknownName,
    NoSuchPartner,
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

    /// Adds the small edits of `text` that make it readable.
    pub(super) fn with_mends(mut self, text: &[char]) -> Self {
        let without = |unwanted: &dyn Fn(usize, char) -> bool| -> Vec<char> {
            text.iter().enumerate().filter(|&(at, &c)| !unwanted(at, c)).map(|(_, &c)| c).collect()
        };
        let dropped = without(&|at, _| at == self.at);
        let edits = match self.problem {
            Problem::Comma => vec![
                without(&|_, c| c == ','),
                dropped,
                text.iter()
                    .map(|&c| match c {
                        '[' => '(',
                        ']' => ')',
                        c => c,
                    })
                    .collect(),
            ],
            // Without its point, 4.5 would be a 4 and a 5.
            Problem::Unexpected('.') => Vec::new(),
            Problem::Unexpected(c) => vec![dropped, without(&|_, other| other == c)],
            Problem::Unopened(_) => vec![dropped],
            Problem::Unclosed(bracket) => {
                let closing = match bracket {
                    '(' => ')',
                    '[' => ']',
                    '<' => '>',
                    _ => '}',
                };
                vec![[text, &[closing]].concat(), dropped]
            }
            Problem::StarNotLast => vec![[&without(&|_, c| c == '*')[..], &['*']].concat()],
            Problem::PairOrRepeat => vec![
                text.iter().map(|&c| if c == ' ' { ',' } else { c }).collect(),
                without(&|_, c| c == '(' || c == ')'),
                [&text[..self.at.saturating_sub(1)], &[','], &text[self.at.saturating_sub(1)..]].concat(),
            ],
            _ => Vec::new(),
        };
        for edit in edits {
            let as_passing = |_| super::parser::parse_sections(&edit).map(|_| String::from_iter(&edit));
            let mend = super::parser::parse(&edit).map(|sequence| sequence.to_string()).or_else(as_passing);
            self.mends.extend(mend.ok().filter(|mend| !self.mends.contains(mend)));
        }
        self
    }
}
