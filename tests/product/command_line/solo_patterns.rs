//! Checking, tracing, generating, listing and teaching solo patterns.

use crate::{Ran, program, run};
use serde_json::{Value, json};

#[test]
fn check_gives_the_reason_and_another_order() {
    let fields = |ran: Ran| {
        (
            ran.status,
            ["valid", "balls", "period", "reason", "suggestion"]
                .map(|field| ran.json()[field].clone()),
        )
    };
    assert_eq!(
        fields(run(&["check", "531", "--json"])),
        (
            0,
            [json!(true), json!(3), json!(3), Value::Null, Value::Null]
        )
    );
    assert_eq!(
        fields(run(&["check", "543", "--json"])),
        (
            1,
            [
                json!(false),
                Value::Null,
                json!(3),
                json!("collision"),
                json!("534")
            ]
        )
    );
    assert_eq!(
        fields(run(&["check", "54", "--json"])),
        (
            1,
            [
                json!(false),
                Value::Null,
                json!(2),
                json!("average"),
                Value::Null
            ]
        )
    );
}

#[test]
fn trace_starts_with_the_right_hand_on_the_first_number() {
    let trace = run(&["trace", "531", "--fps", "100", "--beats", "6"]).json();
    let frames = trace["frames"].as_array().unwrap();
    assert_eq!(
        frames.len(),
        (600.0 * trace["beat"].as_f64().unwrap()) as usize + 1
    );
    let leaving = frames[0]["props"]
        .as_array()
        .unwrap()
        .iter()
        .find(|prop| prop["at"][0] == frames[0]["right"]["hand"][0]);
    assert!(leaving.unwrap()["at"][0].as_f64().unwrap() < 0.0);
    assert_eq!(run(&["trace", "543"]).status, 1);
}

/// The table says the right result in words; each kind of statement in it is checked.
#[test]
fn every_row_of_the_notation_table_holds() {
    for row in include_str!("../../data/notation.tsv").lines().skip(1) {
        let (typed, result) = row.split_once('\t').unwrap();
        let (words, data) = (run(&["check", typed]), run(&["check", typed, "--json"]));
        let said = format!("{}{}", words.out, words.errors);
        let word_after = |start: &str| {
            result
                .split_once(start)
                .and_then(|(_, rest)| rest.split([' ', ';']).next())
                .map(|word| word.trim_end_matches(','))
        };
        let status = match result.split([' ', ',', ':']).next().unwrap() {
            "valid" | "as" => 0,
            "invalid" => 1,
            _ => 2,
        };
        assert_eq!(words.status, status, "{row}: {said}");
        if let Some((before, _)) = result.split_once(" balls") {
            assert_eq!(
                data.json()["balls"],
                before
                    .rsplit(' ')
                    .next()
                    .unwrap()
                    .parse::<u32>()
                    .unwrap_or(0),
                "{row}"
            );
        }
        if result.starts_with("as ") {
            assert_eq!(data.json()["pattern"], word_after("as ").unwrap(), "{row}");
        }
        let promises = [
            ("how it was read", "Read as"),
            ("passing", "2 jugglers"),
            ("points at", "^"),
            ("4.5", "4.5"),
        ];
        let kept = promises
            .into_iter()
            .filter(|(promise, _)| result.contains(promise))
            .map(|(_, words)| words);
        for expected in kept
            .chain(word_after("suggests "))
            .chain(word_after(" or "))
        {
            assert!(said.contains(expected), "{row}: {said}");
        }
    }
}

#[test]
fn a_setting_is_honoured_or_named() {
    let ran = run(&[
        "trace",
        "https://jugglinglab.org/anim?pattern=3;bps=4;prop=ring;slowdown=4",
        "--beats",
        "0",
    ]);
    assert_eq!(
        (
            &ran.json()["beat"],
            ran.json()["frames"][0]["props"][0]["axis"].is_array()
        ),
        (&json!(0.25), true)
    );
    assert!(ran.errors.contains("Not honoured: slowdown=4"), "{ran:?}");
    assert_eq!(
        run(&["trace", "3;bps=4", "--bps", "5", "--beats", "0"]).json()["beat"],
        0.2
    );
}

