//! Tests of the game's systems under `MinimalPlugins`, alone and with screens in front of them.

mod big_screen;
mod counts_and_drafts;
mod first_game;
mod matches;
mod real_cards;
mod screens;
mod slips;

use super::requests::{GameRequest, TableRequest};
use super::table::flights::FlyingCard;
use super::views::GameViews;
use super::*;
use crate::dev::testing;
use crate::dev::testing::{Disk, LAPTOP, User, act, at_the_table, request, started, view};
use crate::rummy::game::tests::{new, real, stacked, trick};
use crate::rummy::game::{Action, Entry, Phase, PlayerKind, PublicView, Refusal, Seat, Setup};
use crate::shell::notices::{Notice, NoticeChange, Notices};
use crate::shell::preferences::PreferenceChange;
use crate::shell::stored::{ReloadStorage, Store};
use crate::store::Document;
use crate::store::game_file::GameId;
use crate::store::{Settings, game_file};
use crate::text::Lang;
use egui_kittest::Harness;
use std::collections::BTreeSet;

fn laptop(setup: Setup) -> Harness<'static, App> {
    at_the_table(LAPTOP, Lang::En, started(&Disk::default(), setup))
}

fn pass(version: usize) -> TableRequest {
    TableRequest::Play(Entry::Do(Action::Pass), version)
}

/// The public view of the open game as its file has it.
fn saved_view(app: &App) -> PublicView {
    app.world()
        .resource::<GameViews>()
        .id
        .load(&**app.world().resource::<Store>())
        .unwrap()
        .session
        .public_view()
}

#[test]
fn computers_play_to_the_end_and_whatever_is_published_is_already_saved() {
    let (disk, mut setup) = (Disk::default(), stacked(3, "53144129 64577182 90123456"));
    setup
        .players
        .iter_mut()
        .for_each(|player| player.kind = PlayerKind::Computer);
    let mut app = started(&disk, setup);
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
fn a_double_tap_counts_once_and_a_refusal_is_shown() {
    let disk = Disk::default();
    let mut app = started(&disk, stacked(2, "1"));
    app.world_mut().write_message(pass(0));
    request(&mut app, pass(0));
    assert_eq!((view(&app).version, view(&app).table.turn), (1, Seat(1)));
    assert_eq!(
        app.world_mut()
            .query::<&FlyingCard>()
            .iter(app.world())
            .count(),
        1
    );

    request(
        &mut app,
        TableRequest::Play(Entry::Do(Action::RoundsDone), 1),
    );
    let refusal = app.world().resource::<GameViews>().views.refusal.clone();
    assert_eq!((refusal, view(&app).version), (Some(Refusal::NotNow), 1));
}

#[test]
fn a_computer_waits_after_an_undo_until_it_is_told_to_go_on() {
    let (disk, mut setup) = (Disk::default(), stacked(2, "53144129"));
    setup.players[0].kind = PlayerKind::Computer;
    let mut app = started(&disk, setup);
    request(&mut app, TableRequest::Hurry);
    assert!(
        app.world()
            .resource::<GameViews>()
            .views
            .figure_pattern
            .is_some()
    );
    request(&mut app, TableRequest::Play(Entry::Undo, 1));
    (0..100).for_each(|_| app.update());
    assert_eq!(view(&app).table.phase, Phase::Choosing);
    request(&mut app, TableRequest::Hurry);
    assert!(view(&app).table.figure_performs());
}

#[test]
fn the_figure_shows_a_computers_trick_until_nobody_can_name_it_any_more() {
    let (disk, mut setup) = (Disk::default(), stacked(2, "53144129"));
    setup.players[0].kind = PlayerKind::Computer;
    let mut app = started(&disk, setup);
    act(&mut app, Action::DeclareTrick(trick("Yo-yo")));
    (0..5).for_each(|_| app.update());
    assert_eq!(
        app.world().resource::<GameViews>().views.figure_trick,
        Some(trick("Yo-yo"))
    );
    act(&mut app, Action::GiveUp(Seat(1)));
    (0..3).for_each(|_| app.update());
    assert_eq!(
        (view(&app).table.turn, view(&app).turns[0].trick()),
        (Seat(1), Some(trick("Yo-yo")))
    );
}

#[test]
fn a_humans_face_down_lay_is_not_given_to_the_stage() {
    let disk = Disk::default();
    let mut app = started(&disk, stacked(2, "53144129"));
    request(
        &mut app,
        TableRequest::Play(Entry::Do(Action::Declare(new("531"))), 0),
    );
    let views = &app.world().resource::<GameViews>().views;
    assert!(
        views.seats[0].face_down.is_some()
            && views.seats[1].face_down.is_none()
            && views.figure_pattern.is_none()
    );
}

#[test]
fn when_saving_fails_the_game_goes_on_and_is_saved_later_and_other_warnings_stay() {
    let (disk, other) = (Disk::default(), Notice::Error("another warning".to_owned()));
    disk.set_full(true);
    let mut app = started(&disk, stacked(2, "1"));
    request(&mut app, NoticeChange::Post(other.clone()));
    request(&mut app, pass(0));
    let is_about_the_game = |notice: &Notice| matches!(notice, Notice::Warning(text) if text.starts_with("The game cannot be saved"));
    assert!(
        view(&app).version == 1
            && app
                .world()
                .resource::<Notices>()
                .shown
                .iter()
                .any(is_about_the_game)
    );
    disk.set_full(false);
    (0..20).for_each(|_| app.update());
    assert_eq!(saved_view(&app), *view(&app));
    assert!(
        matches!(&app.world().resource::<Notices>().shown[..], [kept, Notice::Done(_)] if *kept == other)
    );
}

#[test]
fn what_could_not_be_saved_is_saved_after_another_game_has_begun_and_when_the_program_ends() {
    let disk = Disk::default();
    disk.set_full(true);
    let mut app = started(&disk, stacked(2, "1"));
    request(&mut app, pass(0));
    request(&mut app, GameRequest::Start(stacked(3, "1")));
    request(&mut app, PreferenceChange::Language(Lang::De));
    disk.set_full(false);
    drop(app);
    let steps = |(_, id): (_, GameId)| id.load(&*disk).unwrap().session.entries().len();
    assert_eq!(
        BTreeSet::from_iter(game_file::list(&*disk).into_iter().map(steps)),
        [0, 1].into()
    );
    assert_eq!(
        Document::<Settings>::peek(&*disk).unwrap().language,
        Some(Lang::De)
    );
}

#[test]
fn a_tab_that_wakes_goes_on_where_another_has_got_to() {
    let disk = Disk::new(crate::disk::tests::Flaky::without_locks());
    let (mut first, mut second) = (started(&disk, stacked(2, "1")), testing::idle(&disk));
    request(
        &mut second,
        GameRequest::Resume(first.world().resource::<GameViews>().id.clone()),
    );
    request(&mut second, pass(0));
    first.world_mut().write_message(ReloadStorage);
    first.update();
    request(&mut first, pass(1));
    assert_eq!(
        (saved_view(&second).version, game_file::list(&*disk).len()),
        (2, 1)
    );
}
