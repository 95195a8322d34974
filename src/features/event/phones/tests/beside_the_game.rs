//! Tests of what phones do beside the turns: the quiz, figures, clips and lessons.

use super::*;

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

#[test]
fn a_phones_hints_say_where_its_cards_fit_into_the_meld_that_it_has_picked() {
    let mut host = Host::open(&Disk::default(), Some(stacked(2, "53134429")));
    let phone = host.seat("Player 1");
    for action in [Action::Declare(new("531")), Action::RoundsDone] {
        assert_eq!(host.act(&phone, action), 200);
    }
    let mut openings = |question| {
        let (_, answer) = host.send(&phone, json!({"hints": question}));
        serde_json::from_str::<serde_json::Value>(&answer).unwrap()["openings"].clone()
    };
    let found = openings(json!({"meld": 0}));
    assert_eq!(found["heading"], "Where your cards fit into 531");
    assert_eq!(
        found["groups"][0]["moves"][0]["row"]["draft"]["cards"],
        "5313"
    );
    assert!(openings(json!({})).is_null());
    assert!(openings(json!({"meld": 1})).is_null());
}
