//! A list's entries as rows that can be moved and deleted, and the dialog in which one is reworded.

use crate::features::library::ListRequest;
use crate::lesson::{LessonStep, Pace};
use crate::scene::Scene;
use crate::shell::navigation::Navigation;
use crate::store::lists::{EntryWords, ListChange, ListEntry, OwnEntry, OwnList};
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::icons::{self, Icon};
use crate::widgets::theme::{BODY, GAP, RADIUS, SMALL, THUMB, bold, regular};
use crate::widgets::{self, Cut, Field, FieldKind, frame, say};
use egui::{Id, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use std::collections::HashMap;

const ROW_HEIGHT: f32 = 50.0;

#[derive(Default)]
pub struct EntryRows {
    /// The step of each entry that has been in sight, by its text and its step's key. Working one
    /// out plans a whole lesson.
    steps: HashMap<(String, Option<String>), Option<LessonStep>>,
    /// The list whose link was made last, and that link.
    link: Option<(OwnList, String)>,
    editing: Option<Rewording>,
}

/// An entry that is being reworded.
struct Rewording {
    place: usize,
    words: EntryWords,
    /// The program's own title and instruction, with which the fields start.
    usual: EntryWords,
}

impl EntryRows {
    pub fn link(&mut self, list: &OwnList) -> String {
        self.link.take_if(|(known, _)| known != list);
        self.link
            .get_or_insert_with(|| (list.clone(), list.fragment()))
            .1
            .clone()
    }

    /// The entry's step, without what the user has written for it.
    fn step(&mut self, entry: &OwnEntry) -> Option<&LessonStep> {
        let bare = || {
            LessonStep::of_entry(&OwnEntry {
                words: EntryWords::default(),
                ..entry.clone()
            })
        };
        self.steps
            .entry((entry.text.clone(), entry.step.clone()))
            .or_insert_with(bare)
            .as_ref()
    }

    /// Returns the change that undoes a deletion, if an entry was deleted.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        rect: Rect,
        list: &OwnList,
    ) -> Option<ListChange> {
        let mut undo = None;
        let column = &mut widgets::column(ui, rect);
        if list.entries.is_empty() {
            widgets::note(column, tr!(cx.lang, "own-list-empty"));
        }
        column.spacing_mut().item_spacing.y = 3.0;
        let area = egui::ScrollArea::vertical()
            .id_salt(list.id)
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        area.show_rows(column, ROW_HEIGHT, list.entries.len(), |ui, visible| {
            for place in visible {
                if ui
                    .push_id(place, |ui| self.draw_row(ui, cx, list, place))
                    .inner
                {
                    cx.send(ListRequest::Change(ListChange::DeleteEntry(list.id, place)));
                    undo = Some(ListChange::InsertEntries(
                        list.id,
                        place,
                        vec![list.entries[place].clone()],
                    ));
                }
            }
        });
        if let Some(editing) = &mut self.editing
            && frame::dialog(ui, "entry", 720.0, |ui| editing.draw(ui, cx, list)) != Some(false)
        {
            cx.send(ListRequest::Change(ListChange::Reword(
                list.id,
                editing.place,
                editing.result(),
            )));
            self.editing = None;
        }
        undo
    }

    /// Returns true if the entry is to be deleted.
    fn draw_row(&mut self, ui: &mut Ui, cx: &mut Cx, list: &OwnList, place: usize) -> bool {
        let (lang, palette) = (cx.lang, cx.palette());
        let entry = &list.entries[place];
        let step = self.step(entry);
        let title = if entry.words.name.is_empty() {
            usual_title(lang, entry, step)
        } else {
            entry.words.name.clone()
        };
        let mut details = vec![step.map_or_else(
            || tr!(lang, "list-cannot-be-juggled"),
            |step| step.thrown().to_string(),
        )];
        if entry.words.minutes > 0 {
            details.insert(0, tr!(lang, "minutes-short", minutes = entry.words.minutes));
        }
        if entry.words.rounds > 0 {
            details.push(format!("×{}", entry.words.rounds));
        }
        details.push(entry.words.note.clone());
        details.retain(|detail| !detail.is_empty() && *detail != title);

        let (mut rect, _) =
            ui.allocate_exact_size(vec2(ui.available_width() - 6.0, ROW_HEIGHT), Sense::hover());
        ui.painter().rect_filled(rect, RADIUS, palette.surface);
        let buttons = &mut widgets::row(ui, rect.cut_right(3.0 * THUMB + 3.0));
        buttons.spacing_mut().item_spacing.x = 0.0;
        let moves = [
            (
                "↑",
                tr!(lang, "list-up", name = &title),
                place.checked_sub(1),
            ),
            (
                "↓",
                tr!(lang, "list-down", name = &title),
                Some(place + 1).filter(|&next| next < list.entries.len()),
            ),
        ];
        for (sign, name, to) in moves {
            let response = buttons
                .add_enabled_ui(to.is_some(), |ui| {
                    widgets::toggle(ui, Vec2::splat(THUMB), sign, false)
                })
                .inner;
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, to.is_some(), &name));
            if response.clicked()
                && let Some(to) = to
            {
                cx.send(ListRequest::Change(ListChange::MoveEntry(
                    list.id, place, to,
                )));
            }
        }
        let is_deleted = icons::sized_button(
            buttons,
            Vec2::splat(THUMB),
            Icon::Cross,
            &tr!(lang, "delete-entry", name = &title),
        )
        .clicked();

        let response = ui.interact(rect, ui.id().with("entry"), Sense::click());
        let label = format!("{}. {title}", place + 1);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &label));
        widgets::outline(ui, &response, rect);
        let inside = rect.shrink2(vec2(GAP, 5.0));
        let font = bold(
            widgets::fitted(ui, &label, bold(BODY), inside.width())
                .size
                .max(SMALL),
        );
        ui.painter().galley(
            inside.min,
            widgets::one_line(ui, &label, font, palette.text, inside.width()),
            palette.text,
        );
        ui.painter().galley(
            inside.min + vec2(0.0, 22.0),
            widgets::one_line(
                ui,
                &details.join("  ·  "),
                regular(SMALL),
                palette.muted,
                inside.width(),
            ),
            palette.muted,
        );
        if response.clicked() {
            self.editing = Some(Rewording::new(lang, place, entry, step));
        }
        is_deleted
    }
}

