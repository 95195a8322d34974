//! Tests of the library screen's lists.

use super::*;
use crate::dev::testing::harness;
use crate::features::library::ListRequest;
use egui::accesskit::Role;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

type Screen = Harness<'static, (LibraryScreen, OwnLists)>;

/// The library screen on a laptop, with favourites that follow its stars.
fn screen(library: LibraryScreen, favourites: OwnLists) -> Screen {
    let mut ui = harness(
        (vec2(1280.0, 720.0), false),
        Lang::En,
        (library, favourites),
        |ui, cx, (library, favourites)| {
            library.draw(ui, cx, favourites, None);
            for change in cx.outbox.take() {
                if let ListRequest::ToggleFavourite(entry) = change {
                    favourites.toggle_favourite(&entry);
                }
            }
        },
    );
    ui.run_steps(5);
    ui
}

fn tap(ui: &mut Screen, label: &str) {
    ui.get_by_role_and_label(Role::Button, label)
        .click_accesskit();
    ui.run_steps(3);
}

#[test]
fn a_second_tap_on_a_star_brings_the_favourite_back_and_takes_no_other() {
    let mut library = LibraryScreen::default();
    let mut favourites = OwnLists::default();
    // The first pattern cannot be juggled.
    for text in ["531ac", "441", "51"] {
        favourites.toggle_favourite(&ListEntry::new("", text));
    }
    library.tab = LibraryTab::Favourites;
    let mut ui = screen(library, favourites);
    let place = ui.query_all_by_label("★").next().unwrap().rect();
    for wanted in [[false, true, true], [true, true, true]] {
        let star = ui
            .query_all_by_role(Role::Button)
            .find(|button| button.rect() == place)
            .unwrap();
        star.click_accesskit();
        ui.run_steps(3);
        assert_eq!(
            ["531ac", "441", "51"].map(|text| ui.state().1.is_favourite(text)),
            wanted
        );
    }
}

#[test]
fn a_new_search_is_shown_from_its_top() {
    let mut ui = screen(LibraryScreen::default(), OwnLists::default());
    for _ in 0..60 {
        ui.key_press(egui::Key::ArrowDown);
    }
    ui.run_steps(3);
    ui.state_mut().0.filter.search = "a".to_owned();
    ui.run_steps(3);
    let listed = &ui.state().0.listed;
    assert!(
        listed.len() > 60
            && ui
                .query_by_role_and_label(Role::Button, &listed[0].name)
                .is_some()
    );
}

#[test]
fn the_chosen_column_is_listed_also_after_a_reload() {
    let mut library = LibraryScreen::default();
    let text = "Fountain\t4\t42";
    library.open(
        "list.tsv".to_owned(),
        text.to_owned(),
        List::read(text, None),
    );
    let mut ui = screen(library, OwnLists::default());
    let listed = |ui: &Screen| Vec::from_iter(ui.state().0.listed.iter().map(ListEntry::pattern));
    assert!(listed(&ui).is_empty());
    tap(&mut ui, "Column 3");
    assert_eq!(listed(&ui), ["42"]);

    let mut library = LibraryScreen::default();
    library.resume(
        serde_json::from_str(&serde_json::to_string(&ui.state().0.state()).unwrap()).unwrap(),
    );
    let mut ui = screen(library, OwnLists::default());
    assert_eq!(listed(&ui), ["42"]);
    tap(&mut ui, "Another column");
    tap(&mut ui, "Column 2");
    assert_eq!(listed(&ui), ["4"]);
}
