//! Tests of a lesson's steps and wording, of the pupil's progress, and of the sheet.

use super::*;
use crate::merge::Versions;
use crate::motion::Motion;
use crate::rummy::Level;
use crate::siteswap::Numbers;
use crate::siteswap::library::LIBRARY;
use crate::store::Document;
use crate::store::lists::OwnList;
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

/// The numbers of each step. Those of a step that stops end in a full stop.
fn outline(lesson: &Lesson) -> String {
    let numbers = |step: &LessonStep| {
        format!(
            "{}{}",
            step.thrown(),
            if step.last_beat().is_some() { "." } else { "" }
        )
    };
    Vec::from_iter(lesson.steps.iter().map(numbers)).join(" ")
}

fn motion(step: &LessonStep) -> Motion {
    step.parsed
        .pattern
        .plan(&step.style(Pace::default()))
        .unwrap()
}

fn words(step: &LessonStep) -> StepWords {
    Lang::En.step_words(step, &motion(step))
}

/// Reads a lesson, and asserts that its steps are few and distinct, and that none runs a long
/// pattern.
fn checked_lesson(text: &str) -> Lesson {
    let lesson = lesson(text);
    let context = format!("{text}: {}", outline(&lesson));
    assert!(lesson.steps.len() <= 12, "{context}");
    let longest_run = lesson.whole().parsed.pattern.round().max(5.0);
    for (place, step) in lesson.steps.iter().enumerate() {
        assert_eq!(
            patterns::read(&step.text).unwrap().pattern.props(),
            Some(step.props),
            "{context}"
        );
        assert!(
            step.props <= lesson.whole().props.max(6)
                && lesson.steps[..place]
                    .iter()
                    .all(|earlier| earlier.key() != step.key()),
            "{context}"
        );
        if step.kind_name() == "collect" {
            assert!(matches!(step.goal(), Some(Goal::Tries(_))), "{context}");
        } else {
            assert!(
                step.goal().is_some() && step.parsed.pattern.round() <= longest_run,
                "{context}"
            );
        }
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
        ("441", "40 31 423 44. 441. 441441. 441"),
        ("144", "40 31 423 44. 441. 441441. 144"),
        ("423", "40 42 423. 423423. 423"),
        ("531", "31 501 522 53. 531. 531531. 531"),
        ("612", "31 312 6. 612. 6126. 612612. 612"),
        ("51", "31 5. 51. 515. 5151. 515151. 51"),
        (
            "5",
            "5. 55. 555. 522 55500 5555. 552 55550 55555. 5555555555. 5",
        ),
    ] {
        let steps = outline(&lesson(pattern));
        assert_eq!(steps, wanted);
    }
}

#[test]
fn a_ball_is_only_taken_when_a_throw_needs_it() {
    let balls = |text| {
        Vec::from_iter(
            lesson(text)
                .steps
                .iter()
                .filter(|step| step.kind_name() == "collect")
                .map(|step| step.props),
        )
    };
    assert_eq!(balls("5"), [1, 2, 3, 4, 5, 5]);
    assert_eq!(balls("612"), [1, 2, 3, 3]);
    assert_eq!(balls("box"), [2, 3, 3]);
}

#[test]
fn the_hard_moment_and_the_mistake_follow_from_the_throws() {
    for (pattern, moment, mistake) in [
        (
            "531",
            "The 3 is thrown after the 5, but lands before it.",
            "The 5 is too low",
        ),
        ("441", "passes across while the 4 is up", "lobbed"),
        (
            "423",
            "the 3 in time to make room for the 4",
            "as high as the 4",
        ),
        ("3", "makes room for what is coming down", "handed across"),
        ("box", "while the column is up", "lobbed"),
        (
            "Mills Mess",
            "crossed under the other arm",
            "plain juggling",
        ),
    ] {
        let words = words(lesson(pattern).whole());
        assert!(
            words.hard_moment.contains(moment) && words.mistake.contains(mistake),
            "{pattern}: {} {}",
            words.hard_moment,
            words.mistake
        );
    }
}

