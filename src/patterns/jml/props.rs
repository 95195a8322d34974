//! A file's props, as the settings that a siteswap would have for them.

use super::Broken;
use super::xml::{self, children};
use crate::siteswap::link::Setting;
use roxmltree::Node;

/// All props are of one kind and size here. What that leaves out becomes a setting that nothing honours.
pub fn settings(pattern: Node, setup: Node, paths: usize) -> Result<Vec<Setting>, Broken> {
    let props = Vec::from_iter(children(pattern, "prop"));
    let read = |text: &str| {
        let numbers = text.split(',').filter(|number| !number.trim().is_empty()).take(paths);
        numbers.map(|number| props.get(number.trim().parse::<usize>().ok()?.checked_sub(1)?).copied()).collect()
    };
    let mut used: Vec<Node> =
        if props.is_empty() { Vec::new() } else { xml::value(setup, "props", Some(Vec::new()), read)? };
    used.extend(std::iter::repeat_n(props.first(), paths - used.len()).flatten());
    let modifier = |prop: &Node, wanted: &str| {
        xml::modifiers(*prop).find(|(name, _)| name == wanted).map(|(_, value)| value.to_owned())
    };
    let mut settings = Vec::new();
    let mut one_for_all = |name: &str, mut values: Vec<String>, usual: &str| {
        values.dedup();
        settings.extend(values.first().filter(|first| *first != usual).map(|first| Setting::new(name, first)));
        settings.extend(values.get(1).map(|other| Setting::new(&format!("another {name}"), other)));
    };
    let kind = |prop: &Node| xml::attribute(*prop, "type").unwrap_or("ball").to_lowercase().replace("image", "ball");
    one_for_all("prop", used.iter().map(kind).collect(), "ball");
    let size =
        |prop: &Node| modifier(prop, "diam").map_or("10".to_owned(), |diam| diam.trim_end_matches(".0").to_owned());
    one_for_all("propdiam", used.iter().map(size).collect(), "10");
    // Props that are all red by default keep our colours, which tell them apart.
    if used.iter().any(|prop| modifier(prop, "color").is_some()) {
        let colour =
            |prop| format!("{{{}}}", modifier(prop, "color").as_deref().unwrap_or("red").trim_matches(['{', '}']));
        settings.push(Setting::new("colors", String::from_iter(used.iter().map(colour))));
    }
    Ok(settings)
}
