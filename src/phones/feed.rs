//! One phone's stream of server-sent events.

use super::server::Shared;
use super::{Denial, Room};
use crate::evening::GuestNumber;
use crate::text::Lang;
use serde_json::Value;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::watch;

/// Without news, a stream says this often that it is alive.
const HEARTBEAT: Duration = Duration::from_secs(5);

pub struct Feed {
    shared: Arc<Shared>,
    room: watch::Receiver<Arc<Room>>,
    token: String,
    guest: GuestNumber,
    lang: Lang,
    sent: Option<(Arc<str>, Value)>,
}

impl Feed {
    pub fn open(shared: Arc<Shared>, guest: GuestNumber, token: String, lang: Lang) -> Result<Self, Denial> {
        shared.limits().open_stream(guest).then_some(()).ok_or(Denial::TooFast)?;
        // The lobby shows who is connected.
        (shared.wake)();
        Ok(Self { room: shared.room.clone(), shared, token, guest, lang, sent: None })
    }

    /// Ends when the token is no longer good.
    pub async fn next(&mut self) -> Option<String> {
        let beat_due = tokio::time::Instant::now() + HEARTBEAT;
        loop {
            let room = self.room.borrow_and_update().clone();
            let guest = room.evening.guests.get(self.guest).filter(|guest| guest.has_token(&self.token))?;
            let view = (room.common(self.lang), room.own(self.lang, guest));
            if self.sent.as_ref() != Some(&view) {
                let (common, own) = self.sent.insert(view);
                return Some(format!("data: {{\"room\":{common},\"you\":{own}}}\n\n"));
            }
            match tokio::time::timeout_at(beat_due, self.room.changed()).await {
                Ok(changed) => changed.ok()?,
                Err(_) => return Some("event: alive\ndata:\n\n".to_owned()),
            }
        }
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        self.shared.limits().close_stream(self.guest);
        (self.shared.wake)();
    }
}
