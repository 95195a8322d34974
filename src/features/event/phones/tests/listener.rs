//! Tests of what a listener can learn and do, who hears every byte between phones and server.

use super::relay::{RecordedTraffic, Relay};
use super::*;
use crate::evening::{EncryptionObstacle, JoinRequest};
use std::net::UdpSocket;

const DECK: &str = "97531226 64577182 9 8 8";

/// Play a turn of a dealt game through a relay, and stop while the next lay is still face down.
/// Returns the traffic, the secrets that it should not contain, and the two phones.
fn overhear(host: &mut Host, is_encrypted: bool) -> (RecordedTraffic, Vec<String>, [Phone; 2]) {
    let (relay, code) = (
        Relay::start(host.invitation().address),
        host.invitation().code,
    );
    let phones = ["Player 1", "Player 2"].map(|name| {
        let key = is_encrypted.then(|| format!("{:032x}", rand::random::<u128>()));
        let stranger = Phone {
            address: relay.address,
            token: String::new(),
            key,
        };
        // The second player comes from the audience.
        let phone = host.serve(|| {
            stranger
                .request_to_join(&code, &join_request(name, name == "Player 1"))
                .unwrap()
        });
        assert_eq!(
            host.send(&phone, json!({"ask-to-play": {"level": 9}})).0,
            200
        );
        host.hand_over(name, &phone);
        host.allow_unencrypted(&phone, !is_encrypted);
        phone
    });
    let mut secrets = Vec::from_iter(
        phones
            .iter()
            .flat_map(|phone| phone.key.iter().chain([&phone.token]))
            .cloned(),
    );
    for (phone, lay) in phones.iter().zip(["97531", "645"]) {
        secrets.push(format!("\"hand\":{}", own(phone)["hand"]));
        let mut ask = |question| {
            let (status, answer) = host.send(phone, question);
            assert_eq!(status, 200, "{answer}");
            serde_json::from_str::<Value>(&answer).unwrap()
        };
        secrets.push(ask(json!({"hints": {}}))["groups"][0]["moves"][0].to_string());
        let verdict = ask(json!({"judge": {"draft": {"cards": lay}}}));
        secrets.push(ask(json!({"film": verdict["film"]}))["frames"][0].to_string());
        secrets.extend([verdict["text"].to_string(), format!("\"cards\":\"{lay}\"")]);
        assert_eq!(host.act(phone, Action::Declare(new(lay))), 200);
        secrets.push(own(phone)["faceDown"]["text"].to_string());
        if lay == "97531" {
            assert_eq!(host.act(phone, Action::RoundsDone), 200);
        }
    }
    assert!(
        secrets.iter().all(|secret| !secret.ends_with("null")),
        "{secrets:?}"
    );
    let phones = phones.map(|phone| Phone {
        address: host.invitation().address,
        ..phone
    });
    (relay.recording(), secrets, phones)
}

#[test]
fn a_listener_hears_no_secret_of_a_dealt_game_unless_the_host_does_without_encryption() {
    let heard = |is_encrypted| {
        let mut host = Host::open(&Disk::default(), Some(stacked(2, DECK)));
        let (recording, secrets, _) = overhear(&mut host, is_encrypted);
        assert_eq!(recording.packets_down.is_empty(), !is_encrypted);
        secrets
            .into_iter()
            .partition::<Vec<_>, _>(|secret| recording.contains(secret))
    };
    let (found, hidden) = heard(true);
    assert!(found.is_empty() && hidden.len() == 16, "{found:?}");
    let (found, hidden) = heard(false);
    assert!(hidden.is_empty() && found.len() == 14, "{hidden:?}");
}

#[test]
fn sending_everything_again_gains_a_listener_nothing_and_disturbs_no_phone() {
    let mut host = Host::open(&Disk::default(), Some(stacked(2, DECK)));
    let (recording, _, [_, juggler]) = overhear(&mut host, true);
    let (server, version) = (host.invitation().address, host.view().version);
    let guests = host.0.world().resource::<Stored<Evening>>().guests.clone();

    // This channel is still open when its packets come again from elsewhere.
    let relay = Relay::start(server);
    let mut live = views(
        Phone {
            address: relay.address,
            ..juggler.clone()
        }
        .open_views()
        .unwrap(),
    );
    live.next().unwrap();
    let listener = UdpSocket::bind((server.ip(), 0)).unwrap();
    for packet in relay
        .recording()
        .packets_up
        .iter()
        .chain(&recording.packets_up)
    {
        listener.send_to(packet, server).unwrap();
    }
    let requests = recording
        .streams
        .iter()
        .filter(|stream| stream.starts_with(b"POST"))
        .take(5);
    for request in requests {
        let mut stream = TcpStream::connect(server).unwrap();
        stream.write_all(request).unwrap();
        let (status, answer) = phone_client::http_response(stream).unwrap();
        assert!(
            status == 200 && answer.contains("a=ice-lite"),
            "only offers were heard: {answer}"
        );
    }
    host.0.update();
    assert!(
        host.view().version == version
            && host.0.world().resource::<Stored<Evening>>().guests == guests
    );
    assert_eq!(host.act(&juggler, Action::RoundsDone), 200);
    assert!(live.next().is_some());
    listener.set_nonblocking(true).unwrap();
    assert!(
        listener.recv(&mut [0; 2000]).is_err(),
        "the server has answered the listener"
    );
}

