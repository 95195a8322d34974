//! Tests of the editor's changes, on known patterns and on every pair of landings.

use glam::{DVec2, DVec3};

use super::*;
use crate::motion::{Course, Edits, Motion, Style, ThrowKind};
use crate::patterns::{self, ParsedPattern, tests::CASCADE};
use crate::scene::{Presentation, Scene};
use crate::siteswap::Hand;
use crate::text::Lang;

struct EditedPattern {
    parsed: ParsedPattern,
    style: Style,
    motion: Motion,
    diagram: Diagram,
}

impl EditedPattern {
    fn new(parsed: ParsedPattern, style: Style) -> Self {
        let motion = parsed.pattern.plan(&style).unwrap();
        let diagram = Diagram::new(&parsed.pattern, &style, &motion);
        Self {
            parsed,
            style,
            motion,
            diagram,
        }
    }

    fn read(text: &str) -> Self {
        let parsed = patterns::read(text).unwrap();
        let presentation = Presentation::of(&parsed);
        assert_eq!(presentation.ignored, [], "{text}");
        Self::new(parsed, presentation.style)
    }

    fn numbers(&self, edit: NumberEdit) -> Option<Self> {
        let (parsed, style) = edit.apply(&self.parsed, &self.style, &self.diagram)?;
        Some(Self::new(parsed, style))
    }

    fn throw(&self, index: usize, edit: ThrowEdit, keeps_symmetry: bool) -> Self {
        let edits = self
            .diagram
            .edit_throw(&self.style.edits, index, edit, keeps_symmetry);
        Self::new(
            self.parsed.clone(),
            Style {
                edits,
                ..self.style.clone()
            },
        )
    }

    fn text(&self) -> String {
        Presentation {
            style: self.style.clone(),
            ..Presentation::of(&self.parsed)
        }
        .text(&self.parsed)
    }

    fn place(&self, index: usize, end: End) -> DVec3 {
        self.diagram.throws[index].end(end).unwrap().at
    }

    /// Samples the motion, and fails if a prop jumps or is held far from its hand.
    fn assert_is_smooth(&self) {
        const STEP: f64 = 0.01;
        let frame = |step: usize| self.motion.frame(Course::default(), step as f64 * STEP);
        for step in 0..(self.motion.cycle() / STEP) as usize + 1 {
            let (before, now) = (frame(step), frame(step + 1));
            for (before, prop) in before.props.iter().zip(&now.props) {
                let speed = before.at.distance(prop.at) / (STEP * self.motion.beat_seconds());
                assert!(speed < 20.0, "{} jumps at step {step}", self.text());
                if let Some(holder) = prop.held_by {
                    let pose = now.poses[holder.juggler];
                    let palm = pose.stand.to_stage(pose.arms[holder.hand.index()].hand);
                    assert!(palm.distance(prop.at) < 0.26, "{}", self.text());
                }
            }
        }
    }
}

fn swap(first: (usize, i64), second: (usize, i64)) -> NumberEdit {
    let throws = [first, second].map(|(index, cycle)| ThrowInstance { index, cycle });
    NumberEdit::Swap {
        throws,
        keeps_symmetry: true,
    }
}

#[test]
fn the_numbers_change_as_a_juggler_expects() {
    use NumberEdit::*;
    for (text, edit, expected) in [
        ("3", swap((0, 0), (1, 0)), Some("42")),
        ("3", swap((0, 0), (0, 1)), Some("531")),
        ("531", swap((0, 0), (1, 0)), Some("441")),
        ("531;mirrored=1", swap((3, 0), (4, 0)), Some("441")),
        ("441", swap((1, 0), (2, 0)), Some("423")),
        ("42", swap((0, 0), (1, 0)), Some("33")),
        ("531", swap((2, 0), (4, 0)), None),
        ("(4,4)", swap((0, 0), (1, 0)), Some("(4x,4x)")),
        ("<3|3>", swap((0, 0), (1, 0)), Some("<3p|3p>")),
        ("777;hss=4", swap((0, 0), (1, 0)), Some("867")),
        ("3 3;jugglers=2", swap((0, 0), (2, 0)), Some("4 2")),
        ("3", AddBeat, Some("33")),
        ("531", AddBeat, Some("5313")),
        ("51", AddBeat, Some("531")),
        ("71", AddBeat, Some("714")),
        ("60", AddBeat, Some("603")),
        ("(4,4)", AddBeat, Some("(4,4)(4,4)")),
        ("<3p 3|3p 3>", AddBeat, Some("<3p 3 3|3p 3 3>")),
        ("5313", RemoveBeat, Some("531")),
        ("720", RemoveBeat, Some("51")),
        ("<3p 3 3|3p 3 3>", RemoveBeat, Some("<3p 3|3p 3>")),
        ("3", RemoveBeat, None),
        ("441", AddBall, Some("552")),
        ("552", RemoveBall, Some("441")),
        ("504", RemoveBall, Some("204")),
        ("(4,4)", AddBall, Some("(4,6)")),
        ("3p;jugglers=2", AddBall, Some("3.5p")),
        ("1", RemoveBall, None),
        ("603", Reverse, Some("630")),
        ("7531", Reverse, Some("7531")),
        ("12345", Reverse, Some("52413")),
    ] {
        let changed = EditedPattern::read(text).numbers(edit);
        let numbers = changed.map(|edited| edited.parsed.pattern.to_string());
        assert_eq!(numbers.as_deref(), expected, "{text} {edit:?}");
    }
}

