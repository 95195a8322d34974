//! The page around the program, which `assets/web` makes. All that crosses over is JSON or bytes.

use crate::shell::resume::ResumePoint;
use crate::widgets::tap_areas::{TapArea, TypedText};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = siteswapPage)]
extern "C" {
    /// An [`Arrival`].
    #[wasm_bindgen(js_name = arrival)]
    fn arrival_json() -> String;
    /// The oldest [`News`] that is waiting.
    #[wasm_bindgen(js_name = nextNews)]
    fn next_news_json() -> Option<String>;
    #[wasm_bindgen(js_name = onNews)]
    pub fn on_news(wake: &Closure<dyn Fn()>);
    /// Of the last [`News::File`].
    #[wasm_bindgen(js_name = fileBytes)]
    pub fn file_bytes() -> Vec<u8>;
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, bytes: Vec<u8>);
    /// The page answers with [`News::Copied`].
    #[wasm_bindgen(js_name = copyLink)]
    pub fn copy_link(link: &str, remark: &str);
    #[wasm_bindgen(js_name = toggleFullscreen)]
    pub fn toggle_fullscreen();
    /// A [`Report`].
    pub fn report(json: &str);
    /// Every widget with its label and its place, for a page that was opened to be inspected.
    pub fn inspect(json: &str);
    #[wasm_bindgen(js_name = keepSound)]
    pub fn keep_sound(name: &str, samples: &[f32]);
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(name: &str, delay: f64);
    #[wasm_bindgen(js_name = drawGlyph)]
    pub fn draw_glyph(letter: &str, side: usize, em: f32, baseline: f32) -> Vec<u8>;
    /// Each of these three returns the number of a source of frames, which are shrunk to `area` pixels.
    #[wasm_bindgen(js_name = readClip)]
    pub fn read_clip(address: &str, area: usize) -> u32;
    #[wasm_bindgen(js_name = showClip)]
    pub fn show_clip(address: &str, area: usize) -> u32;
    #[wasm_bindgen(js_name = openCamera)]
    pub fn open_camera(number: usize, area: usize) -> u32;
    #[wasm_bindgen(js_name = closeSource)]
    pub fn close_source(source: u32);
    #[wasm_bindgen(js_name = sourceState)]
    pub fn source_state(source: u32) -> String;
    /// The seconds, width and height of the oldest frame that is waiting.
    #[wasm_bindgen(js_name = frameFacts)]
    pub fn frame_facts(source: u32) -> Option<Vec<f64>>;
    /// Takes that frame.
    #[wasm_bindgen(js_name = framePixels)]
    pub fn frame_pixels(source: u32) -> Vec<u8>;
    #[wasm_bindgen(js_name = steerClip)]
    pub fn steer_clip(source: u32, seconds: f64, pace: f64);
    /// Ends a camera's recording, and with a stem begins the next.
    pub fn record(source: u32, stem: Option<&str>);
    /// The name, address and bytes of each.
    pub fn takes() -> String;
    #[wasm_bindgen(js_name = deleteTakes)]
    pub fn delete_takes();
    #[wasm_bindgen(js_name = keepTake)]
    pub fn keep_take(address: &str, stem: &str);

    /// Nothing more can be drawn.
    pub fn lost();

    #[wasm_bindgen(catch, js_name = readStored)]
    pub fn read_stored(name: &str) -> Result<Option<String>, JsValue>;
    /// Without a text, the name is removed. False if the storage is full.
    #[wasm_bindgen(catch, js_name = writeStored)]
    pub fn write_stored(name: &str, text: Option<String>) -> Result<bool, JsValue>;
    /// Whether this tab has the turn to write. If not, it asks for the turn, and [`News::LookAgain`] follows.
    #[wasm_bindgen(js_name = mayWrite)]
    pub fn may_write() -> bool;
    /// Pairs of a name and its age in milliseconds.
    #[wasm_bindgen(catch, js_name = listStored)]
    pub fn list_stored(folder: &str) -> Result<String, JsValue>;
}

/// How the page was opened.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Arrival {
    pub by_touch: bool,
    pub has_fullscreen: bool,
    pub has_share_sheet: bool,
    pub site: String,
    pub is_inspected: bool,
    /// The canvas's width and height in CSS pixels.
    pub size: (u32, u32),
    /// Before a reload, or as a link has it.
    pub place: HistoryEntry,
}

/// Where the user is. It lives in the tab's history, and so outlasts a reload.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HistoryEntry {
    /// What follows the `#`.
    pub fragment: String,
    /// How often Back stays within the program.
    pub depth: usize,
    /// None when the page is opened by a link.
    pub resume: Option<ResumePoint>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum News {
    Back,
    Link(String),
    Typed(TypedText),
    /// Its name.
    File(String),
    UnreadableFile(String),
    /// Its name and its address.
    Clip(String, String),
    /// The tab has woken up, or another one has stored something.
    LookAgain,
    /// The link, its remark, and whether it is on the clipboard.
    Copied(String, String, bool),
    /// Whether something is stored that the browser has not promised to keep.
    MayLoseData(bool),
}

#[derive(Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub place: HistoryEntry,
    /// Left, top, right and bottom in CSS pixels.
    pub spots: Vec<([f32; 4], TapArea)>,
    pub title: String,
    pub lang: &'static str,
    pub background: String,
    pub is_big_screen: bool,
    pub keeps_awake: bool,
    /// The metronome must be heard even while a phone is set to silent.
    pub has_metronome: bool,
    /// For screen readers.
    pub announcement: String,
    pub words: [(&'static str, String); 4],
}

pub fn arrival() -> Arrival {
    serde_json::from_str(&arrival_json()).unwrap_or_default()
}

pub fn news() -> impl Iterator<Item = News> {
    std::iter::from_fn(next_news_json).filter_map(|json| serde_json::from_str(&json).ok())
}
