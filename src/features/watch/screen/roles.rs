//! Each passer's own throws and start, with the current throw lit.

use crate::siteswap::passing::PasserRole;
use crate::siteswap::{Passing, Variation};
use crate::widgets::context::Cx;
use crate::widgets::say;
use crate::widgets::theme::{BODY, SMALL, bold, regular};
use egui::Ui;

/// Worked out when they are first looked at.
#[derive(Default)]
pub struct Roles(Option<(Variation, Vec<PasserRole>)>);

impl Roles {
    /// `thrown` is the beat of the pattern's moves that is being thrown.
    pub fn draw(&mut self, ui: &mut Ui, cx: &Cx, passing: &Passing, variation: Variation, thrown: Option<usize>) {
        self.0.take_if(|(made_for, _)| *made_for != variation);
        let (_, roles) = self.0.get_or_insert_with(|| (variation, passing.varied(variation).roles()));
        let (lang, palette) = (cx.lang, cx.palette());
        let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 2.0);
        for (juggler, role) in roles.iter().enumerate() {
            say(ui, lang.passers_start(passing, roles, juggler), bold(SMALL + 1.0), palette.text);
            let beats = role.turns.iter().map(|turn| turn.made.beat);
            let lit =
                thrown.and_then(|thrown| beats.clone().rfind(|&beat| beat <= thrown % role.beats).or(beats.max()));
            for turn in &role.turns {
                let colour = if lit == Some(turn.made.beat) { palette.highlight } else { palette.text };
                say(
                    ui,
                    format!("   {}   {}", turn.made.throw, lang.passers_throw(turn, roles.len())),
                    regular(BODY - 1.0),
                    colour,
                );
            }
            ui.add_space(8.0);
        }
        ui.spacing_mut().item_spacing.y = spacing;
    }
}
