//! A clip that a player sends. It goes straight into the folder of the evening's clips, where the app finds it.

use super::view::{OpenGame, Room};
use super::{Denial, limits};
use crate::evening::Guest;
use crate::platform::disk::takes::TakeFolder;
use crate::review::{Take, is_video};
use crate::rummy::game::{Kind, PublicView, Turn};
use crate::text::{Lang, name_of, tr};
use axum::body::Body;
use futures_util::StreamExt;
use serde_json::{Value, json};
use std::io::Write;
use std::path::PathBuf;

/// The latest performances by people whose cards were turned over, the newest first.
fn filmable(view: &PublicView) -> impl Iterator<Item = (&Turn, usize)> {
    let by_people = view.turns.iter().rev().filter(|turn| turn.table.player(turn.table.turn).kind == Kind::Human);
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

pub async fn receive(room: &Room, guest: &Guest, (game, performance): (&str, usize), body: Body) -> Result<(), Denial> {
    let (OpenGame { name, public, .. }, _) = room.seat_of(guest).ok_or(Denial::NotYours)?;
    (name == game && filmable(public).any(|(_, own)| own == performance)).then_some(()).ok_or(Denial::Stale)?;
    let folder = room.takes.as_ref().ok_or(Denial::NoRoom)?;
    let path =
        Unfinished(folder.begin(&Take::stem(Some((name, performance)), rand::random())).or(Err(Denial::NoRoom))?);
    let mut file = std::fs::File::create(&path.0).or(Err(Denial::NoRoom))?;
    let (mut pieces, mut start, mut length) = (body.into_data_stream(), Vec::new(), 0);
    while let Some(piece) = tokio::time::timeout(3 * limits::PATIENCE, pieces.next()).await.or(Err(Denial::Busy))? {
        let piece = piece.or(Err(Denial::Busy))?;
        length += piece.len() as u64;
        (length <= Take::MAX_MEBIBYTES << 20).then_some(()).ok_or(Denial::BigClip)?;
        start.extend(piece.iter().take(12 - start.len()));
        // A slow disk must not hold up the other phones.
        let write = tokio::task::spawn_blocking(move || file.write_all(&piece).map(|()| file));
        file = write.await.ok().and_then(Result::ok).ok_or(Denial::NoRoom)?;
    }
    drop(file);
    is_video(&start).then_some(()).ok_or(Denial::NoClip)?;
    TakeFolder::finish(&path.0).map(drop).or(Err(Denial::NoRoom))
}
