//! The video referee on clips that the program makes, changed by ffmpeg as phones would save them.

use crate::bench_program;
use crate::desktop::Desktop;
use crate::{Ran, program};
use serde_json::json;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Eight rounds.
fn made(folder: &Path, pattern: &str) -> PathBuf {
    let made = Ran::of(
        bench_program()
            .args(["clips", "--size", "240x320", "--only", pattern, "--folder"])
            .arg(folder),
    );
    assert_eq!(made.status, 0, "{made:?}");
    folder.join(format!("{pattern}.mp4"))
}

fn convert(from: &Path, arguments: &str, to: &str) -> PathBuf {
    let to = from.with_file_name(to);
    let mut ffmpeg = Command::new("ffmpeg");
    assert!(
        ffmpeg
            .args(["-v", "error", "-i"])
            .arg(from)
            .args(arguments.split(' '))
            .arg(&to)
            .status()
            .unwrap()
            .success()
    );
    to
}

fn review(file: &Path, arguments: &[&str]) -> Ran {
    let mut command = program();
    command
        .current_dir(file.parent().unwrap())
        .args(["review", "--json"])
        .args(arguments);
    Ran::of(command.arg("--").arg(file.file_name().unwrap()))
}

#[test]
fn a_clip_is_read_as_a_phone_saves_it_whatever_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let clip = made(folder.path(), "741");
    // On its side, in 10-bit HEVC, and with a third of the frames missing from its second half.
    let sideways = "-vf select=lt(t\\,4)+mod(n\\,3),transpose=1 -fps_mode vfr -c:v libx265 -preset ultrafast -crf 20 \
                    -x265-params log-level=none -pix_fmt yuv420p10le";
    let sideways = convert(&clip, sideways, "sideways.mov");
    // ffmpeg has changed how a rotation is written, so it is put into the track's matrix by hand.
    let mut bytes = std::fs::read(&sideways).unwrap();
    let matrix = bytes.windows(4).rposition(|name| name == b"tkhd").unwrap() + 44;
    let turned = [0, -0x10000, 0, 0x10000, 0_i32]
        .map(i32::to_be_bytes)
        .concat();
    bytes[matrix..][..turned.len()].copy_from_slice(&turned);
    let from_a_phone = folder.path().join("-i concat:a|b %d.MOV");
    std::fs::write(&from_a_phone, bytes).unwrap();

    let confirmed = review(&from_a_phone, &["--claim", "417"]);
    let report = confirmed.json();
    let facts = json!([
        confirmed.status,
        report["verdict"],
        report["rounds"],
        report["breaks"],
        report["reason"]
    ]);
    assert_eq!(facts, json!([0, "confirmed", 8, [], null]), "{report}");
    let (first, second) = (&report["throws"][0], &report["throws"][1]);
    assert_eq!(
        json!([
            first["hand"],
            first["value"],
            second["hand"],
            second["value"]
        ]),
        json!(["right", 7, "left", 4])
    );
    assert!(
        (first["time"].as_f64().unwrap() - 1.2).abs() < 0.1
            && first["height"].as_f64() > second["height"].as_f64()
    );

    let (other, unclaimed) = (review(&clip, &["--claim", "714"]), review(&clip, &[]));
    assert_eq!(
        json!([
            other.status,
            other.json()["verdict"],
            other.json()["pattern"]
        ]),
        json!([1, "other-pattern", "741"])
    );
    assert_eq!(
        json!([
            unclaimed.status,
            unclaimed.json()["verdict"],
            unclaimed.json()["pattern"]
        ]),
        json!([0, null, "741"])
    );
    let still = review(
        &convert(
            &clip,
            "-vf trim=end=1,tpad=stop_duration=3:stop_mode=clone",
            "still.mp4",
        ),
        &["--claim", "741"],
    );
    assert_eq!(
        json!([
            still.status,
            still.json()["verdict"],
            still.json()["pattern"]
        ]),
        json!([1, "cannot-tell", null])
    );
    assert!(
        still.json()["reason"]
            .as_str()
            .unwrap()
            .contains("Nothing was seen in the air")
    );
}

#[test]
fn what_is_no_clip_is_refused_with_its_cause_and_no_other_file_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let clip = convert(&made(folder.path(), "3"), "-t 1", "3.ts");
    let write = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name)
    };
    let playlist = "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n3.ts\n#EXT-X-ENDLIST\n";
    let cases = [
        (write("list.m3u8", playlist), "no video"),
        (
            write("list.mp4", "ffconcat version 1.0\nfile 3.ts\n"),
            "no video",
        ),
        (write("empty.mp4", ""), "no video"),
        (folder.path().join("missing.mp4"), "no such file"),
        (
            write("tracks.txt", "1,1,10,10,5,5\n2,1,ten,10,5,5\n"),
            "Line 2",
        ),
        (
            convert(
                &clip,
                "-frames:v 3 -vf setpts=N*700/TB -fps_mode vfr",
                "long.mkv",
            ),
            "20 minutes",
        ),
        (
            convert(&clip, "-frames:v 1 -vf scale=8200:16", "wide.mkv"),
            "8192",
        ),
    ];
    let without_ffmpeg = Ran::of(
        program()
            .env("PATH", folder.path())
            .arg("review")
            .arg(&clip),
    );
    let refusals = cases
        .iter()
        .map(|(file, cause)| (review(file, &[]), *cause));
    for (ran, cause) in refusals.chain([
        (without_ffmpeg, "brew install ffmpeg"),
        (review(&clip, &["--claim", "543"]), "543"),
    ]) {
        assert!(
            ran.status == 2 && format!("{}{}", ran.errors, ran.out).contains(cause),
            "{cause}: {ran:?}"
        );
    }
}

#[test]
fn the_window_reviews_a_file_and_records_a_clip_from_a_camera() {
    let mut desktop = Desktop::new();
    let clip = made(desktop.home.path(), "531");
    desktop.camera = Some(clip.clone());
    desktop.start(&[clip.to_str().unwrap()], "It shows 531");
    desktop.write("441");
    desktop.await_title("No, it was 531");
    desktop.press("Return");
    desktop.until("the clip plays", || desktop.is_moving());
    desktop.press("space");
    desktop.until("the space bar pauses", || !desktop.is_moving());
    let paused = desktop.screen();
    desktop.press("Right");
    desktop.until("the arrow steps", || desktop.screen() != paused);

    ["Other clip", "Record a clip"]
        .into_iter()
        .for_each(|label| desktop.click(label));
    desktop.until("the camera has a picture", || {
        desktop.is_moving() && !desktop.says("Starting the camera")
    });
    desktop.click("Start recording");
    desktop.until("it has run for a while", || {
        desktop.says("Recording") && !desktop.says("0:00")
    });
    ["Stop and review", "Keep"]
        .into_iter()
        .for_each(|label| desktop.click(label));
    let is_kept =
        |file: std::fs::DirEntry| file.file_name().to_string_lossy().starts_with("juggling");
    desktop.until("it is kept", || {
        desktop
            .home
            .path()
            .read_dir()
            .unwrap()
            .flatten()
            .any(is_kept)
    });
    assert_eq!(desktop.data().join("clips").read_dir().unwrap().count(), 1);
}
