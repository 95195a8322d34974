//! `render` to MP4, read back with ffmpeg's own tools.

use crate::{Ran, program};
use std::path::Path;
use std::process::Command;

fn decoded(file: &Path, arguments: &str) -> Vec<u8> {
    Command::new("ffmpeg")
        .args(["-v", "error", "-i"])
        .arg(file)
        .args(arguments.split(' '))
        .arg("-")
        .output()
        .unwrap()
        .stdout
}

#[test]
fn a_video_is_h264_with_its_name_and_a_sound_on_each_catch_and_loops_cleanly() {
    let folder = tempfile::tempdir().unwrap();
    // Nothing in a file's name is ever an option.
    let file = folder.path().join("-y mess.mp4");
    let arguments = [
        "render",
        "3",
        "--mills-mess",
        "--size",
        "160x200",
        "--slow",
        "1",
        "--bps",
        "3",
        "-o",
    ];
    assert_eq!(Ran::of(program().args(arguments).arg(&file)).status, 0);
    let probed = Ran::of(
        Command::new("ffprobe")
            .args([
                "-v",
                "error",
                "-of",
                "json",
                "-show_format",
                "-show_streams",
            ])
            .arg(&file),
    )
    .json();
    let [video, sound] = [0, 1].map(|stream| &probed["streams"][stream]);
    let facts = [
        &video["codec_name"],
        &video["pix_fmt"],
        &sound["codec_name"],
        &probed["format"]["tags"]["title"],
    ];
    assert_eq!(facts, ["h264", "yuv420p", "aac", "Mills Mess"]);

    // Three loops of six beats.
    let pixels = decoded(&file, "-f rawvideo -pix_fmt gray");
    let frames = Vec::from_iter(pixels.chunks(160 * 200));
    let change = |a: &[u8], b: &[u8]| {
        a.iter()
            .zip(b)
            .filter(|(a, b)| a.abs_diff(**b) > 32)
            .count()
    };
    let largest_step = frames[..60]
        .windows(2)
        .map(|pair| change(pair[0], pair[1]))
        .max()
        .unwrap();
    assert!(
        frames.len() == 180
            && (1..=largest_step * 11 / 10).contains(&change(frames[179], frames[0]))
    );

    let samples = Vec::from_iter(
        decoded(&file, "-f f32le -ar 48000")
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| f32::from_le_bytes(bytes)),
    );
    let loud = Vec::from_iter((0..samples.len()).filter(|&index| samples[index].abs() > 0.1));
    let onsets = Vec::from_iter(
        loud.chunk_by(|a, b| b - a < 4800)
            .map(|burst| burst[0] as f64 / 48_000.0),
    );
    // A ball is caught 1.3 beats before its throw.
    let is_on_time =
        |(catch, onset): (u32, &f64)| (onset - (f64::from(catch) + 0.7) / 3.0).abs() < 0.01;
    assert!(
        onsets.len() == 18 && (0..).zip(&onsets).all(is_on_time),
        "{onsets:?}"
    );
}

#[test]
fn without_ffmpeg_or_with_a_broken_one_the_message_says_so_and_no_file_is_left() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("3.mp4");
    let render = |size: &str| {
        Ran::of(
            program()
                .env("PATH", folder.path())
                .args(["render", "3", "--size", size, "-o"])
                .arg(&file),
        )
    };
    let (missing, odd) = (render("160x200"), render("161x200"));
    std::fs::write(
        folder.path().join("ffmpeg"),
        "#!/bin/sh\necho Unknown encoder >&2\nexit 1\n",
    )
    .unwrap();
    std::fs::set_permissions(
        folder.path().join("ffmpeg"),
        std::fs::Permissions::from_mode(0o755),
    )
    .unwrap();
    for (ran, cause) in [
        (missing, "brew install ffmpeg"),
        (odd, "even"),
        (render("160x200"), "ffmpeg: Unknown encoder"),
    ] {
        assert!(
            ran.status == 2 && ran.errors.contains(cause) && !file.exists(),
            "{ran:?}"
        );
    }
}
