//! The table, the big screen and the phones draw one prompt, so the same turns give the same saved
//! game on each.

use super::{Host, own};
use crate::contest::Step;
use crate::dev::phone_client::Phone;
use crate::dev::testing::User;
use crate::dev::testing::{
    Disk, LAPTOP, act, at_the_big_screen, at_the_table, request, started, view,
};
use crate::features::contest::{ContestRequest, OpenContest};
use crate::features::game::requests::TableRequest;
use crate::features::game::views::GameViews;
use crate::rummy::game::tests::real;
use crate::rummy::game::{Action, Draft, DraftSlot, Setup};
use crate::shell::stored::{Store, Stored};
use crate::store::Notebook;
use crate::text::Lang;
use bevy::prelude::*;
use serde_json::{Value, json};

fn setup() -> Setup {
    real(&[4, 9, 9])
}

fn saved_game(app: &App) -> String {
    let bytes = app
        .world()
        .resource::<GameViews>()
        .id
        .bytes(&**app.world().resource::<Store>())
        .unwrap();
    String::from_utf8(bytes).unwrap()
}

/// What a phone's page does with the views and the verdicts that it is sent.
struct FakePhonePage<'a> {
    host: &'a mut Host,
    phone: &'a Phone,
    draft: Value,
}

impl FakePhonePage<'_> {
    fn verdict(&mut self) -> Value {
        let (_, answer) = self
            .host
            .send(self.phone, json!({"judge": {"draft": self.draft}}));
        serde_json::from_str(&answer).unwrap()
    }

    fn play(&mut self, action: &Value) {
        let message = json!({"act": {"stamp": self.host.stamp(), "action": action}});
        assert_eq!(self.host.send(self.phone, message).0, 200, "{action}");
    }

    fn enter(&mut self, inputs: &[&str]) {
        for &input in inputs {
            let labelled = |list: &Value| {
                list.as_array()?
                    .iter()
                    .find(|item| item["label"] == input)
                    .cloned()
            };
            let you = own(self.phone);
            if let Some(cards) = input.strip_prefix("cards ") {
                self.draft = json!({"cards": cards});
            } else if let Some(text) = input.strip_prefix("guess ") {
                assert_eq!(self.host.guess(self.phone, text).0, 200);
            } else if let Some(words) = input.strip_prefix("words ") {
                self.draft["modification"]["other"] = json!(words);
            } else if let Some(name) = input.strip_prefix("as ") {
                assert_eq!(self.verdict()["modifications"]["trick"]["on"], false);
                self.draft["modification"]["shown"]["arms"] = json!({"trick": name});
            } else if let Some(button) = labelled(&you["offers"]) {
                self.play(&button["action"]);
            } else {
                let verdict = self.verdict();
                if let Some(answer) = labelled(&verdict["question"]["answers"]) {
                    self.play(&answer["submit"]["content"]["action"]);
                } else if let Some(switch) = labelled(&verdict["modifications"]["switches"]) {
                    self.draft["modification"]["shown"] = switch["shown"].clone();
                } else if let Some(choice) = labelled(&verdict["alternatives"]) {
                    self.play(&choice["action"]);
                } else {
                    assert_eq!(verdict["submit"]["label"], input, "{verdict}");
                    self.play(&verdict["submit"]["content"]["action"]);
                }
            }
        }
    }
}

/// One step of the game: whose phone makes it, and the inputs at the table, on the big screen and
/// on that phone.
type Move = (usize, [&'static [&'static str]; 3]);

const DRAW: &str = "Draw a card (with fewer than 3)";
const JUGGLE: [&[&str]; 3] = [&["Juggle a lay"], &["key Enter"], &["Juggle a lay"]];
const ROUNDS_DONE: [&[&str]; 3] = [&["20 rounds done"], &["key R"], &["20 rounds done"]];
const PASS: [&[&str]; 3] = [&["Pass"], &["key P"], &["Pass"]];

const STEPS: &[Move] = &[
    // A recognised lay whose subtraction is asked about, and the swap after it.
    (0, JUGGLE),
    (
        0,
        [
            &["Recognised by Player 2"],
            &["key 2"],
            &["Recognised by Player 2"],
        ],
    ),
    (
        0,
        [
            &["type 915", "Lay it", "612 · 3 balls"],
            &["type 915", "key Enter", "key 1"],
            &["cards 915", "612 · 3 balls"],
        ],
    ),
    (
        1,
        [
            &["Take from the stock"],
            &["key 2"],
            &["Take from the stock"],
        ],
    ),
    // A typed guess, and a repeat with two modifications, of which one is a trick.
    (1, JUGGLE),
    (
        2,
        [
            &["Type a guess", "type 441", "key ArrowDown", "key Enter"],
            &["key E", "type 441", "key Enter", "key 3"],
            &["guess 441"],
        ],
    ),
    (1, ROUNDS_DONE),
    (
        1,
        [
            &["type 612", "Clubs", "As a trick …", "Windmill", "Lay it"],
            &[
                "type 612",
                "key Enter",
                "key 1",
                "key 7",
                "type windm",
                "key Enter",
                "key Enter",
            ],
            &["cards 612", "Clubs", "as Windmill", "Lay it"],
        ],
    ),
    // An illegal lay that the table allows.
    (2, JUGGLE),
    (2, ROUNDS_DONE),
    (
        2,
        [
            &["type 54321", "Allow it anyway"],
            &["type 54321", "key Enter", "key J"],
            &["cards 54321", "Allow it anyway"],
        ],
    ),
    // One that goes back.
    (0, JUGGLE),
    (0, ROUNDS_DONE),
    (
        0,
        [
            &["type 432", "It goes back"],
            &["type 432", "key Enter", "key N"],
            &["cards 432", "It goes back"],
        ],
    ),
    (1, PASS),
    // A repeat in the player's own words. That leaves two cards, so R18 lets the player draw.
    (2, JUGGLE),
    (2, ROUNDS_DONE),
    (
        2,
        [
            &[
                "type 126",
                "Or another modification, in words",
                "type lazy eyes",
                "Lay it",
            ],
            &[
                "type 126",
                "key Enter",
                "key 8",
                "type lazy eyes",
                "key Enter",
                "key Enter",
            ],
            &["cards 126", "words lazy eyes", "Lay it"],
        ],
    ),
    (2, [&["Player 3", DRAW], &["key F", "key 3"], &[DRAW]]),
];

