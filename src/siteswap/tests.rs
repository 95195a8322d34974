//! Tests of parsing, validating and analysing siteswaps, and helpers that other tests share.

use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Property tests are seeded, so that a failure can be repeated.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1998),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn numbers(text: &str) -> Numbers {
    text.to_owned().try_into().unwrap()
}

pub fn pattern(text: &str) -> Pattern {
    Pattern::new(read(text).unwrap().sequence).unwrap()
}

/// A naive check of validity: throw for a long time, and see whether two throws land on one beat.
pub fn juggles_by_brute_force(values: &[u16]) -> bool {
    let beats = 0..3 * values.len() + 40;
    let landings: Vec<usize> = beats
        .map(|beat| beat + usize::from(values[beat % values.len()]))
        .collect();
    (0..landings.len()).all(|beat| !landings[..beat].contains(&landings[beat]))
}

fn fault(text: &str) -> Fault {
    Pattern::new(read(text).unwrap().sequence).unwrap_err()
}

#[test]
fn notation_is_read_as_jugglers_write_it() {
    for (typed, printed, balls, reinterpreted) in [
        ("5 3 1", "531", 3, false),
        ("5,3,1", "531", 3, false),
        ("\u{feff}５３１\r\n", "531", 3, false),
        ("5–3–1", "531", 3, false),
        ("11 9 7 5 3 1", "b97531", 6, true),
        ("[53] 22", "[53]22", 4, false),
        ("[54]", "[54]", 9, false),
        ("(a,2)", "(a,2)", 6, false),
        ("(6x,4)*", "(6x,4)*", 5, false),
        ("(6X,4)*", "(6x,4)*", 5, true),
        ("B97531", "b97531", 6, true),
        ("97531B", "97531B", 5, false),
        ("61B", "61b", 6, true),
        ("(4,4)!", "(4,4)!", 8, false),
        ("51x*", "51x*", 3, false),
        ("(3^3)441", "333441", 3, false),
        ("((3^2)42^2)", "33423342", 3, false),
        ("R3L3", "33", 3, false),
        ("L51", "L51", 3, false),
        ("42T3", "42T3", 3, false),
        ("5BHL", "5BH", 5, false),
        ("{49}1", "{49}1", 25, false),
        ("cake", "cake", 14, false),
        ("x", "{33}", 33, false),
        ("0", "0", 0, false),
    ] {
        let reading = read(typed).unwrap();
        assert_eq!(reading.reinterpreted, reinterpreted, "{typed}");
        let pattern = Pattern::new(reading.sequence).unwrap();
        assert_eq!(
            (pattern.to_string().as_str(), pattern.balls()),
            (printed, balls),
            "{typed}"
        );
    }
}

#[test]
fn syntax_errors_point_at_the_place_and_offer_a_mend() {
    let cases: [(&str, Problem, usize, &[&str]); 19] = [
        ("[6,6]", Problem::Comma, 2, &["[66]", "(6,6)"]),
        ("3)", Problem::Unopened(')'), 1, &[]),
        ("3:2", Problem::Unexpected(':'), 1, &[]),
        ("b4^6", Problem::Unexpected('^'), 2, &["b444444"]),
        ("53,21", Problem::Comma, 2, &[]),
        ("[53", Problem::Unclosed('['), 0, &["[53]"]),
        ("531,7", Problem::Comma, 3, &["5317"]),
        ("(4,4", Problem::Unclosed('('), 0, &["(4,4)"]),
        ("(44)", Problem::PairOrRepeat, 3, &["(4,4)"]),
        ("(4x 2x)", Problem::PairOrRepeat, 6, &["(4x,2x)"]),
        ("patern=531;bps=4", Problem::OnlySettings, 0, &[]),
        ("(4,2x)*3", Problem::StarNotLast, 6, &["(4,2x)3*"]),
        ("B9753?1", Problem::Unexpected('?'), 5, &[]),
        ("<3p|3p>", Problem::Passing, 0, &[]),
        ("  ", Problem::Empty, 0, &[]),
        ("{100}", Problem::ThrowTooHigh, 0, &[]),
        (
            "(3^99999999999999999999999)",
            Problem::PeriodTooLong,
            3,
            &[],
        ),
        ("[333333]", Problem::MultiplexTooBig, 0, &[]),
        ("((((((((((3", Problem::NestedTooDeep, 8, &[]),
    ];
    for (typed, problem, at, mends) in cases {
        let mends = mends.iter().map(|mend| mend.to_string()).collect();
        assert_eq!(
            read(typed),
            Err(SyntaxError { problem, at, mends }),
            "{typed}"
        );
    }
    assert_eq!(
        read(&"3".repeat(MAX_TEXT + 1)).unwrap_err().problem,
        Problem::TextTooLong
    );
    assert_eq!(
        read(&"3,".repeat(MAX_PERIOD + 1)).unwrap_err().problem,
        Problem::PeriodTooLong
    );
}

