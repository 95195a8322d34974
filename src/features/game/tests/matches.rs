//! Tests that match scores, standings and spectators' points follow corrected and deleted games.

use super::*;
use crate::dev::testing::{act, deliver, idle};
use crate::evening::tests::join_request;
use crate::evening::{Evening, GuestNumber};
use crate::features::event::switches::EventSwitches;
use crate::features::game::current_game::CurrentGame;
use crate::features::game::opening::SavedGames;
use crate::features::game::requests::{GameRequest, SavedGamesRequest, TableRequest};
use crate::features::game::saved_games::{ListedGames, list_games};
use crate::features::game::views::GameViews;
use crate::rummy::game::tests::{played, shown};
use crate::rummy::game::{Amendment, Correction, Entry, Match, Session, TurnOutcome};
use crate::rummy::simulation::{random_correction, sensible_action};
use crate::shell::stored::Stored;
use crate::siteswap::Numbers;
use crate::store::game_file::matches::MatchGame;
use crate::store::{Storage, Versioned};
use crate::widgets::context::Cx;
use bevy::ecs::system::RunSystemOnce;
use rand::prelude::*;
use std::collections::BTreeMap;

const WHOLE_HAND: &str = "42424233";

fn match_of(games: usize, players: usize) -> Setup {
    Setup {
        series: Match::begin(games, &mut rand::rng()),
        ..real(&vec![9; players])
    }
}

fn id(app: &App) -> GameId {
    app.world().resource::<GameViews>().id.clone()
}

fn session(app: &App) -> &Session {
    &app.world().resource::<CurrentGame>().session
}

fn evening(app: &App) -> &Evening {
    app.world().resource::<Stored<Evening>>()
}

fn score(app: &App) -> String {
    Lang::En
        .match_status(&view(app).table)
        .unwrap()
        .replace('\u{a0}', " ")
}

/// Each person's name, with how many games they have played and won.
fn standings(app: &App) -> Vec<(String, u16, u16)> {
    evening(app)
        .standings()
        .into_iter()
        .map(|sum| (sum.name, sum.games, sum.wins))
        .collect()
}

/// Let a seat win by laying its whole hand. If it is the other player's turn, that is skipped.
fn win(app: &mut App, winner: Seat) -> GameId {
    if view(app).table.turn != winner {
        act(app, Action::Skip);
    }
    shown(new(WHOLE_HAND))
        .into_iter()
        .for_each(|action| act(app, action));
    id(app)
}

fn play_match(disk: &Disk, winners: [usize; 3]) -> (App, [GameId; 3]) {
    let mut app = idle(disk);
    let mut next = GameRequest::Start(match_of(3, 2));
    let games = winners.map(|winner| {
        request(&mut app, std::mem::replace(&mut next, GameRequest::Next));
        win(&mut app, Seat(winner))
    });
    (app, games)
}

#[test]
fn correcting_an_earlier_game_changes_who_wins_the_match_and_deals_no_game_twice() {
    let disk = Disk::default();
    let (mut app, games) = play_match(&disk, [0, 1, 1]);
    assert_eq!(
        score(&app),
        "Player 2 wins the match – Player 2: 2 · Player 1: 1"
    );

    request(&mut app, GameRequest::Resume(games[1].clone()));
    let (turn, version) = (view(&app).table.turns, view(&app).version);
    let correction = Correction {
        turns: vec![Amendment::new(turn, TurnOutcome::Passed)],
        again_from: None,
    };
    request(
        &mut app,
        TableRequest::Play(Entry::Correct(correction), version),
    );
    assert_eq!(score(&app), "Game 2 of 3 – Player 1: 1 · Player 2: 1");
    // From the last game, the match leads back to the one that is open again.
    request(&mut app, GameRequest::Resume(games[2].clone()));
    request(&mut app, GameRequest::Next);
    assert_eq!(win(&mut app, Seat(0)), games[1]);

    for game in games {
        request(&mut app, GameRequest::Resume(game));
        assert_eq!(
            score(&app),
            "Player 1 wins the match – Player 1: 2 · Player 2: 1"
        );
    }
    assert_eq!(
        standings(&app),
        [("Player 1".to_owned(), 3, 2), ("Player 2".to_owned(), 3, 1)]
    );
    assert_eq!(game_file::list(&*disk).len(), 3);
}

#[test]
fn a_deleted_game_leaves_its_match_and_leaves_the_standings_if_the_user_says_so() {
    for (keeps_results, games_counted) in [(false, 2), (true, 3)] {
        let (mut app, games) = play_match(&Disk::default(), [0, 1, 1]);
        request(
            &mut app,
            SavedGamesRequest::Delete {
                id: games[1].clone(),
                keeps_results,
            },
        );
        app.update();
        assert_eq!(score(&app), "Game 3 of 3 – Player 1: 1 · Player 2: 1");
        assert_eq!(evening(&app).results.games(), games_counted);
        request(&mut app, GameRequest::Next);
        win(&mut app, Seat(0));
        assert_eq!(
            score(&app),
            "Player 1 wins the match – Player 1: 2 · Player 2: 1"
        );
    }
}

