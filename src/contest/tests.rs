use super::{Answer, ClipFinding, Contest, Evidence, Picture, RulingChoice, Step, Tone};
use crate::rummy::game::tests::{new, real, stacked};
use crate::rummy::game::{
    Action, Entry, Event, LayRecord, Notes, Proposal, Refusal, Seat, Session, Setup,
};
use crate::rummy::{LayForm, Level, Topic};
use crate::siteswap::tests::numbers;
use crate::store::game_file;
use crate::text::Lang;
use Action::{Declare, Guess, NotRecognised, Perform, RecognisedBy, RoundsDone, Show};
use rand::prelude::*;

fn played(setup: Setup, actions: impl IntoIterator<Item = Action>) -> Session {
    let mut session = Session::new(setup).unwrap();
    for action in actions {
        session.enter(Entry::Do(action)).unwrap();
    }
    session
}

fn with_evidence<T>(
    session: &Session,
    clip: Option<&ClipFinding>,
    work: impl FnOnce(Evidence) -> T,
) -> T {
    let views = session.views();
    let face_down = views.seats.iter().find_map(|seat| seat.face_down.as_ref());
    work(Evidence {
        view: &views.public,
        notes: &Notes::default(),
        face_down,
        clip,
    })
}

/// Contests turn 1. Each input is typed, or is the start of the answer that is picked.
fn step_after(session: &Session, clip: Option<&ClipFinding>, inputs: &[&str]) -> Step {
    with_evidence(session, clip, |evidence| {
        let mut contest = Contest::of_turn(1);
        for input in inputs {
            contest = match contest.step(Lang::En, evidence).unwrap() {
                Step::Pick { answers, .. } => {
                    answers
                        .into_iter()
                        .find(|(label, _)| label.starts_with(input))
                        .unwrap()
                        .1
                }
                Step::Type { entered, .. } => contest
                    .with_text(Lang::En, evidence, entered, input)
                    .unwrap(),
                step => panic!("{input} is not asked for: {step:?}"),
            };
        }
        contest.step(Lang::En, evidence).unwrap()
    })
}

fn answered(session: &Session, inputs: &[&str]) -> (Answer, Vec<RulingChoice>) {
    match step_after(session, None, inputs) {
        Step::Answer {
            answer, rulings, ..
        } => (*answer, rulings),
        step => panic!("{step:?}"),
    }
}

/// The headline, and the meld with its recogniser after the first ruling and after the last.
fn settled(session: &Session, inputs: &[&str]) -> [String; 3] {
    let (answer, rulings) = answered(session, inputs);
    let after = |choice: &RulingChoice| {
        let mut session = session.clone();
        session.enter(Entry::Rule(choice.ruling.clone())).unwrap();
        let describe =
            |meld: &LayRecord| format!("{} {:?}", meld.thrown, meld.recogniser.map(|seat| seat.0));
        session
            .game()
            .table()
            .melds
            .first()
            .map(describe)
            .unwrap_or_default()
    };
    [
        answer.headline,
        after(&rulings[0]),
        after(rulings.last().unwrap()),
    ]
}

fn thrown_as(cards: &str, thrown: &str) -> Proposal {
    Proposal {
        thrown: Some(numbers(thrown)),
        ..new(cards)
    }
}

