//! Tests of a lone juggler's planned motion, and the helpers that the other tests share.

pub mod patterns;
mod performing;

use super::checks::SampledMotion;
use super::*;
use crate::siteswap::tests::pattern;
use crate::siteswap::{Arms, Numbers, Pattern, Variation};
use rand::prelude::*;

fn plan(text: &str) -> Motion {
    Motion::plan(&pattern(text), &Style::default())
}

fn assert_all_move_correctly(patterns: impl IntoIterator<Item = Pattern>, style: &Style) {
    let fault = |pattern: Pattern| {
        let motion = Motion::plan(&pattern, style);
        // Between crossed arms a club or a ring does not always find room, and then the user is
        // told.
        let may_touch =
            style.variation.arms == Arms::MillsMess && style.variation.props != PropKind::Balls;
        let touch = (motion.props_touch() && !may_touch).then(|| "the planner gave up".to_owned());
        SampledMotion::new(&pattern.varied(style.variation), &motion)
            .check()
            .err()
            .or(touch)
            .map(|fault| format!("{pattern}: {fault}"))
    };
    let faults: Vec<String> = patterns.into_iter().filter_map(fault).collect();
    assert!(
        faults.is_empty(),
        "{} faults in {style:?}:\n{}",
        faults.len(),
        faults.join("\n")
    );
}

fn random_patterns(count: usize, lengths: std::ops::RangeInclusive<usize>) -> Vec<Pattern> {
    let mut random = StdRng::seed_from_u64(915);
    let row = || {
        let (length, lowest) = (
            random.random_range(lengths.clone()),
            random.random_range(0..8u16).saturating_sub(3),
        );
        Numbers::from_iter((0..length).map(|_| random.random_range(lowest..=11))).in_valid_order()
    };
    std::iter::repeat_with(row)
        .flatten()
        .take(count)
        .map(|numbers| numbers.pattern().unwrap())
        .collect()
}

fn times(beats: usize) -> impl Iterator<Item = f64> {
    (0..beats * 200).map(|step| step as f64 / 200.0)
}

#[test]
fn every_short_card_pattern_moves_correctly() {
    let patterns: Vec<_> = include_str!("../../../tests/data/card-patterns.txt")
        .lines()
        .map(pattern)
        .collect();
    assert_eq!(patterns.len(), 1086);
    assert_all_move_correctly(patterns, &Style::default());
}

#[test]
fn random_patterns_of_up_to_twelve_cards_move_correctly() {
    assert_all_move_correctly(random_patterns(300, 1..=12), &Style::default());
}

#[test]
fn the_longest_melds_move_correctly() {
    assert_all_move_correctly(random_patterns(6, 60..=80), &Style::default());
}

#[test]
fn synchronous_and_multiplex_patterns_move_correctly() {
    let patterns = "(4,4) (4x,4x) (6x,4)* (6x,6x) (4,2x)* (8,2x)(4,2x)* (a,2) (4,4)! 51x* 42T3 [33] [54] [53]22 [54]24 \
        [43]14 22[32]3 [333] [97]121 ([44x],2)* ([66x],2)(2,[66x]) [22]2 (2,4)([44x],2x)* 4x5(4,3x)* 0 2 1 4H";
    let valid = patterns.split_whitespace().map(pattern);
    assert_all_move_correctly(valid, &Style::default());
}

#[test]
fn every_dwell_moves_correctly() {
    for tenths in 5..=16 {
        let style = Style {
            dwell: Dwell::new(f64::from(tenths) / 10.0).unwrap(),
            ..Style::default()
        };
        assert_all_move_correctly(
            ["531", "441", "915", "5111", "423", "b97531"].map(pattern),
            &style,
        );
    }
}

#[test]
fn the_checks_notice_the_wrong_pattern_and_a_collision() {
    assert!(
        SampledMotion::new(&pattern("714"), &plan("741"))
            .check()
            .is_err()
    );
    let mut motion = plan("[33]");
    motion.grips.fill(DVec3::Y * grips::LIFT);
    assert!(
        SampledMotion::new(&pattern("[33]"), &motion)
            .check()
            .is_err()
    );
}

#[test]
fn ones_leave_early_so_that_catches_stay_even() {
    for text in ["441", "531"] {
        let motion = plan(text);
        for beat in 0..6 {
            let lead = beat as f64
                - motion
                    .catch_time(beat, Holder::solo(Hand::on_beat(beat)))
                    .unwrap();
            assert!((lead - 1.3).abs() < 1e-9, "{text}: {lead}");
        }
        assert!(
            motion
                .props(1.5)
                .any(|prop| prop.held_by.is_none() && prop.throw == Some(Throw::plain(1)))
        );
    }
}

