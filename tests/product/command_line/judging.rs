//! Judging lays and guesses, and hints.

use crate::run;
use serde_json::{Value, json};

#[test]
fn every_lay_of_the_table_is_judged_right() {
    let rows: Vec<&str> = include_str!("../../data/lays.tsv")
        .lines()
        .skip(1)
        .collect();
    assert!(rows.len() > 40);
    for row in rows {
        let [
            cards,
            flashed,
            declared,
            extends,
            guess,
            reason,
            thrown,
            balls,
            right,
        ] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let mut arguments = vec!["judge", cards, "--json", "--flashed", flashed];
        let flags = [
            ["--thrown", declared],
            ["--extends", extends],
            ["--guess", guess],
        ];
        arguments.extend(
            flags
                .into_iter()
                .filter(|[_, value]| *value != "-")
                .flatten(),
        );
        let ran = run(&arguments);
        let shown = |field: &str| match &ran.json()[field] {
            Value::Null => if field == "reason" { "legal" } else { "-" }.to_owned(),
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        assert_eq!(
            ["reason", "thrown", "balls", "guess_right"].map(shown),
            [reason, thrown, balls, right],
            "{row}"
        );
        assert_eq!(ran.json()["legal"], reason == "legal", "{row}");
        assert_eq!(
            ran.status,
            i32::from(reason != "legal" || right == "false"),
            "{row}"
        );
    }
}

#[test]
fn judge_reads_cards_in_separate_words_and_reports_the_level_s_reading() {
    let verdict = run(&["judge", "9", "10", "A", "--flashed", "14", "--json"]).json();
    assert_eq!(
        [&verdict["cards"], &verdict["laid"], &verdict["balls"]],
        [&json!("901"), &json!("9ab"), &json!(10)]
    );
}

#[test]
fn extending_the_thrown_pattern_is_explained() {
    for arguments in [
        &["judge", "6312"][..],
        &["judge", "9315", "--thrown", "6312"],
    ] {
        let ran = run(&[arguments, &["--extends", "915", "--flashed", "4"]].concat());
        assert!(
            ran.status == 1 && ran.out.contains("would extend 612") && ran.out.contains("R25"),
            "{ran:?}"
        );
    }
}

#[test]
fn hint_starts_with_the_moves_that_shed_most() {
    let hints = run(&[
        "hint",
        "5135",
        "--flashed",
        "4",
        "--meld",
        "423",
        "--meld",
        "714",
        "--json",
    ])
    .json();
    assert_eq!(
        (
            &hints["complete"],
            hints["lays"][0]["cards"].as_str().unwrap().len()
        ),
        (&json!(true), 3)
    );
    let best = &hints["extensions"][0];
    let [cards, meld, thrown] =
        ["cards", "meld", "thrown"].map(|field| best[field].as_str().unwrap());
    assert_eq!(cards.len(), 6);
    assert_eq!(
        run(&[
            "judge",
            cards,
            "--flashed",
            "4",
            "--extends",
            meld,
            "--thrown",
            thrown
        ])
        .status,
        0
    );
}

#[test]
fn a_guess_at_another_allowed_version_is_wrong_only_as_long_as_nobody_says_what_was_thrown() {
    let told =
        |more: &[&str]| run(&[&["judge", "915", "--flashed", "4", "--guess"], more].concat()).out;
    assert!(
        told(&["156"]).contains("right if the juggler chose to throw 615")
            && told(&["126"]).contains("begun on another")
    );
    assert!(
        !told(&["156", "--thrown", "612"]).contains("right if")
            && !told(&["441"]).contains("right if")
    );
}
