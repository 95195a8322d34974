//! One step of a lesson: its kind, its pattern and its goal.

use crate::motion::Style;
use crate::patterns;
use crate::patterns::{AnyPattern, ParsedPattern};
use crate::review::Exercise;
use crate::scene::Presentation;
use crate::siteswap::{Arms, Numbers, PropKind, Sequence, Throw, Trip, Variation};

/// What a step practises. Steps with the same number of balls are taught in this order.
#[derive(Clone, Debug, PartialEq)]
pub enum StepKind {
    /// A single ball makes only this throw.
    Throw(Throw),
    /// The pattern's first two throws, and then a stop.
    Opening([u16; 2]),
    /// A single ball makes the throws that it has in the pattern, one after another.
    OneBall,
    /// Only the balls of one orbit, which all take the same throws.
    Orbit,
    /// The pattern with this many balls missing.
    LeftOut(usize),
    /// The cascade or the fountain.
    Basic,
    /// The game's handicap. Each pair is a number that is lowered, and what it becomes.
    Beginner(Vec<[u16; 2]>),
    /// The pattern without these throws, which are its highest.
    Shorter(Vec<u16>),
    /// The arm movements of a trick, with fewer balls.
    Arms,
    /// The throws of a trick, without its arm movements.
    Plain,
    /// The doubles that a passer throws to themselves.
    Heffs,
    /// Two jugglers pass on every fourth beat.
    FourCount,
    /// One round of the pattern, out of the cascade or fountain and back into it.
    InAndOut(Trip),
    /// The pattern's movements with empty hands.
    Mime,
    /// This many rounds from a cold start, and then a stop.
    Flash(usize),
    /// The whole pattern, kept running.
    Running,
    /// A page of the first lesson, which explains this number.
    Number(u16),
    /// The last page of the first lesson, which explains a row of numbers.
    Row,
}

impl StepKind {
    pub fn name(&self) -> &'static str {
        self.order_and_name().1
    }

    /// The position of this kind in the teaching order.
    pub(super) fn order(&self) -> usize {
        self.order_and_name().0
    }

    fn order_and_name(&self) -> (usize, &'static str) {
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

    /// Whether the step's throws are the pattern's own, rather than those of an easier pattern.
    pub(super) fn is_a_part(&self) -> bool {
        !matches!(
            self,
            Self::Basic
                | Self::Beginner(_)
                | Self::Shorter(_)
                | Self::Plain
                | Self::Heffs
                | Self::FourCount
        )
    }
}

/// What the pupil has to achieve in order to master a step.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// This many rounds in a row, without a drop.
    Rounds(usize),
    /// This many catches in a row, without a drop.
    Catches(usize),
    /// This many clean tries, each from a stop or from the basic pattern.
    Tries(usize),
}

/// One thing to practise, with the pattern that the figure juggles to show it.
#[derive(Clone, Debug)]
pub struct LessonStep {
    pub kind: StepKind,
    /// The step's pattern with its settings, as it can be typed.
    pub text: String,
    pub parsed: ParsedPattern,
    pub presentation: Presentation,
    /// The number of props.
    pub props: usize,
}

impl LessonStep {
    /// Returns `None` if the pattern cannot be juggled.
    pub(super) fn new(kind: StepKind, parsed: ParsedPattern) -> Option<Self> {
        let presentation = Presentation::of(&parsed);
        Some(Self {
            kind,
            text: presentation.text(&parsed),
            props: parsed.pattern.props()?,
            parsed,
            presentation,
        })
    }

    pub(super) fn read(kind: StepKind, text: &str) -> Option<Self> {
        Self::new(kind, patterns::read(text).ok()?)
    }

    /// Whether the hands or the body move differently than in plain juggling.
    pub fn is_a_trick(&self) -> bool {
        let Style {
            variation,
            hands,
            body,
            ..
        } = &self.presentation.style;
        variation.arms != Arms::Usual || hands.is_some() || body.is_some()
    }

