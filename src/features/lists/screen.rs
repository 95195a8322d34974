//! The screen with the user's lists: first all of them, and then one with what can be done with it.

use super::SaveList;
use super::adding::{AddForm, WorkshopForm};
use super::entries::EntryRows;
use crate::evening::{EveningChange, Programme};
use crate::features::lessons::{LessonRequest, SharedLessons, share};
use crate::features::library::ListRequest;
use crate::features::trainer::DrillRequest;
use crate::shell::file_chooser;
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::shell::notices::{Notice, NoticeChange};
use crate::store::lists::{EntryWords, ListChange, ListId, OwnEntry, OwnList, OwnLists};
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::theme::{MARGIN, SIDEBAR};
use crate::widgets::window::is_compact;
use crate::widgets::{self, Cut, Field, FieldKind, frame, tap_areas};
use egui::{Id, Rect, Ui};
use rand::RngExt;

const DIALOG_WIDTH: f32 = 520.0;
const LIST_WIDTH: f32 = 760.0;

#[derive(Default)]
pub struct ListsScreen {
    /// The list that is open, or `None` while all are shown.
    pub open: Option<ListId>,
    /// The changes that bring back what has been deleted, the latest last.
    undo: Vec<ListChange>,
    /// The typed path of a file.
    path: String,
    workshop: WorkshopForm,
    adding: AddForm,
    rows: EntryRows,
}

fn describe(lang: Lang, list: &OwnList) -> String {
    let entries = tr!(lang, "list-entries", count = list.entries.len());
    match list.minutes() {
        0 => entries,
        minutes => format!(
            "{entries} · {}",
            tr!(lang, "minutes-short", minutes = minutes)
        ),
    }
}

/// Opens the list as a routine in Watch, or says why it makes none.
fn perform(cx: &mut Cx, list: &OwnList) {
    let text = list.routine();
    match crate::patterns::read(&text) {
        Ok(_) => cx.send(Navigation::Open(
            crate::scene::Scene::of_pattern(&text).into(),
        )),
        Err(error) => {
            let message = cx.lang.pattern_error(&error, &text).message;
            cx.send(NoticeChange::Post(Notice::Error(message)));
        }
    }
}

/// Draws the buttons beside the list, or on a phone below it. Returns the room that is left for the
/// list.
fn with_buttons(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) -> Rect {
    if is_compact(ui) {
        return frame::bottom_controls(ui, "lists", 0.5, buttons);
    }
    let mut page = frame::body(ui);
    widgets::scrolling(ui, page.cut_left(SIDEBAR), "list buttons", buttons);
    page.cut_left(MARGIN);
    page.cut_left(LIST_WIDTH.min(page.width()))
}

