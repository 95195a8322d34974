//! One thing to practise.

use crate::motion::Style;
use crate::patterns;
use crate::patterns::{AnyPattern, ParsedPattern};
use crate::review::Exercise;
use crate::scene::Presentation;
use crate::siteswap::{Arms, Numbers, PropKind, Sequence, Throw, Trip, Variation};

/// Among steps with as many balls, they come in this order.
#[derive(Clone, Debug, PartialEq)]
pub enum StepKind {
    Throw(Throw),
    /// The pattern's first two throws, and then a stop.
    Opening([u16; 2]),
    /// A single ball takes its throws in turn.
    OneBall,
    Orbit,
    /// So many balls are missing.
    LeftOut(usize),
    /// The cascade or the fountain.
    Basic,
    /// The game's handicap: each number that is lowered, and what it becomes.
    Beginner(Vec<[u16; 2]>),
    /// Without these, its highest throws.
    Shorter(Vec<u16>),
    /// The arms of a trick, with fewer balls.
    Arms,
    /// The numbers of a trick, without its arms.
    Plain,
    /// A passer's own double.
    Heffs,
    FourCount,
    InAndOut(Trip),
    /// With empty hands.
    Mime,
    /// So many rounds from a cold start, and then a stop.
    Flash(usize),
    Running,
    /// These two are the pages of the first lesson.
    Number(u16),
    Row,
}

impl StepKind {
    pub fn name(&self) -> &'static str {
        self.place_and_name().1
    }

    pub(super) fn place_and_name(&self) -> (usize, &'static str) {
        match self {
            Self::Throw(_) => (0, "throw"),
            Self::Opening(_) => (1, "opening"),
            Self::OneBall => (2, "one-ball"),
            Self::Orbit => (3, "orbit"),
            Self::LeftOut(_) => (4, "left-out"),
            Self::Basic => (5, "basic"),
            Self::Beginner(_) => (6, "beginner"),
            Self::Shorter(_) => (7, "shorter"),
            Self::Arms => (8, "arms"),
            Self::Plain => (9, "plain"),
            Self::Heffs => (10, "heffs"),
            Self::FourCount => (11, "four-count"),
            Self::InAndOut(_) => (12, "in-and-out"),
            Self::Mime => (13, "mime"),
            Self::Flash(_) => (14, "flash"),
            Self::Running => (15, "running"),
            Self::Number(_) | Self::Row => (16, "number"),
        }
    }

    /// Whether its throws are the pattern's own, as against those of an easier one.
    pub(super) fn is_a_part(&self) -> bool {
        !matches!(
            self,
            Self::Basic | Self::Beginner(_) | Self::Shorter(_) | Self::Plain | Self::Heffs | Self::FourCount
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Each in a row, without a drop.
    Rounds(usize),
    Catches(usize),
    /// Clean ones, each from a stop or from the basic pattern.
    Tries(usize),
}

#[derive(Clone, Debug)]
pub struct LessonStep {
    pub kind: StepKind,
    /// With its settings, as it can be typed.
    pub text: String,
    pub piece: ParsedPattern,
    pub shown: Presentation,
    pub props: usize,
}

impl LessonStep {
    /// None for what cannot be juggled.
    pub(super) fn new(kind: StepKind, piece: ParsedPattern) -> Option<Self> {
        let shown = Presentation::of(&piece);
        Some(Self { kind, text: shown.text(&piece), props: piece.score.props()?, piece, shown })
    }

    pub(super) fn read(kind: StepKind, text: &str) -> Option<Self> {
        Self::new(kind, patterns::read(text).ok()?)
    }

    /// Whether its hands or its body go their own way.
    pub fn is_a_trick(&self) -> bool {
        let Style { variation, hands, body, .. } = &self.shown.style;
        variation.arms != Arms::Usual || hands.is_some() || body.is_some()
    }

    /// The same in every lesson that has this step, wherever the pattern is written to start.
    pub fn key(&self) -> String {
        const LONGEST: usize = 80;
        let Style { variation, hands, body, .. } = self.shown.style.clone();
        let style = Style { variation: Variation { mirrored: false, ..variation }, hands, body, ..Style::default() };
        let plain = self.plain_numbers().map(|numbers| ParsedPattern::from(Sequence::from(&numbers.canonical())));
        let text = Presentation { style, ..Presentation::default() }.text(plain.as_ref().unwrap_or(&self.piece));
        let text = if text.len() > LONGEST {
            let mut sum = flate2::Crc::new();
            sum.update(text.as_bytes());
            format!("#{:08x}", sum.sum())
        } else {
            text
        };
        match self.kind {
            StepKind::Mime | StepKind::Flash(_) => format!("{}:{text}", self.kind.name()),
            StepKind::Number(_) | StepKind::Row => super::NUMBERS.to_owned(),
            _ => text,
        }
    }

    /// Of a vanilla siteswap that is tossed in the usual way.
    fn plain_numbers(&self) -> Option<Numbers> {
        let is_plain = |sequence: &&Sequence| sequence.throws().all(Throw::is_plain) && !self.is_a_trick();
        self.piece.score.solo().filter(is_plain)?.numbers()
    }

    pub fn goal(&self) -> Option<Goal> {
        let round = self.piece.score.round();
        Some(match self.kind {
            StepKind::Number(_) | StepKind::Row => return None,
            StepKind::Throw(_) => Goal::Catches(10),
            StepKind::Opening(_) | StepKind::Flash(_) => Goal::Tries(10),
            StepKind::InAndOut(_) | StepKind::Mime => Goal::Tries(5),
            _ if round < 2.0 => Goal::Catches(if self.props > 4 { 20 } else { 30 }),
            _ if round > 6.0 || (self.props > 4 && self.piece.score.jugglers() == 1) => Goal::Rounds(5),
            _ => Goal::Rounds(10),
        })
    }

    /// The beat on which the figure stops, to begin again.
    pub fn last_beat(&self) -> Option<f64> {
        match self.kind {
            StepKind::Flash(rounds) => Some(rounds as f64 * self.piece.score.round()),
            StepKind::Opening(_) => Some(2.0),
            _ => None,
        }
    }

    /// What a camera is to look for. None where it would see nothing: it knows only one person's balls in the air.
    pub fn exercise(&self) -> Option<Exercise> {
        let AnyPattern::Solo(sequence) = &self.piece.score else { return None };
        let is_seen = self.shown.style.variation.props == PropKind::Balls
            && !sequence.has_bounces()
            && sequence.highest() > 2
            && !matches!(self.kind, StepKind::Mime | StepKind::Number(_) | StepKind::Row);
        let is_steady = |_: &Numbers| self.props > 1 && !matches!(self.goal(), Some(Goal::Tries(_)));
        is_seen.then(|| match (&self.kind, self.plain_numbers().filter(is_steady)) {
            (StepKind::Throw(throw), _) => Exercise::Throw(*throw),
            (_, Some(numbers)) => Exercise::Pattern(numbers),
            _ => Exercise::Free,
        })
    }
}
