//! Tests of the video referee on synthetic juggling, as ball tracks and as video.

mod awkward;
mod coaching;

use super::judging::template::as_seen;
use super::*;
use crate::dev::synthetic::{SyntheticJuggling, SyntheticVideo};
use crate::siteswap::Numbers;
use crate::siteswap::PropKind;
use crate::siteswap::tests::numbers;
use std::sync::Arc;

fn tracked(juggling: &SyntheticJuggling) -> DetectedThrows {
    nearest(&tracks::read(&juggling.tracks(), 30.0).unwrap())
}

fn nearest(observations: &Observations) -> DetectedThrows {
    DetectedThrows::clone(Jugglers::of(observations).chosen(None))
}

fn referee(detected: &DetectedThrows) -> Referee {
    Referee::new(detected.clone().into(), ArmPaths::OwnSides)
}

fn advice(detected: DetectedThrows, claims: [&str; 2]) -> Advice {
    let claims = claims.map(|claim| Claim::read(claim).unwrap());
    Advice::of(Arc::new(detected), claims.into(), ArmPaths::OwnSides)
}

/// Returns the throws of several takes in one file of tracks, with a pause between each two.
fn one_after_another(takes: &[&SyntheticJuggling]) -> DetectedThrows {
    let (mut rows, mut first_frame) = (String::new(), 0);
    for take in takes {
        for row in take.tracks().lines() {
            let (frame, rest) = row.split_once(',').unwrap();
            rows += &format!("{},{rest}\n", first_frame + frame.parse::<u32>().unwrap());
        }
        first_frame += (30.0 * take.seconds) as u32;
    }
    nearest(&tracks::read(&rows, 30.0).unwrap())
}

fn juggled(pattern: &str, rounds: usize, seed: u64) -> DetectedThrows {
    tracked(&SyntheticJuggling::new(
        &numbers(pattern),
        rounds,
        None,
        seed,
    ))
}

fn filmed(juggling: &SyntheticJuggling, video: SyntheticVideo, fps: f64) -> DetectedThrows {
    nearest(&juggling.observe(&video, fps, PropKind::Balls))
}

fn claimed(detected: &DetectedThrows, claim: &str) -> Finding {
    referee(detected).judge(&Claim::read(claim).unwrap())
}

fn outcome(finding: &Finding) -> (Option<Verdict>, String, usize) {
    let read = finding.read.as_ref();
    let pattern = read
        .map(|read| read.pattern.canonical().to_string())
        .unwrap_or_default();
    (
        finding.verdict,
        pattern,
        read.map_or(0, |read| read.rounds()),
    )
}

#[test]
fn filmed_patterns_are_confirmed_with_their_rounds_and_told_from_their_neighbours() {
    let cases = [
        ("612", "630", 12),
        ("915", "645", 7),
        ("741", "714", 7),
        ("714", "741", 7),
        ("441", "423", 7),
    ];
    for (seed, (pattern, other, rounds)) in (0..).zip(cases) {
        let juggling = SyntheticJuggling::new(&numbers(pattern), rounds, None, seed);
        let detected = filmed(&juggling, juggling.video_settings(320), 30.0);
        let finding = claimed(&detected, pattern);
        assert_eq!(
            outcome(&finding),
            (Some(Verdict::Confirmed), pattern.to_owned(), rounds),
            "{:?}",
            finding.doubt
        );
        assert!(
            finding.counted().unwrap().runs.breaks.is_empty(),
            "{pattern}"
        );
        assert_eq!(
            outcome(&claimed(&detected, other)),
            (Some(Verdict::OtherPattern), pattern.to_owned(), rounds)
        );
    }
}

#[test]
fn a_poor_picture_is_still_read() {
    let juggling = SyntheticJuggling::new(&numbers("534"), 7, None, 5);
    let good = juggling.video_settings(280);
    let poor = [
        (good, 15.0),
        (
            SyntheticVideo {
                light: 0.35,
                noise: 12.0,
                ..good
            },
            30.0,
        ),
        (
            SyntheticVideo {
                shake: 0.04,
                ..good
            },
            30.0,
        ),
        (
            SyntheticVideo {
                span: [0.25, 1.85],
                height: 200,
                ..good
            },
            30.0,
        ),
        (
            SyntheticVideo {
                has_passer_by: true,
                ..good
            },
            30.0,
        ),
    ];
    for (index, (video, fps)) in poor.into_iter().enumerate() {
        let detected = filmed(&juggling, video, fps);
        let (verdict, _, rounds) = outcome(&claimed(&detected, "534"));
        assert!(
            verdict == Some(Verdict::Confirmed) && (6..=7).contains(&rounds),
            "{index}: {verdict:?}, {rounds}"
        );
        assert_ne!(claimed(&detected, "4").verdict, Some(Verdict::Confirmed));
    }
}

