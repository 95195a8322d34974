//! Tests of a lesson's steps and wording, of the pupil's progress, and of the sheet.

use super::*;
use crate::merge::Versions;
use crate::siteswap::Numbers;
use crate::siteswap::library::LIBRARY;
use crate::text::Lang;
use rand::prelude::*;

fn lesson(text: &str) -> Lesson {
    Lesson::read(text).unwrap_or_else(|why| panic!("{text}: {why:?}"))
}

fn patterns(lesson: &Lesson) -> Vec<String> {
    lesson
        .steps
        .iter()
        .map(|step| step.parsed.pattern.to_string())
        .collect()
}

/// Read a lesson, and assert that its steps are distinct and never have fewer props than before.
fn checked_lesson(text: &str) -> Lesson {
    let lesson = lesson(text);
    let context = format!("{text}: {:?}", patterns(&lesson));
    assert!((3..=10).contains(&lesson.steps.len()), "{context}");
    assert!(
        lesson.steps.is_sorted_by_key(|step| step.props),
        "{context}"
    );
    for (place, step) in lesson.steps.iter().enumerate() {
        assert_eq!(
            patterns::read(&step.text).unwrap().pattern.props(),
            Some(step.props),
            "{context}"
        );
        assert!(
            step.goal().is_some()
                && lesson.steps[..place]
                    .iter()
                    .all(|earlier| earlier.key() != step.key()),
            "{context}"
        );
    }
    lesson
}

#[test]
fn a_card_pattern_has_a_lesson_that_ends_in_it() {
    let mut random = StdRng::seed_from_u64(4);
    let row =
        || Numbers::from_iter((0..random.random_range(1..=7)).map(|_| random.random_range(0..=9)));
    let rows = std::iter::repeat_with(row).filter_map(|row| row.in_valid_order());
    for pattern in rows.filter(|pattern| pattern.balls() > 0).take(250) {
        assert_eq!(
            checked_lesson(&pattern.to_string()).whole().text,
            pattern.to_string()
        );
    }
}

#[test]
fn every_pattern_of_three_to_five_cards_has_a_lesson_that_ends_in_it() {
    let patterns = include_str!("../../tests/data/card-patterns.txt").split_whitespace();
    assert!(
        patterns
            .map(|text| assert_eq!(checked_lesson(text).whole().text, text))
            .count()
            > 1000
    );
}

#[test]
fn every_known_pattern_has_a_lesson_that_its_link_opens_again() {
    for known in LIBRARY.iter() {
        let original = checked_lesson(&known.text);
        let link = format!(
            "https://example.org/juggling/#{}",
            link::fragment(std::slice::from_ref(&original.text))
        );
        assert_eq!(
            patterns(&lesson(&named_in(&link)[0])),
            patterns(&original),
            "{link}"
        );
    }
    assert_eq!(named_in("lesson=441;lesson=531"), ["441", "531"]);
    assert!(named_in("441").is_empty() && named_in("https://example.org/#441").is_empty());
}

#[test]
fn the_steps_are_those_that_a_teacher_would_take() {
    for (pattern, wanted) in [
        ("441", &["1", "4000", "4400", "411", "333333441", "441"][..]),
        ("531", &["1", "50000", "5300", "501", "333333531", "531"]),
        ("612", &["1", "600000", "600", "312", "33333346122", "612"]),
        (
            "534",
            &["4000", "50000", "504", "423", "4", "444444534", "534"],
        ),
        ("97531", &["900000000", "90001", "531", "7531", "97531"]),
    ] {
        let mut found = patterns(&lesson(pattern)).into_iter();
        assert!(
            wanted
                .iter()
                .all(|wanted| found.any(|step| step == *wanted)),
            "{:?}",
            patterns(&lesson(pattern))
        );
    }
}

#[test]
fn cards_are_read_as_they_lie_on_the_table() {
    for (typed, read) in [
        ("4 4 A", "441"),
        ("44A", "441"),
        ("4,4,1", "441"),
        ("5 10 A", "501"),
        ("44a", "44a"),
    ] {
        assert_eq!(lesson(typed).whole().text, read, "{typed}");
    }
    assert_eq!(
        ["44a", "441", "a"].map(|text| lesson(text).as_cards()),
        [Some("441".into()), None, Some("1".into())]
    );
    let why = Lesson::read("543").unwrap_err();
    assert_eq!(Lang::En.lesson_error(&why, "543").mends, ["534"]);
    assert_eq!(Lesson::read("0").unwrap_err(), LessonError::NoProps);
}

