//! Tests of merging, saving and upgrading the small JSON files.

use super::*;
use crate::disk::tests::{Flaky, temporary};
use crate::evening::tests::join_request;
use crate::evening::{Evening, Guest};
use crate::siteswap::tests::numbers;
use crate::store::lists::{ListEntry, OwnLists};
use crate::store::{Colouring, Settings, Theme};
use crate::text::Lang;
use crate::trainer::TrainerProgress;
use std::collections::BTreeSet;

fn open<T: Versioned>(storage: &dyn Storage) -> Document<T> {
    let mut document = Document::default();
    document.sync(storage).unwrap();
    document
}

/// Two copies open the same value, and each changes it without having seen the other's change.
fn in_two_copies<T: Versioned>(
    before: impl Fn(&mut T),
    one: impl Fn(&mut T),
    other: impl Fn(&mut T),
) -> T {
    let storage = temporary();
    let mut first = open(&storage);
    before(&mut first.value);
    first.sync(&storage).unwrap();
    let mut second = open(&storage);
    one(&mut first.value);
    other(&mut second.value);
    first.sync(&storage).unwrap();
    second.sync(&storage).unwrap();
    first.sync(&storage).unwrap();
    assert!(first.value == second.value && open::<T>(&storage).value == first.value);
    first.value
}

fn star(favourites: &mut OwnLists, pattern: &str) {
    favourites.toggle_favourite(&ListEntry::new("", pattern));
}

fn star_all(favourites: &mut OwnLists, patterns: &[&str]) {
    for pattern in patterns {
        star(favourites, pattern);
    }
}

#[test]
fn two_copies_keep_each_others_favourites_and_removals() {
    let favourites = in_two_copies(
        |favourites| star_all(favourites, &["3", "51"]),
        |favourites| star_all(favourites, &["531", "3", "423"]),
        |favourites| star_all(favourites, &["441", "423"]),
    );
    assert_eq!(
        Vec::from_iter(
            favourites
                .favourites()
                .into_iter()
                .map(|favourite| favourite.text)
        ),
        ["51", "531", "423", "441"]
    );
}

#[test]
fn two_copies_keep_each_others_settings_and_answers() {
    let settings = in_two_copies::<Settings>(
        |_| {},
        |settings| {
            settings.language = Some(Lang::De);
            settings.look.trails = false;
        },
        |settings| settings.look.theme = Theme::Light,
    );
    assert_eq!(
        (settings.language, settings.look.trails, settings.look.theme),
        (Some(Lang::De), false, Theme::Light)
    );

    let answer = |pattern: &'static str, right| {
        move |progress: &mut TrainerProgress| progress.record(&numbers(pattern), right, 0)
    };
    let progress = in_two_copies(
        answer("51", true),
        answer("531", false),
        answer("441", true),
    );
    assert_eq!(
        (
            progress.asked,
            progress.right,
            progress.best_streak,
            progress.missed.len()
        ),
        (3, 2, 2, 1)
    );
}

#[test]
fn two_copies_keep_each_others_guests_under_numbers_of_their_own() {
    let join = |count: usize| {
        move |evening: &mut Evening| {
            for _ in 0..count {
                evening.guests.join(&join_request("Guest", true)).unwrap();
            }
        }
    };
    let evening = in_two_copies(join(1), join(6), |evening| {
        join(2)(evening);
        evening.title = "Convention".to_owned();
    });
    let numbers = BTreeSet::from_iter(evening.guests.iter().map(|guest: &Guest| guest.number));
    assert_eq!(
        (
            evening.guests.iter().count(),
            numbers.len(),
            evening.title.as_str()
        ),
        (9, 9, "Convention")
    );
}

#[test]
fn copies_that_save_at_the_same_moment_lose_nothing() {
    let storage = temporary();
    std::thread::scope(|scope| {
        for copy in 0..3 {
            let storage = &storage;
            scope.spawn(move || {
                let mut document = open::<OwnLists>(storage);
                for number in 0..10 {
                    star(&mut document.value, &format!("3;title={copy}-{number}"));
                    while let Err(error) = document.sync(storage) {
                        assert!(matches!(error, DocumentError::Held(_)), "{error:?}");
                    }
                }
            });
        }
    });
    assert_eq!(open::<OwnLists>(&storage).value.favourites().len(), 30);
}

