//! Joins the editor to the Watch screen, and carries out the changes that it asks for.

use egui::{Rect, Ui};

use super::{WatchScreen, WatchTab};
use crate::features::watch::editor::{Change, Edited};
use crate::patterns;
use crate::scene::Presentation;
use crate::siteswap::library;
use crate::store::lists::{ListEntry, OwnLists};
use crate::widgets::context::Cx;

impl WatchScreen {
    /// Whether the ladder and the stage have the editor's handles.
    pub(super) fn has_handles(&self) -> bool {
        self.tab == WatchTab::Edit && self.editor.has_diagram()
    }

    /// Brings the editor up to date with what is shown.
    pub(super) fn follow_editor(&mut self) {
        if !self.editor.is_dragging() {
            self.style.draft_width = None;
        }
        self.present();
        if self.tab == WatchTab::Edit {
            let edited = Edited {
                parsed: &self.parsed,
                style: &self.style,
            };
            self.editor.follow(edited, &self.playback.show);
        } else {
            self.editor.close();
        }
        self.playback.holds_camera = self.editor.is_dragging();
    }

    /// Whatever is done in Watch can be undone, so that a pattern that was made is never lost by typing.
    pub(super) fn record_history(&mut self, ui: &Ui) {
        let is_sliding = ui.input(|input| input.pointer.any_down());
        if !is_sliding && !self.editor.is_busy() {
            let text = self.styled_text();
            self.editor.history.record(&text);
        }
    }

    pub(super) fn draw_editor_panel(&mut self, ui: &mut Ui, cx: &mut Cx, lists: &OwnLists) {
        self.follow_editor();
        let (name, text) = (self.favourite_name(cx.lang), self.styled_text());
        let entry = || ListEntry::new(&name, &text);
        let title = self.presentation().title;
        let edited = Edited {
            parsed: &self.parsed,
            style: &self.style,
        };
        self.editor.draw_panel(ui, cx, edited, &entry, title, lists);
        self.carry_out_change();
    }

    pub(super) fn draw_handles(&mut self, ui: &mut Ui, cx: &mut Cx, ladder: Option<Rect>) {
        let edited = Edited {
            parsed: &self.parsed,
            style: &self.style,
        };
        self.editor.draw_on_stage(ui, cx, edited, &self.playback);
        if let Some(rect) = ladder {
            self.editor
                .draw_ladder(ui, cx, rect, edited, &self.playback);
        }
        cx.is_moving |= self.carry_out_change();
    }

    /// Returns whether there was a change.
    fn carry_out_change(&mut self) -> bool {
        let Some(change) = self.editor.take_change() else {
            return false;
        };
        match change {
            Change::Dragging(edits) => {
                self.style.edits = edits;
                self.style.draft_width = self
                    .playback
                    .show
                    .acts
                    .first()
                    .map(|act| act.motion.width());
            }
            Change::Edits(edits) => {
                self.style.edits = edits;
                self.load(&self.styled_text());
            }
            Change::Pattern(changed) => {
                let (parsed, style) = *changed;
                // A name from the library stands for the old numbers. The user's own name stays.
                let title = self
                    .presentation()
                    .title
                    .filter(|title| library::find(title).is_none());
                self.load(
                    &Presentation {
                        style,
                        title,
                        ..self.presentation()
                    }
                    .text(&parsed),
                );
            }
            Change::Name(name) => {
                let title = (!name.trim().is_empty()).then_some(name);
                self.load(
                    &Presentation {
                        title,
                        ..self.presentation()
                    }
                    .text(&self.parsed),
                );
            }
            Change::Text(text) => self.load(&text),
        }
        self.follow_editor();
        true
    }

    /// Shows a text in its own style, while the figure juggles on and the view stays.
    fn load(&mut self, text: &str) {
        let Ok(parsed) = patterns::read(text) else {
            return;
        };
        self.text = text.to_owned();
        self.checked_text = text.to_owned();
        self.error = None;
        self.other_reading = None;
        self.prechac_flaw = None;

        self.requested = Presentation::of(&parsed);
        self.style = self.requested.style.clone();
        self.show_parsed(text, parsed);
        self.remove_settings_from_field();
        self.pad_appends = false;
        if self.analysis.fault.is_none() && self.playback.show.clash().is_none() {
            self.playback.go_on_with(&self.parsed.pattern, &self.style);
        }
    }
}
