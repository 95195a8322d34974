//! The way from the pattern on stage into one that is typed here.

use crate::patterns;
use crate::patterns::{ParsedPattern, Transition};
use crate::text::{Lang, tr};
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::{Field, FieldKind};
use egui::{Id, Ui};

#[derive(Default)]
pub struct TransitionPanel {
    goal: String,
    /// With the goal and the language that it was worked out for.
    found: Option<(String, Lang, Result<Transition, String>)>,
}

impl TransitionPanel {
    /// Returns the text of the round trip, if that was tapped.
    pub fn draw(&mut self, ui: &mut Ui, cx: &Cx, piece: &ParsedPattern) -> Option<String> {
        let lang = cx.lang;
        Field::new(Id::new("goal"), &tr!(lang, "transition-to"), &tr!(lang, "hint-pattern"), FieldKind::Words).show(
            ui,
            cx,
            &mut self.goal,
        );
        let goal = Some(&self.goal).filter(|goal| !goal.trim().is_empty())?;
        self.found.take_if(|found| (&found.0, found.1) != (goal, lang));
        let (.., found) = self.found.get_or_insert_with(|| {
            let other = patterns::read(goal).map_err(|refusal| lang.refused(&refusal, goal).message);
            (goal.clone(), lang, other.and_then(|other| piece.transition_to(&other).map_err(|why| lang.obstacle(why))))
        });
        let transition = found.as_ref().map_err(|why| widgets::note(ui, why)).ok()?;
        lang.journey(&transition.journey).into_iter().for_each(|change| drop(ui.label(change)));
        let is_tapped =
            |_: &String| ui.horizontal(|ui| widgets::chip(ui, &tr!(lang, "juggle-in-and-out"), false).clicked()).inner;
        transition.text.clone().filter(is_tapped)
    }
}