#[test]
fn holding_and_empty_hands_stay_still() {
    for text in ["42", "40"] {
        let motion = plan(text);
        assert!(
            times(4).all(|time| motion
                .hand(Holder::solo(Hand::Left), time)
                .distance(rest(Hand::Left))
                < 1e-9),
            "{text}"
        );
    }
    // In 612 the right hand holds its 2 from beat 2 to beat 4.
    let motion = plan("612");
    assert!(
        motion
            .hand(Holder::solo(Hand::Right), 2.0)
            .distance(rest(Hand::Right))
            < 1e-9
    );
}

#[test]
fn a_hand_scoops_below_its_catch_and_throw() {
    let motion = plan("3");
    let lowest = times(2)
        .map(|time| motion.hand(Holder::solo(Hand::Right), time).y)
        .fold(f64::MAX, f64::min);
    assert!(
        (0.08..0.22).contains(&(spots::HAND_HEIGHT - lowest)),
        "{lowest}"
    );
}

#[test]
fn the_ladder_names_the_prop_that_flies() {
    let (motion, ladder) = (plan("97531"), pattern("97531").moves().ladder(1));
    for beat in -20..20 {
        for (rung, prop) in ladder
            .throws_at(beat)
            .filter(|(rung, _)| rung.throw.value > 1)
        {
            assert_eq!(motion.prop(prop, beat as f64 + 0.1).throw, Some(rung.throw));
        }
    }
}

#[test]
fn motion_after_a_day_is_the_same_as_at_the_start() {
    let motion = plan("915");
    let day = motion.cycle() * (motion.cycles_of_props() * 30_000) as f64;
    for time in times(3) {
        assert!(
            motion
                .props(time)
                .zip(motion.props(day + time))
                .all(|(a, b)| a.at.distance(b.at) < 1e-6)
        );
    }
}

fn rest(hand: Hand) -> DVec3 {
    plan("0").hand(Holder::solo(hand), 0.0)
}

fn varied(change: impl FnOnce(&mut Variation)) -> Style {
    let mut style = Style::default();
    change(&mut style.variation);
    style
}

fn card_patterns(step: usize) -> Vec<Pattern> {
    include_str!("../../../tests/data/card-patterns.txt")
        .lines()
        .step_by(step)
        .chain(["3", "4", "5"])
        .map(pattern)
        .collect()
}

#[test]
fn card_patterns_move_correctly_as_mills_mess() {
    assert_all_move_correctly(
        card_patterns(1),
        &varied(|variation| variation.arms = Arms::MillsMess),
    );
}

#[test]
fn card_patterns_move_correctly_in_reverse() {
    assert_all_move_correctly(
        card_patterns(1),
        &varied(|variation| variation.arms = Arms::Reverse),
    );
}

#[test]
fn modifications_combine_with_card_patterns() {
    for props in [PropKind::Balls, PropKind::Clubs, PropKind::Rings] {
        for arms in [Arms::Usual, Arms::Reverse, Arms::MillsMess] {
            let variation = Variation {
                props,
                arms,
                mirrored: true,
                thrown_twos: true,
            };
            assert_all_move_correctly(card_patterns(13), &varied(|chosen| *chosen = variation));
        }
    }
}

#[test]
fn in_mills_mess_the_arms_cross_with_each_on_top_in_turn() {
    let motion = Motion::plan(
        &pattern("3"),
        &varied(|variation| variation.arms = Arms::MillsMess),
    );
    for (time, on_top) in [
        (0.0, Hand::Right),
        (2.0, Hand::Left),
        (3.0, Hand::Left),
        (5.0, Hand::Right),
    ] {
        assert!(
            motion.hand(Holder::solo(Hand::Right), time).x
                > motion.hand(Holder::solo(Hand::Left), time).x + 0.05,
            "{time}"
        );
        assert!(
            motion.hand(Holder::solo(on_top), time).y
                > motion.hand(Holder::solo(on_top.other()), time).y + 0.1,
            "{time}"
        );
    }
    assert!(
        motion.hand(Holder::solo(Hand::Right), 1.0).x
            < motion.hand(Holder::solo(Hand::Left), 1.0).x
    );
}

