//! Tests of joining, seats, the spectators' points, the standings, and older saved evenings.

use super::*;
use crate::rummy::game::tests::{new, played, real, shown, stacked, thrown_as};
use crate::rummy::game::{
    Action, Amendment, Correction, Entry, PlayerKind, Seat, Session, Setup, TurnOutcome,
};
use crate::siteswap::tests::numbers;
use crate::store::Document;

pub fn join_request(name: &str, plays: bool) -> JoinRequest {
    JoinRequest {
        name: name.to_owned(),
        plays,
        ..JoinRequest::default()
    }
}

pub fn person(name: &str) -> Person {
    Person {
        name: name.to_owned(),
        id: PlayerId(name.to_owned()),
    }
}

fn join(guests: &mut Guests, name: &str, plays: bool) -> GuestNumber {
    guests.join(&join_request(name, plays)).unwrap();
    guests.iter().last().unwrap().number
}

#[test]
fn a_name_alone_opens_no_seat() {
    let (mut evening, game) = (Evening::default(), Session::new(stacked(2, "1")).unwrap());
    let table = game.game().table();
    let [first, second, watcher] =
        [true, true, false].map(|plays| join(&mut evening.guests, "player 1", plays));
    let mut seats_after = |change| {
        evening.apply(change, Some(table));
        [first, second, watcher].map(|number| evening.guests.get(number).unwrap().seat(table))
    };
    assert_eq!(seats_after(EveningChange::Admit(first)), [None; 3]);
    assert_eq!(
        seats_after(EveningChange::HandOver(person("Player 1"), first)),
        [Some(Seat(0)), None, None]
    );
    assert_eq!(
        seats_after(EveningChange::HandOver(person("Player 1"), second)),
        [None, Some(Seat(0)), None]
    );
    assert_eq!(
        seats_after(EveningChange::Admit(first)),
        [None, Some(Seat(0)), None]
    );
    assert_eq!(
        seats_after(EveningChange::TakeSeat(person("Player 1").id)),
        [None; 3]
    );
    assert_eq!(
        seats_after(EveningChange::Admit(second)),
        [None, Some(Seat(0)), None]
    );
}

#[test]
fn names_and_codes_are_read_as_people_type_them() {
    let mut guests = Guests::default();
    let number = join(&mut guests, "  Zoë \u{200b} K ", true);
    assert_eq!(guests.get(number).unwrap().name, "Zoë K");
    for name in [
        "",
        " \u{200b} ",
        "\u{3164}",
        "\u{2800}\u{fe0f}",
        "\u{200d}\u{ad}",
        &"x".repeat(25),
    ] {
        assert_eq!(
            guests.join(&join_request(name, true)),
            Err(JoinRefusal::Name)
        );
    }
    assert!(guests.is_code(&format!(" {} ", guests.code().to_lowercase())) && !guests.is_code(""));
    assert!(guests.by_token("").is_none());
    for _ in 1..Guests::MOST {
        join(&mut guests, "Guest", true);
    }
    assert_eq!(
        guests.join(&join_request("One more", false)),
        Err(JoinRefusal::Full)
    );
}

/// A game with two spectators.
struct Watched {
    game: Session,
    evening: Evening,
    spectators: [GuestNumber; 2],
}

impl Watched {
    fn new(setup: Setup) -> Self {
        let mut evening = Evening::default();
        let spectators = ["One", "Other"].map(|name| join(&mut evening.guests, name, false));
        evening.results.enrol("game", Timestamp(0));
        Self {
            game: Session::new(setup).unwrap(),
            evening,
            spectators,
        }
    }

    /// Enter each entry, then save and load the evening as a restart would. Returns the spectators'
    /// points.
    fn enter(&mut self, entries: impl IntoIterator<Item = Entry>) -> [u32; 2] {
        for entry in entries {
            let before = self.game.log().len();
            self.game.enter(entry).unwrap();
            let events = Vec::from_iter(
                self.game.log()[before..]
                    .iter()
                    .map(|(_, event)| event.clone()),
            );
            self.evening
                .follow("game", &self.game.public_view(), &events);
            let mut stored = Document::default();
            stored.value = self.evening.clone();
            self.evening = Document::parse(&stored.to_text()).unwrap();
        }
        self.spectators
            .map(|number| self.evening.guests.get(number).unwrap().points)
    }