#[test]
fn each_topic_has_its_answer_a_ruling_that_follows_and_one_that_overrules() {
    let table = || real(&[4, 9, 9]);
    let recognised = played(
        table(),
        [
            Perform,
            RecognisedBy(Seat(1)),
            Show(thrown_as("741", "741")),
        ],
    );
    let by_rounds = played(
        table(),
        [Perform, RoundsDone, Show(thrown_as("915", "612"))],
    );
    let went_back = played(table(), [Perform, RoundsDone, Show(new("543"))]);
    let unrecognised = played(table(), [Perform, NotRecognised]);
    for (session, inputs, expected) in [
        (
            &recognised,
            &["A guess", "714", "Player 2"][..],
            ["No, it was 741", "", "741 Some(1)"],
        ),
        (
            &recognised,
            &["A guess", "714", "Player 3"],
            ["No, it was 741", "741 Some(1)", "741 Some(2)"],
        ),
        (
            &recognised,
            &["A guess", "174", "Player 3"],
            ["Yes, 174 is right", "741 Some(2)", "741 Some(1)"],
        ),
        (
            &recognised,
            &["The rounds", "3"],
            ["No: 3 of 20", "741 Some(1)", "741 Some(1)"],
        ),
        (
            &by_rounds,
            &["The rounds", "10"],
            ["No: 10 of 20", "", "612 None"],
        ),
        (&by_rounds, &["The cards"], ["Legal", "612 None", ""]),
        (
            &by_rounds,
            &["The subtraction", "615"],
            ["Yes, 615 is allowed", "615 None", ""],
        ),
        (
            &by_rounds,
            &["The subtraction", "312"],
            ["No, not as 312", "", "312 None"],
        ),
        (
            &by_rounds,
            &["What was thrown", "126"],
            ["Yes, it was 612", "612 None", ""],
        ),
        (
            &by_rounds,
            &["What was thrown", "615"],
            ["No, it was 615", "615 None", "612 None"],
        ),
        (
            &by_rounds,
            &["What was thrown", "441"],
            ["No, it was 441", "", "612 None"],
        ),
        (&went_back, &["The cards"], ["Not legal", "", "543 None"]),
        (
            &unrecognised,
            &["A guess", "315", "Player 2", "531=531"],
            ["Yes, 315 is right", "531 Some(1)", ""],
        ),
        (
            &unrecognised,
            &["The rounds", "20", "441"],
            ["Yes: 20 of 20", "441 None", ""],
        ),
    ] {
        assert_eq!(settled(session, inputs), expected, "{inputs:?}");
    }
}

#[test]
fn the_likely_topic_follows_from_how_the_turn_ended() {
    for (ending, lay, likely) in [
        (RecognisedBy(Seat(1)), new("441"), Topic::Guess),
        (RoundsDone, new("441"), Topic::Rounds),
        (RoundsDone, new("543"), Topic::Cards),
        (
            RecognisedBy(Seat(1)),
            thrown_as("915", "312"),
            Topic::Subtraction,
        ),
    ] {
        let Step::Pick {
            likely: Some(place),
            ..
        } = step_after(
            &played(real(&[4, 9]), [Perform, ending, Show(lay)]),
            None,
            &[],
        )
        else {
            panic!()
        };
        assert_eq!(Topic::ALL[place], likely);
    }
}

#[test]
fn dealt_cards_go_back_after_too_few_rounds_and_are_laid_after_all_for_a_right_guess() {
    let setup = || stacked(2, "74114129");
    assert_eq!(
        settled(
            &played(setup(), [Declare(new("741")), RoundsDone]),
            &["The rounds", "10"]
        )[1],
        ""
    );
    let unrecognised = played(setup(), [Declare(new("741")), NotRecognised]);
    assert_eq!(
        settled(&unrecognised, &["A guess", "417", "741"])[1],
        "741 Some(1)"
    );
    let (_, rulings) = answered(&unrecognised, &["A guess", "441", "441"]);
    assert!(
        unrecognised
            .clone()
            .enter(Entry::Rule(rulings[0].ruling.clone()))
            .is_err(),
        "those were not the cards"
    );
}

#[test]
fn cards_that_lie_face_down_stay_secret_until_the_table_agrees_to_show_them() {
    let [one, other] =
        ["741", "441"].map(|cards| played(stacked(2, "74114129"), [Declare(new(cards))]));
    for inputs in [
        &[][..],
        &["The cards"],
        &["The subtraction"],
        &["What was thrown"],
        &["The rounds"],
        &["The rounds", "9"],
        &["A guess", "714"],
        &["A guess", "714", "Only say"],
    ] {
        assert_eq!(
            step_after(&one, None, inputs),
            step_after(&other, None, inputs),
            "{inputs:?}"
        );
    }
    assert_eq!(
        settled(&one, &["A guess", "714", "Show them"]),
        ["No, it was 741", "", "741 Some(1)"]
    );
    assert_eq!(
        settled(&one, &["A guess", "174", "Only say"])[1],
        "741 Some(1)"
    );
}