#[test]
fn a_change_that_could_not_be_saved_stays_due() {
    let storage = Flaky::default();
    let mut document = open::<OwnLists>(&storage);
    star(&mut document.value, "531");
    storage.set_full(true);
    assert!(
        matches!(document.sync(&storage), Err(DocumentError::NotSaved(..))) && document.is_behind()
    );
    storage.set_full(false);
    document.sync(&storage).unwrap();
    assert!(!document.is_behind() && open::<OwnLists>(&storage).value.is_favourite("531"));
}

#[test]
fn settings_of_version_5_open() {
    let settings =
        Document::<Settings>::parse(include_str!("../../../tests/data/settings-v5.json")).unwrap();
    assert!(settings.look.arcs);
}

#[test]
fn settings_of_version_4_open() {
    let settings =
        Document::<Settings>::parse(include_str!("../../../tests/data/settings-v4.json")).unwrap();
    let level = settings
        .levels
        .of(&settings.last_table.unwrap().players[0].identity());
    assert_eq!(level.map(|level| level.balls()), Some(4));
}

#[test]
fn settings_of_version_3_open() {
    let settings =
        Document::<Settings>::parse(include_str!("../../../tests/data/settings-v3.json")).unwrap();
    let figure = settings
        .cast
        .of(&settings.last_table.unwrap().players[0].identity())
        .unwrap();
    assert_eq!(
        (
            settings.is_muted,
            settings.look.figure.number(),
            figure.number()
        ),
        (true, 7, 5)
    );
}

#[test]
fn settings_of_version_2_open() {
    let plan = Document::<Settings>::parse(include_str!("../../../tests/data/settings-v2.json"))
        .unwrap()
        .last_table
        .unwrap();
    assert_eq!(
        (plan.games, plan.players[0].identity().0.as_str()),
        (Some(3), "Player 1")
    );
}

#[test]
fn settings_of_version_1_open_also_as_windows_editors_save_them() {
    let sample = include_str!("../../../tests/data/settings-v1.json");
    let utf16: Vec<u8> = format!("\u{feff}{sample}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        sample.into(),
        format!("\u{feff}{}", sample.replace('\n', "\r\n")).into_bytes(),
        utf16,
    ] {
        let storage = temporary();
        std::fs::write(storage.place_of(Settings::FILE), bytes).unwrap();
        let Settings { language, look, .. } = open(&storage).value;
        assert_eq!(
            (language, look.theme, look.colours),
            (Some(Lang::De), Theme::Light, Colouring::Orbit)
        );
    }
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    for (content, kept_as) in [
        ("{\"version\": 1, \"look\": 7", "settings.damaged-1.json"),
        ("{\"version\": 99}", Settings::FILE),
    ] {
        let (storage, mut document) = (temporary(), Document::<Settings>::default());
        storage.write(Settings::FILE, content).unwrap();
        assert!(document.sync(&storage).is_err());
        document.value.language = Some(Lang::De);
        assert_eq!(document.sync(&storage).is_ok(), kept_as != Settings::FILE);
        assert!(!document.is_behind() && storage.read(kept_as, 99).unwrap() == content.as_bytes());
    }
}

#[test]
fn lessons_of_version_1_open_and_their_steps_are_still_known() {
    use crate::lesson::{Lesson, LessonProgress, Pace};
    let progress: LessonProgress =
        Document::parse(include_str!("../../../tests/data/lessons-v1.json")).unwrap();
    let lesson = Lesson::read("441").unwrap();
    assert_eq!(
        (progress.pace, ["1", "4000"].map(|key| progress.knows(key))),
        (Pace::of(1.15), [true; 2])
    );
    assert_eq!(
        (
            progress.best_run(&lesson.whole().key()),
            progress.under_way(Lang::En).len()
        ),
        (24, 2)
    );
}
