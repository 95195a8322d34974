//! Tests of correcting past turns.

use super::*;

fn lay(turn: usize, lay: Proposal, recogniser: Option<Seat>) -> Amendment {
    Amendment::new(
        turn,
        TurnOutcome::Shown {
            lay,
            recogniser,
            overruled: false,
        },
    )
}

fn correct(turns: impl Into<Vec<Amendment>>) -> Entry {
    Entry::Correct(Correction {
        turns: turns.into(),
        again_from: None,
    })
}

fn game(turns: &[Vec<Action>]) -> Session {
    played(real(&[9, 9, 9]), turns.concat())
}

fn misfit(session: &mut Session, entry: Entry) -> Box<Misfit> {
    let before = session.clone();
    let Err(Refusal::Misfit(misfit)) = session.enter(entry) else {
        panic!("it fitted")
    };
    assert_eq!(*session, before);
    misfit
}

#[test]
fn a_corrected_game_is_the_game_that_would_have_been_and_undo_takes_the_correction_back() {
    let later = [
        shown(new("441")),
        shown(onto(1, "4413")),
        vec![Action::Decline, Action::Perform],
    ]
    .concat();
    let mut session = game(&[shown(new("534")), later.clone()]);
    let before = session.public_view();
    session
        .enter(correct([lay(1, new("7531"), Some(C))]))
        .unwrap();
    let right = game(&[
        vec![
            Action::Perform,
            Action::RecognisedBy(C),
            Action::Show(new("7531")),
            Action::Decline,
        ],
        later,
    ]);
    assert_eq!(
        (session.game(), session.public_view().performance),
        (right.game(), before.performance)
    );
    assert!(matches!(
        session.public_view().last_step[..],
        [Event::Corrected { turn: 1, .. }, Event::HandCorrected(A, 5)]
    ));
    session.enter(Entry::Undo).unwrap();
    assert_eq!(session.public_view().turns, before.turns);
}

#[test]
fn later_extensions_keep_their_meld_and_a_draw_that_was_made_stays_made() {
    let mut session = game(&[
        shown(new("531")),
        shown(new("7531")),
        shown(new("441")),
        shown(onto(2, "4413")),
    ]);
    session
        .enter(correct([lay(2, onto(0, "7531"), None)]))
        .unwrap();
    let table = session.game().table();
    assert_eq!(
        Vec::from_iter(table.melds.iter().map(|meld| meld.lay.cards.to_string())),
        ["7531", "4413"]
    );
    assert_eq!(table.cards_of(B), 8);
}

#[test]
fn a_draw_that_only_the_corrected_turn_calls_for_is_announced() {
    let mut session = game(&[
        shown(new("531")),
        shown(onto(0, "7531")),
        vec![Action::Decline, Action::Pass],
    ]);
    session.enter(correct([lay(2, new("7531"), None)])).unwrap();
    assert_eq!(
        session.public_view().last_step[1..],
        [
            Event::Drew(B, 1),
            Event::HandCorrected(B, 5),
            Event::StockCorrected(52)
        ]
    );
}

#[test]
fn typed_guesses_are_judged_again_by_each_correction() {
    let mut session = game(&[vec![
        Action::Perform,
        guess(B, "531"),
        guess(C, "441"),
        Action::RoundsDone,
        Action::Show(new("531")),
    ]]);
    let recognisers = ["441", "423", "531"].map(|row| {
        let heard = session.public_view().turns[0].heard;
        session.enter(correct([lay(1, new(row), heard)])).unwrap();
        session.game().table().played[0].recogniser
    });
    assert_eq!(recognisers, [Some(C), None, Some(B)]);
}

/// Corrects turn 1 as the table does, which is asked only who called the pattern out. Returns who
/// has it then.
fn recogniser_after(session: &mut Session, corrected: Proposal) -> Option<Seat> {
    let heard = session.public_view().turns[0].heard;
    session.enter(correct([lay(1, corrected, heard)])).unwrap();
    session.game().table().played[0].recogniser
}

