//! The colour of each prop.

use crate::performance::show::Act;
use crate::store::{Colouring, Look};
use crate::widgets::theme;
use egui::Color32;

pub fn of_prop(act: &Act, prop: usize, orbit: usize, look: Look) -> Color32 {
    let colour = match &act.clash {
        Some(clash) if clash.props.iter().any(|&(at_fault, ..)| at_fault == prop) => theme::BALL_AT_FAULT,
        Some(_) => theme::BALL_PLAIN,
        None => {
            let number = if look.colours == Colouring::Ball { prop } else { orbit };
            match act.paint.colours.iter().cycle().nth(number) {
                Some(&[red, green, blue]) => Color32::from_rgb(red, green, blue),
                None => theme::ball_colour(number),
            }
        }
    };
    theme::on_stage(colour, look.theme)
}
