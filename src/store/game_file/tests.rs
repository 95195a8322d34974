//! Tests of reading, writing and recovering saved games.

use super::*;
use crate::disk::tests::{Flaky, temporary};
use crate::rummy::game::{Action, Amendment, Correction, Seat, TurnOutcome};
use crate::rummy::simulation::Simulation;

fn finished_game() -> Session {
    Simulation {
        players: Some(3),
        chaos: false,
        skill: Default::default(),
    }
    .play(5, 1)
    .unwrap()
}

#[test]
fn games_of_version_1_open_whole() {
    for (text, winner, turns) in [
        (
            include_str!("../../../tests/data/game-v1-dealt.jsonl"),
            4,
            39,
        ),
        (
            include_str!("../../../tests/data/game-v1-real.jsonl"),
            2,
            31,
        ),
    ] {
        for saved in [
            text.to_owned(),
            format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
            text.trim_end().to_owned(),
        ] {
            let LoadedGame {
                session,
                damaged_at,
            } = from_text(&crate::store::decode(saved.as_bytes())).unwrap();
            let table = session.game().table();
            assert_eq!(
                (damaged_at, table.winners(), table.turns),
                (None, Some(&[Seat(winner)][..]), turns)
            );
        }
    }
}

#[test]
fn games_of_version_2_open_whole_and_are_written_as_they_were() {
    let texts = [
        include_str!("../../../tests/data/game-v2-real.jsonl"),
        include_str!("../../../tests/data/game-v2-dealt.jsonl"),
    ];
    let [real, dealt] = texts.map(|text| from_text(text).unwrap().session);
    assert_eq!([&real, &dealt].map(|session| as_version(session, 2)), texts);
    let table = real.game().table();
    let booked = Vec::from_iter(
        table
            .played
            .iter()
            .map(|record| (record.thrown.to_string(), record.recogniser)),
    );
    assert_eq!(
        booked,
        [
            ("123".to_owned(), Some(Seat(1))),
            ("441".to_owned(), Some(Seat(0))),
            ("424233".to_owned(), None)
        ]
    );
    assert_eq!(
        (table.match_wins(Seat(1)), dealt.game().table().turns),
        (2, 3)
    );
}

#[test]
fn a_game_of_version_3_keeps_its_tricks() {
    let text = include_str!("../../../tests/data/game-v3-real.jsonl");
    let LoadedGame {
        session,
        damaged_at: None,
        ..
    } = from_text(text).unwrap()
    else {
        panic!("damaged")
    };
    let view = session.public_view();
    assert_eq!(
        view.turns[0].trick().map(|trick| trick.english),
        Some("Burke’s Barrage")
    );
    assert_eq!(
        crate::text::Lang::En.modification(&view.table.played[1].modification),
        ["as “Chops”"]
    );
    assert_eq!(as_version(&session, 3), text);
}

/// In the sample, a typed guess counts although the cards are others, a right one is corrected away
/// by hand, and a third would be right for the cards that are shown.
#[test]
fn a_game_of_version_3_keeps_what_its_table_booked_and_is_judged_anew_from_its_next_step() {
    let (storage, id) = (temporary(), GameId::named("old.jsonl"));
    storage
        .write(
            &id.name(),
            include_str!("../../../tests/data/game-v3-guesses.jsonl"),
        )
        .unwrap();
    let (
        mut file,
        LoadedGame {
            mut session,
            damaged_at,
        },
    ) = GameFile::resume(&storage, &id).unwrap();
    let recognisers = |session: &Session| {
        Vec::from_iter(
            session
                .game()
                .table()
                .played
                .iter()
                .map(|lay| lay.recogniser),
        )
    };
    assert_eq!(
        (damaged_at, recognisers(&session)),
        (None, vec![Some(Seat(2)), None, None])
    );
    assert_eq!(session.game().table().stock, 51);

    let outcome = TurnOutcome::Shown {
        lay: session.game().table().played[0].proposal(),
        recogniser: None,
        overruled: false,
    };
    session
        .enter(Entry::Correct(Correction {
            turns: vec![Amendment::new(1, outcome)],
            again_from: None,
        }))
        .unwrap();
    assert_eq!(
        (recognisers(&session), session.game().table().stock),
        (vec![None; 3], 51)
    );
    file.save(&storage, &session).unwrap();
    assert_eq!(
        (file.id(), id.load(&storage).unwrap().session),
        (&id, session)
    );
}

