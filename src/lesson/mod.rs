//! Lessons that teach a pattern: their steps, the pupil's progress and practice, workshops, and a
//! sheet to print.

mod assignment;
mod ball_way;
mod cues;
mod fewer_balls;
mod hand;
pub mod hard_moment;
mod known;
pub mod link;
mod migration;
mod pace;
mod plan;
pub mod practice;
mod progress;
mod sheet;
mod step;
mod suggestions;
mod wording;
pub mod workshop;

#[cfg(test)]
mod tests;

pub use assignment::Assignment;
pub use hand::{HandAdvice, PossibleLay};
pub use hard_moment::HardMoment;
pub use link::{MOST_PER_LINK, address, named_in, of_game};
pub use pace::Pace;
pub use progress::LessonProgress;
pub use sheet::sheet;
pub use step::{Goal, LessonStep, Page, StepKind};
pub use suggestions::Suggestion;
pub use wording::StepWords;

use crate::patterns;
use crate::patterns::ParsedPattern;
use crate::rummy::{Cards, Level};
use crate::siteswap::{self, Fault, Pattern, Sequence, library, typed};
use crate::store::lists::OwnList;

/// This text opens the first lesson, "What the numbers mean", in place of a pattern.
pub const INTRODUCTION: &str = "numbers";

/// Lessons assume that the pupil can juggle the cascade, which has this many balls.
const CASCADE_BALLS: usize = 3;
/// Whoever can juggle the cascade can make these throws.
const CASCADE_THROWS: [u16; 3] = [0, 2, 3];

/// The steps that lead up to one pattern, or those of a list.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// The shortest text that opens this lesson again.
    pub text: String,
    /// The name of the list, if the steps are a list's entries.
    pub list_name: Option<String>,
    /// The steps in teaching order. Except in a list, the last one is the pattern itself.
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
    /// Builds the lesson for any pattern that can be watched, for cards as they lie on the table,
    /// or for a list's link.
    pub fn read(text: &str) -> Result<Self, LessonError> {
        if text.trim() == INTRODUCTION {
            return Ok(Self::introduction());
        }
        if let Some(list) = OwnList::of_link(text) {
            return Self::of_list(&list).ok_or(LessonError::NoProps);
        }
        let whole = Self::read_whole(text)?;
        Ok(Self {
            text: whole.shortest_text(),
            list_name: None,
            is_reinterpreted: whole.parsed.reinterpreted,
            steps: plan::steps(whole),
        })
    }

    /// Reads only a lesson's last step, the running pattern.
    pub fn read_whole(text: &str) -> Result<LessonStep, LessonError> {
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
        LessonStep::new(StepKind::Running, parsed)
            .filter(|step| step.props > 0)
            .ok_or(LessonError::NoProps)
    }

    /// The first lesson, which explains what the numbers mean.
    pub fn introduction() -> Self {
        let pages = [
            (Page::Number(3), "3"),
            (Page::Number(4), "40"),
            (Page::Number(5), "50000"),
            (Page::Number(1), "1"),
            (Page::Number(2), "42"),
            (Page::Number(0), "330"),
            (Page::Row, "441"),
            (Page::Clash, "534"),
            (Page::NoClash, "534"),
            (Page::Try, "531"),
        ];
        let mut steps = Vec::from_iter(
            pages
                .into_iter()
                .filter_map(|(page, text)| LessonStep::read(StepKind::Page(page), text)),
        );
        // Heights can only be compared at one tempo.
        let tempo = steps.last().and_then(|last| last.tempo);
        for step in &mut steps {
            step.tempo = tempo;
        }
        Self {
            text: INTRODUCTION.to_owned(),
            list_name: None,
            steps,
            is_reinterpreted: false,
        }
    }

    pub fn is_introduction(&self) -> bool {
        self.text == INTRODUCTION
    }

    /// The pattern that was meant if an ace was typed as a small `a`, which is a throw of ten.
    pub fn as_cards(&self) -> Option<String> {
        if !self.text.contains('a') || self.list_name.is_some() {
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

    /// The keys of this step, and of the earlier ones that it shows to be mastered too.
    pub fn mastered_with(&self, step: &LessonStep) -> Vec<String> {
        let key = step.key();
        let implies_others = self.list_name.is_none()
            && matches!(step.kind, StepKind::Running | StepKind::Collect(_));
        let earlier = self.steps.iter().take_while(|other| other.key() != key);
        let implied = earlier
            .filter(|other| implies_others && !other.has_own_lesson())
            .map(LessonStep::key);
        implied.chain([key.clone()]).collect()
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
    /// The shortest text for the step's pattern: its name, if the library knows it by that.
    pub fn shortest_text(&self) -> String {
        let is_library_name = |title: &String| {
            library::find(title).is_some()
                && Self::read(StepKind::Running, title).is_some_and(|named| named.text == self.text)
        };
        self.presentation
            .title
            .clone()
            .filter(is_library_name)
            .unwrap_or_else(|| self.text.clone())
    }
}
