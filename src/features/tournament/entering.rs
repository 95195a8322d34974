//! Puts people on the roster: from a list, from a file, or from their phones.

use super::{TournamentRequest, WallClock};
use crate::evening::{Evening, EveningChange, Guest, GuestRole, Person};
use crate::features::game::views::GameViews;
use crate::rummy::game::Table;
use crate::shell::files::IncomingFiles;
use crate::shell::notices::{Notice, Notices};
use crate::shell::preferences::Preferences;
use crate::shell::screen::Screen;
use crate::shell::stored::Stored;
use crate::store::Settings;
use crate::store::{self, OpenedFile};
use crate::text::{Lang, tr};
use crate::tournament::roster::{self, RosterLine};
use crate::tournament::{Entrant, TableId, Tournament, TournamentChange};
use bevy::prelude::*;

/// A notice names at most this many players.
const MAX_NAMED: usize = 6;

pub fn open_rosters(
    mut files: ResMut<IncomingFiles>,
    mut requests: MessageWriter<TournamentRequest>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let rosters = files.take(|file| {
        file.screen == Screen::Tournament
            && file.bytes.is_some()
            && !matches!(
                file.content,
                Ok(OpenedFile::Game(_) | OpenedFile::Backup(_))
            )
    });
    for file in rosters {
        match roster::read(&store::decode(&file.bytes.unwrap_or_default())) {
            Ok(lines) => _ = requests.write(TournamentRequest::Enter(lines)),
            Err(error) => {
                notices.post_file_error(&file.name, &preferences.lang().roster_error(&error))
            }
        }
    }
}

pub fn enter_players(
    mut requests: MessageReader<TournamentRequest>,
    (mut tournament, mut evening): (ResMut<Stored<Tournament>>, ResMut<Stored<Evening>>),
    game: Option<Res<GameViews>>,
    (preferences, clock): (Res<Preferences>, Res<WallClock>),
    mut notices: ResMut<Notices>,
) {
    let lang = preferences.lang();
    let running = game
        .as_ref()
        .map(|game| &game.views.public.table)
        .filter(|table| table.winners().is_none());
    for request in requests.read() {
        let mut remarks = Vec::new();
        let entrants = match request {
            TournamentRequest::Enter(lines) => {
                entrants_of(lines, &evening, &tournament, &preferences, &mut remarks)
            }
            TournamentRequest::EnterPhones => {
                admit_phones(&mut evening, &tournament, running, lang, &mut remarks)
            }
            TournamentRequest::OpenGame => continue,
        };
        let before = tournament.roster().len();
        notices.clear_errors();
        match tournament.apply(TournamentChange::Enter(entrants), clock.now()) {
            Ok(()) => {
                if tournament.roster().len() > before || remarks.is_empty() {
                    remarks.insert(0, describe_newcomers(lang, &tournament, before));
                }
                notices.post(Notice::Done(remarks.join("\n")));
            }
            Err(refusal) => notices.post(Notice::Error(lang.tournament_refusal(&refusal))),
        }
    }
}

fn some_names(lang: Lang, mut names: Vec<String>) -> String {
    if names.len() > MAX_NAMED {
        let more = tr!(lang, "roster-more", count = names.len() + 1 - MAX_NAMED);
        names.truncate(MAX_NAMED - 1);
        names.push(more);
    }
    lang.list(names)
}

/// A name means whoever has it this evening. Without a level, they have the one that they had last.
fn entrants_of(
    lines: &[RosterLine],
    evening: &Evening,
    tournament: &Tournament,
    preferences: &Preferences,
    remarks: &mut Vec<String>,
) -> Vec<Entrant> {
    let mut people = evening.known_people(None);
    let (mut entrants, mut without_level, mut repeated) = (Vec::new(), Vec::new(), Vec::new());
    for RosterLine { name, level } in lines {
        let id = people.identify(name);
        let name = people.get(&id).map_or(name, |person| &person.name).clone();
        people.add_if_new(Person {
            id: id.clone(),
            name: name.clone(),
        });
        let level = level.or(preferences.settings.levels.of(&id));
        if tournament.number_of(&id).is_some() {
            repeated.push(name);
            continue;
        }
        if level.is_none() {
            without_level.push(name.clone());
        }
        entrants.push(Entrant::new(id, name, level.unwrap_or_default()));
    }
    let lang = preferences.lang();
    if !repeated.is_empty() {
        remarks.push(tr!(
            lang,
            "roster-already-there",
            names = some_names(lang, repeated)
        ));
    }
    if !without_level.is_empty() {
        remarks.push(tr!(
            lang,
            "roster-without-level",
            names = some_names(lang, without_level)
        ));
    }
    entrants
}

