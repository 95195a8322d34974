//! Loading the patterns that the show presents: the library, the favourites or a list file.

use super::switches::EventSwitches;
use crate::evening::{Evening, Programme};
use crate::shell::files::{IncomingFile, IncomingFiles, TakeFiles};
use crate::shell::notices::{Notice, Notices};
use crate::shell::preferences::Preferences;
use crate::shell::screen::{CurrentScreen, Screen};
use crate::shell::stored::{Store, Stored};
use crate::store::OpenedFile;
use crate::store::lists::ListId;
use crate::store::lists::{self, List, ListEntry, ListError, OwnLists, library};
use crate::text::{Lang, tr};
use bevy::prelude::*;

/// The folder that holds a copy of the show's list. A copy is needed because a browser cannot open
/// the original file again after a restart.
const LIST_FOLDER: &str = "programme";
const MAX_FILE_NAME_CHARS: usize = 60;

/// The patterns that the show presents.
#[derive(Resource, Default)]
pub struct ShowPatterns {
    pub entries: Vec<ListEntry>,
    source: Option<EntriesSource>,
}

/// What the entries were loaded from. They are loaded again when any of it changes.
struct EntriesSource {
    programme: Programme,
    lang: Lang,
    favourites: OwnLists,
}

impl ShowPatterns {
    /// Force a list to be loaded again, since its file may have changed under the same name.
    fn invalidate_list(&mut self) {
        if let Some(source) = &mut self.source {
            source.programme = Programme::Library;
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ShowPatterns>()
        .add_systems(Update, load_patterns.run_if(needs_patterns));
    app.add_systems(Update, open_lists.in_set(TakeFiles));
}

fn needs_patterns(switches: Res<EventSwitches>, screen: Res<State<CurrentScreen>>) -> bool {
    switches.second_window || matches!(screen.0, Screen::Lobby | Screen::BigScreen)
}

/// Load the patterns of the evening's programme. If it has none that can be shown, use the library.
fn load_patterns(
    mut patterns: ResMut<ShowPatterns>,
    evening: Res<Stored<Evening>>,
    favourites: Res<Stored<OwnLists>>,
    store: Res<Store>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let programme = &evening.programme;
    let lang = preferences.lang();
    let favourites = &**favourites;
    if let Some(source) = &patterns.source
        && source.programme == *programme
        && source.lang == lang
        && source.favourites == *favourites
    {
        return;
    }
    let entries = match programme {
        Programme::Library => Ok(library(lang)),
        Programme::Favourites => Ok(favourites.favourites()),
        Programme::OwnList(id) => Ok(favourites.patterns_of(ListId(*id))),
        Programme::List(name) => {
            List::of(store.read(name, lists::MAX_BYTES)).map(|list| list.entries)
        }
    };
    let skipped = entries
        .iter()
        .flatten()
        .filter(|entry| entry.balls.is_none());
    if let Some(first) = skipped.clone().next() {
        notices.post(Notice::Error(tr!(
            lang,
            "programme-skips",
            count = skipped.count(),
            first = &first.name
        )));
    }
    patterns.entries = match entries.and_then(keep_showable) {
        Ok(entries) => {
            if matches!(programme, Programme::List(_)) && patterns.source.is_some() {
                notices.post(Notice::Done(tr!(
                    lang,
                    "programme-read",
                    count = entries.len()
                )));
            }
            entries
        }
        Err(error) => {
            let why = if *programme == Programme::Favourites {
                tr!(lang, "programme-no-favourites")
            } else {
                lang.list_error(&error)
            };
            notices.post(Notice::Error(tr!(lang, "programme-unusable", why = why)));
            library(lang)
        }
    };
    patterns.source = Some(EntriesSource {
        programme: programme.clone(),
        lang,
        favourites: favourites.clone(),
    });
}

/// Remove the entries that cannot be juggled. It is an error if none is left.
fn keep_showable(mut entries: Vec<ListEntry>) -> Result<Vec<ListEntry>, ListError> {
    entries.retain(|entry| entry.balls.is_some());
    if entries.is_empty() {
        Err(ListError::NoPatterns)
    } else {
        Ok(entries)
    }
}

/// Make a list that is opened in the lobby the show's programme.
fn open_lists(
    mut files: ResMut<IncomingFiles>,
    mut patterns: ResMut<ShowPatterns>,
    mut evening: ResMut<Stored<Evening>>,
    store: Res<Store>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let lang = preferences.lang();
    let is_for_the_show = |file: &IncomingFile| {
        file.screen == Screen::Lobby
            && matches!(
                file.content,
                Ok(OpenedFile::List(..) | OpenedFile::Undecided(..))
            )
    };
    for IncomingFile { name, content, .. } in files.take(is_for_the_show) {
        match content {
            Ok(OpenedFile::List(_, text)) => {
                match save_as_programme(&store, &mut evening, &name, &text) {
                    Ok(()) => patterns.invalidate_list(),
                    Err(error) => notices.post_file_error(
                        &name,
                        &tr!(lang, "file-not-kept", cause = error.to_string()),
                    ),
                }
            }
            Ok(OpenedFile::Undecided(columns, _)) => {
                let question = lang.list_error(&ListError::WhichColumn(columns));
                notices.post_file_error(
                    &name,
                    &format!("{question} {}", tr!(lang, "list-needs-a-header")),
                );
            }
            _ => {}
        }
    }
}

/// Save a copy of a list, make that the evening's programme, and remove the previous copy.
fn save_as_programme(
    store: &Store,
    evening: &mut Evening,
    name: &str,
    text: &str,
) -> std::io::Result<()> {
    let is_plain = |letter: &char| letter.is_alphanumeric() || " .-_".contains(*letter);
    let plain_name = String::from_iter(name.chars().filter(is_plain).take(MAX_FILE_NAME_CHARS));
    let plain_name = plain_name.trim_matches(['.', ' ']);
    let path = format!(
        "{LIST_FOLDER}/{}",
        if plain_name.is_empty() {
            "list"
        } else {
            plain_name
        }
    );
    store.write(&path, text)?;
    let previous = std::mem::replace(&mut evening.programme, Programme::List(path.clone()));
    if let Programme::List(old_path) = previous
        && old_path.starts_with(LIST_FOLDER)
        && !old_path.eq_ignore_ascii_case(&path)
    {
        // An old copy that cannot be removed does no harm.
        let _ = store.remove(&old_path);
    }
    Ok(())
}
