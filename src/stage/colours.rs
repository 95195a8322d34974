//! The colour of each prop.

use crate::contest::Tone;
use crate::figure::Colour;
use crate::performance::act::Act;
use crate::store::{Colouring, Look};
use crate::widgets::theme::{self, Palette};
use egui::Color32;

/// Converts an egui colour to the type that figures are drawn with.
pub fn from_egui(colour: Color32) -> Colour {
    Colour::srgb([colour.r(), colour.g(), colour.b()])
}

/// Returns a prop's colour. In an attempt, the colour only says whether the prop is at fault.
pub fn of_prop(act: &Act, prop: usize, orbit: usize, look: Look) -> Color32 {
    let colour = match &act.clash {
        Some(clash) if clash.props.iter().any(|&(at_fault, ..)| at_fault == prop) => {
            theme::BALL_AT_FAULT
        }
        Some(_) => theme::BALL_PLAIN,
        None => {
            let number = if look.colours == Colouring::Ball {
                act.marks.colours.get(prop).copied().unwrap_or(prop)
            } else {
                orbit
            };
            match act.appearance.colours.iter().cycle().nth(number) {
                Some(&[red, green, blue]) => Color32::from_rgb(red, green, blue),
                None => theme::ball_colour(number),
            }
        }
    };
    theme::on_stage(colour, look.theme)
}

/// The colour of whatever plays this part in an answer.
pub fn of_tone(tone: Tone, palette: &Palette) -> Color32 {
    match tone {
        Tone::Plain => palette.text,
        Tone::Grey => palette.muted,
        Tone::Lit => palette.highlight,
        Tone::Right => palette.good,
        Tone::Wrong => palette.bad,
    }
}

/// In a comparison that holds, only the prop of the deciding throw has a colour.
pub fn in_a_comparison(act: &Act, prop: usize, look: Look) -> Color32 {
    match act
        .marks
        .throws
        .last()
        .filter(|deciding| deciding.prop == Some(prop))
    {
        Some(deciding) => of_tone(deciding.tone, Palette::of(look.theme)),
        None => theme::on_stage(theme::BALL_PLAIN, look.theme),
    }
}
