//! The forms that fill a list: with a pattern or its steps, and with the plan for a workshop.

use crate::features::library::ListRequest;
use crate::lesson::workshop::{self, TypedPattern};
use crate::store::lists::EntryWords;
use crate::store::lists::{ListChange, OwnEntry, OwnList, OwnLists, OwnNames};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, LARGE, bold, regular};
use crate::widgets::{self, Field, FieldKind, frame, say};
use egui::{Id, Ui};
use std::ops::RangeInclusive;

const WORKSHOP_MINUTES: RangeInclusive<usize> = 10..=240;
const USUAL_MINUTES: usize = 45;
const MINUTES_STEP: usize = 5;

/// A field for one pattern or several, with the lessons that its text stands for.
#[derive(Default)]
struct PatternField {
    text: String,
    read_text: String,
    patterns: Vec<TypedPattern>,
    error: Option<String>,
    /// The field is to take the keyboard, as when its dialog has just been opened.
    wants_focus: bool,
}

impl PatternField {
    fn id() -> Id {
        Id::new("list's patterns")
    }

    /// Returns whether Enter was pressed.
    fn draw(&mut self, ui: &mut Ui, cx: &Cx, lists: &OwnLists) -> bool {
        if widgets::is_time_to_focus(ui, &mut self.wants_focus) {
            widgets::focus_at_end(ui, Self::id(), &self.text);
        }
        let typing = Field::new(
            Self::id(),
            &tr!(cx.lang, "list-patterns"),
            "441, 531, Mills Mess",
            FieldKind::Words,
        )
        .size(LARGE)
        .show(ui, cx, &mut self.text);
        if self.read_text != self.text {
            self.read_text.clone_from(&self.text);
            (self.patterns, self.error) =
                match workshop::read_patterns(&self.text, &OwnNames::of(lists)) {
                    Ok(patterns) => (patterns, None),
                    Err((text, error)) => {
                        let error = cx.lang.lesson_error(&error, &text);
                        let mut message = format!("{text}: {}", error.message);
                        if !error.mends.is_empty() {
                            message += &format!(
                                " {} {}",
                                tr!(cx.lang, "learn-did-you-mean"),
                                error.mends.join(", ")
                            );
                        }
                        (Vec::new(), Some(message))
                    }
                };
        }
        // Half-typed numbers are seldom a siteswap, so what is wrong is said quietly.
        if let Some(error) = &self.error {
            widgets::note(ui, error);
        }
        // Enter leaves the field, which is needed again if there is something to correct.
        self.wants_focus |= typing.entered && self.error.is_some();
        typing.entered
    }
}

#[derive(Default)]
pub struct AddForm(PatternField);

impl AddForm {
    pub fn open(&mut self) {
        self.0.wants_focus = true;
    }

    /// Returns true when the dialog is done.
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, lists: &OwnLists, list: &OwnList) -> bool {
        let lang = cx.lang;
        if list.entries.len() >= OwnList::MOST_ENTRIES {
            say(
                ui,
                tr!(lang, "list-too-long", most = OwnList::MOST_ENTRIES),
                regular(BODY),
                cx.palette().bad,
            );
            return widgets::wide_button(ui, &tr!(lang, "close")).clicked();
        }
        let is_entered = self.0.draw(ui, cx, lists);
        let patterns = &self.0.patterns;
        let mut added = Vec::new();
        let is_tapped = ui
            .add_enabled(
                !patterns.is_empty(),
                widgets::primary(tr!(
                    lang,
                    "list-add-patterns",
                    count = patterns.len().max(1)
                )),
            )
            .clicked();
        if is_tapped || is_entered {
            added.extend(patterns.iter().map(TypedPattern::entry));
        }
        let is_done = !added.is_empty();
        if let [TypedPattern { lesson, .. }] = &patterns[..] {
            widgets::caption(ui, tr!(lang, "list-add-step"));
            for step in &lesson.steps[..lesson.steps.len() - 1] {
                let entry = lesson.entry_for(step);
                let is_listed = list
                    .entries
                    .iter()
                    .any(|other| (&other.text, &other.step) == (&entry.text, &entry.step));
                if ui
                    .add_enabled_ui(!is_listed, |ui| {
                        widgets::wide_button(ui, &format!("+ {}", lang.step_title(step))).clicked()
                    })
                    .inner
                {
                    added.push(entry);
                }
            }
        }
        if !added.is_empty() {
            cx.send(ListRequest::Change(ListChange::InsertEntries(
                list.id,
                usize::MAX,
                added,
            )));
        }
        if is_done {
            *self = Self::default();
        }
        widgets::wide_button(ui, &tr!(lang, "close")).clicked() || is_done
    }
}

pub struct WorkshopForm {
    field: PatternField,
    minutes: usize,
}

impl Default for WorkshopForm {
    fn default() -> Self {
        Self {
            field: PatternField::default(),
            minutes: USUAL_MINUTES,
        }
    }
}

impl WorkshopForm {
    pub fn open(&mut self) {
        self.field.wants_focus = true;
    }

    /// Returns the workshop's name and its entries, once they are asked for.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        lists: &OwnLists,
    ) -> Option<(String, Vec<OwnEntry>)> {
        let lang = cx.lang;
        frame::dialog_title(ui, tr!(lang, "workshop-plan"));
        let is_entered = self.field.draw(ui, cx, lists);
        say(
            ui,
            tr!(lang, "tournament-minutes", minutes = self.minutes),
            bold(BODY),
            cx.palette().text,
        );
        widgets::cells(ui, 2, |ui, size| {
            for (sign, minutes) in [
                ("−", self.minutes - MINUTES_STEP),
                ("+", self.minutes + MINUTES_STEP),
            ] {
                let label = format!(
                    "{sign} {}",
                    tr!(lang, "minutes-short", minutes = MINUTES_STEP)
                );
                if widgets::toggle(ui, size, &label, false).clicked()
                    && WORKSHOP_MINUTES.contains(&minutes)
                {
                    self.minutes = minutes;
                }
            }
        });
        let lessons = Vec::from_iter(self.field.patterns.iter().map(|pattern| &pattern.lesson));
        let is_tapped = ui
            .add_enabled(
                !lessons.is_empty(),
                widgets::primary(tr!(lang, "workshop-propose")),
            )
            .clicked();
        if lessons.is_empty() || !(is_tapped || is_entered) {
            return None;
        }
        let name = tr!(
            lang,
            "workshop-name",
            patterns =
                Vec::from_iter(lessons.iter().map(|lesson| lang.lesson_name(lesson))).join(", ")
        );
        Some((
            name.chars().take(EntryWords::LONGEST_NAME).collect(),
            workshop::propose(lessons, self.minutes),
        ))
    }
}
