//! TODO

pub mod canvas;
pub mod engine;
pub mod files;
pub mod frame_pacing;
pub mod help;
pub mod inspection;
pub mod intents;
pub mod menu;
pub mod messages;
pub mod navigation;
pub mod next_frame;
pub mod notice_view;
pub mod notices;
pub mod preferences;
pub mod recording_indicator;
pub mod resume;
pub mod screen;
pub mod sound;
pub mod stored;
