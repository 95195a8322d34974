//! `render`, with real frames from the graphics driver.

use crate::{Ran, program, run};
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

const WIDTH: usize = 1280;

pub fn png_pixels(path: &Path) -> Vec<[u8; 3]> {
    let mut reader = png::Decoder::new(BufReader::new(File::open(path).unwrap()))
        .read_info()
        .unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes.as_chunks().0.to_vec()
}

/// The centre of the pixels on the stage that have this hue, however they are lit.
fn find_ball(pixels: &[[u8; 3]], colour: [u8; 3]) -> [f64; 2] {
    let linear = |colour: [u8; 3]| {
        glam::DVec3::from(colour.map(|channel| (f64::from(channel) / 255.0).powf(2.2)))
    };
    let wanted = linear(colour);
    let is_ball = |pixel: glam::DVec3| {
        pixel.length() > 0.4 * wanted.length()
            && pixel.normalize().distance(wanted.normalize()) < 0.025
    };
    let on_stage = (0..pixels.len()).filter(|index| (320..960).contains(&(index % WIDTH)));
    let found: Vec<usize> = on_stage
        .filter(|&index| is_ball(linear(pixels[index])))
        .collect();
    assert!(
        found.len() > 150,
        "only {} pixels of {colour:?}",
        found.len()
    );
    let mean = |of: fn(usize) -> usize| {
        found.iter().map(|&index| of(index) as f64).sum::<f64>() / found.len() as f64
    };
    [mean(|index| index % WIDTH), mean(|index| index / WIDTH)]
}

#[test]
fn the_balls_are_drawn_where_trace_puts_them() {
    // The third ball is white, like the shoes.
    let balls = [
        (0, [0xff, 0xa9, 0x1f]),
        (1, [0x5c, 0xc0, 0xf5]),
        (3, [0xf5, 0x69, 0x3a]),
    ];
    let (folder, trace) = (
        tempfile::tempdir().unwrap(),
        run(&["trace", "534", "--fps", "10", "--beats", "9"]).json(),
    );
    let mut sightings: Vec<([f64; 2], [f64; 2])> = Vec::new();
    for frame in [2, 7, 11, 19].map(|index| &trace["frames"][index]) {
        let (file, beat) = (
            folder.path().join("frame.png"),
            frame["t"].as_f64().unwrap() / trace["beat"].as_f64().unwrap(),
        );
        let arguments = [
            "render",
            "534",
            "--no-trails",
            "--no-numbers",
            "--beat",
            &beat.to_string(),
            "-o",
        ];
        assert_eq!(Ran::of(program().args(arguments).arg(&file)).status, 0);
        let pixels = png_pixels(&file);
        for (prop, colour) in balls.map(|(index, colour)| (&frame["props"][index], colour)) {
            if prop["in"].is_null() {
                let [across, height] = [0, 1].map(|axis| prop["at"][axis].as_f64().unwrap());
                // From the front row, whatever is above two metres is foreshortened.
                let above = (height - 2.0).max(0.0);
                let drawn_height = height - above + 0.6 * (above / 0.6).ln_1p();
                sightings.push(([across, drawn_height], find_ball(&pixels, colour)));
            }
        }
    }

    // The lowest and the highest sighting give the scale, which must then explain all the others.
    sightings.sort_by(|a, b| a.0[1].total_cmp(&b.0[1]));
    let (low, high) = (sightings[0], sightings[sightings.len() - 1]);
    let scale = (low.1[1] - high.1[1]) / (high.0[1] - low.0[1]);
    assert!(
        sightings.len() >= 6 && (330.0..480.0).contains(&scale),
        "{scale} px/m from {sightings:?}"
    );
    for (metres, pixels) in sightings {
        let expected = [
            low.1[0] + (metres[0] - low.0[0]) * scale,
            low.1[1] - (metres[1] - low.0[1]) * scale,
        ];
        assert!(
            (expected[0] - pixels[0]).hypot(expected[1] - pixels[1]) < 6.0,
            "{pixels:?} instead of {expected:?}"
        );
    }
}

/// Each as rows of red, green and blue.
fn gif_frames(path: &Path) -> Vec<Vec<u8>> {
    let mut decoder = gif::DecodeOptions::new()
        .read_info(File::open(path).unwrap())
        .unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let (mut frames, width) = (Vec::<Vec<u8>>::new(), usize::from(decoder.width()));
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let mut whole = frames.last().cloned().unwrap_or(frame.buffer.to_vec());
        let [left, top, columns] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, &entry) in frame
            .buffer
            .iter()
            .enumerate()
            .filter(|&(_, &entry)| Some(entry) != frame.transparent)
        {
            whole[(top + index / columns) * width + left + index % columns] = entry;
        }
        frames.push(whole);
    }
    let palette = decoder.global_palette().unwrap();
    frames
        .iter()
        .map(|frame| {
            frame
                .iter()
                .flat_map(|&entry| &palette[3 * usize::from(entry)..][..3])
                .copied()
                .collect()
        })
        .collect()
}

