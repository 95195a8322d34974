//! Tests of R1 to R10: setting up, the choices of a turn, and what may be laid.

use super::*;

#[test]
fn r1_the_deck_is_eight_of_each_rank() {
    assert_eq!(Cards::deck().counts(), [8; 10]);
    let mut setup = stacked(2, "1");
    setup.deck.as_mut().unwrap().0[0] = Card::TEN;
    assert_eq!(Game::deal(&setup), Err(SetupError::Deck));
}

#[test]
fn r1_a_ninth_real_card_of_a_rank_is_noticed() {
    let mut play = TestGame::real(2);
    play.show(new("4444453")).show(new("444453"));
    assert!(
        matches!(play.1[0], Event::WentBack(_, LayRefusal::NinthCard(card)) if card.face() == "4")
    );
}

#[test]
fn r2_two_to_six_play_with_eight_seven_or_six_cards() {
    let first_hand = |count| Game::deal(&stacked(count, "1")).map(|game| game.table.cards_of(A));
    assert_eq!(
        [1, 2, 4, 5, 6, 7].map(first_hand),
        [
            Err(SetupError::Players),
            Ok(8),
            Ok(8),
            Ok(7),
            Ok(6),
            Err(SetupError::Players)
        ]
    );
}

#[test]
fn r3_the_top_card_of_the_rest_starts_the_discard_pile() {
    let table = Game::deal(&stacked(2, "11111111 22222222 7"))
        .unwrap()
        .table;
    assert_eq!(
        (
            table.stock,
            table.discards,
            table.top_discard.map(Card::face)
        ),
        (63, 1, Some("7"))
    );
}

#[test]
fn r4_someone_without_a_mathematics_degree_begins_and_play_goes_round() {
    let mut players = players(3);
    let proposed = |players: &[Player]| {
        let mut random = StdRng::seed_from_u64(1);
        std::collections::BTreeSet::from_iter(
            (0..50).map(|_| Setup::propose_starter(players, &mut random)),
        )
    };
    players[1].mathematician = true;
    assert_eq!(proposed(&players), [A, C].into());
    for player in &mut players {
        player.mathematician = true;
    }
    assert_eq!(proposed(&players), [A, B, C].into());

    let mut play = TestGame(
        Game::deal(&Setup {
            starter: B,
            ..stacked(3, "1")
        })
        .unwrap(),
        Vec::new(),
    );
    assert_eq!([(); 3].map(|()| play.act(Action::Pass).now().0), [C, A, B]);
}

#[test]
fn r5_a_lay_is_three_cards_or_more_from_the_hand_and_need_not_be_the_longest() {
    let mut play = TestGame::with(&["97531", "22"]);
    assert_eq!(play.illegal(new("51")), "too-short");
    assert_eq!(
        play.lay_refusal(new("441")),
        LayRefusal::NotInHand(cards("44"))
    );
    assert_eq!(play.lay(new("531")).melds(), ["531"]);
}

#[test]
fn r5_the_house_may_set_the_shortest_lay() {
    assert_eq!(
        TestGame::with(&["517", "2"])
            .rules(|rules| rules.fewest_cards = 2)
            .lay(new("51"))
            .melds(),
        ["51"]
    );
    assert_eq!(
        TestGame::with(&["5317", "2"])
            .rules(|rules| rules.fewest_cards = 4)
            .illegal(new("531")),
        "too-short"
    );
}

#[test]
fn r6_anyones_meld_is_extended_in_its_cyclic_order() {
    let mut play = TestGame::with(&["4239", "5139"]);
    play.lay(new("423"));
    assert_eq!(play.illegal(onto(0, "43251")), "not-an-extension");
    assert_eq!(play.lay_refusal(onto(1, "451233")), LayRefusal::NoSuchMeld);
    assert_eq!(
        (play.lay(onto(0, "233451")).melds(), play.hand(B)),
        (vec!["233451".into()], "9".into())
    );
}

#[test]
fn r7_a_recognised_trick_swaps_two_cards_and_nobody_else_swaps() {
    let mut play = TestGame::with(&["123", "55"]).piles("6789", "4");
    play.act(Action::Trick);
    assert_eq!(play.refusal(Action::RoundsDone), Refusal::NotNow);
    play.act(Action::RecognisedBy(B));
    assert_eq!(play.refusal(discard("1")), Refusal::NotInHand);
    play.act(discard("12"));
    assert_eq!(
        (play.hand(A), play.now()),
        ("3789".into(), (B, &Phase::Choosing))
    );
}

#[test]
fn r7_a_lone_card_swaps_for_one_and_never_wins() {
    let mut play = TestGame::with(&["1", "55"]).piles("", "4");
    play.act(Action::Trick)
        .act(Action::RecognisedBy(B))
        .act(discard("1"));
    assert_eq!(
        (play.counts(), play.now()),
        (vec![1, 2], (B, &Phase::Choosing))
    );
}

