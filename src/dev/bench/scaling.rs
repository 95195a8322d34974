//! Each job at its usual size and at ten times that, in a process of its own for the memory's sake.

use super::probe::{Scratch, flag, full_table};
use super::{Lines, mebibytes, median, milliseconds};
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

#[derive(Clone, Copy, ValueEnum)]
pub enum ScalingJob {
    HintCards,
    HintMelds,
    Planning,
    Save,
    List,
}

impl ScalingJob {
    fn usual(self) -> (usize, &'static str) {
        match self {
            ScalingJob::HintCards => (8, "cards in the hand"),
            ScalingJob::HintMelds => (4, "melds"),
            ScalingJob::Planning => (8, "throws"),
            ScalingJob::Save => (300, "steps"),
            ScalingJob::List => (3000, "entries"),
        }
    }

    /// Prints the median milliseconds of nine inputs, and by how many MiB they raised the peak.
    pub fn run(self, times: usize) -> Lines {
        let (size, random) = (self.usual().0 * times.clamp(1, 10), &mut StdRng::seed_from_u64(1));
        let inputs: Vec<Box<dyn Fn()>> = (0..9).map(|_| self.prepare(size, random)).collect();
        // Forgets the peak of preparing.
        let _ = std::fs::write("/proc/self/clear_refs", "5");
        let peak = || mebibytes(std::process::id(), "VmHWM").unwrap_or(f64::NAN);
        let (before, time) = (peak(), median(inputs.iter().map(|work| milliseconds(work).0)));
        Ok(vec![format!("{time:.2} ms, {:.1} MiB", peak() - before)])
    }

    fn prepare(self, size: usize, random: &mut StdRng) -> Box<dyn Fn()> {
        let mut pattern = |length: usize| loop {
            let row = Numbers::from_iter((0..length).map(|_| random.random_range(0..=9)));
            if let Some(pattern) = row.in_working_order().and_then(|order| Some((order.pattern().ok()?, order))) {
                break pattern;
            }
        };
        match self {
            ScalingJob::HintCards | ScalingJob::HintMelds => {
                let (hand, melds) = if matches!(self, ScalingJob::HintCards) { (size, 4) } else { (8, size) };
                let (level, mut cards) =
                    (Level::default(), |count| Cards(Setup::shuffled_deck(random)[..count].to_vec()));
                let hand = cards(hand);
                let melds = std::iter::repeat_with(|| Lay::new(cards(6), level).working_order())
                    .flatten()
                    .take(melds)
                    .collect();
                let position = Position { hand, level, melds, played: Vec::new(), fewest_cards: Lay::FEWEST_CARDS };
                Box::new(move || drop(black_box(position.hints(Position::THOROUGH))))
            }
            ScalingJob::Planning => {
                let (pattern, _) = pattern(size);
                Box::new(move || drop(black_box(Motion::plan(&pattern, &Style::default()))))
            }
            ScalingJob::Save => {
                // Every state holds a full table.
                let mut session = full_table();
                let filler = Action::SetLevel { seat: Seat(0), level: Level::default() };
                while session.entries().len() < size && session.enter(Entry::Do(filler.clone())).is_ok() {}
                let lines = game_file::to_text(&session);
                // Freed, it would lend its memory to the work.
                std::mem::forget(session);
                Box::new(move || drop(black_box(game_file::from_text(&lines))))
            }
            ScalingJob::List => {
                let lines: String = (0..size).map(|number| format!("{}, Pattern {number}\n", pattern(5).1)).collect();
                Box::new(move || drop(black_box(List::read(&lines, None))))
            }
        }
    }
}

pub fn compare() -> Lines {
    let scratch = Scratch::new()?;
    let line = |&job: &ScalingJob| {
        let cost = |times: &str| {
            let run = scratch.probe()?.args(["--job", &flag(job), "--times", times]).output()?;
            io::Result::Ok(String::from_utf8_lossy(&run.stdout).trim().to_owned())
        };
        let (size, unit) = job.usual();
        Ok(format!("{}, {size} {unit}: {}; {}: {}", flag(job), cost("1")?, 10 * size, cost("10")?))
    };
    ScalingJob::value_variants().iter().map(line).collect()
}
