//! Tests of R11 to R25: performing, ending a turn and the game, and handicaps.

use super::*;

#[test]
fn r11_the_others_learn_nothing_from_a_declared_lay() {
    let seen = |proposal| {
        let mut play = TestGame::with(&["4239", "513977"]);
        play.lay(new("423")).act(Action::Declare(proposal));
        (play.0.table.clone(), play.0.seat_view(A), play.1)
    };
    assert_eq!(seen(new("531")), seen(new("97531")));
    assert_eq!(seen(new("531")), seen(onto(0, "4233")));
}

#[test]
fn r12_any_rotation_or_repetition_of_the_thrown_pattern_is_right_and_wrong_guesses_are_free() {
    for right in ["51", "15", "1515", "515151"] {
        assert_eq!(
            TestGame::with(&["51519", "2"])
                .act(Action::Declare(new("5151")))
                .act(guess(B, right))
                .melds(),
            ["5151"]
        );
    }
    let mut play = TestGame::with(&["9157", "2", "3"]);
    play.at_level(A, 4)
        .act(Action::Declare(new("915")))
        .act(guess(B, "915"))
        .act(guess(B, "621"));
    assert_eq!(
        (play.counts(), play.refusal(guess(A, "612"))),
        (vec![4, 1, 1], Refusal::OwnPattern)
    );
    assert_eq!(play.act(guess(C, "126")).0.table.actor(), C);
    assert_eq!(play.refusal(guess(B, "612")), Refusal::NotNow);
}

#[test]
fn r13_the_recogniser_swaps_with_either_pile_before_the_performer_draws() {
    for (pile, gives, hands) in [
        (Pile::Stock, "2", ["79", "8"]),
        (Pile::Discards, "2", ["89", "4"]),
        (Pile::Stock, "8", ["79", "2"]),
    ] {
        let mut play = TestGame::with(&["5319", "2"]).piles("678", "4");
        play.act(Action::Declare(new("531")))
            .act(guess(B, "531"))
            .act(Action::Take(pile));
        assert_eq!(play.refusal(Action::Decline), Refusal::NotNow);
        play.act(discard(gives));
        assert_eq!(
            ([play.hand(A), play.hand(B)], play.0.table.top_discard),
            (hands.map(String::from), Some(cards(gives)[0]))
        );
    }
}

#[test]
fn r14_an_unrecognised_lay_goes_back_unseen_and_unplayed() {
    let mut play = TestGame::with(&["531", "2"]).piles("67", "4");
    play.act(Action::Declare(new("531")))
        .act(Action::NotRecognised);
    assert_eq!(
        (play.hand(A), &play.1[..]),
        (
            "1357".into(),
            &[Event::NotRecognised(A), Event::Drew(A, 1)][..]
        )
    );
    assert!(play.0.table.played.is_empty() && play.0.performance().is_none());
}

#[test]
fn r15_after_all_rounds_the_cards_are_laid_and_nobody_swaps() {
    let mut play = TestGame::with(&["5319", "2"]);
    assert_eq!(
        (play.lay(new("531")).melds().len(), play.now()),
        (1, (B, &Phase::Choosing))
    );
    let rules = |rounds| HouseRules {
        rounds,
        ..HouseRules::default()
    };
    assert_eq!(
        [0, 1, 100, 101].map(|rounds| Game::deal(&Setup {
            rules: rules(rounds),
            ..stacked(2, "1")
        })
        .is_ok()),
        [false, true, true, false]
    );
}

#[test]
fn r16_an_illegal_lay_of_real_cards_goes_back_unless_the_table_overrules() {
    let mut play = TestGame::real(2);
    play.act(Action::Perform)
        .act(Action::RecognisedBy(B))
        .act(Action::Show(new("543")));
    assert_eq!(
        (play.counts(), play.melds().len(), play.now()),
        (vec![9, 8], 0, (B, &Phase::Choosing))
    );
    play.act(Action::Perform).act(Action::RoundsDone);
    assert!(matches!(
        play.refusal(Action::Overrule(new("123456789"))),
        Refusal::Lay(_)
    ));
    assert_eq!(play.act(Action::Overrule(new("543"))).counts(), [9, 6]);
    assert!(play.0.table.melds[0].overruled);
}

