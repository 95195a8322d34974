//! Synchronising a screen's draft with the game's notes, through which all screens and the phones
//! share it.

use super::requests::TableRequest;
use crate::rummy::game::{Draft, DraftSlot, Notes};
use crate::widgets::context::Cx;

/// The link between a draft that a screen edits and its slot in the game's notes.
#[derive(Default)]
pub struct KeptDraft {
    slot: Option<DraftSlot>,
    /// What the notes held when the draft was last loaded.
    stored: Option<Draft>,
    /// The draft as it was last loaded or saved.
    last_synced: Draft,
}

impl KeptDraft {
    /// Overwrite `draft` if the slot differs from the last one, or has been changed elsewhere. An
    /// empty slot gives `initial`. Call this before the draft is edited.
    pub fn load(
        &mut self,
        notes: &Notes,
        slot: DraftSlot,
        initial: Option<&Draft>,
        draft: &mut Draft,
    ) {
        let stored = notes.draft(slot);
        let has_changed = stored.is_some() && stored != self.stored.as_ref();
        if self.slot != Some(slot) || has_changed {
            *draft = stored.or(initial).cloned().unwrap_or_default();
            *self = Self {
                slot: Some(slot),
                stored: stored.cloned(),
                last_synced: draft.clone(),
            };
        }
    }

    /// Send the draft to the notes if it has changed. Call this after the draft has been edited.
    pub fn save(&mut self, cx: &mut Cx, draft: &Draft) {
        if let Some(slot) = self.slot
            && *draft != self.last_synced
        {
            self.last_synced = draft.clone();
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
    /// Load the text of this slot, let `edit` change it, and save it.
    pub fn edit<R>(
        &mut self,
        cx: &mut Cx,
        notes: &Notes,
        slot: DraftSlot,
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
