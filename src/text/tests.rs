//! Tests that the translations are complete, and agree with the code and the manuals.

use super::*;
use crate::rummy::tests::{cards, level};
use crate::rummy::{Lay, Rule};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

type Names = BTreeSet<String>;

fn leading_name(text: &str) -> String {
    text.chars()
        .take_while(|&c| c.is_ascii_alphanumeric() || c == '_')
        .collect()
}

/// Returns each message's key, with the arguments that it needs.
fn messages(lang: Lang) -> BTreeMap<String, Names> {
    assert!(
        FluentResource::try_new(lang.source().to_owned()).is_ok(),
        "{lang:?} has a syntax error"
    );
    let (mut messages, mut key) = (BTreeMap::<String, Names>::new(), String::new());
    for line in lang.source().lines().filter(|line| !line.starts_with('#')) {
        if !line.starts_with(' ')
            && let Some((name, _)) = line.split_once(" =")
        {
            key = name.to_owned();
            assert!(
                messages.insert(key.clone(), Names::new()).is_none(),
                "{key} stands twice"
            );
        }
        messages
            .entry(key.clone())
            .or_default()
            .extend(line.split('$').skip(1).map(leading_name));
    }
    messages.remove("");
    messages
}

/// Collects each use of the translation macro in the sources: its key, and the text of the call
/// from there on.
fn uses(folder: &Path, found: &mut Vec<(String, String)>) {
    for path in folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() {
            uses(&path, found);
            continue;
        }
        let source = std::fs::read_to_string(&path).unwrap();
        let code: String = source
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect();
        let name = concat!("tr", "!(");
        for (at, _) in code
            .match_indices(name)
            .filter(|&(at, _)| !code[..at].ends_with('s'))
        {
            let mut depth = 1;
            let inside = |&c: &char| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                depth > 0
            };
            let call: String = code[at + name.len()..].chars().take_while(inside).collect();
            found.push((call.split('"').nth(1).unwrap().to_owned(), call));
        }
    }
}

#[test]
fn no_translation_is_missing_or_unused() {
    let (german, english) = (messages(Lang::De), messages(Lang::En));
    let unmatched: Vec<_> = german
        .keys()
        .chain(english.keys())
        .filter(|key| !german.contains_key(*key) || !english.contains_key(*key))
        .collect();
    assert!(unmatched.is_empty(), "in one language only: {unmatched:?}");

    let mut used = Vec::new();
    uses(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &mut used,
    );
    let missing: Vec<_> = used
        .iter()
        .map(|(key, _)| key)
        .filter(|key| !english.contains_key(*key))
        .collect();
    assert!(missing.is_empty(), "not translated: {missing:?}");
    for (key, call) in &used {
        for argument in english[key].union(&german[key]) {
            assert!(
                call.contains(&format!("{argument} =")),
                "{key} is used without ${argument}"
            );
        }
    }
    let put_together = |key: &str| key.starts_with("rule-") || key.starts_with("help-");
    let unused: Vec<_> = english
        .keys()
        .filter(|key| !put_together(key) && used.iter().all(|(used_key, _)| used_key != *key))
        .collect();
    assert!(unused.is_empty(), "never used: {unused:?}");
}

#[test]
fn every_rule_can_be_quoted() {
    for (lang, number) in Lang::ALL
        .into_iter()
        .flat_map(|lang| (1..=25).map(move |number| (lang, number)))
    {
        assert!(lang.quote(Rule(number)).len() > 20, "R{number} in {lang:?}");
    }
}

#[test]
fn refusals_name_their_cause() {
    let reason = |lang: Lang, row| {
        let lay = Lay::new(cards(row), level(9));
        lang.illegal(&lay.judge().unwrap_err(), &lay)
    };
    assert_eq!(
        reason(Lang::En, "543"),
        "The 5, the 4 and the 3 land in the same hand on the same beat."
    );
    assert!(reason(Lang::En, "532").contains("10 ÷ 3 = 3.33"));
    assert!(reason(Lang::De, "532").contains("10 ÷ 3 = 3,33"));
    assert!(
        reason(Lang::En, "4332").contains("3 in place 2"),
        "{}",
        reason(Lang::En, "4332")
    );
}

#[test]
fn system_locales_map_to_languages() {
    assert_eq!(
        ["de_CH.UTF-8", "DE", "en-GB", "dev", "fr"].map(Lang::from_tag),
        [Some(Lang::De), Some(Lang::De), Some(Lang::En), None, None]
    );
}

#[test]
fn the_manuals_state_the_rules_as_the_app_does() {
    for (lang, manual) in [
        (Lang::En, include_str!("../../docs/manual.md")),
        (Lang::De, include_str!("../../docs/anleitung.md")),
    ] {
        let manual = manual.split_whitespace().collect::<Vec<_>>().join(" ");
        for key in messages(lang).keys().filter(|key| key.starts_with("rule-")) {
            assert!(
                manual.contains(&lang.lookup(key).unwrap()),
                "{key} differs in {lang:?}"
            );
        }
    }
}
