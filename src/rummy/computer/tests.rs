//! Tests of the computer players and the forecast, mostly by statistics over many games.

use super::watching::{chance_to_drop, chance_to_recognise};
use super::*;
use crate::rummy::familiar::known_from;
use crate::rummy::forecast::Forecast;
use crate::rummy::game::tests::stacked;
use crate::rummy::game::{Event, Game, GoingOut, LayRecord, Player, PlayerKind, Session, Setup};
use crate::rummy::simulation::Simulation;
use crate::rummy::tests::{cards, level};
use crate::siteswap::tests::numbers;

fn games(skill: Skill, players: usize, count: u64) -> Vec<Session> {
    (0..count)
        .map(|number| {
            Simulation {
                players: Some(players),
                chaos: false,
                skill,
            }
            .play(1, number)
            .unwrap()
        })
        .collect()
}

fn lays(games: &[Session]) -> Vec<&LayRecord> {
    let mut lays = Vec::from_iter(games.iter().flat_map(|game| &game.game().table().played));
    lays.sort_by_key(|record| record.thrown.len());
    lays
}

#[test]
fn club_players_lay_what_people_can_name_and_everyone_gets_a_turn() {
    for players in [2, 4, 6] {
        let games = games(Skill::Club, players, 300);
        let lays = lays(&games);
        assert!(lays[lays.len() / 2].thrown.len() <= 5 && lays[lays.len() - 1].thrown.len() <= 7);
        assert!(
            games
                .iter()
                .filter(|game| game.game().table().turns >= players)
                .count()
                >= 294
        );
        assert!(
            lays.iter()
                .filter(|record| known_from(&record.thrown).is_some())
                .count()
                * 3
                > lays.len()
        );
        assert!(
            lays.iter().any(|record| record.meld.is_some())
                && lays.iter().all(|record| record.thrown.balls() <= 5)
        );
    }
}

#[test]
fn skill_bounds_what_is_laid_juggled_and_recognised() {
    let most = Skill::ALL.map(|skill| {
        let games = games(skill, 3, 40);
        let most =
            |measure: fn(&LayRecord) -> usize| lays(&games).into_iter().map(measure).max().unwrap();
        (
            most(|record| record.thrown.len()),
            most(|record| record.thrown.balls()),
        )
    });
    assert!(
        most[0] <= (5, 4)
            && most[1] <= (7, 5)
            && most[2] <= (9, 7)
            && most.is_sorted_by(|a, b| a < b),
        "{most:?}"
    );
    let sees =
        |pattern| Skill::ALL.map(|skill| chance_to_recognise(&numbers(pattern), skill) > 0.0);
    assert_eq!(
        ["531", "97531", "7566420", "8627490577"].map(sees),
        [
            [true; 3],
            [false, true, true],
            [false, false, true],
            [false; 3]
        ]
    );
    let drops = |kind, skill, flashed| {
        chance_to_drop(
            &numbers("97531"),
            &Player {
                kind,
                skill,
                level: level(flashed),
                ..Player::default()
            },
            20,
        )
    };
    assert!(
        drops(PlayerKind::Computer, Skill::Beginner, 5)
            > drops(PlayerKind::Computer, Skill::Expert, 5)
    );
    assert!(
        drops(PlayerKind::HumanWithFigure, Skill::Club, 5) == 0.0
            && drops(PlayerKind::HumanWithFigure, Skill::Club, 4) > 0.5
    );
}

#[test]
fn wrong_guesses_are_well_known_lookalikes_that_do_not_tell_the_period() {
    for skill in Skill::ALL {
        let (mut wrong, mut right_period, mut as_high) = (0, 0, 0);
        for turn in games(skill, 4, 40)
            .iter()
            .flat_map(|game| game.public_view().turns)
        {
            for (event, record) in turn
                .events
                .iter()
                .filter_map(|event| Some((event, turn.lay()?)))
            {
                let Event::WrongGuess(_, guess) = event else {
                    continue;
                };
                assert!(
                    known_from(guess).is_some()
                        && guess.balls() == record.thrown.balls()
                        && guess.highest() <= 11
                );
                wrong += 1;
                if guess.len() == record.thrown.unit().len() {
                    right_period += 1;
                }
                if guess.highest().abs_diff(record.thrown.highest()) <= 2 {
                    as_high += 1;
                }
            }
        }
        assert!(
            wrong > 200 && right_period * 10 <= wrong * 6 && as_high * 10 >= wrong * 8,
            "{right_period} and {as_high} of {wrong}"
        );
    }
}

#[test]
fn hints_lead_with_what_can_be_juggled_and_named() {
    let position = Position {
        hand: cards("53198877"),
        level: level(4),
        melds: Vec::new(),
        played: Vec::new(),
        fewest_cards: 3,
    };
    let first = position
        .suggestions(&Reach::of_human(level(4), Skill::Beginner))
        .remove(0);
    assert!(
        Skill::Beginner.knows(&first.thrown) && first.thrown.balls() == 3,
        "{first:?}"
    );
    assert!(position.hints(Position::QUICK).lays[0].shed > first.shed);
}

#[test]
fn the_forecast_follows_the_house_rules() {
    let turns = |going_out| {
        let mut setup = Setup {
            deck: None,
            ..stacked(3, "1")
        };
        setup.rules.going_out = going_out;
        let mut forecast = Forecast::new(Forecast::computer_only_setup(&setup));
        while forecast.advance() {}
        forecast.turns().unwrap()
    };
    let (short, long) = (turns(GoingOut::AtOnce), turns(GoingOut::ByExtending));
    assert!(
        *short.start() >= 3 && short.start() + short.end() < long.start() + long.end(),
        "{short:?} {long:?}"
    );
}

#[test]
fn going_out_by_extending_makes_a_game_about_a_third_longer_as_the_rules_say() {
    const GAMES: usize = 60;
    let turns = |going_out, players| {
        let mut setup = Setup {
            deck: None,
            ..stacked(players, "1")
        };
        setup.rules.going_out = going_out;
        for player in &mut setup.players {
            player.level = Skill::Club.usual_level();
        }
        let setup = Forecast::computer_only_setup(&setup);
        let random = &mut StdRng::seed_from_u64(players as u64);
        let play = |_| {
            let mut game = Game::deal(&Setup {
                deck: Some(Setup::shuffled_deck(random)),
                ..setup.clone()
            })
            .unwrap();
            let mut planned = Vec::new();
            while game.table().winners().is_none() {
                game = game
                    .apply(&crate::rummy::simulation::sensible_action(
                        &game,
                        &mut planned,
                        random,
                    ))
                    .unwrap()
                    .0;
            }
            game.table().turns
        };
        (0..GAMES).map(play).sum::<usize>() as f64
    };
    let [short, long] = [GoingOut::AtOnce, GoingOut::ByExtending]
        .map(|rule| (2..=6).map(|players| turns(rule, players)).sum::<f64>());
    assert!(
        (1.2..1.45).contains(&(long / short)),
        "{} times as long",
        long / short
    );
    assert!(include_str!("../../../assets/text/en/rules.ftl").contains("about a third longer"));
}

#[test]
fn beginners_seldom_pass() {
    let games = [2, 4, 6]
        .map(|players| games(Skill::Beginner, players, 40))
        .concat();
    let turns: usize = games.iter().map(|game| game.game().table().turns).sum();
    let passes = games
        .iter()
        .flat_map(Session::log)
        .filter(|(_, event)| matches!(event, Event::Passed(_)))
        .count();
    assert!(10 * passes < turns, "{passes} of {turns}");
}