#[test]
fn a_match_can_be_continued_between_two_games_also_after_a_restart() {
    let disk = Disk::default();
    let mut app = started(&disk, match_of(3, 2));
    app.world_mut()
        .resource_mut::<EventSwitches>()
        .second_window = true;
    let first = win(&mut app, Seat(1));
    assert_eq!(evening(&app).playing, Some(first.name()));
    drop(app);

    let mut app = idle(&disk);
    app.world_mut().run_system_once(list_games).unwrap();
    let latest = &app.world().resource::<ListedGames>().list.entries[0];
    assert!(
        latest.is_unfinished()
            && latest
                .description(Lang::En)
                .starts_with("1 of 3 games played")
    );
    let settings = Settings::default();
    let mut cx = Cx::new(Lang::En, &settings);
    latest.open(&mut cx);
    deliver(&mut cx, &mut app);
    request(&mut app, GameRequest::Next);
    assert_eq!(score(&app), "Game 2 of 3 – Player 2: 1 · Player 1: 0");
}

#[test]
fn a_match_from_before_version_4_goes_on_and_follows_its_last_old_game() {
    let (disk, old) = (Disk::default(), GameId::named("game-1-old.jsonl"));
    disk.write(
        &old.name(),
        include_str!("../../../../tests/data/game-v2-real.jsonl"),
    )
    .unwrap();
    let mut app = idle(&disk);
    request(&mut app, GameRequest::Resume(old.clone()));
    request(&mut app, GameRequest::Next);
    let third = id(&app);
    assert!(
        score(&app).starts_with("Game 3 of 3 – Second: 2"),
        "{}",
        score(&app)
    );
    request(&mut app, GameRequest::Resume(old));
    let version = view(&app).version;
    request(&mut app, TableRequest::Play(Entry::Undo, version));
    request(&mut app, GameRequest::Resume(third));
    assert!(
        score(&app).starts_with("Game 3 of 3 – Second: 1"),
        "{}",
        score(&app)
    );
}

#[test]
fn standings_that_were_not_saved_with_the_last_step_are_right_after_a_restart() {
    let disk = Disk::default();
    let mut app = started(&disk, real(&[9, 9]));
    let before_the_win =
        String::from_utf8(disk.read(Evening::FILE, usize::MAX - 1).unwrap()).unwrap();
    win(&mut app, Seat(0));
    drop(app);
    disk.write(Evening::FILE, &before_the_win).unwrap();
    let mut app = idle(&disk);
    app.update();
    assert_eq!(standings(&app)[0], ("Player 1".to_owned(), 1, 1));
}

/// A match with one spectator, who guesses at every performance.
struct WatchedMatch {
    app: App,
    /// The spectator's guesses, by the game's number and the turn.
    guesses: BTreeMap<(usize, usize), Numbers>,
}

impl WatchedMatch {
    const SPECTATOR: GuestNumber = GuestNumber(1);

    fn new(disk: &Disk) -> Self {
        let mut app = idle(disk);
        app.update();
        app.world_mut()
            .resource_mut::<Stored<Evening>>()
            .guests
            .join(&join_request("Spectator", false))
            .unwrap();
        Self {
            app,
            guesses: BTreeMap::new(),
        }
    }

    fn game_and_turn(&self) -> (usize, usize) {
        let table = &view(&self.app).table;
        (table.series.as_ref().unwrap().number(), table.turns)
    }

    fn guess(&mut self, guess: Numbers) {
        let (game, view) = (id(&self.app), view(&self.app).clone());
        let bets = &mut self.app.world_mut().resource_mut::<Stored<Evening>>().bets;
        assert!(bets.place(Self::SPECTATOR, guess.clone(), game.stem(), &view));
        self.guesses.insert(self.game_and_turn(), guess);
    }

    /// Finish the game. Half of the spectator's guesses are right, and a player types half of the
    /// right ones as well.
    fn play_to_the_end(&mut self, random: &mut StdRng) {
        while view(&self.app).table.winners().is_none() {
            let game = session(&self.app).game().clone();
            let action = sensible_action(&game, &mut Vec::new(), random);
            if action != Action::Perform {
                act(&mut self.app, action);
                continue;
            }
            let showing = game
                .apply(&Action::Perform)
                .unwrap()
                .0
                .apply(&Action::RoundsDone)
                .unwrap()
                .0;
            let Action::Show(lay) = sensible_action(&showing, &mut Vec::new(), random) else {
                unreachable!()
            };
            let thrown = showing.table().record(&lay).unwrap().thrown;
            act(&mut self.app, Action::Perform);
            let is_right = random.random();
            self.guess(if is_right {
                thrown.clone()
            } else {
                crate::siteswap::tests::numbers("531")
            });
            if is_right && random.random() {
                let seat = game
                    .table()
                    .present()
                    .find(|&seat| seat != game.table().turn)
                    .unwrap();
                act(
                    &mut self.app,
                    Action::Guess {
                        seat,
                        guess: thrown,
                    },
                );
            }
            let ending = sensible_action(session(&self.app).game(), &mut Vec::new(), random);
            [ending, Action::Show(lay)]
                .into_iter()
                .for_each(|action| act(&mut self.app, action));
        }
    }

