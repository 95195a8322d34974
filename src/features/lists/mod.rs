//! The user's own lists: their screen, the plan for a workshop, and their files.

mod adding;
mod entries;
mod jml;
pub mod screen;
#[cfg(test)]
mod tests;

use crate::features::lessons::SharedLessons;
use crate::lesson::LessonStep;
use crate::shell::canvas::Canvas;
use crate::shell::files::{FileToSave, IncomingFiles, TakeFiles};
use crate::shell::navigation::Navigator;
use crate::shell::notices::{Notice, Notices};
use crate::shell::preferences::Preferences;
use crate::shell::resume::{self, ResumeStep};
use crate::shell::screen::{Screen, ScreenState, add_screen};
use crate::shell::stored::Stored;
use crate::store::lists::{ListEntry, ListId, OwnEntry, OwnList, OwnLists};
use crate::store::{Document, OpenedFile};
use crate::text::{Lang, tr};
use bevy::prelude::*;
use screen::ListsScreen;

/// A file's name takes at most this many characters of its list's name.
const LONGEST_FILE_STEM: usize = 40;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum SaveList {
    AsFile(ListId),
    ForJugglingLab(ListId),
}

pub fn plugin(app: &mut App) {
    app.add_message::<SaveList>()
        .init_resource::<ScreenState<ListsScreen>>();
    add_screen(app, Screen::Lists, draw_screen);
    app.add_systems(Update, (save_lists, open_files.in_set(TakeFiles)));
    let open_list = |screen: Res<ScreenState<ListsScreen>>| screen.open;
    resume::keep(app, "lists", ResumeStep::Screens, open_list, |world, id| {
        world.resource_mut::<ScreenState<ListsScreen>>().open = id
    });
}

fn draw_screen(
    mut canvas: Canvas,
    mut screen: ResMut<ScreenState<ListsScreen>>,
    lists: Res<Stored<OwnLists>>,
    shared: Res<SharedLessons>,
) {
    canvas.screen(|ui, cx| screen.draw(ui, cx, &lists, &shared));
}

fn open_files(
    mut files: ResMut<IncomingFiles>,
    mut lists: ResMut<Stored<OwnLists>>,
    mut screen: ResMut<ScreenState<ListsScreen>>,
    mut navigator: Navigator,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    for file in files.take(|file| matches!(file.content, Ok(OpenedFile::Lists(_)))) {
        let Ok(OpenedFile::Lists(others)) = file.content else {
            continue;
        };
        notices.post(Notice::Done(tr!(
            preferences.lang(),
            "lists-added",
            count = lists.add_new(others)
        )));
        screen.open = None;
        navigator.go(Screen::Lists);
    }
}

fn save_lists(
    mut requests: MessageReader<SaveList>,
    lists: Res<Stored<OwnLists>>,
    preferences: Res<Preferences>,
    mut files: MessageWriter<FileToSave>,
) {
    let lang = preferences.lang();
    for &request in requests.read() {
        let (SaveList::AsFile(id) | SaveList::ForJugglingLab(id)) = request;
        let Some(list) = lists.get(id) else { continue };
        let name = lang.list_name(&list.name);
        let (ending, text) = match request {
            SaveList::AsFile(_) => ("json", Document::text_of(&OwnLists::from(list.clone()))),
            SaveList::ForJugglingLab(_) => ("jml", for_juggling_lab(lang, list)),
        };
        let words = name
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let stem = String::from_iter(
            Vec::from_iter(words)
                .join("-")
                .chars()
                .take(LONGEST_FILE_STEM),
        );
        files.write(FileToSave::data(
            &format!("{}-{stem}.{ending}", tr!(lang, "list-file")),
            text.into(),
        ));
    }
}

/// Juggling Lab cannot stop after a few throws, so it gets the pattern of each step's balls.
fn for_juggling_lab(lang: Lang, list: &OwnList) -> String {
    let line = |entry: &OwnEntry| {
        let pattern = match LessonStep::of_entry(entry).filter(|_| entry.step.is_some()) {
            Some(step) => ListEntry::new(&lang.step_title(&step), &step.text),
            None => ListEntry::new(&entry.words.name, &entry.text),
        };
        (pattern, entry.words.note.clone())
    };
    jml::as_jml(
        &lang.list_name(&list.name),
        &Vec::from_iter(list.entries.iter().map(line)),
    )
}