#[test]
fn generate_prints_each_pattern_once_and_stops_when_nobody_listens() {
    let generate = |more: &[&str]| {
        run(&[
            &["generate", "--balls", "3", "--max-throw", "5", "--period"],
            more,
        ]
        .concat())
    };
    assert_eq!(generate(&["2"]).out, "33\n42\n51\n");
    assert_eq!(
        generate(&["3", "--prime", "--without", "0,2", "--json"]).json(),
        json!({"patterns": ["441", "531"], "count": 2})
    );

    assert_eq!(generate(&["1-2"]).out, "3\n42\n51\n");
    assert_eq!(
        generate(&["2", "--prechac", "--with", "3p"]).out,
        "3p 0;jugglers=2\n"
    );
    assert_eq!(
        generate(&["29", "--without", "1,3,5", "--json"]).json(),
        json!({"patterns": [], "count": 0, "reason": "average"})
    );

    let endless = [
        "generate",
        "--balls",
        "9",
        "--max-throw",
        "30",
        "--period",
        "30",
    ];
    let mut search = program()
        .args(endless)
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    std::io::Read::read_exact(&mut search.stdout.take().unwrap(), &mut [0; 1000]).unwrap();
    assert!(search.wait().unwrap().success());
}

#[test]
fn list_keeps_every_entry_and_refuses_an_endless_file() {
    let entries = run(&[
        "list",
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/list.jml"),
        "--json",
    ])
    .json()["entries"]
        .clone();
    assert_eq!(
        [
            &entries[0]["name"],
            &entries[0]["pattern"],
            &entries[0]["balls"],
            &entries[0]["unsupported"]
        ],
        [&json!("Up & down"), &json!("531"), &json!(3), &Value::Null]
    );
    assert!(
        entries[2]["unsupported"]
            .as_str()
            .unwrap()
            .contains("delay")
    );
    assert_eq!(
        [&entries[3]["jugglers"], &entries[3]["ignored_settings"]],
        [&json!(2), &json!([])]
    );
    if cfg!(unix) {
        let ran = run(&["list", "/dev/zero"]);
        assert!(ran.status == 2 && ran.errors.contains("limit"), "{ran:?}");
    }
    assert!(
        run(&["wacth"])
            .errors
            .contains("neither a command nor a file")
    );
}

#[test]
fn a_lesson_is_json_or_a_sheet_and_is_refused_with_the_reason() {
    let lesson = run(&["lesson", "4 4 A", "--json"]).json();
    let steps = lesson["steps"].as_array().unwrap();
    for step in steps {
        let checked = run(&["check", step["pattern"].as_str().unwrap(), "--json"]).json();
        assert!(
            checked["valid"] == true
                && checked["balls"] == step["balls"]
                && step["text"] != ""
                && step["mistake"]
                    .as_str()
                    .is_some_and(|text| !text.is_empty()),
            "{step}"
        );
    }
    assert_eq!(
        (steps.len(), &steps[6]["pattern"], &steps[6]["goal"]),
        (7, &json!("441"), &json!({"rounds": 10}))
    );
    assert_eq!(
        ["kind", "throws", "goal"].map(|field| steps[3][field].clone()),
        [json!("collect"), json!("44"), json!({"tries": 10})]
    );
    let refused = run(&["lesson", "543", "--json"]);
    assert_eq!(
        (refused.status, &refused.json()["suggestion"]),
        (1, &json!("534"))
    );
    assert_eq!(run(&["lesson", "4(4"]).status, 2);
    let folder = tempfile::tempdir().unwrap();
    let sheet = folder.path().join("441.html");
    assert_eq!(
        run(&[
            "lesson",
            "441",
            "--lang",
            "de",
            "--sheet",
            sheet.to_str().unwrap()
        ])
        .status,
        0
    );
    assert!(
        std::fs::read_to_string(sheet)
            .unwrap()
            .contains("<h1>441 lernen</h1>")
    );
}
