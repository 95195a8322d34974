//! Small widgets and layout helpers in the house style.

mod controls;
mod keyboard;
mod labels;
mod layout;

pub use controls::*;
pub use keyboard::*;
pub use labels::*;
pub use layout::*;
