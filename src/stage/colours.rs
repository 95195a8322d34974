//! The colour of each prop.

use crate::figure::Colour;
use crate::performance::show::Act;
use crate::store::{Colouring, Look};
use crate::widgets::theme;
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
                prop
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
