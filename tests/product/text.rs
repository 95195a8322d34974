//! Text is whole in the very frame in which it first stands on the big screen.

use crate::pictures::png_pixels;
use crate::{Ran, bench_program};

/// The first frame of each moment, which must be the same as a later one.
fn first_frames(title: &str, size: &str, moments: &[&str]) -> Vec<Vec<[u8; 3]>> {
    let (folder, mut command) = (tempfile::tempdir().unwrap(), bench_program());
    command
        .args([
            "moments", "--twice", "--title", title, "--size", size, "--folder",
        ])
        .arg(folder.path());
    assert_eq!(
        Ran::of(command.args(moments.iter().flat_map(|moment| ["--only", moment]))).status,
        0
    );
    let frame = |moment: &&str| {
        let [first, again] = ["", "-again"]
            .map(|suffix| png_pixels(&folder.path().join(format!("{moment}{suffix}.png"))));
        assert!(
            first == again,
            "{moment} with {title} changes after its first frame"
        );
        first
    };
    moments.iter().map(frame).collect()
}

fn count(pixels: &[[u8; 3]], colour: [u8; 3]) -> usize {
    pixels.iter().filter(|&&pixel| pixel == colour).count()
}

const TITLE_COLOUR: [u8; 3] = [0xff, 0xc9, 0x4d];

#[test]
fn no_letter_is_missing_when_new_text_appears() {
    let frames = first_frames(
        "The figure juggles for",
        "1280x720",
        &["laid-beside-thrown", "dispute", "win", "title"],
    );
    assert!(frames.iter().all(|frame| count(frame, TITLE_COLOUR) > 1000));
}

#[test]
fn at_4k_a_long_title_and_the_code_are_as_whole_as_at_a_third_of_it() {
    let title = "Große Jonglier-Convention Württemberg 2026 (XQY)";
    let [small, large] = ["1280x720", "3840x2160"]
        .map(|size| first_frames(title, size, &["dispute", "win", "title"]).remove(2));
    for colour in [TITLE_COLOUR, [0; 3], [0xff; 3]] {
        let times = count(&large, colour) as f64 / count(&small, colour) as f64;
        assert!((7.0..13.0).contains(&times), "{colour:?}: {times}");
    }
}

/// Boxes would all look alike.
#[test]
fn chinese_japanese_and_emoji_have_their_own_shapes() {
    let frames = ["杂耍", "さくら", "太郎", "🤹🎪", "🦊🔥"]
        .map(|title| first_frames(title, "640x360", &["title"]).remove(0));
    for (one, other) in [(0, 2), (3, 4), (0, 3), (1, 2)] {
        let differing = frames[one]
            .iter()
            .zip(&frames[other])
            .filter(|(a, b)| a != b)
            .count();
        assert!(
            differing > 1500 && count(&frames[one], TITLE_COLOUR) > 700,
            "{one} and {other}: {differing}"
        );
    }
}
