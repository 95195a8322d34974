//! Reads files of ball tracks in MOT16 form. Each row is `frame,id,left,top,width,height,…`, in
//! pixels with y down.

use super::Observations;
use super::blobs::{Appearance, Blob};
use super::tracker::{MAX_FRAME_RATE, Tracker};
pub use crate::review::error::TrackError;
use crate::review::{MAX_SECONDS, VideoError};
use glam::{DVec3, dvec2};
use std::collections::BTreeMap;

/// The size of the largest file of tracks that is read.
pub const MAX_MEBIBYTES: usize = 32;
const MAX_BALLS_IN_A_FRAME: usize = 40;
/// Only this many lines at the top of a file may be headings.
const MAX_HEADING_LINES: usize = 3;
/// The fields of a row after this many are ignored.
const USED_FIELDS: usize = 6;

/// Reads a file of tracks. Its positions go through the same tracker as the blobs
/// of a video.
pub fn read(text: &str, fps: f64) -> Result<Observations, VideoError> {
    let frames = parse_frames(text).map_err(VideoError::Tracks)?;
    let time = |frame: u64| (frame as f64 - 1.0).max(0.0) / fps;
    let last = *frames
        .keys()
        .next_back()
        .ok_or(VideoError::Tracks(TrackError::Empty))?;
    if time(last) > MAX_SECONDS {
        return Err(VideoError::TooLong);
    }
    // Some tools count frames from 0, and not from 1.
    let offset = if frames.contains_key(&0) { 1 } else { 0 };
    let step = (fps / MAX_FRAME_RATE).ceil() as usize;
    let mut tracker = Tracker::default();
    let mut sightings = Vec::new();
    for (&frame, blobs) in frames.iter().step_by(step) {
        let seconds = time(frame + offset);
        tracker.add_frame(seconds, blobs);
        sightings.extend(blobs.iter().map(|blob| blob.sighting(seconds)));
    }
    Ok(Observations {
        arcs: tracker.arcs(),
        sightings,
        seconds: time(last + offset),
        frame_seconds: step as f64 / fps,
        ..Observations::default()
    })
}

/// Returns the blobs of each frame, by the frame's number.
fn parse_frames(text: &str) -> Result<BTreeMap<u64, Vec<Blob>>, TrackError> {
    let line_break = if text.contains('\n') { '\n' } else { '\r' };
    let has_content = |row: &str| row.contains(char::is_alphanumeric) && !row.starts_with('#');
    let is_heading = |row: &str| {
        !row.contains(|letter: char| letter.is_ascii_digit()) || row.starts_with("sep=")
    };
    let rows = (1..)
        .zip(text.split(line_break).map(str::trim))
        .filter(|&(_, row)| has_content(row))
        .skip_while(|&(line, row)| line <= MAX_HEADING_LINES && is_heading(row));
    let mut frames = BTreeMap::<u64, Vec<Blob>>::new();
    for (line, row) in rows {
        let (frame, blob) = parse_row(row).ok_or(TrackError::Line(line))?;
        let blobs = frames.entry(frame).or_default();
        blobs.push(blob);
        if blobs.len() > MAX_BALLS_IN_A_FRAME {
            return Err(TrackError::Crowded {
                line,
                most: MAX_BALLS_IN_A_FRAME,
            });
        }
    }
    Ok(frames)
}

/// Returns a row's frame number and its ball, or `None` if the row is malformed.
fn parse_row(row: &str) -> Option<(u64, Blob)> {
    const MAX_NUMBER: f64 = 1e7;
    /// A ball's radius is taken to be this share of the shorter side of its box.
    const RADIUS_PER_SIDE: f64 = 0.3;
    /// Tracks have no picture, so every ball gets the same high contrast.
    const CONTRAST: f64 = 100.0;
    let fields = split_fields(row)?;
    if has_thousands_marks(&fields) {
        return None;
    }
    let numbers = fields
        .iter()
        .map(|field| field.parse::<f64>().ok())
        .collect::<Option<Vec<_>>>()?;
    let &[frame, id, left, top, width, height] = numbers.as_slice() else {
        return None;
    };
    let is_sane = numbers.iter().all(|number| number.abs() < MAX_NUMBER)
        && frame >= 0.0
        && frame.fract() == 0.0;
    // An id only gives the ball a colour, since trackers swap and renew their ids.
    let colour =
        DVec3::from_array([0.0, 2.1, 4.2].map(|phase| 128.0 + 28.0 * (2.4 * id + phase).sin()));
    let appearance = Appearance {
        radius: RADIUS_PER_SIDE * width.min(height),
        colour,
        contrast: CONTRAST,
        shade: 0.0,
    };
    let blob = Blob {
        at: dvec2(left + width / 2.0, top + height / 2.0),
        appearance,
        crowding: 0.0,
    };
    (is_sane && appearance.radius > 0.0).then_some((frame as u64, blob))
}

/// Returns the used fields of a row without their quotes, or `None` if a quote is not closed.
fn split_fields(row: &str) -> Option<Vec<String>> {
    let separator = [';', '\t', ',']
        .into_iter()
        .find(|&mark| row.contains(mark))
        .unwrap_or(' ');
    let fields = row
        .split(separator)
        .filter(|field| separator != ' ' || !field.is_empty());
    let clean = |field: &str| {
        let has_paired_quotes = field.matches('"').count().is_multiple_of(2);
        // Where commas do not separate the fields, they are decimal marks.
        has_paired_quotes.then(|| field.trim().trim_matches('"').replace(',', "."))
    };
    fields.take(USED_FIELDS).map(clean).collect()
}

/// Among whole numbers, a field such as 1.192 has a thousands mark and not a decimal point.
fn has_thousands_marks(fields: &[String]) -> bool {
    let mut with_point = fields
        .iter()
        .filter_map(|field| field.split_once('.'))
        .peekable();
    with_point.peek().is_some()
        && with_point.all(|(whole, rest)| whole.len() == 1 && whole != "0" && rest.len() == 3)
}
