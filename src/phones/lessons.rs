//! The lessons that phones can take home.

use super::Room;
use crate::lesson::{self, Pace};
use crate::text::{Lang, tr};
use serde_json::{Value, json};
use tokio::sync::Mutex;

/// The sheet's style is within it, as it is to be saved as one file.
pub const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'";

/// The latest sheet in each language, with its lessons' texts. A whole hall asks for the same one at once.
#[derive(Default)]
pub struct Sheets([Mutex<(Vec<String>, String)>; Lang::ALL.len()]);

impl Sheets {
    pub async fn of(&self, texts: &[String], lang: Lang) -> Option<String> {
        let mut latest = self.0[lang as usize].lock().await;
        if latest.0 != texts && !texts.is_empty() {
            let own = texts.to_vec();
            let make = move || lesson::sheet(&own, lang, Pace::default(), crate::site::address().as_deref());
            let save = format!(
                r#"<a class="save" href="" download="{}.html">{}</a><section>"#,
                tr!(lang, "sheet-file"),
                tr!(lang, "sheet-save")
            );
            *latest = (texts.to_vec(), tokio::task::spawn_blocking(make).await.ok()?.replacen("<section>", &save, 1));
        }
        (!texts.is_empty()).then(|| latest.1.clone())
    }
}

/// None while there are no lessons.
pub fn links(room: &Room) -> Option<Value> {
    let site = crate::site::address().map(|site| lesson::address(&site, &room.lessons));
    let sheet = format!("/lessons/{}", room.evening.guests.code());
    (!room.lessons.is_empty()).then(|| json!({"sheet": sheet, "site": site}))
}
