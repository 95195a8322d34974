//! Tests of the draw, of results and their corrections, and of reading a roster.

use super::roster::{RosterError, read};
use super::simulation::SimulatedTournament;
use super::*;
use crate::rummy::Skill;
use crate::rummy::tests::level;
use crate::store::{Document, DocumentParseError};
use TournamentChange::*;
use rand::prelude::*;

const NOW: WallTime = WallTime(1000);

pub fn entrant(number: usize) -> Entrant {
    let name = format!("Player {number}");
    Entrant::new(PlayerId(name.clone()), name, level(3 + number as u32 % 7))
}

pub fn drawn(players: usize) -> Tournament {
    let mut tournament = Tournament::default();
    change(&mut tournament, Enter((0..players).map(entrant).collect()));
    change(&mut tournament, Draw(1));
    tournament
}

#[track_caller]
pub fn change(tournament: &mut Tournament, change: TournamentChange) {
    tournament.apply(change, NOW).unwrap();
    tournament.check().unwrap();
}

pub fn at(round: usize, table: usize) -> TableId {
    TableId { round, table }
}

#[track_caller]
fn enter(tournament: &mut Tournament, id: TableId, text: &str) {
    let result = TableResult::read(&tournament.table(id).unwrap().players, text).unwrap();
    change(tournament, Result(id, Some(result)));
}

/// Starts the current round, and lets each table finish in the order of its seats.
pub fn play_round(tournament: &mut Tournament) {
    change(tournament, StartRound);
    let round = tournament.rounds.len() - 1;
    for table in 0..tournament.rounds[round].tables.len() {
        let seats = tournament.rounds[round].tables[table].players.len();
        enter(tournament, at(round, table), &"012345"[..seats]);
    }
}

fn seating(tournament: &Tournament, round: usize) -> Vec<Vec<PlayerNumber>> {
    tournament.rounds[round]
        .tables
        .iter()
        .map(|table| table.players.clone())
        .collect()
}

#[test]
fn every_size_and_time_leads_through_even_tables_to_one_final() {
    for players in Tournament::PLAYERS {
        for minutes in [30, 90, 150, 600] {
            let mut tournament = drawn(players);
            change(&mut tournament, Minutes(minutes));
            change(&mut tournament, Draw(2));
            let plan = tournament.plan();
            assert!(
                plan.minutes() <= minutes.max(59),
                "{players} players in {minutes}"
            );
            while tournament.champion().is_none() {
                play_round(&mut tournament);
            }
            let fields = Vec::from_iter(
                tournament
                    .rounds
                    .iter()
                    .map(|round| round.players().count()),
            );
            assert_eq!(
                (&fields, fields.len()),
                (&plan.fields(players, 0), plan.rounds)
            );
            for round in 0..plan.rounds {
                let sizes = Vec::from_iter(seating(&tournament, round).iter().map(Vec::len));
                assert!(
                    sizes
                        .iter()
                        .all(|size| (2..=6).contains(size) && sizes[0] - size <= 1),
                    "{sizes:?}"
                );
                assert_eq!(sizes.len() == 1, round + 1 == plan.rounds);
            }
        }
    }
    let plan = drawn(20).plan();
    assert_eq!(
        (plan.fields(20, 0), plan.game_minutes, plan.minutes()),
        (vec![20, 12, 6], 20, 89)
    );
}

#[test]
fn tables_of_one_size_differ_by_at_most_one_ball_in_the_sum_of_their_levels() {
    for players in [10, 20, 35, 60] {
        let tournament = drawn(players);
        let sum = |table: &Vec<usize>| {
            table
                .iter()
                .map(|&player| tournament.roster[player].level.balls())
                .sum::<u16>()
        };
        let sums = Vec::from_iter(seating(&tournament, 0).iter().map(sum));
        assert!(
            sums.iter().max().unwrap() - sums.iter().min().unwrap() <= 1,
            "{sums:?}"
        );
    }
}

