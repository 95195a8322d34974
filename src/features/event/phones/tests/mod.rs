//! Tests of the real server on loopback, together with the game's systems and without a window.

mod front_ends;
mod listener;
mod offers;
mod relay;
mod tournament;

use super::*;
use crate::dev::phone_client;
use crate::dev::phone_client::{DataChannel, Phone, PhoneConnection};
use crate::dev::testing::{Disk, idle, request, started};
use crate::evening::tests::{join_request, person};
use crate::evening::{EveningChange, GuestNumber, Invitation};
use crate::features::event::quiz::QuizRequest;
use crate::features::event::switches::EventSwitches;
use crate::features::game::requests::TableRequest;
use crate::features::game::views::GameViews;
use crate::phones::Stamp;
use crate::rummy::game::tests::{new, stacked};
use crate::rummy::game::{Action, Entry, Phase, PublicView, Seat, Setup};
use crate::shell::stored::Stored;
use crate::store::Document;
use rand::prelude::*;
use serde_json::{Value, json};
use std::net::TcpStream;
use std::sync::atomic::AtomicBool;

/// The organiser's laptop: an app whose server is running.
struct Host(App);

impl Host {
    fn open(disk: &Disk, setup: Option<Setup>) -> Self {
        let mut app = match setup {
            Some(setup) => started(disk, setup),
            None => idle(disk),
        };

        app.insert_resource(EventSwitches {
            phones: true,
            listen_on: Some(([127, 0, 0, 1], 0).into()),
            ..default()
        });
        app.update();
        Self(app)
    }

    /// Run `phones` on another thread, and run the app's frames until it has got its answers.
    fn serve<T: Send>(&mut self, phones: impl FnOnce() -> T + Send) -> T {
        std::thread::scope(|scope| {
            let phones = scope.spawn(phones);
            while !phones.is_finished() {
                self.0.update();
                std::thread::yield_now();
            }
            phones.join().unwrap()
        })
    }

    fn invitation(&self) -> Invitation {
        self.0.world().resource::<PhoneAccess>().invitation.clone()
    }

    fn view(&self) -> &PublicView {
        &self.0.world().resource::<GameViews>().views.public
    }

    fn stamp(&self) -> Stamp {
        Stamp::of(
            self.0.world().resource::<GameViews>().id.stem(),
            self.view(),
        )
    }

    fn join(&mut self, name: &str, plays: bool) -> Phone {
        let invitation = self.invitation();
        self.serve(|| Phone::join(&invitation, &join_request(name, plays)).unwrap())
    }

    fn join_unencrypted(&mut self, name: &str, plays: bool) -> Phone {
        let Invitation { address, code } = self.invitation();
        let stranger = Phone {
            address,
            token: String::new(),
            key: None,
        };
        self.serve(|| {
            stranger
                .request_to_join(&code, &join_request(name, plays))
                .unwrap()
        })
    }

    fn number(&self, phone: &Phone) -> GuestNumber {
        self.0
            .world()
            .resource::<Stored<Evening>>()
            .guests
            .by_token(&phone.token)
            .unwrap()
            .number
    }

    fn hand_over(&mut self, name: &str, phone: &Phone) {
        let number = self.number(phone);
        self.0
            .world_mut()
            .resource_mut::<Stored<Evening>>()
            .guests
            .hand_over(&person(name), number);
        self.0.update();
    }

    fn allow_unencrypted(&mut self, phone: &Phone, is_allowed: bool) {
        let change = EveningChange::AllowUnencrypted(self.number(phone), is_allowed);
        request(&mut self.0, change);
    }

    fn seat(&mut self, name: &str) -> Phone {
        let phone = self.join(name, true);
        self.hand_over(name, &phone);
        phone
    }

    /// Seat a phone that uses plain HTTP, with the host's permission.
    fn seat_unencrypted(&mut self, name: &str) -> Phone {
        let phone = self.join_unencrypted(name, true);
        self.hand_over(name, &phone);
        self.allow_unencrypted(&phone, true);
        phone
    }

    fn send(&mut self, phone: &Phone, message: Value) -> (u16, String) {
        self.serve(|| phone.send(&message).unwrap().response().unwrap())
    }

