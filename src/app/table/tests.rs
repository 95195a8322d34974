//! The chain under `MinimalPlugins`, alone and with the table's screen in front of it.

use super::*;
use crate::app::canvas::Wish;
use crate::app::preferences::{Notices, Preferences};
use crate::rummy::game::tests::{new, stacked};
use crate::rummy::game::{Action, Kind, Phase, PublicView, Refusal, Seat, Setup};
use crate::store::{Settings, Theme, game_file};
use crate::text::Lang;
use crate::ui::table::TableScreen;
use crate::ui::{Cx, Intent, Notice, Venue, theme};
use bevy::time::TimeUpdateStrategy;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use rand::SeedableRng;
use std::path::Path;
use std::time::Duration;

pub fn idle(folder: &Path) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, plugin)).add_message::<Wish>().init_resource::<Notices>();
    app.insert_resource(Preferences::new(Some(Lang::En))).insert_resource(GamesFolder(folder.to_owned()));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(250)));
    app.world_mut().resource_mut::<Pace>().random = SeedableRng::seed_from_u64(7);
    app
}

pub fn started(folder: &Path, setup: Setup) -> App {
    let mut app = idle(folder);
    wish(&mut app, Intent::StartGame(setup));
    app
}

pub fn wish(app: &mut App, intent: Intent) {
    app.world_mut().write_message(Wish(intent));
    app.update();
}

fn view(app: &App) -> &PublicView {
    &app.world().resource::<Published>().views.public
}

fn pass(version: usize) -> Intent {
    Intent::Play(Entry::Do(Action::Pass), version)
}

fn saved_view(app: &App) -> PublicView {
    game_file::load(&app.world().resource::<Published>().path).unwrap().session.public_view()
}

#[test]
fn computers_play_to_the_end_and_whatever_is_published_is_already_saved() {
    let (folder, mut setup) = (tempfile::tempdir().unwrap(), stacked(3, "53144129 64577182 90123456"));
    setup.players.iter_mut().for_each(|player| player.kind = Kind::Computer);
    let mut app = started(folder.path(), setup);
    for _ in 0..20_000 {
        let before = view(&app).version;
        app.update();
        if view(&app).version != before {
            assert_eq!(saved_view(&app), *view(&app));
        }
        if view(&app).table.winners().is_some() {
            return;
        }
    }
    panic!("the game did not end");
}

#[test]
fn a_double_tap_counts_once_and_a_refusal_is_told() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = started(folder.path(), stacked(2, "1"));
    app.world_mut().write_message(Wish(pass(0)));
    wish(&mut app, pass(0));
    assert_eq!((view(&app).version, view(&app).table.turn), (1, Seat(1)));
    assert_eq!(app.world_mut().query::<&CardFlight>().iter(app.world()).count(), 1);

    wish(&mut app, Intent::Play(Entry::Do(Action::RoundsDone), 1));
    let told = app.world().resource::<Messages<Happened>>().iter_current_update_messages().last().cloned();
    assert_eq!((told, view(&app).version), (Some(Happened::Refused(Refusal::NotNow)), 1));
}

#[test]
fn a_computer_waits_after_an_undo_until_it_is_told_to_go_on() {
    let (folder, mut setup) = (tempfile::tempdir().unwrap(), stacked(2, "53144129"));
    setup.players[0].kind = Kind::Computer;
    let mut app = started(folder.path(), setup);
    wish(&mut app, Intent::Hurry);
    assert!(app.world().resource::<Published>().views.on_stage.is_some());
    wish(&mut app, Intent::Play(Entry::Undo, 1));
    (0..100).for_each(|_| app.update());
    assert_eq!(view(&app).table.phase, Phase::Choosing);
    wish(&mut app, Intent::Hurry);
    assert!(view(&app).table.figure_performs());
}

#[test]
fn counted_rounds_outlast_a_wrong_guess_and_end_the_performance() {
    let (folder, mut setup) = (tempfile::tempdir().unwrap(), stacked(2, "53144129"));
    setup.rules.rounds = 3;
    let mut app = started(folder.path(), setup);
    wish(&mut app, Intent::Play(Entry::Do(Action::Declare(new("531"))), 0));
    let guess = Intent::Play(Entry::Do(Action::Guess { seat: Seat(1), guess: [3].into_iter().collect() }), 1);
    let counts =
        [Intent::CountRound, Intent::CountAgain, Intent::CountRound, guess, Intent::CountRound, Intent::CountRound]
            .map(|intent| {
                wish(&mut app, intent);
                app.world().resource::<Rounds>().0
            });
    assert_eq!((counts, view(&app).table.melds.len()), ([1, 0, 1, 1, 2, 0], 1));
}

#[test]
fn a_humans_face_down_lay_is_not_given_to_the_stage() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = started(folder.path(), stacked(2, "53144129"));
    wish(&mut app, Intent::Play(Entry::Do(Action::Declare(new("531"))), 0));
    let views = &app.world().resource::<Published>().views;
    assert!(views.seats[0].face_down.is_some() && views.seats[1].face_down.is_none() && views.on_stage.is_none());
}

