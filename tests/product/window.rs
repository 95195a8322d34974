//! The real window on a virtual screen, driven by keyboard and mouse.

use crate::desktop::{Desktop, Started};
use std::process::Command;
use std::time::Duration;

#[test]
fn a_visitor_judges_a_lay_watches_a_pattern_and_exports_it() {
    let mut desktop = Desktop::new();
    desktop.start(&["watch", "915", "--flashed", "4"], "915 – Legal");
    desktop.write("543");
    desktop.await_title("543 – Not legal");
    // The keypad's "start again", and then its 7, 4 and ace.
    for (x, y) in [(296, 222), (95, 222), (195, 155), (44, 155)] {
        desktop.click(x, y);
    }
    desktop.await_title("741 – Legal");

    desktop.click(1056, 30);
    desktop.await_title("741 – Erlaubt");
    desktop.until("the language is saved", || desktop.data().join("settings.json").exists());

    desktop.start(&["watch", "3"], "3 – Muster ansehen");
    desktop.write("441");
    desktop.await_title("441 – ");
    desktop.press("Return");
    desktop.until("the figure moves", || desktop.is_moving());
    desktop.press("space");
    desktop.until("the space bar pauses", || !desktop.is_moving());
    let paused = desktop.screen();
    desktop.press("Right");
    desktop.until("the arrow steps", || desktop.screen() != paused && !desktop.is_moving());
    desktop.press("space");
    desktop.until("the space bar resumes", || desktop.is_moving());

    desktop.click(100, 690);
    desktop.until("the picture is exported", || desktop.home.path().join("siteswap-441.png").exists());
    desktop.press("Escape");
    desktop.until("the start screen opens", || desktop.title() == "Site-Swap-Rommé");
}

#[test]
fn a_game_with_real_cards_is_played_by_keyboard_to_the_end_through_kills() {
    let mut desktop = Desktop::new();
    desktop.start(&[], "Siteswap Rummy");
    desktop.press("Return");
    desktop.await_title("New game");
    desktop.press("Return");
    desktop.await_title("Turn 1 ");

    // Each kill comes while passes are still being pressed, a little later every time.
    for delay in [130, 370, 610] {
        let mut passing = Command::new("xdotool");
        let passing = Started(
            passing.args(["type", "--delay", "150", "ppppp"]).env("DISPLAY", &desktop.display).spawn().unwrap(),
        );
        std::thread::sleep(Duration::from_millis(delay));
        let shown: u64 = desktop.title().split(' ').nth(1).unwrap().parse().unwrap();
        desktop.app = None;
        drop(passing);
        desktop.xdotool(&["keyup", "p"]);
        let saved = desktop.saved_game()["turns"].as_u64().unwrap();
        assert!(saved >= shown, "turn {shown} was shown, but only turn {saved} saved");
        desktop.start(&[], "Siteswap Rummy");
        desktop.press("Return");
        desktop.await_title(&format!("Turn {saved} "));
    }

    // Everyone has passed equally often or once more, so this is the hand of whoever is next.
    let turn = desktop.saved_game()["turns"].as_u64().unwrap();
    let cards = 8 + (turn as usize - 1) / 2;
    let lay = "42".repeat(cards / 2 - 1) + if cards % 2 == 1 { "423" } else { "33" };
    desktop.press("Return");
    desktop.press("r");
    desktop.await_title("turns the cards over");
    desktop.write(&lay);
    desktop.press("Return");
    desktop.await_title("Game over");
    assert_eq!(desktop.saved_game()["finished"], true);
}
