//! A coarse clock, which is enough to tell one evening from the next.

use serde::{Deserialize, Serialize};
use web_time::{SystemTime, UNIX_EPOCH};

/// A time in whole hours since 1970. It is so coarse that saving it seldom changes a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub u64);

impl Timestamp {
    /// A gap of this many hours counts as a night, which separates two evenings.
    pub const NIGHT: u64 = 12;

    pub fn now() -> Self {
        Self(
            SystemTime::now()
                .duration_since(UNIX_EPOCH)
                .unwrap_or_default()
                .as_secs()
                / 3600,
        )
    }

    /// Whether no night lies between this and `now`.
    pub fn is_tonight(self, now: Self) -> bool {
        now.0.saturating_sub(self.0) < Self::NIGHT
    }
}