#[test]
fn a_word_gets_the_closest_names_and_no_arithmetic() {
    let mends = |typed| {
        assert_eq!(
            Lesson::read(typed).unwrap_err(),
            LessonError::NoSuchName,
            "{typed}"
        );
        Lang::De.lesson_error(&LessonError::NoSuchName, typed).mends
    };
    assert_eq!(
        [&mends("Mils Mes")[0], &mends("Kaskade rückwärts")[0]],
        ["Mills Mess", "Rückwärtskaskade"]
    );
    assert!(
        mends("Dusche").is_empty()
            && lesson("4 4 ace").text == "441"
            && lesson("5 Zehn Ass").text == "501"
    );
}

#[test]
fn steps_are_called_hand_by_hand_and_every_tricks_arms_are_described() {
    let sentence = |lesson: &Lesson, step: &LessonStep| {
        Lang::En
            .step_sentence(
                step,
                &step
                    .parsed
                    .pattern
                    .plan(&lesson.style(step, Pace::default()))
                    .unwrap(),
            )
            .replace('\u{a0}', " ")
    };
    let tower = lesson("531");
    assert!(
        sentence(&tower, &tower.steps[4])
            .ends_with("right 5, pause, right 1, then the same from the other side.")
    );
    for trick in crate::siteswap::Trick::all()
        .map(|trick| lesson(trick.english))
        .filter(|trick| trick.whole().is_a_trick())
    {
        let cue = Lang::ALL.map(|lang| cues::cue(trick.whole(), lang).expect(&trick.text))
            [Lang::En as usize];
        assert!(
            trick
                .steps
                .iter()
                .any(|step| sentence(&trick, step).contains(cue)),
            "{}",
            trick.text
        );
    }
}

#[test]
fn what_was_learned_in_one_lesson_is_skipped_in_the_next() {
    let (first, second, mut progress) = (lesson("441"), lesson("4413"), LessonProgress::default());
    assert_eq!(progress.next_step(&second, 0), 0);
    for key in first.mastered_with(first.whole()) {
        progress.master(&key);
    }
    assert_eq!(
        (&patterns(&second)[..2], progress.next_step(&second, 0)),
        (&["1".into(), "4000".into()][..], 2)
    );
    assert!(progress.knows(&lesson("144").whole().key()) && !progress.knows(&second.whole().key()));
    let suggested = progress.suggestions(Lang::En);
    assert!(
        suggested.len() == 4
            && suggested
                .iter()
                .all(|next| next.text != "441" && Lesson::read(&next.text).is_ok())
    );
    assert!(
        suggested.iter().any(|next| next.text == "531")
            && suggested != LessonProgress::default().suggestions(Lang::En),
        "{suggested:?}"
    );
}

#[test]
fn heights_follow_the_pupils_tempo() {
    let lesson = lesson("441");
    let four = lesson
        .steps
        .iter()
        .find(|step| step.text == "4000")
        .unwrap();
    let sentence = |times| {
        Lang::En.step_sentence(
            four,
            &four
                .parsed
                .pattern
                .plan(&lesson.style(four, Pace::of(times)))
                .unwrap(),
        )
    };
    assert!(
        sentence(1.0).contains("just above your head"),
        "{}",
        sentence(1.0)
    );
    assert!(
        sentence(0.6).contains("m above your head") && sentence(1.7).contains("at shoulder height"),
        "{} {}",
        sentence(0.6),
        sentence(1.7)
    );
}

#[test]
fn progress_made_in_two_copies_adds_up() {
    use crate::store::Versioned;
    let mut base = LessonProgress::default();
    base.master("1");
    let (mut ours, mut theirs) = (base.clone(), base.clone());
    ours.forget("1");
    ours.master("40");
    ours.note_run("441", 9);
    theirs.master("440");
    theirs.note_run("441", 12);
    let merged = LessonProgress::merge(Versions {
        base: &base,
        ours: &ours,
        theirs: &theirs,
    });
    assert_eq!(
        (
            ["1", "40", "440"].map(|key| merged.knows(key)),
            merged.best_run("441")
        ),
        ([false, true, true], 12)
    );
}

#[test]
fn a_sheet_has_every_step_and_a_title_stays_text() {
    let titled = lesson("441;title=<script>alert(1)</script>");
    for lang in Lang::ALL {
        let page = sheet(
            std::slice::from_ref(&titled.text),
            lang,
            Pace::default(),
            Some("https://example.org/\"/"),
        );
        assert_eq!(page.matches("<li>").count(), titled.steps.len());
        assert!(
            page.contains("&lt;script&gt;")
                && !page.contains("<script")
                && !page.contains("org/\"/"),
            "{page}"
        );
    }
}