#[test]
fn r17_every_turn_ends_with_a_draw_of_as_many_cards_as_the_house_says() {
    let mut play = TestGame::with(&["5319", "22"]).rules(|rules| rules.draw = 3);
    assert_eq!(play.lay(new("531")).act(Action::Pass).counts(), [4, 5]);
    assert_eq!(
        play.act(Action::Trick).act(Action::NotRecognised).counts(),
        [7, 5]
    );
}

#[test]
fn r17_only_a_successful_extension_may_go_without_the_draw() {
    let after = |actions: [Action; 2]| {
        let mut play = TestGame::with(&["4239", "39"]);
        play.lay(new("423")).act(Action::Declare(onto(0, "4233")));
        actions.into_iter().fold(&mut play, TestGame::act).counts()[1]
    };
    assert_eq!(after([Action::RoundsDone, Action::Decline]), 1);
    assert_eq!(after([Action::RoundsDone, Action::AcceptDraw]), 2);
    assert_eq!(after([Action::NotRecognised, Action::Skip]), 3);
}

#[test]
fn r18_with_fewer_than_three_cards_one_may_draw_at_any_time_but_not_face_down_or_in_a_swap() {
    let mut play = TestGame::with(&["51", "2", "334"])
        .rules(|rules| (rules.fewest_cards, rules.going_out) = (2, GoingOut::ByExtending));
    assert_eq!(play.refusal(Action::DrawOne(C)), Refusal::HandTooBig);
    play.act(Action::Declare(new("51")));
    assert_eq!(play.refusal(Action::DrawOne(A)), Refusal::NotNow);
    assert_eq!(
        TestGame(play.0.clone(), Vec::new())
            .act(Action::DrawOne(B))
            .act(Action::DrawOne(B))
            .counts(),
        [2, 3, 3]
    );
    play.act(Action::RecognisedBy(B))
        .act(Action::Take(Pile::Stock));
    assert_eq!(play.refusal(Action::DrawOne(B)), Refusal::NotNow);
}

#[test]
fn r19_out_at_once_the_last_card_wins_before_any_swap() {
    let mut play = TestGame::with(&["531", "2"]);
    assert_eq!(
        play.act(Action::Declare(new("531")))
            .act(guess(B, "531"))
            .0
            .table
            .winners(),
        Some(&[A][..])
    );
    assert_eq!(play.refusal(Action::Pass), Refusal::NotNow);
}

#[test]
fn r19_out_by_extending_the_draw_comes_first() {
    let mut play =
        TestGame::with(&["423", "3"]).rules(|rules| rules.going_out = GoingOut::ByExtending);
    assert_eq!(play.lay(new("423")).counts(), [1, 1]);
    assert_eq!(play.lay(onto(0, "4233")).0.table.winners(), Some(&[B][..]));
}

#[test]
fn r20_the_discards_are_turned_over_at_once_and_unshuffled() {
    let mut play = TestGame::with(&["1", "1"]).piles("9", "234");
    play.act(Action::Pass);
    assert_eq!(
        (play.0.table.stock, play.0.table.top_discard.map(Card::face)),
        (2, Some("2"))
    );
    play.act(Action::Pass).act(Action::Pass);
    assert_eq!([play.hand(A), play.hand(B)], ["149", "13"]);
    assert_eq!(
        (
            play.act(Action::Pass).1.last().cloned(),
            play.0.table.discards
        ),
        (Some(Event::NothingToDraw(B)), 1)
    );
}

#[test]
fn r21_a_whole_round_with_nothing_to_draw_or_lay_goes_to_the_fewest_cards() {
    let mut play = TestGame::with(&["1", "22", "53133"]).piles("9", "4");
    // The turn that takes the last card does not count, and a lay starts the count again.
    play.act(Action::Pass)
        .act(Action::Pass)
        .lay(new("531"))
        .act(Action::Pass)
        .act(Action::Pass);
    assert_eq!(play.0.table.winners(), None);
    assert_eq!(
        play.act(Action::Pass).0.table.winners(),
        Some(&[A, B, C][..])
    );
    assert_eq!(
        TestGame::with(&["11", "2"])
            .piles("", "4")
            .act(Action::Pass)
            .act(Action::Pass)
            .0
            .table
            .winners(),
        Some(&[B][..])
    );
}

