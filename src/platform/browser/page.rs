//! The bindings to the JavaScript of the page around the program, which is in `assets/web`. All
//! data that crosses over is JSON or bytes.

use crate::shell::resume::ResumePoint;
use crate::widgets::tap_areas::{TapArea, TypedText};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = siteswapPage)]
extern "C" {
    /// Returns a [`PageStart`] as JSON.
    #[wasm_bindgen(js_name = arrival)]
    fn start_json() -> String;
    /// Takes the oldest [`PageEvent`] that is waiting, as JSON.
    #[wasm_bindgen(js_name = nextNews)]
    fn next_event_json() -> Option<String>;
    /// Has the page call `wake` whenever it has a new event.
    #[wasm_bindgen(js_name = onNews)]
    pub fn on_event(wake: &Closure<dyn Fn()>);
    /// Returns the content of the last [`PageEvent::File`].
    #[wasm_bindgen(js_name = fileBytes)]
    pub fn file_bytes() -> Vec<u8>;
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, bytes: Vec<u8>);
    /// The page answers with [`PageEvent::Copied`].
    #[wasm_bindgen(js_name = copyLink)]
    pub fn copy_link(link: &str, remark: &str);
    #[wasm_bindgen(js_name = toggleFullscreen)]
    pub fn toggle_fullscreen();
    /// Hands the page a [`PageReport`] as JSON.
    pub fn report(json: &str);
    /// Hands over every widget's label and place, for a page that was opened to be inspected.
    pub fn inspect(json: &str);
    #[wasm_bindgen(js_name = keepSound)]
    pub fn keep_sound(name: &str, samples: &[f32]);
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(name: &str, delay: f64);
    #[wasm_bindgen(js_name = drawGlyph)]
    pub fn draw_glyph(letter: &str, side: usize, em: f32, baseline: f32) -> Vec<u8>;
    /// Opens a clip, in which a worker then looks for the prop with this name. Like `show_clip`,
    /// `step_through_clip` and `open_camera`, it returns the number of a source of frames, which are
    /// shrunk to `area` pixels.
    #[wasm_bindgen(js_name = readClip)]
    pub fn read_clip(url: &str, area: usize, prop: &str) -> u32;
    #[wasm_bindgen(js_name = showClip)]
    pub fn show_clip(url: &str, area: usize) -> u32;
    #[wasm_bindgen(js_name = stepThroughClip)]
    pub fn step_through_clip(url: &str, area: usize) -> u32;
    /// Takes the latest observations that a source's worker has sent, in the postcard format.
    #[wasm_bindgen(js_name = takeObservations)]
    pub fn take_observations(source: u32) -> Option<Vec<u8>>;
    /// Has a worker look for this prop in a camera's frames from now on, or with `None` stops that.
    pub fn watch(source: u32, prop: Option<&str>);
    /// Sets how many pixels a camera's frames have for the screen. Those for the worker stay as they are.
    #[wasm_bindgen(js_name = setPictureArea)]
    pub fn set_picture_area(source: u32, area: usize);
    #[wasm_bindgen(js_name = openCamera)]
    pub fn open_camera(number: usize, area: usize) -> u32;
    #[wasm_bindgen(js_name = closeSource)]
    pub fn close_source(source: u32);
    #[wasm_bindgen(js_name = sourceState)]
    pub fn source_state(source: u32) -> String;
    /// Returns the time in seconds, the width and the height of the oldest frame that is waiting.
    #[wasm_bindgen(js_name = frameFacts)]
    pub fn frame_header(source: u32) -> Option<Vec<f64>>;
    /// Takes the oldest frame that is waiting, and returns its pixels.
    #[wasm_bindgen(js_name = framePixels)]
    pub fn frame_pixels(source: u32) -> Vec<u8>;
    /// Has a shown clip go to this moment, and play on at this pace.
    #[wasm_bindgen(js_name = steerClip)]
    pub fn steer_clip(source: u32, seconds: f64, pace: f64);
    /// Ends a camera's recording. Given a file stem, it also begins the next one.
    pub fn record(source: u32, stem: Option<&str>);
    /// Lists the name, URL and size in bytes of each recording, as JSON.
    #[wasm_bindgen(js_name = takes)]
    pub fn list_recordings() -> String;
    #[wasm_bindgen(js_name = deleteTakes)]
    pub fn delete_recordings();
    #[wasm_bindgen(js_name = keepTake)]
    pub fn save_recording(url: &str, stem: &str);

    /// Begins a video, in place of any that is being made.
    #[wasm_bindgen(js_name = startVideo)]
    pub fn start_video(width: u16, height: u16, fps: u32, bit_rate: u32);
    #[wasm_bindgen(js_name = addVideoFrame)]
    pub fn add_video_frame(rgba: &[u8]);
    #[wasm_bindgen(js_name = isVideoBusy)]
    pub fn is_video_busy() -> bool;
    /// Has the frames and the sound of one loop written `loops` times. The sound may be empty.
    #[wasm_bindgen(js_name = finishVideo)]
    pub fn finish_video(title: &str, loops: usize, sound: Vec<f32>, sample_rate: u32);
    /// Returns the file once it is ready. It fails if the browser could not make it.
    #[wasm_bindgen(catch, js_name = takeVideo)]
    pub fn take_video() -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(js_name = closeVideo)]
    pub fn close_video();

    /// Tells the page that the app has ended, so that nothing more can be drawn.
    #[wasm_bindgen(js_name = lost)]
    pub fn report_exit();

    #[wasm_bindgen(catch, js_name = readStored)]
    pub fn read_stored(name: &str) -> Result<Option<String>, JsValue>;
    /// Stores a text, or with `None` removes the name. Returns false if the storage is full.
    #[wasm_bindgen(catch, js_name = writeStored)]
    pub fn write_stored(name: &str, text: Option<String>) -> Result<bool, JsValue>;
    /// Returns whether it is this tab's turn to write. If not, the page asks for the turn, and
    /// [`PageEvent::LookAgain`] follows.
    #[wasm_bindgen(js_name = mayWrite)]
    pub fn may_write() -> bool;
    /// Lists each name in a folder with its age in milliseconds, as JSON.
    #[wasm_bindgen(catch, js_name = listStored)]
    pub fn list_stored(folder: &str) -> Result<String, JsValue>;
}

