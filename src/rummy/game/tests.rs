//! One test or more for every rule, named after what it says.

use super::*;
use crate::rummy::hints::Found;
use crate::rummy::simulation::Simulation;
use crate::rummy::tests::{cards, level};
use crate::rummy::{Cards, Illegal};
use crate::siteswap::tests::numbers;
use crate::siteswap::{PropKind, Variation};
use rand::prelude::*;

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);

pub fn players(count: usize) -> Vec<Player> {
    (1..=count).map(|number| Player { name: format!("Player {number}"), ..Player::default() }).collect()
}

/// A game whose deck starts with `top`: the hands in order, then the first discard, then the stock.
pub fn stacked(count: usize, top: &str) -> Setup {
    let top = cards(top);
    let deck = Cards([&top[..], &Cards::deck().without(&top).unwrap()].concat());
    Setup { players: players(count), starter: A, rules: HouseRules::default(), deck: Some(deck) }
}

/// A game in progress, with hands of any size.
struct Play(Game, Vec<Event>);

impl Play {
    fn with(hands: &[&str]) -> Self {
        let mut game = Game::deal(&stacked(hands.len(), "1")).unwrap();
        let held: Vec<Cards> = hands.iter().map(|hand| cards(hand)).collect();
        game.piles = Piles::new(Some(
            &Cards::deck().without(&held.iter().flat_map(|hand| hand.to_vec()).collect::<Vec<_>>()).unwrap(),
        ));
        game.piles.start_discards();
        game.hands = held.iter().map(|hand| hand.iter().copied().map(Some).collect()).collect();
        game.count_cards();
        Self(game, Vec::new())
    }

    fn real(count: usize) -> Self {
        Self(Game::deal(&Setup { deck: None, ..stacked(count, "1") }).unwrap(), Vec::new())
    }

    /// Both from the bottom up.
    fn piles(mut self, stock: &str, discards: &str) -> Self {
        let pile = |text: &str| text.parse::<Cards>().unwrap_or_default().iter().copied().map(Some).collect();
        self.0.piles = Piles { stock: pile(stock), discards: pile(discards) };
        self.0.idle_so_far = stock.is_empty();
        self.0.count_cards();
        self
    }

    fn rules(mut self, change: impl FnOnce(&mut HouseRules)) -> Self {
        change(&mut self.0.table.rules);
        self
    }

    fn act(&mut self, action: Action) -> &mut Self {
        (self.0, self.1) = self.0.apply(&action).unwrap_or_else(|refusal| panic!("{action:?}: {refusal:?}"));
        self
    }

    fn lay(&mut self, proposal: Proposal) -> &mut Self {
        self.act(Action::Declare(proposal)).act(Action::RoundsDone)
    }

    fn show(&mut self, proposal: Proposal) -> &mut Self {
        self.act(Action::Perform).act(Action::RoundsDone).act(Action::Show(proposal))
    }

    fn at_level(&mut self, seat: Seat, flashed: u32) -> &mut Self {
        self.act(Action::SetLevel { seat, level: level(flashed) })
    }

    fn refusal(&self, action: Action) -> Refusal {
        self.0.apply(&action).unwrap_err()
    }

    fn lay_refusal(&self, proposal: Proposal) -> LayRefusal {
        let Refusal::Lay(refusal) = self.refusal(Action::Declare(proposal)) else {
            panic!("refused for another reason")
        };
        *refusal
    }

    fn illegal(&self, proposal: Proposal) -> &'static str {
        let LayRefusal::Illegal(illegal) = self.lay_refusal(proposal) else { panic!("refused for another reason") };
        Illegal::code(&illegal)
    }

    fn hand(&self, seat: Seat) -> String {
        self.0.known_hand(seat).unwrap().to_string()
    }

    fn counts(&self) -> Vec<usize> {
        self.0.table.seats.iter().map(|seat| seat.cards).collect()
    }

    fn melds(&self) -> Vec<String> {
        self.0.table.melds.iter().map(|meld| meld.lay.cards.to_string()).collect()
    }

    fn now(&self) -> (Seat, &Phase) {
        (self.0.table.turn, &self.0.table.phase)
    }
}

pub fn new(row: &str) -> Proposal {
    Proposal { cards: cards(row), ..Proposal::default() }
}

fn onto(meld: usize, row: &str) -> Proposal {
    Proposal { meld: Some(meld), ..new(row) }
}

fn thrown_as(proposal: Proposal, thrown: &str) -> Proposal {
    Proposal { thrown: Some(numbers(thrown)), ..proposal }
}

