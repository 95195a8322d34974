//! The XML under a pattern or a list, read within limits.

use super::{Broken, Cause, ElementPlace};
use crate::siteswap::typed;
use roxmltree::{Document, Node, ParsingOptions};
use std::ops::RangeInclusive;

/// The XML reader recurses, and real lists nest six deep.
const DEEPEST: usize = 100;
/// It also compares each attribute of an element with all the others.
const MOST_ATTRIBUTES: usize = 200;

pub fn is_xml(text: &str) -> bool {
    let text = text.trim_start_matches(|c| typed::plain(c) == ' ');
    let starts = ["<?xml", "<!", "<jml", "<pattern", "<html"];
    starts.iter().any(|start| text.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start)))
}

pub fn parse(text: &str) -> Result<Document<'_>, Cause> {
    if text.contains("<!ENTITY") {
        return Err(Cause::Entities);
    }
    if depth(text) > DEEPEST {
        return Err(Cause::Xml(format!("nested more than {DEEPEST} deep")));
    }
    if text.split('<').any(|tag| tag.matches(['"', '\'']).count() > 2 * MOST_ATTRIBUTES && !tag.starts_with('!'))
        || text.matches("xmlns").count() > MOST_ATTRIBUTES
    {
        return Err(Cause::Xml(format!("more than {MOST_ATTRIBUTES} attributes")));
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let text = text.trim_matches(|c| typed::plain(c) == ' ');
    Document::parse_with_options(text, options).map_err(|error| Cause::Xml(error.to_string()))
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

pub fn is(node: Node, name: &str) -> bool {
    node.tag_name().name().eq_ignore_ascii_case(name)
}

pub fn children<'a, 'b>(node: Node<'a, 'b>, name: &'static str) -> impl Iterator<Item = Node<'a, 'b>> {
    node.children().filter(move |child| is(*child, name))
}

pub fn content(node: Node) -> String {
    node.children().filter(Node::is_text).filter_map(|text| text.text()).collect()
}

pub fn place(node: Node) -> ElementPlace {
    let number = node.prev_siblings().filter(|other| is(*other, node.tag_name().name())).count();
    let tag = node.document().input_text()[node.range()].split_inclusive('>').next().unwrap_or_default();
    ElementPlace {
        number,
        tag: typed::printable(&Vec::from_iter(tag.split_whitespace()).join(" ")).chars().take(100).collect(),
    }
}

pub fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes()
        .find(|attribute| attribute.name().eq_ignore_ascii_case(name))
        .map(|attribute| attribute.value().trim())
}

pub fn wrong(node: Node, name: &str, value: &str) -> Broken {
    let [name, value] = [name, value].map(|text| typed::printable(text).chars().take(40).collect());
    Cause::Value { name, value }.at(node)
}

/// Without a `usual` value it must be there.
pub fn value<T>(
    node: Node,
    name: &'static str,
    usual: Option<T>,
    read: impl Fn(&str) -> Option<T>,
) -> Result<T, Broken> {
    match attribute(node, name) {
        Some(text) => read(text).ok_or_else(|| wrong(node, name, text)),
        None => usual.ok_or_else(|| Cause::Missing(name).at(node)),
    }
}

/// With a decimal point or a decimal comma.
pub fn decimal(text: &str, range: RangeInclusive<f64>) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|number| range.contains(number))
}

pub fn number(node: Node, name: &'static str, usual: Option<f64>, most: f64) -> Result<f64, Broken> {
    value(node, name, usual, |text| decimal(text, -most..=most))
}

pub fn count(
    node: Node,
    name: &'static str,
    usual: Option<usize>,
    range: RangeInclusive<usize>,
) -> Result<usize, Broken> {
    value(node, name, usual, |text| text.parse().ok().filter(|count| range.contains(count)))
}

/// The `name=value;...` of its `mod`, with the names in lower case.
pub fn modifiers<'a>(node: Node<'a, '_>) -> impl Iterator<Item = (String, &'a str)> {
    let pieces = attribute(node, "mod").unwrap_or_default().split(';').filter(|piece| !piece.trim().is_empty());
    pieces
        .map(|piece| piece.split_once('=').unwrap_or((piece, "")))
        .map(|(name, value)| (name.trim().to_lowercase(), value.trim()))
}