#[test]
fn a_clip_only_answers_what_it_can_tell() {
    let session = played(real(&[9, 9]), [Perform, RoundsDone, Show(new("711"))]);
    let headline = |pattern, twins: &[&str], rounds, broke_at, topic| {
        let twins = twins.iter().map(|twin| numbers(twin)).collect();
        match step_after(
            &session,
            Some(&ClipFinding::Read {
                pattern: numbers(pattern),
                twins,
                rounds,
                broke_at,
            }),
            &[topic],
        ) {
            Step::Answer { answer, .. } => answer.headline,
            _ => "the table is asked".to_owned(),
        }
    };
    assert_eq!(
        headline("720", &["711"], 5, None, "What was thrown"),
        "Yes, it was 711"
    );
    assert_eq!(
        headline("531", &[], 5, None, "What was thrown"),
        "No, it was 531"
    );
    assert_eq!(
        headline("711", &[], 10, Some(9.0), "The rounds"),
        "No: 10 of 20"
    );
    assert_eq!(
        headline("711", &[], 22, None, "The rounds"),
        "Yes: 22 of 20"
    );
    // The clip merely ends, the count is within the camera's error, or it shows something else.
    for (pattern, rounds, broke_at) in [
        ("711", 10, None),
        ("711", 19, Some(9.0)),
        ("711", 20, None),
        ("531", 25, None),
    ] {
        assert_eq!(
            headline(pattern, &[], rounds, broke_at, "The rounds"),
            "the table is asked"
        );
    }
}

#[test]
fn whatever_is_contested_every_ruling_is_logged_saved_and_undone_in_one_step() {
    let mut random = rand::rngs::StdRng::seed_from_u64(22);
    let texts = [
        "741", "714", "174", "915", "612", "312", "543", "441", "20", "4",
    ];
    let mut rulings_made = 0;
    for _ in 0..1500 {
        let is_real = random.random_bool(0.7);
        let lay =
            new(["741", "441", "543", "915"][random.random_range(0..if is_real { 4 } else { 2 })]);
        let guess = Guess {
            seat: Seat(2),
            guess: numbers(texts[..8].choose(&mut random).unwrap()),
        };
        let ending = [RoundsDone, NotRecognised, RecognisedBy(Seat(1))]
            .choose(&mut random)
            .unwrap()
            .clone();
        let start = if is_real && random.random_bool(0.6) {
            Perform
        } else {
            Declare(lay.clone())
        };
        let mut session = Session::new(if is_real {
            real(&[4, 9, 9])
        } else {
            stacked(3, "74114129")
        })
        .unwrap();
        for action in [
            start,
            guess,
            ending,
            Show(lay),
            Action::Decline,
            Action::Pass,
        ]
        .into_iter()
        .take(random.random_range(1..=6))
        {
            let _ = session.enter(Entry::Do(action));
        }
        let rulings = with_evidence(&session, None, |evidence| {
            let mut contest = Contest::of_turn(1);
            for _ in 0..30 {
                contest = match contest.step(Lang::De, evidence)? {
                    Step::Pick { answers, .. } => answers.choose(&mut random)?.1.clone(),
                    Step::Type { entered, .. } => contest
                        .with_text(Lang::De, evidence, entered, texts.choose(&mut random)?)
                        .unwrap_or(contest),
                    Step::Answer { changes, .. }
                        if !changes.is_empty() && random.random_bool(0.15) =>
                    {
                        changes.choose(&mut random)?.2.clone()
                    }
                    Step::Answer { rulings, .. } => return Some(rulings),
                    Step::Reading(without_clip) => without_clip,
                };
            }
            None
        });
        for RulingChoice { ruling, label, .. } in rulings.unwrap_or_default() {
            let mut ruled = session.clone();
            if let Err(refusal) = ruled.enter(Entry::Rule(ruling.clone())) {
                assert_eq!(ruled, session);
                // Dealt cards cannot be changed, and a lay of real ones needs enough cards.
                assert!(
                    !is_real || matches!(refusal, Refusal::Lay(_)),
                    "{label}: {refusal:?} {ruling:?} {:?}",
                    session.entries()
                );
                continue;
            }
            rulings_made += 1;
            assert_eq!(
                ruled.public_view().last_step[0],
                Event::Contested(ruling.contested)
            );
            assert_eq!(
                game_file::from_text(&game_file::to_text(&ruled))
                    .unwrap()
                    .session,
                ruled
            );
            ruled.enter(Entry::Undo).unwrap();
            assert_eq!(ruled.game(), session.game());
        }
    }
    assert!(rulings_made > 2000, "{rulings_made}");
}