    fn act(&mut self, actions: impl IntoIterator<Item = Action>) -> [u32; 2] {
        self.enter(actions.into_iter().map(Entry::Do))
    }

    fn guess(&mut self, spectator: usize, guess: &str) -> bool {
        self.evening.bets.place(
            self.spectators[spectator],
            numbers(guess),
            "game",
            &self.game.public_view(),
        )
    }

    /// Whether each spectator's guess was right, once that is known.
    fn verdicts(&self) -> [Option<bool>; 2] {
        self.spectators.map(|number| {
            self.evening
                .bets
                .of(number, "game", &self.game.public_view())
                .unwrap()
                .1
        })
    }
}

#[test]
fn a_spectators_last_guess_scores_once_and_only_before_the_reveal() {
    let mut at = Watched::new(stacked(2, "53144129"));
    assert!(!at.guess(0, "531"));
    at.act([Action::Declare(new("531"))]);
    assert!(
        at.guess(0, "315")
            && at.guess(1, "531")
            && at.guess(1, "441")
            && at.verdicts() == [None; 2]
    );
    assert_eq!(
        (at.act([Action::RoundsDone]), at.verdicts()),
        ([1, 0], [Some(true), Some(false)])
    );
    assert!(at.enter([Entry::Undo]) == [0, 0] && !at.guess(1, "531"));
    assert_eq!(at.act([Action::RecognisedBy(Seat(1))]), [1, 0]);

    at.enter([
        Entry::Undo,
        Entry::Undo,
        Entry::Do(Action::Declare(new("531"))),
    ]);
    at.guess(1, "531");
    assert_eq!(
        at.act([Action::RoundsDone]),
        [1, 0],
        "all have seen that pattern"
    );
    at.enter([
        Entry::Undo,
        Entry::Undo,
        Entry::Do(Action::Declare(new("441"))),
    ]);
    assert!(at.guess(1, "441"));
    assert_eq!(at.act([Action::RoundsDone]), [0, 1]);
}

#[test]
fn points_follow_a_lay_that_is_undone_or_corrected() {
    let mut at = Watched::new(real(&[5, 9]));
    at.act([Action::Perform]);
    assert!(at.guess(0, "645") && at.guess(1, "345"));
    assert_eq!(
        at.act([
            Action::RoundsDone,
            Action::Show(thrown_as(new("645"), "345"))
        ]),
        [0, 1]
    );
    at.enter([Entry::Undo]);
    assert_eq!(
        (
            at.act([Action::Show(thrown_as(new("645"), "645")), Action::Pass]),
            at.verdicts()
        ),
        ([1, 0], [Some(true), Some(false)])
    );
    let outcome = TurnOutcome::Shown {
        lay: thrown_as(new("645"), "345"),
        recogniser: None,
        overruled: false,
    };
    assert_eq!(
        at.enter([Entry::Correct(Correction {
            turns: vec![Amendment::new(1, outcome)],
            again_from: None
        })]),
        [0, 1]
    );
}

/// Player 1 lays the whole hand, and Player 2 recognises it.
pub fn won_game() -> Session {
    let mut game = Session::new(stacked(2, "42424233")).unwrap();
    game.enter(Entry::Do(Action::Declare(new("42424233"))))
        .unwrap();
    game.enter(Entry::Do(Action::RecognisedBy(Seat(1))))
        .unwrap();
    game
}

fn sums(evening: &Evening) -> Vec<(String, u16, u16, u16, u16)> {
    evening
        .standings()
        .into_iter()
        .map(|sum| {
            (
                sum.name,
                sum.games,
                sum.wins,
                sum.cards_laid,
                sum.recognised,
            )
        })
        .collect()
}

