//! Tests of Play now and its guide, on the table's screen.

use crate::dev::testing::{Disk, LAPTOP, User, at_the_table, idle, request, view};
use crate::features::game::guide::GuideRequest;
use crate::features::game::requests::TableRequest;
use crate::text::Lang;
use bevy::prelude::*;
use egui_kittest::Harness;

fn play_now(disk: &Disk) -> Harness<'static, App> {
    let mut app = idle(disk);
    request(&mut app, GuideRequest::PlayNow(3));
    app.update();
    at_the_table(LAPTOP, Lang::En, app)
}

fn hurry_until(ui: &mut Harness<App>, text: &str) {
    assert!(
        (0..8).any(|_| ui.says(text) || {
            request(ui.state_mut(), TableRequest::Hurry);
            false
        }),
        "{text}"
    );
}

#[test]
fn the_first_game_is_guided_to_a_win_and_the_next_is_not() {
    let disk = Disk::default();
    let mut ui = play_now(&disk);
    assert!(ui.says("tap your 4, 4 and 1") && !ui.says("Event") && !ui.says("Camera"));
    for (lay, guess) in [("type 441", "531"), ("type 912", "330")] {
        ui.enter(&["Choose cards", lay, "key Enter"]);
        hurry_until(&mut ui, "Which row");
        assert!(ui.enter(&["423"]).says("It is not 423"));
        ui.enter(&[guess, "No swap"]);
    }
    assert!(ui.says("add a 3"));
    ui.enter(&["Choose cards", "+ 441", "Card 3", "key Enter"]);
    hurry_until(&mut ui, "you need not draw");
    ui.enter(&["No card"]);
    hurry_until(&mut ui, "three cards left");
    assert!(
        ui.enter(&["Choose cards", "Show hints"])
            .says("whose sum can be divided by 3")
            && !ui.says("420")
    );
    assert!(ui.enter(&["Tell me more"]).says("Take 2, 4 and 0"));
    ui.enter(&["type 420", "key Enter"]);
    hurry_until(&mut ui, "That is the whole game");
    drop(ui);
    assert!(!play_now(&disk).says("Skip the guide"));
}

#[test]
fn the_guide_can_be_skipped_and_the_game_goes_on() {
    let mut ui = play_now(&Disk::default());
    assert!(!ui.enter(&["Skip the guide"]).says("tap your 4"));
    assert_eq!(view(ui.enter(&["key P"]).state()).table.turns, 2);
}
