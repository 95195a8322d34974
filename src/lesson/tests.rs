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
    lesson.steps.iter().map(|step| step.piece.score.to_string()).collect()
}

fn assert_is_a_ladder(text: &str) -> Lesson {
    let lesson = lesson(text);
    let told = format!("{text}: {:?}", patterns(&lesson));
    assert!((3..=10).contains(&lesson.steps.len()), "{told}");
    assert!(lesson.steps.is_sorted_by_key(|step| step.props), "{told}");
    for (place, step) in lesson.steps.iter().enumerate() {
        assert_eq!(patterns::read(&step.text).unwrap().score.props(), Some(step.props), "{told}");
        assert!(step.goal().is_some() && lesson.steps[..place].iter().all(|own| own.key() != step.key()), "{told}");
    }
    lesson
}

#[test]
fn a_card_pattern_has_a_ladder_that_ends_in_it() {
    let mut random = StdRng::seed_from_u64(4);
    let row = || Numbers::from_iter((0..random.random_range(1..=7)).map(|_| random.random_range(0..=9)));
    let rows = std::iter::repeat_with(row).filter_map(|row| row.in_working_order());
    for pattern in rows.filter(|pattern| pattern.balls() > 0).take(250) {
        assert_eq!(assert_is_a_ladder(&pattern.to_string()).whole().text, pattern.to_string());
    }
}

#[test]
fn so_has_every_pattern_of_three_to_five_cards() {
    let patterns = include_str!("../../tests/data/card-patterns.txt").split_whitespace();
    assert!(patterns.map(|text| assert_eq!(assert_is_a_ladder(text).whole().text, text)).count() > 1000);
}

#[test]
fn every_known_pattern_has_a_lesson_that_its_link_opens_again() {
    for known in LIBRARY.iter() {
        let own = assert_is_a_ladder(&known.text);
        let link = format!("https://example.org/juggling/#{}", link::fragment(std::slice::from_ref(&own.text)));
        assert_eq!(patterns(&lesson(&named_in(&link)[0])), patterns(&own), "{link}");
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
        ("534", &["4000", "50000", "504", "423", "4", "444444534", "534"]),
        ("97531", &["900000000", "90001", "531", "7531", "97531"]),
    ] {
        let mut found = patterns(&lesson(pattern)).into_iter();
        assert!(wanted.iter().all(|own| found.any(|step| step == *own)), "{:?}", patterns(&lesson(pattern)));
    }
}

#[test]
fn cards_are_read_as_they_lie_on_the_table() {
    for (typed, read) in [("4 4 A", "441"), ("44A", "441"), ("4,4,1", "441"), ("5 10 A", "501"), ("44a", "44a")] {
        assert_eq!(lesson(typed).whole().text, read, "{typed}");
    }
    assert_eq!(["44a", "441", "a"].map(|text| lesson(text).as_cards()), [Some("441".into()), None, Some("1".into())]);
    let why = Lesson::read("543").unwrap_err();
    assert_eq!(Lang::En.unteachable(&why, "543").mends, ["534"]);
    assert_eq!(Lesson::read("0").unwrap_err(), LessonError::NoProps);
}

#[test]
fn a_word_gets_the_likest_names_and_no_arithmetic() {
    let mends = |typed| {
        assert_eq!(Lesson::read(typed).unwrap_err(), LessonError::NoSuchName, "{typed}");
        Lang::De.unteachable(&LessonError::NoSuchName, typed).mends
    };
    assert_eq!([&mends("Mils Mes")[0], &mends("Kaskade rückwärts")[0]], ["Mills Mess", "Rückwärtskaskade"]);
    assert!(mends("Dusche").is_empty() && lesson("4 4 ace").text == "441" && lesson("5 Zehn Ass").text == "501");
}

#[test]
fn steps_are_called_hand_by_hand_and_every_tricks_arms_are_told() {
    let told = |lesson: &Lesson, step: &LessonStep| {
        Lang::En
            .step_sentence(step, &step.piece.score.plan(&lesson.style(step, Pace::default())).unwrap())
            .replace('\u{a0}', " ")
    };
    let own = lesson("531");
    assert!(told(&own, &own.steps[4]).ends_with("right 5, pause, right 1, then the same from the other side."));
    for trick in crate::siteswap::Trick::all().map(|trick| lesson(trick.english)).filter(|own| own.whole().is_a_trick())
    {
        let cue = Lang::ALL.map(|lang| cues::cue(trick.whole(), lang).expect(&trick.text))[Lang::En as usize];
        assert!(trick.steps.iter().any(|step| told(&trick, step).contains(cue)), "{}", trick.text);
    }
}

#[test]
fn what_was_learned_in_one_lesson_is_skipped_in_the_next() {
    let (first, second, mut progress) = (lesson("441"), lesson("4413"), LessonProgress::default());
    assert_eq!(progress.next_step(&second, 0), 0);
    first.mastered_with(first.whole()).iter().for_each(|key| progress.master(key));
    assert_eq!((&patterns(&second)[..2], progress.next_step(&second, 0)), (&["1".into(), "4000".into()][..], 2));
    assert!(progress.knows(&lesson("144").whole().key()) && !progress.knows(&second.whole().key()));
    let suggested = progress.suggestions(Lang::En);
    assert!(suggested.len() == 4 && suggested.iter().all(|own| own.text != "441" && Lesson::read(&own.text).is_ok()));
    assert!(
        suggested.iter().any(|own| own.text == "531") && suggested != LessonProgress::default().suggestions(Lang::En),
        "{suggested:?}"
    );
}

#[test]
fn heights_follow_the_pupils_tempo() {
    let lesson = lesson("441");
    let four = lesson.steps.iter().find(|step| step.text == "4000").unwrap();
    let told =
        |times| Lang::En.step_sentence(four, &four.piece.score.plan(&lesson.style(four, Pace::of(times))).unwrap());
    assert!(told(1.0).contains("just above your head"), "{}", told(1.0));
    assert!(
        told(0.6).contains("m above your head") && told(1.7).contains("at shoulder height"),
        "{} {}",
        told(0.6),
        told(1.7)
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
    let merged = LessonProgress::merge(Versions { base: &base, ours: &ours, theirs: &theirs });
    assert_eq!((["1", "40", "440"].map(|key| merged.knows(key)), merged.best_run("441")), ([false, true, true], 12));
}

#[test]
fn a_sheet_has_every_step_and_a_title_stays_text() {
    let own = lesson("441;title=<script>alert(1)</script>");
    for lang in Lang::ALL {
        let page = sheet(std::slice::from_ref(&own.text), lang, Pace::default(), Some("https://example.org/\"/"));
        assert_eq!(page.matches("<li>").count(), own.steps.len());
        assert!(page.contains("&lt;script&gt;") && !page.contains("<script") && !page.contains("org/\"/"), "{page}");
    }
}
