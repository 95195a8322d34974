//! Lessons as links, and the patterns that a game leaves to take home.

use crate::rummy::game::{Event, PublicView};
use crate::siteswap::Numbers;
use crate::siteswap::link::{self, Setting};
use std::collections::HashSet;

const NAME: &str = "lesson";
/// Of one link, so that its QR code can still be read across a hall.
pub const MOST: usize = 12;

/// What follows the `#`: `lesson=441`, or `lesson=441;lesson=531`.
pub fn fragment(texts: &[String]) -> String {
    link::fragment("", &Vec::from_iter(texts.iter().take(MOST).map(|text| Setting::new(NAME, text))))
}

/// `site` is where the browser version is.
pub fn address(site: &str, texts: &[String]) -> String {
    format!("{site}#{}", fragment(texts))
}

/// The lessons of a link, or of its part after the `#`. Any other text names none.
pub fn named_in(text: &str) -> Vec<String> {
    let text = if text.starts_with(NAME) { format!("site://#{text}") } else { text.to_owned() };
    let settings = if text.len() <= link::LONGEST { link::split(&text).1 } else { Vec::new() };
    settings.into_iter().filter(|setting| setting.name == NAME).map(|setting| setting.value).take(MOST).collect()
}

/// What has been juggled in the open, the latest first. A handicap's lay follows what was thrown for it.
pub fn of_game(view: &PublicView) -> Vec<String> {
    let (mut texts, mut seen) = (Vec::new(), HashSet::new());
    for event in view.turns.iter().flat_map(|turn| &turn.events).rev() {
        match event {
            Event::Laid(record) => {
                let juggled = [record.thrown.clone(), record.lay.laid()].into_iter();
                let is_new =
                    |own: &Numbers| own.is_siteswap() && own.sum() > 0 && seen.insert(own.canonical().to_string());
                texts.extend(juggled.filter(is_new).map(String::from));
            }
            Event::TrickWas(_, trick) if seen.insert(trick.english.to_owned()) => texts.push(trick.english.to_owned()),
            _ => {}
        }
    }
    texts
}