fn thrown_at(flashed: u32, proposal: Proposal) -> String {
    let mut play = TestGame::with(&[&format!("{}2", proposal.cards), "2"]);
    play.at_level(A, flashed).lay(proposal).0.table.melds[0]
        .thrown
        .to_string()
}

#[test]
fn r22_the_period_is_subtracted_once_from_cards_above_the_level() {
    assert_eq!(
        [
            thrown_at(8, new("933")),
            thrown_at(4, new("915")),
            thrown_at(9, new("915"))
        ],
        ["633", "612", "915"]
    );
}

#[test]
fn r23_subtractions_are_optional_and_leave_two_numbers() {
    assert_eq!(
        [
            thrown_at(4, thrown_as(new("915"), "156")),
            thrown_at(5, new("633")),
            thrown_at(3, new("1234567"))
        ],
        ["615", "633", "1234560"]
    );
    assert_eq!(
        TestGame::with(&["633", "2"])
            .at_level(A, 5)
            .illegal(thrown_as(new("633"), "333")),
        "thrown-one-number"
    );
}

#[test]
fn r24_levels_ten_and_eleven_read_tens_and_aces_high_also_in_melds() {
    assert_eq!(
        [thrown_at(11, new("901")), thrown_at(10, new("014"))],
        ["9ab", "a14"]
    );
    let mut play = TestGame::with(&["5019", "429"]);
    play.lay(new("501")).at_level(B, 10);
    assert_eq!(play.illegal(onto(0, "5201")), "average");
    assert_eq!(
        play.lay(onto(0, "5041")).0.table.melds[0].thrown,
        numbers("5a41")
    );
}

#[test]
fn r25_an_extension_is_valid_before_the_subtraction_which_uses_the_new_period() {
    let mut play = TestGame::with(&["9157", "357"]);
    play.at_level(A, 4).lay(new("915")).at_level(B, 4);
    assert_eq!(play.illegal(thrown_as(onto(0, "9315"), "6312")), "average");
    assert_eq!(
        play.lay(onto(0, "9155")).0.table.melds[0].thrown,
        numbers("5111")
    );
}

#[test]
fn r12_a_computer_gives_four_hints_and_a_human_cannot_be_made_to() {
    let mut play = TestGame::with(&["15399", "1"]);
    assert_eq!(
        play.act(Action::Declare(new("153")))
            .refusal(Action::AskHint),
        Refusal::NotNow
    );
    play.0.table.seats[0].player.kind = PlayerKind::Computer;
    for _ in 0..4 {
        play.act(Action::AskHint);
    }
    let clues = [
        Clue::Balls(3),
        Clue::Period(3),
        Clue::Highest(5),
        Clue::AfterHighest(3),
    ];
    assert_eq!(
        (
            play.0.table.guessing().unwrap().clues.clone(),
            play.refusal(Action::AskHint)
        ),
        (clues.into(), Refusal::NotNow)
    );
}

#[test]
fn r12_the_first_right_guess_counts_when_the_lay_is_only_told_later() {
    let guessed = || {
        let mut play = TestGame::real(3);
        play.act(Action::Perform)
            .act(guess(B, "441"))
            .act(guess(C, "315"))
            .act(guess(B, "531"));
        play
    };
    assert_eq!(
        guessed()
            .act(Action::RoundsDone)
            .act(Action::Show(new("531")))
            .0
            .table
            .actor(),
        C
    );
    assert_eq!(
        guessed()
            .act(Action::Declare(new("531")))
            .act(Action::Show(new("531")))
            .0
            .table
            .actor(),
        C
    );
    assert_eq!(
        guessed()
            .act(Action::RoundsDone)
            .act(Action::Show(new("423")))
            .0
            .table
            .played[0]
            .recogniser,
        None
    );
    assert_eq!(
        guessed()
            .act(Action::Declare(new("423")))
            .0
            .table
            .guessing()
            .unwrap()
            .guesses
            .len(),
        3
    );
}