#[test]
fn a_game_of_version_6_ends_by_its_time_limit() {
    let text = include_str!("../../../tests/data/game-v6-real.jsonl");
    let session = from_text(text).unwrap().session;
    assert_eq!(session.game().table().winners(), Some(&[Seat(0)][..]));
    assert_eq!(as_version(&session, 6), text);
}

#[test]
fn a_game_of_version_5_keeps_its_rulings() {
    let text = include_str!("../../../tests/data/game-v5-real.jsonl");
    let session = from_text(text).unwrap().session;
    let table = session.game().table();
    assert_eq!(
        (table.melds.len(), table.melds[0].recogniser, table.turns),
        (1, Some(Seat(1)), 3)
    );
    assert_eq!(as_version(&session, 5), text);
}

#[test]
fn a_game_of_version_4_keeps_its_match_and_a_corrected_level() {
    let text = include_str!("../../../tests/data/game-v4-real.jsonl");
    let LoadedGame {
        session,
        damaged_at: None,
    } = from_text(text).unwrap()
    else {
        panic!("damaged")
    };
    let table = session.game().table();
    assert_eq!(
        (
            table.series.as_ref().unwrap().number(),
            table.player(Seat(0)).level.balls()
        ),
        (2, 4)
    );
    assert_eq!(
        (
            table.played[0].thrown.to_string(),
            table.played[0].recogniser
        ),
        ("612".to_owned(), Some(Seat(1)))
    );
    assert_eq!(as_version(&session, 4), text);
}

#[test]
fn a_game_of_version_1_goes_on_under_its_own_name() {
    let (storage, id) = (temporary(), GameId::named("old.jsonl"));
    let old = include_str!("../../../tests/data/game-v1-real.jsonl");
    storage.write(&id.name(), old).unwrap();
    let (mut file, LoadedGame { mut session, .. }) = GameFile::resume(&storage, &id).unwrap();
    assert!(!file.is_behind(&session) && import(&storage, &session).unwrap() == id);
    for _ in 0..2 {
        session.enter(Entry::Undo).unwrap();
        file.save(&storage, &session).unwrap();
        assert_eq!(
            (id.bytes(&storage).unwrap(), list(&storage).len()),
            (to_text(&session).into_bytes(), 1)
        );
    }
}

#[test]
fn a_file_cut_at_any_byte_gives_back_all_its_whole_lines() {
    let game = finished_game();
    let text = to_text(&game);
    let header = text.find('\n').unwrap();
    for length in (0..text.len()).step_by(7) {
        match from_text(&text[..length]) {
            Err(_) => assert!(length < header),
            Ok(loaded) => assert_eq!(
                loaded.session,
                game.after(text[..=length].matches('\n').count() - 1)
            ),
        }
    }
}

#[test]
fn a_lost_line_and_a_newer_version_are_noticed() {
    let text = to_text(&finished_game());
    let mut lines: Vec<&str> = text.lines().collect();
    lines.remove(3);
    assert_eq!(from_text(&lines.join("\n")).unwrap().damaged_at, Some(4));
    assert_eq!(
        from_text(&text.replace(&format!("\"version\":{VERSION}"), "\"version\":99")),
        Err(GameFileError::Newer(99))
    );
    assert_eq!(from_text("531\n441"), Err(GameFileError::NotAGame));
}

