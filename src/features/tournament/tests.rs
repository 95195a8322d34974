//! Tests of a tournament with its screens, its game and its storage.

use super::*;
use crate::dev::testing::{
    Disk, LAPTOP, User, act, at_the_big_screen, deliver, harness, idle, labels, request, view,
};
use crate::features::game::requests::{GameRequest, TableRequest};
use crate::features::game::views::GameViews;
use crate::rummy::game::{Action, Entry, Seat};
use crate::shell::files::{FileArrived, FileToSave};
use crate::text::Lang;
use crate::tournament::tests::{at, drawn};
use egui_kittest::Harness;

const START: WallTime = WallTime(1_000_000);

pub fn tournament(app: &App) -> &Tournament {
    app.world().resource::<Stored<Tournament>>()
}

fn restarted(disk: &Disk, now: WallTime) -> App {
    let mut app = idle(disk);
    app.insert_resource(WallClock(Some(now)));
    app.update();
    app
}

pub fn draw_into(app: &mut App, players: usize) {
    **app.world_mut().resource_mut::<Stored<Tournament>>() = drawn(players);
    app.update();
}

fn at_the_screen(window: (egui::Vec2, bool), app: App) -> Harness<'static, App> {
    let mut screen = TournamentScreen::default();
    harness(window, Lang::En, app, move |ui, cx, app| {
        screen.draw(ui, cx, tournament(app), 0, START);
        deliver(cx, app);
    })
}

/// The first player lays three cards, and then everybody passes until the game ends by its clock.
fn win_on_time(ui: &mut Harness<App>) {
    ui.enter(&["key Enter", "key R", "type 312", "key Enter"]);
    let app = ui.state_mut();
    let now = app.world().resource::<WallClock>().now();
    app.insert_resource(WallClock(Some(WallTime(now.0 + 1200))));
    while view(ui.state()).table.winners().is_none() {
        ui.enter(&["key P"]);
    }
    ui.run_steps(90);
}

#[test]
fn a_night_of_twenty_runs_from_a_pasted_list_to_a_champion_by_the_big_screens_keys() {
    let disk = Disk::default();
    let mut ui = at_the_screen(LAPTOP, restarted(&disk, START));
    ui.run_steps(4);
    ui.event(egui::Event::Text(String::from_iter(
        (1..=20).map(|number| format!("Player {number}\t{}\n", 3 + number % 5)),
    )));
    assert!(ui.says("20 → 12 → 6"));
    ui.enter(&["Draw the tables"]);
    drop(ui);

    let mut ui = at_the_big_screen(restarted(&disk, START));
    ui.enter(&["key O", "key Enter"]);
    assert_eq!(view(ui.state()).table.present().count(), 5);
    ui.enter(&["key O", "key L", "type Late, 4", "key Enter"]);
    assert!(ui.says("Table 2 Late"), "{:?}", labels(&ui));
    ui.enter(&[
        "key 2",
        "type 012345",
        "key Enter",
        "key 3",
        "type 0 1 2 3 4",
        "key Enter",
    ]);
    let game = ui.state().world().resource::<GameViews>().id.clone();
    drop(ui);

    let mut app = restarted(&disk, WallTime(START.0 + 60));
    request(&mut app, GameRequest::Resume(game));
    let mut ui = at_the_big_screen(app);
    win_on_time(&mut ui);
    assert!(ui.says("3 of 4 tables have finished"));
    ui.enter(&["key 4", "type 4 3 2 1 0", "key Enter"]);
    let wrongly_through = tournament(ui.state()).table(at(0, 2)).unwrap().players[0];
    assert!(
        tournament(ui.state()).rounds()[1]
            .table_of(wrongly_through)
            .is_some()
    );
    ui.enter(&["key 3", "type 9 1 2 3 0", "key Enter"]);
    assert_eq!(
        tournament(ui.state()).rounds()[1].table_of(wrongly_through),
        None
    );

    ui.enter(&["key Enter"]);
    win_on_time(&mut ui);
    ui.enter(&[
        "key 2",
        "type 0123",
        "key Enter",
        "key 3",
        "type 0123",
        "key Enter",
        "key Enter",
    ]);
    let first_seat = view(ui.state()).table.player(Seat(0)).name.clone();
    win_on_time(&mut ui);
    assert_eq!(
        tournament(ui.state())
            .champion()
            .map(|player| tournament(ui.state()).name(player)),
        Some(&*first_seat)
    );
    assert!(ui.says("Save the night"));

    let app = ui.state_mut();
    request(app, crate::features::recap::RecapRequest::Save);
    let files = Vec::from_iter(
        app.world_mut()
            .resource_mut::<Messages<FileToSave>>()
            .drain(),
    );
    assert_eq!(
        Vec::from_iter(files.iter().map(|file| &file.name)),
        ["games-night.csv", "games-night.html"]
    );
    assert_eq!(
        String::from_utf8_lossy(&files[1].bytes)
            .matches(">312</a>")
            .count(),
        3
    );
}

