//! Saying what is wrong with a file.

use super::Trouble;
use super::game_file::{MAX_BYTES, Unusable};
use crate::text::{Lang, tr};

impl Lang {
    pub fn unusable(self, why: &Unusable) -> String {
        match why {
            Unusable::Unreadable(cause) => tr!(self, "save-unreadable", cause = cause),
            Unusable::TooBig => tr!(self, "save-too-big", most = MAX_BYTES >> 20),
            Unusable::NotAGame => tr!(self, "save-not-a-game"),
            Unusable::BadHeader(cause) => tr!(self, "save-bad-header", cause = cause),
            Unusable::Newer(version) => tr!(self, "save-newer", version = version),
            Unusable::InUse => tr!(self, "save-in-use"),
        }
    }

    pub fn trouble(self, trouble: &Trouble) -> String {
        let name = |path: &std::path::Path| path.display().to_string();
        match trouble {
            Trouble::Newer(path) => tr!(self, "trouble-newer", file = name(path)),
            Trouble::SetAside(path) => tr!(self, "trouble-set-aside", file = name(path)),
            Trouble::Unreadable(path, cause) => tr!(self, "trouble-unreadable", file = name(path), cause = cause),
            Trouble::NotSaved(path, cause) => tr!(self, "error-write", file = name(path), cause = cause),
        }
    }
}
