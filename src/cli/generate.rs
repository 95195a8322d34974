//! The `generate` command, which prints all patterns of a kind as they are found.

use super::arguments::within;
use super::output::{self, BufferedStdout};
use super::{CommandResult, Output, YesOrNo};
use crate::siteswap::Throw;
use crate::siteswap::generator::{GeneratorQuery, Outlook, PatternKind, RandomSample};
use crate::text::{Lang, tr};
use serde::ser::{Error as _, SerializeSeq};
use serde::{Serialize, Serializer};
use std::cell::{Cell, RefCell};
use std::io::{self, IsTerminal, Write};
use std::ops::{ControlFlow, RangeInclusive};
use std::time::{Duration, Instant};

/// A long search reports its progress this often.
const PROGRESS_INTERVAL: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct GenerateCommand {
    #[arg(long, value_name = "N")]
    balls: u32,
    #[arg(long, value_name = "N")]
    max_throw: u32,
    #[arg(long, value_name = "N", value_parser = period_range)]
    period: RangeInclusive<u32>,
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
    #[arg(long, group = "kind", conflicts_with_all = ["ground", "prime"])]
    prechac: bool,
    #[arg(long, value_name = "N", conflicts_with_all = ["sync", "multiplex", "four_handed", "ground", "prime"])]
    jugglers: Option<u32>,
    #[arg(long, value_name = "COUNT", num_args = 0..=1, default_missing_value = "1")]
    random: Option<u16>,
    #[arg(long, value_name = "N", requires = "random")]
    seed: Option<u64>,
}

/// Read one period, or a range of them such as `3-7`. Its ends may come in either order.
fn period_range(text: &str) -> Result<RangeInclusive<u32>, std::num::ParseIntError> {
    let ends = ["..", "-", "–"]
        .iter()
        .find_map(|mark| text.split_once(mark));
    let (one, other) = ends.unwrap_or((text, text));
    let (one, other): (u32, u32) = (one.trim().parse()?, other.trim().parse()?);
    Ok(one.min(other)..=one.max(other))
}

impl GenerateCommand {
    pub fn run(self, out: &Output) -> CommandResult {
        let lang = out.lang;
        let number = |flag, value: u32, range: RangeInclusive<usize>| {
            within(
                lang,
                flag,
                value.into(),
                *range.start() as f64..=*range.end() as f64,
            )
            .map(|_| value as usize)
        };
        let kind = match (self.jugglers, self.prechac) {
            (Some(jugglers), _) => PatternKind::Prechac {
                jugglers: number("--jugglers", jugglers, GeneratorQuery::JUGGLERS)?,
            },
            (None, true) => PatternKind::Prechac {
                jugglers: *GeneratorQuery::JUGGLERS.start(),
            },
            (None, false) => self.other_kind(),
        };
        let runs = |texts: &[String]| {
            lang.runs(&texts.join(" "), kind)
                .map_err(|complaint| out.failure(&complaint))
        };
        let mut query = GeneratorQuery {
            kind,
            balls: number("--balls", self.balls, GeneratorQuery::BALLS)?,
            ground_state: self.ground,
            prime: self.prime,
            with: runs(&self.with)?,
            without: runs(&self.without)?,
            random: self.random.map(|count| RandomSample {
                count,
                seed: self.seed.unwrap_or_else(rand::random),
            }),
            ..GeneratorQuery::default()
        };
        // The throws and the periods that are allowed depend on the rest of the query.
        query.max_throw = number("--max-throw", self.max_throw, query.max_throws())?;
        query.period = number("--period", *self.period.start(), query.periods())?;
        query.longest_period = Some(number("--period", *self.period.end(), query.periods())?);
        if query.has_odd_synchronous_period() {
            return Err(tr!(lang, "generator-even").into());
        }

        let search = ReportingSearch {
            query: &query,
            outlook: query.outlook(),
            lang,
            count: Cell::new(0),
        };
        out.stream(|stream| {
            if out.json {
                print_json(&search, stream)
            } else {
                print_lines(&search, stream)
            }
        })?;
        if search.count.get() == 0 && !out.json {
            let message = if search.outlook.is_hopeless() {
                lang.why_no_patterns(&search.outlook, query.balls)
            } else if query.random.is_some() {
                tr!(lang, "generator-none-drawn")
            } else {
                tr!(lang, "generator-found", count = 0)
            };
            output::warn(&message);
        }
        Ok(YesOrNo::Yes)
    }

    /// The kind of pattern if it is not Prechac.
    fn other_kind(&self) -> PatternKind {
        if self.sync {
            PatternKind::Synchronous
        } else if self.multiplex {
            PatternKind::Multiplex
        } else if self.four_handed {
            PatternKind::FourHanded
        } else {
            PatternKind::Vanilla
        }
    }
}

/// A search for the patterns of a query, which reports its progress on standard error.
struct ReportingSearch<'a> {
    query: &'a GeneratorQuery,
    outlook: Outlook,
    lang: Lang,
    /// The number of patterns that have been found so far.
    count: Cell<u64>,
}

