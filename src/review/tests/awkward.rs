//! Tests on juggling that is as awkward as real people's, and on what is easily taken for it.

use super::*;
use crate::dev::synthetic::trials::Trial;
use crate::dev::synthetic::{Habits, JugglingFlaw, Neighbour};
use crate::siteswap::Arms;
use crate::text::Lang;

fn with_habits(pattern: &str, habits: Habits) -> SyntheticJuggling {
    let rounds = (28 / pattern.len()).max(6);
    SyntheticJuggling::with(&numbers(pattern), rounds, None, 4, habits, |_| {
        JugglingFlaw::default()
    })
}

fn verdict(detected: &DetectedThrows, claim: &str) -> Verdict {
    claimed(detected, claim).verdict.unwrap()
}

#[test]
fn long_holds_and_an_even_rhythm_do_not_change_the_number_of_balls() {
    let habits = Habits {
        evening: 0.7,
        dwell: 1.75,
        ..Habits::default()
    };
    for (pattern, balls, other) in [
        ("71", 4, "51"),
        ("51", 3, "53"),
        ("66611", 4, "4"),
        ("95", 7, "75"),
    ] {
        let detected = tracked(&with_habits(pattern, habits));
        let finding = claimed(&detected, pattern);
        assert_eq!(
            (finding.verdict, finding.balls_seen()),
            (Some(Verdict::Confirmed), Some(balls)),
            "{pattern}: {:?}",
            finding.doubt
        );
        assert_ne!(verdict(&detected, other), Verdict::Confirmed, "{pattern}");
    }
}

#[test]
fn a_shower_is_not_judged_if_its_balls_cannot_be_followed() {
    let mut observations =
        tracks::read(&with_habits("71", Habits::default()).tracks(), 30.0).unwrap();
    observations.sightings.clear();
    for claim in ["51", "71"] {
        let finding = claimed(&nearest(&observations), claim);
        assert_eq!(
            (finding.verdict, finding.balls_seen()),
            (Some(Verdict::CannotTell), None)
        );
    }
}

#[test]
fn each_ball_keeps_its_number_from_throw_to_throw() {
    let juggling = with_habits("534", Habits::default());
    let finding = claimed(
        &filmed(&juggling, juggling.video_settings(320), 30.0),
        "534",
    );
    let throws = finding.throws();
    let ball_on = |beat| {
        throws
            .iter()
            .find(|seen| seen.beat == Some(beat))
            .map(|seen| seen.ball.unwrap())
    };
    let mut checked = 0;
    for seen in &throws {
        if let Some((beat, value)) = seen.beat.zip(seen.value)
            && let Some(next) = ball_on(beat + usize::from(value))
        {
            assert_eq!(seen.ball, Some(next), "beat {beat}");
            checked += 1;
        }
    }
    assert!(checked > 20, "{checked}");
}

#[test]
fn the_ones_tell_twins_apart() {
    for (pattern, twin) in [("711", "720"), ("720", "711")] {
        let juggling = with_habits(pattern, Habits::default());
        let detected = filmed(&juggling, juggling.video_settings(360), 30.0);
        let finding = claimed(&detected, pattern);
        assert_eq!(
            finding.verdict,
            Some(Verdict::Confirmed),
            "{pattern}: {:?}",
            finding.doubt
        );
        assert!(!finding.twins.contains(&numbers(twin)));
        assert_eq!(verdict(&detected, twin), Verdict::OtherPattern, "{pattern}");
    }
}

#[test]
fn mills_mess_is_confirmed_if_it_is_declared_and_never_refuted_if_not() {
    for pattern in ["3", "531", "441", "534"] {
        let detected = tracked(&with_habits(
            pattern,
            Habits {
                arms: Arms::MillsMess,
                ..Habits::default()
            },
        ));
        let told = Referee::new(detected.clone().into(), ArmPaths::Crossing)
            .judge(&Claim::read(pattern).unwrap());
        assert_eq!(
            told.verdict,
            Some(Verdict::Confirmed),
            "{pattern}: {:?}",
            told.doubt
        );
        let untold = claimed(&detected, pattern);
        assert_ne!(untold.verdict, Some(Verdict::OtherPattern), "{pattern}");
        assert!(
            untold
                .doubt
                .is_none_or(|doubt| doubt == Doubt::ArmsMayCross),
            "{pattern}"
        );
        let reverse = tracked(&with_habits(
            pattern,
            Habits {
                arms: Arms::Reverse,
                ..Habits::default()
            },
        ));
        assert_eq!(verdict(&reverse, pattern), Verdict::Confirmed, "{pattern}");
    }
}

#[test]
fn clubs_and_rings_are_confirmed() {
    let juggling = with_habits(
        "441",
        Habits {
            slowness: 1.25,
            ..Habits::default()
        },
    );
    for prop in [PropKind::Clubs, PropKind::Rings] {
        let filming = SyntheticVideo {
            prop,
            ..juggling.video_settings(320)
        };
        let detected = nearest(&juggling.observe(&filming, 30.0, prop));
        let finding = claimed(&detected, "441");
        assert_eq!(
            finding.verdict,
            Some(Verdict::Confirmed),
            "{prop:?}: {:?}",
            finding.doubt
        );
        assert_ne!(verdict(&detected, "423"), Verdict::Confirmed);
    }
}

