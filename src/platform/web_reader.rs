//! The program of the browser's worker, which observes the frames of a clip or a camera away from
//! the page's thread. It is this library built without the window, for speed.

use crate::review::{ClipAnalyser, Frame, LiveAnalyser, Observations};
use crate::siteswap::PropKind;
use wasm_bindgen::prelude::*;

fn frame(seconds: f64, width: usize, height: usize, pixels: Vec<u8>) -> Frame {
    Frame {
        seconds,
        width,
        height,
        pixels,
    }
}

fn packed(observations: &Observations) -> Vec<u8> {
    postcard::to_allocvec(observations).unwrap_or_default()
}

#[wasm_bindgen]
pub struct ClipReader(ClipAnalyser);

#[wasm_bindgen]
impl ClipReader {
    #[wasm_bindgen(constructor)]
    pub fn new(prop: &str) -> Self {
        Self(ClipAnalyser::new(PropKind::named(prop).unwrap_or_default()))
    }

    pub fn add(&mut self, seconds: f64, width: usize, height: usize, pixels: Vec<u8>) {
        self.0.add_frame(frame(seconds, width, height, pixels));
    }

    pub fn finish(self) -> Vec<u8> {
        packed(&self.0.finish())
    }
}

#[wasm_bindgen]
pub struct CameraReader(LiveAnalyser);

#[wasm_bindgen]
impl CameraReader {
    #[wasm_bindgen(constructor)]
    pub fn new(prop: &str) -> Self {
        Self(LiveAnalyser::new(PropKind::named(prop).unwrap_or_default()))
    }

    /// Now and then this returns all that has been seen so far.
    pub fn add(
        &mut self,
        seconds: f64,
        width: usize,
        height: usize,
        pixels: Vec<u8>,
    ) -> Option<Vec<u8>> {
        let observations = self.0.add_frame(frame(seconds, width, height, pixels))?;
        Some(packed(&observations))
    }
}
