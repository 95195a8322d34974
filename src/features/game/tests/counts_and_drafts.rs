//! Tests that round counts and drafts outlast undo, the steps of other players, and a restart.

use super::*;
use crate::dev::testing;
use crate::dev::testing::{act, deliver, harness, idle, status};
use crate::features::event::big_screen::screen::BigScreen;
use crate::features::event::reopen_big_screen;
use crate::features::event::switches::EventSwitches;
use crate::features::game::computers::ComputerPace;
use crate::features::game::requests::{GameRequest, TableRequest};
use crate::features::game::table::screen::TableScreen;
use crate::features::game::views::GameViews;
use crate::rummy::game::{Count, Event, Player};
use crate::shell::navigation::Navigation;
use crate::shell::preferences::PreferenceChange;
use crate::shell::screen::Screen;
use crate::store::{Look, Slowdown};

fn restarted(app: App, disk: &Disk) -> App {
    let id = app.world().resource::<GameViews>().id.clone();
    drop(app);
    let mut app = idle(disk);
    request(&mut app, GameRequest::Resume(id));
    app
}

fn restart(mut ui: Harness<'static, App>, disk: &Disk) -> Harness<'static, App> {
    at_the_table(
        LAPTOP,
        Lang::En,
        restarted(std::mem::take(ui.state_mut()), disk),
    )
}

#[test]
fn the_round_count_can_be_lowered_and_outlasts_everything() {
    let (disk, mut setup) = (Disk::default(), real(&[9, 9]));
    setup.rules.rounds = 4;
    let mut ui = at_the_table(LAPTOP, Lang::En, started(&disk, setup));
    ui.enter(&[
        "key Enter",
        "key Space",
        "key Space",
        "key Space",
        "Count one less",
    ]);
    act(
        ui.state_mut(),
        Action::Join(Player {
            name: "Late".to_owned(),
            ..Player::default()
        }),
    );
    assert!(ui.enter(&["key Z", "key Z", "key Y"]).says("Round 2 of 4"));
    let mut ui = restart(ui, &disk);
    assert!(ui.says("Round 2 of 4") && ui.enter(&["key Space"; 2]).says("turns the cards over"));
    assert!(
        ui.enter(&["key Z"]).says("Round 4 of 4")
            && ui.enter(&["key N", "key Enter"]).says("Round 0 of 4")
    );
}

#[test]
fn throws_are_counted_without_the_period() {
    let mut setup = real(&[9, 9]);
    setup.rules.rounds = 4;
    let mut ui = laptop(setup);
    assert!(
        ui.enter(&[
            "type 531",
            "key Enter",
            "Count throws",
            "Ten throws more",
            "key Space"
        ])
        .says("11 throws")
    );
    assert!(ui.enter(&["key Space"]).says("turns the cards over"));
    ui.enter(&[
        "key Enter",
        "key Enter",
        "Count throws",
        "Ten throws more",
        "key R",
        "type 441",
    ]);
    assert!(
        ui.says("4 rounds of these cards take 12") && ui.enter(&["Too few rounds"]).says("Turn 3")
    );
}

#[test]
fn drafts_outlast_escape_the_draws_of_others_undo_and_a_restart() {
    let disk = Disk::default();
    let mut ui = at_the_table(LAPTOP, Lang::En, started(&disk, real(&[9, 9])));
    act(
        ui.state_mut(),
        Action::CorrectHand {
            seat: Seat(1),
            cards: 1,
        },
    );
    ui.enter(&["key V", "Card 5", "Card 3"]);
    act(ui.state_mut(), Action::DrawOne(Seat(1)));
    assert!(ui.says("53") && !ui.enter(&["key Escape"]).says("53"));
    let mut ui = restart(ui, &disk);
    ui.enter(&["key V", "Card A", "Put face down and juggle", "type 44"]);
    act(ui.state_mut(), Action::DrawOne(Seat(1)));
    let mut ui = restart(ui, &disk);
    assert!(ui.enter(&["type 1", "key Enter"]).says("Wrong so far: 441"));
    assert!(ui.enter(&["key Z", "key Z", "key Z", "key V"]).says("531"));
}

#[test]
fn a_half_typed_correction_outlasts_a_restart() {
    let disk = Disk::default();
    let mut ui = at_the_table(LAPTOP, Lang::En, started(&disk, real(&[9, 9])));
    ui.enter(&[
        "key Enter",
        "key R",
        "type 531",
        "key Enter",
        "key L",
        "Correct turn 1",
        "type 44",
    ]);
    assert!(
        restart(ui, &disk)
            .enter(&["key L", "Correct turn 1", "Card A", "Save the correction"])
            .says("Player 1 lays 441.")
    );
}

fn a_computer_performs(disk: &Disk) -> App {
    let mut setup = stacked(2, "53199999");
    setup.players[0].kind = PlayerKind::Computer;
    let mut app = started(disk, setup);
    request(&mut app, TableRequest::Hurry);
    app
}

#[test]
fn a_performance_keeps_its_progress_through_a_change_of_speed_and_a_restart() {
    let disk = Disk::default();
    let mut app = a_computer_performs(&disk);
    let progress = |app: &App| app.world().resource::<ComputerPace>().progress();
    let speed = |index: usize| {
        PreferenceChange::Look(Look {
            slowdown: Slowdown::ALL[index],
            ..default()
        })
    };
    request(&mut app, speed(3));
    while progress(&app) < 0.3 {
        app.update();
    }
    request(&mut app, speed(0));
    assert!(view(&app).table.figure_performs() && progress(&app) < 0.35);
    let app = restarted(app, &disk);
    assert!((0.3..0.35).contains(&progress(&app)) && status(&app).count == Count::Rounds(5));
}

#[test]
fn hints_are_given_and_no_idea_ends_it_at_once_even_from_the_guess_field() {
    let mut ui = at_the_table(LAPTOP, Lang::En, a_computer_performs(&Disk::default()));
    assert!(
        ui.enter(&["key H", "type 4", "key H"])
            .says("Hints: 3 balls · period 3")
            && ui.says("How far the performance")
    );
    ui.enter(&["key G"]);
    (0..3).for_each(|_| ui.state_mut().update());
    assert!(view(ui.state()).turns[0].outcome.is_some());
}

/// Show the table and the big screen in one window. The flag says whether the big screen is shown.
fn table_and_big_screen(app: App) -> Harness<'static, (App, bool)> {
    let (mut table, mut big_screen) = (TableScreen::default(), BigScreen::default());
    harness(
        LAPTOP,
        Lang::En,
        (app, false),
        move |ui, cx, (app, is_big)| {
            if *is_big {
                *is_big = !testing::big_screen(&mut big_screen, ui, cx, app);
            } else {
                testing::table_screen(&mut table, ui, cx, app);
                *is_big = cx.outbox.take::<Navigation>() == [Navigation::Go(Screen::BigScreen)];
            }
            deliver(cx, app);
        },
    )
}