#[test]
fn every_mistake_can_be_juggled_up_to_its_moment() {
    for known in LIBRARY.iter().filter(|known| known.difficulty <= 3) {
        for step in &lesson(&known.text).steps {
            let Some(moment) = HardMoment::of(step, &motion(step)) else {
                continue;
            };
            let style = step.style(Pace::default());
            for shown in [
                moment.right_way(step, &style),
                moment.wrong_way(step, &style),
            ] {
                let context = format!("{}: {} as {}", known.text, step.thrown(), shown.pattern);
                let motion = shown.pattern.plan(&shown.style).expect(&context);
                assert!(
                    shown
                        .marked
                        .iter()
                        .all(|(made, _)| motion.flight_of(made).is_some()),
                    "{context}"
                );
            }
        }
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
fn steps_are_called_hand_by_hand_and_each_ball_of_a_trick_has_its_own_words() {
    let instruction = |step: &LessonStep| words(step).instruction.replace('\u{a0}', " ");
    assert!(
        instruction(&lesson("531").steps[1])
            .contains("right 5, pause, right passes across, then the same from the other side.")
    );
    assert!(
        lesson("box")
            .steps
            .iter()
            .all(|step| !instruction(step).contains(['(', ')']))
    );
    let ways = std::collections::BTreeSet::from_iter(
        lesson("Mills Mess")
            .steps
            .iter()
            .filter(|step| step.props == 1)
            .map(instruction),
    );
    assert_eq!(ways.len(), 3);
    for trick in crate::siteswap::Trick::all()
        .map(|trick| lesson(trick.english))
        .filter(|trick| trick.whole().is_a_trick())
    {
        let cue = Lang::ALL.map(|lang| cues::cue(trick.whole(), lang).expect(&trick.text))
            [Lang::En as usize];
        assert!(
            instruction(trick.whole()).contains(cue)
                && trick.steps.iter().any(|step| step.props == 1),
            "{}",
            trick.text
        );
    }
    let parts = Vec::from_iter(
        lesson("<4p 3|3 4p>")
            .steps
            .iter()
            .filter(|step| matches!(step.kind, StepKind::Part(_)))
            .map(instruction),
    );
    assert!(
        parts.len() == 2 && parts[0].contains(": double") && parts[1].contains(": self"),
        "{parts:?}"
    );
}

#[test]
fn what_was_learned_in_one_lesson_is_skipped_in_the_next() {
    let (first, second, mut progress) = (lesson("441"), lesson("4413"), LessonProgress::default());
    assert_eq!(progress.next_step(&second, 0), 0);
    for step in &first.steps {
        progress.master(&step.key());
    }
    assert_eq!(
        second.steps[progress.next_step(&second, 0)]
            .thrown()
            .to_string(),
        "4413"
    );
    assert!(progress.knows(&lesson("144").whole().key()) && !progress.knows(&second.whole().key()));
    assert_eq!(
        first.mastered_with(first.whole()),
        ["collect:44", "collect:441", "collect:441441", "441"]
    );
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
fn heights_follow_the_pupils_tempo_and_agree_with_the_first_lesson() {
    let four = &lesson("441").steps[0];
    let sentence = |times| {
        Lang::En
            .step_words(
                four,
                &four
                    .parsed
                    .pattern
                    .plan(&four.style(Pace::of(times)))
                    .unwrap(),
            )
            .instruction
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
    let height = Lang::En.describe_height(motion(lesson("531").whole()).top());
    assert!(
        words(&Lesson::introduction().steps[2])
            .instruction
            .contains(&height)
    );
}

#[test]
fn progress_of_version_1_keeps_its_meaning() {
    let open = |text: &str| Document::<LessonProgress>::parse(text).unwrap();
    let known = |progress: &LessonProgress, text| {
        Vec::from_iter(
            lesson(text)
                .steps
                .iter()
                .filter(|step| progress.knows(&step.key()))
                .map(|step| step.thrown().to_string()),
        )
    };
    assert_eq!(
        known(&open(include_str!("../../tests/data/lessons-v1.json")), "4"),
        ["4", "44", "444", "4444"]
    );
    let old = r#"{"version": 1, "known": ["5300", "441333333", "423", "501"], "begun": ["441", "423", "531"]}"#;
    assert_eq!(known(&open(old), "531"), ["501", "53"]);
    assert_eq!(known(&open(old), "441"), ["423", "44", "441"]);
    assert_eq!(known(&open(old), "423"), ["423", "423423", "423"]);
    assert_eq!(
        known(
            &open(include_str!("../../tests/data/lessons-v2.json")),
            "441"
        ),
        ["40", "44"]
    );
}

#[test]
fn a_workshop_fits_its_time_repeats_nothing_and_survives_its_link() {
    let read = |text| workshop::read_patterns(text, &Default::default());
    let patterns = read("531, 441 423 and Mills Mess; box").unwrap();
    let lessons = Vec::from_iter(patterns.iter().map(|pattern| &pattern.lesson));
    for minutes in [10, 45, 120] {
        let mut list = OwnList {
            name: "A; b=c & 100%".to_owned(),
            entries: workshop::propose(lessons.clone(), minutes),
            ..Default::default()
        };
        list.entries[0].words.note = "entry=1; #2 + ä".to_owned();
        let taught = lesson(&named_in(&address("https://example.org/", &[list.fragment()]))[0]);
        let keys = std::collections::BTreeSet::from_iter(taught.steps.iter().map(LessonStep::key));
        assert_eq!(
            (list.minutes(), keys.len(), taught.list_name.as_ref()),
            (minutes, list.entries.len(), Some(&list.name))
        );
        assert_eq!(taught.steps[0].own, list.entries[0].words);
        assert!(
            lessons
                .iter()
                .all(|lesson| keys.contains(&lesson.whole().key()))
        );
        assert!(minutes == 10 || list.entries.iter().all(|entry| entry.words.minutes >= 3));
    }
    assert_eq!(read("441, 543").unwrap_err().0, "543");
}

#[test]
fn a_hand_gives_what_can_be_juggled_and_the_nearest_to_learn() {
    let mut progress = LessonProgress::default();
    let advice = |progress: &LessonProgress, hand: &str| {
        let advice = HandAdvice::of(&hand.parse().unwrap(), Level::new(4).unwrap(), progress);
        let text = |lay: &PossibleLay| format!("{}={}", lay.cards, lay.thrown);
        (
            Vec::from_iter(advice.ready.iter().map(text)),
            advice.nearest.as_ref().map(text),
        )
    };
    assert_eq!(
        advice(&progress, "44123"),
        (Vec::new(), Some("423=423".to_owned()))
    );
    progress.master("423");
    assert_eq!(
        advice(&progress, "44123"),
        (vec!["423=423".to_owned()], Some("441=441".to_owned()))
    );
    assert_eq!(advice(&progress, "756").0, ["756=423"]);
    assert_eq!(advice(&progress, "44"), (Vec::new(), None));
}

#[test]
fn runs_are_read_as_people_type_them_and_give_records() {
    use practice::{PracticeLog, Run, RunError};
    let today = "2026-12-31".parse().unwrap();
    let read = |line| {
        Run::read(line, today, 0).map(|run| format!("{} {} {}", run.date, run.catches, run.key))
    };
    for line in [
        "20 4b 534",
        "20 534",
        " 20  catches of 345 ",
        "20x 534",
        "31.12.2026: 20 4B 534",
    ] {
        assert_eq!(read(line).as_deref(), Ok("2026-12-31 20 534"), "{line}");
    }
    assert_eq!(
        read("2026-01-02 100 3c").as_deref(),
        Ok("2026-01-02 100 3;prop=club")
    );
    assert_eq!(
        [read("534"), read("4b 534"), read("0 3")],
        [
            Err(RunError::NoPattern),
            Err(RunError::NoCatches),
            Err(RunError::NoCatches)
        ]
    );
    assert!(matches!(
        [read("20 3b 534"), read("20 543")],
        [Err(RunError::Pattern(..)), Err(RunError::Pattern(..))]
    ));
    assert!(
        ["01/02/2026 5 3", "2027-01-01 5 3", "1.2.26 5 3"]
            .into_iter()
            .all(|line| matches!(read(line), Err(RunError::BadDate(_))))
    );
    let mut log =
        Document::<PracticeLog>::parse(include_str!("../../tests/data/practice-v1.json")).unwrap();
    for (id, catches) in [(7, 30), (8, 12)] {
        log.add(Run {
            catches,
            by_camera: true,
            ..Run::read("1 441", today, id).unwrap()
        });
    }
    assert_eq!(
        Vec::from_iter(
            log.records()
                .iter()
                .map(|run| (run.pattern.as_str(), run.catches))
        ),
        [("441", 30), ("534", 20)]
    );
    let csv = String::from_utf8(log.csv(Lang::En)).unwrap();
    assert!(
        csv.lines().count() == 5 && csv.contains("2026-12-31,'441,3"),
        "{csv}"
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

#[test]
fn the_claws_lesson_speaks_of_the_palm() {
    let lesson = Lesson::read("Claw").unwrap();
    let step = &lesson.steps[0];
    let motion = step
        .parsed
        .pattern
        .plan(&step.style(Pace::default()))
        .unwrap();
    assert!(
        Lang::En
            .step_words(step, &motion)
            .instruction
            .contains("catches it palm down")
    );
}

#[test]
fn the_steps_of_an_edited_pattern_throw_where_the_whole_pattern_does() {
    let lesson = Lesson::read("441;edits=r2:throw:behind-back l5:throw:behind-back").unwrap();
    let first_release = |step: &LessonStep| {
        let motion = step
            .parsed
            .pattern
            .plan(&step.style(Pace::default()))
            .unwrap();
        motion.planned_flights()[0].release.at
    };
    let collecting = Vec::from_iter(
        lesson
            .steps
            .iter()
            .filter(|step| matches!(step.kind, StepKind::Collect(_))),
    );
    assert!(collecting.len() > 1);
    for step in collecting {
        assert!(first_release(step).distance(first_release(lesson.whole())) < 1.0);
    }
}