#[test]
fn r7_a_trick_that_is_not_declared_needs_a_second_human() {
    let mut play = TestGame::with(&["123", "55"]);
    play.0.table.seats[1].player.kind = PlayerKind::Computer;
    assert_eq!(play.refusal(Action::Trick), Refusal::TrickNeedsHumans);
    play.act(Action::DeclareTrick(trick("Chops")))
        .act(Action::NameTrick {
            seat: B,
            trick: trick("Chops"),
        });
    assert_eq!(play.now(), (A, &Phase::TrickSwap));
}

#[test]
fn r7_a_declared_trick_has_two_tries_each_and_stays_secret_until_it_ends() {
    let mut play = TestGame::with(&["123", "55"]).piles("6789", "4");
    let name = |name: &str| Action::NameTrick {
        seat: B,
        trick: trick(name),
    };
    play.act(Action::Trick);
    assert_eq!(play.refusal(name("Chops")), Refusal::NotNow);
    play.act(Action::DeclareTrick(trick("Chops")))
        .act(name("Tennis"))
        .act(name("Windmill"));
    assert_eq!(
        [name("Chops"), Action::DeclareTrick(trick("Tennis"))].map(|late| play.refusal(late)),
        [Refusal::NotNow, Refusal::NotNow]
    );
    assert!(!format!("{:?}", play.0.table).contains(&format!("{:?}", trick("Chops"))));
    let (game, events) = play.0.apply(&Action::NotRecognised).unwrap();
    assert_eq!(
        events,
        [
            Event::NotRecognised(A),
            Event::TrickWas(A, trick("Chops")),
            Event::Drew(A, 1)
        ]
    );
    assert_eq!(game.trick(), None);
}

#[test]
fn r8_a_player_may_pass() {
    assert_eq!(
        TestGame::with(&["531", "2"]).act(Action::Pass).now(),
        (B, &Phase::Choosing)
    );
}

#[test]
fn r9_a_lay_is_a_siteswap_of_two_numbers_or_more() {
    let mut play = TestGame::with(&["33354151", "2"]);
    assert_eq!(
        ["333", "543", "541"].map(|row| play.illegal(new(row))),
        ["one-number", "collision", "average"]
    );
    assert_eq!(play.lay(new("5151")).melds(), ["5151"]);
}

#[test]
fn r10_a_pattern_is_played_once_unless_there_is_nothing_else_and_it_is_modified() {
    let mut play = TestGame::with(&["4419", "441", "441"])
        .rules(|rules| rules.going_out = GoingOut::ByExtending);
    play.lay(new("441"));
    assert!(
        matches!(play.lay_refusal(new("414")), LayRefusal::Repeat(repeat) if repeat.thrown == numbers("414"))
    );
    play.lay(with_props(PropKind::Clubs, "414"));
    assert!(
        matches!(play.lay_refusal(with_props(PropKind::Clubs, "144")), LayRefusal::ModificationUsed(repeat) if repeat.thrown == numbers("144"))
    );
    play.lay(with_props(PropKind::Rings, "144"));
    assert_eq!(play.0.table.played.len(), 3);
}

#[test]
fn r10_what_counts_is_the_thrown_pattern_and_it_stays_used_when_its_meld_grows() {
    let mut play =
        TestGame::with(&["9157", "57", "6127"]).rules(|rules| rules.repeats_any_time = true);
    play.at_level(A, 4)
        .lay(new("915"))
        .lay(onto(0, "9155"))
        .act(Action::Decline);
    assert!(
        matches!(play.lay_refusal(new("261")), LayRefusal::Repeat(repeat) if repeat.thrown == numbers("261"))
    );
    assert!(!play.0.table.has_been_played(&numbers("915")));
}

#[test]
fn r10_a_fresh_lay_above_the_level_does_not_forbid_a_repeat() {
    let mut play = TestGame::with(&["4419", "4417"]);
    play.lay(new("441")).0.table.melds.clear();
    assert!(matches!(
        play.lay_refusal(with_props(PropKind::Clubs, "441")),
        LayRefusal::FreshMoveExists(_)
    ));
    // Once all that is within level 3 is used up, 741 with its four balls does not count.
    play.at_level(B, 3);
    while let MoveSearchResult::Move(fresh) =
        play.0.table.position(B, &cards("4417")).any_fresh_move()
    {
        assert!(fresh.thrown.balls() <= 3);
        let record = play.0.table.record(&fresh.into()).unwrap();
        play.0.table.played.push(record);
    }
    assert!(!play.0.table.has_been_played(&numbers("741")));
    play.lay(thrown_as(with_props(PropKind::Clubs, "441"), "441"));
}

#[test]
fn r10_the_house_may_allow_modified_repeats_at_any_time_and_real_cards_go_by_the_players_word() {
    let mut play = TestGame::with(&["4419", "44153"]).rules(|rules| rules.repeats_any_time = true);
    assert_eq!(
        play.lay(new("441"))
            .lay(with_props(PropKind::Clubs, "441"))
            .melds()
            .len(),
        2
    );
    assert_eq!(
        TestGame::real(2)
            .show(new("441"))
            .show(with_props(PropKind::Clubs, "441"))
            .melds()
            .len(),
        2
    );
}
