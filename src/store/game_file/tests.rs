use super::*;
use crate::rummy::game::{Action, Seat};
use crate::rummy::simulation::Simulation;

fn finished_game() -> Session {
    Simulation { players: Some(3), chaos: false }.play(5, 1).unwrap()
}

#[test]
fn games_of_version_1_open_whole() {
    for (text, winner, turns) in [
        (include_str!("../../../tests/data/game-v1-dealt.jsonl"), 4, 39),
        (include_str!("../../../tests/data/game-v1-real.jsonl"), 2, 31),
    ] {
        for saved in
            [text.to_owned(), format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")), text.trim_end().to_owned()]
        {
            let Loaded { session, damaged_at } = from_text(&crate::store::decode(saved.as_bytes())).unwrap();
            let table = session.game().table();
            assert_eq!((damaged_at, table.winners(), table.turns), (None, Some(&[Seat(winner)][..]), turns));
        }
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
            Ok(loaded) => assert_eq!(loaded.session, game.after(text[..=length].matches('\n').count() - 1)),
        }
    }
}

#[test]
fn a_lost_line_and_a_newer_version_are_noticed() {
    let text = to_text(&finished_game());
    let mut lines: Vec<&str> = text.lines().collect();
    lines.remove(3);
    assert_eq!(from_text(&lines.join("\n")).unwrap().damaged_at, Some(4));
    assert_eq!(from_text(&text.replace("\"version\":1", "\"version\":2")), Err(Unusable::Newer(2)));
    assert_eq!(from_text("531\n441"), Err(Unusable::NotAGame));
}

#[test]
fn a_damaged_file_is_never_written_to() {
    let (folder, game) = (tempfile::tempdir().unwrap(), finished_game().after(0));
    let (path, damaged) = (folder.path().join("damaged.jsonl"), to_text(&game) + "{\"step\":1,\"ent");
    std::fs::write(&path, &damaged).unwrap();
    let (mut file, Loaded { mut session, damaged_at }) = GameFile::resume(&path, folder.path()).unwrap();
    session.enter(Entry::Do(Action::Pass)).unwrap();
    file.save(&session).unwrap();
    assert_eq!((damaged_at, std::fs::read_to_string(&path).unwrap()), (Some(2), damaged));
    let copy = file.path().to_owned();
    drop(file);
    assert_eq!(load(&copy).unwrap().session, session);
}

#[test]
fn a_game_that_is_being_played_cannot_be_resumed_a_second_time() {
    let (folder, game) = (tempfile::tempdir().unwrap(), finished_game());
    let mut first = GameFile::new(folder.path());
    first.save(&game.after(2)).unwrap();
    let path = first.path().to_owned();
    assert!(matches!(GameFile::resume(&path, folder.path()), Err(Unusable::InUse)));
    drop(first);
    GameFile::resume(&path, folder.path()).unwrap().0.save(&game).unwrap();
    assert_eq!((load(&path).unwrap().session, list(folder.path()).len()), (game, 1));
}

#[cfg(target_os = "linux")]
#[test]
fn after_a_full_disk_the_next_save_catches_up() {
    let (folder, game) = (tempfile::tempdir().unwrap(), finished_game());
    let mut file = GameFile::new(folder.path());
    file.save(&game.after(1)).unwrap();
    let real = file.file.replace(File::options().write(true).open("/dev/full").unwrap());
    assert_eq!(file.save(&game.after(3)).unwrap_err().kind(), io::ErrorKind::StorageFull);
    assert!(file.is_behind(&game.after(3)));
    file.file = real;
    file.save(&game).unwrap();
    assert_eq!(load(file.path()).unwrap(), Loaded { session: game, damaged_at: None });
}
