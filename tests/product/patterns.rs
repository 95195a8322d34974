//! Passing, pattern files and transitions on the command line.

use crate::run;
use serde_json::{Value, json};

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data");

fn point(value: &Value) -> [f64; 3] {
    [0, 1, 2].map(|axis| value[axis].as_f64().unwrap())
}

fn distance(a: [f64; 3], b: [f64; 3]) -> f64 {
    (0..3)
        .map(|axis| (a[axis] - b[axis]).powi(2))
        .sum::<f64>()
        .sqrt()
}

#[test]
fn the_passing_reading_is_one_flag_away() {
    let solo = run(&["check", "975", "--json"]).json();
    assert_eq!(
        [&solo["jugglers"], &solo["other_reading"]],
        [&json!(1), &json!("975;hss=4")]
    );
    let passing = run(&["check", "975", "--passing", "--json"]).json();
    assert_eq!(
        passing["roles"][1]["throws"][0],
        json!({"throw": "7", "name": "single", "to": 1, "straight": false})
    );
    assert_eq!(
        run(&["check", "3", "3p", "2", "--jugglers", "3", "--json"]).json()["balls"],
        8
    );
    let uneven = run(&["check", "<3p 3|3p>", "--json"]);
    assert_eq!(
        (uneven.status, &uneven.json()["reason"]),
        (1, &json!("sections"))
    );
}

#[test]
fn a_trace_has_every_juggler_on_one_stage() {
    let trace = run(&[
        "trace",
        &format!("{DATA}/list.jml"),
        "--entry",
        "4",
        "--seconds",
        "2",
        "--fps",
        "10",
        "--prop",
        "ball",
    ])
    .json();
    let frames = trace["frames"].as_array().unwrap();
    assert_eq!(frames.len(), 21);
    for frame in frames {
        assert_eq!(frame["right"], frame["jugglers"][0]["right"]);
        for prop in frame["props"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|prop| prop["in"].is_string())
        {
            let arm = &frame["jugglers"][prop["juggler"].as_u64().unwrap() as usize - 1]
                [prop["in"].as_str().unwrap()];
            assert!(distance(point(&arm["hand"]), point(&prop["at"])) < 0.1);
        }
    }
    let unchosen = run(&["trace", &format!("{DATA}/list.jml")]);
    assert!(
        unchosen.status == 2 && unchosen.errors.contains("--entry 1 to 4"),
        "{unchosen:?}"
    );
}

#[test]
fn a_hand_built_pattern_is_traced_in_its_own_time_and_any_pattern_is_saved_as_one() {
    let frames =
        run(&["trace", &format!("{DATA}/cascade.jml"), "--fps", "10"]).json()["frames"].clone();
    assert!(distance(point(&frames[3]["props"][2]["at"]), [-0.42, 1.12, 0.3]) < 0.05);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("saved.jml").display().to_string();
    assert_eq!(run(&["render", "Burke's barrage", "-o", &file]).status, 0);
    let saved = run(&["check", &file, "--json"]).json();
    assert_eq!(
        [&saved["name"], &saved["notation"], &saved["balls"]],
        [&json!("Burke’s Barrage"), &json!("jml"), &json!(3)]
    );
    std::fs::write(
        &file,
        include_str!("../data/cascade.jml").replace("<catch", "<holding"),
    )
    .unwrap();
    let broken = run(&["check", &file]);
    assert!(
        broken.status == 2 && broken.errors.contains(r#"event no. 2, <event x="42""#),
        "{broken:?}"
    );
}

#[test]
fn json_never_steers_a_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("list.txt");
    std::fs::write(&file, "531;title=A\u{9b}\u{202e}B").unwrap();
    let ran = run(&["list", &file.display().to_string(), "--json"]);
    assert!(!ran.out.contains(['\u{9b}', '\u{202e}']));
    assert_eq!(
        ran.json()["entries"][0]["text"],
        "531;title=A\u{9b}\u{202e}B"
    );
}

#[test]
fn a_transition_is_a_pattern_of_its_own() {
    let found = run(&["transition", "cascade", "51", "--json"]).json();
    assert_eq!(
        [&found["there"]["throws"], &found["back"]["throws"]],
        [&json!("4"), &json!("2")]
    );
    assert_eq!(
        run(&["check", found["pattern"].as_str().unwrap()]).status,
        0
    );
    assert_eq!(run(&["transition", "3", "4"]).status, 1);
}

#[test]
fn a_list_whose_column_is_unclear_is_read_with_the_column_flag() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("list.tsv").display().to_string();
    std::fs::write(&file, "Name\tEasy\tHard\nFountain\t4\t42").unwrap();
    for command in ["list", "check"] {
        let ran = run(&[command, &file]);
        let is_named = ["Column 2, “Easy” (4)", "Column 3, “Hard” (42)", "--column"]
            .map(|text| ran.errors.contains(text));
        assert!(ran.status == 2 && is_named == [true; 3], "{ran:?}");
    }
    assert_eq!(
        run(&["list", &file, "--column", "3", "--json"]).json()["entries"][0]["pattern"],
        "42"
    );
    assert_eq!(
        run(&["check", &file, "--column", "easy", "--entry", "1", "--json"]).json()["pattern"],
        "4"
    );
    assert_eq!(
        [
            run(&["list", &file, "--column", "9"]).status,
            run(&["check", "531", "--column", "1"]).status
        ],
        [2, 2]
    );
}

#[test]
fn no_file_is_written_over_its_source_or_beyond_what_can_be_opened_again() {
    let (folder, list) = (
        tempfile::tempdir().unwrap(),
        include_str!("../data/list.jml"),
    );
    let path = |name: &str| folder.path().join(name).display().to_string();
    std::fs::write(path("L.jml"), list).unwrap();
    let ran = run(&[
        "render",
        &path("L.jml"),
        "--entry",
        "1",
        "-o",
        &path("./L.jml"),
    ]);
    assert_eq!(
        (
            ran.status,
            std::fs::read_to_string(path("L.jml")).unwrap().as_str()
        ),
        (2, list)
    );
    let ran = run(&["render", "[zzz]", "-o", &path("x.jml")]);
    assert!(
        ran.status == 2
            && ran.errors.contains("100 props")
            && !folder.path().join("x.jml").exists(),
        "{ran:?}"
    );
}

#[test]
fn a_no_is_only_said_of_what_was_understood() {
    for (text, status, said) in [
        ("4p 3", 0, "Read as passing"),
        ("4c 633", 0, "Read as 633"),
        ("(4,4)(4x,0)", 1, "(4,4)(4x,0)*"),
        ("441 mess", 2, "441 Mills Mess"),
        ("5b 531", 2, "says 5, but the pattern has 3"),
        ("3p;jugglers=9", 2, "At most 8"),
    ] {
        let ran = run(&["check", text]);
        assert!(
            ran.status == status && (ran.out.contains(said) || ran.errors.contains(said)),
            "{ran:?}"
        );
    }
}
