//! Tests of the pattern generator.

use super::*;
use crate::siteswap::tests::numbers;

fn all(query: &GeneratorQuery) -> Vec<Numbers> {
    let mut found = Vec::new();
    let _ = query.generate(&mut |row| {
        found.extend(row.map(|row| row.iter().copied().collect()));
        ControlFlow::Continue(())
    });
    found
}

fn query(balls: usize, max_throw: usize, period: usize) -> GeneratorQuery {
    GeneratorQuery {
        balls,
        max_throw,
        period,
        ..GeneratorQuery::default()
    }
}

#[test]
fn a_search_that_is_stopped_at_every_chance_finds_the_same() {
    // The last query finds nothing for long stretches, so it is also stopped between patterns.
    for query in [
        query(3, 7, 5),
        query(3, 3, 1),
        GeneratorQuery {
            with: vec![numbers("90901")],
            ..query(4, 9, 9)
        },
    ] {
        let (mut found, mut rest) = (Vec::<Numbers>::new(), Some(Bookmark::default()));
        while let Some(bookmark) = rest {
            let stop = &mut |row: Option<&[u16]>| {
                found.extend(row.map(|row| row.iter().copied().collect()));
                ControlFlow::Break(())
            };
            rest = query.generate_from(&bookmark, stop).break_value();
        }
        assert!(!found.is_empty() && found == all(&query));
    }
}

/// With no limit on height there are (b + 1)ⁿ − bⁿ rows; Burnside's lemma counts their rotations.
#[test]
fn counts_match_the_formula() {
    for (balls, period) in
        (0..=4usize).flat_map(|balls| (1..=6usize).map(move |period| (balls, period)))
    {
        let fixed_by = |turn: usize| (period * turn / crate::siteswap::lcm(period, turn)) as u32;
        let rows: usize = (1..=period)
            .map(fixed_by)
            .map(|n| (balls + 1).pow(n) - balls.pow(n))
            .sum();
        assert_eq!(
            all(&query(balls, balls * period, period)).len(),
            rows / period,
            "{balls} balls, period {period}"
        );
    }
    assert_eq!(all(&query(5, 12, 9)).len(), 271_975);
}

#[test]
fn filters_agree_with_the_analysis_of_each_pattern() {
    let (base, patterns) = (query(3, 7, 6), all(&query(3, 7, 6)));
    let those = |wanted: &dyn Fn(&Numbers) -> bool| {
        Vec::from_iter(patterns.iter().filter(|row| wanted(row)).cloned())
    };
    let twice = |row: &Numbers| row.to_string().repeat(2);
    assert!(patterns.contains(&numbers("424242")));
    assert_eq!(
        all(&GeneratorQuery {
            ground_state: true,
            ..base.clone()
        }),
        those(&|row| row.pattern().unwrap().is_ground_state())
    );
    assert_eq!(
        all(&GeneratorQuery {
            prime: true,
            ..base.clone()
        }),
        those(&|row| row.pattern().unwrap().parts().len() == 1)
    );
    let filtered = GeneratorQuery {
        with: vec![numbers("17")],
        without: vec![numbers("2"), numbers("00")],
        ..base
    };
    assert_eq!(
        all(&filtered),
        those(&|row| twice(row).contains("17")
            && !twice(row).contains('2')
            && !twice(row).contains("00"))
    );
}

#[test]
fn a_search_that_finds_nothing_can_be_stopped() {
    let impossible = GeneratorQuery {
        with: vec![numbers("55")],
        without: vec![numbers("55")],
        ..query(9, 30, 40)
    };
    assert!(
        impossible
            .generate(&mut |row| if row.is_none() {
                ControlFlow::Break(())
            } else {
                panic!("it has 55 and has not")
            })
            .is_break()
    );
}

#[test]
fn a_filter_cuts_a_search_that_would_take_years() {
    assert_eq!(
        all(&GeneratorQuery {
            prime: true,
            ..query(3, 5, 60)
        }),
        []
    );
    assert_eq!(
        all(&GeneratorQuery {
            with: vec![numbers("43")],
            ..query(9, 30, 40)
        }),
        []
    );
    assert_eq!(
        all(&GeneratorQuery {
            ground_state: true,
            without: vec![numbers("3"), numbers("4")],
            ..query(3, 4, 60)
        }),
        []
    );
}