/// Make a game count for the evening, under this name.
pub fn count(evening: &mut Evening, name: &str, game: &Session) {
    evening.results.enrol(name, Timestamp(0));
    evening.follow(name, &game.public_view(), &[]);
}

#[test]
fn a_game_counts_once_and_not_when_its_end_is_undone() {
    let (mut evening, mut game) = (Evening::default(), won_game());
    for name in ["first", "first", "second"] {
        count(&mut evening, name, &game);
    }
    assert_eq!(
        sums(&evening),
        [
            ("Player 1".to_owned(), 2, 2, 16, 0),
            ("Player 2".to_owned(), 2, 0, 0, 2)
        ]
    );
    game.enter(Entry::Undo).unwrap();
    count(&mut evening, "second", &game);
    assert_eq!(
        (evening.results.games(), evening.highlights().len()),
        (1, 1)
    );
}

#[test]
fn only_people_count_and_only_in_games_of_this_evening_against_other_people() {
    let mut evening = Evening::default();
    evening.follow("dealt last week", &won_game().public_view(), &[]);
    for players in [2, 3] {
        let mut setup = stacked(players, "42424233");
        setup.players[1].kind = PlayerKind::Computer;
        count(
            &mut evening,
            &players.to_string(),
            &played(
                setup,
                [Action::Declare(new("42424233")), Action::RoundsDone],
            ),
        );
    }
    assert_eq!(
        sums(&evening),
        [
            ("Player 1".to_owned(), 1, 1, 8, 0),
            ("Player 3".to_owned(), 1, 0, 0, 0)
        ]
    );
    evening.results.expire_after_a_night(Timestamp(11));
    assert_eq!(evening.results.games(), 1);
    evening.results.expire_after_a_night(Timestamp(12));
    assert_eq!(
        (evening.results.games(), evening.results.past_games()),
        (0, 1)
    );
    evening.apply(EveningChange::CountPastGames, None);
    assert_eq!(evening.results.games(), 1);
}

#[test]
fn a_new_name_keeps_the_phone_and_the_standing_and_frees_the_old_one() {
    let mut at = Watched::new(real(&[9, 9]));
    count(&mut at.evening, "earlier", &won_game());
    at.evening.apply(
        EveningChange::HandOver(person("Player 1"), at.spectators[0]),
        None,
    );
    at.act(
        [
            vec![Action::Rename {
                seat: Seat(0),
                name: "First".to_owned(),
            }],
            shown(new("42424233")),
        ]
        .concat(),
    );
    let phone = at.evening.guests.get(at.spectators[0]).unwrap();
    assert_eq!(
        (phone.name.as_str(), phone.seat(at.game.game().table())),
        ("First", Some(Seat(0)))
    );
    assert_eq!(sums(&at.evening)[0], ("First".to_owned(), 2, 2, 16, 0));
    assert_eq!(
        ["first", "Player 1"].map(|name| at.evening.people.identify(name) == person("Player 1").id),
        [true, false]
    );
    at.enter(vec![Entry::Undo; 4]);
    assert_eq!(sums(&at.evening)[0].0, "Player 1");
}

#[test]
fn an_evening_of_version_1_opens() {
    let evening =
        Document::<Evening>::parse(include_str!("../../tests/data/evening-v1.json")).unwrap();
    assert_eq!(
        (evening.title.as_str(), evening.guests.code()),
        ("Winter convention", "BCDF")
    );
    assert_eq!(
        evening.playing.as_deref(),
        Some("games/game-1798189200-4e5f6a7b.jsonl")
    );
    assert_eq!(
        evening
            .guests
            .by_token("00112233445566778899aabbccddeeff")
            .unwrap()
            .role,
        GuestRole::Player
    );
    assert_eq!(
        (evening.standings()[0].wins, evening.highlights()[0].laid()),
        (1, numbers("915"))
    );
    assert_eq!(
        (evening.programme, evening.guests.best_guessers().len()),
        (Programme::List("show.txt".into()), 1)
    );
}

