//! Keeping a screen's draft in step with the game's notes, through which all screens and the phones share it.

use super::requests::TableRequest;
use crate::rummy::game::{Draft, Notes, Slot};
use crate::widgets::context::Cx;

#[derive(Default)]
pub struct KeptDraft {
    slot: Option<Slot>,
    /// What the notes held when they were last read.
    stored: Option<Draft>,
    /// The draft as it was last loaded or saved.
    known: Draft,
}

impl KeptDraft {
    /// Call it before the draft is edited. It fills `draft` when the slot is a new one, or has been changed elsewhere.
    pub fn load(&mut self, notes: &Notes, slot: Slot, start: Option<&Draft>, draft: &mut Draft) {
        let stored = notes.draft(slot);
        let has_changed = stored.is_some() && stored != self.stored.as_ref();
        if self.slot != Some(slot) || has_changed {
            *draft = stored.or(start).cloned().unwrap_or_default();
            *self = Self { slot: Some(slot), stored: stored.cloned(), known: draft.clone() };
        }
    }

    /// Call it after the draft has been edited.
    pub fn save(&mut self, cx: &mut Cx, draft: &Draft) {
        if let Some(slot) = self.slot
            && *draft != self.known
        {
            self.known = draft.clone();
            cx.send(TableRequest::KeepDraft(slot, draft.clone()));
        }
    }
}

/// A line of text that is kept in the notes.
#[derive(Default)]
pub struct KeptText {
    draft: Draft,
    kept: KeptDraft,
}

impl KeptText {
    /// Lets `edit` change the text of this slot.
    pub fn edit<R>(
        &mut self,
        cx: &mut Cx,
        notes: &Notes,
        slot: Slot,
        edit: impl FnOnce(&mut Cx, &mut String) -> R,
    ) -> R {
        self.kept.load(notes, slot, None, &mut self.draft);
        let result = edit(cx, &mut self.draft.text);
        self.kept.save(cx, &self.draft);
        result
    }

    pub fn is_blank(&self) -> bool {
        self.draft.text.trim().is_empty()
    }
}
