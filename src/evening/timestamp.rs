//! The time of day, as far as an evening needs it.

use serde::{Deserialize, Serialize};
use web_time::{SystemTime, UNIX_EPOCH};

/// Whole hours since 1970, so that noting it seldom changes a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub u64);

impl Timestamp {
    /// In hours.
    pub const NIGHT: u64 = 12;

    pub fn now() -> Self {
        Self(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / 3600)
    }

    /// Whether no night lies between this and `now`.
    pub fn is_tonight(self, now: Self) -> bool {
        now.0.saturating_sub(self.0) < Self::NIGHT
    }
}
