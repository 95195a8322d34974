//! Games that are run from the big screen's keyboard, and the sounds of a game.

use super::*;
use crate::dev::testing::{act, at_the_big_screen, status};
use crate::features::event::switches::EventSwitches;
use crate::features::game::live::LivePerformance;
use crate::performance::clock::Clock;
use crate::rummy::game::{Count, Event};
use crate::shell::preferences::PreferenceChange;
use crate::shell::sound::PlaySound;
use crate::siteswap::tests::numbers;
use crate::sound::Sound;

fn on_big_screen(setup: Setup) -> Harness<'static, App> {
    at_the_big_screen(started(&Disk::default(), setup))
}

#[test]
fn a_game_with_real_cards_is_run_from_the_big_screen_by_keys_alone() {
    let mut ui = on_big_screen(real(&[4, 9]));
    ui.enter(&[
        "key Enter",
        "key Space",
        "key Space",
        "key Space",
        "key Backspace",
    ]);
    assert_eq!(status(ui.state()).count, Count::Rounds(2));
    ui.enter(&["key D", "key 2", "type 9A6", "key Backspace", "type 5"]);
    assert_eq!(status(ui.state()).count, Count::Rounds(0));
    assert!(ui.enter(&["key Enter"]).says("What did Player 1 throw?"));
    ui.enter(&["key 1"]);
    let laid = view(ui.state()).table.melds[0].clone();
    assert_eq!(
        (laid.thrown, laid.recogniser),
        (numbers("612"), Some(Seat(1)))
    );

    // A typo is typed again, a lay that is no siteswap goes back, and a repeat is modified.
    assert!(
        ui.enter(&["key Enter", "key Enter", "key R", "type 532", "key Enter"])
            .says("Not legal")
    );
    assert!(ui.says("average"), "the audience is told why");
    ui.enter(&["key Backspace", "type 543", "key Enter", "key N"]);
    assert!(matches!(
        view(ui.state()).latest_lay(),
        Some(Event::WentBack(..))
    ));
    // As at the table, undo brings back the cards that were typed.
    assert!(ui.enter(&["key Z", "key Enter"]).says("543 –"));
    ui.enter(&[
        "key Backspace",
        "type 6A2",
        "key Enter",
        "key 1",
        "key Enter",
    ]);
    assert_eq!(
        view(ui.state()).table.melds[1].modification.shown.props,
        crate::siteswap::PropKind::Clubs
    );
    assert_eq!(view(ui.enter(&["key P"]).state()).table.turns, 4);
}

#[test]
fn a_guess_at_the_figure_is_typed_on_the_big_screen_and_given_to_whoever_shouted() {
    let mut setup = stacked(3, "53144129");
    setup.players[0].kind = PlayerKind::HumanWithFigure;
    let mut ui = on_big_screen(setup);
    act(ui.state_mut(), Action::Declare(new("531")));
    ui.enter(&[
        "type 441",
        "key Enter",
        "key 2",
        "type 315",
        "key Enter",
        "key 3",
    ]);
    assert!(
        view(ui.state())
            .log
            .iter()
            .any(|(_, event)| *event == Event::WrongGuess(Seat(1), numbers("441")))
    );
    assert_eq!(view(ui.state()).table.melds[0].recogniser, Some(Seat(2)));
}

#[test]
fn a_trick_is_named_on_the_big_screen_and_its_letters_are_no_other_keys() {
    let mut ui = on_big_screen(real(&[3, 4, 5]));
    act(ui.state_mut(), Action::DeclareTrick(trick("Windmill")));
    assert!(
        ui.enter(&["key T", "key Z", "key N", "key G"])
            .says("zng –")
            && ui.says("No trick of the list")
    );
    ui.enter(&["key Backspace"; 4])
        .enter(&["key T", "type yo", "key Enter", "key 2"]);
    assert_eq!(
        view(ui.state()).table.naming().unwrap().wrong,
        [(Seat(1), trick("Yo-yo"))]
    );
    ui.enter(&["key T", "type wind", "key Enter", "key 3"]);
    assert_eq!(view(ui.state()).turns[0].heard, Some(Seat(2)));
}

#[test]
fn a_lone_player_declares_a_trick_on_the_big_screen() {
    let mut setup = stacked(2, "53144129");
    setup.players[1].kind = PlayerKind::Computer;
    let mut ui = on_big_screen(setup);
    ui.enter(&["key T", "type chop", "key Enter"]);
    assert!(
        view(ui.state())
            .log
            .iter()
            .any(|(_, event)| *event == Event::ShowsTrick(Seat(0)))
    );
}

