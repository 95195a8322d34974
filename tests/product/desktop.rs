//! The real window on a virtual screen, with a keyboard and a mouse.

use crate::{Ran, program};
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// Ends its process when it goes.
pub struct Started(pub Child);

impl Drop for Started {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn games(data: &std::path::Path) -> Vec<PathBuf> {
    let files = data
        .join("games")
        .read_dir()
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    files
        .filter(|path| path.extension().is_some_and(|ending| ending == "jsonl"))
        .collect()
}

pub struct Desktop {
    pub app: Option<Started>,
    _server: Started,
    pub display: String,
    pub home: tempfile::TempDir,
    /// A video that stands in for one.
    pub camera: Option<PathBuf>,
}

impl Desktop {
    pub fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-screen",
                "0",
                "1280x720x24",
                "-fbdir",
            ])
            .arg(home.path());
        let mut server = Started(
            server
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("scripts/test installs Xvfb"),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        Self {
            app: None,
            _server: server,
            display: format!(":{}", number.trim()),
            home,
            camera: None,
        }
    }

    pub fn data(&self) -> PathBuf {
        self.home.path().join("data")
    }

    /// Kills the app if it is running, and starts it.
    pub fn start(&mut self, arguments: &[&str], title: &str) {
        self.app = None;
        self.until("the old window is gone", || self.title().is_empty());
        let mut app = program();
        app.args(arguments)
            .env("DISPLAY", &self.display)
            .env("SITESWAP_RUMMY_DATA", self.data());
        app.env(
            "SITESWAP_RUMMY_WIDGETS",
            self.home.path().join("widgets.json"),
        );
        app.env("HOME", self.home.path())
            .env_remove("XDG_CONFIG_HOME")
            .stdout(Stdio::piped());
        app.envs(
            self.camera
                .iter()
                .map(|clip| ("SITESWAP_RUMMY_CAMERA", clip)),
        );
        self.app = Some(Started(app.spawn().unwrap()));
        self.await_title(title);
        // There is no window manager to place the window and to hand it the keyboard.
        self.xdotool(&[
            "search",
            "--sync",
            "--onlyvisible",
            "--class",
            "siteswap-rummy",
            "windowmove",
            "0",
            "0",
            "windowfocus",
        ]);
        self.until("something is drawn", || {
            self.screen()
                .chunks(4)
                .filter(|pixel| pixel[0] > 200)
                .count()
                > 2000
        });
    }

    /// The app's next line of output.
    pub fn line(&mut self) -> String {
        let output = self.app.as_mut().unwrap().0.stdout.as_mut().unwrap();
        BufReader::new(output).lines().next().unwrap().unwrap()
    }

    pub fn saved_game(&self) -> Value {
        let games = games(&self.data());
        assert_eq!(games.len(), 1, "{games:?}");
        Ran::of(program().args(["replay", "--json"]).arg(&games[0])).json()
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let output = Command::new("xdotool")
            .args(arguments)
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    pub fn title(&self) -> String {
        self.xdotool(&["search", "--class", "siteswap-rummy", "getwindowname"])
    }

    pub fn screen(&self) -> Vec<u8> {
        std::fs::read(self.home.path().join("Xvfb_screen0")).unwrap()
    }

    /// The middle of the main window's button with this label.
    fn place_of(&self, label: &str) -> Option<[f64; 2]> {
        let widgets: Vec<Value> =
            serde_json::from_slice(&std::fs::read(self.home.path().join("widgets.json")).ok()?)
                .ok()?;
        let corners = &widgets
            .iter()
            .find(|widget| widget["label"] == label && widget["role"] != "Label")?["corners"];
        let middle =
            |axis: usize| Some((corners[axis].as_f64()? + corners[axis + 2].as_f64()?) / 2.0);
        Some([middle(0)?, middle(1)?])
    }

    pub fn says(&self, part: &str) -> bool {
        let widgets = std::iter::repeat_with(|| {
            std::fs::read_to_string(self.home.path().join("widgets.json")).unwrap()
        });
        widgets
            .into_iter()
            .find(|widgets| widgets.ends_with(']'))
            .unwrap()
            .contains(part)
    }

    pub fn click(&self, label: &str) {
        // A dialog takes a frame to find its place.
        let (mut before, mut place) = (None, None);
        self.until(label, || {
            (before, place) = (place, self.place_of(label));
            place.is_some() && place == before
        });
        let [x, y] = place.unwrap().map(f64::round);
        self.xdotool(&[
            "mousemove",
            &x.to_string(),
            &y.to_string(),
            "sleep",
            "0.2",
            "click",
            "1",
            "sleep",
            "0.5",
        ]);
    }

    pub fn press(&self, key: &str) {
        self.xdotool(&["key", key, "sleep", "0.3"]);
    }

    pub fn write(&self, text: &str) {
        self.xdotool(&["type", "--delay", "60", text]);
    }

    /// The deadline only ends a test that has failed; nothing is timed.
    pub fn until(&self, what: &str, mut holds: impl FnMut() -> bool) {
        let deadline = Instant::now() + Duration::from_secs(90);
        while !holds() {
            assert!(
                Instant::now() < deadline,
                "never happened: {what}; the title is {:?}",
                self.title()
            );
            std::thread::sleep(Duration::from_millis(100));
        }
    }

    pub fn await_title(&self, part: &str) {
        self.until(part, || self.title().contains(part));
    }

    pub fn is_moving(&self) -> bool {
        let before = self.screen();
        std::thread::sleep(Duration::from_millis(600));
        before != self.screen()
    }
}
