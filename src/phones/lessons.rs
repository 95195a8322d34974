//! The lessons that phones can take home.

use super::Room;
use crate::lesson::{self, Pace};
use crate::text::{Lang, tr};
use serde_json::{Value, json};
use tokio::sync::Mutex;

/// The Content-Security-Policy of a lesson sheet. It allows inline styles, because the sheet is to
/// be saved as one file.
pub const SECURITY_POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'";

/// A cache of the latest sheet in each language. The whole audience asks for the same one at once.
#[derive(Default)]
pub struct LessonSheets([Mutex<CachedSheet>; Lang::ALL.len()]);

#[derive(Default)]
struct CachedSheet {
    /// The texts of the lessons that the sheet was made from.
    texts: Vec<String>,
    html: String,
}

impl LessonSheets {
    /// The sheet for the lessons with these texts, or None if there are no lessons.
    pub async fn html(&self, texts: &[String], lang: Lang) -> Option<String> {
        let mut cached = self.0[lang as usize].lock().await;
        if texts.is_empty() {
            return None;
        }
        if cached.texts != texts {
            let owned_texts = texts.to_vec();
            let build = move || {
                lesson::sheet(
                    &owned_texts,
                    lang,
                    Pace::default(),
                    crate::site::address().as_deref(),
                )
            };
            let sheet = tokio::task::spawn_blocking(build).await.ok()?;
            let save_link_and_section = format!(
                r#"<a class="save" href="" download="{}.html">{}</a><section>"#,
                tr!(lang, "sheet-file"),
                tr!(lang, "sheet-save")
            );
            let html = sheet.replacen("<section>", &save_link_and_section, 1);
            *cached = CachedSheet {
                texts: texts.to_vec(),
                html,
            };
        }
        Some(cached.html.clone())
    }
}

/// The links to the lessons on offer, or None while there are no lessons.
pub fn links(room: &Room) -> Option<Value> {
    if room.lessons.is_empty() {
        return None;
    }
    let site = crate::site::address().map(|site| lesson::address(&site, &room.lessons));
    let sheet = format!("/lessons/{}", room.evening.guests.code());
    Some(json!({"sheet": sheet, "site": site}))
}