#[test]
fn a_correction_flows_into_a_round_that_has_not_begun_and_moves_nobody_else() {
    let mut tournament = drawn(20);
    play_round(&mut tournament);
    let (table, before) = (seating(&tournament, 0)[1].clone(), seating(&tournament, 1));
    enter(&mut tournament, at(0, 1), "4 1 2 3 0");
    let swapped = |&player: &usize| if player == table[0] { table[4] } else { player };
    assert_eq!(
        seating(&tournament, 1),
        Vec::from_iter(
            before
                .iter()
                .map(|table| Vec::from_iter(table.iter().map(swapped)))
        )
    );

    change(&mut tournament, Result(at(0, 1), None));
    assert_eq!(tournament.rounds.len(), 1);
}

#[test]
fn once_a_later_round_has_begun_the_host_decides() {
    let mut tournament = drawn(20);
    while tournament.champion().is_none() {
        play_round(&mut tournament);
    }
    let champion = tournament.champion().unwrap();
    let id = at(0, tournament.rounds[0].table_of(champion).unwrap());
    let players = tournament.table(id).unwrap().players.clone();
    let counts = Vec::from_iter(
        players
            .iter()
            .zip(1..)
            .map(|(&player, cards)| Some(if player == champion { 9 } else { cards })),
    );
    change(
        &mut tournament,
        Result(id, Some(TableResult::of_counts(&players, &counts).unwrap())),
    );
    let question = SeatingQuestion {
        round: 1,
        missing: vec![players[3]],
        extra: vec![champion],
    };
    assert_eq!(
        (tournament.seating_question(), tournament.champion()),
        (Some(question), None)
    );

    let mut kept = tournament.clone();
    change(&mut kept, ChangeSeats(false));
    assert_eq!(kept.champion(), Some(champion));

    change(&mut tournament, ChangeSeats(true));
    let replayed = at(1, tournament.rounds[1].table_of(players[3]).unwrap());
    assert_eq!(
        (
            tournament.rounds[1].table_of(champion),
            tournament.rounds[1].finished_tables()
        ),
        (None, 2)
    );
    assert_eq!(
        tournament.champion(),
        None,
        "the final rests on a table that has no result"
    );
    enter(&mut tournament, replayed, "0123");
    assert_eq!(
        tournament
            .seating_question()
            .map(|question| (question.round, question.extra)),
        Some((2, vec![champion]))
    );
}

#[test]
fn a_latecomer_joins_a_side_table_and_a_leaver_makes_room_for_the_next_best() {
    let mut tournament = drawn(20);
    change(&mut tournament, StartRound);
    change(&mut tournament, Enter(vec![entrant(20), entrant(3)]));
    assert_eq!(
        (tournament.rounds[0].table_of(20), tournament.roster.len()),
        (Some(1), 21)
    );

    let mut tournament = drawn(20);
    play_round(&mut tournament);
    let (before, winner) = (seating(&tournament, 1), seating(&tournament, 0)[0][0]);
    change(&mut tournament, Leave(winner));
    assert_eq!(
        (
            tournament.rounds[1].players().count(),
            tournament.rounds[1].table_of(winner)
        ),
        (12, None)
    );
    change(&mut tournament, ComeBack(winner));
    assert_eq!(seating(&tournament, 1), before);

    play_round(&mut tournament);
    change(&mut tournament, Enter(vec![entrant(20)]));
    assert_eq!(
        (
            tournament.rounds[2].table_of(20),
            tournament.is_still_to_enter(20)
        ),
        (None, false)
    );
}

#[test]
fn the_host_moves_anyone_but_a_round_never_starts_with_a_lone_player() {
    let mut tournament = drawn(20);
    let [first, second] = [0, 1].map(|seat| seating(&tournament, 0)[0][seat]);
    change(&mut tournament, Move(first, Some(1)));
    assert_eq!(
        tournament.apply(Move(second, Some(1)), NOW),
        Err(TournamentRefusal::TableIsFull(1))
    );
    change(&mut tournament, Move(second, Some(4)));
    assert_eq!(
        tournament.apply(StartRound, NOW),
        Err(TournamentRefusal::LonePlayer(4))
    );
    change(&mut tournament, Move(second, None));
    change(&mut tournament, StartRound);
    assert_eq!(
        Vec::from_iter(seating(&tournament, 0).iter().map(Vec::len)),
        [3, 6, 5, 5]
    );
    assert_eq!(tournament.seating_question(), None);
}

