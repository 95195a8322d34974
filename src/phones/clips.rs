//! The upload of a player's clip. The clip goes straight into the folder of the evening's clips,
//! where the app finds it.
//!
//! A clip is large, and shows a turn that is over and so no secret. It therefore comes by plain
//! HTTP.

use super::caller::Caller;
use super::{Denial, Room, limits};
use crate::disk::recordings::RecordingFolder;
use crate::review::{Recording, is_video};
use crate::rummy::game::{PlayerKind, PublicView, Turn};
use crate::text::{Lang, name_of, tr};
use axum::body::Body;
use futures_util::StreamExt;
use serde_json::{Value, json};
use std::collections::HashMap;
use std::io::Write;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use subtle::ConstantTimeEq;
use tokio::time::timeout;

pub const MAX_CLIP_BYTES: u64 = Recording::MAX_MEBIBYTES << 20;
/// A clip may be sent for this many of the latest performances.
const MAX_FILMABLE_PERFORMANCES: usize = 4;
/// An upload that brings no data for this long is given up.
const CHUNK_TIMEOUT: Duration = limits::REQUEST_TIMEOUT.saturating_mul(3);
/// This many bytes from the start of a file are enough to recognise a video.
const SIGNATURE_BYTES: usize = 12;

/// The latest ticket of each player. A ticket is good for one clip, so it is used up by the time it
/// is overheard.
#[derive(Default)]
pub struct ClipTickets(Mutex<HashMap<Caller, String>>);

impl ClipTickets {
    pub fn issue(&self, caller: Caller) -> String {
        let ticket = format!("{:032x}", rand::random::<u128>());
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(caller, ticket.clone());
        ticket
    }

    pub fn redeem(&self, ticket: &str) -> Option<Caller> {
        let mut tickets = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (&caller, _) = tickets
            .iter()
            .find(|(_, issued)| issued.as_bytes().ct_eq(ticket.as_bytes()).into())?;
        tickets.remove(&caller);
        Some(caller)
    }
}

/// The latest turns in which a person performed and the cards were turned over, the newest first.
/// Each comes with the number of its performance.
fn filmable(view: &PublicView) -> impl Iterator<Item = (&Turn, usize)> {
    view.turns
        .iter()
        .rev()
        .filter(|turn| {
            turn.table.player(turn.table.turn).kind == PlayerKind::Human && turn.lay().is_some()
        })
        .filter_map(|turn| Some((turn, turn.performance?)))
        .take(MAX_FILMABLE_PERFORMANCES)
}

/// List the performances for which a phone may send a clip.
pub fn offers(lang: Lang, view: &PublicView) -> Vec<Value> {
    let offer = |(turn, performance): (&Turn, usize)| {
        let label = tr!(
            lang,
            "review-turn",
            turn = turn.number(),
            name = name_of(&view.table, turn.table.turn)
        );
        json!({"label": label, "performance": performance})
    };
    filmable(view).map(offer).collect()
}

/// A guard that removes the file when dropped, unless the file has been given its final name. A
/// request can be cut off at any moment.
struct PartialFile(PathBuf);

impl Drop for PartialFile {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(&self.0);
    }
}

/// Store the body of a request as a clip of this performance.
pub async fn receive(
    room: &Room,
    caller: Caller,
    game_name: &str,
    performance: usize,
    body: Body,
) -> Result<(), Denial> {
    let (game, _) = room.seat_of(caller).ok_or(Denial::NotYours)?;
    let is_offered =
        game.name == game_name && filmable(&game.public).any(|(_, offered)| offered == performance);
    if !is_offered {
        return Err(Denial::Stale);
    }
    let folder = room
        .recording_folder
        .as_ref()
        .ok_or(Denial::CannotStoreClip)?;
    let stem = Recording::stem(Some((game_name, performance)), rand::random());
    let partial = PartialFile(folder.begin(&stem).or(Err(Denial::CannotStoreClip))?);
    let mut file = std::fs::File::create(&partial.0).or(Err(Denial::CannotStoreClip))?;

    let mut chunks = body.into_data_stream();
    let mut signature: Vec<u8> = Vec::new();
    let mut length = 0;
    while let Some(chunk) = timeout(CHUNK_TIMEOUT, chunks.next())
        .await
        .or(Err(Denial::Busy))?
    {
        let chunk = chunk.or(Err(Denial::Busy))?;
        length += chunk.len() as u64;
        if length > MAX_CLIP_BYTES {
            return Err(Denial::ClipTooBig);
        }
        signature.extend(chunk.iter().take(SIGNATURE_BYTES - signature.len()));
        // A slow disk must not hold up the other phones.
        let write = tokio::task::spawn_blocking(move || file.write_all(&chunk).map(|()| file));
        file = write
            .await
            .ok()
            .and_then(Result::ok)
            .ok_or(Denial::CannotStoreClip)?;
    }
    // The file is closed before it is renamed.
    drop(file);
    if !is_video(&signature) {
        return Err(Denial::NotAClip);
    }
    RecordingFolder::finish(&partial.0).or(Err(Denial::CannotStoreClip))?;
    Ok(())
}
