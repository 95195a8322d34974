//! Juggling Lab's XML: a list of lines, or a single hand-built pattern.

use super::{List, ListEntry, ListError, tidy};
use crate::patterns::jml;
use crate::patterns::jml::{children, content, is};
use crate::siteswap::link;
use roxmltree::Node;

/// What a list may ask of Juggling Lab's window that would change the picture itself.
const VIEW_SETTINGS: [&str; 3] = ["stereo", "hidejugglers", "camangle"];

pub fn read(text: &str) -> Result<List, ListError> {
    let document = jml::parse(text).map_err(ListError::BadXml)?;
    let (root, mut list) = (document.root_element(), List::default());
    // An entry is a file of its own, which must say how old it is.
    let version: String =
        root.attribute("version").unwrap_or("3").chars().filter(|c| matches!(c, '0'..='9' | '.')).take(8).collect();
    let alone =
        |pattern: Node| format!("<jml version=\"{version}\">\n{}\n</jml>", &document.input_text()[pattern.range()]);
    let lines = children(root, "patternlist").chain([root]).flat_map(|list| children(list, "line"));
    for line in lines {
        let name = line.attribute("display").unwrap_or_default();
        let entry = match line.attribute("notation").map(str::to_lowercase).as_deref() {
            None => {
                list.push_heading(name);
                continue;
            }
            Some("siteswap") => ListEntry::new(name, &content(line)),
            Some("jml") => {
                ListEntry::new(name, &alone(line.descendants().find(|node| is(*node, "pattern")).unwrap_or(line)))
            }
            Some(other) => {
                ListEntry { balls: None, other_notation: Some(tidy(other)), ..ListEntry::new(name, &content(line)) }
            }
        };
        let asked = link::split(&format!(";{}", line.attribute("animprefs").unwrap_or_default())).1.into_iter();
        let asked = asked.filter(|setting| VIEW_SETTINGS.contains(&setting.name.as_str()) && setting.value != "false");
        list.push(ListEntry { view_settings: asked.map(|setting| setting.name).collect(), ..entry })?;
    }
    for pattern in children(root, "pattern").chain(is(root, "pattern").then_some(root)) {
        list.push(ListEntry::new(
            &children(pattern, "title").next().map(content).unwrap_or_default(),
            &alone(pattern),
        ))?;
    }
    Ok(list)
}
