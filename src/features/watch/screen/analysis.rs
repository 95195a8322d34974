//! The analysis of a solo pattern, which is worked out once for each new one, and the Theory tab
//! that shows it.

use crate::rummy::{Handicap, Level};
use crate::siteswap::{Fault, Numbers, Pattern, Sequence, Transitions, Variation};
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, bold, regular};
use crate::widgets::{self, say};
use egui::Ui;
use std::sync::OnceLock;

/// Longer sequences get no completions, as nobody types them throw by throw.
const MAX_THROWS_TO_COMPLETE: usize = 12;
const MAX_COMPLETIONS: usize = 4;

/// What Watch can tell about a typed sequence, whether or not it can be juggled.
pub struct PatternAnalysis {
    pub sequence: Sequence,
    pub fault: Option<Fault>,
    /// The same throws in an order that can be juggled.
    pub other_order: Option<String>,
    pub completions: Vec<String>,
    /// The theory is worked out when it is first shown, so that typing stays quick.
    theory: OnceLock<Option<Theory>>,
}

/// The contents of the Theory tab, for a pattern that can be juggled.
struct Theory {
    pattern: Pattern,
    /// Each orbit alone, and the pattern without it.
    orbits: Vec<[Sequence; 2]>,
    parts: Vec<Sequence>,
    states: Vec<(usize, String)>,
    transitions: Transitions,
    handicaps: Vec<HandicapLevels>,
}

/// An easier pattern, and the range of levels whose handicap gives it.
struct HandicapLevels {
    thrown: Numbers,
    lowest: Level,
    highest: Level,
}

/// A chip that leads to a related pattern.
struct RelatedPattern {
    label: String,
    text: String,
}

impl Default for PatternAnalysis {
    fn default() -> Self {
        Self::of(&Sequence::new(Vec::new(), false))
    }
}

impl PatternAnalysis {
    pub fn of(sequence: &Sequence) -> Self {
        let short = sequence
            .numbers()
            .filter(|numbers| numbers.len() <= MAX_THROWS_TO_COMPLETE);
        Self {
            other_order: sequence.suggestion(),
            completions: short
                .iter()
                .flat_map(Numbers::completions)
                .take(MAX_COMPLETIONS)
                .map(String::from)
                .collect(),
            fault: Pattern::new(sequence.clone()).err(),
            sequence: sequence.clone(),
            theory: OnceLock::new(),
        }
    }

    /// Draws the Theory tab, and returns the text of a related pattern that was tapped.
    ///
    /// `current_beat` is the written beat that is being thrown. `draw_transition` draws the way
    /// into any other pattern.
    pub fn draw(
        &self,
        ui: &mut Ui,
        cx: &Cx,
        current_beat: Option<usize>,
        variation: Variation,
        draw_transition: impl FnOnce(&mut Ui) -> Option<String>,
    ) -> Option<String> {
        let lang = cx.lang;
        let Some(theory) = self.theory.get_or_init(|| Theory::of(&self.sequence)) else {
            widgets::note(ui, tr!(lang, "nothing-to-learn"));
            return None;
        };
        let Theory {
            pattern,
            orbits,
            parts,
            transitions,
            handicaps,
            ..
        } = theory;
        ui.label(lang.state_and_primality(pattern, parts));
        ui.label(lang.how_to_start(&pattern.varied(variation), variation.props));

        let mut tapped = None;
        if orbits.len() > 1 {
            // With two orbits, juggling one alone is the same as leaving the other out.
            let heading = if orbits.len() == 2 {
                tr!(lang, "orbits-alone-easier")
            } else {
                tr!(lang, "orbits-alone")
            };
            let related = orbits.iter().map(|[alone, _]| RelatedPattern::of(alone));
            tapped = draw_related(ui, heading, related.collect());
        }
        let by_level = handicaps.iter().map(|handicap| handicap.to_related(lang));
        tapped = draw_related(ui, tr!(lang, "easier-handicaps"), by_level.collect()).or(tapped);
        if orbits.len() > 2 {
            let related = orbits
                .iter()
                .map(|[_, without]| RelatedPattern::of(without));
            tapped = draw_related(ui, tr!(lang, "easier-orbits"), related.collect()).or(tapped);
        }
        if parts.len() > 1 {
            tapped = draw_related(
                ui,
                tr!(lang, "parts"),
                parts.iter().map(RelatedPattern::of).collect(),
            )
            .or(tapped);
        }
        for line in lang.transition_lines(transitions, pattern.balls()) {
            ui.label(line);
        }
        if let Some(round_trip) = &transitions.round_trip {
            let related = RelatedPattern {
                label: tr!(lang, "juggle-in-and-out"),
                text: round_trip.to_string(),
            };
            tapped =
                draw_related(ui, tr!(lang, "from-the-basic-pattern"), vec![related]).or(tapped);
        }
        tapped = draw_transition(ui).or(tapped);
        theory.draw_states(ui, cx, current_beat);
        tapped
    }
}

