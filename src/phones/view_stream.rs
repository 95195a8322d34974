//! One phone's stream of views.

use super::caller::Caller;
use super::state::ServerState;
use super::{Room, padding};
use crate::evening::EncryptionObstacle;
use crate::text::Lang;
use serde_json::Value;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::watch;

/// A connection tells its phone this often that it is alive.
pub const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(2);

/// The views for one phone. A new one follows whenever the room changes in a way that it can see.
pub struct ViewStream {
    shared: Arc<ServerState>,
    room: watch::Receiver<Arc<Room>>,
    caller: Caller,
    secret: String,
    lang: Lang,
    /// The reason why this stream is not encrypted, or None if it is encrypted.
    obstacle: Option<EncryptionObstacle>,
    /// The common and the personal part of the view that was sent last.
    last_sent: Option<(Arc<str>, Value)>,
}

impl ViewStream {
    pub fn open(
        shared: Arc<ServerState>,
        caller: Caller,
        secret: String,
        lang: Lang,
        obstacle: Option<EncryptionObstacle>,
    ) -> Self {
        // The app has to redraw the lobby, which shows who is connected.
        (shared.wake)();
        let mut room = shared.room.clone();
        room.mark_changed();
        Self {
            room,
            shared,
            caller,
            secret,
            lang,
            obstacle,
            last_sent: None,
        }
    }

    /// Wait for a view that differs from the last. The stream ends when the phone's secret is no
    /// longer good. No view is lost if the waiting is cancelled.
    pub async fn next(&mut self) -> Option<String> {
        loop {
            self.room.changed().await.ok()?;
            let room = self.room.borrow_and_update().clone();
            let guest = room.evening.guests.get(self.caller.number)?;
            if !guest.has_secret(self.caller.transport, &self.secret) {
                return None;
            }
            let view = (
                room.common_view(self.lang),
                room.personal_view(self.lang, guest, self.caller, self.obstacle),
            );
            if self.last_sent.as_ref() != Some(&view) {
                let (common, personal) = self.last_sent.insert(view);
                // The common part is JSON text already, so that it is not serialised for each
                // phone.
                return Some(format!(
                    "{{\"room\":{common},\"you\":{personal}}}{}",
                    padding::for_view(personal)
                ));
            }
        }
    }
}

impl Drop for ViewStream {
    fn drop(&mut self) {
        (self.shared.wake)();
    }
}