#[test]
fn the_same_turns_give_the_same_saved_game_at_the_table_on_the_big_screen_and_on_phones() {
    let mut table = at_the_table(LAPTOP, Lang::En, started(&Disk::default(), setup()));
    let mut big_screen = at_the_big_screen(started(&Disk::default(), setup()));
    let mut host = Host::open(&Disk::default(), Some(setup()));
    let phones = ["Player 1", "Player 2", "Player 3"].map(|name| host.seat(name));
    for (number, (seat, [at_table, on_big_screen, on_phone])) in (1..).zip(STEPS) {
        table.enter(at_table);
        big_screen.enter(on_big_screen);
        FakePhonePage {
            host: &mut host,
            phone: &phones[*seat],
            draft: Value::Null,
        }
        .enter(on_phone);

        let saved = saved_game(table.state());
        assert_eq!(
            view(table.state()).version,
            number,
            "{at_table:?} is one entry"
        );
        assert_eq!(saved_game(big_screen.state()), saved, "{on_big_screen:?}");
        assert_eq!(saved_game(&host.0), saved, "{on_phone:?}");
    }
    let played = Vec::from_iter(
        host.view()
            .table
            .played
            .iter()
            .map(|record| Lang::En.played(record)),
    );
    assert!(
        played.len() == 4 && played[1].contains("Windmill") && played[3].contains("lazy eyes"),
        "{played:?}"
    );
}

#[test]
fn a_phone_and_the_laptop_share_the_draft_of_a_lay_and_no_other_phone_gets_it() {
    let mut host = Host::open(&Disk::default(), Some(setup()));
    let [juggler, other] = ["Player 1", "Player 2"].map(|name| host.seat(name));
    act(&mut host.0, Action::Perform);
    act(&mut host.0, Action::RoundsDone);
    let slot = DraftSlot::Shown(host.view().performance.unwrap());
    let kept = |host: &mut Host, phone: &Phone, cards: &str| {
        host.send(
            phone,
            json!({"judge": {"draft": {"cards": cards}, "keep": slot}}),
        );
        host.0.update();
        let notes = host.0.world().resource::<Stored<Notebook>>().of(&host
            .0
            .world()
            .resource::<GameViews>()
            .id);
        notes.draft(slot).map(|draft| draft.text.clone())
    };
    assert_eq!(kept(&mut host, &juggler, "53").as_deref(), Some("53"));
    assert_eq!(kept(&mut host, &other, "99").as_deref(), Some("53"));

    request(
        &mut host.0,
        TableRequest::KeepDraft(slot, Draft::typed("5 3 A")),
    );
    assert_eq!(
        own(&juggler)["builder"]["fromLaptop"]["draft"]["cards"],
        "531"
    );
    assert!(
        own(&other)["builder"]["start"].is_null() && own(&other)["builder"]["fromLaptop"].is_null()
    );
}

#[test]
fn a_seated_phone_asks_for_a_contest_and_every_phone_is_told_its_answer() {
    let mut host = Host::open(&Disk::default(), Some(setup()));
    let [player, spectator] = [host.seat("Player 2"), host.join("Guest", false)];
    act(&mut host.0, Action::Perform);
    assert_eq!(own(&player)["contestable"][0]["label"], "Turn 1 · Player 1");
    let game = host.stamp().game;
    let ask = |turn| json!({"contest": {"game": game, "turn": turn, "topic": "rounds"}});
    assert_eq!(
        [
            host.send(&spectator, ask(1)).0,
            host.send(&player, ask(2)).0
        ],
        [403, 409]
    );
    assert_eq!(
        [host.send(&player, ask(1)).0, host.send(&player, ask(1)).0],
        [200, 409]
    );

    let Step::Pick {
        answers, likely, ..
    } = host.0.world().resource::<OpenContest>().step.clone()
    else {
        panic!()
    };
    request(
        &mut host.0,
        ContestRequest::Continue(answers[likely.unwrap()].1.clone()),
    );
    request(&mut host.0, ContestRequest::Type("7".to_owned()));
    assert!(super::first_view(&spectator).contains("No: 7 of 20"));
}
