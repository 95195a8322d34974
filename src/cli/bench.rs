//! `bench`: measures this computer. Its output is for people, and may change.

use super::{Answer, Draw, Drawing, Failure, Outcome, Output};
use crate::motion::{Motion, Style};
use crate::rummy::game::Setup;
use crate::rummy::{Cards, Lay, Level, Position};
use crate::siteswap::Numbers;
use rand::prelude::*;
use std::process::Command;
use std::time::Instant;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Work {
    Planning,
    Hints,
    Frames,
    #[value(hide = true)]
    OneWindow,
}

#[derive(clap::Args)]
pub struct Bench {
    work: Work,
    #[arg(long, hide = true)]
    pattern: Option<String>,
}

impl Bench {
    pub fn run(self, out: &Output, draw: Draw) -> Outcome {
        let lines = match self.work {
            Work::Planning => vec![planning(3..=12, 3000), planning(80..=80, 50)],
            Work::Hints => vec![hints(8, 6, 20, 2000), hints(18, 2, 40, 200)],
            Work::Frames => frames()?,
            Work::OneWindow => return draw(Drawing::Measure(self.pattern), out.lang).map(|()| Answer::Yes),
        };
        out.report(&serde_json::json!({ "lines": lines }), &lines)?;
        Ok(Answer::Yes)
    }
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64() * 1000.0, result)
}

fn percentile(values: &mut [f64], share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share).round() as usize]
}

fn spread(mut times: Vec<f64>) -> String {
    let [median, high, most] = [0.5, 0.99, 1.0].map(|share| percentile(&mut times, share));
    format!("median {median:.2} ms, 99th percentile {high:.2} ms, slowest {most:.2} ms")
}

fn planning(lengths: std::ops::RangeInclusive<usize>, count: usize) -> String {
    let mut random = StdRng::seed_from_u64(1);
    let row = || {
        let length = random.random_range(lengths.clone());
        Numbers::from_iter((0..length).map(|_| random.random_range(0..=11))).in_working_order()?.pattern().ok()
    };
    let plan = |pattern| milliseconds(|| Motion::plan(&pattern, &Style::default()).props_touch());
    let (times, touching): (Vec<f64>, Vec<bool>) = std::iter::repeat_with(row).flatten().take(count).map(plan).unzip();
    let touching = touching.iter().filter(|&&touch| touch).count();
    format!(
        "planning {count} patterns of {lengths:?} throws up to 11: {}; {touching} with props that touch",
        spread(times)
    )
}

/// Six melds of 20 cards are more than one deck holds, so each meld gets its own.
fn hints(hand: usize, melds: usize, longest: usize, count: usize) -> String {
    let mut random = StdRng::seed_from_u64(1);
    let mut position = || {
        let level = Level::all().choose(&mut random).unwrap_or_default();
        let mut some = |count: std::ops::RangeInclusive<usize>| {
            Cards(Setup::shuffled_deck(&mut random)[..random.random_range(count)].to_vec())
        };
        let hand = some(hand..=hand);
        let melds = std::iter::repeat_with(|| Lay::new(some(3..=longest), level).working_order())
            .flatten()
            .take(melds)
            .collect();
        Position { hand, level, melds, played: Vec::new(), fewest_cards: Lay::FEWEST_CARDS }
    };
    let search = |position: Position| milliseconds(|| position.hints(Position::QUICK).complete);
    let (times, complete): (Vec<f64>, Vec<bool>) = (0..count).map(|_| search(position())).unzip();
    let cut_short = complete.iter().filter(|&&complete| !complete).count();
    format!(
        "hints for {count} hands of {hand} cards, {melds} melds of up to {longest}: {}; {cut_short} out of budget",
        spread(times)
    )
}

/// A process can open only one event loop, so each window is a process of its own. They take
/// turns, so that a busy computer slows all of them alike.
fn frames() -> Result<Vec<String>, Failure> {
    const WINDOWS: [Option<&str>; 3] = [None, Some("531"), Some("b97531")];
    let mut runs = WINDOWS.map(|_| (Vec::new(), 0.0_f64));
    for (pattern, index) in (0..7).flat_map(|_| WINDOWS.into_iter().zip(0..)) {
        let arguments =
            ["bench", "one-window"].into_iter().chain(pattern.into_iter().flat_map(|pattern| ["--pattern", pattern]));
        let run = std::env::current_exe().and_then(|program| Command::new(program).args(arguments).output());
        let run = run.map_err(|error| error.to_string())?;
        let (rate, memory): (f64, f64) =
            serde_json::from_slice(&run.stdout).map_err(|_| String::from_utf8_lossy(&run.stderr).into_owned())?;
        runs[index].0.push(rate);
        runs[index].1 = runs[index].1.max(memory);
    }
    let empty = percentile(&mut runs[0].0, 0.5);
    let line = |(pattern, (mut rates, memory)): (Option<&str>, (Vec<f64>, f64))| {
        let (name, rate) = (
            pattern.map_or("empty window".to_owned(), |pattern| format!("Watch {pattern}")),
            percentile(&mut rates, 0.5),
        );
        format!("{name}: {rate:.1} frames/s, {:.2} of the empty window, peak memory {memory:.0} MiB", rate / empty)
    };
    Ok(WINDOWS.into_iter().zip(runs).map(line).collect())
}
