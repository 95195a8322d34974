//! Three browsers play a whole game against the real window.

use crate::browser::Browser;
use crate::desktop::Desktop;
use serde_json::{Value, json};

/// Markup in a name must stay text.
const NAMES: [&str; 3] = ["Player 1", "<b>Player 2</b>", "Spielerin Nummer 3"];

/// A game that has been dealt, with these cards on top of the deck.
fn deal(desktop: &Desktop, top: &str) -> std::path::PathBuf {
    let mut deck = top.replace(' ', "");
    for digit in "0123456789".chars() {
        deck.extend(std::iter::repeat_n(digit, 8 - deck.matches(digit).count()));
    }
    let players = NAMES
        .map(|name| json!({"name": name, "level": 4, "kind": "human", "mathematician": false}));
    save(
        desktop,
        &json!({"players": players, "starter": 0, "rules": rules(), "deck": deck}),
    )
}

fn rules() -> Value {
    json!({"fewest_cards": 3, "repeats_any_time": false, "rounds": 20, "draw": 1, "going_out": "at-once", "hints": true})
}

fn save(desktop: &Desktop, setup: &Value) -> std::path::PathBuf {
    let file = desktop.data().join("games/dealt.jsonl");
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    std::fs::write(
        &file,
        format!(
            "{}\n",
            json!({"format": "siteswap-rummy-game", "version": 1, "setup": setup})
        ),
    )
    .unwrap();
    file
}

fn hand(phone: &mut Browser) -> String {
    let faces = "[...document.querySelectorAll('#task .cards:not(.lay) .card')].map(card => card.textContent).join('') || null";
    phone.until(faces).as_str().unwrap().to_owned()
}

fn tap_all(phone: &mut Browser, selector: &str, faces: &str) {
    faces
        .chars()
        .for_each(|face| drop(phone.tap(selector, &face.to_string())));
}

fn guess(phone: &mut Browser, numbers: &str, button: &str) {
    tap_all(phone, ".pad button", numbers);
    phone.tap(".pad button", button);
}

#[test]
fn three_phones_play_a_game_through_a_reload_and_a_restart() {
    let mut desktop = Desktop::new();
    desktop.start(
        &["host", "--bind", "127.0.0.1", "--port", "0"],
        "Event night",
    );
    let url = desktop.line();
    let port = url.rsplit([':', '/']).nth(1).unwrap().to_owned();
    let mut phones = [("en", 320), ("en-GB", 390), ("de-AT", 360)]
        .map(|(language, width)| Browser::open(&url, language, width));
    for (number, (phone, name)) in (1..).zip(phones.iter_mut().zip(NAMES)) {
        phone.tap("input[name=name]", "");
        phone.write(name);
        phone.tap("form button", "4");
        phone.tap("form button.primary", "");
        phone.await_text(&format!(" {number}."));
        desktop.click("Admit");
        phone.until(&format!("!document.body.innerText.includes(' {number}.')"));
    }

    // The game's cards must be known, so it is continued from a file instead of set up.
    let dealt = deal(&desktop, "91597531 44123688 53166700 2 4 2 8 7");
    desktop.press("Escape");
    desktop.until("the start screen opens", || {
        desktop.title() == "Siteswap Rummy"
    });
    desktop.press("Return");
    desktop.await_title("Turn 1 ");
    // Not being as the program writes it, the game goes on in a file of its own.
    std::fs::remove_file(dealt).unwrap();
    desktop.press("F5");
    desktop.await_title("Big screen");
    let [first, second, third] = &mut phones;
    assert_eq!(
        [hand(first), hand(second), hand(third)],
        ["11355799", "12344688", "13566700"]
    );

    first.tap(".hand button:nth-child(2)", "1");
    first.reload();
    let marks = "[...document.querySelectorAll('.hand button')].map(card => `${+card.disabled} ${card.offsetTop}`)";
    let marks = first.until(&format!(
        "document.querySelector('.hand button') && {marks}"
    ));
    assert!(
        marks[1].as_str().unwrap().starts_with('1') && marks[0] == marks[7],
        "the second ace, in one row: {marks}"
    );
    first.tap("button", "Clear");
    tap_all(first, ".hand button", "951");
    first.await_text("✕");
    first.tap("button", "Clear");
    tap_all(first, ".hand button", "915");
    first.await_text("612");
    first.tap("button", "Watch");
    let picture = first.until("document.querySelector('canvas')?.toDataURL()");
    first.until(&format!(
        "document.querySelector('canvas').toDataURL() !== {picture}"
    ));
    first.double_tap("#sheet button", "Close");
    first.tap("button", "Put face down");

    tap_all(second, ".pad button", "44");
    second.reload();
    guess(second, "1", "Guess");
    second.until("document.querySelector('output:empty')?.dataset.last === '441 was wrong.'");
    third.await_text("441 (<b>Player 2</b>)");
    third.reload();
    assert!(
        !third.text().contains("612")
            && third.evaluate("document.querySelector('b') === null") == true
    );
    guess(third, "126", "Raten");
    third.tap("button", "Die offene 2");
    third.tap("#task button.card", "7");
    third.tap("button", "Ablegen");

    second.await_text("Your turn");
    tap_all(second, ".hand button", "441");
    second.tap("button", "Put face down");
    second.await_text("Face down");
    desktop.app = None;
    second.await_text("No connection");
    let is_clear = "document.getElementById('offline').getBoundingClientRect().top > document.getElementById('task').offsetTop + 100";
    assert_eq!(
        second.evaluate(&format!("scrollTo(0, 0), {is_clear}")),
        true,
        "the banner leaves the headline and the field free"
    );
    desktop.start(
        &["host", "--bind", "127.0.0.1", "--port", &port],
        "Big screen",
    );
    assert_eq!(desktop.line(), url);
    second.until("document.getElementById('offline').hidden");
    second.tap("button", "20 rounds done");
    third.tap("button", "Passen");

    first.await_text("Your turn");
    tap_all(first, ".hand button", "97531");
    first.tap("button", "Put face down");
    first.tap("button", "Recognised by <b>Player 2");
    second.tap("button", "No swap");
    second.await_text("Your turn");
    tap_all(third, ".hand button", "531");
    third.tap("button", "Ansehen");
    second.tap("button", "Pass");
    third.await_text("Du bist dran");
    third.until("document.getElementById('sheet').hidden");
    third.tap("button", "Passen");
    first.await_text("Your turn");
    // The drawn 4 and 7 both fit into 441.
    first.tap("button", "Hints");
    // A beginner is nudged twice before the moves are told.
    first.tap("button", "Tell me more");
    first.await_text("land on the same beat");
    first.tap("button", "Tell me more");
    first.tap("#sheet button.wide", "");
    first.tap("button", "Put face down");
    first.tap("button", "20 rounds done");

    first.await_text("Player 1 wins!");
    third.await_text("1 Sieg, 10 Karten");
    let is_whole = "[...document.querySelectorAll('.line > :first-child')].every(name => name.scrollWidth <= name.clientWidth)";
    assert_eq!(first.evaluate(is_whole), true);
    assert_eq!(desktop.saved_game()["winners"], json!([0]));
}

