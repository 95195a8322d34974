//! Tests of people who come and go, counts, undo, matches, and what stays hidden.

use super::*;

#[test]
fn a_skipped_player_does_not_draw_and_levels_change_only_between_turns() {
    let mut play = TestGame::with(&["2", "531"]);
    assert_eq!(
        (play.act(Action::Skip).counts(), play.now().0),
        (vec![1, 3], B)
    );
    assert_eq!(
        play.act(Action::Declare(new("531")))
            .refusal(Action::SetLevel {
                seat: B,
                level: level(3)
            }),
        Refusal::NotNow
    );
}

#[test]
fn a_leavers_cards_go_under_the_stock_and_the_last_one_left_wins() {
    let mut play = TestGame::with(&["531", "2", "3"]).piles("9", "4");
    play.act(Action::Declare(new("531"))).act(Action::Leave(A));
    assert_eq!(
        (play.0.table.stock, play.0.performance(), play.now()),
        (4, None, (B, &Phase::Choosing))
    );
    assert_eq!(play.act(Action::Pass).hand(B), "29");
    assert_eq!(play.act(Action::Leave(C)).0.table.winners(), Some(&[B][..]));
}

#[test]
fn a_latecomer_gets_a_starting_hand_if_the_stock_has_enough() {
    let late = || Action::Join(players(1).remove(0));
    assert_eq!(TestGame::real(4).act(late()).counts(), [8, 8, 8, 8, 7]);
    assert_eq!(TestGame::real(6).refusal(late()), Refusal::TableFull);
    assert_eq!(
        TestGame::with(&["1", "2"])
            .piles("3333333", "4")
            .refusal(late()),
        Refusal::PileEmpty
    );
}

#[test]
fn counts_of_real_cards_can_be_corrected() {
    let mut play = TestGame::real(2);
    play.act(Action::CorrectHand { seat: B, cards: 10 })
        .act(Action::CorrectStock { cards: 58 });
    assert_eq!(
        (play.counts(), play.0.table.stock, play.0.table.discards),
        (vec![8, 10], 58, 4)
    );
    assert_eq!(
        play.refusal(Action::CorrectHand { seat: B, cards: 0 }),
        Refusal::ImpossibleCount
    );
    assert_eq!(
        TestGame::with(&["1", "2"]).refusal(Action::CorrectStock { cards: 3 }),
        Refusal::OnlyRealCards
    );
}

#[test]
fn undo_and_redo_restore_the_game_and_stand_in_the_log() {
    let mut session = Session::new(stacked(2, "1")).unwrap();
    let dealt = session.game().clone();
    assert_eq!(session.enter(Entry::Undo), Err(Refusal::NothingToUndo));
    session.enter(Entry::Do(Action::Pass)).unwrap();
    let passed = session.game().clone();
    assert!(
        session
            .public_view()
            .last_step
            .iter()
            .any(Event::shows_hidden_card)
    );
    session.enter(Entry::Undo).unwrap();
    assert_eq!(
        (session.game(), session.log().last()),
        (
            &dealt,
            Some(&(1, Event::Undone(Box::new(Event::Passed(A)))))
        )
    );
    session.enter(Entry::Redo).unwrap();
    assert!(*session.game() == passed && session.log().contains(&(1, Event::Redone)));
    assert_eq!(session.enter(Entry::Redo), Err(Refusal::NothingToRedo));
}

/// At every step of many games, all that one seat cannot see is shuffled and the face-down lay is
/// replaced. Its views, its computer's choice and what a pass then tells the table stay the same.
#[test]
fn changing_hidden_cards_changes_nobody_elses_view() {
    let mut random = StdRng::seed_from_u64(11);
    for number in 0..25 {
        let played = Simulation {
            players: None,
            chaos: number % 2 == 0,
            skill: Default::default(),
        }
        .play(11, number)
        .unwrap();
        let mut session = played.after(0);
        for entry in played.entries() {
            session.enter(entry.clone()).unwrap();
            let (game, viewer) = (
                session.game(),
                Seat(random.random_range(0..session.game().hands.len())),
            );
            let mut other = game.clone();
            let hands = other
                .hands
                .iter_mut()
                .enumerate()
                .filter(|(seat, _)| *seat != viewer.0)
                .flat_map(|(_, hand)| hand);
            let mut places: Vec<&mut Held> = hands.chain(&mut other.piles.stock).collect();
            let mut hidden: Vec<Held> = places.iter().map(|place| **place).collect();
            hidden.shuffle(&mut random);
            for (place, card) in places.iter_mut().zip(hidden) {
                **place = card;
            }
            if let Some(record) = other
                .face_down
                .as_mut()
                .filter(|record| record.seat != viewer)
            {
                *record = game.table.record(&new("97531")).unwrap();
            }
            other.count_cards();

            let seen = |game: &Game| {
                let choice = crate::rummy::computer::choose(
                    &game.table,
                    &game.seat_view(viewer),
                    &mut StdRng::seed_from_u64(1),
                );
                let told = [
                    Action::Pass,
                    Action::NotRecognised,
                    Action::Take(Pile::Stock),
                ]
                .map(|action| game.apply(&action).map(|(_, events)| events));
                (game.table.clone(), game.seat_view(viewer), choice, told)
            };
            assert_eq!(seen(game), seen(&other));
        }
    }
}

