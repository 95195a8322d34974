//! The panel that finds the transition from the shown pattern into another one that is typed there.

use crate::patterns::{self, ParsedPattern, Transition};
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::{self, Field, FieldKind};
use egui::{Id, Ui};

#[derive(Default)]
pub struct TransitionPanel {
    /// The typed text of the pattern to change into.
    goal: String,
    cached: Option<CachedTransition>,
}

/// A result, with the goal and the language that it was worked out for.
struct CachedTransition {
    goal: String,
    lang: Lang,
    result: Result<Transition, String>,
}

impl TransitionPanel {
    /// Draws the panel, and returns the text of the round trip if its chip was tapped.
    pub fn draw(&mut self, ui: &mut Ui, cx: &Cx, from: &ParsedPattern) -> Option<String> {
        let lang = cx.lang;
        let name = tr!(lang, "transition-to");
        let hint = tr!(lang, "hint-pattern");
        Field::new(Id::new("goal"), &name, &hint, FieldKind::Words).show(ui, cx, &mut self.goal);
        let goal = &self.goal;
        if goal.trim().is_empty() {
            return None;
        }
        if self
            .cached
            .as_ref()
            .is_some_and(|cached| cached.goal != *goal || cached.lang != lang)
        {
            self.cached = None;
        }
        let cached = self.cached.get_or_insert_with(|| CachedTransition {
            goal: goal.clone(),
            lang,
            result: find_transition(from, goal, lang),
        });
        let transition = match &cached.result {
            Ok(transition) => transition,
            Err(message) => {
                widgets::note(ui, message);
                return None;
            }
        };
        for line in lang.journey(&transition.journey) {
            ui.label(line);
        }
        let round_trip = transition.text.as_ref()?;
        let chip = ui
            .horizontal(|ui| widgets::chip(ui, &tr!(lang, "juggle-in-and-out"), false))
            .inner;
        chip.clicked().then(|| round_trip.clone())
    }
}

/// Finds the transition, or says in the user's language why there is none.
fn find_transition(from: &ParsedPattern, goal: &str, lang: Lang) -> Result<Transition, String> {
    let to = patterns::read(goal).map_err(|error| lang.pattern_error(&error, goal).message)?;
    from.transition_to(&to)
        .map_err(|error| lang.transition_error(error))
}
