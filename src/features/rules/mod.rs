//! TODO

pub mod screen;
