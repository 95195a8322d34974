//! The Roles tab of a passing pattern: each passer's start and throws, with the current throw
//! highlighted.

use crate::siteswap::passing::PasserRole;
use crate::siteswap::{Passing, Variation};
use crate::widgets::context::Cx;
use crate::widgets::say;
use crate::widgets::theme::{BODY, SMALL, bold, regular};
use egui::Ui;

#[derive(Default)]
pub struct RolesPanel {
    /// The roles, which are worked out when they are first shown, and the variation they are for.
    cached: Option<(Variation, Vec<PasserRole>)>,
}

impl RolesPanel {
    /// Draws all roles. `thrown` is the beat of the pattern's moves that is being thrown.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        passing: &Passing,
        variation: Variation,
        thrown: Option<usize>,
    ) {
        if self
            .cached
            .as_ref()
            .is_some_and(|(made_for, _)| *made_for != variation)
        {
            self.cached = None;
        }
        let (_, roles) = self
            .cached
            .get_or_insert_with(|| (variation, passing.varied(variation).roles()));
        let lang = cx.lang;
        let palette = cx.palette();
        let usual_spacing = ui.spacing().item_spacing.y;
        ui.spacing_mut().item_spacing.y = 2.0;
        for (juggler, role) in roles.iter().enumerate() {
            say(
                ui,
                lang.passers_start(passing, roles, juggler),
                bold(SMALL + 1.0),
                palette.text,
            );
            let highlighted = thrown.and_then(|thrown| latest_throw(role, thrown));
            for turn in &role.turns {
                let colour = if highlighted == Some(turn.hand_throw.beat) {
                    palette.highlight
                } else {
                    palette.text
                };
                let line = format!(
                    "   {}   {}",
                    turn.hand_throw.throw,
                    lang.passers_throw(turn, roles.len())
                );
                say(ui, line, regular(BODY - 1.0), colour);
            }
            ui.add_space(8.0);
        }
        ui.spacing_mut().item_spacing.y = usual_spacing;
    }
}

/// The beat of a passer's latest throw up to beat `now`. Before the first throw of a round, that is
/// the last throw of the round before.
fn latest_throw(role: &PasserRole, now: usize) -> Option<usize> {
    let beats = role.turns.iter().map(|turn| turn.hand_throw.beat);
    beats
        .clone()
        .rfind(|&beat| beat <= now % role.beats)
        .or(beats.max())
}
