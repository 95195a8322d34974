//! Tests of the screen with the user's lists.

use super::*;
use crate::dev::testing::{Disk, LAPTOP, User, deliver, harness, idle, request};
use crate::lesson::Lesson;
use crate::store::lists::List;
use egui_kittest::Harness;

fn lists(app: &App) -> &OwnLists {
    app.world().resource::<Stored<OwnLists>>()
}

fn at_the_lists(disk: &Disk) -> Harness<'static, App> {
    let mut screen = ListsScreen::default();
    let mut app = idle(disk);
    app.update();
    harness(LAPTOP, Lang::En, app, move |ui, cx, app| {
        screen.draw(ui, cx, lists(app), &default());
        deliver(cx, app);
    })
}

#[test]
fn a_workshop_is_planned_changed_saved_and_brought_back_after_deleting() {
    let disk = Disk::default();
    let mut ui = at_the_lists(&disk);
    ui.enter(&["Plan a workshop", "type 441, 423", "key Enter"]);
    assert!(ui.says("45 min") && ui.says("1. Two in one hand"));
    let planned = lists(ui.state()).all()[0].clone();
    ui.enter(&[
        "Move down: Two in one hand",
        "2. Two in one hand",
        "Note (pupils see it too)",
        "type Left too & <b>",
        "key Enter",
    ]);
    let changed = lists(ui.state()).all()[0].clone();
    assert_eq!(
        (&changed.entries[0], changed.entries[1].words.note.as_str()),
        (&planned.entries[1], "Left too & <b>")
    );
    assert!(changed.entries[1].words.instruction.is_empty());

    ui.enter(&["Delete: Two in one hand", "More …", "Delete the list"]);
    assert!(lists(ui.state()).all().is_empty());
    ui.enter(&["Undo deleting", "Undo deleting"]);
    drop(ui);
    let mut app = idle(&disk);
    app.update();
    assert_eq!(lists(&app).all(), std::slice::from_ref(&changed));

    let mut saved = |how| {
        request(&mut app, how);
        let file = crate::dev::testing::saved_file(&mut app);
        (file.name, file.bytes)
    };
    let (name, bytes) = saved(SaveList::AsFile(changed.id));
    assert_eq!(name, "list-Workshop-441-423.json");
    assert!(
        matches!(OpenedFile::of(Ok(bytes)), Ok(OpenedFile::Lists(opened)) if opened.all() == std::slice::from_ref(&changed))
    );
    let for_the_lab = List::of(Ok(saved(SaveList::ForJugglingLab(changed.id)).1)).unwrap();
    assert_eq!(
        Vec::from_iter(for_the_lab.entries.iter().map(|entry| entry.balls.unwrap())),
        Vec::from_iter(
            Lesson::read(&changed.fragment())
                .unwrap()
                .steps
                .iter()
                .map(|step| step.props)
        )
    );
    assert_eq!(
        for_the_lab.entries[2].heading.as_deref(),
        Some("Left too & <b>")
    );
}

#[test]
fn a_list_takes_rounds_and_the_users_own_names_and_suggests_a_misspelt_one() {
    let mut ui = at_the_lists(&Disk::default());
    ui.enter(&["New list", "Add …", "type 531", "key Enter"]);
    ui.enter(&["1. 531", "Title", "type Tower", "key Enter"]);
    ui.enter(&[
        "Add …",
        "type cascade x4, 531tower, cascade x2",
        "key Enter",
    ]);
    let entries = &lists(ui.state()).all()[0].entries;
    let rounds = Vec::from_iter(entries.iter().map(|entry| entry.words.rounds));
    assert_eq!(rounds, [0, 4, 0, 2]);
    assert!(ui.says("3. 531Tower"));
    assert!(
        ui.enter(&["Add …", "type Mils Mess", "key Enter"])
            .says("Mills Mess")
    );
    ui.enter(&["key Backspace"; 6])
        .enter(&["type ls Mess", "key Enter"]);
    assert!(ui.says("5. Mills Mess"));
}
