//! The practice log: dated runs, typed or counted by the camera, and each pattern's record.

use super::{Lesson, LessonError};
use crate::merge::Versions;
use crate::store::Versioned;
use crate::text::{InputError, Lang, spreadsheet, tr};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// No run has more catches than this.
const MOST_CATCHES: usize = 1_000_000;
/// The words that people put after the number of catches.
const CATCH_WORDS: [&str; 7] = ["catches", "catch", "of", "x", "fänge", "fang", "mal"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// Tells two runs apart that are otherwise the same.
    pub id: u32,
    pub date: NaiveDate,
    /// The [key](super::LessonStep::key) of the pattern.
    pub key: String,
    /// The pattern as it can be typed, by its name if it has one.
    pub pattern: String,
    pub catches: usize,
    pub by_camera: bool,
}

/// Why a typed line is no run.
#[derive(Debug, PartialEq)]
pub enum RunError {
    NoCatches,
    NoPattern,
    BadDate(String),
    /// The string is the text that was taken for the pattern.
    Pattern(LessonError, String),
}

impl Run {
    /// Reads a line such as `20 4b 534`: the catches, and then the pattern with or without its
    /// props. A date may come first.
    pub fn read(line: &str, today: NaiveDate, id: u32) -> Result<Self, RunError> {
        let line = crate::siteswap::typed::name(line);
        let mut words = Vec::from_iter(
            line.split_whitespace()
                .map(|word| word.trim_end_matches([':', ','])),
        );
        let mut date = today;
        if let Some(&first) = words
            .first()
            .filter(|word| word.matches(['-', '.', '/']).count() == 2)
        {
            let parsed = ["%Y-%m-%d", "%d.%m.%Y"]
                .iter()
                .find_map(|format| NaiveDate::parse_from_str(first, format).ok());
            const EARLIEST: NaiveDate = NaiveDate::from_ymd_opt(1950, 1, 1).expect("a date");
            date = parsed
                .filter(|date| (EARLIEST..=today).contains(date))
                .ok_or_else(|| RunError::BadDate(first.to_owned()))?;
            words.remove(0);
        }
        let (count, rest) = words.split_first().ok_or(RunError::NoCatches)?;
        let catches = count
            .trim_end_matches(['x', '×'])
            .parse()
            .ok()
            .filter(|catches| (1..=MOST_CATCHES).contains(catches))
            .ok_or(RunError::NoCatches)?;
        let rest = Vec::from_iter(
            rest.iter()
                .copied()
                .skip_while(|word| CATCH_WORDS.contains(&word.to_lowercase().as_str())),
        );
        let text = match rest[..] {
            [] => return Err(RunError::NoPattern),
            // The props alone stand for the basic pattern.
            [props]
                if let Some(count) = props
                    .strip_suffix(['b', 'c', 'r'])
                    .filter(|count| count.len() == 1 && count.parse::<u8>().is_ok()) =>
            {
                format!("{props} {count}")
            }
            _ => rest.join(" "),
        };
        let step = Lesson::read_whole(&text).map_err(|error| RunError::Pattern(error, text))?;
        Ok(Self {
            id,
            date,
            key: step.key(),
            pattern: step.shortest_text(),
            catches,
            by_camera: false,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PracticeLog {
    runs: Vec<Run>,
}

impl Versioned for PracticeLog {
    const FILE: &'static str = "practice.json";
    const VERSION: u32 = 1;

    fn merge(versions: Versions<Self>) -> Self {
        Self {
            runs: versions.list(|log| &log.runs, |run| run.id),
        }
    }
}

impl PracticeLog {
    /// The camera sees many runs, so only a day's best of each pattern is kept of those.
    pub fn add(&mut self, run: Run) {
        let is_same_day = |other: &&mut Run| {
            run.by_camera && other.by_camera && other.date == run.date && other.key == run.key
        };
        match self.runs.iter_mut().find(is_same_day) {
            Some(best) => best.catches = best.catches.max(run.catches),
            None => self.runs.push(run),
        }
    }

    pub fn delete(&mut self, id: u32) {
        self.runs.retain(|run| run.id != id);
    }

    /// The runs of one pattern, the oldest first.
    pub fn runs_of(&self, key: &str) -> Vec<&Run> {
        let mut runs = Vec::from_iter(self.runs.iter().filter(|run| run.key == key));
        runs.sort_by_key(|run| run.date);
        runs
    }

    /// Each pattern's record, from the day on which it was first reached. The pattern that was
    /// practised last comes first.
    pub fn records(&self) -> Vec<&Run> {
        let mut by_key = BTreeMap::new();
        for (index, run) in self.runs.iter().enumerate() {
            let (latest, record) = by_key.entry(&run.key).or_insert(((run.date, index), run));
            *latest = (run.date, index).max(*latest);
            if (run.catches, record.date) > (record.catches, run.date) {
                *record = run;
            }
        }
        let mut records = Vec::from_iter(by_key.into_values());
        records.sort_by_key(|(latest, _)| std::cmp::Reverse(*latest));
        records.into_iter().map(|(_, record)| record).collect()
    }

    pub fn csv(&self, lang: Lang) -> Vec<u8> {
        let titles = [
            tr!(lang, "practice-date"),
            tr!(lang, "recap-pattern"),
            tr!(lang, "practice-props"),
            tr!(lang, "practice-catches"),
            tr!(lang, "practice-source"),
        ];
        let mut runs = Vec::from_iter(&self.runs);
        runs.sort_by_key(|run| run.date);
        let row = |run: &Run| {
            let props = Lesson::read_whole(&run.pattern)
                .map(|step| lang.props(step.props, step.presentation.style.variation.props));
            vec![
                run.date.to_string(),
                spreadsheet::as_text(&run.pattern),
                props.unwrap_or_default(),
                run.catches.to_string(),
                lang.run_source(run),
            ]
        };
        spreadsheet::csv(
            lang,
            &Vec::from_iter(
                [titles.to_vec()]
                    .into_iter()
                    .chain(runs.into_iter().map(row)),
            ),
        )
    }
}

impl Lang {
    pub fn run_source(self, run: &Run) -> String {
        if run.by_camera {
            tr!(self, "camera")
        } else {
            tr!(self, "practice-typed")
        }
    }

    pub fn run_error(self, error: &RunError) -> InputError {
        let message = match error {
            RunError::Pattern(error, text) => {
                return InputError {
                    mends: Vec::new(),
                    ..self.lesson_error(error, text)
                };
            }
            RunError::NoCatches => tr!(self, "practice-no-catches"),
            RunError::NoPattern => tr!(self, "practice-no-pattern"),
            RunError::BadDate(date) => tr!(self, "practice-bad-date", date = date),
        };
        InputError {
            message,
            excerpt: None,
            mends: Vec::new(),
        }
    }
}
