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
    ["Start again", "Card 7", "Card 4", "Card A"]
        .into_iter()
        .for_each(|label| desktop.click(label));
    desktop.await_title("741 – Legal");

    desktop.click("DE");
    desktop.await_title("741 – Erlaubt");
    desktop.until("the language is saved", || {
        desktop.data().join("settings.json").exists()
    });

    desktop.start(&["watch", "3"], "3 – Muster ansehen");
    desktop.write("441");
    desktop.await_title("441 – ");
    desktop.press("Return");
    desktop.until("the figure moves", || desktop.is_moving());
    desktop.press("space");
    desktop.until("the space bar pauses", || !desktop.is_moving());
    let paused = desktop.screen();
    desktop.press("Right");
    desktop.until("the arrow steps", || {
        desktop.screen() != paused && !desktop.is_moving()
    });
    desktop.press("space");
    desktop.until("the space bar resumes", || desktop.is_moving());

    desktop.click("Teilen");
    desktop.click("Bild speichern");
    desktop.until("the picture is exported", || {
        desktop.home.path().join("siteswap-441.png").exists()
    });
    desktop.press("Escape");
    desktop.until("the start screen opens", || {
        desktop.title() == "Site-Swap-Rommé"
    });
}

#[test]
fn a_game_with_real_cards_is_played_by_keyboard_to_the_end_through_kills() {
    let mut desktop = Desktop::new();
    desktop.start(&[], "Siteswap Rummy");
    desktop.click("New game");
    desktop.await_title("New game");
    desktop.press("Return");
    desktop.await_title("Turn 1 ");

    // Each kill comes while passes are still being pressed, a little later every time.
    for delay in [130, 370, 610] {
        let mut passing = Command::new("xdotool");
        let passing = Started(
            passing
                .args(["type", "--delay", "150", "ppppp"])
                .env("DISPLAY", &desktop.display)
                .spawn()
                .unwrap(),
        );
        std::thread::sleep(Duration::from_millis(delay));
        let shown: u64 = desktop.title().split(' ').nth(1).unwrap().parse().unwrap();
        desktop.app = None;
        drop(passing);
        desktop.xdotool(&["keyup", "p"]);
        let saved = desktop.saved_game()["turns"].as_u64().unwrap();
        assert!(
            saved >= shown,
            "turn {shown} was shown, but only turn {saved} saved"
        );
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

#[test]
fn a_game_outlasts_a_second_window_a_tiny_size_damaged_settings_and_a_folder_that_cannot_be_written()
 {
    let mut desktop = Desktop::new();
    std::fs::create_dir_all(desktop.data()).unwrap();
    std::fs::write(
        desktop.data().join("settings.json"),
        "{\"version\": 1, \"look\": [",
    )
    .unwrap();
    // Permissions would not stop root, but a file in the folder's place does.
    std::fs::write(desktop.data().join("games"), "").unwrap();
    desktop.start(
        &["host", "--bind", "127.0.0.1", "--port", "0"],
        "Event night",
    );
    let main = desktop.xdotool(&["search", "--name", "Event night"]);
    let second = || desktop.xdotool(&["search", "--onlyvisible", "--name", "^Big screen$"]);
    let press = |window: &str, key: &str| {
        desktop.xdotool(&[
            "windowraise",
            window,
            "windowfocus",
            "--sync",
            window,
            "sleep",
            "0.5",
        ]);
        desktop.press(key);
    };
    let await_title = |part: &str| {
        desktop.until(part, || {
            desktop.xdotool(&["getwindowname", &main]).contains(part)
        })
    };
    desktop.click("As a second window");
    desktop.until("the second window shows the show", || {
        !second().is_empty() && desktop.is_moving()
    });
    press(&main, "Shift_L");
    desktop.click("New game");
    await_title("New game");
    for (key, title) in [("Return", "Turn 1 "), ("p", "Turn 2 ")] {
        press(&main, key);
        await_title(title);
    }
    press(&second(), "Escape");
    desktop.until("the second window closes", || second().is_empty());
    desktop.xdotool(&["windowsize", &main, "3", "2", "sleep", "0.5"]);
    press(&main, "p");
    await_title("Turn 3 ");

    std::fs::remove_file(desktop.data().join("games")).unwrap();
    desktop.until("saving catches up", || {
        !crate::desktop::games(&desktop.data()).is_empty()
    });
    assert!(
        desktop.saved_game()["turns"] == 3
            && desktop.data().join("settings.damaged-1.json").exists()
    );
}
