//! `generate`: all patterns of a kind, as they are found.

use super::arguments::within;
use super::{Answer, CommandResult, Output};
use crate::siteswap::Throw;
use crate::siteswap::generator::{Bookmark, PatternKind, Query, RandomSample};
use crate::text::tr;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// A search that takes longer says how far it is.
const SILENCE: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct GenerateCommand {
    #[arg(long, value_name = "N")]
    balls: u32,
    #[arg(long, value_name = "N")]
    max_throw: u32,
    #[arg(long, value_name = "N")]
    period: u32,
    #[arg(long)]
    ground: bool,
    #[arg(long)]
    prime: bool,
    #[arg(long, value_name = "THROWS")]
    with: Vec<String>,
    #[arg(long, value_name = "THROWS")]
    without: Vec<String>,
    #[arg(long, alias = "synchronous", group = "kind")]
    sync: bool,
    #[arg(long, group = "kind")]
    multiplex: bool,
    #[arg(long, alias = "passing", group = "kind")]
    four_handed: bool,
    #[arg(long, value_name = "COUNT", num_args = 0..=1, default_missing_value = "1")]
    random: Option<u16>,
    #[arg(long, value_name = "N", requires = "random")]
    seed: Option<u64>,
}

impl GenerateCommand {
    pub fn run(self, out: &Output) -> CommandResult {
        let number = |flag, value: u32, range: std::ops::RangeInclusive<usize>| {
            within(out.lang, flag, value.into(), *range.start() as f64..=*range.end() as f64).map(|_| value as usize)
        };
        let runs = |texts: &[String]| out.lang.runs(&texts.join(" ")).map_err(|complaint| out.complain(&complaint));
        let kinds = [
            (self.sync, PatternKind::Synchronous),
            (self.multiplex, PatternKind::Multiplex),
            (self.four_handed, PatternKind::FourHanded),
        ];
        let mut query = Query {
            kind: kinds.into_iter().find_map(|(asked, kind)| asked.then_some(kind)).unwrap_or_default(),
            balls: number("--balls", self.balls, Query::BALLS)?,
            max_throw: number("--max-throw", self.max_throw, Query::MAX_THROW)?,
            period: 1,
            ground_state: self.ground,
            prime: self.prime,
            with: runs(&self.with)?,
            without: runs(&self.without)?,
            random: self.random.map(|count| RandomSample { count, seed: self.seed.unwrap_or_else(rand::random) }),
        };
        query.period = number("--period", self.period, query.periods())?;
        if query.has_half_a_pair() {
            return Err(tr!(out.lang, "generator-even").into());
        }
        let mut printer = Printer { query: &query, out, spellings: Vec::new(), line: String::new(), count: 0 };
        printer.spellings.extend((0..=self.max_throw as u16).map(|value| Throw::plain(value).to_string()));
        out.stream(|stream| printer.print_all(stream))?;
        if printer.count == 0 && !out.json {
            let lang = out.lang;
            super::output::warn(&if query.random.is_some() {
                tr!(lang, "generator-none-drawn")
            } else {
                tr!(lang, "generator-found", count = 0)
            });
        }
        Ok(Answer::Yes)
    }
}

struct Printer<'a> {
    query: &'a Query,
    out: &'a Output,
    spellings: Vec<String>,
    line: String,
    count: u64,
}

impl Printer<'_> {
    fn print_all(&mut self, stream: &mut dyn Write) -> io::Result<()> {
        stream.write_all(if self.out.json { b"{\"patterns\":[" } else { b"" })?;
        // Patterns that scroll by are progress enough.
        let (mut rest, mut due, is_watched) =
            (Some(Bookmark::default()), Instant::now() + SILENCE, io::stdout().is_terminal());
        while let Some(bookmark) = rest {
            let (mut written, before) = (Ok(()), self.count);
            let ended = self.query.generate_from(&bookmark, &mut |row| {
                // In a slow search, what has been found is shown at once.
                written = if let Some(row) = row { self.print(row, stream) } else { stream.flush() };
                let stops = written.is_err() || (row.is_none() && Instant::now() >= due);
                if stops { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            written?;
            (rest, due) = (ended.break_value(), Instant::now() + SILENCE);
            if let Some(bookmark) = rest.as_ref().filter(|_| !is_watched || self.count == before) {
                let percent = (100.0 * self.query.progress(bookmark)).floor();
                super::output::warn(&tr!(self.out.lang, "generator-searching", count = self.count, percent = percent));
            }
        }
        if self.out.json { writeln!(stream, "],\"count\":{}}}", self.count) } else { Ok(()) }
    }

    fn print(&mut self, row: &[u16], stream: &mut dyn Write) -> io::Result<()> {
        self.line.clear();
        if self.out.json {
            self.line.push_str(if self.count == 0 { "\"" } else { ",\"" });
        }
        match self.query.kind {
            // Millions of these are wanted at once.
            PatternKind::Vanilla => {
                self.line.extend(row.iter().map(|&value| self.spellings[usize::from(value)].as_str()))
            }
            _ => self.line.push_str(&self.query.text(row)),
        }
        self.line.push(if self.out.json { '"' } else { '\n' });
        self.count += 1;
        stream.write_all(self.line.as_bytes())
    }
}