fn with_props(props: PropKind, row: &str) -> Proposal {
    Proposal {
        modification: Modification { shown: Variation { props, ..Variation::default() }, other: String::new() },
        ..new(row)
    }
}

fn guess(seat: Seat, guess: &str) -> Action {
    Action::Guess { seat, guess: numbers(guess) }
}

fn discard(row: &str) -> Action {
    Action::Discard(cards(row).iter().copied().map(Some).collect())
}

#[test]
fn r1_the_deck_is_eight_of_each_rank() {
    assert_eq!(Cards::deck().counts(), [8; 10]);
    let mut setup = stacked(2, "1");
    setup.deck.as_mut().unwrap().0[0] = Card::TEN;
    assert_eq!(Game::deal(&setup), Err(SetupError::Deck));
}

#[test]
fn r1_a_ninth_real_card_of_a_rank_is_noticed() {
    let mut play = Play::real(2);
    play.show(new("4444453")).show(new("444453"));
    assert!(matches!(play.1[0], Event::WentBack(_, LayRefusal::NinthCard(card)) if card.face() == "4"));
}

#[test]
fn r2_two_to_six_play_with_eight_seven_or_six_cards() {
    let first_hand = |count| Game::deal(&stacked(count, "1")).map(|game| game.table.cards_of(A));
    assert_eq!(
        [1, 2, 4, 5, 6, 7].map(first_hand),
        [Err(SetupError::Players), Ok(8), Ok(8), Ok(7), Ok(6), Err(SetupError::Players)]
    );
}

#[test]
fn r3_the_top_card_of_the_rest_starts_the_discard_pile() {
    let table = Game::deal(&stacked(2, "11111111 22222222 7")).unwrap().table;
    assert_eq!((table.stock, table.discards, table.top_discard.map(Card::face)), (63, 1, Some("7")));
}

#[test]
fn r4_someone_without_a_mathematics_degree_begins_and_play_goes_round() {
    let mut players = players(3);
    let proposed = |players: &[Player]| {
        let mut random = StdRng::seed_from_u64(1);
        std::collections::BTreeSet::from_iter((0..50).map(|_| Setup::propose_starter(players, &mut random)))
    };
    players[1].mathematician = true;
    assert_eq!(proposed(&players), [A, C].into());
    players.iter_mut().for_each(|player| player.mathematician = true);
    assert_eq!(proposed(&players), [A, B, C].into());

    let mut play = Play(Game::deal(&Setup { starter: B, ..stacked(3, "1") }).unwrap(), Vec::new());
    assert_eq!([(); 3].map(|()| play.act(Action::Pass).now().0), [C, A, B]);
}

#[test]
fn r5_a_lay_is_three_cards_or_more_from_the_hand_and_need_not_be_the_longest() {
    let mut play = Play::with(&["97531", "22"]);
    assert_eq!(play.illegal(new("51")), "too-short");
    assert_eq!(play.lay_refusal(new("441")), LayRefusal::NotInHand(cards("44")));
    assert_eq!(play.lay(new("531")).melds(), ["531"]);
}

#[test]
fn r5_the_house_may_set_the_shortest_lay() {
    assert_eq!(Play::with(&["517", "2"]).rules(|rules| rules.fewest_cards = 2).lay(new("51")).melds(), ["51"]);
    assert_eq!(Play::with(&["5317", "2"]).rules(|rules| rules.fewest_cards = 4).illegal(new("531")), "too-short");
}

#[test]
fn r6_anyones_meld_is_extended_in_its_cyclic_order() {
    let mut play = Play::with(&["4239", "5139"]);
    play.lay(new("423"));
    assert_eq!(play.illegal(onto(0, "43251")), "not-an-extension");
    assert_eq!(play.lay_refusal(onto(1, "451233")), LayRefusal::NoSuchMeld);
    assert_eq!((play.lay(onto(0, "233451")).melds(), play.hand(B)), (vec!["233451".into()], "9".into()));
}

#[test]
fn r7_a_recognised_trick_swaps_two_cards_and_nobody_else_swaps() {
    let mut play = Play::with(&["123", "55"]).piles("6789", "4");
    play.act(Action::Trick);
    assert_eq!(play.refusal(Action::RoundsDone), Refusal::NotNow);
    play.act(Action::RecognisedBy(B));
    assert_eq!(play.refusal(discard("1")), Refusal::NotInHand);
    play.act(discard("12"));
    assert_eq!((play.hand(A), play.now()), ("3789".into(), (B, &Phase::Choosing)));
}

