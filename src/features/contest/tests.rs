//! Contests as people run them: at the table, on the big screen, and with a clip.

use super::OpenContest;
use crate::contest::{ClipFinding, Step};
use crate::dev::testing::{
    Disk, LAPTOP, User, act, at_the_big_screen, at_the_table, request, started, status, view,
};
use crate::features::video::tests::{filmed, juggled, until};
use crate::rummy::Level;
use crate::rummy::game::Count;
use crate::rummy::game::tests::{new, real, stacked};
use crate::rummy::game::{Action, Event, Seat, Setup};
use crate::shell::navigation::{Navigation, ScreenHistory};
use crate::shell::screen::Screen;
use crate::text::Lang;
use bevy::prelude::*;
use egui_kittest::Harness;

fn front_ends(setup: Setup) -> [Harness<'static, App>; 2] {
    [
        at_the_table(LAPTOP, Lang::En, started(&Disk::default(), setup.clone())),
        at_the_big_screen(started(&Disk::default(), setup)),
    ]
}

fn melds(app: &App) -> Vec<String> {
    view(app)
        .table
        .melds
        .iter()
        .map(|meld| format!("{} as {}", meld.lay.cards, meld.thrown))
        .collect()
}

fn is_open(app: &App) -> bool {
    app.world().contains_resource::<OpenContest>()
}

#[test]
fn a_shouted_guess_is_contested_and_ruled_on_with_the_same_keys_at_the_table_and_on_the_big_screen()
{
    for mut ui in front_ends(real(&[9, 9, 9])) {
        ui.enter(&["key Enter", "key 2", "type 741", "key Enter"]);
        let version = view(ui.state()).version;
        assert!(ui.enter(&["key C"]).says("What is contested?") && status(ui.state()).is_contested);
        assert!(
            ui.enter(&["key Enter", "type 7?4", "key Enter"])
                .says("Who guessed 74?")
        );
        assert!(
            ui.enter(&["key Backspace", "type 7(", "key Enter"])
                .says("never closed")
        );
        ui.enter(&["key Backspace", "type 14", "key Enter", "key Enter"]);
        assert!(ui.says("No, it was 741") && ui.says("After the 7, the other hand throws a 4 straight up. In 714 it would pass a 1 across."));
        assert_eq!(
            view(ui.state()).version,
            version,
            "no key of a contest plays on"
        );

        ui.enter(&["key Enter"]);
        assert!(!is_open(ui.state()) && melds(ui.state()).is_empty());
        assert!(
            Lang::En
                .news(view(ui.state()))
                .starts_with("Turn 1 was contested: the guess 714 is wrong.")
        );
        assert_eq!(melds(ui.enter(&["key Z"]).state()), ["741 as 741"]);
    }
}

#[test]
fn a_ruling_on_the_rounds_sets_the_count_while_the_juggling_goes_on() {
    for (key, counted) in [("key Enter", 0), ("key O", 2)] {
        for mut ui in front_ends(real(&[9, 9])) {
            ui.enter(&["key Enter"]).enter(&["key Space"; 4]);
            assert_eq!(status(ui.state()).count, Count::Rounds(4));
            ui.enter(&["key C", "key 5", "type 2", "key Enter", key]);
            assert_eq!(status(ui.state()).count, Count::Rounds(counted));
            assert!(
                Lang::En
                    .news(view(ui.state()))
                    .contains("too few rounds (2 counted)")
            );
        }
    }
}

#[test]
fn the_thrown_pattern_is_typed_if_the_cards_allow_too_many_to_list() {
    for mut ui in front_ends(real(&[4, 9])) {
        ui.enter(&[
            "key Enter",
            "key C",
            "key 3",
            "type 5551",
            "key Enter",
            "type 9555",
            "key Enter",
        ]);
        assert!(
            ui.enter(&["type 9555", "key Enter"])
                .says("No, it was 9555")
        );
    }
}

#[test]
fn a_ruling_at_another_level_says_so_before_and_after() {
    for mut ui in front_ends(real(&[9, 9])) {
        ui.enter(&[
            "key Enter",
            "key 2",
            "type 441",
            "key Enter",
            "key C",
            "key 1",
            "key L",
            "type 6",
            "key Enter",
        ]);
        assert!(ui.says("The lay stands, and Player 1 has level 6"));
        ui.enter(&["key Enter"]);
        assert!(
            view(ui.state())
                .last_step
                .contains(&Event::LevelSet(Seat(0), Level::new(6).unwrap()))
        );
    }
}

#[test]
fn a_guess_is_contested_while_the_player_juggles_and_before_the_cards_are_accepted() {
    for mut ui in front_ends(real(&[9, 9])) {
        ui.enter(&["key Enter", "key C", "key Enter", "type 417", "key Enter"]);
        assert!(
            ui.says("Turn the cards over")
                && ui
                    .enter(&["type 741", "key Enter"])
                    .says("Yes, 417 is right")
        );
        ui.enter(&["key Enter"]);
        assert_eq!(view(ui.state()).table.melds[0].recogniser, Some(Seat(1)));

        ui.enter(&[
            "key Enter",
            "key Enter",
            "key 1",
            "type 531",
            "key C",
            "key Enter",
            "type 441",
            "key Enter",
        ]);
        assert!(ui.says("No, it was 531"));
        ui.enter(&["key O"]);
        assert!(
            matches!(&view(ui.state()).last_step[..], [Event::Contested(_)]),
            "the player may have guessed again"
        );
    }
}

