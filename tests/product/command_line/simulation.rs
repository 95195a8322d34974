//! Simulated games and tournaments, and their saves.

use crate::{Ran, program, run};
use serde_json::json;

#[test]
fn simulated_games_keep_every_invariant_under_random_actions() {
    let ran = run(&[
        "simulate", "--chaos", "--games", "400", "--seed", "2", "--json",
    ]);
    assert_eq!(
        (ran.status, ran.json()["games"].as_array().unwrap().len()),
        (0, 400)
    );
}

#[test]
fn a_simulated_tournament_sends_its_winners_on_to_one_final() {
    let json = run(&["simulate", "--tournament", "20", "--seed", "1", "--json"]).json();
    let all = |round: &serde_json::Value, key: &str| {
        let tables = round["tables"].as_array().unwrap().iter();
        Vec::from_iter(
            tables
                .flat_map(|table| table[key].as_array().unwrap())
                .map(|player| player.as_u64().unwrap()),
        )
    };
    let rounds = json["rounds"].as_array().unwrap();
    let mut players = all(&rounds[0], "players");
    players.sort_unstable();
    assert_eq!(players, Vec::from_iter(0..20));
    for pair in rounds.windows(2) {
        assert!(
            all(&pair[0], "winners")
                .iter()
                .all(|winner| all(&pair[1], "players").contains(winner))
        );
    }
    assert_eq!(
        all(rounds.last().unwrap(), "winners"),
        [json["champion"].as_u64().unwrap()]
    );
}

#[test]
fn saved_simulations_replay_to_the_same_result_and_damage_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let simulate = || {
        Ran::of(
            program()
                .args([
                    "simulate",
                    "--players",
                    "3",
                    "--games",
                    "5",
                    "--seed",
                    "4",
                    "--json",
                    "--save",
                ])
                .arg(folder.path()),
        )
    };
    let games = simulate().json();
    assert_eq!(games, simulate().json());
    let mut files: Vec<_> = folder
        .path()
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    files.sort();
    assert_eq!(files.len(), 5);
    for (file, game) in files.iter().zip(games["games"].as_array().unwrap()) {
        let replayed = Ran::of(program().args(["replay", "--json"]).arg(file)).json();
        assert_eq!(
            [
                &replayed["finished"],
                &replayed["winners"],
                &replayed["turns"]
            ],
            [&json!(true), &game["winners"], &game["turns"]]
        );
    }

    let whole = std::fs::read(&files[0]).unwrap();
    std::fs::write(&files[0], &whole[..whole.len() - 9]).unwrap();
    let refused = Ran::of(program().arg("replay").arg(&files[0]));
    assert!(
        refused.status == 2 && refused.errors.contains("can be recovered"),
        "{refused:?}"
    );
    assert_eq!(
        Ran::of(
            program()
                .args(["replay", "--recover", "--json"])
                .arg(&files[0])
        )
        .json()["finished"],
        false
    );
}