#[test]
fn any_two_landings_swap_unless_one_would_come_before_its_throw() {
    for text in [
        "531",
        "60",
        "(4,2x)*",
        "(6x,4)(2,4x)",
        "[54]24",
        "5B31",
        "<3p 3|3p 3>",
        "86277;hss=4",
        "4.5p 3 3",
        "<3.5p|3.5p>",
        "6 3.3p1 1.6p2 1",
        "Jim's 3-count",
        "Mills Mess",
    ] {
        let edited = EditedPattern::read(text);
        let count = edited.diagram.throws.len();
        for (first, second) in
            (0..count.min(4)).flat_map(|first| (0..count).map(move |second| (first, second)))
        {
            let [a, b] =
                [first, second].map(|index| edited.diagram.throws[index].numbered.unwrap());
            let landing =
                |made: crate::siteswap::HandThrow| made.beat + usize::from(made.throw.value);
            let changed =
                swap((first, 0), (second, 0)).apply(&edited.parsed, &edited.style, &edited.diagram);
            let is_possible = landing(a) > b.beat
                && landing(b) > a.beat
                && (landing(a), a.to) != (landing(b), b.to);
            assert!(changed.is_some() || !is_possible, "{text} {first} {second}");
            let Some((parsed, style)) = changed else {
                continue;
            };
            assert_eq!(parsed.pattern.props(), edited.parsed.pattern.props());
            let moves = parsed.pattern.moves(style.variation).unwrap();
            let lands_there = moves.list.iter().any(|made| {
                made.beat == a.beat % moves.cycle
                    && a.beat + usize::from(made.throw.value) == landing(b)
            });
            assert!(lands_there, "{text} {first} {second}: {}", parsed.pattern);
        }
    }
}

#[test]
fn reversing_twice_gives_the_same_throws() {
    for text in [
        "12345",
        "(6x,4)(2,4x)",
        "(4,2x)*",
        "[54]24",
        "86277;hss=4",
        "<4xp 3|L3 4xp>",
        "4p 3;jugglers=2",
    ] {
        let edited = EditedPattern::read(text);
        let twice = edited
            .numbers(NumberEdit::Reverse)
            .and_then(|once| once.numbers(NumberEdit::Reverse))
            .expect(text);
        let values = |edited: &EditedPattern| {
            let mut values =
                Vec::from_iter(edited.parsed.pattern.throws().map(|throw| throw.value));
            values.sort_unstable();
            values
        };
        assert_eq!(values(&twice), values(&edited), "{text}");
    }
}

#[test]
fn a_catch_goes_where_it_is_dragged_and_its_mirror_image_with_it() {
    let by = DVec3::new(12.0, 25.0, 0.0);
    for (text, mirror_image) in [
        ("531", 3),
        ("531;mirrored=1", 3),
        ("(4,4)", 1),
        ("Mills Mess", 3),
        ("<3p|3p>", 1),
        (CASCADE, 1),
    ] {
        let edited = EditedPattern::read(text);
        let wanted = edited.place(0, End::Catch) + by;
        let both = edited.throw(0, ThrowEdit::Move(End::Catch, by), true);
        let one = edited.throw(0, ThrowEdit::Move(End::Catch, by), false);
        for place in [
            both.place(0, End::Catch),
            both.place(mirror_image, End::Catch),
            one.place(0, End::Catch),
        ] {
            assert!(place.distance(wanted) < 1.0, "{text}: {place} {wanted}");
        }
        assert!(
            one.place(mirror_image, End::Catch).y < wanted.y - 10.0,
            "{text}"
        );

        let again = EditedPattern::read(&one.text());
        for (throw, same) in one.diagram.throws.iter().zip(&again.diagram.throws) {
            let [here, there] =
                [throw, same].map(|throw| throw.flight.as_ref().unwrap().trajectory.apex());
            assert!(here.distance(there) < 1e-6, "{text}");
        }
        assert!(one.throw(0, ThrowEdit::Reset, false).style.edits.is_empty());
    }
}

