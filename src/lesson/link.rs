//! Lessons as links, and the patterns that a game leaves to take home.

use crate::rummy::game::{Event, PublicView};
use crate::siteswap::link::{self, Setting};
use crate::store::lists::OwnList;
use std::collections::HashSet;

const SETTING_NAME: &str = "lesson";
/// The most lessons in one link, so that its QR code can still be read across a room.
pub const MOST_PER_LINK: usize = 12;

/// The part of a link after the `#`: `lesson=441`, or `lesson=441;lesson=531`.
/// A list's text is its link already.
pub fn fragment(texts: &[String]) -> String {
    if let [text] = texts
        && OwnList::of_link(text).is_some()
    {
        return text.clone();
    }
    link::fragment(
        "",
        &Vec::from_iter(
            texts
                .iter()
                .take(MOST_PER_LINK)
                .map(|text| Setting::new(SETTING_NAME, text)),
        ),
    )
}

/// The link that opens these lessons. `site` is the address of the browser version.
pub fn address(site: &str, texts: &[String]) -> String {
    format!("{site}#{}", fragment(texts))
}

/// The lessons that a link names, or its part after the `#`. Any other text names none.
pub fn named_in(text: &str) -> Vec<String> {
    if let Some(list) = OwnList::of_link(text) {
        return vec![list.fragment()];
    }
    let text = if text.starts_with(SETTING_NAME) {
        format!("site://#{text}")
    } else {
        text.to_owned()
    };
    let settings = if text.len() <= link::MAX_LINK_BYTES {
        link::split(&text).1
    } else {
        Vec::new()
    };
    settings
        .into_iter()
        .filter(|setting| setting.name == SETTING_NAME)
        .map(|setting| setting.value)
        .take(MOST_PER_LINK)
        .collect()
}

/// The patterns and tricks that have been revealed in a game, the latest first. If a lay was
/// thrown with a handicap, the thrown pattern comes first and the laid one after it.
pub fn of_game(view: &PublicView) -> Vec<String> {
    let mut texts = Vec::new();
    let mut seen = HashSet::new();
    for event in view.turns.iter().flat_map(|turn| &turn.events).rev() {
        match event {
            Event::Laid(record) => {
                for numbers in [record.thrown.clone(), record.lay.laid()] {
                    if numbers.is_siteswap()
                        && numbers.sum() > 0
                        && seen.insert(numbers.canonical().to_string())
                    {
                        texts.push(String::from(numbers));
                    }
                }
            }
            Event::TrickWas(_, trick) if seen.insert(trick.english.to_owned()) => {
                texts.push(trick.english.to_owned())
            }
            _ => {}
        }
    }
    texts
}
