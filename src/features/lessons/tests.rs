//! Tests of the Learn and Lesson screens, and of the lessons that an audience is offered.

use super::*;
use crate::dev::testing::{Disk, LAPTOP, User, act, deliver, harness, idle, request, started};
use crate::lesson::Lesson;
use crate::rummy::game::Action;
use crate::rummy::game::tests::{new, real};
use crate::shell::navigation::Navigation;
use crate::text::Lang;
use egui_kittest::Harness;

fn progress(app: &App) -> &LessonProgress {
    app.world().resource::<Stored<LessonProgress>>()
}

/// Opens the lesson for `pattern` on a screen whose messages go to the app's systems.
fn open_lesson(disk: &Disk, pattern: &str) -> Harness<'static, App> {
    let mut screen = LessonScreen::default();
    let mut app = idle(disk);
    screen.open(Lesson::read(pattern).unwrap(), false);
    app.update();
    harness(LAPTOP, Lang::En, app, move |ui, cx, app| {
        screen.draw(ui, cx, progress(app), &default(), &Coaching::default());
        if let Some(Navigation::Learn(texts)) = cx.outbox.take().pop() {
            screen.open(Lesson::read(&texts[0]).unwrap(), true);
        }
        deliver(cx, app);
    })
}

#[test]
fn a_newcomer_is_led_through_the_numbers_to_441_and_goes_on_the_next_day() {
    let disk = Disk::default();
    let mut ui = open_lesson(&disk, "4 4 A");
    assert!(
        ui.enter(&["What the numbers mean", "key Enter"])
            .says("A 4 comes back to the same hand")
    );
    assert!(
        ui.enter(&["Beat 4"]).says("That is 3 on")
            && ui.enter(&["Beat 5"]).says("Yes: 4 on, in the right hand")
    );
    assert!(
        ui.enter(&["key ArrowDown"; 8]).says("not a siteswap")
            && ui.enter(&["4"]).says("534 works")
    );
    assert!(
        ui.enter(&["On to the pattern"])
            .says("peak just above your head")
    );
    ui.enter(&["I can do this", "Tempo"])
        .enter(&["Faster, lower"; 5])
        .enter(&["OK"]);
    drop(ui);

    let mut ui = open_lesson(&disk, "441");
    assert!(ui.says("Step 2 of 7"));
    assert!(
        ui.enter(&["I can do step 3", "I can do this"])
            .says("Step 4 of 7")
            && ui.says("peak at eye level")
    );
    assert!(
        ui.enter(&["7. Keep it running", "I can do this"])
            .says("You have learned 441!")
    );
    assert!(progress(ui.state()).under_way(Lang::En).is_empty());
    drop(ui);
    assert!(open_lesson(&disk, "423").says("Keep it running"));
}

#[test]
fn cards_that_are_no_siteswap_are_explained_when_they_are_entered() {
    let mut ui = harness(
        LAPTOP,
        Lang::En,
        (LearnScreen::default(), Vec::new()),
        |ui, cx, (learn, asked)| {
            learn.draw(ui, cx, &LessonProgress::default(), &default());
            for navigation in cx.outbox.take() {
                let Navigation::Learn(texts) = navigation else {
                    continue;
                };
                learn.open(&texts);
                asked.extend(texts);
            }
        },
    );
    assert!(!ui.enter(&["type 543"]).says("not a siteswap"));
    assert!(ui.enter(&["key Enter"]).says("not a siteswap"));
    ui.enter(&["534", "Start the lesson"]);
    assert_eq!(ui.state().1, ["543", "534"]);
}

#[test]
fn the_audience_is_offered_only_what_has_been_shown_and_a_move_takes_the_screen_back() {
    let mut app = started(&Disk::default(), real(&[9, 9]));

    let offered = |app: &App| app.world().resource::<SharedLessons>().offered.clone();
    request(&mut app, LessonRequest::Pin(vec!["441".to_owned()]));
    assert_eq!(offered(&app), ["441"]);
    act(&mut app, Action::Declare(new("531")));
    act(&mut app, Action::RoundsDone);
    assert!(offered(&app) == ["441"] && app.world().resource::<SharedLessons>().pinned.is_empty());
    act(&mut app, Action::Show(new("531")));
    assert_eq!(offered(&app), ["531"]);
}