    /// The key under which progress on this step is saved. It is the same in every lesson that has
    /// this step, whichever beat the pattern is written to start on.
    pub fn key(&self) -> String {
        /// A longer text is replaced by its checksum.
        const LONGEST: usize = 80;
        let Style {
            variation,
            hands,
            body,
            ..
        } = self.presentation.style.clone();
        let style = Style {
            variation: Variation {
                mirrored: false,
                ..variation
            },
            hands,
            body,
            ..Style::default()
        };
        let plain = self
            .plain_numbers()
            .map(|numbers| ParsedPattern::from(Sequence::from(&numbers.canonical())));
        let text = Presentation {
            style,
            ..Presentation::default()
        }
        .text(plain.as_ref().unwrap_or(&self.parsed));
        let text = if text.len() > LONGEST {
            let mut sum = flate2::Crc::new();
            sum.update(text.as_bytes());
            format!("#{:08x}", sum.sum())
        } else {
            text
        };
        match self.kind {
            StepKind::Mime | StepKind::Flash(_) => format!("{}:{text}", self.kind.name()),
            StepKind::Number(_) | StepKind::Row => super::INTRODUCTION.to_owned(),
            _ => text,
        }
    }

    /// The step's numbers, if it is a vanilla siteswap that is tossed in the usual way.
    fn plain_numbers(&self) -> Option<Numbers> {
        let is_plain =
            |sequence: &&Sequence| sequence.throws().all(Throw::is_plain) && !self.is_a_trick();
        self.parsed.pattern.solo().filter(is_plain)?.numbers()
    }

    /// Returns `None` for the pages of the first lesson, which have nothing to practise.
    pub fn goal(&self) -> Option<Goal> {
        /// A pattern whose round has fewer beats is counted in catches instead of rounds.
        const SHORT_ROUND: f64 = 2.0;
        /// A pattern whose round has more beats gets a lower goal.
        const LONG_ROUND: f64 = 6.0;
        /// A pattern with more props gets a lower goal.
        const FEW_PROPS: usize = 4;
        let round = self.parsed.pattern.round();
        let has_many_props = self.props > FEW_PROPS;
        Some(match self.kind {
            StepKind::Number(_) | StepKind::Row => return None,
            StepKind::Throw(_) => Goal::Catches(10),
            StepKind::Opening(_) | StepKind::Flash(_) => Goal::Tries(10),
            StepKind::InAndOut(_) | StepKind::Mime => Goal::Tries(5),
            _ if round < SHORT_ROUND => Goal::Catches(if has_many_props { 20 } else { 30 }),
            _ if round > LONG_ROUND || (has_many_props && self.parsed.pattern.jugglers() == 1) => {
                Goal::Rounds(5)
            }
            _ => Goal::Rounds(10),
        })
    }

    /// The beat on which the figure stops and begins again, or `None` if it keeps juggling.
    pub fn last_beat(&self) -> Option<f64> {
        match self.kind {
            StepKind::Flash(rounds) => Some(rounds as f64 * self.parsed.pattern.round()),
            StepKind::Opening(_) => Some(2.0),
            _ => None,
        }
    }

    /// What the camera is to look for. Returns `None` if it would see nothing, since it only
    /// recognises one person's balls in the air.
    pub fn exercise(&self) -> Option<Exercise> {
        let AnyPattern::Solo(sequence) = &self.parsed.pattern else {
            return None;
        };
        let is_visible = self.presentation.style.variation.props == PropKind::Balls
            && !sequence.has_bounces()
            && sequence.highest() > 2
            && !matches!(
                self.kind,
                StepKind::Mime | StepKind::Number(_) | StepKind::Row
            );
        if !is_visible {
            return None;
        }
        if let StepKind::Throw(throw) = self.kind {
            return Some(Exercise::Throw(throw));
        }
        let runs_steadily = self.props > 1 && !matches!(self.goal(), Some(Goal::Tries(_)));
        Some(match self.plain_numbers() {
            Some(numbers) if runs_steadily => Exercise::Pattern(numbers),
            _ => Exercise::Free,
        })
    }
}