#[test]
fn reverse_throws_outside_and_catches_inside() {
    let motion = Motion::plan(
        &pattern("3"),
        &varied(|variation| variation.arms = Arms::Reverse),
    );
    assert!(
        motion.hand(Holder::solo(Hand::Right), 0.0).x
            < motion.hand(Holder::solo(Hand::Right), 0.7).x - 0.1
    );
}

#[test]
fn a_mirrored_pattern_is_the_mirror_image() {
    let (plain, mirrored) = (
        plan("51"),
        Motion::plan(
            &pattern("51"),
            &varied(|variation| variation.mirrored = true),
        ),
    );
    for time in times(6) {
        for (a, b) in plain.props(time).zip(mirrored.props(time)) {
            assert!(
                a.at.with_x(-a.at.x).distance(b.at) < 1e-9
                    && a.held_by.map(|holder| Holder::solo(holder.hand.other())) == b.held_by
            );
        }
    }
}

#[test]
fn a_2_is_held_unless_it_is_to_be_thrown() {
    let flies = |motion: Motion| {
        times(6).any(|time| {
            motion
                .props(time)
                .any(|prop| prop.held_by.is_none() && prop.throw.unwrap().value == 2)
        })
    };
    assert!(!flies(plan("423")) && flies(plan("42T3")));
    assert!(flies(Motion::plan(
        &pattern("423"),
        &varied(|variation| variation.thrown_twos = true)
    )));
}

#[test]
fn clubs_turn_as_often_as_custom_says_and_are_held_by_the_handle() {
    for (text, turns) in [
        ("1", 0.0),
        ("3", 1.0),
        ("4", 2.0),
        ("5", 2.0),
        ("6", 3.0),
        ("7", 3.0),
    ] {
        let motion = Motion::plan(
            &pattern(text),
            &varied(|variation| variation.props = PropKind::Clubs),
        );
        let Strand { release, catch, .. } = motion.strands(0, 0.0..1.0).next().unwrap();
        let axis = |step: u32| {
            motion
                .prop(0, release + (catch - release) * f64::from(step) / 400.0)
                .turn
                * DVec3::Y
        };
        let turned: f64 = (0..400)
            .map(|step| axis(step).angle_between(axis(step + 1)))
            .sum();
        assert_eq!((turned / std::f64::consts::TAU).round(), turns, "{text}");
        for (time, club) in times(8).map(|time| (time, motion.prop(0, time))) {
            let handle = club.at - club.turn * DVec3::Y * orientation::CLUB_GRIP;
            assert!(
                club.held_by
                    .is_none_or(|hand| motion.hand(hand, time).distance(handle) < 0.02)
            );
            assert!(
                club.turn.angle_between(motion.prop(0, time + 0.005).turn) < 0.1,
                "{text} jumps at {time}"
            );
        }
    }
}

#[test]
fn written_hand_positions_are_kept_to() {
    let hands: Hands = "(-12.5,20)(40). T(10,0,5)(30,30)-C(25)(20,-20)."
        .parse()
        .unwrap();
    let motion = Motion::plan(
        &pattern("3"),
        &Style {
            hands: Some(hands),
            ..Style::default()
        },
    );
    let centre = DVec3::new(0.0, spots::HAND_HEIGHT, 0.3);
    for (hand, time, centimetres) in [
        (Hand::Right, 0.0, [12.5, 20.0, 0.0]),
        (Hand::Right, 0.7, [-40.0, 0.0, 0.0]),
        (Hand::Left, 1.0, [10.0, 0.0, 5.0]),
        (Hand::Left, 1.0 + 0.7 / 3.0, [30.0, 30.0, 0.0]),
        (Hand::Left, 2.35, [20.0, -20.0, 0.0]),
    ] {
        assert!(
            motion
                .hand(Holder::solo(hand), time)
                .distance(centre + DVec3::from(centimetres) / 100.0)
                < 1e-6,
            "{hand:?} at {time}"
        );
    }
    assert!(
        ["", "(10).", "(10)(x).", "(10)(999).", "-(10).", "(NaN)(1)."]
            .iter()
            .all(|text| text.parse::<Hands>().is_err())
    );
}

#[test]
fn random_synchronous_and_multiplex_patterns_move_correctly() {
    let mut random = StdRng::seed_from_u64(44);
    assert_all_move_correctly(
        (0..300).map(|_| crate::siteswap::tests::random_pattern(&mut random)),
        &Style::default(),
    );
}
