//! Juggling Lab's XML: a list of lines, or a single hand-built pattern.

use super::{Entry, List, ListError, Unshowable};
use roxmltree::{Document, Node, ParsingOptions};

/// The XML reader recurses, and real lists nest six deep.
const DEEPEST: usize = 100;

pub fn read(text: &str) -> Result<List, ListError> {
    if depth(text) > DEEPEST {
        return Err(ListError::BadXml(format!("nested more than {DEEPEST} deep")));
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| ListError::BadXml(error.to_string()))?;
    let mut list = List::default();
    for line in document.descendants().filter(|node| is(*node, "line")) {
        let name = line.attribute("display").unwrap_or_default();
        match line.attribute("notation").map(str::to_lowercase).as_deref() {
            None => list.push_heading(name),
            Some("siteswap") => list.push(Entry::new(name, &content(line)))?,
            Some("jml") => list.push(hand_built(name, line))?,
            Some(other) => list.push(Entry {
                balls: Err(Unshowable::OtherNotation(super::tidy(other))),
                ..Entry::new(name, &content(line))
            })?,
        }
    }
    if let Some(pattern) = document.root_element().children().find(|node| is(*node, "pattern")) {
        list.push(hand_built(&find(pattern, "title").map(content).unwrap_or_default(), pattern))?;
    }
    Ok(list)
}

fn is(node: Node, name: &str) -> bool {
    node.tag_name().name().eq_ignore_ascii_case(name)
}

fn find<'a>(within: Node<'a, 'a>, name: &str) -> Option<Node<'a, 'a>> {
    within.descendants().find(|node| is(*node, name))
}

fn content(node: Node) -> String {
    node.children().filter(Node::is_text).filter_map(|text| text.text()).collect()
}

fn hand_built(name: &str, node: Node) -> Entry {
    match find(node, "basepattern") {
        Some(base) => Entry { base_only: true, ..Entry::new(name, &content(base)) },
        None => Entry { balls: Err(Unshowable::HandBuilt), ..Entry::new(name, "") },
    }
}

/// An upper bound that needs no parser.
fn depth(text: &str) -> usize {
    let (mut open, mut deepest) = (0_usize, 0);
    for tag in text.split('<').skip(1) {
        match tag.chars().next() {
            Some('/') => open = open.saturating_sub(1),
            Some('!' | '?') => {}
            _ => open += usize::from(!tag.trim_end().ends_with("/>")),
        }
        deepest = deepest.max(open);
    }
    deepest
}