#[test]
fn a_drop_is_noticed_whether_or_not_the_floor_is_in_the_picture() {
    let juggling = SyntheticJuggling::new(&numbers("441"), 12, Some(21), 2);
    for lowest in [0.0, 0.75] {
        let good = juggling.video_settings(280);
        let finding = claimed(
            &filmed(
                &juggling,
                SyntheticVideo {
                    span: [lowest, good.span[1]],
                    ..good
                },
                30.0,
            ),
            "441",
        );
        let counted = finding.counted().unwrap();
        let is_on_time = |at: &f64| (0.3..1.6).contains(&(at - juggling.times[21]));
        assert!(
            matches!(&counted.runs.breaks[..], [at] if is_on_time(at)),
            "{:?}",
            counted.runs.breaks
        );
        assert!((7..=8).contains(&counted.rounds()), "{}", counted.rounds());
    }
}

#[test]
fn throws_have_their_time_hand_value_and_height() {
    let juggling = SyntheticJuggling::new(&numbers("534"), 6, None, 3);
    let detected = tracked(&juggling);
    let finding = claimed(&detected, "534");
    let throws = finding.throws();
    let valued = Vec::from_iter(throws.iter().filter(|seen| seen.value.is_some()));
    assert_eq!(valued.len(), 18);
    for (beat, seen) in valued.into_iter().enumerate() {
        assert_eq!(
            (seen.value, seen.hand),
            (
                Some([5, 3, 4][beat % 3]),
                crate::siteswap::Hand::on_beat(beat)
            )
        );
        assert!(
            (seen.throw.release - juggling.times[beat]).abs() < 0.08,
            "{beat}"
        );
        assert!(
            [0.8..1.7, 0.1..0.5, 0.4..1.0][beat % 3].contains(&seen.throw.height),
            "{beat}"
        );
    }
}

/// Juggles one in `every` of the card patterns, and returns the share that is confirmed. It also
/// asserts that none is taken for another.
fn sweep(every: usize) -> f64 {
    let all = include_str!("../../../tests/data/card-patterns.txt")
        .split_whitespace()
        .map(numbers);
    let all = Vec::from_iter(all.filter(|pattern| pattern.highest() > 2));
    let is_confirmed = |&(index, pattern): &(usize, &Numbers)| {
        let detected = tracked(&SyntheticJuggling::new(pattern, 8, None, index as u64));
        let is_other = |other: &&Numbers| {
            other.balls() == pattern.balls() && as_seen(other) != as_seen(pattern)
        };
        if let Some(other) = all[index..].iter().find(is_other) {
            let finding = claimed(&detected, &other.to_string());
            assert_ne!(
                finding.verdict,
                Some(Verdict::Confirmed),
                "{pattern} as {other}"
            );
            assert!(
                finding
                    .read
                    .is_none_or(|read| as_seen(&read.pattern) == as_seen(pattern)),
                "{pattern}"
            );
        }
        let finding = claimed(&detected, &pattern.to_string());
        assert_ne!(
            finding.verdict,
            Some(Verdict::OtherPattern),
            "{pattern}: {:?}",
            outcome(&finding)
        );
        finding.verdict == Some(Verdict::Confirmed)
    };
    let tried = all.iter().enumerate().step_by(every);
    tried.clone().filter(is_confirmed).count() as f64 / tried.count() as f64
}

#[test]
fn card_patterns_are_confirmed_and_never_mistaken() {
    assert!(sweep(97) > 0.85);
}

#[test]
fn a_long_claim_is_told_from_one_with_two_throws_swapped() {
    let detected = juggled("534453444552", 4, 1);
    let finding = claimed(&detected, "534453444552");
    assert_eq!(
        (finding.verdict, finding.counted().unwrap().rounds()),
        (Some(Verdict::Confirmed), 4)
    );
    assert_ne!(
        claimed(&detected, "534444444552").verdict,
        Some(Verdict::Confirmed)
    );
    assert!(matches!(
        Claim::read("5344534445524"),
        Err(ClaimError::TooLong)
    ));
}

#[test]
fn rounds_are_of_the_claim_as_written_and_a_cascade_before_it_does_not_count() {
    assert_eq!(outcome(&claimed(&juggled("51", 12, 4), "1515")).2, 6);
    let detected = juggled(&format!("{}{}333", "3".repeat(20), "441".repeat(6)), 1, 6);
    let (verdict, _, rounds) = outcome(&claimed(&detected, "441"));
    assert!(
        verdict == Some(Verdict::Confirmed) && (6..=7).contains(&rounds),
        "{rounds}"
    );
    assert_eq!(
        live_rounds(
            &juggled("3", 30, 6),
            &numbers("441"),
            ArmPaths::OwnSides,
            20
        ),
        0
    );
}

