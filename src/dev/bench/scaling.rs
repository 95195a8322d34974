//! Runs each job at its usual size and at ten times that. Each run is a process of its own, so that
//! its peak memory can be measured.

use super::probe::{ScratchFolder, argument_name, full_table};
use super::{ReportLines, median, memory_mebibytes, milliseconds};
use crate::motion::{Motion, Style};
use crate::rummy::game::{Action, Entry, Seat, Setup};
use crate::rummy::{Cards, Lay, Level, Position};
use crate::siteswap::Numbers;
use crate::store::game_file;
use crate::store::lists::List;
use clap::ValueEnum;
use rand::prelude::*;
use std::hint::black_box;
use std::io;

const LARGE_FACTOR: usize = 10;
const INPUTS_PER_RUN: usize = 9;

#[derive(Clone, Copy, ValueEnum)]
pub enum ScalingJob {
    HintCards,
    HintMelds,
    Planning,
    Save,
    List,
}

impl ScalingJob {
    /// Returns the job's usual size, and the unit of that size.
    fn usual(self) -> (usize, &'static str) {
        match self {
            ScalingJob::HintCards => (8, "cards in the hand"),
            ScalingJob::HintMelds => (4, "melds"),
            ScalingJob::Planning => (8, "throws"),
            ScalingJob::Save => (300, "steps"),
            ScalingJob::List => (3000, "entries"),
        }
    }

    /// Runs the job at `times` its usual size. Reports the median time of several inputs, and by
    /// how many MiB they raised the peak memory.
    pub fn run(self, times: usize) -> ReportLines {
        let size = self.usual().0 * times.clamp(1, LARGE_FACTOR);
        let random = &mut StdRng::seed_from_u64(1);
        let inputs: Vec<Box<dyn Fn()>> = (0..INPUTS_PER_RUN)
            .map(|_| self.prepare(size, random))
            .collect();
        // Writing 5 makes Linux forget the peak memory that was reached while preparing.
        let _ = std::fs::write("/proc/self/clear_refs", "5");
        let peak = || memory_mebibytes(std::process::id(), "VmHWM").unwrap_or(f64::NAN);
        let before = peak();
        let time = median(inputs.iter().map(|work| milliseconds(work).0));
        Ok(vec![format!("{time:.2} ms, {:.1} MiB", peak() - before)])
    }

    /// Makes a random input of this size, and returns the work on it that is to be measured.
    fn prepare(self, size: usize, random: &mut StdRng) -> Box<dyn Fn()> {
        let mut pattern = |length: usize| loop {
            let row = Numbers::from_iter((0..length).map(|_| random.random_range(0..=9)));
            if let Some(pattern) = row
                .in_valid_order()
                .and_then(|order| Some((order.pattern().ok()?, order)))
            {
                break pattern;
            }
        };
        match self {
            ScalingJob::HintCards | ScalingJob::HintMelds => {
                let (hand, melds) = if matches!(self, ScalingJob::HintCards) {
                    (size, 4)
                } else {
                    (8, size)
                };
                let level = Level::default();
                let mut cards =
                    |count: usize| Cards(Setup::shuffled_deck(random)[..count].to_vec());
                let hand = cards(hand);
                let melds = std::iter::repeat_with(|| Lay::new(cards(6), level).working_order())
                    .flatten()
                    .take(melds)
                    .collect();
                let position = Position {
                    hand,
                    level,
                    melds,
                    played: Vec::new(),
                    fewest_cards: Lay::FEWEST_CARDS,
                };
                boxed_work(move || position.hints(Position::THOROUGH))
            }
            ScalingJob::Planning => {
                let (pattern, _) = pattern(size);
                boxed_work(move || Motion::plan(&pattern, &Style::default()))
            }
            ScalingJob::Save => {
                // Every step of this game has a full table as its state.
                let mut session = full_table();
                let filler = Action::SetLevel {
                    seat: Seat(0),
                    level: Level::default(),
                };
                while session.entries().len() < size
                    && session.enter(Entry::Do(filler.clone())).is_ok()
                {}
                let lines = game_file::to_text(&session);
                // If the session were freed, the measured work would reuse its memory.
                std::mem::forget(session);
                boxed_work(move || game_file::from_text(&lines))
            }
            ScalingJob::List => {
                let lines: String = (0..size)
                    .map(|number| format!("{}, Pattern {number}\n", pattern(5).1))
                    .collect();
                boxed_work(move || List::read(&lines, None))
            }
        }
    }
}

/// Boxes the work, and keeps the compiler from optimising its unused result away.
fn boxed_work<T: 'static>(work: impl Fn() -> T + 'static) -> Box<dyn Fn()> {
    Box::new(move || {
        black_box(work());
    })
}

pub fn compare() -> ReportLines {
    let scratch = ScratchFolder::new()?;
    let line = |&job: &ScalingJob| {
        let cost = |times: usize| {
            let run = scratch
                .probe()?
                .args(["--job", &argument_name(job), "--times", &times.to_string()])
                .output()?;
            io::Result::Ok(String::from_utf8_lossy(&run.stdout).trim().to_owned())
        };
        let (size, unit) = job.usual();
        Ok(format!(
            "{}, {size} {unit}: {}; {}: {}",
            argument_name(job),
            cost(1)?,
            LARGE_FACTOR * size,
            cost(LARGE_FACTOR)?
        ))
    };
    ScalingJob::value_variants().iter().map(line).collect()
}