#[test]
fn a_token_plays_no_seat_and_harms_no_player_unless_the_host_allows_it() {
    let mut host = Host::open(&Disk::default(), Some(stacked(2, DECK)));
    let (player, other) = (host.seat("Player 1"), host.seat("Player 2"));
    let [token, others_token] = [&player, &other].map(|phone| Phone {
        key: None,
        ..phone.clone()
    });
    let (stamp, code) = (host.stamp(), host.invitation().code);
    let refused = [
        json!({"act": {"stamp": stamp, "action": "pass"}}),
        json!({"hints": {}}),
        json!({"judge": {"draft": {"cards": "531"}}}),
        json!({"film": {"pattern": "531"}}),
        json!({"figure": 7}),
        json!({"clip-ticket": {}}),
        json!({"correct": {"stamp": stamp, "turn": 1, "recogniser": null, "lay": {"cards": "441"}}}),
    ];
    assert_eq!(
        refused.map(|message| host.send(&token, message).0),
        [403; 7]
    );
    assert!(own(&token)["hand"].is_null());
    // Neither secret passes for the other.
    let as_key = Phone {
        key: Some(player.token.clone()),
        ..player.clone()
    };
    let as_token = Phone {
        token: player.key.clone().unwrap(),
        ..token.clone()
    };
    assert_eq!(
        [&as_key, &as_token].map(|phone| host.act(phone, Action::Pass)),
        [401; 2]
    );

    // The token cannot sign the player out, take their place, or use up their rate limit and their
    // connections.
    let mut live = views(player.open_views().unwrap());
    live.next().unwrap();
    host.send(&token, json!({"leave": {}}));
    let again = JoinRequest {
        token: token.token.clone(),
        ..join_request("Listener", true)
    };
    let impostor = host.serve(|| as_key.request_to_join(&code, &again).unwrap());
    assert!(impostor.token != player.token && own(&impostor)["hand"].is_null());
    let _streams = Vec::from_iter((0..100).map(|_| token.open_views().unwrap()));
    assert_eq!(host.act(&player, Action::Declare(new("531"))), 200);
    assert!(live.any(|view| view.contains("Face down")));
    assert_eq!(host.guess(&others_token, "531").0, 403);

    host.allow_unencrypted(&other, true);
    assert!(own(&others_token)["hand"] == "12456778" && host.guess(&others_token, "441").0 == 200);
    host.allow_unencrypted(&other, false);
    assert!(own(&others_token)["hand"].is_null() && own(&other)["hand"] == "12456778");
}

#[test]
fn a_token_that_was_overheard_before_admission_never_comes_to_play_the_seat() {
    let mut host = Host::open(&Disk::default(), Some(stacked(2, DECK)));
    let code = host.invitation().code;
    for joined in [
        host.join("Player 1", true),
        host.join_unencrypted("Player 1", false),
    ] {
        let overheard = Phone {
            key: None,
            ..joined.clone()
        };
        let application = JoinRequest {
            token: joined.token.clone(),
            ..join_request("Player 1", true)
        };
        let with_own_key = Phone {
            key: Some("f".repeat(32)),
            ..overheard.clone()
        };
        let listeners = [overheard, with_own_key]
            .map(|phone| host.serve(|| phone.request_to_join(&code, &application).unwrap()));
        host.hand_over("Player 1", &joined);
        for listener in &listeners {
            assert!(own(listener)["hand"].is_null() && host.act(listener, Action::Pass) == 403);
        }
        assert_eq!(own(&joined)["hand"].is_string(), joined.key.is_some());
    }
}

#[test]
fn a_token_from_an_earlier_release_leaves_the_hand_on_the_laptop_until_the_host_allows_it() {
    let mut host = Host::open(&Disk::default(), Some(stacked(2, DECK)));
    let earlier =
        Document::<Evening>::parse(include_str!("../../../../../tests/data/evening-v3.json"))
            .unwrap();
    host.0.world_mut().resource_mut::<Stored<Evening>>().guests = earlier.guests;
    host.0.update();
    let token = "00112233445566778899aabbccddeeff".to_owned();
    let phone = Phone {
        address: host.invitation().address,
        token,
        key: None,
    };
    let is_on_phone = |host: &Host| {
        host.0
            .world()
            .resource::<GameStatus>()
            .event
            .has_phone(host.view().table.player(Seat(0)))
    };
    assert!(
        !is_on_phone(&host)
            && own(&phone)["hand"].is_null()
            && own(&phone)["unencrypted"]["mayJoinAgain"] == true
    );
    host.allow_unencrypted(&phone, true);
    assert!(
        is_on_phone(&host)
            && own(&phone)["hand"] == "12235679"
            && host.act(&phone, Action::Pass) == 200
    );
}

