//! Reads files of ball tracks in MOT16 form. Each row is `frame,id,left,top,width,height,…`, in
//! pixels with y down.

use super::blobs::{Appearance, Blob};
pub use super::error::TrackError;
use super::tracker::{MAX_FRAME_RATE, Tracker};
use super::{DetectedThrows, MAX_SECONDS, VideoError};
use glam::{DVec3, dvec2};
use std::collections::BTreeMap;

/// The size of the largest file of tracks that is read.
pub const MAX_MEBIBYTES: usize = 32;
const MAX_BALLS_IN_A_FRAME: usize = 40;
/// Only this many lines at the top of a file may be headings.
const MAX_HEADING_LINES: usize = 3;
/// The fields of a row after this many are ignored.
const USED_FIELDS: usize = 6;

/// Detects the throws in a file of tracks. Its positions go through the same tracker as the blobs
/// of a video.
pub fn read(text: &str, fps: f64) -> Result<DetectedThrows, VideoError> {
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
    let mut tracker = Tracker::default();
    for (&frame, blobs) in frames
        .iter()
        .step_by((fps / MAX_FRAME_RATE).ceil() as usize)
    {
        tracker.add_frame(time(frame + offset), blobs);
    }
    let mut detected = DetectedThrows::of(tracker.arcs(), time(last + offset), None);
    let ball_counts = Vec::from_iter(
        frames
            .iter()
            .map(|(&frame, blobs)| (time(frame + offset), blobs.len())),
    );
    detected.falls.extend(time_of_vanished_ball(&ball_counts));
    detected.falls.sort_by(f64::total_cmp);
    Ok(detected)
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

/// Finds the time at which a ball that was in nearly every frame is gone for good, while the others
/// are still tracked. `ball_counts` holds the time and the number of balls of each frame.
fn time_of_vanished_ball(ball_counts: &[(f64, usize)]) -> Option<f64> {
    /// Until it vanishes, a ball must be missing from fewer than one in this many frames.
    const MISSING_ONE_IN: usize = 20;
    const MIN_SECONDS_GONE: f64 = 2.0;
    let most = ball_counts.iter().map(|&(_, count)| count).max()?;
    let last_complete = ball_counts.iter().rposition(|&(_, count)| count == most)?;
    let (before, after) = ball_counts.split_at(last_complete + 1);
    let incomplete = before.iter().filter(|&&(_, count)| count < most).count();
    let was_always_there = MISSING_ONE_IN * incomplete < before.len();
    let (gone, _) = *after.first()?;
    let (end, _) = *after.last()?;
    (was_always_there && end - gone > MIN_SECONDS_GONE).then_some(gone)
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
    let colour = DVec3::from_array([0.0, 2.1, 4.2].map(|phase| 28.0 * (2.4 * id + phase).sin()));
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