#[test]
fn a_phone_without_webrtc_gets_its_hand_only_while_the_host_allows_that() {
    let mut desktop = Desktop::new();
    let game = deal(&desktop, "91597531");
    std::fs::write(
        desktop.data().join("evening.json"),
        json!({"version": 1, "playing": game}).to_string(),
    )
    .unwrap();
    desktop.start(
        &["host", "--bind", "127.0.0.1", "--port", "0"],
        "Event night",
    );
    let mut phone = Browser::open(&desktop.line(), "en", 320);
    phone.await_text("Your name");
    phone.on_each_load("delete window.RTCPeerConnection");
    phone.reload();
    phone.tap("input[name=name]", "");
    phone.write(NAMES[0]);
    phone.tap("form button", "4");
    phone.tap("form button.primary", "");
    phone.await_text("it has no WebRTC");
    desktop.click("Admit");
    desktop.click("Yes, the same person");
    phone.await_text("You are in, and play on the laptop");
    assert!(
        desktop.says("Its browser has no WebRTC")
            && phone.evaluate("!document.querySelector('#task .card')") == true
    );

    desktop.click("Allow without encryption");
    desktop.click("Allow it");
    assert_eq!(hand(&mut phone), "11355799");
    phone.await_text("Not encrypted");
    desktop.click("Require encryption again");
    phone.until("!document.querySelector('#task .card')");
}

/// One browser that is each player's phone in turn.
struct Passed(Browser);

fn token(player: usize) -> String {
    player.to_string().repeat(32)
}

fn key(player: usize) -> String {
    format!("{player:032}")
}

impl Passed {
    /// Each input is a row of cards, or the start of a button's label.
    fn by(&mut self, player: usize, inputs: &[&str]) -> &mut Browser {
        self.0
            .until("document.querySelector('form, #self button') !== null");
        let secrets = json!({"token": token(player), "key": key(player)});
        self.0.evaluate(&format!(
            "localStorage.setItem('siteswap-rummy-secrets', '{secrets}')"
        ));
        self.0.reload();
        for input in inputs {
            match input.strip_prefix("cards ") {
                Some(faces) => faces
                    .split(' ')
                    .for_each(|face| drop(self.0.tap(".hand button", face))),
                None => drop(self.0.tap(
                    "main:not(:has(~ #sheet:not([hidden]))) button, #sheet button",
                    input,
                )),
            }
        }
        self.0
            .until("!document.body.classList.contains('settling')");
        &mut self.0
    }
}