#[test]
fn a_guess_that_counted_for_a_lay_typed_beforehand_is_judged_again() {
    for typed in [
        Action::Declare(new("531")),
        Action::TypeLay(Draft::typed("531")),
    ] {
        let guessed = vec![typed, guess(B, "441"), guess(C, "315")];
        for (row, recogniser) in [("531", Some(C)), ("423", None), ("441", Some(B))] {
            let changed_at_the_reveal = game(&[guessed.clone(), vec![Action::Show(new(row))]]);
            assert_eq!(
                changed_at_the_reveal.game().table().played[0].recogniser,
                recogniser,
                "{row}"
            );
            let is_told = |event: &Event| matches!(event, Event::GuessNoLongerRight(C, _));
            assert_eq!(
                changed_at_the_reveal
                    .public_view()
                    .last_step
                    .iter()
                    .any(is_told),
                row != "531"
            );
        }
        let mut corrected = game(&[guessed, vec![Action::Show(new("531"))]]);
        assert_eq!(
            ["423", "441", "531"].map(|row| recogniser_after(&mut corrected, new(row))),
            [None, Some(B), Some(C)]
        );
    }
}

#[test]
fn a_shout_outlasts_a_correction_of_the_cards() {
    let mut session = game(&[vec![
        Action::Declare(new("531")),
        Action::RecognisedBy(C),
        Action::Show(new("531")),
    ]]);
    assert_eq!(recogniser_after(&mut session, new("423")), Some(C));
}

#[test]
fn typed_guesses_at_dealt_cards_are_judged_again_when_the_throws_are_corrected() {
    let mut setup = stacked(3, "91544123 12345678 12345678");
    setup.players[0].level = level(4);
    let mut session = played(
        setup,
        [
            Action::Declare(new("915")),
            guess(B, "615"),
            guess(C, "612"),
        ],
    );
    let recognisers = ["615", "915", "612"]
        .map(|thrown| recogniser_after(&mut session, thrown_as(new("915"), thrown)));
    assert_eq!(recognisers, [Some(B), None, Some(C)]);
}

#[test]
fn real_cards_that_were_taken_from_the_stock_stay_out_of_it_when_their_swap_is_corrected_away() {
    let counts = |session: &Session| {
        let table = session.game().table();
        (
            table.stock,
            table.discards,
            [A, B, C].map(|seat| table.cards_of(seat)),
        )
    };
    for pile in [Pile::Stock, Pile::Discards] {
        let turn = vec![
            Action::Perform,
            guess(B, "531"),
            Action::RoundsDone,
            Action::Show(new("531")),
            Action::Swap(pile),
        ];
        let mut session = game(&[turn, vec![Action::Pass]]);
        let on_the_real_table = counts(&session);
        for row in ["423", "441", "531"] {
            recogniser_after(&mut session, new(row));
            assert_eq!(counts(&session), on_the_real_table, "{pile:?}, {row}");
        }
    }

    let mut session = game(&[vec![
        Action::Trick,
        Action::RecognisedBy(B),
        Action::Discard(vec![None; 2]),
    ]]);
    let after_a_tricks_swap = counts(&session);
    session
        .enter(correct([Amendment::new(1, TurnOutcome::NotRecognised)]))
        .unwrap();
    assert_eq!(counts(&session), after_a_tricks_swap);
}

#[test]
fn a_corrected_level_holds_from_its_turn_on_and_later_lays_stay_thrown_as_they_were() {
    let mut session = game(&[shown(new("915")), vec![Action::Pass; 2], shown(new("744"))]);
    session
        .enter(correct([Amendment {
            level: Some(level(4)),
            ..lay(1, new("915"), None)
        }]))
        .unwrap();
    let table = session.game().table();
    let thrown = Vec::from_iter(table.played.iter().map(|record| record.thrown.to_string()));
    assert_eq!(
        (thrown, table.player(A).level),
        (vec!["612".to_owned(), "744".to_owned()], level(4))
    );
}

