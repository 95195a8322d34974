//! The second stage of the video referee. It sorts the observed arcs by juggler, measures them as
//! throws, and follows each ball from one throw to its next. It knows nothing of patterns.

mod detected_throws;
pub mod faint;
mod flights;
mod following;
mod jugglers;
mod matching;
mod parabola;
mod passes;
mod places;
mod sightings;

pub use detected_throws::{DetectedThrow, DetectedThrows};

pub use jugglers::{JugglerChoice, Jugglers};
pub use passes::Pass;
