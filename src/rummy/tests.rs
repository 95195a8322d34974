//! Tests of reading cards and of judging a single lay.

use super::*;
use crate::siteswap::Numbers;
use crate::siteswap::tests::{juggles_by_brute_force, numbers, seeded};
use proptest::prelude::*;

pub fn cards(text: &str) -> Cards {
    text.parse().unwrap()
}

pub fn level(flashed: u32) -> Level {
    Level::new(flashed).unwrap()
}

fn extension(row: &str, meld: &str, flashed: u32) -> Lay {
    Lay {
        extends: Some(cards(meld)),
        ..Lay::new(cards(row), level(flashed))
    }
}

#[test]
fn cards_are_read_as_people_type_them() {
    for typed in [
        "915",
        "9 A 5",
        "9,a,5",
        "9-1-5",
        " 9, A, 5\r\n",
        "\u{feff}９１５",
        "9–A–5",
        "9;1;5",
    ] {
        assert_eq!(cards(typed).to_string(), "915", "{typed}");
    }
    for (typed, digits) in [
        ("5 10 A", "501"),
        ("5t1", "501"),
        ("5101", "5101"),
        ("10", "10"),
        ("10 ", "0"),
    ] {
        assert_eq!(cards(typed).to_string(), digits, "{typed}");
    }
    assert_eq!(
        "9 q 5".parse::<Cards>(),
        Err(CardsError::Picture { letter: 'Q', at: 2 })
    );
    assert_eq!(
        "9.5".parse::<Cards>(),
        Err(CardsError::Unknown { found: '.', at: 1 })
    );
    assert_eq!(" , ".parse::<Cards>(), Err(CardsError::Empty));
    assert_eq!("5".repeat(2001).parse::<Cards>(), Err(CardsError::TooLong));
}

#[test]
fn the_card_that_breaks_a_melds_order_is_named() {
    let lay = extension("971531", "97531", 9);
    assert!(
        lay.judge()
            .is_err_and(|illegal| illegal.code() != "not-an-extension")
    );
    let lay = extension("917534", "97531", 9);
    assert_eq!(
        lay.judge(),
        Err(Illegal::NotAnExtension(MeldBreak::Order { place: 1 }))
    );
    assert_eq!(
        extension("423", "423", 9).judge(),
        Err(Illegal::NotAnExtension(MeldBreak::NothingAdded))
    );
}

#[test]
fn an_extension_of_the_thrown_pattern_is_recognised_as_such() {
    let lay = extension("6312", "915", 4);
    assert_eq!(
        lay.judge(),
        Err(Illegal::NotAnExtension(MeldBreak::Missing(cards("95"))))
    );
    assert_eq!(lay.extends_only_thrown_meld(), Some(numbers("612")));
    let lay = Lay {
        throwing: Throwing::Declared(numbers("6312")),
        ..extension("9315", "915", 4)
    };
    assert_eq!(lay.extends_only_thrown_meld(), Some(numbers("612")));
    assert_eq!(extension("9155", "915", 4).extends_only_thrown_meld(), None);
}

#[test]
fn another_order_is_offered_and_keeps_the_meld() {
    assert_eq!(
        Lay::new(cards("543"), level(9)).working_order(),
        Some(cards("534"))
    );
    assert_eq!(Lay::new(cards("532"), level(9)).working_order(), None);
    let mended = extension("714048", "714", 9).working_order().unwrap();
    assert!(extension(&mended.to_string(), "714", 9).judge().is_ok());
}

#[test]
fn a_bad_handicap_names_its_card_and_cause() {
    let fault = |row, flashed, thrown| {
        Lay {
            throwing: Throwing::Declared(numbers(thrown)),
            ..Lay::new(cards(row), level(flashed))
        }
        .judge()
        .unwrap_err()
    };
    let card =
        |place, thrown, why| Illegal::BadHandicap(HandicapFault::Card { place, thrown, why });
    assert_eq!(
        fault("915", 4, "123"),
        card(0, 3, Unreachable::MoreThanOnce)
    );
    assert_eq!(
        fault("915", 5, "612"),
        card(2, 2, Unreachable::NotAboveLevel)
    );
    assert_eq!(
        fault("7171", 4, "5151"),
        card(0, 5, Unreachable::OtherNumber)
    );
    assert_eq!(
        fault("915", 4, "6312"),
        Illegal::BadHandicap(HandicapFault::Length { thrown: 4 })
    );
}