    fn act(&mut self, phone: &Phone, action: Action) -> u16 {
        self.send(
            phone,
            json!({"act": {"stamp": self.stamp(), "action": action}}),
        )
        .0
    }

    fn guess(&mut self, phone: &Phone, text: &str) -> (u16, String) {
        self.send(
            phone,
            json!({"guess": {"stamp": self.stamp(), "text": text}}),
        )
    }
}

fn views(connection: PhoneConnection) -> impl Iterator<Item = String> {
    static NEVER: AtomicBool = AtomicBool::new(false);
    connection.views_until(&NEVER)
}

fn first_view(phone: &Phone) -> String {
    views(phone.open_views().unwrap()).next().unwrap()
}

/// The part of a phone's view that is meant for its owner alone.
fn own(phone: &Phone) -> Value {
    serde_json::from_str::<Value>(&first_view(phone)).unwrap()["you"].take()
}

/// Two games that differ only in what Player 2 and the audience may not know: Player 1's hand and
/// lay, and the stock. If they are sent the same bytes in both, those bytes tell none of it.
#[test]
fn no_byte_that_a_phone_is_sent_depends_on_another_hand_the_stock_or_a_hidden_lay() {
    let games = [
        ("53144129 64577182 9 3 3", "531"),
        ("97531226 64577182 9 8 8", "97531"),
    ]
    .map(|(deck, lay)| {
        let disk = Disk::default();
        let mut host = Host::open(&disk, Some(stacked(2, deck)));
        let (juggler, others) = (
            host.seat("Player 1"),
            [
                host.seat("Player 2"),
                host.join("Spectator", false),
                host.join("Player 1", true),
            ],
        );
        let (mut sent, mut secret) = (Vec::new(), Vec::new());
        for action in [
            None,
            Some(Action::Declare(new(lay))),
            Some(Action::NotRecognised),
        ] {
            if let Some(action) = action {
                assert_eq!(host.act(&juggler, action), 200);
            }
            secret.push(first_view(&juggler));
            for (phone, guess) in others.iter().zip(["441", "531", "97531"]) {
                let questions = [
                    json!({"hints": {}}),
                    json!({"judge": {"draft": {"cards": "531"}}}),
                    json!({"film": {"pattern": "441"}}),
                ];
                sent.extend(questions.map(|question| format!("{:?}", host.send(phone, question))));
                // Guesses are limited, so they are sent only during the performance.
                if matches!(host.view().table.phase, Phase::Performing { .. }) {
                    sent.push(format!("{:?}", host.guess(phone, guess)));
                }
                sent.push(first_view(phone));
            }
        }
        let name = host.stamp().game;
        [sent, secret].map(|bytes| bytes.join("\n").replace(&name, "the game"))
    });
    let [[sent, secret], [sent_too, other_secret]] = games;
    assert_eq!(sent, sent_too);
    assert!(
        sent.contains("\"hand\":\"12456778\"")
            && sent.contains("Your guess: 531")
            && secret != other_secret
    );
}

#[test]
fn a_phone_acts_for_its_own_seat_only_and_a_second_tap_is_refused() {
    let disk = Disk::default();
    let mut host = Host::open(&disk, Some(stacked(2, "53144129")));
    let (first, second, spectator) = (
        host.seat("Player 1"),
        host.seat("Player 2"),
        host.join("Spectator", false),
    );
    let stranger = Phone {
        key: Some("0".repeat(32)),
        ..first.clone()
    };
    assert_eq!(
        [&second, &spectator, &stranger].map(|phone| host.act(phone, Action::Pass)),
        [403, 403, 401]
    );
    assert_eq!(
        [
            Action::Skip,
            Action::Leave(Seat(1)),
            Action::DrawOne(Seat(1))
        ]
        .map(|action| host.act(&first, action)),
        [403; 3]
    );
    assert_eq!(host.act(&first, Action::Declare(new("777"))), 409);

    let pass =
        |version| json!({"act": {"stamp": Stamp { version, ..host.stamp() }, "action": "pass"}});
    let taps = [pass(0), pass(0), pass(1)].map(|message| first.send(&message).unwrap());
    let mut statuses = host.serve(|| taps.map(|tap| tap.response().unwrap().0));
    statuses.sort();
    assert_eq!((statuses, host.view().version), ([200, 409, 409], 1));
}