impl ListsScreen {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, lists: &OwnLists, shared: &SharedLessons) {
        let list = self.open.and_then(|id| lists.get(id));
        tap_areas::buttons_are_about(ui, (self.open, list.map(|list| list.entries.len())));
        match list {
            Some(list) => self.draw_list(ui, cx, lists, list, shared),
            None => self.draw_all(ui, cx, lists),
        }
        menu::corner(ui, cx);
    }

    fn create(&mut self, cx: &mut Cx, name: String, entries: Vec<OwnEntry>) {
        let id = ListId(cx.random().random_range(1..u32::MAX));
        cx.send(ListRequest::Change(ListChange::Insert(
            usize::MAX,
            OwnList { id, name, entries },
        )));
        self.open = Some(id);
    }

    fn draw_undo(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if !self.undo.is_empty()
            && widgets::wide_button(ui, &tr!(cx.lang, "undo-deleting")).clicked()
            && let Some(change) = self.undo.pop()
        {
            match &change {
                ListChange::Insert(_, OwnList { id, .. }) | ListChange::InsertEntries(id, ..) => {
                    self.open = Some(*id)
                }
                _ => {}
            }
            cx.send(ListRequest::Change(change));
        }
    }

    fn draw_all(&mut self, ui: &mut Ui, cx: &mut Cx, lists: &OwnLists) {
        let lang = cx.lang;
        menu::heading(ui, cx, &tr!(lang, "screen-lists"));
        let mut plans_workshop = false;
        let rect = with_buttons(ui, |ui| {
            self.draw_undo(ui, cx);
            plans_workshop = widgets::wide_primary_button(ui, tr!(lang, "workshop-plan"));
            if widgets::wide_button(ui, &tr!(lang, "list-new")).clicked() {
                self.create(
                    cx,
                    tr!(lang, "list-number", number = lists.all().len() + 1),
                    Vec::new(),
                );
            }
            file_chooser::draw(ui, cx, &mut self.path);
        });
        widgets::scrolling(ui, rect, "lists", |ui| {
            if lists.all().is_empty() {
                widgets::note(ui, tr!(lang, "lists-about"));
            }
            for list in lists.all() {
                if widgets::entry(
                    ui,
                    cx.palette(),
                    [&lang.list_name(&list.name), &describe(lang, list)],
                    false,
                ) {
                    self.open = Some(list.id);
                }
            }
        });
        frame::pop_up(ui, "workshop", DIALOG_WIDTH, plans_workshop, |ui| {
            if plans_workshop {
                self.workshop.open();
            }
            let Some((name, entries)) = self.workshop.draw(ui, cx, lists) else {
                return widgets::wide_button(ui, &tr!(lang, "cancel")).clicked();
            };
            self.create(cx, name, entries);
            true
        });
    }

    fn draw_list(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        lists: &OwnLists,
        list: &OwnList,
        shared: &SharedLessons,
    ) {
        let lang = cx.lang;
        tap_areas::count_open_dialog(ui);
        if frame::back_button_and_title(ui, cx, &lang.list_name(&list.name)) {
            self.open = None;
        }
        let (mut adds, mut shares, mut shows_more) = (false, false, false);
        let rect = with_buttons(ui, |ui| {
            widgets::note(ui, describe(lang, list));
            self.draw_undo(ui, cx);
            ui.add_enabled_ui(!list.entries.is_empty(), |ui| {
                widgets::cells(ui, 3, |ui, size| {
                    if widgets::toggle(ui, size, &tr!(lang, "list-perform"), false).clicked() {
                        perform(cx, list);
                    }
                    if widgets::toggle(ui, size, &tr!(lang, "list-practise"), false).clicked() {
                        cx.send(Navigation::Learn(vec![list.fragment()]));
                    }
                    if widgets::toggle(ui, size, &tr!(lang, "big-screen"), false).clicked() {
                        cx.send(LessonRequest::Pin(vec![list.fragment()]));
                    }
                });
            });
            widgets::cells(ui, 3, |ui, size| {
                adds = widgets::toggle(ui, size, &tr!(lang, "list-add"), false).clicked();
                shares = widgets::toggle(ui, size, &tr!(lang, "list-share"), false).clicked();
                shows_more = widgets::toggle(ui, size, &tr!(lang, "list-more"), false).clicked();
            });
        });
        self.undo.extend(self.rows.draw(ui, cx, rect, list));
        frame::pop_up(ui, "add to list", DIALOG_WIDTH, adds, |ui| {
            if adds {
                self.adding.open();
            }
            self.adding.draw(ui, cx, lists, list)
        });
        share::dialog(ui, cx, shared, shares, &[self.rows.link(list)]);
        frame::pop_up(ui, "more of list", DIALOG_WIDTH, shows_more, |ui| {
            self.draw_more(ui, cx, lists, list)
        });
    }

    /// Returns true when the dialog is done.
    fn draw_more(&mut self, ui: &mut Ui, cx: &mut Cx, lists: &OwnLists, list: &OwnList) -> bool {
        let lang = cx.lang;
        let mut name = list.name.clone();
        let (caption, hint) = (tr!(lang, "field-name"), lang.list_name(""));
        let field = Field {
            limit: EntryWords::LONGEST_NAME,
            ..Field::new(Id::new("list's name"), &caption, &hint, FieldKind::Name)
        };
        let typing = field.show(ui, cx, &mut name);
        if typing.changed {
            cx.send(ListRequest::Change(ListChange::Rename(list.id, name)));
        }
        let mut is_done = typing.entered;
        let mut button = |label: String| {
            let is_tapped = widgets::wide_button(ui, &label).clicked();
            is_done |= is_tapped;
            is_tapped
        };
        if button(tr!(lang, "save-as-file")) {
            cx.send(SaveList::AsFile(list.id));
        }
        if button(tr!(lang, "list-for-juggling-lab")) {
            cx.send(SaveList::ForJugglingLab(list.id));
        }
        if button(tr!(lang, "learn-drill")) {
            cx.send(DrillRequest::These(
                list.patterns()
                    .into_iter()
                    .map(|pattern| pattern.text)
                    .collect(),
            ));
        }
        if button(tr!(lang, "list-in-show")) {
            cx.send(EveningChange::Programme(Programme::OwnList(list.id.0)));
            cx.send(NoticeChange::Post(Notice::Done(tr!(
                lang,
                "list-is-in-show"
            ))));
        }
        if button(tr!(lang, "list-delete")) {
            let place = lists
                .all()
                .iter()
                .position(|other| other.id == list.id)
                .unwrap_or(0);
            self.undo.push(ListChange::Insert(place, list.clone()));
            cx.send(ListRequest::Change(ListChange::Delete(list.id)));
            self.open = None;
        }
        button(tr!(lang, "close"));
        is_done
    }
}
