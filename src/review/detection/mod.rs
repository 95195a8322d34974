//! The first stage of the video referee: frames go in, and [`Observations`] come out. It knows
//! nothing of jugglers or patterns.

mod background;
mod ball_colours;
pub mod blobs;
mod clip_analyser;
mod difference;
pub mod frame_positions;
mod large_props;
mod levels;
mod live_analyser;
mod observations;
mod regions;
mod sighting;
mod steadying;
pub mod tracker;
pub mod tracks;

pub use clip_analyser::ClipAnalyser;
pub use live_analyser::LiveAnalyser;
pub use observations::{ClipPicture, Observations};
pub use sighting::{Sighting, during};
