//! Teaching a pattern: a ladder of steps from one ball to the whole, what the pupil can do, and a sheet to take home.

mod assignment;
mod cues;
mod fewer_balls;
pub mod link;
mod plan;
mod progress;
mod sheet;
mod step;
mod suggestions;
mod wording;

#[cfg(test)]
mod tests;

pub use assignment::Assignment;
pub use link::{MOST, address, named_in, of_game};
pub use progress::{LessonProgress, Pace};
pub use sheet::sheet;
pub use step::{Goal, LessonStep, StepKind};
pub use suggestions::Suggestion;

use crate::motion::{Style, Tempo};
use crate::patterns;
use crate::patterns::{AnyPattern, ParsedPattern};
use crate::rummy::{Cards, Level};
use crate::scene::Presentation;
use crate::siteswap::{self, Fault, Pattern, Sequence, library, typed};

/// What stands for the first lesson wherever a pattern would.
pub const NUMBERS: &str = "numbers";

#[derive(Clone, Debug)]
pub struct Lesson {
    /// The shortest text that opens it again.
    pub text: String,
    /// The last is the pattern itself.
    pub steps: Vec<LessonStep>,
    /// It was typed as cards, or in another spelling.
    pub is_reinterpreted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LessonError {
    Refused(patterns::PatternError),
    NoSiteswap(Box<(Sequence, Fault)>),
    /// It reads as a word, and is neither a name nor a siteswap.
    NoSuchName,
    NoProps,
}

impl Lesson {
    /// For anything that can be watched, and for cards as they lie on the table.
    pub fn read(text: &str) -> Result<Self, LessonError> {
        if text.trim() == NUMBERS {
            return Ok(Self::of_the_numbers());
        }
        let or_a_word = |why| if is_a_word(text) { LessonError::NoSuchName } else { why };
        let piece = as_cards(text).map_or_else(|| patterns::read(text), Ok);
        let piece = piece.map_err(|refusal| or_a_word(LessonError::Refused(refusal)))?;
        if let Some((sequence, Err(fault))) = piece.score.solo().map(|own| (own, Pattern::new(own.clone()))) {
            return Err(or_a_word(LessonError::NoSiteswap((sequence.clone(), fault).into())));
        }
        let is_reinterpreted = piece.reinterpreted;
        let whole =
            LessonStep::new(StepKind::Running, piece).filter(|step| step.props > 0).ok_or(LessonError::NoProps)?;
        let is_its_name = |title: &String| {
            let named = library::find(title).and_then(|_| LessonStep::read(StepKind::Running, title));
            named.is_some_and(|named| named.text == whole.text)
        };
        let text = whole.shown.title.clone().filter(is_its_name).unwrap_or_else(|| whole.text.clone());
        Ok(Self { text, steps: plan::steps(whole), is_reinterpreted })
    }

    pub fn of_the_numbers() -> Self {
        let shown = [(3, "3"), (0, "330"), (4, "40"), (5, "50000"), (1, "1"), (2, "42")];
        let pages =
            shown.into_iter().map(|(number, text)| (StepKind::Number(number), text)).chain([(StepKind::Row, "441")]);
        let steps = pages.filter_map(|(kind, text)| LessonStep::read(kind, text)).collect();
        Self { text: NUMBERS.to_owned(), steps, is_reinterpreted: false }
    }

    pub fn is_of_the_numbers(&self) -> bool {
        self.text == NUMBERS
    }

    /// For whoever typed the ace as a small a, which is a throw of ten.
    pub fn as_cards(&self) -> Option<String> {
        let piece = self.text.contains('a').then(|| as_cards(&self.text.to_uppercase()))??;
        Some(piece.score.to_string()).filter(|text| piece.score.props().is_some() && *text != self.text)
    }

    pub fn whole(&self) -> &LessonStep {
        &self.steps[self.steps.len() - 1]
    }

    /// A part of the pattern keeps its tempo, or the throws would be practised at other heights.
    pub fn style(&self, step: &LessonStep, pace: Pace) -> Style {
        let usual = if step.kind.is_a_part() { self.whole() } else { step }.tempo();
        let tempo = usual.and_then(|usual| Tempo::written(usual.beats_per_second() * pace.times()));
        Style { tempo: tempo.or(usual), ..step.shown.style.clone() }
    }

    /// The steps that go without saying once this one has been mastered, and itself.
    pub fn mastered_with(&self, step: &LessonStep) -> Vec<String> {
        let is_within = |other: &&LessonStep| match other.kind {
            _ if step.kind == StepKind::Running => true,
            StepKind::Throw(throw) => step.kind != StepKind::Mime && step.piece.score.throws().any(|own| own == throw),
            _ => false,
        };
        self.steps.iter().filter(is_within).chain([step]).map(LessonStep::key).collect()
    }
}

/// Nobody wants the average of "Dusche".
fn is_a_word(text: &str) -> bool {
    let is_wordy = |letter: char| letter.is_alphabetic() || letter.is_whitespace() || "-'’".contains(letter);
    text.chars().all(is_wordy) && text.chars().filter(|letter| letter.is_alphabetic()).count() >= 4
}

/// `4 4 A` is 441, although `44a` is a pattern of six balls.
fn as_cards(text: &str) -> Option<ParsedPattern> {
    let face = |word| match str::to_lowercase(word).as_str() {
        "ace" | "ass" | "as" => "A",
        "ten" | "zehn" => "T",
        _ => word,
    };
    let text = &Vec::from_iter(text.split_whitespace().map(face)).join(" ");
    let numbers = Level::default().read(&text.parse::<Cards>().ok()?);
    let as_written = siteswap::read(text).ok().and_then(|read| read.sequence.numbers());
    let is_set_apart = text.trim().chars().any(typed::is_separator);
    let is_meant = match as_written.as_ref().filter(|own| own.is_siteswap()) {
        Some(_) => numbers.is_siteswap() && (is_set_apart || text.contains(['A', 'T'])),
        None => library::near(text).is_empty(),
    };
    let reinterpreted = text.contains(|letter: char| letter.is_alphabetic()) || as_written.as_ref() != Some(&numbers);
    is_meant.then(|| ParsedPattern { reinterpreted, ..Sequence::from(&numbers).into() })
}

impl LessonStep {
    /// None for a hand-built pattern, which has its own.
    fn tempo(&self) -> Option<Tempo> {
        let moves = match &self.piece.score {
            AnyPattern::Solo(sequence) => sequence.moves(),
            AnyPattern::Passing(passing) => siteswap::HandThrows::clone(passing),
            AnyPattern::Built(_) => return None,
        };
        let Presentation { style, .. } = &self.shown;
        Some(style.tempo.unwrap_or_else(|| Tempo::natural(&moves, style)))
    }
}