#[test]
fn a_fault_names_the_throws_that_meet() {
    let clash = fault("543");
    let arrivals: Vec<_> = clash
        .collision
        .arrivals
        .iter()
        .map(|(beat, throw)| (*beat, throw.value))
        .collect();
    assert_eq!(
        (clash.code(), clash.collision.beat, arrivals),
        ("collision", 5, vec![(0, 5), (1, 4), (2, 3)])
    );
    assert_eq!((fault("54").code(), fault("54").sum), ("average", 9));
    assert_eq!(fault("105").collision.room, 0);
    assert_eq!(fault("(6x,4)").code(), "collision");
    assert_eq!(fault("(3,3)").code(), "collision");
}

#[test]
fn rotations_have_the_same_orbits() {
    let orbits = |text| {
        let ladder = pattern(text).moves().ladder(1);
        let mut throws: Vec<_> = ladder
            .rungs
            .iter()
            .map(|rung| (rung.orbit, rung.throw.value))
            .collect();
        throws.sort_unstable();
        throws
    };
    assert_eq!(
        orbits("615"),
        [(0, 6), (0, 6), (1, 1), (1, 1), (1, 5), (1, 5)]
    );
    assert_eq!(orbits("615"), orbits("561"));
    assert_eq!(orbits("22[32]3"), orbits("[32]322"));
}

