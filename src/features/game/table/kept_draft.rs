//! Keeping what is being typed in the game's notes.

use crate::rummy::game::{Draft, Notes, Slot};
use crate::shell::intents::TableRequest;
use crate::widgets::context::Cx;

/// What the notes hold, as far as this screen knows.
#[derive(Default)]
pub struct KeptDraft(Option<(Slot, Draft)>);

impl KeptDraft {
    /// Fills `draft` from the notes when the slot is a new one, and from then on keeps its changes there.
    pub fn follow(&mut self, cx: &mut Cx, notes: &Notes, slot: Slot, start: Option<&Draft>, draft: &mut Draft) {
        match &self.0 {
            Some((known, kept)) if *known == slot && kept == draft => return,
            Some((known, _)) if *known == slot => cx.ask(TableRequest::KeepDraft(slot, draft.clone())),
            _ => *draft = notes.draft(slot).or(start).cloned().unwrap_or_default(),
        }
        self.0 = Some((slot, draft.clone()));
    }
}