#[test]
fn guesses_go_by_arrival_are_limited_and_give_way_to_the_host() {
    let disk = Disk::default();
    let mut host = Host::open(&disk, Some(stacked(3, "53144129")));
    let [first, second, third] = ["Player 1", "Player 2", "Player 3"].map(|name| host.seat(name));
    host.act(&first, Action::Declare(new("531")));
    let seen = host.stamp();
    let guess = |text: &str| json!({"guess": {"stamp": seen, "text": text}});
    assert_eq!(host.send(&second, guess("441")).0, 200);
    // This guess was made before its phone saw the wrong guess, and still counts.
    assert_eq!(host.send(&third, guess("1 5 3")).0, 200);
    assert_eq!(host.send(&second, guess("531")).0, 409);
    assert_eq!(host.view().table.played[0].recogniser, Some(Seat(2)));

    let version = host.view().version;
    request(&mut host.0, TableRequest::Play(Entry::Undo, version));
    for wrong in 2..=10 {
        let action = Action::Guess {
            seat: Seat(1),
            guess: [wrong].into_iter().collect(),
        };
        request(
            &mut host.0,
            TableRequest::Play(Entry::Do(action), version + usize::from(wrong) - 1),
        );
    }
    // A new phone has its own rate limit, so what refuses this guess is the seat's limit.
    let second = host.seat("Player 2");
    assert!(
        host.guess(&second, "531")
            .1
            .contains("10 guesses for each pattern")
            && own(&second)["guess"].is_null()
    );
    request(
        &mut host.0,
        TableRequest::Play(Entry::Do(Action::RecognisedBy(Seat(1))), version + 10),
    );
    assert_eq!(host.view().table.played[0].recogniser, Some(Seat(1)));
}

#[test]
fn real_cards_are_tried_in_private_and_go_back_if_they_are_shown_and_illegal() {
    let disk = Disk::default();
    let mut host = Host::open(
        &disk,
        Some(Setup {
            deck: None,
            ..stacked(2, "1")
        }),
    );
    let phone = host.seat("Player 1");
    let draft = |host: &mut Host| {
        serde_json::from_str::<Value>(
            &host
                .send(&phone, json!({"judge": {"draft": {"cards": "543"}}}))
                .1,
        )
        .unwrap()
    };
    let tried = draft(&mut host);
    assert!(tried["submit"].is_null() && tried["mend"].is_object());
    assert_eq!(
        [Action::Perform, Action::RoundsDone].map(|action| host.act(&phone, action)),
        [200; 2]
    );
    let mut shown = draft(&mut host);
    assert!(shown["mend"].is_null() && shown["submit"].is_null());
    host.act(
        &phone,
        serde_json::from_value(shown["alternatives"][0]["action"].take()).unwrap(),
    );
    assert!(matches!(
        host.view().latest_lay(),
        Some(crate::rummy::game::Event::WentBack(..))
    ));
}

#[test]
fn typed_guesses_at_real_cards_outlast_a_restart_and_a_phone_corrects_only_its_own_lays() {
    let disk = Disk::default();
    let mut host = Host::open(
        &disk,
        Some(Setup {
            deck: None,
            ..stacked(2, "1")
        }),
    );
    let phones = [
        host.seat("Player 1"),
        host.seat("Player 2"),
        host.join("Spectator", false),
    ];
    host.act(&phones[0], Action::Perform);
    assert_eq!(
        [
            host.guess(&phones[1], "315").0,
            host.guess(&phones[2], "441").0
        ],
        [200; 2]
    );
    drop(host);
    let mut host = Host::open(&disk, None);
    let [first, second, spectator] = phones.map(|phone| Phone {
        address: host.invitation().address,
        ..phone
    });
    assert_eq!(
        [Action::RoundsDone, Action::Show(new("531"))].map(|action| host.act(&first, action)),
        [200; 2]
    );
    assert!(own(&second)["isDue"] == true && own(&spectator)["bet"]["right"] == false);
    let correction = json!({"correct": {"stamp": host.stamp(), "turn": 1, "recogniser": null, "lay": {"cards": "441"}}});
    assert_eq!(
        [&second, &spectator, &first].map(|phone| host.send(phone, correction.clone()).0),
        [403, 403, 200]
    );
    assert!(own(&spectator)["bet"]["right"] == true && first_view(&spectator).contains("1 point"));
}

