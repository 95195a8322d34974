//! Ties the table on the big screen to the game that the program runs.

use super::{TournamentRequest, WallClock};
use crate::features::game::opening::SavedGames;
use crate::features::game::requests::{GameRequest, Play, TableRequest};
use crate::features::game::views::{GameUpdate, GameViews};
use crate::rummy::game::{Action, Entry, Event, Setup};
use crate::shell::next_frame::NextFrame;
use crate::shell::notices::{Notice, Notices};
use crate::shell::preferences::Preferences;
use crate::shell::stored::Stored;
use crate::store::game_file::{GameId, GameSource, LoadedGame};
use crate::tournament::{PlayerNumber, TableId, Tournament, TournamentRefusal};
use bevy::prelude::*;

/// The tournament's table that the open game belongs to.
#[derive(Resource, Default)]
pub struct ScreenTable {
    /// A game has been requested for this table, and has yet to open.
    starting: Option<TableId>,
    /// The table and its players, as they were when the game last followed them.
    seated: Option<(TableId, Vec<PlayerNumber>)>,
}

/// The program may have stopped after saving a game's step, and before saving its result.
pub fn recount_saved_games(mut tournament: ResMut<Stored<Tournament>>, games: SavedGames) {
    let names = Vec::from_iter(
        tournament
            .tables()
            .filter_map(|(_, table)| table.game.clone()),
    );
    for name in names {
        if let Ok(LoadedGame {
            session,
            damaged_at: None,
        }) = games.load(&GameId::with_stem(&name))
        {
            tournament.follow_game(&name, session.game().table());
        }
    }
}

/// Continues the game of the table on the big screen, or starts one with real cards.
pub fn open_game(
    mut requests: MessageReader<TournamentRequest>,
    mut game_requests: MessageWriter<GameRequest>,
    mut screen_table: ResMut<ScreenTable>,
    tournament: Res<Stored<Tournament>>,
    games: SavedGames,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let is_asked = requests
        .read()
        .filter(|&request| *request == TournamentRequest::OpenGame)
        .count()
        > 0;
    let Some(id) = tournament.table_on_screen().filter(|_| is_asked) else {
        return;
    };
    let saved = tournament
        .table(id)
        .and_then(|table| table.game.as_deref())
        .map(GameId::with_stem);
    if let Some(game) = saved.filter(|game| games.bytes(game).is_ok()) {
        game_requests.write(GameRequest::Resume(game));
        return;
    }

    let players = Vec::from_iter(
        tournament
            .present_at(id)
            .into_iter()
            .map(|player| tournament.roster()[player].player()),
    );
    if !Setup::PLAYERS.contains(&players.len()) {
        notices.post(Notice::Error(
            preferences
                .lang()
                .tournament_refusal(&TournamentRefusal::LonePlayer(id.table)),
        ));
        return;
    }
    screen_table.starting = Some(id);
    game_requests.write(GameRequest::Start(Setup {
        starter: default(),
        players,
        rules: preferences
            .settings
            .last_table
            .as_ref()
            .map(|plan| plan.rules)
            .unwrap_or_default(),
        deck: None,
        series: None,
    }));
}

/// Calls time in the game when the round's clock has run out. If the host undoes that, it stays undone.
pub fn call_time(
    game: If<Res<GameViews>>,
    tournament: Res<Stored<Tournament>>,
    clock: Res<WallClock>,
    mut plays: MessageWriter<Play>,
) {
    let view = &game.views.public;
    let Some(id) = tournament.table_of_game(game.id.stem()) else {
        return;
    };
    let has_run_out = tournament.rounds()[id.round]
        .clock
        .is_some_and(|round_clock| round_clock.seconds_left(clock.now()) == 0);
    let was_called = || {
        view.log
            .iter()
            .any(|(_, event)| *event == Event::TimeCalled)
    };
    // Another step would take away the host's chance to redo.
    if has_run_out
        && tournament.table_on_screen() == Some(id)
        && view.table.may_call_time()
        && !view.can_redo
        && !was_called()
    {
        plays.write(Play::new(Entry::Do(Action::CallTime), view.version));
    }
}

pub fn follow_game(
    mut updates: MessageReader<GameUpdate>,
    game: If<Res<GameViews>>,
    mut tournament: ResMut<Stored<Tournament>>,
    mut screen_table: ResMut<ScreenTable>,
) {
    let name = game.id.stem();
    for update in updates.read() {
        let table = match update {
            GameUpdate::Opened => screen_table.starting.take(),
            GameUpdate::Moved(from) => tournament.table_of_game(from.stem()),
            GameUpdate::Step(_) => None,
        };
        if let Some(id) = table {
            tournament.link_game(id, name);
        }
        tournament.follow_game(name, &game.views.public.table);
    }
}

/// When the host changes who sits at the table of the open game, they join or leave that game too.
pub fn follow_seating(
    game: If<Res<GameViews>>,
    tournament: Res<Stored<Tournament>>,
    mut screen_table: ResMut<ScreenTable>,
    mut requests: MessageWriter<TableRequest>,
    mut next_frame: ResMut<NextFrame>,
) {
    let view = &game.views.public;
    let now = tournament
        .table_of_game(game.id.stem())
        .map(|id| (id, tournament.present_at(id)));
    let before = std::mem::replace(&mut screen_table.seated, now.clone());
    let Some((_, players)) = now
        .as_ref()
        .filter(|_| now != before && view.table.winners().is_none())
    else {
        return;
    };

    let ids = Vec::from_iter(
        players
            .iter()
            .map(|&player| &tournament.roster()[player].id),
    );
    let is_gone = |&seat: &_| {
        let id = view.table.player(seat).identity();
        tournament.number_of(&id).is_some() && !ids.contains(&&id)
    };
    let leaving = Vec::from_iter(view.table.present().filter(is_gone).map(Action::Leave));
    let mut joining = Vec::new();
    for &player in players {
        let entrant = &tournament.roster()[player];
        let was_at_table = before
            .as_ref()
            .is_none_or(|(_, earlier)| earlier.contains(&player));
        match view.table.seat_of(&entrant.id) {
            None => joining.push(Action::Join(entrant.player())),
            Some(seat) if !view.table.seats[seat.0].present && !was_at_table => {
                joining.push(Action::ComeBack(seat))
            }
            Some(_) => {}
        }
    }
    // The last one at a table would win, and a full table has no seat.
    let stay = view.table.present().count() - leaving.len();
    let actions = if stay < *Setup::PLAYERS.start() {
        [joining, leaving]
    } else {
        [leaving, joining]
    };
    for (version, action) in (view.version..).zip(actions.concat()) {
        requests.write(TableRequest::Play(Entry::Do(action), version));
        next_frame.has_activity = true;
    }
}