#[test]
fn a_plain_pattern_does_not_jump_when_a_drag_begins() {
    for text in ["3", "531", "4", "97531", "box", "4-count"] {
        let planned = EditedPattern::read(text);
        let style = Style {
            draft_width: Some(planned.motion.width()),
            ..planned.style.clone()
        };
        let draft = EditedPattern::new(planned.parsed.clone(), style);
        for end in [End::Release, End::Catch] {
            assert!(
                draft.place(0, end).distance(planned.place(0, end)) < 1.0,
                "{text}"
            );
        }
    }
}

#[test]
fn times_move_only_as_far_as_the_hand_allows() {
    for text in ["3", "441", "Mills Mess", CASCADE] {
        let edited = EditedPattern::read(text);
        let later = edited.throw(0, ThrowEdit::Delay(End::Catch, 0.3), true);
        assert!(
            (later.diagram.throws[0].landing - edited.diagram.throws[0].landing - 0.3).abs() < 1e-9,
            "{text}"
        );
        for (end, beats) in [
            (End::Catch, 50.0),
            (End::Catch, -50.0),
            (End::Release, 50.0),
            (End::Release, -50.0),
        ] {
            let moved = edited.throw(0, ThrowEdit::Delay(end, beats), true);
            assert!(
                moved
                    .diagram
                    .throws
                    .iter()
                    .all(|throw| throw.landing > throw.release)
            );
            moved.assert_is_smooth();
        }
    }
}

#[test]
fn each_kind_of_throw_is_made_where_its_name_says() {
    let edited = EditedPattern::read("33333");
    for kind in ThrowKind::ALL {
        let made = edited.throw(0, ThrowEdit::Kind(Some(kind)), true);
        made.assert_is_smooth();
        assert!(!made.motion.props_touch(), "{kind:?}");
        let throw = &made.diagram.throws[0];
        let flight = throw.flight.as_ref().unwrap();
        let pose = |time: f64| made.motion.frame(Course::default(), time).poses[0];
        let [right, left] = pose(throw.release).arms.map(|arm| arm.hand);
        let is_right = match kind {
            ThrowKind::Reverse => flight.release.at.x > flight.catch.at.x + 15.0,
            ThrowKind::UnderArm => right.x > left.x && right.y < left.y - 0.15,
            ThrowKind::BehindBack => right.z < -0.15 && right.x > 0.0,
            ThrowKind::UnderLeg => pose(throw.release)
                .posture
                .feet
                .iter()
                .any(|foot| foot.y > 0.2),
            ThrowKind::Claw => (pose(throw.landing).wrists[Hand::Left.index()] * DVec3::Y).y < -0.7,
            ThrowKind::Bounce => flight.trajectory.lowest() < 0.1,
        };
        assert!(is_right, "{kind:?}");
    }
}

#[test]
fn an_edit_stays_with_its_throw_when_the_numbers_change() {
    let kinds = |edited: &EditedPattern| {
        let of_throw = |throw: &DiagramThrow| {
            edited.style.edits.of(throw.end(End::Release)?.key).kind?;
            Some(throw.numbered?.throw.value)
        };
        Vec::from_iter(edited.diagram.throws.iter().filter_map(of_throw))
    };
    let edited = EditedPattern::read("531").throw(1, ThrowEdit::Kind(Some(ThrowKind::Claw)), true);
    assert_eq!(kinds(&edited), [3, 3]);
    for (edit, expected) in [
        (NumberEdit::AddBeat, &[3][..]),
        (NumberEdit::AddBall, &[4, 4]),
        (NumberEdit::Reverse, &[3, 3]),
        (swap((0, 0), (1, 0)), &[4, 4]),
    ] {
        assert_eq!(kinds(&edited.numbers(edit).unwrap()), expected, "{edit:?}");
    }
}

#[test]
fn a_passer_who_is_moved_still_faces_the_partner() {
    let edited = EditedPattern::read("4-count");
    let mut edits = Edits::default();
    edits.set_move(1, DVec2::new(50.0, -150.0));
    let moved = EditedPattern::new(
        edited.parsed.clone(),
        Style {
            edits,
            ..edited.style.clone()
        },
    );
    let [a, b] = [0, 1].map(|juggler| moved.motion.stand(juggler, 0.0));
    assert!(b.at.distance(edited.motion.stand(1, 0.0).at + DVec3::new(0.5, 0.0, -1.5)) < 1e-9);
    assert!(
        a.to_local(b.at).x.abs() < 1e-9
            && b.to_local(a.at).x.abs() < 1e-9
            && a.to_local(b.at).z > 0.0
    );
    moved.assert_is_smooth();
}

