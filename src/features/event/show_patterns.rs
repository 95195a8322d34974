//! The patterns that the show draws on.

use super::switches::EventSwitches;
use crate::evening::{Evening, Programme};
use crate::shell::files::{OpenedFile, OpenedFiles, TakeFiles};
use crate::shell::notices::Notice;
use crate::shell::notices::Notices;
use crate::shell::preferences::Preferences;
use crate::shell::screen::CurrentScreen;
use crate::shell::screen::Screen;
use crate::shell::stored::{Store, Stored};
use crate::store::Opened;
use crate::store::lists::{self, Favourites, List, ListEntry, ListError, library};
use crate::text::{Lang, tr};
use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct ShowPatterns {
    pub entries: Vec<ListEntry>,
    made_of: Option<(Programme, Lang, Favourites)>,
}

impl ShowPatterns {
    /// The list has changed under its name.
    pub fn read_again(&mut self) {
        self.made_of.iter_mut().for_each(|made_of| made_of.0 = Programme::Library);
    }
}

pub fn plugin(app: &mut App) {
    let is_wanted = |controls: Res<EventSwitches>, showing: Res<State<CurrentScreen>>| {
        controls.second_window || matches!(showing.0, Screen::Lobby | Screen::BigScreen)
    };
    app.init_resource::<ShowPatterns>().add_systems(Update, follow_the_programme.run_if(is_wanted));
    app.add_systems(Update, open_lists.in_set(TakeFiles));
}

fn follow_the_programme(
    mut repertoire: ResMut<ShowPatterns>,
    evening: Res<Stored<Evening>>,
    favourites: Res<Stored<Favourites>>,
    store: Res<Store>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let (programme, lang, favourites) = (&evening.programme, preferences.lang(), &**favourites);
    if repertoire
        .made_of
        .as_ref()
        .is_some_and(|made_of| (&made_of.0, made_of.1, &made_of.2) == (programme, lang, favourites))
    {
        return;
    }
    let entries = match programme {
        Programme::Library => Ok(library(lang)),
        Programme::Favourites => Ok(favourites.entries()),
        Programme::List(name) => List::of(store.read(name, lists::MAX_BYTES)).map(|list| list.entries),
    };
    let skipped = entries.iter().flatten().filter(|entry| entry.balls.is_none());
    if let Some(first) = skipped.clone().next() {
        notices.post(Notice::Trouble(tr!(lang, "programme-skips", count = skipped.count(), first = &first.name)));
    }
    let showable = entries.map(|entries| Vec::from_iter(entries.into_iter().filter(|entry| entry.balls.is_some())));
    repertoire.entries = match showable
        .and_then(|entries| Some(entries).filter(|entries| !entries.is_empty()).ok_or(ListError::NoPatterns))
    {
        Ok(entries) => {
            if matches!(programme, Programme::List(_)) && repertoire.made_of.is_some() {
                notices.post(Notice::Done(tr!(lang, "programme-read", count = entries.len())));
            }
            entries
        }
        Err(error) => {
            let why = if *programme == Programme::Favourites {
                tr!(lang, "programme-no-favourites")
            } else {
                lang.list_error(&error)
            };
            notices.post(Notice::Trouble(tr!(lang, "programme-unusable", why = why)));
            library(lang)
        }
    };
    repertoire.made_of = Some((programme.clone(), lang, favourites.clone()));
}

/// The folder in which the show's list is kept. A browser cannot open the file again after a restart.
const COPIES: &str = "programme";
const LONGEST_FILE_NAME: usize = 60;

/// A list that is opened in the lobby is for the show.
fn open_lists(
    mut files: ResMut<OpenedFiles>,
    mut patterns: ResMut<ShowPatterns>,
    mut evening: ResMut<Stored<Evening>>,
    store: Res<Store>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let lang = preferences.lang();
    let is_ours = |file: &OpenedFile| {
        file.screen == Screen::Lobby && matches!(file.content, Ok(Opened::List(..) | Opened::Undecided(..)))
    };
    for OpenedFile { name, content, .. } in files.take(is_ours) {
        match content {
            Ok(Opened::List(_, text)) => match keep_a_copy(&store, &mut evening, &name, &text) {
                Ok(()) => patterns.read_again(),
                Err(error) => notices.refuse_a_file(&name, &tr!(lang, "file-not-kept", cause = error.to_string())),
            },
            Ok(Opened::Undecided(columns, _)) => {
                let question = lang.list_error(&ListError::WhichColumn(columns));
                notices.refuse_a_file(&name, &format!("{question} {}", tr!(lang, "list-needs-a-header")));
            }
            _ => {}
        }
    }
}

fn keep_a_copy(store: &Store, evening: &mut Evening, name: &str, text: &str) -> std::io::Result<()> {
    let is_plain = |letter: &char| letter.is_alphanumeric() || " .-_".contains(*letter);
    let plain_name = String::from_iter(name.chars().filter(is_plain).take(LONGEST_FILE_NAME));
    let plain_name = plain_name.trim_matches(['.', ' ']);
    let copy = format!("{COPIES}/{}", if plain_name.is_empty() { "list" } else { plain_name });
    store.write(&copy, text)?;
    let before = std::mem::replace(&mut evening.programme, Programme::List(copy.clone()));
    if let Programme::List(old) = before
        && old.starts_with(COPIES)
        && !old.eq_ignore_ascii_case(&copy)
    {
        // An old copy that stays does no harm.
        let _ = store.remove(&old);
    }
    Ok(())
}