#[test]
fn a_tied_final_has_a_play_off_and_a_tie_for_the_last_seat_is_said_to_go_by_lot() {
    let mut tournament = drawn(20);
    play_round(&mut tournament);
    assert!(!tournament.is_decided_by_lot(0));
    enter(&mut tournament, at(0, 0), "0 1 2 2 4");
    assert!(tournament.is_decided_by_lot(0));
    play_round(&mut tournament);
    change(&mut tournament, StartRound);
    enter(&mut tournament, at(2, 0), "3 2 2 4 5 x");
    let finalists = seating(&tournament, 2).concat();
    assert_eq!(
        (
            tournament.champion(),
            tournament.is_play_off(3),
            tournament.rounds[3].players().count()
        ),
        (None, true, 2)
    );
    play_round(&mut tournament);
    let standings = tournament.standings();
    assert_eq!(
        (
            Some(standings[0].player),
            standings[2].player,
            standings[5].player
        ),
        (tournament.champion(), finalists[0], finalists[5])
    );
}

#[test]
fn the_clock_goes_by_the_wall_and_a_paused_one_outlasts_a_night() {
    let clock = RoundClock::start(20, NOW);
    let (later, next_day) = (WallTime(NOW.0 + 300), WallTime(NOW.0 + 86_400));
    assert_eq!(
        [later, next_day].map(|now| clock.seconds_left(now)),
        [900, 0]
    );
    let resumed = clock
        .changed(ClockChange::Pause, later)
        .changed(ClockChange::Resume, next_day);
    assert_eq!(resumed.seconds_left(next_day), 900);
    assert_eq!(
        clock
            .changed(ClockChange::AddMinutes(2), next_day)
            .seconds_left(next_day),
        120
    );
}

#[test]
fn results_are_read_as_people_type_them_and_impossible_ones_are_refused() {
    let players = [7, 8, 9];
    let expected = TableResult {
        winners: vec![8],
        cards: vec![(7, 3), (8, 0), (9, 5)],
    };
    for text in ["3 0 5", "305", " 3, 0, 5 ", "3-0-5", "3/0/5", "３ ０ ５"] {
        assert_eq!(
            TableResult::read(&players, text),
            Ok(expected.clone()),
            "{text}"
        );
    }
    assert_eq!(
        TableResult::read(&players, "12 - 4")
            .unwrap()
            .text(&players),
        "12 x 4"
    );
    for (text, error) in [
        (
            "3 0",
            ResultError::Count {
                given: 2,
                players: 3,
            },
        ),
        (
            "1205",
            ResultError::Count {
                given: 4,
                players: 3,
            },
        ),
        ("0 0 5", ResultError::SeveralWithoutCards),
        ("3 o 5", ResultError::NotANumber("o".to_owned())),
        ("x x x", ResultError::NobodyFinished),
        ("3 0 500", ResultError::TooManyCards),
    ] {
        assert_eq!(TableResult::read(&players, text), Err(error));
    }
}

fn listed(text: &str) -> String {
    let line = |line: &roster::RosterLine| {
        format!(
            "{}={}",
            line.name,
            line.level
                .map(|level| level.to_string())
                .unwrap_or_default()
        )
    };
    Vec::from_iter(read(text).unwrap().iter().map(line)).join("|")
}

