//! Parsing the XML of a pattern or a pattern list within limits, and reading its attributes.

use super::{ElementPlace, JmlError, JmlProblem};
use crate::siteswap::typed;
use roxmltree::{Document, Node, ParsingOptions};
use std::ops::RangeInclusive;

/// Nesting is limited because the XML parser recurses. Real lists nest six deep.
const MAX_DEPTH: usize = 100;
/// Attributes are limited because the parser compares each one of an element with all the others.
const MAX_ATTRIBUTES: usize = 200;
/// The most characters of an opening tag that an error quotes.
const MAX_QUOTED_TAG_CHARS: usize = 100;
/// The most characters of an attribute's name or value that an error quotes.
const MAX_QUOTED_VALUE_CHARS: usize = 40;

pub fn is_xml(text: &str) -> bool {
    let text = text.trim_start_matches(|c| typed::plain(c) == ' ');
    let starts = ["<?xml", "<!", "<jml", "<pattern", "<html"];
    starts.iter().any(|start| {
        text.get(..start.len())
            .is_some_and(|prefix| prefix.eq_ignore_ascii_case(start))
    })
}

pub fn parse(text: &str) -> Result<Document<'_>, JmlProblem> {
    if text.contains("<!ENTITY") {
        return Err(JmlProblem::Entities);
    }
    if depth(text) > MAX_DEPTH {
        return Err(JmlProblem::Xml(format!(
            "nested more than {MAX_DEPTH} deep"
        )));
    }
    if text
        .split('<')
        .any(|tag| tag.matches(['"', '\'']).count() > 2 * MAX_ATTRIBUTES && !tag.starts_with('!'))
        || text.matches("xmlns").count() > MAX_ATTRIBUTES
    {
        return Err(JmlProblem::Xml(format!(
            "more than {MAX_ATTRIBUTES} attributes"
        )));
    }
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    let text = text.trim_matches(|c| typed::plain(c) == ' ');
    Document::parse_with_options(text, options).map_err(|error| JmlProblem::Xml(error.to_string()))
}

/// An upper bound on how deep the elements nest, found without a parser.
fn depth(text: &str) -> usize {
    let mut open = 0_usize;
    let mut deepest = 0;
    for tag in text.split('<').skip(1) {
        match tag.chars().next() {
            Some('/') => open = open.saturating_sub(1),
            Some('!' | '?') => {}
            _ if tag.trim_end().ends_with("/>") => {}
            _ => open += 1,
        }
        deepest = deepest.max(open);
    }
    deepest
}

/// Whether the node is an element with this name, in capitals or not.
pub fn has_name(node: Node, name: &str) -> bool {
    node.tag_name().name().eq_ignore_ascii_case(name)
}

pub fn children<'a, 'b>(
    node: Node<'a, 'b>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'b>> {
    node.children().filter(move |child| has_name(*child, name))
}

/// The text that stands directly inside an element.
pub fn content(node: Node) -> String {
    node.children()
        .filter(Node::is_text)
        .filter_map(|text| text.text())
        .collect()
}

pub fn place(node: Node) -> ElementPlace {
    let number = node
        .prev_siblings()
        .filter(|other| has_name(*other, node.tag_name().name()))
        .count();
    let tag = node.document().input_text()[node.range()]
        .split_inclusive('>')
        .next()
        .unwrap_or_default();
    let tag = Vec::from_iter(tag.split_whitespace()).join(" ");
    ElementPlace {
        number,
        tag: typed::printable(&tag)
            .chars()
            .take(MAX_QUOTED_TAG_CHARS)
            .collect(),
    }
}

pub fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes()
        .find(|attribute| attribute.name().eq_ignore_ascii_case(name))
        .map(|attribute| attribute.value().trim())
}

/// The error for an attribute whose value cannot be used.
pub fn invalid_value(node: Node, name: &str, value: &str) -> JmlError {
    let [name, value] = [name, value].map(|text| {
        typed::printable(text)
            .chars()
            .take(MAX_QUOTED_VALUE_CHARS)
            .collect()
    });
    JmlProblem::Value { name, value }.at(node)
}

/// Parse an attribute with `read`. The attribute is required unless it has a `default`.
pub fn value<T>(
    node: Node,
    name: &'static str,
    default: Option<T>,
    read: impl Fn(&str) -> Option<T>,
) -> Result<T, JmlError> {
    match attribute(node, name) {
        Some(text) => read(text).ok_or_else(|| invalid_value(node, name, text)),
        None => default.ok_or_else(|| JmlProblem::Missing(name).at(node)),
    }
}

/// Parse a number within `range`, written with a decimal point or a decimal comma.
pub fn decimal(text: &str, range: RangeInclusive<f64>) -> Option<f64> {
    text.trim()
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|number| range.contains(number))
}

/// Read an attribute that is a number from `-limit` to `limit`.
pub fn number(
    node: Node,
    name: &'static str,
    default: Option<f64>,
    limit: f64,
) -> Result<f64, JmlError> {
    value(node, name, default, |text| decimal(text, -limit..=limit))
}

/// Read an attribute that is a whole number within `range`.
pub fn count(
    node: Node,
    name: &'static str,
    default: Option<usize>,
    range: RangeInclusive<usize>,
) -> Result<usize, JmlError> {
    value(node, name, default, |text| {
        text.parse().ok().filter(|count| range.contains(count))
    })
}

/// The `name=value` pairs in an element's `mod` attribute, with the names in lower case.
pub fn modifiers<'a>(node: Node<'a, '_>) -> impl Iterator<Item = (String, &'a str)> {
    let pieces = attribute(node, "mod")
        .unwrap_or_default()
        .split(';')
        .filter(|piece| !piece.trim().is_empty());
    pieces
        .map(|piece| piece.split_once('=').unwrap_or((piece, "")))
        .map(|(name, value)| (name.trim().to_lowercase(), value.trim()))
}