#[test]
fn a_gif_leads_from_its_last_frame_into_its_first_with_the_same_colours() {
    let folder = tempfile::tempdir().unwrap();
    let render = |name: &str, beat: &str| {
        let arguments = [
            "render", "4", "--size", "200x240", "--slow", "1", "--bps", "2.5", "--beat", beat, "-o",
        ];
        assert_eq!(
            Ran::of(program().args(arguments).arg(folder.path().join(name))).status,
            0
        );
    };
    // The seam lies between two throws, where a step is smaller than the largest.
    render("loop.gif", "0.45");
    // Four balls are back after four beats, which at this tempo are 40 frames.
    let frames = gif_frames(&folder.path().join("loop.gif"));
    assert_eq!(frames.len(), 40);
    let change = |a: &[u8], b: &[u8]| {
        a.iter()
            .zip(b)
            .filter(|(a, b)| a.abs_diff(**b) > 32)
            .count()
    };
    let largest_step = frames
        .windows(2)
        .map(|pair| change(&pair[0], &pair[1]))
        .max()
        .unwrap();
    assert!((1..=largest_step).contains(&change(&frames[39], &frames[0])));

    let [first, again, halfway] =
        [("a.png", "0.05"), ("b.png", "4.05"), ("c.png", "2.05")].map(|(name, beat)| {
            render(name, beat);
            png_pixels(&folder.path().join(name)).concat()
        });
    assert!(change(&first, &again) < 20 && change(&first, &halfway) > 100);
}

#[test]
fn the_figure_in_441_is_framed_from_the_hips_up() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("441.png");
    assert_eq!(
        Ran::of(
            program()
                .args([
                    "render",
                    "441",
                    "--size",
                    "1920x1080",
                    "--beat",
                    "0.3",
                    "-o"
                ])
                .arg(&file)
        )
        .status,
        0
    );
    // Between the hat's red band and the red bow tie lie 35 centimetres.
    let pixels = png_pixels(&file);
    let is_red = |[red, green, blue]: [u8; 3]| red > 150 && green < 80 && blue < 80;
    let rows = Vec::from_iter(
        (0..1080).filter(|row| (900..1020).any(|column| is_red(pixels[row * 1920 + column]))),
    );
    let per_metre = (rows[rows.len() - 1] - rows[0]) as f64 / 0.39;
    // From head to foot, with room for the throws, would be 2.25 metres.
    assert!(per_metre > 1.5 * 1080.0 / 2.25, "{per_metre}");
}

#[test]
fn a_very_long_loop_is_coloured_by_orbit_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("long.gif");
    let ran = Ran::of(
        program()
            .args(["render", "f9c", "--size", "64x64", "--slow", "1", "-o"])
            .arg(&file),
    );
    assert!(
        ran.status == 0 && ran.errors.contains("by orbit") && !gif_frames(&file).is_empty(),
        "{ran:?}"
    );
}

#[test]
fn a_file_that_cannot_be_written_is_named() {
    let ran = run(&["render", "3", "-o", "no such folder/3.png"]);
    assert!(
        ran.status == 2
            && ran
                .errors
                .contains("no such folder/3.png could not be written"),
        "{ran:?}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_screen_or_a_driver_the_program_says_what_to_do() {
    let ran = run(&["watch", "531"]);
    assert!(
        ran.status == 2 && ran.errors.contains("no screen") && ran.errors.contains("render"),
        "{ran:?}"
    );

    let folder = tempfile::tempdir().unwrap();
    let no_driver = ["VK_ICD_FILENAMES", "VK_DRIVER_FILES"]
        .map(|variable| (variable, folder.path().join("none.json")));
    let ran = Ran::of(
        program()
            .envs(no_driver)
            .args(["render", "531", "-o"])
            .arg(folder.path().join("531.png")),
    );
    assert!(
        ran.status == 2 && ran.errors.contains("mesa-vulkan-drivers"),
        "{ran:?}"
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn an_export_that_is_interrupted_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = program();
    command
        .args(["render", "b97531", "--slow", "8", "--size", "300x300", "-o"])
        .arg(folder.path().join("long.gif"));
    let mut render = crate::desktop::Started(command.spawn().unwrap());
    // By its work and not by the clock: after five seconds of processor time it is among its many
    // frames.
    let ticks = || {
        std::fs::read_to_string(format!("/proc/{}/stat", render.0.id()))
            .unwrap()
            .split(' ')
            .nth(13)
            .unwrap()
            .parse::<u32>()
            .unwrap()
    };
    let has_ended = || {
        std::fs::read_to_string(format!("/proc/{}/stat", render.0.id()))
            .unwrap()
            .contains(") Z ")
    };
    while ticks() < 500 && !has_ended() {
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    render.0.kill().unwrap();
    render.0.wait().unwrap();
    assert!(
        folder
            .path()
            .read_dir()
            .unwrap()
            .all(|file| file.unwrap().file_name() == "long.gif")
    );
}