#[test]
fn a_seat_outlasts_a_restart_until_the_host_takes_it() {
    let disk = Disk::default();
    let mut host = Host::open(&disk, Some(stacked(2, "53144129")));
    let phone = host.seat("Player 1");
    host.0
        .world_mut()
        .resource_mut::<EventSwitches>()
        .laptop_is_public = true;
    host.act(&phone, Action::Declare(new("531")));
    let (before, old) = (first_view(&phone), host.invitation());
    drop(host);
    assert!(TcpStream::connect(old.address).is_err());

    let mut host = Host::open(&disk, None);
    let phone = Phone {
        address: host.invitation().address,
        ..phone
    };
    assert_eq!(
        (first_view(&phone), host.invitation().code),
        (before, old.code)
    );
    assert!(
        host.0
            .world()
            .resource::<GameStatus>()
            .event
            .laptop_is_public
    );
    request(&mut host.0, EveningChange::TakeSeat(person("Player 1").id));
    assert!(own(&phone)["hand"].is_null() && host.act(&phone, Action::RoundsDone) == 403);
}

#[test]
fn other_sites_long_requests_and_guessing_the_code_are_refused() {
    let disk = Disk::default();
    let mut host = Host::open(&disk, Some(stacked(2, "1")));
    let phone = host.seat_unencrypted("Player 1");
    let valid_headers = phone.headers();
    let pass = json!({"act": {"stamp": host.stamp(), "action": "pass"}}).to_string();
    let mut post = |headers: String, body: &str| {
        host.serve(|| {
            phone_client::http_response(
                phone_client::request(
                    phone.address,
                    "POST /api/message",
                    &headers,
                    body.as_bytes(),
                )
                .unwrap(),
            )
            .unwrap()
            .0
        })
    };
    assert_eq!(
        post(
            format!("{valid_headers}Origin: http://other.example\r\n"),
            &pass
        ),
        403
    );
    assert_eq!(
        post(
            valid_headers.replace("application/json", "text/plain"),
            &pass
        ),
        403
    );
    assert_eq!(
        post(valid_headers.replace("127.0.0.1", "other.example"), &pass),
        403
    );
    assert_eq!(post(valid_headers.clone(), &format!("{pass:5000}")), 413);
    let wrong_code =
        json!({"join": {"code": "AAAA", "application": {"name": "Guest"}}}).to_string();
    let statuses = Vec::from_iter((0..300).map(|_| post(valid_headers.clone(), &wrong_code)));
    assert!(
        statuses[0] == 403 && statuses.contains(&429),
        "{statuses:?}"
    );
    assert_eq!(
        post(
            format!("{valid_headers}Origin: http://{}\r\n", phone.address),
            &pass
        ),
        200
    );
    assert_eq!(host.view().version, 1);
}

#[test]
fn a_phone_that_never_reads_holds_up_nobody() {
    let disk = Disk::default();
    let mut host = Host::open(&disk, Some(stacked(2, "1")));
    let (stalled, other) = (host.join("Stalled", false), host.seat("Player 1"));
    let _never_read = [
        &stalled,
        &Phone {
            key: None,
            ..stalled.clone()
        },
    ]
    .map(|phone| phone.open_views().unwrap());
    let _half_a_request = phone_client::request(
        stalled.address,
        "POST /api/message",
        "Content-Length: 99\r\n\r\n",
        b"",
    )
    .unwrap();
    let mut views = views(other.open_views().unwrap());
    // The views add up to megabytes, which no socket's buffer holds.
    for round in 0..200 {
        let title = format!("{round:03}").repeat(20_000);
        host.0
            .world_mut()
            .resource_mut::<Stored<Evening>>()
            .title
            .clone_from(&title);
        host.0.update();
        assert!(views.any(|view| view.contains(&title[..99])));
    }
    assert_eq!(host.act(&other, Action::Pass), 200);
}