#[test]
fn a_roster_is_read_as_people_paste_and_save_it() {
    for text in [
        "First One, 5\nSecond, 7",
        "First One 5\r\n\r\nSecond 7\r\n",
        "First One\t5\rSecond\t7",
        "1. First One (5)\n2. Second (7)",
        "- First One - 5 balls\n• Second: level 7",
        "Name;Niveau\nFirst One;5\nSecond;7\n;",
        "Nr,First name,Surname,Age,Level\n1,First,One,34,5\n2,Second,,29,7",
        "\"First One\",\"5.0\",first@example.org\n\"Second\",7b,",
        "1\tFirst One\t5\n2\tSecond\t7",
        "5, First One\n7, Second",
        "First One 5, Second 7",
        "First One, 5, Second, 7",
        "Players\nFirst\u{a0}One ５\n Second  7 ",
    ] {
        assert_eq!(listed(text), "First One=5|Second=7", "{text:?}");
    }
    assert_eq!(listed("First\nSecond, 12"), "First=|Second=11");
    assert_eq!(
        listed("Player 3\nPlayer 4\nPlayer 5"),
        "Player 3=|Player 4=|Player 5="
    );
    assert_eq!(listed("Player 1, 4\nPlayer 2, 5"), "Player 1=4|Player 2=5");
    assert_eq!(listed("Player 21, 4"), "Player 21=4");
    assert_eq!(listed("A 3, B 4, Flash 5"), "A=3|B=4|Flash=5");
    assert_eq!(listed("First B 5\nFirst K 4 b"), "First B=5|First K=4");
    assert_eq!(listed("B: 4\nFlash (5)"), "B=4|Flash=5");
    for (text, error) in [
        (" \n", RosterError::Empty),
        ("First, 2", RosterError::NoLevel("First, 2".to_owned())),
        (
            "First, 34\nSecond, 5",
            RosterError::NoLevel("First, 34".to_owned()),
        ),
        (
            "First, 3, 5\nSecond, 5, 7",
            RosterError::SeveralNumbers("First, 3, 5".to_owned()),
        ),
        ("First 4\nfirst 5", RosterError::Twice("first".to_owned())),
        ("First\n5", RosterError::NoName("5".to_owned())),
        ("PK\u{3}\u{4}\0", RosterError::NotText),
        (&"First\n".repeat(65), RosterError::TooLong),
    ] {
        assert_eq!(read(text), Err(error));
    }
}

#[test]
fn random_changes_never_break_a_tournament() {
    for seed in 0..60 {
        let mut random = StdRng::seed_from_u64(seed);
        let mut tournament = drawn(random.random_range(7..30));
        for _ in 0..300 {
            let player = random.random_range(0..=tournament.roster.len());
            let open_table = tournament
                .tables()
                .filter(|(_, table)| table.result().is_none())
                .choose(&mut random);
            let any_table = tournament.tables().choose(&mut random);
            let table = if random.random_bool(0.8) {
                open_table.or(any_table)
            } else {
                any_table
            };
            let (id, players) = table.map_or((at(0, 0), Vec::new()), |(id, table)| {
                (id, table.players.clone())
            });
            let counts = Vec::from_iter(players.iter().map(|_| Some(random.random_range(1..6))));
            let step = match random.random_range(0..20) {
                0 => Enter(vec![entrant(player)]),
                1 => Leave(player),
                2 => ComeBack(player),
                3 | 4 => Move(
                    player,
                    Some(random.random_range(0..5)).filter(|_| random.random_bool(0.8)),
                ),
                5 => StepBack,
                6 => Draw(seed),
                7 => Result(id, None),
                8 => ChangeSeats(random.random()),
                9 => PutOnScreen(Some(id.table)),
                10..=12 => StartRound,
                _ => Result(id, TableResult::of_counts(&players, &counts).ok()),
            };
            let before = tournament.clone();
            if tournament.apply(step.clone(), NOW).is_err() {
                assert_eq!(tournament, before);
            }
            assert_eq!(tournament.check(), Ok(()), "seed {seed}, after {step:?}");
            assert!(tournament.begun_rounds() + 1 >= tournament.rounds.len());
            if let Some(champion) = tournament.champion() {
                assert!(
                    tournament.rounds.iter().all(Round::is_finished),
                    "seed {seed}"
                );
                assert!(
                    tournament
                        .standings()
                        .first()
                        .is_some_and(|best| best.player == champion)
                        || tournament
                            .rounds
                            .iter()
                            .all(|round| round.table_of(champion).is_none())
                );
            }
        }
    }
}

