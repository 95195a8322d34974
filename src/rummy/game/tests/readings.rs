//! Tests of reading drafts. With real cards, nothing is recorded that the program could only guess.

use super::*;
use crate::text::Lang;

/// The game up to the moment when cards are turned over.
fn showing(levels: &[u32], before: Vec<Action>) -> Table {
    played(
        real(levels),
        [before, vec![Action::Perform, Action::RoundsDone]].concat(),
    )
    .game()
    .table()
    .clone()
}

fn answers(table: &Table, text: &str) -> Vec<String> {
    let assessed = Draft::typed(text).assess(table, None).unwrap();
    assert_eq!(
        assessed.submission(table).is_some(),
        assessed.question.is_none() && assessed.verdict.is_ok()
    );
    let worded = |(question, answers): (LayQuestion, Vec<Draft>)| {
        answers
            .iter()
            .map(|answer| Lang::En.answer(question, answer, table))
            .collect()
    };
    assessed.question.map(worded).unwrap_or_default()
}

#[test]
fn what_was_thrown_is_asked_with_the_players_habit_first() {
    assert_eq!(
        answers(&showing(&[3, 9], vec![]), "423"),
        ["423 · 3 balls", "123 · 2 balls"]
    );
    let after = |thrown| {
        showing(
            &[3, 9],
            [shown(thrown_as(new("423"), thrown)), vec![Action::Pass]].concat(),
        )
    };
    assert_eq!(
        answers(&after("423"), "531"),
        ["531 · 3 balls", "231 · 2 balls"]
    );
    assert_eq!(
        answers(&after("123"), "441"),
        ["141 · 2 balls", "441 · 3 balls"]
    );
    assert_eq!(
        answers(&showing(&[4, 9], vec![]), "915"),
        [
            "612 · 3 balls",
            "615 · 4 balls",
            "912 · 4 balls",
            "915 · 5 balls"
        ]
    );
    assert!(
        Draft::typed("56789")
            .assess(&showing(&[4, 9], vec![]), None)
            .unwrap()
            .has_more_throws()
    );
}

#[test]
fn one_reading_asks_nothing() {
    for (flashed, text) in [
        (9, "531"),
        (5, "531"),
        (3, "312"),
        (10, "A56"),
        (10, "T56"),
        (9, "a56"),
        (3, "543"),
    ] {
        assert_eq!(
            answers(&showing(&[flashed, 9], vec![]), text),
            [""; 0],
            "{text} at {flashed}"
        );
    }
}

#[test]
fn a_new_lay_or_an_extension_is_asked_where_both_are_legal() {
    for (meld, text) in [("531", "7531"), ("915", "9A55")] {
        let answers = answers(&showing(&[9, 9], shown(new(meld))), text);
        assert_eq!(
            answers,
            ["A new lay".to_owned(), format!("Extends {}", cards(meld))]
        );
    }
    let too_few_for_a_new_lay = showing(
        &[9, 9],
        [
            shown(new("531")),
            vec![Action::CorrectHand { seat: B, cards: 3 }],
        ]
        .concat(),
    );
    let assessed = Draft::typed("7531")
        .assess(&too_few_for_a_new_lay, None)
        .unwrap();
    assert!(assessed.question.is_none() && assessed.proposal.meld == Some(0));
}

#[test]
fn a_ten_and_an_eleven_are_read_as_the_program_writes_them() {
    assert_eq!(answers(&showing(&[10, 9], vec![]), "a56"), ["a56", "156"]);
    let laid = |flashed, text| {
        Draft::typed(text)
            .assess(&showing(&[flashed, 9], vec![]), None)
            .unwrap()
            .record
            .thrown
            .to_string()
    };
    assert_eq!([laid(10, "a666"), laid(11, "b97")], ["a666", "b97"]);
    assert_eq!(
        Draft::from_line("a56=a56", level(10)).unwrap().cards(),
        cards("056")
    );
}

#[test]
fn a_typed_guess_settles_what_was_thrown() {
    for start in [Action::Perform, Action::TypeLay(Draft::typed("423"))] {
        let mut game = played(real(&[3, 9]), [start, guess(B, "441"), guess(B, "231")]);
        let _ = game.enter(Entry::Do(Action::RoundsDone));
        let table = game.game().table();
        let show = Draft::typed("423")
            .assess(table, None)
            .unwrap()
            .submission(table)
            .unwrap();
        game.enter(Entry::Do(show)).unwrap();
        let record = &game.game().table().played[0];
        assert_eq!(
            (&record.thrown, record.recogniser),
            (&numbers("123"), Some(B))
        );
    }
}

#[test]
fn a_shout_against_a_typed_guess_is_the_tables_to_decide() {
    let game = played(
        real(&[9, 9, 9]),
        [Action::Perform, guess(C, "531"), Action::RecognisedBy(B)],
    );
    assert_eq!(
        answers(game.game().table(), "531"),
        ["Player 2, out loud", "Player 3, who typed it"]
    );
    let (game, _) = game
        .game()
        .apply(&Action::Show(Proposal {
            first: Some(C),
            ..new("531")
        }))
        .unwrap();
    assert_eq!(game.table().actor(), C);
}

#[test]
fn a_refusal_says_who_played_a_repeat_and_names_r25() {
    let said =
        |table: &Table, text| Lang::En.assessment(&Draft::typed(text).assess(table, None).unwrap());
    let table = showing(
        &[9, 9],
        [shown(new("741")), shown(with_props(PropKind::Clubs, "741"))].concat(),
    );
    assert_eq!(
        said(&table, "417"),
        "417 is the same as 741, which Player 1 played in turn 1. A repeat needs a modification. Used up: with clubs. (R10)"
    );
    let table = showing(&[4, 4], shown(thrown_as(new("915"), "612")));
    assert!(said(&table, "9315").ends_with("(R25)") && said(&table, "9215").ends_with("(R9)"));
}

#[test]
fn throws_that_were_counted_are_held_against_the_cards() {
    let table = showing(&[9, 9], vec![]);
    let is_short = |throws, text| {
        Lang::En
            .too_few_throws(
                Count::Throws(throws),
                &Draft::typed(text).assess(&table, None).unwrap(),
                &table,
            )
            .is_some()
    };
    assert_eq!(
        [
            is_short(60, "531"),
            is_short(60, "7531"),
            is_short(0, "7531")
        ],
        [false, true, false]
    );
}
