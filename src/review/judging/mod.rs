//! The last stage of the video referee: it fits patterns to one juggler's throws, and decides.
//!
//! A pattern has two witnesses. `order` asks which ball was thrown when, and `rhythm` asks how high,
//! when and where. `referee` believes a pattern only if both do, and no rival fits as well.

pub mod alignment;
mod candidates;
mod doubt;
mod finding;
mod hindrance;
pub mod ones;
pub mod order;
pub mod pattern_fit;
mod referee;
pub mod rhythm;
mod rivals;
pub mod runs;
pub mod template;

pub use doubt::Doubt;
pub use finding::{Finding, Verdict};
pub use hindrance::Hindrance;
pub use referee::Referee;
pub use template::ArmPaths;