/// A phone with a name from the roster becomes that player's, unless they have one or hold dealt cards.
/// Any other namesake is left for the host to admit in the lobby.
fn admit_phones(
    evening: &mut Evening,
    tournament: &Tournament,
    running: Option<&Table>,
    lang: Lang,
    remarks: &mut Vec<String>,
) -> Vec<Entrant> {
    let waiting = Vec::from_iter(evening.guests.with_role(GuestRole::Waiting).cloned());
    let mut undecided = Vec::new();
    for guest in &waiting {
        let Some(person) = evening.known_people(running).called(&guest.name).cloned() else {
            evening.apply(EveningChange::Admit(guest.number), running);
            continue;
        };
        let has_phone = evening
            .guests
            .iter()
            .filter_map(Guest::person)
            .any(|owner| owner.id == person.id);
        let has_dealt_cards =
            running.is_some_and(|table| !table.real_cards && table.seat_of(&person.id).is_some());
        let is_only_namesake = waiting
            .iter()
            .filter(|other| person.is_called(&other.name))
            .count()
            == 1;
        if tournament.number_of(&person.id).is_some()
            && is_only_namesake
            && !has_phone
            && !has_dealt_cards
        {
            evening.apply(EveningChange::HandOver(person, guest.number), running);
        } else {
            undecided.push(guest.name.clone());
        }
    }
    if !undecided.is_empty() {
        remarks.push(tr!(
            lang,
            "roster-namesakes",
            names = some_names(lang, undecided)
        ));
    }
    let players = evening.guests.with_role(GuestRole::Player);
    players
        .map(|guest| Entrant::new(guest.player().identity(), guest.name.clone(), guest.level))
        .collect()
}

/// Says how many have been added after the first `before`, or where a single latecomer plays.
fn describe_newcomers(lang: Lang, tournament: &Tournament, before: usize) -> String {
    let count = tournament.roster().len() - before;
    let Some((round, seating)) = tournament.current_round().filter(|_| count == 1) else {
        return tr!(lang, "roster-added", count = count);
    };
    let name = tournament.name(before);
    match seating.table_of(before) {
        Some(table) => tr!(
            lang,
            "roster-seated",
            name = name,
            table = lang.round_and_table(tournament, TableId { round, table })
        ),
        None if tournament.is_still_to_enter(before) => tr!(lang, "roster-next-round", name = name),
        None => tr!(lang, "roster-too-late", name = name),
    }
}

/// Gives a figure to each player who has been drawn to a table, so that they keep it in all rounds.
pub fn assign_figures(tournament: Res<Stored<Tournament>>, mut settings: ResMut<Stored<Settings>>) {
    for (_, table) in tournament.tables() {
        let ids = table
            .players
            .iter()
            .map(|&player| tournament.roster()[player].id.clone());
        if ids.clone().any(|id| settings.cast.of(&id).is_none()) {
            settings.cast.assign_to_newcomers(ids);
        }
    }
}

/// Makes the roster known to the evening, so that phones find their players, and follows its renames.
pub fn share_names(
    mut tournament: ResMut<Stored<Tournament>>,
    mut evening: ResMut<Stored<Evening>>,
) {
    for entrant in tournament.roster() {
        if evening.people.get(&entrant.id).is_none() {
            evening.people.add_if_new(Person {
                id: entrant.id.clone(),
                name: entrant.name.clone(),
            });
        }
    }
    tournament.follow_names(|id| Some(&evening.people.get(id)?.name));
}