#[test]
fn a_damaged_file_is_never_written_to() {
    let (storage, id) = (temporary(), GameId::named("damaged.jsonl"));
    let damaged = to_text(&finished_game().after(0)) + "{\"step\":1,\"ent";
    storage.write(&id.name(), &damaged).unwrap();
    let (
        mut file,
        LoadedGame {
            mut session,
            damaged_at,
        },
    ) = GameFile::resume(&storage, &id).unwrap();
    session.enter(Entry::Do(Action::Pass)).unwrap();
    file.save(&storage, &session).unwrap();
    assert_eq!(
        (damaged_at, id.bytes(&storage).unwrap()),
        (Some(2), damaged.into_bytes())
    );
    assert_eq!(file.id().load(&storage).unwrap().session, session);
}

#[test]
fn a_game_that_is_being_played_can_be_read_but_neither_resumed_nor_deleted() {
    let (storage, game, mut first) = (temporary(), finished_game(), GameFile::default());
    first.save(&storage, &game.after(2)).unwrap();
    let id = first.id().clone();
    assert!(matches!(
        GameFile::resume(&storage, &id),
        Err(GameFileError::InUse)
    ));
    assert_eq!(id.delete(&storage), Err(GameFileError::InUse));
    // On Windows a lock on the game's own file would keep every reader out.
    std::fs::File::open(storage.place_of(&id.name()))
        .unwrap()
        .try_lock()
        .unwrap();
    drop(first);
    GameFile::resume(&storage, &id)
        .unwrap()
        .0
        .save(&storage, &game)
        .unwrap();
    assert_eq!(
        (id.load(&storage).unwrap().session, list(&storage).len()),
        (game, 1)
    );
    assert!(id.delete(&storage).is_ok() && !id.exists(&storage));
}

#[test]
fn after_a_full_disk_the_next_save_catches_up_in_the_same_file() {
    let (storage, game, mut file) = (Flaky::default(), finished_game(), GameFile::default());
    file.save(&storage, &game.after(1)).unwrap();
    storage.set_full(true);
    assert_eq!(
        file.save(&storage, &game.after(3)).unwrap_err().kind(),
        io::ErrorKind::StorageFull
    );
    assert!(file.is_behind(&game.after(3)));
    storage.set_full(false);
    file.save(&storage, &game).unwrap();
    assert_eq!(
        (
            file.id().load(&storage).unwrap().session,
            list(&storage).len()
        ),
        (game, 1)
    );
}

#[test]
fn tabs_follow_each_others_steps_and_keep_both_games_if_they_part() {
    let (storage, game, mut first) = (Flaky::without_locks(), finished_game(), GameFile::default());
    first.save(&storage, &game.after(0)).unwrap();
    let mut second = GameFile::resume(&storage, first.id()).unwrap().0;
    first.save(&storage, &game.after(2)).unwrap();
    let mut other = second.catch_up(&storage, &game.after(0)).unwrap();
    assert_eq!(other, game.after(2));

    first.save(&storage, &game.after(4)).unwrap();
    other.enter(Entry::Undo).unwrap();
    second.save(&storage, &other).unwrap();
    assert_eq!(
        [&first, &second].map(|file| file.id().load(&storage).unwrap().session),
        [game.after(4), other]
    );
}

#[test]
fn a_game_is_imported_once() {
    let (storage, game) = (temporary(), finished_game());
    let ids = [&game, &game.after(1), &game].map(|session| import(&storage, session).unwrap());
    assert!(ids[0] == ids[2] && list(&storage).len() == 2);
}

#[test]
fn the_path_in_an_evening_of_version_1_names_its_game() {
    for path in [
        "/home/a/games/game-1.jsonl",
        "C:\\Users\\a\\games\\game-1.jsonl",
        "games/game-1.jsonl",
    ] {
        assert_eq!(
            (
                GameId::named(path).name().as_str(),
                GameId::named(path).stem()
            ),
            ("games/game-1.jsonl", "game-1")
        );
    }
}
