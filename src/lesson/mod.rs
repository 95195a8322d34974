//! Lessons that teach a pattern: the steps from one ball to the whole pattern, the pupil's
//! progress, and a sheet to print.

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
pub use link::{MOST_PER_LINK, address, named_in, of_game};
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

/// This text opens the first lesson, "What the numbers mean", in place of a pattern.
pub const INTRODUCTION: &str = "numbers";

/// Lessons assume that the pupil can juggle the cascade, which has this many balls.
const CASCADE_BALLS: usize = 3;
/// Whoever can juggle the cascade can make these throws.
const CASCADE_THROWS: [u16; 3] = [0, 2, 3];

/// The steps that lead up to one pattern.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// The shortest text that opens this lesson again.
    pub text: String,
    /// The steps in teaching order. The last one is the pattern itself.
    pub steps: Vec<LessonStep>,
    /// Whether the pattern was typed as cards, or in another spelling.
    pub is_reinterpreted: bool,
}

/// Why a text has no lesson.
#[derive(Clone, Debug, PartialEq)]
pub enum LessonError {
    /// The text cannot be read as a pattern.
    Refused(patterns::PatternError),
    /// The text is a sequence of throws that cannot be juggled.
    NoSiteswap(Box<(Sequence, Fault)>),
    /// The text looks like a word, and is neither a pattern's name nor a siteswap.
    NoSuchName,
    /// The pattern has nothing to throw.
    NoProps,
}

impl Lesson {
    /// Build the lesson for any pattern that can be watched, or for cards as they lie on the table.
    pub fn read(text: &str) -> Result<Self, LessonError> {
        if text.trim() == INTRODUCTION {
            return Ok(Self::introduction());
        }
        let unless_a_word = |error| {
            if is_a_word(text) {
                LessonError::NoSuchName
            } else {
                error
            }
        };
        let parsed = match parse_as_cards(text) {
            Some(parsed) => parsed,
            None => {
                patterns::read(text).map_err(|error| unless_a_word(LessonError::Refused(error)))?
            }
        };
        if let Some(sequence) = parsed.pattern.solo()
            && let Err(fault) = Pattern::new(sequence.clone())
        {
            return Err(unless_a_word(LessonError::NoSiteswap(
                (sequence.clone(), fault).into(),
            )));
        }
        let is_reinterpreted = parsed.reinterpreted;
        let whole = LessonStep::new(StepKind::Running, parsed)
            .filter(|step| step.props > 0)
            .ok_or(LessonError::NoProps)?;
        let is_library_name = |title: &String| {
            library::find(title).is_some()
                && LessonStep::read(StepKind::Running, title)
                    .is_some_and(|named| named.text == whole.text)
        };
        let text = whole
            .presentation
            .title
            .clone()
            .filter(is_library_name)
            .unwrap_or_else(|| whole.text.clone());
        Ok(Self {
            text,
            steps: plan::steps(whole),
            is_reinterpreted,
        })
    }

    /// The first lesson, which explains what the numbers mean.
    pub fn introduction() -> Self {
        let examples = [
            (3, "3"),
            (0, "330"),
            (4, "40"),
            (5, "50000"),
            (1, "1"),
            (2, "42"),
        ];
        let pages = examples
            .into_iter()
            .map(|(number, text)| (StepKind::Number(number), text))
            .chain([(StepKind::Row, "441")]);
        let steps = pages
            .filter_map(|(kind, text)| LessonStep::read(kind, text))
            .collect();
        Self {
            text: INTRODUCTION.to_owned(),
            steps,
            is_reinterpreted: false,
        }
    }

    pub fn is_introduction(&self) -> bool {
        self.text == INTRODUCTION
    }

    /// The pattern that was meant if an ace was typed as a small `a`, which is a throw of ten.
    pub fn as_cards(&self) -> Option<String> {
        if !self.text.contains('a') {
            return None;
        }
        let parsed = parse_as_cards(&self.text.to_uppercase())?;
        let text = parsed.pattern.to_string();
        (parsed.pattern.props().is_some() && text != self.text).then_some(text)
    }

    /// The last step, which is the whole pattern.
    pub fn whole(&self) -> &LessonStep {
        &self.steps[self.steps.len() - 1]
    }

    /// The style in which a step is shown at the pupil's pace. A part of the pattern keeps the
    /// whole pattern's tempo, or its throws would be practised at other heights.
    pub fn style(&self, step: &LessonStep, pace: Pace) -> Style {
        let usual = if step.kind.is_a_part() {
            self.whole().tempo()
        } else {
            step.tempo()
        };
        let tempo = usual.and_then(|usual| Tempo::written(usual.beats_per_second() * pace.times()));
        Style {
            tempo: tempo.or(usual),
            ..step.presentation.style.clone()
        }
    }

    /// The keys of this step and of all the steps that count as mastered along with it.
    pub fn mastered_with(&self, step: &LessonStep) -> Vec<String> {
        let is_implied = |other: &&LessonStep| match other.kind {
            _ if step.kind == StepKind::Running => true,
            StepKind::Throw(throw) => {
                step.kind != StepKind::Mime
                    && step.parsed.pattern.throws().any(|thrown| thrown == throw)
            }
            _ => false,
        };
        self.steps
            .iter()
            .filter(is_implied)
            .chain([step])
            .map(LessonStep::key)
            .collect()
    }
}

/// Whether the text looks like a word. Letters are throws too, but whoever types an unknown name
/// such as "Dusche" does not want to hear that the average of its throws is wrong.
fn is_a_word(text: &str) -> bool {
    const FEWEST_LETTERS: usize = 4;
    let fits_a_word =
        |letter: char| letter.is_alphabetic() || letter.is_whitespace() || "-'’".contains(letter);
    text.chars().all(fits_a_word)
        && text.chars().filter(|letter| letter.is_alphabetic()).count() >= FEWEST_LETTERS
}

/// Read the text as a row of playing cards, if it seems to be meant as one. `4 4 A` is 441,
/// although `44a` is a pattern of six balls.
fn parse_as_cards(text: &str) -> Option<ParsedPattern> {
    let face = |word| match str::to_lowercase(word).as_str() {
        "ace" | "ass" | "as" => "A",
        "ten" | "zehn" => "T",
        _ => word,
    };
    let text = &Vec::from_iter(text.split_whitespace().map(face)).join(" ");
    let numbers = Level::default().read(&text.parse::<Cards>().ok()?);
    let as_written = siteswap::read(text)
        .ok()
        .and_then(|read| read.sequence.numbers());
    let has_separators = text.trim().chars().any(typed::is_separator);
    let means_cards = if as_written
        .as_ref()
        .is_some_and(|written| written.is_siteswap())
    {
        numbers.is_siteswap() && (has_separators || text.contains(['A', 'T']))
    } else {
        library::near(text).is_empty()
    };
    let reinterpreted = text.contains(|letter: char| letter.is_alphabetic())
        || as_written.as_ref() != Some(&numbers);
    means_cards.then(|| ParsedPattern {
        reinterpreted,
        ..Sequence::from(&numbers).into()
    })
}

impl LessonStep {
    /// The step's usual tempo, or `None` for a hand-built pattern, which brings its own timing.
    fn tempo(&self) -> Option<Tempo> {
        let moves = match &self.parsed.pattern {
            AnyPattern::Solo(sequence) => sequence.moves(),
            AnyPattern::Passing(passing) => siteswap::HandThrows::clone(passing),
            AnyPattern::Built(_) => return None,
        };
        let Presentation { style, .. } = &self.presentation;
        Some(style.tempo.unwrap_or_else(|| Tempo::natural(&moves, style)))
    }
}