#[test]
fn damaged_requests_are_answered_with_their_cause_and_change_nothing() {
    let disk = Disk::default();
    let mut host = Host::open(&disk, Some(stacked(2, "53144129")));
    let stamp = host.stamp();
    let samples = [
        json!({"act": {"stamp": stamp, "action": {"declare": {"cards": "543", "meld": 1, "thrown": "531"}}}}),
        json!({"act": {"stamp": stamp, "action": {"discard": [1, 2]}}}),
        json!({"act": {"stamp": stamp, "action": {"recognised-by": 1}}}),
        json!({"guess": {"stamp": stamp, "text": "(4,2x)[53]1"}}),
        json!({"judge": {"draft": {"cards": "9153", "target": {"meld": 0}, "modification": {"other": "x", "shown": {"props": "clubs"}}}}}),
        json!({"judge": {"draft": {"cards": "915", "thrown": ["915", "612"]}, "correcting": null}}),
        json!({"correct": {"stamp": stamp, "turn": 1, "recogniser": 1, "lay": {"cards": "531"}}}),
        json!({"film": {"pattern": "97531", "variation": {"arms": "mills-mess"}}}),
        json!({"ask-to-play": {"level": 5}}),
    ];
    let (mut random, mut answered) = (StdRng::seed_from_u64(1), 0);
    // Each phone stays within its rate limit.
    for _ in 0..30 {
        let phone = host.seat("Player 1");
        host.allow_unencrypted(&phone, true);
        let mut channel = DataChannel::open(phone.address).unwrap();
        for sample in samples.iter().cycle().take(27) {
            let body = crate::dev::fuzz::damage(sample.to_string().as_bytes(), &mut random);
            let sent = || {
                phone_client::request(phone.address, "POST /api/message", &phone.headers(), &body)
            };
            let (status, text) =
                host.serve(|| phone_client::http_response(sent().unwrap()).unwrap());
            assert!(
                status == 200 || (status < 500 && text.contains("error")),
                "{status} for {}",
                String::from_utf8_lossy(&body)
            );
            if status == 200 {
                answered += 1;
            }

            let request = json!({"id": 1, "key": phone.key, "message": sample}).to_string();
            let body = [
                b" ".as_slice(),
                &crate::dev::fuzz::damage(request.as_bytes(), &mut random),
            ]
            .concat();
            channel.send(&body).unwrap();
            let line: Value =
                serde_json::from_str(&host.serve(|| channel.answer().unwrap())).unwrap();
            assert!(
                line["status"] == 200
                    || (line["status"].as_u64() < Some(500) && line["answer"]["error"].is_string()),
                "{line} for {}",
                String::from_utf8_lossy(&body)
            );
        }
    }
    assert!(answered > 10 && host.view().version == 0);
}

#[test]
fn two_hundred_phones_behind_one_address_join_and_no_crowd_locks_a_player_out() {
    let disk = Disk::default();
    let mut host = Host::open(&disk, Some(stacked(2, "1")));
    // The test holds the other end of every connection.
    assert!(rlimit::increase_nofile_limit(8192).unwrap() >= 4096);
    let (player, invitation) = (host.seat("Player 1"), host.invitation());
    let mut players_views = views(player.open_views().unwrap());
    players_views.next().unwrap();
    // A data channel that nobody reads would be taken for gone.
    let next_view = std::thread::spawn(move || players_views.next());
    let crowd = host.serve(|| {
        Vec::from_iter(
            (0..200).map(|_| Phone::join(&invitation, &join_request("Spectator", false)).unwrap()),
        )
    });
    // Each phone has one tab with a data channel, and six without.
    let open = |(tab, phone): (usize, &Phone)| {
        let phone = Phone {
            key: phone.key.clone().filter(|_| tab % 7 == 0),
            ..phone.clone()
        };
        let mut views = views(phone.open_views().unwrap());
        assert!(views.next().is_some());
        views
    };
    let _every_tab = Vec::from_iter(
        crowd
            .iter()
            .flat_map(|phone| [phone; 7])
            .enumerate()
            .map(open),
    );
    let _idle = Vec::from_iter((0..900).map(|_| TcpStream::connect(invitation.address).unwrap()));
    assert_eq!(host.act(&player, Action::Pass), 200);
    assert!(
        next_view
            .join()
            .unwrap()
            .is_some_and(|view| view.contains("\"version\":1"))
    );
}

