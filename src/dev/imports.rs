//! No modules import each other in a circle.
//!
//! In each folder, the files and folders in it are compared with each other. A parent and its
//! children may use each other, and tests may use anything.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// A module's path from the crate's root, such as `["features", "game"]`.
type Module = Vec<String>;

/// The code of each module, as words and signs.
type Sources = BTreeMap<Module, Vec<String>>;

fn read_folder(folder: &Path, module: &Module, sources: &mut Sources) {
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let child = [&module[..], &[name.to_owned()]].concat();
        match name {
            "tests" | "main" => {}
            _ if path.is_dir() => read_folder(&path, &child, sources),
            "mod" | "lib" => {
                _ = sources.insert(
                    module.clone(),
                    tokens(&std::fs::read_to_string(path).unwrap()),
                )
            }
            _ => _ = sources.insert(child, tokens(&std::fs::read_to_string(path).unwrap())),
        }
    }
}

/// Comments and the file's own tests are left out.
fn tokens(source: &str) -> Vec<String> {
    let lines = source
        .lines()
        .take_while(|line| !line.ends_with("mod tests {"));
    let mut code = String::from_iter(
        lines
            .filter(|line| !line.trim_start().starts_with("//"))
            .flat_map(|line| [line, " "]),
    );
    // A lifetime is no definition.
    code = code.replace("'static", "");
    for sign in ["::", "{", "}", ",", ";", "*"] {
        code = code.replace(sign, &format!(" {sign} "));
    }
    let words = code.split(|sign: char| !sign.is_alphanumeric() && !"_:{},;*".contains(sign));
    words
        .filter(|word| !word.is_empty())
        .map(|word| {
            if word == "::" {
                word
            } else {
                word.trim_matches(':')
            }
            .to_owned()
        })
        .collect()
}

/// Reads `a::{b, c::d}` from the start of `tokens`, and adds each whole path in it. Returns the
/// rest.
fn read_tree<'a>(
    mut tokens: &'a [String],
    mut path: Vec<String>,
    paths: &mut Vec<Vec<String>>,
) -> &'a [String] {
    while let [first, rest @ ..] = tokens {
        tokens = rest;
        if first == "{" {
            while let Some(end) = tokens.iter().position(|token| token != ",") {
                if tokens[end] == "}" {
                    return &tokens[end + 1..];
                }
                tokens = read_tree(&tokens[end..], path.clone(), paths);
            }
        }
        path.push(first.clone());
        match tokens {
            [next, rest @ ..] if next == "::" => tokens = rest,
            _ => break,
        }
    }
    paths.push(path);
    tokens
}

/// Every path in a module's code that has more than one part.
fn paths_in(mut tokens: &[String]) -> Vec<Vec<String>> {
    let mut paths = Vec::new();
    while let [_, next, ..] = tokens {
        tokens = if next == "::" {
            read_tree(tokens, Vec::new(), &mut paths)
        } else {
            &tokens[1..]
        };
    }
    paths
}

fn defines(tokens: &[String], name: &str) -> bool {
    let kinds = ["struct", "enum", "trait", "type", "fn", "const", "static"];
    tokens
        .windows(2)
        .any(|pair| pair[1] == name && kinds.contains(&pair[0].as_str()))
}

/// The module that defines what a path names, as seen from `from`. None for a path that leaves the
/// crate.
fn resolve(sources: &Sources, from: &Module, path: &[String]) -> Option<Module> {
    let mut module = from.clone();
    for (place, part) in path.iter().enumerate() {
        let child = [&module[..], std::slice::from_ref(part)].concat();
        match part.as_str() {
            "crate" => module.clear(),
            "super" => _ = module.pop(),
            _ if sources.contains_key(&child) => module = child,
            _ if place == 0 => return None,
            // A parent hands on what one of its children defines.
            name if !defines(&sources[&module], name) => {
                let is_the_home =
                    |other: &Module| other.starts_with(&module) && defines(&sources[other], name);
                return Some(
                    sources
                        .keys()
                        .find(|other| is_the_home(other))
                        .unwrap_or(&module)
                        .clone(),
                );
            }
            _ => break,
        }
    }
    Some(module)
}

/// The modules that import themselves by way of their siblings.
fn in_circles(sources: &Sources) -> Vec<String> {
    let mut imports: BTreeMap<Module, BTreeSet<Module>> = BTreeMap::new();
    for (module, tokens) in sources {
        for target in paths_in(tokens)
            .iter()
            .filter_map(|path| resolve(sources, module, path))
        {
            if let Some(level) = module
                .iter()
                .zip(&target)
                .position(|(one, other)| one != other)
            {
                imports
                    .entry(module[..=level].to_vec())
                    .or_default()
                    .insert(target[..=level].to_vec());
            }
        }
    }
    let leads_back = |start: &&Module| {
        let (mut reached, mut open) = (BTreeSet::new(), vec![*start]);
        while let Some(module) = open.pop() {
            open.extend(
                imports
                    .get(module)
                    .into_iter()
                    .flatten()
                    .filter(|&target| reached.insert(target)),
            );
        }
        reached.contains(start)
    };
    imports
        .keys()
        .filter(leads_back)
        .map(|module| module.join("::"))
        .collect()
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut sources = Sources::new();
    read_folder(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &Vec::new(),
        &mut sources,
    );
    assert!(sources.contains_key(&["features", "game", "referee"].map(String::from)[..]));
    assert_eq!(in_circles(&sources), [""; 0]);
}

#[test]
fn a_circle_is_found_through_a_list_of_imports_a_parents_export_and_a_path_in_the_code() {
    let files = [
        ("", ""),
        ("game", "pub use seats::Seat;"),
        ("game/seats", "use super::{turns::Turn}; pub struct Seat;"),
        (
            "game/turns",
            "use crate::game::Seat; pub struct Turn; fn name() { crate::text::name_of(); }",
        ),
        (
            "text",
            "use crate::{game, store::Lock}; pub fn name_of() {}",
        ),
        ("store", "// Not crate::text::name_of.\npub struct Lock;"),
    ];
    let module = |path: &str| path.split_terminator('/').map(String::from).collect();
    let sources = Sources::from_iter(files.map(|(path, source)| (module(path), tokens(source))));
    assert_eq!(
        in_circles(&sources),
        ["game", "game::seats", "game::turns", "text"]
    );
}