fn texts(query: &GeneratorQuery) -> Vec<String> {
    all(query).iter().map(|row| query.text(row)).collect()
}

#[test]
fn synchronous_and_multiplex_patterns_are_all_found_once() {
    let pairs = |throws: &[&str], form: fn(&str, &str) -> String| {
        Vec::from_iter(
            throws
                .iter()
                .flat_map(|one| throws.iter().map(move |other| form(one, other))),
        )
    };
    let synchronous = pairs(&["0", "2", "2x", "4", "4x", "6", "6x"], |left, right| {
        format!("({left},{right})")
    });
    let mut multiplex = pairs(&["1", "2", "3", "4", "5"], |high, low| {
        if high >= low {
            format!("[{high}{low}]")
        } else {
            high.to_owned()
        }
    });
    multiplex.push("0".to_owned());
    multiplex.push("5".to_owned());
    for (kind, beats, max_throw, period) in [
        (PatternKind::Synchronous, synchronous, 6, 4),
        (PatternKind::Multiplex, multiplex, 5, 2),
    ] {
        // All rotations and mirror images of a pattern get the same spelling.
        let spelling = |text: &str| {
            let pattern = Pattern::new(crate::siteswap::read(text).unwrap().sequence)
                .ok()
                .filter(|pattern| pattern.balls() == 4)?;
            let images = [
                pattern.beats().to_vec(),
                pattern.mirrored().beats().to_vec(),
            ];
            let turned = images
                .iter()
                .flat_map(|beats| [0, period / 2].map(|by| [&beats[by..], &beats[..by]].concat()));
            turned.map(|beats| format!("{beats:?}")).max()
        };
        let written = beats
            .iter()
            .flat_map(|one| beats.iter().map(move |other| format!("{one}{other}")));
        let wanted = std::collections::BTreeSet::from_iter(
            written
                .filter(|text| text.contains(['(', '[']))
                .filter_map(|text| spelling(&text)),
        );
        let query = GeneratorQuery {
            kind,
            ..query(4, max_throw, period)
        };
        let mut found = Vec::from_iter(texts(&query).iter().map(|text| spelling(text).unwrap()));
        found.sort();
        assert!(
            wanted.len() > 5 && found == Vec::from_iter(wanted),
            "{:?}",
            texts(&query)
        );
        let is_ground = |text: &String| crate::siteswap::tests::pattern(text).is_ground_state();
        assert_eq!(
            texts(&GeneratorQuery {
                ground_state: true,
                ..query.clone()
            }),
            Vec::from_iter(texts(&query).into_iter().filter(is_ground))
        );
    }
}

#[test]
fn four_handed_patterns_have_passes_that_can_be_thrown() {
    let found = texts(&GeneratorQuery {
        kind: PatternKind::FourHanded,
        ..query(6, 9, 3)
    });
    assert!(
        ["756;hss=4", "774;hss=4;hold=true", "972;hss=4"]
            .iter()
            .all(|text| found.iter().any(|other| other == text)),
        "{found:?}"
    );
    assert!(
        found
            .iter()
            .all(|text| !text[..3].contains(['1', '3']) && text[..3].contains(['5', '7', '9']))
    );
}

#[test]
fn a_random_pattern_of_any_kind_keeps_to_the_filters() {
    for (kind, balls) in [
        (PatternKind::Vanilla, 4),
        (PatternKind::Synchronous, 3),
        (PatternKind::Multiplex, 5),
        (PatternKind::FourHanded, 7),
    ] {
        let random = Some(RandomSample { seed: 7, count: 3 });
        let query = GeneratorQuery {
            kind,
            random,
            with: vec![numbers("8")],
            without: vec![numbers("9")],
            ..query(balls, 10, 120)
        };
        let found = texts(&query);
        assert!(
            found.len() == 3 && found[0] != found[1] && found == texts(&query),
            "{kind:?}"
        );
        for text in found {
            let pattern = crate::patterns::read(&text).unwrap().pattern;
            let has = |value| pattern.throws().any(|throw| throw.value == value);
            assert!(
                pattern.props() == Some(balls)
                    && has(8)
                    && !has(9)
                    && pattern.throws().all(|throw| throw.value <= 10),
                "{text}"
            );
        }
    }
    assert_eq!(
        all(&GeneratorQuery {
            random: Some(RandomSample { seed: 1, count: 2 }),
            ..query(5, 4, 30)
        }),
        []
    );
}