#[test]
fn a_game_that_could_not_be_saved_for_a_while_is_the_one_that_phones_come_back_to() {
    let disk = Disk::default();
    disk.set_full(true);
    let mut host = Host::open(&disk, Some(stacked(2, "1")));
    let phone = host.seat("Player 1");
    assert_eq!(host.act(&phone, Action::Pass), 200);
    disk.set_full(false);
    for _ in 0..20 {
        host.0.update();
    }
    let saved = Document::<Evening>::peek(&*disk).unwrap();
    assert!(saved.guests.by_token(&phone.token).is_some() && saved.playing.is_some());
    drop(host);
    assert_eq!(Host::open(&disk, None).view().version, 1);
}

#[test]
fn the_audience_answers_the_quiz_without_a_game_and_is_told_the_answer_only_when_the_time_is_up() {
    use crate::siteswap::tests::numbers;
    let mut host = Host::open(&Disk::default(), None);
    host.0
        .world_mut()
        .resource_mut::<EventSwitches>()
        .second_window = true;
    let phones = ["Right", "Wrong", "Late"].map(|name| host.join(name, false));
    request(&mut host.0, QuizRequest::Open(25));
    let quiz =
        serde_json::from_str::<Value>(&first_view(&phones[0])).unwrap()["room"]["quiz"].take();
    assert_eq!(quiz["seconds"], 25);
    let answer = |text: &str| json!({"answer": {"quiz": quiz["number"], "text": text}});
    for (phone, text, status) in [
        (0, "441", 200),
        (0, "1 5 3", 200),
        (1, "441", 200),
        (1, "(4,", 400),
    ] {
        assert_eq!(host.send(&phones[phone], answer(text)).0, status, "{text}");
    }
    assert_eq!(own(&phones[0])["quiz"]["bet"]["right"], Value::Null);
    for _ in 0..2 {
        request(&mut host.0, QuizRequest::Close(numbers("531")));
    }
    assert!(
        host.send(&phones[2], answer("531"))
            .1
            .contains("The time is up")
    );
    let told = phones
        .each_ref()
        .map(|phone| own(phone)["quiz"].take())
        .map(|quiz| (quiz["bet"]["right"].as_bool(), quiz["points"].clone()));
    assert_eq!(
        told,
        [
            (Some(true), json!("1 point")),
            (Some(false), json!("0 points")),
            (None, json!("0 points"))
        ]
    );
    let poll = &host
        .0
        .world()
        .resource::<OpenQuiz>()
        .0
        .as_ref()
        .unwrap()
        .poll;
    assert_eq!(
        poll.leading(&numbers("531"), 4),
        [(numbers("531"), 1), (numbers("441"), 1)]
    );
}

#[test]
fn phones_hold_a_result_back_while_the_big_screen_reveals_it_and_no_longer() {
    let mut host = Host::open(&Disk::default(), Some(stacked(2, "53144129 97531234")));
    let phone = host.join("Spectator", false);
    let is_revealing = || {
        serde_json::from_str::<Value>(&first_view(&phone)).unwrap()["room"]["isRevealing"] == true
    };
    let play = |host: &mut Host, actions: &[Action]| {
        for action in actions {
            let version = host.view().version;
            request(
                &mut host.0,
                TableRequest::Play(Entry::Do(action.clone()), version),
            );
            assert_eq!(host.view().version, version + 1);
        }
    };
    play(
        &mut host,
        &[Action::Declare(new("531")), Action::RoundsDone],
    );
    assert!(!is_revealing(), "there is no big screen");

    host.0
        .world_mut()
        .resource_mut::<EventSwitches>()
        .second_window = true;
    play(
        &mut host,
        &[Action::Declare(new("423")), Action::RoundsDone],
    );
    assert!(is_revealing());
    // The game does not wait, and the next performance ends the reveal.
    play(&mut host, &[Action::Declare(new("441"))]);
    assert!(!is_revealing());

    // Each frame is a quarter of a second, and these three cards take about three seconds.
    play(&mut host, &[Action::RoundsDone]);
    let later = [8, 8].map(|frames| {
        for _ in 0..frames {
            host.0.update();
        }
        is_revealing()
    });
    assert_eq!(later, [true, false]);
}