#[test]
fn the_nearest_working_order_is_offered() {
    assert_eq!(numbers("543").in_valid_order(), Some(numbers("534")));
    assert_eq!(numbers("54").in_valid_order(), None);
    let suggestion = |text: &str| read(text).unwrap().sequence.suggestion();
    assert_eq!(
        ["(4,4)(4x,0)", "(6x,4)", "543"].map(|text| suggestion(text).unwrap()),
        ["(4,4)(4x,0)*", "(6x,4)*", "534"]
    );
    assert_eq!(["(4,4)", "(6,3)"].map(suggestion), [None, None]);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn validity_agrees_with_brute_force(values in prop::collection::vec(0..12u16, 1..6)) {
        let numbers = Numbers::from_iter(values.clone());
        prop_assert_eq!(numbers.is_siteswap(), juggles_by_brute_force(&values));
        prop_assert_eq!(numbers.pattern().is_ok(), juggles_by_brute_force(&values));
    }

    #[test]
    fn any_whole_average_can_be_ordered(mut values in prop::collection::vec(0..12u16, 1..30)) {
        let period = values.len() as u16;
        values[0] += period - values.iter().sum::<u16>() % period;
        let mut order = Numbers::from_iter(values.clone()).in_valid_order().unwrap().to_vec();
        prop_assert!(juggles_by_brute_force(&order));
        order.sort_unstable();
        values.sort_unstable();
        prop_assert_eq!(order, values);
    }

    #[test]
    fn printing_then_reading_gives_the_same_throws(
        text in r"([RL]?([0-6x]x?[THB]?|\[[1-5]{2,3}\]|\{[34][0-9]\}) ?|\([0246]x?,[0246]x?\)!?|\([1-5]{1,2}\^[1-3]\)){1,5}\*?"
    ) {
        let sequence = parser::parse(&text.chars().collect::<Vec<_>>());
        prop_assume!(sequence.is_ok());
        let written = sequence.clone().unwrap();
        prop_assert_eq!(written.balls(), Pattern::new(written).ok().map(|pattern| pattern.balls()));
        let printed = sequence.clone().unwrap().to_string();
        prop_assert_eq!(parser::parse(&printed.chars().collect::<Vec<_>>()), sequence);
    }

    #[test]
    fn any_text_is_read_or_refused_with_a_place(text in r"[0-9abxXRLTHB(),\[\]{}^*! ü-]{0,14}") {
        match read(&text) {
            Ok(reading) => prop_assert!(reading.sequence.beats().len() <= MAX_PERIOD),
            Err(error) => prop_assert!(error.at <= text.chars().count()),
        }
    }

    #[test]
    fn an_attempt_makes_the_written_throws(values in prop::collection::vec(0..12u16, 2..9)) {
        let numbers = Numbers::from_iter(values);
        if let Err(fault) = numbers.pattern() {
            let sequence = Sequence::from(&numbers);
            let attempt = Attempt::new(&sequence, &fault.collision).unwrap();
            for beat in (0..fault.collision.beat).filter(|beat| numbers[beat % numbers.len()] > 0) {
                let hand = Hand::on_beat(beat);
                prop_assert_eq!(attempt.pattern.throws_at(beat, hand), sequence.throws_at(beat, hand));
            }
        }
    }
}

fn texts<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

#[test]
fn a_pattern_has_its_states_orbits_and_start() {
    let pattern = pattern("531");
    assert_eq!(
        texts(pattern.states().into_iter().map(|(_, state)| state)),
        ["111", "11001", "1011"]
    );
    assert!(pattern.is_ground_state() && pattern.parts().len() == 1);
    assert_eq!(
        texts(pattern.orbits().into_iter().flatten()),
        ["501", "030", "030", "501"]
    );
    assert_eq!(
        Hand::BOTH.map(|hand| pattern.state(0).in_hand(hand)),
        [2, 1]
    );
}

#[test]
fn excited_and_composite_patterns_are_told_apart() {
    assert_eq!(
        ["51", "315", "(4,4)", "(4,2x)*", "(6x,2x)", "[54]24"]
            .map(|text| pattern(text).is_ground_state()),
        [false, true, true, true, false, true]
    );
    assert_eq!(texts(pattern("42531").parts()), ["42", "531"]);
    assert_eq!(texts(pattern("451233").parts()), ["51", "42", "3", "3"]);
    assert_eq!(texts(pattern("(4,4)(4x,4x)").parts()), ["(4,4)", "(4x,4x)"]);
    assert_eq!(pattern("(6x,4)*").parts().len(), 1);
}

#[test]
fn the_ways_in_and_out_are_the_known_ones() {
    let ways = |text| {
        let Transitions { entry, exit, .. } = pattern(text).transitions();
        [entry.0, Some(entry.1), Some(exit.0), exit.1]
            .map(|part| part.map(|part| part.to_string()).unwrap_or_default())
    };
    assert_eq!(ways("51"), ["4", "51", "51", "2"]);
    assert_eq!(ways("315"), ["", "531", "531", ""]);
    assert_eq!(ways("71"), ["56", "71", "71", "23"]);
}

#[test]
fn completions_are_the_shortest_ways_to_go_on() {
    assert_eq!(texts(numbers("53").completions()), ["531", "534", "537"]);
    assert!(numbers("54").completions().is_empty());
}

