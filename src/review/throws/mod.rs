//! The second stage of the video referee. It sorts the observed arcs by juggler, measures them as
//! throws, and follows each ball from one throw to its next. It knows nothing of patterns.

mod detected_throws;
pub mod faint;
mod flights;
mod following;
mod jugglers;
mod matching;
mod measuring;
mod parabola;
mod passes;
mod places;
mod sightings;
mod throw;

pub use detected_throws::{DetectedThrows, Pass};
pub use throw::DetectedThrow;

pub use jugglers::{JugglerChoice, Jugglers};