#[test]
fn a_player_picks_a_figure_that_is_free_and_keeps_it_through_a_restart() {
    let disk = Disk::default();
    let mut host = Host::open(&disk, Some(stacked(2, "1")));
    let (player, spectator) = (host.seat("Player 1"), host.join("Spectator", false));
    let statuses = [(&player, 2), (&player, 13), (&spectator, 7), (&player, 7)]
        .map(|(phone, figure)| host.send(phone, json!({"figure": figure})).0);
    assert_eq!(
        (statuses, own(&player)["figure"]["own"].as_u64()),
        ([409, 400, 403, 200], Some(7))
    );
    drop(host);
    let figures = Document::<Settings>::peek(&*disk).unwrap().cast;
    assert_eq!(figures.of(&person("Player 1").id).map(usize::from), Some(7));
}

#[test]
fn only_a_player_can_send_a_clip_and_only_a_video_of_a_turn_that_is_over() {
    let (disk, home) = (Disk::default(), tempfile::tempdir().unwrap());
    let folder = crate::disk::recordings::RecordingFolder(home.path().to_owned());
    let mut host = Host::open(&disk, Some(stacked(2, "53144129")));
    host.0
        .insert_resource(super::SharedRecordingFolder(folder.clone()));
    let (player, spectator) = (host.seat("Player 1"), host.join("Spectator", false));
    host.act(&player, Action::Declare(new("531")));
    let (game, performance) = (
        host.0.world().resource::<GameViews>().id.stem().to_owned(),
        host.view().performance.unwrap(),
    );
    let video = [b"\0\0\0\x18ftypisom".as_slice(), &[7; 200_000]].concat();
    let send = |host: &mut Host, phone: &Phone, body: &[u8]| {
        let (_, answer) = host.send(phone, json!({"clip-ticket": {}}));
        let ticket = serde_json::from_str::<Value>(&answer).unwrap()["ticket"]
            .as_str()
            .unwrap_or_default()
            .to_owned();
        let line = format!("POST /api/clip?game={game}&performance={performance}&ticket={ticket}");
        let headers = format!("Host: {}\r\n", phone.address);
        let upload = |body| {
            phone_client::http_response(
                phone_client::request(phone.address, &line, &headers, body).unwrap(),
            )
        };
        let status = upload(body).unwrap().0;
        assert_eq!(
            upload(&video[..20]).unwrap().0,
            403,
            "a listener has seen the ticket"
        );
        status
    };
    assert_eq!(send(&mut host, &player, &video[..20]), 409);
    host.act(&player, Action::RoundsDone);
    assert_eq!(
        own(&player)["clips"],
        json!([{"label": "Turn 1 · Player 1", "performance": performance}])
    );
    assert_eq!(
        [
            send(&mut host, &spectator, &video[..20]),
            send(&mut host, &player, b"#EXTM3U\nother.mp4\n")
        ],
        [403, 415]
    );
    assert_eq!(
        (
            home.path().read_dir().unwrap().count(),
            send(&mut host, &player, &video)
        ),
        (0, 200)
    );
    let [recording] = &folder.prune_and_list()[..] else {
        panic!("not one clip")
    };
    assert!(
        recording.performance_in(&game) == Some(performance)
            && std::fs::read(&recording.clip.path).unwrap() == video
    );
}

#[test]
fn a_games_patterns_are_taken_home_with_the_code_once_their_cards_are_shown() {
    let mut host = Host::open(&Disk::default(), Some(stacked(2, "53144129")));
    let (player, code) = (host.seat("Player 1"), host.invitation().code);
    let get = |code: &str| {
        let headers = format!("Host: {}\r\n", player.address);
        phone_client::http_response(
            phone_client::request(
                player.address,
                &format!("GET /lessons/{code}"),
                &headers,
                &[],
            )
            .unwrap(),
        )
        .unwrap()
    };
    host.act(&player, Action::Declare(new("531")));
    assert_eq!(get(&code).0, 404);
    host.act(&player, Action::RoundsDone);
    let (status, sheet) = get(&code);
    assert!(
        status == 200 && sheet.contains("<h1>Learn 531</h1>"),
        "{sheet}"
    );
    assert!(
        first_view(&player).contains(&format!("/lessons/{code}")) && !get("1234").1.contains("531")
    );
}