#[test]
fn a_guess_goes_on_on_the_big_screen_and_enter_forfeits_nobodys_guessing() {
    let mut ui = table_and_big_screen(a_computer_performs(&Disk::default()));
    assert!(
        ui.enter(&["type 44", "key F5", "type 1", "key Enter", "key Enter"])
            .state()
            .1
    );
    (0..5).for_each(|_| ui.state_mut().0.update());
    assert_eq!(
        view(&ui.state().0).last_step,
        [Event::WrongGuess(
            Seat(1),
            crate::siteswap::tests::numbers("441")
        )]
    );
    assert!(!ui.enter(&["key Escape"]).state().1);
}

#[test]
fn whatever_is_half_typed_outlasts_a_change_between_the_table_and_the_big_screen() {
    let mut ui = table_and_big_screen(started(&Disk::default(), real(&[9, 9])));
    ui.enter(&[
        "type 4",
        "key F5",
        "type 4",
        "key F5",
        "type 1",
        "key Enter",
        "key R",
    ]);
    assert!(ui.says("441"), "the masked lay");

    ui.enter(&[
        "key Enter",
        "key F5",
        "key Enter",
        "key R",
        "type 53",
        "key F5",
        "Card A",
        "key F5",
        "key Enter",
    ]);
    assert_eq!(
        view(&ui.state().0).table.melds[1].lay.cards.to_string(),
        "531"
    );

    act(
        &mut ui.state_mut().0,
        Action::DeclareTrick(trick("Windmill")),
    );
    ui.enter(&["key T", "type wi", "key F5"]);
    assert!(ui.enter(&["type nd"]).says("wind – ↵ Windmill"));
}

#[test]
fn the_big_screen_comes_back_with_its_game() {
    let disk = Disk::default();
    let mut app = started(&disk, real(&[9, 9]));
    app.world_mut()
        .resource_mut::<EventSwitches>()
        .second_window = true;
    act(&mut app, Action::Pass);
    drop(app);
    let mut app = idle(&disk);
    app.add_systems(PostStartup, reopen_big_screen).update();
    assert!(app.world().resource::<EventSwitches>().second_window && view(&app).table.turns == 2);
}
