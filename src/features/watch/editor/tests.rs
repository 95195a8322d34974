//! Tests of the editor in Watch, by mouse and by finger.

use egui::{Event, PointerButton, Pos2, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use crate::dev::testing::{LAPTOP, User, harness};
use crate::editor::{End, ThrowInstance};
use crate::features::watch::screen::WatchScreen;
use crate::scene::Scene;
use crate::store::lists::OwnLists;
use crate::text::Lang;

type Screen = Harness<'static, WatchScreen>;

const PHONE: (Vec2, bool) = (vec2(390.0, 844.0), true);

fn editing(window: (Vec2, bool), text: &str) -> Screen {
    let mut watch = WatchScreen::default();
    watch.open(text.to_owned(), &Scene::of_pattern(text));
    let mut ui = harness(window, Lang::En, watch, |ui, cx, watch| {
        watch.draw(ui, cx, &OwnLists::default())
    });
    ui.enter(&["Edit"]);
    ui
}

fn drag(ui: &mut Screen, from: Pos2, to: Pos2) {
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Default::default(),
    };
    let moves = (1..=5).map(|step| Event::PointerMoved(from.lerp(to, step as f32 / 5.0)));
    for event in [Event::PointerMoved(from), button(from, true)]
        .into_iter()
        .chain(moves)
        .chain([button(to, false)])
    {
        ui.event(event);
        ui.step();
    }
    ui.run_steps(4);
}

fn dot(ui: &Screen, index: usize, end: End) -> Pos2 {
    let throw = ThrowInstance { index, cycle: 0 };
    ui.state()
        .editor
        .ladder
        .dots
        .iter()
        .find(|dot| (dot.throw, dot.end) == (throw, end))
        .unwrap()
        .at
}

#[test]
fn a_landing_that_is_dragged_onto_another_swaps_and_is_undone() {
    for window in [LAPTOP, PHONE] {
        let mut ui = editing(window, "531");
        let [five, three] = [0, 1].map(|index| dot(&ui, index, End::Catch));
        drag(&mut ui, five, three);
        assert_eq!(ui.state().styled_text(), "441");
        ui.enter(&["+ Ball", "+ Beat"]);
        assert_eq!(ui.state().styled_text(), "5524");
        ui.enter(&["Undo", "Undo", "Undo"]);
        assert_eq!(ui.state().styled_text(), "531");
        ui.enter(&["Redo"]);
        assert_eq!(ui.state().styled_text(), "441");
    }
}

#[test]
fn a_drag_along_the_rail_or_on_the_stage_is_one_step() {
    for window in [LAPTOP, PHONE] {
        let mut ui = editing(window, "3");
        let landing = dot(&ui, 0, End::Catch);
        drag(&mut ui, landing, landing + vec2(0.0, 27.0));
        let delayed = "3;edits=r0:catch:0.5 l1:catch:0.5";
        assert_eq!(ui.state().styled_text(), delayed);

        let handle = ui.get_by_label("Where it is caught").rect().center();
        drag(&mut ui, handle, handle - vec2(0.0, 30.0));
        let moved = ui.state().styled_text();
        assert_eq!(moved.matches(":catch:(").count(), 2, "{moved}");
        ui.enter(&["Undo"]);
        assert_eq!(ui.state().styled_text(), delayed);
    }
}

#[test]
fn a_made_pattern_is_named_and_outlasts_a_stray_key() {
    let mut ui = editing(LAPTOP, "Mills Mess");
    ui.enter(&["Throw", "Symmetry", "Claw"]);
    let made = ui.state().styled_text();
    assert!(
        made.contains("edits=r0:throw:claw") && !made.contains("title") && !made.contains("l3"),
        "{made}"
    );
    ui.enter(&["type z"]);
    assert_eq!(ui.state().styled_text(), made);
    ui.enter(&["View", "type 5", "key Enter", "Edit"]);
    assert_eq!(ui.state().styled_text(), "5");
    ui.enter(&["Undo"]);
    assert_eq!(ui.state().styled_text(), made);

    ui.enter(&[
        "Keep",
        "Give it a name",
        "type Cat",
        "type  ",
        "type mess",
        "key Enter",
    ]);
    assert_eq!(ui.state().styled_text(), format!("{made};title=Cat mess"));
}

#[test]
fn any_text_can_be_typed_while_the_editor_is_open() {
    let mut ui = editing(LAPTOP, "975;hss=4");
    for text in ["3", "543", "cascade, box", "0", "<3p|3p|3p>", "[54]24"] {
        ui.enter(&[]).state_mut().continue_typing(text);
        ui.enter(&["key Enter"]);
        assert_eq!(
            ui.state().editor.has_diagram(),
            !["543", "cascade, box"].contains(&text),
            "{text}"
        );
    }
}

#[test]
fn the_users_own_names_can_be_typed_alone_and_in_a_routine() {
    let lists = crate::store::Document::<OwnLists>::parse(include_str!(
        "../../../../tests/data/favourites-v3.json"
    ))
    .unwrap();
    let mut ui = editing(LAPTOP, "3");
    ui.state_mut().own_names = crate::store::lists::OwnNames::of(&lists);
    ui.enter(&["View", "type round the back", "key Enter"]);
    assert!(
        ui.state()
            .styled_text()
            .starts_with("441;edits=r2:throw:behind-back")
    );
    ui.enter(&["type cascade, Round the back x2", "key Enter"]);
    assert!(ui.says("a routine of 2 patterns") && ui.state().styled_text().contains("behind-back"));
}

#[test]
fn a_card_goes_into_the_pattern() {
    let mut ui = editing(LAPTOP, "441");
    ui.enter(&["Add Rummy cards …", "type 7 2"]);
    assert!(ui.says("The 7 fits alone") && !ui.says("The 2 fits alone"));
    ui.enter(&["4417"]);
    assert_eq!(ui.state().styled_text(), "4417");
}

#[test]
fn a_kept_pattern_that_is_changed_can_replace_its_entry() {
    use crate::features::library::ListRequest;
    use crate::store::lists::{ListEntry, OwnEntry, OwnList};

    let mut entry = OwnEntry::of_pattern(&ListEntry::new("Tower", "531;title=Tower"));
    entry.words.rounds = 4;
    let mut watch = WatchScreen::default();
    watch.open(entry.text.clone(), &Scene::of_pattern(&entry.text));
    let lists = OwnLists::from(OwnList {
        name: "Show".to_owned(),
        entries: vec![entry],
        ..Default::default()
    });
    let mut ui = harness(
        LAPTOP,
        Lang::En,
        (watch, lists),
        |ui, cx, (watch, lists)| {
            watch.draw(ui, cx, lists);
            for request in cx.outbox.take() {
                if let ListRequest::Change(change) = request {
                    _ = lists.apply(change);
                }
            }
        },
    );
    ui.enter(&[
        "Edit",
        "+ Beat",
        "Keep",
        "Add to a list …",
        "Replace “Tower” in Show",
    ]);
    let [entry] = &ui.state().1.all()[0].entries[..] else {
        panic!("there is not one entry")
    };
    assert!(
        entry.text.contains("5313") && entry.words.rounds == 4,
        "{entry:?}"
    );
}