impl ReportingSearch<'_> {
    /// Pass the text of each pattern to `print`, and stop at the first error. Now and then `print`
    /// gets None and should flush its output, so that a slow search shows its finds at once.
    fn run<E>(&self, mut print: impl FnMut(Option<&str>) -> Result<(), E>) -> Result<(), E> {
        let mut speller = Speller::new(self.query);
        let is_terminal = io::stdout().is_terminal();
        let mut bookmark = self.outlook.start();
        loop {
            let progress_due = Instant::now() + PROGRESS_INTERVAL;
            let count_before = self.count.get();
            let mut printed = Ok(());
            let flow = self.query.generate_from(&bookmark, &mut |row| {
                printed = match row {
                    Some(row) => {
                        self.count.set(self.count.get() + 1);
                        print(Some(speller.text(row)))
                    }
                    None => print(None),
                };
                let must_stop =
                    printed.is_err() || (row.is_none() && Instant::now() >= progress_due);
                if must_stop {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
            printed?;
            bookmark = match flow {
                ControlFlow::Break(stopped_at) => stopped_at,
                ControlFlow::Continue(()) => return Ok(()),
            };
            // Patterns that scroll by in a terminal are progress enough.
            if !is_terminal || self.count.get() == count_before {
                let percent = (100.0 * self.query.progress(&bookmark)).floor();
                output::warn(&tr!(
                    self.lang,
                    "generator-searching",
                    count = self.count.get(),
                    percent = percent
                ));
            }
        }
    }
}

/// Turns the generator's rows into text. Vanilla patterns are wanted by the million, so they are
/// spelt from a table, without allocating.
struct Speller<'a> {
    query: &'a GeneratorQuery,
    /// The text of each throw, indexed by its value.
    throws: Vec<String>,
    buffer: String,
}

impl<'a> Speller<'a> {
    fn new(query: &'a GeneratorQuery) -> Self {
        let throws = (0..=query.max_throw as u16)
            .map(|value| Throw::plain(value).to_string())
            .collect();
        Self {
            query,
            throws,
            buffer: String::new(),
        }
    }

    fn text(&mut self, row: &[u16]) -> &str {
        if self.query.kind == PatternKind::Vanilla {
            self.buffer.clear();
            self.buffer.extend(
                row.iter()
                    .map(|&value| self.throws[usize::from(value)].as_str()),
            );
        } else {
            self.buffer = self.query.text(row);
        }
        &self.buffer
    }
}

fn print_lines(search: &ReportingSearch, stream: &mut BufferedStdout) -> io::Result<()> {
    search.run(|pattern| match pattern {
        Some(pattern) => {
            stream.write_all(pattern.as_bytes())?;
            stream.write_all(b"\n")
        }
        None => stream.flush(),
    })
}

fn print_json(search: &ReportingSearch, stream: &mut BufferedStdout) -> io::Result<()> {
    let stream = RefCell::new(stream);
    let patterns = StreamedPatterns {
        search,
        stream: &stream,
        flush_error: Cell::new(None),
    };
    let report = GenerateReport {
        patterns: &patterns,
        count: &search.count,
        reason: search
            .outlook
            .obstacles
            .first()
            .filter(|_| search.outlook.is_hopeless())
            .map(|(obstacle, _)| obstacle.code()),
    };
    let written = serde_json::to_writer(SharedWriter(&stream), &report);
    if let Some(error) = patterns.flush_error.take() {
        return Err(error);
    }
    written?;
    writeln!(SharedWriter(&stream))
}

#[derive(Serialize)]
struct GenerateReport<'a, P> {
    patterns: P,
    /// The count must come after the patterns, because it is only known once they are written.
    count: &'a Cell<u64>,
    /// Why there can be no pattern, if that was seen without searching.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
}

/// A JSON array of patterns, which runs the search while it is being serialised.
struct StreamedPatterns<'a, W> {
    search: &'a ReportingSearch<'a>,
    /// The stream that the serialiser writes to. Serde offers no way to flush it.
    stream: &'a RefCell<W>,
    /// The error of a failed flush. Serde would keep only its text, but a closed pipe has to be
    /// recognised by its kind.
    flush_error: Cell<Option<io::Error>>,
}

impl<W: Write> Serialize for StreamedPatterns<'_, W> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut array = serializer.serialize_seq(None)?;
        self.search.run(|pattern| match pattern {
            Some(pattern) => array.serialize_element(pattern),
            None => self.stream.borrow_mut().flush().map_err(|error| {
                self.flush_error.set(Some(error));
                S::Error::custom("the output cannot be flushed")
            }),
        })?;
        array.end()
    }
}

/// A writer that borrows its stream only during each call, so that others can flush it in between.
struct SharedWriter<'a, W>(&'a RefCell<W>);

impl<W: Write> Write for SharedWriter<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.borrow_mut().flush()
    }
}
