//! The real window on a virtual screen, driven by keyboard and mouse.

use crate::{Ran, program};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// Ends its process when it goes.
struct Started(Child);

impl Drop for Started {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    app: Option<Started>,
    _server: Started,
    display: String,
    home: tempfile::TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb");
        server
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x720x24", "-fbdir"])
            .arg(home.path());
        let mut server =
            Started(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("scripts/test installs Xvfb"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { app: None, _server: server, display: format!(":{}", number.trim()), home }
    }

    pub fn data(&self) -> PathBuf {
        self.home.path().join("data")
    }

    /// Kills the app if it is running, and starts it.
    pub fn start(&mut self, arguments: &[&str], title: &str) {
        self.app = None;
        self.until("the old window is gone", || self.title().is_empty());
        let mut app = program();
        app.args(arguments).env("DISPLAY", &self.display).env("SITESWAP_RUMMY_DATA", self.data());
        app.env("HOME", self.home.path()).env_remove("XDG_CONFIG_HOME").stdout(Stdio::null());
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
        self.until("something is drawn", || self.screen().chunks(4).filter(|pixel| pixel[0] > 200).count() > 2000);
    }

    fn xdotool(&self, arguments: &[&str]) -> String {
        let output = Command::new("xdotool").args(arguments).env("DISPLAY", &self.display).output().unwrap();
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    pub fn title(&self) -> String {
        self.xdotool(&["search", "--class", "siteswap-rummy", "getwindowname"])
    }

    fn screen(&self) -> Vec<u8> {
        std::fs::read(self.home.path().join("Xvfb_screen0")).unwrap()
    }

    pub fn click(&self, x: u32, y: u32) {
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string(), "sleep", "0.2", "click", "1", "sleep", "0.2"]);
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
            assert!(Instant::now() < deadline, "never happened: {what}; the title is {:?}", self.title());
            std::thread::sleep(Duration::from_millis(100));
        }
    }

    pub fn await_title(&self, part: &str) {
        self.until(part, || self.title().contains(part));
    }

    fn is_moving(&self) -> bool {
        let before = self.screen();
        std::thread::sleep(Duration::from_millis(600));
        before != self.screen()
    }
}

#[test]
fn a_visitor_judges_a_lay_watches_a_pattern_and_exports_it() {
    let mut desktop = Desktop::new();
    desktop.start(&["watch", "915", "--flashed", "4"], "915 – Legal");
    desktop.write("543");
    desktop.await_title("543 – Not legal");
    // The keypad's "start again", and then its 7, 4 and ace.
    for (x, y) in [(296, 222), (95, 222), (195, 155), (44, 155)] {
        desktop.click(x, y);
    }
    desktop.await_title("741 – Legal");

    desktop.click(1056, 30);
    desktop.await_title("741 – Erlaubt");
    desktop.until("the language is saved", || desktop.data().join("settings.json").exists());

    desktop.start(&["watch", "3"], "3 – Muster ansehen");
    desktop.write("441");
    desktop.await_title("441 – ");
    desktop.press("Return");
    desktop.until("the figure moves", || desktop.is_moving());
    desktop.press("space");
    desktop.until("the space bar pauses", || !desktop.is_moving());
    let paused = desktop.screen();
    desktop.press("Right");
    desktop.until("the arrow steps", || desktop.screen() != paused && !desktop.is_moving());
    desktop.press("space");
    desktop.until("the space bar resumes", || desktop.is_moving());

    desktop.click(100, 690);
    desktop.until("the picture is exported", || desktop.home.path().join("siteswap-441.png").exists());
    desktop.press("Escape");
    desktop.until("the start screen opens", || desktop.title() == "Site-Swap-Rommé");
}

fn saved_game(desktop: &Desktop) -> serde_json::Value {
    let files = desktop.data().join("games").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let games: Vec<PathBuf> = files.filter(|path| path.extension().is_some_and(|ending| ending == "jsonl")).collect();
    assert_eq!(games.len(), 1, "{games:?}");
    Ran::of(program().args(["replay", "--json"]).arg(&games[0])).json()
}

#[test]
fn a_game_with_real_cards_is_played_by_keyboard_to_the_end_through_kills() {
    let mut desktop = Desktop::new();
    desktop.start(&[], "Siteswap Rummy");
    desktop.press("Return");
    desktop.await_title("New game");
    desktop.press("Return");
    desktop.await_title("Turn 1 ");

    // Each kill comes while passes are still being pressed, a little later every time.
    for delay in [130, 370, 610] {
        let mut passing = Command::new("xdotool");
        let passing = Started(
            passing.args(["type", "--delay", "150", "ppppp"]).env("DISPLAY", &desktop.display).spawn().unwrap(),
        );
        std::thread::sleep(Duration::from_millis(delay));
        let shown: u64 = desktop.title().split(' ').nth(1).unwrap().parse().unwrap();
        desktop.app = None;
        drop(passing);
        desktop.xdotool(&["keyup", "p"]);
        let saved = saved_game(&desktop)["turns"].as_u64().unwrap();
        assert!(saved >= shown, "turn {shown} was shown, but only turn {saved} saved");
        desktop.start(&[], "Siteswap Rummy");
        desktop.press("Return");
        desktop.await_title(&format!("Turn {saved} "));
    }

    // Everyone has passed equally often or once more, so this is the hand of whoever is next.
    let turn = saved_game(&desktop)["turns"].as_u64().unwrap();
    let cards = 8 + (turn as usize - 1) / 2;
    let lay = "42".repeat(cards / 2 - 1) + if cards % 2 == 1 { "423" } else { "33" };
    desktop.press("Return");
    desktop.press("r");
    desktop.await_title("turns the cards over");
    desktop.write(&lay);
    desktop.press("Return");
    desktop.await_title("Game over");
    assert_eq!(saved_game(&desktop)["finished"], true);
}