#[test]
fn a_later_step_that_no_longer_fits_is_named_and_the_table_decides() {
    let original = game(&[
        shown(new("423")),
        vec![Action::Pass],
        shown(onto(0, "4233")),
        vec![Action::Decline, Action::Pass],
    ]);
    let (mut session, typo) = (original.clone(), lay(1, new("441"), None));
    let found = misfit(&mut session, correct([typo.clone()]));
    let said = crate::text::Lang::En.misfit(&found);
    assert!(
        said.starts_with("Then turn 3 no longer fits: “Player 3 extends 423 to 4233.”")
            && said.contains("441"),
        "{said}"
    );
    assert_eq!(found.turn.table.melds[0].lay.cards, cards("441"));

    session
        .enter(correct([typo.clone(), lay(3, onto(0, "4413"), None)]))
        .unwrap();
    assert_eq!(
        (
            session.game().table().turns,
            session.game().table().melds.len()
        ),
        (5, 1)
    );
    let mut session = original;
    session
        .enter(Entry::Correct(Correction {
            turns: vec![typo],
            again_from: Some(3),
        }))
        .unwrap();
    assert_eq!(
        (session.game().table().turns, &session.game().table().phase),
        (3, &Phase::Choosing)
    );
}

#[test]
fn a_correction_that_makes_a_repeat_or_an_earlier_win_does_not_pass_silently() {
    let mut session = game(&[shown(new("534")), shown(new("531")), vec![Action::Pass]]);
    assert!(matches!(
        misfit(&mut session, correct([lay(1, new("315"), None)])).why,
        Some((LayRefusal::Repeat(_), _))
    ));
    assert_eq!(
        misfit(&mut session, correct([lay(1, new("42424233"), None)]))
            .turn
            .number(),
        2
    );
}

#[test]
fn a_pass_can_become_a_lay_and_a_win_can_be_corrected_away() {
    let mut session = game(&[vec![Action::Pass], shown(new("42424233"))]);
    session
        .enter(correct([
            lay(1, new("531"), None),
            lay(2, new("423"), None),
        ]))
        .unwrap();
    let table = session.game().table();
    assert_eq!(
        (table.winners(), table.turns, table.melds.len()),
        (None, 3, 2)
    );
}

#[test]
fn with_dealt_cards_only_the_recogniser_and_the_throws_change_and_no_swap_changes_hands() {
    let mut setup = stacked(3, "91544123 12345678 12345678");
    setup.players[0].level = level(4);
    let mut session = played(
        setup,
        [Action::Declare(new("915")), Action::RecognisedBy(B)],
    );
    assert_eq!(
        session.enter(correct([lay(1, new("441"), Some(B))])),
        Err(Refusal::OnlyRealCards)
    );
    session
        .enter(correct([lay(1, thrown_as(new("915"), "615"), Some(C))]))
        .unwrap();
    assert_eq!(
        (
            session.game().table().actor(),
            &session.game().table().played[0].thrown
        ),
        (C, &numbers("615"))
    );
    for action in [Action::Take(Pile::Stock), discard("7")] {
        session.enter(Entry::Do(action)).unwrap();
    }
    assert_eq!(
        misfit(&mut session, correct([lay(1, new("915"), Some(B))]))
            .turn
            .number(),
        1
    );
}

#[test]
fn chaos_makes_corrections_and_each_game_equals_its_plain_steps() {
    let mut corrections = 0;
    for session in chaotic_games(40) {
        corrections += session
            .entries()
            .iter()
            .filter(|entry| matches!(entry, Entry::Correct(_)))
            .count();
        let plain = played(
            session.setup().clone(),
            session
                .current_steps()
                .iter()
                .map(|step| step.action.clone()),
        );
        assert_eq!(plain.game(), session.game());
    }
    assert!(corrections >= 10, "{corrections}");
}