#[test]
fn an_earlier_turn_is_reached_by_the_arrow_and_a_later_one_that_no_longer_fits_is_played_again() {
    for mut ui in front_ends(real(&[9, 9])) {
        ui.enter(&[
            "key Enter",
            "key R",
            "type 423",
            "key Enter",
            "key Enter",
            "key R",
            "type 4233",
            "key Enter",
        ]);
        if view(ui.state()).table.played.len() < 2 {
            ui.enter(&["key 2"]);
        }
        assert_eq!(melds(ui.state()), ["4233 as 4233"]);
        assert!(
            ui.enter(&["key C", "key ArrowLeft", "key 5", "type 10", "key Enter"])
                .says("No: 10 of 20")
        );
        assert!(
            ui.says("It broke in round 11")
                && ui.enter(&["key Enter"]).says("play again from turn 2")
        );
        assert_eq!(melds(ui.state()).len(), 1);
        ui.enter(&["key J"]);
        assert!(
            !is_open(ui.state())
                && melds(ui.state()).is_empty()
                && view(ui.state()).table.turns == 2
        );
    }
}

#[test]
fn cards_and_a_level_that_are_changed_in_a_contest_are_judged_at_the_table_of_their_turn() {
    let [mut ui, _] = front_ends(real(&[9, 9]));
    ui.enter(&[
        "key Enter",
        "key R",
        "type 741",
        "key Enter",
        "key Enter",
        "key R",
        "type 714",
        "key Enter",
    ]);
    assert!(ui.enter(&["key C", "key 1"]).says("Legal"));
    assert!(
        ui.enter(&["key K", "type 417", "key Enter"])
            .says("which Player 1 played in turn 1")
    );
    ui.enter(&[
        "key K",
        "type 915",
        "key Enter",
        "key L",
        "type 4",
        "key Enter",
        "key 1",
        "key Enter",
    ]);
    assert_eq!(melds(ui.state()), ["741 as 741", "915 as 612"]);
    assert!(
        ui.enter(&["key L"])
            .says("Turn 2 was contested: the cards 915 are legal.")
    );
}

#[test]
fn a_contest_leads_to_the_correction_of_its_turn() {
    let [mut ui, _] = front_ends(real(&[9, 9]));
    ui.enter(&[
        "key Enter",
        "key R",
        "type 741",
        "key Enter",
        "key C",
        "key 1",
        "key K",
        "type 714",
        "key Enter",
    ]);
    ui.enter(&["Correct the turn", "Player 2", "Save the correction"]);
    assert_eq!(
        (
            melds(ui.state()),
            view(ui.state()).table.played[0].recogniser
        ),
        (vec!["714 as 714".to_owned()], Some(Seat(1)))
    );
}

#[test]
fn a_contest_has_its_own_screen_and_ends_when_that_is_left() {
    let mut app = started(&Disk::default(), real(&[9, 9]));
    act(&mut app, Action::Perform);
    let screens = |app: &App| app.world().resource::<ScreenHistory>().0.clone();
    request(&mut app, Navigation::Contest(1, None));
    request(&mut app, Navigation::Go(Screen::BigScreen));
    assert!(is_open(&app) && screens(&app) == [Screen::Table, Screen::Contest, Screen::BigScreen]);
    request(&mut app, Navigation::Back);
    request(&mut app, Navigation::Back);
    assert!(!is_open(&app) && screens(&app) == [Screen::Table] && !status(&app).is_contested);
}

#[test]
fn a_clip_answers_what_was_thrown_and_shows_where_the_rounds_broke() {
    let (mut app, _) = filmed(stacked(2, "74114129"), juggled("741", 10, Some(24)));
    act(&mut app, Action::Declare(new("741")));
    act(&mut app, Action::RoundsDone);
    until(&mut app, |app| status(app).filmed_turns == [1]);
    let mut ui = at_the_big_screen(app);
    ui.enter(&["key C"]);
    until(ui.state_mut(), |app| {
        matches!(
            app.world().resource::<OpenContest>().clip,
            Some(ClipFinding::Read { .. })
        )
    });
    assert!(ui.enter(&["key 4"]).says("Yes, it was 741") && ui.says("This goes by the clip"));
    assert!(
        ui.enter(&["key Backspace", "key Enter"])
            .says("in the clip")
    );
    let Step::Answer { answer, .. } = &ui.state().world().resource::<OpenContest>().step else {
        panic!()
    };
    assert!(
        !answer.is_yes && matches!(answer.rounds, Some((7..=9, 20))),
        "{answer:?}"
    );
    assert!(
        ui.enter(&["key W", "type 20", "key Enter"])
            .says("Yes: 20 of 20")
    );
    ui.enter(&["key Backspace", "key Backspace", "key Enter"]);
    assert!(melds(ui.state()).is_empty() && view(ui.state()).table.cards_of(Seat(0)) == 9);
}