#[test]
fn synchronous_and_stacked_throws_are_not_taken_for_a_plain_siteswap() {
    let synchronous = Habits {
        is_synchronous: true,
        ..Habits::default()
    };
    let stacked = Habits {
        is_stacked: true,
        ..Habits::default()
    };
    for (pattern, habits, claim) in [
        ("4134", synchronous, "612"),
        ("4", synchronous, "4"),
        ("7445", synchronous, "5"),
        ("3", stacked, "3"),
    ] {
        let detected = tracked(&with_habits(pattern, habits));
        assert!(referee(&detected).read(None).read.is_none(), "{pattern}");
        assert_eq!(verdict(&detected, claim), Verdict::CannotTell, "{pattern}");
    }
}

#[test]
fn the_nearest_juggler_is_judged_unless_another_is_chosen() {
    let (front, behind) = (
        with_habits("531", Habits::default()),
        with_habits("4", Habits::default()),
    );
    let filming = SyntheticVideo {
        width: 400,
        neighbour: Some(Neighbour {
            juggling: &behind,
            aside: -1.1,
            scale: 0.6,
        }),
        ..front.video_settings(300)
    };
    let jugglers = Jugglers::of(&front.observe(&filming, 30.0, PropKind::Balls));
    let choices = Vec::from_iter(
        jugglers
            .all
            .iter()
            .map(|detected| JugglerChoice::of(detected)),
    );
    assert_eq!(choices.len(), 2);
    let read = |choice| outcome(&referee(jugglers.chosen(choice)).read(None)).1;
    assert_eq!(
        [None, choices[0], choices[1]].map(read),
        ["531", "531", "4"]
    );

    // While the chosen juggler rests, the one behind is not counted instead.
    let resting = SyntheticJuggling::new(&numbers("3"), 0, None, 1);
    let mut analyser = ClipAnalyser::default();
    for frame in 0..150 {
        analyser.add_frame(resting.frame(f64::from(frame) / 30.0, &filming));
    }
    let jugglers = Jugglers::of(&analyser.finish());
    assert!(jugglers.all.len() == 1 && jugglers.chosen(choices[0]).throws.is_empty());
}

#[test]
fn a_throw_that_the_tracker_has_missed_is_found_where_the_claim_expects_it() {
    let juggling = with_habits("534", Habits::default());
    let mut observations = juggling.observe(&juggling.video_settings(320), 30.0, PropKind::Balls);
    let missed = juggling.times[11]..juggling.times[11] + 0.2;
    observations
        .arcs
        .retain(|arc| !missed.contains(&(arc.start() + 0.1)));
    observations.sightings.clear();
    let detected = nearest(&observations);
    let has_it = |detected: &DetectedThrows| {
        detected
            .throws
            .iter()
            .any(|throw| throw.is_likely() && missed.contains(&(throw.release + 0.1)))
    };
    let finding = claimed(&detected, "534");
    assert!(!has_it(&detected) && has_it(&finding.detected));
    let run = finding.counted().unwrap().runs.longest().unwrap();
    assert!((finding.seconds_of(run).end + 1.0 - juggling.seconds).abs() < 0.3);
}

#[test]
fn cannot_tell_names_the_frame_rate_and_the_light() {
    let juggling = with_habits("531", Habits::default());
    let good = juggling.video_settings(240);
    let reason = |video, fps| {
        Lang::En
            .reason(&claimed(&filmed(&juggling, video, fps), "531"))
            .unwrap()
    };
    assert!(reason(good, 7.0).contains("only 7 frames a second"));
    let dark = reason(
        SyntheticVideo {
            light: 0.06,
            noise: 8.0,
            ..good
        },
        30.0,
    );
    assert!(
        dark.contains("The picture is dark") && !dark.contains("frames"),
        "{dark}"
    );
}

/// The benchmark `referee` runs a thousand of these.
#[test]
fn no_answer_about_awkward_clips_is_wrong() {
    let mut confirmed = 0;
    for trial in (0..12).map(Trial::new) {
        let outcome = trial.judge(&trial.observe());
        assert!(outcome.wrong.is_empty(), "{trial:?}: {outcome:?}");
        confirmed += usize::from(outcome.is_confirmed);
    }
    assert!(confirmed >= 5, "{confirmed}");
}

#[test]
fn ones_between_hands_that_meet_in_the_middle_are_not_taken_for_a_held_ball() {
    // All that is in the hands is moved close to the middle.
    let mut observations =
        tracks::read(&with_habits("711", Habits::default()).tracks(), 30.0).unwrap();
    let middle = median(observations.sightings.iter().map(|seen| seen.at.x.into())).unwrap() as f32;
    let hands = quantile(
        observations.sightings.iter().map(|seen| seen.at.y.into()),
        0.7,
    )
    .unwrap() as f32;
    for seen in observations
        .sightings
        .iter_mut()
        .filter(|seen| seen.at.y > hands - 40.0)
    {
        seen.at.x = middle + 0.25 * (seen.at.x - middle);
    }
    let finding = claimed(&nearest(&observations), "711");
    assert!(finding.passes().len() < 3);
    assert_ne!(finding.verdict, Some(Verdict::OtherPattern));
}

#[test]
fn a_false_claim_is_refuted_although_the_juggling_goes_on_after_a_drop() {
    let juggling = SyntheticJuggling::new(&numbers("741"), 12, Some(24), 1);
    let finding = claimed(&tracked(&juggling), "714");
    assert_eq!(
        finding.verdict,
        Some(Verdict::OtherPattern),
        "{:?}",
        finding.doubt
    );
}
