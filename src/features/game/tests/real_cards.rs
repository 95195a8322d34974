//! Games with real cards and the mistakes made in them, played by pressing buttons and keys.

use super::*;
use crate::dev::testing::act;
use crate::text::tr;

/// Each lay of the game so far, as its cards and the pattern that was thrown.
fn played_lays(app: &App) -> Vec<String> {
    Vec::from_iter(
        view(app)
            .table
            .played
            .iter()
            .map(|record| format!("{} as {}", record.lay.cards, Lang::En.played(record))),
    )
}

/// The game has a trick, an extension, an illegal lay, a repeat, and a typo that is noticed three
/// turns later.
#[test]
fn ten_turns_at_levels_3_4_7_and_10() {
    for window in [LAPTOP, (egui::vec2(360.0, 640.0), true)] {
        let (_, is_phone) = window;
        let mut ui = at_the_table(
            window,
            Lang::En,
            started(&Disk::default(), real(&[3, 4, 7, 10])),
        );
        let enter_cards = |ui: &mut Harness<App>, cards: &str| {
            if is_phone {
                ui.enter(&[&tr!(Lang::En, "clear")]);
                for card in cards.chars() {
                    ui.enter(&[&format!(
                        "Card {}",
                        card.to_string().replace('1', "A").replace('a', "10")
                    )]);
                }
            } else {
                ui.enter(&[&format!("type {cards}")]);
            }
        };
        let turn = |ui: &mut Harness<App>, ending: &str, cards: &str, after: &[&str]| {
            enter_cards(ui.enter(&["Juggle a lay", ending]), cards);
            ui.enter(after);
        };
        turn(
            &mut ui,
            "Recognised by Player 2",
            "423",
            &["Lay it", "423 · 3 balls", "No swap"],
        );
        turn(
            &mut ui,
            "Recognised by Player 3",
            "915",
            &["Lay it", "612 · 3 balls", "Take from the stock"],
        );
        ui.enter(&["Trick", "Recognised by Player 1", "Swap 2 cards"]);
        turn(
            &mut ui,
            "20 rounds done",
            "a56",
            if is_phone {
                &["Lay it"]
            } else {
                &["Lay it", "a56"]
            },
        );
        turn(
            &mut ui,
            "20 rounds done",
            "531",
            &["Lay it", "531 · 3 balls"],
        );
        turn(
            &mut ui,
            "Recognised by Player 4",
            "9155",
            &[
                "Lay it",
                "Extends 915",
                "5111 · 2 balls",
                "No swap",
                "No card",
            ],
        );
        turn(&mut ui, "Recognised by Player 1", "543", &["It goes back"]);
        turn(&mut ui, "20 rounds done", "342", &[]);
        assert!(ui.says("342 is the same as 423, which Player 1 played in turn 1"));
        ui.enter(&["Clubs", "Lay it"]);

        // A correction takes four inputs and the cards. A phone needs two more, to open its menu
        // and to clear the row.
        ui.enter(if is_phone {
            &["Menu", "Log", "Correct turn 5"]
        } else {
            &["key L", "Correct turn 5"]
        });
        enter_cards(&mut ui, "441");
        assert!(
            ui.enter(&["Save the correction", "441 · 3 balls"])
                .says("Turn 5 is corrected")
        );
        turn(
            &mut ui,
            "Recognised by Player 3",
            "531",
            &["Lay it", "531 · 3 balls", "No swap", "Pass"],
        );

        let lays = [
            "423 as 423",
            "915 as 612",
            "056 as a56",
            "441 as 441",
            "9155 as 5111",
            "342 as 342 with clubs",
            "531 as 531",
        ];
        assert_eq!(played_lays(ui.state()), lays);
        let table = &view(ui.state()).table;
        assert_eq!(
            (
                table.turns,
                Vec::from_iter(table.present().map(|seat| table.cards_of(seat)))
            ),
            (11, vec![2, 6, 10, 4])
        );
        assert_eq!((table.melds.len(), table.stock), (6, 35));
        assert_eq!(saved_view(ui.state()), *view(ui.state()));
        ui.enter(if is_phone {
            &["Menu", "Log"]
        } else {
            &["key L"]
        });
        assert!(
            ui.says("Turn 5 · Player 1")
                && ui.says(
                    "Corrected in turn 9. Before: Player 1 completes 20 rounds unrecognised. Player 1 lays 531."
                )
        );
    }
}

#[test]
fn an_ordinary_turn_is_seven_keys_and_enter_answers_no_question() {
    let mut ui = laptop(real(&[9, 9]));
    ui.enter(&[
        "key Enter",
        "key 2",
        "key 5",
        "key 3",
        "key 1",
        "key Enter",
        "key Enter",
    ]);
    assert_eq!(
        (played_lays(ui.state()), view(ui.state()).table.turns),
        (vec!["531 as 531".to_owned()], 2)
    );
    act(
        ui.state_mut(),
        Action::CorrectHand {
            seat: Seat(1),
            cards: 4,
        },
    );
    assert!(
        ui.enter(&["key Enter", "key R", "type 7531", "key Enter", "key Enter"])
            .says("A new lay, or an extension?")
    );
    assert!(ui.enter(&["key 1"]).says("Player 2 wins!"));
}

