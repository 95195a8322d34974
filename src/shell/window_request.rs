//! What a screen can ask of its window. The platform handles these requests.

use bevy::prelude::*;

#[derive(Message, Clone, Debug, PartialEq)]
pub enum WindowRequest {
    ToggleFullscreen,
    /// Puts a link on the clipboard, and says whether that worked. The remark is added if it did.
    CopyLink {
        link: String,
        remark: String,
    },
    Quit,
}