#[test]
fn ten_turns_with_real_cards_are_played_on_phones_with_a_typo_corrected_three_turns_later() {
    let mut desktop = Desktop::new();
    let people = (1..)
        .zip([3, 4, 7, 10])
        .map(|(number, level)| (number, format!("Player {number}"), level));
    let players = people
        .clone()
        .map(|(_, name, level)| json!({"name": name, "level": level, "kind": "human", "mathematician": false}));
    let joined = people.map(|(number, name, level)| {
        json!({
            "number": number, "token": token(number), "key": key(number), "name": name, "level": level,
            "mathematician": false, "role": "player", "points": 0,
        })
    });
    let setup =
        json!({"players": Vec::from_iter(players), "starter": 0, "rules": rules(), "deck": null});
    let file = save(&desktop, &setup);
    let guests = json!({"code": "BCDF", "last_number": 4, "joined": Vec::from_iter(joined)});
    std::fs::write(
        desktop.data().join("evening.json"),
        json!({"version": 1, "guests": guests, "playing": file}).to_string(),
    )
    .unwrap();
    desktop.start(
        &["host", "--bind", "127.0.0.1", "--port", "0"],
        "Event night",
    );
    let mut phone = Passed(Browser::open(&desktop.line(), "en", 375));
    phone.0.await_text("Your name");
    std::fs::remove_file(file).unwrap();

    phone.by(
        1,
        &[
            "Juggle a lay",
            "Recognised by Player 2",
            "cards 4 2 3",
            "423 ·",
        ],
    );
    phone.by(2, &["No swap", "Juggle a lay"]);
    guess(phone.by(3, &[]), "126", "Guess");
    phone
        .0
        .until("document.querySelector('output').dataset.last.startsWith('126 counts if')");
    phone
        .by(2, &["20 rounds done", "cards 9 1 5", "Lay it"])
        .await_text("Player 3 had already typed the right pattern");
    phone.by(
        3,
        &[
            "Take from the stock",
            "Trick",
            "Recognised by Player 1",
            "Swap 2 cards",
        ],
    );
    // Typed beforehand, and the real cards turn out to be others.
    phone
        .by(4, &["cards 5 6 7", "Put face down", "20 rounds done"])
        .tap(".lay .card", "7");
    phone
        .by(4, &["cards 0", "Lay it"])
        .await_text("thrown as 56a");
    phone.by(
        1,
        &["Juggle a lay", "20 rounds done", "cards 5 3 1", "531 ·"],
    );
    phone.by(
        2,
        &[
            "Juggle a lay",
            "20 rounds done",
            "cards 9 1 5 5",
            "Extends 915",
            "5111 ·",
            "No card",
        ],
    );
    let shown = phone.by(
        3,
        &["Juggle a lay", "Recognised by Player 1", "cards 5 4 3"],
    );
    shown.await_text("It goes back");
    assert_eq!(
        shown.evaluate("document.querySelector('#game .primary') === null"),
        true
    );
    phone.by(3, &["It goes back", "It goes back"]);
    phone
        .by(4, &["Juggle a lay", "20 rounds done", "cards 3 4 2"])
        .await_text("which Player 1 played in turn 1");
    phone
        .by(4, &["Clubs", "Lay it"])
        .await_text("342 with clubs");
    phone.by(
        1,
        &["Correct one of my lays", "Turn 5", "Clear", "cards 4 4"],
    );
    phone
        .by(1, &["cards 1", "441 ·"])
        .await_text("Turn 5 is corrected");
    phone.by(
        1,
        &["Juggle a lay", "20 rounds done", "cards 5 3 1", "531 ·"],
    );
    phone
        .by(2, &["Pass"])
        .await_text("Played: 423, 612, 56a, 441, 5111, 342 with clubs, 531");
    assert_eq!(desktop.saved_game()["turns"], 11);

    let chosen = phone.by(3, &["+ 531"]);
    let strip = "const chip = document.querySelector('.targets [aria-pressed=true]'); const { left, right } = chip.getBoundingClientRect()";
    assert_eq!(
        chosen.evaluate(&format!(
            "{{ {strip}; chip.textContent === '+ 531' && left >= 0 && right <= innerWidth }}"
        )),
        true
    );
    assert!(
        !chosen.text().contains('✕'),
        "a meld without new cards is no mistake"
    );

    phone
        .by(1, &["Correct one of my lays"])
        .await_text("Turn 5: 441");
    (0..4).for_each(|_| {
        ["More", "Move this seat to the laptop"]
            .into_iter()
            .for_each(|label| desktop.click(label))
    });
    phone.0.until("document.getElementById('sheet').hidden");

    ["New evening", "Begin a new evening"]
        .into_iter()
        .for_each(|label| desktop.click(label));
    phone.0.await_text("The code on the big screen");
}