#[test]
fn an_evening_of_version_2_opens_and_its_points_still_follow_the_game() {
    let mut evening =
        Document::<Evening>::parse(include_str!("../../tests/data/evening-v2.json")).unwrap();
    assert_eq!(
        (sums(&evening)[0].clone(), evening.results.past_games()),
        (("First".to_owned(), 1, 1, 8, 0), 1)
    );
    assert!(evening.big_screen.as_ref().unwrap().second_window);
    let game = played(real(&[3, 9]), shown(thrown_as(new("423"), "423")));
    assert_eq!(
        evening
            .guests
            .get(GuestNumber(1))
            .unwrap()
            .seat(game.game().table()),
        Some(Seat(0))
    );
    evening.follow("game-1798189200-4e5f6a7b", &game.public_view(), &[]);
    assert_eq!(evening.guests.best_guessers()[0].points, 2);
}

#[test]
fn an_evening_of_version_3_keeps_a_lay_that_was_thrown_as_a_trick() {
    let evening =
        Document::<Evening>::parse(include_str!("../../tests/data/evening-v3.json")).unwrap();
    assert!(
        serde_json::to_string(&evening)
            .unwrap()
            .contains(r#""arms":{"trick":"Chops"}"#)
    );
}

#[test]
fn an_evening_of_version_4_keeps_keys_permissions_and_who_may_not_guess() {
    let evening =
        Document::<Evening>::parse(include_str!("../../tests/data/evening-v4.json")).unwrap();
    let player = evening
        .guests
        .by_secret(Transport::Encrypted, "0123456789abcdef0123456789abcdef")
        .unwrap();
    assert!(
        !player.may_play_unencrypted
            && evening
                .guests
                .get(GuestNumber(2))
                .unwrap()
                .may_play_unencrypted
    );
    let view = played(real(&[4, 9]), [Action::Perform]).public_view();
    let may_guess = |number| {
        evening
            .bets
            .are_open_to(GuestNumber(number), "game-1798189200-4e5f6a7b", &view)
    };
    assert_eq!([1, 2].map(may_guess), [false, true]);
}

#[test]
fn a_join_request_that_is_sent_again_makes_no_second_guest() {
    let (mut guests, token) = (Guests::default(), "0123456789abcdef".repeat(2));
    let mut apply = |plays| {
        guests
            .join(&JoinRequest {
                token: token.clone(),
                ..join_request("Guest", plays)
            })
            .unwrap()
    };
    assert_eq!([apply(false), apply(false)], [apply(true), apply(true)]);
    let [guest] = Vec::from_iter(guests.iter())[..] else {
        panic!("{guests:?}")
    };
    assert!(guest.has_token(&token) && guest.name == "Guest" && guest.role == GuestRole::Waiting);
    // A token that could be guessed is not accepted.
    guests
        .join(&JoinRequest {
            token: "1".to_owned(),
            ..join_request("Other", false)
        })
        .unwrap();
    assert!(guests.by_token("1").is_none());
}

#[test]
fn a_full_list_still_lets_a_players_new_phone_in_and_drops_no_player() {
    let mut guests = Guests::default();
    let player = join(&mut guests, "Player 1", true);
    guests.hand_over(&person("Player 1"), player);
    while guests.join(&join_request("Spectator", false)).is_ok() {}
    for _ in 0..1000 {
        join(&mut guests, "Stranger", true);
    }
    let new_phone = join(&mut guests, "Player 1", true);
    assert!(guests.get(player).is_some() && guests.get(new_phone).is_some());
    assert_eq!(
        (
            guests.iter().count(),
            guests.with_role(GuestRole::Waiting).count()
        ),
        (Guests::MOST, 30)
    );
}

#[test]
fn an_evening_of_version_5_keeps_who_agreed_to_the_video_until_a_new_one_begins() {
    let mut evening =
        Document::<Evening>::parse(include_str!("../../tests/data/evening-v5.json")).unwrap();
    assert_eq!(evening.agreed_to_video, [person("Player 1").id]);
    evening.apply(EveningChange::BeginAnew, None);
    assert_eq!(evening.agreed_to_video, []);
}
