//! What Watch can tell about a pattern, worked out once for each new one.

use crate::rummy::{Handicap, Level};
use crate::siteswap::{Fault, Numbers, Pattern, Sequence, Transitions, Variation};
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::say;
use crate::widgets::theme::{BODY, bold, regular};
use egui::Ui;

pub struct PatternAnalysis {
    pub sequence: Sequence,
    pub fault: Option<Fault>,
    pub other_order: Option<String>,
    pub completions: Vec<String>,
    /// Made when it is first looked at, so that typing stays quick.
    analysis: std::sync::OnceLock<Option<Analysis>>,
}

struct Analysis {
    pattern: Pattern,
    orbits: Vec<[Sequence; 2]>,
    parts: Vec<Sequence>,
    states: Vec<(usize, String)>,
    transitions: Transitions,
    /// Each different handicap, with the lowest and the highest level that it belongs to.
    handicaps: Vec<(Numbers, Level, Level)>,
}

impl Default for PatternAnalysis {
    fn default() -> Self {
        Self::of(&Sequence::new(Vec::new(), false))
    }
}

impl PatternAnalysis {
    pub fn of(sequence: &Sequence) -> Self {
        // Longer ones are not typed throw by throw.
        let short = sequence.numbers().filter(|numbers| numbers.len() <= 12);
        Self {
            other_order: sequence.suggestion(),
            completions: short.iter().flat_map(Numbers::completions).take(4).map(String::from).collect(),
            fault: Pattern::new(sequence.clone()).err(),
            sequence: sequence.clone(),
            analysis: Default::default(),
        }
    }

    /// Returns the text of a relative that was tapped. `lit` is the beat that is being thrown, and `change`
    /// draws the way into any other pattern.
    pub fn draw(
        &self,
        ui: &mut Ui,
        cx: &Cx,
        lit: Option<usize>,
        variation: Variation,
        change: impl FnOnce(&mut Ui) -> Option<String>,
    ) -> Option<String> {
        let (lang, palette) = (cx.lang, cx.palette());
        let Some(analysis) = self.analysis.get_or_init(|| Analysis::of(&self.sequence)) else {
            widgets::note(ui, tr!(lang, "nothing-to-learn"));
            return None;
        };
        let Analysis { pattern, orbits, parts, states, transitions, handicaps } = analysis;
        let mut tapped = None;
        let mut offer = |ui: &mut Ui, heading: String, choices: Vec<(String, String)>| {
            if !choices.is_empty() {
                widgets::caption(ui, heading);
                ui.horizontal_wrapped(|ui| {
                    let chosen = choices.into_iter().filter(|(label, _)| widgets::chip(ui, label, false).clicked());
                    tapped = chosen.last().map(|(_, text)| text).or(tapped.take());
                });
            }
        };
        let itself = |sequence: &Sequence| (sequence.to_string(), sequence.to_string());
        let several = |count: usize| if count > 1 { count } else { 0 };

        ui.label(lang.character(pattern, parts));
        ui.label(lang.how_to_start(&pattern.varied(variation), variation.props));
        // Of two orbits, one alone is the other left out.
        let alone = if orbits.len() == 2 { tr!(lang, "orbits-alone-easier") } else { tr!(lang, "orbits-alone") };
        offer(ui, alone, orbits.iter().take(several(orbits.len())).map(|[alone, _]| itself(alone)).collect());
        let by_level = handicaps.iter().map(|(thrown, lowest, highest)| {
            let levels = if lowest == highest { lowest.to_string() } else { format!("{lowest}–{highest}") };
            (format!("{thrown} ({})", tr!(lang, "level", level = levels)), thrown.to_string())
        });
        offer(ui, tr!(lang, "easier-handicaps"), by_level.collect());
        offer(
            ui,
            tr!(lang, "easier-orbits"),
            orbits.iter().filter(|_| orbits.len() > 2).map(|[_, without]| itself(without)).collect(),
        );
        offer(ui, tr!(lang, "parts"), parts.iter().take(several(parts.len())).map(itself).collect());
        let trip = transitions.round_trip.iter().map(|trip| (tr!(lang, "juggle-in-and-out"), trip.to_string()));
        lang.ways(transitions, pattern.balls()).into_iter().for_each(|way| drop(ui.label(way)));
        offer(ui, tr!(lang, "from-the-basic-pattern"), trip.collect());
        let tapped = change(ui).or(tapped);

        widgets::caption(ui, tr!(lang, "states"));
        let pieces = pattern.pieces();
        for ((beat, state), (written_on, throw)) in states.iter().zip(pieces.iter().cycle()) {
            let now = lit == Some(*written_on) && *beat < pattern.beats().len();
            say(
                ui,
                format!("{state}  →  {}", throw.trim_end_matches('*')),
                if now { bold(BODY) } else { regular(BODY) },
                if now { palette.highlight } else { palette.text },
            );
        }
        widgets::note(ui, tr!(lang, "about-states"));
        tapped
    }
}

impl Analysis {
    fn of(sequence: &Sequence) -> Option<Self> {
        let pattern = Pattern::new(sequence.clone()).ok().filter(|pattern| pattern.balls() > 0)?;
        let mut handicaps: Vec<(Numbers, Level, Level)> = Vec::new();
        for (laid, level) in pattern.numbers().iter().flat_map(|laid| Level::all().map(move |level| (laid, level))) {
            let thrown = Handicap::usual(laid, level).apply(laid);
            match handicaps.last_mut() {
                Some((same, _, highest)) if *same == thrown => *highest = level,
                _ => handicaps.extend((thrown != *laid).then_some((thrown, level, level))),
            }
        }
        Some(Self {
            orbits: pattern.orbits(),
            parts: pattern.parts(),
            states: pattern.states(),
            transitions: pattern.transitions(),
            handicaps,
            pattern,
        })
    }
}
