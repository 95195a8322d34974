//! Reading a JML file's `<prop>` elements into the settings that a siteswap would have for them.

use super::JmlError;
use super::xml::{self, children};
use crate::siteswap::link::Setting;
use roxmltree::Node;

const DEFAULT_KIND: &str = "ball";
const DEFAULT_DIAMETER: &str = "10";

/// The settings for the kind, the size and the colours of a pattern's props.
pub fn settings(pattern: Node, setup: Node, paths: usize) -> Result<Vec<Setting>, JmlError> {
    let props = prop_of_each_path(pattern, setup, paths)?;
    let mut settings = Vec::new();
    push_common_value(
        &mut settings,
        "prop",
        props.iter().map(kind).collect(),
        DEFAULT_KIND,
    );
    push_common_value(
        &mut settings,
        "propdiam",
        props.iter().map(diameter).collect(),
        DEFAULT_DIAMETER,
    );
    // Props that are all red by default keep our colours, which tell them apart.
    if props.iter().any(|prop| modifier(prop, "color").is_some()) {
        settings.push(Setting::new(
            "colors",
            String::from_iter(props.iter().map(colour)),
        ));
    }
    Ok(settings)
}

/// The `<prop>` element of each path. A path that the setup gives no prop gets the first one.
fn prop_of_each_path<'a, 'b>(
    pattern: Node<'a, 'b>,
    setup: Node,
    paths: usize,
) -> Result<Vec<Node<'a, 'b>>, JmlError> {
    let props = Vec::from_iter(children(pattern, "prop"));
    let Some(&first) = props.first() else {
        return Ok(Vec::new());
    };
    let read = |text: &str| {
        let numbers = text
            .split(',')
            .filter(|number| !number.trim().is_empty())
            .take(paths);
        numbers
            .map(|number| {
                props
                    .get(number.trim().parse::<usize>().ok()?.checked_sub(1)?)
                    .copied()
            })
            .collect()
    };
    let mut used: Vec<Node> = xml::value(setup, "props", Some(Vec::new()), read)?;
    used.resize(paths, first);
    Ok(used)
}

/// Add the first of the `values` as a setting, unless it is the default. All props are of one kind
/// and size here, so a second value becomes a setting that is reported as not honoured.
fn push_common_value(
    settings: &mut Vec<Setting>,
    name: &str,
    mut values: Vec<String>,
    default: &str,
) {
    values.dedup();
    if let Some(first) = values.first()
        && first != default
    {
        settings.push(Setting::new(name, first));
    }
    if let Some(other) = values.get(1) {
        settings.push(Setting::new(&format!("another {name}"), other));
    }
}

fn modifier<'a>(prop: &Node<'a, '_>, wanted: &str) -> Option<&'a str> {
    xml::modifiers(*prop)
        .find(|(name, _)| name == wanted)
        .map(|(_, value)| value)
}

fn kind(prop: &Node) -> String {
    xml::attribute(*prop, "type")
        .unwrap_or(DEFAULT_KIND)
        .to_lowercase()
        .replace("image", "ball")
}

fn diameter(prop: &Node) -> String {
    modifier(prop, "diam")
        .map_or(DEFAULT_DIAMETER, |diameter| diameter.trim_end_matches(".0"))
        .to_owned()
}

/// The prop's colour in braces, as `colors=` lists it.
fn colour(prop: &Node) -> String {
    format!(
        "{{{}}}",
        modifier(prop, "color")
            .unwrap_or("red")
            .trim_matches(['{', '}'])
    )
}
