//! Tests of how Watch's field and its style controls follow each other.

use super::*;
use crate::dev::testing::harness;
use crate::siteswap::{Arms, PropKind};
use egui::accesskit::Role;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

fn screen(watch: WatchScreen) -> Harness<'static, WatchScreen> {
    let draw = |ui: &mut Ui, cx: &mut Cx, watch: &mut WatchScreen| {
        watch.draw(ui, cx, &OwnLists::default())
    };
    let mut ui = harness((vec2(1280.0, 720.0), false), Lang::En, watch, draw);
    ui.run_steps(5);
    ui
}

#[test]
fn a_name_goes_with_its_arms_and_brings_them_back() {
    let mut ui = screen(WatchScreen {
        text: "Mills Mess".to_owned(),
        tab: WatchTab::Style,
        ..WatchScreen::default()
    });
    assert_eq!(ui.state().pattern_name(Lang::En), "Mills Mess");
    ui.get_by_role_and_label(Role::Button, &tr!(Lang::En, "arms-usual"))
        .click_accesskit();
    ui.run_steps(3);
    let watch = ui.state();
    assert_eq!(
        [
            watch.pattern_name(Lang::En),
            watch.styled_text(),
            watch.text.clone()
        ],
        ["3"; 3]
    );
    ui.state_mut().text = "Mills Mess".to_owned();
    ui.run_steps(3);
    assert_eq!(ui.state().style.variation.arms, Arms::MillsMess);
}

#[test]
fn a_link_leaves_its_settings_to_the_controls() {
    for (fragment, field) in [
        ("441;prop=ring;eyes=1", "441"),
        ("975;hss=4;prop=ring;eyes=1", "975;hss=4"),
        ("box;prop=ring;eyes=1", "Box"),
    ] {
        let scene = Scene::of_fragment(fragment, Lang::En).unwrap();
        let mut opened = WatchScreen::default();
        opened.open(fragment.to_owned(), &scene);
        let mut pasted = screen(WatchScreen::default());
        pasted.event(egui::Event::Paste(format!(
            "https://example.org/#{fragment}"
        )));
        pasted.run_steps(3);
        for watch in [screen(opened).state(), pasted.state()] {
            assert_eq!(
                (watch.text.as_str(), watch.style.variation.props),
                (field, PropKind::Rings)
            );
            assert!(watch.playback.viewpoint.eyes);
        }
    }
}

#[test]
fn a_misspelt_name_leaves_the_pattern_from_before_on_stage() {
    let mut ui = screen(WatchScreen::default());
    for typed in ["M", "Mi", "Mils Mess"] {
        ui.state_mut().text = typed.to_owned();
        ui.run_steps(2);
    }
    assert_eq!(ui.state().parsed.pattern.to_string(), "531");
    assert!(ui.state().error.is_some());
}