#[test]
fn links_and_settings_strings_give_their_pattern() {
    for typed in [
        "https://jugglinglab.org/anim?pattern=531;colors=mixed",
        "jugglinglab.org/anim?531;colors=mixed",
        "<https://jugglinglab.org/anim?pattern%3D531%3Bcolors%3Dmixed>",
        " Colors = mixed;\r\nPattern=5 3 1; ",
    ] {
        let reading = read(typed).unwrap();
        assert_eq!(
            (reading.sequence.to_string(), reading.settings),
            ("531".into(), vec![link::Setting::new("colors", "mixed")]),
            "{typed}"
        );
    }
    assert_eq!(
        link::split("pattern=531dwell=1.0bps=4title=My bps=4")
            .1
            .len(),
        3
    );
    let title = [link::Setting::new("title", "a;b=c & 100% grün+")];
    assert_eq!(
        link::split(&link::join("([44x],2)*", &title)),
        ("([44x],2)*".into(), title.to_vec())
    );
}

/// A random synchronous, multiplex or mixed pattern. A few props are sent on random ways through
/// one cycle.
pub fn random_pattern(random: &mut impl rand::RngExt) -> Pattern {
    let pairs = random.random_range(1..=3usize);
    let mut slots = vec![[Vec::new(), Vec::new()]; pairs];
    let all: Vec<(usize, Hand)> = (0..pairs)
        .flat_map(|pair| Hand::BOTH.map(|hand| (pair, hand)))
        .collect();
    let extra = all[random.random_range(0..all.len())];
    let synchronous = random.random_bool(0.5);
    let from: Vec<_> = all
        .iter()
        .copied()
        .chain(random.random_bool(0.5).then_some(extra))
        .collect();
    let mut to = from.clone();
    rand::seq::SliceRandom::shuffle(&mut to[..], random);
    let beat = |(pair, hand): (usize, Hand)| 2 * pair + if synchronous { 0 } else { hand.index() };
    for (from, to) in from.into_iter().zip(to) {
        let lowest = (beat(to) + 2 * pairs - beat(from) - 1) % (2 * pairs) + 1;
        let value = lowest + 2 * pairs * random.random_range(0..=(7 - lowest) / (2 * pairs));
        slots[from.0][from.1.index()].push(Throw::aimed(
            value as u16,
            from.1 != to.1,
            Manner::Usual,
        ));
    }
    let beats = slots.into_iter().flat_map(|[right, left]| {
        if synchronous {
            [Beat::Both { left, right }, Beat::Rest]
        } else {
            [Beat::Solo(Hand::Right, right), Beat::Solo(Hand::Left, left)]
        }
    });
    Pattern::new(Sequence::new(beats.collect(), false)).unwrap()
}

#[test]
fn orbits_parts_and_round_trips_of_any_pattern_are_patterns_that_read_back() {
    let mut random = <rand::rngs::StdRng as rand::SeedableRng>::seed_from_u64(4);
    let known = [
        "0",
        "1",
        "060",
        "51",
        "L51",
        "b97531",
        "51x*",
        "(4,4)!",
        "4x5(4,3x)*",
        "[333]",
        "(0,0)(8,8)",
        "(6x,4)*",
    ]
    .map(pattern);
    for pattern in known
        .into_iter()
        .chain((0..500).map(|_| random_pattern(&mut random)))
    {
        let reread = |sequence: &Sequence| {
            Pattern::new(read(&sequence.to_string()).unwrap().sequence)
                .unwrap_or_else(|_| panic!("{sequence} of {pattern}"))
                .balls()
        };
        assert!(
            pattern
                .parts()
                .iter()
                .all(|part| reread(part) == pattern.balls()),
            "{pattern}"
        );
        assert!(
            pattern
                .orbits()
                .iter()
                .all(|[alone, without]| reread(alone) + reread(without) == pattern.balls()),
            "{pattern}"
        );
        assert_eq!(
            pattern.transitions().round_trip.map(|trip| reread(&trip)),
            Some(pattern.balls()).filter(|&balls| balls > 0),
            "{pattern}"
        );
    }
}
