use super::checks::Film;
use super::*;
use crate::siteswap::tests::pattern;
use crate::siteswap::{Numbers, Pattern};
use rand::prelude::*;

fn plan(text: &str) -> Motion {
    Motion::plan(&pattern(text), &Style::default())
}

fn assert_all_move_correctly(patterns: impl IntoIterator<Item = Pattern>, style: &Style) {
    let fault = |pattern: Pattern| {
        let motion = Motion::plan(&pattern, style);
        let touch = motion.props_touch().then(|| "the planner gave up".to_owned());
        Film::new(&pattern, &motion).check().err().or(touch).map(|fault| format!("{pattern}: {fault}"))
    };
    let faults: Vec<String> = patterns.into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{} faults in {style:?}:\n{}", faults.len(), faults.join("\n"));
}

fn random_patterns(count: usize, lengths: std::ops::RangeInclusive<usize>) -> Vec<Pattern> {
    let mut random = StdRng::seed_from_u64(915);
    let row = || {
        let (length, lowest) = (random.random_range(lengths.clone()), random.random_range(0..8u16).saturating_sub(3));
        Numbers::from_iter((0..length).map(|_| random.random_range(lowest..=11))).in_working_order()
    };
    std::iter::repeat_with(row).flatten().take(count).map(|numbers| numbers.pattern().unwrap()).collect()
}

fn times(beats: usize) -> impl Iterator<Item = f64> {
    (0..beats * 200).map(|step| step as f64 / 200.0)
}

#[test]
fn every_short_card_pattern_moves_correctly() {
    let patterns: Vec<_> = include_str!("../../tests/data/card-patterns.txt").lines().map(pattern).collect();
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
        let style = Style { dwell: Dwell::new(f64::from(tenths) / 10.0).unwrap(), ..Style::default() };
        assert_all_move_correctly(["531", "441", "915", "5111", "423", "b97531"].map(pattern), &style);
    }
}

#[test]
fn the_checks_notice_the_wrong_pattern_and_a_collision() {
    assert!(Film::new(&pattern("714"), &plan("741")).check().is_err());
    let mut motion = plan("[33]");
    motion.grips.fill(DVec3::Y * grips::LIFT);
    assert!(Film::new(&pattern("[33]"), &motion).check().is_err());
}

#[test]
fn ones_leave_early_so_that_catches_stay_even() {
    for text in ["441", "531"] {
        let motion = plan(text);
        for beat in 0..6 {
            let lead = beat as f64 - motion.catch_time(beat, Hand::on_beat(beat)).unwrap();
            assert!((lead - 1.3).abs() < 1e-9, "{text}: {lead}");
        }
        assert!(motion.props(1.5).any(|prop| prop.held_by.is_none() && prop.throw == Some(Throw::plain(1))));
    }
}

#[test]
fn holding_and_empty_hands_stay_still() {
    for text in ["42", "40"] {
        let motion = plan(text);
        assert!(times(4).all(|time| motion.hand(Hand::Left, time).distance(spots::rest(Hand::Left)) < 1e-9), "{text}");
    }
    // In 612 the right hand holds its 2 from beat 2 to beat 4.
    let motion = plan("612");
    assert!(motion.hand(Hand::Right, 2.0).distance(spots::rest(Hand::Right)) < 1e-9);
}

#[test]
fn a_hand_scoops_below_its_catch_and_throw() {
    let motion = plan("3");
    let lowest = times(2).map(|time| motion.hand(Hand::Right, time).y).fold(f64::MAX, f64::min);
    assert!((0.08..0.22).contains(&(spots::HAND_HEIGHT - lowest)), "{lowest}");
}

#[test]
fn the_ladder_names_the_prop_that_flies() {
    let motion = plan("97531");
    for beat in -20..20 {
        for (rung, prop) in motion.ladder().throws_at(beat).filter(|(rung, _)| rung.throw.value > 1) {
            assert_eq!(motion.prop(prop, beat as f64 + 0.1).throw, Some(rung.throw));
        }
    }
}

#[test]
fn motion_after_a_day_is_the_same_as_at_the_start() {
    let motion = plan("915");
    let day = (motion.ladder().prop_cycle() * 30_000) as f64;
    for time in times(3) {
        assert!(motion.props(time).zip(motion.props(day + time)).all(|(a, b)| a.at.distance(b.at) < 1e-6));
    }
}