#[test]
fn a_hidden_lay_assumes_nothing_and_a_right_guess_settles_it() {
    let mut ui = laptop(real(&[3, 9]));
    ui.enter(&[
        "type 423",
        "key Enter",
        "type 441",
        "key Enter",
        "type 342",
        "key Enter",
        "key Enter",
        "key Enter",
    ]);
    assert_eq!(played_lays(ui.state()), ["423 as 423"]);
    assert!(
        ui.enter(&["key P", "type 531", "key Enter", "key R", "key Enter"])
            .says("What did Player 1 throw?")
    );
}

#[test]
fn undo_and_redo_work_while_cards_are_turned_over_and_escape_undoes_nothing() {
    let mut ui = laptop(real(&[9, 9]));
    assert!(
        ui.enter(&["key Enter", "key R", "key Escape", "key Escape"])
            .says("turns the cards over")
    );
    assert!(ui.enter(&["type 53", "key Z"]).says("Who can name"));
    assert!(ui.enter(&["key Y", "Card A", "Lay it"]).says("lays 531"));
}

#[test]
fn a_correction_that_does_not_fit_waits_for_the_table() {
    let mut ui = laptop(real(&[9, 9]));
    ui.enter(&[
        "key Enter",
        "key R",
        "type 423",
        "key Enter",
        "key Enter",
        "key R",
        "type 4233",
        "key Enter",
        "Extends 423",
        "key Enter",
    ]);
    let before = view(ui.state()).clone();
    assert!(
        ui.enter(&["key L", "Correct turn 1", "type 441", "key Enter"])
            .says("Then turn 2 no longer fits")
    );
    assert_eq!(
        *view(
            ui.enter(&["Cancel", "Save the correction", "Correct turn 2 too"])
                .state()
        ),
        before
    );
    assert!(ui.says("The correction of turn 1 is saved together") && ui.says("(R6)"));
    ui.enter(&["type 4413", "key Enter", "Extends 441"]);
    assert_eq!(
        (
            played_lays(ui.state()).join(", "),
            view(ui.state()).table.turns
        ),
        ("441 as 441, 4413 as 4413".to_owned(), 3)
    );
    assert_eq!(view(ui.enter(&["key Z"]).state()).turns, before.turns);
}

#[test]
fn a_pass_becomes_a_lay_only_with_its_recogniser_and_a_refused_hidden_lay_is_explained_in_private()
{
    let mut ui = laptop(real(&[9, 9]));
    assert!(
        ui.enter(&["key P", "key L", "Correct turn 1", "A lay", "key Enter"])
            .says("Who recognised it?")
    );
    assert!(
        ui.enter(&["Player 2", "type 441", "key Enter"])
            .says("Player 2 recognises it. Player 1 lays 441.")
    );
    assert!(
        ui.enter(&["key Enter", "type 543", "key Enter", "key V"])
            .says("land in the same hand")
    );
}

#[test]
fn a_player_is_renamed_leaves_and_comes_back() {
    let mut ui = laptop(real(&[9, 9, 9]));
    assert!(
        ui.enter(&["Player 2", "Name", "key Backspace", "type 3"])
            .says("Someone else has that name")
    );
    ui.enter(&[
        "type b",
        "Rename",
        "Player 3b",
        "Player 3b leaves the game",
        "More",
        "Add a player",
        "Deal Player 3b in again",
    ]);
    let table = &view(ui.state()).table;
    assert_eq!(
        (
            table.present().count(),
            table.seats.len(),
            table.player(Seat(1)).identity().0.as_str()
        ),
        (3, 3, "Player 2")
    );
}

#[test]
fn a_trick_is_declared_named_from_the_list_and_stays_on_stage() {
    let mut ui = laptop(real(&[3, 4]));
    ui.enter(&[
        "Trick",
        "Tell the program which",
        "Chops",
        "Name it (2 tries)",
        "Backcrosses",
    ]);
    assert!(ui.says("Player 2 guesses Backcrosses: wrong"));
    assert!(
        ui.enter(&["Name it (last try)", "Chops"])
            .says("The trick was “Chops”")
    );
    assert_eq!(
        view(ui.state())
            .latest_trick()
            .map(|(seat, trick)| (seat, trick.english)),
        Some((Seat(0), "Chops"))
    );
}

#[test]
fn a_trick_is_picked_by_typing() {
    let mut ui = laptop(real(&[3, 4]));
    ui.enter(&["key T", "key T", "key B", "key O", "key S"]);
    assert!(ui.says("bos – ↵ Boston Mess") && !ui.says("Chops"));
    assert!(
        ui.enter(&["key Enter", "key T", "type diabolo", "key Enter"])
            .says("No trick of the list")
    );
    assert!(
        ui.enter(&["Cancel", "key T", "type boston", "key Enter"])
            .says("The trick was “Boston Mess”")
    );
}

#[test]
fn a_digit_in_the_middle_of_a_typed_guess_names_no_recogniser() {
    let mut ui = at_the_table(
        LAPTOP,
        Lang::En,
        started(&Disk::default(), real(&[9, 9, 9])),
    );
    ui.enter(&["key Enter", "type 7", "type 2", "type 3", "key Enter"]);
    ui.enter(&["key Escape", "type 312", "key Enter"]);
    let guesses = &view(ui.state()).table.guessing().unwrap().guesses.clone();
    assert_eq!(
        Vec::from_iter(guesses.iter().map(|(_, guess)| guess.to_string())),
        ["723", "312"]
    );
    assert!(
        ui.enter(&["Recognised by Player 2"])
            .says("Player 2 recognises it.")
    );
}