#[test]
fn when_saving_fails_the_game_goes_on_and_is_saved_later() {
    let folder = tempfile::tempdir().unwrap();
    let blocked = folder.path().join("games");
    std::fs::write(&blocked, "a file where the folder should be").unwrap();
    let mut app = started(&blocked, stacked(2, "1"));
    wish(&mut app, pass(0));
    assert!(view(&app).version == 1 && matches!(app.world().resource::<Notices>().0[..], [Notice::Trouble(_)]));
    std::fs::remove_file(&blocked).unwrap();
    (0..20).for_each(|_| app.update());
    assert!(saved_view(&app) == *view(&app) && matches!(app.world().resource::<Notices>().0[..], [Notice::Done(_)]));
}

/// The table's screen in front of a game.
fn at_the_table(app: App, venue: Venue) -> Harness<'static, App> {
    let (mut screen, mut settings, mut frames) = (TableScreen::default(), Settings::default(), 0);
    let draw = move |ui: &mut egui::Ui, app: &mut App| {
        frames += 1;
        if frames == 1 {
            ui.ctx().set_fonts(theme::fonts());
            return ui.ctx().all_styles_mut(|style| *style = theme::style(Theme::Dark));
        }
        if ui.fonts(|fonts| fonts.families().contains(&theme::bold(1.0).family)) {
            let mut cx = Cx { venue: venue.clone(), ..Cx::new(Lang::En, &mut settings) };
            screen.draw(ui, &mut cx, &app.world().resource::<Published>().views, &[]);
            cx.intents.into_iter().for_each(|intent| wish(app, intent));
        }
    };
    Harness::builder().with_size(theme::SCREEN).build_ui_state(draw, app)
}

#[test]
fn the_laptop_never_opens_a_phones_hand_and_asks_before_it_opens_another_in_public() {
    let (folder, setup) = (tempfile::tempdir().unwrap(), stacked(3, "11223344 77777777"));
    let venue = Venue { phone_players: vec![setup.players[0].clone()], laptop_is_public: true, ..Venue::default() };
    let mut ui = at_the_table(started(folder.path(), setup), venue);
    let mut shows_after = |tapped: &str, label: &str| {
        ui.run_steps(4);
        ui.get_all_by_label(tapped).last().unwrap().click();
        ui.run_steps(4);
        ui.query_all_by_label_contains(label).next().is_some()
    };
    assert!(!shows_after("Player 1", "Open Player 1") && shows_after("Close", "plays on a phone"));
    assert!(shows_after("Pass", "Open Player 2") && !shows_after("Open Player 2’s hand", "Card 7"));
    assert!(shows_after("Show the cards", "Card 7"));
}

#[test]
fn two_people_play_a_dealt_game_through_the_screen() {
    let folder = tempfile::tempdir().unwrap();
    let mut ui = at_the_table(started(folder.path(), stacked(2, "42397531 53166778 9 2 4")), Venue::default());
    let mut tap = |labels: &[&str]| {
        for label in labels {
            ui.run_steps(4);
            match label.strip_prefix("type ") {
                Some(text) => ui.event(egui::Event::Text(text.to_owned())),
                None => ui.get_all_by_label(label).last().unwrap().click(),
            }
        }
        ui.run_steps(4);
        // With the curtain closed, no card of a hand is on the screen.
        assert!(ui.query_all_by_label("Card 7").next().is_none());
        view(ui.state()).table.clone()
    };

    let table = tap(&[
        "Open Player 1’s hand",
        "Card 4",
        "Card 2",
        "Card 3",
        "Put face down and juggle",
        "type 441",
        "Judge the guess",
    ]);
    assert!(matches!(table.phase, Phase::Performing { wrong_guesses, .. } if wrong_guesses.len() == 1));
    let table = tap(&["type 342", "Judge the guess", "Open Player 2’s hand", "Take the 9", "Card 8", "Discard"]);
    assert_eq!((table.melds.len(), table.top_discard.unwrap().face(), table.turn), (1, "8", Seat(1)));
    let table = tap(&["Open Player 2’s hand", "type 451233", "Put face down and juggle", "20 rounds done", "No card"]);
    assert_eq!((table.melds[0].lay.cards.to_string(), table.cards_of(Seat(1))), ("451233".to_owned(), 5));
    // Player 1 holds 9 7 5 3 A and the drawn 2.
    tap(&["Open Player 1’s hand", "type 97531", "Put face down and juggle", "Player 2", "No swap", "Pass"]);
    let table = tap(&["Open Player 1’s hand", "type 45123342", "Put face down and juggle", "20 rounds done"]);
    assert_eq!(table.winners(), Some(&[Seat(0)][..]));
    assert_eq!(tap(&["Rematch"]).turns, 1);
}