/// What the page tells the app at the start: the kind of device, and where to go.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct PageStart {
    pub by_touch: bool,
    pub has_fullscreen: bool,
    pub has_share_sheet: bool,
    pub has_video_encoder: bool,
    pub site: String,
    pub is_inspected: bool,
    /// The canvas's width and height in CSS pixels.
    pub size: (u32, u32),
    /// Where the user was before a reload, or where the link leads.
    pub place: HistoryEntry,
}

/// Where the user is. It is kept in the tab's history, and so outlasts a reload.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HistoryEntry {
    /// The part of the URL after the `#`.
    pub fragment: String,
    /// How many times Back can be pressed without leaving the program.
    pub depth: usize,
    /// The state to restore. It is `None` when the page is opened by a link.
    pub resume: Option<ResumePoint>,
}

/// Something that has happened on the page, which its JavaScript calls news.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PageEvent {
    Back,
    /// The URL's fragment has changed to this.
    Link(String),
    Typed(TypedText),
    /// A file with this name was opened. [`file_bytes`] returns its content.
    File(String),
    UnreadableFile(String),
    /// A clip with this name and this URL was opened.
    Clip(String, String),
    /// The tab has woken up, or another one has stored something.
    LookAgain,
    /// The answer to [`copy_link`]: the link, its remark, and whether it is on the clipboard.
    Copied(String, String, bool),
    /// Whether something is stored that the browser has not promised to keep.
    MayLoseData(bool),
}

/// What the app tells the page about the current screen.
#[derive(Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageReport {
    pub place: HistoryEntry,
    /// The areas in which the page handles a tap, each with its left, top, right and bottom in CSS
    /// pixels.
    pub spots: Vec<([f32; 4], TapArea)>,
    pub title: String,
    pub lang: &'static str,
    pub background: String,
    pub is_big_screen: bool,
    pub keeps_awake: bool,
    /// The metronome must be heard even while a phone is set to silent.
    pub has_metronome: bool,
    /// The text that screen readers are to say.
    pub announcement: String,
    /// The labels of the page's own buttons, in the user's language.
    pub words: [(&'static str, String); 4],
}

pub fn start() -> PageStart {
    serde_json::from_str(&start_json()).unwrap_or_default()
}

/// Takes all events that are waiting.
pub fn events() -> impl Iterator<Item = PageEvent> {
    std::iter::from_fn(next_event_json).filter_map(|json| serde_json::from_str(&json).ok())
}