/// The title of an entry that the user has not named: that of its step, or else its pattern's name.
fn usual_title(lang: Lang, entry: &OwnEntry, step: Option<&LessonStep>) -> String {
    match step {
        Some(step) if entry.step.is_some() => lang.step_title(step),
        _ => ListEntry::new("", &entry.text).name,
    }
}

impl Rewording {
    fn new(lang: Lang, place: usize, entry: &OwnEntry, step: Option<&LessonStep>) -> Self {
        let instruction = step.and_then(|step| {
            Some(
                lang.step_words(
                    step,
                    &step.parsed.pattern.plan(&step.style(Pace::default()))?,
                )
                .instruction,
            )
        });
        let usual = EntryWords {
            name: usual_title(lang, entry, step),
            instruction: instruction.unwrap_or_default(),
            ..EntryWords::default()
        };
        let mut words = entry.words.clone();
        if words.name.is_empty() {
            words.name.clone_from(&usual.name);
        }
        if words.instruction.is_empty() {
            words.instruction.clone_from(&usual.instruction);
        }
        Self {
            place,
            words,
            usual,
        }
    }

    /// What has been left as it was is not stored, so that it follows the language and the tempo.
    fn result(&self) -> EntryWords {
        let own = |text: &String, usual: &String| {
            if text == usual {
                String::new()
            } else {
                text.trim().to_owned()
            }
        };
        EntryWords {
            name: own(&self.words.name, &self.usual.name),
            instruction: own(&self.words.instruction, &self.usual.instruction),
            note: self.words.note.trim().to_owned(),
            minutes: self.words.minutes,
            rounds: self.words.rounds,
        }
    }

    /// Returns true when the dialog is done.
    fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, list: &OwnList) -> bool {
        let lang = cx.lang;
        let Some(entry) = list.entries.get(self.place) else {
            return true;
        };
        let mut is_done = false;
        let mut field = |ui: &mut Ui, caption: String, limit, text: &mut String| {
            is_done |= Field {
                limit,
                ..Field::new(Id::new(&caption), &caption, "", FieldKind::Name).size(BODY)
            }
            .show(ui, cx, text)
            .entered;
        };
        field(
            ui,
            tr!(lang, "entry-title"),
            EntryWords::LONGEST_NAME,
            &mut self.words.name,
        );
        field(
            ui,
            tr!(lang, "entry-instruction"),
            EntryWords::LONGEST_TEXT.max(self.usual.instruction.chars().count()),
            &mut self.words.instruction,
        );
        // The field has one line, so the whole text is shown below it.
        say(
            ui,
            &self.words.instruction,
            regular(SMALL),
            cx.palette().muted,
        );
        field(
            ui,
            tr!(lang, "entry-note"),
            EntryWords::LONGEST_TEXT,
            &mut self.words.note,
        );
        widgets::counter(
            ui,
            &tr!(lang, "entry-minutes"),
            &mut self.words.minutes,
            EntryWords::MINUTES,
        );
        widgets::counter(
            ui,
            &tr!(lang, "entry-rounds"),
            &mut self.words.rounds,
            EntryWords::ROUNDS,
        );
        widgets::cells(ui, 2, |ui, size| {
            if widgets::toggle(ui, size, &tr!(lang, "open-in-watch"), false).clicked() {
                let text = match LessonStep::of_entry(entry).filter(|_| entry.step.is_some()) {
                    Some(step) => step.text,
                    None => ListEntry::new(&self.result().name, &entry.text).named(),
                };
                cx.send(Navigation::Open(Scene::of_pattern(&text).into()));
                is_done = true;
            }
            is_done |= widgets::toggle(ui, size, "OK", false).clicked();
        });
        is_done
    }
}
