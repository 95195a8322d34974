//! Finds the cameras on each operating system, and the arguments with which ffmpeg opens them.

use super::Decoder;
use crate::review::VideoError;
use std::ffi::OsString;
use std::io::Read;
use std::process::Stdio;
use std::time::Duration;

/// This environment variable names a video that plays in a loop in place of a camera.
pub const FAKE_CAMERA_VARIABLE: &str = "SITESWAP_RUMMY_CAMERA";

/// How long ffmpeg may take to list the devices.
const LISTING_TIMEOUT: Duration = Duration::from_secs(15);
/// On Linux, this many device numbers are tried.
const LINUX_DEVICE_NUMBERS: u32 = 64;

/// A camera that ffmpeg can open.
pub struct CameraDevice {
    pub name: String,
    /// ffmpeg's input arguments for each mode. They are to be tried in turn.
    pub(super) inputs: Vec<Vec<OsString>>,
}

impl CameraDevice {
    fn new(name: &str, format: &str, address: &str) -> Self {
        // Most cameras give 30 frames a second at 720p, and nearly all at the smaller size. On Linux a camera
        // that lacks a rate quietly gives a lower one, and over USB only its compressed picture is quick enough.
        let large = [
            "-framerate",
            "30",
            "-video_size",
            "1280x720",
            "-input_format",
            "mjpeg",
        ];
        let large = if format == "v4l2" {
            &large[..]
        } else {
            &large[..4]
        };
        let usual = &["-framerate", "30", "-video_size", "640x480"][..];
        // The other rates are there because a Mac's camera must be asked for a rate that it has.
        let modes = [
            large,
            usual,
            &["-framerate", "30"],
            &[],
            &["-framerate", "25"],
            &["-framerate", "60"],
            &["-framerate", "50"],
        ];
        let input = |mode: &[&str]| {
            [&["-f", format], mode, &["-i", address]]
                .concat()
                .into_iter()
                .map(Into::into)
                .collect()
        };
        Self {
            name: name.trim().to_owned(),
            inputs: modes.map(input).into(),
        }
    }
}

/// List the cameras, which may take a second or two.
pub fn cameras() -> Result<Vec<CameraDevice>, VideoError> {
    if let Some(file) = std::env::var_os(FAKE_CAMERA_VARIABLE) {
        let input = ["-re", "-stream_loop", "-1"]
            .map(OsString::from)
            .into_iter()
            .chain(Decoder::input(file.as_ref())?);
        return Ok(vec![CameraDevice {
            name: file.to_string_lossy().into_owned(),
            inputs: vec![input.collect()],
        }]);
    }
    Ok(match std::env::consts::OS {
        "windows" => parse_windows_listing(&list_devices("dshow")?),
        "macos" => parse_mac_listing(&list_devices("avfoundation")?),
        _ => linux_cameras(),
    })
}

/// The log in which ffmpeg lists the devices of this input format.
fn list_devices(format: &str) -> Result<String, VideoError> {
    let mut command = super::command();
    command
        .args(["-f", format, "-list_devices", "true", "-i", "none"])
        .stderr(Stdio::piped());
    let mut process = command.spawn().map_err(super::spawn_error)?;
    let log = process.stderr.take();
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let mut bytes = Vec::new();
        if let Some(mut log) = log {
            let _ = log.read_to_end(&mut bytes);
        }
        sender.send(String::from_utf8_lossy(&bytes).into_owned())
    });
    let listing = receiver
        .recv_timeout(LISTING_TIMEOUT)
        .map_err(|_| VideoError::Hung);
    let _ = process.kill();
    let _ = process.wait();
    listing
}

/// Each device has two lines, with its name and an alternative name. A camera is opened by the
/// alternative name, which is unique and has no colon.
fn parse_windows_listing(listing: &str) -> Vec<CameraDevice> {
    fn quoted(line: &str) -> Option<&str> {
        Some(line.split_once('"')?.1.rsplit_once('"')?.0)
    }
    let pairs = listing.lines().zip(listing.lines().skip(1));
    let cameras = pairs.filter(|(line, _)| {
        line.rsplit('"')
            .next()
            .is_some_and(|kinds| kinds.contains("video"))
    });
    cameras
        .filter_map(|(line, next)| {
            Some(CameraDevice::new(
                quoted(line)?,
                "dshow",
                &format!("video={}", quoted(next)?),
            ))
        })
        .collect()
}

fn parse_mac_listing(listing: &str) -> Vec<CameraDevice> {
    let lines = listing
        .lines()
        .take_while(|line| !line.contains("audio devices"));
    let numbered = lines.filter_map(|line| line.split_once("] [")?.1.split_once("] "));
    let cameras = numbered.filter(|(_, name)| !name.starts_with("Capture screen"));
    let device = |(number, name): (&str, &str)| {
        CameraDevice::new(
            name.split(" [uid:").next().unwrap_or(name),
            "avfoundation",
            &format!("{number}:none"),
        )
    };
    cameras.map(device).collect()
}

/// Find the cameras in sysfs. A camera has further devices for its metadata, which are left out
/// because their index is not 0.
fn linux_cameras() -> Vec<CameraDevice> {
    let attribute = |number: u32, name: &str| {
        std::fs::read_to_string(format!("/sys/class/video4linux/video{number}/{name}")).ok()
    };
    let numbers = (0..LINUX_DEVICE_NUMBERS)
        .filter(|&number| attribute(number, "index").is_some_and(|index| index.trim() == "0"));
    numbers
        .filter_map(|number| {
            Some(CameraDevice::new(
                &attribute(number, "name")?,
                "v4l2",
                &format!("/dev/video{number}"),
            ))
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_cameras_are_taken_from_ffmpegs_lists() {
        let found = |devices: Vec<CameraDevice>| {
            Vec::from_iter(devices.iter().map(|device| {
                format!(
                    "{} at {}",
                    device.name,
                    device.inputs[0].last().unwrap().display()
                )
            }))
        };
        let windows = "[dshow @ 01] \"Lid: HD\" (video)\r\n[dshow @ 01]   Alternative name \"@device_pnp_a\"\r\n\
                       [dshow @ 01] \"Sound of video\" (audio)\r\n[dshow @ 01]   Alternative name \"@device_cm_b\"\r\n";
        assert_eq!(
            found(parse_windows_listing(windows)),
            ["Lid: HD at video=@device_pnp_a"]
        );
        let mac = [
            "AVFoundation video devices:",
            "[0] Lid  [uid:7]",
            "[1] Capture screen 0",
            "AVFoundation audio devices:",
            "[0] Sound",
        ];
        let mac = mac
            .map(|line| format!("[AVFoundation indev @ 0x1] {line}\n"))
            .concat();
        assert_eq!(found(parse_mac_listing(&mac)), ["Lid at 0:none"]);
        let rates = Vec::from_iter(
            parse_mac_listing(&mac)[0]
                .inputs
                .iter()
                .map(|input| input[3].clone()),
        );
        assert!(
            ["25", "30", "60"]
                .iter()
                .all(|rate| rates.contains(&rate.into())),
            "{rates:?}"
        );
    }
}
