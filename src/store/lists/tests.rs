use super::*;
use crate::scene::Presentation;
use crate::siteswap::library::LIBRARY;
use crate::store::{Document, Versioned, decode};
use crate::text::Lang;

fn entries(text: &str) -> Vec<(String, String, Option<usize>)> {
    List::read(text).unwrap().entries.into_iter().map(|entry| (entry.pattern(), entry.name, entry.balls)).collect()
}

fn expected(rows: &[(&str, &str, Option<usize>)]) -> Vec<(String, String, Option<usize>)> {
    rows.iter().map(|&(pattern, name, balls)| (pattern.to_owned(), name.to_owned(), balls)).collect()
}

#[test]
fn plain_lists_read_alike_however_they_were_saved() {
    let wanted = expected(&[
        ("531", "Türme", Some(3)),
        ("(4,2x)(2x,4)", "Box", Some(3)),
        ("543", "Oops", None),
        ("441", "441", Some(3)),
    ]);
    for text in [
        "531\tTürme\n(4,2x)(2x,4)\tBox\n543\tOops\n441",
        "My patterns 2024\r\n\r\n531;Türme;\r\n;;\r\n(4,2x)(2x,4);Box;\r\n543;Oops;\r\n441;;\r\n",
        "sep=,\nName,Pattern\nTürme,531\nBox,\"(4,2x)(2x,4)\"\nOops,543\n,441\n",
        "# Tuesday\r531 Türme\r(4,2x)(2x,4) - Box\r543: Oops\r  441\u{a0}\r",
        "3 ball tricks\n1. 531 Türme\n2. (4,2x)(2x,4) Box\n3. 543 Oops\n4. 441",
        "Türme: 531\nBox (4,2x)(2x,4)\nHarder ones\nOops: 543\n441",
    ] {
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let windows = encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
        for bytes in [text.into(), format!("\u{feff}{text}").into_bytes(), utf16, windows] {
            assert_eq!(entries(&decode(&bytes)), wanted, "{text:?}");
        }
    }
}

#[test]
fn separators_within_a_pattern_do_not_split_it() {
    let text = "5 3 1 Tower\n5,3,1\n[53] 22\n441 3 balls\npattern=51;bps=4;title=Shower\n3;dwell=1;Slow\ncake\nhttps://jugglinglab.org/anim?pattern=4;bps=4\tFountain";
    let wanted = [
        ("5 3 1", "Tower", Some(3)),
        ("5,3,1", "5,3,1", Some(3)),
        ("[53] 22", "[53] 22", Some(4)),
        ("441", "3 balls", Some(3)),
        ("51", "Shower", Some(3)),
        ("3", "Slow", Some(3)),
        ("cake", "cake", Some(14)),
        ("4", "Fountain", Some(4)),
    ];
    assert_eq!(entries(text), expected(&wanted));
    let wanted = [("441", "441", Some(3)), ("531", "531", Some(3)), ("4", "4 ball fountain", Some(4))];
    assert_eq!(entries("441, 531\nWeek 2\n4 ball fountain"), expected(&wanted));
    let names = "531,Up; down\n441;Low, fast\n51,Round\tand round";
    assert_eq!(
        entries(names),
        expected(&[("531", "Up; down", Some(3)), ("441", "Low, fast", Some(3)), ("51", "Round and round", Some(3))])
    );
}

#[test]
fn counts_numbers_and_marks_are_no_patterns() {
    let both = [("531", "Tower", Some(3)), ("441", "Half box", Some(3))];
    for text in [
        "3,531,Tower\n3,441,Half box",
        "1;531;Tower\n2;441;Half box",
        "Nr,Pattern,Name\n1,531,Tower\n2,441,Half box",
        "#\tTrick\tBalls\tSiteswap\n1\tTower\t3\t531\n2\tHalf box\t3\t441",
        "Tower 531\nHalf box 441",
        "- [x] **531** Tower\n* `441`: Half box",
        "| Name | Balls | Pattern |\n|:--|--:|---|\n| Tower | 3 | `531` |\n| Half box | 3 | 441 |",
        "531,\"Tower\"\r\n441,\"Half\r\nbox\"\r\n",
        "Name;Pattern\nTower;531\n\"Half\nbox\";441",
    ] {
        assert_eq!(entries(text), expected(&both), "{text:?}");
    }
    for (text, wanted) in [
        ("Name,Balls,Pattern\nCascade,3,3", &[("3", "Cascade", Some(3))][..]),
        ("1,3,Cascade\n2,4,Fountain", &[("3", "Cascade", Some(3)), ("4", "Fountain", Some(4))]),
        ("(4,4) 4 balls\n[34] 7 balls", &[("(4,4)", "4 balls", Some(4)), ("[34]", "7 balls", Some(7))]),
        ("975;hss=4 Grail\n3;title=Two words", &[("975", "Grail", Some(7)), ("3", "Two words", Some(3))]),
        ("Name,Pattern\nOops :(,531", &[("531", "Oops :(", Some(3))]),
        ("b;hss=4\n(<3p|3p>^2)", &[("b", "b", Some(11)), ("(<3p|3p>^2)", "(<3p|3p>^2)", Some(6))]),
        ("Pattern,Siteswap\nTower,531", &[("531", "Tower", Some(3))]),
        ("531\n20 min break\n6 club 1-count", &[("531", "531", Some(3)), ("<3p|3p>", "6 club 1-count", Some(6))]),
        ("- 423, 441, 3", &[("423", "423", Some(3)), ("441", "441", Some(3)), ("3", "3", Some(3))]),
        ("Mills Mess\n<3p 3|3p 3> Solids", &[("3", "Mills Mess", Some(3)), ("<3p 3|3p 3>", "Solids", Some(6))]),
        ("| <3p\\|3p> | Fast |\n4.5p 3 3 Slow", &[("<3p|3p>", "Fast", Some(6)), ("4.5p 3 3", "Slow", Some(7))]),
        ("531 The 5\" tower\n441 \"Half\" box", &[("531", "The 5\" tower", Some(3)), ("441", "\"Half\" box", Some(3))]),
    ] {
        assert_eq!(entries(text), expected(wanted), "{text:?}");
    }
}