#[test]
fn the_laptop_has_the_hand_while_a_phones_packets_are_blocked() {
    let mut host = Host::open(&Disk::default(), Some(stacked(2, DECK)));
    let (phone, first) = (
        host.join("Player 1", true),
        host.view().table.player(Seat(0)).clone(),
    );
    host.hand_over("Player 1", &phone);
    let state = |host: &mut Host| {
        host.0.update();
        let (access, status) = (
            host.0.world().resource::<PhoneAccess>(),
            host.0.world().resource::<GameStatus>(),
        );
        (
            access.obstacle(host.number(&phone)),
            status.event.has_phone(&first),
        )
    };
    assert_eq!(state(&mut host), (None, true));
    let line = format!("GET /api/views?token={}&obstacle=blocked", phone.token);
    let stream = phone_client::request(phone.address, &line, &phone.headers(), &[]).unwrap();
    assert!(
        views(PhoneConnection::Unencrypted(stream))
            .next()
            .unwrap()
            .contains("does not get through")
    );
    assert_eq!(state(&mut host), (Some(EncryptionObstacle::Blocked), false));
    assert!(own(&phone)["hand"].is_string());
    assert_eq!(state(&mut host), (None, true));
}

#[test]
fn no_message_to_a_player_has_a_length_that_depends_on_their_hand_or_lay() {
    let games = [
        ("53144129", "531", "531"),
        ("97531000", "97531", "b97531"),
        ("12345678", "1234567", "123456789"),
    ];
    let lengths = games.map(|(hand, lay, previewed)| {
        let mut host = Host::open(&Disk::default(), Some(stacked(2, hand)));
        let phone = host.seat("Player 1");
        let messages = [
            json!({"hints": {}}),
            json!({"judge": {"draft": {"cards": lay}}}),
            json!({"judge": {"draft": {"cards": &lay[..2]}}}),
            json!({"film": {"pattern": previewed, "variation": {"props": "clubs"}}}),
            json!({"act": {"stamp": host.stamp(), "action": Action::Declare(new(lay))}}),
        ];
        let (mut channel, mut lengths) = (
            DataChannel::open(phone.address).unwrap(),
            vec![first_view(&phone).len()],
        );
        for message in messages {
            channel
                .ask(phone.key.as_ref().unwrap(), Some(&message))
                .unwrap();
            let answer = host.serve(|| channel.answer().unwrap());
            assert!(answer.contains("\"status\":200"), "{}", answer.trim());
            lengths.push(answer.len());
        }
        let view = first_view(&phone);
        assert!(view.contains("Face down"));
        (lengths, view.len())
    });
    assert!(
        lengths.iter().all(|of_game| *of_game == lengths[0]),
        "{lengths:?}"
    );
}

#[test]
fn damaged_offers_and_packets_are_refused_or_dropped() {
    let mut host = Host::open(&Disk::default(), Some(stacked(2, DECK)));
    let (recording, _, [_, juggler]) = overhear(&mut host, true);
    let request = recording
        .streams
        .iter()
        .find(|stream| stream.starts_with(b"POST /api/offer"))
        .unwrap();
    let offer: Value = serde_json::from_str(
        str::from_utf8(request)
            .unwrap()
            .split_once("\r\n\r\n")
            .unwrap()
            .1,
    )
    .unwrap();
    let (mut random, socket) = (
        StdRng::seed_from_u64(1),
        UdpSocket::bind((juggler.address.ip(), 0)).unwrap(),
    );
    let mut refused = 0;
    for packet in recording.packets_up.iter().cycle().take(500) {
        socket
            .send_to(
                &crate::dev::fuzz::damage(packet, &mut random),
                juggler.address,
            )
            .unwrap();
        let damaged =
            crate::dev::fuzz::damage(offer["sdp"].as_str().unwrap().as_bytes(), &mut random);
        let body = json!({"sdp": String::from_utf8_lossy(&damaged)}).to_string();
        let sent = phone_client::request(
            juggler.address,
            "POST /api/offer",
            &juggler.headers(),
            body.as_bytes(),
        )
        .unwrap();
        let (status, text) =
            phone_client::http_response(sent).unwrap_or_else(|error| panic!("{error} for {body}"));
        assert!(
            status == 200 || (status < 500 && text.contains("error")),
            "{status} for {body}"
        );
        if status != 200 {
            refused += 1;
        }
    }
    assert!(refused > 10 && host.act(&juggler, Action::RoundsDone) == 200);
}

#[test]
fn a_port_whose_udp_half_is_taken_is_refused() {
    let taken = UdpSocket::bind("127.0.0.1:0").unwrap();
    let started = Server::start(taken.local_addr().unwrap(), Room::default(), || {});
    assert_eq!(
        started.err().map(|error| error.kind()),
        Some(std::io::ErrorKind::AddrInUse)
    );
}
