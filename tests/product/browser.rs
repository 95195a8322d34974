//! A phone: a headless Chromium of its own, driven through its debugging pipe.

use crate::desktop::Started;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::process::{ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

pub struct Browser {
    chromium: Started,
    answers: BufReader<ChildStdout>,
    session: Option<String>,
    asked: u64,
    _profile: tempfile::TempDir,
}

impl Browser {
    pub fn open(url: &str, language: &str, width: u32) -> Self {
        let profile = tempfile::tempdir().unwrap();
        let mut command = Command::new("sh");
        // Chromium listens on file descriptor 3, and answers on 4.
        command.args([
            "-c",
            "exec chromium \"$@\" 3<&0 4>&1 </dev/null >/dev/null",
            "sh",
            "--remote-debugging-pipe",
        ]);
        command.args([
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-sync",
        ]);
        command.args([
            "--disable-background-networking",
            "--disable-component-update",
            "--no-proxy-server",
        ]);
        // WebRTC is to work on loopback, and to announce nothing on the network.
        command.args([
            "--allow-loopback-in-peer-connection",
            "--disable-features=WebRtcHideLocalIpsWithMdns",
        ]);
        command
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .arg(format!("--accept-lang={language}"));
        // It will not start as root otherwise.
        command.args((profile.path().metadata().unwrap().uid() == 0).then_some("--no-sandbox"));
        let mut chromium = Started(
            command
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let answers = BufReader::new(chromium.0.stdout.take().unwrap());
        let mut browser = Self {
            chromium,
            answers,
            session: None,
            asked: 0,
            _profile: profile,
        };
        let target =
            browser.ask("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        let session = browser.ask(
            "Target.attachToTarget",
            json!({"targetId": target, "flatten": true}),
        );
        browser.session = session["sessionId"].as_str().map(str::to_owned);
        browser.ask(
            "Emulation.setDeviceMetricsOverride",
            json!({"width": width, "height": 640, "deviceScaleFactor": 1, "mobile": true}),
        );
        browser.ask("Runtime.enable", json!({}));
        browser.ask("Page.navigate", json!({"url": url}));
        browser
    }

    fn ask(&mut self, method: &str, parameters: Value) -> Value {
        self.asked += 1;
        let mut question = json!({"id": self.asked, "method": method, "params": parameters});
        self.session
            .iter()
            .for_each(|session| question["sessionId"] = json!(session));
        write!(self.chromium.0.stdin.as_mut().unwrap(), "{question}\0")
            .expect("scripts/test installs chromium");
        loop {
            let mut bytes = Vec::new();
            self.answers.read_until(0, &mut bytes).unwrap();
            assert_eq!(
                bytes.pop(),
                Some(0),
                "Chromium has gone; scripts/test installs it"
            );
            let mut message: Value = serde_json::from_slice(&bytes).unwrap();
            assert_ne!(message["method"], "Runtime.exceptionThrown", "{message}");
            if message["id"] == self.asked {
                return message["result"].take();
            }
        }
    }

    pub fn evaluate(&mut self, script: &str) -> Value {
        self.ask(
            "Runtime.evaluate",
            json!({"expression": script, "returnByValue": true}),
        )["result"]["value"]
            .take()
    }

    pub fn text(&mut self) -> String {
        self.evaluate("document.body?.innerText")
            .as_str()
            .unwrap_or_default()
            .to_owned()
    }

    /// The deadline only ends a test that has failed; nothing is timed.
    pub fn until(&mut self, script: &str) -> Value {
        let deadline = Instant::now() + Duration::from_secs(90);
        loop {
            match self.evaluate(script) {
                Value::Null | Value::Bool(false) => {
                    assert!(
                        Instant::now() < deadline,
                        "never: {script}\n{}",
                        self.text()
                    )
                }
                value => return value,
            }
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    pub fn await_text(&mut self, part: &str) {
        self.until(&format!(
            "document.body?.innerText.includes({})",
            json!(part)
        ));
        assert_eq!(
            self.evaluate("document.documentElement.scrollWidth <= screen.width"),
            true,
            "too wide at {part}"
        );
    }

    /// Taps the first match that starts with `label`, once a thumb could hit it.
    pub fn tap(&mut self, selector: &str, label: &str) -> Value {
        let place = self.until(&format!(
            "(() => {{
                const found = [...document.querySelectorAll({})].find(own => !own.disabled && own.textContent.startsWith({}));
                if (!found || document.body.classList.contains('settling')) return null;
                found.scrollIntoView({{ block: 'center' }});
                const {{ left, top, width, height }} = found.getBoundingClientRect();
                const [x, y] = [left + width / 2, top + height / 2];
                return found.contains(document.elementFromPoint(x, y)) && {{ x, y, size: Math.min(width, height) }};
            }})()",
            json!(selector),
            json!(label)
        ));
        // A hand of eight has to fit across the narrowest phone.
        let least = if selector.contains(".hand") || selector.contains(".card") {
            32.0
        } else {
            40.0
        };
        assert!(
            place["size"].as_f64().unwrap() >= least,
            "{label} is too small for a thumb: {place}"
        );
        self.click(&place);
        place
    }

    fn click(&mut self, place: &Value) {
        for kind in ["mousePressed", "mouseReleased"] {
            self.ask(
                "Input.dispatchMouseEvent",
                json!({"type": kind, "x": place["x"], "y": place["y"], "button": "left", "clickCount": 1}),
            );
        }
    }

    /// Without waiting for the page.
    pub fn double_tap(&mut self, selector: &str, label: &str) {
        let place = self.tap(selector, label);
        self.click(&place);
    }

    pub fn write(&mut self, text: &str) {
        self.ask("Input.insertText", json!({"text": text}));
    }

    /// Runs the script before those of each page that is loaded from now on.
    pub fn on_each_load(&mut self, script: &str) {
        self.ask("Page.enable", json!({}));
        self.ask(
            "Page.addScriptToEvaluateOnNewDocument",
            json!({"source": script}),
        );
    }

    pub fn reload(&mut self) {
        self.evaluate("window.isOld = true");
        self.ask("Page.reload", json!({}));
        self.until("!window.isOld");
    }
}
