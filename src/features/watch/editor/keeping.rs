//! The editor's page on which a pattern gets its name, and goes into a list.

use egui::{Id, Ui};
use rand::RngExt;

use super::{Change, PatternEditor};
use crate::features::library::ListRequest;
use crate::shell::notices::{Notice, NoticeChange};
use crate::store::lists::{EntryWords, ListChange, ListEntry, ListId, OwnEntry, OwnList, OwnLists};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::{self, Field, FieldKind, frame};

#[derive(Default)]
pub(super) struct NewListForm {
    name: String,
    wants_focus: bool,
}

fn name_field<'a>(id: Id, name: &'a str) -> Field<'a> {
    Field {
        limit: EntryWords::LONGEST_NAME,
        has_caption: false,
        ..Field::new(id, name, name, FieldKind::Name)
    }
}

impl PatternEditor {
    pub(super) fn draw_keeping(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        entry: &dyn Fn() -> ListEntry,
        title: Option<String>,
        lists: &OwnLists,
    ) {
        let lang = cx.lang;
        let mut name = self.name.take().or(title).unwrap_or_default();
        let typing = name_field(Id::new("pattern's name"), &tr!(lang, "edit-name-hint"))
            .show(ui, cx, &mut name);
        if typing.changed {
            self.ask(Change::Name(name.clone()));
        }
        // The title loses a space at its end, which the field must keep for the next word.
        self.name = (typing.has_focus || name.ends_with(' ')).then_some(name);

        let opens = widgets::wide_button(ui, &tr!(lang, "edit-add-to-list")).clicked();
        if opens {
            self.name = None;
            self.new_list = NewListForm {
                name: String::new(),
                wants_focus: true,
            };
        }
        frame::pop_up(ui, "add to a list", 420.0, opens, |ui| {
            if draw_replace_buttons(ui, cx, lists, &entry()) {
                return true;
            }
            let Some((id, list_name)) = self.new_list.choose_list(ui, cx, lists) else {
                return widgets::wide_button(ui, &tr!(lang, "cancel")).clicked();
            };
            let entry = entry();
            cx.send(NoticeChange::Post(Notice::Done(tr!(
                lang,
                "edit-added",
                name = &entry.name,
                list = lang.list_name(&list_name)
            ))));
            cx.send(ListRequest::Change(ListChange::InsertEntries(
                id,
                usize::MAX,
                vec![OwnEntry::of_pattern(&entry)],
            )));
            true
        });
    }
}

/// Draws a button for each list that has an earlier version of the pattern, which is an entry of
/// the same name. Returns true if one was replaced.
fn draw_replace_buttons(ui: &mut Ui, cx: &mut Cx, lists: &OwnLists, new: &ListEntry) -> bool {
    let is_earlier =
        |old: &OwnEntry| old.step.is_none() && old.words.name == new.name && old.text != new.text;
    for list in lists.all() {
        let Some(place) = list.entries.iter().position(is_earlier) else {
            continue;
        };
        let label = tr!(
            cx.lang,
            "edit-replace",
            name = &new.name,
            list = cx.lang.list_name(&list.name)
        );
        if widgets::wide_primary_button(ui, label) {
            let changed = OwnEntry {
                text: new.text.clone(),
                ..list.entries[place].clone()
            };
            cx.send(ListRequest::Change(ListChange::DeleteEntry(list.id, place)));
            cx.send(ListRequest::Change(ListChange::InsertEntries(
                list.id,
                place,
                vec![changed],
            )));
            return true;
        }
    }
    false
}

impl NewListForm {
    /// Returns the id and the name of the list that the user has picked, or has just made.
    fn choose_list(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        lists: &OwnLists,
    ) -> Option<(ListId, String)> {
        let lang = cx.lang;
        for list in lists
            .all()
            .iter()
            .filter(|list| list.entries.len() < OwnList::MOST_ENTRIES)
        {
            if widgets::wide_button(ui, &lang.list_name(&list.name)).clicked() {
                return Some((list.id, list.name.clone()));
            }
        }
        let id = Id::new("new list's name");
        if widgets::is_time_to_focus(ui, &mut self.wants_focus) {
            widgets::focus_at_end(ui, id, "");
        }
        let is_entered = name_field(id, &tr!(lang, "edit-new-list"))
            .show(ui, cx, &mut self.name)
            .entered;
        if !widgets::wide_button(ui, &tr!(lang, "list-new")).clicked() && !is_entered {
            return None;
        }
        let name = match self.name.trim() {
            "" => tr!(lang, "list-number", number = lists.all().len() + 1),
            typed => typed.to_owned(),
        };
        let id = ListId(cx.random().random_range(1..u32::MAX));
        cx.send(ListRequest::Change(ListChange::Insert(
            usize::MAX,
            OwnList {
                id,
                name: name.clone(),
                entries: Vec::new(),
            },
        )));
        Some((id, name))
    }
}
