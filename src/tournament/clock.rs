//! The clock of a round. It goes by the wall clock, so it runs on while the program is closed.

use serde::{Deserialize, Serialize};
use web_time::{SystemTime, UNIX_EPOCH};

/// A time in seconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WallTime(pub u64);

impl WallTime {
    pub fn now() -> Self {
        Self(
            SystemTime::now()
                .duration_since(UNIX_EPOCH)
                .unwrap_or_default()
                .as_secs(),
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RoundClock {
    RunsUntil(WallTime),
    /// The clock stands still with this many seconds left.
    Paused(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClockChange {
    Pause,
    Resume,
    AddMinutes(usize),
    CallTime,
}

impl ClockChange {
    /// The host adds time in steps of this many minutes.
    pub const EXTRA_MINUTES: usize = 2;
}

impl RoundClock {
    pub(super) fn start(minutes: usize, now: WallTime) -> Self {
        Self::RunsUntil(now).changed(ClockChange::AddMinutes(minutes), now)
    }

    pub fn seconds_left(self, now: WallTime) -> u64 {
        match self {
            Self::RunsUntil(end) => end.0.saturating_sub(now.0),
            Self::Paused(seconds) => seconds,
        }
    }

    pub fn is_paused(self) -> bool {
        matches!(self, Self::Paused(_))
    }

    pub(super) fn changed(self, change: ClockChange, now: WallTime) -> Self {
        let left = self.seconds_left(now);
        let (left, is_paused) = match change {
            ClockChange::Pause => (left, true),
            ClockChange::Resume => (left, false),
            ClockChange::AddMinutes(minutes) => {
                (left.saturating_add(60 * minutes as u64), self.is_paused())
            }
            ClockChange::CallTime => (0, false),
        };
        if is_paused {
            Self::Paused(left)
        } else {
            Self::RunsUntil(WallTime(now.0.saturating_add(left)))
        }
    }
}
