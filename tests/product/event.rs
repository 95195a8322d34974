//! Three browsers play a whole game against the real window.

use crate::browser::Browser;
use crate::desktop::Desktop;
use serde_json::json;

/// Markup in a name must stay text.
const NAMES: [&str; 3] = ["Player 1", "<b>Player 2</b>", "Spielerin 3"];

/// A game that has been dealt, with these cards on top of the deck.
fn deal(desktop: &Desktop, top: &str) -> std::path::PathBuf {
    let mut deck = top.replace(' ', "");
    for digit in "0123456789".chars() {
        deck.extend(std::iter::repeat_n(digit, 8 - deck.matches(digit).count()));
    }
    let players = NAMES.map(|name| json!({"name": name, "level": 4, "kind": "human", "mathematician": false}));
    let rules = json!({"fewest_cards": 3, "repeats_any_time": false, "rounds": 20, "draw": 1, "going_out": "at-once", "hints": true});
    let setup = json!({"players": players, "starter": 0, "rules": rules, "deck": deck});
    let file = desktop.data().join("games/dealt.jsonl");
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    std::fs::write(&file, format!("{}\n", json!({"format": "siteswap-rummy-game", "version": 1, "setup": setup})))
        .unwrap();
    file
}

fn hand(phone: &mut Browser) -> String {
    let faces =
        "[...document.querySelectorAll('#task .cards:not(.lay) .card')].map(card => card.textContent).join('') || null";
    phone.until(faces).as_str().unwrap().to_owned()
}

fn tap_all(phone: &mut Browser, selector: &str, faces: &str) {
    faces.chars().for_each(|face| phone.tap(selector, &face.to_string()));
}

fn guess(phone: &mut Browser, numbers: &str, button: &str) {
    tap_all(phone, ".pad button", numbers);
    phone.tap(".pad button", button);
}

#[test]
fn three_phones_play_a_game_through_a_reload_and_a_restart() {
    let mut desktop = Desktop::new();
    desktop.start(&["host", "--bind", "127.0.0.1", "--port", "0"], "Event night");
    let url = desktop.line();
    let port = url.rsplit([':', '/']).nth(1).unwrap().to_owned();
    let mut phones =
        [("en", 320), ("en-GB", 390), ("de-AT", 360)].map(|(language, width)| Browser::open(&url, language, width));
    for (number, (phone, name)) in (1..).zip(phones.iter_mut().zip(NAMES)) {
        phone.tap("input[name=name]", "");
        phone.write(name);
        phone.tap("form button", "4");
        phone.tap("form button.primary", "");
        phone.await_text(&format!(" {number}."));
        // The lobby's "Admit".
        desktop.until("the guest is admitted", || {
            desktop.click(708, 146);
            !phone.text().contains(&format!(" {number}."))
        });
    }

    // The game's cards must be known, so it is continued from a file instead of set up.
    let dealt = deal(&desktop, "91597531 44123688 53166700 2 4 2 8 7");
    desktop.press("Escape");
    desktop.until("the start screen opens", || desktop.title() == "Siteswap Rummy");
    desktop.press("Return");
    desktop.await_title("Turn 1 ");
    // Not being as the program writes it, the game goes on in a file of its own.
    std::fs::remove_file(dealt).unwrap();
    desktop.press("F5");
    desktop.await_title("Big screen");
    let [first, second, third] = &mut phones;
    assert_eq!([hand(first), hand(second), hand(third)], ["AA355799", "A2344688", "A356671010"]);

    tap_all(first, ".hand button", "95A");
    first.await_text("✕");
    first.tap("button", "Clear");
    tap_all(first, ".hand button", "9A5");
    first.await_text("612");
    first.tap("button", "Watch");
    let picture = first.until("document.querySelector('canvas')?.toDataURL()");
    first.until(&format!("document.querySelector('canvas').toDataURL() !== {picture}"));
    first.tap("#sheet button", "Close");
    first.tap("button", "Put face down");

    guess(second, "441", "Guess");
    third.await_text("441 (<b>Player 2</b>)");
    third.reload();
    assert!(!third.text().contains("612") && third.evaluate("document.querySelector('b') === null") == true);
    guess(third, "126", "Raten");
    third.tap("button", "Die offene 2");
    third.tap("#task button.card", "7");
    third.tap("button", "Ablegen");

    second.await_text("Your turn");
    tap_all(second, ".hand button", "44A");
    second.tap("button", "Put face down");
    second.await_text("Face down");
    desktop.app = None;
    second.await_text("No connection");
    desktop.start(&["host", "--bind", "127.0.0.1", "--port", &port], "Event night");
    assert_eq!(desktop.line(), url);
    second.until("document.getElementById('offline').hidden");
    second.tap("button", "20 rounds done");
    third.tap("button", "Passen");

    first.await_text("Your turn");
    tap_all(first, ".hand button", "9753A");
    first.tap("button", "Put face down");
    first.tap("button", "Recognised by <b>Player 2");
    second.tap("button", "No swap");
    second.await_text("Your turn");
    second.tap("button", "Pass");
    third.await_text("Du bist dran");
    third.tap("button", "Passen");
    first.await_text("Your turn");
    // The drawn 4 and 7 both fit into 441.
    first.tap("button", "Hints");
    first.tap("#sheet button.wide", "");
    first.tap("button", "Put face down");
    first.tap("button", "20 rounds done");

    first.await_text("Player 1 wins!");
    third.await_text("1 Sieg");
    assert_eq!(desktop.saved_game()["winners"], json!([0]));
}