/// Run frames until `until` holds. Returns the sounds that were played, each with its frame.
fn listen(app: &mut App, mut until: impl FnMut(&App, usize) -> bool) -> Vec<(usize, Sound)> {
    let mut heard = Vec::new();
    for frame in 0..2000 {
        heard.extend(
            app.world_mut()
                .resource_mut::<Messages<PlaySound>>()
                .drain()
                .map(|PlaySound { sound, .. }| (frame, sound)),
        );
        if until(app, frame) {
            break;
        }
        app.update();
    }
    heard
}

fn the_figure_juggles(deck: &str, lay: &str) -> App {
    let mut setup = stacked(2, deck);
    setup.players[0].kind = PlayerKind::HumanWithFigure;
    let mut app = started(&Disk::default(), setup);
    app.world_mut()
        .resource_mut::<EventSwitches>()
        .second_window = true;
    act(&mut app, Action::Declare(new(lay)));
    app
}

#[test]
fn the_figure_juggles_all_its_rounds_and_hidden_patterns_sound_alike() {
    for lay in ["531", "97531", "423"] {
        let (mut app, mut beat) = (the_figure_juggles("97531423", lay), 0.0);
        let heard = listen(&mut app, |app, _| {
            let clocks = app
                .world()
                .try_query_filtered::<&Clock, With<LivePerformance>>()
                .map(|mut live| Vec::from_iter(live.iter(app.world()).map(|clock| clock.beat)));
            beat = clocks.unwrap().first().copied().unwrap_or(beat);
            view(app).table.guessing().is_none()
        });
        assert!(
            (beat - 20.0 * lay.len() as f64).abs() < 1.0,
            "{lay} ended on beat {beat}"
        );
        let sounds = Vec::from_iter(heard.into_iter().map(|(_, sound)| sound));
        assert_eq!(
            sounds,
            [
                Sound::Count(1),
                Sound::Count(2),
                Sound::Count(3),
                Sound::Right
            ],
            "{lay}"
        );
    }
}

#[test]
fn the_fanfare_waits_for_the_last_card_and_nothing_is_heard_when_muted() {
    for is_muted in [false, true] {
        let mut app = the_figure_juggles("12345678", "1234567");
        request(&mut app, PreferenceChange::Muted(is_muted));
        act(
            &mut app,
            Action::Guess {
                seat: Seat(1),
                guess: numbers("441"),
            },
        );
        let wrong = listen(&mut app, |_, _| true);
        let mut game = started(&Disk::default(), real(&[9, 9]));
        game.world_mut()
            .resource_mut::<EventSwitches>()
            .second_window = true;
        request(&mut game, PreferenceChange::Muted(is_muted));
        let steps = [
            Action::CorrectHand {
                seat: Seat(0),
                cards: 3,
            },
            Action::Perform,
            Action::RoundsDone,
            Action::Show(new("531")),
        ];
        steps.into_iter().for_each(|action| act(&mut game, action));
        let sounds = Vec::from_iter(
            wrong
                .into_iter()
                .chain(listen(&mut game, |_, frame| frame > 40))
                .map(|(_, sound)| sound),
        );
        let expected = [
            Sound::Wrong,
            Sound::Right,
            Sound::Card(0),
            Sound::Card(1),
            Sound::Card(2),
            Sound::Win,
        ];
        assert_eq!(sounds, if is_muted { &[][..] } else { &expected[..] });
    }
}

#[test]
fn the_big_screen_reads_a_guess_as_the_table_does_and_drops_no_letter() {
    let mut setup = stacked(2, "51514429");
    setup.players[0].kind = PlayerKind::HumanWithFigure;
    let mut ui = on_big_screen(setup);
    act(ui.state_mut(), Action::Declare(new("5151")));
    assert!(ui.enter(&["type 5#", "key Enter"]).says("5# –") && ui.says("“#”"));
    assert_eq!(view(ui.state()).version, 1);
    ui.enter(&["key Backspace", "type A", "key Enter"]);
    assert_eq!(view(ui.state()).table.melds[0].recogniser, Some(Seat(1)));
}

#[test]
fn a_slip_in_the_cards_on_the_big_screen_is_named_and_not_left_out() {
    let mut ui = on_big_screen(real(&[9, 9]));
    assert!(
        ui.enter(&["key Enter", "key R", "type 53e1", "key Enter"])
            .says("Those were not cards")
    );
    assert!(view(ui.state()).table.melds.is_empty());
}

#[test]
fn a_digit_that_is_no_players_begins_a_guess_on_the_big_screen() {
    let mut ui = on_big_screen(real(&[9, 9, 9]));
    ui.enter(&[
        "key Enter",
        "type 7",
        "type 2",
        "type 3",
        "key Enter",
        "key 3",
    ]);
    let guesses = view(ui.state()).table.guessing().unwrap().guesses.clone();
    assert_eq!(guesses, [(Seat(2), numbers("723"))]);
}