/// The code of the first rule that a lay breaks, by the rules as plainly as they can be written:
/// every subset and every rotation is tried.
pub fn reason_by_brute_force(
    digits: &[u8],
    flashed: u16,
    meld: Option<&[u8]>,
    thrown: Option<&[u16]>,
) -> Option<&'static str> {
    let n = digits.len();
    let read = |digit: u8| match (digit, flashed) {
        (0, 10..) => 10,
        (1, 11..) => 11,
        _ => u16::from(digit),
    };
    let laid: Vec<u16> = digits.iter().map(|&digit| read(digit)).collect();
    let subsets =
        || (0..1u32 << n).map(|mask| (0..n).filter(|i| mask >> i & 1 == 1).collect::<Vec<_>>());
    fn is_rotation<T: PartialEq + Clone>(a: &[T], b: &[T]) -> bool {
        (0..a.len()).any(|by| [&a[by..], &a[..by]].concat() == b)
    }
    let extends = |meld: &[u8]| {
        meld.len() < n
            && subsets()
                .any(|kept| is_rotation(&kept.iter().map(|&i| digits[i]).collect::<Vec<_>>(), meld))
    };
    let reachable = |thrown: &[u16]| {
        let allowed = subsets().filter(|reduced| {
            reduced
                .iter()
                .all(|&i| laid[i] > flashed && usize::from(laid[i]) >= n)
        });
        allowed.into_iter().any(|reduced| {
            let result: Vec<u16> = (0..n)
                .map(|i| laid[i] - if reduced.contains(&i) { n as u16 } else { 0 })
                .collect();
            is_rotation(&result, thrown)
        })
    };
    let alike = |values: &[u16]| values.iter().all(|value| *value == values[0]);
    let checks = [
        (
            "not-in-deck",
            (0..10).any(|digit| digits.iter().filter(|&&other| other == digit).count() > 8),
        ),
        ("too-short", n < 3),
        ("one-number", alike(&laid)),
        ("not-an-extension", meld.is_some_and(|meld| !extends(meld))),
        ("average", usize::from(laid.iter().sum::<u16>()) % n != 0),
        ("collision", !juggles_by_brute_force(&laid)),
        (
            "bad-handicap",
            thrown.is_some_and(|thrown| !reachable(thrown)),
        ),
        ("thrown-one-number", thrown.is_some_and(alike)),
    ];
    checks
        .into_iter()
        .find(|(_, applies)| *applies)
        .map(|(reason, _)| reason)
}

pub fn from_digits(digits: &[u8]) -> Cards {
    digits
        .iter()
        .map(|&digit| Card::try_from(digit).unwrap())
        .collect()
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn judgement_agrees_with_brute_force(
        digits in prop::collection::vec(0..10u8, 1..7),
        flashed in 3..=11u16,
        sorted in prop::bool::weighted(0.8),
        meld_places in prop::option::of(prop::collection::vec(0..6usize, 1..4)),
        subtractions in prop::option::of((prop::collection::vec(0..8u16, 6), 0..6usize)),
    ) {
        // Random rows are nearly all illegal, so most are put into a working order first.
        let mut lay = Lay::new(from_digits(&digits), level(flashed.into()));
        if sorted && let Some(order) = lay.working_order() {
            lay.cards = order;
        }
        let digits: Vec<u8> = lay.cards.iter().map(|&card| u8::from(card)).collect();
        let meld: Option<Vec<u8>> = meld_places.map(|places| places.iter().map(|place| digits[place % digits.len()]).collect());
        let thrown = subtractions.map(|(times, rotation)| {
            let less = |(&value, times): (&u16, u16)| value.saturating_sub(times.saturating_sub(3).div_ceil(3) * digits.len() as u16);
            Numbers::from_iter(lay.laid().iter().zip(times).map(less)).rotated(rotation)
        });
        lay.extends = meld.as_deref().map(from_digits);
        lay.throwing = thrown.clone().map_or(Throwing::Usual, Throwing::Declared);

        let verdict = lay.judge();
        prop_assert_eq!(verdict.as_ref().err().map(Illegal::code), reason_by_brute_force(&digits, flashed, meld.as_deref(), thrown.as_deref()));
        if let Ok(legal) = verdict {
            prop_assert_eq!(reason_by_brute_force(&digits, flashed, meld.as_deref(), Some(&legal.thrown)), None);
        }
    }

    #[test]
    fn a_guess_is_right_when_both_repeat_to_the_same_row(
        a in prop::collection::vec(0..2u16, 1..7),
        b in prop::collection::vec(0..2u16, 1..7),
    ) {
        let same = (0..a.len()).any(|by| (0..a.len() * b.len()).all(|i| a[(i + by) % a.len()] == b[i % b.len()]));
        prop_assert_eq!(Numbers::from_iter(a).names_same_pattern(&Numbers::from_iter(b)), same);
    }
}

#[test]
fn a_guess_may_be_spelt_like_the_cards() {
    let read = |text, flashed| read_throws(text, level(flashed)).unwrap().to_string();
    assert_eq!(
        [
            read("7 4 A", 9),
            read("5T1", 9),
            read("74a", 9),
            read("5A41", 10),
            read("42T3", 9)
        ],
        ["741", "501", "74a", "5a41", "42T3"]
    );
}