#[test]
fn a_known_name_says_how_its_numbers_are_meant() {
    let list = List::read("Why not,86277\nWhy not,86772\nMine,86277").unwrap();
    assert_eq!(Vec::from_iter(list.entries.iter().map(|entry| entry.jugglers)), [2, 1, 1]);
}

#[test]
fn no_line_is_dropped_without_a_word() {
    let list = List::read("My patterns\nEasy ones\n531\nThat is all").unwrap();
    assert_eq!(list.entries[0].heading.as_deref(), Some("My patterns · Easy ones"));
    assert_eq!(list.heading.as_deref(), Some("That is all"));
}

#[test]
fn a_jml_list_keeps_what_cannot_be_shown_with_its_reason() {
    let list = List::read(include_str!("../../../tests/data/list.jml")).unwrap();
    let [tower, _, built, passing] = &list.entries[..] else { panic!("{list:?}") };
    assert_eq!(
        (tower.heading.as_deref(), tower.name.as_str(), tower.pattern(), tower.balls),
        (Some("Three balls"), "Up & down", "531".into(), Some(3))
    );
    assert_eq!(built.why_not(), Some(Unshowable::Refused(Refusal::Broken(Cause::Delays.into()))));
    assert_eq!((passing.jugglers, passing.balls, passing.kind), (2, Some(6), PropKind::Clubs));
}

#[test]
fn what_is_no_list_is_refused() {
    for piece in ["531\n", "531,441,", "some words\n", "<jml><line/>"] {
        assert_eq!(List::read(&piece.repeat(MAX_ENTRIES + 1)), Err(ListError::TooBig));
    }
    assert_eq!(List::read("<!DOCTYPE jml [<!ENTITY a 'b'>]><jml>&a;</jml>"), Err(ListError::BadXml(Cause::Entities)));
    assert_eq!(List::read(" \n"), Err(ListError::NoPatterns));
    assert_eq!(List::read("PNG\0\0 531"), Err(ListError::NotText));
    assert!(matches!(List::read("<jml><patternlist>"), Err(ListError::BadXml(_))));
    assert!(matches!(List::read(&"<jml>".repeat(100_000)), Err(ListError::BadXml(_))));
}

#[test]
fn every_pattern_of_the_library_can_be_shown_as_it_is_meant() {
    for lang in Lang::ALL {
        let entries = library(lang);
        let rows = [
            include_str!("../../../assets/library/siteswaps.tsv"),
            include_str!("../../../assets/library/tricks.tsv"),
            include_str!("../../../assets/library/passing.tsv"),
        ];
        assert_eq!(
            [entries.len(), LIBRARY.len()],
            [rows.iter().map(|rows| rows.lines().count() - 1).sum::<usize>(); 2]
        );
        for (index, entry) in entries.iter().enumerate() {
            let piece = repertoire::read(&entry.text).unwrap_or_else(|why| panic!("{entry:?}: {why:?}"));
            assert!(entry.balls.is_some() && Presentation::of(&piece).ignored.is_empty(), "{entry:?}");
            assert!(entries[..index].iter().all(|other| other.text != entry.text), "{entry:?}");
        }
    }
}

#[test]
fn favourites_and_progress_of_version_1_open() {
    fn open<T: Versioned>(sample: &str) -> T {
        Document::parse(sample).unwrap()
    }
    assert!(open::<Favourites>(include_str!("../../../tests/data/favourites-v1.json")).has("(4,2x)(2x,4)"));
    let progress: crate::trainer::Progress = open(include_str!("../../../tests/data/trainer-v1.json"));
    assert_eq!((progress.asked, progress.missed.len()), (12, 1));
}
