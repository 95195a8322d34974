//! Tests of the coach's counts and tips, on synthetic juggling with known flaws.

use super::*;
use crate::dev::synthetic::{Habits, JugglingFlaw};
use crate::siteswap::{Hand, Throw};

fn practised(detected: &DetectedThrows, pattern: &str) -> Practice {
    Practice::of(detected, &Exercise::Pattern(numbers(pattern)))
}

/// Returns the tip for each of six synthetic jugglers who have this flaw.
fn tips(pattern: &str, flaw: impl Fn(usize) -> JugglingFlaw) -> Vec<Option<Tip>> {
    let tip = |seed| {
        practised(
            &tracked(&SyntheticJuggling::with(
                &numbers(pattern),
                12,
                None,
                seed,
                Habits::default(),
                &flaw,
            )),
            pattern,
        )
        .tip
    };
    (0..6).map(tip).collect()
}

fn short(beats: f64) -> JugglingFlaw {
    JugglingFlaw {
        short: beats,
        ..JugglingFlaw::default()
    }
}

#[test]
fn clean_juggling_is_counted_and_gets_no_blame() {
    for (pattern, catches) in [
        ("441", 36),
        ("531", 36),
        ("534", 36),
        ("423", 24),
        ("501", 24),
        ("4440", 36),
    ] {
        assert_eq!(
            tips(pattern, |_| JugglingFlaw::default()),
            [Some(Tip::Steady); 6],
            "{pattern}"
        );
        let practice = practised(&juggled(pattern, 12, 1), pattern);
        assert_eq!(
            (practice.best, practice.rounds),
            (catches, Some(12)),
            "{pattern}"
        );
    }
}

#[test]
fn the_lower_hand_is_named() {
    for lower in Hand::BOTH {
        let found = tips("441", |beat| {
            short(if Hand::on_beat(beat) == lower {
                0.4
            } else {
                0.0
            })
        });
        let is_named = |tip: &Option<Tip>| matches!(tip, Some(Tip::Uneven { value: 4, lower: named, .. }) if *named == lower);
        assert!(found.iter().all(is_named), "{found:?}");
    }
    let juggling =
        SyntheticJuggling::with(&numbers("441"), 9, None, 1, Habits::default(), |beat| {
            short(0.4 * (beat % 2) as f64)
        });
    let tip = practised(
        &filmed(&juggling, juggling.video_settings(280), 30.0),
        "441",
    )
    .tip
    .unwrap();
    assert!(
        crate::text::Lang::En
            .tip(tip)
            .starts_with("Your left 4s are about"),
        "{tip:?}"
    );
}

#[test]
fn other_faults_are_named_or_nothing_is_said() {
    let named = |found: Vec<Option<Tip>>, is_it: fn(&Tip) -> bool| {
        let is_wrong = |tip: &Tip| !is_it(tip) && ![Tip::Steady, Tip::Unlike].contains(tip);
        assert!(
            found.iter().flatten().filter(|tip| is_it(tip)).count() >= 4,
            "{found:?}"
        );
        assert!(!found.iter().flatten().any(is_wrong), "{found:?}");
    };
    named(
        tips("534", |beat| short([0.45, 0.0, -0.3][beat % 3])),
        |tip| matches!(tip, Tip::TooAlike { values: [5, 4], .. }),
    );
    named(
        tips("441", |beat| short([0.45, -0.4, 0.0, -0.35, 0.4][beat % 5])),
        |tip| matches!(tip, Tip::Scattered { value: 4, .. }),
    );
    named(
        tips("4", |beat| JugglingFlaw {
            late: 0.45 * (beat % 2) as f64,
            short: 0.0,
        }),
        |tip| *tip == Tip::Limping,
    );
}

#[test]
fn a_cascade_is_no_run_of_another_pattern() {
    for (seed, pattern) in (0..).zip(["441", "531", "423", "51"]) {
        let practice = practised(&juggled("3", 40, seed), pattern);
        assert_eq!(
            (practice.best, practice.tip),
            (0, Some(Tip::Unlike)),
            "{pattern}"
        );
    }
    assert_eq!(
        practised(&DetectedThrows::default(), "441"),
        Practice::default()
    );
}

#[test]
fn a_drop_ends_a_run_and_the_best_is_kept() {
    let [long, brief] = [(7, Some(19)), (2, None)]
        .map(|(rounds, dropped)| SyntheticJuggling::new(&numbers("441"), rounds, dropped, 2));
    let both = one_after_another(&[&long, &brief]);
    let practice = practised(&both, "441");
    assert!(
        (17..=20).contains(&practice.best) && practice.catches == 6,
        "{practice:?}"
    );
    let loose = Practice::of(&both, &Exercise::Free);
    assert_eq!(
        (loose.best, loose.catches, loose.rounds, loose.tip),
        (13, 4, None, None)
    );
}

#[test]
fn a_single_throw_is_counted_and_its_hands_compared() {
    let juggling =
        SyntheticJuggling::with(&numbers("50000"), 10, None, 3, Habits::default(), |beat| {
            short(0.6 * (beat % 2) as f64)
        });
    let practice = Practice::of(
        &filmed(&juggling, juggling.video_settings(280), 30.0),
        &Exercise::Throw(Throw::plain(5)),
    );
    assert_eq!(practice.best, 10);
    assert!(
        matches!(
            practice.tip,
            Some(Tip::Uneven {
                value: 5,
                lower: Hand::Left,
                ..
            })
        ),
        "{practice:?}"
    );
}

#[test]
fn a_one_that_was_not_seen_is_no_catch() {
    let mut observations = tracks::read(
        &SyntheticJuggling::new(&numbers("441"), 12, None, 1).tracks(),
        30.0,
    )
    .unwrap();
    observations.sightings.clear();
    assert_eq!(practised(&nearest(&observations), "441").best, 24);
}
