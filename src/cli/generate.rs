//! `generate`: all vanilla patterns of a kind, as they are found.

use super::arguments::within;
use super::{Answer, Outcome, Output};
use crate::siteswap::Throw;
use crate::siteswap::generator::Query;
use crate::text::tr;
use std::ops::ControlFlow;

#[derive(clap::Args)]
pub struct Generate {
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
}

impl Generate {
    pub fn run(self, out: &Output) -> Outcome {
        let number = |flag, value: u32, range: std::ops::RangeInclusive<usize>| {
            within(out.lang, flag, value.into(), *range.start() as f64..=*range.end() as f64).map(|_| value as usize)
        };
        let runs = |texts: &[String]| out.lang.runs(&texts.join(" ")).map_err(|complaint| out.complain(&complaint));
        let query = Query {
            balls: number("--balls", self.balls, Query::BALLS)?,
            max_throw: number("--max-throw", self.max_throw, Query::MAX_THROW)?,
            period: number("--period", self.period, Query::PERIOD)?,
            ground_state: self.ground,
            prime: self.prime,
            with: runs(&self.with)?,
            without: runs(&self.without)?,
        };
        let spellings: Vec<String> = (0..=self.max_throw as u16).map(|value| Throw::plain(value).to_string()).collect();
        let (json, mut count) = (out.json, 0_u64);
        out.stream(|out| {
            let (mut line, mut written) = (String::new(), Ok(()));
            out.write_all(if json { b"{\"patterns\":[" } else { b"" })?;
            let _ = query.generate(&mut |row| {
                written = match row {
                    // In a slow search, what has been found is shown at once.
                    None => out.flush(),
                    Some(row) => {
                        line.clear();
                        line.push_str(if !json {
                            ""
                        } else if count == 0 {
                            "\""
                        } else {
                            ",\""
                        });
                        line.extend(row.iter().map(|&value| spellings[usize::from(value)].as_str()));
                        line.push(if json { '"' } else { '\n' });
                        count += 1;
                        out.write_all(line.as_bytes())
                    }
                };
                if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            written.and_then(|()| if json { writeln!(out, "],\"count\":{count}}}") } else { Ok(()) })
        })?;
        if count == 0 && !json {
            super::output::warn(&tr!(out.lang, "generator-found", count = 0));
        }
        Ok(Answer::Yes)
    }
}
