//! One phone's stream of views.

use super::desk::Caller;
use super::server::ServerState;
use super::{Room, padding};
use crate::evening::EncryptionObstacle;
use crate::text::Lang;
use serde_json::Value;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::watch;

/// A connection tells its phone this often that it is alive.
pub const HEARTBEAT: Duration = Duration::from_secs(2);

pub struct Feed {
    shared: Arc<ServerState>,
    room: watch::Receiver<Arc<Room>>,
    caller: Caller,
    secret: String,
    lang: Lang,
    /// Why this stream is not encrypted, if it is not.
    obstacle: Option<EncryptionObstacle>,
    sent: Option<(Arc<str>, Value)>,
}

impl Feed {
    pub fn open(
        shared: Arc<ServerState>,
        caller: Caller,
        secret: String,
        lang: Lang,
        obstacle: Option<EncryptionObstacle>,
    ) -> Self {
        // The lobby shows who is connected.
        (shared.wake)();
        let mut room = shared.room.clone();
        room.mark_changed();
        Self { room, shared, caller, secret, lang, obstacle, sent: None }
    }

    /// Waits for a view that differs from the last. The stream ends when the phone's secret is no longer good.
    /// No view is lost if the waiting is cancelled.
    pub async fn next(&mut self) -> Option<String> {
        loop {
            self.room.changed().await.ok()?;
            let room = self.room.borrow_and_update().clone();
            let guest = room.evening.guests.get(self.caller.number)?;
            if !guest.has_secret(self.caller.transport, &self.secret) {
                return None;
            }
            let view = (room.common(self.lang), room.own(self.lang, guest, self.caller, self.obstacle));
            if self.sent.as_ref() != Some(&view) {
                let (common, own) = self.sent.insert(view);
                return Some(format!("{{\"room\":{common},\"you\":{own}}}{}", padding::for_view(own)));
            }
        }
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        (self.shared.wake)();
    }
}