#[test]
fn what_a_camera_cannot_know_is_said() {
    let detected = juggled("711", 8, 1);
    // Without the balls in the hands, the 1s cannot be seen.
    let mut flights_only = tracks::read(
        &SyntheticJuggling::new(&numbers("711"), 8, None, 1).tracks(),
        30.0,
    )
    .unwrap();
    flights_only.sightings.clear();
    let flights_only = nearest(&flights_only);
    assert!(
        claimed(&flights_only, "711")
            .twins
            .contains(&numbers("720"))
    );
    assert_eq!(
        advice(flights_only, ["711", "720"]).finding.verdict,
        Some(Verdict::CannotTell)
    );
    let lasting = |seconds| {
        nearest(&Observations {
            seconds,
            ..Observations::default()
        })
    };
    let doubts = [
        claimed(&detected, "(4,4)").doubt,
        claimed(&detected, "2").doubt,
        claimed(&lasting(9.0), "3").doubt,
        claimed(&juggled("3", 4, 1), "3").doubt,
    ];
    assert_eq!(
        doubts,
        [
            Doubt::NotVanilla,
            Doubt::NothingFlies,
            Doubt::NoThrows,
            Doubt::TooShort
        ]
        .map(Some)
    );
    assert_eq!(claimed(&lasting(1.0), "3").doubt, Some(Doubt::TooShort));
}

#[test]
fn two_claims_are_lined_up_with_the_clip_and_part_at_a_throw() {
    let juggling = SyntheticJuggling::new(&numbers("741"), 8, None, 2);
    let advice = advice(tracked(&juggling), ["147", "741"]);
    assert_eq!(
        Vec::from_iter(advice.shown.iter().map(ToString::to_string)),
        ["714", "741"]
    );
    let (parting, pacing) = (advice.difference.unwrap(), advice.pacing.unwrap());
    assert_eq!(
        (parting.throw, parting.values, parting.differs),
        (1, [1, 4], vec![false, true, true])
    );
    for beat in 3..20 {
        let shown =
            pacing.at(juggling.times[beat]).beat + if pacing.is_mirrored { 3.0 } else { 0.0 };
        assert!(
            ((shown - beat as f64 + 3.0).rem_euclid(6.0) - 3.0).abs() < 0.45,
            "{beat} as {shown}"
        );
    }
    assert_eq!(pacing.at(99.0).beats_done, Some(24));
    assert_eq!(
        Pacing::by_hand([2.0, 1.25], 1, 3, false)
            .unwrap()
            .at(2.5)
            .beat,
        6.0
    );
}

#[test]
fn the_set_up_picture_says_what_to_change() {
    let juggling = SyntheticJuggling::new(&numbers("4"), 14, None, 1);
    let good = juggling.video_settings(280);
    let advice = |video| CameraSetUp::of(&filmed(&juggling, video, 30.0));
    let (low, far) = (
        SyntheticVideo {
            span: [0.25, 1.6],
            ..good
        },
        SyntheticVideo {
            span: [0.0, 4.2],
            ..good
        },
    );
    assert_eq!(
        [good, low, far].map(advice),
        [
            CameraSetUp::Good,
            CameraSetUp::Poor(Hindrance::TopCutOff),
            CameraSetUp::Poor(Hindrance::TooFar)
        ]
    );
}

#[test]
fn tracks_are_read_as_spreadsheets_save_them_and_damage_is_named_by_its_line() {
    let clean = SyntheticJuggling::new(&numbers("3"), 8, None, 1).tracks();
    let releases = |text: &str| {
        tracks::read(text, 30.0)
            .map(|seen| Vec::from_iter(nearest(&seen).throws.iter().map(|throw| throw.release)))
    };
    let mut by_ball = Vec::from_iter(clean.lines());
    by_ball.sort_by_key(|row| row.split(',').nth(1));
    let saved = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace(',', ";").replace('.', ","),
        clean.replace(',', " "),
        format!("frame,id,left,top,width,height\n\n{clean},,,,\n"),
        by_ball.join("\n"),
    ];
    assert!(
        releases(&clean).unwrap().len() >= 8
            && saved.iter().all(|text| releases(text) == releases(&clean))
    );
    let refused = [
        "",
        "1,1,2,3,4,5\n2,1,x,3,4,5",
        "1,1,2,3,4,5\n2,1,NaN,3,4,5",
        "999999,1,2,3,4,5",
    ]
    .map(releases);
    let [empty, second] =
        [tracks::TrackError::Empty, tracks::TrackError::Line(2)].map(VideoError::Tracks);
    assert_eq!(
        refused,
        [empty, second.clone(), second, VideoError::TooLong].map(Err)
    );
}

#[test]
fn a_pattern_is_read_from_several_tries_with_pauses_between_them() {
    let once = SyntheticJuggling::new(&numbers("741"), 4, None, 2);
    let tries = one_after_another(&[&once; 4]);
    assert_eq!(
        outcome(&referee(&tries).read(None)),
        (None, "741".to_owned(), 4)
    );
}

#[test]
fn a_thousands_mark_is_refused_instead_of_misread() {
    for row in [
        "1,1,449,\"1,192\",50,50,1",
        "1;1;449;1.192;50;50",
        "1;1;449;1,192;50;50",
    ] {
        assert_eq!(
            tracks::read(row, 30.0).err(),
            Some(VideoError::Tracks(tracks::TrackError::Line(1))),
            "{row}"
        );
    }
    assert!(tracks::read("1;1;449,125;1,192;50,5;50,5", 30.0).is_ok());
}