#[test]
fn computer_players_get_to_a_champion_through_slips_and_departures() {
    for (seed, players) in (0..).zip([7, 8, 9, 13, 20, 20, 37, 64]) {
        let tournament = SimulatedTournament::play(players, seed, Skill::default(), true)
            .unwrap()
            .tournament;
        let last = tournament.rounds.last().unwrap();
        assert!(last.is_final() && last.table_of(tournament.champion().unwrap()).is_some());
    }
}

#[test]
fn two_copies_keep_each_others_results() {
    let mut base = drawn(10);
    change(&mut base, StartRound);
    let [mut ours, mut theirs] = [base.clone(), base.clone()];
    enter(&mut ours, at(0, 0), "01234");
    enter(&mut theirs, at(0, 1), "43210");
    let merged = Tournament::merged(Versions {
        base: &base,
        ours: &ours,
        theirs: &theirs,
    });
    assert_eq!(
        (merged.rounds[0].finished_tables(), merged.rounds.len()),
        (2, 2)
    );
}

#[test]
fn a_tournament_of_version_1_opens_and_a_damaged_one_is_refused() {
    let text = include_str!("../../tests/data/tournament-v1.json");
    let mut tournament = Document::<Tournament>::parse(text).unwrap();
    assert_eq!(
        (
            tournament.going_on(0),
            tournament.reports().count(),
            tournament.table_of_game("game-1")
        ),
        (vec![1], 1, Some(at(0, 0)))
    );
    enter(&mut tournament, at(0, 1), "0 2 x 5");
    let going_on = tournament.going_on(0);
    assert!(going_on[..2].contains(&1) && going_on[..2].contains(&4) && going_on[2..] == [5, 0]);
    let damaged = text.replace("[4, 5, 6, 7]", "[4, 5, 6, 70]");
    assert!(matches!(
        Document::<Tournament>::parse(&damaged),
        Err(DocumentParseError::Damaged(_))
    ));
}

#[test]
fn a_tie_at_one_table_takes_no_seat_from_another() {
    let mut tournament = drawn(20);
    tournament
        .apply(TournamentChange::StartRound, WallTime(0))
        .unwrap();
    for (table, cards) in ["5 8 8 8 8", "0 1 2 3 4", "0 1 2 3 4", "4 3 2 1 0"]
        .into_iter()
        .enumerate()
    {
        enter(&mut tournament, at(0, table), cards);
    }
    let going_on = tournament.going_on(0);
    let from_table = |table| {
        going_on
            .iter()
            .filter(|&&player| tournament.rounds()[0].table_of(player) == Some(table))
            .count()
    };
    assert_eq!([0, 1, 2, 3].map(from_table), [3; 4]);
    assert!(tournament.is_decided_by_lot(0));
}

#[test]
fn a_sign_up_sheet_is_read_with_its_heading_remarks_and_mixed_separators() {
    let lines = roster::read(
        "Sign-up:\nRed\t5\nBrown; 4\npink 3?\nWhite 3 (maybe late)\nBlue (the tall one)",
    )
    .unwrap();
    assert_eq!(
        Vec::from_iter(
            lines
                .iter()
                .map(|line| (line.name.as_str(), line.level.map(Level::balls)))
        ),
        [
            ("Red", Some(5)),
            ("Brown", Some(4)),
            ("pink", Some(3)),
            ("White", Some(3)),
            ("Blue (the tall one)", None)
        ]
    );
    assert_eq!(
        roster::read("Red 5\nBlack 5-6"),
        Err(roster::RosterError::NoLevel("Black 5-6".to_owned()))
    );
}