#[test]
fn endless_wrong_guesses_do_not_pile_up() {
    let mut play = TestGame::with(&["531", "1"]);
    play.act(Action::Declare(new("531")));
    for _ in 0..300 {
        play.act(Action::Guess {
            seat: B,
            guess: numbers("441"),
        });
    }
    assert_eq!(play.0.table.guessing().unwrap().guesses.len(), 100);
}

#[test]
fn a_player_is_the_same_after_a_new_name_and_after_coming_back() {
    let rename = |name: &str| Action::Rename {
        seat: B,
        name: name.to_owned(),
    };
    let mut play = TestGame::real(3);
    let id = play.0.table.player(B).identity();
    assert_eq!(
        [rename("Player 1"), rename(" ")].map(|action| play.refusal(action)),
        [Refusal::NameTaken, Refusal::BadPlayer(SetupError::Name)]
    );
    play.act(rename("Second"))
        .act(Action::Leave(B))
        .act(Action::CorrectStock { cards: 7 });
    assert_eq!(play.refusal(Action::ComeBack(B)), Refusal::PileEmpty);
    play.act(Action::CorrectStock { cards: 20 })
        .act(Action::ComeBack(B));
    assert_eq!(
        (
            play.0.table.seat_of(&id),
            play.counts(),
            play.0.table.player(B).name.as_str()
        ),
        (Some(B), vec![8; 3], "Second")
    );
}

#[test]
fn a_match_keeps_its_score_through_renames_and_then_begins_again() {
    let random = &mut StdRng::seed_from_u64(1);
    let first = Match::begin(3, random);
    let mut setup = Setup {
        series: first.clone(),
        ..real(&[9, 9])
    };
    let (mut results, mut scores) = (Vec::new(), Vec::new());
    for (number, winner) in [A, B, A].into_iter().enumerate() {
        let rename = Action::Rename {
            seat: A,
            name: format!("Name {number}"),
        };
        let game = played(
            Setup {
                starter: winner,
                ..setup
            },
            [vec![rename], shown(new("42424233"))].concat(),
        );
        let mut table = game.game().table().clone();
        table.series.as_mut().unwrap().other_games = results.clone();
        results.extend(table.result());
        scores.push(
            crate::text::Lang::En
                .match_status(&table)
                .unwrap()
                .replace('\u{a0}', " "),
        );
        setup = Setup::rematch(&table, random);
    }
    let expected = [
        "Game 1 of 3 – Name 0: 1 · Player 2: 0",
        "Game 2 of 3 – Name 1: 1 · Player 2: 1",
        "Name 2 wins the match – Name 2: 2 · Player 2: 1",
    ];
    assert_eq!(scores, expected);
    let next = setup.series.unwrap();
    assert!((next.games, next.number()) == (3, 1) && next.id != first.unwrap().id);
}

#[test]
fn a_lay_that_went_back_leaves_the_stage_with_the_next_play() {
    let mut game = played(
        real(&[9, 9]),
        [shown(new("531")), shown(new("543"))].concat(),
    );
    let on_stage = |game: &Session| {
        game.public_view()
            .latest_lay()
            .and_then(Event::lay)
            .unwrap()
            .lay
            .cards
            .to_string()
    };
    assert_eq!(on_stage(&game), "543");
    game.enter(Entry::Do(Action::Pass)).unwrap();
    assert_eq!(on_stage(&game), "531");
}

#[test]
fn when_time_is_called_the_round_is_finished_and_the_fewest_cards_win() {
    for starter in 0..3 {
        for turns_before in 0..5 {
            let setup = Setup {
                starter: Seat(starter),
                ..real(&[9, 9, 9])
            };
            let mut session = played(setup, vec![Action::Pass; turns_before]);
            session.enter(Entry::Do(Action::CallTime)).unwrap();
            assert_eq!(
                session.enter(Entry::Do(Action::CallTime)),
                Err(Refusal::NotNow)
            );
            let mut turns = turns_before;
            while session.game().table().winners().is_none() {
                session.enter(Entry::Do(Action::Pass)).unwrap();
                turns += 1;
            }
            // All have passed equally often, so they tie.
            assert_eq!(turns, (turns_before + 1).next_multiple_of(3));
            assert_eq!(session.game().table().winners().unwrap().len(), 3);
        }
    }
    let actions = [
        vec![Action::CallTime, Action::Leave(A)],
        shown(new("531")),
        vec![Action::Decline, Action::Pass],
    ];
    let mut session = played(real(&[9, 9, 9]), []);
    for action in actions.concat() {
        let _ = session.enter(Entry::Do(action));
    }
    assert_eq!(session.game().table().winners(), Some(&[B][..]));
}