    /// Send a random correction. Returns whether the game has changed.
    fn correct_at_random(&mut self, random: &mut StdRng) -> bool {
        let seat = view(&self.app).table.present().choose(random).unwrap();
        let Entry::Correct(correction) =
            random_correction(session(&self.app), seat, new("531"), random)
        else {
            unreachable!()
        };
        let (before, version) = (session(&self.app).game().clone(), view(&self.app).version);
        request(
            &mut self.app,
            TableRequest::Play(
                Entry::Correct(Correction {
                    again_from: None,
                    ..correction
                }),
                version,
            ),
        );
        *session(&self.app).game() != before
    }

    fn games(&mut self) -> Vec<MatchGame> {
        let (id, session) = (id(&self.app), session(&self.app).clone());
        let find =
            move |games: SavedGames| game_file::matches::games_of_match(&games, &id, &session);
        self.app.world_mut().run_system_once(find).unwrap()
    }

    fn totals(&self) -> impl PartialEq + std::fmt::Debug {
        let (evening, score) = (
            evening(&self.app),
            view(&self.app).table.match_score().unwrap(),
        );
        let mut standings = evening.standings();
        standings.sort_by_key(|sum| sum.name.clone());
        (
            score,
            standings,
            evening.guests.get(Self::SPECTATOR).unwrap().points,
        )
    }
}

#[test]
fn a_corrected_match_has_the_totals_of_the_same_match_played_that_way_from_the_start() {
    let (mut corrections, mut changed_winners) = (0, 0);
    for seed in 0..6 {
        let (random, disk) = (&mut StdRng::seed_from_u64(seed), Disk::default());
        let (mut watched, mut setup) =
            (WatchedMatch::new(&disk), match_of(3, 2 + seed as usize % 2));
        for _ in 0..3 {
            request(&mut watched.app, GameRequest::Start(setup));
            watched.play_to_the_end(random);
            setup = Setup::rematch(&view(&watched.app).table, random);
        }
        let mut games = Vec::from_iter(watched.games().into_iter().map(|game| game.id));
        for round in 0..8 {
            if round % 3 == 2 {
                watched.app = App::new();
                watched.app = idle(&disk);
            }
            request(
                &mut watched.app,
                GameRequest::Resume(games.choose(random).unwrap().clone()),
            );
            let winners = view(&watched.app).table.winners().unwrap().to_vec();
            corrections += (0..4).filter(|_| watched.correct_at_random(random)).count();
            watched.play_to_the_end(random);
            if view(&watched.app).table.winners() != Some(&winners) {
                changed_winners += 1;
            }
        }
        if seed % 3 == 0 {
            request(
                &mut watched.app,
                SavedGamesRequest::Delete {
                    id: games.remove(0),
                    keeps_results: false,
                },
            );
        }
        request(
            &mut watched.app,
            GameRequest::Resume(games[games.len() - 1].clone()),
        );

        let (mut plain, mut wins) = (WatchedMatch::new(&Disk::default()), BTreeMap::new());
        for game in &games {
            let corrected = game.load(&*disk).unwrap().session;
            request(
                &mut plain.app,
                GameRequest::Start(corrected.setup().clone()),
            );
            let turns = corrected.public_view().turns;
            for action in corrected.plain_actions() {
                act(&mut plain.app, action.clone());
                // A turn that was once corrected to a pass has lost the spectator's guess.
                let was_watched = turns
                    .get(plain.game_and_turn().1 - 1)
                    .is_some_and(|turn| turn.performance.is_some());
                if let Some(guess) = watched
                    .guesses
                    .get(&plain.game_and_turn())
                    .filter(|_| action == Action::Perform && was_watched)
                {
                    plain.guess(guess.clone());
                }
            }
            let table = played(corrected.setup().clone(), corrected.plain_actions())
                .game()
                .table()
                .clone();
            for &seat in table.winners().unwrap() {
                *wins.entry(table.player(seat).name.clone()).or_insert(0) += 1;
            }
        }
        assert_eq!(watched.totals(), plain.totals(), "seed {seed}");
        let score = view(&watched.app)
            .table
            .match_score()
            .unwrap()
            .wins
            .into_iter()
            .filter(|(_, wins)| *wins > 0);
        assert_eq!(
            BTreeMap::from_iter(score.map(|(player, wins)| (player.name, wins))),
            wins,
            "seed {seed}"
        );
    }
    assert!(
        corrections >= 20 && changed_winners >= 3,
        "{corrections} corrections, {changed_winners} other winners"
    );
}
