//! Ball positions in MOT16 form: `frame,id,left,top,width,height,…`, in pixels with y down.

use super::blobs::{Appearance, Blob};
use super::tracker::Tracker;
use super::{DetectedThrows, MAX_SECONDS, VideoError};
use glam::{DVec3, dvec2};
use std::collections::BTreeMap;

pub const MAX_MEBIBYTES: usize = 32;
const MOST_IN_A_FRAME: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub enum TrackError {
    Empty,
    TooBig,
    /// Counted from 1.
    Line(usize),
    Crowded {
        line: usize,
        most: usize,
    },
}

/// Tracks are read just as a video is. An id is only a colour, since trackers swap and renew them.
pub fn read(text: &str, fps: f64) -> Result<DetectedThrows, VideoError> {
    let mut frames = BTreeMap::<u64, Vec<Blob>>::new();
    let rows = (1..).zip(text.split(if text.contains('\n') { '\n' } else { '\r' }).map(str::trim));
    let is_row = |(_, row): &(usize, &str)| row.contains(char::is_alphanumeric) && !row.starts_with('#');
    let mut rows = rows.filter(is_row).peekable();
    let is_heading = |row: &str| !row.contains(|letter: char| letter.is_ascii_digit()) || row.starts_with("sep=");
    while rows.next_if(|(line, row)| *line <= 3 && is_heading(row)).is_some() {}
    for (line, row) in rows {
        let (frame, blob) = blob(row).ok_or(VideoError::Tracks(TrackError::Line(line)))?;
        let blobs = frames.entry(frame).or_default();
        blobs.push(blob);
        if blobs.len() > MOST_IN_A_FRAME {
            return Err(VideoError::Tracks(TrackError::Crowded { line, most: MOST_IN_A_FRAME }));
        }
    }
    let time = |frame: u64| (frame as f64 - 1.0).max(0.0) / fps;
    let last = *frames.keys().next_back().ok_or(VideoError::Tracks(TrackError::Empty))?;
    if time(last) > MAX_SECONDS {
        return Err(VideoError::TooLong);
    }
    // Some tools count frames from 0.
    let (mut tracker, shift) = (Tracker::default(), u64::from(frames.contains_key(&0)));
    let step = (fps / 45.0).ceil() as usize;
    for (&frame, blobs) in frames.iter().step_by(step) {
        tracker.see(time(frame + shift), blobs);
    }
    let mut sighting = DetectedThrows::of(tracker.arcs(), time(last + shift), None);
    let counts = Vec::from_iter(frames.iter().map(|(&frame, blobs)| (time(frame + shift), blobs.len())));
    sighting.falls.extend(vanishing(&counts));
    sighting.falls.sort_by(f64::total_cmp);
    Ok(sighting)
}

/// When a ball that was in every frame is gone for good, while the others are followed on.
fn vanishing(counts: &[(f64, usize)]) -> Option<f64> {
    let most = counts.iter().map(|&(_, count)| count).max()?;
    let (before, after) = counts.split_at(counts.iter().rposition(|&(_, count)| count == most)? + 1);
    let was_always_there = 20 * before.iter().filter(|&&(_, count)| count < most).count() < before.len();
    let (gone, end) = (after.first()?.0, after.last()?.0);
    (was_always_there && end - gone > 2.0).then_some(gone)
}

fn blob(row: &str) -> Option<(u64, Blob)> {
    // Where commas do not part the fields, they are decimal marks.
    let mark = [';', '\t', ','].into_iter().find(|&mark| row.contains(mark)).unwrap_or(' ');
    let fields = row.split(mark).filter(|field| mark != ' ' || !field.is_empty());
    let plain = |field: &str| {
        field.matches('"').count().is_multiple_of(2).then(|| field.trim().trim_matches('"').replace(',', "."))
    };
    let fields = fields.take(6).map(plain).collect::<Option<Vec<_>>>()?;
    // Among whole numbers, 1.192 has a thousands mark.
    let mut fractions = fields.iter().filter_map(|field| field.split_once('.')).peekable();
    if fractions.peek().is_some() && fractions.all(|(whole, rest)| whole.len() == 1 && whole != "0" && rest.len() == 3)
    {
        return None;
    }
    let numbers = fields.iter().map(|field| field.parse::<f64>().ok()).collect::<Option<Vec<_>>>()?;
    let &[frame, id, left, top, width, height] = numbers.as_slice() else { return None };
    let is_sane = numbers.iter().all(|number| number.abs() < 1e7) && frame >= 0.0 && frame.fract() == 0.0;
    let colour = DVec3::from_array([0.0, 2.1, 4.2].map(|phase| 28.0 * (2.4 * id + phase).sin()));
    let looks = Appearance { radius: 0.3 * width.min(height), colour, contrast: 100.0, shade: 0.0 };
    let blob = Blob { at: dvec2(left + width / 2.0, top + height / 2.0), looks, crowding: 0.0 };
    (is_sane && looks.radius > 0.0).then_some((frame as u64, blob))
}