fn of_form(cards: &str, level: u32, change: impl FnOnce(&mut LayForm)) -> Answer {
    let mut form = LayForm {
        cards: cards.to_owned(),
        level: Level::new(level).unwrap(),
        ..LayForm::default()
    };
    change(&mut form);
    Answer::of_form(Lang::En, &form).unwrap()
}

#[test]
fn a_guess_is_turned_to_agree_and_a_right_one_slides_into_place() {
    let wrong = of_form("417", 9, |form| form.guess = "147".to_owned());
    let Picture::Comparison { patterns, .. } = &wrong.picture else {
        panic!()
    };
    assert_eq!(patterns.each_ref().map(ToString::to_string), ["741", "714"]);
    assert_eq!(wrong.rows[1].cards[1], ("1".to_owned(), Tone::Wrong));
    let right = of_form("741", 9, |form| form.guess = "174".to_owned());
    assert!(
        right.is_yes && right.rows[1].turned_by == 1 && right.rows[0].cards == right.rows[1].cards
    );
    for (guess, sentence) in [
        (
            "753",
            "After the 7, the other hand throws a 4 straight up. In 753 it would throw a 5 across.",
        ),
        (
            "744",
            "After 7 and 4, the next hand passes a 1 across. In 744 it would throw a 4 straight up.",
        ),
        ("841", "841 is not a siteswap."),
    ] {
        assert_eq!(
            of_form("741", 9, |form| form.guess = guess.to_owned()).sentence,
            sentence
        );
    }
}

#[test]
fn an_extension_is_taken_as_the_whole_meld_or_as_the_added_cards_and_the_answer_says_which() {
    let extension = |cards, are_added| {
        of_form(cards, 9, |form| {
            (form.extends, form.are_added) = ("423".to_owned(), are_added)
        })
    };
    let whole = extension("451233", None);
    assert!(whole.is_yes && !whole.details.last().unwrap().contains("added where"));
    assert_eq!(
        whole.rows[1]
            .cards
            .iter()
            .filter(|(_, tone)| *tone == Tone::Grey)
            .count(),
        3
    );
    let old_cards = Vec::from_iter(whole.rows[0].cards.iter().map(|(text, _)| text.as_str()));
    assert_eq!(old_cards, ["4", "", "", "2", "3", ""]);
    let added = extension("513", None);
    assert!(
        added.is_yes
            && added.rows[1].cards.len() == 6
            && added
                .details
                .last()
                .unwrap()
                .contains("added where they fit")
    );
    assert!(!extension("513", Some(false)).is_yes && !extension("2", None).is_yes);
}

#[test]
fn a_subtraction_that_is_not_allowed_is_still_juggled_as_it_was_thrown() {
    let answer = of_form("9155", 4, |form| {
        form.topic = Some(Topic::Cards);
        form.thrown = "1111".to_owned();
    });
    assert!(matches!(answer.picture, Picture::Lay { thrown, .. } if thrown.to_string() == "1111"));
}

#[test]
fn a_subtraction_is_worked_out_in_words() {
    let answer = of_form("915", 4, |form| form.topic = Some(Topic::Subtraction));
    assert_eq!(
        answer.sentence.replace('\u{a0}', " "),
        "The lay has 3 cards, so level 4 may take 3 off each card above 4: 9 − 3 = 6 and 5 − 3 = 2."
    );
    assert!(answer.details[0].starts_with("Level 4 may throw 612, "));
}