#[test]
fn the_game_on_the_big_screen_follows_moves_and_departures_and_its_result_follows_an_undo() {
    let mut app = restarted(&Disk::default(), START);
    draw_into(&mut app, 8);
    request(&mut app, TournamentChange::StartRound);
    let [own, other] = [0, 1].map(|table| {
        tournament(&app)
            .table(at(0, table))
            .unwrap()
            .players
            .clone()
    });
    request(&mut app, TournamentChange::Move(other[0], Some(0)));
    request(&mut app, TournamentChange::Leave(own[1]));
    app.update();
    assert_eq!(
        Vec::from_iter(view(&app).table.present()),
        [0, 2, 3, 4].map(Seat)
    );
    assert_eq!(
        view(&app).table.player(Seat(4)).name,
        tournament(&app).name(other[0])
    );

    for seat in [0, 2, 3] {
        act(&mut app, Action::Leave(Seat(seat)));
    }
    assert_eq!(tournament(&app).going_on(0), [other[0]]);
    let version = view(&app).version;
    request(&mut app, TableRequest::Play(Entry::Undo, version));
    assert_eq!(tournament(&app).table(at(0, 0)).unwrap().result(), None);
}

#[test]
fn time_is_called_once_and_stays_undone() {
    let mut app = restarted(&Disk::default(), START);
    draw_into(&mut app, 8);
    request(&mut app, TournamentChange::StartRound);
    request(
        &mut app,
        TournamentChange::Clock(crate::tournament::ClockChange::CallTime),
    );
    assert!(view(&app).table.is_last_round);
    request(&mut app, TableRequest::Play(Entry::Undo, 1));
    act(&mut app, Action::Pass);
    app.update();
    assert!(!view(&app).table.is_last_round);
}

#[test]
fn a_roster_opens_from_a_file_in_any_encoding_and_a_bad_one_says_why() {
    let mut app = restarted(&Disk::default(), START);
    let mut open = |bytes: &[u8]| {
        request(
            &mut app,
            FileArrived {
                name: "list.csv".to_owned(),
                content: Ok(bytes.to_vec()),
                asked_by: Some(Screen::Tournament),
            },
        );
        app.update();
        (
            Vec::from_iter(
                tournament(&app)
                    .roster()
                    .iter()
                    .map(|entrant| entrant.name.clone()),
            ),
            app.world().resource::<Notices>().shown.last().cloned(),
        )
    };
    assert_eq!(
        open(b"Name;Niveau\r\nGr\xfcner Ball;5\r\nWei\xdfe Keule;3\r\n").0,
        ["Grüner Ball", "Weiße Keule"]
    );
    let (names, notice) = open(b"Third,5\nFourth,1");
    assert!(
        names.len() == 2
            && matches!(notice, Some(Notice::Error(text)) if text.contains("Fourth, 1"))
    );
}

#[test]
fn on_a_phone_a_result_is_entered_and_an_earlier_round_is_corrected() {
    let mut app = restarted(&Disk::default(), START);
    draw_into(&mut app, 8);
    let mut ui = at_the_screen((egui::vec2(390.0, 844.0), true), app);
    ui.enter(&["Table 1: On the big screen", "Start: Round 1"]);
    let field = "Cards left, in this order";
    for table in ["Table 1", "Table 2"] {
        ui.enter(&[
            &format!("{table}: Enter the result"),
            field,
            "type 0123",
            "key Enter",
            "Save the result",
        ]);
    }
    ui.enter(&["Start: Final", "Round 1", "Table 2: Correct", field])
        .enter(&["key Backspace"; 7])
        .enter(&["type 3210", "key Enter", "Save the result"]);
    assert!(ui.says("Final has begun, but the results have changed"));
    ui.enter(&["Change the seats"]);
    let winner = tournament(ui.state()).table(at(0, 1)).unwrap().players[3];
    assert_eq!(tournament(ui.state()).rounds()[1].table_of(winner), Some(0));
}