#[test]
fn r7_a_lone_card_swaps_for_one_and_never_wins() {
    let mut play = Play::with(&["1", "55"]).piles("", "4");
    play.act(Action::Trick).act(Action::RecognisedBy(B)).act(discard("1"));
    assert_eq!((play.counts(), play.now()), (vec![1, 2], (B, &Phase::Choosing)));
}

#[test]
fn r7_a_trick_needs_a_second_human() {
    let mut play = Play::with(&["123", "55"]);
    play.0.table.seats[1].player.kind = Kind::Computer;
    assert_eq!(play.refusal(Action::Trick), Refusal::TrickNeedsHumans);
}

#[test]
fn r8_a_player_may_pass() {
    assert_eq!(Play::with(&["531", "2"]).act(Action::Pass).now(), (B, &Phase::Choosing));
}

#[test]
fn r9_a_lay_is_a_siteswap_of_two_numbers_or_more() {
    let mut play = Play::with(&["33354151", "2"]);
    assert_eq!(["333", "543", "541"].map(|row| play.illegal(new(row))), ["one-number", "collision", "average"]);
    assert_eq!(play.lay(new("5151")).melds(), ["5151"]);
}

#[test]
fn r10_a_pattern_is_played_once_unless_there_is_nothing_else_and_it_is_modified() {
    let mut play = Play::with(&["4419", "441", "441"]).rules(|rules| rules.going_out = GoingOut::ByExtending);
    play.lay(new("441"));
    assert_eq!(play.lay_refusal(new("414")), LayRefusal::Repeat(numbers("414")));
    play.lay(with_props(PropKind::Clubs, "414"));
    assert_eq!(play.lay_refusal(with_props(PropKind::Clubs, "144")), LayRefusal::ModificationUsed(numbers("144")));
    play.lay(with_props(PropKind::Rings, "144"));
    assert_eq!(play.0.table.played.len(), 3);
}

#[test]
fn r10_what_counts_is_the_thrown_pattern_and_it_stays_used_when_its_meld_grows() {
    let mut play = Play::with(&["9157", "57", "6127"]).rules(|rules| rules.repeats_any_time = true);
    play.at_level(A, 4).lay(new("915")).lay(onto(0, "9155")).act(Action::Decline);
    assert_eq!(play.lay_refusal(new("261")), LayRefusal::Repeat(numbers("261")));
    assert!(!play.0.table.has_been_played(&numbers("915")));
}

#[test]
fn r10_a_fresh_lay_above_the_level_does_not_forbid_a_repeat() {
    let mut play = Play::with(&["4419", "4417"]);
    play.lay(new("441")).0.table.melds.clear();
    assert!(matches!(play.lay_refusal(with_props(PropKind::Clubs, "441")), LayRefusal::FreshMoveExists(_)));
    // Once all that is within level 3 is used up, 741 with its four balls does not count.
    play.at_level(B, 3);
    while let Found::Move(fresh) = play.0.table.position(B, &cards("4417")).any_fresh_move() {
        assert!(fresh.thrown.balls() <= 3);
        play.0.table.played.push((fresh.thrown.canonical(), Modification::default()));
    }
    assert!(!play.0.table.has_been_played(&numbers("741")));
    play.lay(thrown_as(with_props(PropKind::Clubs, "441"), "441"));
}

#[test]
fn r10_the_house_may_allow_modified_repeats_at_any_time_and_real_cards_go_by_the_players_word() {
    let mut play = Play::with(&["4419", "44153"]).rules(|rules| rules.repeats_any_time = true);
    assert_eq!(play.lay(new("441")).lay(with_props(PropKind::Clubs, "441")).melds().len(), 2);
    assert_eq!(Play::real(2).show(new("441")).show(with_props(PropKind::Clubs, "441")).melds().len(), 2);
}

#[test]
fn r11_the_others_learn_nothing_from_a_declared_lay() {
    let seen = |proposal| {
        let mut play = Play::with(&["4239", "513977"]);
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
            Play::with(&["51519", "2"]).act(Action::Declare(new("5151"))).act(guess(B, right)).melds(),
            ["5151"]
        );
    }
    let mut play = Play::with(&["9157", "2", "3"]);
    play.at_level(A, 4).act(Action::Declare(new("915"))).act(guess(B, "915")).act(guess(B, "621"));
    assert_eq!((play.counts(), play.refusal(guess(A, "612"))), (vec![4, 1, 1], Refusal::OwnPattern));
    assert_eq!(play.act(guess(C, "126")).0.table.actor(), C);
    assert_eq!(play.refusal(guess(B, "612")), Refusal::NotNow);
}