#[test]
fn what_is_made_goes_into_links_files_and_lessons() {
    for text in ["441", CASCADE] {
        let edited =
            EditedPattern::read(text).throw(0, ThrowEdit::Kind(Some(ThrowKind::UnderArm)), true);
        let named = Presentation {
            title: Some("Tuck & roll".to_owned()),
            style: edited.style.clone(),
            ..Presentation::default()
        }
        .text(&edited.parsed);
        let scene = Scene::of_pattern(&named);
        let linked = Scene::of_fragment(&scene.fragment(), Lang::En).unwrap();
        assert_eq!(
            (&linked.style, linked.name(Lang::En).unwrap().as_str()),
            (&edited.style, "Tuck & roll")
        );

        for exported in [scene.as_jml(Lang::En).unwrap(), scene.link(None).unwrap()] {
            let opened = EditedPattern::read(&exported);
            assert_eq!(
                Presentation::of(&opened.parsed).title.unwrap(),
                "Tuck & roll"
            );
            assert!(
                (0..opened.diagram.throws.len())
                    .any(|index| opened.place(index, End::Release).x < -15.0)
            );
        }
        let lesson = crate::lesson::Lesson::read(&named).unwrap();
        assert_eq!(lesson.whole().presentation.style.edits, edited.style.edits);
    }
}

#[test]
fn edits_that_cannot_be_followed_are_named() {
    for edits in [
        "r0:throw:sideways",
        "r0:catch:claw",
        "br0:throw:claw",
        "r0:throw:nan",
        "r0:throw:(900,0)",
        "z:move:(1,1)",
        "r99999999999999999999:throw",
        "ü:move",
    ] {
        let parsed = patterns::read(&format!("3;edits={edits}")).unwrap();
        assert_eq!(
            Presentation::of(&parsed).ignored_names(),
            ["edits"],
            "{edits}"
        );
    }
}

#[test]
fn undo_and_redo_go_through_the_steps() {
    let mut history = History::default();
    for text in ["3", "42", "42", "441"] {
        history.record(text);
    }
    assert_eq!(
        [
            history.undo(),
            history.undo(),
            history.undo(),
            history.redo()
        ]
        .map(Option::unwrap_or_default),
        ["42", "3", "", "42"]
    );
    history.record("51");
    assert!(!history.can_redo());
}

#[test]
fn any_run_of_changes_leaves_a_pattern_that_can_be_juggled_and_read_again() {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    let mut random = rand::rngs::StdRng::seed_from_u64(1);
    for text in [
        "531",
        "Factory",
        "Mills Mess",
        "box",
        "[54]24",
        "why not",
        "4p 3",
        "3B",
        CASCADE,
    ] {
        let mut edited = EditedPattern::read(text);
        for _ in 0..12 {
            let [index, other] =
                [(); 2].map(|()| random.random_range(0..edited.diagram.throws.len()));
            let end = *[End::Release, End::Catch].choose(&mut random).unwrap();
            let by = DVec3::from([(); 3].map(|()| random.random_range(-90.0..90.0)));
            let of_numbers = [
                swap((index, 0), (other, 0)),
                NumberEdit::AddBeat,
                NumberEdit::RemoveBeat,
                NumberEdit::AddBall,
                NumberEdit::RemoveBall,
                NumberEdit::Reverse,
            ];
            let of_a_throw = [
                ThrowEdit::Move(end, by),
                ThrowEdit::Delay(end, by.x / 40.0),
                ThrowEdit::PalmDown(end, true),
                ThrowEdit::Kind(ThrowKind::ALL.choose(&mut random).copied()),
            ];
            edited = if random.random_bool(0.4) {
                edited
                    .numbers(*of_numbers.choose(&mut random).unwrap())
                    .unwrap_or(edited)
            } else {
                edited.throw(
                    index,
                    *of_a_throw.choose(&mut random).unwrap(),
                    random.random(),
                )
            };
            let frame = edited
                .motion
                .frame(Course::default(), random.random_range(0.0..9.0));
            assert!(
                frame.props.iter().all(|prop| prop.at.is_finite()),
                "{}",
                edited.text()
            );
        }
        assert_eq!(EditedPattern::read(&edited.text()).style, edited.style);
    }
}