/// Draws a heading and a chip for each pattern, or nothing if there are none. Returns the text of
/// the one that was tapped.
fn draw_related(ui: &mut Ui, heading: String, patterns: Vec<RelatedPattern>) -> Option<String> {
    if patterns.is_empty() {
        return None;
    }
    widgets::caption(ui, heading);
    let mut tapped = None;
    ui.horizontal_wrapped(|ui| {
        for RelatedPattern { label, text } in patterns {
            if widgets::chip(ui, &label, false).clicked() {
                tapped = Some(text);
            }
        }
    });
    tapped
}

impl RelatedPattern {
    fn of(sequence: &Sequence) -> Self {
        Self {
            label: sequence.to_string(),
            text: sequence.to_string(),
        }
    }
}

impl HandicapLevels {
    fn to_related(&self, lang: Lang) -> RelatedPattern {
        let Self {
            thrown,
            lowest,
            highest,
        } = self;
        let levels = if lowest == highest {
            lowest.to_string()
        } else {
            format!("{lowest}–{highest}")
        };
        RelatedPattern {
            label: format!("{thrown} ({})", tr!(lang, "level", level = levels)),
            text: thrown.to_string(),
        }
    }
}

impl Theory {
    fn of(sequence: &Sequence) -> Option<Self> {
        let pattern = Pattern::new(sequence.clone())
            .ok()
            .filter(|pattern| pattern.balls() > 0)?;
        Some(Self {
            orbits: pattern.orbits(),
            parts: pattern.parts(),
            states: pattern.states(),
            transitions: pattern.transitions(),
            handicaps: pattern
                .numbers()
                .map(|laid| handicaps_by_level(&laid))
                .unwrap_or_default(),
            pattern,
        })
    }

    /// Lists each state with the throw that is made from it, and highlights the current one.
    fn draw_states(&self, ui: &mut Ui, cx: &Cx, current_beat: Option<usize>) {
        let palette = cx.palette();
        widgets::caption(ui, tr!(cx.lang, "states"));
        let throws = self.pattern.pieces();
        for ((beat, state), (written_beat, throw)) in self.states.iter().zip(throws.iter().cycle())
        {
            let is_current =
                current_beat == Some(*written_beat) && *beat < self.pattern.beats().len();
            let (font, colour) = if is_current {
                (bold(BODY), palette.highlight)
            } else {
                (regular(BODY), palette.text)
            };
            say(
                ui,
                format!("{state}  →  {}", throw.trim_end_matches('*')),
                font,
                colour,
            );
        }
        widgets::note(ui, tr!(cx.lang, "about-states"));
    }
}

/// Lists each different pattern that the usual handicaps make of `laid`, from the lowest level up.
fn handicaps_by_level(laid: &Numbers) -> Vec<HandicapLevels> {
    let mut handicaps: Vec<HandicapLevels> = Vec::new();
    for level in Level::all() {
        let thrown = Handicap::usual(laid, level).apply(laid);
        if let Some(last) = handicaps.last_mut()
            && last.thrown == thrown
        {
            last.highest = level;
        } else if thrown != *laid {
            handicaps.push(HandicapLevels {
                thrown,
                lowest: level,
                highest: level,
            });
        }
    }
    handicaps
}
