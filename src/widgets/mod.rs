//! Small widgets and layout helpers in the house style.

pub mod cards;
#[cfg(feature = "app")]
pub mod context;
pub mod controls;
pub mod double_tap;
pub mod fallback_font;
pub mod field;
pub mod frame;
pub mod icons;
pub mod keyboard;
pub mod labels;
pub mod layout;
pub mod missing_glyphs;
pub mod pads;
pub mod qr;
pub mod tap_areas;
pub mod theme;
pub mod trick_picker;
pub mod window;

pub use controls::*;
pub use field::*;
pub use keyboard::*;
pub use labels::*;
pub use layout::*;
pub use pads::*;
