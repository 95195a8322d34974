//! Tests of the lobby's screen, together with the systems of the evening and a game.

use super::lobby::screen::{LobbyScreen, LobbyView};
use super::*;
use crate::dev::testing::{
    Disk, LAPTOP, User, at_the_big_screen, deliver, harness, idle, request, started, status, view,
};
use crate::evening::tests::join_request;
use crate::features::game::requests::TableRequest;
use crate::rummy::game::tests::real;
use crate::rummy::game::{Action, Entry, Seat};
use crate::shell::files::FileRequest;
use crate::text::Lang;
use egui_kittest::Harness;

type LobbyHarness = Harness<'static, (App, Vec<FileRequest>)>;

fn lobby() -> LobbyHarness {
    let mut screen = LobbyScreen::default();
    harness(
        LAPTOP,
        Lang::En,
        (started(&Disk::default(), real(&[9, 9, 9])), Vec::new()),
        move |ui, cx, (app, asked)| {
            app.update();

            let lobby_view = LobbyView {
                lists: &Default::default(),
                access: None,
                people: &status(app).event.people,
                networks: &[],
                monitors: (&[], None),
                may_sleep: false,
                running: Some(view(app)),
            };
            screen.draw(
                ui,
                cx,
                app.world().resource::<Stored<Evening>>(),
                &EventSwitches::default(),
                &lobby_view,
            );
            asked.extend(cx.outbox.take::<FileRequest>());
            deliver(cx, app);
        },
    )
}

fn arrive(ui: &mut LobbyHarness, name: &str) {
    ui.state_mut()
        .0
        .world_mut()
        .resource_mut::<Stored<Evening>>()
        .guests
        .join(&join_request(name, true))
        .unwrap();
}

fn guests(ui: &LobbyHarness) -> Vec<(String, Option<Seat>)> {
    let (app, _) = ui.state();
    app.world()
        .resource::<Stored<Evening>>()
        .guests
        .iter()
        .map(|guest| (guest.name.clone(), guest.seat(&view(app).table)))
        .collect()
}

fn act(ui: &mut LobbyHarness, action: Action) {
    let app = &mut ui.state_mut().0;
    request(
        app,
        TableRequest::Play(Entry::Do(action), view(app).version),
    );
}

#[test]
fn a_player_who_was_signed_out_gets_their_seat_back_on_a_new_phone_and_a_namesake_does_not() {
    let mut ui = lobby();
    for _ in 0..2 {
        arrive(&mut ui, "player 2");
        assert_eq!(
            guests(ui.enter(&["Admit", "Yes, the same person"])),
            [("Player 2".to_owned(), Some(Seat(1)))]
        );
        assert_eq!(guests(ui.enter(&["Sign this phone out"])).len(), 1);
        assert_eq!(guests(ui.enter(&["Sign it out"])), []);
    }
    arrive(&mut ui, "Player 2");
    assert_eq!(
        guests(ui.enter(&["Admit", "No, someone else"])),
        [("Player 2 2".to_owned(), None)]
    );
    assert_eq!(
        guests(ui.enter(&["Deal in", "More", "Rename", "Name", "type nd", "key Enter"])),
        [("Player 2 2nd".to_owned(), Some(Seat(3)))]
    );
}

#[test]
fn a_player_who_left_is_dealt_in_again_or_told_why_not() {
    let mut ui = lobby();
    arrive(&mut ui, "Player 3");
    ui.enter(&["Admit", "Yes, the same person"]);
    act(&mut ui, Action::Leave(Seat(2)));
    act(&mut ui, Action::CorrectStock { cards: 5 });
    assert!(ui.says("The stock does not have enough cards"));
    act(&mut ui, Action::CorrectStock { cards: 20 });
    assert_eq!(
        guests(ui.enter(&["Deal in"])),
        [("Player 3".to_owned(), Some(Seat(2)))]
    );
}

#[test]
fn a_lists_path_counts_without_enter() {
    let mut ui = lobby();
    let path = FileRequest::TypedFor(Screen::Lobby, "show.txt".to_owned());
    assert!(
        !ui.enter(&[
            "A list",
            &crate::text::tr!(Lang::En, "field-file"),
            "type show.txt"
        ])
        .state()
        .1
        .contains(&path)
    );
    assert_eq!(
        ui.enter(&["key Escape"])
            .state()
            .1
            .iter()
            .filter(|&asked| *asked == path)
            .count(),
        1
    );
}

#[test]
fn the_show_opens_by_explaining_the_game_and_a_paused_figure_holds_its_slide() {
    let mut app = idle(&Disk::default());
    app.update();
    let mut ui = at_the_big_screen(app);
    assert!(ui.enter(&["key ArrowRight"]).says("Cards are throws"));
    ui.enter(&["key Space", "key ArrowRight"]).run_steps(200);
    assert!(ui.says("Cards are throws") && ui.says("← → Step"));
    ui.enter(&["key Space"]).run_steps(60);
    assert!(ui.says("Juggle, and guess"));
    assert!(ui.enter(&["key ArrowRight"]).says("Guess along!"));
}
