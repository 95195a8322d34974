//! A clip that a player sends. It goes straight into the folder of the evening's clips, where the app finds it.
//!
//! A clip is large, and its turn is over, so it comes by plain HTTP.

use super::desk::Caller;
use super::view::{OpenGame, Room};
use super::{Denial, limits};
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
use subtle::ConstantTimeEq;

/// The latest ticket of each player. A ticket is good for one clip, so it is used up by the time it is overheard.
#[derive(Default)]
pub struct Tickets(Mutex<HashMap<Caller, String>>);

impl Tickets {
    pub fn issue(&self, caller: Caller) -> String {
        let ticket = format!("{:032x}", rand::random::<u128>());
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(caller, ticket.clone());
        ticket
    }

    pub fn redeem(&self, ticket: &str) -> Option<Caller> {
        let mut tickets = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (&caller, _) = tickets.iter().find(|(_, own)| own.as_bytes().ct_eq(ticket.as_bytes()).into())?;
        tickets.remove(&caller);
        Some(caller)
    }
}

/// The latest performances by people whose cards were turned over, the newest first.
fn filmable(view: &PublicView) -> impl Iterator<Item = (&Turn, usize)> {
    let by_people = view.turns.iter().rev().filter(|turn| turn.table.player(turn.table.turn).kind == PlayerKind::Human);
    by_people.filter(|turn| turn.lay().is_some()).filter_map(|turn| Some((turn, turn.performance?))).take(4)
}

pub fn offers(lang: Lang, view: &PublicView) -> Vec<Value> {
    let offer = |(turn, performance): (&Turn, usize)| {
        let label = tr!(lang, "review-turn", turn = turn.number(), name = name_of(&view.table, turn.table.turn));
        json!({"label": label, "performance": performance})
    };
    filmable(view).map(offer).collect()
}

/// Removes the file, unless that has been given its final name. A request can be cut off at any moment.
struct Unfinished(PathBuf);

impl Drop for Unfinished {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(&self.0);
    }
}

pub async fn receive(
    room: &Room,
    caller: Caller,
    (game, performance): (&str, usize),
    body: Body,
) -> Result<(), Denial> {
    let (OpenGame { name, public, .. }, _) = room.seat_of(caller).ok_or(Denial::NotYours)?;
    (name == game && filmable(public).any(|(_, own)| own == performance)).then_some(()).ok_or(Denial::Stale)?;
    let folder = room.takes.as_ref().ok_or(Denial::NoRoom)?;
    let path =
        Unfinished(folder.begin(&Recording::stem(Some((name, performance)), rand::random())).or(Err(Denial::NoRoom))?);
    let mut file = std::fs::File::create(&path.0).or(Err(Denial::NoRoom))?;
    let (mut pieces, mut start, mut length) = (body.into_data_stream(), Vec::new(), 0);
    while let Some(piece) = tokio::time::timeout(3 * limits::PATIENCE, pieces.next()).await.or(Err(Denial::Busy))? {
        let piece = piece.or(Err(Denial::Busy))?;
        length += piece.len() as u64;
        (length <= Recording::MAX_MEBIBYTES << 20).then_some(()).ok_or(Denial::BigClip)?;
        start.extend(piece.iter().take(12 - start.len()));
        // A slow disk must not hold up the other phones.
        let write = tokio::task::spawn_blocking(move || file.write_all(&piece).map(|()| file));
        file = write.await.ok().and_then(Result::ok).ok_or(Denial::NoRoom)?;
    }
    drop(file);
    is_video(&start).then_some(()).ok_or(Denial::NoClip)?;
    RecordingFolder::finish(&path.0).map(drop).or(Err(Denial::NoRoom))
}