#[test]
fn r13_the_recogniser_swaps_with_either_pile_before_the_performer_draws() {
    for (pile, gives, hands) in
        [(Pile::Stock, "2", ["79", "8"]), (Pile::Discards, "2", ["89", "4"]), (Pile::Stock, "8", ["79", "2"])]
    {
        let mut play = Play::with(&["5319", "2"]).piles("678", "4");
        play.act(Action::Declare(new("531"))).act(guess(B, "531")).act(Action::Take(pile));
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
    let mut play = Play::with(&["531", "2"]).piles("67", "4");
    play.act(Action::Declare(new("531"))).act(Action::NotRecognised);
    assert_eq!((play.hand(A), &play.1[..]), ("1357".into(), &[Event::NotRecognised(A), Event::Drew(A, 1)][..]));
    assert!(play.0.table.played.is_empty() && play.0.performance().is_none());
}

#[test]
fn r15_after_all_rounds_the_cards_are_laid_and_nobody_swaps() {
    let mut play = Play::with(&["5319", "2"]);
    assert_eq!((play.lay(new("531")).melds().len(), play.now()), (1, (B, &Phase::Choosing)));
    let rules = |rounds| HouseRules { rounds, ..HouseRules::default() };
    assert_eq!(
        [0, 1, 100, 101].map(|rounds| Game::deal(&Setup { rules: rules(rounds), ..stacked(2, "1") }).is_ok()),
        [false, true, true, false]
    );
}

#[test]
fn r16_an_illegal_lay_of_real_cards_goes_back_unless_the_table_overrules() {
    let mut play = Play::real(2);
    play.act(Action::Perform).act(Action::RecognisedBy(B)).act(Action::Show(new("543")));
    assert_eq!((play.counts(), play.melds().len(), play.now()), (vec![9, 8], 0, (B, &Phase::Choosing)));
    play.act(Action::Perform).act(Action::RoundsDone);
    assert!(matches!(play.refusal(Action::Overrule(new("123456789"))), Refusal::Lay(_)));
    assert_eq!(play.act(Action::Overrule(new("543"))).counts(), [9, 6]);
    assert!(play.0.table.melds[0].overruled);
}

#[test]
fn r17_every_turn_ends_with_a_draw_of_as_many_cards_as_the_house_says() {
    let mut play = Play::with(&["5319", "22"]).rules(|rules| rules.draw = 3);
    assert_eq!(play.lay(new("531")).act(Action::Pass).counts(), [4, 5]);
    assert_eq!(play.act(Action::Trick).act(Action::NotRecognised).counts(), [7, 5]);
}

#[test]
fn r17_only_a_successful_extension_may_go_without_the_draw() {
    let after = |actions: [Action; 2]| {
        let mut play = Play::with(&["4239", "39"]);
        play.lay(new("423")).act(Action::Declare(onto(0, "4233")));
        actions.into_iter().fold(&mut play, Play::act).counts()[1]
    };
    assert_eq!(after([Action::RoundsDone, Action::Decline]), 1);
    assert_eq!(after([Action::RoundsDone, Action::AcceptDraw]), 2);
    assert_eq!(after([Action::NotRecognised, Action::Skip]), 3);
}

#[test]
fn r18_with_fewer_than_three_cards_one_may_draw_at_any_time_but_not_face_down_or_in_a_swap() {
    let mut play = Play::with(&["51", "2", "334"])
        .rules(|rules| (rules.fewest_cards, rules.going_out) = (2, GoingOut::ByExtending));
    assert_eq!(play.refusal(Action::DrawOne(C)), Refusal::HandTooBig);
    play.act(Action::Declare(new("51")));
    assert_eq!(play.refusal(Action::DrawOne(A)), Refusal::NotNow);
    assert_eq!(Play(play.0.clone(), Vec::new()).act(Action::DrawOne(B)).act(Action::DrawOne(B)).counts(), [2, 3, 3]);
    play.act(Action::RecognisedBy(B)).act(Action::Take(Pile::Stock));
    assert_eq!(play.refusal(Action::DrawOne(B)), Refusal::NotNow);
}

#[test]
fn r19_out_at_once_the_last_card_wins_before_any_swap() {
    let mut play = Play::with(&["531", "2"]);
    assert_eq!(play.act(Action::Declare(new("531"))).act(guess(B, "531")).0.table.winners(), Some(&[A][..]));
    assert_eq!(play.refusal(Action::Pass), Refusal::NotNow);
}

#[test]
fn r19_out_by_extending_the_draw_comes_first() {
    let mut play = Play::with(&["423", "3"]).rules(|rules| rules.going_out = GoingOut::ByExtending);
    assert_eq!(play.lay(new("423")).counts(), [1, 1]);
    assert_eq!(play.lay(onto(0, "4233")).0.table.winners(), Some(&[B][..]));
}

#[test]
fn r20_the_discards_are_turned_over_at_once_and_unshuffled() {
    let mut play = Play::with(&["1", "1"]).piles("9", "234");
    play.act(Action::Pass);
    assert_eq!((play.0.table.stock, play.0.table.top_discard.map(Card::face)), (2, Some("2")));
    play.act(Action::Pass).act(Action::Pass);
    assert_eq!([play.hand(A), play.hand(B)], ["149", "13"]);
    assert_eq!((play.act(Action::Pass).1.last().cloned(), play.0.table.discards), (Some(Event::NothingToDraw(B)), 1));
}

#[test]
fn r21_a_whole_round_with_nothing_to_draw_or_lay_goes_to_the_fewest_cards() {
    let mut play = Play::with(&["1", "22", "53133"]).piles("9", "4");
    // The turn that takes the last card does not count, and a lay starts the count again.
    play.act(Action::Pass).act(Action::Pass).lay(new("531")).act(Action::Pass).act(Action::Pass);
    assert_eq!(play.0.table.winners(), None);
    assert_eq!(play.act(Action::Pass).0.table.winners(), Some(&[A, B, C][..]));
    assert_eq!(
        Play::with(&["11", "2"]).piles("", "4").act(Action::Pass).act(Action::Pass).0.table.winners(),
        Some(&[B][..])
    );
}

fn thrown_at(flashed: u32, proposal: Proposal) -> String {
    let mut play = Play::with(&[&format!("{}2", proposal.cards), "2"]);
    play.at_level(A, flashed).lay(proposal).0.table.melds[0].thrown.to_string()
}

#[test]
fn r22_the_period_is_subtracted_once_from_cards_above_the_level() {
    assert_eq!([thrown_at(8, new("933")), thrown_at(4, new("915")), thrown_at(9, new("915"))], ["633", "612", "915"]);
}

#[test]
fn r23_subtractions_are_optional_and_leave_two_numbers() {
    assert_eq!(
        [thrown_at(4, thrown_as(new("915"), "156")), thrown_at(5, new("633")), thrown_at(3, new("1234567"))],
        ["615", "633", "1234560"]
    );
    assert_eq!(Play::with(&["633", "2"]).at_level(A, 5).illegal(thrown_as(new("633"), "333")), "thrown-one-number");
}

#[test]
fn r24_levels_ten_and_eleven_read_tens_and_aces_high_also_in_melds() {
    assert_eq!([thrown_at(11, new("901")), thrown_at(10, new("014"))], ["9ab", "a14"]);
    let mut play = Play::with(&["5019", "429"]);
    play.lay(new("501")).at_level(B, 10);
    assert_eq!(play.illegal(onto(0, "5201")), "average");
    assert_eq!(play.lay(onto(0, "5041")).0.table.melds[0].thrown, numbers("5a41"));
}

#[test]
fn r25_an_extension_is_valid_before_the_subtraction_which_uses_the_new_period() {
    let mut play = Play::with(&["9157", "357"]);
    play.at_level(A, 4).lay(new("915")).at_level(B, 4);
    assert_eq!(play.illegal(thrown_as(onto(0, "9315"), "6312")), "average");
    assert_eq!(play.lay(onto(0, "9155")).0.table.melds[0].thrown, numbers("5111"));
}

#[test]
fn a_skipped_player_does_not_draw_and_levels_change_only_between_turns() {
    let mut play = Play::with(&["2", "531"]);
    assert_eq!((play.act(Action::Skip).counts(), play.now().0), (vec![1, 3], B));
    assert_eq!(
        play.act(Action::Declare(new("531"))).refusal(Action::SetLevel { seat: B, level: level(3) }),
        Refusal::NotNow
    );
}

#[test]
fn a_leavers_cards_go_under_the_stock_and_the_last_one_left_wins() {
    let mut play = Play::with(&["531", "2", "3"]).piles("9", "4");
    play.act(Action::Declare(new("531"))).act(Action::Leave(A));
    assert_eq!((play.0.table.stock, play.0.performance(), play.now()), (4, None, (B, &Phase::Choosing)));
    assert_eq!(play.act(Action::Pass).hand(B), "29");
    assert_eq!(play.act(Action::Leave(C)).0.table.winners(), Some(&[B][..]));
}

#[test]
fn a_latecomer_gets_a_starting_hand_if_the_stock_has_enough() {
    let late = || Action::Join(players(1).remove(0));
    assert_eq!(Play::real(4).act(late()).counts(), [8, 8, 8, 8, 7]);
    assert_eq!(Play::real(6).refusal(late()), Refusal::TableFull);
    assert_eq!(Play::with(&["1", "2"]).piles("3333333", "4").refusal(late()), Refusal::PileEmpty);
}

#[test]
fn counts_of_real_cards_can_be_corrected() {
    let mut play = Play::real(2);
    play.act(Action::CorrectHand { seat: B, cards: 10 }).act(Action::CorrectStock { cards: 58 });
    assert_eq!((play.counts(), play.0.table.stock, play.0.table.discards), (vec![8, 10], 58, 4));
    assert_eq!(play.refusal(Action::CorrectHand { seat: B, cards: 0 }), Refusal::ImpossibleCount);
    assert_eq!(Play::with(&["1", "2"]).refusal(Action::CorrectStock { cards: 3 }), Refusal::OnlyRealCards);
}

#[test]
fn undo_and_redo_restore_the_game_and_stand_in_the_log() {
    let mut session = Session::new(stacked(2, "1")).unwrap();
    let dealt = session.game().clone();
    assert_eq!(session.enter(Entry::Undo), Err(Refusal::NothingToUndo));
    session.enter(Entry::Do(Action::Pass)).unwrap();
    let passed = session.game().clone();
    assert!(session.public_view().last_step.iter().any(Event::shows_hidden_card));
    session.enter(Entry::Undo).unwrap();
    assert_eq!((session.game(), session.log().last()), (&dealt, Some(&Event::Undone(Box::new(Event::Passed(A))))));
    session.enter(Entry::Redo).unwrap();
    assert!(*session.game() == passed && session.log().contains(&Event::Redone));
    assert_eq!(session.enter(Entry::Redo), Err(Refusal::NothingToRedo));
}

/// At every step of many games, all that one seat cannot see is shuffled and the face-down lay is
/// replaced. Its views, its computer's choice and what a pass then tells the table stay the same.
#[test]
fn changing_hidden_cards_changes_nobody_elses_view() {
    let mut random = StdRng::seed_from_u64(11);
    for number in 0..25 {
        let played = Simulation { players: None, chaos: number % 2 == 0 }.play(11, number).unwrap();
        let mut session = played.after(0);
        for entry in played.entries() {
            session.enter(entry.clone()).unwrap();
            let (game, viewer) = (session.game(), Seat(random.random_range(0..session.game().hands.len())));
            let mut other = game.clone();
            let hands =
                other.hands.iter_mut().enumerate().filter(|(seat, _)| *seat != viewer.0).flat_map(|(_, hand)| hand);
            let mut places: Vec<&mut Held> = hands.chain(&mut other.piles.stock).collect();
            let mut hidden: Vec<Held> = places.iter().map(|place| **place).collect();
            hidden.shuffle(&mut random);
            places.iter_mut().zip(hidden).for_each(|(place, card)| **place = card);
            if let Some(record) = other.face_down.as_mut().filter(|record| record.seat != viewer) {
                *record = game.table.record(&new("97531")).unwrap();
            }
            other.count_cards();

            let seen = |game: &Game| {
                let choice =
                    crate::rummy::computer::choose(&game.table, &game.seat_view(viewer), &mut StdRng::seed_from_u64(1));
                let told = [Action::Pass, Action::NotRecognised, Action::Take(Pile::Stock)]
                    .map(|action| game.apply(&action).map(|(_, events)| events));
                (game.table.clone(), game.seat_view(viewer), choice, told)
            };
            assert_eq!(seen(game), seen(&other));
        }
    }
}

#[test]
fn endless_wrong_guesses_do_not_pile_up() {
    let mut play = Play::with(&["531", "1"]);
    play.act(Action::Declare(new("531")));
    (0..300).for_each(|_| _ = play.act(Action::Guess { seat: B, guess: numbers("441") }));
    assert!(matches!(&play.0.table.phase, Phase::Performing { wrong_guesses, .. } if wrong_guesses.len() == 100));
}
